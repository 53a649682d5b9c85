var Ot=globalThis,Zt=s=>s,ft=Ot.trustedTypes,te=ft?ft.createPolicy("lit-html",{createHTML:s=>s}):void 0,Lt="$lit$",N=`lit$${Math.random().toFixed(9).slice(2)}$`,Pt="?"+N,Qe=`<${Pt}>`,B=document,ot=()=>B.createComment(""),it=s=>s===null||typeof s!="object"&&typeof s!="function",Rt=Array.isArray,ie=s=>Rt(s)||typeof s?.[Symbol.iterator]=="function",It=`[ 	
\f\r]`,at=/<(?:(!--|\/[^a-zA-Z])|(\/?[a-zA-Z][^>\s]*)|(\/?$))/g,ee=/-->/g,se=/>/g,P=RegExp(`>|${It}(?:([^\\s"'>=/]+)(${It}*=${It}*(?:[^ 	
\f\r"'\`<>=]|("|')|))|$)`,"g"),ne=/'/g,ae=/"/g,re=/^(?:script|style|textarea|title)$/i,Bt=s=>(t,...n)=>({_$litType$:s,strings:t,values:n}),r=Bt(1),ys=Bt(2),ws=Bt(3),k=Symbol.for("lit-noChange"),d=Symbol.for("lit-nothing"),oe=new WeakMap,R=B.createTreeWalker(B,129);function le(s,t){if(!Rt(s)||!s.hasOwnProperty("raw"))throw Error("invalid template strings array");return te!==void 0?te.createHTML(t):t}var ce=(s,t)=>{let n=s.length-1,e=[],a,o=t===2?"<svg>":t===3?"<math>":"",i=at;for(let c=0;c<n;c++){let l=s[c],u,p,h=-1,m=0;for(;m<l.length&&(i.lastIndex=m,p=i.exec(l),p!==null);)m=i.lastIndex,i===at?p[1]==="!--"?i=ee:p[1]!==void 0?i=se:p[2]!==void 0?(re.test(p[2])&&(a=RegExp("</"+p[2],"g")),i=P):p[3]!==void 0&&(i=P):i===P?p[0]===">"?(i=a??at,h=-1):p[1]===void 0?h=-2:(h=i.lastIndex-p[2].length,u=p[1],i=p[3]===void 0?P:p[3]==='"'?ae:ne):i===ae||i===ne?i=P:i===ee||i===se?i=at:(i=P,a=void 0);let f=i===P&&s[c+1].startsWith("/>")?" ":"";o+=i===at?l+Qe:h>=0?(e.push(u),l.slice(0,h)+Lt+l.slice(h)+N+f):l+N+(h===-2?c:f)}return[le(s,o+(s[n]||"<?>")+(t===2?"</svg>":t===3?"</math>":"")),e]},rt=class s{constructor({strings:t,_$litType$:n},e){let a;this.parts=[];let o=0,i=0,c=t.length-1,l=this.parts,[u,p]=ce(t,n);if(this.el=s.createElement(u,e),R.currentNode=this.el.content,n===2||n===3){let h=this.el.content.firstChild;h.replaceWith(...h.childNodes)}for(;(a=R.nextNode())!==null&&l.length<c;){if(a.nodeType===1){if(a.hasAttributes())for(let h of a.getAttributeNames())if(h.endsWith(Lt)){let m=p[i++],f=a.getAttribute(h).split(N),$=/([.?@])?(.*)/.exec(m);l.push({type:1,index:o,name:$[2],strings:f,ctor:$[1]==="."?gt:$[1]==="?"?bt:$[1]==="@"?vt:q}),a.removeAttribute(h)}else h.startsWith(N)&&(l.push({type:6,index:o}),a.removeAttribute(h));if(re.test(a.tagName)){let h=a.textContent.split(N),m=h.length-1;if(m>0){a.textContent=ft?ft.emptyScript:"";for(let f=0;f<m;f++)a.append(h[f],ot()),R.nextNode(),l.push({type:2,index:++o});a.append(h[m],ot())}}}else if(a.nodeType===8)if(a.data===Pt)l.push({type:2,index:o});else{let h=-1;for(;(h=a.data.indexOf(N,h+1))!==-1;)l.push({type:7,index:o}),h+=N.length-1}o++}}static createElement(t,n){let e=B.createElement("template");return e.innerHTML=t,e}};function H(s,t,n=s,e){if(t===k)return t;let a=e!==void 0?n._$Co?.[e]:n._$Cl,o=it(t)?void 0:t._$litDirective$;return a?.constructor!==o&&(a?._$AO?.(!1),o===void 0?a=void 0:(a=new o(s),a._$AT(s,n,e)),e!==void 0?(n._$Co??=[])[e]=a:n._$Cl=a),a!==void 0&&(t=H(s,a._$AS(s,t.values),a,e)),t}var $t=class{constructor(t,n){this._$AV=[],this._$AN=void 0,this._$AD=t,this._$AM=n}get parentNode(){return this._$AM.parentNode}get _$AU(){return this._$AM._$AU}u(t){let{el:{content:n},parts:e}=this._$AD,a=(t?.creationScope??B).importNode(n,!0);R.currentNode=a;let o=R.nextNode(),i=0,c=0,l=e[0];for(;l!==void 0;){if(i===l.index){let u;l.type===2?u=new K(o,o.nextSibling,this,t):l.type===1?u=new l.ctor(o,l.name,l.strings,this,t):l.type===6&&(u=new kt(o,this,t)),this._$AV.push(u),l=e[++c]}i!==l?.index&&(o=R.nextNode(),i++)}return R.currentNode=B,a}p(t){let n=0;for(let e of this._$AV)e!==void 0&&(e.strings!==void 0?(e._$AI(t,e,n),n+=e.strings.length-2):e._$AI(t[n])),n++}},K=class s{get _$AU(){return this._$AM?._$AU??this._$Cv}constructor(t,n,e,a){this.type=2,this._$AH=d,this._$AN=void 0,this._$AA=t,this._$AB=n,this._$AM=e,this.options=a,this._$Cv=a?.isConnected??!0}get parentNode(){let t=this._$AA.parentNode,n=this._$AM;return n!==void 0&&t?.nodeType===11&&(t=n.parentNode),t}get startNode(){return this._$AA}get endNode(){return this._$AB}_$AI(t,n=this){t=H(this,t,n),it(t)?t===d||t==null||t===""?(this._$AH!==d&&this._$AR(),this._$AH=d):t!==this._$AH&&t!==k&&this._(t):t._$litType$!==void 0?this.$(t):t.nodeType!==void 0?this.T(t):ie(t)?this.k(t):this._(t)}O(t){return this._$AA.parentNode.insertBefore(t,this._$AB)}T(t){this._$AH!==t&&(this._$AR(),this._$AH=this.O(t))}_(t){this._$AH!==d&&it(this._$AH)?this._$AA.nextSibling.data=t:this.T(B.createTextNode(t)),this._$AH=t}$(t){let{values:n,_$litType$:e}=t,a=typeof e=="number"?this._$AC(t):(e.el===void 0&&(e.el=rt.createElement(le(e.h,e.h[0]),this.options)),e);if(this._$AH?._$AD===a)this._$AH.p(n);else{let o=new $t(a,this),i=o.u(this.options);o.p(n),this.T(i),this._$AH=o}}_$AC(t){let n=oe.get(t.strings);return n===void 0&&oe.set(t.strings,n=new rt(t)),n}k(t){Rt(this._$AH)||(this._$AH=[],this._$AR());let n=this._$AH,e,a=0;for(let o of t)a===n.length?n.push(e=new s(this.O(ot()),this.O(ot()),this,this.options)):e=n[a],e._$AI(o),a++;a<n.length&&(this._$AR(e&&e._$AB.nextSibling,a),n.length=a)}_$AR(t=this._$AA.nextSibling,n){for(this._$AP?.(!1,!0,n);t!==this._$AB;){let e=Zt(t).nextSibling;Zt(t).remove(),t=e}}setConnected(t){this._$AM===void 0&&(this._$Cv=t,this._$AP?.(t))}},q=class{get tagName(){return this.element.tagName}get _$AU(){return this._$AM._$AU}constructor(t,n,e,a,o){this.type=1,this._$AH=d,this._$AN=void 0,this.element=t,this.name=n,this._$AM=a,this.options=o,e.length>2||e[0]!==""||e[1]!==""?(this._$AH=Array(e.length-1).fill(new String),this.strings=e):this._$AH=d}_$AI(t,n=this,e,a){let o=this.strings,i=!1;if(o===void 0)t=H(this,t,n,0),i=!it(t)||t!==this._$AH&&t!==k,i&&(this._$AH=t);else{let c=t,l,u;for(t=o[0],l=0;l<o.length-1;l++)u=H(this,c[e+l],n,l),u===k&&(u=this._$AH[l]),i||=!it(u)||u!==this._$AH[l],u===d?t=d:t!==d&&(t+=(u??"")+o[l+1]),this._$AH[l]=u}i&&!a&&this.j(t)}j(t){t===d?this.element.removeAttribute(this.name):this.element.setAttribute(this.name,t??"")}},gt=class extends q{constructor(){super(...arguments),this.type=3}j(t){this.element[this.name]=t===d?void 0:t}},bt=class extends q{constructor(){super(...arguments),this.type=4}j(t){this.element.toggleAttribute(this.name,!!t&&t!==d)}},vt=class extends q{constructor(t,n,e,a,o){super(t,n,e,a,o),this.type=5}_$AI(t,n=this){if((t=H(this,t,n,0)??d)===k)return;let e=this._$AH,a=t===d&&e!==d||t.capture!==e.capture||t.once!==e.once||t.passive!==e.passive,o=t!==d&&(e===d||a);a&&this.element.removeEventListener(this.name,this,e),o&&this.element.addEventListener(this.name,this,t),this._$AH=t}handleEvent(t){typeof this._$AH=="function"?this._$AH.call(this.options?.host??this.element,t):this._$AH.handleEvent(t)}},kt=class{constructor(t,n,e){this.element=t,this.type=6,this._$AN=void 0,this._$AM=n,this.options=e}get _$AU(){return this._$AM._$AU}_$AI(t){H(this,t)}},de={M:Lt,P:N,A:Pt,C:1,L:ce,R:$t,D:ie,V:H,I:K,H:q,N:bt,U:vt,B:gt,F:kt},Ze=Ot.litHtmlPolyfillSupport;Ze?.(rt,K),(Ot.litHtmlVersions??=[]).push("3.3.3");var yt=(s,t,n)=>{let e=n?.renderBefore??t,a=e._$litPart$;if(a===void 0){let o=n?.renderBefore??null;e._$litPart$=a=new K(t.insertBefore(ot(),o),o,void 0,n??{})}return a._$AI(s),a};var D=s=>t=>typeof t=="string"?t:`${t?.[s]??t?.en??""}`,j=s=>`${(100*s).toFixed(2)}%`;var v=s=>r`<span class="fk-art" data-art=${s}></span>`;var he=["aubergine","tomato","carrot","pepper","potato","cucumber"],W=["bomb","choice","reverse","double"];function A(s){let[t,n=""]=s.split("-");return{kind:t,value:n}}function ue(s){let[t,n,,e]=s.split(" ");return{move:s,action:t,card:n,claim:e}}function T(s,t){let{kind:n,value:e}=A(t);return`${s(`card.${n}`)} ${e}`.trim()}function y(s,t){let{kind:n,value:e}=A(t),a=W.includes(n)&&n!=="bomb"?s(`short.${n}`):s(`card.${n}`);return r`<span class="fk-card ${e?"":"fk-action"}" data-kind=${n} aria-hidden="true">
    ${e?r`<b>${e}</b>`:d}${v(n)}<i>${a}</i>
  </span>`}var C=()=>r`<span class="fk-back fk-art" data-art="back"></span>`;function pe(s){let t=Math.min(s,7);return r`<span class="fk-fan" aria-hidden="true">
    ${Array.from({length:t},(n,e)=>r`<span style="--i:${e-(t-1)/2}">${C()}</span>`)}
  </span>`}var wt=(s,t)=>r`<span class="fk-flip" ?data-up=${!!t}>${C()}${t?y(s,t):d}</span>`;function me(s,{card:t,claim:n,double:e,verdict:a,count:o,owed:i},c){let{kind:l,value:u}=A(t),p=s("count.cards",{n:o}),h=p;o<i?h=s("penalty.short",{cards:p,owed:i}):e&&(h=s(u?"penalty.doubled":"penalty.not_doubled",{cards:p,value:u}));let m=u&&s(`a.${l}`);return s(`reveal.${a}`,{...c,claim:s(`a.${n}`),card:m,value:u,penalty:h})}function fe(s,t,n,e,a,o){return r`<div class="fk-reveal" data-verdict=${e?.verdict??d}>
    ${e?r`<p class="fk-shout">${t.accuser?r`<small>${t.accuser}:</small>`:d} ${s(e.double?"reveal.shout_double":"reveal.shout")}</p>`:d}
    <div class="fk-evidence">
      <p class="fk-bubble" data-kind=${n}>
        <small>${t.accused?s("pile.says",{name:t.accused}):s("pile.claim")}</small>${v(n)}<b>${s(`card.${n}`)}</b>
      </p>
      ${wt(s,e?.card??null)}
      ${e?r`<p class="fk-verdict"><b>${s(`verdict.${e.verdict}`)}</b><span>+${e.count}</span><small>${t.taker}</small></p>`:d}
    </div>
    <p class="fk-sentence">${a}</p>
    ${o}
  </div>`}function $e(s,t){let n=t.map(({name:e,bot:a},o)=>e||s(a?`bot.${a}.name`:"board.player",{n:o+1}));return n.map((e,a)=>{let o=n.slice(0,a).filter(i=>i===e).length;return o?`${e} ${o+1}`:e})}var lt=s=>s.own_device||s.seats.filter(t=>!t.bot).length===1?s.viewer:null,Ht=(s,t,n)=>me(s,t,{accused:n[t.accused],accuser:n[t.seat]});function qt(s,t,n,e){let a=n[t.seat];if(t.type==="concession")return s("log.concede",{name:a});if(t.type==="accusation"){let c=t.ran_out?` ${s(e?"log.ran_out":"log.reshuffle")}`:"";return`${s("log.accuse",{name:a})} ${Ht(s,t,n)}${c}`}let o=s(`a.${t.claim}`);if(!t.face_up)return s(t.named?"log.open":"log.follow",{name:a,claim:o});let i=t.named&&t.card!=="choice"?` ${s("log.named",{claim:o})}`:"";return s(`log.${t.card}`,{name:a,claim:o})+i}function Y(s,t,n){if(t.result){let{winners:c,reason:l}=t.result,u=new Intl.ListFormat(s.lang).format(c.map(h=>n[h])),p=c[0]===lt(t)?"end.you_win":"end.winner";return[s(c.length>1?"end.winners":p,{names:u}),s(`end.${l}`)]}let e=n[t.turn];if(!t.legal_moves.length)return[s("board.their_turn",{name:e}),Dt(s,t,n)];let a=s(lt(t)===null?"board.named_turn":"board.your_turn",{name:e});if(!t.claim)return[a,s("board.open")];let o=t.legal_moves.includes("concede")?"board.last_card":"board.follow_or_accuse",i={claim:s(`a.${t.claim}`),name:n[t.previous]};return[a,s(t.accusable?o:"board.follow",i)]}function Dt(s,t,n){let e=t.log.at(-1);return e?qt(s,e,n,t.draw_size===0):""}function ge(s,t,n=[]){if(!t)return"";let{seat:e,why:a}=t.values;return s(t.key,{...t.values,name:n[Number(e)]??"",why:a?s(`${a}`):""})}var J=s=>({t:s,say:D(s.lang),act(){},drag(){}}),w=(s,{bot:t,name:n,number:e=0})=>t?s(`bot.${t}.name`):n||s("class.student",{n:e}),jt=(s,t)=>({name:w(s,t),bot:t.bot??(t.away?"mystery":null),number:t.name?void 0:t.number}),be=(s,{scene:t,people:n})=>({...t,seats:n.map(e=>jt(s,e)),own_device:!0}),G=s=>`${s.slice(0,3)} ${s.slice(3)}`,X=(s,t)=>t?r`<mark class="fk-simulated">${s("class.simulated")}</mark>`:d;function ve(s,t){let n=t?.values.says;return n?D(s.lang)(n):ge(s,t)}function _(){let s=()=>JSON.parse(document.getElementById("jupyter-config-data")?.textContent??"{}").baseUrl;return document.documentElement.dataset.fkApp??`${s()??"/"}flunkern/`}var Ut=s=>`${location.origin}${_()}assets/${s}?page=${performance.timeOrigin}`;var M={ATTRIBUTE:1,CHILD:2,PROPERTY:3,BOOLEAN_ATTRIBUTE:4,EVENT:5,ELEMENT:6},I=s=>(...t)=>({_$litDirective$:s,values:t}),E=class{constructor(t){}get _$AU(){return this._$AM._$AU}_$AT(t,n,e){this._$Ct=t,this._$AM=n,this._$Ci=e}_$AS(t,n){return this.update(t,n)}update(t,n){return this.render(...n)}};var{I:ts}=de,ke=s=>s;var we=s=>s.strings===void 0,ye=()=>document.createComment(""),Q=(s,t,n)=>{let e=s._$AA.parentNode,a=t===void 0?s._$AB:t._$AA;if(n===void 0){let o=e.insertBefore(ye(),a),i=e.insertBefore(ye(),a);n=new ts(o,i,s,s.options)}else{let o=n._$AB.nextSibling,i=n._$AM,c=i!==s;if(c){let l;n._$AQ?.(s),n._$AM=s,n._$AP!==void 0&&(l=s._$AU)!==i._$AU&&n._$AP(l)}if(o!==a||c){let l=n._$AA;for(;l!==o;){let u=ke(l).nextSibling;ke(e).insertBefore(l,a),l=u}}}return n},O=(s,t,n=s)=>(s._$AI(t,n),s),es={},Z=(s,t=es)=>s._$AH=t,_e=s=>s._$AH,_t=s=>{s._$AR(),s._$AA.remove()};var Ft=I(class extends E{constructor(s){if(super(s),s.type!==M.PROPERTY&&s.type!==M.ATTRIBUTE&&s.type!==M.BOOLEAN_ATTRIBUTE)throw Error("The `live` directive is not allowed on child or event bindings");if(!we(s))throw Error("`live` bindings can only contain a single expression")}render(s){return s}update(s,[t]){if(t===k||t===d)return t;let n=s.element,e=s.name;if(s.type===M.PROPERTY){if(t===n[e])return k}else if(s.type===M.BOOLEAN_ATTRIBUTE){if(!!t===n.hasAttribute(e))return k}else if(s.type===M.ATTRIBUTE&&n.getAttribute(e)===t+"")return k;return Z(s),t}});var tt=s=>s.target,g=(s,t,n,{main:e,focus:a,disabled:o}={})=>r`<button type="button" class="fk-button ${e?"fk-main":""}" data-action=${s}
    data-focus=${a??d} aria-disabled=${o?"true":d}
    @click=${o?null:n}>${t}</button>`;var ct=(s,t,n,e,a)=>r`<div class="fk-segments" role="group" aria-label=${t} data-name=${s}>
    <span aria-hidden="true">${t}</span>
    <div>
      ${n.map(([o,i])=>r`<button type="button" value=${o} aria-pressed=${o===e} @click=${()=>a(o)}>${i}</button>`)}
    </div>
  </div>`;function xe({t:s},t,n){let e=["slow","normal","fast"].map(a=>[a,s(`speed.${a}`)]);return ct("speed",s("speed.label"),e,t,n)}var x=I(class extends E{constructor(){super(...arguments),this.key=d}render(s,t){return this.key=s,t}update(s,[t,n]){return t!==this.key&&(Z(s),this.key=t),n}});function ss({t:s,say:t,act:n},{cards:e,label:a,mark:o,pick:i,flip:c,pile:l}){let u=(p,h)=>{let m=p?T(s,p):s("step.face_down"),f=c?wt(s,p):p?y(s,p):C(),$=o&&p?`${A(p).kind===o}`:d;return i?r`<button type="button" style="--i:${h}" data-card=${p} data-focus="first" aria-label=${m}
          @click=${()=>n("choose",p)}>${f}</button>`:r`<span role="img" style="--i:${h}" aria-label=${m} data-marked=${$}>${f}</span>`};return r`<div class="fk-laid" style="--n:${e.length}" ?data-pile=${l!==null}>
    <div>${e.map(u)}${l?r`<b class="fk-copies">${l}</b>`:d}</div>
    ${a?r`<p>${t(a)}</p>`:d}
  </div>`}function Vt(s,{groups:t,who:n,says:e,verdict:a,trail:o,turn:i,slim:c}){let{t:l,say:u}=s,p=r`<div class="fk-speaker">${v(`${n}`)}<p>${u(e)}</p></div>`,h=o?.map(([f,$])=>r`<span role="img" aria-label=${T(l,f)} data-look=${$}>${y(l,f)}</span>`),m=r`<div class="fk-spots">
    ${t.map(f=>ss(s,f))}
    ${a?r`<b class="fk-call" data-look=${a[0]}>${u(a[1])}</b>`:d}
  </div>`;return r`<div class="fk-scene ${c?"fk-slim":""}">
    ${n?p:d} ${t.length?x(i,m):d}
    ${o?r`<div class="fk-trail">${h}</div>`:d}
  </div>`}function zt(s){try{return localStorage.getItem(`flunkern.${s}`)}catch{return null}}function Ae(s,t){try{localStorage.setItem(`flunkern.${s}`,t)}catch{}}var et=s=>r`<p class="fk-ask" aria-live="polite">${s.split(`
`).map(t=>r`<span>${t} </span>`)}</p>`;var st=(s,{address:t,url:n,qr:e,code:a,locked:o,local:i,simulated:c},l)=>r`<div class="fk-invitation" ?data-large=${l} ?data-locked=${!!o}>
    <img src=${e} alt=${s("teach.qr")}>
    <div>
      ${l?r`<p>${s("teach.scan")}</p>`:d}
      <a href=${n} target="_blank">${t.replace(/^http:\/\//,"")}</a>
      ${l?r`<p>${s("teach.type")}</p>`:d}
      <b>${G(a)}</b>
      ${o?r`<p>${s("teach.is_locked")}</p>`:d}
    </div>
    ${l&&i&&!c?r`<p class="fk-notice">${s("teach.local")}</p>`:d}
  </div>`;var Te=({say:s},t)=>t.ticks.map(([n,e])=>r`<i class="fk-grid" style="bottom:${j(n)}"><span>${s(e)}</span></i>`),Ee=({say:s},t)=>["zero","cursor","exact","guess"].map(n=>{let e=t.find(p=>p.look===n);if(!e)return d;let{way:a="level",at:o,label:i}=e,c=a==="level"?t.filter(p=>p.label&&p!==e):[],l=o>.16&&c.some(p=>p.at>o),u=n==="guess"&&c.some(p=>Math.abs(p.at-o)<.2)&&(o<.2||o>.7||c[0].at===o);return r`<i class="fk-rule" data-way=${a} data-look=${n} style="--at:${o}" ?data-crowded=${u} ?data-lower=${l||o>.9}>
      ${i?r`<span>${s(i)}</span>`:d}
    </i>`}),Se=({say:s},t,n)=>r`<p class="fk-plot-key">
    ${t?r`<b>${s(t)}</b>`:d}
    ${n.map(({look:e,label:a})=>a?r`<span><i data-look=${e}></i>${s(a)}</span>`:d)}
  </p>`;function Ne(s,{columns:t,y:n,zero:e,title:a,key:o,levels:i=[],brick:c,last:l,fulcrum:u}){let{say:p}=s,h=$=>`bottom:${j(Math.min(e,$))};height:${j(Math.abs($-e))}`,m=t.map(({filled:$,outlined:b,top:S,look:mt},Xe)=>r`<div data-look=${mt} ?data-last=${!!c&&Xe===l}>
      <i class="fk-filled" style=${h($)}></i>
      <i class="fk-outlined" style=${h(b??e)} ?data-none=${Math.abs((b??e)-e)<.002}></i>
      <b style="bottom:${j(Math.max($,b??0))}">${p(S)}</b>
    </div>`),f=Object.entries(o).map(([$,b])=>({look:$,label:b}));return r`<div class="fk-bars" role="img" aria-label=${s.t("step.picture")} ?data-thin=${t.length>24}>
    ${Se(s,null,f)}
    <div class="fk-field" ?data-bricks=${!!c} style="--brick:${c??1}">
      ${Te(s,n)}<div class="fk-columns">${m}</div>${Ee(s,i)}
      ${u===void 0?d:r`<i class="fk-fulcrum" style="left:${j(u)}"></i>`}
    </div>
    <p class="fk-names">${t.map($=>r`<span>${$.art?v($.art):d}<span>${p($.name)}</span></span>`)}</p>
    ${a?r`<p class="fk-plot-title">${p(a)}</p>`:d}
  </div>`}var Me=({say:s},{head:t,rows:n})=>r`<table class="fk-numbers">
    <thead><tr>${t.map(e=>r`<th scope="col">${s(e)}</th>`)}</tr></thead>
    <tbody>
      ${n.map(([e,...a])=>r`<tr><th scope="row">${s(e)}</th>${a.map(o=>r`<td>${s(o)}</td>`)}</tr>`)}
    </tbody>
  </table>`;function nt(s,{hits:t,trials:n,low:e,high:a,mark:o}){if(!n)return r`<span class="fk-quiet">${s("rate.none")}</span>`;let i=new Intl.NumberFormat(s.lang,{style:"percent"}).format;return r`<span class="fk-range">
    <b>${s("rate.count",{hits:t,trials:n})}</b><small>${s("rate.between",{low:i(e),high:i(a)})}</small>
    <i style="--low:${e};--high:${a};--at:${t/n}">${o===void 0?d:r`<u style="--at:${o}"></u>`}</i>
  </span>`}function dt(s,{chart:t,figures:n,table:e,assumes:a},o,i){let{t:c,say:l}=s;return r`<div class="fk-part fk-result">
    <div class="fk-picture">${Ne(s,t)}</div>
    <div class="fk-aside">
      ${o}
      <div class="fk-figures" ?hidden=${!n.length}>
        ${n.map(({name:u,label:p,shown:h,share:m,exact:f,rate:$})=>r`<div data-figure=${u}>
            <p>${l(p)}</p><p><b>${l(m??h)}</b>${m?r`<span>${l(h)}</span>`:d}</p>
            ${$?.trials?nt(c,$):d} ${f?r`<strong>${l(f)}</strong>`:d}
          </div>`)}
      </div>
      ${i}
    </div>
    <div class="fk-small-print">
      ${a?r`<p>${l(a)}</p>`:d}
      <details><summary>${c("step.table")}</summary>${Me(s,e)}</details>
    </div>
  </div>`}var ht=(s,t,n)=>r`<div class="fk-turnout"><b>${s}</b><progress value=${t} max=${Math.max(n,1)} aria-label=${s}></progress></div>`;var U=class{counting=!1;constructor(t){this.desk=t}get activity(){return this.desk.screen.activity}get counts(){let{answered:t,hands:n}=this.activity,e=n.reduce((a,o)=>a+o,0);return[t+e,this.desk.screen.students.length+e]}get turnout(){let[t,n]=this.counts;return this.desk.host.t("teach.ask.answered",{done:t,all:n})}async show(t){this.counting&&(await this.handIn()).failed||(this.counting=!1,await this.desk.send({type:"steer",showing:t}),this.desk.host.redraw())}handIn=()=>{let n=[...this.desk.host.root.querySelectorAll("[name=hands]")].map(e=>Number(e.value.normalize("NFKC").replace(/\D/g,"")));return n.length?this.desk.send({type:"steer",hands:n}):Promise.resolve({})};reveals(){let{t}=this.desk.host,{showing:n,question:e}=this.activity;return n==="all"?e.staged?g("another",t("teach.ask.another"),()=>this.desk.start("ask"),{focus:"first"}):d:r`${g("reveal",t(n==="nothing"?"teach.ask.reveal":"teach.ask.exact"),()=>this.show("all"),{main:!0,focus:"first"})}
      ${n==="nothing"&&e.guess?g("guesses",t("teach.ask.guesses"),()=>this.show("answers")):d}`}hands(){let{host:t}=this.desk,{t:n}=t,{say:e}=J(n),a=()=>{this.counting=!0,t.redraw()};if(!this.counting)return g("hands",n("teach.ask.hands"),a);let o=this.activity.hand_labels;return r`<div class="fk-hands" role="group" aria-label=${n("teach.ask.hands")}>
      ${o.map((i,c)=>r`<label>${e(i)}<input type="text" name="hands" inputmode="numeric" maxlength="3" placeholder="0"
          autocomplete="off" value=${this.activity.hands[c]||""} data-focus=${c?d:"grab"} @change=${this.handIn}
          @focus=${l=>tt(l).select()}></label>`)}
    </div>`}view(){let{host:t,screen:n}=this.desk,e=J(t.t),{t:a,say:o}=e,{question:i}=this.activity,{staged:c}=i,{room:l,students:u}=n,p=i.scene?Vt(e,i.scene):d;if(!this.activity.result){let f=l?.open&&!this.counting&&u.every($=>$.away);return r`${et(o(i.ask))}
        <div class="fk-part fk-result fk-unrevealed">
          <div class="fk-picture fk-felt-only" ?hidden=${!i.scene&&!f}>${f?st(a,l,!0):p}</div>
          <div class="fk-aside">
            ${ht(this.turnout,...this.counts)}
            <div class="fk-actions">${this.reveals()}</div>${this.hands()}
          </div>
          <div class="fk-small-print">${i.note?r`<p>${o(i.note)}</p>`:d}</div>
        </div>`}let h=r`<p class="fk-solved" data-status="right" role="status">
      <b>${a(c?"teach.ask.better":"step.solution")} <span>${o(i.solution)}</span></b> ${o(i.why)}</p>`,m=c?{...i.scene,groups:i.scene.groups.slice(1,2),who:null,slim:!0}:null;return r`${et(o(i.ask))}
      ${dt(e,{...this.activity.result,assumes:c?i.note:null},r`${m?Vt(e,m):d}${i.solution?h:d}`,r`<div class="fk-actions">${this.reveals()}${this.hands()}</div>`)}`}};var[ns,as,os,is]=[5e3,6e3,1e3,1200],rs={1008:"class.too_fast",1009:"class.too_large",1013:"class.too_many"},xt=class{trouble=null;#t=null;#e=[];#l="null";#o={};#s={silence:0,retry:0,offline:0,ping:0};#n=0;constructor(t){this.options=t,this.#c(),this.#s.ping=setInterval(this.#a,ns),document.addEventListener("visibilitychange",this.#a),addEventListener("online",this.#a)}#c(){let t=new WebSocket(new URL(_()+this.options.path,location.href.replace(/^http/,"ws")));this.#t=t,this.#h(),t.onopen=()=>{let n=this.options.hello();this.#n=Math.random(),this.#i(n?{...n,request:this.#n}:{type:"ping"}),n||this.#d()},t.onmessage=n=>this.#f(JSON.parse(n.data)),t.onclose=n=>this.#u(rs[n.code])}#d(){this.#n=0,this.#e[0]&&this.#i(this.#e[0])}#i(t){this.#t?.readyState===WebSocket.OPEN&&(this.#t.send(JSON.stringify(t,(n,e)=>e?.toWellFormed?.()??e)),this.#h())}#h(){this.#s.silence||=setTimeout(()=>this.#u(),as)}#a=()=>this.#i({type:"ping"});#f(t){for(let o of["silence","offline"])clearTimeout(this.#s[o]),this.#s[o]=0;let n=JSON.stringify(t.screen),e=n!==this.#l||this.trouble;[this.#l,this.trouble]=[n,null];let a=!this.#n&&t.request!==void 0&&t.request===this.#e[0]?.request;a&&this.#e.shift(),(a||this.#n&&t.request===this.#n)&&this.#d(),e&&this.#r("change:_screen"),a&&this.#r("msg:custom",t)}#u(t){if(this.#m(),t||!this.options.resends)for(let e of this.#e.splice(0))this.#p(e);let n=()=>{this.trouble=t??"class.offline",this.#r("change:_screen")};t?n():this.#s.offline||=setTimeout(n,is),this.#s.retry=setTimeout(()=>this.#c(),os*(t?4:.3+Math.random()))}#p({request:t}){queueMicrotask(()=>this.#r("msg:custom",{request:t,failed:!0}))}#m(){clearTimeout(this.#s.silence),this.#s.silence=0,this.#t&&(this.#t.onopen=this.#t.onmessage=this.#t.onclose=null,this.#t.close(),this.#t=null)}#r(t,n){for(let e of[...this.#o[t]??[]])e(n)}send(t){let n={request:Math.random(),...t};if(this.#e.length>3)return this.#p(n);this.#e.push(n)===1&&!this.#n&&this.#i(n)}get(t){return t==="_screen"?this.#l:this.options.get(t)}set(){}save_changes(){}on(t,n){this.#o[t]??=new Set,this.#o[t].add(n)}off(t,n){this.#o[t]?.delete(n)}close(){this.#m();for(let t of Object.values(this.#s))clearTimeout(t);document.removeEventListener("visibilitychange",this.#a),removeEventListener("online",this.#a)}};var Ce=(s,t,n)=>{let e=new Map;for(let a=t;a<=n;a++)e.set(s[a],a);return e},L=I(class extends E{constructor(s){if(super(s),s.type!==M.CHILD)throw Error("repeat() can only be used in text expressions")}dt(s,t,n){let e;n===void 0?n=t:t!==void 0&&(e=t);let a=[],o=[],i=0;for(let c of s)a[i]=e?e(c,i):i,o[i]=n(c,i),i++;return{values:o,keys:a}}render(s,t,n){return this.dt(s,t,n).values}update(s,[t,n,e]){let a=_e(s),{values:o,keys:i}=this.dt(t,n,e);if(!Array.isArray(a))return this.ut=i,o;let c=this.ut??=[],l=[],u,p,h=0,m=a.length-1,f=0,$=o.length-1;for(;h<=m&&f<=$;)if(a[h]===null)h++;else if(a[m]===null)m--;else if(c[h]===i[f])l[f]=O(a[h],o[f]),h++,f++;else if(c[m]===i[$])l[$]=O(a[m],o[$]),m--,$--;else if(c[h]===i[$])l[$]=O(a[h],o[$]),Q(s,l[$+1],a[h]),h++,$--;else if(c[m]===i[f])l[f]=O(a[m],o[f]),Q(s,a[h],a[m]),m--,f++;else if(u===void 0&&(u=Ce(i,f,$),p=Ce(c,h,m)),u.has(c[h]))if(u.has(c[m])){let b=p.get(i[f]),S=b!==void 0?a[b]:null;if(S===null){let mt=Q(s,a[h]);O(mt,o[f]),l[f]=mt}else l[f]=O(S,o[f]),Q(s,a[h],S),a[b]=null;f++}else _t(a[m]),m--;else _t(a[h]),h++;for(;f<=$;){let b=Q(s,l[$+1]);O(b,o[f]),l[f++]=b}for(;h<=m;){let b=a[h++];b!==null&&_t(b)}return this.ut=i,Z(s,l),k}});var At=class{deleting=null;constructor(t){this.desk=t}confirm(t){this.deleting=t,this.desk.host.redraw()}row=({code:t,title:n,created:e,simulated:a,open:o,students:i})=>{let{host:c,send:l}=this.desk,{t:u}=c,h=[new Date(e*1e3).toLocaleString(u.lang,{dateStyle:"medium",timeStyle:"short"}),u("teach.students",{n:i}),o?G(t):u("teach.is_closed")],m=this.deleting===t;return r`<li data-code=${t}>
      <p><b><bdi>${n||u("teach.untitled")}</bdi> ${X(u,a)}</b><small>${m?u("teach.delete_about"):h.join(" \xB7 ")}</small></p>
      <div class="fk-actions">
        ${m?r`${g("really-delete",u("teach.really_delete"),()=>l({type:"delete",code:t}))}
              ${g("keep",u("teach.keep"),()=>this.confirm(null),{main:!0,focus:"grab"})}`:r`${g("enter",u("teach.open"),()=>l({type:"hello",code:t}))}${g("delete",u("teach.delete"),()=>this.confirm(t))}`}
      </div>
    </li>`};view(t){let{host:n,screen:e,send:a}=this.desk,{t:o}=n,i=c=>a({type:"create",simulated:c,title:n.find("[name=title]").value});return r`
      <div class="fk-mat fk-welcome">
        <div class="fk-welcome-art" aria-hidden="true">${["aubergine","tomato","carrot","pepper","cucumber"].map(v)}</div>
        <h2>${o("teach.title")}</h2>
        <p>${o("teach.lead")}</p>
        <div class="fk-actions">
          <input type="text" name="title" maxlength=${e.max_name} autocomplete="off" data-focus="first" aria-label=${o("teach.name")}
            placeholder=${o("teach.name")} @keydown=${c=>c.key==="Enter"&&i(!1)}>
          ${g("create",o("teach.create"),()=>i(!1),{main:!0})}
          ${g("rehearse",o("teach.rehearse"),()=>i(!0))}${t}
        </div>
        <p>${o("teach.no_phones")}<br><a href="${_()}privacy" target="_blank">${o("teach.privacy")}</a></p>
      </div>
      ${e.classes.length?r`<h2>${o("teach.earlier")}</h2><ul class="fk-classes">${L(e.classes,({code:c})=>c,this.row)}</ul>`:d}`}};var ut={ask:"teach.ask.title",draw:"teach.draw.title",duel:"teach.duel.title",tables:"teach.tables.title"},ls={ask:["sceptic","teach.ask.about"],draw:["aubergine","teach.draw.about"],duel:["double","teach.duel.about"],tables:["back","teach.tables.about"]},Tt=class{chosen=null;settings={ask:{},draw:{vegetable:"aubergine"},duel:{vegetable:"tomato",rounds:20},tables:{size:4,hand_size:8}};speed=null;constructor(t){this.desk=t}change(t){Object.assign(this,t),this.desk.host.redraw()}setup(t,n){let{host:e,start:a}=this.desk,{t:o}=e,i=this.settings[t],c=this.speed??(n.simulated?"fast":"normal"),l=(h,m,f,$=String)=>ct(h,o(m),f.map(b=>[`${b}`,$(b)]),`${i[h]}`,b=>{i[h]=f.find(S=>`${S}`===b)??b,e.redraw()}),u=h=>l("vegetable",h,he,m=>o(`card.${m}`)),p={ask:()=>r`<p>${o("teach.ask.how")}</p><a class="fk-button" href="${_()}lessons#teachers">${o("teach.ask.lessons")}</a>`,draw:()=>u("teach.draw.which"),duel:()=>r`<p>${o("teach.duel.how")}</p>${u("pile.claim")}${l("rounds","teach.duel.rounds",[6,10,20,40])}`,tables:()=>r`<p>${o("teach.tables.how")}</p>${l("size","teach.tables.size",[3,4,5,6])}
        ${l("hand_size","teach.tables.hand",[2,4,8])}${xe(e,c,h=>this.change({speed:h}))}`};return r`<div class="fk-teach-card fk-choosing">
      <h3 tabindex="-1" data-focus="grab">${o(ut[t])}</h3>
      ${p[t]()}
      <div class="fk-actions">
        ${g("start",o(t==="ask"?"teach.ask.position":"teach.start"),()=>a(t,{...i,speed:c}),{main:!0})}
        ${g("back",o("board.cancel"),()=>this.change({chosen:null}))}
      </div>
    </div>`}earlier(){let{host:t,screen:n,send:e}=this.desk,{t:a}=t;return n.activities.length?r`<div class="fk-earlier" role="group" aria-label=${a("teach.so_far")}>
      <h3>${a("teach.so_far")}</h3>
      ${[...n.activities].reverse().map(({number:o,kind:i,status:c,title:l})=>{let u=r`<b>${o}. ${a(ut[i])}</b>
          <small>${[c==="ended"&&a("teach.ended"),D(a.lang)(l)].filter(Boolean).join(" \xB7 ")}</small>`;return g("turn-to",u,()=>e({type:"turn_to",number:o}))})}
    </div>`:d}view(t){let{t:n}=this.desk.host;return t.open?r`${this.chosen?this.setup(this.chosen,t):st(n,t,!0)}
      <div class="fk-kinds">
        ${Object.entries(ls).map(([e,[a,o]])=>r`<button type="button" data-choose=${e} aria-pressed=${e===this.chosen} data-focus="first"
            @click=${()=>this.change({chosen:e===this.chosen?null:e})}>
            ${v(a)}<b>${n(ut[e])}</b><small>${n(o)}</small></button>`)}
      </div>
      ${this.earlier()}`:this.earlier()}};function Ie({host:{t:s},screen:t,send:n},e){let a=J(s),{allowed:o,most:i,status:c}=e,[l,u]=[t.students.filter(h=>h.done).length,t.students.length],p=h=>g(`more-${h}`,s("teach.draw.more",{n:h}),()=>n({type:"steer",allowed:Math.min(o+h,i)}),{disabled:o>=i||c!=="running"});return r`${et(a.say(e.ask))}
    ${dt(a,e.result,ht(s("teach.draw.done",{done:l,all:u}),l,u),r`<div class="fk-actions">${p(1)}${p(5)}</div>`)}`}function Oe({host:{t:s},send:t},n){let e=J(s),{played:a,planned:o,status:i}=n,c=n.waiting,l=c.filter(({who:h})=>!h.bot).sort((h,m)=>h.round-m.round),u=r`<details class="fk-nudges"><summary>${s("teach.waiting_for")}</summary>
    ${l.slice(0,4).map(({group:h,state:m,who:f})=>g("nudge",s("teach.nudge",{name:w(s,f)}),()=>t({type:"steer",nudge:h,state:m})))}
  </details>`,p=ht(s("teach.duel.played",{done:a,all:o}),a,o);return r`${et(e.say(n.ask))} ${dt(e,n.result,p,r`${n.told?d:g("equilibrium",s("teach.duel.show"),()=>t({type:"steer",told:!0}))}
    ${c.length&&i==="running"?u:d}`)}`}var cs={ask:"answers",draw:"draws",duel:"duel",tables:"moves"},Et=class{chosen=null;removing=!1;constructor(t){this.desk=t}choose(t,n=!1){this.removing=n,this.chosen=t,this.desk.host.redraw()}editor({number:t,name:n,simulated:e,released:a}){let{host:o,screen:i,send:c}=this.desk,{t:l}=o,u=h=>async()=>{let m=o.find("[name=nickname]").value;(await c({type:h,student:t,name:m})).failed||this.choose(null)},p=h=>{h.key==="Escape"&&this.choose(null),h.key==="Enter"&&tt(h).name==="nickname"&&u("rename")()};return r`<div class="fk-editor" role="group" aria-label=${w(l,{number:t,name:n})} @keydown=${p}>
      <input type="text" name="nickname" value=${n??""} maxlength=${i.max_name} autocomplete="off" data-focus="grab"
        aria-label=${l("teach.nickname")} placeholder=${w(l,{number:t})}>
      ${g("rename",l("teach.rename"),u("rename"))}
      ${this.removing?g("really-remove",l("teach.really_remove"),u("remove"),{main:!0,focus:"first"}):g("remove",l("teach.remove"),()=>this.choose(t,!0))}
      ${e||a?d:g("release",l("teach.release"),u("release"))}
      ${e?d:r`<small>${l(a?"teach.released":"teach.release_about")}</small>`}
    </div>`}chip=t=>{let{t:n}=this.desk.host,{number:e,done:a,away:o}=t,i=[a&&n("teach.done"),o&&n("teach.away")].filter(Boolean);return r`<li><button type="button" data-student=${e} ?data-done=${a} ?data-away=${o}
      aria-pressed=${e===this.chosen} @click=${()=>this.choose(e===this.chosen?null:e)}>
      <bdi>${w(n,t)}</bdi>${i.length?r`<span class="fk-unseen">, ${i.join(", ")}</span>`:d}</button></li>`};view(t){let{host:n,screen:e,send:a}=this.desk,{t:o}=n,{students:i,activity:c,activities:l}=e,u=i.find(({number:f})=>f===this.chosen),p=i.filter(f=>f.away).length,h=(f,$)=>r`<label class="fk-check">
      <input type="checkbox" name=${f} .checked=${Ft(!!t[f])}
        @change=${b=>a({type:f,on:tt(b).checked})}>${o($)}</label>`,m=c?`${cs[c.kind]}.csv`:"all.zip";return r`<div class="fk-teach-card fk-roster">
      <h3>${o("teach.students",{n:i.length})} ${p?r`<small>${o("teach.offline",{n:p})}</small>`:d}</h3>
      <ul>${L(i,({number:f})=>f,this.chip)}</ul>
      ${u?x(`${u.number}/${t.hide_names}`,this.editor(u)):d}
      <div class="fk-roster-tools">
        ${h("hide_names","teach.hide_names")}${h("locked","teach.lock")}
        ${l.length?r`<a class="fk-button" data-action="export" download href="${_()}teach/${t.code}/${m}?lang=${o.lang}"
              >${o(c?"teach.csv":"teach.export")}</a>`:d}
        ${!c&&t.open?g("close",o("teach.close"),()=>a({type:"open",on:!1})):d}
      </div>
    </div>`}};var Le=s=>Intl.Segmenter?Array.from(new Intl.Segmenter().segment(s),({segment:t})=>t):[...s];function Kt(s,t,n,e=null){let a=t==="discard",o=Math.min(n,Math.round((a?2.2:1.1)*Math.sqrt(n))),i=c=>r`<span class="fk-layer" style="--i:${c};--turn:${a?c*47%23-9:0}deg">
    ${e&&c===o-1?y(s,e):C()}
  </span>`;return r`<div class="fk-pile" data-part=${t}>
    <div class="fk-heap">${Array.from({length:o},(c,l)=>i(l))}</div>
    <p><span>${s(`pile.${t}`)}</span> <b>${n}</b></p>
    ${e?r`<p class="fk-unseen">${s("pile.top",{card:T(s,e)})}</p>`:d}
  </div>`}function Pe(s,t,n){return t?r`<p class="fk-bubble" data-part="claim" data-kind=${t}>
    <small>${n?s("pile.says",{name:n}):s("pile.claim")}</small>
    ${v(t)}<b>${s(`card.${t}`)}</b>
  </p>`:r`<p class="fk-bubble fk-silent" data-part="claim">${s("pile.no_claim")}</p>`}var ds=r`<svg viewBox="0 0 24 24" aria-hidden="true"><path d="M19.5 14a8 8 0 1 1-1.5-7.5M19 2v5h-5"/></svg>`;function F(s,t,n){if(s.bot)return r`<span class="fk-avatar" aria-hidden="true">${v(s.bot)}</span>`;let e=s.number??(s.name?Le(t)[0]:n+1);return r`<span class="fk-avatar fk-person" style="--place:${n}" aria-hidden="true">${e}</span>`}function Re(s){let[t,n]=[Math.sin(2*Math.PI*s),Math.cos(2*Math.PI*s)],e=Math.atan2(-t,-2.2*n);return`--x:${(-t).toFixed(3)};--y:${n.toFixed(3)};--heading:${e.toFixed(3)}rad`}function Wt(s,t,n,e){let a=t.seats.length,o=lt(t)??0,i=t.seats.map((h,m)=>(o+m)%a),c=t.log.at(-1),l=c?.type==="play"&&(c.named||!c.face_up)?n[c.seat]:void 0,u=(h,m)=>{let f=h===t.turn&&!t.result,$=t.hand_sizes[h];return r`<li class="fk-seat" style=${Re(m/a)} data-seat=${h} aria-current=${f}>
      ${F(t.seats[h],n[h],h)}
      <span class="fk-name"><bdi>${n[h]}</bdi></span>
      <span class="fk-holding">${pe($)}<b aria-hidden="true">${$}</b>${h===lt(t)?r`<small>${s("board.you")}</small>`:d}</span>
      <span class="fk-unseen">${s("count.cards",{n:$})}${f?`, ${s("board.to_move")}`:""}</span>
    </li>`},p=a===2?[.25,.75]:i.map((h,m)=>(m+.5)/a);return r`<div class="fk-felt" data-direction=${t.direction} data-seats=${a}>
    <div class="fk-top" ?inert=${!!e}>
      ${p.map(h=>r`<span class="fk-arrow" style=${Re(h)}></span>`)}
      <ul class="fk-seats" aria-label=${s("board.seats")} data-part="seats">${i.map(u)}</ul>
      <div class="fk-middle">
        ${Kt(s,"draw",t.draw_size)}${Kt(s,"discard",t.discard_size,t.top)}
        ${Pe(s,t.claim,l)}
      </div>
      <p class="fk-chip fk-direction" data-part="direction">
        ${ds}${s(t.direction===1?"board.clockwise":"board.anticlockwise")}
      </p>
      <p class="fk-chip fk-shuffles ${t.reshuffled?"fk-alarm":""}" data-part="reshuffled">
        ${s(t.reshuffled?"board.reshuffled":"board.not_reshuffled")}
      </p>
    </div>
    ${e}
  </div>`}function Be(s,t,n,e){if(!s||matchMedia("(prefers-reduced-motion: reduce)").matches)return;let a=s.getBoundingClientRect(),[o,i]=[t,n].map(c=>{let l=s.querySelector(c)?.getBoundingClientRect()??a;return`${l.left+l.width/2-a.left}px ${l.top+l.height/2-a.top}px`});for(let c=0;c<Math.min(e,12);c++){let l=document.createElement("span");l.className="fk-flying",yt(C(),l),s.prepend(l);let u=[{translate:o,rotate:"0deg",opacity:1},{opacity:1,offset:.85},{translate:i,rotate:`${20-c*29%40}deg`,opacity:0}],p=l.animate(u,{duration:420,delay:c*70,easing:"ease-in-out"});p.onfinish=p.oncancel=()=>l.remove()}}var St=class{reveal=null;picked=null;#t=null;constructor(t,n,e){this.host=t,this.onMove=e,this.scene=n,this.newest=n}get names(){return $e(this.host.t,this.scene.seats)}get playable(){return this.onMove!==null}show(t,n=t.moves===this.newest.moves+1){let e=this.newest;if(this.newest=t,t.moves===e.moves){t.viewer!==e.viewer&&(this.picked=null),this.reveal||(this.scene=t);return}let a=n?t.log.at(-1):void 0;if(this.picked=null,this.reveal=a?.type==="accusation"?a:null,this.reveal){let o={viewer:null,hand:[],legal_moves:[],moves:t.moves-1,log:t.log.slice(0,-1)};this.scene=t.viewer===e.viewer?e:{...e,...o},this.host.inApp&&(this.#t=()=>this.host.find(".fk-felt")?.scrollIntoView({block:"nearest"}))}else this.scene=t,a?.type==="play"&&this.#e(`[data-seat="${a.seat}"]`,'[data-part="discard"] .fk-heap',1)}endReveal(){if(!this.reveal)return;let{verdict:t,taker:n,count:e}=this.reveal;this.#e(`[data-part="${t==="bomb"?"discard":"draw"}"] .fk-heap`,`[data-seat="${n}"]`,e),this.reveal=null,this.scene=this.newest,this.host.redraw()}#e(t,n,e){this.#t=()=>Be(this.host.find(".fk-top"),t,n,e)}drawn(){let t=this.#t;t&&requestAnimationFrame(()=>setTimeout(t,20)),this.#t=null}pick(t){let[n,e]=[this.picked,this.host.focused];this.picked=t,this.host.redraw(),!t&&e&&this.host.find(`[data-card="${n}"]`)?.focus()}move(t){this.onMove?.(t)}felt(t,n=""){let{t:e}=this.host;if(!this.reveal)return Wt(e,this.scene,this.names,t);let a=r`<button type="button" class="fk-button" data-action="continue" data-focus="grab"
      @click=${()=>this.endReveal()}>${e("board.continue")}</button>`,{names:o,reveal:i}=this,c={accuser:o[i.seat],accused:o[i.accused],taker:o[i.taker]},l=fe(e,c,i.claim,i,`${Ht(e,i,o)} ${n}`.trim(),a);return Wt(e,this.scene,this.names,r`<div class="fk-overlay">${x(this.newest.moves,l)}</div>`)}announcer(t){let{t:n}=this.host,e=this.newest,a=e.result||e.legal_moves.length?Y(n,e,this.names).join(". "):"";return r`<div class="fk-unseen" aria-live="polite">
      ${x(e.moves,r`<p>${Dt(n,e,this.names)}</p>`)}
      ${this.reveal?d:x(e.moves,r`<p>${t??a}</p>`)}
    </div>`}};var hs=14;function He(s){let t=[...s.currentTarget.querySelectorAll("button")],n=s.type==="focusin"?s.target:t[0];for(let e of t)e.tabIndex=e===n?0:-1}function us(s){let t=[...s.currentTarget.querySelectorAll("button")],n=s.target,e=t.indexOf(n),a=c=>Math.abs(c.offsetLeft-n.offsetLeft),o=c=>{let l=c.find(u=>u.offsetTop!==n.offsetTop)?.offsetTop;return c.filter(u=>u.offsetTop===l).sort((u,p)=>a(u)-a(p))[0]},i={ArrowRight:()=>t[(e+1)%t.length],ArrowLeft:()=>t.at(e-1),ArrowDown:()=>o(t.slice(e)),ArrowUp:()=>o(t.slice(0,e).reverse()),Home:()=>t[0],End:()=>t.at(-1)};!(s.key in i)||s.altKey||(s.preventDefault(),s.stopPropagation(),i[s.key]()?.focus())}function Yt(s,t,{label:n,choose:e,allowed:a=()=>!0,chosen:o,fresh:i=[]}={}){let c=[...new Set(t)],l=(u,p)=>{let h=t.lastIndexOf(u)-t.indexOf(u)+1,m=h>1?s("hand.copies",{card:T(s,u),n:h}):T(s,u),f=i.includes(u),$=f?`${m}, ${s("hand.new")}`:m,b=r`${y(s,u)}${h>1?r`<span class="fk-copies" aria-hidden="true">×${h}</span>`:d}`,S=`fk-stack${h>1?" fk-many":""}${f?" fk-fresh":""}`;return r`<button type="button" class=${S} aria-label=${$} ?disabled=${!e}
      data-card=${e?u:d} aria-disabled=${e?!a(u):d}
      aria-pressed=${o===void 0?d:u===o} tabindex=${p?-1:0}
      data-focus=${e&&!p&&c.some(a)?"first":d} @click=${()=>e?.(u)}>${b}</button>`};return r`<div class="fk-hand ${c.length>hs?"fk-crowded":""}" style="--stacks:${c.length}" role=${e?"toolbar":"group"}
    aria-label=${n??s("hand.label",{cards:s("count.cards",{n:t.length})})} @keydown=${us} @focusin=${He} @focusout=${He}>
    ${c.length?L(c,u=>u,l):r`<p class="fk-quiet">${s("hand.empty")}</p>`}
  </div>`}function ps(s,t){let n=Jt(s,t);n.length>1||n.length&&W.includes(t)?s.pick(s.picked===t?null:t):s.move(n[0]?.move??`play ${t}`)}var Jt=(s,t)=>s.scene.legal_moves.map(ue).filter(n=>n.card===t);function ms(s,t){let{t:n}=s.host,e=Jt(s,t),{kind:a}=A(t),o=n(["choice","reverse","double"].includes(t)?"board.name_next":"board.name_it"),i=Math.max(0,e.findIndex(p=>p.claim===a)),c=({move:p,action:h,claim:m},f)=>r`<button type="button" data-move=${p}
    class=${m?"fk-claim":"fk-button fk-main"} data-kind=${m??d}
    data-focus=${f===i?"grab":d} @click=${()=>s.move(p)}>
    ${m?r`${v(m)}${n(`card.${m}`)}`:n(h==="accuse"?"reveal.shout_double":"board.lay")}
    ${m===a?r`<small>${n("board.true")}</small>`:d}
  </button>`,l=W.includes(t)?n(`about.${t}`):"",u=e.length>1?o:n(`card.${a}`);return r`<div class="fk-bar fk-step" role="group" aria-label="${u} ${l}">
    ${y(n,t)}
    <div class="fk-prompt"><h2>${u}</h2>${l?r`<p>${l}</p>`:d}</div>
    <div class=${e.length>1?"fk-claims":"fk-actions"}>${e.map(c)}</div>
    <button type="button" class="fk-button fk-cancel" @click=${()=>s.pick(null)}>${n("board.cancel")}</button>
  </div>`}function fs(s){let{t}=s.host,n=s.scene.legal_moves,e=(a,o,i)=>r`<button type="button" class="fk-button ${i}" data-move=${a}
    aria-disabled=${!n.includes(a)} @click=${()=>s.move(a)}>${o}</button>`;return r`<div class="fk-actions" data-part="accuse">
    ${e("accuse",t("reveal.shout"),"fk-accuse")}
    ${n.includes("accuse double")?e("accuse double",t("reveal.shout_double"),"fk-double"):d}
    ${n.includes("concede")?e("concede",t("board.concede"),""):d}
  </div>`}function $s(s){let{scene:t,names:n}=s,{t:e}=s.host,a=t.log.at(-1),o={choose:s.playable&&!t.result?i=>ps(s,i):void 0,allowed:i=>Jt(s,i).length>0,chosen:s.picked??void 0,fresh:a?.type==="accusation"&&a.taken||[]};return t.hands?r`<div class="fk-open-hands" data-seats=${t.seats.length}>
    ${t.hands.map((i,c)=>{let l=e("hand.of",{name:n[c],cards:e("count.cards",{n:i.length})});return r`<div aria-current=${c===t.turn&&!t.result}>
        <p>${F(t.seats[c],n[c],c)}<bdi>${n[c]}</bdi></p>
        ${Yt(e,i,c===t.viewer?{...o,label:l}:{label:l})}
      </div>`})}
  </div>`:t.viewer===null?d:Yt(e,t.hand,o)}function qe(s,{notice:t="",bar:n,below:e,extra:a}={}){let{scene:o}=s,[i,c]=Y(s.host.t,o,s.names),l=p=>p.key==="Escape"&&s.picked&&s.pick(null),u=r`<div class="fk-bar">
    <div class="fk-prompt" tabindex="-1" data-focus="wait"><h2>${i}</h2><p>${c}</p></div>
    ${s.playable&&o.viewer!==null&&!o.result?fs(s):d}
  </div>`;return r`<div class="fk-dock ${o.legal_moves.length?"fk-active":""}" ?inert=${!!s.reveal}
    @keydown=${l}>
    <div class="fk-sticky">
      ${s.picked?ms(s,s.picked):n??u}
      ${a}
      <p class="fk-notice" role="alert">${t}</p>
    </div>
    <div data-part="hand">${$s(s)}</div>
    ${e}
  </div>`}function De(s,t){let{scene:n,names:e}=s,{t:a}=s.host,{result:o}=n,[i,c]=o?Y(a,n,e):[a("end.unfinished"),""],l=o?.points.map((p,h)=>({points:p,seat:h})).sort((p,h)=>p.points-h.points),u=l&&r`<table>
      <thead><tr><th scope="col">${a("end.player")}</th><th scope="col">${a("end.cards")}</th><th scope="col">${a("end.score")}</th></tr></thead>
      <tbody>
        ${l.map(({points:p,seat:h})=>r`<tr class=${o?.winners.includes(h)?"fk-winner":""}>
            <th scope="row">${F(n.seats[h],e[h],h)}<bdi>${e[h]}</bdi></th>
            <td>${n.hand_sizes[h]}</td><td>${p}</td>
          </tr>`)}
      </tbody>
    </table>`;return r`<div class="fk-overlay"><div class="fk-ending">
    <div><h2>${i}</h2><p>${c}</p></div>
    ${u}
    <div class="fk-actions">${t}</div>
  </div></div>`}var gs={},je=I(class extends E{constructor(){super(...arguments),this.ot=gs}render(s,t){return t()}update(s,[t,n]){if(Array.isArray(t)){if(Array.isArray(this.ot)&&this.ot.length===t.length&&t.every((e,a)=>e===this.ot[a]))return k}else if(this.ot===t)return k;return this.ot=Array.isArray(t)?Array.from(t):t,this.render(t,n)}});function Ue(s,t,n){let e=({event:i,number:c})=>{let l=i.type==="play"&&!i.face_up?i.card:null,u=i.type==="play"&&l&&A(l).kind!==i.claim;return r`<li value=${c} data-verdict=${i.type==="accusation"?i.verdict:d}>
      ${qt(s,i,n,c===t.moves&&t.draw_size===0)}
      ${t.unnoticed?.includes(c)?r`<mark>${s("log.unnoticed")}</mark>`:d}
      ${l?r`<small class=${u?"fk-fib":d}>${s("log.really",{card:T(s,l)})}</small>`:d}
      ${t.reasons?.[c]?r`<small><q>${s(t.reasons[c])}</q></small>`:d}
    </li>`},a=t.log.map((i,c)=>({event:i,number:t.moves-t.log.length+c+1})),o=n.join(`
`);return r`<div class="fk-log" data-part="log">
    <h2>${s("log.title")}</h2>
    <div role="group" tabindex="0" aria-label=${s("log.title")}>
      <ol reversed>
        ${L(a.reverse(),i=>i.number,i=>je([s,o,JSON.stringify(i.event),t.unnoticed?.includes(i.number),t.reasons?.[i.number]],()=>e(i)))}
      </ol>
      ${t.moves===t.log.length?r`<p class="fk-quiet">${s("log.empty")}</p>`:d}
    </div>
  </div>`}var Nt=class{#t="";#e=0;set(t,n,e){t!==this.#t&&(this.clear(),this.#t=t,this.#e=setTimeout(e,n))}clear(){clearTimeout(this.#e),this.#t=""}};function Fe(s,t){return r`<div class="fk-rules" @keydown=${e=>e.key==="Escape"&&t()}>
    <h2 tabindex="-1" data-focus="grab">${s("rules.title")}</h2>
    <ol>${["rules.goal","rules.lay","rules.accuse","sheet.last","sheet.reshuffle","rules.end"].map(e=>r`<li>${s(e)}</li>`)}</ol>
    <ul class="fk-legend">
      ${W.map(e=>r`<li>${y(s,e)}<p><b>${s(`card.${e}`)}</b> ${s(`about.${e}`)}</p></li>`)}
    </ul>
    ${g("back",s("setup.back"),t,{main:!0})}
  </div>`}var bs=4500,Mt=class{board=null;screen={};reading=!1;alarm=new Nt;constructor(t,n){this.host=t,this.act=n}show(t){let{host:n,act:e}=this,a=be(n.t,t);this.board&&t.game===this.screen.game&&t.table===this.screen.table?this.board.show(a):this.board=new St(n,a,e&&(o=>e({move:o}))),this.screen=t}drawn(){let{board:t}=this;t?.drawn(),t?.reveal?this.alarm.set(`${this.screen.state}`,bs,()=>t.endReveal()):this.alarm.clear()}stop(){this.alarm.clear()}read(t){this.reading=t,this.host.redraw()}view(t,n){let{board:e,screen:a,act:o}=this,{t:i}=this.host;if(!e)return d;if(this.reading)return Fe(i,()=>this.read(!1));let c=()=>g("again",i(a.again?"join.others_first":"end.again"),()=>o?.({move:"again"}),{main:!0,focus:"grab",disabled:a.again}),l=e.reveal?"reveal":a.over?"nothing":e.scene.legal_moves.length?"move":"other";return r`<div class="fk-table" role="group" aria-label=${i("board.label")} data-waits=${l} data-state=${a.state}>
      ${e.felt(l==="nothing"?De(e,o&&n?c():d):null)}
      ${o?qe(e,{notice:t||(a.stood_in&&!a.over?i("join.stood_in",{n:a.stood_in}):"")}):d}
      <div class="fk-side">${Ue(i,e.scene,e.names)}${o?g("rules",i("tools.rules"),()=>this.read(!0)):d}</div>
      ${e.announcer()}
    </div>`}};function Ve(s,t){if(!t)return r`<p class="fk-teach-card">${s("teach.debrief.not_yet")}</p>`;let{games:n,claims:e,accusing:a,guessing:o,verdict:i}=t,c=new Intl.NumberFormat(s.lang,{style:"percent"}).format,l=({hits:u,trials:p})=>p?c(u/p):"\u2013";return r`<div class="fk-debrief">
    <div class="fk-teach-card">
      <h3>${s("teach.debrief.lies")}</h3>
      <table>
        <thead><tr><th scope="col">${s("pile.claim")}</th><th scope="col" colspan="2">${s("teach.debrief.were_lies")}</th><th scope="col">${s("teach.debrief.forced")}</th></tr></thead>
        <tbody>
          ${e.map(({claim:u,rate:p,forced:h})=>r`<tr data-claim=${u}>
              <th scope="row">${v(u)}${s(`card.${u}`)}</th><td><strong>${l(p)}</strong></td><td>${nt(s,p)}</td><td>${h}</td>
            </tr>`)}
        </tbody>
      </table>
    </div>
    <div class="fk-teach-card">
      <h3>${s("teach.debrief.guessing")}</h3>
      <div data-figure="accusing"><p>${s("teach.debrief.accused")}</p><strong>${l(a)}</strong>${nt(s,a)}</div>
      <div data-figure="guessing"><p>${s("teach.debrief.any")}</p><strong>${l(o)}</strong>${nt(s,o)}</div>
      <p class="fk-remark">${D(s.lang)(i)}</p>
    </div>
    <p class="fk-quiet">${s("teach.debrief.games",{n})} ${s("teach.debrief.assumes")}</p>
  </div>`}var V=class{page=null;constructor(t){this.desk=t,this.playing=new Mt(t.host,null)}get activity(){return this.desk.screen.activity}show(){let{spotlight:t}=this.activity;t?this.playing.show(t):this.playing.board=null}tools({state:t,people:n,turn:e,finished:a},o){let{host:i,send:c,replay:l}=this.desk,{t:u}=i,p=this.activity.status==="running",h=async f=>{let{file:$}=await c({type:"record",table:o,game:f,lang:u.lang});$&&l?.($)},m=p&&e!==null&&!n[e].bot;return r`
      ${l?a.map(f=>g("replay",a.length>1?u("teach.tables.replay_game",{n:f+1}):u("teach.tables.replay"),()=>h(f))):d}
      ${p&&e===null?g("deal",u("tools.new"),()=>c({type:"steer",deal:o})):d}
      ${p&&e!==null&&this.activity.spotlight?g("nudge",u("teach.nudge",{name:w(u,n[e])}),()=>c({type:"steer",nudge:o,state:t}),{disabled:!m}):d}`}glance=(t,n)=>{let{host:e,send:a}=this.desk,{t:o}=e,{people:i,turn:c,hand_sizes:l,claim:u,result:p,moves:h}=t;return r`<li class="fk-glance" data-table=${n} ?data-over=${c===null}>
      <button type="button" data-action="spotlight" @click=${()=>a({type:"steer",spotlight:n})}>
        <b>${o("class.table",{n:n+1})}</b>
        <small>${c===null?o("teach.tables.over"):o("teach.tables.moves",{n:h})}</small>
        ${u&&c!==null?r`<span role="img" aria-label=${o(`card.${u}`)}>${v(u)}</span>`:d}
      </button>
      <ul>
        ${i.map((m,f)=>r`<li aria-current=${f===c} ?data-won=${p?.winners.includes(f)} ?data-away=${m.away}>
            ${F(jt(o,m),w(o,m),f)}<bdi>${w(o,m)}</bdi>
            <b>${p?.winners.includes(f)?o("teach.tables.won"):l[f]}</b>
          </li>`)}
      </ul>
      <div class="fk-actions">${this.tools(t,n)}</div>
    </li>`};view(){let{host:t,send:n}=this.desk,{t:e}=t,{spotlight:a,status:o}=this.activity,i=this.activity.tables;if(a)return r`<div class="fk-teach-head">
          <h3>${e("class.table",{n:a.table+1})}</h3>
          <div class="fk-actions">
            ${this.tools(i[a.table],a.table)}
            ${g("overview",e("teach.tables.all"),()=>n({type:"steer",spotlight:null}),{focus:"first"})}
          </div>
        </div>
        <div class="fk-spotlight">${this.playing.view("",!1)}</div>`;let c=this.page??(o==="ended"?"debrief":"tables"),l=[["tables",e("teach.tables.all")],["debrief",e("teach.debrief.title")]],u=h=>{this.page=h,t.redraw()},p=e(i.length?"teach.tables.hint":"teach.tables.nobody");return r`<div class="fk-teach-head">${ct("page",e("teach.tables.title"),l,c,u)}
        ${c==="tables"?r`<p class="fk-quiet">${p}</p>`:d}</div>
      ${c==="debrief"?Ve(e,this.activity.debrief):r`<ul class="fk-glances">${i.map(this.glance)}</ul>`}`}};var ze=s=>{let t=new xt({path:"teach/socket",hello:()=>({type:"hello",code:JSON.parse(t.get("_screen"))?.room?.code??zt("classroom")}),resends:!1,get:s});return t},Ct=class{screen={};stage=null;#t=!1;constructor(t,n,e){this.host=t,this.link=n,this.replay=e,this.classes=new At(this),this.lobby=new Tt(this),this.roster=new Et(this)}send=async t=>{if(this.#t&&t.type==="create")return{failed:!0};this.#t=t.type==="create";let n=await this.host.ask({...t,activity:this.screen.activity?.number});return this.#t=!1,n};start=(t,n)=>this.send({...n,type:"start",kind:t,after:this.screen.activities.length});show(t){if(!t)return;let[n,{room:e,activity:a}]=[this.screen,t];this.screen=t,(e?.code!==n.room?.code||e?.open!==n.room?.open)&&Ae("classroom",e?.open?e.code:""),(e?.code!==n.room?.code||a?.number!==n.activity?.number)&&(this.stop(),this.lobby.chosen=null,this.stage=a?.kind==="ask"?new U(this):a?.kind==="tables"?new V(this):null),this.stage instanceof V&&this.stage.show()}drawn(){this.stage instanceof V&&this.stage.playing.drawn()}stop(){this.stage instanceof V&&this.stage.playing.stop()}controls({status:t}){let{t:n}=this.host,e=o=>()=>this.send({type:"status",status:o}),a=t==="paused";return r`
      ${t==="ended"?r`<span class="fk-ended">${n("teach.ended")}</span>`:r`${g("pause",n(a?"tools.resume":"tools.pause"),e(a?"running":"paused"),{main:a})}
            ${this.ending?g("really-end",n("teach.really_end"),e("ended"),{main:!0,focus:"grab"}):g("end",n("teach.end"),this.end)}`}
      ${g("lobby",n("teach.activities"),()=>this.send({type:"turn_to",number:null}),{focus:"wait"})}`}#e;get ending(){return this.#e===this.screen.activity?.number}end=()=>{let{activity:t}=this.screen;if(!t?.tables?.some(e=>e.turn!==null))return void this.send({type:"status",status:"ended"});this.#e=t?.number,this.host.redraw(),setTimeout(()=>{this.#e=void 0,this.host.redraw()},5e3)};head(t,n){let{t:e}=this.host,{activity:a}=this.screen;return r`<div class="fk-teach-head">
      <h2 tabindex="-1" data-focus="wait">${a?e(ut[a.kind]):r`<bdi>${t.title||e("teach.untitled")}</bdi>`}
        ${X(e,t.simulated)}</h2>
      <div class="fk-actions">
        ${a?this.controls(a):g("classes",e("teach.classes"),()=>this.send({type:"hello"}))}${n}
      </div>
    </div>`}activityStage(t){return this.stage?.view()??(t.kind==="draw"?Ie:Oe)(this,t)}view(t=d){let{t:n}=this.host,{room:e,activity:a,notice:o,classes:i}=this.screen,c=this.link.trouble?n(this.link.trouble):ve(n,o??null),l=r`<p class="fk-notice fk-offline" role="alert">${c}</p>`;if(!e)return r`<div class="fk-teach fk-no-class">${l}${i?this.classes.view(t):r`<p role="status">${n("teach.connecting")}</p>${t}`}</div>`;let u=g("reopen",n("teach.reopen"),()=>this.send({type:"open",on:!0}),{main:!0});return r`<div class="fk-teach" data-code=${e.code} data-activity=${a?.kind??"lobby"} data-status=${a?.status??d}>
      ${l}${this.head(e,t)}
      <div class="fk-teach-stage">
        ${e.open?d:r`<p class="fk-notice fk-closed-class">${n("teach.closed")} ${u}</p>`}
        ${x(a?.number,a?this.activityStage(a):this.lobby.view(e))}
      </div>
      <div class="fk-teach-side">${a&&e.open?st(n,e,!1):d}${this.roster.view(e)}</div>
    </div>`}};function Ke(s){let t=null,n=e=>{let a=e.target.closest("button");if(!a||!e.detail)return;let o=e.pointerType==="mouse"?4:30;t&&t.button!==a&&e.timeStamp-t.event.timeStamp<400&&Math.hypot(e.clientX-t.event.clientX,e.clientY-t.event.clientY)<o?e.stopPropagation():t={event:e,button:a}};s.addEventListener("click",n,{capture:!0}),s.addEventListener("keydown",e=>e.repeat&&e.key==="Enter"&&e.preventDefault())}var vs=s=>/[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/.test(s)?`\u2068${s}\u2069`:s;function We(s,t){return t.flatMap(e=>e?[e.toLowerCase(),e.toLowerCase().split("-")[0]]:[]).find(e=>Object.hasOwn(s,e))??"en"}function Ye(s,t){let n=s[t],e=new Intl.PluralRules(t);return Object.assign((o,i={})=>{let c=n[o]??n[`${o}.${e.select(Number(i.n))}`]??n[`${o}.other`];return c===void 0&&console.error(`Flunkern has no text "${o}"`),(c??o).replace(/\{(\w+)\}/g,(l,u)=>vs(String(i[u]??l)))},{lang:t})}var pt=document.documentElement,Xt={ArrowRight:1,PageDown:1,ArrowLeft:-1,PageUp:-1},Gt=class{constructor(t,n){this.model=t,this.catalogue=JSON.parse(t.get("_texts")),this.inApp="fkApp"in pt.dataset,this.root=document.createElement("div"),this.root.className="fk fk-widget",this.root.dataset.lmSuppressShortcuts="true",Ke(this.root),this.t=this.#t(),this.component=n(this)}#t(){let t=[this.model.get("lang"),this.inApp?pt.lang:null,...navigator.languages],n=this.inApp?void 0:document.body.dataset.jpThemeLight,e=n?n==="false":matchMedia("(prefers-color-scheme: dark)").matches;return this.root.dataset.theme=pt.dataset.fkTheme??(e?"dark":"light"),this.root.lang=We(this.catalogue,t),Ye(this.catalogue,this.root.lang)}adapt(){this.t=this.#t(),this.redraw()}send(t,n){this.model.send(t,void 0,n)}ask(t){let n=Math.random();return new Promise(e=>{let a=o=>{o.request===n&&(this.model.off("msg:custom",a),e(o))};this.model.on("msg:custom",a),this.send({...t,request:n})})}onKey=t=>{let n=Xt[t.key],e=t.target.matches("select, input[type=text], [type=range]"),a=!(t.altKey||t.ctrlKey||t.metaKey||t.shiftKey);n&&a&&(!e||t.key.startsWith("Page"))&&this.component.turnPage?.(n)&&t.preventDefault()};speak(t){this.model.set("lang",t),this.model.save_changes()}get focused(){return this.root.contains(document.activeElement)}redraw(){let t=this.focused,n=this.find('[data-focus="grab"]');yt(this.component.view(),this.root);let e=this.find('[data-focus="grab"]'),a=!this.focused||document.activeElement?.matches('[data-focus="wait"], :disabled');t&&e&&(e!==n||a)?e.focus():t&&a&&(this.find('[data-focus="first"]')??this.find('[data-focus="wait"]'))?.focus({preventScroll:!0}),this.component.drawn?.()}find(t){return this.root.querySelector(t)}};function Je(s,t,n){let e=new Gt(t,s),a=()=>{e.component.show(JSON.parse(t.get("_screen"))),e.redraw()},o=()=>e.adapt(),i=new MutationObserver(o);i.observe(pt,{attributeFilter:["lang","data-fk-theme"]}),i.observe(document.body,{attributeFilter:["data-jp-theme-light"]}),t.on("change:_screen",a),t.on("change:lang",o);let c=e.inApp?pt:e.root;c.addEventListener("keydown",e.onKey),n.classList.add("fk-holder"),n.append(e.root),a();let l=()=>{i.disconnect(),c.removeEventListener("keydown",e.onKey),t.off("change:_screen",a),t.off("change:lang",o),e.component.stop?.()};return{component:e.component,stop:l}}function Ge(s){let t=document.cookie.match(/(?:^|; )_xsrf=([^;]*)/)?.[1];return fetch(s,{cache:"no-store",headers:t?{"X-XSRFToken":t}:{}})}var Qt=class extends Ct{dialog=document.createElement("dialog");question=null;asked=null;guessed=()=>{};large=!1;resize(t){let n=this.screen.activity?.result?.median;!t&&n&&this.asked?.number===this.screen.activity?.number&&this.asked?.guessed(n);let{dialog:e}=this,a=e.open;if(a&&t===this.large)return this.host.redraw();this.large=t,e.close(),this.host.redraw(),t?e.showModal():e.show(),!t&&a&&document.activeElement.blur()}async pose(){let{question:t,guessed:n}=this,{room:e,classes:a,students:o}=this.screen;if(!t||!(e||a))return;if(!e?.open)return this.resize(!0);this.question=null;let{failed:i}=await this.start("ask",{question:t});this.asked=i?null:{number:this.screen.activity?.number??0,guessed:n},this.resize(i||o.every(c=>c.away)||this.screen.activity?.showing!=="nothing")}show(t){let n=this.screen.activity;super.show(t);let e=this.screen.activity;e?.showing&&e.number===n?.number&&e.showing!==n.showing&&this.resize(!0),this.pose()}click=t=>{let n=Xt[t.key],e=t.target.matches("input, select")&&!t.key.startsWith("Page");if(!n||e||!this.dialog.open)return;let a=this.stage instanceof U?this.stage:null;if(n>0&&a?.activity.showing==="nothing")a.show(a.activity.question.guess?"answers":"all");else if(this.large)this.resize(!1);else return;t.preventDefault(),t.stopPropagation()};view(){let{t}=this.host,{room:n}=this.screen;this.dialog.setAttribute("aria-label",t("step.ask_class"));let e=()=>{this.question=null,this.resize(!1),n||this.dialog.close()};if(this.large)return super.view(g("to-lesson",t("teach.to_lesson"),e,{main:!0}));let a=this.stage instanceof U?this.stage:null;return r`<div class="fk-class-bar">
      <p role="status">${this.link.trouble?t(this.link.trouble):r`${X(t,n?.simulated)} <b>${a?.turnout}</b> ${n?G(n.code):d}`}</p>
      ${a?.reveals()} ${g("enlarge",t("teach.enlarge"),()=>this.resize(!0))}
      <button type="button" class="fk-button" data-action="hide" aria-label=${t("teach.hide")} @click=${()=>this.dialog.close()}>×</button>
    </div>`}},z;async function ks(s){let t=await Ge(`${_()}teach/texts`);if(!t.ok)throw new Error(t.statusText);let n=await t.text();if(z)return z;let e=Object.assign(document.createElement("link"),{rel:"stylesheet",href:Ut("classroom.css")});document.head.append(e);let a=ze(l=>l==="_texts"?n:s),o=document.createElement("div"),i=Je(l=>new Qt(l,a),a,o).component,{dialog:c}=i;return c.className="fk fk-class-panel",c.append(o),c.addEventListener("keydown",l=>i.large&&l.stopPropagation()),c.addEventListener("cancel",l=>{l.preventDefault(),i.resize(!1)}),"fkProjector"in document.documentElement.dataset&&addEventListener("keydown",i.click,{capture:!0}),document.body.append(c),i}async function Ei(s,t,n){z??=await ks(n),Object.assign(z,{question:s,guessed:t}),z.screen.room===void 0&&z.resize(!1),await z.pose()}export{Ei as ask};
/*! Bundled license information:

lit-html/lit-html.js:
lit-html/directive.js:
lit-html/directives/repeat.js:
  (**
   * @license
   * Copyright 2017 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

lit-html/directive-helpers.js:
lit-html/directives/live.js:
  (**
   * @license
   * Copyright 2020 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

lit-html/directives/keyed.js:
  (**
   * @license
   * Copyright 2021 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

lit-html/directives/guard.js:
  (**
   * @license
   * Copyright 2018 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)
*/

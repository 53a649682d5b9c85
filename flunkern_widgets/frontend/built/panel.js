var Ot=globalThis,Zt=e=>e,mt=Ot.trustedTypes,te=mt?mt.createPolicy("lit-html",{createHTML:e=>e}):void 0,Lt="$lit$",N=`lit$${Math.random().toFixed(9).slice(2)}$`,Pt="?"+N,Ze=`<${Pt}>`,B=document,ot=()=>B.createComment(""),it=e=>e===null||typeof e!="object"&&typeof e!="function",Rt=Array.isArray,ie=e=>Rt(e)||typeof e?.[Symbol.iterator]=="function",It=`[ 	
\f\r]`,at=/<(?:(!--|\/[^a-zA-Z])|(\/?[a-zA-Z][^>\s]*)|(\/?$))/g,ee=/-->/g,se=/>/g,P=RegExp(`>|${It}(?:([^\\s"'>=/]+)(${It}*=${It}*(?:[^ 	
\f\r"'\`<>=]|("|')|))|$)`,"g"),ne=/'/g,ae=/"/g,re=/^(?:script|style|textarea|title)$/i,Bt=e=>(t,...n)=>({_$litType$:e,strings:t,values:n}),r=Bt(1),ws=Bt(2),_s=Bt(3),k=Symbol.for("lit-noChange"),d=Symbol.for("lit-nothing"),oe=new WeakMap,R=B.createTreeWalker(B,129);function le(e,t){if(!Rt(e)||!e.hasOwnProperty("raw"))throw Error("invalid template strings array");return te!==void 0?te.createHTML(t):t}var ce=(e,t)=>{let n=e.length-1,s=[],a,o=t===2?"<svg>":t===3?"<math>":"",i=at;for(let c=0;c<n;c++){let l=e[c],u,p,h=-1,f=0;for(;f<l.length&&(i.lastIndex=f,p=i.exec(l),p!==null);)f=i.lastIndex,i===at?p[1]==="!--"?i=ee:p[1]!==void 0?i=se:p[2]!==void 0?(re.test(p[2])&&(a=RegExp("</"+p[2],"g")),i=P):p[3]!==void 0&&(i=P):i===P?p[0]===">"?(i=a??at,h=-1):p[1]===void 0?h=-2:(h=i.lastIndex-p[2].length,u=p[1],i=p[3]===void 0?P:p[3]==='"'?ae:ne):i===ae||i===ne?i=P:i===ee||i===se?i=at:(i=P,a=void 0);let m=i===P&&e[c+1].startsWith("/>")?" ":"";o+=i===at?l+Ze:h>=0?(s.push(u),l.slice(0,h)+Lt+l.slice(h)+N+m):l+N+(h===-2?c:m)}return[le(e,o+(e[n]||"<?>")+(t===2?"</svg>":t===3?"</math>":"")),s]},rt=class e{constructor({strings:t,_$litType$:n},s){let a;this.parts=[];let o=0,i=0,c=t.length-1,l=this.parts,[u,p]=ce(t,n);if(this.el=e.createElement(u,s),R.currentNode=this.el.content,n===2||n===3){let h=this.el.content.firstChild;h.replaceWith(...h.childNodes)}for(;(a=R.nextNode())!==null&&l.length<c;){if(a.nodeType===1){if(a.hasAttributes())for(let h of a.getAttributeNames())if(h.endsWith(Lt)){let f=p[i++],m=a.getAttribute(h).split(N),$=/([.?@])?(.*)/.exec(f);l.push({type:1,index:o,name:$[2],strings:m,ctor:$[1]==="."?gt:$[1]==="?"?bt:$[1]==="@"?vt:q}),a.removeAttribute(h)}else h.startsWith(N)&&(l.push({type:6,index:o}),a.removeAttribute(h));if(re.test(a.tagName)){let h=a.textContent.split(N),f=h.length-1;if(f>0){a.textContent=mt?mt.emptyScript:"";for(let m=0;m<f;m++)a.append(h[m],ot()),R.nextNode(),l.push({type:2,index:++o});a.append(h[f],ot())}}}else if(a.nodeType===8)if(a.data===Pt)l.push({type:2,index:o});else{let h=-1;for(;(h=a.data.indexOf(N,h+1))!==-1;)l.push({type:7,index:o}),h+=N.length-1}o++}}static createElement(t,n){let s=B.createElement("template");return s.innerHTML=t,s}};function H(e,t,n=e,s){if(t===k)return t;let a=s!==void 0?n._$Co?.[s]:n._$Cl,o=it(t)?void 0:t._$litDirective$;return a?.constructor!==o&&(a?._$AO?.(!1),o===void 0?a=void 0:(a=new o(e),a._$AT(e,n,s)),s!==void 0?(n._$Co??=[])[s]=a:n._$Cl=a),a!==void 0&&(t=H(e,a._$AS(e,t.values),a,s)),t}var $t=class{constructor(t,n){this._$AV=[],this._$AN=void 0,this._$AD=t,this._$AM=n}get parentNode(){return this._$AM.parentNode}get _$AU(){return this._$AM._$AU}u(t){let{el:{content:n},parts:s}=this._$AD,a=(t?.creationScope??B).importNode(n,!0);R.currentNode=a;let o=R.nextNode(),i=0,c=0,l=s[0];for(;l!==void 0;){if(i===l.index){let u;l.type===2?u=new K(o,o.nextSibling,this,t):l.type===1?u=new l.ctor(o,l.name,l.strings,this,t):l.type===6&&(u=new kt(o,this,t)),this._$AV.push(u),l=s[++c]}i!==l?.index&&(o=R.nextNode(),i++)}return R.currentNode=B,a}p(t){let n=0;for(let s of this._$AV)s!==void 0&&(s.strings!==void 0?(s._$AI(t,s,n),n+=s.strings.length-2):s._$AI(t[n])),n++}},K=class e{get _$AU(){return this._$AM?._$AU??this._$Cv}constructor(t,n,s,a){this.type=2,this._$AH=d,this._$AN=void 0,this._$AA=t,this._$AB=n,this._$AM=s,this.options=a,this._$Cv=a?.isConnected??!0}get parentNode(){let t=this._$AA.parentNode,n=this._$AM;return n!==void 0&&t?.nodeType===11&&(t=n.parentNode),t}get startNode(){return this._$AA}get endNode(){return this._$AB}_$AI(t,n=this){t=H(this,t,n),it(t)?t===d||t==null||t===""?(this._$AH!==d&&this._$AR(),this._$AH=d):t!==this._$AH&&t!==k&&this._(t):t._$litType$!==void 0?this.$(t):t.nodeType!==void 0?this.T(t):ie(t)?this.k(t):this._(t)}O(t){return this._$AA.parentNode.insertBefore(t,this._$AB)}T(t){this._$AH!==t&&(this._$AR(),this._$AH=this.O(t))}_(t){this._$AH!==d&&it(this._$AH)?this._$AA.nextSibling.data=t:this.T(B.createTextNode(t)),this._$AH=t}$(t){let{values:n,_$litType$:s}=t,a=typeof s=="number"?this._$AC(t):(s.el===void 0&&(s.el=rt.createElement(le(s.h,s.h[0]),this.options)),s);if(this._$AH?._$AD===a)this._$AH.p(n);else{let o=new $t(a,this),i=o.u(this.options);o.p(n),this.T(i),this._$AH=o}}_$AC(t){let n=oe.get(t.strings);return n===void 0&&oe.set(t.strings,n=new rt(t)),n}k(t){Rt(this._$AH)||(this._$AH=[],this._$AR());let n=this._$AH,s,a=0;for(let o of t)a===n.length?n.push(s=new e(this.O(ot()),this.O(ot()),this,this.options)):s=n[a],s._$AI(o),a++;a<n.length&&(this._$AR(s&&s._$AB.nextSibling,a),n.length=a)}_$AR(t=this._$AA.nextSibling,n){for(this._$AP?.(!1,!0,n);t!==this._$AB;){let s=Zt(t).nextSibling;Zt(t).remove(),t=s}}setConnected(t){this._$AM===void 0&&(this._$Cv=t,this._$AP?.(t))}},q=class{get tagName(){return this.element.tagName}get _$AU(){return this._$AM._$AU}constructor(t,n,s,a,o){this.type=1,this._$AH=d,this._$AN=void 0,this.element=t,this.name=n,this._$AM=a,this.options=o,s.length>2||s[0]!==""||s[1]!==""?(this._$AH=Array(s.length-1).fill(new String),this.strings=s):this._$AH=d}_$AI(t,n=this,s,a){let o=this.strings,i=!1;if(o===void 0)t=H(this,t,n,0),i=!it(t)||t!==this._$AH&&t!==k,i&&(this._$AH=t);else{let c=t,l,u;for(t=o[0],l=0;l<o.length-1;l++)u=H(this,c[s+l],n,l),u===k&&(u=this._$AH[l]),i||=!it(u)||u!==this._$AH[l],u===d?t=d:t!==d&&(t+=(u??"")+o[l+1]),this._$AH[l]=u}i&&!a&&this.j(t)}j(t){t===d?this.element.removeAttribute(this.name):this.element.setAttribute(this.name,t??"")}},gt=class extends q{constructor(){super(...arguments),this.type=3}j(t){this.element[this.name]=t===d?void 0:t}},bt=class extends q{constructor(){super(...arguments),this.type=4}j(t){this.element.toggleAttribute(this.name,!!t&&t!==d)}},vt=class extends q{constructor(t,n,s,a,o){super(t,n,s,a,o),this.type=5}_$AI(t,n=this){if((t=H(this,t,n,0)??d)===k)return;let s=this._$AH,a=t===d&&s!==d||t.capture!==s.capture||t.once!==s.once||t.passive!==s.passive,o=t!==d&&(s===d||a);a&&this.element.removeEventListener(this.name,this,s),o&&this.element.addEventListener(this.name,this,t),this._$AH=t}handleEvent(t){typeof this._$AH=="function"?this._$AH.call(this.options?.host??this.element,t):this._$AH.handleEvent(t)}},kt=class{constructor(t,n,s){this.element=t,this.type=6,this._$AN=void 0,this._$AM=n,this.options=s}get _$AU(){return this._$AM._$AU}_$AI(t){H(this,t)}},de={M:Lt,P:N,A:Pt,C:1,L:ce,R:$t,D:ie,V:H,I:K,H:q,N:bt,U:vt,B:gt,F:kt},ts=Ot.litHtmlPolyfillSupport;ts?.(rt,K),(Ot.litHtmlVersions??=[]).push("3.3.3");var yt=(e,t,n)=>{let s=n?.renderBefore??t,a=s._$litPart$;if(a===void 0){let o=n?.renderBefore??null;s._$litPart$=a=new K(t.insertBefore(ot(),o),o,void 0,n??{})}return a._$AI(e),a};var D=e=>t=>typeof t=="string"?t:`${t?.[e]??t?.en??""}`,j=e=>`${(100*e).toFixed(2)}%`;var v=e=>r`<span class="fk-art" data-art=${e}></span>`;var he=["aubergine","tomato","carrot","pepper","potato","cucumber"],W=["bomb","choice","reverse","double"];function A(e){let[t,n=""]=e.split("-");return{kind:t,value:n}}function ue(e){let[t,n,,s]=e.split(" ");return{move:e,action:t,card:n,claim:s}}function T(e,t){let{kind:n,value:s}=A(t);return`${e(`card.${n}`)} ${s}`.trim()}function y(e,t){let{kind:n,value:s}=A(t),a=W.includes(n)&&n!=="bomb"?e(`short.${n}`):e(`card.${n}`);return r`<span class="fk-card ${s?"":"fk-action"}" data-kind=${n} aria-hidden="true">
    ${s?r`<b>${s}</b>`:d}${v(n)}<i>${a}</i>
  </span>`}var C=()=>r`<span class="fk-back fk-art" data-art="back"></span>`;function pe(e){let t=Math.min(e,7);return r`<span class="fk-fan" aria-hidden="true">
    ${Array.from({length:t},(n,s)=>r`<span style="--i:${s-(t-1)/2}">${C()}</span>`)}
  </span>`}var wt=(e,t)=>r`<span class="fk-flip" ?data-up=${!!t}>${C()}${t?y(e,t):d}</span>`;function fe(e,{card:t,claim:n,double:s,verdict:a,count:o,owed:i},c){let{kind:l,value:u}=A(t),p=e("count.cards",{n:o}),h=p;o<i?h=e("penalty.short",{cards:p,owed:i}):s&&(h=e(u?"penalty.doubled":"penalty.not_doubled",{cards:p,value:u}));let f=u&&e(`a.${l}`);return e(`reveal.${a}`,{...c,claim:e(`a.${n}`),card:f,value:u,penalty:h})}function me(e,t,n,s,a,o){return r`<div class="fk-reveal" data-verdict=${s?.verdict??d}>
    ${s?r`<p class="fk-shout">${t.accuser?r`<small>${t.accuser}:</small>`:d} ${e(s.double?"reveal.shout_double":"reveal.shout")}</p>`:d}
    <div class="fk-evidence">
      <p class="fk-bubble" data-kind=${n}>
        <small>${t.accused?e("pile.says",{name:t.accused}):e("pile.claim")}</small>${v(n)}<b>${e(`card.${n}`)}</b>
      </p>
      ${wt(e,s?.card??null)}
      ${s?r`<p class="fk-verdict"><b>${e(`verdict.${s.verdict}`)}</b><span>+${s.count}</span><small>${t.taker}</small></p>`:d}
    </div>
    <p class="fk-sentence">${a}</p>
    ${o}
  </div>`}function $e(e,t){let n=t.map(({name:s,bot:a},o)=>s||e(a?`bot.${a}.name`:"board.player",{n:o+1}));return n.map((s,a)=>{let o=n.slice(0,a).filter(i=>i===s).length;return o?`${s} ${o+1}`:s})}var lt=e=>e.own_device||e.seats.filter(t=>!t.bot).length===1?e.viewer:null,Ht=(e,t,n)=>fe(e,t,{accused:n[t.accused],accuser:n[t.seat]});function qt(e,t,n,s){let a=n[t.seat];if(t.type==="concession")return e("log.concede",{name:a});if(t.type==="accusation"){let c=t.ran_out?` ${e(s?"log.ran_out":"log.reshuffle")}`:"";return`${e("log.accuse",{name:a})} ${Ht(e,t,n)}${c}`}let o=e(`a.${t.claim}`);if(!t.face_up)return e(t.named?"log.open":"log.follow",{name:a,claim:o});let i=t.named&&t.card!=="choice"?` ${e("log.named",{claim:o})}`:"";return e(`log.${t.card}`,{name:a,claim:o})+i}function Y(e,t,n){if(t.result){let{winners:c,reason:l}=t.result,u=new Intl.ListFormat(e.lang).format(c.map(h=>n[h])),p=c[0]===lt(t)?"end.you_win":"end.winner";return[e(c.length>1?"end.winners":p,{names:u}),e(`end.${l}`)]}let s=n[t.turn];if(!t.legal_moves.length)return[e("board.their_turn",{name:s}),Dt(e,t,n)];let a=e(lt(t)===null?"board.named_turn":"board.your_turn",{name:s});if(!t.claim)return[a,e("board.open")];let o=t.legal_moves.includes("concede")?"board.last_card":"board.follow_or_accuse",i={claim:e(`a.${t.claim}`),name:n[t.previous]};return[a,e(t.accusable?o:"board.follow",i)]}function Dt(e,t,n){let s=t.log.at(-1);return s?qt(e,s,n,t.draw_size===0):""}function ge(e,t,n=[]){if(!t)return"";let{seat:s,why:a}=t.values;return e(t.key,{...t.values,name:n[Number(s)]??"",why:a?e(`${a}`):""})}var J=e=>({t:e,say:D(e.lang),act(){},drag(){}}),w=(e,{bot:t,name:n,number:s=0})=>t?e(`bot.${t}.name`):n||e("class.student",{n:s}),jt=(e,t)=>({name:w(e,t),bot:t.bot??(t.away?"mystery":null),number:t.name?void 0:t.number}),be=(e,{scene:t,people:n})=>({...t,seats:n.map(s=>jt(e,s)),own_device:!0}),G=e=>`${e.slice(0,3)} ${e.slice(3)}`,X=(e,t)=>t?r`<mark class="fk-simulated">${e("class.simulated")}</mark>`:d;function ve(e,t){let n=t?.values.says;return n?D(e.lang)(n):ge(e,t)}var M={ATTRIBUTE:1,CHILD:2,PROPERTY:3,BOOLEAN_ATTRIBUTE:4,EVENT:5,ELEMENT:6},I=e=>(...t)=>({_$litDirective$:e,values:t}),E=class{constructor(t){}get _$AU(){return this._$AM._$AU}_$AT(t,n,s){this._$Ct=t,this._$AM=n,this._$Ci=s}_$AS(t,n){return this.update(t,n)}update(t,n){return this.render(...n)}};var{I:es}=de,ke=e=>e;var we=e=>e.strings===void 0,ye=()=>document.createComment(""),Q=(e,t,n)=>{let s=e._$AA.parentNode,a=t===void 0?e._$AB:t._$AA;if(n===void 0){let o=s.insertBefore(ye(),a),i=s.insertBefore(ye(),a);n=new es(o,i,e,e.options)}else{let o=n._$AB.nextSibling,i=n._$AM,c=i!==e;if(c){let l;n._$AQ?.(e),n._$AM=e,n._$AP!==void 0&&(l=e._$AU)!==i._$AU&&n._$AP(l)}if(o!==a||c){let l=n._$AA;for(;l!==o;){let u=ke(l).nextSibling;ke(s).insertBefore(l,a),l=u}}}return n},O=(e,t,n=e)=>(e._$AI(t,n),e),ss={},Z=(e,t=ss)=>e._$AH=t,_e=e=>e._$AH,_t=e=>{e._$AR(),e._$AA.remove()};var _=I(class extends E{constructor(){super(...arguments),this.key=d}render(e,t){return this.key=e,t}update(e,[t,n]){return t!==this.key&&(Z(e),this.key=t),n}});function ns({t:e,say:t,act:n},{cards:s,label:a,mark:o,pick:i,flip:c,pile:l}){let u=(p,h)=>{let f=p?T(e,p):e("step.face_down"),m=c?wt(e,p):p?y(e,p):C(),$=o&&p?`${A(p).kind===o}`:d;return i?r`<button type="button" style="--i:${h}" data-card=${p} data-focus="first" aria-label=${f}
          @click=${()=>n("choose",p)}>${m}</button>`:r`<span role="img" style="--i:${h}" aria-label=${f} data-marked=${$}>${m}</span>`};return r`<div class="fk-laid" style="--n:${s.length}" ?data-pile=${l!==null}>
    <div>${s.map(u)}${l?r`<b class="fk-copies">${l}</b>`:d}</div>
    ${a?r`<p>${t(a)}</p>`:d}
  </div>`}function Ft(e,{groups:t,who:n,says:s,verdict:a,trail:o,turn:i,slim:c}){let{t:l,say:u}=e,p=r`<div class="fk-speaker">${v(`${n}`)}<p>${u(s)}</p></div>`,h=o?.map(([m,$])=>r`<span role="img" aria-label=${T(l,m)} data-look=${$}>${y(l,m)}</span>`),f=r`<div class="fk-spots">
    ${t.map(m=>ns(e,m))}
    ${a?r`<b class="fk-call" data-look=${a[0]}>${u(a[1])}</b>`:d}
  </div>`;return r`<div class="fk-scene ${c?"fk-slim":""}">
    ${n?p:d} ${t.length?_(i,f):d}
    ${o?r`<div class="fk-trail">${h}</div>`:d}
  </div>`}function x(){let e=()=>JSON.parse(document.getElementById("jupyter-config-data")?.textContent??"{}").baseUrl;return document.documentElement.dataset.fkApp??`${e()??"/"}flunkern/`}var Ut=e=>`${location.origin}${x()}assets/${e}?page=${performance.timeOrigin}`;function Vt(e){try{return localStorage.getItem(`flunkern.${e}`)}catch{return null}}function xe(e,t){try{localStorage.setItem(`flunkern.${e}`,t)}catch{}}var zt=I(class extends E{constructor(e){if(super(e),e.type!==M.PROPERTY&&e.type!==M.ATTRIBUTE&&e.type!==M.BOOLEAN_ATTRIBUTE)throw Error("The `live` directive is not allowed on child or event bindings");if(!we(e))throw Error("`live` bindings can only contain a single expression")}render(e){return e}update(e,[t]){if(t===k||t===d)return t;let n=e.element,s=e.name;if(e.type===M.PROPERTY){if(t===n[s])return k}else if(e.type===M.BOOLEAN_ATTRIBUTE){if(!!t===n.hasAttribute(s))return k}else if(e.type===M.ATTRIBUTE&&n.getAttribute(s)===t+"")return k;return Z(e),t}});var tt=e=>e.target,g=(e,t,n,{main:s,focus:a,disabled:o}={})=>r`<button type="button" class="fk-button ${s?"fk-main":""}" data-action=${e}
    data-focus=${a??d} aria-disabled=${o?"true":d}
    @click=${o?null:n}>${t}</button>`;var ct=(e,t,n,s,a)=>r`<div class="fk-segments" role="group" aria-label=${t} data-name=${e}>
    <span aria-hidden="true">${t}</span>
    <div>
      ${n.map(([o,i])=>r`<button type="button" value=${o} aria-pressed=${o===s} @click=${()=>a(o)}>${i}</button>`)}
    </div>
  </div>`;function Ae({t:e},t,n){let s=["slow","normal","fast"].map(a=>[a,e(`speed.${a}`)]);return ct("speed",e("speed.label"),s,t,n)}var et=e=>r`<p class="fk-ask" aria-live="polite">${e.split(`
`).map(t=>r`<span>${t} </span>`)}</p>`;var st=(e,{address:t,url:n,qr:s,code:a,locked:o,local:i,simulated:c},l)=>r`<div class="fk-invitation" ?data-large=${l} ?data-locked=${!!o}>
    <img src=${s} alt=${e("teach.qr")}>
    <div>
      ${l?r`<p>${e("teach.scan")}</p>`:d}
      <a href=${n} target="_blank">${t.replace(/^http:\/\//,"")}</a>
      ${l?r`<p>${e("teach.type")}</p>`:d}
      <b>${G(a)}</b>
      ${o?r`<p>${e("teach.is_locked")}</p>`:d}
    </div>
    ${l&&i&&!c?r`<p class="fk-notice">${e("teach.local")}</p>`:d}
  </div>`;var Te=({say:e},t)=>t.ticks.map(([n,s])=>r`<i class="fk-grid" style="bottom:${j(n)}"><span>${e(s)}</span></i>`),Ee=({say:e},t)=>["zero","cursor","exact","guess"].map(n=>{let s=t.find(p=>p.look===n);if(!s)return d;let{way:a="level",at:o,label:i}=s,c=a==="level"?t.filter(p=>p.label&&p!==s):[],l=o>.16&&c.some(p=>p.at>o),u=n==="guess"&&c.some(p=>Math.abs(p.at-o)<.2)&&(o<.2||o>.7||c[0].at===o);return r`<i class="fk-rule" data-way=${a} data-look=${n} style="--at:${o}" ?data-crowded=${u} ?data-lower=${l||o>.9}>
      ${i?r`<span>${e(i)}</span>`:d}
    </i>`}),Se=({say:e},t,n)=>r`<p class="fk-plot-key">
    ${t?r`<b>${e(t)}</b>`:d}
    ${n.map(({look:s,label:a})=>a?r`<span><i data-look=${s}></i>${e(a)}</span>`:d)}
  </p>`;function Ne(e,{columns:t,y:n,zero:s,title:a,key:o,levels:i=[],brick:c,last:l,fulcrum:u}){let{say:p}=e,h=$=>`bottom:${j(Math.min(s,$))};height:${j(Math.abs($-s))}`,f=t.map(({filled:$,outlined:b,top:S,look:ft},Qe)=>r`<div data-look=${ft} ?data-last=${!!c&&Qe===l}>
      <i class="fk-filled" style=${h($)}></i>
      <i class="fk-outlined" style=${h(b??s)} ?data-none=${Math.abs((b??s)-s)<.002}></i>
      <b style="bottom:${j(Math.max($,b??0))}">${p(S)}</b>
    </div>`),m=Object.entries(o).map(([$,b])=>({look:$,label:b}));return r`<div class="fk-bars" role="img" aria-label=${e.t("step.picture")} ?data-thin=${t.length>24}>
    ${Se(e,null,m)}
    <div class="fk-field" ?data-bricks=${!!c} style="--brick:${c??1}">
      ${Te(e,n)}<div class="fk-columns">${f}</div>${Ee(e,i)}
      ${u===void 0?d:r`<i class="fk-fulcrum" style="left:${j(u)}"></i>`}
    </div>
    <p class="fk-names">${t.map($=>r`<span>${$.art?v($.art):d}<span>${p($.name)}</span></span>`)}</p>
    ${a?r`<p class="fk-plot-title">${p(a)}</p>`:d}
  </div>`}var Me=({say:e},{head:t,rows:n})=>r`<table class="fk-numbers">
    <thead><tr>${t.map(s=>r`<th scope="col">${e(s)}</th>`)}</tr></thead>
    <tbody>
      ${n.map(([s,...a])=>r`<tr><th scope="row">${e(s)}</th>${a.map(o=>r`<td>${e(o)}</td>`)}</tr>`)}
    </tbody>
  </table>`;function nt(e,{hits:t,trials:n,low:s,high:a,mark:o}){if(!n)return r`<span class="fk-quiet">${e("rate.none")}</span>`;let i=new Intl.NumberFormat(e.lang,{style:"percent"}).format;return r`<span class="fk-range">
    <b>${e("rate.count",{hits:t,trials:n})}</b><small>${e("rate.between",{low:i(s),high:i(a)})}</small>
    <i style="--low:${s};--high:${a};--at:${t/n}">${o===void 0?d:r`<u style="--at:${o}"></u>`}</i>
  </span>`}function dt(e,{chart:t,figures:n,table:s,assumes:a},o,i){let{t:c,say:l}=e;return r`<div class="fk-part fk-result">
    <div class="fk-picture">${Ne(e,t)}</div>
    <div class="fk-aside">
      ${o}
      <div class="fk-figures" ?hidden=${!n.length}>
        ${n.map(({name:u,label:p,shown:h,share:f,exact:m,rate:$})=>r`<div data-figure=${u}>
            <p>${l(p)}</p><p><b>${l(f??h)}</b>${f?r`<span>${l(h)}</span>`:d}</p>
            ${$?.trials?nt(c,$):d} ${m?r`<strong>${l(m)}</strong>`:d}
          </div>`)}
      </div>
      ${i}
    </div>
    <div class="fk-small-print">
      ${a?r`<p>${l(a)}</p>`:d}
      <details><summary>${c("step.table")}</summary>${Me(e,s)}</details>
    </div>
  </div>`}var ht=(e,t,n)=>r`<div class="fk-turnout"><b>${e}</b><progress value=${t} max=${Math.max(n,1)} aria-label=${e}></progress></div>`;var F=class{counting=!1;constructor(t){this.desk=t}get activity(){return this.desk.screen.activity}get counts(){let{answered:t,hands:n}=this.activity,s=n.reduce((a,o)=>a+o,0);return[t+s,this.desk.screen.students.length+s]}get turnout(){let[t,n]=this.counts;return this.desk.host.t("teach.ask.answered",{done:t,all:n})}async show(t){this.counting&&(await this.handIn()).failed||(this.counting=!1,await this.desk.send({type:"steer",showing:t}),this.desk.host.redraw())}handIn=()=>{let n=[...this.desk.host.root.querySelectorAll("[name=hands]")].map(s=>Number(s.value.normalize("NFKC").replace(/\D/g,"")));return n.length?this.desk.send({type:"steer",hands:n}):Promise.resolve({})};reveals(){let{t}=this.desk.host,{showing:n,question:s}=this.activity;return n==="all"?s.staged?g("another",t("teach.ask.another"),()=>this.desk.start("ask"),{focus:"first"}):d:r`${g("reveal",t(n==="nothing"?"teach.ask.reveal":"teach.ask.exact"),()=>this.show("all"),{main:!0,focus:"first"})}
      ${n==="nothing"&&s.guess?g("guesses",t("teach.ask.guesses"),()=>this.show("answers")):d}`}hands(){let{host:t}=this.desk,{t:n}=t,{say:s}=J(n),a=()=>{this.counting=!0,t.redraw()};if(!this.counting)return g("hands",n("teach.ask.hands"),a);let o=this.activity.hand_labels;return r`<div class="fk-hands" role="group" aria-label=${n("teach.ask.hands")}>
      ${o.map((i,c)=>r`<label>${s(i)}<input type="text" name="hands" inputmode="numeric" maxlength="3" placeholder="0"
          autocomplete="off" value=${this.activity.hands[c]||""} data-focus=${c?d:"grab"} @change=${this.handIn}
          @focus=${l=>tt(l).select()}></label>`)}
    </div>`}view(){let{host:t,screen:n}=this.desk,s=J(t.t),{t:a,say:o}=s,{question:i}=this.activity,{staged:c}=i,{room:l,students:u}=n,p=i.scene?Ft(s,i.scene):d;if(!this.activity.result){let m=l?.open&&!this.counting&&u.every($=>$.away);return r`${et(o(i.ask))}
        <div class="fk-part fk-result fk-unrevealed">
          <div class="fk-picture fk-felt-only" ?hidden=${!i.scene&&!m}>${m?st(a,l,!0):p}</div>
          <div class="fk-aside">
            ${ht(this.turnout,...this.counts)}
            <div class="fk-actions">${this.reveals()}</div>${this.hands()}
          </div>
          <div class="fk-small-print">${i.note?r`<p>${o(i.note)}</p>`:d}</div>
        </div>`}let h=r`<p class="fk-solved" data-status="right" role="status">
      <b>${a(c?"teach.ask.better":"step.solution")} <span>${o(i.solution)}</span></b> ${o(i.why)}</p>`,f=c?{...i.scene,groups:i.scene.groups.slice(1,2),who:null,slim:!0}:null;return r`${et(o(i.ask))}
      ${dt(s,{...this.activity.result,assumes:c?i.note:null},r`${f?Ft(s,f):d}${i.solution?h:d}`,r`<div class="fk-actions">${this.reveals()}${this.hands()}</div>`)}`}};var Ce=e=>Intl.Segmenter?Array.from(new Intl.Segmenter().segment(e),({segment:t})=>t):[...e],Ie=e=>e.replace(/\p{Surrogate}/gu,"\uFFFD");var[as,os,is,rs]=[5e3,6e3,1e3,1200],ls={1008:"class.too_fast",1009:"class.too_large",1013:"class.too_many"},xt=class{trouble=null;#t=null;#e=[];#l="null";#o={};#s={silence:0,retry:0,offline:0,ping:0};#n=0;constructor(t){this.options=t,this.#c(),this.#s.ping=setInterval(this.#a,as),document.addEventListener("visibilitychange",this.#a),addEventListener("online",this.#a)}#c(){let t=new WebSocket(new URL(x()+this.options.path,location.href.replace(/^http/,"ws")));this.#t=t,this.#h(),t.onopen=()=>{let n=this.options.hello();this.#n=Math.random(),this.#i(n?{...n,request:this.#n}:{type:"ping"}),n||this.#d()},t.onmessage=n=>this.#m(JSON.parse(n.data)),t.onclose=n=>this.#u(ls[n.code])}#d(){this.#n=0,this.#e[0]&&this.#i(this.#e[0])}#i(t){this.#t?.readyState===WebSocket.OPEN&&(this.#t.send(JSON.stringify(t,(n,s)=>typeof s=="string"?Ie(s):s)),this.#h())}#h(){this.#s.silence||=setTimeout(()=>this.#u(),os)}#a=()=>this.#i({type:"ping"});#m(t){for(let o of["silence","offline"])clearTimeout(this.#s[o]),this.#s[o]=0;let n=JSON.stringify(t.screen),s=n!==this.#l||this.trouble;[this.#l,this.trouble]=[n,null];let a=!this.#n&&t.request!==void 0&&t.request===this.#e[0]?.request;a&&this.#e.shift(),(a||this.#n&&t.request===this.#n)&&this.#d(),s&&this.#r("change:_screen"),a&&this.#r("msg:custom",t)}#u(t){if(this.#f(),t||!this.options.resends)for(let s of this.#e.splice(0))this.#p(s);let n=()=>{this.trouble=t??"class.offline",this.#r("change:_screen")};t?n():this.#s.offline||=setTimeout(n,rs),this.#s.retry=setTimeout(()=>this.#c(),is*(t?4:.3+Math.random()))}#p({request:t}){queueMicrotask(()=>this.#r("msg:custom",{request:t,failed:!0}))}#f(){clearTimeout(this.#s.silence),this.#s.silence=0,this.#t&&(this.#t.onopen=this.#t.onmessage=this.#t.onclose=null,this.#t.close(),this.#t=null)}#r(t,n){for(let s of[...this.#o[t]??[]])s(n)}send(t){let n={request:Math.random(),...t};if(this.#e.length>3)return this.#p(n);this.#e.push(n)===1&&!this.#n&&this.#i(n)}get(t){return t==="_screen"?this.#l:this.options.get(t)}set(){}save_changes(){}on(t,n){this.#o[t]??=new Set,this.#o[t].add(n)}off(t,n){this.#o[t]?.delete(n)}close(){this.#f();for(let t of Object.values(this.#s))clearTimeout(t);document.removeEventListener("visibilitychange",this.#a),removeEventListener("online",this.#a)}};var Oe=(e,t,n)=>{let s=new Map;for(let a=t;a<=n;a++)s.set(e[a],a);return s},L=I(class extends E{constructor(e){if(super(e),e.type!==M.CHILD)throw Error("repeat() can only be used in text expressions")}dt(e,t,n){let s;n===void 0?n=t:t!==void 0&&(s=t);let a=[],o=[],i=0;for(let c of e)a[i]=s?s(c,i):i,o[i]=n(c,i),i++;return{values:o,keys:a}}render(e,t,n){return this.dt(e,t,n).values}update(e,[t,n,s]){let a=_e(e),{values:o,keys:i}=this.dt(t,n,s);if(!Array.isArray(a))return this.ut=i,o;let c=this.ut??=[],l=[],u,p,h=0,f=a.length-1,m=0,$=o.length-1;for(;h<=f&&m<=$;)if(a[h]===null)h++;else if(a[f]===null)f--;else if(c[h]===i[m])l[m]=O(a[h],o[m]),h++,m++;else if(c[f]===i[$])l[$]=O(a[f],o[$]),f--,$--;else if(c[h]===i[$])l[$]=O(a[h],o[$]),Q(e,l[$+1],a[h]),h++,$--;else if(c[f]===i[m])l[m]=O(a[f],o[m]),Q(e,a[h],a[f]),f--,m++;else if(u===void 0&&(u=Oe(i,m,$),p=Oe(c,h,f)),u.has(c[h]))if(u.has(c[f])){let b=p.get(i[m]),S=b!==void 0?a[b]:null;if(S===null){let ft=Q(e,a[h]);O(ft,o[m]),l[m]=ft}else l[m]=O(S,o[m]),Q(e,a[h],S),a[b]=null;m++}else _t(a[f]),f--;else _t(a[h]),h++;for(;m<=$;){let b=Q(e,l[$+1]);O(b,o[m]),l[m++]=b}for(;h<=f;){let b=a[h++];b!==null&&_t(b)}return this.ut=i,Z(e,l),k}});var At=class{deleting=null;constructor(t){this.desk=t}confirm(t){this.deleting=t,this.desk.host.redraw()}row=({code:t,title:n,created:s,simulated:a,open:o,students:i})=>{let{host:c,send:l}=this.desk,{t:u}=c,h=[new Date(s*1e3).toLocaleString(u.lang,{dateStyle:"medium",timeStyle:"short"}),u("teach.students",{n:i}),o?G(t):u("teach.is_closed")],f=this.deleting===t;return r`<li data-code=${t}>
      <p><b><bdi>${n||u("teach.untitled")}</bdi> ${X(u,a)}</b><small>${f?u("teach.delete_about"):h.join(" \xB7 ")}</small></p>
      <div class="fk-actions">
        ${f?r`${g("really-delete",u("teach.really_delete"),()=>l({type:"delete",code:t}))}
              ${g("keep",u("teach.keep"),()=>this.confirm(null),{main:!0,focus:"grab"})}`:r`${g("enter",u("teach.open"),()=>l({type:"hello",code:t}))}${g("delete",u("teach.delete"),()=>this.confirm(t))}`}
      </div>
    </li>`};view(t){let{host:n,screen:s,send:a}=this.desk,{t:o}=n,i=c=>a({type:"create",simulated:c,title:n.find("[name=title]").value});return r`
      <div class="fk-mat fk-welcome">
        <div class="fk-welcome-art" aria-hidden="true">${["aubergine","tomato","carrot","pepper","cucumber"].map(v)}</div>
        <h2>${o("teach.title")}</h2>
        <p>${o("teach.lead")}</p>
        <div class="fk-actions">
          <input type="text" name="title" maxlength=${s.max_name} autocomplete="off" data-focus="first" aria-label=${o("teach.name")}
            placeholder=${o("teach.name")} @keydown=${c=>c.key==="Enter"&&i(!1)}>
          ${g("create",o("teach.create"),()=>i(!1),{main:!0})}
          ${g("rehearse",o("teach.rehearse"),()=>i(!0))}${t}
        </div>
        <p>${o("teach.no_phones")}<br><a href="${x()}privacy" target="_blank">${o("teach.privacy")}</a></p>
      </div>
      ${s.classes.length?r`<h2>${o("teach.earlier")}</h2><ul class="fk-classes">${L(s.classes,({code:c})=>c,this.row)}</ul>`:d}`}};var ut={ask:"teach.ask.title",draw:"teach.draw.title",duel:"teach.duel.title",tables:"teach.tables.title"},cs={ask:["sceptic","teach.ask.about"],draw:["aubergine","teach.draw.about"],duel:["double","teach.duel.about"],tables:["back","teach.tables.about"]},Tt=class{chosen=null;settings={ask:{},draw:{vegetable:"aubergine"},duel:{vegetable:"tomato",rounds:20},tables:{size:4,hand_size:8}};speed=null;constructor(t){this.desk=t}change(t){Object.assign(this,t),this.desk.host.redraw()}setup(t,n){let{host:s,start:a}=this.desk,{t:o}=s,i=this.settings[t],c=this.speed??(n.simulated?"fast":"normal"),l=(h,f,m,$=String)=>ct(h,o(f),m.map(b=>[`${b}`,$(b)]),`${i[h]}`,b=>{i[h]=m.find(S=>`${S}`===b)??b,s.redraw()}),u=h=>l("vegetable",h,he,f=>o(`card.${f}`)),p={ask:()=>r`<p>${o("teach.ask.how")}</p><a class="fk-button" href="${x()}lessons#teachers">${o("teach.ask.lessons")}</a>`,draw:()=>u("teach.draw.which"),duel:()=>r`<p>${o("teach.duel.how")}</p>${u("pile.claim")}${l("rounds","teach.duel.rounds",[6,10,20,40])}`,tables:()=>r`<p>${o("teach.tables.how")}</p>${l("size","teach.tables.size",[3,4,5,6])}
        ${l("hand_size","teach.tables.hand",[2,4,8])}${Ae(s,c,h=>this.change({speed:h}))}`};return r`<div class="fk-teach-card fk-choosing">
      <h3 tabindex="-1" data-focus="grab">${o(ut[t])}</h3>
      ${p[t]()}
      <div class="fk-actions">
        ${g("start",o(t==="ask"?"teach.ask.position":"teach.start"),()=>a(t,{...i,speed:c}),{main:!0})}
        ${g("back",o("board.cancel"),()=>this.change({chosen:null}))}
      </div>
    </div>`}earlier(){let{host:t,screen:n,send:s}=this.desk,{t:a}=t;return n.activities.length?r`<div class="fk-earlier" role="group" aria-label=${a("teach.so_far")}>
      <h3>${a("teach.so_far")}</h3>
      ${[...n.activities].reverse().map(({number:o,kind:i,status:c,title:l})=>{let u=r`<b>${o}. ${a(ut[i])}</b>
          <small>${[c==="ended"&&a("teach.ended"),D(a.lang)(l)].filter(Boolean).join(" \xB7 ")}</small>`;return g("turn-to",u,()=>s({type:"turn_to",number:o}))})}
    </div>`:d}view(t){let{t:n}=this.desk.host;return t.open?r`${this.chosen?this.setup(this.chosen,t):st(n,t,!0)}
      <div class="fk-kinds">
        ${Object.entries(cs).map(([s,[a,o]])=>r`<button type="button" data-choose=${s} aria-pressed=${s===this.chosen} data-focus="first"
            @click=${()=>this.change({chosen:s===this.chosen?null:s})}>
            ${v(a)}<b>${n(ut[s])}</b><small>${n(o)}</small></button>`)}
      </div>
      ${this.earlier()}`:this.earlier()}};function Le({host:{t:e},screen:t,send:n},s){let a=J(e),{allowed:o,most:i,status:c}=s,[l,u]=[t.students.filter(h=>h.done).length,t.students.length],p=h=>g(`more-${h}`,e("teach.draw.more",{n:h}),()=>n({type:"steer",allowed:Math.min(o+h,i)}),{disabled:o>=i||c!=="running"});return r`${et(a.say(s.ask))}
    ${dt(a,s.result,ht(e("teach.draw.done",{done:l,all:u}),l,u),r`<div class="fk-actions">${p(1)}${p(5)}</div>`)}`}function Pe({host:{t:e},send:t},n){let s=J(e),{played:a,planned:o,status:i}=n,c=n.waiting,l=c.filter(({who:h})=>!h.bot).sort((h,f)=>h.round-f.round),u=r`<details class="fk-nudges"><summary>${e("teach.waiting_for")}</summary>
    ${l.slice(0,4).map(({group:h,state:f,who:m})=>g("nudge",e("teach.nudge",{name:w(e,m)}),()=>t({type:"steer",nudge:h,state:f})))}
  </details>`,p=ht(e("teach.duel.played",{done:a,all:o}),a,o);return r`${et(s.say(n.ask))} ${dt(s,n.result,p,r`${n.told?d:g("equilibrium",e("teach.duel.show"),()=>t({type:"steer",told:!0}))}
    ${c.length&&i==="running"?u:d}`)}`}var ds={ask:"answers",draw:"draws",duel:"duel",tables:"moves"},Et=class{chosen=null;removing=!1;constructor(t){this.desk=t}choose(t,n=!1){this.removing=n,this.chosen=t,this.desk.host.redraw()}editor({number:t,name:n,simulated:s,released:a}){let{host:o,screen:i,send:c}=this.desk,{t:l}=o,u=h=>async()=>{let f=o.find("[name=nickname]").value;(await c({type:h,student:t,name:f})).failed||this.choose(null)},p=h=>{h.key==="Escape"&&this.choose(null),h.key==="Enter"&&tt(h).name==="nickname"&&u("rename")()};return r`<div class="fk-editor" role="group" aria-label=${w(l,{number:t,name:n})} @keydown=${p}>
      <input type="text" name="nickname" value=${n??""} maxlength=${i.max_name} autocomplete="off" data-focus="grab"
        aria-label=${l("teach.nickname")} placeholder=${w(l,{number:t})}>
      ${g("rename",l("teach.rename"),u("rename"))}
      ${this.removing?g("really-remove",l("teach.really_remove"),u("remove"),{main:!0,focus:"first"}):g("remove",l("teach.remove"),()=>this.choose(t,!0))}
      ${s||a?d:g("release",l("teach.release"),u("release"))}
      ${s?d:r`<small>${l(a?"teach.released":"teach.release_about")}</small>`}
    </div>`}chip=t=>{let{t:n}=this.desk.host,{number:s,done:a,away:o}=t,i=[a&&n("teach.done"),o&&n("teach.away")].filter(Boolean);return r`<li><button type="button" data-student=${s} ?data-done=${a} ?data-away=${o}
      aria-pressed=${s===this.chosen} @click=${()=>this.choose(s===this.chosen?null:s)}>
      <bdi>${w(n,t)}</bdi>${i.length?r`<span class="fk-unseen">, ${i.join(", ")}</span>`:d}</button></li>`};view(t){let{host:n,screen:s,send:a}=this.desk,{t:o}=n,{students:i,activity:c,activities:l}=s,u=i.find(({number:m})=>m===this.chosen),p=i.filter(m=>m.away).length,h=(m,$)=>r`<label class="fk-check">
      <input type="checkbox" name=${m} .checked=${zt(!!t[m])}
        @change=${b=>a({type:m,on:tt(b).checked})}>${o($)}</label>`,f=c?`${ds[c.kind]}.csv`:"all.zip";return r`<div class="fk-teach-card fk-roster">
      <h3>${o("teach.students",{n:i.length})} ${p?r`<small>${o("teach.offline",{n:p})}</small>`:d}</h3>
      <ul>${L(i,({number:m})=>m,this.chip)}</ul>
      ${u?_(`${u.number}/${t.hide_names}`,this.editor(u)):d}
      <div class="fk-roster-tools">
        ${h("hide_names","teach.hide_names")}${h("locked","teach.lock")}
        ${l.length?r`<a class="fk-button" data-action="export" download href="${x()}teach/${t.code}/${f}?lang=${o.lang}"
              >${o(c?"teach.csv":"teach.export")}</a>`:d}
        ${!c&&t.open?g("close",o("teach.close"),()=>a({type:"open",on:!1})):d}
      </div>
    </div>`}};function Kt(e,t,n,s=null){let a=t==="discard",o=Math.min(n,Math.round((a?2.2:1.1)*Math.sqrt(n))),i=c=>r`<span class="fk-layer" style="--i:${c};--turn:${a?c*47%23-9:0}deg">
    ${s&&c===o-1?y(e,s):C()}
  </span>`;return r`<div class="fk-pile" data-part=${t}>
    <div class="fk-heap">${Array.from({length:o},(c,l)=>i(l))}</div>
    <p><span>${e(`pile.${t}`)}</span> <b>${n}</b></p>
    ${s?r`<p class="fk-unseen">${e("pile.top",{card:T(e,s)})}</p>`:d}
  </div>`}function Re(e,t,n){return t?r`<p class="fk-bubble" data-part="claim" data-kind=${t}>
    <small>${n?e("pile.says",{name:n}):e("pile.claim")}</small>
    ${v(t)}<b>${e(`card.${t}`)}</b>
  </p>`:r`<p class="fk-bubble fk-silent" data-part="claim">${e("pile.no_claim")}</p>`}var hs=r`<svg viewBox="0 0 24 24" aria-hidden="true"><path d="M19.5 14a8 8 0 1 1-1.5-7.5M19 2v5h-5"/></svg>`;function U(e,t,n){if(e.bot)return r`<span class="fk-avatar" aria-hidden="true">${v(e.bot)}</span>`;let s=e.number??(e.name?Ce(t)[0]:n+1);return r`<span class="fk-avatar fk-person" style="--place:${n}" aria-hidden="true">${s}</span>`}function Be(e){let[t,n]=[Math.sin(2*Math.PI*e),Math.cos(2*Math.PI*e)],s=Math.atan2(-t,-2.2*n);return`--x:${(-t).toFixed(3)};--y:${n.toFixed(3)};--heading:${s.toFixed(3)}rad`}function Wt(e,t,n,s){let a=t.seats.length,o=lt(t)??0,i=t.seats.map((h,f)=>(o+f)%a),c=t.log.at(-1),l=c?.type==="play"&&(c.named||!c.face_up)?n[c.seat]:void 0,u=(h,f)=>{let m=h===t.turn&&!t.result,$=t.hand_sizes[h];return r`<li class="fk-seat" style=${Be(f/a)} data-seat=${h} aria-current=${m}>
      ${U(t.seats[h],n[h],h)}
      <span class="fk-name"><bdi>${n[h]}</bdi></span>
      <span class="fk-holding">${pe($)}<b aria-hidden="true">${$}</b>${h===lt(t)?r`<small>${e("board.you")}</small>`:d}</span>
      <span class="fk-unseen">${e("count.cards",{n:$})}${m?`, ${e("board.to_move")}`:""}</span>
    </li>`},p=a===2?[.25,.75]:i.map((h,f)=>(f+.5)/a);return r`<div class="fk-felt" data-direction=${t.direction} data-seats=${a}>
    <div class="fk-top" ?inert=${!!s}>
      ${p.map(h=>r`<span class="fk-arrow" style=${Be(h)}></span>`)}
      <ul class="fk-seats" aria-label=${e("board.seats")} data-part="seats">${i.map(u)}</ul>
      <div class="fk-middle">
        ${Kt(e,"draw",t.draw_size)}${Kt(e,"discard",t.discard_size,t.top)}
        ${Re(e,t.claim,l)}
      </div>
      <p class="fk-chip fk-direction" data-part="direction">
        ${hs}${e(t.direction===1?"board.clockwise":"board.anticlockwise")}
      </p>
      <p class="fk-chip fk-shuffles ${t.reshuffled?"fk-alarm":""}" data-part="reshuffled">
        ${e(t.reshuffled?"board.reshuffled":"board.not_reshuffled")}
      </p>
    </div>
    ${s}
  </div>`}function He(e,t,n,s){if(!e||matchMedia("(prefers-reduced-motion: reduce)").matches)return;let a=e.getBoundingClientRect(),[o,i]=[t,n].map(c=>{let l=e.querySelector(c)?.getBoundingClientRect()??a;return`${l.left+l.width/2-a.left}px ${l.top+l.height/2-a.top}px`});for(let c=0;c<Math.min(s,12);c++){let l=document.createElement("span");l.className="fk-flying",yt(C(),l),e.prepend(l);let u=[{translate:o,rotate:"0deg",opacity:1},{opacity:1,offset:.85},{translate:i,rotate:`${20-c*29%40}deg`,opacity:0}],p=l.animate(u,{duration:420,delay:c*70,easing:"ease-in-out"});p.onfinish=p.oncancel=()=>l.remove()}}var St=class{reveal=null;picked=null;#t=null;constructor(t,n,s){this.host=t,this.onMove=s,this.scene=n,this.newest=n}get names(){return $e(this.host.t,this.scene.seats)}get playable(){return this.onMove!==null}show(t,n=t.moves===this.newest.moves+1){let s=this.newest;if(this.newest=t,t.moves===s.moves){t.viewer!==s.viewer&&(this.picked=null),this.reveal||(this.scene=t);return}let a=n?t.log.at(-1):void 0;if(this.picked=null,this.reveal=a?.type==="accusation"?a:null,this.reveal){let o={viewer:null,hand:[],legal_moves:[],moves:t.moves-1,log:t.log.slice(0,-1)};this.scene=t.viewer===s.viewer?s:{...s,...o},this.host.inApp&&(this.#t=()=>this.host.find(".fk-felt")?.scrollIntoView({block:"nearest"}))}else this.scene=t,a?.type==="play"&&this.#e(`[data-seat="${a.seat}"]`,'[data-part="discard"] .fk-heap',1)}endReveal(){if(!this.reveal)return;let{verdict:t,taker:n,count:s}=this.reveal;this.#e(`[data-part="${t==="bomb"?"discard":"draw"}"] .fk-heap`,`[data-seat="${n}"]`,s),this.reveal=null,this.scene=this.newest,this.host.redraw()}#e(t,n,s){this.#t=()=>He(this.host.find(".fk-top"),t,n,s)}drawn(){let t=this.#t;t&&requestAnimationFrame(()=>setTimeout(t,20)),this.#t=null}pick(t){let[n,s]=[this.picked,this.host.focused];this.picked=t,this.host.redraw(),!t&&s&&this.host.find(`[data-card="${n}"]`)?.focus()}move(t){this.onMove?.(t)}felt(t,n=""){let{t:s}=this.host;if(!this.reveal)return Wt(s,this.scene,this.names,t);let a=r`<button type="button" class="fk-button" data-action="continue" data-focus="grab"
      @click=${()=>this.endReveal()}>${s("board.continue")}</button>`,{names:o,reveal:i}=this,c={accuser:o[i.seat],accused:o[i.accused],taker:o[i.taker]},l=me(s,c,i.claim,i,`${Ht(s,i,o)} ${n}`.trim(),a);return Wt(s,this.scene,this.names,r`<div class="fk-overlay">${_(this.newest.moves,l)}</div>`)}announcer(t){let{t:n}=this.host,s=this.newest,a=s.result||s.legal_moves.length?Y(n,s,this.names).join(". "):"";return r`<div class="fk-unseen" aria-live="polite">
      ${_(s.moves,r`<p>${Dt(n,s,this.names)}</p>`)}
      ${this.reveal?d:_(s.moves,r`<p>${t??a}</p>`)}
    </div>`}};var us=14;function qe(e){let t=[...e.currentTarget.querySelectorAll("button")],n=e.type==="focusin"?e.target:t[0];for(let s of t)s.tabIndex=s===n?0:-1}function ps(e){let t=[...e.currentTarget.querySelectorAll("button")],n=e.target,s=t.indexOf(n),a=c=>Math.abs(c.offsetLeft-n.offsetLeft),o=c=>{let l=c.find(u=>u.offsetTop!==n.offsetTop)?.offsetTop;return c.filter(u=>u.offsetTop===l).sort((u,p)=>a(u)-a(p))[0]},i={ArrowRight:()=>t[(s+1)%t.length],ArrowLeft:()=>t.at(s-1),ArrowDown:()=>o(t.slice(s)),ArrowUp:()=>o(t.slice(0,s).reverse()),Home:()=>t[0],End:()=>t.at(-1)};!(e.key in i)||e.altKey||(e.preventDefault(),e.stopPropagation(),i[e.key]()?.focus())}function Yt(e,t,{label:n,choose:s,allowed:a=()=>!0,chosen:o,fresh:i=[]}={}){let c=[...new Set(t)],l=(u,p)=>{let h=t.lastIndexOf(u)-t.indexOf(u)+1,f=h>1?e("hand.copies",{card:T(e,u),n:h}):T(e,u),m=i.includes(u),$=m?`${f}, ${e("hand.new")}`:f,b=r`${y(e,u)}${h>1?r`<span class="fk-copies" aria-hidden="true">×${h}</span>`:d}`,S=`fk-stack${h>1?" fk-many":""}${m?" fk-fresh":""}`;return r`<button type="button" class=${S} aria-label=${$} ?disabled=${!s}
      data-card=${s?u:d} aria-disabled=${s?!a(u):d}
      aria-pressed=${o===void 0?d:u===o} tabindex=${p?-1:0}
      data-focus=${s&&!p&&c.some(a)?"first":d} @click=${()=>s?.(u)}>${b}</button>`};return r`<div class="fk-hand ${c.length>us?"fk-crowded":""}" style="--stacks:${c.length}" role=${s?"toolbar":"group"}
    aria-label=${n??e("hand.label",{cards:e("count.cards",{n:t.length})})} @keydown=${ps} @focusin=${qe} @focusout=${qe}>
    ${c.length?L(c,u=>u,l):r`<p class="fk-quiet">${e("hand.empty")}</p>`}
  </div>`}function fs(e,t){let n=Jt(e,t);n.length>1||n.length&&W.includes(t)?e.pick(e.picked===t?null:t):e.move(n[0]?.move??`play ${t}`)}var Jt=(e,t)=>e.scene.legal_moves.map(ue).filter(n=>n.card===t);function ms(e,t){let{t:n}=e.host,s=Jt(e,t),{kind:a}=A(t),o=n(["choice","reverse","double"].includes(t)?"board.name_next":"board.name_it"),i=Math.max(0,s.findIndex(p=>p.claim===a)),c=({move:p,action:h,claim:f},m)=>r`<button type="button" data-move=${p}
    class=${f?"fk-claim":"fk-button fk-main"} data-kind=${f??d}
    data-focus=${m===i?"grab":d} @click=${()=>e.move(p)}>
    ${f?r`${v(f)}${n(`card.${f}`)}`:n(h==="accuse"?"reveal.shout_double":"board.lay")}
    ${f===a?r`<small>${n("board.true")}</small>`:d}
  </button>`,l=W.includes(t)?n(`about.${t}`):"",u=s.length>1?o:n(`card.${a}`);return r`<div class="fk-bar fk-step" role="group" aria-label="${u} ${l}">
    ${y(n,t)}
    <div class="fk-prompt"><h2>${u}</h2>${l?r`<p>${l}</p>`:d}</div>
    <div class=${s.length>1?"fk-claims":"fk-actions"}>${s.map(c)}</div>
    <button type="button" class="fk-button fk-cancel" @click=${()=>e.pick(null)}>${n("board.cancel")}</button>
  </div>`}function $s(e){let{t}=e.host,n=e.scene.legal_moves,s=(a,o,i)=>r`<button type="button" class="fk-button ${i}" data-move=${a}
    aria-disabled=${!n.includes(a)} @click=${()=>e.move(a)}>${o}</button>`;return r`<div class="fk-actions" data-part="accuse">
    ${s("accuse",t("reveal.shout"),"fk-accuse")}
    ${n.includes("accuse double")?s("accuse double",t("reveal.shout_double"),"fk-double"):d}
    ${n.includes("concede")?s("concede",t("board.concede"),""):d}
  </div>`}function gs(e){let{scene:t,names:n}=e,{t:s}=e.host,a=t.log.at(-1),o={choose:e.playable&&!t.result?i=>fs(e,i):void 0,allowed:i=>Jt(e,i).length>0,chosen:e.picked??void 0,fresh:a?.type==="accusation"&&a.taken||[]};return t.hands?r`<div class="fk-open-hands" data-seats=${t.seats.length}>
    ${t.hands.map((i,c)=>{let l=s("hand.of",{name:n[c],cards:s("count.cards",{n:i.length})});return r`<div aria-current=${c===t.turn&&!t.result}>
        <p>${U(t.seats[c],n[c],c)}<bdi>${n[c]}</bdi></p>
        ${Yt(s,i,c===t.viewer?{...o,label:l}:{label:l})}
      </div>`})}
  </div>`:t.viewer===null?d:Yt(s,t.hand,o)}function De(e,{notice:t="",bar:n,below:s,extra:a}={}){let{scene:o}=e,[i,c]=Y(e.host.t,o,e.names),l=p=>p.key==="Escape"&&e.picked&&e.pick(null),u=r`<div class="fk-bar">
    <div class="fk-prompt" tabindex="-1" data-focus="wait"><h2>${i}</h2><p>${c}</p></div>
    ${e.playable&&o.viewer!==null&&!o.result?$s(e):d}
  </div>`;return r`<div class="fk-dock ${o.legal_moves.length?"fk-active":""}" ?inert=${!!e.reveal}
    @keydown=${l}>
    <div class="fk-sticky">
      ${e.picked?ms(e,e.picked):n??u}
      ${a}
      <p class="fk-notice" role="alert">${t}</p>
    </div>
    <div data-part="hand">${gs(e)}</div>
    ${s}
  </div>`}function je(e,t){let{scene:n,names:s}=e,{t:a}=e.host,{result:o}=n,[i,c]=o?Y(a,n,s):[a("end.unfinished"),""],l=o?.points.map((p,h)=>({points:p,seat:h})).sort((p,h)=>p.points-h.points),u=l&&r`<table>
      <thead><tr><th scope="col">${a("end.player")}</th><th scope="col">${a("end.cards")}</th><th scope="col">${a("end.score")}</th></tr></thead>
      <tbody>
        ${l.map(({points:p,seat:h})=>r`<tr class=${o?.winners.includes(h)?"fk-winner":""}>
            <th scope="row">${U(n.seats[h],s[h],h)}<bdi>${s[h]}</bdi></th>
            <td>${n.hand_sizes[h]}</td><td>${p}</td>
          </tr>`)}
      </tbody>
    </table>`;return r`<div class="fk-overlay"><div class="fk-ending">
    <div><h2>${i}</h2><p>${c}</p></div>
    ${u}
    <div class="fk-actions">${t}</div>
  </div></div>`}var bs={},Fe=I(class extends E{constructor(){super(...arguments),this.ot=bs}render(e,t){return t()}update(e,[t,n]){if(Array.isArray(t)){if(Array.isArray(this.ot)&&this.ot.length===t.length&&t.every((s,a)=>s===this.ot[a]))return k}else if(this.ot===t)return k;return this.ot=Array.isArray(t)?Array.from(t):t,this.render(t,n)}});function Ue(e,t,n){let s=({event:i,number:c})=>{let l=i.type==="play"&&!i.face_up?i.card:null,u=i.type==="play"&&l&&A(l).kind!==i.claim;return r`<li value=${c} data-verdict=${i.type==="accusation"?i.verdict:d}>
      ${qt(e,i,n,c===t.moves&&t.draw_size===0)}
      ${t.unnoticed?.includes(c)?r`<mark>${e("log.unnoticed")}</mark>`:d}
      ${l?r`<small class=${u?"fk-fib":d}>${e("log.really",{card:T(e,l)})}</small>`:d}
      ${t.reasons?.[c]?r`<small><q>${e(t.reasons[c])}</q></small>`:d}
    </li>`},a=t.log.map((i,c)=>({event:i,number:t.moves-t.log.length+c+1})),o=n.join(`
`);return r`<div class="fk-log" data-part="log">
    <h2>${e("log.title")}</h2>
    <div role="group" tabindex="0" aria-label=${e("log.title")}>
      <ol reversed>
        ${L(a.reverse(),i=>i.number,i=>Fe([e,o,JSON.stringify(i.event),t.unnoticed?.includes(i.number),t.reasons?.[i.number]],()=>s(i)))}
      </ol>
      ${t.moves===t.log.length?r`<p class="fk-quiet">${e("log.empty")}</p>`:d}
    </div>
  </div>`}function Ve(e,t){return r`<div class="fk-rules" @keydown=${s=>s.key==="Escape"&&t()}>
    <h2 tabindex="-1" data-focus="grab">${e("rules.title")}</h2>
    <ol>${["rules.goal","rules.lay","rules.accuse","sheet.last","sheet.reshuffle","rules.end"].map(s=>r`<li>${e(s)}</li>`)}</ol>
    <ul class="fk-legend">
      ${W.map(s=>r`<li>${y(e,s)}<p><b>${e(`card.${s}`)}</b> ${e(`about.${s}`)}</p></li>`)}
    </ul>
    ${g("back",e("setup.back"),t,{main:!0})}
  </div>`}var Nt=class{#t="";#e=0;set(t,n,s){t!==this.#t&&(this.clear(),this.#t=t,this.#e=setTimeout(s,n))}clear(){clearTimeout(this.#e),this.#t=""}};var vs=4500,Mt=class{board=null;screen={};reading=!1;alarm=new Nt;constructor(t,n){this.host=t,this.act=n}show(t){let{host:n,act:s}=this,a=be(n.t,t);this.board&&t.game===this.screen.game&&t.table===this.screen.table?this.board.show(a):this.board=new St(n,a,s&&(o=>s({move:o}))),this.screen=t}drawn(){let{board:t}=this;t?.drawn(),t?.reveal?this.alarm.set(`${this.screen.state}`,vs,()=>t.endReveal()):this.alarm.clear()}stop(){this.alarm.clear()}read(t){this.reading=t,this.host.redraw()}view(t,n){let{board:s,screen:a,act:o}=this,{t:i}=this.host;if(!s)return d;if(this.reading)return Ve(i,()=>this.read(!1));let c=()=>g("again",i(a.again?"join.others_first":"end.again"),()=>o?.({move:"again"}),{main:!0,focus:"grab",disabled:a.again}),l=s.reveal?"reveal":a.over?"nothing":s.scene.legal_moves.length?"move":"other";return r`<div class="fk-table" role="group" aria-label=${i("board.label")} data-waits=${l} data-state=${a.state}>
      ${s.felt(l==="nothing"?je(s,o&&n?c():d):null)}
      ${o?De(s,{notice:t||(a.stood_in&&!a.over?i("join.stood_in",{n:a.stood_in}):"")}):d}
      <div class="fk-side">${Ue(i,s.scene,s.names)}${o?g("rules",i("tools.rules"),()=>this.read(!0)):d}</div>
      ${s.announcer()}
    </div>`}};function ze(e,t){if(!t)return r`<p class="fk-teach-card">${e("teach.debrief.not_yet")}</p>`;let{games:n,claims:s,accusing:a,guessing:o,verdict:i}=t,c=new Intl.NumberFormat(e.lang,{style:"percent"}).format,l=({hits:u,trials:p})=>p?c(u/p):"\u2013";return r`<div class="fk-debrief">
    <div class="fk-teach-card">
      <h3>${e("teach.debrief.lies")}</h3>
      <table>
        <thead><tr><th scope="col">${e("pile.claim")}</th><th scope="col" colspan="2">${e("teach.debrief.were_lies")}</th><th scope="col">${e("teach.debrief.forced")}</th></tr></thead>
        <tbody>
          ${s.map(({claim:u,rate:p,forced:h})=>r`<tr data-claim=${u}>
              <th scope="row">${v(u)}${e(`card.${u}`)}</th><td><strong>${l(p)}</strong></td><td>${nt(e,p)}</td><td>${h}</td>
            </tr>`)}
        </tbody>
      </table>
    </div>
    <div class="fk-teach-card">
      <h3>${e("teach.debrief.guessing")}</h3>
      <div data-figure="accusing"><p>${e("teach.debrief.accused")}</p><strong>${l(a)}</strong>${nt(e,a)}</div>
      <div data-figure="guessing"><p>${e("teach.debrief.any")}</p><strong>${l(o)}</strong>${nt(e,o)}</div>
      <p class="fk-remark">${D(e.lang)(i)}</p>
    </div>
    <p class="fk-quiet">${e("teach.debrief.games",{n})} ${e("teach.debrief.assumes")}</p>
  </div>`}var V=class{page=null;constructor(t){this.desk=t,this.playing=new Mt(t.host,null)}get activity(){return this.desk.screen.activity}show(){let{spotlight:t}=this.activity;t?this.playing.show(t):this.playing.board=null}tools({state:t,people:n,turn:s,finished:a},o){let{host:i,send:c,replay:l}=this.desk,{t:u}=i,p=this.activity.status==="running",h=async m=>{let{file:$}=await c({type:"record",table:o,game:m,lang:u.lang});$&&l?.($)},f=p&&s!==null&&!n[s].bot;return r`
      ${l?a.map(m=>g("replay",a.length>1?u("teach.tables.replay_game",{n:m+1}):u("teach.tables.replay"),()=>h(m))):d}
      ${p&&s===null?g("deal",u("tools.new"),()=>c({type:"steer",deal:o})):d}
      ${p&&s!==null&&this.activity.spotlight?g("nudge",u("teach.nudge",{name:w(u,n[s])}),()=>c({type:"steer",nudge:o,state:t}),{disabled:!f}):d}`}glance=(t,n)=>{let{host:s,send:a}=this.desk,{t:o}=s,{people:i,turn:c,hand_sizes:l,claim:u,result:p,moves:h}=t;return r`<li class="fk-glance" data-table=${n} ?data-over=${c===null}>
      <button type="button" data-action="spotlight" @click=${()=>a({type:"steer",spotlight:n})}>
        <b>${o("class.table",{n:n+1})}</b>
        <small>${c===null?o("teach.tables.over"):o("teach.tables.moves",{n:h})}</small>
        ${u&&c!==null?r`<span role="img" aria-label=${o(`card.${u}`)}>${v(u)}</span>`:d}
      </button>
      <ul>
        ${i.map((f,m)=>r`<li aria-current=${m===c} ?data-won=${p?.winners.includes(m)} ?data-away=${f.away}>
            ${U(jt(o,f),w(o,f),m)}<bdi>${w(o,f)}</bdi>
            <b>${p?.winners.includes(m)?o("teach.tables.won"):l[m]}</b>
          </li>`)}
      </ul>
      <div class="fk-actions">${this.tools(t,n)}</div>
    </li>`};view(){let{host:t,send:n}=this.desk,{t:s}=t,{spotlight:a,status:o}=this.activity,i=this.activity.tables;if(a)return r`<div class="fk-teach-head">
          <h3>${s("class.table",{n:a.table+1})}</h3>
          <div class="fk-actions">
            ${this.tools(i[a.table],a.table)}
            ${g("overview",s("teach.tables.all"),()=>n({type:"steer",spotlight:null}),{focus:"first"})}
          </div>
        </div>
        <div class="fk-spotlight">${this.playing.view("",!1)}</div>`;let c=this.page??(o==="ended"?"debrief":"tables"),l=[["tables",s("teach.tables.all")],["debrief",s("teach.debrief.title")]],u=h=>{this.page=h,t.redraw()},p=s(i.length?"teach.tables.hint":"teach.tables.nobody");return r`<div class="fk-teach-head">${ct("page",s("teach.tables.title"),l,c,u)}
        ${c==="tables"?r`<p class="fk-quiet">${p}</p>`:d}</div>
      ${c==="debrief"?ze(s,this.activity.debrief):r`<ul class="fk-glances">${i.map(this.glance)}</ul>`}`}};var Ke=e=>{let t=new xt({path:"teach/socket",hello:()=>({type:"hello",code:JSON.parse(t.get("_screen"))?.room?.code??Vt("classroom")}),resends:!1,get:e});return t},Ct=class{screen={};stage=null;#t=!1;constructor(t,n,s){this.host=t,this.link=n,this.replay=s,this.classes=new At(this),this.lobby=new Tt(this),this.roster=new Et(this)}send=async t=>{if(this.#t&&t.type==="create")return{failed:!0};this.#t=t.type==="create";let n=await this.host.ask({...t,activity:this.screen.activity?.number});return this.#t=!1,n};start=(t,n)=>this.send({...n,type:"start",kind:t,after:this.screen.activities.length});show(t){if(!t)return;let[n,{room:s,activity:a}]=[this.screen,t];this.screen=t,(s?.code!==n.room?.code||s?.open!==n.room?.open)&&xe("classroom",s?.open?s.code:""),(s?.code!==n.room?.code||a?.number!==n.activity?.number)&&(this.stop(),this.lobby.chosen=null,this.stage=a?.kind==="ask"?new F(this):a?.kind==="tables"?new V(this):null),this.stage instanceof V&&this.stage.show()}drawn(){this.stage instanceof V&&this.stage.playing.drawn()}stop(){this.stage instanceof V&&this.stage.playing.stop()}controls({status:t}){let{t:n}=this.host,s=o=>()=>this.send({type:"status",status:o}),a=t==="paused";return r`
      ${t==="ended"?r`<span class="fk-ended">${n("teach.ended")}</span>`:r`${g("pause",n(a?"tools.resume":"tools.pause"),s(a?"running":"paused"),{main:a})}
            ${this.ending?g("really-end",n("teach.really_end"),s("ended"),{main:!0,focus:"grab"}):g("end",n("teach.end"),this.end)}`}
      ${g("lobby",n("teach.activities"),()=>this.send({type:"turn_to",number:null}),{focus:"wait"})}`}#e;get ending(){return this.#e===this.screen.activity?.number}end=()=>{let{activity:t}=this.screen;if(!t?.tables?.some(s=>s.turn!==null))return void this.send({type:"status",status:"ended"});this.#e=t?.number,this.host.redraw(),setTimeout(()=>{this.#e=void 0,this.host.redraw()},5e3)};head(t,n){let{t:s}=this.host,{activity:a}=this.screen;return r`<div class="fk-teach-head">
      <h2 tabindex="-1" data-focus="wait">${a?s(ut[a.kind]):r`<bdi>${t.title||s("teach.untitled")}</bdi>`}
        ${X(s,t.simulated)}</h2>
      <div class="fk-actions">
        ${a?this.controls(a):g("classes",s("teach.classes"),()=>this.send({type:"hello"}))}${n}
      </div>
    </div>`}activityStage(t){return this.stage?.view()??(t.kind==="draw"?Le:Pe)(this,t)}view(t=d){let{t:n}=this.host,{room:s,activity:a,notice:o,classes:i}=this.screen,c=this.link.trouble?n(this.link.trouble):ve(n,o??null),l=r`<p class="fk-notice fk-offline" role="alert">${c}</p>`;if(!s)return r`<div class="fk-teach fk-no-class">${l}${i?this.classes.view(t):r`<p role="status">${n("teach.connecting")}</p>${t}`}</div>`;let u=g("reopen",n("teach.reopen"),()=>this.send({type:"open",on:!0}),{main:!0});return r`<div class="fk-teach" data-code=${s.code} data-activity=${a?.kind??"lobby"} data-status=${a?.status??d}>
      ${l}${this.head(s,t)}
      <div class="fk-teach-stage">
        ${s.open?d:r`<p class="fk-notice fk-closed-class">${n("teach.closed")} ${u}</p>`}
        ${_(a?.number,a?this.activityStage(a):this.lobby.view(s))}
      </div>
      <div class="fk-teach-side">${a&&s.open?st(n,s,!1):d}${this.roster.view(s)}</div>
    </div>`}};function We(e){let t=document.cookie.match(/(?:^|; )_xsrf=([^;]*)/)?.[1];return fetch(e,{cache:"no-store",headers:t?{"X-XSRFToken":t}:{}})}function Ye(e){let t=null,n=s=>{let a=s.target.closest("button");if(!a||!s.detail)return;let o=s.pointerType==="mouse"?4:30;t&&t.button!==a&&s.timeStamp-t.event.timeStamp<400&&Math.hypot(s.clientX-t.event.clientX,s.clientY-t.event.clientY)<o?s.stopPropagation():t={event:s,button:a}};e.addEventListener("click",n,{capture:!0}),e.addEventListener("keydown",s=>s.repeat&&s.key==="Enter"&&s.preventDefault())}var ks=e=>/[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/.test(e)?`\u2068${e}\u2069`:e;function Je(e,t){return t.flatMap(s=>s?[s.toLowerCase(),s.toLowerCase().split("-")[0]]:[]).find(s=>Object.hasOwn(e,s))??"en"}function Ge(e,t){let n=e[t],s=new Intl.PluralRules(t);return Object.assign((o,i={})=>{let c=n[o]??n[`${o}.${s.select(Number(i.n))}`]??n[`${o}.other`];return c===void 0&&console.error(`Flunkern has no text "${o}"`),(c??o).replace(/\{(\w+)\}/g,(l,u)=>ks(String(i[u]??l)))},{lang:t})}var pt=document.documentElement,Xt={ArrowRight:1,PageDown:1,ArrowLeft:-1,PageUp:-1},Gt=class{constructor(t,n){this.model=t,this.catalogue=JSON.parse(t.get("_texts")),this.inApp="fkApp"in pt.dataset,this.root=document.createElement("div"),this.root.className="fk fk-widget",this.root.dataset.lmSuppressShortcuts="true",Ye(this.root),this.t=this.#t(),this.component=n(this)}#t(){let t=[this.model.get("lang"),this.inApp?pt.lang:null,...navigator.languages],n=this.inApp?void 0:document.body.dataset.jpThemeLight,s=n?n==="false":matchMedia("(prefers-color-scheme: dark)").matches;return this.root.dataset.theme=pt.dataset.fkTheme??(s?"dark":"light"),this.root.lang=Je(this.catalogue,t),Ge(this.catalogue,this.root.lang)}adapt(){this.t=this.#t(),this.redraw()}send(t,n){this.model.send(t,void 0,n)}ask(t){let n=Math.random();return new Promise(s=>{let a=o=>{o.request===n&&(this.model.off("msg:custom",a),s(o))};this.model.on("msg:custom",a),this.send({...t,request:n})})}onKey=t=>{let n=Xt[t.key],s=t.target.matches("select, input[type=text], [type=range]"),a=!(t.altKey||t.ctrlKey||t.metaKey||t.shiftKey);n&&a&&(!s||t.key.startsWith("Page"))&&this.component.turnPage?.(n)&&t.preventDefault()};speak(t){this.model.set("lang",t),this.model.save_changes()}get focused(){return this.root.contains(document.activeElement)}redraw(){let t=this.focused,n=this.find('[data-focus="grab"]');yt(this.component.view(),this.root);let s=this.find('[data-focus="grab"]'),a=!this.focused||document.activeElement?.matches('[data-focus="wait"], :disabled');t&&s&&(s!==n||a)?s.focus():t&&a&&(this.find('[data-focus="first"]')??this.find('[data-focus="wait"]'))?.focus({preventScroll:!0}),this.component.drawn?.()}find(t){return this.root.querySelector(t)}};function Xe(e,t,n){let s=new Gt(t,e),a=()=>{s.component.show(JSON.parse(t.get("_screen"))),s.redraw()},o=()=>s.adapt(),i=new MutationObserver(o);i.observe(pt,{attributeFilter:["lang","data-fk-theme"]}),i.observe(document.body,{attributeFilter:["data-jp-theme-light"]}),t.on("change:_screen",a),t.on("change:lang",o);let c=s.inApp?pt:s.root;c.addEventListener("keydown",s.onKey),n.classList.add("fk-holder"),n.append(s.root),a();let l=()=>{i.disconnect(),c.removeEventListener("keydown",s.onKey),t.off("change:_screen",a),t.off("change:lang",o),s.component.stop?.()};return{component:s.component,stop:l}}var Qt=class extends Ct{dialog=document.createElement("dialog");question=null;asked=null;guessed=()=>{};large=!1;resize(t){let n=this.screen.activity?.result?.median;!t&&n&&this.asked?.number===this.screen.activity?.number&&this.asked?.guessed(n);let{dialog:s}=this,a=s.open;if(a&&t===this.large)return this.host.redraw();this.large=t,s.close(),this.host.redraw(),t?s.showModal():s.show(),!t&&a&&document.activeElement.blur()}async pose(){let{question:t,guessed:n}=this,{room:s,classes:a,students:o}=this.screen;if(!t||!(s||a))return;if(!s?.open)return this.resize(!0);this.question=null;let{failed:i}=await this.start("ask",{question:t});this.asked=i?null:{number:this.screen.activity?.number??0,guessed:n},this.resize(i||o.every(c=>c.away)||this.screen.activity?.showing!=="nothing")}show(t){let n=this.screen.activity;super.show(t);let s=this.screen.activity;s?.showing&&s.number===n?.number&&s.showing!==n.showing&&this.resize(!0),this.pose()}click=t=>{let n=Xt[t.key],s=t.target.matches("input, select")&&!t.key.startsWith("Page");if(!n||s||!this.dialog.open)return;let a=this.stage instanceof F?this.stage:null;if(n>0&&a?.activity.showing==="nothing")a.show(a.activity.question.guess?"answers":"all");else if(this.large)this.resize(!1);else return;t.preventDefault(),t.stopPropagation()};view(){let{t}=this.host,{room:n}=this.screen;this.dialog.setAttribute("aria-label",t("step.ask_class"));let s=()=>{this.question=null,this.resize(!1),n||this.dialog.close()};if(this.large)return super.view(g("to-lesson",t("teach.to_lesson"),s,{main:!0}));let a=this.stage instanceof F?this.stage:null;return r`<div class="fk-class-bar">
      <p role="status">${this.link.trouble?t(this.link.trouble):r`${X(t,n?.simulated)} <b>${a?.turnout}</b> ${n?G(n.code):d}`}</p>
      ${a?.reveals()} ${g("enlarge",t("teach.enlarge"),()=>this.resize(!0))}
      <button type="button" class="fk-button" data-action="hide" aria-label=${t("teach.hide")} @click=${()=>this.dialog.close()}>×</button>
    </div>`}},z;async function ys(e){let t=await We(`${x()}teach/texts`);if(!t.ok)throw new Error(t.statusText);let n=await t.text();if(z)return z;let s=Object.assign(document.createElement("link"),{rel:"stylesheet",href:Ut("classroom.css")});document.head.append(s);let a=Ke(l=>l==="_texts"?n:e),o=document.createElement("div"),i=Xe(l=>new Qt(l,a),a,o).component,{dialog:c}=i;return c.className="fk fk-class-panel",c.append(o),c.addEventListener("keydown",l=>i.large&&l.stopPropagation()),c.addEventListener("cancel",l=>{l.preventDefault(),i.resize(!1)}),"fkProjector"in document.documentElement.dataset&&addEventListener("keydown",i.click,{capture:!0}),document.body.append(c),i}async function Ni(e,t,n){z??=await ys(n),Object.assign(z,{question:e,guessed:t}),z.screen.room===void 0&&z.resize(!1),await z.pose()}export{Ni as ask};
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

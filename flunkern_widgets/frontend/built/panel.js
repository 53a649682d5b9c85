var Ot=globalThis,Qt=n=>n,mt=Ot.trustedTypes,Zt=mt?mt.createPolicy("lit-html",{createHTML:n=>n}):void 0,It="$lit$",M=`lit$${Math.random().toFixed(9).slice(2)}$`,Lt="?"+M,Ge=`<${Lt}>`,B=document,ot=()=>B.createComment(""),it=n=>n===null||typeof n!="object"&&typeof n!="function",Pt=Array.isArray,oe=n=>Pt(n)||typeof n?.[Symbol.iterator]=="function",Ct=`[ 	
\f\r]`,at=/<(?:(!--|\/[^a-zA-Z])|(\/?[a-zA-Z][^>\s]*)|(\/?$))/g,te=/-->/g,ee=/>/g,P=RegExp(`>|${Ct}(?:([^\\s"'>=/]+)(${Ct}*=${Ct}*(?:[^ 	
\f\r"'\`<>=]|("|')|))|$)`,"g"),se=/'/g,ne=/"/g,ie=/^(?:script|style|textarea|title)$/i,Rt=n=>(t,...s)=>({_$litType$:n,strings:t,values:s}),r=Rt(1),bs=Rt(2),ks=Rt(3),k=Symbol.for("lit-noChange"),d=Symbol.for("lit-nothing"),ae=new WeakMap,R=B.createTreeWalker(B,129);function re(n,t){if(!Pt(n)||!n.hasOwnProperty("raw"))throw Error("invalid template strings array");return Zt!==void 0?Zt.createHTML(t):t}var le=(n,t)=>{let s=n.length-1,e=[],a,o=t===2?"<svg>":t===3?"<math>":"",i=at;for(let c=0;c<s;c++){let l=n[c],u,p,h=-1,f=0;for(;f<l.length&&(i.lastIndex=f,p=i.exec(l),p!==null);)f=i.lastIndex,i===at?p[1]==="!--"?i=te:p[1]!==void 0?i=ee:p[2]!==void 0?(ie.test(p[2])&&(a=RegExp("</"+p[2],"g")),i=P):p[3]!==void 0&&(i=P):i===P?p[0]===">"?(i=a??at,h=-1):p[1]===void 0?h=-2:(h=i.lastIndex-p[2].length,u=p[1],i=p[3]===void 0?P:p[3]==='"'?ne:se):i===ne||i===se?i=P:i===te||i===ee?i=at:(i=P,a=void 0);let m=i===P&&n[c+1].startsWith("/>")?" ":"";o+=i===at?l+Ge:h>=0?(e.push(u),l.slice(0,h)+It+l.slice(h)+M+m):l+M+(h===-2?c:m)}return[re(n,o+(n[s]||"<?>")+(t===2?"</svg>":t===3?"</math>":"")),e]},rt=class n{constructor({strings:t,_$litType$:s},e){let a;this.parts=[];let o=0,i=0,c=t.length-1,l=this.parts,[u,p]=le(t,s);if(this.el=n.createElement(u,e),R.currentNode=this.el.content,s===2||s===3){let h=this.el.content.firstChild;h.replaceWith(...h.childNodes)}for(;(a=R.nextNode())!==null&&l.length<c;){if(a.nodeType===1){if(a.hasAttributes())for(let h of a.getAttributeNames())if(h.endsWith(It)){let f=p[i++],m=a.getAttribute(h).split(M),$=/([.?@])?(.*)/.exec(f);l.push({type:1,index:o,name:$[2],strings:m,ctor:$[1]==="."?gt:$[1]==="?"?vt:$[1]==="@"?bt:q}),a.removeAttribute(h)}else h.startsWith(M)&&(l.push({type:6,index:o}),a.removeAttribute(h));if(ie.test(a.tagName)){let h=a.textContent.split(M),f=h.length-1;if(f>0){a.textContent=mt?mt.emptyScript:"";for(let m=0;m<f;m++)a.append(h[m],ot()),R.nextNode(),l.push({type:2,index:++o});a.append(h[f],ot())}}}else if(a.nodeType===8)if(a.data===Lt)l.push({type:2,index:o});else{let h=-1;for(;(h=a.data.indexOf(M,h+1))!==-1;)l.push({type:7,index:o}),h+=M.length-1}o++}}static createElement(t,s){let e=B.createElement("template");return e.innerHTML=t,e}};function H(n,t,s=n,e){if(t===k)return t;let a=e!==void 0?s._$Co?.[e]:s._$Cl,o=it(t)?void 0:t._$litDirective$;return a?.constructor!==o&&(a?._$AO?.(!1),o===void 0?a=void 0:(a=new o(n),a._$AT(n,s,e)),e!==void 0?(s._$Co??=[])[e]=a:s._$Cl=a),a!==void 0&&(t=H(n,a._$AS(n,t.values),a,e)),t}var $t=class{constructor(t,s){this._$AV=[],this._$AN=void 0,this._$AD=t,this._$AM=s}get parentNode(){return this._$AM.parentNode}get _$AU(){return this._$AM._$AU}u(t){let{el:{content:s},parts:e}=this._$AD,a=(t?.creationScope??B).importNode(s,!0);R.currentNode=a;let o=R.nextNode(),i=0,c=0,l=e[0];for(;l!==void 0;){if(i===l.index){let u;l.type===2?u=new K(o,o.nextSibling,this,t):l.type===1?u=new l.ctor(o,l.name,l.strings,this,t):l.type===6&&(u=new kt(o,this,t)),this._$AV.push(u),l=e[++c]}i!==l?.index&&(o=R.nextNode(),i++)}return R.currentNode=B,a}p(t){let s=0;for(let e of this._$AV)e!==void 0&&(e.strings!==void 0?(e._$AI(t,e,s),s+=e.strings.length-2):e._$AI(t[s])),s++}},K=class n{get _$AU(){return this._$AM?._$AU??this._$Cv}constructor(t,s,e,a){this.type=2,this._$AH=d,this._$AN=void 0,this._$AA=t,this._$AB=s,this._$AM=e,this.options=a,this._$Cv=a?.isConnected??!0}get parentNode(){let t=this._$AA.parentNode,s=this._$AM;return s!==void 0&&t?.nodeType===11&&(t=s.parentNode),t}get startNode(){return this._$AA}get endNode(){return this._$AB}_$AI(t,s=this){t=H(this,t,s),it(t)?t===d||t==null||t===""?(this._$AH!==d&&this._$AR(),this._$AH=d):t!==this._$AH&&t!==k&&this._(t):t._$litType$!==void 0?this.$(t):t.nodeType!==void 0?this.T(t):oe(t)?this.k(t):this._(t)}O(t){return this._$AA.parentNode.insertBefore(t,this._$AB)}T(t){this._$AH!==t&&(this._$AR(),this._$AH=this.O(t))}_(t){this._$AH!==d&&it(this._$AH)?this._$AA.nextSibling.data=t:this.T(B.createTextNode(t)),this._$AH=t}$(t){let{values:s,_$litType$:e}=t,a=typeof e=="number"?this._$AC(t):(e.el===void 0&&(e.el=rt.createElement(re(e.h,e.h[0]),this.options)),e);if(this._$AH?._$AD===a)this._$AH.p(s);else{let o=new $t(a,this),i=o.u(this.options);o.p(s),this.T(i),this._$AH=o}}_$AC(t){let s=ae.get(t.strings);return s===void 0&&ae.set(t.strings,s=new rt(t)),s}k(t){Pt(this._$AH)||(this._$AH=[],this._$AR());let s=this._$AH,e,a=0;for(let o of t)a===s.length?s.push(e=new n(this.O(ot()),this.O(ot()),this,this.options)):e=s[a],e._$AI(o),a++;a<s.length&&(this._$AR(e&&e._$AB.nextSibling,a),s.length=a)}_$AR(t=this._$AA.nextSibling,s){for(this._$AP?.(!1,!0,s);t!==this._$AB;){let e=Qt(t).nextSibling;Qt(t).remove(),t=e}}setConnected(t){this._$AM===void 0&&(this._$Cv=t,this._$AP?.(t))}},q=class{get tagName(){return this.element.tagName}get _$AU(){return this._$AM._$AU}constructor(t,s,e,a,o){this.type=1,this._$AH=d,this._$AN=void 0,this.element=t,this.name=s,this._$AM=a,this.options=o,e.length>2||e[0]!==""||e[1]!==""?(this._$AH=Array(e.length-1).fill(new String),this.strings=e):this._$AH=d}_$AI(t,s=this,e,a){let o=this.strings,i=!1;if(o===void 0)t=H(this,t,s,0),i=!it(t)||t!==this._$AH&&t!==k,i&&(this._$AH=t);else{let c=t,l,u;for(t=o[0],l=0;l<o.length-1;l++)u=H(this,c[e+l],s,l),u===k&&(u=this._$AH[l]),i||=!it(u)||u!==this._$AH[l],u===d?t=d:t!==d&&(t+=(u??"")+o[l+1]),this._$AH[l]=u}i&&!a&&this.j(t)}j(t){t===d?this.element.removeAttribute(this.name):this.element.setAttribute(this.name,t??"")}},gt=class extends q{constructor(){super(...arguments),this.type=3}j(t){this.element[this.name]=t===d?void 0:t}},vt=class extends q{constructor(){super(...arguments),this.type=4}j(t){this.element.toggleAttribute(this.name,!!t&&t!==d)}},bt=class extends q{constructor(t,s,e,a,o){super(t,s,e,a,o),this.type=5}_$AI(t,s=this){if((t=H(this,t,s,0)??d)===k)return;let e=this._$AH,a=t===d&&e!==d||t.capture!==e.capture||t.once!==e.once||t.passive!==e.passive,o=t!==d&&(e===d||a);a&&this.element.removeEventListener(this.name,this,e),o&&this.element.addEventListener(this.name,this,t),this._$AH=t}handleEvent(t){typeof this._$AH=="function"?this._$AH.call(this.options?.host??this.element,t):this._$AH.handleEvent(t)}},kt=class{constructor(t,s,e){this.element=t,this.type=6,this._$AN=void 0,this._$AM=s,this.options=e}get _$AU(){return this._$AM._$AU}_$AI(t){H(this,t)}},ce={M:It,P:M,A:Lt,C:1,L:le,R:$t,D:oe,V:H,I:K,H:q,N:vt,U:bt,B:gt,F:kt},Xe=Ot.litHtmlPolyfillSupport;Xe?.(rt,K),(Ot.litHtmlVersions??=[]).push("3.3.3");var yt=(n,t,s)=>{let e=s?.renderBefore??t,a=e._$litPart$;if(a===void 0){let o=s?.renderBefore??null;e._$litPart$=a=new K(t.insertBefore(ot(),o),o,void 0,s??{})}return a._$AI(n),a};var D=n=>t=>typeof t=="string"?t:`${t?.[n]??t?.en??""}`,j=n=>`${(100*n).toFixed(2)}%`;var b=n=>r`<span class="fk-art" data-art=${n}></span>`;var de=["aubergine","tomato","carrot","pepper","potato","cucumber"],W=["bomb","choice","reverse","double"];function A(n){let[t,s=""]=n.split("-");return{kind:t,value:s}}function he(n){let[t,s,,e]=n.split(" ");return{move:n,action:t,card:s,claim:e}}function T(n,t){let{kind:s,value:e}=A(t);return`${n(`card.${s}`)} ${e}`.trim()}function y(n,t){let{kind:s,value:e}=A(t),a=W.includes(s)&&s!=="bomb"?n(`short.${s}`):n(`card.${s}`);return r`<span class="fk-card ${e?"":"fk-action"}" data-kind=${s} aria-hidden="true">
    ${e?r`<b>${e}</b>`:d}${b(s)}<i>${a}</i>
  </span>`}var E=()=>r`<span class="fk-back fk-art" data-art="back"></span>`;function ue(n){let t=Math.min(n,7);return r`<span class="fk-fan" aria-hidden="true">
    ${Array.from({length:t},(s,e)=>r`<span style="--i:${e-(t-1)/2}">${E()}</span>`)}
  </span>`}function pe(n,{card:t,claim:s,double:e,verdict:a,count:o,owed:i},c){let{kind:l,value:u}=A(t),p=n("count.cards",{n:o}),h=p;o<i?h=n("penalty.short",{cards:p,owed:i}):e&&(h=n(u?"penalty.doubled":"penalty.not_doubled",{cards:p,value:u}));let f=u&&n(`a.${l}`);return n(`reveal.${a}`,{...c,claim:n(`a.${s}`),card:f,value:u,penalty:h})}function fe(n,t,s,e,a,o){return r`<div class="fk-reveal" data-verdict=${e?.verdict??d}>
    ${e?r`<p class="fk-shout">${t.accuser?r`<small>${t.accuser}:</small>`:d} ${n(e.double?"reveal.shout_double":"reveal.shout")}</p>`:d}
    <div class="fk-evidence">
      <p class="fk-bubble" data-kind=${s}>
        <small>${t.accused?n("pile.says",{name:t.accused}):n("pile.claim")}</small>${b(s)}<b>${n(`card.${s}`)}</b>
      </p>
      <span class="fk-flip">${E()}${e?y(n,e.card):d}</span>
      ${e?r`<p class="fk-verdict"><b>${n(`verdict.${e.verdict}`)}</b><span>+${e.count}</span><small>${t.taker}</small></p>`:d}
    </div>
    <p class="fk-sentence">${a}</p>
    ${o}
  </div>`}function me(n,t){let s=t.map(({name:e,bot:a},o)=>e||n(a?`bot.${a}.name`:"board.player",{n:o+1}));return s.map((e,a)=>{let o=s.slice(0,a).filter(i=>i===e).length;return o?`${e} ${o+1}`:e})}var lt=n=>n.own_device||n.seats.filter(t=>!t.bot).length===1?n.viewer:null,Bt=(n,t,s)=>pe(n,t,{accused:s[t.accused],accuser:s[t.seat]});function Ht(n,t,s,e){let a=s[t.seat];if(t.type==="concession")return n("log.concede",{name:a});if(t.type==="accusation"){let c=t.ran_out?` ${n(e?"log.ran_out":"log.reshuffle")}`:"";return`${n("log.accuse",{name:a})} ${Bt(n,t,s)}${c}`}let o=n(`a.${t.claim}`);if(!t.face_up)return n(t.named?"log.open":"log.follow",{name:a,claim:o});let i=t.named&&t.card!=="choice"?` ${n("log.named",{claim:o})}`:"";return n(`log.${t.card}`,{name:a,claim:o})+i}function Y(n,t,s){if(t.result){let{winners:c,reason:l}=t.result,u=new Intl.ListFormat(n.lang).format(c.map(h=>s[h])),p=c[0]===lt(t)?"end.you_win":"end.winner";return[n(c.length>1?"end.winners":p,{names:u}),n(`end.${l}`)]}let e=s[t.turn];if(!t.legal_moves.length)return[n("board.their_turn",{name:e}),qt(n,t,s)];let a=n(lt(t)===null?"board.named_turn":"board.your_turn",{name:e});if(!t.claim)return[a,n("board.open")];let o=t.legal_moves.includes("concede")?"board.last_card":"board.follow_or_accuse",i={claim:n(`a.${t.claim}`),name:s[t.previous]};return[a,n(t.accusable?o:"board.follow",i)]}function qt(n,t,s){let e=t.log.at(-1);return e?Ht(n,e,s,t.draw_size===0):""}function $e(n,t,s=[]){if(!t)return"";let{seat:e,why:a}=t.values;return n(t.key,{...t.values,name:s[Number(e)]??"",why:a?n(`${a}`):""})}var J=n=>({t:n,say:D(n.lang),act(){},drag(){}}),w=(n,{bot:t,name:s,number:e=0})=>t?n(`bot.${t}.name`):s||n("class.student",{n:e}),Dt=(n,t)=>({name:w(n,t),bot:t.bot??(t.away?"mystery":null)}),ge=(n,{scene:t,people:s})=>({...t,seats:s.map(e=>Dt(n,e)),own_device:!0}),G=n=>`${n.slice(0,3)} ${n.slice(3)}`,X=(n,t)=>t?r`<mark class="fk-simulated">${n("class.simulated")}</mark>`:d;function ve(n,t){let s=t?.values.says;return s?D(n.lang)(s):$e(n,t)}function _(){let n=()=>JSON.parse(document.getElementById("jupyter-config-data")?.textContent??"{}").baseUrl;return document.documentElement.dataset.fkApp??`${n()??"/"}flunkern/`}var jt=n=>`${location.origin}${_()}assets/${n}?page=${performance.timeOrigin}`;var C={ATTRIBUTE:1,CHILD:2,PROPERTY:3,BOOLEAN_ATTRIBUTE:4,EVENT:5,ELEMENT:6},O=n=>(...t)=>({_$litDirective$:n,values:t}),S=class{constructor(t){}get _$AU(){return this._$AM._$AU}_$AT(t,s,e){this._$Ct=t,this._$AM=s,this._$Ci=e}_$AS(t,s){return this.update(t,s)}update(t,s){return this.render(...s)}};var{I:Qe}=ce,be=n=>n;var ye=n=>n.strings===void 0,ke=()=>document.createComment(""),Q=(n,t,s)=>{let e=n._$AA.parentNode,a=t===void 0?n._$AB:t._$AA;if(s===void 0){let o=e.insertBefore(ke(),a),i=e.insertBefore(ke(),a);s=new Qe(o,i,n,n.options)}else{let o=s._$AB.nextSibling,i=s._$AM,c=i!==n;if(c){let l;s._$AQ?.(n),s._$AM=n,s._$AP!==void 0&&(l=n._$AU)!==i._$AU&&s._$AP(l)}if(o!==a||c){let l=s._$AA;for(;l!==o;){let u=be(l).nextSibling;be(e).insertBefore(l,a),l=u}}}return s},I=(n,t,s=n)=>(n._$AI(t,s),n),Ze={},Z=(n,t=Ze)=>n._$AH=t,we=n=>n._$AH,wt=n=>{n._$AR(),n._$AA.remove()};var Ut=O(class extends S{constructor(n){if(super(n),n.type!==C.PROPERTY&&n.type!==C.ATTRIBUTE&&n.type!==C.BOOLEAN_ATTRIBUTE)throw Error("The `live` directive is not allowed on child or event bindings");if(!ye(n))throw Error("`live` bindings can only contain a single expression")}render(n){return n}update(n,[t]){if(t===k||t===d)return t;let s=n.element,e=n.name;if(n.type===C.PROPERTY){if(t===s[e])return k}else if(n.type===C.BOOLEAN_ATTRIBUTE){if(!!t===s.hasAttribute(e))return k}else if(n.type===C.ATTRIBUTE&&s.getAttribute(e)===t+"")return k;return Z(n),t}});var tt=n=>n.target,g=(n,t,s,{main:e,focus:a,disabled:o}={})=>r`<button type="button" class="fk-button ${e?"fk-main":""}" data-action=${n}
    data-focus=${a??d} aria-disabled=${o?"true":d}
    @click=${o?null:s}>${t}</button>`;var ct=(n,t,s,e,a)=>r`<div class="fk-segments" role="group" aria-label=${t} data-name=${n}>
    <span aria-hidden="true">${t}</span>
    <div>
      ${s.map(([o,i])=>r`<button type="button" value=${o} aria-pressed=${o===e} @click=${()=>a(o)}>${i}</button>`)}
    </div>
  </div>`;function _e({t:n},t,s){let e=["slow","normal","fast"].map(a=>[a,n(`speed.${a}`)]);return ct("speed",n("speed.label"),e,t,s)}var x=O(class extends S{constructor(){super(...arguments),this.key=d}render(n,t){return this.key=n,t}update(n,[t,s]){return t!==this.key&&(Z(n),this.key=t),s}});function ts({t:n,say:t,act:s},{cards:e,label:a,mark:o,pick:i,flip:c,pile:l}){let u=(p,h)=>{let f=p?T(n,p):n("step.face_down"),m=p?y(n,p):d,$=c?r`<span class="fk-turning" ?data-up=${!!p}>${E()}${m}</span>`:p?m:E(),v=o&&p?`${A(p).kind===o}`:d;return i?r`<button type="button" style="--i:${h}" data-card=${p} data-focus="first" aria-label=${f}
          @click=${()=>s("choose",p)}>${$}</button>`:r`<span role="img" style="--i:${h}" aria-label=${f} data-marked=${v}>${$}</span>`};return r`<div class="fk-laid" style="--n:${e.length}" ?data-pile=${l!==null}>
    <div>${e.map(u)}${l?r`<b class="fk-copies">${l}</b>`:d}</div>
    ${a?r`<p>${t(a)}</p>`:d}
  </div>`}function Ft(n,{groups:t,who:s,says:e,verdict:a,trail:o,turn:i,slim:c}){let{t:l,say:u}=n,p=r`<div class="fk-speaker">${b(`${s}`)}<p>${u(e)}</p></div>`,h=o?.map(([m,$])=>r`<span role="img" aria-label=${T(l,m)} data-look=${$}>${y(l,m)}</span>`),f=r`<div class="fk-spots">
    ${t.map(m=>ts(n,m))}
    ${a?r`<b class="fk-call" data-look=${a[0]}>${u(a[1])}</b>`:d}
  </div>`;return r`<div class="fk-scene ${c?"fk-slim":""}">
    ${s?p:d} ${t.length?x(i,f):d}
    ${o?r`<div class="fk-trail">${h}</div>`:d}
  </div>`}function Vt(n){try{return localStorage.getItem(`flunkern.${n}`)}catch{return null}}function xe(n,t){try{localStorage.setItem(`flunkern.${n}`,t)}catch{}}var et=n=>r`<p class="fk-ask" aria-live="polite">${n.split(`
`).map(t=>r`<span>${t} </span>`)}</p>`;var st=(n,{address:t,url:s,qr:e,code:a,locked:o,local:i,simulated:c},l)=>r`<div class="fk-invitation" ?data-large=${l} ?data-locked=${!!o}>
    <img src=${e} alt=${n("teach.qr")}>
    <div>
      ${l?r`<p>${n("teach.scan")}</p>`:d}
      <a href=${s} target="_blank">${t.replace(/^http:\/\//,"")}</a>
      ${l?r`<p>${n("teach.type")}</p>`:d}
      <b>${G(a)}</b>
      ${o?r`<p>${n("teach.is_locked")}</p>`:d}
    </div>
    ${l&&i&&!c?r`<p class="fk-notice">${n("teach.local")}</p>`:d}
  </div>`;var Ae=({say:n},t)=>t.ticks.map(([s,e])=>r`<i class="fk-grid" style="bottom:${j(s)}"><span>${n(e)}</span></i>`),Te=({say:n},t)=>["zero","cursor","exact","guess"].map(s=>{let e=t.find(p=>p.look===s);if(!e)return d;let{way:a="level",at:o,label:i}=e,c=a==="level"?t.filter(p=>p.label&&p!==e):[],l=o>.16&&c.some(p=>p.at>o),u=s==="guess"&&c.some(p=>Math.abs(p.at-o)<.2)&&(o<.2||o>.7||c[0].at===o);return r`<i class="fk-rule" data-way=${a} data-look=${s} style="--at:${o}" ?data-crowded=${u} ?data-lower=${l||o>.9}>
      ${i?r`<span>${n(i)}</span>`:d}
    </i>`}),Ee=({say:n},t,s)=>r`<p class="fk-plot-key">
    ${t?r`<b>${n(t)}</b>`:d}
    ${s.map(({look:e,label:a})=>a?r`<span><i data-look=${e}></i>${n(a)}</span>`:d)}
  </p>`;function Se(n,{columns:t,y:s,zero:e,title:a,key:o,levels:i=[],brick:c,last:l,fulcrum:u}){let{say:p}=n,h=$=>`bottom:${j(Math.min(e,$))};height:${j(Math.abs($-e))}`,f=t.map(({filled:$,outlined:v,top:N,look:ft},Je)=>r`<div data-look=${ft} ?data-last=${!!c&&Je===l}>
      <i class="fk-filled" style=${h($)}></i>
      <i class="fk-outlined" style=${h(v??e)} ?data-none=${Math.abs((v??e)-e)<.002}></i>
      <b style="bottom:${j(Math.max($,v??0))}">${p(N)}</b>
    </div>`),m=Object.entries(o).map(([$,v])=>({look:$,label:v}));return r`<div class="fk-bars" role="img" aria-label=${n.t("step.picture")} ?data-thin=${t.length>24}>
    ${Ee(n,null,m)}
    <div class="fk-field" ?data-bricks=${!!c} style="--brick:${c??1}">
      ${Ae(n,s)}<div class="fk-columns">${f}</div>${Te(n,i)}
      ${u===void 0?d:r`<i class="fk-fulcrum" style="left:${j(u)}"></i>`}
    </div>
    <p class="fk-names">${t.map($=>r`<span>${$.art?b($.art):d}<span>${p($.name)}</span></span>`)}</p>
    ${a?r`<p class="fk-plot-title">${p(a)}</p>`:d}
  </div>`}var Ne=({say:n},{head:t,rows:s})=>r`<table class="fk-numbers">
    <thead><tr>${t.map(e=>r`<th scope="col">${n(e)}</th>`)}</tr></thead>
    <tbody>
      ${s.map(([e,...a])=>r`<tr><th scope="row">${n(e)}</th>${a.map(o=>r`<td>${n(o)}</td>`)}</tr>`)}
    </tbody>
  </table>`;function nt(n,{hits:t,trials:s,low:e,high:a,mark:o}){if(!s)return r`<span class="fk-quiet">${n("rate.none")}</span>`;let i=new Intl.NumberFormat(n.lang,{style:"percent"}).format;return r`<span class="fk-range">
    <b>${n("rate.count",{hits:t,trials:s})}</b><small>${n("rate.between",{low:i(e),high:i(a)})}</small>
    <i style="--low:${e};--high:${a};--at:${t/s}">${o===void 0?d:r`<u style="--at:${o}"></u>`}</i>
  </span>`}function dt(n,{chart:t,figures:s,table:e,assumes:a},o,i){let{t:c,say:l}=n;return r`<div class="fk-part fk-result">
    <div class="fk-picture">${Se(n,t)}</div>
    <div class="fk-aside">
      ${o}
      <div class="fk-figures" ?hidden=${!s.length}>
        ${s.map(({name:u,label:p,shown:h,share:f,exact:m,rate:$})=>r`<div data-figure=${u}>
            <p>${l(p)}</p><p><b>${l(f??h)}</b>${f?r`<span>${l(h)}</span>`:d}</p>
            ${$?.trials?nt(c,$):d} ${m?r`<strong>${l(m)}</strong>`:d}
          </div>`)}
      </div>
      ${i}
    </div>
    <div class="fk-small-print">
      ${a?r`<p>${l(a)}</p>`:d}
      <details><summary>${c("step.table")}</summary>${Ne(n,e)}</details>
    </div>
  </div>`}var ht=(n,t,s)=>r`<div class="fk-turnout"><b>${n}</b><progress value=${t} max=${Math.max(s,1)} aria-label=${n}></progress></div>`;var U=class{counting=!1;constructor(t){this.desk=t}get activity(){return this.desk.screen.activity}get counts(){let{answered:t,hands:s}=this.activity,e=s.reduce((a,o)=>a+o,0);return[t+e,this.desk.screen.students.length+e]}get turnout(){let[t,s]=this.counts;return this.desk.host.t("teach.ask.answered",{done:t,all:s})}async show(t){this.counting&&(await this.handIn()).failed||(this.counting=!1,await this.desk.send({type:"steer",showing:t}),this.desk.host.redraw())}handIn=()=>{let s=[...this.desk.host.root.querySelectorAll("[name=hands]")].map(e=>Number(e.value.normalize("NFKC").replace(/\D/g,"")));return s.length?this.desk.send({type:"steer",hands:s}):Promise.resolve({})};reveals(){let{t}=this.desk.host,{showing:s,question:e}=this.activity;return s==="all"?e.staged?g("another",t("teach.ask.another"),()=>this.desk.start("ask"),{focus:"first"}):d:r`${g("reveal",t(s==="nothing"?"teach.ask.reveal":"teach.ask.exact"),()=>this.show("all"),{main:!0,focus:"first"})}
      ${s==="nothing"&&e.guess?g("guesses",t("teach.ask.guesses"),()=>this.show("answers")):d}`}hands(){let{host:t}=this.desk,{t:s}=t,{say:e}=J(s),a=()=>{this.counting=!0,t.redraw()};if(!this.counting)return g("hands",s("teach.ask.hands"),a);let o=this.activity.hand_labels;return r`<div class="fk-hands" role="group" aria-label=${s("teach.ask.hands")}>
      ${o.map((i,c)=>r`<label>${e(i)}<input type="text" name="hands" inputmode="numeric" maxlength="3" placeholder="0"
          autocomplete="off" value=${this.activity.hands[c]||""} data-focus=${c?d:"grab"} @change=${this.handIn}
          @focus=${l=>tt(l).select()}></label>`)}
    </div>`}view(){let{host:t,screen:s}=this.desk,e=J(t.t),{t:a,say:o}=e,{question:i}=this.activity,{staged:c}=i,{room:l,students:u}=s,p=i.scene?Ft(e,i.scene):d;if(!this.activity.result){let m=l?.open&&!this.counting&&u.every($=>$.away);return r`${et(o(i.ask))}
        <div class="fk-part fk-result fk-unrevealed">
          <div class="fk-picture fk-felt-only" ?hidden=${!i.scene&&!m}>${m?st(a,l,!0):p}</div>
          <div class="fk-aside">
            ${ht(this.turnout,...this.counts)}
            <div class="fk-actions">${this.reveals()}</div>${this.hands()}
          </div>
          <div class="fk-small-print">${i.note?r`<p>${o(i.note)}</p>`:d}</div>
        </div>`}let h=r`<p class="fk-solved" data-status="right" role="status">
      <b>${a(c?"teach.ask.better":"step.solution")} <span>${o(i.solution)}</span></b> ${o(i.why)}</p>`,f=c?{...i.scene,groups:i.scene.groups.slice(1,2),who:null,slim:!0}:null;return r`${et(o(i.ask))}
      ${dt(e,{...this.activity.result,assumes:c?i.note:null},r`${f?Ft(e,f):d}${i.solution?h:d}`,r`<div class="fk-actions">${this.reveals()}${this.hands()}</div>`)}`}};var[es,ss,ns,as]=[5e3,6e3,1e3,1200],os={1008:"class.too_fast",1009:"class.too_large",1013:"class.too_many"},_t=class{trouble=null;#t=null;#e=[];#l="null";#o={};#s={silence:0,retry:0,offline:0,ping:0};#n=0;constructor(t){this.options=t,this.#c(),this.#s.ping=setInterval(this.#a,es),document.addEventListener("visibilitychange",this.#a),addEventListener("online",this.#a)}#c(){let t=new WebSocket(new URL(_()+this.options.path,location.href.replace(/^http/,"ws")));this.#t=t,this.#h(),t.onopen=()=>{let s=this.options.hello();this.#n=Math.random(),this.#i(s?{...s,request:this.#n}:{type:"ping"}),s||this.#d()},t.onmessage=s=>this.#m(JSON.parse(s.data)),t.onclose=s=>this.#u(os[s.code])}#d(){this.#n=0,this.#e[0]&&this.#i(this.#e[0])}#i(t){this.#t?.readyState===WebSocket.OPEN&&(this.#t.send(JSON.stringify(t,(s,e)=>e?.toWellFormed?.()??e)),this.#h())}#h(){this.#s.silence||=setTimeout(()=>this.#u(),ss)}#a=()=>this.#i({type:"ping"});#m(t){for(let o of["silence","offline"])clearTimeout(this.#s[o]),this.#s[o]=0;let s=JSON.stringify(t.screen),e=s!==this.#l||this.trouble;[this.#l,this.trouble]=[s,null];let a=!this.#n&&t.request!==void 0&&t.request===this.#e[0]?.request;a&&this.#e.shift(),(a||this.#n&&t.request===this.#n)&&this.#d(),e&&this.#r("change:_screen"),a&&this.#r("msg:custom",t)}#u(t){if(this.#f(),t||!this.options.resends)for(let e of this.#e.splice(0))this.#p(e);let s=()=>{this.trouble=t??"class.offline",this.#r("change:_screen")};t?s():this.#s.offline||=setTimeout(s,as),this.#s.retry=setTimeout(()=>this.#c(),ns*(t?4:.3+Math.random()))}#p({request:t}){queueMicrotask(()=>this.#r("msg:custom",{request:t,failed:!0}))}#f(){clearTimeout(this.#s.silence),this.#s.silence=0,this.#t&&(this.#t.onopen=this.#t.onmessage=this.#t.onclose=null,this.#t.close(),this.#t=null)}#r(t,s){for(let e of[...this.#o[t]??[]])e(s)}send(t){let s={request:Math.random(),...t};if(this.#e.length>3)return this.#p(s);this.#e.push(s)===1&&!this.#n&&this.#i(s)}get(t){return t==="_screen"?this.#l:this.options.get(t)}set(){}save_changes(){}on(t,s){this.#o[t]??=new Set,this.#o[t].add(s)}off(t,s){this.#o[t]?.delete(s)}close(){this.#f();for(let t of Object.values(this.#s))clearTimeout(t);document.removeEventListener("visibilitychange",this.#a),removeEventListener("online",this.#a)}};var Me=(n,t,s)=>{let e=new Map;for(let a=t;a<=s;a++)e.set(n[a],a);return e},L=O(class extends S{constructor(n){if(super(n),n.type!==C.CHILD)throw Error("repeat() can only be used in text expressions")}dt(n,t,s){let e;s===void 0?s=t:t!==void 0&&(e=t);let a=[],o=[],i=0;for(let c of n)a[i]=e?e(c,i):i,o[i]=s(c,i),i++;return{values:o,keys:a}}render(n,t,s){return this.dt(n,t,s).values}update(n,[t,s,e]){let a=we(n),{values:o,keys:i}=this.dt(t,s,e);if(!Array.isArray(a))return this.ut=i,o;let c=this.ut??=[],l=[],u,p,h=0,f=a.length-1,m=0,$=o.length-1;for(;h<=f&&m<=$;)if(a[h]===null)h++;else if(a[f]===null)f--;else if(c[h]===i[m])l[m]=I(a[h],o[m]),h++,m++;else if(c[f]===i[$])l[$]=I(a[f],o[$]),f--,$--;else if(c[h]===i[$])l[$]=I(a[h],o[$]),Q(n,l[$+1],a[h]),h++,$--;else if(c[f]===i[m])l[m]=I(a[f],o[m]),Q(n,a[h],a[f]),f--,m++;else if(u===void 0&&(u=Me(i,m,$),p=Me(c,h,f)),u.has(c[h]))if(u.has(c[f])){let v=p.get(i[m]),N=v!==void 0?a[v]:null;if(N===null){let ft=Q(n,a[h]);I(ft,o[m]),l[m]=ft}else l[m]=I(N,o[m]),Q(n,a[h],N),a[v]=null;m++}else wt(a[f]),f--;else wt(a[h]),h++;for(;m<=$;){let v=Q(n,l[$+1]);I(v,o[m]),l[m++]=v}for(;h<=f;){let v=a[h++];v!==null&&wt(v)}return this.ut=i,Z(n,l),k}});var xt=class{deleting=null;constructor(t){this.desk=t}confirm(t){this.deleting=t,this.desk.host.redraw()}row=({code:t,title:s,created:e,simulated:a,open:o,students:i})=>{let{host:c,send:l}=this.desk,{t:u}=c,h=[new Date(e*1e3).toLocaleString(u.lang,{dateStyle:"medium",timeStyle:"short"}),u("teach.students",{n:i}),o?G(t):u("teach.is_closed")],f=this.deleting===t;return r`<li data-code=${t}>
      <p><b><bdi>${s||u("teach.untitled")}</bdi> ${X(u,a)}</b><small>${f?u("teach.delete_about"):h.join(" \xB7 ")}</small></p>
      <div class="fk-actions">
        ${f?r`${g("really-delete",u("teach.really_delete"),()=>l({type:"delete",code:t}))}
              ${g("keep",u("teach.keep"),()=>this.confirm(null),{main:!0,focus:"grab"})}`:r`${g("enter",u("teach.open"),()=>l({type:"hello",code:t}))}${g("delete",u("teach.delete"),()=>this.confirm(t))}`}
      </div>
    </li>`};view(t){let{host:s,screen:e,send:a}=this.desk,{t:o}=s,i=c=>a({type:"create",simulated:c,title:s.find("[name=title]").value});return r`
      <div class="fk-mat fk-welcome">
        <div class="fk-welcome-art" aria-hidden="true">${["aubergine","tomato","carrot","pepper","cucumber"].map(b)}</div>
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
      ${e.classes.length?r`<h2>${o("teach.earlier")}</h2><ul class="fk-classes">${L(e.classes,({code:c})=>c,this.row)}</ul>`:d}`}};var ut={ask:"teach.ask.title",draw:"teach.draw.title",duel:"teach.duel.title",tables:"teach.tables.title"},is={ask:["sceptic","teach.ask.about"],draw:["aubergine","teach.draw.about"],duel:["double","teach.duel.about"],tables:["back","teach.tables.about"]},At=class{chosen=null;settings={ask:{},draw:{vegetable:"aubergine"},duel:{vegetable:"tomato",rounds:20},tables:{size:4,hand_size:8}};speed=null;constructor(t){this.desk=t}change(t){Object.assign(this,t),this.desk.host.redraw()}setup(t,s){let{host:e,start:a}=this.desk,{t:o}=e,i=this.settings[t],c=this.speed??(s.simulated?"fast":"normal"),l=(h,f,m,$=String)=>ct(h,o(f),m.map(v=>[`${v}`,$(v)]),`${i[h]}`,v=>{i[h]=m.find(N=>`${N}`===v)??v,e.redraw()}),u=h=>l("vegetable",h,de,f=>o(`card.${f}`)),p={ask:()=>r`<p>${o("teach.ask.how")}</p><a class="fk-button" href="${_()}lessons#teachers">${o("teach.ask.lessons")}</a>`,draw:()=>u("teach.draw.which"),duel:()=>r`<p>${o("teach.duel.how")}</p>${u("pile.claim")}${l("rounds","teach.duel.rounds",[6,10,20,40])}`,tables:()=>r`<p>${o("teach.tables.how")}</p>${l("size","teach.tables.size",[3,4,5,6])}
        ${l("hand_size","teach.tables.hand",[2,4,8])}${_e(e,c,h=>this.change({speed:h}))}`};return r`<div class="fk-teach-card fk-choosing">
      <h3 tabindex="-1" data-focus="grab">${o(ut[t])}</h3>
      ${p[t]()}
      <div class="fk-actions">
        ${g("start",o(t==="ask"?"teach.ask.position":"teach.start"),()=>a(t,{...i,speed:c}),{main:!0})}
        ${g("back",o("board.cancel"),()=>this.change({chosen:null}))}
      </div>
    </div>`}earlier(){let{host:t,screen:s,send:e}=this.desk,{t:a}=t;return s.activities.length?r`<div class="fk-earlier" role="group" aria-label=${a("teach.so_far")}>
      <h3>${a("teach.so_far")}</h3>
      ${s.activities.toReversed().map(({number:o,kind:i,status:c,title:l})=>{let u=r`<b>${o}. ${a(ut[i])}</b>
          <small>${[c==="ended"&&a("teach.ended"),D(a.lang)(l)].filter(Boolean).join(" \xB7 ")}</small>`;return g("turn-to",u,()=>e({type:"turn_to",number:o}))})}
    </div>`:d}view(t){let{t:s}=this.desk.host;return t.open?r`${this.chosen?this.setup(this.chosen,t):st(s,t,!0)}
      <div class="fk-kinds">
        ${Object.entries(is).map(([e,[a,o]])=>r`<button type="button" data-choose=${e} aria-pressed=${e===this.chosen} data-focus="first"
            @click=${()=>this.change({chosen:e===this.chosen?null:e})}>
            ${b(a)}<b>${s(ut[e])}</b><small>${s(o)}</small></button>`)}
      </div>
      ${this.earlier()}`:this.earlier()}};function Ce({host:{t:n},screen:t,send:s},e){let a=J(n),{allowed:o,most:i,status:c}=e,[l,u]=[t.students.filter(h=>h.done).length,t.students.length],p=h=>g(`more-${h}`,n("teach.draw.more",{n:h}),()=>s({type:"steer",allowed:Math.min(o+h,i)}),{disabled:o>=i||c!=="running"});return r`${et(a.say(e.ask))}
    ${dt(a,e.result,ht(n("teach.draw.done",{done:l,all:u}),l,u),r`<div class="fk-actions">${p(1)}${p(5)}</div>`)}`}function Oe({host:{t:n},send:t},s){let e=J(n),{played:a,planned:o,status:i}=s,c=s.waiting,l=c.filter(({who:h})=>!h.bot).sort((h,f)=>h.round-f.round),u=r`<details class="fk-nudges"><summary>${n("teach.waiting_for")}</summary>
    ${l.slice(0,4).map(({group:h,state:f,who:m})=>g("nudge",n("teach.nudge",{name:w(n,m)}),()=>t({type:"steer",nudge:h,state:f})))}
  </details>`,p=ht(n("teach.duel.played",{done:a,all:o}),a,o);return r`${et(e.say(s.ask))} ${dt(e,s.result,p,r`${s.told?d:g("equilibrium",n("teach.duel.show"),()=>t({type:"steer",told:!0}))}
    ${c.length&&i==="running"?u:d}`)}`}var rs={ask:"answers",draw:"draws",duel:"duel",tables:"moves"},Tt=class{chosen=null;removing=!1;constructor(t){this.desk=t}choose(t,s=!1){this.removing=s,this.chosen=t,this.desk.host.redraw()}editor({number:t,name:s,simulated:e,released:a}){let{host:o,screen:i,send:c}=this.desk,{t:l}=o,u=h=>async()=>{let f=o.find("[name=nickname]").value;(await c({type:h,student:t,name:f})).failed||this.choose(null)},p=h=>{h.key==="Escape"&&this.choose(null),h.key==="Enter"&&tt(h).name==="nickname"&&u("rename")()};return r`<div class="fk-editor" role="group" aria-label=${w(l,{number:t,name:s})} @keydown=${p}>
      <input type="text" name="nickname" value=${s??""} maxlength=${i.max_name} autocomplete="off" data-focus="grab"
        aria-label=${l("teach.nickname")} placeholder=${w(l,{number:t})}>
      ${g("rename",l("teach.rename"),u("rename"))}
      ${this.removing?g("really-remove",l("teach.really_remove"),u("remove"),{main:!0,focus:"first"}):g("remove",l("teach.remove"),()=>this.choose(t,!0))}
      ${e||a?d:g("release",l("teach.release"),u("release"))}
      ${e?d:r`<small>${l(a?"teach.released":"teach.release_about")}</small>`}
    </div>`}chip=t=>{let{t:s}=this.desk.host,{number:e,done:a,away:o}=t,i=[a&&s("teach.done"),o&&s("teach.away")].filter(Boolean);return r`<li><button type="button" data-student=${e} ?data-done=${a} ?data-away=${o}
      aria-pressed=${e===this.chosen} @click=${()=>this.choose(e===this.chosen?null:e)}>
      <bdi>${w(s,t)}</bdi>${i.length?r`<span class="fk-unseen">, ${i.join(", ")}</span>`:d}</button></li>`};view(t){let{host:s,screen:e,send:a}=this.desk,{t:o}=s,{students:i,activity:c,activities:l}=e,u=i.find(({number:m})=>m===this.chosen),p=i.filter(m=>m.away).length,h=(m,$)=>r`<label class="fk-check">
      <input type="checkbox" name=${m} .checked=${Ut(!!t[m])}
        @change=${v=>a({type:m,on:tt(v).checked})}>${o($)}</label>`,f=c?`${rs[c.kind]}.csv`:"all.zip";return r`<div class="fk-teach-card fk-roster">
      <h3>${o("teach.students",{n:i.length})} ${p?r`<small>${o("teach.offline",{n:p})}</small>`:d}</h3>
      <ul>${L(i,({number:m})=>m,this.chip)}</ul>
      ${u?x(`${u.number}/${t.hide_names}`,this.editor(u)):d}
      <div class="fk-roster-tools">
        ${h("hide_names","teach.hide_names")}${h("locked","teach.lock")}
        ${l.length?r`<a class="fk-button" data-action="export" download href="${_()}teach/${t.code}/${f}?lang=${o.lang}"
              >${o(c?"teach.csv":"teach.export")}</a>`:d}
        ${!c&&t.open?g("close",o("teach.close"),()=>a({type:"open",on:!1})):d}
      </div>
    </div>`}};function zt(n,t,s,e=null){let a=t==="discard",o=Math.min(s,Math.round((a?2.2:1.1)*Math.sqrt(s))),i=c=>r`<span class="fk-layer" style="--i:${c};--turn:${a?c*47%23-9:0}deg">
    ${e&&c===o-1?y(n,e):E()}
  </span>`;return r`<div class="fk-pile" data-part=${t}>
    <div class="fk-heap">${Array.from({length:o},(c,l)=>i(l))}</div>
    <p><span>${n(`pile.${t}`)}</span> <b>${s}</b></p>
    ${e?r`<p class="fk-unseen">${n("pile.top",{card:T(n,e)})}</p>`:d}
  </div>`}function Ie(n,t,s){return t?r`<p class="fk-bubble" data-part="claim" data-kind=${t}>
    <small>${s?n("pile.says",{name:s}):n("pile.claim")}</small>
    ${b(t)}<b>${n(`card.${t}`)}</b>
  </p>`:r`<p class="fk-bubble fk-silent" data-part="claim">${n("pile.no_claim")}</p>`}var ls=r`<svg viewBox="0 0 24 24" aria-hidden="true"><path d="M19.5 14a8 8 0 1 1-1.5-7.5M19 2v5h-5"/></svg>`;function F(n,t,s){if(n.bot)return r`<span class="fk-avatar" aria-hidden="true">${b(n.bot)}</span>`;let e=n.name?[...new Intl.Segmenter().segment(t)][0].segment:s+1;return r`<span class="fk-avatar fk-person" style="--place:${s}" aria-hidden="true">${e}</span>`}function Le(n){let[t,s]=[Math.sin(2*Math.PI*n),Math.cos(2*Math.PI*n)],e=Math.atan2(-t,-2.2*s);return`--x:${(-t).toFixed(3)};--y:${s.toFixed(3)};--heading:${e.toFixed(3)}rad`}function Kt(n,t,s,e){let a=t.seats.length,o=lt(t)??0,i=t.seats.map((h,f)=>(o+f)%a),c=t.log.at(-1),l=c?.type==="play"&&(c.named||!c.face_up)?s[c.seat]:void 0,u=(h,f)=>{let m=h===t.turn&&!t.result,$=t.hand_sizes[h];return r`<li class="fk-seat" style=${Le(f/a)} data-seat=${h} aria-current=${m}>
      ${F(t.seats[h],s[h],h)}
      <span class="fk-name"><bdi>${s[h]}</bdi></span>
      <span class="fk-holding">${ue($)}<b aria-hidden="true">${$}</b>${h===lt(t)?r`<small>${n("board.you")}</small>`:d}</span>
      <span class="fk-unseen">${n("count.cards",{n:$})}${m?`, ${n("board.to_move")}`:""}</span>
    </li>`},p=a===2?[.25,.75]:i.map((h,f)=>(f+.5)/a);return r`<div class="fk-felt" data-direction=${t.direction} data-seats=${a}>
    <div class="fk-top" ?inert=${!!e}>
      ${p.map(h=>r`<span class="fk-arrow" style=${Le(h)}></span>`)}
      <ul class="fk-seats" aria-label=${n("board.seats")} data-part="seats">${i.map(u)}</ul>
      <div class="fk-middle">
        ${zt(n,"draw",t.draw_size)}${zt(n,"discard",t.discard_size,t.top)}
        ${Ie(n,t.claim,l)}
      </div>
      <p class="fk-chip fk-direction" data-part="direction">
        ${ls}${n(t.direction===1?"board.clockwise":"board.anticlockwise")}
      </p>
      <p class="fk-chip fk-shuffles ${t.reshuffled?"fk-alarm":""}" data-part="reshuffled">
        ${n(t.reshuffled?"board.reshuffled":"board.not_reshuffled")}
      </p>
    </div>
    ${e}
  </div>`}function Pe(n,t,s,e){if(!n||matchMedia("(prefers-reduced-motion: reduce)").matches)return;let a=n.getBoundingClientRect(),[o,i]=[t,s].map(c=>{let l=n.querySelector(c)?.getBoundingClientRect()??a;return`${l.left+l.width/2-a.left}px ${l.top+l.height/2-a.top}px`});for(let c=0;c<Math.min(e,12);c++){let l=document.createElement("span");l.className="fk-flying",yt(E(),l),n.prepend(l);let u=[{translate:o,rotate:"0deg",opacity:1},{opacity:1,offset:.85},{translate:i,rotate:`${20-c*29%40}deg`,opacity:0}],p=l.animate(u,{duration:420,delay:c*70,easing:"ease-in-out"});p.onfinish=p.oncancel=()=>l.remove()}}var Et=class{reveal=null;picked=null;#t=null;constructor(t,s,e){this.host=t,this.onMove=e,this.scene=s,this.newest=s}get names(){return me(this.host.t,this.scene.seats)}get playable(){return this.onMove!==null}show(t,s=t.moves===this.newest.moves+1){let e=this.newest;if(this.newest=t,t.moves===e.moves){t.viewer!==e.viewer&&(this.picked=null),this.reveal||(this.scene=t);return}let a=s?t.log.at(-1):void 0;if(this.picked=null,this.reveal=a?.type==="accusation"?a:null,this.reveal){let o={viewer:null,hand:[],legal_moves:[],moves:t.moves-1,log:t.log.slice(0,-1)};this.scene=t.viewer===e.viewer?e:{...e,...o},this.host.inApp&&(this.#t=()=>this.host.find(".fk-felt")?.scrollIntoView({block:"nearest"}))}else this.scene=t,a?.type==="play"&&this.#e(`[data-seat="${a.seat}"]`,'[data-part="discard"] .fk-heap',1)}endReveal(){if(!this.reveal)return;let{verdict:t,taker:s,count:e}=this.reveal;this.#e(`[data-part="${t==="bomb"?"discard":"draw"}"] .fk-heap`,`[data-seat="${s}"]`,e),this.reveal=null,this.scene=this.newest,this.host.redraw()}#e(t,s,e){this.#t=()=>Pe(this.host.find(".fk-top"),t,s,e)}drawn(){let t=this.#t;t&&requestAnimationFrame(()=>setTimeout(t,20)),this.#t=null}pick(t){let[s,e]=[this.picked,this.host.focused];this.picked=t,this.host.redraw(),!t&&e&&this.host.find(`[data-card="${s}"]`)?.focus()}move(t){this.onMove?.(t)}felt(t,s=""){let{t:e}=this.host;if(!this.reveal)return Kt(e,this.scene,this.names,t);let a=r`<button type="button" class="fk-button" data-action="continue" data-focus="grab"
      @click=${()=>this.endReveal()}>${e("board.continue")}</button>`,{names:o,reveal:i}=this,c={accuser:o[i.seat],accused:o[i.accused],taker:o[i.taker]},l=fe(e,c,i.claim,i,`${Bt(e,i,o)} ${s}`.trim(),a);return Kt(e,this.scene,this.names,r`<div class="fk-overlay">${x(this.newest.moves,l)}</div>`)}announcer(t){let{t:s}=this.host,e=this.newest,a=e.result||e.legal_moves.length?Y(s,e,this.names).join(". "):"";return r`<div class="fk-unseen" aria-live="polite">
      ${x(e.moves,r`<p>${qt(s,e,this.names)}</p>`)}
      ${this.reveal?d:x(e.moves,r`<p>${t??a}</p>`)}
    </div>`}};var cs=14;function Re(n){let t=[...n.currentTarget.querySelectorAll("button")],s=n.type==="focusin"?n.target:t[0];for(let e of t)e.tabIndex=e===s?0:-1}function ds(n){let t=[...n.currentTarget.querySelectorAll("button")],s=n.target,e=t.indexOf(s),a=c=>Math.abs(c.offsetLeft-s.offsetLeft),o=c=>{let l=c.find(u=>u.offsetTop!==s.offsetTop)?.offsetTop;return c.filter(u=>u.offsetTop===l).sort((u,p)=>a(u)-a(p))[0]},i={ArrowRight:()=>t[(e+1)%t.length],ArrowLeft:()=>t.at(e-1),ArrowDown:()=>o(t.slice(e)),ArrowUp:()=>o(t.slice(0,e).reverse()),Home:()=>t[0],End:()=>t.at(-1)};!(n.key in i)||n.altKey||(n.preventDefault(),n.stopPropagation(),i[n.key]()?.focus())}function Wt(n,t,{label:s,choose:e,allowed:a=()=>!0,chosen:o,fresh:i=[]}={}){let c=[...new Set(t)],l=(u,p)=>{let h=t.lastIndexOf(u)-t.indexOf(u)+1,f=h>1?n("hand.copies",{card:T(n,u),n:h}):T(n,u),m=i.includes(u),$=m?`${f}, ${n("hand.new")}`:f,v=r`${y(n,u)}${h>1?r`<span class="fk-copies" aria-hidden="true">×${h}</span>`:d}`,N=`fk-stack${h>1?" fk-many":""}${m?" fk-fresh":""}`;return r`<button type="button" class=${N} aria-label=${$} ?disabled=${!e}
      data-card=${e?u:d} aria-disabled=${e?!a(u):d}
      aria-pressed=${o===void 0?d:u===o} tabindex=${p?-1:0}
      data-focus=${e&&!p&&c.some(a)?"first":d} @click=${()=>e?.(u)}>${v}</button>`};return r`<div class="fk-hand ${c.length>cs?"fk-crowded":""}" style="--stacks:${c.length}" role=${e?"toolbar":"group"}
    aria-label=${s??n("hand.label",{cards:n("count.cards",{n:t.length})})} @keydown=${ds} @focusin=${Re} @focusout=${Re}>
    ${c.length?L(c,u=>u,l):r`<p class="fk-quiet">${n("hand.empty")}</p>`}
  </div>`}function hs(n,t){let s=Yt(n,t);s.length>1||s.length&&W.includes(t)?n.pick(n.picked===t?null:t):n.move(s[0]?.move??`play ${t}`)}var Yt=(n,t)=>n.scene.legal_moves.map(he).filter(s=>s.card===t);function us(n,t){let{t:s}=n.host,e=Yt(n,t),{kind:a}=A(t),o=s(["choice","reverse","double"].includes(t)?"board.name_next":"board.name_it"),i=Math.max(0,e.findIndex(p=>p.claim===a)),c=({move:p,action:h,claim:f},m)=>r`<button type="button" data-move=${p}
    class=${f?"fk-claim":"fk-button fk-main"} data-kind=${f??d}
    data-focus=${m===i?"grab":d} @click=${()=>n.move(p)}>
    ${f?r`${b(f)}${s(`card.${f}`)}`:s(h==="accuse"?"reveal.shout_double":"board.lay")}
    ${f===a?r`<small>${s("board.true")}</small>`:d}
  </button>`,l=W.includes(t)?s(`about.${t}`):"",u=e.length>1?o:s(`card.${a}`);return r`<div class="fk-bar fk-step" role="group" aria-label="${u} ${l}">
    ${y(s,t)}
    <div class="fk-prompt"><h2>${u}</h2>${l?r`<p>${l}</p>`:d}</div>
    <div class=${e.length>1?"fk-claims":"fk-actions"}>${e.map(c)}</div>
    <button type="button" class="fk-button fk-cancel" @click=${()=>n.pick(null)}>${s("board.cancel")}</button>
  </div>`}function ps(n){let{t}=n.host,s=n.scene.legal_moves,e=(a,o,i)=>r`<button type="button" class="fk-button ${i}" data-move=${a}
    aria-disabled=${!s.includes(a)} @click=${()=>n.move(a)}>${o}</button>`;return r`<div class="fk-actions" data-part="accuse">
    ${e("accuse",t("reveal.shout"),"fk-accuse")}
    ${s.includes("accuse double")?e("accuse double",t("reveal.shout_double"),"fk-double"):d}
    ${s.includes("concede")?e("concede",t("board.concede"),""):d}
  </div>`}function fs(n){let{scene:t,names:s}=n,{t:e}=n.host,a=t.log.at(-1),o={choose:n.playable&&!t.result?i=>hs(n,i):void 0,allowed:i=>Yt(n,i).length>0,chosen:n.picked??void 0,fresh:a?.type==="accusation"&&a.taken||[]};return t.hands?r`<div class="fk-open-hands" data-seats=${t.seats.length}>
    ${t.hands.map((i,c)=>{let l=e("hand.of",{name:s[c],cards:e("count.cards",{n:i.length})});return r`<div aria-current=${c===t.turn&&!t.result}>
        <p>${F(t.seats[c],s[c],c)}<bdi>${s[c]}</bdi></p>
        ${Wt(e,i,c===t.viewer?{...o,label:l}:{label:l})}
      </div>`})}
  </div>`:t.viewer===null?d:Wt(e,t.hand,o)}function Be(n,{notice:t="",bar:s,below:e,extra:a}={}){let{scene:o}=n,[i,c]=Y(n.host.t,o,n.names),l=p=>p.key==="Escape"&&n.picked&&n.pick(null),u=r`<div class="fk-bar">
    <div class="fk-prompt" tabindex="-1" data-focus="wait"><h2>${i}</h2><p>${c}</p></div>
    ${n.playable&&o.viewer!==null&&!o.result?ps(n):d}
  </div>`;return r`<div class="fk-dock ${o.legal_moves.length?"fk-active":""}" ?inert=${!!n.reveal}
    @keydown=${l}>
    <div class="fk-sticky">
      ${n.picked?us(n,n.picked):s??u}
      ${a}
      <p class="fk-notice" role="alert">${t}</p>
    </div>
    <div data-part="hand">${fs(n)}</div>
    ${e}
  </div>`}function He(n,t){let{scene:s,names:e}=n,{t:a}=n.host,{result:o}=s,[i,c]=o?Y(a,s,e):[a("end.unfinished"),""],l=o?.points.map((p,h)=>({points:p,seat:h})).sort((p,h)=>p.points-h.points),u=l&&r`<table>
      <thead><tr><th scope="col">${a("end.player")}</th><th scope="col">${a("end.cards")}</th><th scope="col">${a("end.score")}</th></tr></thead>
      <tbody>
        ${l.map(({points:p,seat:h})=>r`<tr class=${o?.winners.includes(h)?"fk-winner":""}>
            <th scope="row">${F(s.seats[h],e[h],h)}<bdi>${e[h]}</bdi></th>
            <td>${s.hand_sizes[h]}</td><td>${p}</td>
          </tr>`)}
      </tbody>
    </table>`;return r`<div class="fk-overlay"><div class="fk-ending">
    <div><h2>${i}</h2><p>${c}</p></div>
    ${u}
    <div class="fk-actions">${t}</div>
  </div></div>`}var ms={},qe=O(class extends S{constructor(){super(...arguments),this.ot=ms}render(n,t){return t()}update(n,[t,s]){if(Array.isArray(t)){if(Array.isArray(this.ot)&&this.ot.length===t.length&&t.every((e,a)=>e===this.ot[a]))return k}else if(this.ot===t)return k;return this.ot=Array.isArray(t)?Array.from(t):t,this.render(t,s)}});function De(n,t,s){let e=({event:i,number:c})=>{let l=i.type==="play"&&!i.face_up?i.card:null,u=i.type==="play"&&l&&A(l).kind!==i.claim;return r`<li value=${c} data-verdict=${i.type==="accusation"?i.verdict:d}>
      ${Ht(n,i,s,c===t.moves&&t.draw_size===0)}
      ${t.unnoticed?.includes(c)?r`<mark>${n("log.unnoticed")}</mark>`:d}
      ${l?r`<small class=${u?"fk-fib":d}>${n("log.really",{card:T(n,l)})}</small>`:d}
      ${t.reasons?.[c]?r`<small><q>${n(t.reasons[c])}</q></small>`:d}
    </li>`},a=t.log.map((i,c)=>({event:i,number:t.moves-t.log.length+c+1})),o=s.join(`
`);return r`<div class="fk-log" data-part="log">
    <h2>${n("log.title")}</h2>
    <div role="group" tabindex="0" aria-label=${n("log.title")}>
      <ol reversed>
        ${L(a.reverse(),i=>i.number,i=>qe([n,o,JSON.stringify(i.event),t.unnoticed?.includes(i.number),t.reasons?.[i.number]],()=>e(i)))}
      </ol>
      ${t.moves===t.log.length?r`<p class="fk-quiet">${n("log.empty")}</p>`:d}
    </div>
  </div>`}var St=class{#t="";#e=0;set(t,s,e){t!==this.#t&&(this.clear(),this.#t=t,this.#e=setTimeout(e,s))}clear(){clearTimeout(this.#e),this.#t=""}};function je(n,t){return r`<div class="fk-rules" @keydown=${e=>e.key==="Escape"&&t()}>
    <h2 tabindex="-1" data-focus="grab">${n("rules.title")}</h2>
    <ol>${["rules.goal","rules.lay","rules.accuse","sheet.last","sheet.reshuffle","rules.end"].map(e=>r`<li>${n(e)}</li>`)}</ol>
    <ul class="fk-legend">
      ${W.map(e=>r`<li>${y(n,e)}<p><b>${n(`card.${e}`)}</b> ${n(`about.${e}`)}</p></li>`)}
    </ul>
    ${g("back",n("setup.back"),t,{main:!0})}
  </div>`}var $s=4500,Nt=class{board=null;screen={};reading=!1;alarm=new St;constructor(t,s){this.host=t,this.act=s}show(t){let{host:s,act:e}=this,a=ge(s.t,t);this.board&&t.game===this.screen.game&&t.table===this.screen.table?this.board.show(a):this.board=new Et(s,a,e&&(o=>e({move:o}))),this.screen=t}drawn(){let{board:t}=this;t?.drawn(),t?.reveal?this.alarm.set(`${this.screen.state}`,$s,()=>t.endReveal()):this.alarm.clear()}stop(){this.alarm.clear()}read(t){this.reading=t,this.host.redraw()}view(t,s){let{board:e,screen:a,act:o}=this,{t:i}=this.host;if(!e)return d;if(this.reading)return je(i,()=>this.read(!1));let c=()=>g("again",i(a.again?"join.others_first":"end.again"),()=>o?.({move:"again"}),{main:!0,focus:"grab",disabled:a.again}),l=e.reveal?"reveal":a.over?"nothing":e.scene.legal_moves.length?"move":"other";return r`<div class="fk-table" role="group" aria-label=${i("board.label")} data-waits=${l} data-state=${a.state}>
      ${e.felt(l==="nothing"?He(e,o&&s?c():d):null)}
      ${o?Be(e,{notice:t||(a.stood_in&&!a.over?i("join.stood_in",{n:a.stood_in}):"")}):d}
      <div class="fk-side">${De(i,e.scene,e.names)}${o?g("rules",i("tools.rules"),()=>this.read(!0)):d}</div>
      ${e.announcer()}
    </div>`}};function Ue(n,t){if(!t)return r`<p class="fk-teach-card">${n("teach.debrief.not_yet")}</p>`;let{games:s,claims:e,accusing:a,guessing:o,verdict:i}=t,c=new Intl.NumberFormat(n.lang,{style:"percent"}).format,l=({hits:u,trials:p})=>p?c(u/p):"\u2013";return r`<div class="fk-debrief">
    <div class="fk-teach-card">
      <h3>${n("teach.debrief.lies")}</h3>
      <table>
        <thead><tr><th scope="col">${n("pile.claim")}</th><th scope="col" colspan="2">${n("teach.debrief.were_lies")}</th><th scope="col">${n("teach.debrief.forced")}</th></tr></thead>
        <tbody>
          ${e.map(({claim:u,rate:p,forced:h})=>r`<tr data-claim=${u}>
              <th scope="row">${b(u)}${n(`card.${u}`)}</th><td><strong>${l(p)}</strong></td><td>${nt(n,p)}</td><td>${h}</td>
            </tr>`)}
        </tbody>
      </table>
    </div>
    <div class="fk-teach-card">
      <h3>${n("teach.debrief.guessing")}</h3>
      <div data-figure="accusing"><p>${n("teach.debrief.accused")}</p><strong>${l(a)}</strong>${nt(n,a)}</div>
      <div data-figure="guessing"><p>${n("teach.debrief.any")}</p><strong>${l(o)}</strong>${nt(n,o)}</div>
      <p class="fk-remark">${D(n.lang)(i)}</p>
    </div>
    <p class="fk-quiet">${n("teach.debrief.games",{n:s})} ${n("teach.debrief.assumes")}</p>
  </div>`}var V=class{page=null;constructor(t){this.desk=t,this.playing=new Nt(t.host,null)}get activity(){return this.desk.screen.activity}show(){let{spotlight:t}=this.activity;t?this.playing.show(t):this.playing.board=null}tools({state:t,people:s,turn:e,finished:a},o){let{host:i,send:c,replay:l}=this.desk,{t:u}=i,p=this.activity.status==="running",h=async m=>{let{file:$}=await c({type:"record",table:o,game:m,lang:u.lang});$&&l?.($)},f=p&&e!==null&&!s[e].bot;return r`
      ${l?a.map(m=>g("replay",a.length>1?u("teach.tables.replay_game",{n:m+1}):u("teach.tables.replay"),()=>h(m))):d}
      ${p&&e===null?g("deal",u("tools.new"),()=>c({type:"steer",deal:o})):d}
      ${p&&e!==null&&this.activity.spotlight?g("nudge",u("teach.nudge",{name:w(u,s[e])}),()=>c({type:"steer",nudge:o,state:t}),{disabled:!f}):d}`}glance=(t,s)=>{let{host:e,send:a}=this.desk,{t:o}=e,{people:i,turn:c,hand_sizes:l,claim:u,result:p,moves:h}=t;return r`<li class="fk-glance" data-table=${s} ?data-over=${c===null}>
      <button type="button" data-action="spotlight" @click=${()=>a({type:"steer",spotlight:s})}>
        <b>${o("class.table",{n:s+1})}</b>
        <small>${c===null?o("teach.tables.over"):o("teach.tables.moves",{n:h})}</small>
        ${u&&c!==null?r`<span role="img" aria-label=${o(`card.${u}`)}>${b(u)}</span>`:d}
      </button>
      <ul>
        ${i.map((f,m)=>r`<li aria-current=${m===c} ?data-won=${p?.winners.includes(m)} ?data-away=${f.away}>
            ${F({...Dt(o,f),name:f.name??""},w(o,f),m)}<bdi>${w(o,f)}</bdi>
            <b>${p?.winners.includes(m)?o("teach.tables.won"):l[m]}</b>
          </li>`)}
      </ul>
      <div class="fk-actions">${this.tools(t,s)}</div>
    </li>`};view(){let{host:t,send:s}=this.desk,{t:e}=t,{spotlight:a,status:o}=this.activity,i=this.activity.tables;if(a)return r`<div class="fk-teach-head">
          <h3>${e("class.table",{n:a.table+1})}</h3>
          <div class="fk-actions">
            ${this.tools(i[a.table],a.table)}
            ${g("overview",e("teach.tables.all"),()=>s({type:"steer",spotlight:null}),{focus:"first"})}
          </div>
        </div>
        <div class="fk-spotlight">${this.playing.view("",!1)}</div>`;let c=this.page??(o==="ended"?"debrief":"tables"),l=[["tables",e("teach.tables.all")],["debrief",e("teach.debrief.title")]],u=h=>{this.page=h,t.redraw()},p=e(i.length?"teach.tables.hint":"teach.tables.nobody");return r`<div class="fk-teach-head">${ct("page",e("teach.tables.title"),l,c,u)}
        ${c==="tables"?r`<p class="fk-quiet">${p}</p>`:d}</div>
      ${c==="debrief"?Ue(e,this.activity.debrief):r`<ul class="fk-glances">${i.map(this.glance)}</ul>`}`}};var Fe=n=>{let t=new _t({path:"teach/socket",hello:()=>({type:"hello",code:JSON.parse(t.get("_screen"))?.room?.code??Vt("classroom")}),resends:!1,get:n});return t},Mt=class{screen={};stage=null;#t=!1;constructor(t,s,e){this.host=t,this.link=s,this.replay=e,this.classes=new xt(this),this.lobby=new At(this),this.roster=new Tt(this)}send=async t=>{if(this.#t&&t.type==="create")return{failed:!0};this.#t=t.type==="create";let s=await this.host.ask({...t,activity:this.screen.activity?.number});return this.#t=!1,s};start=(t,s)=>this.send({...s,type:"start",kind:t,after:this.screen.activities.length});show(t){if(!t)return;let[s,{room:e,activity:a}]=[this.screen,t];this.screen=t,(e?.code!==s.room?.code||e?.open!==s.room?.open)&&xe("classroom",e?.open?e.code:""),(e?.code!==s.room?.code||a?.number!==s.activity?.number)&&(this.stop(),this.lobby.chosen=null,this.stage=a?.kind==="ask"?new U(this):a?.kind==="tables"?new V(this):null),this.stage instanceof V&&this.stage.show()}drawn(){this.stage instanceof V&&this.stage.playing.drawn()}stop(){this.stage instanceof V&&this.stage.playing.stop()}controls({status:t}){let{t:s}=this.host,e=o=>()=>this.send({type:"status",status:o}),a=t==="paused";return r`
      ${t==="ended"?r`<span class="fk-ended">${s("teach.ended")}</span>`:r`${g("pause",s(a?"tools.resume":"tools.pause"),e(a?"running":"paused"),{main:a})}
            ${this.ending?g("really-end",s("teach.really_end"),e("ended"),{main:!0,focus:"grab"}):g("end",s("teach.end"),this.end)}`}
      ${g("lobby",s("teach.activities"),()=>this.send({type:"turn_to",number:null}),{focus:"wait"})}`}#e;get ending(){return this.#e===this.screen.activity?.number}end=()=>{let{activity:t}=this.screen;if(!t?.tables?.some(e=>e.turn!==null))return void this.send({type:"status",status:"ended"});this.#e=t?.number,this.host.redraw(),setTimeout(()=>{this.#e=void 0,this.host.redraw()},5e3)};head(t,s){let{t:e}=this.host,{activity:a}=this.screen;return r`<div class="fk-teach-head">
      <h2 tabindex="-1" data-focus="wait">${a?e(ut[a.kind]):r`<bdi>${t.title||e("teach.untitled")}</bdi>`}
        ${X(e,t.simulated)}</h2>
      <div class="fk-actions">
        ${a?this.controls(a):g("classes",e("teach.classes"),()=>this.send({type:"hello"}))}${s}
      </div>
    </div>`}activityStage(t){return this.stage?.view()??(t.kind==="draw"?Ce:Oe)(this,t)}view(t=d){let{t:s}=this.host,{room:e,activity:a,notice:o,classes:i}=this.screen,c=this.link.trouble?s(this.link.trouble):ve(s,o??null),l=r`<p class="fk-notice fk-offline" role="alert">${c}</p>`;if(!e)return r`<div class="fk-teach fk-no-class">${l}${i?this.classes.view(t):r`<p role="status">${s("teach.connecting")}</p>${t}`}</div>`;let u=g("reopen",s("teach.reopen"),()=>this.send({type:"open",on:!0}),{main:!0});return r`<div class="fk-teach" data-code=${e.code} data-activity=${a?.kind??"lobby"} data-status=${a?.status??d}>
      ${l}${this.head(e,t)}
      <div class="fk-teach-stage">
        ${e.open?d:r`<p class="fk-notice fk-closed-class">${s("teach.closed")} ${u}</p>`}
        ${x(a?.number,a?this.activityStage(a):this.lobby.view(e))}
      </div>
      <div class="fk-teach-side">${a&&e.open?st(s,e,!1):d}${this.roster.view(e)}</div>
    </div>`}};function Ve(n){let t=null,s=e=>{let a=e.target.closest("button");if(!a||!e.detail)return;let o=e.pointerType==="mouse"?4:30;t&&t.button!==a&&e.timeStamp-t.event.timeStamp<400&&Math.hypot(e.clientX-t.event.clientX,e.clientY-t.event.clientY)<o?e.stopPropagation():t={event:e,button:a}};n.addEventListener("click",s,{capture:!0}),n.addEventListener("keydown",e=>e.repeat&&e.key==="Enter"&&e.preventDefault())}var gs=n=>/[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/.test(n)?`\u2068${n}\u2069`:n;function ze(n,t){return t.flatMap(e=>e?[e.toLowerCase(),e.toLowerCase().split("-")[0]]:[]).find(e=>Object.hasOwn(n,e))??"en"}function Ke(n,t){let s=n[t],e=new Intl.PluralRules(t);return Object.assign((o,i={})=>{let c=s[o]??s[`${o}.${e.select(Number(i.n))}`]??s[`${o}.other`];return c===void 0&&console.error(`Flunkern has no text "${o}"`),(c??o).replace(/\{(\w+)\}/g,(l,u)=>gs(String(i[u]??l)))},{lang:t})}var pt=document.documentElement,Gt={ArrowRight:1,PageDown:1,ArrowLeft:-1,PageUp:-1},Jt=class{constructor(t,s){this.model=t,this.catalogue=JSON.parse(t.get("_texts")),this.inApp="fkApp"in pt.dataset,this.root=document.createElement("div"),this.root.className="fk fk-widget",this.root.dataset.lmSuppressShortcuts="true",Ve(this.root),this.t=this.#t(),this.component=s(this)}#t(){let t=[this.model.get("lang"),this.inApp?pt.lang:null,...navigator.languages],s=this.inApp?void 0:document.body.dataset.jpThemeLight,e=s?s==="false":matchMedia("(prefers-color-scheme: dark)").matches;return this.root.dataset.theme=pt.dataset.fkTheme??(e?"dark":"light"),this.root.lang=ze(this.catalogue,t),Ke(this.catalogue,this.root.lang)}adapt(){this.t=this.#t(),this.redraw()}send(t,s){this.model.send(t,void 0,s)}ask(t){let s=Math.random();return new Promise(e=>{let a=o=>{o.request===s&&(this.model.off("msg:custom",a),e(o))};this.model.on("msg:custom",a),this.send({...t,request:s})})}onKey=t=>{let s=Gt[t.key],e=t.target.matches("select, input[type=text], [type=range]"),a=!(t.altKey||t.ctrlKey||t.metaKey||t.shiftKey);s&&a&&(!e||t.key.startsWith("Page"))&&this.component.turnPage?.(s)&&t.preventDefault()};speak(t){this.model.set("lang",t),this.model.save_changes()}get focused(){return this.root.contains(document.activeElement)}redraw(){let t=this.focused,s=this.find('[data-focus="grab"]');yt(this.component.view(),this.root);let e=this.find('[data-focus="grab"]'),a=!this.focused||document.activeElement?.matches('[data-focus="wait"], :disabled');t&&e&&(e!==s||a)?e.focus():t&&a&&(this.find('[data-focus="first"]')??this.find('[data-focus="wait"]'))?.focus({preventScroll:!0}),this.component.drawn?.()}find(t){return this.root.querySelector(t)}};function We(n){return{render({model:t,el:s}){let e=new Jt(t,n),a=()=>{e.component.show(JSON.parse(t.get("_screen"))),e.redraw()},o=()=>e.adapt(),i=new MutationObserver(o);i.observe(pt,{attributeFilter:["lang","data-fk-theme"]}),i.observe(document.body,{attributeFilter:["data-jp-theme-light"]}),t.on("change:_screen",a),t.on("change:lang",o);let c=e.inApp?pt:e.root;return c.addEventListener("keydown",e.onKey),s.classList.add("fk-holder"),s.append(e.root),a(),()=>{i.disconnect(),c.removeEventListener("keydown",e.onKey),t.off("change:_screen",a),t.off("change:lang",o),e.component.stop?.()}}}}function Ye(n){let t=document.cookie.match(/(?:^|; )_xsrf=([^;]*)/)?.[1];return fetch(n,{cache:"no-store",headers:t?{"X-XSRFToken":t}:{}})}var Xt=class extends Mt{dialog=document.createElement("dialog");question=null;asked=null;guessed=()=>{};large=!1;resize(t){let s=this.screen.activity?.result?.median;!t&&s&&this.asked?.number===this.screen.activity?.number&&this.asked?.guessed(s);let{dialog:e}=this,a=e.open;if(a&&t===this.large)return this.host.redraw();this.large=t,e.close(),this.host.redraw(),t?e.showModal():e.show(),!t&&a&&document.activeElement.blur()}async pose(){let{question:t,guessed:s}=this,{room:e,classes:a,students:o}=this.screen;if(!t||!(e||a))return;if(!e?.open)return this.resize(!0);this.question=null;let{failed:i}=await this.start("ask",{question:t});this.asked=i?null:{number:this.screen.activity?.number??0,guessed:s},this.resize(i||o.every(c=>c.away)||this.screen.activity?.showing!=="nothing")}show(t){let s=this.screen.activity;super.show(t);let e=this.screen.activity;e?.showing&&e.number===s?.number&&e.showing!==s.showing&&this.resize(!0),this.pose()}click=t=>{let s=Gt[t.key],e=t.target.matches("input, select")&&!t.key.startsWith("Page");if(!s||e||!this.dialog.open)return;let a=this.stage instanceof U?this.stage:null;if(s>0&&a?.activity.showing==="nothing")a.show(a.activity.question.guess?"answers":"all");else if(this.large)this.resize(!1);else return;t.preventDefault(),t.stopPropagation()};view(){let{t}=this.host,{room:s}=this.screen;this.dialog.setAttribute("aria-label",t("step.ask_class"));let e=()=>{this.question=null,this.resize(!1),s||this.dialog.close()};if(this.large)return super.view(g("to-lesson",t("teach.to_lesson"),e,{main:!0}));let a=this.stage instanceof U?this.stage:null;return r`<div class="fk-class-bar">
      <p role="status">${this.link.trouble?t(this.link.trouble):r`${X(t,s?.simulated)} <b>${a?.turnout}</b> ${s?G(s.code):d}`}</p>
      ${a?.reveals()} ${g("enlarge",t("teach.enlarge"),()=>this.resize(!0))}
      <button type="button" class="fk-button" data-action="hide" aria-label=${t("teach.hide")} @click=${()=>this.dialog.close()}>×</button>
    </div>`}},z;async function vs(n){let t=await Ye(`${_()}teach/texts`);if(!t.ok)throw new Error(t.statusText);let s=await t.text();if(z)return z;let e=Object.assign(document.createElement("link"),{rel:"stylesheet",href:jt("classroom.css")});document.head.append(e);let a=Fe(l=>l==="_texts"?s:n),o=document.createElement("div"),i=[];We(l=>i[i.push(new Xt(l,a))-1]).render({model:a,el:o});let{dialog:c}=i[0];return c.className="fk fk-class-panel",c.append(o),c.addEventListener("keydown",l=>i[0].large&&l.stopPropagation()),c.addEventListener("cancel",l=>{l.preventDefault(),i[0].resize(!1)}),"fkProjector"in document.documentElement.dataset&&addEventListener("keydown",i[0].click,{capture:!0}),document.body.append(c),i[0]}async function _i(n,t,s){z??=await vs(s),Object.assign(z,{question:n,guessed:t}),z.screen.room===void 0&&z.resize(!1),await z.pose()}export{_i as ask};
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

function Nt(e){try{return localStorage.getItem(`flunkern.${e}`)}catch{return null}}function Yt(e,t){try{localStorage.setItem(`flunkern.${e}`,t)}catch{}}var[Gt,zt]=["join",1],Xt=()=>Array.from(crypto.getRandomValues(new Uint8Array(16)),e=>e.toString(16).padStart(2,"0")).join(""),nt=class{token=Xt();code="";constructor(){try{let{version:t,token:s,code:n}=JSON.parse(Nt(Gt)??"");t===zt&&/^\w{32}$/.test(s)&&([this.token,this.code]=[s,`${n}`])}catch{}}keep(t){this.code=t,Yt(Gt,JSON.stringify({version:zt,token:this.token,code:t}))}renew(){this.token=Xt(),this.keep(this.code)}};var Mt=globalThis,Qt=e=>e,ot=Mt.trustedTypes,Zt=ot?ot.createPolicy("lit-html",{createHTML:e=>e}):void 0,Lt="$lit$",N=`lit$${Math.random().toFixed(9).slice(2)}$`,It="?"+N,Ve=`<${It}>`,P=document,Y=()=>P.createComment(""),G=e=>e===null||typeof e!="object"&&typeof e!="function",Ot=Array.isArray,ie=e=>Ot(e)||typeof e?.[Symbol.iterator]=="function",Ct=`[ 	
\f\r]`,K=/<(?:(!--|\/[^a-zA-Z])|(\/?[a-zA-Z][^>\s]*)|(\/?$))/g,te=/-->/g,ee=/>/g,I=RegExp(`>|${Ct}(?:([^\\s"'>=/]+)(${Ct}*=${Ct}*(?:[^ 	
\f\r"'\`<>=]|("|')|))|$)`,"g"),se=/'/g,ne=/"/g,ae=/^(?:script|style|textarea|title)$/i,Pt=e=>(t,...s)=>({_$litType$:e,strings:t,values:s}),c=Pt(1),ks=Pt(2),bs=Pt(3),y=Symbol.for("lit-noChange"),d=Symbol.for("lit-nothing"),oe=new WeakMap,O=P.createTreeWalker(P,129);function re(e,t){if(!Ot(e)||!e.hasOwnProperty("raw"))throw Error("invalid template strings array");return Zt!==void 0?Zt.createHTML(t):t}var le=(e,t)=>{let s=e.length-1,n=[],o,i=t===2?"<svg>":t===3?"<math>":"",a=K;for(let r=0;r<s;r++){let l=e[r],p,h,u=-1,f=0;for(;f<l.length&&(a.lastIndex=f,h=a.exec(l),h!==null);)f=a.lastIndex,a===K?h[1]==="!--"?a=te:h[1]!==void 0?a=ee:h[2]!==void 0?(ae.test(h[2])&&(o=RegExp("</"+h[2],"g")),a=I):h[3]!==void 0&&(a=I):a===I?h[0]===">"?(a=o??K,u=-1):h[1]===void 0?u=-2:(u=a.lastIndex-h[2].length,p=h[1],a=h[3]===void 0?I:h[3]==='"'?ne:se):a===ne||a===se?a=I:a===te||a===ee?a=K:(a=I,o=void 0);let m=a===I&&e[r+1].startsWith("/>")?" ":"";i+=a===K?l+Ve:u>=0?(n.push(p),l.slice(0,u)+Lt+l.slice(u)+N+m):l+N+(u===-2?r:m)}return[re(e,i+(e[s]||"<?>")+(t===2?"</svg>":t===3?"</math>":"")),n]},z=class e{constructor({strings:t,_$litType$:s},n){let o;this.parts=[];let i=0,a=0,r=t.length-1,l=this.parts,[p,h]=le(t,s);if(this.el=e.createElement(p,n),O.currentNode=this.el.content,s===2||s===3){let u=this.el.content.firstChild;u.replaceWith(...u.childNodes)}for(;(o=O.nextNode())!==null&&l.length<r;){if(o.nodeType===1){if(o.hasAttributes())for(let u of o.getAttributeNames())if(u.endsWith(Lt)){let f=h[a++],m=o.getAttribute(u).split(N),$=/([.?@])?(.*)/.exec(f);l.push({type:1,index:i,name:$[2],strings:m,ctor:$[1]==="."?at:$[1]==="?"?rt:$[1]==="@"?lt:B}),o.removeAttribute(u)}else u.startsWith(N)&&(l.push({type:6,index:i}),o.removeAttribute(u));if(ae.test(o.tagName)){let u=o.textContent.split(N),f=u.length-1;if(f>0){o.textContent=ot?ot.emptyScript:"";for(let m=0;m<f;m++)o.append(u[m],Y()),O.nextNode(),l.push({type:2,index:++i});o.append(u[f],Y())}}}else if(o.nodeType===8)if(o.data===It)l.push({type:2,index:i});else{let u=-1;for(;(u=o.data.indexOf(N,u+1))!==-1;)l.push({type:7,index:i}),u+=N.length-1}i++}}static createElement(t,s){let n=P.createElement("template");return n.innerHTML=t,n}};function R(e,t,s=e,n){if(t===y)return t;let o=n!==void 0?s._$Co?.[n]:s._$Cl,i=G(t)?void 0:t._$litDirective$;return o?.constructor!==i&&(o?._$AO?.(!1),i===void 0?o=void 0:(o=new i(e),o._$AT(e,s,n)),n!==void 0?(s._$Co??=[])[n]=o:s._$Cl=o),o!==void 0&&(t=R(e,o._$AS(e,t.values),o,n)),t}var it=class{constructor(t,s){this._$AV=[],this._$AN=void 0,this._$AD=t,this._$AM=s}get parentNode(){return this._$AM.parentNode}get _$AU(){return this._$AM._$AU}u(t){let{el:{content:s},parts:n}=this._$AD,o=(t?.creationScope??P).importNode(s,!0);O.currentNode=o;let i=O.nextNode(),a=0,r=0,l=n[0];for(;l!==void 0;){if(a===l.index){let p;l.type===2?p=new U(i,i.nextSibling,this,t):l.type===1?p=new l.ctor(i,l.name,l.strings,this,t):l.type===6&&(p=new ct(i,this,t)),this._$AV.push(p),l=n[++r]}a!==l?.index&&(i=O.nextNode(),a++)}return O.currentNode=P,o}p(t){let s=0;for(let n of this._$AV)n!==void 0&&(n.strings!==void 0?(n._$AI(t,n,s),s+=n.strings.length-2):n._$AI(t[s])),s++}},U=class e{get _$AU(){return this._$AM?._$AU??this._$Cv}constructor(t,s,n,o){this.type=2,this._$AH=d,this._$AN=void 0,this._$AA=t,this._$AB=s,this._$AM=n,this.options=o,this._$Cv=o?.isConnected??!0}get parentNode(){let t=this._$AA.parentNode,s=this._$AM;return s!==void 0&&t?.nodeType===11&&(t=s.parentNode),t}get startNode(){return this._$AA}get endNode(){return this._$AB}_$AI(t,s=this){t=R(this,t,s),G(t)?t===d||t==null||t===""?(this._$AH!==d&&this._$AR(),this._$AH=d):t!==this._$AH&&t!==y&&this._(t):t._$litType$!==void 0?this.$(t):t.nodeType!==void 0?this.T(t):ie(t)?this.k(t):this._(t)}O(t){return this._$AA.parentNode.insertBefore(t,this._$AB)}T(t){this._$AH!==t&&(this._$AR(),this._$AH=this.O(t))}_(t){this._$AH!==d&&G(this._$AH)?this._$AA.nextSibling.data=t:this.T(P.createTextNode(t)),this._$AH=t}$(t){let{values:s,_$litType$:n}=t,o=typeof n=="number"?this._$AC(t):(n.el===void 0&&(n.el=z.createElement(re(n.h,n.h[0]),this.options)),n);if(this._$AH?._$AD===o)this._$AH.p(s);else{let i=new it(o,this),a=i.u(this.options);i.p(s),this.T(a),this._$AH=i}}_$AC(t){let s=oe.get(t.strings);return s===void 0&&oe.set(t.strings,s=new z(t)),s}k(t){Ot(this._$AH)||(this._$AH=[],this._$AR());let s=this._$AH,n,o=0;for(let i of t)o===s.length?s.push(n=new e(this.O(Y()),this.O(Y()),this,this.options)):n=s[o],n._$AI(i),o++;o<s.length&&(this._$AR(n&&n._$AB.nextSibling,o),s.length=o)}_$AR(t=this._$AA.nextSibling,s){for(this._$AP?.(!1,!0,s);t!==this._$AB;){let n=Qt(t).nextSibling;Qt(t).remove(),t=n}}setConnected(t){this._$AM===void 0&&(this._$Cv=t,this._$AP?.(t))}},B=class{get tagName(){return this.element.tagName}get _$AU(){return this._$AM._$AU}constructor(t,s,n,o,i){this.type=1,this._$AH=d,this._$AN=void 0,this.element=t,this.name=s,this._$AM=o,this.options=i,n.length>2||n[0]!==""||n[1]!==""?(this._$AH=Array(n.length-1).fill(new String),this.strings=n):this._$AH=d}_$AI(t,s=this,n,o){let i=this.strings,a=!1;if(i===void 0)t=R(this,t,s,0),a=!G(t)||t!==this._$AH&&t!==y,a&&(this._$AH=t);else{let r=t,l,p;for(t=i[0],l=0;l<i.length-1;l++)p=R(this,r[n+l],s,l),p===y&&(p=this._$AH[l]),a||=!G(p)||p!==this._$AH[l],p===d?t=d:t!==d&&(t+=(p??"")+i[l+1]),this._$AH[l]=p}a&&!o&&this.j(t)}j(t){t===d?this.element.removeAttribute(this.name):this.element.setAttribute(this.name,t??"")}},at=class extends B{constructor(){super(...arguments),this.type=3}j(t){this.element[this.name]=t===d?void 0:t}},rt=class extends B{constructor(){super(...arguments),this.type=4}j(t){this.element.toggleAttribute(this.name,!!t&&t!==d)}},lt=class extends B{constructor(t,s,n,o,i){super(t,s,n,o,i),this.type=5}_$AI(t,s=this){if((t=R(this,t,s,0)??d)===y)return;let n=this._$AH,o=t===d&&n!==d||t.capture!==n.capture||t.once!==n.once||t.passive!==n.passive,i=t!==d&&(n===d||o);o&&this.element.removeEventListener(this.name,this,n),i&&this.element.addEventListener(this.name,this,t),this._$AH=t}handleEvent(t){typeof this._$AH=="function"?this._$AH.call(this.options?.host??this.element,t):this._$AH.handleEvent(t)}},ct=class{constructor(t,s,n){this.element=t,this.type=6,this._$AN=void 0,this._$AM=s,this.options=n}get _$AU(){return this._$AM._$AU}_$AI(t){R(this,t)}},ce={M:Lt,P:N,A:It,C:1,L:le,R:it,D:ie,V:R,I:U,H:B,N:rt,U:lt,B:at,F:ct},We=Mt.litHtmlPolyfillSupport;We?.(z,U),(Mt.litHtmlVersions??=[]).push("3.3.3");var dt=(e,t,s)=>{let n=s?.renderBefore??t,o=n._$litPart$;if(o===void 0){let i=s?.renderBefore??null;n._$litPart$=o=new U(t.insertBefore(Y(),i),i,void 0,s??{})}return o._$AI(e),o};var C={ATTRIBUTE:1,CHILD:2,PROPERTY:3,BOOLEAN_ATTRIBUTE:4,EVENT:5,ELEMENT:6},M=e=>(...t)=>({_$litDirective$:e,values:t}),j=class{constructor(t){}get _$AU(){return this._$AM._$AU}_$AT(t,s,n){this._$Ct=t,this._$AM=s,this._$Ci=n}_$AS(t,s){return this.update(t,s)}update(t,s){return this.render(...s)}};var{I:Je}=ce,de=e=>e;var pe=e=>e.strings===void 0,ue=()=>document.createComment(""),q=(e,t,s)=>{let n=e._$AA.parentNode,o=t===void 0?e._$AB:t._$AA;if(s===void 0){let i=n.insertBefore(ue(),o),a=n.insertBefore(ue(),o);s=new Je(i,a,e,e.options)}else{let i=s._$AB.nextSibling,a=s._$AM,r=a!==e;if(r){let l;s._$AQ?.(e),s._$AM=e,s._$AP!==void 0&&(l=e._$AU)!==a._$AU&&s._$AP(l)}if(i!==o||r){let l=s._$AA;for(;l!==i;){let p=de(l).nextSibling;de(n).insertBefore(l,o),l=p}}}return s},L=(e,t,s=e)=>(e._$AI(t,s),e),Ke={},F=(e,t=Ke)=>e._$AH=t,he=e=>e._$AH,ut=e=>{e._$AR(),e._$AA.remove()};var _=M(class extends j{constructor(){super(...arguments),this.key=d}render(e,t){return this.key=e,t}update(e,[t,s]){return t!==this.key&&(F(e),this.key=t),s}});function X(){let e=()=>JSON.parse(document.getElementById("jupyter-config-data")?.textContent??"{}").baseUrl;return document.documentElement.dataset.fkApp??`${e()??"/"}flunkern/`}var w=e=>c`<span class="fk-art" data-art=${e}></span>`;var Ye=M(class extends j{constructor(e){if(super(e),e.type!==C.PROPERTY&&e.type!==C.ATTRIBUTE&&e.type!==C.BOOLEAN_ATTRIBUTE)throw Error("The `live` directive is not allowed on child or event bindings");if(!pe(e))throw Error("`live` bindings can only contain a single expression")}render(e){return e}update(e,[t]){if(t===y||t===d)return t;let s=e.element,n=e.name;if(e.type===C.PROPERTY){if(t===s[n])return y}else if(e.type===C.BOOLEAN_ATTRIBUTE){if(!!t===s.hasAttribute(n))return y}else if(e.type===C.ATTRIBUTE&&s.getAttribute(n)===t+"")return y;return F(e),t}});var pt=e=>e.target,k=(e,t,s,{main:n,focus:o,disabled:i}={})=>c`<button type="button" class="fk-button ${n?"fk-main":""}" data-action=${e}
    data-focus=${o??d} aria-disabled=${i?"true":d}
    @click=${i?null:s}>${t}</button>`;var Rt=e=>t=>typeof t=="string"?t:`${t?.[e]??t?.en??""}`;var V=["bomb","choice","reverse","double"];function T(e){let[t,s=""]=e.split("-");return{kind:t,value:s}}function fe(e){let[t,s,,n]=e.split(" ");return{move:e,action:t,card:s,claim:n}}function x(e,t){let{kind:s,value:n}=T(t);return`${e(`card.${s}`)} ${n}`.trim()}function A(e,t){let{kind:s,value:n}=T(t),o=V.includes(s)&&s!=="bomb"?e(`short.${s}`):e(`card.${s}`);return c`<span class="fk-card ${n?"":"fk-action"}" data-kind=${s} aria-hidden="true">
    ${n?c`<b>${n}</b>`:d}${w(s)}<i>${o}</i>
  </span>`}var E=()=>c`<span class="fk-back fk-art" data-art="back"></span>`;function me(e){let t=Math.min(e,7);return c`<span class="fk-fan" aria-hidden="true">
    ${Array.from({length:t},(s,n)=>c`<span style="--i:${n-(t-1)/2}">${E()}</span>`)}
  </span>`}var ht=(e,t)=>c`<span class="fk-flip" ?data-up=${!!t}>${E()}${t?A(e,t):d}</span>`;function $e(e,{card:t,claim:s,double:n,verdict:o,count:i,owed:a},r){let{kind:l,value:p}=T(t),h=e("count.cards",{n:i}),u=h;i<a?u=e("penalty.short",{cards:h,owed:a}):n&&(u=e(p?"penalty.doubled":"penalty.not_doubled",{cards:h,value:p}));let f=p&&e(`a.${l}`);return e(`reveal.${o}`,{...r,claim:e(`a.${s}`),card:f,value:p,penalty:u})}function ge(e,t,s,n,o,i){return c`<div class="fk-reveal" data-verdict=${n?.verdict??d}>
    ${n?c`<p class="fk-shout">${t.accuser?c`<small>${t.accuser}:</small>`:d} ${e(n.double?"reveal.shout_double":"reveal.shout")}</p>`:d}
    <div class="fk-evidence">
      <p class="fk-bubble" data-kind=${s}>
        <small>${t.accused?e("pile.says",{name:t.accused}):e("pile.claim")}</small>${w(s)}<b>${e(`card.${s}`)}</b>
      </p>
      ${ht(e,n?.card??null)}
      ${n?c`<p class="fk-verdict"><b>${e(`verdict.${n.verdict}`)}</b><span>+${n.count}</span><small>${t.taker}</small></p>`:d}
    </div>
    <p class="fk-sentence">${o}</p>
    ${i}
  </div>`}function ve(e,t){let s=t.map(({name:n,bot:o},i)=>n||e(o?`bot.${o}.name`:"board.player",{n:i+1}));return s.map((n,o)=>{let i=s.slice(0,o).filter(a=>a===n).length;return i?`${n} ${i+1}`:n})}var Q=e=>e.own_device||e.seats.filter(t=>!t.bot).length===1?e.viewer:null,Bt=(e,t,s)=>$e(e,t,{accused:s[t.accused],accuser:s[t.seat]});function Ht(e,t,s,n){let o=s[t.seat];if(t.type==="concession")return e("log.concede",{name:o});if(t.type==="accusation"){let r=t.ran_out?` ${e(n?"log.ran_out":"log.reshuffle")}`:"";return`${e("log.accuse",{name:o})} ${Bt(e,t,s)}${r}`}let i=e(`a.${t.claim}`);if(!t.face_up)return e(t.named?"log.open":"log.follow",{name:o,claim:i});let a=t.named&&t.card!=="choice"?` ${e("log.named",{claim:i})}`:"";return e(`log.${t.card}`,{name:o,claim:i})+a}function W(e,t,s){if(t.result){let{winners:r,reason:l}=t.result,p=new Intl.ListFormat(e.lang).format(r.map(u=>s[u])),h=r[0]===Q(t)?"end.you_win":"end.winner";return[e(r.length>1?"end.winners":h,{names:p}),e(`end.${l}`)]}let n=s[t.turn];if(!t.legal_moves.length)return[e("board.their_turn",{name:n}),Dt(e,t,s)];let o=e(Q(t)===null?"board.named_turn":"board.your_turn",{name:n});if(!t.claim)return[o,e("board.open")];let i=t.legal_moves.includes("concede")?"board.last_card":"board.follow_or_accuse",a={claim:e(`a.${t.claim}`),name:s[t.previous]};return[o,e(t.accusable?i:"board.follow",a)]}function Dt(e,t,s){let n=t.log.at(-1);return n?Ht(e,n,s,t.draw_size===0):""}function ke(e,t,s=[]){if(!t)return"";let{seat:n,why:o}=t.values;return e(t.key,{...t.values,name:s[Number(n)]??"",why:o?e(`${o}`):""})}var ft=e=>({t:e,say:Rt(e.lang),act(){},drag(){}}),H=(e,{bot:t,name:s,number:n=0})=>t?e(`bot.${t}.name`):s||e("class.student",{n}),Ge=(e,t)=>({name:H(e,t),bot:t.bot??(t.away?"mystery":null),number:t.name?void 0:t.number}),be=(e,{scene:t,people:s})=>({...t,seats:s.map(n=>Ge(e,n)),own_device:!0}),ye=e=>`${e.slice(0,3)} ${e.slice(3)}`,_e=(e,t)=>t?c`<mark class="fk-simulated">${e("class.simulated")}</mark>`:d;function Ut(e,t){let s=t?.values.says;return s?Rt(e.lang)(s):ke(e,t)}var we=e=>Intl.Segmenter?Array.from(new Intl.Segmenter().segment(e),({segment:t})=>t):[...e],Ae=e=>e.replace(/\p{Surrogate}/gu,"\uFFFD");function qt(e,t,s,n=null){let o=t==="discard",i=Math.min(s,Math.round((o?2.2:1.1)*Math.sqrt(s))),a=r=>c`<span class="fk-layer" style="--i:${r};--turn:${o?r*47%23-9:0}deg">
    ${n&&r===i-1?A(e,n):E()}
  </span>`;return c`<div class="fk-pile" data-part=${t}>
    <div class="fk-heap">${Array.from({length:i},(r,l)=>a(l))}</div>
    <p><span>${e(`pile.${t}`)}</span> <b>${s}</b></p>
    ${n?c`<p class="fk-unseen">${e("pile.top",{card:x(e,n)})}</p>`:d}
  </div>`}function mt(e,t,s){return t?c`<p class="fk-bubble" data-part="claim" data-kind=${t}>
    <small>${s?e("pile.says",{name:s}):e("pile.claim")}</small>
    ${w(t)}<b>${e(`card.${t}`)}</b>
  </p>`:c`<p class="fk-bubble fk-silent" data-part="claim">${e("pile.no_claim")}</p>`}var ze=c`<svg viewBox="0 0 24 24" aria-hidden="true"><path d="M19.5 14a8 8 0 1 1-1.5-7.5M19 2v5h-5"/></svg>`;function Z(e,t,s){if(e.bot)return c`<span class="fk-avatar" aria-hidden="true">${w(e.bot)}</span>`;let n=e.number??(e.name?we(t)[0]:s+1);return c`<span class="fk-avatar fk-person" style="--place:${s}" aria-hidden="true">${n}</span>`}function xe(e){let[t,s]=[Math.sin(2*Math.PI*e),Math.cos(2*Math.PI*e)],n=Math.atan2(-t,-2.2*s);return`--x:${(-t).toFixed(3)};--y:${s.toFixed(3)};--heading:${n.toFixed(3)}rad`}function Ft(e,t,s,n){let o=t.seats.length,i=Q(t)??0,a=t.seats.map((u,f)=>(i+f)%o),r=t.log.at(-1),l=r?.type==="play"&&(r.named||!r.face_up)?s[r.seat]:void 0,p=(u,f)=>{let m=u===t.turn&&!t.result,$=t.hand_sizes[u];return c`<li class="fk-seat" style=${xe(f/o)} data-seat=${u} aria-current=${m}>
      ${Z(t.seats[u],s[u],u)}
      <span class="fk-name"><bdi>${s[u]}</bdi></span>
      <span class="fk-holding">${me($)}<b aria-hidden="true">${$}</b>${u===Q(t)?c`<small>${e("board.you")}</small>`:d}</span>
      <span class="fk-unseen">${e("count.cards",{n:$})}${m?`, ${e("board.to_move")}`:""}</span>
    </li>`},h=o===2?[.25,.75]:a.map((u,f)=>(f+.5)/o);return c`<div class="fk-felt" data-direction=${t.direction} data-seats=${o}>
    <div class="fk-top" ?inert=${!!n}>
      ${h.map(u=>c`<span class="fk-arrow" style=${xe(u)}></span>`)}
      <ul class="fk-seats" aria-label=${e("board.seats")} data-part="seats">${a.map(p)}</ul>
      <div class="fk-middle">
        ${qt(e,"draw",t.draw_size)}${qt(e,"discard",t.discard_size,t.top)}
        ${mt(e,t.claim,l)}
      </div>
      <p class="fk-chip fk-direction" data-part="direction">
        ${ze}${e(t.direction===1?"board.clockwise":"board.anticlockwise")}
      </p>
      <p class="fk-chip fk-shuffles ${t.reshuffled?"fk-alarm":""}" data-part="reshuffled">
        ${e(t.reshuffled?"board.reshuffled":"board.not_reshuffled")}
      </p>
    </div>
    ${n}
  </div>`}function Te(e,t,s,n){if(!e||matchMedia("(prefers-reduced-motion: reduce)").matches)return;let o=e.getBoundingClientRect(),[i,a]=[t,s].map(r=>{let l=e.querySelector(r)?.getBoundingClientRect()??o;return`${l.left+l.width/2-o.left}px ${l.top+l.height/2-o.top}px`});for(let r=0;r<Math.min(n,12);r++){let l=document.createElement("span");l.className="fk-flying",dt(E(),l),e.prepend(l);let p=[{translate:i,rotate:"0deg",opacity:1},{opacity:1,offset:.85},{translate:a,rotate:`${20-r*29%40}deg`,opacity:0}],h=l.animate(p,{duration:420,delay:r*70,easing:"ease-in-out"});h.onfinish=h.oncancel=()=>l.remove()}}var $t=class{reveal=null;picked=null;#t=null;constructor(t,s,n){this.host=t,this.onMove=n,this.scene=s,this.newest=s}get names(){return ve(this.host.t,this.scene.seats)}get playable(){return this.onMove!==null}show(t,s=t.moves===this.newest.moves+1){let n=this.newest;if(this.newest=t,t.moves===n.moves){t.viewer!==n.viewer&&(this.picked=null),this.reveal||(this.scene=t);return}let o=s?t.log.at(-1):void 0;if(this.picked=null,this.reveal=o?.type==="accusation"?o:null,this.reveal){let i={viewer:null,hand:[],legal_moves:[],moves:t.moves-1,log:t.log.slice(0,-1)};this.scene=t.viewer===n.viewer?n:{...n,...i},this.host.inApp&&(this.#t=()=>this.host.find(".fk-felt")?.scrollIntoView({block:"nearest"}))}else this.scene=t,o?.type==="play"&&this.#e(`[data-seat="${o.seat}"]`,'[data-part="discard"] .fk-heap',1)}endReveal(){if(!this.reveal)return;let{verdict:t,taker:s,count:n}=this.reveal;this.#e(`[data-part="${t==="bomb"?"discard":"draw"}"] .fk-heap`,`[data-seat="${s}"]`,n),this.reveal=null,this.scene=this.newest,this.host.redraw()}#e(t,s,n){this.#t=()=>Te(this.host.find(".fk-top"),t,s,n)}drawn(){let t=this.#t;t&&requestAnimationFrame(()=>setTimeout(t,20)),this.#t=null}pick(t){let[s,n]=[this.picked,this.host.focused];this.picked=t,this.host.redraw(),!t&&n&&this.host.find(`[data-card="${s}"]`)?.focus()}move(t){this.onMove?.(t)}felt(t,s=""){let{t:n}=this.host;if(!this.reveal)return Ft(n,this.scene,this.names,t);let o=c`<button type="button" class="fk-button" data-action="continue" data-focus="grab"
      @click=${()=>this.endReveal()}>${n("board.continue")}</button>`,{names:i,reveal:a}=this,r={accuser:i[a.seat],accused:i[a.accused],taker:i[a.taker]},l=ge(n,r,a.claim,a,`${Bt(n,a,i)} ${s}`.trim(),o);return Ft(n,this.scene,this.names,c`<div class="fk-overlay">${_(this.newest.moves,l)}</div>`)}announcer(t){let{t:s}=this.host,n=this.newest,o=n.result||n.legal_moves.length?W(s,n,this.names).join(". "):"";return c`<div class="fk-unseen" aria-live="polite">
      ${_(n.moves,c`<p>${Dt(s,n,this.names)}</p>`)}
      ${this.reveal?d:_(n.moves,c`<p>${t??o}</p>`)}
    </div>`}};var Ee=(e,t,s)=>{let n=new Map;for(let o=t;o<=s;o++)n.set(e[o],o);return n},gt=M(class extends j{constructor(e){if(super(e),e.type!==C.CHILD)throw Error("repeat() can only be used in text expressions")}dt(e,t,s){let n;s===void 0?s=t:t!==void 0&&(n=t);let o=[],i=[],a=0;for(let r of e)o[a]=n?n(r,a):a,i[a]=s(r,a),a++;return{values:i,keys:o}}render(e,t,s){return this.dt(e,t,s).values}update(e,[t,s,n]){let o=he(e),{values:i,keys:a}=this.dt(t,s,n);if(!Array.isArray(o))return this.ut=a,i;let r=this.ut??=[],l=[],p,h,u=0,f=o.length-1,m=0,$=i.length-1;for(;u<=f&&m<=$;)if(o[u]===null)u++;else if(o[f]===null)f--;else if(r[u]===a[m])l[m]=L(o[u],i[m]),u++,m++;else if(r[f]===a[$])l[$]=L(o[f],i[$]),f--,$--;else if(r[u]===a[$])l[$]=L(o[u],i[$]),q(e,l[$+1],o[u]),u++,$--;else if(r[f]===a[m])l[m]=L(o[f],i[m]),q(e,o[u],o[f]),f--,m++;else if(p===void 0&&(p=Ee(a,m,$),h=Ee(r,u,f)),p.has(r[u]))if(p.has(r[f])){let g=h.get(a[m]),b=g!==void 0?o[g]:null;if(b===null){let S=q(e,o[u]);L(S,i[m]),l[m]=S}else l[m]=L(b,i[m]),q(e,o[u],b),o[g]=null;m++}else ut(o[f]),f--;else ut(o[u]),u++;for(;m<=$;){let g=q(e,l[$+1]);L(g,i[m]),l[m++]=g}for(;u<=f;){let g=o[u++];g!==null&&ut(g)}return this.ut=a,F(e,l),y}});var Xe=14;function je(e){let t=[...e.currentTarget.querySelectorAll("button")],s=e.type==="focusin"?e.target:t[0];for(let n of t)n.tabIndex=n===s?0:-1}function Qe(e){let t=[...e.currentTarget.querySelectorAll("button")],s=e.target,n=t.indexOf(s),o=r=>Math.abs(r.offsetLeft-s.offsetLeft),i=r=>{let l=r.find(p=>p.offsetTop!==s.offsetTop)?.offsetTop;return r.filter(p=>p.offsetTop===l).sort((p,h)=>o(p)-o(h))[0]},a={ArrowRight:()=>t[(n+1)%t.length],ArrowLeft:()=>t.at(n-1),ArrowDown:()=>i(t.slice(n)),ArrowUp:()=>i(t.slice(0,n).reverse()),Home:()=>t[0],End:()=>t.at(-1)};!(e.key in a)||e.altKey||(e.preventDefault(),e.stopPropagation(),a[e.key]()?.focus())}function Vt(e,t,{label:s,choose:n,allowed:o=()=>!0,chosen:i,fresh:a=[]}={}){let r=[...new Set(t)],l=(p,h)=>{let u=t.lastIndexOf(p)-t.indexOf(p)+1,f=u>1?e("hand.copies",{card:x(e,p),n:u}):x(e,p),m=a.includes(p),$=m?`${f}, ${e("hand.new")}`:f,g=c`${A(e,p)}${u>1?c`<span class="fk-copies" aria-hidden="true">×${u}</span>`:d}`,b=`fk-stack${u>1?" fk-many":""}${m?" fk-fresh":""}`;return c`<button type="button" class=${b} aria-label=${$} ?disabled=${!n}
      data-card=${n?p:d} aria-disabled=${n?!o(p):d}
      aria-pressed=${i===void 0?d:p===i} tabindex=${h?-1:0}
      data-focus=${n&&!h&&r.some(o)?"first":d} @click=${()=>n?.(p)}>${g}</button>`};return c`<div class="fk-hand ${r.length>Xe?"fk-crowded":""}" style="--stacks:${r.length}" role=${n?"toolbar":"group"}
    aria-label=${s??e("hand.label",{cards:e("count.cards",{n:t.length})})} @keydown=${Qe} @focusin=${je} @focusout=${je}>
    ${r.length?gt(r,p=>p,l):c`<p class="fk-quiet">${e("hand.empty")}</p>`}
  </div>`}function Ze(e,t){let s=Wt(e,t);s.length>1||s.length&&V.includes(t)?e.pick(e.picked===t?null:t):e.move(s[0]?.move??`play ${t}`)}var Wt=(e,t)=>e.scene.legal_moves.map(fe).filter(s=>s.card===t);function ts(e,t){let{t:s}=e.host,n=Wt(e,t),{kind:o}=T(t),i=s(["choice","reverse","double"].includes(t)?"board.name_next":"board.name_it"),a=Math.max(0,n.findIndex(h=>h.claim===o)),r=({move:h,action:u,claim:f},m)=>c`<button type="button" data-move=${h}
    class=${f?"fk-claim":"fk-button fk-main"} data-kind=${f??d}
    data-focus=${m===a?"grab":d} @click=${()=>e.move(h)}>
    ${f?c`${w(f)}${s(`card.${f}`)}`:s(u==="accuse"?"reveal.shout_double":"board.lay")}
    ${f===o?c`<small>${s("board.true")}</small>`:d}
  </button>`,l=V.includes(t)?s(`about.${t}`):"",p=n.length>1?i:s(`card.${o}`);return c`<div class="fk-bar fk-step" role="group" aria-label="${p} ${l}">
    ${A(s,t)}
    <div class="fk-prompt"><h2>${p}</h2>${l?c`<p>${l}</p>`:d}</div>
    <div class=${n.length>1?"fk-claims":"fk-actions"}>${n.map(r)}</div>
    <button type="button" class="fk-button fk-cancel" @click=${()=>e.pick(null)}>${s("board.cancel")}</button>
  </div>`}function es(e){let{t}=e.host,s=e.scene.legal_moves,n=(o,i,a)=>c`<button type="button" class="fk-button ${a}" data-move=${o}
    aria-disabled=${!s.includes(o)} @click=${()=>e.move(o)}>${i}</button>`;return c`<div class="fk-actions" data-part="accuse">
    ${n("accuse",t("reveal.shout"),"fk-accuse")}
    ${s.includes("accuse double")?n("accuse double",t("reveal.shout_double"),"fk-double"):d}
    ${s.includes("concede")?n("concede",t("board.concede"),""):d}
  </div>`}function ss(e){let{scene:t,names:s}=e,{t:n}=e.host,o=t.log.at(-1),i={choose:e.playable&&!t.result?a=>Ze(e,a):void 0,allowed:a=>Wt(e,a).length>0,chosen:e.picked??void 0,fresh:o?.type==="accusation"&&o.taken||[]};return t.hands?c`<div class="fk-open-hands" data-seats=${t.seats.length}>
    ${t.hands.map((a,r)=>{let l=n("hand.of",{name:s[r],cards:n("count.cards",{n:a.length})});return c`<div aria-current=${r===t.turn&&!t.result}>
        <p>${Z(t.seats[r],s[r],r)}<bdi>${s[r]}</bdi></p>
        ${Vt(n,a,r===t.viewer?{...i,label:l}:{label:l})}
      </div>`})}
  </div>`:t.viewer===null?d:Vt(n,t.hand,i)}function Se(e,{notice:t="",bar:s,below:n,extra:o}={}){let{scene:i}=e,[a,r]=W(e.host.t,i,e.names),l=h=>h.key==="Escape"&&e.picked&&e.pick(null),p=c`<div class="fk-bar">
    <div class="fk-prompt" tabindex="-1" data-focus="wait"><h2>${a}</h2><p>${r}</p></div>
    ${e.playable&&i.viewer!==null&&!i.result?es(e):d}
  </div>`;return c`<div class="fk-dock ${i.legal_moves.length?"fk-active":""}" ?inert=${!!e.reveal}
    @keydown=${l}>
    <div class="fk-sticky">
      ${e.picked?ts(e,e.picked):s??p}
      ${o}
      <p class="fk-notice" role="alert">${t}</p>
    </div>
    <div data-part="hand">${ss(e)}</div>
    ${n}
  </div>`}function Ne(e,t){let{scene:s,names:n}=e,{t:o}=e.host,{result:i}=s,[a,r]=i?W(o,s,n):[o("end.unfinished"),""],l=i?.points.map((h,u)=>({points:h,seat:u})).sort((h,u)=>h.points-u.points),p=l&&c`<table>
      <thead><tr><th scope="col">${o("end.player")}</th><th scope="col">${o("end.cards")}</th><th scope="col">${o("end.score")}</th></tr></thead>
      <tbody>
        ${l.map(({points:h,seat:u})=>c`<tr class=${i?.winners.includes(u)?"fk-winner":""}>
            <th scope="row">${Z(s.seats[u],n[u],u)}<bdi>${n[u]}</bdi></th>
            <td>${s.hand_sizes[u]}</td><td>${h}</td>
          </tr>`)}
      </tbody>
    </table>`;return c`<div class="fk-overlay"><div class="fk-ending">
    <div><h2>${a}</h2><p>${r}</p></div>
    ${p}
    <div class="fk-actions">${t}</div>
  </div></div>`}var ns={},Ce=M(class extends j{constructor(){super(...arguments),this.ot=ns}render(e,t){return t()}update(e,[t,s]){if(Array.isArray(t)){if(Array.isArray(this.ot)&&this.ot.length===t.length&&t.every((n,o)=>n===this.ot[o]))return y}else if(this.ot===t)return y;return this.ot=Array.isArray(t)?Array.from(t):t,this.render(t,s)}});function Me(e,t,s){let n=({event:a,number:r})=>{let l=a.type==="play"&&!a.face_up?a.card:null,p=a.type==="play"&&l&&T(l).kind!==a.claim;return c`<li value=${r} data-verdict=${a.type==="accusation"?a.verdict:d}>
      ${Ht(e,a,s,r===t.moves&&t.draw_size===0)}
      ${t.unnoticed?.includes(r)?c`<mark>${e("log.unnoticed")}</mark>`:d}
      ${l?c`<small class=${p?"fk-fib":d}>${e("log.really",{card:x(e,l)})}</small>`:d}
      ${t.reasons?.[r]?c`<small><q>${e(t.reasons[r])}</q></small>`:d}
    </li>`},o=t.log.map((a,r)=>({event:a,number:t.moves-t.log.length+r+1})),i=s.join(`
`);return c`<div class="fk-log" data-part="log">
    <h2>${e("log.title")}</h2>
    <div role="group" tabindex="0" aria-label=${e("log.title")}>
      <ol reversed>
        ${gt(o.reverse(),a=>a.number,a=>Ce([e,i,JSON.stringify(a.event),t.unnoticed?.includes(a.number),t.reasons?.[a.number]],()=>n(a)))}
      </ol>
      ${t.moves===t.log.length?c`<p class="fk-quiet">${e("log.empty")}</p>`:d}
    </div>
  </div>`}function Le(e,t){return c`<div class="fk-rules" @keydown=${n=>n.key==="Escape"&&t()}>
    <h2 tabindex="-1" data-focus="grab">${e("rules.title")}</h2>
    <ol>${["rules.goal","rules.lay","rules.accuse","sheet.last","sheet.reshuffle","rules.end"].map(n=>c`<li>${e(n)}</li>`)}</ol>
    <ul class="fk-legend">
      ${V.map(n=>c`<li>${A(e,n)}<p><b>${e(`card.${n}`)}</b> ${e(`about.${n}`)}</p></li>`)}
    </ul>
    ${k("back",e("setup.back"),t,{main:!0})}
  </div>`}var vt=class{#t="";#e=0;set(t,s,n){t!==this.#t&&(this.clear(),this.#t=t,this.#e=setTimeout(n,s))}clear(){clearTimeout(this.#e),this.#t=""}};var os=4500,kt=class{board=null;screen={};reading=!1;alarm=new vt;constructor(t,s){this.host=t,this.act=s}show(t){let{host:s,act:n}=this,o=be(s.t,t);this.board&&t.game===this.screen.game&&t.table===this.screen.table?this.board.show(o):this.board=new $t(s,o,n&&(i=>n({move:i}))),this.screen=t}drawn(){let{board:t}=this;t?.drawn(),t?.reveal?this.alarm.set(`${this.screen.state}`,os,()=>t.endReveal()):this.alarm.clear()}stop(){this.alarm.clear()}read(t){this.reading=t,this.host.redraw()}view(t,s){let{board:n,screen:o,act:i}=this,{t:a}=this.host;if(!n)return d;if(this.reading)return Le(a,()=>this.read(!1));let r=()=>k("again",a(o.again?"join.others_first":"end.again"),()=>i?.({move:"again"}),{main:!0,focus:"grab",disabled:o.again}),l=n.reveal?"reveal":o.over?"nothing":n.scene.legal_moves.length?"move":"other";return c`<div class="fk-table" role="group" aria-label=${a("board.label")} data-waits=${l} data-state=${o.state}>
      ${n.felt(l==="nothing"?Ne(n,i&&s?r():d):null)}
      ${i?Se(n,{notice:t||(o.stood_in&&!o.over?a("join.stood_in",{n:o.stood_in}):"")}):d}
      <div class="fk-side">${Me(a,n.scene,n.names)}${i?k("rules",a("tools.rules"),()=>this.read(!0)):d}</div>
      ${n.announcer()}
    </div>`}};function is({t:e,say:t,act:s},{cards:n,label:o,mark:i,pick:a,flip:r,pile:l}){let p=(h,u)=>{let f=h?x(e,h):e("step.face_down"),m=r?ht(e,h):h?A(e,h):E(),$=i&&h?`${T(h).kind===i}`:d;return a?c`<button type="button" style="--i:${u}" data-card=${h} data-focus="first" aria-label=${f}
          @click=${()=>s("choose",h)}>${m}</button>`:c`<span role="img" style="--i:${u}" aria-label=${f} data-marked=${$}>${m}</span>`};return c`<div class="fk-laid" style="--n:${n.length}" ?data-pile=${l!==null}>
    <div>${n.map(p)}${l?c`<b class="fk-copies">${l}</b>`:d}</div>
    ${o?c`<p>${t(o)}</p>`:d}
  </div>`}function bt(e,{groups:t,who:s,says:n,verdict:o,trail:i,turn:a,slim:r}){let{t:l,say:p}=e,h=c`<div class="fk-speaker">${w(`${s}`)}<p>${p(n)}</p></div>`,u=i?.map(([m,$])=>c`<span role="img" aria-label=${x(l,m)} data-look=${$}>${A(l,m)}</span>`),f=c`<div class="fk-spots">
    ${t.map(m=>is(e,m))}
    ${o?c`<b class="fk-call" data-look=${o[0]}>${p(o[1])}</b>`:d}
  </div>`;return c`<div class="fk-scene ${r?"fk-slim":""}">
    ${s?h:d} ${t.length?_(a,f):d}
    ${i?c`<div class="fk-trail">${u}</div>`:d}
  </div>`}var yt=e=>c`<p class="fk-ask" aria-live="polite">${e.split(`
`).map(t=>c`<span>${t} </span>`)}</p>`;function as({t:e},{kind:t,most:s}){let n=t==="chance"?100:Math.max(s,10),o=new Intl.NumberFormat(e.lang,{style:t==="chance"?"percent":"decimal"}),i=a=>{let r=pt(a),l=r.form?.elements.namedItem("answer");l.value=o.format(s*Number(r.value)/n),r.setAttribute("aria-valuetext",l.value)};return c`<div class="fk-slider fk-guessing">
    <input type="range" min="0" max=${n} value=${n/2} aria-label=${e("step.guess_slider")} @input=${i} @click=${i}>
    <span aria-hidden="true"><small>${o.format(0)}</small><small>${o.format(s)}</small></span>
  </div>`}function Ie(e,t,s,n){let{t:o,say:i}=t,{name:a,guess:r,kind:l}=s;return l==="choice"?c`<div class="fk-picks">
      ${s.options.map((f,m)=>k("option",i(f),()=>e.send({type:"answer",name:a,text:`${m}`}),{disabled:s.tries.includes(`${m}`),focus:"first"}))}
    </div>`:c`<form class="fk-answer ${r?"fk-guess":""}" @submit=${f=>{f.preventDefault();let m=new FormData(f.target).get("answer");e.send({type:"answer",name:a,text:m})}} @keydown=${f=>{f.key!=="Enter"||f.isComposing||f.repeat||(f.preventDefault(),pt(f).form?.requestSubmit())}}>
    <input type="text" name="answer" maxlength="200" autocomplete="off" autocapitalize="off" spellcheck="false"
      enterkeyhint="done" data-focus="first" @input=${f=>{let m=pt(f),$=m.form?.querySelector("[type=range]"),g=/^\s*(\d+(?:[.,]\d+)?)\s*(?:(%)|[^\d.,]+([1-9]\d*))?\s*$/.exec(m.value);if(!$||!g)return;let b=Number(g[1].replace(",","."))/Number(g[3]??1),S=l==="chance"&&(g[2]||b>1)?b/100:b/s.most;$.value=`${S*Number($.max)}`}} aria-label=${o(r?"step.your_guess":"step.your_answer")}
      placeholder=${r?"?":o(l==="chance"?"step.example":"step.your_answer")}>
    ${r?as(t,s):d}
    <button class="fk-button fk-main" data-action="answer">${n??o(r?"step.commit":"step.submit")}</button>
  </form>`}var _t=class{changing=-1;constructor(t,s){this.host=t,this.act=s}view({state:t,question:s,open:n,own:o,right:i},a){let{t:r}=this.host,l=ft(r),{say:p}=l,h=()=>{this.changing=t,this.host.redraw()},u=()=>Ie({send:this.act},l,{...s,name:"",tries:[]},r("join.send")),f=c`<p class="fk-own-answer">
      <small>${r(o?"step.your_answer":"join.no_answer")}</small><b>${p(o)}</b>${n?r("join.sent"):i===!1?c`<em>${r("join.wrong")}</em>`:d}</p>`,m=n&&(!o||this.changing===t);return c`<div class="fk-part" data-bare>
      <div class="fk-picture" ?hidden=${!s.scene}>${s.scene?bt(l,s.scene):d}</div>
      <div class="fk-quiz" data-status=${m?"open":"sent"}>
        <div tabindex="-1" data-focus=${s.kind==="choice"?"first":d}>${yt(p(s.ask))}</div>
        ${m?_(t,u()):d}
        <div role="status" tabindex="-1" data-focus="wait">
          ${m?d:f} ${a?c`<p class="fk-hint">${a}</p>`:d}
          ${s.solution?c`<p class="fk-solved" data-status=${i?"right":"shown"}>
                <b>${r(s.staged?"teach.ask.better":i?"step.right":"step.solution")} <span>${p(s.solution)}</span></b> ${p(s.why)}</p>`:d}
        </div>
        ${n&&!m?k("change",r("join.change"),h):d}
      </div>
      <div class="fk-small-print">${s.note?c`<p>${p(s.note)}</p>`:d}</div>
    </div>`}};function Oe(e,{state:t,vegetable:s,ask:n,allowed:o,size:i,hand:a,counts:r},l){let p=ft(e),f={groups:[{cards:a??Array.from({length:i},()=>null),label:null,mark:s,pick:!1,flip:!1,pile:null}],who:null,says:null,verdict:null,trail:null,turn:t,slim:!1},m=o-t;return c`<div class="fk-part" data-bare>
    <div class="fk-picture">${bt(p,{type:"scene",...f})}</div>
    <div class="fk-quiz" data-status=${m?"open":"sent"}>
      ${yt(p.say(n))}
      <div role="status" tabindex="-1" data-focus="wait">
        ${a?c`<p class="fk-own-answer"><b>${r.at(-1)}</b>${e("join.on_the_wall")}</p>`:d}
      </div>
      ${m?k("deal",e(a?"join.deal_again":"join.deal",{n:m}),()=>l({}),{main:!0,focus:"first"}):d}
      ${r.length>1?c`<p class="fk-quiet">${e("join.so_far",{counts:r.join(", ")})}</p>`:d}
    </div>
  </div>`}var rs={keep:["join.duel.they_kept","join.duel.you_kept"],believe:["join.duel.you_believed","join.duel.they_believed"],accuse:["join.duel.you_accused","join.duel.they_accused"]};function Pe(e,t,s){let{state:n,claim:o,round:i,rounds:a,score:r,over:l,drawing:p,laid:h,card:u,payoffs:f,last:m}=t,$=H(e,t.other),g=v=>v>0?`+${v}`:`${v}`.replace("-","\u2212"),b={name:$,claim:e(`a.${o}`)},S=(v,jt,St)=>k(v,c`<b>${jt}</b><small>${St}</small>`,()=>s({move:v})),[st,Et]=[e("join.duel.waiting",b),[]];if(l)st=e(r>0?"join.duel.won":r<0?"join.duel.lost":"join.duel.tied",b);else if(p&&!h&&u&&f){let[v,jt,St]=f.map(g);st=e(T(u).kind===o?"join.duel.true":"join.duel.false",b),Et=[S("lay",e("join.duel.lay",b),e("join.duel.lay_stakes",{believed:jt,accused:St})),S("keep",e("join.duel.keep"),e("join.duel.sure",{points:v}))]}else!p&&h&&(st=e("join.duel.says",b),Et=[S("accuse",e("reveal.shout"),e("join.duel.accuse_stakes")),S("believe",e("join.duel.believe"),e("join.duel.sure",{points:g(-1)}))]);let Fe=v=>c`<p class="fk-last-round" data-gain=${Math.sign(v.gain)}>
      ${v.card?A(e,v.card):E()}
      <span>${e(rs[v.outcome][Number(v.own)],{name:$,card:v.card?x(e,v.card):""})}</span>
      <b>${g(v.gain)}</b>
    </p>`;return c`<div class="fk-duel">
    <div class="fk-mat">
      <p class="fk-duel-score">
        <span>${e("join.duel.round",{n:Math.min(i+1,a),rounds:a,name:$})}</span><b>${e("join.duel.score",{points:g(r)})}</b>
      </p>
      ${l?d:_(i,c`<div class="fk-evidence">${u?c`<span role="img" aria-label=${x(e,u)}>${A(e,u)}</span>`:E()}${mt(e,o,h&&!p?$:void 0)}</div>`)}
      <h2 tabindex="-1" data-focus="wait" aria-live="polite">${st}</h2>
    </div>
    <div role="status">${m.length?_(i,m.map(Fe)):c`<p class="fk-last-round">${e("join.duel.rules",b)}</p>`}</div>
    <div class="fk-duel-choices">${_(n,Et)}</div>
  </div>`}var tt=(e,t,s)=>c`<div class="fk-lobby-card" role="status">${w(e)}<h2 tabindex="-1" data-focus="wait">${t}</h2>${s}</div>`,wt=class{screen=null;playing=null;answering=null;quiet=!document.documentElement.dataset.fkCode;constructor(t,s,n){this.host=t,this.link=s,this.identity=n}show(t){let[s,n]=[this.screen?.activity,t?.activity];t?.code&&t.code!==this.identity.code&&this.identity.keep(t.code),t?.stage==="code"&&t.notice?.key==="class.wrong_code"&&this.identity.keep(""),t?.stage==="in"&&(this.quiet=!1),(s?.number!==n?.number||this.screen?.code!==t?.code)&&(this.playing?.stop(),this.playing=this.answering=null),this.screen=t,n?.kind==="ask"&&(this.answering??=new _t(this.host,this.act)),n?.scene&&(this.playing??=new kt(this.host,this.act),this.playing.show(n))}drawn(){this.playing?.drawn()}act=t=>{let s=this.screen?.activity;return this.host.ask({...t,type:"act",activity:s?.number,state:s?.state})};hello(t){this.quiet=!1,this.host.send({type:"hello",token:this.identity.token,...t})}leave(t){t?this.identity.renew():this.identity.keep(""),location.assign(`${X()}join${t?`/${this.identity.code}`:""}`)}form(t,s,n,o){let{t:i}=this.host,a=p=>{p.preventDefault(),o(`${new FormData(p.target).get(t)}`)},r=t==="code",l=c`<form class="fk-lobby-card" @submit=${a}>
      ${w(r?"tomato":"carrot")}
      <h2 id="fk-entry">${s}</h2>
      <input type="text" name=${t} aria-labelledby="fk-entry" aria-describedby="fk-entry-help" required autocomplete="off"
        autocorrect="off" spellcheck="false" enterkeyhint="go" data-focus="first" autocapitalize=${r?"characters":"words"}
        maxlength=${r?20:this.screen?.max_name??0} placeholder=${r?"\xB7\xB7\xB7 \xB7\xB7\xB7":""}>
      <p class="fk-notice" role="alert">${this.quiet?d:Ut(i,this.screen?.notice??null)}</p>
      <button class="fk-button fk-main" data-action="join">${i(r?"join.next":"join.enter")}</button>
      <p class="fk-quiet" id="fk-entry-help">${n} <a href="${X()}privacy">${i("join.privacy")}</a></p>
    </form>`;return _(t,l)}inClass({activity:t,me:s,notice:n}){let{t:o}=this.host;if(!t){let h=c`<p>${o("join.wait")}</p>
        <details><summary>${o("join.not_you")}</summary>
          ${k("another",o("join.another"),()=>this.leave(!1))}${k("anew",o("join.anew"),()=>this.leave(!0))}
        </details>`;return tt("pepper",o("join.welcome",{name:H(o,s)}),h)}let{kind:i,status:a,question:r,over:l}=t;if(a!=="running"&&!r?.solution&&!(l&&a==="ended"))return tt("sceptic",o(a==="paused"?"join.paused":"join.ended"),c`<p>${o("join.look_up")}</p>`);let p=Ut(o,n);return this.playing?this.playing.view(p,a==="running"):this.answering?this.answering.view(t,p):t.state===void 0?tt("pepper",o("join.wait")):c`${(i==="draw"?Oe:Pe)(o,t,this.act)}
      <p class="fk-notice" role="alert">${p}</p>`}content(){let{screen:t}=this,{t:s}=this.host;if(!t)return tt("tomato",s("join.connecting"));switch(t.stage){case"code":return this.form("code",s("join.code"),s("join.code_help"),n=>this.hello({code:n}));case"name":return this.form("name",s("join.name"),s(t.locked?"class.locked":"join.name_help"),n=>this.hello({code:t.code,name:n}));case"over":return tt("potato",s("join.over"),k("another",s("join.another"),()=>this.leave(!1)));default:return this.inClass(t)}}view(){let{screen:t,link:s}=this,{t:n}=this.host,{me:o,activity:i}=t??{},a=o&&t?.hidden?` (${H(n,{number:o.number})})`:"",r=i?.scene?n("class.table",{n:i.table+1}):t?.title||ye(t?.code??"");return c`<div class="fk-student" data-stage=${t?.stage??d} data-activity=${i?.kind??d}
      data-state=${i?.state??d}>
      <p class="fk-notice fk-offline" role="alert">${s.trouble?n(s.trouble):d}</p>
      ${t?.code?c`<p class="fk-whoami"><b>${o?c`<bdi>${H(n,o)}</bdi>${a}`:d}</b>${_e(n,t.simulated)}<bdi>${r}</bdi></p>`:d}
      ${this.content()}
    </div>`}};var ls=e=>/[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/.test(e)?`\u2068${e}\u2069`:e;function Re(e,t){return t.flatMap(n=>n?[n.toLowerCase(),n.toLowerCase().split("-")[0]]:[]).find(n=>Object.hasOwn(e,n))??"en"}function At(e,t){let s=e[t],n=new Intl.PluralRules(t);return Object.assign((i,a={})=>{let r=s[i]??s[`${i}.${n.select(Number(a.n))}`]??s[`${i}.other`];return r===void 0&&console.error(`Flunkern has no text "${i}"`),(r??i).replace(/\{(\w+)\}/g,(l,p)=>ls(String(a[p]??l)))},{lang:t})}var D=document.documentElement;function Jt(e,t){document.cookie=`flunkern-${e}=${t}; path=${D.dataset.fkApp}; max-age=31536000; samesite=lax`}function Be(){let e=document.getElementById("fk-language"),t=JSON.parse(document.getElementById("fk-texts")?.textContent??""),s=()=>new URL(location.href);s().searchParams.get("lang")===D.lang&&Jt("lang",D.lang),e.addEventListener("change",()=>{let n=At(t,e.value);for(let a of document.querySelectorAll("[data-prose]"))a.hidden=a.lang!==n.lang;for(let a of document.querySelectorAll("[data-text], [data-label]")){let{text:r,label:l,...p}=a.dataset;r&&(a.textContent=n(r,p)),l&&a.setAttribute("aria-label",n(l))}let o=(document.querySelector("h1 [data-prose]:not([hidden])")??document.querySelector("nav [aria-current]"))?.textContent;document.title=document.title.replace(/.*(?= · )/,()=>`${o}`),D.lang=n.lang,Jt("lang",n.lang);let i=s();i.searchParams.set("lang",n.lang),history.replaceState(history.state,"",i),document.querySelector("[data-reloads]")&&location.reload()})}function He(){let e=document.getElementById("fk-theme"),t=o=>{D.dataset.fkTheme=document.body.dataset.theme=o?"dark":"light",e.setAttribute("aria-pressed",`${o}`)},s=matchMedia("(prefers-color-scheme: dark)"),n=document.body.dataset.theme;t(n?n==="dark":s.matches),n||(s.onchange=()=>t(s.matches)),e.addEventListener("click",()=>{s.onchange=null,t(D.dataset.fkTheme!=="dark"),Jt("theme",`${D.dataset.fkTheme}`)})}var[cs,ds,us,ps]=[5e3,6e3,1e3,1200],hs={1008:"class.too_fast",1009:"class.too_large",1013:"class.too_many"},xt=class{trouble=null;#t=null;#e=[];#n="null";#a={};#s={silence:0,retry:0,offline:0,ping:0};#o=0;constructor(t){this.options=t,this.#c(),this.#s.ping=setInterval(this.#i,cs),document.addEventListener("visibilitychange",this.#i),addEventListener("online",this.#i)}#c(){let t=new WebSocket(new URL(X()+this.options.path,location.href.replace(/^http/,"ws")));this.#t=t,this.#u(),t.onopen=()=>{let s=this.options.hello();this.#o=Math.random(),this.#r(s?{...s,request:this.#o}:{type:"ping"}),s||this.#d()},t.onmessage=s=>this.#m(JSON.parse(s.data)),t.onclose=s=>this.#p(hs[s.code])}#d(){this.#o=0,this.#e[0]&&this.#r(this.#e[0])}#r(t){this.#t?.readyState===WebSocket.OPEN&&(this.#t.send(JSON.stringify(t,(s,n)=>typeof n=="string"?Ae(n):n)),this.#u())}#u(){this.#s.silence||=setTimeout(()=>this.#p(),ds)}#i=()=>this.#r({type:"ping"});#m(t){for(let i of["silence","offline"])clearTimeout(this.#s[i]),this.#s[i]=0;let s=JSON.stringify(t.screen),n=s!==this.#n||this.trouble;[this.#n,this.trouble]=[s,null];let o=!this.#o&&t.request!==void 0&&t.request===this.#e[0]?.request;o&&this.#e.shift(),(o||this.#o&&t.request===this.#o)&&this.#d(),n&&this.#l("change:_screen"),o&&this.#l("msg:custom",t)}#p(t){if(this.#f(),t||!this.options.resends)for(let n of this.#e.splice(0))this.#h(n);let s=()=>{this.trouble=t??"class.offline",this.#l("change:_screen")};t?s():this.#s.offline||=setTimeout(s,ps),this.#s.retry=setTimeout(()=>this.#c(),us*(t?4:.3+Math.random()))}#h({request:t}){queueMicrotask(()=>this.#l("msg:custom",{request:t,failed:!0}))}#f(){clearTimeout(this.#s.silence),this.#s.silence=0,this.#t&&(this.#t.onopen=this.#t.onmessage=this.#t.onclose=null,this.#t.close(),this.#t=null)}#l(t,s){for(let n of[...this.#a[t]??[]])n(s)}send(t){let s={request:Math.random(),...t};if(this.#e.length>3)return this.#h(s);this.#e.push(s)===1&&!this.#o&&this.#r(s)}get(t){return t==="_screen"?this.#n:this.options.get(t)}set(){}save_changes(){}on(t,s){this.#a[t]??=new Set,this.#a[t].add(s)}off(t,s){this.#a[t]?.delete(s)}close(){this.#f();for(let t of Object.values(this.#s))clearTimeout(t);document.removeEventListener("visibilitychange",this.#i),removeEventListener("online",this.#i)}};var Tt=class{#t=null;#e=!1;constructor(){for(let t of["visibilitychange","click"])document.addEventListener(t,this.#n);this.#n()}#n=async()=>{if(this.held||document.hidden)return;let t=await navigator.wakeLock?.request("screen").catch(()=>null);this.#e||this.held?t?.release():this.#t=t??null};get held(){return this.#t!==null&&!this.#t.released}stop(){this.#e=!0;for(let t of["visibilitychange","click"])document.removeEventListener(t,this.#n);this.#t?.release()}};function De(e){let t=null,s=n=>{let o=n.target.closest("button");if(!o||!n.detail)return;let i=n.pointerType==="mouse"?4:30;t&&t.button!==o&&n.timeStamp-t.event.timeStamp<400&&Math.hypot(n.clientX-t.event.clientX,n.clientY-t.event.clientY)<i?n.stopPropagation():t={event:n,button:o}};e.addEventListener("click",s,{capture:!0}),e.addEventListener("keydown",n=>n.repeat&&n.key==="Enter"&&n.preventDefault())}var et=document.documentElement,fs={ArrowRight:1,PageDown:1,ArrowLeft:-1,PageUp:-1},Kt=class{constructor(t,s){this.model=t,this.catalogue=JSON.parse(t.get("_texts")),this.inApp="fkApp"in et.dataset,this.root=document.createElement("div"),this.root.className="fk fk-widget",this.root.dataset.lmSuppressShortcuts="true",De(this.root),this.t=this.#t(),this.component=s(this)}#t(){let t=[this.model.get("lang"),this.inApp?et.lang:null,...navigator.languages],s=this.inApp?void 0:document.body.dataset.jpThemeLight,n=s?s==="false":matchMedia("(prefers-color-scheme: dark)").matches;return this.root.dataset.theme=et.dataset.fkTheme??(n?"dark":"light"),this.root.lang=Re(this.catalogue,t),At(this.catalogue,this.root.lang)}adapt(){this.t=this.#t(),this.redraw()}send(t,s){this.model.send(t,void 0,s)}ask(t){let s=Math.random();return new Promise(n=>{let o=i=>{i.request===s&&(this.model.off("msg:custom",o),n(i))};this.model.on("msg:custom",o),this.send({...t,request:s})})}onKey=t=>{let s=fs[t.key],n=t.target.matches("select, input[type=text], [type=range]"),o=!(t.altKey||t.ctrlKey||t.metaKey||t.shiftKey);s&&o&&(!n||t.key.startsWith("Page"))&&this.component.turnPage?.(s)&&t.preventDefault()};speak(t){this.model.set("lang",t),this.model.save_changes()}get focused(){return this.root.contains(document.activeElement)}redraw(){let t=this.focused,s=this.find('[data-focus="grab"]');dt(this.component.view(),this.root);let n=this.find('[data-focus="grab"]'),o=!this.focused||document.activeElement?.matches('[data-focus="wait"], :disabled');t&&n&&(n!==s||o)?n.focus():t&&o&&(this.find('[data-focus="first"]')??this.find('[data-focus="wait"]'))?.focus({preventScroll:!0}),this.component.drawn?.()}find(t){return this.root.querySelector(t)}};function Ue(e,t,s){let n=new Kt(t,e),o=()=>{n.component.show(JSON.parse(t.get("_screen"))),n.redraw()},i=()=>n.adapt(),a=new MutationObserver(i);a.observe(et,{attributeFilter:["lang","data-fk-theme"]}),a.observe(document.body,{attributeFilter:["data-jp-theme-light"]}),t.on("change:_screen",o),t.on("change:lang",i);let r=n.inApp?et:n.root;r.addEventListener("keydown",n.onKey),s.classList.add("fk-holder"),s.append(n.root),o();let l=()=>{a.disconnect(),r.removeEventListener("keydown",n.onKey),t.off("change:_screen",o),t.off("change:lang",i),n.component.stop?.()};return{component:n.component,stop:l}}Be();He();new Tt;var J=new nt;J.keep(document.documentElement.dataset.fkCode||J.code);var qe=new xt({path:"join/socket",hello:()=>J.code?{type:"hello",code:J.code,token:J.token}:null,resends:!0,get:e=>e==="_texts"?document.getElementById("fk-texts")?.textContent:null}),ms=document.getElementById("fk-cells");Ue(e=>new wt(e,qe,J),qe,ms);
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

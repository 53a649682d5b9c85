var It=globalThis,Qt=o=>o,dt=It.trustedTypes,Zt=dt?dt.createPolicy("lit-html",{createHTML:o=>o}):void 0,Rt="$lit$",T=`lit$${Math.random().toFixed(9).slice(2)}$`,jt="?"+T,Fe=`<${jt}>`,j=document,Q=()=>j.createComment(""),Z=o=>o===null||typeof o!="object"&&typeof o!="function",Ht=Array.isArray,ae=o=>Ht(o)||typeof o?.[Symbol.iterator]=="function",Bt=`[ 	
\f\r]`,X=/<(?:(!--|\/[^a-zA-Z])|(\/?[a-zA-Z][^>\s]*)|(\/?$))/g,te=/-->/g,ee=/>/g,I=RegExp(`>|${Bt}(?:([^\\s"'>=/]+)(${Bt}*=${Bt}*(?:[^ 	
\f\r"'\`<>=]|("|')|))|$)`,"g"),se=/'/g,oe=/"/g,ie=/^(?:script|style|textarea|title)$/i,Dt=o=>(t,...s)=>({_$litType$:o,strings:t,values:s}),c=Dt(1),as=Dt(2),is=Dt(3),v=Symbol.for("lit-noChange"),p=Symbol.for("lit-nothing"),ne=new WeakMap,R=j.createTreeWalker(j,129);function re(o,t){if(!Ht(o)||!o.hasOwnProperty("raw"))throw Error("invalid template strings array");return Zt!==void 0?Zt.createHTML(t):t}var le=(o,t)=>{let s=o.length-1,e=[],n,a=t===2?"<svg>":t===3?"<math>":"",i=X;for(let r=0;r<s;r++){let l=o[r],d,m,u=-1,f=0;for(;f<l.length&&(i.lastIndex=f,m=i.exec(l),m!==null);)f=i.lastIndex,i===X?m[1]==="!--"?i=te:m[1]!==void 0?i=ee:m[2]!==void 0?(ie.test(m[2])&&(n=RegExp("</"+m[2],"g")),i=I):m[3]!==void 0&&(i=I):i===I?m[0]===">"?(i=n??X,u=-1):m[1]===void 0?u=-2:(u=i.lastIndex-m[2].length,d=m[1],i=m[3]===void 0?I:m[3]==='"'?oe:se):i===oe||i===se?i=I:i===te||i===ee?i=X:(i=I,n=void 0);let h=i===I&&o[r+1].startsWith("/>")?" ":"";a+=i===X?l+Fe:u>=0?(e.push(d),l.slice(0,u)+Rt+l.slice(u)+T+h):l+T+(u===-2?r:h)}return[re(o,a+(o[s]||"<?>")+(t===2?"</svg>":t===3?"</math>":"")),e]},tt=class o{constructor({strings:t,_$litType$:s},e){let n;this.parts=[];let a=0,i=0,r=t.length-1,l=this.parts,[d,m]=le(t,s);if(this.el=o.createElement(d,e),R.currentNode=this.el.content,s===2||s===3){let u=this.el.content.firstChild;u.replaceWith(...u.childNodes)}for(;(n=R.nextNode())!==null&&l.length<r;){if(n.nodeType===1){if(n.hasAttributes())for(let u of n.getAttributeNames())if(u.endsWith(Rt)){let f=m[i++],h=n.getAttribute(u).split(T),$=/([.?@])?(.*)/.exec(f);l.push({type:1,index:a,name:$[2],strings:h,ctor:$[1]==="."?ut:$[1]==="?"?pt:$[1]==="@"?ft:D}),n.removeAttribute(u)}else u.startsWith(T)&&(l.push({type:6,index:a}),n.removeAttribute(u));if(ie.test(n.tagName)){let u=n.textContent.split(T),f=u.length-1;if(f>0){n.textContent=dt?dt.emptyScript:"";for(let h=0;h<f;h++)n.append(u[h],Q()),R.nextNode(),l.push({type:2,index:++a});n.append(u[f],Q())}}}else if(n.nodeType===8)if(n.data===jt)l.push({type:2,index:a});else{let u=-1;for(;(u=n.data.indexOf(T,u+1))!==-1;)l.push({type:7,index:a}),u+=T.length-1}a++}}static createElement(t,s){let e=j.createElement("template");return e.innerHTML=t,e}};function H(o,t,s=o,e){if(t===v)return t;let n=e!==void 0?s._$Co?.[e]:s._$Cl,a=Z(t)?void 0:t._$litDirective$;return n?.constructor!==a&&(n?._$AO?.(!1),a===void 0?n=void 0:(n=new a(o),n._$AT(o,s,e)),e!==void 0?(s._$Co??=[])[e]=n:s._$Cl=n),n!==void 0&&(t=H(o,n._$AS(o,t.values),n,e)),t}var ht=class{constructor(t,s){this._$AV=[],this._$AN=void 0,this._$AD=t,this._$AM=s}get parentNode(){return this._$AM.parentNode}get _$AU(){return this._$AM._$AU}u(t){let{el:{content:s},parts:e}=this._$AD,n=(t?.creationScope??j).importNode(s,!0);R.currentNode=n;let a=R.nextNode(),i=0,r=0,l=e[0];for(;l!==void 0;){if(i===l.index){let d;l.type===2?d=new F(a,a.nextSibling,this,t):l.type===1?d=new l.ctor(a,l.name,l.strings,this,t):l.type===6&&(d=new mt(a,this,t)),this._$AV.push(d),l=e[++r]}i!==l?.index&&(a=R.nextNode(),i++)}return R.currentNode=j,n}p(t){let s=0;for(let e of this._$AV)e!==void 0&&(e.strings!==void 0?(e._$AI(t,e,s),s+=e.strings.length-2):e._$AI(t[s])),s++}},F=class o{get _$AU(){return this._$AM?._$AU??this._$Cv}constructor(t,s,e,n){this.type=2,this._$AH=p,this._$AN=void 0,this._$AA=t,this._$AB=s,this._$AM=e,this.options=n,this._$Cv=n?.isConnected??!0}get parentNode(){let t=this._$AA.parentNode,s=this._$AM;return s!==void 0&&t?.nodeType===11&&(t=s.parentNode),t}get startNode(){return this._$AA}get endNode(){return this._$AB}_$AI(t,s=this){t=H(this,t,s),Z(t)?t===p||t==null||t===""?(this._$AH!==p&&this._$AR(),this._$AH=p):t!==this._$AH&&t!==v&&this._(t):t._$litType$!==void 0?this.$(t):t.nodeType!==void 0?this.T(t):ae(t)?this.k(t):this._(t)}O(t){return this._$AA.parentNode.insertBefore(t,this._$AB)}T(t){this._$AH!==t&&(this._$AR(),this._$AH=this.O(t))}_(t){this._$AH!==p&&Z(this._$AH)?this._$AA.nextSibling.data=t:this.T(j.createTextNode(t)),this._$AH=t}$(t){let{values:s,_$litType$:e}=t,n=typeof e=="number"?this._$AC(t):(e.el===void 0&&(e.el=tt.createElement(re(e.h,e.h[0]),this.options)),e);if(this._$AH?._$AD===n)this._$AH.p(s);else{let a=new ht(n,this),i=a.u(this.options);a.p(s),this.T(i),this._$AH=a}}_$AC(t){let s=ne.get(t.strings);return s===void 0&&ne.set(t.strings,s=new tt(t)),s}k(t){Ht(this._$AH)||(this._$AH=[],this._$AR());let s=this._$AH,e,n=0;for(let a of t)n===s.length?s.push(e=new o(this.O(Q()),this.O(Q()),this,this.options)):e=s[n],e._$AI(a),n++;n<s.length&&(this._$AR(e&&e._$AB.nextSibling,n),s.length=n)}_$AR(t=this._$AA.nextSibling,s){for(this._$AP?.(!1,!0,s);t!==this._$AB;){let e=Qt(t).nextSibling;Qt(t).remove(),t=e}}setConnected(t){this._$AM===void 0&&(this._$Cv=t,this._$AP?.(t))}},D=class{get tagName(){return this.element.tagName}get _$AU(){return this._$AM._$AU}constructor(t,s,e,n,a){this.type=1,this._$AH=p,this._$AN=void 0,this.element=t,this.name=s,this._$AM=n,this.options=a,e.length>2||e[0]!==""||e[1]!==""?(this._$AH=Array(e.length-1).fill(new String),this.strings=e):this._$AH=p}_$AI(t,s=this,e,n){let a=this.strings,i=!1;if(a===void 0)t=H(this,t,s,0),i=!Z(t)||t!==this._$AH&&t!==v,i&&(this._$AH=t);else{let r=t,l,d;for(t=a[0],l=0;l<a.length-1;l++)d=H(this,r[e+l],s,l),d===v&&(d=this._$AH[l]),i||=!Z(d)||d!==this._$AH[l],d===p?t=p:t!==p&&(t+=(d??"")+a[l+1]),this._$AH[l]=d}i&&!n&&this.j(t)}j(t){t===p?this.element.removeAttribute(this.name):this.element.setAttribute(this.name,t??"")}},ut=class extends D{constructor(){super(...arguments),this.type=3}j(t){this.element[this.name]=t===p?void 0:t}},pt=class extends D{constructor(){super(...arguments),this.type=4}j(t){this.element.toggleAttribute(this.name,!!t&&t!==p)}},ft=class extends D{constructor(t,s,e,n,a){super(t,s,e,n,a),this.type=5}_$AI(t,s=this){if((t=H(this,t,s,0)??p)===v)return;let e=this._$AH,n=t===p&&e!==p||t.capture!==e.capture||t.once!==e.once||t.passive!==e.passive,a=t!==p&&(e===p||n);n&&this.element.removeEventListener(this.name,this,e),a&&this.element.addEventListener(this.name,this,t),this._$AH=t}handleEvent(t){typeof this._$AH=="function"?this._$AH.call(this.options?.host??this.element,t):this._$AH.handleEvent(t)}},mt=class{constructor(t,s,e){this.element=t,this.type=6,this._$AN=void 0,this._$AM=s,this.options=e}get _$AU(){return this._$AM._$AU}_$AI(t){H(this,t)}},ce={M:Rt,P:T,A:jt,C:1,L:le,R:ht,D:ae,V:H,I:F,H:D,N:pt,U:ft,B:ut,F:mt},Ve=It.litHtmlPolyfillSupport;Ve?.(tt,F),(It.litHtmlVersions??=[]).push("3.3.3");var $t=(o,t,s)=>{let e=s?.renderBefore??t,n=e._$litPart$;if(n===void 0){let a=s?.renderBefore??null;e._$litPart$=n=new F(t.insertBefore(Q(),a),a,void 0,s??{})}return n._$AI(o),n};var S={ATTRIBUTE:1,CHILD:2,PROPERTY:3,BOOLEAN_ATTRIBUTE:4,EVENT:5,ELEMENT:6},N=o=>(...t)=>({_$litDirective$:o,values:t}),x=class{constructor(t){}get _$AU(){return this._$AM._$AU}_$AT(t,s,e){this._$Ct=t,this._$AM=s,this._$Ci=e}_$AS(t,s){return this.update(t,s)}update(t,s){return this.render(...s)}};var{I:ze}=ce,de=o=>o;var ue=o=>o.strings===void 0,he=()=>document.createComment(""),V=(o,t,s)=>{let e=o._$AA.parentNode,n=t===void 0?o._$AB:t._$AA;if(s===void 0){let a=e.insertBefore(he(),n),i=e.insertBefore(he(),n);s=new ze(a,i,o,o.options)}else{let a=s._$AB.nextSibling,i=s._$AM,r=i!==o;if(r){let l;s._$AQ?.(o),s._$AM=o,s._$AP!==void 0&&(l=o._$AU)!==i._$AU&&s._$AP(l)}if(a!==n||r){let l=s._$AA;for(;l!==a;){let d=de(l).nextSibling;de(e).insertBefore(l,n),l=d}}}return s},M=(o,t,s=o)=>(o._$AI(t,s),o),Ke={},z=(o,t=Ke)=>o._$AH=t,pe=o=>o._$AH,gt=o=>{o._$AR(),o._$AA.remove()};var C=N(class extends x{constructor(){super(...arguments),this.key=p}render(o,t){return this.key=o,t}update(o,[t,s]){return t!==this.key&&(z(o),this.key=t),s}});var P=N(class extends x{constructor(o){if(super(o),o.type!==S.PROPERTY&&o.type!==S.ATTRIBUTE&&o.type!==S.BOOLEAN_ATTRIBUTE)throw Error("The `live` directive is not allowed on child or event bindings");if(!ue(o))throw Error("`live` bindings can only contain a single expression")}render(o){return o}update(o,[t]){if(t===v||t===p)return t;let s=o.element,e=o.name;if(o.type===S.PROPERTY){if(t===s[e])return v}else if(o.type===S.BOOLEAN_ATTRIBUTE){if(!!t===s.hasAttribute(e))return v}else if(o.type===S.ATTRIBUTE&&s.getAttribute(e)===t+"")return v;return z(o),t}});var fe=(o,t,s)=>{let e=new Map;for(let n=t;n<=s;n++)e.set(o[n],n);return e},L=N(class extends x{constructor(o){if(super(o),o.type!==S.CHILD)throw Error("repeat() can only be used in text expressions")}dt(o,t,s){let e;s===void 0?s=t:t!==void 0&&(e=t);let n=[],a=[],i=0;for(let r of o)n[i]=e?e(r,i):i,a[i]=s(r,i),i++;return{values:a,keys:n}}render(o,t,s){return this.dt(o,t,s).values}update(o,[t,s,e]){let n=pe(o),{values:a,keys:i}=this.dt(t,s,e);if(!Array.isArray(n))return this.ut=i,a;let r=this.ut??=[],l=[],d,m,u=0,f=n.length-1,h=0,$=a.length-1;for(;u<=f&&h<=$;)if(n[u]===null)u++;else if(n[f]===null)f--;else if(r[u]===i[h])l[h]=M(n[u],a[h]),u++,h++;else if(r[f]===i[$])l[$]=M(n[f],a[$]),f--,$--;else if(r[u]===i[$])l[$]=M(n[u],a[$]),V(o,l[$+1],n[u]),u++,$--;else if(r[f]===i[h])l[h]=M(n[f],a[h]),V(o,n[u],n[f]),f--,h++;else if(d===void 0&&(d=fe(i,h,$),m=fe(r,u,f)),d.has(r[u]))if(d.has(r[f])){let b=m.get(i[h]),w=b!==void 0?n[b]:null;if(w===null){let _=V(o,n[u]);M(_,a[h]),l[h]=_}else l[h]=M(w,a[h]),V(o,n[u],w),n[b]=null;h++}else gt(n[f]),f--;else gt(n[u]),u++;for(;h<=$;){let b=V(o,l[$+1]);M(b,a[h]),l[h++]=b}for(;u<=f;){let b=n[u++];b!==null&&gt(b)}return this.ut=i,z(o,l),v}});var k=o=>c`<span class="fk-art" data-art=${o}></span>`;var et=["aubergine","tomato","carrot","pepper","potato","cucumber"],Ut=["bomb","choice","reverse","double"];function E(o){let[t,s=""]=o.split("-");return{kind:t,value:s}}function A(o,t){let{kind:s,value:e}=E(t);return`${o(`card.${s}`)} ${e}`.trim()}function U(o,t){let{kind:s,value:e}=E(t),n=Ut.includes(s)&&s!=="bomb"?o(`short.${s}`):o(`card.${s}`);return c`<span class="fk-card ${e?"":"fk-action"}" data-kind=${s} aria-hidden="true">
    ${e?c`<b>${e}</b>`:p}${k(s)}<i>${n}</i>
  </span>`}var O=()=>c`<span class="fk-back fk-art" data-art="back"></span>`;function K(o){let t=Math.min(o,7);return c`<span class="fk-fan" aria-hidden="true">
    ${Array.from({length:t},(s,e)=>c`<span style="--i:${e-(t-1)/2}">${O()}</span>`)}
  </span>`}var me=(o,t)=>c`<span class="fk-flip" ?data-up=${!!t}>${O()}${t?U(o,t):p}</span>`;var bt=o=>Intl.Segmenter?Array.from(new Intl.Segmenter().segment(o),({segment:t})=>t):[...o],$e=o=>o.replace(/\p{Surrogate}/gu,"\uFFFD");function st(o,t,s,e=null){let n=t==="discard",a=Math.min(s,Math.round((n?2.2:1.1)*Math.sqrt(s))),i=r=>c`<span class="fk-layer" style="--i:${r};--turn:${n?r*47%23-9:0}deg">
    ${e&&r===a-1?U(o,e):O()}
  </span>`;return c`<div class="fk-pile" data-part=${t}>
    <div class="fk-heap">${Array.from({length:a},(r,l)=>i(l))}</div>
    <p><span>${o(`pile.${t}`)}</span> <b>${s}</b></p>
    ${e?c`<p class="fk-unseen">${o("pile.top",{card:A(o,e)})}</p>`:p}
  </div>`}function ge(o,t,s){return t?c`<p class="fk-bubble" data-part="claim" data-kind=${t}>
    <small>${s?o("pile.says",{name:s}):o("pile.claim")}</small>
    ${k(t)}<b>${o(`card.${t}`)}</b>
  </p>`:c`<p class="fk-bubble fk-silent" data-part="claim">${o("pile.no_claim")}</p>`}function be(o,{card:t,claim:s,double:e,verdict:n,count:a,owed:i},r){let{kind:l,value:d}=E(t),m=o("count.cards",{n:a}),u=m;a<i?u=o("penalty.short",{cards:m,owed:i}):e&&(u=o(d?"penalty.doubled":"penalty.not_doubled",{cards:m,value:d}));let f=d&&o(`a.${l}`);return o(`reveal.${n}`,{...r,claim:o(`a.${s}`),card:f,value:d,penalty:u})}function kt(o,t,s,e,n,a){return c`<div class="fk-reveal" data-verdict=${e?.verdict??p}>
    ${e?c`<p class="fk-shout">${t.accuser?c`<small>${t.accuser}:</small>`:p} ${o(e.double?"reveal.shout_double":"reveal.shout")}</p>`:p}
    <div class="fk-evidence">
      <p class="fk-bubble" data-kind=${s}>
        <small>${t.accused?o("pile.says",{name:t.accused}):o("pile.claim")}</small>${k(s)}<b>${o(`card.${s}`)}</b>
      </p>
      ${me(o,e?.card??null)}
      ${e?c`<p class="fk-verdict"><b>${o(`verdict.${e.verdict}`)}</b><span>+${e.count}</span><small>${t.taker}</small></p>`:p}
    </div>
    <p class="fk-sentence">${n}</p>
    ${a}
  </div>`}function ke(o,t){let s=t.map(({name:e,bot:n},a)=>e||o(n?`bot.${n}.name`:"board.player",{n:a+1}));return s.map((e,n)=>{let a=s.slice(0,n).filter(i=>i===e).length;return a?`${e} ${a+1}`:e})}var ot=o=>o.own_device||o.seats.filter(t=>!t.bot).length===1?o.viewer:null,qt=(o,t,s)=>be(o,t,{accused:s[t.accused],accuser:s[t.seat]});function Ft(o,t,s,e){let n=s[t.seat];if(t.type==="concession")return o("log.concede",{name:n});if(t.type==="accusation"){let r=t.ran_out?` ${o(e?"log.ran_out":"log.reshuffle")}`:"";return`${o("log.accuse",{name:n})} ${qt(o,t,s)}${r}`}let a=o(`a.${t.claim}`);if(!t.face_up)return o(t.named?"log.open":"log.follow",{name:n,claim:a});let i=t.named&&t.card!=="choice"?` ${o("log.named",{claim:a})}`:"";return o(`log.${t.card}`,{name:n,claim:a})+i}function ve(o,t,s){if(t.result){let{winners:r,reason:l}=t.result,d=new Intl.ListFormat(o.lang).format(r.map(u=>s[u])),m=r[0]===ot(t)?"end.you_win":"end.winner";return[o(r.length>1?"end.winners":m,{names:d}),o(`end.${l}`)]}let e=s[t.turn];if(!t.legal_moves.length)return[o("board.their_turn",{name:e}),nt(o,t,s)];let n=o(ot(t)===null?"board.named_turn":"board.your_turn",{name:e});if(!t.claim)return[n,o("board.open")];let a=t.legal_moves.includes("concede")?"board.last_card":"board.follow_or_accuse",i={claim:o(`a.${t.claim}`),name:s[t.previous]};return[n,o(t.accusable?a:"board.follow",i)]}function nt(o,t,s){let e=t.log.at(-1);return e?Ft(o,e,s,t.draw_size===0):""}function Vt(o,t,s=[]){if(!t)return"";let{seat:e,why:n}=t.values;return o(t.key,{...t.values,name:s[Number(e)]??"",why:n?o(`${n}`):""})}var We=c`<svg viewBox="0 0 24 24" aria-hidden="true"><path d="M19.5 14a8 8 0 1 1-1.5-7.5M19 2v5h-5"/></svg>`;function at(o,t,s){if(o.bot)return c`<span class="fk-avatar" aria-hidden="true">${k(o.bot)}</span>`;let e=o.number??(o.name?bt(t)[0]:s+1);return c`<span class="fk-avatar fk-person" style="--place:${s}" aria-hidden="true">${e}</span>`}function ye(o){let[t,s]=[Math.sin(2*Math.PI*o),Math.cos(2*Math.PI*o)],e=Math.atan2(-t,-2.2*s);return`--x:${(-t).toFixed(3)};--y:${s.toFixed(3)};--heading:${e.toFixed(3)}rad`}function zt(o,t,s,e){let n=t.seats.length,a=ot(t)??0,i=t.seats.map((u,f)=>(a+f)%n),r=t.log.at(-1),l=r?.type==="play"&&(r.named||!r.face_up)?s[r.seat]:void 0,d=(u,f)=>{let h=u===t.turn&&!t.result,$=t.hand_sizes[u];return c`<li class="fk-seat" style=${ye(f/n)} data-seat=${u} aria-current=${h}>
      ${at(t.seats[u],s[u],u)}
      <span class="fk-name"><bdi>${s[u]}</bdi></span>
      <span class="fk-holding">${K($)}<b aria-hidden="true">${$}</b>${u===ot(t)?c`<small>${o("board.you")}</small>`:p}</span>
      <span class="fk-unseen">${o("count.cards",{n:$})}${h?`, ${o("board.to_move")}`:""}</span>
    </li>`},m=n===2?[.25,.75]:i.map((u,f)=>(f+.5)/n);return c`<div class="fk-felt" data-direction=${t.direction} data-seats=${n}>
    <div class="fk-top" ?inert=${!!e}>
      ${m.map(u=>c`<span class="fk-arrow" style=${ye(u)}></span>`)}
      <ul class="fk-seats" aria-label=${o("board.seats")} data-part="seats">${i.map(d)}</ul>
      <div class="fk-middle">
        ${st(o,"draw",t.draw_size)}${st(o,"discard",t.discard_size,t.top)}
        ${ge(o,t.claim,l)}
      </div>
      <p class="fk-chip fk-direction" data-part="direction">
        ${We}${o(t.direction===1?"board.clockwise":"board.anticlockwise")}
      </p>
      <p class="fk-chip fk-shuffles ${t.reshuffled?"fk-alarm":""}" data-part="reshuffled">
        ${o(t.reshuffled?"board.reshuffled":"board.not_reshuffled")}
      </p>
    </div>
    ${e}
  </div>`}var y=o=>o.target,g=(o,t,s,{main:e,focus:n,disabled:a}={})=>c`<button type="button" class="fk-button ${e?"fk-main":""}" data-action=${o}
    data-focus=${n??p} aria-disabled=${a?"true":p}
    @click=${a?null:s}>${t}</button>`,q=(o,t,s,e,n)=>c`<select name=${o} aria-label=${t} @change=${a=>n(y(a).value)}>
    ${s.map(([a,i])=>c`<option value=${a} .selected=${P(a===e)}>${i}</option>`)}
  </select>`,it=(o,t,s,e,n)=>c`<div class="fk-segments" role="group" aria-label=${t} data-name=${o}>
    <span aria-hidden="true">${t}</span>
    <div>
      ${s.map(([a,i])=>c`<button type="button" value=${a} aria-pressed=${a===e} @click=${()=>n(a)}>${i}</button>`)}
    </div>
  </div>`;function we(o){if(o.inApp&&!o.model.get("lang"))return p;let t=Object.entries(o.catalogue).map(([s,e])=>[s,e.language]);return q("lang",o.t("tools.language"),t,o.t.lang,s=>o.speak(s))}var vt=(o,t,s,e)=>c`<label class="fk-check">
    <input type="checkbox" name=${o} .checked=${s} @change=${n=>e(y(n).checked)}>
    <span>${t}</span>
  </label>`;function W(o,t,s){let e=document.createElement("a");e.href=URL.createObjectURL(new Blob([t],{type:s})),e.download=o,e.click(),setTimeout(()=>URL.revokeObjectURL(e.href),6e4)}var yt=()=>new Date().toLocaleString("sv").slice(0,16).replace(/\D/g,"-");var Kt=1e6;function _e(o,t=o.t("tools.open")){return c`<label class="fk-button fk-upload">
    ${t}<input type="file" class="fk-unseen" accept=".json,.txt,application/json" @change=${async e=>{let n=y(e),a=n.files?.[0];if(!a)return;let i=await a.slice(0,Kt+1).arrayBuffer().catch(()=>new ArrayBuffer(0));o.send({type:"open"},[i]),n.value=""}}>
  </label>`}var wt=class{typed=new Map;spreadsheet=null;constructor(t,s){this.desk=t,this.awake=s}async rename(t){let s=this.typed.get(t);s!==void 0&&(await this.desk.keeper.send({type:"rename",seat:t,name:s}),this.typed.get(t)===s&&this.typed.delete(t),this.desk.host.redraw())}row=(t,s)=>{let{host:e,screen:n,keeper:a,name:i}=this.desk,{t:r}=e,l=d=>{if(d.key!=="Enter"||d.isComposing)return;d.preventDefault(),(e.root.querySelectorAll("[name=name]")[s+1]??e.find("[data-action=join]"))?.focus()};return c`<li>
      ${at({name:n.names[t],bot:null},i(t),t)}
      <input type="text" name="name" autocomplete="off" enterkeyhint="next" maxlength=${n.max_name} placeholder=${i(t)}
        aria-label=${r("evening.name",{n:s+1})} .value=${P(this.typed.get(s)??n.names[t])}
        @input=${d=>this.typed.set(s,y(d).value)}
        @focusout=${()=>this.rename(s)} @keydown=${l}>
      <button type="button" class="fk-button" data-action="move-up" aria-label=${r("evening.move_up",{name:i(t)})}
        @click=${()=>a.send({type:"move_up",seat:s})}>↑</button>
      <button type="button" class="fk-button" data-action="leave" aria-label=${r("evening.leave",{name:i(t)})}
        @click=${()=>a.send({type:"leave",seat:s})}>×</button>
    </li>`};players(){let{host:t,screen:s,keeper:e}=this.desk,{t:n}=t,a=s.seats.map(m=>s.names[m].toLowerCase()),i=s.known_names.filter(m=>!a.includes(m.toLowerCase())),{people:r,done:l,over:d}=s.follow;return c`<section>
      <h2 tabindex="-1" data-focus="first">${n("evening.players")}</h2>
      <ul class="fk-seating">${L(s.seats,(m,u)=>u,this.row)}</ul>
      <div class="fk-actions">
        ${g("join",n("evening.join"),()=>e.send({type:"join"}))}
        ${i.map(m=>g("known",c`+ <bdi>${m}</bdi>`,()=>e.send({type:"join",name:m})))}
      </div>
      ${l&&!d&&`${r}`!=`${s.seats}`?c`<p class="fk-quiet">${n("evening.next_game")}</p>`:p}
    </section>`}files(){let{host:t,screen:s,keeper:e}=this.desk,{t:n}=t,a=this.spreadsheet??n.lang,i=async()=>W(`flunkern-scores-${yt()}.csv`,(await t.ask({type:"csv",lang:a})).file,"text/csv"),r=Object.entries(t.catalogue).map(([m,u])=>[m,u.language]),l=m=>{let{names:u,scored:f}=JSON.parse(m),h=[n("evening.earlier",{n:f.length}),u.filter(Boolean).join(", ")];return g("earlier",h.filter(Boolean).join(": "),()=>e.reopen(m))},d=s.keeps?e.failing?"evening.not_kept":"evening.kept":"evening.not_kept_here";return c`<section>
      <h2>${n("evening.title")}</h2>
      <p class="fk-quiet">${n(d)} ${n(this.awake.held?"evening.awake":"evening.not_awake")}</p>
      <div class="fk-actions">
        ${g("export",n("evening.export"),()=>W(`flunkern-evening-${yt()}.json`,s.kept,"application/json"))}
        ${_e(t,n("evening.import"))}
      </div>
      <div class="fk-actions">
        ${g("csv",n("evening.csv"),i,{disabled:!s.pad.games.length})}
        ${q("spreadsheet",n("evening.spreadsheet"),r,a,m=>{this.spreadsheet=m,t.redraw()})}
      </div>
      <div class="fk-actions">
        ${g("new",n("evening.new"),()=>e.send({type:"new"}),{disabled:!s.begun})}
        ${s.remembers?g("forget",n("evening.forget"),()=>e.send({type:"forget"})):p}
        ${we(t)}
      </div>
      ${e.earlier.map(l)}
      ${t.inApp&&"fkPhone"in document.documentElement.dataset?c`<a class="fk-button fk-to-phone" href="${document.documentElement.dataset.fkApp}phone">${n("evening.phone")}</a>`:p}
    </section>`}view(){return c`${this.players()}${this.files()}`}};function Ae(o,t,s,e){if(!o||matchMedia("(prefers-reduced-motion: reduce)").matches)return;let n=o.getBoundingClientRect(),[a,i]=[t,s].map(r=>{let l=o.querySelector(r)?.getBoundingClientRect()??n;return`${l.left+l.width/2-n.left}px ${l.top+l.height/2-n.top}px`});for(let r=0;r<Math.min(e,12);r++){let l=document.createElement("span");l.className="fk-flying",$t(O(),l),o.prepend(l);let d=[{translate:a,rotate:"0deg",opacity:1},{opacity:1,offset:.85},{translate:i,rotate:`${20-r*29%40}deg`,opacity:0}],m=l.animate(d,{duration:420,delay:r*70,easing:"ease-in-out"});m.onfinish=m.oncancel=()=>l.remove()}}var _t=class{reveal=null;picked=null;#t=null;constructor(t,s,e){this.host=t,this.onMove=e,this.scene=s,this.newest=s}get names(){return ke(this.host.t,this.scene.seats)}get playable(){return this.onMove!==null}show(t,s=t.moves===this.newest.moves+1){let e=this.newest;if(this.newest=t,t.moves===e.moves){t.viewer!==e.viewer&&(this.picked=null),this.reveal||(this.scene=t);return}let n=s?t.log.at(-1):void 0;if(this.picked=null,this.reveal=n?.type==="accusation"?n:null,this.reveal){let a={viewer:null,hand:[],legal_moves:[],moves:t.moves-1,log:t.log.slice(0,-1)};this.scene=t.viewer===e.viewer?e:{...e,...a},this.host.inApp&&(this.#t=()=>this.host.find(".fk-felt")?.scrollIntoView({block:"nearest"}))}else this.scene=t,n?.type==="play"&&this.#e(`[data-seat="${n.seat}"]`,'[data-part="discard"] .fk-heap',1)}endReveal(){if(!this.reveal)return;let{verdict:t,taker:s,count:e}=this.reveal;this.#e(`[data-part="${t==="bomb"?"discard":"draw"}"] .fk-heap`,`[data-seat="${s}"]`,e),this.reveal=null,this.scene=this.newest,this.host.redraw()}#e(t,s,e){this.#t=()=>Ae(this.host.find(".fk-top"),t,s,e)}drawn(){let t=this.#t;t&&requestAnimationFrame(()=>setTimeout(t,20)),this.#t=null}pick(t){let[s,e]=[this.picked,this.host.focused];this.picked=t,this.host.redraw(),!t&&e&&this.host.find(`[data-card="${s}"]`)?.focus()}move(t){this.onMove?.(t)}felt(t,s=""){let{t:e}=this.host;if(!this.reveal)return zt(e,this.scene,this.names,t);let n=c`<button type="button" class="fk-button" data-action="continue" data-focus="grab"
      @click=${()=>this.endReveal()}>${e("board.continue")}</button>`,{names:a,reveal:i}=this,r={accuser:a[i.seat],accused:a[i.accused],taker:a[i.taker]},l=kt(e,r,i.claim,i,`${qt(e,i,a)} ${s}`.trim(),n);return zt(e,this.scene,this.names,c`<div class="fk-overlay">${C(this.newest.moves,l)}</div>`)}announcer(t){let{t:s}=this.host,e=this.newest,n=e.result||e.legal_moves.length?ve(s,e,this.names).join(". "):"";return c`<div class="fk-unseen" aria-live="polite">
      ${C(e.moves,c`<p>${nt(s,e,this.names)}</p>`)}
      ${this.reveal?p:C(e.moves,c`<p>${t??n}</p>`)}
    </div>`}};var Ge={},xe=N(class extends x{constructor(){super(...arguments),this.ot=Ge}render(o,t){return t()}update(o,[t,s]){if(Array.isArray(t)){if(Array.isArray(this.ot)&&this.ot.length===t.length&&t.every((e,n)=>e===this.ot[n]))return v}else if(this.ot===t)return v;return this.ot=Array.isArray(t)?Array.from(t):t,this.render(t,s)}});function Ee(o,t,s){let e=({event:i,number:r})=>{let l=i.type==="play"&&!i.face_up?i.card:null,d=i.type==="play"&&l&&E(l).kind!==i.claim;return c`<li value=${r} data-verdict=${i.type==="accusation"?i.verdict:p}>
      ${Ft(o,i,s,r===t.moves&&t.draw_size===0)}
      ${t.unnoticed?.includes(r)?c`<mark>${o("log.unnoticed")}</mark>`:p}
      ${l?c`<small class=${d?"fk-fib":p}>${o("log.really",{card:A(o,l)})}</small>`:p}
      ${t.reasons?.[r]?c`<small><q>${o(t.reasons[r])}</q></small>`:p}
    </li>`},n=t.log.map((i,r)=>({event:i,number:t.moves-t.log.length+r+1})),a=s.join(`
`);return c`<div class="fk-log" data-part="log">
    <h2>${o("log.title")}</h2>
    <div role="group" tabindex="0" aria-label=${o("log.title")}>
      <ol reversed>
        ${L(n.reverse(),i=>i.number,i=>xe([o,a,JSON.stringify(i.event),t.unnoticed?.includes(i.number),t.reasons?.[i.number]],()=>e(i)))}
      </ol>
      ${t.moves===t.log.length?c`<p class="fk-quiet">${o("log.empty")}</p>`:p}
    </div>
  </div>`}var Te={slow:{think:2600,reveal:11e3},normal:{think:1200,reveal:7e3},fast:{think:250,reveal:2600}},At=class{#t="";#e=0;set(t,s,e){t!==this.#t&&(this.clear(),this.#t=t,this.#e=setTimeout(e,s))}clear(){clearTimeout(this.#e),this.#t=""}};var xt=class{constructor(t,s,e){this.desk=t,this.names=s,this.close=()=>e(null),this.facts=structuredClone(t.screen.follow.facts)}change(t){Object.assign(this.facts,t),this.desk.host.redraw()}stepper(t,s,e,n){let{t:a}=this.desk.host,i=l=>n(Math.max(0,Math.min(l,this.desk.screen.follow.in_game))),r=l=>i(Number(y(l).value.normalize("NFKC").replace(/\D/g,"")));return c`<li data-count=${t}>
      <p><bdi>${s}</bdi></p>
      <button type="button" class="fk-button" data-action="fewer" aria-label=${a("correct.fewer",{name:s})} @click=${()=>i(e-1)}>−</button>
      <input type="text" inputmode="numeric" maxlength="3" aria-label=${s} .value=${P(`${e}`)} @input=${r}
        @focus=${l=>y(l).select()}>
      <button type="button" class="fk-button" data-action="more" aria-label=${a("correct.more",{name:s})} @click=${()=>i(e+1)}>+</button>
    </li>`}save=async()=>{await this.desk.keeper.send({type:"correct",facts:this.facts})&&this.close()};view(){let{host:t,screen:s}=this.desk,{t:e}=t,{facts:n,names:a}=this,i=n.hand_sizes,{in_game:r}=s.follow,l=i.reduce((f,h)=>f+h,n.draw_size+n.discard_size),d=n.discard_size+r-l,m={turn:a.map((f,h)=>[`${h}`,f]),claim:[["",e("pile.no_claim")],...et.map(f=>[f,e(`card.${f}`)])],direction:[["1",e("board.clockwise")],["-1",e("board.anticlockwise")]]},u=(f,h,$)=>c`<li><p>${h}</p>${q(f,h,m[f],`${n[f]??""}`,b=>this.change($(b)))}</li>`;return c`
      <h2 tabindex="-1" data-focus="grab">${e("correct.title")}</h2>
      <ul class="fk-facts">
        ${u("turn",e("correct.turn"),f=>({turn:Number(f)}))}
        ${u("claim",e("pile.claim"),f=>({claim:f||null,accusable:n.accusable&&!!f}))}
        ${u("direction",e("correct.direction"),f=>({direction:Number(f)}))}
        ${i.map((f,h)=>this.stepper(`${h}`,a[h],f,$=>this.change({hand_sizes:i.map((b,w)=>w===h?$:b)})))}
        ${this.stepper("draw",e("pile.draw"),n.draw_size,f=>this.change({draw_size:f}))}
        ${this.stepper("discard",e("pile.discard"),n.discard_size,f=>this.change({discard_size:f}))}
      </ul>
      ${vt("accusable",e("correct.accusable"),n.accusable,f=>this.change({accusable:f}))}
      ${vt("reshuffled",e("correct.reshuffled"),n.reshuffled,f=>this.change({reshuffled:f}))}
      <div class="fk-thumb fk-pinned">
        <p class="fk-notice" role="status">${l===r?p:e("correct.sum",{counted:l,in_game:r})}</p>
        ${l!==r&&d>=0?g("rest",e("correct.rest",{n:d}),()=>this.change({discard_size:d})):p}
        <div class="fk-actions">${g("back",e("pad.cancel"),this.close)}${g("save",e("correct.save"),this.save,{main:!0})}</div>
      </div>`}};var Se=11;function B(o){let t=bt(o);return t.length>Se?`${t.slice(0,Se-1).join("")}\u2026`:o}function Ne({host:{t:o},scene:t,names:s},e,n="coach.counted"){let{lie:a,truth:i,bomb:r,forced:l,gain:d,loss:m,estimate:u}=e,f=s[t.previous],h=t.log.at(-1),$=h?.type==="play"&&h.named,b=_=>o("count.cards",{n:Math.round(_)}),w=_=>_<a?"lie":_<a+r?"bomb":"truth";return c`
    <div class="fk-hundred" aria-hidden="true">${Array.from({length:100},(_,Y)=>c`<i data-is=${w(Y)}></i>`)}</div>
    <div role="status">
      <h3>${o("coach.lie",{n:a})}</h3>
      <p>${o("coach.rest",{truth:i,bomb:r})} ${u===null?p:c`<b>${o("coach.yours",{n:u})}</b>`}</p>
      <p>${d===null?p:o("coach.gain",{name:f,cards:b(d)})} ${m===null?p:o("coach.loss",{cards:b(m)})}</p>
    </div>
    <details>
      <summary>${o("coach.why")}</summary>
      <ul>
        <li>${o(n,{claim:o(`card.${t.claim}`),...e.counted})}</li>
        <li>${o($?"coach.chose":"coach.split",{name:f,forced:l,chosen:a-l})}</li>
        <li>${o("coach.model",{name:f,bomb:e.bomb_rate})}</li>
        <li>${o(e.exact?"coach.exact":"coach.approximate")} ${o("coach.cards_only")}</li>
      </ul>
    </details>`}var Me=(o,t,s)=>c`<label>${o("coach.assuming",{n:t})}
    <input type="range" name="bluff" min="0" max="100" step="5" value=${t}
      @input=${e=>s(Number(y(e).value))}>
  </label>`;var Je=14;function Ce(o){let t=[...o.currentTarget.querySelectorAll("button")],s=o.type==="focusin"?o.target:t[0];for(let e of t)e.tabIndex=e===s?0:-1}function Ye(o){let t=[...o.currentTarget.querySelectorAll("button")],s=o.target,e=t.indexOf(s),n=r=>Math.abs(r.offsetLeft-s.offsetLeft),a=r=>{let l=r.find(d=>d.offsetTop!==s.offsetTop)?.offsetTop;return r.filter(d=>d.offsetTop===l).sort((d,m)=>n(d)-n(m))[0]},i={ArrowRight:()=>t[(e+1)%t.length],ArrowLeft:()=>t.at(e-1),ArrowDown:()=>a(t.slice(e)),ArrowUp:()=>a(t.slice(0,e).reverse()),Home:()=>t[0],End:()=>t.at(-1)};!(o.key in i)||o.altKey||(o.preventDefault(),o.stopPropagation(),i[o.key]()?.focus())}function Et(o,t,{label:s,choose:e,allowed:n=()=>!0,chosen:a,fresh:i=[]}={}){let r=[...new Set(t)],l=(d,m)=>{let u=t.lastIndexOf(d)-t.indexOf(d)+1,f=u>1?o("hand.copies",{card:A(o,d),n:u}):A(o,d),h=i.includes(d),$=h?`${f}, ${o("hand.new")}`:f,b=c`${U(o,d)}${u>1?c`<span class="fk-copies" aria-hidden="true">×${u}</span>`:p}`,w=`fk-stack${u>1?" fk-many":""}${h?" fk-fresh":""}`;return c`<button type="button" class=${w} aria-label=${$} ?disabled=${!e}
      data-card=${e?d:p} aria-disabled=${e?!n(d):p}
      aria-pressed=${a===void 0?p:d===a} tabindex=${m?-1:0}
      data-focus=${e&&!m&&r.some(n)?"first":p} @click=${()=>e?.(d)}>${b}</button>`};return c`<div class="fk-hand ${r.length>Je?"fk-crowded":""}" style="--stacks:${r.length}" role=${e?"toolbar":"group"}
    aria-label=${s??o("hand.label",{cards:o("count.cards",{n:t.length})})} @keydown=${Ye} @focusin=${Ce} @focusout=${Ce}>
    ${r.length?L(r,d=>d,l):c`<p class="fk-quiet">${o("hand.empty")}</p>`}
  </div>`}var G=(o,t,s,e)=>c`<div class="fk-vegetables" role="group" aria-label=${t}>
    ${et.map((n,a)=>c`<button type="button" class="fk-chit" data-kind=${n} data-claim=${n}
        aria-pressed=${e===void 0?p:n===e} data-focus=${a?p:"first"}
        @click=${()=>s(n)}>${k(n)}<small>${o(`card.${n}`)}</small></button>`)}
  </div>`;function rt(o,t,{label:s,choose:e,held:n=[],offer:a=()=>!0,beside:i}){let r=d=>{let{kind:m,value:u}=E(d),f=n.filter($=>$===d).length,h=u||o(m==="bomb"?"card.bomb":`short.${m}`);return c`<button type="button" class="fk-chit" data-kind=${m} data-card=${d} ?data-held=${f>0}
      aria-label=${f?o("hand.copies",{card:A(o,d),n:f}):A(o,d)} data-focus="first"
      @click=${()=>e(d)}>${k(m)}<b>${h}</b>${f>1?c`<span class="fk-copies">×${f}</span>`:p}</button>`},l=d=>t.filter(m=>E(m).kind===d).map(r);return c`<div class="fk-picker" role="group" aria-label=${s}>
    <div class="fk-vegetables">${et.map(d=>c`<div>${l(d)}</div>`)}</div>
    <div class="fk-picker-actions">${t.filter(d=>!E(d).value&&a(d)).map(r)}${i}</div>
  </div>`}var Tt=(o,t,{card:s,double:e},n)=>rt(o,t,{label:o("referee.card"),choose:a=>n({card:a}),held:s?[s]:[],offer:a=>a==="bomb",beside:Wt(o,e,()=>n({double:!e}))}),Wt=(o,t,s)=>c`<button type="button" class="fk-chit fk-tick" data-kind="double" data-action="double" aria-pressed=${t}
    @click=${s}>${k("double")}<b>${o("referee.double")}</b></button>`;var lt=class{hand=null;sharper=null;refused="";#t=Promise.resolve();constructor(t,s,e){this.desk=t,this.board=s,this.close=()=>e(null)}static gist({host:{t},screen:s},e,n){let{advice:a,scene:i}=s.follow;if(!a)return p;let{lie:r,gain:l,loss:d}=a,m=(u,f)=>f===null?"\u2013":`${B(e[u])} +${Math.round(f)}`;return c`<button type="button" class="fk-strip fk-gist-button" data-action="odds" style="--share:${r}%" @click=${n}>
      <b>${t("coach.lie",{n:r})}</b>
      <span>${t("follow.risk",{right:m(i.previous,l),wrong:m(i.turn,d)})}</span>
      <small>${t("follow.assuming",{n:s.bluff})}</small>
    </button>`}peek(t){let{host:s,screen:e}=this.desk;this.#t=this.#t.then(async()=>{let n=t(this.hand??[]).sort((r,l)=>e.faces.indexOf(r)-e.faces.indexOf(l)),{advice:a,refused:i}=await s.ask({type:"peek",hand:n});this.refused=i??"",a&&([this.hand,this.sharper]=[n,a]),s.redraw()})}privately(t,{lie:s,gain:e,loss:n}){let{host:a,screen:i}=this.desk,{t:r}=a,{scene:l}=i.follow,d=u=>r("count.cards",{n:Math.round(u)}),m=u=>this.peek(f=>f.filter((h,$)=>$!==f.indexOf(u)));return c`
      <div class="fk-strip fk-gist-button" style="--share:${s}%" role="status">
        <h2 tabindex="-1" data-focus="grab">${r("coach.lie",{n:s})}</h2>
        <span>${e===null?p:r("coach.gain",{name:this.board.names[l.previous],cards:d(e)})}
          ${n===null?p:r("coach.loss",{cards:d(n)})}</span>
        <small>${r("follow.assuming",{n:i.bluff})}</small>
      </div>
      <div class="fk-tapped">
        ${t.length?Et(r,t,{label:r("pad.remove"),choose:m}):c`<p class="fk-quiet">${r("follow.hand_how",{claim:r(`card.${l.claim}`)})}</p>`}
      </div>
      <p class="fk-notice" role="alert">${this.refused&&r(this.refused)}</p>
      <div class="fk-thumb">
        ${rt(r,i.faces,{label:r("follow.my_hand"),held:t,offer:()=>!1,choose:u=>this.peek(f=>[...f,u])})}
        ${g("back",r("follow.forget_hand"),this.close,{main:!0})}
      </div>`}view(){let{host:t,screen:s}=this.desk,{t:e}=t,{advice:n,afresh:a,scene:i}=s.follow;if(this.hand&&this.sharper)return this.privately(this.hand,this.sharper);let{names:r}=this.board;return c`
      <h2 tabindex="-1" data-focus="grab">${e("follow.odds",{name:r[i.turn]})}</h2>
      <div class="fk-odds">
        ${n?Ne({host:t,scene:i,names:r},n,"follow.counted"):p}
        <div class="fk-assumption">${Me(e,s.bluff,l=>t.send({type:"coach",bluff:l}))}</div>
      </div>
      ${a?c`<p class="fk-quiet">${e("follow.afresh")}</p>`:p}
      <div class="fk-thumb">
        <p class="fk-quiet">${e("follow.hand_about",{name:r[i.turn]})}</p>
        ${g("hand",e("follow.my_hand"),()=>this.peek(()=>[]))}
        ${g("back",e("board.cancel"),this.close,{main:!0})}
      </div>`}};function Gt(o,{hits:t,trials:s,low:e,high:n,mark:a}){if(!s)return c`<span class="fk-quiet">${o("rate.none")}</span>`;let i=new Intl.NumberFormat(o.lang,{style:"percent"}).format;return c`<span class="fk-range">
    <b>${o("rate.count",{hits:t,trials:s})}</b><small>${o("rate.between",{low:i(e),high:i(n)})}</small>
    <i style="--low:${e};--high:${n};--at:${t/s}">${a===void 0?p:c`<u style="--at:${a}"></u>`}</i>
  </span>`}function Pe({host:{t:o},screen:t,badge:s},e,n){let a=[["game",o("follow.this_game")],["evening",o("follow.this_evening")]];return c`
    ${t.earlier_games?it("scope",o("follow.scope"),a,e,n):p}
    <table class="fk-caught">
      <thead><tr><th scope="col">${o("end.player")}</th><th scope="col">${o("follow.caught")}</th><th scope="col">${o("follow.right")}</th></tr></thead>
      <tbody>
        ${t.statistics[e].map(({person:i,caught:r,right:l})=>c`<tr>
            <th scope="row"><p>${s(i)}</p></th><td>${Gt(o,r)}</td><td>${Gt(o,l)}</td>
          </tr>`)}
      </tbody>
    </table>
    <p class="fk-quiet fk-fine">${o("follow.uncertain")}</p>`}var St=class{board=null;sheet=null;scope="game";alarm=new At;constructor(t){this.desk=t}show(){let{host:t,screen:s,name:e}=this.desk,{scene:n,people:a}=s.follow,i=a.map((l,d)=>({name:l===d?s.names[l]:e(l),bot:null})),r={...n,seats:i};this.board?.newest.seats.length===a.length&&!s.follow.corrected?this.board.show(r):this.board=new _t(t,r,null)}drawn(){let{board:t}=this;t?.drawn(),t?.reveal?this.alarm.set(`${this.desk.screen.state}`,Te.slow.reveal,()=>t.endReveal()):this.alarm.clear()}cover=(t=null)=>{this.sheet=t,this.desk.screen.notice&&this.desk.host.send({type:"dismiss"}),this.desk.host.redraw()};send(t){this.cover(null),this.desk.keeper.busy||this.desk.keeper.send(t)}move=t=>this.send({type:"move",move:t});ask(t,s){let e=()=>g("back",this.desk.host.t("board.cancel"),()=>this.cover(null));this.cover({view:()=>c`<div class="fk-thumb"><h2 tabindex="-1" data-focus="grab">${t}</h2>${s()}${e()}</div>`})}faceUp(t){let{host:s,screen:e}=this.desk;if(e.follow.facts.claim&&t!=="choice")return this.move(`play ${t}`);let n=s.t("board.name_next");this.ask(n,()=>G(s.t,n,a=>this.move(`play ${t} as ${a}`)))}accuse(t){let{host:s,screen:e}=this.desk,{t:n}=s,{turn:a,previous:i,claim:r}=e.follow.scene,l={claim:r,card:null,double:!1},d=m=>{if(Object.assign(l,m),!l.claim||!l.card)return s.redraw();this.move(`accuse${l.double?" double":""} shows ${l.card}${r?"":` as ${l.claim}`}`)};this.ask(n("follow.accuses",{name:t[a],accused:t[i]}),()=>c`
        ${r?p:c`<p class="fk-cue">${n("referee.claim")}</p>${G(n,n("referee.claim"),m=>d({claim:m}),l.claim)}`}
        <p class="fk-cue">${n("follow.shown")}</p>${Tt(n,e.faces,l,d)}`)}moves(t){let{host:s,screen:e}=this.desk,{t:n}=s,{scene:a,last_card:i,lone_double:r}=e.follow,l=t[a.turn],d=h=>c`<button type="button" class="fk-chit" data-kind=${h} data-action=${h}
      aria-label=${n(`card.${h}`)} @click=${()=>this.faceUp(h)}>${k(h)}<b>${n(`short.${h}`)}</b></button>`,m=c`<button type="button" class="fk-lay" data-action="lay" data-focus="first" @click=${()=>this.move("play ?")}>
      ${O()}<span><bdi>${l}</bdi><b>${n("follow.lay")}</b></span></button>`,u=c`${g("lay",`${B(l)} ${n("follow.lay")}`,()=>this.move("play ?"))}
      ${g("concede",n("follow.concede",{name:B(l)}),()=>this.move("concede"),{main:!0,focus:"first"})}`,f=n("follow.opens",{name:B(l)});return c`
      <div class="fk-picker-actions">
        ${d("choice")}${d("reverse")}${r?d("double"):p}
        <button type="button" class="fk-button fk-accuse" data-action="accuse" ?data-unlikely=${!a.accusable}
          @click=${()=>this.accuse(t)}>${n("reveal.shout")}</button>
      </div>
      ${i?u:a.claim?m:c`<div class="fk-opening"><p>${f}</p>${G(n,f,h=>this.move(`play ? as ${h}`))}</div>`}`}question({key:t,move:s,overrulable:e}){let{host:n}=this.desk,{t:a}=n,i=t.startsWith("doubt.")&&/(?:shows|play) ([\w-]+)/.exec(s)?.[1];return c`<div class="fk-doubt" role="alert">
      <h2>${a("follow.doubt")}</h2>
      <p>${i?c`<b>${A(a,i)}:</b>`:p} ${a(t)}</p>
      <div class="fk-actions">
        ${g("dismiss",a(e?"follow.slip":"board.cancel"),()=>n.send({type:"dismiss"}),{main:!0,focus:"grab"})}
        ${e?g("overrule",a("follow.overrule"),()=>this.send({type:"move",move:s,overrule:!0})):p}
      </div>
    </div>`}ending(t){let{host:s,screen:e,open:n}=this.desk,{t:a}=s,i=e.follow.out.map(d=>t[d]),r=new Intl.ListFormat(a.lang).format(i),l=()=>{this.send({type:"finish"}),n("pad")};return c`<div class="fk-mat fk-champion">
        <b>${i.length?a(i.length>1?"end.winners":"end.winner",{names:r}):a("follow.over")}</b>
        <small>${a(i.length?"end.empty_hand":"end.points")}</small>
      </div>
      ${g("count",a("follow.count"),l,{main:!0,focus:"first"})}`}soFar(t){let{t:s}=this.desk.host,e=n=>{this.scope=n,this.desk.host.redraw()};return c`${Pe(this.desk,this.scope,e)}
      <div class="fk-side">${Ee(s,t.newest,t.names)}</div>
      ${g("new",s("tools.new"),()=>this.send({type:"follow"}),{disabled:!this.desk.screen.follow.done})}`}strip(t){let{host:s,screen:e}=this.desk,{t:n}=s,{advice:a,done:i,corrected:r,scene:l}=e.follow;if(a)return lt.gist(this.desk,t.names,()=>this.cover(new lt(this.desk,t,this.cover)));if(i)return c`<p class="fk-strip">${r?n("correct.done"):nt(n,t.newest,t.names)}</p>`;let d=t.names.map((u,f)=>[`${f}`,u]),m=u=>this.send({type:"follow",first:Number(u)});return c`<div class="fk-strip fk-first">
      <span aria-hidden="true">${n("follow.first")}</span>${q("first",n("follow.first"),d,`${l.turn}`,m)}
      ${g("players",n("pad.players"),()=>this.desk.open("evening"))}
    </div>`}view(){let{host:t,screen:s}=this.desk,{t:e}=t,{board:n}=this;if(this.sheet||!n)return c`<div class="fk-leaf" @keydown=${u=>u.key==="Escape"&&this.cover(null)}>${this.sheet?.view()}</div>`;let{done:a,undone:i,over:r}=s.follow,{names:l}=n,d=()=>this.cover(new xt(this.desk,l,this.cover));return c`
      <div class="fk-actions fk-row">
        ${g("undo",e("follow.undo"),()=>this.send({type:"undo"}),{disabled:!a&&(i>0||!s.earlier_games)})}
        ${g("redo",e("follow.redo"),()=>this.send({type:"redo"}),{disabled:!i})}
        ${g("correct",e("follow.correct"),d)}
        ${r?p:g("so-far",e("follow.so_far"),()=>this.ask(e("follow.so_far"),()=>this.soFar(n)))}
      </div>
      <div class="fk-watched" data-speed="fast" data-done=${a}>${n.felt()}</div>
      <div class="fk-thumb">
        ${n.reveal||r||s.doubt?p:this.strip(n)}
        ${s.doubt?this.question(s.doubt):r?this.ending(l):this.moves(l)}
      </div>
      ${r?this.soFar(n):p} ${n.announcer(r?"":e("board.their_turn",{name:l[s.follow.scene.turn]}))}`}};var J="flunkern.evening",[Nt,Le,Mt]=["damaged","earlier","unanswered"].map(o=>`${J}.${o}`),[Xe,Qe]=[5,1500],Ct=class{damage=null;failing=!1;slow=!1;#t=!1;#e=!1;#s=null;#n=0;#i=0;#l=Promise.resolve(!0);constructor(t){this.host=t}#a(t){try{return this.#t?localStorage.getItem(t):null}catch{return this.failing=!0,null}}#o(t,s){try{return this.#t&&(s===null?localStorage.removeItem(t):localStorage.setItem(t,s)),!0}catch{return!1}}show(t){this.#n=t.state,t.keeps&&!this.#t?(this.#t=!0,addEventListener("storage",this.#r),this.#c().then(()=>this.#p())):this.#e&&t.kept!==this.#s&&!this.#r()&&(t.replaced&&this.#d([t.replaced,...this.earlier]),this.failing=!this.#o(J,t.kept),this.failing||(this.#s=t.kept));let{dataset:s}=document.documentElement;this.failing&&t.begun?s.fkUnsaved=t.kept:t.keeps&&delete s.fkUnsaved}#d(t){let s=[...new Set(t)].slice(0,Xe);for(;!this.#o(Le,JSON.stringify(s))&&s.pop(););}#r=()=>{let t=this.#e&&this.#a(J)!==this.#s;return t&&this.#c(),t};async#c(){this.#e=!1,this.#s=this.#a(J);let t=this.#s===null?void 0:$e(this.#s.slice(0,Kt+1)),{damaged:s,state:e}=await this.host.ask({type:"restore",stored:t});this.#n=e,this.#e=!s||this.#u(),this.damage=s??this.damage,this.host.redraw()}#u(){let t=[this.#a(Nt),this.#s].filter(s=>s!==null);return this.failing=!(this.#o(Nt,t.join(`
`))&&this.#o(J,null)),this.failing||(this.#s=null),!this.failing}#p(){try{let t=JSON.parse(this.#a(Mt)??"null");t?.state===this.#n&&!this.damage&&this.send(t)}catch{}this.#i||this.#o(Mt,null)}send(t){if(this.#r())return Promise.resolve(!1);let s=this.#i++?this.#l:Promise.resolve(!0);return this.#l=s.then(async e=>{let n={...t,state:this.#n};e&&this.#o(Mt,JSON.stringify(n));let a=setTimeout(()=>this.#h(!0),Qe),i=e?await this.host.ask(n):{failed:!0,state:this.#n};return this.#o(Mt,null),this.#n=i.state,this.#i--,clearTimeout(a),this.slow&&this.#h(!1),!i.failed}),this.#l}#h(t){this.slow=t,this.host.redraw()}get busy(){return this.#i>0}get damaged(){return this.damage&&!this.#e?this.#s:this.#a(Nt)}get earlier(){try{return JSON.parse(this.#a(Le)??"[]").filter(t=>JSON.parse(t).scored)}catch{return[]}}async reopen(t){let{failed:s}=await this.host.ask({type:"open",file:t});s||this.#d(this.earlier.filter(e=>e!==t)),this.host.redraw()}discardDamaged(){this.#o(Nt,null),this.#e||(this.#o(J,null),this.#c()),this.damage=null,this.host.redraw()}stop(){removeEventListener("storage",this.#r)}};function Oe({host:{t:o},screen:t,badge:s,name:e},n){let{games:a,totals:i}=t.pad,r={},l=i.map(({person:m})=>m).sort((m,u)=>m-u),d=a.map(({seats:m,points:u,winners:f},h)=>c`<tr>
      <th scope="row"><button type="button" class="fk-button" data-game=${h} aria-label=${o("pad.edit",{n:h+1})}
        @click=${()=>n(h)}>${h+1}</button></th>
      ${l.map($=>{let b=u[m.indexOf($)];return b===void 0?c`<td>–</td>`:(r[$]=(r[$]??0)+b,c`<td><b ?data-won=${f.includes($)}>${b}</b><small>${r[$]}</small></td>`)})}
    </tr>`);return c`
    <table class="fk-standings">
      <thead><tr><th scope="col">${o("pad.evening",{n:a.length})}</th><th scope="col">${o("pad.wins")}</th><th scope="col">${o("end.score")}</th></tr></thead>
      <tbody>
        ${i.map(({person:m,points:u,wins:f,leads:h,games:$})=>c`<tr data-person=${m} ?data-leads=${h}>
            <th scope="row"><p>${s(m)}</p>${$<a.length?c`<small>${o("pad.played",{n:$,games:a.length})}</small>`:p}</th>
            <td>${f}</td><td>${u}</td>
          </tr>`)}
      </tbody>
    </table>
    <details class="fk-games">
      <summary>${o("pad.games")}</summary>
      <p class="fk-quiet">${o("pad.games_about")}</p>
      <div role="group" tabindex="0" aria-label=${o("pad.games")}>
        <table>
          <thead><tr><th scope="col">${o("pad.csv.game")}</th>${l.map(m=>c`<th scope="col"><bdi>${e(m)}</bdi></th>`)}</tr></thead>
          <tbody>${d}</tbody>
        </table>
      </div>
    </details>`}var Pt=class{typed=new Map;counting=null;striking=!1;constructor(t){this.desk=t}count(t){this.counting=t,t!==null&&this.typed.delete(t),this.desk.host.redraw()}async hand(t){let s=this.typed.get(t);s===void 0||!await this.desk.keeper.send({type:"count",person:t,count:s})||(this.typed.get(t)===s&&this.typed.delete(t),this.desk.host.redraw())}score=t=>{t.preventDefault(),this.striking=!1;for(let{person:s}of this.desk.screen.pad.counts)this.hand(s);this.desk.keeper.send({type:"score"})};strike=()=>{this.striking=!0,this.desk.host.redraw()};leave(t){this.typed.clear(),this.striking=!1,this.desk.keeper.send(t).then(()=>this.desk.host.find(".fk-scoring")?.scrollIntoView({block:"nearest"}))}tapping({person:t,points:s,cards:e}){let{host:n,screen:a,keeper:i,name:r,badge:l}=this.desk,{t:d}=n,m=a.pad.counts.find(f=>f.points===null&&f.person!==t),u=f=>{s===null&&!i.busy&&i.send({type:"count",person:t,count:0}),this.count(f)};return c`
      <div class="fk-tally">
        <h2 tabindex="-1" data-focus="grab">${l(t)}</h2>
        <p role="status"><b>${d("pad.points",{n:s??0})}</b></p>
      </div>
      <div class="fk-tapped">
        ${e.length?Et(d,e,{label:d("pad.remove"),choose:f=>i.send({type:"count",person:t,remove:f})}):p}
        <p class="fk-quiet">${d(e.length?"pad.remove":"pad.tap")}</p>
      </div>
      <div class="fk-thumb">
        ${rt(d,a.faces,{label:d("pad.tap"),held:e,choose:f=>i.send({type:"count",person:t,add:f})})}
        <div class="fk-actions">
          ${g("back",d("board.cancel"),()=>this.count(null))}
          ${g("done",m?d("pad.next",{name:B(r(m.person))}):d("pad.done"),()=>u(m?.person??null),{main:!0})}
        </div>
      </div>`}row=({person:t,points:s})=>{let{host:e,name:n,badge:a}=this.desk,{t:i}=e,r=l=>{if(l.key!=="Enter")return;l.preventDefault();let d=[...e.root.querySelectorAll("[name=points], [data-action=score]")];d[d.indexOf(y(l))+1].focus()};return c`<li data-person=${t}>
      <p>${a(t)}</p>
      <button type="button" class="fk-button" data-action="cards" aria-label="${i("pad.cards")}: ${n(t)}"
        @click=${()=>this.count(t)}>${i("pad.cards")}</button>
      <input type="text" name="points" inputmode="numeric" enterkeyhint="next" autocomplete="off" maxlength="400"
        placeholder="?" aria-label="${i("end.score")}: ${n(t)}" .value=${P(this.typed.get(t)??`${s??""}`)}
        @input=${l=>this.typed.set(t,y(l).value)}
        @focusout=${()=>this.hand(t)} @keydown=${r}>
    </li>`};winner(){let{host:t,screen:s,name:e}=this.desk,{games:n,just_scored:a}=s.pad;if(a===null)return p;let{winners:i,points:r}=n[a],l=new Intl.ListFormat(t.t.lang).format(i.map(e));return c`<p class="fk-mat fk-champion"><small>${t.t("pad.game",{n:a+1})}</small>
      <b>${t.t(i.length>1?"end.winners":"end.winner",{names:l})}</b>
      ${r.filter(d=>!d).length>1?c`<small>${t.t("pad.two_empty")}</small>`:p}</p>`}view(){let{host:t,screen:s,open:e}=this.desk,{t:n}=t,{counts:a,editing:i,games:r}=s.pad,l=a.find(({person:d})=>d===this.counting);return l?this.tapping(l):c`
      <div role="status">${this.winner()}</div>
      ${r.length?Oe(this.desk,d=>this.leave({type:"edit",game:d})):c`<p class="fk-mat fk-called">${K(5)}${n("pad.how")}</p>`}
      <form class="fk-scoring fk-thumb" @submit=${this.score}>
        <div class="fk-tally">
          <h2 tabindex="-1" data-focus="first">${n("pad.game",{n:(i??r.length)+1})}</h2>
          ${i===null?g("players",n("pad.players"),()=>e("evening")):p}
        </div>
        <ul>${L(a,({person:d})=>d,this.row)}</ul>
        <button type="button" class="fk-button fk-main" data-action="score" @click=${this.score}>${n("pad.score")}</button>
        ${i===null?p:c`<div class="fk-actions">
              ${g("cancel",n("pad.cancel"),()=>this.leave({type:"edit",game:null}))}
              ${this.striking?g("really-strike",n("pad.really_strike"),()=>this.leave({type:"strike"}),{focus:"grab"}):g("strike",n("pad.strike"),this.strike)}
            </div>`}
      </form>`}};var Ze=[["after_reverse","follow",!0],["last_bomb","last",!0],["who_accuses","follow",!1],["who_opens","next",!1],["pile_stays","next",!1],["may_lie","follow",!1],["may_pass","follow",!1],["open_action","open",!0],["reverse_claim","reverse",!0],["double_bomb","double",!0],["only_doubles","double",!0],["last_up","last",!0],["runs_out","reshuffle",!0],["tie","points",!0]],Lt=class{page="liar";claim=null;card=null;double=!1;players=null;constructor(t){this.desk=t}change(t){Object.assign(this,t);let{claim:s,card:e,double:n}=this;this.desk.host.send({type:"rule",...s&&e?{claim:s,card:e,double:n}:{}}),this.desk.host.redraw()}link(t){let{inApp:s,t:e}=this.desk.host,n=`${document.documentElement.dataset.fkApp}rules#${t}`;return s?c`<a href=${n} target="_blank">${e("referee.sheet")}</a>`:p}verdict(t){let{t:s}=this.desk.host,{verdict:e,double:n,count:a,taker:i}=t,r=s(`referee.${i}`),l=a?s("referee.draws",{who:r,cards:s("count.cards",{n:a})}):s("referee.takes_pile",{who:r}),d={...t,count:a??s("referee.whole_pile")},m=e==="bomb"?"bomb":n?"double":"reveal";return c`
      <div class="fk-mat" data-speed="fast" role="status">
        ${C(t.card,kt(s,{taker:r},t.claim,d,l,p))}
      </div>
      <p class="fk-law"><b>${s("referee.rule")}</b> ${m==="reveal"?p:`${s(`card.${m}`)}.`} ${s(`sheet.${m}`)}
        ${e==="bomb"&&n?`${s("card.double")}: ${s("sheet.double_pile")}`:p} ${this.link(m)}</p>
      <div class="fk-thumb">
        ${Wt(s,n,()=>this.change({double:!n}))}
        ${g("next",s("referee.next"),()=>this.change({claim:null,card:null,double:!1}),{main:!0,focus:"grab"})}
      </div>`}liar(){let{host:t,screen:s}=this.desk,{t:e}=t;return s.ruling&&this.claim&&this.card?this.verdict(s.ruling):c`<p class="fk-mat fk-called">${e("referee.called")} <b class="fk-shout">${e("reveal.shout")}</b></p>
    <div class="fk-thumb">
      <h2 class="fk-cue"><i>1</i>${e("referee.claim")}</h2>
      ${G(e,e("referee.claim"),n=>this.change({claim:n}),this.claim)}
      <h2 class="fk-cue"><i>2</i>${e("referee.card")}</h2>
      ${Tt(e,s.faces,this,n=>this.change(n))}
    </div>`}setup(){let{host:t,screen:s}=this.desk,{t:e}=t,n=this.players??s.seats.length,a=s.setups.find(r=>r.players===n)??{},i=s.setups.map(r=>[`${r.players}`,`${r.players}`]);return c`
      ${it("players",e("referee.players"),i,`${n}`,r=>this.change({players:Number(r)}))}
      <div class="fk-mat fk-dealt" aria-hidden="true">
        <div><p>${e("referee.setup.each")} ${K(7)}<b>${a.vegetables}</b></p><p>${Ut.map(r=>U(e,r))}</p></div>
        ${st(e,"draw",a.draw)}
      </div>
      <ol class="fk-guide-steps" aria-live="polite">
        <li>${e("referee.setup.actions")} ${a.spare?e("referee.setup.spare",a):p}</li>
        <li>${e("referee.setup.deal",a)}</li>
        <li>${e("referee.setup.pile",a)}</li>
        <li>${e("referee.setup.start")}</li>
      </ol>
      ${n===2?c`<p class="fk-law"><b>${e("sheet.ours")}</b> ${e("sheet.players")}</p>`:p}`}arguments(){let{t}=this.desk.host;return c`<div class="fk-arguments">
      ${Ze.map(([s,e,n])=>c`<details name="fk-argument">
          <summary>${t(`faq.${s}.ask`)}</summary>
          <p>${t(`faq.${s}.answer`)} ${n?c`<mark>${t("sheet.ours")}</mark>`:p} ${this.link(e)}</p>
        </details>`)}
      <p class="fk-quiet">${t("sheet.ours_about")}</p>
    </div>`}view(){let{t}=this.desk.host,s=[["liar",t("reveal.shout")],["setup",t("referee.setup.title")],["arguments",t("referee.arguments")]];return c`${it("page",t("companion.referee"),s,this.page,e=>this.change({page:e}))}
      ${this.page==="liar"?this.liar():this.page==="setup"?this.setup():this.arguments()}`}};function Jt(o){try{return localStorage.getItem(`flunkern.${o}`)}catch{return null}}function Yt(o,t){try{localStorage.setItem(`flunkern.${o}`,t)}catch{}}var Ot=class{#t=null;#e=!1;constructor(){for(let t of["visibilitychange","click"])document.addEventListener(t,this.#s);this.#s()}#s=async()=>{if(this.held||document.hidden)return;let t=await navigator.wakeLock?.request("screen").catch(()=>null);this.#e||this.held?t?.release():this.#t=t??null};get held(){return this.#t!==null&&!this.#t.released}stop(){this.#e=!0;for(let t of["visibilitychange","click"])document.removeEventListener(t,this.#s);this.#t?.release()}};function Be(o){let t=null,s=e=>{let n=e.target.closest("button");if(!n||!e.detail)return;let a=e.pointerType==="mouse"?4:30;t&&t.button!==n&&e.timeStamp-t.event.timeStamp<400&&Math.hypot(e.clientX-t.event.clientX,e.clientY-t.event.clientY)<a?e.stopPropagation():t={event:e,button:n}};o.addEventListener("click",s,{capture:!0}),o.addEventListener("keydown",e=>e.repeat&&e.key==="Enter"&&e.preventDefault())}var ts=o=>/[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/.test(o)?`\u2068${o}\u2069`:o;function Ie(o,t){return t.flatMap(e=>e?[e.toLowerCase(),e.toLowerCase().split("-")[0]]:[]).find(e=>Object.hasOwn(o,e))??"en"}function Re(o,t){let s=o[t],e=new Intl.PluralRules(t);return Object.assign((a,i={})=>{let r=s[a]??s[`${a}.${e.select(Number(i.n))}`]??s[`${a}.other`];return r===void 0&&console.error(`Flunkern has no text "${a}"`),(r??a).replace(/\{(\w+)\}/g,(l,d)=>ts(String(i[d]??l)))},{lang:t})}var ct=document.documentElement,es={ArrowRight:1,PageDown:1,ArrowLeft:-1,PageUp:-1},Xt=class{constructor(t,s){this.model=t,this.catalogue=JSON.parse(t.get("_texts")),this.inApp="fkApp"in ct.dataset,this.root=document.createElement("div"),this.root.className="fk fk-widget",this.root.dataset.lmSuppressShortcuts="true",Be(this.root),this.t=this.#t(),this.component=s(this)}#t(){let t=[this.model.get("lang"),this.inApp?ct.lang:null,...navigator.languages],s=this.inApp?void 0:document.body.dataset.jpThemeLight,e=s?s==="false":matchMedia("(prefers-color-scheme: dark)").matches;return this.root.dataset.theme=ct.dataset.fkTheme??(e?"dark":"light"),this.root.lang=Ie(this.catalogue,t),Re(this.catalogue,this.root.lang)}adapt(){this.t=this.#t(),this.redraw()}send(t,s){this.model.send(t,void 0,s)}ask(t){let s=Math.random();return new Promise(e=>{let n=a=>{a.request===s&&(this.model.off("msg:custom",n),e(a))};this.model.on("msg:custom",n),this.send({...t,request:s})})}onKey=t=>{let s=es[t.key],e=t.target.matches("select, input[type=text], [type=range]"),n=!(t.altKey||t.ctrlKey||t.metaKey||t.shiftKey);s&&n&&(!e||t.key.startsWith("Page"))&&this.component.turnPage?.(s)&&t.preventDefault()};speak(t){this.model.set("lang",t),this.model.save_changes()}get focused(){return this.root.contains(document.activeElement)}redraw(){let t=this.focused,s=this.find('[data-focus="grab"]');$t(this.component.view(),this.root);let e=this.find('[data-focus="grab"]'),n=!this.focused||document.activeElement?.matches('[data-focus="wait"], :disabled');t&&e&&(e!==s||n)?e.focus():t&&n&&(this.find('[data-focus="first"]')??this.find('[data-focus="wait"]'))?.focus({preventScroll:!0}),this.component.drawn?.()}find(t){return this.root.querySelector(t)}};function ss(o,t,s){let e=new Xt(t,o),n=()=>{e.component.show(JSON.parse(t.get("_screen"))),e.redraw()},a=()=>e.adapt(),i=new MutationObserver(a);i.observe(ct,{attributeFilter:["lang","data-fk-theme"]}),i.observe(document.body,{attributeFilter:["data-jp-theme-light"]}),t.on("change:_screen",n),t.on("change:lang",a);let r=e.inApp?ct:e.root;r.addEventListener("keydown",e.onKey),s.classList.add("fk-holder"),s.append(e.root),n();let l=()=>{i.disconnect(),r.removeEventListener("keydown",e.onKey),t.off("change:_screen",n),t.off("change:lang",a),e.component.stop?.()};return{component:e.component,stop:l}}var je=o=>({render:({model:t,el:s})=>ss(o,t,s).stop});var He={referee:["companion.referee","sceptic"],pad:["companion.pad","carrot"],follow:["companion.follow","back"],evening:["companion.evening","tomato"]},os=220,ns="[data-card], [data-count] button",De=["beforeunload","visibilitychange"],ga=je(o=>{let t=new Ct(o),s=new Ot,e={host:o,keeper:t,screen:{},name:h=>e.screen.names[h]||o.t("board.player",{n:h+1}),badge:h=>c`${at({name:e.screen.names[h],bot:null},e.name(h),h)}<bdi>${e.name(h)}</bdi>`,open(h){i=h,n.follow.sheet=null,Yt("companion-tab",h),e.screen.notice&&o.send({type:"dismiss"}),o.redraw(),o.inApp&&scrollTo(0,0)}},n={referee:new Lt(e),pad:new Pt(e),follow:new St(e),evening:new wt(e,s)},a=Jt("companion-tab")??"",i=Object.hasOwn(He,a)?a:"referee",r=o.t.lang,l=()=>o.find("input:focus")?.blur(),[d,m]=[null,0],u=h=>{let $=h.target.closest("button");if(!$)return;l(),h.detail&&$===d&&h.timeStamp-m<os&&!$.matches(ns)?h.stopPropagation():[d,m]=[$,h.timeStamp]};o.root.addEventListener("click",u,{capture:!0});for(let h of De)addEventListener(h,l);let f=()=>{let{t:h}=o,{damage:$,damaged:b,failing:w}=t,_=()=>W("flunkern-evening-damaged.txt",b??"","text/plain");return c`${w?c`<p class="fk-notice" role="alert">${h("evening.not_kept")}</p>`:p}
      ${b!==null&&($||i==="evening")?c`<div class="fk-notice" role="alert">
            <p>${h("evening.damaged")} ${$?Vt(h,$):p}</p>
            <div class="fk-actions">
              ${g("damaged",h("evening.get_damaged"),_)}
              ${g("discard",h("evening.discard_damaged"),()=>t.discardDamaged())}
            </div>
          </div>`:p}`};return{show(h){let $=!e.screen.restored;e.screen=h,t.show(h),$&&(n.follow.board=null);let b=Number(Jt("companion-bluff")??h.bluff);$&&h.restored&&h.keeps&&b!==h.bluff?o.send({type:"coach",bluff:b}):h.restored&&h.keeps&&Yt("companion-bluff",`${h.bluff}`),n.follow.show()},drawn:()=>n.follow.drawn(),stop(){t.stop(),s.stop();for(let h of De)removeEventListener(h,l);n.follow.alarm.clear()},view(){let{t:h}=o,{restored:$,notice:b,state:w}=e.screen;if(!$)return c`<p class="fk-quiet" role="status">${h("companion.restoring")}</p>`;let _=t.slow?h("companion.slow"):Vt(h,b);return r!==h.lang&&n.follow.show(),r=h.lang,c`<div class="fk-companion" data-tab=${i} data-state=${w}>
        <div class="fk-toast" role="alert">
          ${_?c`<button type="button" class="fk-notice" @click=${()=>o.send({type:"dismiss"})}>${_}</button>`:p}
        </div>
        ${f()}
        <div class="fk-leaf">${C(i,n[i].view())}</div>
        <div class="fk-foot">
          <div class="fk-tabs" role="group" aria-label=${h("companion.tabs")}>
            ${Object.entries(He).map(([Y,[Ue,qe]])=>c`<button type="button" data-open=${Y} aria-pressed=${Y===i}
                @click=${()=>e.open(Y)}>${k(qe)}${h(Ue)}</button>`)}
          </div>
        </div>
      </div>`}}});export{ga as default};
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

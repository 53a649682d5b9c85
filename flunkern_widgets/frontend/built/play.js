var jt=globalThis,ee=s=>s,mt=jt.trustedTypes,se=mt?mt.createPolicy("lit-html",{createHTML:s=>s}):void 0,Dt="$lit$",M=`lit$${Math.random().toFixed(9).slice(2)}$`,qt="?"+M,es=`<${qt}>`,q=document,nt=()=>q.createComment(""),at=s=>s===null||typeof s!="object"&&typeof s!="function",Ut=Array.isArray,le=s=>Ut(s)||typeof s?.[Symbol.iterator]=="function",Ht=`[ 	
\f\r]`,ot=/<(?:(!--|\/[^a-zA-Z])|(\/?[a-zA-Z][^>\s]*)|(\/?$))/g,ie=/-->/g,oe=/>/g,j=RegExp(`>|${Ht}(?:([^\\s"'>=/]+)(${Ht}*=${Ht}*(?:[^ 	
\f\r"'\`<>=]|("|')|))|$)`,"g"),ne=/'/g,ae=/"/g,ce=/^(?:script|style|textarea|title)$/i,Vt=s=>(t,...e)=>({_$litType$:s,strings:t,values:e}),c=Vt(1),he=Vt(2),Cs=Vt(3),b=Symbol.for("lit-noChange"),u=Symbol.for("lit-nothing"),re=new WeakMap,D=q.createTreeWalker(q,129);function de(s,t){if(!Ut(s)||!s.hasOwnProperty("raw"))throw Error("invalid template strings array");return se!==void 0?se.createHTML(t):t}var ue=(s,t)=>{let e=s.length-1,i=[],o,n=t===2?"<svg>":t===3?"<math>":"",a=ot;for(let r=0;r<e;r++){let l=s[r],h,p,d=-1,f=0;for(;f<l.length&&(a.lastIndex=f,p=a.exec(l),p!==null);)f=a.lastIndex,a===ot?p[1]==="!--"?a=ie:p[1]!==void 0?a=oe:p[2]!==void 0?(ce.test(p[2])&&(o=RegExp("</"+p[2],"g")),a=j):p[3]!==void 0&&(a=j):a===j?p[0]===">"?(a=o??ot,d=-1):p[1]===void 0?d=-2:(d=a.lastIndex-p[2].length,h=p[1],a=p[3]===void 0?j:p[3]==='"'?ae:ne):a===ae||a===ne?a=j:a===ie||a===oe?a=ot:(a=j,o=void 0);let m=a===j&&s[r+1].startsWith("/>")?" ":"";n+=a===ot?l+es:d>=0?(i.push(h),l.slice(0,d)+Dt+l.slice(d)+M+m):l+M+(d===-2?r:m)}return[de(s,n+(s[e]||"<?>")+(t===2?"</svg>":t===3?"</math>":"")),i]},rt=class s{constructor({strings:t,_$litType$:e},i){let o;this.parts=[];let n=0,a=0,r=t.length-1,l=this.parts,[h,p]=ue(t,e);if(this.el=s.createElement(h,i),D.currentNode=this.el.content,e===2||e===3){let d=this.el.content.firstChild;d.replaceWith(...d.childNodes)}for(;(o=D.nextNode())!==null&&l.length<r;){if(o.nodeType===1){if(o.hasAttributes())for(let d of o.getAttributeNames())if(d.endsWith(Dt)){let f=p[a++],m=o.getAttribute(d).split(M),$=/([.?@])?(.*)/.exec(f);l.push({type:1,index:n,name:$[2],strings:m,ctor:$[1]==="."?gt:$[1]==="?"?vt:$[1]==="@"?bt:V}),o.removeAttribute(d)}else d.startsWith(M)&&(l.push({type:6,index:n}),o.removeAttribute(d));if(ce.test(o.tagName)){let d=o.textContent.split(M),f=d.length-1;if(f>0){o.textContent=mt?mt.emptyScript:"";for(let m=0;m<f;m++)o.append(d[m],nt()),D.nextNode(),l.push({type:2,index:++n});o.append(d[f],nt())}}}else if(o.nodeType===8)if(o.data===qt)l.push({type:2,index:n});else{let d=-1;for(;(d=o.data.indexOf(M,d+1))!==-1;)l.push({type:7,index:n}),d+=M.length-1}n++}}static createElement(t,e){let i=q.createElement("template");return i.innerHTML=t,i}};function U(s,t,e=s,i){if(t===b)return t;let o=i!==void 0?e._$Co?.[i]:e._$Cl,n=at(t)?void 0:t._$litDirective$;return o?.constructor!==n&&(o?._$AO?.(!1),n===void 0?o=void 0:(o=new n(s),o._$AT(s,e,i)),i!==void 0?(e._$Co??=[])[i]=o:e._$Cl=o),o!==void 0&&(t=U(s,o._$AS(s,t.values),o,i)),t}var $t=class{constructor(t,e){this._$AV=[],this._$AN=void 0,this._$AD=t,this._$AM=e}get parentNode(){return this._$AM.parentNode}get _$AU(){return this._$AM._$AU}u(t){let{el:{content:e},parts:i}=this._$AD,o=(t?.creationScope??q).importNode(e,!0);D.currentNode=o;let n=D.nextNode(),a=0,r=0,l=i[0];for(;l!==void 0;){if(a===l.index){let h;l.type===2?h=new W(n,n.nextSibling,this,t):l.type===1?h=new l.ctor(n,l.name,l.strings,this,t):l.type===6&&(h=new kt(n,this,t)),this._$AV.push(h),l=i[++r]}a!==l?.index&&(n=D.nextNode(),a++)}return D.currentNode=q,o}p(t){let e=0;for(let i of this._$AV)i!==void 0&&(i.strings!==void 0?(i._$AI(t,i,e),e+=i.strings.length-2):i._$AI(t[e])),e++}},W=class s{get _$AU(){return this._$AM?._$AU??this._$Cv}constructor(t,e,i,o){this.type=2,this._$AH=u,this._$AN=void 0,this._$AA=t,this._$AB=e,this._$AM=i,this.options=o,this._$Cv=o?.isConnected??!0}get parentNode(){let t=this._$AA.parentNode,e=this._$AM;return e!==void 0&&t?.nodeType===11&&(t=e.parentNode),t}get startNode(){return this._$AA}get endNode(){return this._$AB}_$AI(t,e=this){t=U(this,t,e),at(t)?t===u||t==null||t===""?(this._$AH!==u&&this._$AR(),this._$AH=u):t!==this._$AH&&t!==b&&this._(t):t._$litType$!==void 0?this.$(t):t.nodeType!==void 0?this.T(t):le(t)?this.k(t):this._(t)}O(t){return this._$AA.parentNode.insertBefore(t,this._$AB)}T(t){this._$AH!==t&&(this._$AR(),this._$AH=this.O(t))}_(t){this._$AH!==u&&at(this._$AH)?this._$AA.nextSibling.data=t:this.T(q.createTextNode(t)),this._$AH=t}$(t){let{values:e,_$litType$:i}=t,o=typeof i=="number"?this._$AC(t):(i.el===void 0&&(i.el=rt.createElement(de(i.h,i.h[0]),this.options)),i);if(this._$AH?._$AD===o)this._$AH.p(e);else{let n=new $t(o,this),a=n.u(this.options);n.p(e),this.T(a),this._$AH=n}}_$AC(t){let e=re.get(t.strings);return e===void 0&&re.set(t.strings,e=new rt(t)),e}k(t){Ut(this._$AH)||(this._$AH=[],this._$AR());let e=this._$AH,i,o=0;for(let n of t)o===e.length?e.push(i=new s(this.O(nt()),this.O(nt()),this,this.options)):i=e[o],i._$AI(n),o++;o<e.length&&(this._$AR(i&&i._$AB.nextSibling,o),e.length=o)}_$AR(t=this._$AA.nextSibling,e){for(this._$AP?.(!1,!0,e);t!==this._$AB;){let i=ee(t).nextSibling;ee(t).remove(),t=i}}setConnected(t){this._$AM===void 0&&(this._$Cv=t,this._$AP?.(t))}},V=class{get tagName(){return this.element.tagName}get _$AU(){return this._$AM._$AU}constructor(t,e,i,o,n){this.type=1,this._$AH=u,this._$AN=void 0,this.element=t,this.name=e,this._$AM=o,this.options=n,i.length>2||i[0]!==""||i[1]!==""?(this._$AH=Array(i.length-1).fill(new String),this.strings=i):this._$AH=u}_$AI(t,e=this,i,o){let n=this.strings,a=!1;if(n===void 0)t=U(this,t,e,0),a=!at(t)||t!==this._$AH&&t!==b,a&&(this._$AH=t);else{let r=t,l,h;for(t=n[0],l=0;l<n.length-1;l++)h=U(this,r[i+l],e,l),h===b&&(h=this._$AH[l]),a||=!at(h)||h!==this._$AH[l],h===u?t=u:t!==u&&(t+=(h??"")+n[l+1]),this._$AH[l]=h}a&&!o&&this.j(t)}j(t){t===u?this.element.removeAttribute(this.name):this.element.setAttribute(this.name,t??"")}},gt=class extends V{constructor(){super(...arguments),this.type=3}j(t){this.element[this.name]=t===u?void 0:t}},vt=class extends V{constructor(){super(...arguments),this.type=4}j(t){this.element.toggleAttribute(this.name,!!t&&t!==u)}},bt=class extends V{constructor(t,e,i,o,n){super(t,e,i,o,n),this.type=5}_$AI(t,e=this){if((t=U(this,t,e,0)??u)===b)return;let i=this._$AH,o=t===u&&i!==u||t.capture!==i.capture||t.once!==i.once||t.passive!==i.passive,n=t!==u&&(i===u||o);o&&this.element.removeEventListener(this.name,this,i),n&&this.element.addEventListener(this.name,this,t),this._$AH=t}handleEvent(t){typeof this._$AH=="function"?this._$AH.call(this.options?.host??this.element,t):this._$AH.handleEvent(t)}},kt=class{constructor(t,e,i){this.element=t,this.type=6,this._$AN=void 0,this._$AM=e,this.options=i}get _$AU(){return this._$AM._$AU}_$AI(t){U(this,t)}},pe={M:Dt,P:M,A:qt,C:1,L:ue,R:$t,D:le,V:U,I:W,H:V,N:vt,U:bt,B:gt,F:kt},ss=jt.litHtmlPolyfillSupport;ss?.(rt,W),(jt.litHtmlVersions??=[]).push("3.3.3");var lt=(s,t,e)=>{let i=e?.renderBefore??t,o=i._$litPart$;if(o===void 0){let n=e?.renderBefore??null;i._$litPart$=o=new W(t.insertBefore(nt(),n),n,void 0,e??{})}return o._$AI(s),o};var S={ATTRIBUTE:1,CHILD:2,PROPERTY:3,BOOLEAN_ATTRIBUTE:4,EVENT:5,ELEMENT:6},O=s=>(...t)=>({_$litDirective$:s,values:t}),A=class{constructor(t){}get _$AU(){return this._$AM._$AU}_$AT(t,e,i){this._$Ct=t,this._$AM=e,this._$Ci=i}_$AS(t,e){return this.update(t,e)}update(t,e){return this.render(...e)}};var{I:is}=pe,fe=s=>s;var $e=s=>s.strings===void 0,me=()=>document.createComment(""),J=(s,t,e)=>{let i=s._$AA.parentNode,o=t===void 0?s._$AB:t._$AA;if(e===void 0){let n=i.insertBefore(me(),o),a=i.insertBefore(me(),o);e=new is(n,a,s,s.options)}else{let n=e._$AB.nextSibling,a=e._$AM,r=a!==s;if(r){let l;e._$AQ?.(s),e._$AM=s,e._$AP!==void 0&&(l=s._$AU)!==a._$AU&&e._$AP(l)}if(n!==o||r){let l=e._$AA;for(;l!==n;){let h=fe(l).nextSibling;fe(i).insertBefore(l,o),l=h}}}return e},C=(s,t,e=s)=>(s._$AI(t,e),s),os={},Y=(s,t=os)=>s._$AH=t,ge=s=>s._$AH,yt=s=>{s._$AR(),s._$AA.remove()};var R=O(class extends A{constructor(){super(...arguments),this.key=u}render(s,t){return this.key=s,t}update(s,[t,e]){return t!==this.key&&(Y(s),this.key=t),e}});var k=s=>c`<span class="fk-art" data-art=${s}></span>`;var G=O(class extends A{constructor(s){if(super(s),s.type!==S.PROPERTY&&s.type!==S.ATTRIBUTE&&s.type!==S.BOOLEAN_ATTRIBUTE)throw Error("The `live` directive is not allowed on child or event bindings");if(!$e(s))throw Error("`live` bindings can only contain a single expression")}render(s){return s}update(s,[t]){if(t===b||t===u)return t;let e=s.element,i=s.name;if(s.type===S.PROPERTY){if(t===e[i])return b}else if(s.type===S.BOOLEAN_ATTRIBUTE){if(!!t===e.hasAttribute(i))return b}else if(s.type===S.ATTRIBUTE&&e.getAttribute(i)===t+"")return b;return Y(s),t}});var x=s=>s.target,g=(s,t,e,{main:i,focus:o,disabled:n,tap:a}={})=>c`<button type="button" class="fk-button ${i?"fk-main":""}" data-action=${s}
    data-focus=${o??u} data-tap=${a??u} aria-disabled=${n?"true":u}
    @click=${n?null:e}>${t}</button>`,F=(s,t,e,i,o)=>c`<select name=${s} aria-label=${t} @change=${n=>o(x(n).value)}>
    ${e.map(([n,a])=>c`<option value=${n} .selected=${G(n===i)}>${a}</option>`)}
  </select>`,Ft=(s,t,e,i,o)=>c`<div class="fk-segments" role="group" aria-label=${t} data-name=${s} data-tap="repeat">
    <span aria-hidden="true">${t}</span>
    <div>
      ${e.map(([n,a])=>c`<button type="button" value=${n} aria-pressed=${n===i} @click=${()=>o(n)}>${a}</button>`)}
    </div>
  </div>`;function wt({t:s},t,e){let i=["slow","normal","fast"].map(o=>[o,s(`speed.${o}`)]);return Ft("speed",s("speed.label"),i,t,e)}function N(s){if(s.inApp&&!s.chosenLanguage)return u;let t=Object.entries(s.setting.catalogue).map(([e,i])=>[e,i.language]);return F("lang",s.t("tools.language"),t,s.t.lang,e=>s.speak(e))}var T=(s,t,e,i)=>c`<label class="fk-check">
    <input type="checkbox" name=${s} .checked=${e} @change=${o=>i(x(o).checked)}>
    <span>${t}</span>
  </label>`;function _t(s,{showing:t,home:e}){return t===e?u:g("home",s.t(`tools.to_${e}`),()=>s.send({type:"home"}))}function ve(s,t,e){let i=document.createElement("a");i.href=URL.createObjectURL(new Blob([t],{type:e})),i.download=s,i.click(),setTimeout(()=>URL.revokeObjectURL(i.href),6e4)}var be=()=>new Date().toLocaleString("sv").slice(0,16).replace(/\D/g,"-");var ns=1e6;function At(s){let t=async()=>{let e=await s.ask({type:"download"});e&&ve(`flunkern-${be()}.json`,e,"application/json")};return g("download",s.t("tools.download"),t)}function xt(s,t=s.t("tools.open")){return c`<label class="fk-button fk-upload">
    ${t}<input type="file" class="fk-unseen" accept=".json,.txt,application/json" @change=${async i=>{let o=x(i),n=o.files?.[0];if(!n)return;let a=await n.slice(0,ns+1).arrayBuffer().catch(()=>new ArrayBuffer(0));s.send({type:"open"},{bytes:a}),o.value=""}}>
  </label>`}var z={slow:{think:2600,reveal:11e3},normal:{think:1200,reveal:7e3},fast:{think:250,reveal:2600}},B=class{#t="";#e=0;set(t,e,i){t!==this.#t&&(this.clear(),this.#t=t,this.#e=setTimeout(()=>{this.#t="",i()},e))}clear(){clearTimeout(this.#e),this.#t=""}};var X=["bomb","choice","reverse","double"];function I(s){let[t,e=""]=s.split("-");return{kind:t,value:e}}function Q(s){let[t,e,,i]=s.split(" ");return{move:s,action:t,card:e,claim:i}}function y(s,t){let{kind:e,value:i}=I(t);return`${s(`card.${e}`)} ${i}`.trim()}function P(s,t){let{kind:e,value:i}=I(t),o=X.includes(e)&&e!=="bomb"?s(`short.${e}`):s(`card.${e}`);return c`<span class="fk-card ${i?"":"fk-action"}" data-kind=${e} aria-hidden="true">
    ${i?c`<b>${i}</b>`:u}${k(e)}<i>${o}</i>
  </span>`}var Z=()=>c`<span class="fk-back fk-art" data-art="back"></span>`;function ct(s){let t=Math.min(s,7);return c`<span class="fk-fan" aria-hidden="true">
    ${Array.from({length:t},(e,i)=>c`<span style="--i:${i-(t-1)/2}">${Z()}</span>`)}
  </span>`}var ke=(s,t)=>c`<span class="fk-flip" ?data-up=${!!t}>${Z()}${t?P(s,t):u}</span>`;function ye(s,{card:t,claim:e,double:i,verdict:o,count:n,owed:a},r){let{kind:l,value:h}=I(t),p=s("count.cards",{n}),d=p;n<a?d=s("penalty.short",{cards:p,owed:a}):i&&(d=s(h?"penalty.doubled":"penalty.not_doubled",{cards:p,value:h}));let f=h&&s(`a.${l}`);return s(`reveal.${o}`,{...r,claim:s(`a.${e}`),card:f,value:h,penalty:d})}function we(s,t,e,i,o,n){return c`<div class="fk-reveal" data-verdict=${i?.verdict??u}>
    ${i?c`<p class="fk-shout">${t.accuser?c`<small>${t.accuser}:</small>`:u} ${s(i.double?"reveal.shout_double":"reveal.shout")}</p>`:u}
    <div class="fk-evidence">
      <p class="fk-bubble" data-kind=${e}>
        <small>${t.accused?s("pile.says",{name:t.accused}):s("pile.claim")}</small>${k(e)}<b>${s(`card.${e}`)}</b>
      </p>
      ${ke(s,i?.card??null)}
      ${i?c`<p class="fk-verdict"><b>${s(`verdict.${i.verdict}`)}</b><span>+${i.count}</span><small>${t.taker}</small></p>`:u}
    </div>
    <p class="fk-sentence">${o}</p>
    ${n}
  </div>`}var _e=s=>Intl.Segmenter?Array.from(new Intl.Segmenter().segment(s),({segment:t})=>t):[...s],Ae=s=>s.replace(/\p{Surrogate}/gu,"\uFFFD");function zt(s,t,e,i=null){let o=t==="discard",n=Math.min(e,Math.round((o?2.2:1.1)*Math.sqrt(e))),a=r=>c`<span class="fk-layer" style="--i:${r};--turn:${o?r*47%23-9:0}deg">
    ${i&&r===n-1?P(s,i):Z()}
  </span>`;return c`<div class="fk-pile" data-part=${t}>
    <div class="fk-heap">${Array.from({length:n},(r,l)=>a(l))}</div>
    <p><span>${s(`pile.${t}`)}</span> <b>${e}</b></p>
    ${i?c`<p class="fk-unseen">${s("pile.top",{card:y(s,i)})}</p>`:u}
  </div>`}function xe(s,t,e){return t?c`<p class="fk-bubble" data-part="claim" data-kind=${t}>
    <small>${e?s("pile.says",{name:e}):s("pile.claim")}</small>
    ${k(t)}<b>${s(`card.${t}`)}</b>
  </p>`:c`<p class="fk-bubble fk-silent" data-part="claim">${s("pile.no_claim")}</p>`}function Tt(s,t){let e=t.map(({name:i,bot:o},n)=>i||s(o?`bot.${o}.name`:"board.player",{n:n+1}));return e.map((i,o)=>{let n=e.slice(0,o).filter(a=>a===i).length;return n?`${i} ${n+1}`:i})}var ht=s=>s.own_device||s.seats.filter(t=>!t.bot).length===1?s.viewer:null,Kt=(s,t,e)=>ye(s,t,{accused:e[t.accused],accuser:e[t.seat]});function Wt(s,t,e,i){let o=e[t.seat];if(t.type==="concession")return s("log.concede",{name:o});if(t.type==="accusation"){let r=t.ran_out?` ${s(i?"log.ran_out":"log.reshuffle")}`:"";return`${s("log.accuse",{name:o})} ${Kt(s,t,e)}${r}`}let n=s(`a.${t.claim}`);if(!t.face_up)return s(t.named?"log.open":"log.follow",{name:o,claim:n});let a=t.named&&t.card!=="choice"?` ${s("log.named",{claim:n})}`:"";return s(`log.${t.card}`,{name:o,claim:n})+a}function tt(s,t,e){if(t.result){let{winners:r,reason:l}=t.result,h=new Intl.ListFormat(s.lang).format(r.map(d=>e[d])),p=r[0]===ht(t)?"end.you_win":"end.winner";return[s(r.length>1?"end.winners":p,{names:h}),s(`end.${l}`)]}let i=e[t.turn];if(!t.legal_moves.length)return[s("board.their_turn",{name:i}),dt(s,t,e)];let o=s(ht(t)===null?"board.named_turn":"board.your_turn",{name:i});if(!t.claim)return[o,s("board.open")];let n=t.legal_moves.includes("concede")?"board.last_card":"board.follow_or_accuse",a={claim:s(`a.${t.claim}`),name:e[t.previous]};return[o,s(t.accusable?n:"board.follow",a)]}function dt(s,t,e){let i=t.log.at(-1);return i?Wt(s,i,e,t.draw_size===0):""}function L(s,t,e=[]){if(!t)return"";let{seat:i,why:o}=t.values;return s(t.key,{...t.values,name:e[Number(i)]??"",why:o?s(`${o}`):""})}var as=c`<svg viewBox="0 0 24 24" aria-hidden="true"><path d="M19.5 14a8 8 0 1 1-1.5-7.5M19 2v5h-5"/></svg>`;function K(s,t,e){if(s.bot)return c`<span class="fk-avatar" aria-hidden="true">${k(s.bot)}</span>`;let i=s.number??(s.name?_e(t)[0]:e+1);return c`<span class="fk-avatar fk-person" style="--place:${e}" aria-hidden="true">${i}</span>`}function Te(s){let[t,e]=[Math.sin(2*Math.PI*s),Math.cos(2*Math.PI*s)],i=Math.atan2(-t,-2.2*e);return`--x:${(-t).toFixed(3)};--y:${e.toFixed(3)};--heading:${i.toFixed(3)}rad`}function Jt(s,t,e,i){let o=t.seats.length,n=ht(t)??0,a=t.seats.map((d,f)=>(n+f)%o),r=t.log.at(-1),l=r?.type==="play"&&(r.named||!r.face_up)?e[r.seat]:void 0,h=(d,f)=>{let m=d===t.turn&&!t.result,$=t.hand_sizes[d];return c`<li class="fk-seat" style=${Te(f/o)} data-seat=${d} aria-current=${m}>
      ${K(t.seats[d],e[d],d)}
      <span class="fk-name"><bdi>${e[d]}</bdi></span>
      <span class="fk-holding">${ct($)}<b aria-hidden="true">${$}</b>${d===ht(t)?c`<small>${s("board.you")}</small>`:u}</span>
      <span class="fk-unseen">${s("count.cards",{n:$})}${m?`, ${s("board.to_move")}`:""}</span>
    </li>`},p=o===2?[.25,.75]:a.map((d,f)=>(f+.5)/o);return c`<div class="fk-felt" data-direction=${t.direction} data-seats=${o}>
    <div class="fk-top" ?inert=${!!i}>
      ${p.map(d=>c`<span class="fk-arrow" style=${Te(d)}></span>`)}
      <ul class="fk-seats" aria-label=${s("board.seats")} data-part="seats">${a.map(h)}</ul>
      <div class="fk-middle">
        ${zt(s,"draw",t.draw_size)}${zt(s,"discard",t.discard_size,t.top)}
        ${xe(s,t.claim,l)}
      </div>
      <p class="fk-chip fk-direction" data-part="direction">
        ${as}${s(t.direction===1?"board.clockwise":"board.anticlockwise")}
      </p>
      <p class="fk-chip fk-shuffles ${t.reshuffled?"fk-alarm":""}" data-part="reshuffled">
        ${s(t.reshuffled?"board.reshuffled":"board.not_reshuffled")}
      </p>
    </div>
    ${i}
  </div>`}function Ee(s,t,e,i){if(!s||matchMedia("(prefers-reduced-motion: reduce)").matches)return;let o=s.getBoundingClientRect(),[n,a]=[t,e].map(r=>{let l=s.querySelector(r)?.getBoundingClientRect()??o;return`${l.left+l.width/2-o.left}px ${l.top+l.height/2-o.top}px`});for(let r=0;r<Math.min(i,12);r++){let l=document.createElement("span");l.className="fk-flying",lt(Z(),l),s.prepend(l);let h=[{translate:n,rotate:"0deg",opacity:1},{opacity:1,offset:.85},{translate:a,rotate:`${20-r*29%40}deg`,opacity:0}],p=l.animate(h,{duration:420,delay:r*70,easing:"ease-in-out"});p.onfinish=p.oncancel=()=>l.remove()}}var H=class{reveal=null;picked=null;#t=null;constructor(t,e,i){this.host=t,this.onMove=i,this.scene=e,this.newest=e}get names(){return Tt(this.host.t,this.scene.seats)}get playable(){return this.onMove!==null}show(t,e=t.moves===this.newest.moves+1){let i=this.newest;if(this.newest=t,t.moves===i.moves){t.viewer!==i.viewer&&(this.picked=null),this.reveal||(this.scene=t);return}let o=e?t.log.at(-1):void 0;if(this.picked=null,this.reveal=o?.type==="accusation"?o:null,this.reveal){let n={viewer:null,hand:[],legal_moves:[],moves:t.moves-1,log:t.log.slice(0,-1)};this.scene=t.viewer===i.viewer?i:{...i,...n},this.host.inApp&&(this.#t=()=>this.host.find(".fk-felt")?.scrollIntoView({block:"nearest"}))}else this.scene=t,o?.type==="play"&&this.#e(`[data-seat="${o.seat}"]`,'[data-part="discard"] .fk-heap',1)}endReveal(){if(!this.reveal)return;let{verdict:t,taker:e,count:i}=this.reveal;this.#e(`[data-part="${t==="bomb"?"discard":"draw"}"] .fk-heap`,`[data-seat="${e}"]`,i),this.reveal=null,this.scene=this.newest,this.host.redraw()}#e(t,e,i){this.#t=()=>Ee(this.host.find(".fk-top"),t,e,i)}drawn(){let t=this.#t;t&&requestAnimationFrame(()=>setTimeout(t,20)),this.#t=null}pick(t){let[e,i]=[this.picked,this.host.focused];this.picked=t,this.host.redraw(),!t&&i&&this.host.find(`[data-card="${e}"]`)?.focus()}move(t){this.onMove?.(t)}felt(t,e=""){let{t:i}=this.host;if(!this.reveal)return Jt(i,this.scene,this.names,t);let o=c`<button type="button" class="fk-button" data-action="continue" data-focus="grab"
      @click=${()=>this.endReveal()}>${i("board.continue")}</button>`,{names:n,reveal:a}=this,r={accuser:n[a.seat],accused:n[a.accused],taker:n[a.taker]},l=we(i,r,a.claim,a,`${Kt(i,a,n)} ${e}`.trim(),o);return Jt(i,this.scene,this.names,c`<div class="fk-overlay">${R(this.newest.moves,l)}</div>`)}announcer(t){let{t:e}=this.host,i=this.newest,o=i.result||i.legal_moves.length?tt(e,i,this.names).join(". "):"";return c`<div class="fk-unseen" aria-live="polite">
      ${R(i.moves,c`<p>${dt(e,i,this.names)}</p>`)}
      ${this.reveal?u:R(i.moves,c`<p>${t??o}</p>`)}
    </div>`}};var rs={},Et=O(class extends A{constructor(){super(...arguments),this.ot=rs}render(s,t){return t()}update(s,[t,e]){if(Array.isArray(t)){if(Array.isArray(this.ot)&&this.ot.length===t.length&&t.every((i,o)=>i===this.ot[o]))return b}else if(this.ot===t)return b;return this.ot=Array.isArray(t)?Array.from(t):t,this.render(t,e)}});var ls=["none","7 4","2 4","10 4 2 4","14 5","4 3"],Me=s=>`stroke:var(--seat-${s});stroke-dasharray:${ls[s]}`;function Se(s,t,e,i,o){let n=Math.max(t.length,1),a=t.quiz?t.step:n,r=t.sizes.filter(([m])=>m<=a),l=Math.max(1,...r.flatMap(([,...m])=>m)),h=m=>100*m/n,p=()=>e.map((m,$)=>{let v=r.map(([w,..._])=>`${h(w)},${100-100*_[$]/l}`);return he`<polyline points=${v.join(" ")} style=${Me($)} />`}),d=(m,$)=>$.filter(v=>v<=a).map(v=>c`<i class=${m} style="left:${h(v)}%"></i>`),f=s("replay.position",{step:i,length:t.length});return c`<div class="fk-chart">
    <div class="fk-axis" aria-hidden="true"><span>${l}</span><span>0</span></div>
    <div class="fk-plot">
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">${Et([t.deal,a],p)}</svg>
      <div class="fk-marks">
        ${d("fk-mark-accusation",t.accusations.map(([m])=>m))}${d("fk-mark-lie",t.unnoticed)}
      </div>
      <span class="fk-cursor" style="left:${h(i)}%"></span>
      <input type="range" min="0" max=${t.length} .value=${G(`${i}`)} aria-label=${s("replay.timeline")}
        aria-valuetext=${f} @input=${m=>o(Number(x(m).value))}>
    </div>
    <ul class="fk-key" aria-label=${s("replay.timeline")}>
      <li><b>${s("replay.timeline")}</b></li>
      ${e.map((m,$)=>c`<li>
          <svg viewBox="0 0 26 6" aria-hidden="true"><path d="M0 3h26" style=${Me($)} /></svg><bdi>${m}</bdi>
        </li>`)}
      <li><i class="fk-mark-accusation"></i>${s("replay.accusation")}</li>
      ${t.unnoticed.length?c`<li><i class="fk-mark-lie"></i>${s("log.unnoticed")}</li>`:u}
    </ul>
  </div>`}var Ne=(s,t,e)=>{let i=new Map;for(let o=t;o<=e;o++)i.set(s[o],o);return i},Mt=O(class extends A{constructor(s){if(super(s),s.type!==S.CHILD)throw Error("repeat() can only be used in text expressions")}dt(s,t,e){let i;e===void 0?e=t:t!==void 0&&(i=t);let o=[],n=[],a=0;for(let r of s)o[a]=i?i(r,a):a,n[a]=e(r,a),a++;return{values:n,keys:o}}render(s,t,e){return this.dt(s,t,e).values}update(s,[t,e,i]){let o=ge(s),{values:n,keys:a}=this.dt(t,e,i);if(!Array.isArray(o))return this.ut=a,n;let r=this.ut??=[],l=[],h,p,d=0,f=o.length-1,m=0,$=n.length-1;for(;d<=f&&m<=$;)if(o[d]===null)d++;else if(o[f]===null)f--;else if(r[d]===a[m])l[m]=C(o[d],n[m]),d++,m++;else if(r[f]===a[$])l[$]=C(o[f],n[$]),f--,$--;else if(r[d]===a[$])l[$]=C(o[d],n[$]),J(s,l[$+1],o[d]),d++,$--;else if(r[f]===a[m])l[m]=C(o[f],n[m]),J(s,o[d],o[f]),f--,m++;else if(h===void 0&&(h=Ne(a,m,$),p=Ne(r,d,f)),h.has(r[d]))if(h.has(r[f])){let v=p.get(a[m]),w=v!==void 0?o[v]:null;if(w===null){let _=J(s,o[d]);C(_,n[m]),l[m]=_}else l[m]=C(w,n[m]),J(s,o[d],w),o[v]=null;m++}else yt(o[f]),f--;else yt(o[d]),d++;for(;m<=$;){let v=J(s,l[$+1]);C(v,n[m]),l[m++]=v}for(;d<=f;){let v=o[d++];v!==null&&yt(v)}return this.ut=a,Y(s,l),b}});var cs=14;function Pe(s){let t=[...s.currentTarget.querySelectorAll("button")],e=s.type==="focusin"?s.target:t[0];for(let i of t)i.tabIndex=i===e?0:-1}function hs(s){let t=[...s.currentTarget.querySelectorAll("button")],e=s.target,i=t.indexOf(e),o=r=>Math.abs(r.offsetLeft-e.offsetLeft),n=r=>{let l=r.find(h=>h.offsetTop!==e.offsetTop)?.offsetTop;return r.filter(h=>h.offsetTop===l).sort((h,p)=>o(h)-o(p))[0]},a={ArrowRight:()=>t[(i+1)%t.length],ArrowLeft:()=>t.at(i-1),ArrowDown:()=>n(t.slice(i)),ArrowUp:()=>n(t.slice(0,i).reverse()),Home:()=>t[0],End:()=>t.at(-1)};!(s.key in a)||s.altKey||(s.preventDefault(),s.stopPropagation(),a[s.key]()?.focus())}function Yt(s,t,{label:e,choose:i,allowed:o=()=>!0,chosen:n,fresh:a=[]}={}){let r=[...new Set(t)],l=(h,p)=>{let d=t.lastIndexOf(h)-t.indexOf(h)+1,f=d>1?s("hand.copies",{card:y(s,h),n:d}):y(s,h),m=a.includes(h),$=m?`${f}, ${s("hand.new")}`:f,v=c`${P(s,h)}${d>1?c`<span class="fk-copies" aria-hidden="true">×${d}</span>`:u}`,w=`fk-stack${d>1?" fk-many":""}${m?" fk-fresh":""}`;return c`<button type="button" class=${w} aria-label=${$} ?disabled=${!i}
      data-card=${i?h:u} aria-disabled=${i?!o(h):u}
      aria-pressed=${n===void 0?u:h===n} tabindex=${p?-1:0}
      data-focus=${i&&!p&&r.some(o)?"first":u} @click=${()=>i?.(h)}>${v}</button>`};return c`<div class="fk-hand ${r.length>cs?"fk-crowded":""}" style="--stacks:${r.length}" role=${i?"toolbar":"group"}
    aria-label=${e??s("hand.label",{cards:s("count.cards",{n:t.length})})} @keydown=${hs} @focusin=${Pe} @focusout=${Pe}>
    ${r.length?Mt(r,h=>h,l):c`<p class="fk-quiet">${s("hand.empty")}</p>`}
  </div>`}function ds(s,t){let e=Gt(s,t);e.length>1||e.length&&X.includes(t)?s.pick(s.picked===t?null:t):s.move(e[0]?.move??`play ${t}`)}var Gt=(s,t)=>s.scene.legal_moves.map(Q).filter(e=>e.card===t);function us(s,t){let{t:e}=s.host,i=Gt(s,t),{kind:o}=I(t),n=e(["choice","reverse","double"].includes(t)?"board.name_next":"board.name_it"),a=Math.max(0,i.findIndex(p=>p.claim===o)),r=({move:p,action:d,claim:f},m)=>c`<button type="button" data-move=${p}
    class=${f?"fk-claim":"fk-button fk-main"} data-kind=${f??u}
    data-focus=${m===a?"grab":u} @click=${()=>s.move(p)}>
    ${f?c`${k(f)}${e(`card.${f}`)}`:e(d==="accuse"?"reveal.shout_double":"board.lay")}
    ${f===o?c`<small>${e("board.true")}</small>`:u}
  </button>`,l=X.includes(t)?e(`about.${t}`):"",h=i.length>1?n:e(`card.${o}`);return c`<div class="fk-bar fk-step" role="group" aria-label="${h} ${l}">
    ${P(e,t)}
    <div class="fk-prompt"><h2>${h}</h2>${l?c`<p>${l}</p>`:u}</div>
    <div class=${i.length>1?"fk-claims":"fk-actions"}>${i.map(r)}</div>
    <button type="button" class="fk-button fk-cancel" @click=${()=>s.pick(null)}>${e("board.cancel")}</button>
  </div>`}function Xt(s){let{t}=s.host,e=s.scene.legal_moves,i=(o,n,a)=>c`<button type="button" class="fk-button ${a}" data-move=${o}
    aria-disabled=${!e.includes(o)} @click=${()=>s.move(o)}>${n}</button>`;return c`<div class="fk-actions" data-part="accuse">
    ${i("accuse",t("reveal.shout"),"fk-accuse")}
    ${e.includes("accuse double")?i("accuse double",t("reveal.shout_double"),"fk-double"):u}
    ${e.includes("concede")?i("concede",t("board.concede"),""):u}
  </div>`}function ps(s){let{scene:t,names:e}=s,{t:i}=s.host,o=t.log.at(-1),n={choose:s.playable&&!t.result?a=>ds(s,a):void 0,allowed:a=>Gt(s,a).length>0,chosen:s.picked??void 0,fresh:o?.type==="accusation"&&o.taken||[]};return t.hands?c`<div class="fk-open-hands" data-seats=${t.seats.length}>
    ${t.hands.map((a,r)=>{let l=i("hand.of",{name:e[r],cards:i("count.cards",{n:a.length})});return c`<div aria-current=${r===t.turn&&!t.result}>
        <p>${K(t.seats[r],e[r],r)}<bdi>${e[r]}</bdi></p>
        ${Yt(i,a,r===t.viewer?{...n,label:l}:{label:l})}
      </div>`})}
  </div>`:t.viewer===null?u:Yt(i,t.hand,n)}function et(s,{notice:t="",bar:e,below:i,extra:o}={}){let{scene:n}=s,[a,r]=tt(s.host.t,n,s.names),l=p=>p.key==="Escape"&&s.picked&&s.pick(null),h=c`<div class="fk-bar">
    <div class="fk-prompt" tabindex="-1" data-focus="wait"><h2>${a}</h2><p>${r}</p></div>
    ${s.playable&&n.viewer!==null&&!n.result?Xt(s):u}
  </div>`;return c`<div class="fk-dock ${n.legal_moves.length?"fk-active":""}" ?inert=${!!s.reveal}
    @keydown=${l}>
    <div class="fk-sticky">
      ${s.picked?us(s,s.picked):e??h}
      ${o}
      <p class="fk-notice" role="alert">${t}</p>
    </div>
    <div data-part="hand">${ps(s)}</div>
    ${i}
  </div>`}function st(s,t){let{scene:e,names:i}=s,{t:o}=s.host,{result:n}=e,[a,r]=n?tt(o,e,i):[o("end.unfinished"),""],l=n?.points.map((p,d)=>({points:p,seat:d})).sort((p,d)=>p.points-d.points),h=l&&c`<table>
      <thead><tr><th scope="col">${o("end.player")}</th><th scope="col">${o("end.cards")}</th><th scope="col">${o("end.score")}</th></tr></thead>
      <tbody>
        ${l.map(({points:p,seat:d})=>c`<tr class=${n?.winners.includes(d)?"fk-winner":""}>
            <th scope="row">${K(e.seats[d],i[d],d)}<bdi>${i[d]}</bdi></th>
            <td>${e.hand_sizes[d]}</td><td>${p}</td>
          </tr>`)}
      </tbody>
    </table>`;return c`<div class="fk-overlay"><div class="fk-ending">
    <div><h2>${a}</h2><p>${r}</p></div>
    ${h}
    <div class="fk-actions">${t}</div>
  </div></div>`}function St(s,t,e){let i=({event:a,number:r})=>{let l=a.type==="play"&&!a.face_up?a.card:null,h=a.type==="play"&&l&&I(l).kind!==a.claim;return c`<li value=${r} data-verdict=${a.type==="accusation"?a.verdict:u}>
      ${Wt(s,a,e,r===t.moves&&t.draw_size===0)}
      ${t.unnoticed?.includes(r)?c`<mark>${s("log.unnoticed")}</mark>`:u}
      ${l?c`<small class=${h?"fk-fib":u}>${s("log.really",{card:y(s,l)})}</small>`:u}
      ${t.reasons?.[r]?c`<small><q>${s(t.reasons[r])}</q></small>`:u}
    </li>`},o=t.log.map((a,r)=>({event:a,number:t.moves-t.log.length+r+1})),n=e.join(`
`);return c`<div class="fk-log" data-part="log">
    <h2>${s("log.title")}</h2>
    <div role="group" tabindex="0" aria-label=${s("log.title")}>
      <ol reversed>
        ${Mt(o.reverse(),a=>a.number,a=>Et([s,n,JSON.stringify(a.event),t.unnoticed?.includes(a.number),t.reasons?.[a.number]],()=>i(a)))}
      </ol>
      ${t.moves===t.log.length?c`<p class="fk-quiet">${s("log.empty")}</p>`:u}
    </div>
  </div>`}var Qt=s=>Math.round(100*s);function Oe(s,t){let{action:e,card:i,claim:o}=Q(t);return e==="concede"?s("board.concede"):e==="accuse"?s(i?"reveal.shout_double":"reveal.shout"):o?s("review.as",{card:y(s,i),claim:s(`a.${o}`)}):y(s,i)}function fs(s,{number:t,move:e,other:i,chance:o,other_chance:n,noise:a,lie:r,verdict:l,own:h,met:p},d){let f=($,v)=>c`<p class="fk-chance" style="--share:${v}">
    <span>${$}</span><b>${s("review.wins",{n:Qt(v)})}</b>
  </p>`,m=s(p?"review.met":"review.passed",{verdict:p?s(`verdict.${p}`):""});return/^concede|^play (choice|reverse|double)/.test(e)&&(m=""),h&&(m=s("review.own",{n:Qt(r??0),verdict:s(`verdict.${h}`)})),c`<li data-verdict=${l}>
    <h4>${s("review.move",{n:t})}: ${s(`review.${l}`)}</h4>
    ${f(s("review.chosen",{move:Oe(s,e)}),o)}${f(s("review.instead",{move:Oe(s,i)}),n)}
    <small>${s("review.noise",{n:Qt(a)})} ${m}</small>
    ${g("look",s("review.look"),()=>d(t-1))}
  </li>`}function Ce(s,t,e,{choose:i,look:o,close:n}){let{judged:a,total:r,calibration:l}=t,h={better:0,worse:0,equal:0,...t.verdicts},p=e.map((d,f)=>[`${f}`,d]);return c`<div class="fk-setup fk-review" data-done=${a===r}>
    <div class="fk-setup-head">
      <h2 tabindex="-1" data-focus="first">${s("review.title")}</h2>
      <div class="fk-actions">
        ${F("reviewed",s("review.whose"),p,`${t.seat}`,d=>i(Number(d)))}
        ${g("back",s("tools.to_replay"),n)}
      </div>
    </div>
    ${a<r?c`<label>${s("review.working",{judged:a,total:r})}<progress max=${r} value=${a}></progress></label>`:u}
    <p role="status">${a<r?u:s("review.summary",{total:r,...h})}</p>
    ${t.skipped?c`<p>${s("review.skipped",{n:t.skipped})}</p>`:u}
    ${r?c`<h3>${s("review.top")}</h3>`:u}
    <ol class="fk-decisions">${t.top.map(d=>fs(s,d,o))}</ol>
    <h3>${s("review.estimates")}</h3>
    <div>
      ${l.map(d=>c`<p>${s("review.band",d)}</p>`)}
      <small>${s(l.length?"review.too_few":"review.no_estimates")}</small>
    </div>
    <small>${s("review.method",{worlds:t.worlds,bluff:t.bluff})}</small>
  </div>`}var ms={short:"carrot",bomb:"bomb",points:"aubergine"},$s={earlier_accusation:"M6 5v14M19 5l-9 7 9 7z",earlier:"M15 5l-7 7 7 7",play:"M8 5l11 7-11 7z",pause:"M8 5v14M16 5v14",later:"M9 5l7 7-7 7",later_accusation:"M18 5v14M5 5l9 7-9 7z"},Nt=class{screen={};board=null;choosing=!1;reviewing=!1;playing=!1;drama=void 0;alarm=new B;constructor(t){this.host=t}show(t){t.scene&&this.board&&t.deal===this.screen.deal?this.board.show(t.scene,this.drama):t.scene&&(this.board=new H(this.host,t.scene,null),this.choosing=this.reviewing=this.playing=!1),this.screen=t,this.host.client.waiting||(this.drama=void 0)}get step(){return this.host.client.pending("seek")?.step??this.screen.step}openReview({scene:t}){let e=Math.max(t.seats.findIndex(i=>!i.bot),0);this.change({reviewing:!0,playing:!1}),this.screen.review||this.host.send({type:"review",seat:this.screen.seat??e})}change(t){Object.assign(this,t),this.host.redraw()}seek(t,e){t<0||t>this.screen.length||t===this.step||(this.host.send({type:"seek",step:t},{latest:"seek"}),this.change({drama:e}))}turnPage(t){return!this.board||this.choosing||this.reviewing?!1:(t>0&&this.board.reveal?this.board.endReveal():this.seek(this.step+t,t>0?void 0:!1),!0)}jump(t){this.drama=!0,this.host.send({type:"jump",forward:t})}drawn(){let{board:t,screen:e}=this;t?.drawn(),!this.playing||this.choosing||e.asking&&!t?.reveal||this.host.client.waiting?this.alarm.clear():t?.reveal?this.alarm.set(`reveal ${e.step}`,z.normal.reveal,()=>t.endReveal()):e.step===e.length?this.change({playing:!1}):this.alarm.set(`move ${e.step}`,z.normal.think,()=>this.turnPage(1))}stop(){this.alarm.clear()}chooser(){let{host:t,screen:e}=this,{t:i}=t;return c`<div class="fk-setup fk-chooser">
      <div class="fk-setup-head"><h2 tabindex="-1" data-focus="first">${i("replay.choose")}</h2>${N(t)}</div>
      <div class="fk-examples">
        ${e.examples.map(o=>c`<button type="button" data-example=${o} @click=${()=>this.host.send({type:"example",name:o})}>
            ${k(ms[o])}<b>${i(`replay.${o}.title`)}</b><small>${i(`replay.${o}.about`)}</small>
          </button>`)}
      </div>
      <div class="fk-actions">
        ${xt(t)}
        ${this.board?g("back",i("tools.to_replay"),()=>this.change({choosing:!1})):u}
      </div>
      <small>${i("replay.upload_about")}</small>
      <p class="fk-notice" role="alert">${L(i,e.notice)}</p>
    </div>`}transport(t){let{t:e}=this.host,{length:i}=this.screen,o=this.step,n=(l,h,p,d)=>{let f=c`<svg viewBox="0 0 24 24" role="img" aria-label=${h}><title>${h}</title><path d=${$s[l]} /></svg>`;return g(l,f,p,{disabled:d,main:l==="later",focus:l==="later"?"first":void 0})},a=o===i&&!t.reveal,r=()=>this.change({playing:!this.playing});return c`<div class="fk-transport">
      ${Se(e,this.screen,t.names,o,l=>this.seek(l,!1))}
      <div class="fk-keys" data-tap="repeat">
        <p>${e("replay.position",{step:o,length:i})}</p>
        ${n("earlier_accusation",e("replay.earlier_accusation"),()=>this.jump(!1),o===0)}
        ${n("earlier",e("replay.earlier"),()=>this.turnPage(-1),o===0)}
        ${n(this.playing?"pause":"play",e(this.playing?"tools.pause":"replay.play"),r,a)}
        ${n("later",e("replay.later"),()=>this.turnPage(1),a)}
        ${n("later_accusation",e("replay.later_accusation"),()=>this.jump(!0),o===i)}
      </div>
    </div>`}question({scene:t,names:e}){let{t:i}=this.host,o={name:e[t.turn],accused:e[t.previous],claim:i(`a.${t.claim}`)},n=a=>()=>this.host.decide({type:"guess",accuse:a});return c`<div class="fk-bar fk-question">
      <div class="fk-prompt" role="status"><h2>${i("replay.quiz")}</h2><p>${i("replay.question",o)}</p></div>
      <div class="fk-actions">
        ${g("doubt",i("reveal.shout"),n(!0),{main:!0})}${g("believe",i("replay.believe"),n(!1),{main:!0})}
      </div>
    </div>`}tools(t){let{host:e,screen:i}=this,{t:o}=e,n=t.names.map((r,l)=>[`${l}`,o("replay.as_seen",{name:r})]),a=r=>this.host.send({type:"watch",seat:r?Number(r):null});return c`<div class="fk-tools">
      ${F("seat",o("replay.view"),[["",o("replay.all_up")],...n],`${i.seat??""}`,a)}
      ${T("quiz",o("replay.quiz"),i.quiz,r=>this.host.send({type:"quiz",on:r}))}
      <div class="fk-actions">
        ${g("branch",o("replay.branch"),()=>this.host.decide({type:"branch"}),{disabled:!!t.newest.result})}
        ${g("review",o("review.open"),()=>this.openReview(t))}
        ${At(e)}${g("other",o("replay.another"),()=>this.change({choosing:!0}))}
        ${i.branched?g("table",o("tools.to_table"),()=>this.host.send({type:"table"})):u}
        ${_t(e,i)}${N(e)}
      </div>
    </div>`}view(){let{board:t,screen:e}=this,{t:i}=this.host;if(!t||this.choosing)return this.chooser();let{scene:o,names:n,reveal:a}=t;if(this.reviewing&&e.review){let{seat:l}=e.review;return Ce(i,e.review,n,{choose:h=>this.host.send({type:"review",seat:h}),close:()=>this.change({reviewing:!1}),look:h=>{this.change({reviewing:!1}),this.host.send({type:"watch",seat:l}),this.seek(h,!1)}})}let r=e.asking&&!a;return c`<div class="fk-table fk-replay fk-open" role="group" aria-label=${i("board.label")} data-step=${e.step}>
      ${t.felt(o.result?st(t,u):null,L(i,e.notice))}
      ${this.transport(t)}
      ${et(t,{notice:a?"":L(i,e.notice),bar:r?this.question(t):u})}
      <div class="fk-side">${St(i,o,n)}${this.tools(t)}</div>
      ${t.announcer()}
    </div>`}};var gs=[5,20,35,50,65,80,95];function vs({host:{t:s},scene:t,names:e},i,o="coach.counted"){let{lie:n,truth:a,bomb:r,forced:l,gain:h,loss:p,estimate:d}=i,f=e[t.previous],m=t.log.at(-1),$=m?.type==="play"&&m.named,v=_=>s("count.cards",{n:Math.round(_)}),w=_=>_<n?"lie":_<n+r?"bomb":"truth";return c`
    <div class="fk-hundred" aria-hidden="true">${Array.from({length:100},(_,ts)=>c`<i data-is=${w(ts)}></i>`)}</div>
    <div role="status">
      <h3>${s("coach.lie",{n})}</h3>
      <p>${s("coach.rest",{truth:a,bomb:r})} ${d===null?u:c`<b>${s("coach.yours",{n:d})}</b>`}</p>
      <p>${h===null?u:s("coach.gain",{name:f,cards:v(h)})} ${p===null?u:s("coach.loss",{cards:v(p)})}</p>
    </div>
    <details>
      <summary>${s("coach.why")}</summary>
      <ul>
        <li>${s(o,{claim:s(`card.${t.claim}`),...i.counted})}</li>
        <li>${s($?"coach.chose":"coach.split",{name:f,forced:l,chosen:n-l})}</li>
        <li>${s("coach.model",{name:f,bomb:i.bomb_rate})}</li>
        <li>${s(i.exact?"coach.exact":"coach.approximate")} ${s("coach.cards_only")}</li>
      </ul>
    </details>`}var bs=(s,t,e)=>c`<label>${s("coach.assuming",{n:t})}
    <input type="range" name="bluff" min="0" max="100" step="5" value=${t}
      @input=${i=>e(Number(x(i).value))}>
  </label>`;function Re(s,t){let{t:e,send:i,decide:o}=s.host,n=s.reveal?null:t.advice,a=()=>c`<div class="fk-estimate" role="group" aria-label=${e("coach.question")}>
    <h3>${e("coach.question")}</h3>
    ${gs.map(r=>c`<button type="button" class="fk-button" data-estimate=${r} @click=${()=>o({type:"estimate",lie:r})}>${r}</button>`)}
  </div>`;return c`<div class="fk-odds" role="group" aria-label=${e("coach.title")}>
    ${t.asking&&!s.reveal?a():n?vs(s,n):c`<p class="fk-quiet fk-estimate">${e("coach.waiting")}</p>`}
    <div class="fk-assumption">
      ${bs(e,t.bluff,r=>i({type:"coach",bluff:r},{latest:"bluff"}))}
      ${T("asks",e("coach.asks"),t.asks,r=>i({type:"coach",asks:r}))}
    </div>
  </div>`}function Be({host:{t:s},reveal:t},{advice:e,bluff:i}){return!e||t?u:c`<p class="fk-gist" aria-hidden="true"><b>${s("coach.lie",{n:e.lie})}.</b> ${s("coach.assuming",{n:i})}.</p>`}function Pt(s,t,e){let o=e&&(s.find(`[data-move="${e}"]`)??s.find(`[data-card="${Q(e).card}"]`))||t&&s.find(`[data-part="${t}"]`);for(let n of s.root.querySelectorAll("[data-pointed]"))n!==o&&n.removeAttribute("data-pointed");o&&o.toggleAttribute("data-pointed",!0)}var ut="flunkern.",Ot=class{#t=new Map;#e=new Set;#i;constructor(t){this.#i=t}get(t){try{if(!this.#t.has(t))return this.#i().getItem(ut+t)}catch{this.#t.set(t,null)}return this.#t.get(t)??null}json(t){try{return JSON.parse(this.get(t)??"null")}catch{return null}}set(t,e){if(this.#t.set(t,e),this.#e.has(t))return!1;try{e===null?this.#i().removeItem(ut+t):this.#i().setItem(ut+t,e),this.#t.delete(t)}catch{}return this.keeps(t)}keeps(t){return!this.#t.has(t)}setAside(t){let e=[this.get(`${t}.damaged`),this.get(t)].filter(i=>i!==null);this.set(`${t}.damaged`,e.join(`
`))||this.#e.add(t),this.set(t,null)}discardDamaged(t){this.set(`${t}.damaged`,null),this.#e.delete(t)&&this.set(t,this.get(t))}clear(t){let e=[...this.#t.keys()];try{let i=Object.keys(this.#i()).filter(o=>o.startsWith(ut));e.push(...i.map(o=>o.slice(ut.length)))}catch{}for(let i of e.filter(o=>o.startsWith(t)))this.#e.delete(i),this.set(i,null)}},it=new Ot(()=>localStorage),Ie=new Ot(()=>sessionStorage);var[Le,He]=["tutorial",1];function Ct(){let{version:s,chapter:t,step:e,done:i}=it.json(Le)??{};return s===He&&Number.isInteger(e)&&Array.isArray(i)?{chapter:t,step:e,done:i}:{chapter:"",step:0,done:[]}}function Rt(s,t,e){let i=[...new Set([...Ct().done,...e?[s]:[]])];it.set(Le,JSON.stringify({version:He,chapter:s,step:t,done:i}))}function je(s,t){return c`<div class="fk-rules" @keydown=${i=>i.key==="Escape"&&t()}>
    <h2 tabindex="-1" data-focus="grab">${s("rules.title")}</h2>
    <ol>${["rules.goal","rules.lay","rules.accuse","sheet.last","sheet.reshuffle","rules.end"].map(i=>c`<li>${s(i)}</li>`)}</ol>
    <ul class="fk-legend">
      ${X.map(i=>c`<li>${P(s,i)}<p><b>${s(`card.${i}`)}</b> ${s(`about.${i}`)}</p></li>`)}
    </ul>
    ${g("back",s("setup.back"),t,{main:!0})}
  </div>`}var De=[2,3,4,5,6],pt=class{constructor(t,e,i){this.host=t,this.setup=e,this.count=e.seats.length,this.seats=Array.from({length:Math.max(...De)},(o,n)=>({...e.seats[n]??{name:"",bot:e.cast[(n-1)%e.cast.length]}})),this.speed=i,this.openHands=e.open_hands}#t(t,e){Object.assign(t,e),this.host.redraw()}#e(t,e,i){let{t:o}=this.host,a=[...this.setup.cast,...this.setup.seats[e]?.bot==="custom"?["custom"]:[]].map(l=>[l,o("setup.bot",{name:o(`bot.${l}.name`)})]),r=e+1;return c`<li>
      ${K(t,i.trim()||"?",e)}
      <input type="text" name="name" autocomplete="off" maxlength=${this.setup.max_name} placeholder=${i}
        aria-label=${o("setup.name",{n:r})} .value=${G(t.name)}
        @input=${l=>this.#t(t,{name:x(l).value})}>
      ${F("kind",o("setup.kind",{n:r}),[["",o("setup.human")],...a],t.bot??"",l=>this.#t(t,{bot:l||null}))}
      <small>${o(t.bot?`bot.${t.bot}.about`:"setup.human_about")}</small>
    </li>`}view(t,e,i){let{t:o}=this.host,n=this.seats.slice(0,this.count),a=Tt(o,n),r=h=>{h.preventDefault(),t({type:"deal",seats:n,speed:this.speed,open_hands:this.openHands})},l=De.map(h=>[`${h}`,`${h}`]);return c`<form class="fk-setup" @submit=${r}>
      <div class="fk-setup-head"><h2 tabindex="-1" data-focus="first">${o("setup.title")}</h2>${N(this.host)}</div>
      ${Ft("players",o("setup.players"),l,`${this.count}`,h=>this.#t(this,{count:Number(h)}))}
      <ul>${n.map((h,p)=>this.#e(h,p,a[p]))}</ul>
      <div class="fk-setup-options">
        ${wt(this.host,this.speed,h=>this.#t(this,{speed:h}))}
        ${T("open_hands",c`${o("setup.open_hands")}<small>${o("setup.open_hands_about")}</small>`,this.openHands,h=>this.#t(this,{openHands:h}))}
      </div>
      <p class="fk-notice" role="alert">${i}</p>
      <div class="fk-actions">
        <button type="submit" class="fk-button fk-main" data-action="deal">${o("setup.deal")}</button>
        ${e?g("back",o("setup.back"),e):u}
        ${xt(this.host)}
      </div>
    </form>`}};var ks=3,Bt=class{screen={};board=null;form=null;paused=!1;reading=!1;askedAt=-1;alarm=new B;constructor(t){this.host=t}show(t){t.scene?this.board&&t.deal===this.screen.deal?this.board.show(t.scene):(this.board=new H(this.host,t.scene,e=>this.host.decide({type:"move",move:e})),this.form&&requestAnimationFrame(()=>this.host.find(".fk-felt")?.scrollIntoView({block:"nearest"})),this.form=null,this.paused=!1,this.askedAt=-1):this.form??=new pt(this.host,t.setup,t.speed),this.screen=t,t.hints&&t.scene?.result&&Rt("game",0,!0)}change(t){Object.assign(this,t),this.host.redraw()}drawn(){let{board:t,screen:e}=this,i=z[e.speed];t?.drawn(),e.hints&&Pt(this.host,null,this.hint?.move??null),this.paused||this.form||this.reading?this.alarm.clear():t?.reveal?this.alarm.set(`reveal ${t.newest.moves}`,i.reveal,()=>t.endReveal()):e.waits_for==="bot"?this.alarm.set(`bot ${t?.newest.moves}`,i.think,()=>this.host.decide({type:"step"})):this.alarm.clear()}stop(){this.alarm.clear()}get notice(){return L(this.host.t,this.screen.notice,this.board?.names)}get hint(){let{scene:t,hint:e}=this.screen,i=(t?.log.filter(o=>o.seat===t.viewer).length??0)<ks;return!this.board?.reveal&&(i||this.askedAt===t?.moves)?e:null}advice(){let{t}=this.host,e=()=>this.change({askedAt:this.screen.scene?.moves});return c`<div class="fk-advice" aria-live="polite">
      ${this.hint?c`<p><b>${t("hint.ask")}:</b> ${t(this.hint.key)}</p>`:g("hint",t("hint.ask"),e,{disabled:!this.screen.hint})}
    </div>`}handover(t){let{t:e}=this.host;return c`<div class="fk-handover">
      ${ct(5)}
      <div class="fk-prompt"><h2 tabindex="-1" data-focus="grab">${e("board.pass_device",{name:t})}</h2><p>${e("board.look_away")}</p></div>
      ${g("confirm",e("board.confirm",{name:t}),()=>this.host.decide({type:"confirm"}),{main:!0})}
    </div>`}tools(t){let{t:e}=this.host,i=t.scene.seats.some(a=>a.bot),o=()=>this.change({form:new pt(this.host,this.screen.setup,this.screen.speed)}),n=()=>this.change({paused:!this.paused});return c`<div class="fk-tools">
      ${i?wt(this.host,this.screen.speed,a=>this.host.send({type:"speed",speed:a})):u}
      <div class="fk-actions">
        ${g("pause",e(this.paused?"tools.resume":"tools.pause"),n,{main:this.paused})}
        ${g("rules",e("tools.rules"),()=>this.change({reading:!0}))}
        ${T("coach",e("coach.title"),this.screen.coach.on,a=>this.host.send({type:"coach",on:a}))}
        ${At(this.host)}${g("new",e("tools.new"),o)}${_t(this.host,this.screen)}${N(this.host)}
      </div>
    </div>`}view(){let{board:t,screen:e,host:i}=this,{t:o}=i;if(this.form||!t){let f=t&&(()=>this.change({form:null}));return this.form?.view(i.decide,f,this.notice)}if(this.reading)return je(o,()=>this.change({reading:!1}));let{scene:n,names:a}=t,r=t.reveal?"reveal":e.waits_for,l=g("again",o("end.again"),()=>this.host.decide({type:"again"}),{main:!0,focus:"grab"}),h=a[n.turn],p=e.coach.on&&r?Re(t,e.coach):u,d=n.viewer===null&&!n.hands&&r&&r!=="handover";return c`<div class="fk-table ${n.hands?"fk-open":""} ${e.coach.on?"fk-coached":""}" role="group" aria-label=${o("board.label")}
      data-waits=${r??"nothing"} data-state=${i.state} data-speed=${e.speed}>
      ${t.felt(r?null:st(t,c`${l}${g("replay",o("end.replay"),()=>this.host.send({type:"replay"}))}`))}
      ${et(t,{notice:this.notice||(this.paused&&r==="bot"?o("tools.paused"):""),extra:e.hints&&r?this.advice():Be(t,e.coach),bar:r==="handover"?this.handover(h):void 0,below:d?c`<p class="fk-curtain">${ct(5)}${o("board.hidden")}</p>`:p})}
      <div class="fk-side">${St(o,n,a)}${this.tools(t)}</div>
      ${t.announcer(r==="handover"?o("board.pass_device",{name:h}):void 0)}
    </div>`}};var It=class{screen={};board={};listing=!1;read="";alarm=new B;constructor(t){this.host=t}show(t){let e=this.screen.deal===void 0;t.deal===this.screen.deal?this.board.show(t.scene):this.board=new H(this.host,t.scene,i=>this.host.decide({type:"move",move:i})),this.screen=t,e&&this.host.inApp&&it.get("show_me")==="true"&&!t.show_me&&this.host.send({type:"show_me",on:!0}),e&&t.ours&&this.resume(),t.ours&&!this.host.client.waiting&&this.keepPlace()}resume(){let{chapter:t,step:e}=Ct(),{screen:i}=this,o=e>=0&&e<(i.chapters.find(({id:r})=>r===t)?.steps??0),n=this.host.inApp&&t===i.chapter&&i.step===0,a=t!==i.chapter||e!==i.step;o&&a&&(i.resumes||n)&&this.host.decide({type:"go",chapter:t,step:e})}keepPlace(){let{chapter:t,step:e,at_end:i}=this.screen;if(Rt(t,e,e===this.chapter.steps-1&&!i),!this.host.inApp)return;let o=new URL(location.href);o.searchParams.set("chapter",t),o.href!==location.href&&history.replaceState(history.state,"",o)}get chapter(){return this.screen.chapters.filter(({id:t})=>t===this.screen.chapter)[0]}get waits(){return this.board.reveal?"reveal":this.screen.waits_for}turnPage(t){return t<0?this.host.decide({type:"back"}):this.board.reveal?this.board.endReveal():this.host.decide({type:this.screen.at_end&&this.screen.ours?"practise":"next"}),!0}drawn(){let{screen:t,waits:e}=this;this.board.drawn();let i=e!=="bot"&&e!=="reveal";Pt(this.host,i?t.point:null,i?t.hint:null);let o=`${t.chapter} ${t.step}`;i&&o!==this.read&&this.host.inApp&&(this.host.find(".fk-coach-head")?.scrollIntoView({block:"nearest"}),this.read=o),e==="bot"?this.alarm.set(`${this.host.state}`,z.normal.think,()=>this.host.decide({type:"step"})):this.alarm.clear()}stop(){this.alarm.clear()}say(t){let{t:e}=this.host,i=n=>typeof n=="number"?`${n}`:n.seats?new Intl.ListFormat(e.lang).format(n.seats.map(a=>this.board.names[a])):n.cards!==void 0?e("count.cards",{n:n.cards}):n.card?y(e,n.card):e(`a.${n.vegetable}`),{facts:o}=this.screen;return e.say(t).replace(/\{(\w+)\}/g,(n,a)=>Object.hasOwn(o,a)?i(o[a]):n)}options(){let{t}=this.host,{options:e,scene:i}=this.screen;return c`<div class="fk-options">
      ${e.map(({seat:o,cards:n,tried:a},r)=>{let l=o===null?t("tutorial.nobody"):this.board.names[o],h=o===i.viewer&&!i.seats[o??0].name?t("tutorial.you"):l;return c`<button type="button" class="fk-button ${a?"fk-tried":""}" data-option=${r}
          data-focus=${r?u:"first"} @click=${()=>this.host.decide({type:"answer",option:r})}>
          ${n===null?h:`${h}: ${t("count.cards",{n})}`}
        </button>`})}
    </div>`}list(){let{t}=this.host,e=this.screen.ours?Ct().done:[],i=n=>{this.listing=!1,this.host.decide({type:"go",chapter:n})};return c`<ol class="fk-chapters" @keydown=${n=>n.key==="Escape"&&this.toggleList()}>
      ${this.screen.chapters.map(({id:n,title:a},r)=>c`<li><button type="button" data-chapter=${n} data-done=${e.includes(n)}
          aria-current=${n===this.screen.chapter} data-focus=${n===this.screen.chapter?"grab":u}
          @click=${()=>i(n)}>
          <b>${r+1}</b>${t.say(a)}${e.includes(n)?c`<span class="fk-unseen">, ${t("tutorial.done")}</span>`:u}
        </button></li>`)}
    </ol>`}setShowMe(t){this.host.inApp&&it.set("show_me",`${t}`),this.host.send({type:"show_me",on:t})}toggleList(){this.listing=!this.listing,this.host.redraw()}coach(){let{host:t,screen:e,board:i,waits:o,chapter:n}=this,{t:a}=t,r=o!=="bot"&&o!=="reveal",l=o==="bot"?dt(a,i.scene,i.names)||"\u2026":"",h=e.notice?.key==="why.this_step"&&e.why,[p,d]=[e.chapters.indexOf(n)+1,e.step===n.steps-1],f=d&&r?"tutorial.next_chapter":"tutorial.next";e.at_end&&e.ours&&(f="tutorial.practise");let m=!(o==="move"||o==="answer")||e.show_me,$=e.at_end&&!e.ours&&r;return c`<div class="fk-coach">
      <div class="fk-coach-head">
        <h2>${e.chapters.length>1?`${p}. `:""}${a.say(n.title)}</h2>
        <p class="fk-dots" role="img" aria-label=${a("tutorial.position",{step:e.step+1,length:n.steps})}>
          ${Array.from({length:n.steps},(v,w)=>c`<i class=${w<=e.step?"fk-reached":""}></i>`)}
        </p>
      </div>
      <div class="fk-caption" aria-live="polite">
        ${e.praised&&o!=="bot"?c`<b class="fk-praise">${a("tutorial.praise")}</b>`:u}
        ${r?R(`${e.chapter} ${e.step}`,c`<span>${this.say(e.say)}</span>`):c`<span class="fk-quiet" aria-hidden="true">${l}</span>`}
      </div>
      ${o==="answer"?this.options():u}
      <p class="fk-notice" role="alert">${h?this.say(h):L(a,e.notice)}</p>
      <div class="fk-pager">
        <div class="fk-actions" data-tap="brisk">
          ${g("back",a("tutorial.back"),()=>this.turnPage(-1),{disabled:p===1&&e.step===0})}
          ${g("next",a(f),()=>this.turnPage(1),{main:m,disabled:$,focus:o==="bot"?"wait":m?"first":void 0})}
        </div>
        <div class="fk-actions">
          ${e.chapters.length>1?g("chapters",a("tutorial.chapters"),()=>this.toggleList()):u}
          ${T("show_me",a("tutorial.show_me"),e.show_me,v=>this.setShowMe(v))}
          ${N(t)}
        </div>
      </div>
    </div>`}view(){let{board:t,screen:e,waits:i}=this,{t:o}=this.host;if(this.listing)return c`<div class="fk-setup">
        <h2>${o("tutorial.chapters")}</h2>${this.list()}
        <div class="fk-actions">${g("close",o("tools.to_tutorial"),()=>this.toggleList())}</div>
      </div>`;let n=i==="move"&&t.scene.accusable?c`<div class="fk-bar">${Xt(t)}</div>`:u;return c`<div class="fk-table fk-tutorial" role="group" aria-label=${o("board.label")} data-waits=${i}
      data-state=${this.host.state} data-chapter=${e.chapter} data-step=${e.step}>
      ${this.coach()}
      ${t.felt(t.scene.result?st(t,u):null)}
      ${et(t,{bar:n})}
      ${t.announcer("")}
    </div>`}};var ys={table:Bt,replay:Nt,tutorial:It};function qe(s){let t,e;return{show({shown:i,...o}){let n={...i,...o};n.showing!==t&&(e?.stop?.(),t=n.showing,e=new ys[t](s)),e.show(n)},view:()=>R(t,e.view()),drawn:()=>e.drawn?.(),stop:()=>e.stop?.(),turnPage:i=>e.turnPage?.(i)??!1}}var[ws,_s]=[700,5e3],Ue=50,Ve=1,As={key:"tools.waiting",values:{}},Lt=class{frame=null;trouble=null;slow=!1;#t=!1;#e=!1;#i=!1;#s=[];#o=null;#l=new Set;#n={slow:0,resend:0};#c;#a;#r;constructor(t,{first:e=null,memory:i,outbox:o}={}){this.#c=t,this.#a=i,this.#r=o,this.#e=(i?.load()??null)!==null,this.frame=this.#e?null:e,this.#b(),this.#p(),t.connect(this)}get connected(){return this.#t&&!this.#e}get waiting(){return this.#s.length>0}send(t,e){return this.#h({kind:"intent",intent:t,...e})}decide(t){if(this.#s.some(({kind:i})=>i==="decision"))return Promise.resolve({stale:!0});let e=this.waiting||this.#o?.message.kind==="more"?void 0:this.frame?.state;return this.#h({kind:"decision",intent:t,state:e})}async ask(t){return(await this.#h({kind:"query",intent:t})).answer}pending(t){return this.#s.filter(e=>e.latest===t).at(-1)?.intent}greet=()=>{this.#e=(this.#a?.load()??null)!==null,this.#d()};subscribe(t){return this.#l.add(t),()=>this.#l.delete(t)}close(){this.#t=!1;for(let t of Object.values(this.#n))clearTimeout(t);this.#c.close()}opened(){this.#t=!0,this.greet()}heard(t){let e=this.#o&&t.request===this.#o.request?this.#o.message:null;e&&this.#$(),e?.kind==="hello"&&(this.#e=!1,t.failed&&this.#a?.refused?.(t.failed));let{answer:i,...o}=t;this.#e||(t.snapshot!=null&&this.#a?.save(t.snapshot,t.screen)===!1&&(this.#e=this.#a?.load()!=null),this.#e||([this.frame,this.trouble]=[o,null])),e&&this.#v(e,t),this.#f(),this.#d()}lost(t,e=!1){this.#o&&(this.#o.message.mayBeDone=!0),this.#t=!1,this.#$(),this.trouble=t??this.trouble,e&&this.#u(this.#s,{failed:{key:`${t}`,values:{}}}),this.#f()}#h(t){let e=this.#s.at(-1);return t.latest&&t.latest===e?.latest&&e.state===void 0&&this.#s.pop()?.resolve?.({stale:!0}),this.#s.length>=Ue?Promise.resolve({failed:As}):new Promise(o=>{this.#s.push({...t,resolve:o}),this.#i=!1,this.#p(),this.#d(),this.#m()})}#g(){if(this.#e)return{kind:"hello",intent:{type:"hello",snapshot:this.#a?.load()}};if(!this.frame)return;let t=this.frame.busy&&!this.#i;return this.#s[0]??(t?{kind:"more",intent:{type:"more"}}:void 0)}#d(){let t=this.#t&&!this.#o&&this.#g();if(!t)return;t.kind!=="hello"&&t.state===void 0&&(t.state=this.frame?.state,t.kind!=="more"&&this.#m());let e=Math.random(),i=JSON.stringify({...t.intent,request:e,state:t.state},(n,a)=>typeof a=="string"?Ae(a):a),o=n=>{this.#n.resend=setTimeout(()=>{t.mayBeDone=!0,o(2*n)},n),this.#c.write(JSON.parse(i),t.bytes)};this.#o={message:t,request:e},o(_s)}#$(){this.#o=null,clearTimeout(this.#n.resend)}#v(t,e){if(t.kind==="more"&&(this.#i=!!e.failed),!!this.#s.includes(t))if(e.stale&&t.kind==="intent"&&!t.mayBeDone)t.state=void 0;else if(!e.failed||t.kind==="query")this.#u([t],e);else{let i=this.#s.filter(({kind:o})=>o!=="query");this.#u(i,e)}}#u(t,e){this.#s=this.#s.filter(i=>!t.includes(i)),this.#m(),clearTimeout(this.#n.slow),this.#n.slow=0,this.slow&&=this.waiting,this.#p();for(let i of t)i.resolve?.(e)}#p(){this.waiting&&(this.#n.slow||=setTimeout(()=>{this.slow=!0,this.#f()},ws))}#f(){for(let t of[...this.#l])t()}#m(){let t=this.#s.filter(({kind:i,bytes:o})=>i!=="query"&&!o).map(({kind:i,intent:o,state:n})=>({kind:i,intent:o,state:n})),e=t.length?JSON.stringify({version:Ve,waiting:t}):null;this.#r?.store.set(this.#r.key,e)}#b(){let t=this.#r?.store.json(this.#r.key);if(!(t?.version!==Ve||!Array.isArray(t.waiting)))for(let e of t.waiting.slice(0,Ue)){if(typeof e?.intent?.type!="string")continue;let{kind:i,intent:o,state:n}=e;i==="intent"&&this.#r?.besideSnapshot?this.#s.push({kind:i,intent:o}):this.#s.push({kind:i,intent:o,state:n,mayBeDone:n!==void 0})}}};function Fe(s){let t,e={},i=!1;return{async connect(o){let n=await s;if(i)return;t=n;let a=()=>o.heard(JSON.parse(n.get("_frame")));Object.assign(e,{"change:_frame":a,"msg:custom":o.heard.bind(o)});for(let[r,l]of Object.entries(e))n.on(r,l);o.opened(),a()},write(o,n){try{t?.send(o,void 0,n&&[n])}catch{}},close(){i=!0;for(let[o,n]of Object.entries(e))t?.off(o,n)}}}var[xs,ze]=[800,300],[Ts,Ke]=[4,30],E=null,We=(s,t)=>E&&Math.hypot(s.clientX-E.x,s.clientY-E.y)<t;function Es(s,t){if(!E||!We(s,s.pointerType==="mouse"?Ts:Ke))return!1;let e=t.closest("[data-tap]")?.getAttribute("data-tap");return e==="repeat"&&t===E.control?!1:s.timeStamp<(e?E.at+ze:E.guardedUntil)}function Ms(s){let t=s.target.closest("button, a.fk-button");if(!t||!s.detail)return;if(Es(s,t)){s.stopImmediatePropagation(),s.preventDefault();return}let{clientX:e,clientY:i,timeStamp:o}=s,n={x:e,y:i,at:o,guardedUntil:o+xs,control:t,handling:!0};E=n,setTimeout(()=>Object.assign(n,{handling:!1}))}function Ss(s){s.pointerType==="mouse"&&!We(s,Ke)&&(E=null)}function Je(s){s.addEventListener("click",Ms,{capture:!0}),document.addEventListener("pointermove",Ss),s.addEventListener("keydown",t=>t.repeat&&t.key==="Enter"&&t.preventDefault())}function Zt(s){let t=E;return t?.handling&&s.then(()=>{t.guardedUntil=Math.max(t.guardedUntil,performance.now()+ze)}),s}var Ns=s=>/[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/.test(s)?`\u2068${s}\u2069`:s;function Ye(s,t){return t.flatMap(i=>i?[i.toLowerCase(),i.toLowerCase().split("-")[0]]:[]).find(i=>Object.hasOwn(s,i))??"en"}function Ge(s,t){let e=s[t],i=new Intl.PluralRules(t);return Object.assign((a,r={})=>{let l=e[a]??e[`${a}.${i.select(Number(r.n))}`]??e[`${a}.other`];return l===void 0&&console.error(`Flunkern has no text "${a}"`),(l??a).replace(/\{(\w+)\}/g,(h,p)=>Ns(String(r[p]??h)))},{lang:t,say:a=>typeof a=="string"?a:`${a?.[t]??a?.en??""}`})}var ft=document.documentElement,Ps={ArrowRight:1,PageDown:1,ArrowLeft:-1,PageUp:-1},te=class{constructor(t,e){this.setting=t,this.client=t.client,this.inApp="fkApp"in ft.dataset,this.root=document.createElement("div"),this.root.className="fk fk-widget",this.root.dataset.lmSuppressShortcuts="true",Je(this.root),this.t=this.#t(),this.component=e(this)}#t(){let t=[this.chosenLanguage,this.inApp?ft.lang:null,...navigator.languages],e=this.inApp?void 0:document.body.dataset.jpThemeLight,i=e?e==="false":matchMedia("(prefers-color-scheme: dark)").matches;return this.root.dataset.theme=ft.dataset.fkTheme??(i?"dark":"light"),this.root.lang=Ye(this.setting.catalogue,t),Ge(this.setting.catalogue,this.root.lang)}adapt(){this.t=this.#t(),this.redraw()}get chosenLanguage(){return this.setting.model?.get("lang")??null}get state(){return this.client.frame?.state}send=(t,e)=>Zt(this.client.send(t,e));decide=t=>Zt(this.client.decide(t));ask=t=>this.client.ask(t);#e=null;update=()=>{let{frame:t,connected:e}=this.client,[i,o]=[t!==this.#e,this.#e];this.#e=t,this.root.toggleAttribute("data-connected",e),!(t&&i&&this.component.show(t.screen)===!1&&o)&&this.redraw()};onKey=t=>{let e=Ps[t.key],i=t.target.matches("select, input[type=text], [type=range]"),o=!(t.altKey||t.ctrlKey||t.metaKey||t.shiftKey);e&&o&&(!i||t.key.startsWith("Page"))&&this.component.turnPage?.(e)&&t.preventDefault()};speak(t){this.setting.model?.set("lang",t),this.setting.model?.save_changes()}get focused(){return this.root.contains(document.activeElement)}redraw(){if(!this.#e){let n=this.inApp?u:c`<p class="fk-quiet" role="status">${this.t("tools.opening")}</p>`;return void lt(this.component.opening?.()??n,this.root)}let t=this.focused,e=this.find('[data-focus="grab"]');lt(this.component.view(),this.root);let i=this.find('[data-focus="grab"]'),o=!this.focused||document.activeElement?.matches('[data-focus="wait"], :disabled');t&&i&&(i!==e||o)?i.focus():t&&o&&(this.find('[data-focus="first"]')??this.find('[data-focus="wait"]'))?.focus({preventScroll:!0}),this.component.drawn?.()}find(t){return this.root.querySelector(t)}};function Xe(s,t,e){let i=new te(e,s),o=()=>i.adapt(),n=new MutationObserver(o);n.observe(ft,{attributeFilter:["lang","data-fk-theme"]}),n.observe(document.body,{attributeFilter:["data-jp-theme-light"]});let a=e.client.subscribe(i.update);e.model?.on("change:lang",o);let r=i.inApp?ft:i.root;r.addEventListener("keydown",i.onKey),t.classList.add("fk-holder"),t.append(i.root),i.update();let l=()=>{n.disconnect(),r.removeEventListener("keydown",i.onKey),a(),e.model?.off("change:lang",o),i.component.stop?.()};return{host:i,component:i.component,stop:l}}var Qe=s=>({open:s,render:({model:t,el:e})=>s({el:e,model:t,kernel:t,catalogue:JSON.parse(t.get("_texts")),first:JSON.parse(t.get("_frame"))})});function Ze(s,{el:t,catalogue:e,first:i,kernel:o,model:n},{memory:a,outbox:r}={}){let l=new Lt(Fe(o),{first:i,memory:a,outbox:n?void 0:r}),{host:h,stop:p}=Xe(s,t,{client:l,catalogue:e,model:n}),d=Object.assign(document.createElement("p"),{className:"fk fk-waiting",role:"status"});return(h.inApp?document.body:t).append(d),l.subscribe(()=>{d.textContent=l.slow&&l.frame?h.t("tools.waiting"):""}),()=>{p(),l.close(),d.remove()}}var Os={store:Ie,key:`outbox@${location.pathname}/${document.documentElement.dataset.fkGame}`},Xn=Qe(s=>Ze(qe,s,{outbox:Os}));export{Xn as default};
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

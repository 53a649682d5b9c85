var Rt=globalThis,Jt=s=>s,dt=Rt.trustedTypes,Xt=dt?dt.createPolicy("lit-html",{createHTML:s=>s}):void 0,Lt="$lit$",M=`lit$${Math.random().toFixed(9).slice(2)}$`,Ot="?"+M,Re=`<${Ot}>`,I=document,st=()=>I.createComment(""),it=s=>s===null||typeof s!="object"&&typeof s!="function",Ht=Array.isArray,se=s=>Ht(s)||typeof s?.[Symbol.iterator]=="function",Bt=`[ 	
\f\r]`,et=/<(?:(!--|\/[^a-zA-Z])|(\/?[a-zA-Z][^>\s]*)|(\/?$))/g,Gt=/-->/g,Qt=/>/g,O=RegExp(`>|${Bt}(?:([^\\s"'>=/]+)(${Bt}*=${Bt}*(?:[^ 	
\f\r"'\`<>=]|("|')|))|$)`,"g"),Zt=/'/g,te=/"/g,ie=/^(?:script|style|textarea|title)$/i,It=s=>(t,...e)=>({_$litType$:s,strings:t,values:e}),c=It(1),ne=It(2),es=It(3),b=Symbol.for("lit-noChange"),p=Symbol.for("lit-nothing"),ee=new WeakMap,H=I.createTreeWalker(I,129);function oe(s,t){if(!Ht(s)||!s.hasOwnProperty("raw"))throw Error("invalid template strings array");return Xt!==void 0?Xt.createHTML(t):t}var ae=(s,t)=>{let e=s.length-1,i=[],n,o=t===2?"<svg>":t===3?"<math>":"",a=et;for(let r=0;r<e;r++){let l=s[r],h,u,d=-1,f=0;for(;f<l.length&&(a.lastIndex=f,u=a.exec(l),u!==null);)f=a.lastIndex,a===et?u[1]==="!--"?a=Gt:u[1]!==void 0?a=Qt:u[2]!==void 0?(ie.test(u[2])&&(n=RegExp("</"+u[2],"g")),a=O):u[3]!==void 0&&(a=O):a===O?u[0]===">"?(a=n??et,d=-1):u[1]===void 0?d=-2:(d=a.lastIndex-u[2].length,h=u[1],a=u[3]===void 0?O:u[3]==='"'?te:Zt):a===te||a===Zt?a=O:a===Gt||a===Qt?a=et:(a=O,n=void 0);let m=a===O&&s[r+1].startsWith("/>")?" ":"";o+=a===et?l+Re:d>=0?(i.push(h),l.slice(0,d)+Lt+l.slice(d)+M+m):l+M+(d===-2?r:m)}return[oe(s,o+(s[e]||"<?>")+(t===2?"</svg>":t===3?"</math>":"")),i]},nt=class s{constructor({strings:t,_$litType$:e},i){let n;this.parts=[];let o=0,a=0,r=t.length-1,l=this.parts,[h,u]=ae(t,e);if(this.el=s.createElement(h,i),H.currentNode=this.el.content,e===2||e===3){let d=this.el.content.firstChild;d.replaceWith(...d.childNodes)}for(;(n=H.nextNode())!==null&&l.length<r;){if(n.nodeType===1){if(n.hasAttributes())for(let d of n.getAttributeNames())if(d.endsWith(Lt)){let f=u[a++],m=n.getAttribute(d).split(M),$=/([.?@])?(.*)/.exec(f);l.push({type:1,index:o,name:$[2],strings:m,ctor:$[1]==="."?ut:$[1]==="?"?ft:$[1]==="@"?mt:D}),n.removeAttribute(d)}else d.startsWith(M)&&(l.push({type:6,index:o}),n.removeAttribute(d));if(ie.test(n.tagName)){let d=n.textContent.split(M),f=d.length-1;if(f>0){n.textContent=dt?dt.emptyScript:"";for(let m=0;m<f;m++)n.append(d[m],st()),H.nextNode(),l.push({type:2,index:++o});n.append(d[f],st())}}}else if(n.nodeType===8)if(n.data===Ot)l.push({type:2,index:o});else{let d=-1;for(;(d=n.data.indexOf(M,d+1))!==-1;)l.push({type:7,index:o}),d+=M.length-1}o++}}static createElement(t,e){let i=I.createElement("template");return i.innerHTML=t,i}};function j(s,t,e=s,i){if(t===b)return t;let n=i!==void 0?e._$Co?.[i]:e._$Cl,o=it(t)?void 0:t._$litDirective$;return n?.constructor!==o&&(n?._$AO?.(!1),o===void 0?n=void 0:(n=new o(s),n._$AT(s,e,i)),i!==void 0?(e._$Co??=[])[i]=n:e._$Cl=n),n!==void 0&&(t=j(s,n._$AS(s,t.values),n,i)),t}var pt=class{constructor(t,e){this._$AV=[],this._$AN=void 0,this._$AD=t,this._$AM=e}get parentNode(){return this._$AM.parentNode}get _$AU(){return this._$AM._$AU}u(t){let{el:{content:e},parts:i}=this._$AD,n=(t?.creationScope??I).importNode(e,!0);H.currentNode=n;let o=H.nextNode(),a=0,r=0,l=i[0];for(;l!==void 0;){if(a===l.index){let h;l.type===2?h=new K(o,o.nextSibling,this,t):l.type===1?h=new l.ctor(o,l.name,l.strings,this,t):l.type===6&&(h=new $t(o,this,t)),this._$AV.push(h),l=i[++r]}a!==l?.index&&(o=H.nextNode(),a++)}return H.currentNode=I,n}p(t){let e=0;for(let i of this._$AV)i!==void 0&&(i.strings!==void 0?(i._$AI(t,i,e),e+=i.strings.length-2):i._$AI(t[e])),e++}},K=class s{get _$AU(){return this._$AM?._$AU??this._$Cv}constructor(t,e,i,n){this.type=2,this._$AH=p,this._$AN=void 0,this._$AA=t,this._$AB=e,this._$AM=i,this.options=n,this._$Cv=n?.isConnected??!0}get parentNode(){let t=this._$AA.parentNode,e=this._$AM;return e!==void 0&&t?.nodeType===11&&(t=e.parentNode),t}get startNode(){return this._$AA}get endNode(){return this._$AB}_$AI(t,e=this){t=j(this,t,e),it(t)?t===p||t==null||t===""?(this._$AH!==p&&this._$AR(),this._$AH=p):t!==this._$AH&&t!==b&&this._(t):t._$litType$!==void 0?this.$(t):t.nodeType!==void 0?this.T(t):se(t)?this.k(t):this._(t)}O(t){return this._$AA.parentNode.insertBefore(t,this._$AB)}T(t){this._$AH!==t&&(this._$AR(),this._$AH=this.O(t))}_(t){this._$AH!==p&&it(this._$AH)?this._$AA.nextSibling.data=t:this.T(I.createTextNode(t)),this._$AH=t}$(t){let{values:e,_$litType$:i}=t,n=typeof i=="number"?this._$AC(t):(i.el===void 0&&(i.el=nt.createElement(oe(i.h,i.h[0]),this.options)),i);if(this._$AH?._$AD===n)this._$AH.p(e);else{let o=new pt(n,this),a=o.u(this.options);o.p(e),this.T(a),this._$AH=o}}_$AC(t){let e=ee.get(t.strings);return e===void 0&&ee.set(t.strings,e=new nt(t)),e}k(t){Ht(this._$AH)||(this._$AH=[],this._$AR());let e=this._$AH,i,n=0;for(let o of t)n===e.length?e.push(i=new s(this.O(st()),this.O(st()),this,this.options)):i=e[n],i._$AI(o),n++;n<e.length&&(this._$AR(i&&i._$AB.nextSibling,n),e.length=n)}_$AR(t=this._$AA.nextSibling,e){for(this._$AP?.(!1,!0,e);t!==this._$AB;){let i=Jt(t).nextSibling;Jt(t).remove(),t=i}}setConnected(t){this._$AM===void 0&&(this._$Cv=t,this._$AP?.(t))}},D=class{get tagName(){return this.element.tagName}get _$AU(){return this._$AM._$AU}constructor(t,e,i,n,o){this.type=1,this._$AH=p,this._$AN=void 0,this.element=t,this.name=e,this._$AM=n,this.options=o,i.length>2||i[0]!==""||i[1]!==""?(this._$AH=Array(i.length-1).fill(new String),this.strings=i):this._$AH=p}_$AI(t,e=this,i,n){let o=this.strings,a=!1;if(o===void 0)t=j(this,t,e,0),a=!it(t)||t!==this._$AH&&t!==b,a&&(this._$AH=t);else{let r=t,l,h;for(t=o[0],l=0;l<o.length-1;l++)h=j(this,r[i+l],e,l),h===b&&(h=this._$AH[l]),a||=!it(h)||h!==this._$AH[l],h===p?t=p:t!==p&&(t+=(h??"")+o[l+1]),this._$AH[l]=h}a&&!n&&this.j(t)}j(t){t===p?this.element.removeAttribute(this.name):this.element.setAttribute(this.name,t??"")}},ut=class extends D{constructor(){super(...arguments),this.type=3}j(t){this.element[this.name]=t===p?void 0:t}},ft=class extends D{constructor(){super(...arguments),this.type=4}j(t){this.element.toggleAttribute(this.name,!!t&&t!==p)}},mt=class extends D{constructor(t,e,i,n,o){super(t,e,i,n,o),this.type=5}_$AI(t,e=this){if((t=j(this,t,e,0)??p)===b)return;let i=this._$AH,n=t===p&&i!==p||t.capture!==i.capture||t.once!==i.once||t.passive!==i.passive,o=t!==p&&(i===p||n);n&&this.element.removeEventListener(this.name,this,i),o&&this.element.addEventListener(this.name,this,t),this._$AH=t}handleEvent(t){typeof this._$AH=="function"?this._$AH.call(this.options?.host??this.element,t):this._$AH.handleEvent(t)}},$t=class{constructor(t,e,i){this.element=t,this.type=6,this._$AN=void 0,this._$AM=e,this.options=i}get _$AU(){return this._$AM._$AU}_$AI(t){j(this,t)}},re={M:Lt,P:M,A:Ot,C:1,L:ae,R:pt,D:se,V:j,I:K,H:D,N:ft,U:mt,B:ut,F:$t},Le=Rt.litHtmlPolyfillSupport;Le?.(nt,K),(Rt.litHtmlVersions??=[]).push("3.3.3");var gt=(s,t,e)=>{let i=e?.renderBefore??t,n=i._$litPart$;if(n===void 0){let o=e?.renderBefore??null;i._$litPart$=n=new K(t.insertBefore(st(),o),o,void 0,e??{})}return n._$AI(s),n};var E={ATTRIBUTE:1,CHILD:2,PROPERTY:3,BOOLEAN_ATTRIBUTE:4,EVENT:5,ELEMENT:6},P=s=>(...t)=>({_$litDirective$:s,values:t}),w=class{constructor(t){}get _$AU(){return this._$AM._$AU}_$AT(t,e,i){this._$Ct=t,this._$AM=e,this._$Ci=i}_$AS(t,e){return this.update(t,e)}update(t,e){return this.render(...e)}};var{I:Oe}=re,le=s=>s;var he=s=>s.strings===void 0,ce=()=>document.createComment(""),W=(s,t,e)=>{let i=s._$AA.parentNode,n=t===void 0?s._$AB:t._$AA;if(e===void 0){let o=i.insertBefore(ce(),n),a=i.insertBefore(ce(),n);e=new Oe(o,a,s,s.options)}else{let o=e._$AB.nextSibling,a=e._$AM,r=a!==s;if(r){let l;e._$AQ?.(s),e._$AM=s,e._$AP!==void 0&&(l=s._$AU)!==a._$AU&&e._$AP(l)}if(o!==n||r){let l=e._$AA;for(;l!==o;){let h=le(l).nextSibling;le(i).insertBefore(l,n),l=h}}}return e},C=(s,t,e=s)=>(s._$AI(t,e),s),He={},Y=(s,t=He)=>s._$AH=t,de=s=>s._$AH,vt=s=>{s._$AR(),s._$AA.remove()};var S=P(class extends w{constructor(){super(...arguments),this.key=p}render(s,t){return this.key=s,t}update(s,[t,e]){return t!==this.key&&(Y(s),this.key=t),e}});function pe(s){let t=null,e=i=>{let n=i.target.closest("button");if(!n||!i.detail)return;let o=i.pointerType==="mouse"?4:30;t&&t.button!==n&&i.timeStamp-t.event.timeStamp<400&&Math.hypot(i.clientX-t.event.clientX,i.clientY-t.event.clientY)<o?i.stopPropagation():t={event:i,button:n}};s.addEventListener("click",e,{capture:!0}),s.addEventListener("keydown",i=>i.repeat&&i.key==="Enter"&&i.preventDefault())}function ue(s,t){return t.flatMap(i=>i?[i.toLowerCase(),i.toLowerCase().split("-")[0]]:[]).find(i=>Object.hasOwn(s,i))??"en"}function fe(s,t){let e=s[t],i=new Intl.PluralRules(t);return Object.assign((o,a={})=>{let r=e[o]??e[`${o}.${i.select(Number(a.n))}`]??e[`${o}.other`];return r===void 0&&console.error(`Flunkern has no text "${o}"`),(r??o).replace(/\{(\w+)\}/g,(l,h)=>String(a[h]??l))},{lang:t})}var ot=document.documentElement,Ie={ArrowRight:1,PageDown:1,ArrowLeft:-1,PageUp:-1},jt=class{constructor(t,e){this.model=t,this.catalogue=JSON.parse(t.get("_texts")),this.inApp="fkApp"in ot.dataset,this.root=document.createElement("div"),this.root.className="fk fk-widget",this.root.dataset.lmSuppressShortcuts="true",pe(this.root),this.t=this.#t(),this.component=e(this)}#t(){let t=[this.model.get("lang"),this.inApp?ot.lang:null,...navigator.languages],e=this.inApp?void 0:document.body.dataset.jpThemeLight,i=e?e==="false":matchMedia("(prefers-color-scheme: dark)").matches;return this.root.dataset.theme=ot.dataset.fkTheme??(i?"dark":"light"),this.root.lang=ue(this.catalogue,t),fe(this.catalogue,this.root.lang)}adapt(){this.t=this.#t(),this.redraw()}send(t,e){this.model.send(t,void 0,e)}ask(t){let e=Math.random();return new Promise(i=>{let n=o=>{o.request===e&&(this.model.off("msg:custom",n),i(o))};this.model.on("msg:custom",n),this.send({...t,request:e})})}onKey=t=>{let e=Ie[t.key],i=t.target.matches("select, input[type=text], [type=range]"),n=!(t.altKey||t.ctrlKey||t.metaKey||t.shiftKey);e&&n&&(!i||t.key.startsWith("Page"))&&this.component.turnPage?.(e)&&t.preventDefault()};speak(t){this.model.set("lang",t),this.model.save_changes()}get focused(){return this.root.contains(document.activeElement)}redraw(){let t=this.focused,e=this.find('[data-focus="grab"]');gt(this.component.view(),this.root);let i=this.find('[data-focus="grab"]'),n=!this.focused||document.activeElement?.matches('[data-focus="wait"], :disabled');t&&i&&(i!==e||n)?i.focus():t&&n&&(this.find('[data-focus="first"]')??this.find('[data-focus="wait"]'))?.focus({preventScroll:!0}),this.component.drawn?.()}find(t){return this.root.querySelector(t)}};function me(s){return{render({model:t,el:e}){let i=new jt(t,s),n=()=>{i.component.show(JSON.parse(t.get("_screen"))),i.redraw()},o=()=>i.adapt(),a=new MutationObserver(o);a.observe(ot,{attributeFilter:["lang","data-fk-theme"]}),a.observe(document.body,{attributeFilter:["data-jp-theme-light"]}),t.on("change:_screen",n),t.on("change:lang",o);let r=i.inApp?ot:i.root;return r.addEventListener("keydown",i.onKey),e.classList.add("fk-holder"),e.append(i.root),n(),()=>{a.disconnect(),r.removeEventListener("keydown",i.onKey),t.off("change:_screen",n),t.off("change:lang",o),i.component.stop?.()}}}}var k=s=>c`<span class="fk-art" data-art=${s}></span>`;var J=["bomb","choice","reverse","double"];function B(s){let[t,e=""]=s.split("-");return{kind:t,value:e}}function X(s){let[t,e,,i]=s.split(" ");return{move:s,action:t,card:e,claim:i}}function y(s,t){let{kind:e,value:i}=B(t);return`${s(`card.${e}`)} ${i}`.trim()}function _(s,t){let{kind:e,value:i}=B(t),n=J.includes(e)&&e!=="bomb"?s(`short.${e}`):s(`card.${e}`);return c`<span class="fk-card ${i?"":"fk-action"}" data-kind=${e} aria-hidden="true">
    ${i?c`<b>${i}</b>`:p}${k(e)}<i>${n}</i>
  </span>`}var q=()=>c`<span class="fk-back fk-art" data-art="back"></span>`;function at(s){let t=Math.min(s,7);return c`<span class="fk-fan" aria-hidden="true">
    ${Array.from({length:t},(e,i)=>c`<span style="--i:${i-(t-1)/2}">${q()}</span>`)}
  </span>`}function Dt(s,t,e,i=null){let n=t==="discard",o=Math.min(e,Math.round((n?2.2:1.1)*Math.sqrt(e))),a=r=>c`<span class="fk-layer" style="--i:${r};--turn:${n?r*47%23-9:0}deg">
    ${i&&r===o-1?_(s,i):q()}
  </span>`;return c`<div class="fk-pile" data-part=${t}>
    <div class="fk-heap">${Array.from({length:o},(r,l)=>a(l))}</div>
    <p><span>${s(`pile.${t}`)}</span> <b>${e}</b></p>
    ${i?c`<p class="fk-unseen">${s("pile.top",{card:y(s,i)})}</p>`:p}
  </div>`}function $e(s,t,e){return t?c`<p class="fk-bubble" data-part="claim" data-kind=${t}>
    <small>${e?s("pile.says",{name:e}):s("pile.claim")}</small>
    ${k(t)}<b>${s(`card.${t}`)}</b>
  </p>`:c`<p class="fk-bubble fk-silent" data-part="claim">${s("pile.no_claim")}</p>`}function ge(s,{card:t,claim:e,double:i,verdict:n,count:o,owed:a},r){let{kind:l,value:h}=B(t),u=s("count.cards",{n:o}),d=u;o<a?d=s("penalty.short",{cards:u,owed:a}):i&&(d=s(h?"penalty.doubled":"penalty.not_doubled",{cards:u,value:h}));let f=h&&s(`a.${l}`);return s(`reveal.${n}`,{...r,claim:s(`a.${e}`),card:f,value:h,penalty:d})}function ve(s,t,e,i,n,o){return c`<div class="fk-reveal" data-verdict=${i?.verdict??p}>
    ${i?c`<p class="fk-shout">${t.accuser?c`<small>${t.accuser}:</small>`:p} ${s(i.double?"reveal.shout_double":"reveal.shout")}</p>`:p}
    <div class="fk-evidence">
      <p class="fk-bubble" data-kind=${e}>
        <small>${t.accused?s("pile.says",{name:t.accused}):s("pile.claim")}</small>${k(e)}<b>${s(`card.${e}`)}</b>
      </p>
      <span class="fk-flip">${q()}${i?_(s,i.card):p}</span>
      ${i?c`<p class="fk-verdict"><b>${s(`verdict.${i.verdict}`)}</b><span>+${i.count}</span><small>${t.taker}</small></p>`:p}
    </div>
    <p class="fk-sentence">${n}</p>
    ${o}
  </div>`}function bt(s,t){let e=t.map(({name:i,bot:n},o)=>i||s(n?`bot.${n}.name`:"board.player",{n:o+1}));return e.map((i,n)=>{let o=e.slice(0,n).filter(a=>a===i).length;return o?`${i} ${o+1}`:i})}var rt=s=>s.seats.filter(t=>!t.bot).length===1?s.viewer:null,qt=(s,t,e)=>ge(s,t,{accused:e[t.accused],accuser:e[t.seat]});function Ut(s,t,e,i){let n=e[t.seat];if(t.type==="concession")return s("log.concede",{name:n});if(t.type==="accusation"){let r=t.ran_out?` ${s(i?"log.ran_out":"log.reshuffle")}`:"";return`${s("log.accuse",{name:n})} ${qt(s,t,e)}${r}`}let o=s(`a.${t.claim}`);if(!t.face_up)return s(t.named?"log.open":"log.follow",{name:n,claim:o});let a=t.named&&t.card!=="choice"?` ${s("log.named",{claim:o})}`:"";return s(`log.${t.card}`,{name:n,claim:o})+a}function G(s,t,e){if(t.result){let{winners:r,reason:l}=t.result,h=new Intl.ListFormat(s.lang).format(r.map(d=>e[d])),u=r[0]===rt(t)?"end.you_win":"end.winner";return[s(r.length>1?"end.winners":u,{names:h}),s(`end.${l}`)]}let i=e[t.turn];if(!t.legal_moves.length)return[s("board.their_turn",{name:i}),lt(s,t,e)];let n=s(rt(t)===null?"board.named_turn":"board.your_turn",{name:i});if(!t.claim)return[n,s("board.open")];let o=t.legal_moves.includes("concede")?"board.last_card":"board.follow_or_accuse",a={claim:s(`a.${t.claim}`),name:e[t.previous]};return[n,s(t.accusable?o:"board.follow",a)]}function lt(s,t,e){let i=t.log.at(-1);return i?Ut(s,i,e,t.draw_size===0):""}function U(s,t,e=[]){if(!t)return"";let{seat:i,why:n}=t.values;return s(t.key,{...t.values,name:e[Number(i)]??"",why:n?s(`${n}`):""})}var je=c`<svg viewBox="0 0 24 24" aria-hidden="true"><path d="M19.5 14a8 8 0 1 1-1.5-7.5M19 2v5h-5"/></svg>`;function V(s,t,e){if(s.bot)return c`<span class="fk-avatar" aria-hidden="true">${k(s.bot)}</span>`;let i=s.name?[...new Intl.Segmenter().segment(t)][0].segment:e+1;return c`<span class="fk-avatar fk-person" style="--place:${e}" aria-hidden="true">${i}</span>`}function be(s){let[t,e]=[Math.sin(2*Math.PI*s),Math.cos(2*Math.PI*s)],i=Math.atan2(-t,-2.2*e);return`--x:${(-t).toFixed(3)};--y:${e.toFixed(3)};--heading:${i.toFixed(3)}rad`}function Vt(s,t,e,i){let n=t.seats.length,o=rt(t)??0,a=t.seats.map((d,f)=>(o+f)%n),r=t.log.at(-1),l=r?.type==="play"&&(r.named||!r.face_up)?e[r.seat]:void 0,h=(d,f)=>{let m=d===t.turn&&!t.result,$=t.hand_sizes[d];return c`<li class="fk-seat" style=${be(f/n)} data-seat=${d} aria-current=${m}>
      ${V(t.seats[d],e[d],d)}
      <span class="fk-name"><bdi>${e[d]}</bdi></span>
      <span class="fk-holding">${at($)}<b aria-hidden="true">${$}</b>${d===rt(t)?c`<small>${s("board.you")}</small>`:p}</span>
      <span class="fk-unseen">${s("count.cards",{n:$})}${m?`, ${s("board.to_move")}`:""}</span>
    </li>`},u=n===2?[.25,.75]:a.map((d,f)=>(f+.5)/n);return c`<div class="fk-felt" data-direction=${t.direction} data-seats=${n}>
    <div class="fk-top" ?inert=${!!i}>
      ${u.map(d=>c`<span class="fk-arrow" style=${be(d)}></span>`)}
      <ul class="fk-seats" aria-label=${s("board.seats")} data-part="seats">${a.map(h)}</ul>
      <div class="fk-middle">
        ${Dt(s,"draw",t.draw_size)}${Dt(s,"discard",t.discard_size,t.top)}
        ${$e(s,t.claim,l)}
      </div>
      <p class="fk-chip fk-direction" data-part="direction">
        ${je}${s(t.direction===1?"board.clockwise":"board.anticlockwise")}
      </p>
      <p class="fk-chip fk-shuffles ${t.reshuffled?"fk-alarm":""}" data-part="reshuffled">
        ${s(t.reshuffled?"board.reshuffled":"board.not_reshuffled")}
      </p>
    </div>
    ${i}
  </div>`}function ke(s,t,e,i){if(!s||matchMedia("(prefers-reduced-motion: reduce)").matches)return;let n=s.getBoundingClientRect(),[o,a]=[t,e].map(r=>{let l=s.querySelector(r)?.getBoundingClientRect()??n;return`${l.left+l.width/2-n.left}px ${l.top+l.height/2-n.top}px`});for(let r=0;r<Math.min(i,12);r++){let l=document.createElement("span");l.className="fk-flying",gt(q(),l),s.prepend(l);let h=[{translate:o,rotate:"0deg",opacity:1},{opacity:1,offset:.85},{translate:a,rotate:`${20-r*29%40}deg`,opacity:0}],u=l.animate(h,{duration:420,delay:r*70,easing:"ease-in-out"});u.onfinish=u.oncancel=()=>l.remove()}}var R=class{reveal=null;picked=null;#t=null;constructor(t,e,i){this.host=t,this.onMove=i,this.scene=e,this.newest=e}get names(){return bt(this.host.t,this.scene.seats)}get playable(){return this.onMove!==null}show(t,e=t.moves===this.newest.moves+1){let i=this.newest;if(this.newest=t,t.moves===i.moves){t.viewer!==i.viewer&&(this.picked=null),this.reveal||(this.scene=t);return}let n=e?t.log.at(-1):void 0;if(this.picked=null,this.reveal=n?.type==="accusation"?n:null,this.reveal){let o={viewer:null,hand:[],legal_moves:[],moves:t.moves-1,log:t.log.slice(0,-1)};this.scene=t.viewer===i.viewer?i:{...i,...o},this.host.inApp&&(this.#t=()=>this.host.find(".fk-felt")?.scrollIntoView({block:"nearest"}))}else this.scene=t,n?.type==="play"&&this.#e(`[data-seat="${n.seat}"]`,'[data-part="discard"] .fk-heap',1)}endReveal(){if(!this.reveal)return;let{verdict:t,taker:e,count:i}=this.reveal;this.#e(`[data-part="${t==="bomb"?"discard":"draw"}"] .fk-heap`,`[data-seat="${e}"]`,i),this.reveal=null,this.scene=this.newest,this.host.redraw()}#e(t,e,i){this.#t=()=>ke(this.host.find(".fk-top"),t,e,i)}drawn(){let t=this.#t;t&&requestAnimationFrame(()=>setTimeout(t,20)),this.#t=null}pick(t){let[e,i]=[this.picked,this.host.focused];this.picked=t,this.host.redraw(),!t&&i&&this.host.find(`[data-card="${e}"]`)?.focus()}move(t){this.onMove?.(t)}felt(t){let{t:e}=this.host;if(!this.reveal)return Vt(e,this.scene,this.names,t);let i=c`<button type="button" class="fk-button" data-action="continue" data-focus="grab"
      @click=${()=>this.endReveal()}>${e("board.continue")}</button>`,{names:n,reveal:o}=this,a={accuser:n[o.seat],accused:n[o.accused],taker:n[o.taker]},r=ve(e,a,o.claim,o,qt(e,o,n),i);return Vt(e,this.scene,this.names,c`<div class="fk-overlay">${S(this.newest.moves,r)}</div>`)}announcer(t){let{t:e}=this.host,i=this.newest,n=i.result||i.legal_moves.length?G(e,i,this.names).join(". "):"";return c`<div class="fk-unseen" aria-live="polite">
      ${S(i.moves,c`<p>${lt(e,i,this.names)}</p>`)}
      ${this.reveal?p:S(i.moves,c`<p>${t??n}</p>`)}
    </div>`}};var De={},kt=P(class extends w{constructor(){super(...arguments),this.ot=De}render(s,t){return t()}update(s,[t,e]){if(Array.isArray(t)){if(Array.isArray(this.ot)&&this.ot.length===t.length&&t.every((i,n)=>i===this.ot[n]))return b}else if(this.ot===t)return b;return this.ot=Array.isArray(t)?Array.from(t):t,this.render(t,e)}});var Q=P(class extends w{constructor(s){if(super(s),s.type!==E.PROPERTY&&s.type!==E.ATTRIBUTE&&s.type!==E.BOOLEAN_ATTRIBUTE)throw Error("The `live` directive is not allowed on child or event bindings");if(!he(s))throw Error("`live` bindings can only contain a single expression")}render(s){return s}update(s,[t]){if(t===b||t===p)return t;let e=s.element,i=s.name;if(s.type===E.PROPERTY){if(t===e[i])return b}else if(s.type===E.BOOLEAN_ATTRIBUTE){if(!!t===e.hasAttribute(i))return b}else if(s.type===E.ATTRIBUTE&&e.getAttribute(i)===t+"")return b;return Y(s),t}});var A=s=>s.target,g=(s,t,e,{main:i,focus:n,disabled:o}={})=>c`<button type="button" class="fk-button ${i?"fk-main":""}" data-action=${s}
    data-focus=${n??p} aria-disabled=${o?"true":p}
    @click=${o?null:e}>${t}</button>`,z=(s,t,e,i,n)=>c`<select name=${s} aria-label=${t} @change=${o=>n(A(o).value)}>
    ${e.map(([o,a])=>c`<option value=${o} .selected=${Q(o===i)}>${a}</option>`)}
  </select>`,zt=(s,t,e,i,n)=>c`<div class="fk-segments" role="group" aria-label=${t} data-name=${s}>
    <span aria-hidden="true">${t}</span>
    <div>
      ${e.map(([o,a])=>c`<button type="button" value=${o} aria-pressed=${o===i} @click=${()=>n(o)}>${a}</button>`)}
    </div>
  </div>`;function yt({t:s},t,e){let i=["slow","normal","fast"].map(n=>[n,s(`speed.${n}`)]);return zt("speed",s("speed.label"),i,t,e)}function N(s){if(s.inApp&&!s.model.get("lang"))return p;let t=Object.entries(s.catalogue).map(([e,i])=>[e,i.language]);return z("lang",s.t("tools.language"),t,s.t.lang,e=>s.speak(e))}var x=(s,t,e,i)=>c`<label class="fk-check">
    <input type="checkbox" name=${s} .checked=${e} @change=${n=>i(A(n).checked)}>
    <span>${t}</span>
  </label>`;function wt(s,{showing:t,home:e}){return t===e?p:g("home",s.t(`tools.to_${e}`),()=>s.send({type:"home"}))}var qe=["none","7 4","2 4","10 4 2 4","14 5","4 3"],ye=s=>`stroke:var(--seat-${s});stroke-dasharray:${qe[s]}`;function we(s,t,e,i,n){let o=Math.max(t.length,1),a=t.quiz?t.state:o,r=t.sizes.filter(([m])=>m<=a),l=Math.max(1,...r.flatMap(([,...m])=>m)),h=m=>100*m/o,u=()=>e.map((m,$)=>{let v=r.map(([T,...ht])=>`${h(T)},${100-100*ht[$]/l}`);return ne`<polyline points=${v.join(" ")} style=${ye($)} />`}),d=(m,$)=>$.filter(v=>v<=a).map(v=>c`<i class=${m} style="left:${h(v)}%"></i>`),f=s("replay.position",{step:i,length:t.length});return c`<div class="fk-chart">
    <div class="fk-axis" aria-hidden="true"><span>${l}</span><span>0</span></div>
    <div class="fk-plot">
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">${kt([t.deal,a],u)}</svg>
      <div class="fk-marks">
        ${d("fk-mark-accusation",t.accusations.map(([m])=>m))}${d("fk-mark-lie",t.unnoticed)}
      </div>
      <span class="fk-cursor" style="left:${h(i)}%"></span>
      <input type="range" min="0" max=${t.length} .value=${Q(`${i}`)} aria-label=${s("replay.timeline")}
        aria-valuetext=${f} @input=${m=>n(Number(A(m).value))}>
    </div>
    <ul class="fk-key" aria-label=${s("replay.timeline")}>
      <li><b>${s("replay.timeline")}</b></li>
      ${e.map((m,$)=>c`<li>
          <svg viewBox="0 0 26 6" aria-hidden="true"><path d="M0 3h26" style=${ye($)} /></svg><bdi>${m}</bdi>
        </li>`)}
      <li><i class="fk-mark-accusation"></i>${s("replay.accusation")}</li>
      ${t.unnoticed.length?c`<li><i class="fk-mark-lie"></i>${s("log.unnoticed")}</li>`:p}
    </ul>
  </div>`}var _e=(s,t,e)=>{let i=new Map;for(let n=t;n<=e;n++)i.set(s[n],n);return i},_t=P(class extends w{constructor(s){if(super(s),s.type!==E.CHILD)throw Error("repeat() can only be used in text expressions")}dt(s,t,e){let i;e===void 0?e=t:t!==void 0&&(i=t);let n=[],o=[],a=0;for(let r of s)n[a]=i?i(r,a):a,o[a]=e(r,a),a++;return{values:o,keys:n}}render(s,t,e){return this.dt(s,t,e).values}update(s,[t,e,i]){let n=de(s),{values:o,keys:a}=this.dt(t,e,i);if(!Array.isArray(n))return this.ut=a,o;let r=this.ut??=[],l=[],h,u,d=0,f=n.length-1,m=0,$=o.length-1;for(;d<=f&&m<=$;)if(n[d]===null)d++;else if(n[f]===null)f--;else if(r[d]===a[m])l[m]=C(n[d],o[m]),d++,m++;else if(r[f]===a[$])l[$]=C(n[f],o[$]),f--,$--;else if(r[d]===a[$])l[$]=C(n[d],o[$]),W(s,l[$+1],n[d]),d++,$--;else if(r[f]===a[m])l[m]=C(n[f],o[m]),W(s,n[d],n[f]),f--,m++;else if(h===void 0&&(h=_e(a,m,$),u=_e(r,d,f)),h.has(r[d]))if(h.has(r[f])){let v=u.get(a[m]),T=v!==void 0?n[v]:null;if(T===null){let ht=W(s,n[d]);C(ht,o[m]),l[m]=ht}else l[m]=C(T,o[m]),W(s,n[d],T),n[v]=null;m++}else vt(n[f]),f--;else vt(n[d]),d++;for(;m<=$;){let v=W(s,l[$+1]);C(v,o[m]),l[m++]=v}for(;d<=f;){let v=n[d++];v!==null&&vt(v)}return this.ut=a,Y(s,l),b}});var Ue=14;function Ae(s){let t=[...s.currentTarget.querySelectorAll("button")],e=s.type==="focusin"?s.target:t[0];for(let i of t)i.tabIndex=i===e?0:-1}function Ve(s){let t=[...s.currentTarget.querySelectorAll("button")],e=s.target,i=t.indexOf(e),n=r=>Math.abs(r.offsetLeft-e.offsetLeft),o=r=>{let l=r.find(h=>h.offsetTop!==e.offsetTop)?.offsetTop;return r.filter(h=>h.offsetTop===l).sort((h,u)=>n(h)-n(u))[0]},a={ArrowRight:()=>t[(i+1)%t.length],ArrowLeft:()=>t.at(i-1),ArrowDown:()=>o(t.slice(i)),ArrowUp:()=>o(t.slice(0,i).reverse()),Home:()=>t[0],End:()=>t.at(-1)};!(s.key in a)||s.altKey||(s.preventDefault(),s.stopPropagation(),a[s.key]()?.focus())}function Ft(s,t,{label:e,choose:i,allowed:n=()=>!0,chosen:o,fresh:a=[]}={}){let r=[...new Set(t)],l=(h,u)=>{let d=t.lastIndexOf(h)-t.indexOf(h)+1,f=d>1?s("hand.copies",{card:y(s,h),n:d}):y(s,h),m=a.includes(h),$=m?`${f}, ${s("hand.new")}`:f,v=c`${_(s,h)}${d>1?c`<span class="fk-copies" aria-hidden="true">×${d}</span>`:p}`,T=`fk-stack${d>1?" fk-many":""}${m?" fk-fresh":""}`;return c`<button type="button" class=${T} aria-label=${$} ?disabled=${!i}
      data-card=${i?h:p} aria-disabled=${i?!n(h):p}
      aria-pressed=${o===void 0?p:h===o} tabindex=${u?-1:0}
      data-focus=${i&&!u&&r.some(n)?"first":p} @click=${()=>i?.(h)}>${v}</button>`};return c`<div class="fk-hand ${r.length>Ue?"fk-crowded":""}" style="--stacks:${r.length}" role=${i?"toolbar":"group"}
    aria-label=${e??s("hand.label",{cards:s("count.cards",{n:t.length})})} @keydown=${Ve} @focusin=${Ae} @focusout=${Ae}>
    ${r.length?_t(r,h=>h,l):c`<p class="fk-quiet">${s("hand.empty")}</p>`}
  </div>`}function ze(s,t){let e=Kt(s,t);e.length>1||e.length&&J.includes(t)?s.pick(s.picked===t?null:t):s.move(e[0]?.move??`play ${t}`)}var Kt=(s,t)=>s.scene.legal_moves.map(X).filter(e=>e.card===t);function Fe(s,t){let{t:e}=s.host,i=Kt(s,t),{kind:n}=B(t),o=e(["choice","reverse","double"].includes(t)?"board.name_next":"board.name_it"),a=Math.max(0,i.findIndex(u=>u.claim===n)),r=({move:u,action:d,claim:f},m)=>c`<button type="button" data-move=${u}
    class=${f?"fk-claim":"fk-button fk-main"} data-kind=${f??p}
    data-focus=${m===a?"grab":p} @click=${()=>s.move(u)}>
    ${f?c`${k(f)}${e(`card.${f}`)}`:e(d==="accuse"?"reveal.shout_double":"board.lay")}
    ${f===n?c`<small>${e("board.true")}</small>`:p}
  </button>`,l=J.includes(t)?e(`about.${t}`):"",h=i.length>1?o:e(`card.${n}`);return c`<div class="fk-bar fk-step" role="group" aria-label="${h} ${l}">
    ${_(e,t)}
    <div class="fk-prompt"><h2>${h}</h2>${l?c`<p>${l}</p>`:p}</div>
    <div class=${i.length>1?"fk-claims":"fk-actions"}>${i.map(r)}</div>
    <button type="button" class="fk-button fk-cancel" @click=${()=>s.pick(null)}>${e("board.cancel")}</button>
  </div>`}function Wt(s){let{t}=s.host,e=s.scene.legal_moves,i=(n,o,a)=>c`<button type="button" class="fk-button ${a}" data-move=${n}
    aria-disabled=${!e.includes(n)} @click=${()=>s.move(n)}>${o}</button>`;return c`<div class="fk-actions" data-part="accuse">
    ${i("accuse",t("reveal.shout"),"fk-accuse")}
    ${e.includes("accuse double")?i("accuse double",t("reveal.shout_double"),"fk-double"):p}
    ${e.includes("concede")?i("concede",t("board.concede"),""):p}
  </div>`}function Ke(s){let{scene:t,names:e}=s,{t:i}=s.host,n=t.log.at(-1),o={choose:s.playable&&!t.result?a=>ze(s,a):void 0,allowed:a=>Kt(s,a).length>0,chosen:s.picked??void 0,fresh:n?.type==="accusation"&&n.taken||[]};return t.hands?c`<div class="fk-open-hands" data-seats=${t.seats.length}>
    ${t.hands.map((a,r)=>{let l=i("hand.of",{name:e[r],cards:i("count.cards",{n:a.length})});return c`<div aria-current=${r===t.turn&&!t.result}>
        <p>${V(t.seats[r],e[r],r)}<bdi>${e[r]}</bdi></p>
        ${Ft(i,a,r===t.viewer?{...o,label:l}:{label:l})}
      </div>`})}
  </div>`:t.viewer===null?p:Ft(i,t.hand,o)}function Z(s,{notice:t="",bar:e,below:i,extra:n}={}){let{scene:o}=s,[a,r]=G(s.host.t,o,s.names),l=u=>u.key==="Escape"&&s.picked&&s.pick(null),h=c`<div class="fk-bar">
    <div class="fk-prompt" tabindex="-1" data-focus="wait"><h2>${a}</h2><p>${r}</p></div>
    ${s.playable&&o.viewer!==null&&!o.result?Wt(s):p}
  </div>`;return c`<div class="fk-dock ${o.legal_moves.length?"fk-active":""}" ?inert=${!!s.reveal}
    @keydown=${l}>
    <div class="fk-sticky">
      ${s.picked?Fe(s,s.picked):e??h}
      ${n}
      <p class="fk-notice" role="alert">${t}</p>
    </div>
    <div data-part="hand">${Ke(s)}</div>
    ${i}
  </div>`}function tt(s,t){let{scene:e,names:i}=s,{t:n}=s.host,{result:o}=e,[a,r]=o?G(n,e,i):[n("end.unfinished"),""],l=o?.points.map((u,d)=>({points:u,seat:d})).sort((u,d)=>u.points-d.points),h=l&&c`<table>
      <thead><tr><th scope="col">${n("end.player")}</th><th scope="col">${n("end.cards")}</th><th scope="col">${n("end.score")}</th></tr></thead>
      <tbody>
        ${l.map(({points:u,seat:d})=>c`<tr class=${o?.winners.includes(d)?"fk-winner":""}>
            <th scope="row">${V(e.seats[d],i[d],d)}<bdi>${i[d]}</bdi></th>
            <td>${e.hand_sizes[d]}</td><td>${u}</td>
          </tr>`)}
      </tbody>
    </table>`;return c`<div class="fk-overlay"><div class="fk-ending">
    <div><h2>${a}</h2><p>${r}</p></div>
    ${h}
    <div class="fk-actions">${t}</div>
  </div></div>`}var We=1e6;function At(s){let t=async()=>{let{file:e}=await s.ask({type:"download"}),i=document.createElement("a");i.href=URL.createObjectURL(new Blob([e],{type:"application/json"})),i.download=`flunkern-${new Date().toLocaleString("sv").slice(0,16).replace(/\D/g,"-")}.json`,i.click(),setTimeout(()=>URL.revokeObjectURL(i.href),6e4)};return g("download",s.t("tools.download"),t)}function xt(s){let t=async e=>{let i=A(e),n=i.files?.[0];if(!n)return;let o=await n.slice(0,We+1).arrayBuffer().catch(()=>new ArrayBuffer(0));s.send({type:"open"},[o]),i.value=""};return c`<label class="fk-button fk-upload">
    ${s.t("tools.open")}<input type="file" class="fk-unseen" accept=".json,.txt,application/json" @change=${t}>
  </label>`}function Tt(s,t,e){let i=({event:a,number:r})=>{let l=a.type==="play"&&!a.face_up?a.card:null,h=a.type==="play"&&l&&B(l).kind!==a.claim;return c`<li value=${r} data-verdict=${a.type==="accusation"?a.verdict:p}>
      ${Ut(s,a,e,r===t.moves&&t.draw_size===0)}
      ${t.unnoticed?.includes(r)?c`<mark>${s("log.unnoticed")}</mark>`:p}
      ${l?c`<small class=${h?"fk-fib":p}>${s("log.really",{card:y(s,l)})}</small>`:p}
      ${t.reasons?.[r]?c`<small><q>${s(t.reasons[r])}</q></small>`:p}
    </li>`},n=t.log.map((a,r)=>({event:a,number:t.moves-t.log.length+r+1})),o=e.join(`
`);return c`<div class="fk-log" data-part="log">
    <h2>${s("log.title")}</h2>
    <div role="group" tabindex="0" aria-label=${s("log.title")}>
      <ol reversed>
        ${_t(n.reverse(),a=>a.number,a=>kt([s,o,JSON.stringify(a.event),t.unnoticed?.includes(a.number),t.reasons?.[a.number]],()=>i(a)))}
      </ol>
      ${t.moves===t.log.length?c`<p class="fk-quiet">${s("log.empty")}</p>`:p}
    </div>
  </div>`}var F={slow:{think:2600,reveal:11e3},normal:{think:1200,reveal:7e3},fast:{think:250,reveal:2600}},L=class{#t="";#e=0;set(t,e,i){t!==this.#t&&(this.clear(),this.#t=t,this.#e=setTimeout(i,e))}clear(){clearTimeout(this.#e),this.#t=""}};var Yt=s=>Math.round(100*s);function xe(s,t){let{action:e,card:i,claim:n}=X(t);return e==="concede"?s("board.concede"):e==="accuse"?s(i?"reveal.shout_double":"reveal.shout"):n?s("review.as",{card:y(s,i),claim:s(`a.${n}`)}):y(s,i)}function Ye(s,{number:t,move:e,other:i,chance:n,other_chance:o,noise:a,lie:r,verdict:l,own:h,met:u},d){let f=($,v)=>c`<p class="fk-chance" style="--share:${v}">
    <span>${$}</span><b>${s("review.wins",{n:Yt(v)})}</b>
  </p>`,m=s(u?"review.met":"review.passed",{verdict:u?s(`verdict.${u}`):""});return/^concede|^play (choice|reverse|double)/.test(e)&&(m=""),h&&(m=s("review.own",{n:Yt(r??0),verdict:s(`verdict.${h}`)})),c`<li data-verdict=${l}>
    <h4>${s("review.move",{n:t})}: ${s(`review.${l}`)}</h4>
    ${f(s("review.chosen",{move:xe(s,e)}),n)}${f(s("review.instead",{move:xe(s,i)}),o)}
    <small>${s("review.noise",{n:Yt(a)})} ${m}</small>
    ${g("look",s("review.look"),()=>d(t-1))}
  </li>`}function Te(s,t,e,{choose:i,look:n,close:o}){let{judged:a,total:r,calibration:l}=t,h={better:0,worse:0,equal:0,...t.verdicts},u=e.map((d,f)=>[`${f}`,d]);return c`<div class="fk-setup fk-review" data-done=${a===r}>
    <div class="fk-setup-head">
      <h2 tabindex="-1" data-focus="first">${s("review.title")}</h2>
      <div class="fk-actions">
        ${z("reviewed",s("review.whose"),u,`${t.seat}`,d=>i(Number(d)))}
        ${g("back",s("tools.to_replay"),o)}
      </div>
    </div>
    ${a<r?c`<label>${s("review.working",{judged:a,total:r})}<progress max=${r} value=${a}></progress></label>`:p}
    <p role="status">${a<r?p:s("review.summary",{total:r,...h})}</p>
    <h3>${s("review.top")}</h3>
    <ol class="fk-decisions">${t.top.map(d=>Ye(s,d,n))}</ol>
    <h3>${s("review.estimates")}</h3>
    <div>
      ${l.map(d=>c`<p>${s("review.band",d)}</p>`)}
      <small>${s(l.length?"review.too_few":"review.no_estimates")}</small>
    </div>
    <small>${s("review.method",{worlds:t.worlds,bluff:t.bluff})}</small>
  </div>`}var Je={short:"carrot",bomb:"bomb",points:"aubergine"},Xe={earlier_accusation:"M6 5v14M19 5l-9 7 9 7z",earlier:"M15 5l-7 7 7 7",play:"M8 5l11 7-11 7z",pause:"M8 5v14M16 5v14",later:"M9 5l7 7-7 7",later_accusation:"M18 5v14M5 5l9 7-9 7z"},Mt=class{screen={};board=null;choosing=!1;reviewing=!1;playing=!1;wanted=null;drama=void 0;alarm=new L;constructor(t){this.host=t}show(t){t.scene&&this.board&&t.deal===this.screen.deal?this.board.show(t.scene,this.drama):t.scene&&(this.board=new R(this.host,t.scene,null),this.choosing=this.reviewing=this.playing=!1,this.wanted=null),this.screen=t,this.think(),this.wanted===t.state&&(this.wanted=null),this.wanted===null?this.drama=void 0:this.host.send({type:"seek",step:this.wanted})}think(){let{review:t}=this.screen;this.reviewing&&t&&t.judged<t.total&&this.send({type:"think",slice:t.slice})}openReview({scene:t}){let e=Math.max(t.seats.findIndex(i=>!i.bot),0);this.change({reviewing:!0,playing:!1}),this.screen.review?this.think():this.send({type:"review",seat:this.screen.seat??e})}send(t){this.host.send({...t,state:this.screen.state})}change(t){Object.assign(this,t),this.host.redraw()}seek(t,e){let i=this.wanted!==null;t<0||t>this.screen.length||!i&&t===this.screen.state||(i||this.send({type:"seek",step:t}),this.change({wanted:t,drama:e}))}turnPage(t){return!this.board||this.choosing||this.reviewing?!1:(t>0&&this.board.reveal?this.board.endReveal():this.seek((this.wanted??this.screen.state)+t,t>0?void 0:!1),!0)}jump(t){this.drama=!0,this.send({type:"jump",forward:t})}drawn(){let{board:t,screen:e}=this;t?.drawn(),!this.playing||this.choosing||e.asking&&!t?.reveal?this.alarm.clear():t?.reveal?this.alarm.set(`reveal ${e.state}`,F.normal.reveal,()=>t.endReveal()):e.state===e.length?this.change({playing:!1}):this.alarm.set(`move ${e.state}`,F.normal.think,()=>this.turnPage(1))}stop(){this.alarm.clear()}chooser(){let{host:t,screen:e}=this,{t:i}=t;return c`<div class="fk-setup fk-chooser">
      <div class="fk-setup-head"><h2 tabindex="-1" data-focus="first">${i("replay.choose")}</h2>${N(t)}</div>
      <div class="fk-examples">
        ${e.examples.map(n=>c`<button type="button" data-example=${n} @click=${()=>this.send({type:"example",name:n})}>
            ${k(Je[n])}<b>${i(`replay.${n}.title`)}</b><small>${i(`replay.${n}.about`)}</small>
          </button>`)}
      </div>
      <div class="fk-actions">
        ${xt(t)}
        ${this.board?g("back",i("tools.to_replay"),()=>this.change({choosing:!1})):p}
      </div>
      <small>${i("replay.upload_about")}</small>
      <p class="fk-notice" role="alert">${U(i,e.notice)}</p>
    </div>`}transport(t){let{t:e}=this.host,{length:i}=this.screen,n=this.wanted??this.screen.state,o=(l,h,u,d)=>{let f=c`<svg viewBox="0 0 24 24" role="img" aria-label=${h}><title>${h}</title><path d=${Xe[l]} /></svg>`;return g(l,f,u,{disabled:d,main:l==="later",focus:l==="later"?"first":void 0})},a=n===i&&!t.reveal,r=()=>this.change({playing:!this.playing});return c`<div class="fk-transport">
      ${we(e,this.screen,t.names,n,l=>this.seek(l,!1))}
      <div class="fk-keys">
        <p>${e("replay.position",{step:n,length:i})}</p>
        ${o("earlier_accusation",e("replay.earlier_accusation"),()=>this.jump(!1),n===0)}
        ${o("earlier",e("replay.earlier"),()=>this.turnPage(-1),n===0)}
        ${o(this.playing?"pause":"play",e(this.playing?"tools.pause":"replay.play"),r,a)}
        ${o("later",e("replay.later"),()=>this.turnPage(1),a)}
        ${o("later_accusation",e("replay.later_accusation"),()=>this.jump(!0),n===i)}
      </div>
    </div>`}question({scene:t,names:e}){let{t:i}=this.host,n={name:e[t.turn],accused:e[t.previous],claim:i(`a.${t.claim}`)},o=a=>()=>this.send({type:"guess",accuse:a});return c`<div class="fk-bar fk-question">
      <div class="fk-prompt" role="status"><h2>${i("replay.quiz")}</h2><p>${i("replay.question",n)}</p></div>
      <div class="fk-actions">
        ${g("doubt",i("reveal.shout"),o(!0),{main:!0})}${g("believe",i("replay.believe"),o(!1),{main:!0})}
      </div>
    </div>`}tools(t){let{host:e,screen:i}=this,{t:n}=e,o=t.names.map((r,l)=>[`${l}`,n("replay.as_seen",{name:r})]),a=r=>this.send({type:"watch",seat:r?Number(r):null});return c`<div class="fk-tools">
      ${z("seat",n("replay.view"),[["",n("replay.all_up")],...o],`${i.seat??""}`,a)}
      ${x("quiz",n("replay.quiz"),i.quiz,r=>this.send({type:"quiz",on:r}))}
      <div class="fk-actions">
        ${g("branch",n("replay.branch"),()=>this.send({type:"branch"}),{disabled:!!t.newest.result})}
        ${g("review",n("review.open"),()=>this.openReview(t))}
        ${At(e)}${g("other",n("replay.another"),()=>this.change({choosing:!0}))}
        ${wt(e,i)}${N(e)}
      </div>
    </div>`}view(){let{board:t,screen:e}=this,{t:i}=this.host;if(!t||this.choosing)return this.chooser();let{scene:n,names:o,reveal:a}=t;if(this.reviewing&&e.review){let{seat:l}=e.review;return Te(i,e.review,o,{choose:h=>this.send({type:"review",seat:h}),close:()=>this.change({reviewing:!1}),look:h=>{this.change({reviewing:!1}),this.send({type:"watch",seat:l}),this.seek(h,!1)}})}let r=e.asking&&!a;return c`<div class="fk-table fk-replay fk-open" role="group" aria-label=${i("board.label")} data-step=${e.state}>
      ${t.felt(n.result?tt(t,p):null)}
      ${this.transport(t)}
      ${Z(t,{notice:a?"":U(i,e.notice),bar:r?this.question(t):p})}
      <div class="fk-side">${Tt(i,n,o)}${this.tools(t)}</div>
      ${t.announcer()}
    </div>`}};var Ge=[5,20,35,50,65,80,95];function Qe({host:{t:s},scene:t,names:e},i){let{lie:n,truth:o,bomb:a,forced:r,gain:l,loss:h,estimate:u}=i,d=e[t.previous],f=$=>s("count.cards",{n:Math.round($)}),m=$=>$<n?"lie":$<n+a?"bomb":"truth";return c`
    <div class="fk-hundred" aria-hidden="true">${Array.from({length:100},($,v)=>c`<i data-is=${m(v)}></i>`)}</div>
    <div role="status">
      <h3>${s("coach.lie",{n})}</h3>
      <p>${s("coach.rest",{truth:o,bomb:a})} ${u===null?p:c`<b>${s("coach.yours",{n:u})}</b>`}</p>
      <p>${l===null?p:s("coach.gain",{name:d,cards:f(l)})} ${h===null?p:s("coach.loss",{cards:f(h)})}</p>
    </div>
    <details>
      <summary>${s("coach.why")}</summary>
      <ul>
        <li>${s("coach.counted",{claim:s(`card.${t.claim}`),...i.counted})}</li>
        <li>${s("coach.split",{name:d,forced:r,chosen:n-r})}</li>
        <li>${s("coach.model",{name:d,bomb:i.bomb_rate})}</li>
        <li>${s(i.exact?"coach.exact":"coach.approximate")} ${s("coach.cards_only")}</li>
      </ul>
    </details>`}function Me(s,t,e){let{t:i}=s.host,n=s.reveal?null:t.advice,o=()=>c`<div class="fk-estimate" role="group" aria-label=${i("coach.question")}>
    <h3>${i("coach.question")}</h3>
    ${Ge.map(r=>c`<button type="button" class="fk-button" data-estimate=${r} @click=${()=>e({type:"estimate",lie:r})}>${r}</button>`)}
  </div>`,a=r=>e({type:"coach",bluff:Number(A(r).value)});return c`<div class="fk-odds" role="group" aria-label=${i("coach.title")}>
    ${n?n.asking?o():Qe(s,n):c`<p class="fk-quiet fk-estimate">${i("coach.waiting")}</p>`}
    <div class="fk-assumption">
      <label>${i("coach.assuming",{n:t.bluff})}
        <input type="range" name="bluff" min="0" max="100" step="5" value=${t.bluff} @input=${a}>
      </label>
      ${x("asks",i("coach.asks"),t.asks,r=>e({type:"coach",asks:r}))}
    </div>
  </div>`}function Et(s,t,e){let n=e&&(s.find(`[data-move="${e}"]`)??s.find(`[data-card="${X(e).card}"]`))||t&&s.find(`[data-part="${t}"]`);for(let o of s.root.querySelectorAll("[data-pointed]"))o!==n&&o.removeAttribute("data-pointed");n&&n.toggleAttribute("data-pointed",!0)}function Ee(s){try{return localStorage.getItem(`flunkern.${s}`)}catch{return null}}function Ne(s,t){try{localStorage.setItem(`flunkern.${s}`,t)}catch{}}var[Pe,Ce]=["tutorial",1];function Nt(){try{let{version:s,chapter:t,step:e,done:i}=JSON.parse(Ee(Pe)??"");if(s===Ce&&Number.isInteger(e)&&Array.isArray(i))return{chapter:t,step:e,done:i}}catch{}return{chapter:"",step:0,done:[]}}function Pt(s,t,e){let i=[...new Set([...Nt().done,...e?[s]:[]])];Ne(Pe,JSON.stringify({version:Ce,chapter:s,step:t,done:i}))}function Se(s,t){return c`<div class="fk-rules" @keydown=${i=>i.key==="Escape"&&t()}>
    <h2 tabindex="-1" data-focus="grab">${s("rules.title")}</h2>
    <ol>${["rules.goal","rules.lay","rules.accuse","sheet.last","sheet.reshuffle","rules.end"].map(i=>c`<li>${s(i)}</li>`)}</ol>
    <ul class="fk-legend">
      ${J.map(i=>c`<li>${_(s,i)}<p><b>${s(`card.${i}`)}</b> ${s(`about.${i}`)}</p></li>`)}
    </ul>
    ${g("back",s("setup.back"),t,{main:!0})}
  </div>`}var Be=[2,3,4,5,6],ct=class{constructor(t,e,i){this.host=t,this.setup=e,this.count=e.seats.length,this.seats=Array.from({length:Math.max(...Be)},(n,o)=>({...e.seats[o]??{name:"",bot:e.cast[(o-1)%e.cast.length]}})),this.speed=i,this.openHands=e.open_hands}#t(t,e){Object.assign(t,e),this.host.redraw()}#e(t,e,i){let{t:n}=this.host,a=[...this.setup.cast,...this.setup.seats[e]?.bot==="custom"?["custom"]:[]].map(l=>[l,n("setup.bot",{name:n(`bot.${l}.name`)})]),r=e+1;return c`<li>
      ${V(t,i.trim()||"?",e)}
      <input type="text" name="name" autocomplete="off" maxlength=${this.setup.max_name} placeholder=${i}
        aria-label=${n("setup.name",{n:r})} .value=${Q(t.name)}
        @input=${l=>this.#t(t,{name:A(l).value})}>
      ${z("kind",n("setup.kind",{n:r}),[["",n("setup.human")],...a],t.bot??"",l=>this.#t(t,{bot:l||null}))}
      <small>${n(t.bot?`bot.${t.bot}.about`:"setup.human_about")}</small>
    </li>`}view(t,e,i){let{t:n}=this.host,o=this.seats.slice(0,this.count),a=bt(n,o),r=h=>{h.preventDefault(),t({type:"deal",seats:o,speed:this.speed,open_hands:this.openHands})},l=Be.map(h=>[`${h}`,`${h}`]);return c`<form class="fk-setup" @submit=${r}>
      <div class="fk-setup-head"><h2 tabindex="-1" data-focus="first">${n("setup.title")}</h2>${N(this.host)}</div>
      ${zt("players",n("setup.players"),l,`${this.count}`,h=>this.#t(this,{count:Number(h)}))}
      <ul>${o.map((h,u)=>this.#e(h,u,a[u]))}</ul>
      <div class="fk-setup-options">
        ${yt(this.host,this.speed,h=>this.#t(this,{speed:h}))}
        ${x("open_hands",c`${n("setup.open_hands")}<small>${n("setup.open_hands_about")}</small>`,this.openHands,h=>this.#t(this,{openHands:h}))}
      </div>
      <p class="fk-notice" role="alert">${i}</p>
      <div class="fk-actions">
        <button type="submit" class="fk-button fk-main" data-action="deal">${n("setup.deal")}</button>
        ${e?g("back",n("setup.back"),e):p}
        ${xt(this.host)}
      </div>
    </form>`}};var Ze=3,Ct=class{screen={};board=null;form=null;paused=!1;reading=!1;askedAt=-1;alarm=new L;constructor(t){this.host=t}show(t){t.scene?this.board&&t.deal===this.screen.deal?this.board.show(t.scene):(this.board=new R(this.host,t.scene,e=>this.send({type:"move",move:e})),this.form&&requestAnimationFrame(()=>this.host.find(".fk-felt")?.scrollIntoView({block:"nearest"})),this.form=null,this.paused=!1):this.form??=new ct(this.host,t.setup,t.speed),this.screen=t,t.hints&&t.scene?.result&&Pt("game",0,!0)}send(t){this.host.send({...t,state:this.screen.state})}change(t){Object.assign(this,t),this.host.redraw()}drawn(){let{board:t,screen:e}=this,i=F[e.speed];t?.drawn(),e.hints&&Et(this.host,null,this.hint?.move??null),this.paused||this.form||this.reading?this.alarm.clear():t?.reveal?this.alarm.set(`reveal ${e.state}`,i.reveal,()=>t.endReveal()):e.waits_for==="bot"?this.alarm.set(`bot ${e.state}`,i.think,()=>this.send({type:"step"})):this.alarm.clear()}stop(){this.alarm.clear()}get notice(){return U(this.host.t,this.screen.notice,this.board?.names)}get hint(){let{scene:t,hint:e,state:i}=this.screen,n=(t?.log.filter(o=>o.seat===t.viewer).length??0)<Ze;return!this.board?.reveal&&(n||this.askedAt===i)?e:null}advice(){let{t}=this.host,e=()=>this.change({askedAt:this.screen.state});return c`<div class="fk-advice" aria-live="polite">
      ${this.hint?c`<p><b>${t("hint.ask")}:</b> ${t(this.hint.key)}</p>`:g("hint",t("hint.ask"),e,{disabled:!this.screen.hint})}
    </div>`}handover(t){let{t:e}=this.host;return c`<div class="fk-handover">
      ${at(5)}
      <div class="fk-prompt"><h2 tabindex="-1" data-focus="grab">${e("board.pass_device",{name:t})}</h2><p>${e("board.look_away")}</p></div>
      ${g("confirm",e("board.confirm",{name:t}),()=>this.send({type:"confirm"}),{main:!0})}
    </div>`}tools(t){let{t:e}=this.host,i=t.scene.seats.some(a=>a.bot),n=()=>this.change({form:new ct(this.host,this.screen.setup,this.screen.speed)}),o=()=>this.change({paused:!this.paused});return c`<div class="fk-tools">
      ${i?yt(this.host,this.screen.speed,a=>this.send({type:"speed",speed:a})):p}
      <div class="fk-actions">
        ${g("pause",e(this.paused?"tools.resume":"tools.pause"),o,{main:this.paused})}
        ${g("rules",e("tools.rules"),()=>this.change({reading:!0}))}
        ${x("coach",e("coach.title"),this.screen.coach.on,a=>this.send({type:"coach",on:a}))}
        ${At(this.host)}${g("new",e("tools.new"),n)}${wt(this.host,this.screen)}${N(this.host)}
      </div>
    </div>`}view(){let{board:t,screen:e,host:i}=this,{t:n}=i;if(this.form||!t){let f=t&&(()=>this.change({form:null}));return this.form?.view(m=>this.send(m),f,this.notice)}if(this.reading)return Se(n,()=>this.change({reading:!1}));let{scene:o,names:a}=t,r=t.reveal?"reveal":e.waits_for,l=g("again",n("end.again"),()=>this.send({type:"again"}),{main:!0,focus:"grab"}),h=a[o.turn],u=e.coach.on&&r?Me(t,e.coach,f=>this.send(f)):p,d=o.viewer===null&&!o.hands&&r&&r!=="handover";return c`<div class="fk-table ${o.hands?"fk-open":""} ${e.coach.on?"fk-coached":""}" role="group" aria-label=${n("board.label")}
      data-waits=${r??"nothing"} data-state=${e.state} data-speed=${e.speed}>
      ${t.felt(r?null:tt(t,c`${l}${g("replay",n("end.replay"),()=>this.send({type:"replay"}))}`))}
      ${Z(t,{notice:this.notice||(this.paused&&r==="bot"?n("tools.paused"):""),extra:e.hints&&r?this.advice():p,bar:r==="handover"?this.handover(h):void 0,below:d?c`<p class="fk-curtain">${at(5)}${n("board.hidden")}</p>`:u})}
      <div class="fk-side">${Tt(n,o,a)}${this.tools(t)}</div>
      ${t.announcer(r==="handover"?n("board.pass_device",{name:h}):void 0)}
    </div>`}};var St=class{screen={};board={};listing=!1;alarm=new L;constructor(t){this.host=t}show(t){let e=this.screen.deal===void 0;t.deal===this.screen.deal?this.board.show(t.scene):this.board=new R(this.host,t.scene,i=>this.send({type:"move",move:i})),this.screen=t,t.ours&&!(e&&this.resume())&&this.keepPlace()}resume(){let{chapter:t,step:e}=Nt(),{screen:i}=this,n=e>=0&&e<(i.chapters.find(({id:r})=>r===t)?.steps??0),o=this.host.inApp&&t===i.chapter&&i.step===0,a=t!==i.chapter||e!==i.step;return!n||!a||!(i.resumes||o)?!1:(this.send({type:"go",chapter:t,step:e}),!0)}keepPlace(){let{chapter:t,step:e,at_end:i}=this.screen;if(Pt(t,e,e===this.chapter.steps-1&&!i),!this.host.inApp)return;let n=new URL(location.href);n.searchParams.set("chapter",t),n.href!==location.href&&history.replaceState(history.state,"",n)}get chapter(){return this.screen.chapters.filter(({id:t})=>t===this.screen.chapter)[0]}get waits(){return this.board.reveal?"reveal":this.screen.waits_for}send(t){this.host.send({...t,state:this.screen.state})}turnPage(t){return t<0?this.send({type:"back"}):this.board.reveal?this.board.endReveal():this.send({type:this.screen.at_end&&this.screen.ours?"practise":"next"}),!0}drawn(){let{screen:t,waits:e}=this;this.board.drawn();let i=e!=="bot"&&e!=="reveal";Et(this.host,i?t.point:null,i?t.hint:null),e==="bot"?this.alarm.set(`${t.state}`,F.normal.think,()=>this.send({type:"step"})):this.alarm.clear()}stop(){this.alarm.clear()}say(t){let{t:e}=this.host,i=o=>typeof o=="number"?`${o}`:"seats"in o?new Intl.ListFormat(e.lang).format(o.seats.map(a=>this.board.names[a])):"cards"in o?e("count.cards",{n:o.cards}):"card"in o?y(e,o.card):e(`a.${o.vegetable}`),{facts:n}=this.screen;return t[e.lang].replace(/\{(\w+)\}/g,(o,a)=>Object.hasOwn(n,a)?i(n[a]):o)}options(){let{t}=this.host,{options:e,scene:i}=this.screen;return c`<div class="fk-options">
      ${e.map(({seat:n,cards:o,tried:a},r)=>{let l=n===null?t("tutorial.nobody"):this.board.names[n],h=n===i.viewer&&!i.seats[n??0].name?t("tutorial.you"):l;return c`<button type="button" class="fk-button ${a?"fk-tried":""}" data-option=${r}
          data-focus=${r?p:"first"} @click=${()=>this.send({type:"answer",option:r})}>
          ${o===null?h:`${h}: ${t("count.cards",{n:o})}`}
        </button>`})}
    </div>`}list(){let{t}=this.host,e=this.screen.ours?Nt().done:[],i=o=>{this.listing=!1,this.send({type:"go",chapter:o})};return c`<ol class="fk-chapters" @keydown=${o=>o.key==="Escape"&&this.toggleList()}>
      ${this.screen.chapters.map(({id:o,title:a},r)=>c`<li><button type="button" data-chapter=${o} data-done=${e.includes(o)}
          aria-current=${o===this.screen.chapter} data-focus=${o===this.screen.chapter?"grab":p}
          @click=${()=>i(o)}>
          <b>${r+1}</b>${a[t.lang]}${e.includes(o)?c`<span class="fk-unseen">, ${t("tutorial.done")}</span>`:p}
        </button></li>`)}
    </ol>`}toggleList(){this.listing=!this.listing,this.host.redraw()}coach(){let{host:t,screen:e,board:i,waits:n,chapter:o}=this,{t:a}=t,r=n!=="bot"&&n!=="reveal",l=n==="bot"?lt(a,i.scene,i.names)||"\u2026":"",h=e.notice?.key==="why.this_step"&&e.why,[u,d]=[e.chapters.indexOf(o)+1,e.step===o.steps-1],f=d&&r?"tutorial.next_chapter":"tutorial.next";e.at_end&&e.ours&&(f="tutorial.practise");let m=!(n==="move"||n==="answer")||e.show_me,$=e.at_end&&!e.ours&&r;return c`<div class="fk-coach">
      <div class="fk-coach-head">
        <h2>${e.chapters.length>1?`${u}. `:""}${o.title[a.lang]}</h2>
        <p class="fk-dots" role="img" aria-label=${a("tutorial.position",{step:e.step+1,length:o.steps})}>
          ${Array.from({length:o.steps},(v,T)=>c`<i class=${T<=e.step?"fk-reached":""}></i>`)}
        </p>
      </div>
      <div class="fk-caption" aria-live="polite">
        ${e.praised&&n!=="bot"?c`<b class="fk-praise">${a("tutorial.praise")}</b>`:p}
        ${r?S(`${e.chapter} ${e.step}`,c`<span>${this.say(e.say)}</span>`):c`<span class="fk-quiet" aria-hidden="true">${l}</span>`}
      </div>
      ${n==="answer"?this.options():p}
      <p class="fk-notice" role="alert">${h?this.say(h):U(a,e.notice)}</p>
      <div class="fk-pager">
        <div class="fk-actions">
          ${g("back",a("tutorial.back"),()=>this.turnPage(-1),{disabled:u===1&&e.step===0})}
          ${g("next",a(f),()=>this.turnPage(1),{main:m,disabled:$,focus:n==="bot"?"wait":m?"first":void 0})}
        </div>
        <div class="fk-actions">
          ${e.chapters.length>1?g("chapters",a("tutorial.chapters"),()=>this.toggleList()):p}
          ${x("show_me",a("tutorial.show_me"),e.show_me,v=>this.send({type:"show_me",on:v}))}
          ${N(t)}
        </div>
      </div>
    </div>`}view(){let{board:t,screen:e,waits:i}=this,{t:n}=this.host;if(this.listing)return c`<div class="fk-setup">
        <h2>${n("tutorial.chapters")}</h2>${this.list()}
        <div class="fk-actions">${g("close",n("tools.to_tutorial"),()=>this.toggleList())}</div>
      </div>`;let o=i==="move"&&t.scene.accusable?c`<div class="fk-bar">${Wt(t)}</div>`:p;return c`<div class="fk-table fk-tutorial" role="group" aria-label=${n("board.label")} data-waits=${i}
      data-state=${e.state} data-chapter=${e.chapter} data-step=${e.step}>
      ${this.coach()}
      ${t.felt(t.scene.result?tt(t,p):null)}
      ${Z(t,{bar:o})}
      ${t.announcer("")}
    </div>`}};var ts={table:Ct,replay:Mt,tutorial:St},io=me(s=>{let t,e;return{show(i){i.showing!==t&&(e?.stop?.(),t=i.showing,e=new ts[t](s)),e.show(i)},view:()=>S(t,e.view()),drawn:()=>e.drawn?.(),stop:()=>e.stop?.(),turnPage:i=>e.turnPage?.(i)??!1}});export{io as default};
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

var Rt=globalThis,Yt=n=>n,ht=Rt.trustedTypes,Jt=ht?ht.createPolicy("lit-html",{createHTML:n=>n}):void 0,Lt="$lit$",A=`lit$${Math.random().toFixed(9).slice(2)}$`,Ot="?"+A,Ne=`<${Ot}>`,H=document,tt=()=>H.createComment(""),et=n=>n===null||typeof n!="object"&&typeof n!="function",Ht=Array.isArray,ee=n=>Ht(n)||typeof n?.[Symbol.iterator]=="function",Bt=`[ 	
\f\r]`,Z=/<(?:(!--|\/[^a-zA-Z])|(\/?[a-zA-Z][^>\s]*)|(\/?$))/g,Xt=/-->/g,Gt=/>/g,L=RegExp(`>|${Bt}(?:([^\\s"'>=/]+)(${Bt}*=${Bt}*(?:[^ 	
\f\r"'\`<>=]|("|')|))|$)`,"g"),Qt=/'/g,Zt=/"/g,se=/^(?:script|style|textarea|title)$/i,It=n=>(t,...e)=>({_$litType$:n,strings:t,values:e}),c=It(1),ne=It(2),Ye=It(3),b=Symbol.for("lit-noChange"),p=Symbol.for("lit-nothing"),te=new WeakMap,O=H.createTreeWalker(H,129);function oe(n,t){if(!Ht(n)||!n.hasOwnProperty("raw"))throw Error("invalid template strings array");return Jt!==void 0?Jt.createHTML(t):t}var ie=(n,t)=>{let e=n.length-1,s=[],o,i=t===2?"<svg>":t===3?"<math>":"",a=Z;for(let r=0;r<e;r++){let l=n[r],h,u,d=-1,m=0;for(;m<l.length&&(a.lastIndex=m,u=a.exec(l),u!==null);)m=a.lastIndex,a===Z?u[1]==="!--"?a=Xt:u[1]!==void 0?a=Gt:u[2]!==void 0?(se.test(u[2])&&(o=RegExp("</"+u[2],"g")),a=L):u[3]!==void 0&&(a=L):a===L?u[0]===">"?(a=o??Z,d=-1):u[1]===void 0?d=-2:(d=a.lastIndex-u[2].length,h=u[1],a=u[3]===void 0?L:u[3]==='"'?Zt:Qt):a===Zt||a===Qt?a=L:a===Xt||a===Gt?a=Z:(a=L,o=void 0);let f=a===L&&n[r+1].startsWith("/>")?" ":"";i+=a===Z?l+Ne:d>=0?(s.push(h),l.slice(0,d)+Lt+l.slice(d)+A+f):l+A+(d===-2?r:f)}return[oe(n,i+(n[e]||"<?>")+(t===2?"</svg>":t===3?"</math>":"")),s]},st=class n{constructor({strings:t,_$litType$:e},s){let o;this.parts=[];let i=0,a=0,r=t.length-1,l=this.parts,[h,u]=ie(t,e);if(this.el=n.createElement(h,s),O.currentNode=this.el.content,e===2||e===3){let d=this.el.content.firstChild;d.replaceWith(...d.childNodes)}for(;(o=O.nextNode())!==null&&l.length<r;){if(o.nodeType===1){if(o.hasAttributes())for(let d of o.getAttributeNames())if(d.endsWith(Lt)){let m=u[a++],f=o.getAttribute(d).split(A),$=/([.?@])?(.*)/.exec(m);l.push({type:1,index:i,name:$[2],strings:f,ctor:$[1]==="."?pt:$[1]==="?"?ut:$[1]==="@"?ft:D}),o.removeAttribute(d)}else d.startsWith(A)&&(l.push({type:6,index:i}),o.removeAttribute(d));if(se.test(o.tagName)){let d=o.textContent.split(A),m=d.length-1;if(m>0){o.textContent=ht?ht.emptyScript:"";for(let f=0;f<m;f++)o.append(d[f],tt()),O.nextNode(),l.push({type:2,index:++i});o.append(d[m],tt())}}}else if(o.nodeType===8)if(o.data===Ot)l.push({type:2,index:i});else{let d=-1;for(;(d=o.data.indexOf(A,d+1))!==-1;)l.push({type:7,index:i}),d+=A.length-1}i++}}static createElement(t,e){let s=H.createElement("template");return s.innerHTML=t,s}};function I(n,t,e=n,s){if(t===b)return t;let o=s!==void 0?e._$Co?.[s]:e._$Cl,i=et(t)?void 0:t._$litDirective$;return o?.constructor!==i&&(o?._$AO?.(!1),i===void 0?o=void 0:(o=new i(n),o._$AT(n,e,s)),s!==void 0?(e._$Co??=[])[s]=o:e._$Cl=o),o!==void 0&&(t=I(n,o._$AS(n,t.values),o,s)),t}var dt=class{constructor(t,e){this._$AV=[],this._$AN=void 0,this._$AD=t,this._$AM=e}get parentNode(){return this._$AM.parentNode}get _$AU(){return this._$AM._$AU}u(t){let{el:{content:e},parts:s}=this._$AD,o=(t?.creationScope??H).importNode(e,!0);O.currentNode=o;let i=O.nextNode(),a=0,r=0,l=s[0];for(;l!==void 0;){if(a===l.index){let h;l.type===2?h=new z(i,i.nextSibling,this,t):l.type===1?h=new l.ctor(i,l.name,l.strings,this,t):l.type===6&&(h=new mt(i,this,t)),this._$AV.push(h),l=s[++r]}a!==l?.index&&(i=O.nextNode(),a++)}return O.currentNode=H,o}p(t){let e=0;for(let s of this._$AV)s!==void 0&&(s.strings!==void 0?(s._$AI(t,s,e),e+=s.strings.length-2):s._$AI(t[e])),e++}},z=class n{get _$AU(){return this._$AM?._$AU??this._$Cv}constructor(t,e,s,o){this.type=2,this._$AH=p,this._$AN=void 0,this._$AA=t,this._$AB=e,this._$AM=s,this.options=o,this._$Cv=o?.isConnected??!0}get parentNode(){let t=this._$AA.parentNode,e=this._$AM;return e!==void 0&&t?.nodeType===11&&(t=e.parentNode),t}get startNode(){return this._$AA}get endNode(){return this._$AB}_$AI(t,e=this){t=I(this,t,e),et(t)?t===p||t==null||t===""?(this._$AH!==p&&this._$AR(),this._$AH=p):t!==this._$AH&&t!==b&&this._(t):t._$litType$!==void 0?this.$(t):t.nodeType!==void 0?this.T(t):ee(t)?this.k(t):this._(t)}O(t){return this._$AA.parentNode.insertBefore(t,this._$AB)}T(t){this._$AH!==t&&(this._$AR(),this._$AH=this.O(t))}_(t){this._$AH!==p&&et(this._$AH)?this._$AA.nextSibling.data=t:this.T(H.createTextNode(t)),this._$AH=t}$(t){let{values:e,_$litType$:s}=t,o=typeof s=="number"?this._$AC(t):(s.el===void 0&&(s.el=st.createElement(oe(s.h,s.h[0]),this.options)),s);if(this._$AH?._$AD===o)this._$AH.p(e);else{let i=new dt(o,this),a=i.u(this.options);i.p(e),this.T(a),this._$AH=i}}_$AC(t){let e=te.get(t.strings);return e===void 0&&te.set(t.strings,e=new st(t)),e}k(t){Ht(this._$AH)||(this._$AH=[],this._$AR());let e=this._$AH,s,o=0;for(let i of t)o===e.length?e.push(s=new n(this.O(tt()),this.O(tt()),this,this.options)):s=e[o],s._$AI(i),o++;o<e.length&&(this._$AR(s&&s._$AB.nextSibling,o),e.length=o)}_$AR(t=this._$AA.nextSibling,e){for(this._$AP?.(!1,!0,e);t!==this._$AB;){let s=Yt(t).nextSibling;Yt(t).remove(),t=s}}setConnected(t){this._$AM===void 0&&(this._$Cv=t,this._$AP?.(t))}},D=class{get tagName(){return this.element.tagName}get _$AU(){return this._$AM._$AU}constructor(t,e,s,o,i){this.type=1,this._$AH=p,this._$AN=void 0,this.element=t,this.name=e,this._$AM=o,this.options=i,s.length>2||s[0]!==""||s[1]!==""?(this._$AH=Array(s.length-1).fill(new String),this.strings=s):this._$AH=p}_$AI(t,e=this,s,o){let i=this.strings,a=!1;if(i===void 0)t=I(this,t,e,0),a=!et(t)||t!==this._$AH&&t!==b,a&&(this._$AH=t);else{let r=t,l,h;for(t=i[0],l=0;l<i.length-1;l++)h=I(this,r[s+l],e,l),h===b&&(h=this._$AH[l]),a||=!et(h)||h!==this._$AH[l],h===p?t=p:t!==p&&(t+=(h??"")+i[l+1]),this._$AH[l]=h}a&&!o&&this.j(t)}j(t){t===p?this.element.removeAttribute(this.name):this.element.setAttribute(this.name,t??"")}},pt=class extends D{constructor(){super(...arguments),this.type=3}j(t){this.element[this.name]=t===p?void 0:t}},ut=class extends D{constructor(){super(...arguments),this.type=4}j(t){this.element.toggleAttribute(this.name,!!t&&t!==p)}},ft=class extends D{constructor(t,e,s,o,i){super(t,e,s,o,i),this.type=5}_$AI(t,e=this){if((t=I(this,t,e,0)??p)===b)return;let s=this._$AH,o=t===p&&s!==p||t.capture!==s.capture||t.once!==s.once||t.passive!==s.passive,i=t!==p&&(s===p||o);o&&this.element.removeEventListener(this.name,this,s),i&&this.element.addEventListener(this.name,this,t),this._$AH=t}handleEvent(t){typeof this._$AH=="function"?this._$AH.call(this.options?.host??this.element,t):this._$AH.handleEvent(t)}},mt=class{constructor(t,e,s){this.element=t,this.type=6,this._$AN=void 0,this._$AM=e,this.options=s}get _$AU(){return this._$AM._$AU}_$AI(t){I(this,t)}},ae={M:Lt,P:A,A:Ot,C:1,L:ie,R:dt,D:ee,V:I,I:z,H:D,N:ut,U:ft,B:pt,F:mt},Pe=Rt.litHtmlPolyfillSupport;Pe?.(st,z),(Rt.litHtmlVersions??=[]).push("3.3.3");var $t=(n,t,e)=>{let s=e?.renderBefore??t,o=s._$litPart$;if(o===void 0){let i=e?.renderBefore??null;s._$litPart$=o=new z(t.insertBefore(tt(),i),i,void 0,e??{})}return o._$AI(n),o};var x={ATTRIBUTE:1,CHILD:2,PROPERTY:3,BOOLEAN_ATTRIBUTE:4,EVENT:5,ELEMENT:6},M=n=>(...t)=>({_$litDirective$:n,values:t}),y=class{constructor(t){}get _$AU(){return this._$AM._$AU}_$AT(t,e,s){this._$Ct=t,this._$AM=e,this._$Ci=s}_$AS(t,e){return this.update(t,e)}update(t,e){return this.render(...e)}};var{I:Se}=ae,re=n=>n;var ce=n=>n.strings===void 0,le=()=>document.createComment(""),F=(n,t,e)=>{let s=n._$AA.parentNode,o=t===void 0?n._$AB:t._$AA;if(e===void 0){let i=s.insertBefore(le(),o),a=s.insertBefore(le(),o);e=new Se(i,a,n,n.options)}else{let i=e._$AB.nextSibling,a=e._$AM,r=a!==n;if(r){let l;e._$AQ?.(n),e._$AM=n,e._$AP!==void 0&&(l=n._$AU)!==a._$AU&&e._$AP(l)}if(i!==o||r){let l=e._$AA;for(;l!==i;){let h=re(l).nextSibling;re(s).insertBefore(l,o),l=h}}}return e},C=(n,t,e=n)=>(n._$AI(t,e),n),Be={},K=(n,t=Be)=>n._$AH=t,he=n=>n._$AH,gt=n=>{n._$AR(),n._$AA.remove()};var N=M(class extends y{constructor(){super(...arguments),this.key=p}render(n,t){return this.key=n,t}update(n,[t,e]){return t!==this.key&&(K(n),this.key=t),e}});function de(n){let t=null,e=s=>{let o=s.target.closest("button");if(!o||!s.detail)return;let i=s.pointerType==="mouse"?4:30;t&&t.button!==o&&s.timeStamp-t.event.timeStamp<400&&Math.hypot(s.clientX-t.event.clientX,s.clientY-t.event.clientY)<i?s.stopPropagation():t={event:s,button:o}};n.addEventListener("click",e,{capture:!0}),n.addEventListener("keydown",s=>s.repeat&&s.key==="Enter"&&s.preventDefault())}function pe(n,t){return t.flatMap(s=>s?[s.toLowerCase(),s.toLowerCase().split("-")[0]]:[]).find(s=>Object.hasOwn(n,s))??"en"}function ue(n,t){let e=n[t],s=new Intl.PluralRules(t);return Object.assign((i,a={})=>{let r=e[i]??e[`${i}.${s.select(Number(a.n))}`]??e[`${i}.other`];return r===void 0&&console.error(`Flunkern has no text "${i}"`),(r??i).replace(/\{(\w+)\}/g,(l,h)=>String(a[h]??l))},{lang:t})}var nt=document.documentElement,Re={ArrowRight:1,PageDown:1,ArrowLeft:-1,PageUp:-1},Dt=class{constructor(t,e){this.model=t,this.catalogue=JSON.parse(t.get("_texts")),this.inApp="fkApp"in nt.dataset,this.root=document.createElement("div"),this.root.className="fk fk-widget",this.root.dataset.lmSuppressShortcuts="true",de(this.root),this.t=this.#t(),this.component=e(this)}#t(){let t=[this.model.get("lang"),this.inApp?nt.lang:null,...navigator.languages],e=this.inApp?void 0:document.body.dataset.jpThemeLight,s=e?e==="false":matchMedia("(prefers-color-scheme: dark)").matches;return this.root.dataset.theme=nt.dataset.fkTheme??(s?"dark":"light"),this.root.lang=pe(this.catalogue,t),ue(this.catalogue,this.root.lang)}adapt(){this.t=this.#t(),this.redraw()}send(t,e){this.model.send(t,void 0,e)}ask(t){let e=Math.random();return new Promise(s=>{let o=i=>{i.request===e&&(this.model.off("msg:custom",o),s(i))};this.model.on("msg:custom",o),this.send({...t,request:e})})}onKey=t=>{let e=Re[t.key],s=t.target.matches("select, input[type=text], [type=range]"),o=!(t.altKey||t.ctrlKey||t.metaKey||t.shiftKey);e&&o&&(!s||t.key.startsWith("Page"))&&this.component.turnPage?.(e)&&t.preventDefault()};speak(t){this.model.set("lang",t),this.model.save_changes()}get focused(){return this.root.contains(document.activeElement)}redraw(){let t=this.focused,e=this.find('[data-focus="grab"]');$t(this.component.view(),this.root);let s=this.find('[data-focus="grab"]'),o=!this.focused||document.activeElement?.matches('[data-focus="wait"], :disabled');t&&s&&(s!==e||o)?s.focus():t&&o&&(this.find('[data-focus="first"]')??this.find('[data-focus="wait"]'))?.focus({preventScroll:!0}),this.component.drawn?.()}find(t){return this.root.querySelector(t)}};function fe(n){return{render({model:t,el:e}){let s=new Dt(t,n),o=()=>{s.component.show(JSON.parse(t.get("_screen"))),s.redraw()},i=()=>s.adapt(),a=new MutationObserver(i);a.observe(nt,{attributeFilter:["lang","data-fk-theme"]}),a.observe(document.body,{attributeFilter:["data-jp-theme-light"]}),t.on("change:_screen",o),t.on("change:lang",i);let r=s.inApp?nt:s.root;return r.addEventListener("keydown",s.onKey),e.classList.add("fk-holder"),e.append(s.root),o(),()=>{a.disconnect(),r.removeEventListener("keydown",s.onKey),t.off("change:_screen",o),t.off("change:lang",i),s.component.stop?.()}}}}var k=n=>c`<span class="fk-art" data-art=${n}></span>`;var W=["bomb","choice","reverse","double"];function P(n){let[t,e=""]=n.split("-");return{kind:t,value:e}}function vt(n){let[t,e,,s]=n.split(" ");return{move:n,action:t,card:e,claim:s}}function T(n,t){let{kind:e,value:s}=P(t);return`${n(`card.${e}`)} ${s}`.trim()}function _(n,t){let{kind:e,value:s}=P(t),o=W.includes(e)&&e!=="bomb"?n(`short.${e}`):n(`card.${e}`);return c`<span class="fk-card ${s?"":"fk-action"}" data-kind=${e} aria-hidden="true">
    ${s?c`<b>${s}</b>`:p}${k(e)}<i>${o}</i>
  </span>`}var j=()=>c`<span class="fk-back fk-art" data-art="back"></span>`;function ot(n){let t=Math.min(n,7);return c`<span class="fk-fan" aria-hidden="true">
    ${Array.from({length:t},(e,s)=>c`<span style="--i:${s-(t-1)/2}">${j()}</span>`)}
  </span>`}function jt(n,t,e,s=null){let o=t==="discard",i=Math.min(e,Math.round((o?2.2:1.1)*Math.sqrt(e))),a=r=>c`<span class="fk-layer" style="--i:${r};--turn:${o?r*47%23-9:0}deg">
    ${s&&r===i-1?_(n,s):j()}
  </span>`;return c`<div class="fk-pile" data-part=${t}>
    <div class="fk-heap">${Array.from({length:i},(r,l)=>a(l))}</div>
    <p><span>${n(`pile.${t}`)}</span> <b>${e}</b></p>
    ${s?c`<p class="fk-unseen">${n("pile.top",{card:T(n,s)})}</p>`:p}
  </div>`}function me(n,t,e){return t?c`<p class="fk-bubble" data-part="claim" data-kind=${t}>
    <small>${e?n("pile.says",{name:e}):n("pile.claim")}</small>
    ${k(t)}<b>${n(`card.${t}`)}</b>
  </p>`:c`<p class="fk-bubble fk-silent" data-part="claim">${n("pile.no_claim")}</p>`}function $e(n,{card:t,claim:e,double:s,verdict:o,count:i,owed:a},r){let{kind:l,value:h}=P(t),u=n("count.cards",{n:i}),d=u;i<a?d=n("penalty.short",{cards:u,owed:a}):s&&(d=n(h?"penalty.doubled":"penalty.not_doubled",{cards:u,value:h}));let m=h&&n(`a.${l}`);return n(`reveal.${o}`,{...r,claim:n(`a.${e}`),card:m,value:h,penalty:d})}function ge(n,t,e,s,o,i){return c`<div class="fk-reveal" data-verdict=${s?.verdict??p}>
    ${s?c`<p class="fk-shout">${t.accuser?c`<small>${t.accuser}:</small>`:p} ${n(s.double?"reveal.shout_double":"reveal.shout")}</p>`:p}
    <div class="fk-evidence">
      <p class="fk-bubble" data-kind=${e}>
        <small>${t.accused?n("pile.says",{name:t.accused}):n("pile.claim")}</small>${k(e)}<b>${n(`card.${e}`)}</b>
      </p>
      <span class="fk-flip">${j()}${s?_(n,s.card):p}</span>
      ${s?c`<p class="fk-verdict"><b>${n(`verdict.${s.verdict}`)}</b><span>+${s.count}</span><small>${t.taker}</small></p>`:p}
    </div>
    <p class="fk-sentence">${o}</p>
    ${i}
  </div>`}function bt(n,t){let e=t.map(({name:s,bot:o},i)=>s||n(o?`bot.${o}.name`:"board.player",{n:i+1}));return e.map((s,o)=>{let i=e.slice(0,o).filter(a=>a===s).length;return i?`${s} ${i+1}`:s})}var it=n=>n.seats.filter(t=>!t.bot).length===1?n.viewer:null,Ut=(n,t,e)=>$e(n,t,{accused:e[t.accused],accuser:e[t.seat]});function qt(n,t,e,s){let o=e[t.seat];if(t.type==="concession")return n("log.concede",{name:o});if(t.type==="accusation"){let r=t.ran_out?` ${n(s?"log.ran_out":"log.reshuffle")}`:"";return`${n("log.accuse",{name:o})} ${Ut(n,t,e)}${r}`}let i=n(`a.${t.claim}`);if(!t.face_up)return n(t.named?"log.open":"log.follow",{name:o,claim:i});let a=t.named&&t.card!=="choice"?` ${n("log.named",{claim:i})}`:"";return n(`log.${t.card}`,{name:o,claim:i})+a}function Y(n,t,e){if(t.result){let{winners:r,reason:l}=t.result,h=new Intl.ListFormat(n.lang).format(r.map(d=>e[d])),u=r[0]===it(t)?"end.you_win":"end.winner";return[n(r.length>1?"end.winners":u,{names:h}),n(`end.${l}`)]}let s=e[t.turn];if(!t.legal_moves.length)return[n("board.their_turn",{name:s}),at(n,t,e)];let o=n(it(t)===null?"board.named_turn":"board.your_turn",{name:s});if(!t.claim)return[o,n("board.open")];let i=t.legal_moves.includes("concede")?"board.last_card":"board.follow_or_accuse",a={claim:n(`a.${t.claim}`),name:e[t.previous]};return[o,n(t.accusable?i:"board.follow",a)]}function at(n,t,e){let s=t.log.at(-1);return s?qt(n,s,e,t.draw_size===0):""}function U(n,t,e=[]){if(!t)return"";let{seat:s,why:o}=t.values;return n(t.key,{...t.values,name:e[Number(s)]??"",why:o?n(`${o}`):""})}var Le=c`<svg viewBox="0 0 24 24" aria-hidden="true"><path d="M19.5 14a8 8 0 1 1-1.5-7.5M19 2v5h-5"/></svg>`;function q(n,t,e){if(n.bot)return c`<span class="fk-avatar" aria-hidden="true">${k(n.bot)}</span>`;let s=n.name?[...new Intl.Segmenter().segment(t)][0].segment:e+1;return c`<span class="fk-avatar fk-person" style="--place:${e}" aria-hidden="true">${s}</span>`}function ve(n){let[t,e]=[Math.sin(2*Math.PI*n),Math.cos(2*Math.PI*n)],s=Math.atan2(-t,-2.2*e);return`--x:${(-t).toFixed(3)};--y:${e.toFixed(3)};--heading:${s.toFixed(3)}rad`}function Vt(n,t,e,s){let o=t.seats.length,i=it(t)??0,a=t.seats.map((d,m)=>(i+m)%o),r=t.log.at(-1),l=r?.type==="play"&&(r.named||!r.face_up)?e[r.seat]:void 0,h=(d,m)=>{let f=d===t.turn&&!t.result,$=t.hand_sizes[d];return c`<li class="fk-seat" style=${ve(m/o)} data-seat=${d} aria-current=${f}>
      ${q(t.seats[d],e[d],d)}
      <span class="fk-name"><bdi>${e[d]}</bdi></span>
      <span class="fk-holding">${ot($)}<b aria-hidden="true">${$}</b>${d===it(t)?c`<small>${n("board.you")}</small>`:p}</span>
      <span class="fk-unseen">${n("count.cards",{n:$})}${f?`, ${n("board.to_move")}`:""}</span>
    </li>`},u=o===2?[.25,.75]:a.map((d,m)=>(m+.5)/o);return c`<div class="fk-felt" data-direction=${t.direction} data-seats=${o}>
    <div class="fk-top" ?inert=${!!s}>
      ${u.map(d=>c`<span class="fk-arrow" style=${ve(d)}></span>`)}
      <ul class="fk-seats" aria-label=${n("board.seats")} data-part="seats">${a.map(h)}</ul>
      <div class="fk-middle">
        ${jt(n,"draw",t.draw_size)}${jt(n,"discard",t.discard_size,t.top)}
        ${me(n,t.claim,l)}
      </div>
      <p class="fk-chip fk-direction" data-part="direction">
        ${Le}${n(t.direction===1?"board.clockwise":"board.anticlockwise")}
      </p>
      <p class="fk-chip fk-shuffles ${t.reshuffled?"fk-alarm":""}" data-part="reshuffled">
        ${n(t.reshuffled?"board.reshuffled":"board.not_reshuffled")}
      </p>
    </div>
    ${s}
  </div>`}function be(n,t,e,s){if(!n||matchMedia("(prefers-reduced-motion: reduce)").matches)return;let o=n.getBoundingClientRect(),[i,a]=[t,e].map(r=>{let l=n.querySelector(r)?.getBoundingClientRect()??o;return`${l.left+l.width/2-o.left}px ${l.top+l.height/2-o.top}px`});for(let r=0;r<Math.min(s,12);r++){let l=document.createElement("span");l.className="fk-flying",$t(j(),l),n.prepend(l);let h=[{translate:i,rotate:"0deg",opacity:1},{opacity:1,offset:.85},{translate:a,rotate:`${20-r*29%40}deg`,opacity:0}],u=l.animate(h,{duration:420,delay:r*70,easing:"ease-in-out"});u.onfinish=u.oncancel=()=>l.remove()}}var S=class{reveal=null;picked=null;#t=null;constructor(t,e,s){this.host=t,this.onMove=s,this.scene=e,this.newest=e}get names(){return bt(this.host.t,this.scene.seats)}get playable(){return this.onMove!==null}show(t,e=t.moves===this.newest.moves+1){let s=this.newest;if(this.newest=t,t.moves===s.moves){t.viewer!==s.viewer&&(this.picked=null),this.reveal||(this.scene=t);return}let o=e?t.log.at(-1):void 0;if(this.picked=null,this.reveal=o?.type==="accusation"?o:null,this.reveal){let i={viewer:null,hand:[],legal_moves:[],moves:t.moves-1,log:t.log.slice(0,-1)};this.scene=t.viewer===s.viewer?s:{...s,...i},this.host.inApp&&(this.#t=()=>this.host.find(".fk-felt")?.scrollIntoView({block:"nearest"}))}else this.scene=t,o?.type==="play"&&this.#e(`[data-seat="${o.seat}"]`,'[data-part="discard"] .fk-heap',1)}endReveal(){if(!this.reveal)return;let{verdict:t,taker:e,count:s}=this.reveal;this.#e(`[data-part="${t==="bomb"?"discard":"draw"}"] .fk-heap`,`[data-seat="${e}"]`,s),this.reveal=null,this.scene=this.newest,this.host.redraw()}#e(t,e,s){this.#t=()=>be(this.host.find(".fk-top"),t,e,s)}drawn(){let t=this.#t;t&&requestAnimationFrame(()=>setTimeout(t,20)),this.#t=null}pick(t){let[e,s]=[this.picked,this.host.focused];this.picked=t,this.host.redraw(),!t&&s&&this.host.find(`[data-card="${e}"]`)?.focus()}move(t){this.onMove?.(t)}felt(t){let{t:e}=this.host;if(!this.reveal)return Vt(e,this.scene,this.names,t);let s=c`<button type="button" class="fk-button" data-action="continue" data-focus="grab"
      @click=${()=>this.endReveal()}>${e("board.continue")}</button>`,{names:o,reveal:i}=this,a={accuser:o[i.seat],accused:o[i.accused],taker:o[i.taker]},r=ge(e,a,i.claim,i,Ut(e,i,o),s);return Vt(e,this.scene,this.names,c`<div class="fk-overlay">${N(this.newest.moves,r)}</div>`)}announcer(t){let{t:e}=this.host,s=this.newest,o=s.result||s.legal_moves.length?Y(e,s,this.names).join(". "):"";return c`<div class="fk-unseen" aria-live="polite">
      ${N(s.moves,c`<p>${at(e,s,this.names)}</p>`)}
      ${this.reveal?p:N(s.moves,c`<p>${t??o}</p>`)}
    </div>`}};var Oe={},kt=M(class extends y{constructor(){super(...arguments),this.ot=Oe}render(n,t){return t()}update(n,[t,e]){if(Array.isArray(t)){if(Array.isArray(this.ot)&&this.ot.length===t.length&&t.every((s,o)=>s===this.ot[o]))return b}else if(this.ot===t)return b;return this.ot=Array.isArray(t)?Array.from(t):t,this.render(t,e)}});var J=M(class extends y{constructor(n){if(super(n),n.type!==x.PROPERTY&&n.type!==x.ATTRIBUTE&&n.type!==x.BOOLEAN_ATTRIBUTE)throw Error("The `live` directive is not allowed on child or event bindings");if(!ce(n))throw Error("`live` bindings can only contain a single expression")}render(n){return n}update(n,[t]){if(t===b||t===p)return t;let e=n.element,s=n.name;if(n.type===x.PROPERTY){if(t===e[s])return b}else if(n.type===x.BOOLEAN_ATTRIBUTE){if(!!t===e.hasAttribute(s))return b}else if(n.type===x.ATTRIBUTE&&e.getAttribute(s)===t+"")return b;return K(n),t}});var B=n=>n.target,g=(n,t,e,{main:s,focus:o,disabled:i}={})=>c`<button type="button" class="fk-button ${s?"fk-main":""}" data-action=${n}
    data-focus=${o??p} aria-disabled=${i?"true":p}
    @click=${i?null:e}>${t}</button>`,rt=(n,t,e,s,o)=>c`<select name=${n} aria-label=${t} @change=${i=>o(B(i).value)}>
    ${e.map(([i,a])=>c`<option value=${i} .selected=${J(i===s)}>${a}</option>`)}
  </select>`,zt=(n,t,e,s,o)=>c`<div class="fk-segments" role="group" aria-label=${t} data-name=${n}>
    <span aria-hidden="true">${t}</span>
    <div>
      ${e.map(([i,a])=>c`<button type="button" value=${i} aria-pressed=${i===s} @click=${()=>o(i)}>${a}</button>`)}
    </div>
  </div>`;function yt({t:n},t,e){let s=["slow","normal","fast"].map(o=>[o,n(`speed.${o}`)]);return zt("speed",n("speed.label"),s,t,e)}function E(n){if(n.inApp&&!n.model.get("lang"))return p;let t=Object.entries(n.catalogue).map(([e,s])=>[e,s.language]);return rt("lang",n.t("tools.language"),t,n.t.lang,e=>n.speak(e))}var X=(n,t,e,s)=>c`<label class="fk-check">
    <input type="checkbox" name=${n} .checked=${e} @change=${o=>s(B(o).checked)}>
    <span>${t}</span>
  </label>`;function _t(n,{showing:t,home:e}){return t===e?p:g("home",n.t(`tools.to_${e}`),()=>n.send({type:"home"}))}var He=["none","7 4","2 4","10 4 2 4","14 5","4 3"],ke=n=>`stroke:var(--seat-${n});stroke-dasharray:${He[n]}`;function ye(n,t,e,s,o){let i=Math.max(t.length,1),a=t.quiz?t.state:i,r=t.sizes.filter(([f])=>f<=a),l=Math.max(1,...r.flatMap(([,...f])=>f)),h=f=>100*f/i,u=()=>e.map((f,$)=>{let v=r.map(([w,...ct])=>`${h(w)},${100-100*ct[$]/l}`);return ne`<polyline points=${v.join(" ")} style=${ke($)} />`}),d=(f,$)=>$.filter(v=>v<=a).map(v=>c`<i class=${f} style="left:${h(v)}%"></i>`),m=n("replay.position",{step:s,length:t.length});return c`<div class="fk-chart">
    <div class="fk-axis" aria-hidden="true"><span>${l}</span><span>0</span></div>
    <div class="fk-plot">
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">${kt([t.deal,a],u)}</svg>
      <div class="fk-marks">
        ${d("fk-mark-accusation",t.accusations.map(([f])=>f))}${d("fk-mark-lie",t.unnoticed)}
      </div>
      <span class="fk-cursor" style="left:${h(s)}%"></span>
      <input type="range" min="0" max=${t.length} .value=${J(`${s}`)} aria-label=${n("replay.timeline")}
        aria-valuetext=${m} @input=${f=>o(Number(B(f).value))}>
    </div>
    <ul class="fk-key" aria-label=${n("replay.timeline")}>
      <li><b>${n("replay.timeline")}</b></li>
      ${e.map((f,$)=>c`<li>
          <svg viewBox="0 0 26 6" aria-hidden="true"><path d="M0 3h26" style=${ke($)} /></svg><bdi>${f}</bdi>
        </li>`)}
      <li><i class="fk-mark-accusation"></i>${n("replay.accusation")}</li>
      ${t.unnoticed.length?c`<li><i class="fk-mark-lie"></i>${n("log.unnoticed")}</li>`:p}
    </ul>
  </div>`}var _e=(n,t,e)=>{let s=new Map;for(let o=t;o<=e;o++)s.set(n[o],o);return s},wt=M(class extends y{constructor(n){if(super(n),n.type!==x.CHILD)throw Error("repeat() can only be used in text expressions")}dt(n,t,e){let s;e===void 0?e=t:t!==void 0&&(s=t);let o=[],i=[],a=0;for(let r of n)o[a]=s?s(r,a):a,i[a]=e(r,a),a++;return{values:i,keys:o}}render(n,t,e){return this.dt(n,t,e).values}update(n,[t,e,s]){let o=he(n),{values:i,keys:a}=this.dt(t,e,s);if(!Array.isArray(o))return this.ut=a,i;let r=this.ut??=[],l=[],h,u,d=0,m=o.length-1,f=0,$=i.length-1;for(;d<=m&&f<=$;)if(o[d]===null)d++;else if(o[m]===null)m--;else if(r[d]===a[f])l[f]=C(o[d],i[f]),d++,f++;else if(r[m]===a[$])l[$]=C(o[m],i[$]),m--,$--;else if(r[d]===a[$])l[$]=C(o[d],i[$]),F(n,l[$+1],o[d]),d++,$--;else if(r[m]===a[f])l[f]=C(o[m],i[f]),F(n,o[d],o[m]),m--,f++;else if(h===void 0&&(h=_e(a,f,$),u=_e(r,d,m)),h.has(r[d]))if(h.has(r[m])){let v=u.get(a[f]),w=v!==void 0?o[v]:null;if(w===null){let ct=F(n,o[d]);C(ct,i[f]),l[f]=ct}else l[f]=C(w,i[f]),F(n,o[d],w),o[v]=null;f++}else gt(o[m]),m--;else gt(o[d]),d++;for(;f<=$;){let v=F(n,l[$+1]);C(v,i[f]),l[f++]=v}for(;d<=m;){let v=o[d++];v!==null&&gt(v)}return this.ut=a,K(n,l),b}});var Ie=14;function we(n){let t=[...n.currentTarget.querySelectorAll("button")],e=n.type==="focusin"?n.target:t[0];for(let s of t)s.tabIndex=s===e?0:-1}function De(n){let t=[...n.currentTarget.querySelectorAll("button")],e=n.target,s=t.indexOf(e),o=r=>Math.abs(r.offsetLeft-e.offsetLeft),i=r=>{let l=r.find(h=>h.offsetTop!==e.offsetTop)?.offsetTop;return r.filter(h=>h.offsetTop===l).sort((h,u)=>o(h)-o(u))[0]},a={ArrowRight:()=>t[(s+1)%t.length],ArrowLeft:()=>t.at(s-1),ArrowDown:()=>i(t.slice(s)),ArrowUp:()=>i(t.slice(0,s).reverse()),Home:()=>t[0],End:()=>t.at(-1)};!(n.key in a)||n.altKey||(n.preventDefault(),n.stopPropagation(),a[n.key]()?.focus())}function Ft(n,t,{label:e,choose:s,allowed:o=()=>!0,chosen:i,fresh:a=[]}={}){let r=[...new Set(t)],l=(h,u)=>{let d=t.lastIndexOf(h)-t.indexOf(h)+1,m=d>1?n("hand.copies",{card:T(n,h),n:d}):T(n,h),f=a.includes(h),$=f?`${m}, ${n("hand.new")}`:m,v=c`${_(n,h)}${d>1?c`<span class="fk-copies" aria-hidden="true">×${d}</span>`:p}`,w=`fk-stack${d>1?" fk-many":""}${f?" fk-fresh":""}`;return c`<button type="button" class=${w} aria-label=${$} ?disabled=${!s}
      data-card=${s?h:p} aria-disabled=${s?!o(h):p}
      aria-pressed=${i===void 0?p:h===i} tabindex=${u?-1:0}
      data-focus=${s&&!u&&r.some(o)?"first":p} @click=${()=>s?.(h)}>${v}</button>`};return c`<div class="fk-hand ${r.length>Ie?"fk-crowded":""}" style="--stacks:${r.length}" role=${s?"toolbar":"group"}
    aria-label=${e??n("hand.label",{cards:n("count.cards",{n:t.length})})} @keydown=${De} @focusin=${we} @focusout=${we}>
    ${r.length?wt(r,h=>h,l):c`<p class="fk-quiet">${n("hand.empty")}</p>`}
  </div>`}function je(n,t){let e=Kt(n,t);e.length>1||e.length&&W.includes(t)?n.pick(n.picked===t?null:t):n.move(e[0]?.move??`play ${t}`)}var Kt=(n,t)=>n.scene.legal_moves.map(vt).filter(e=>e.card===t);function Ue(n,t){let{t:e}=n.host,s=Kt(n,t),{kind:o}=P(t),i=e(["choice","reverse","double"].includes(t)?"board.name_next":"board.name_it"),a=Math.max(0,s.findIndex(u=>u.claim===o)),r=({move:u,action:d,claim:m},f)=>c`<button type="button" data-move=${u}
    class=${m?"fk-claim":"fk-button fk-main"} data-kind=${m??p}
    data-focus=${f===a?"grab":p} @click=${()=>n.move(u)}>
    ${m?c`${k(m)}${e(`card.${m}`)}`:e(d==="accuse"?"reveal.shout_double":"board.lay")}
    ${m===o?c`<small>${e("board.true")}</small>`:p}
  </button>`,l=W.includes(t)?e(`about.${t}`):"",h=s.length>1?i:e(`card.${o}`);return c`<div class="fk-bar fk-step" role="group" aria-label="${h} ${l}">
    ${_(e,t)}
    <div class="fk-prompt"><h2>${h}</h2>${l?c`<p>${l}</p>`:p}</div>
    <div class=${s.length>1?"fk-claims":"fk-actions"}>${s.map(r)}</div>
    <button type="button" class="fk-button fk-cancel" @click=${()=>n.pick(null)}>${e("board.cancel")}</button>
  </div>`}function Wt(n){let{t}=n.host,e=n.scene.legal_moves,s=(o,i,a)=>c`<button type="button" class="fk-button ${a}" data-move=${o}
    aria-disabled=${!e.includes(o)} @click=${()=>n.move(o)}>${i}</button>`;return c`<div class="fk-actions" data-part="accuse">
    ${s("accuse",t("reveal.shout"),"fk-accuse")}
    ${e.includes("accuse double")?s("accuse double",t("reveal.shout_double"),"fk-double"):p}
    ${e.includes("concede")?s("concede",t("board.concede"),""):p}
  </div>`}function qe(n){let{scene:t,names:e}=n,{t:s}=n.host,o=t.log.at(-1),i={choose:n.playable&&!t.result?a=>je(n,a):void 0,allowed:a=>Kt(n,a).length>0,chosen:n.picked??void 0,fresh:o?.type==="accusation"&&o.taken||[]};return t.hands?c`<div class="fk-open-hands" data-seats=${t.seats.length}>
    ${t.hands.map((a,r)=>{let l=s("hand.of",{name:e[r],cards:s("count.cards",{n:a.length})});return c`<div aria-current=${r===t.turn&&!t.result}>
        <p>${q(t.seats[r],e[r],r)}<bdi>${e[r]}</bdi></p>
        ${Ft(s,a,r===t.viewer?{...i,label:l}:{label:l})}
      </div>`})}
  </div>`:t.viewer===null?p:Ft(s,t.hand,i)}function G(n,{notice:t="",bar:e,below:s,extra:o}={}){let{scene:i}=n,[a,r]=Y(n.host.t,i,n.names),l=u=>u.key==="Escape"&&n.picked&&n.pick(null),h=c`<div class="fk-bar">
    <div class="fk-prompt" tabindex="-1" data-focus="wait"><h2>${a}</h2><p>${r}</p></div>
    ${n.playable&&i.viewer!==null&&!i.result?Wt(n):p}
  </div>`;return c`<div class="fk-dock ${i.legal_moves.length?"fk-active":""}" ?inert=${!!n.reveal}
    @keydown=${l}>
    <div class="fk-sticky">
      ${n.picked?Ue(n,n.picked):e??h}
      ${o}
      <p class="fk-notice" role="alert">${t}</p>
    </div>
    <div data-part="hand">${qe(n)}</div>
    ${s}
  </div>`}function Q(n,t){let{scene:e,names:s}=n,{t:o}=n.host,{result:i}=e,[a,r]=i?Y(o,e,s):[o("end.unfinished"),""],l=i?.points.map((u,d)=>({points:u,seat:d})).sort((u,d)=>u.points-d.points),h=l&&c`<table>
      <thead><tr><th scope="col">${o("end.player")}</th><th scope="col">${o("end.cards")}</th><th scope="col">${o("end.score")}</th></tr></thead>
      <tbody>
        ${l.map(({points:u,seat:d})=>c`<tr class=${i?.winners.includes(d)?"fk-winner":""}>
            <th scope="row">${q(e.seats[d],s[d],d)}<bdi>${s[d]}</bdi></th>
            <td>${e.hand_sizes[d]}</td><td>${u}</td>
          </tr>`)}
      </tbody>
    </table>`;return c`<div class="fk-overlay"><div class="fk-ending">
    <div><h2>${a}</h2><p>${r}</p></div>
    ${h}
    <div class="fk-actions">${t}</div>
  </div></div>`}var Ve=1e6;function At(n){let t=async()=>{let{file:e}=await n.ask({type:"download"}),s=document.createElement("a");s.href=URL.createObjectURL(new Blob([e],{type:"application/json"})),s.download=`flunkern-${new Date().toLocaleString("sv").slice(0,16).replace(/\D/g,"-")}.json`,s.click(),setTimeout(()=>URL.revokeObjectURL(s.href),6e4)};return g("download",n.t("tools.download"),t)}function xt(n){let t=async e=>{let s=B(e),o=s.files?.[0];if(!o)return;let i=await o.slice(0,Ve+1).arrayBuffer().catch(()=>new ArrayBuffer(0));n.send({type:"open"},[i]),s.value=""};return c`<label class="fk-button fk-upload">
    ${n.t("tools.open")}<input type="file" class="fk-unseen" accept=".json,.txt,application/json" @change=${t}>
  </label>`}function Tt(n,t,e){let s=({event:a,number:r})=>{let l=a.type==="play"&&!a.face_up?a.card:null,h=a.type==="play"&&l&&P(l).kind!==a.claim;return c`<li value=${r} data-verdict=${a.type==="accusation"?a.verdict:p}>
      ${qt(n,a,e,r===t.moves&&t.draw_size===0)}
      ${t.unnoticed?.includes(r)?c`<mark>${n("log.unnoticed")}</mark>`:p}
      ${l?c`<small class=${h?"fk-fib":p}>${n("log.really",{card:T(n,l)})}</small>`:p}
    </li>`},o=t.log.map((a,r)=>({event:a,number:t.moves-t.log.length+r+1})),i=e.join(`
`);return c`<div class="fk-log" data-part="log">
    <h2>${n("log.title")}</h2>
    <div role="group" tabindex="0" aria-label=${n("log.title")}>
      <ol reversed>
        ${wt(o.reverse(),a=>a.number,a=>kt([n,i,JSON.stringify(a.event),t.unnoticed?.includes(a.number)],()=>s(a)))}
      </ol>
      ${t.moves===t.log.length?c`<p class="fk-quiet">${n("log.empty")}</p>`:p}
    </div>
  </div>`}var V={slow:{think:2600,reveal:11e3},normal:{think:1200,reveal:7e3},fast:{think:250,reveal:2600}},R=class{#t="";#e=0;set(t,e,s){t!==this.#t&&(this.clear(),this.#t=t,this.#e=setTimeout(s,e))}clear(){clearTimeout(this.#e),this.#t=""}};var ze={short:"carrot",bomb:"bomb",points:"aubergine"},Fe={earlier_accusation:"M6 5v14M19 5l-9 7 9 7z",earlier:"M15 5l-7 7 7 7",play:"M8 5l11 7-11 7z",pause:"M8 5v14M16 5v14",later:"M9 5l7 7-7 7",later_accusation:"M18 5v14M5 5l9 7-9 7z"},Et=class{screen={};board=null;choosing=!1;playing=!1;wanted=null;drama=void 0;alarm=new R;constructor(t){this.host=t}show(t){t.scene&&this.board&&t.deal===this.screen.deal?this.board.show(t.scene,this.drama):t.scene&&(this.board=new S(this.host,t.scene,null),this.choosing=this.playing=!1,this.wanted=null),this.screen=t,this.wanted===t.state&&(this.wanted=null),this.wanted===null?this.drama=void 0:this.host.send({type:"seek",step:this.wanted})}send(t){this.host.send({...t,state:this.screen.state})}change(t){Object.assign(this,t),this.host.redraw()}seek(t,e){let s=this.wanted!==null;t<0||t>this.screen.length||!s&&t===this.screen.state||(s||this.send({type:"seek",step:t}),this.change({wanted:t,drama:e}))}turnPage(t){return!this.board||this.choosing?!1:(t>0&&this.board.reveal?this.board.endReveal():this.seek((this.wanted??this.screen.state)+t,t>0?void 0:!1),!0)}jump(t){this.drama=!0,this.send({type:"jump",forward:t})}drawn(){let{board:t,screen:e}=this;t?.drawn(),!this.playing||this.choosing||e.asking&&!t?.reveal?this.alarm.clear():t?.reveal?this.alarm.set(`reveal ${e.state}`,V.normal.reveal,()=>t.endReveal()):e.state===e.length?this.change({playing:!1}):this.alarm.set(`move ${e.state}`,V.normal.think,()=>this.turnPage(1))}stop(){this.alarm.clear()}chooser(){let{host:t,screen:e}=this,{t:s}=t;return c`<div class="fk-setup fk-chooser">
      <div class="fk-setup-head"><h2 tabindex="-1" data-focus="first">${s("replay.choose")}</h2>${E(t)}</div>
      <div class="fk-examples">
        ${e.examples.map(o=>c`<button type="button" data-example=${o} @click=${()=>this.send({type:"example",name:o})}>
            ${k(ze[o])}<b>${s(`replay.${o}.title`)}</b><small>${s(`replay.${o}.about`)}</small>
          </button>`)}
      </div>
      <div class="fk-actions">
        ${xt(t)}
        ${this.board?g("back",s("tools.to_replay"),()=>this.change({choosing:!1})):p}
      </div>
      <small>${s("replay.upload_about")}</small>
      <p class="fk-notice" role="alert">${U(s,e.notice)}</p>
    </div>`}transport(t){let{t:e}=this.host,{length:s}=this.screen,o=this.wanted??this.screen.state,i=(l,h,u,d)=>{let m=c`<svg viewBox="0 0 24 24" role="img" aria-label=${h}><title>${h}</title><path d=${Fe[l]} /></svg>`;return g(l,m,u,{disabled:d,main:l==="later",focus:l==="later"?"first":void 0})},a=o===s&&!t.reveal,r=()=>this.change({playing:!this.playing});return c`<div class="fk-transport">
      ${ye(e,this.screen,t.names,o,l=>this.seek(l,!1))}
      <div class="fk-keys">
        <p>${e("replay.position",{step:o,length:s})}</p>
        ${i("earlier_accusation",e("replay.earlier_accusation"),()=>this.jump(!1),o===0)}
        ${i("earlier",e("replay.earlier"),()=>this.turnPage(-1),o===0)}
        ${i(this.playing?"pause":"play",e(this.playing?"tools.pause":"replay.play"),r,a)}
        ${i("later",e("replay.later"),()=>this.turnPage(1),a)}
        ${i("later_accusation",e("replay.later_accusation"),()=>this.jump(!0),o===s)}
      </div>
    </div>`}question({scene:t,names:e}){let{t:s}=this.host,o={name:e[t.turn],accused:e[t.previous],claim:s(`a.${t.claim}`)},i=a=>()=>this.send({type:"guess",accuse:a});return c`<div class="fk-bar fk-question">
      <div class="fk-prompt" role="status"><h2>${s("replay.quiz")}</h2><p>${s("replay.question",o)}</p></div>
      <div class="fk-actions">
        ${g("doubt",s("reveal.shout"),i(!0),{main:!0})}${g("believe",s("replay.believe"),i(!1),{main:!0})}
      </div>
    </div>`}tools(t){let{host:e,screen:s}=this,{t:o}=e,i=t.names.map((r,l)=>[`${l}`,o("replay.as_seen",{name:r})]),a=r=>this.send({type:"watch",seat:r?Number(r):null});return c`<div class="fk-tools">
      ${rt("seat",o("replay.view"),[["",o("replay.all_up")],...i],`${s.seat??""}`,a)}
      ${X("quiz",o("replay.quiz"),s.quiz,r=>this.send({type:"quiz",on:r}))}
      <div class="fk-actions">
        ${g("branch",o("replay.branch"),()=>this.send({type:"branch"}),{disabled:!!t.newest.result})}
        ${At(e)}${g("other",o("replay.another"),()=>this.change({choosing:!0}))}
        ${_t(e,s)}${E(e)}
      </div>
    </div>`}view(){let{board:t,screen:e}=this,{t:s}=this.host;if(!t||this.choosing)return this.chooser();let{scene:o,names:i,reveal:a}=t,r=e.asking&&!a;return c`<div class="fk-table fk-replay fk-open" role="group" aria-label=${s("board.label")} data-step=${e.state}>
      ${t.felt(o.result?Q(t,p):null)}
      ${this.transport(t)}
      ${G(t,{notice:a?"":U(s,e.notice),bar:r?this.question(t):p})}
      <div class="fk-side">${Tt(s,o,i)}${this.tools(t)}</div>
      ${t.announcer()}
    </div>`}};function Mt(n,t,e){let o=e&&(n.find(`[data-move="${e}"]`)??n.find(`[data-card="${vt(e).card}"]`))||t&&n.find(`[data-part="${t}"]`);for(let i of n.root.querySelectorAll("[data-pointed]"))i!==o&&i.removeAttribute("data-pointed");o&&o.toggleAttribute("data-pointed",!0)}function Ae(n){try{return localStorage.getItem(`flunkern.${n}`)}catch{return null}}function xe(n,t){try{localStorage.setItem(`flunkern.${n}`,t)}catch{}}var[Te,Ee]=["tutorial",1];function Ct(){try{let{version:n,chapter:t,step:e,done:s}=JSON.parse(Ae(Te)??"");if(n===Ee&&Number.isInteger(e)&&Array.isArray(s))return{chapter:t,step:e,done:s}}catch{}return{chapter:"",step:0,done:[]}}function Nt(n,t,e){let s=[...new Set([...Ct().done,...e?[n]:[]])];xe(Te,JSON.stringify({version:Ee,chapter:n,step:t,done:s}))}function Me(n,t){return c`<div class="fk-rules" @keydown=${s=>s.key==="Escape"&&t()}>
    <h2 tabindex="-1" data-focus="grab">${n("rules.title")}</h2>
    <ol>${["rules.goal","rules.lay","rules.accuse","sheet.last","sheet.reshuffle","rules.end"].map(s=>c`<li>${n(s)}</li>`)}</ol>
    <ul class="fk-legend">
      ${W.map(s=>c`<li>${_(n,s)}<p><b>${n(`card.${s}`)}</b> ${n(`about.${s}`)}</p></li>`)}
    </ul>
    ${g("back",n("setup.back"),t,{main:!0})}
  </div>`}var Ce=[2,3,4,5,6],lt=class{constructor(t,e,s){this.host=t,this.setup=e,this.count=e.seats.length,this.seats=Array.from({length:Math.max(...Ce)},(o,i)=>({...e.seats[i]??{name:"",bot:e.cast[(i-1)%e.cast.length]}})),this.speed=s,this.openHands=e.open_hands}#t(t,e){Object.assign(t,e),this.host.redraw()}#e(t,e,s){let{t:o}=this.host,a=[...this.setup.cast,...this.setup.seats[e]?.bot==="custom"?["custom"]:[]].map(l=>[l,o("setup.bot",{name:o(`bot.${l}.name`)})]),r=e+1;return c`<li>
      ${q(t,s.trim()||"?",e)}
      <input type="text" name="name" autocomplete="off" maxlength=${this.setup.max_name} placeholder=${s}
        aria-label=${o("setup.name",{n:r})} .value=${J(t.name)}
        @input=${l=>this.#t(t,{name:B(l).value})}>
      ${rt("kind",o("setup.kind",{n:r}),[["",o("setup.human")],...a],t.bot??"",l=>this.#t(t,{bot:l||null}))}
      <small>${o(t.bot?`bot.${t.bot}.about`:"setup.human_about")}</small>
    </li>`}view(t,e,s){let{t:o}=this.host,i=this.seats.slice(0,this.count),a=bt(o,i),r=h=>{h.preventDefault(),t({type:"deal",seats:i,speed:this.speed,open_hands:this.openHands})},l=Ce.map(h=>[`${h}`,`${h}`]);return c`<form class="fk-setup" @submit=${r}>
      <div class="fk-setup-head"><h2 tabindex="-1" data-focus="first">${o("setup.title")}</h2>${E(this.host)}</div>
      ${zt("players",o("setup.players"),l,`${this.count}`,h=>this.#t(this,{count:Number(h)}))}
      <ul>${i.map((h,u)=>this.#e(h,u,a[u]))}</ul>
      <div class="fk-setup-options">
        ${yt(this.host,this.speed,h=>this.#t(this,{speed:h}))}
        ${X("open_hands",c`${o("setup.open_hands")}<small>${o("setup.open_hands_about")}</small>`,this.openHands,h=>this.#t(this,{openHands:h}))}
      </div>
      <p class="fk-notice" role="alert">${s}</p>
      <div class="fk-actions">
        <button type="submit" class="fk-button fk-main" data-action="deal">${o("setup.deal")}</button>
        ${e?g("back",o("setup.back"),e):p}
        ${xt(this.host)}
      </div>
    </form>`}};var Ke=3,Pt=class{screen={};board=null;form=null;paused=!1;reading=!1;askedAt=-1;alarm=new R;constructor(t){this.host=t}show(t){t.scene?this.board&&t.deal===this.screen.deal?this.board.show(t.scene):(this.board=new S(this.host,t.scene,e=>this.send({type:"move",move:e})),this.form&&requestAnimationFrame(()=>this.host.find(".fk-felt")?.scrollIntoView({block:"nearest"})),this.form=null,this.paused=!1):this.form??=new lt(this.host,t.setup,t.speed),this.screen=t,t.hints&&t.scene?.result&&Nt("game",0,!0)}send(t){this.host.send({...t,state:this.screen.state})}change(t){Object.assign(this,t),this.host.redraw()}drawn(){let{board:t,screen:e}=this,s=V[e.speed];t?.drawn(),e.hints&&Mt(this.host,null,this.hint?.move??null),this.paused||this.form||this.reading?this.alarm.clear():t?.reveal?this.alarm.set(`reveal ${e.state}`,s.reveal,()=>t.endReveal()):e.waits_for==="bot"?this.alarm.set(`bot ${e.state}`,s.think,()=>this.send({type:"step"})):this.alarm.clear()}stop(){this.alarm.clear()}get notice(){return U(this.host.t,this.screen.notice,this.board?.names)}get hint(){let{scene:t,hint:e,state:s}=this.screen,o=(t?.log.filter(i=>i.seat===t.viewer).length??0)<Ke;return!this.board?.reveal&&(o||this.askedAt===s)?e:null}advice(){let{t}=this.host,e=()=>this.change({askedAt:this.screen.state});return c`<div class="fk-advice" aria-live="polite">
      ${this.hint?c`<p><b>${t("hint.ask")}:</b> ${t(this.hint.key)}</p>`:g("hint",t("hint.ask"),e,{disabled:!this.screen.hint})}
    </div>`}handover(t){let{t:e}=this.host;return c`<div class="fk-handover">
      ${ot(5)}
      <div class="fk-prompt"><h2 tabindex="-1" data-focus="grab">${e("board.pass_device",{name:t})}</h2><p>${e("board.look_away")}</p></div>
      ${g("confirm",e("board.confirm",{name:t}),()=>this.send({type:"confirm"}),{main:!0})}
    </div>`}tools(t){let{t:e}=this.host,s=t.scene.seats.some(a=>a.bot),o=()=>this.change({form:new lt(this.host,this.screen.setup,this.screen.speed)}),i=()=>this.change({paused:!this.paused});return c`<div class="fk-tools">
      ${s?yt(this.host,this.screen.speed,a=>this.send({type:"speed",speed:a})):p}
      <div class="fk-actions">
        ${g("pause",e(this.paused?"tools.resume":"tools.pause"),i,{main:this.paused})}
        ${g("rules",e("tools.rules"),()=>this.change({reading:!0}))}
        ${At(this.host)}${g("new",e("tools.new"),o)}${_t(this.host,this.screen)}${E(this.host)}
      </div>
    </div>`}view(){let{board:t,screen:e,host:s}=this,{t:o}=s;if(this.form||!t){let d=t&&(()=>this.change({form:null}));return this.form?.view(m=>this.send(m),d,this.notice)}if(this.reading)return Me(o,()=>this.change({reading:!1}));let{scene:i,names:a}=t,r=t.reveal?"reveal":e.waits_for,l=g("again",o("end.again"),()=>this.send({type:"again"}),{main:!0,focus:"grab"}),h=a[i.turn],u=i.viewer===null&&!i.hands&&r&&r!=="handover";return c`<div class="fk-table ${i.hands?"fk-open":""}" role="group" aria-label=${o("board.label")}
      data-waits=${r??"nothing"} data-state=${e.state} data-speed=${e.speed}>
      ${t.felt(r?null:Q(t,c`${l}${g("replay",o("end.replay"),()=>this.send({type:"replay"}))}`))}
      ${G(t,{notice:this.notice||(this.paused&&r==="bot"?o("tools.paused"):""),extra:e.hints&&r?this.advice():p,bar:r==="handover"?this.handover(h):void 0,below:u?c`<p class="fk-curtain">${ot(5)}${o("board.hidden")}</p>`:p})}
      <div class="fk-side">${Tt(o,i,a)}${this.tools(t)}</div>
      ${t.announcer(r==="handover"?o("board.pass_device",{name:h}):void 0)}
    </div>`}};var St=class{screen={};board={};listing=!1;alarm=new R;constructor(t){this.host=t}show(t){let e=this.screen.deal===void 0;t.deal===this.screen.deal?this.board.show(t.scene):this.board=new S(this.host,t.scene,s=>this.send({type:"move",move:s})),this.screen=t,t.ours&&!(e&&this.resume())&&this.keepPlace()}resume(){let{chapter:t,step:e}=Ct(),{screen:s}=this,o=e>=0&&e<(s.chapters.find(({id:r})=>r===t)?.steps??0),i=this.host.inApp&&t===s.chapter&&s.step===0,a=t!==s.chapter||e!==s.step;return!o||!a||!(s.resumes||i)?!1:(this.send({type:"go",chapter:t,step:e}),!0)}keepPlace(){let{chapter:t,step:e,at_end:s}=this.screen;if(Nt(t,e,e===this.chapter.steps-1&&!s),!this.host.inApp)return;let o=new URL(location.href);o.searchParams.set("chapter",t),o.href!==location.href&&history.replaceState(history.state,"",o)}get chapter(){return this.screen.chapters.filter(({id:t})=>t===this.screen.chapter)[0]}get waits(){return this.board.reveal?"reveal":this.screen.waits_for}send(t){this.host.send({...t,state:this.screen.state})}turnPage(t){return t<0?this.send({type:"back"}):this.board.reveal?this.board.endReveal():this.send({type:this.screen.at_end&&this.screen.ours?"practise":"next"}),!0}drawn(){let{screen:t,waits:e}=this;this.board.drawn();let s=e!=="bot"&&e!=="reveal";Mt(this.host,s?t.point:null,s?t.hint:null),e==="bot"?this.alarm.set(`${t.state}`,V.normal.think,()=>this.send({type:"step"})):this.alarm.clear()}stop(){this.alarm.clear()}say(t){let{t:e}=this.host,s=i=>typeof i=="number"?`${i}`:"seats"in i?new Intl.ListFormat(e.lang).format(i.seats.map(a=>this.board.names[a])):"cards"in i?e("count.cards",{n:i.cards}):"card"in i?T(e,i.card):e(`a.${i.vegetable}`),{facts:o}=this.screen;return t[e.lang].replace(/\{(\w+)\}/g,(i,a)=>Object.hasOwn(o,a)?s(o[a]):i)}options(){let{t}=this.host,{options:e,scene:s}=this.screen;return c`<div class="fk-options">
      ${e.map(({seat:o,cards:i,tried:a},r)=>{let l=o===null?t("tutorial.nobody"):this.board.names[o],h=o===s.viewer&&!s.seats[o??0].name?t("tutorial.you"):l;return c`<button type="button" class="fk-button ${a?"fk-tried":""}" data-option=${r}
          data-focus=${r?p:"first"} @click=${()=>this.send({type:"answer",option:r})}>
          ${i===null?h:`${h}: ${t("count.cards",{n:i})}`}
        </button>`})}
    </div>`}list(){let{t}=this.host,e=this.screen.ours?Ct().done:[],s=i=>{this.listing=!1,this.send({type:"go",chapter:i})};return c`<ol class="fk-chapters" @keydown=${i=>i.key==="Escape"&&this.toggleList()}>
      ${this.screen.chapters.map(({id:i,title:a},r)=>c`<li><button type="button" data-chapter=${i} data-done=${e.includes(i)}
          aria-current=${i===this.screen.chapter} data-focus=${i===this.screen.chapter?"grab":p}
          @click=${()=>s(i)}>
          <b>${r+1}</b>${a[t.lang]}${e.includes(i)?c`<span class="fk-unseen">, ${t("tutorial.done")}</span>`:p}
        </button></li>`)}
    </ol>`}toggleList(){this.listing=!this.listing,this.host.redraw()}coach(){let{host:t,screen:e,board:s,waits:o,chapter:i}=this,{t:a}=t,r=o!=="bot"&&o!=="reveal",l=o==="bot"?at(a,s.scene,s.names)||"\u2026":"",h=e.notice?.key==="why.this_step"&&e.why,[u,d]=[e.chapters.indexOf(i)+1,e.step===i.steps-1],m=d&&r?"tutorial.next_chapter":"tutorial.next";e.at_end&&e.ours&&(m="tutorial.practise");let f=!(o==="move"||o==="answer")||e.show_me,$=e.at_end&&!e.ours&&r;return c`<div class="fk-coach">
      <div class="fk-coach-head">
        <h2>${e.chapters.length>1?`${u}. `:""}${i.title[a.lang]}</h2>
        <p class="fk-dots" role="img" aria-label=${a("tutorial.position",{step:e.step+1,length:i.steps})}>
          ${Array.from({length:i.steps},(v,w)=>c`<i class=${w<=e.step?"fk-reached":""}></i>`)}
        </p>
      </div>
      <div class="fk-caption" aria-live="polite">
        ${e.praised&&o!=="bot"?c`<b class="fk-praise">${a("tutorial.praise")}</b>`:p}
        ${r?N(`${e.chapter} ${e.step}`,c`<span>${this.say(e.say)}</span>`):c`<span class="fk-quiet" aria-hidden="true">${l}</span>`}
      </div>
      ${o==="answer"?this.options():p}
      <p class="fk-notice" role="alert">${h?this.say(h):U(a,e.notice)}</p>
      <div class="fk-pager">
        <div class="fk-actions">
          ${g("back",a("tutorial.back"),()=>this.turnPage(-1),{disabled:u===1&&e.step===0})}
          ${g("next",a(m),()=>this.turnPage(1),{main:f,disabled:$,focus:o==="bot"?"wait":f?"first":void 0})}
        </div>
        <div class="fk-actions">
          ${e.chapters.length>1?g("chapters",a("tutorial.chapters"),()=>this.toggleList()):p}
          ${X("show_me",a("tutorial.show_me"),e.show_me,v=>this.send({type:"show_me",on:v}))}
          ${E(t)}
        </div>
      </div>
    </div>`}view(){let{board:t,screen:e,waits:s}=this,{t:o}=this.host;if(this.listing)return c`<div class="fk-setup">
        <h2>${o("tutorial.chapters")}</h2>${this.list()}
        <div class="fk-actions">${g("close",o("tools.to_tutorial"),()=>this.toggleList())}</div>
      </div>`;let i=s==="move"&&t.scene.accusable?c`<div class="fk-bar">${Wt(t)}</div>`:p;return c`<div class="fk-table fk-tutorial" role="group" aria-label=${o("board.label")} data-waits=${s}
      data-state=${e.state} data-chapter=${e.chapter} data-step=${e.step}>
      ${this.coach()}
      ${t.felt(t.scene.result?Q(t,p):null)}
      ${G(t,{bar:i})}
      ${t.announcer("")}
    </div>`}};var We={table:Pt,replay:Et,tutorial:St},qo=fe(n=>{let t,e;return{show(s){s.showing!==t&&(e?.stop?.(),t=s.showing,e=new We[t](n)),e.show(s)},view:()=>N(t,e.view()),drawn:()=>e.drawn?.(),stop:()=>e.stop?.(),turnPage:s=>e.turnPage?.(s)??!1}});export{qo as default};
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

var Ot=globalThis,Xt=s=>s,dt=Ot.trustedTypes,Qt=dt?dt.createPolicy("lit-html",{createHTML:s=>s}):void 0,Ht="$lit$",M=`lit$${Math.random().toFixed(9).slice(2)}$`,It="?"+M,Oe=`<${It}>`,j=document,it=()=>j.createComment(""),ot=s=>s===null||typeof s!="object"&&typeof s!="function",jt=Array.isArray,oe=s=>jt(s)||typeof s?.[Symbol.iterator]=="function",Lt=`[ 	
\f\r]`,st=/<(?:(!--|\/[^a-zA-Z])|(\/?[a-zA-Z][^>\s]*)|(\/?$))/g,Zt=/-->/g,te=/>/g,H=RegExp(`>|${Lt}(?:([^\\s"'>=/]+)(${Lt}*=${Lt}*(?:[^ 	
\f\r"'\`<>=]|("|')|))|$)`,"g"),ee=/'/g,se=/"/g,ne=/^(?:script|style|textarea|title)$/i,Dt=s=>(t,...e)=>({_$litType$:s,strings:t,values:e}),c=Dt(1),ae=Dt(2),is=Dt(3),k=Symbol.for("lit-noChange"),p=Symbol.for("lit-nothing"),ie=new WeakMap,I=j.createTreeWalker(j,129);function re(s,t){if(!jt(s)||!s.hasOwnProperty("raw"))throw Error("invalid template strings array");return Qt!==void 0?Qt.createHTML(t):t}var le=(s,t)=>{let e=s.length-1,i=[],o,n=t===2?"<svg>":t===3?"<math>":"",a=st;for(let r=0;r<e;r++){let l=s[r],h,u,d=-1,f=0;for(;f<l.length&&(a.lastIndex=f,u=a.exec(l),u!==null);)f=a.lastIndex,a===st?u[1]==="!--"?a=Zt:u[1]!==void 0?a=te:u[2]!==void 0?(ne.test(u[2])&&(o=RegExp("</"+u[2],"g")),a=H):u[3]!==void 0&&(a=H):a===H?u[0]===">"?(a=o??st,d=-1):u[1]===void 0?d=-2:(d=a.lastIndex-u[2].length,h=u[1],a=u[3]===void 0?H:u[3]==='"'?se:ee):a===se||a===ee?a=H:a===Zt||a===te?a=st:(a=H,o=void 0);let m=a===H&&s[r+1].startsWith("/>")?" ":"";n+=a===st?l+Oe:d>=0?(i.push(h),l.slice(0,d)+Ht+l.slice(d)+M+m):l+M+(d===-2?r:m)}return[re(s,n+(s[e]||"<?>")+(t===2?"</svg>":t===3?"</math>":"")),i]},nt=class s{constructor({strings:t,_$litType$:e},i){let o;this.parts=[];let n=0,a=0,r=t.length-1,l=this.parts,[h,u]=le(t,e);if(this.el=s.createElement(h,i),I.currentNode=this.el.content,e===2||e===3){let d=this.el.content.firstChild;d.replaceWith(...d.childNodes)}for(;(o=I.nextNode())!==null&&l.length<r;){if(o.nodeType===1){if(o.hasAttributes())for(let d of o.getAttributeNames())if(d.endsWith(Ht)){let f=u[a++],m=o.getAttribute(d).split(M),$=/([.?@])?(.*)/.exec(f);l.push({type:1,index:n,name:$[2],strings:m,ctor:$[1]==="."?ut:$[1]==="?"?ft:$[1]==="@"?mt:q}),o.removeAttribute(d)}else d.startsWith(M)&&(l.push({type:6,index:n}),o.removeAttribute(d));if(ne.test(o.tagName)){let d=o.textContent.split(M),f=d.length-1;if(f>0){o.textContent=dt?dt.emptyScript:"";for(let m=0;m<f;m++)o.append(d[m],it()),I.nextNode(),l.push({type:2,index:++n});o.append(d[f],it())}}}else if(o.nodeType===8)if(o.data===It)l.push({type:2,index:n});else{let d=-1;for(;(d=o.data.indexOf(M,d+1))!==-1;)l.push({type:7,index:n}),d+=M.length-1}n++}}static createElement(t,e){let i=j.createElement("template");return i.innerHTML=t,i}};function D(s,t,e=s,i){if(t===k)return t;let o=i!==void 0?e._$Co?.[i]:e._$Cl,n=ot(t)?void 0:t._$litDirective$;return o?.constructor!==n&&(o?._$AO?.(!1),n===void 0?o=void 0:(o=new n(s),o._$AT(s,e,i)),i!==void 0?(e._$Co??=[])[i]=o:e._$Cl=o),o!==void 0&&(t=D(s,o._$AS(s,t.values),o,i)),t}var pt=class{constructor(t,e){this._$AV=[],this._$AN=void 0,this._$AD=t,this._$AM=e}get parentNode(){return this._$AM.parentNode}get _$AU(){return this._$AM._$AU}u(t){let{el:{content:e},parts:i}=this._$AD,o=(t?.creationScope??j).importNode(e,!0);I.currentNode=o;let n=I.nextNode(),a=0,r=0,l=i[0];for(;l!==void 0;){if(a===l.index){let h;l.type===2?h=new W(n,n.nextSibling,this,t):l.type===1?h=new l.ctor(n,l.name,l.strings,this,t):l.type===6&&(h=new $t(n,this,t)),this._$AV.push(h),l=i[++r]}a!==l?.index&&(n=I.nextNode(),a++)}return I.currentNode=j,o}p(t){let e=0;for(let i of this._$AV)i!==void 0&&(i.strings!==void 0?(i._$AI(t,i,e),e+=i.strings.length-2):i._$AI(t[e])),e++}},W=class s{get _$AU(){return this._$AM?._$AU??this._$Cv}constructor(t,e,i,o){this.type=2,this._$AH=p,this._$AN=void 0,this._$AA=t,this._$AB=e,this._$AM=i,this.options=o,this._$Cv=o?.isConnected??!0}get parentNode(){let t=this._$AA.parentNode,e=this._$AM;return e!==void 0&&t?.nodeType===11&&(t=e.parentNode),t}get startNode(){return this._$AA}get endNode(){return this._$AB}_$AI(t,e=this){t=D(this,t,e),ot(t)?t===p||t==null||t===""?(this._$AH!==p&&this._$AR(),this._$AH=p):t!==this._$AH&&t!==k&&this._(t):t._$litType$!==void 0?this.$(t):t.nodeType!==void 0?this.T(t):oe(t)?this.k(t):this._(t)}O(t){return this._$AA.parentNode.insertBefore(t,this._$AB)}T(t){this._$AH!==t&&(this._$AR(),this._$AH=this.O(t))}_(t){this._$AH!==p&&ot(this._$AH)?this._$AA.nextSibling.data=t:this.T(j.createTextNode(t)),this._$AH=t}$(t){let{values:e,_$litType$:i}=t,o=typeof i=="number"?this._$AC(t):(i.el===void 0&&(i.el=nt.createElement(re(i.h,i.h[0]),this.options)),i);if(this._$AH?._$AD===o)this._$AH.p(e);else{let n=new pt(o,this),a=n.u(this.options);n.p(e),this.T(a),this._$AH=n}}_$AC(t){let e=ie.get(t.strings);return e===void 0&&ie.set(t.strings,e=new nt(t)),e}k(t){jt(this._$AH)||(this._$AH=[],this._$AR());let e=this._$AH,i,o=0;for(let n of t)o===e.length?e.push(i=new s(this.O(it()),this.O(it()),this,this.options)):i=e[o],i._$AI(n),o++;o<e.length&&(this._$AR(i&&i._$AB.nextSibling,o),e.length=o)}_$AR(t=this._$AA.nextSibling,e){for(this._$AP?.(!1,!0,e);t!==this._$AB;){let i=Xt(t).nextSibling;Xt(t).remove(),t=i}}setConnected(t){this._$AM===void 0&&(this._$Cv=t,this._$AP?.(t))}},q=class{get tagName(){return this.element.tagName}get _$AU(){return this._$AM._$AU}constructor(t,e,i,o,n){this.type=1,this._$AH=p,this._$AN=void 0,this.element=t,this.name=e,this._$AM=o,this.options=n,i.length>2||i[0]!==""||i[1]!==""?(this._$AH=Array(i.length-1).fill(new String),this.strings=i):this._$AH=p}_$AI(t,e=this,i,o){let n=this.strings,a=!1;if(n===void 0)t=D(this,t,e,0),a=!ot(t)||t!==this._$AH&&t!==k,a&&(this._$AH=t);else{let r=t,l,h;for(t=n[0],l=0;l<n.length-1;l++)h=D(this,r[i+l],e,l),h===k&&(h=this._$AH[l]),a||=!ot(h)||h!==this._$AH[l],h===p?t=p:t!==p&&(t+=(h??"")+n[l+1]),this._$AH[l]=h}a&&!o&&this.j(t)}j(t){t===p?this.element.removeAttribute(this.name):this.element.setAttribute(this.name,t??"")}},ut=class extends q{constructor(){super(...arguments),this.type=3}j(t){this.element[this.name]=t===p?void 0:t}},ft=class extends q{constructor(){super(...arguments),this.type=4}j(t){this.element.toggleAttribute(this.name,!!t&&t!==p)}},mt=class extends q{constructor(t,e,i,o,n){super(t,e,i,o,n),this.type=5}_$AI(t,e=this){if((t=D(this,t,e,0)??p)===k)return;let i=this._$AH,o=t===p&&i!==p||t.capture!==i.capture||t.once!==i.once||t.passive!==i.passive,n=t!==p&&(i===p||o);o&&this.element.removeEventListener(this.name,this,i),n&&this.element.addEventListener(this.name,this,t),this._$AH=t}handleEvent(t){typeof this._$AH=="function"?this._$AH.call(this.options?.host??this.element,t):this._$AH.handleEvent(t)}},$t=class{constructor(t,e,i){this.element=t,this.type=6,this._$AN=void 0,this._$AM=e,this.options=i}get _$AU(){return this._$AM._$AU}_$AI(t){D(this,t)}},ce={M:Ht,P:M,A:It,C:1,L:le,R:pt,D:oe,V:D,I:W,H:q,N:ft,U:mt,B:ut,F:$t},He=Ot.litHtmlPolyfillSupport;He?.(nt,W),(Ot.litHtmlVersions??=[]).push("3.3.3");var gt=(s,t,e)=>{let i=e?.renderBefore??t,o=i._$litPart$;if(o===void 0){let n=e?.renderBefore??null;i._$litPart$=o=new W(t.insertBefore(it(),n),n,void 0,e??{})}return o._$AI(s),o};var E={ATTRIBUTE:1,CHILD:2,PROPERTY:3,BOOLEAN_ATTRIBUTE:4,EVENT:5,ELEMENT:6},P=s=>(...t)=>({_$litDirective$:s,values:t}),_=class{constructor(t){}get _$AU(){return this._$AM._$AU}_$AT(t,e,i){this._$Ct=t,this._$AM=e,this._$Ci=i}_$AS(t,e){return this.update(t,e)}update(t,e){return this.render(...e)}};var{I:Ie}=ce,he=s=>s;var pe=s=>s.strings===void 0,de=()=>document.createComment(""),Y=(s,t,e)=>{let i=s._$AA.parentNode,o=t===void 0?s._$AB:t._$AA;if(e===void 0){let n=i.insertBefore(de(),o),a=i.insertBefore(de(),o);e=new Ie(n,a,s,s.options)}else{let n=e._$AB.nextSibling,a=e._$AM,r=a!==s;if(r){let l;e._$AQ?.(s),e._$AM=s,e._$AP!==void 0&&(l=s._$AU)!==a._$AU&&e._$AP(l)}if(n!==o||r){let l=e._$AA;for(;l!==n;){let h=he(l).nextSibling;he(i).insertBefore(l,o),l=h}}}return e},C=(s,t,e=s)=>(s._$AI(t,e),s),je={},J=(s,t=je)=>s._$AH=t,ue=s=>s._$AH,vt=s=>{s._$AR(),s._$AA.remove()};var S=P(class extends _{constructor(){super(...arguments),this.key=p}render(s,t){return this.key=s,t}update(s,[t,e]){return t!==this.key&&(J(s),this.key=t),e}});function fe(s){let t=null,e=i=>{let o=i.target.closest("button");if(!o||!i.detail)return;let n=i.pointerType==="mouse"?4:30;t&&t.button!==o&&i.timeStamp-t.event.timeStamp<400&&Math.hypot(i.clientX-t.event.clientX,i.clientY-t.event.clientY)<n?i.stopPropagation():t={event:i,button:o}};s.addEventListener("click",e,{capture:!0}),s.addEventListener("keydown",i=>i.repeat&&i.key==="Enter"&&i.preventDefault())}function me(s,t){return t.flatMap(i=>i?[i.toLowerCase(),i.toLowerCase().split("-")[0]]:[]).find(i=>Object.hasOwn(s,i))??"en"}function $e(s,t){let e=s[t],i=new Intl.PluralRules(t);return Object.assign((n,a={})=>{let r=e[n]??e[`${n}.${i.select(Number(a.n))}`]??e[`${n}.other`];return r===void 0&&console.error(`Flunkern has no text "${n}"`),(r??n).replace(/\{(\w+)\}/g,(l,h)=>String(a[h]??l))},{lang:t})}var at=document.documentElement,De={ArrowRight:1,PageDown:1,ArrowLeft:-1,PageUp:-1},qt=class{constructor(t,e){this.model=t,this.catalogue=JSON.parse(t.get("_texts")),this.inApp="fkApp"in at.dataset,this.root=document.createElement("div"),this.root.className="fk fk-widget",this.root.dataset.lmSuppressShortcuts="true",fe(this.root),this.t=this.#t(),this.component=e(this)}#t(){let t=[this.model.get("lang"),this.inApp?at.lang:null,...navigator.languages],e=this.inApp?void 0:document.body.dataset.jpThemeLight,i=e?e==="false":matchMedia("(prefers-color-scheme: dark)").matches;return this.root.dataset.theme=at.dataset.fkTheme??(i?"dark":"light"),this.root.lang=me(this.catalogue,t),$e(this.catalogue,this.root.lang)}adapt(){this.t=this.#t(),this.redraw()}send(t,e){this.model.send(t,void 0,e)}ask(t){let e=Math.random();return new Promise(i=>{let o=n=>{n.request===e&&(this.model.off("msg:custom",o),i(n))};this.model.on("msg:custom",o),this.send({...t,request:e})})}onKey=t=>{let e=De[t.key],i=t.target.matches("select, input[type=text], [type=range]"),o=!(t.altKey||t.ctrlKey||t.metaKey||t.shiftKey);e&&o&&(!i||t.key.startsWith("Page"))&&this.component.turnPage?.(e)&&t.preventDefault()};speak(t){this.model.set("lang",t),this.model.save_changes()}get focused(){return this.root.contains(document.activeElement)}redraw(){let t=this.focused,e=this.find('[data-focus="grab"]');gt(this.component.view(),this.root);let i=this.find('[data-focus="grab"]'),o=!this.focused||document.activeElement?.matches('[data-focus="wait"], :disabled');t&&i&&(i!==e||o)?i.focus():t&&o&&(this.find('[data-focus="first"]')??this.find('[data-focus="wait"]'))?.focus({preventScroll:!0}),this.component.drawn?.()}find(t){return this.root.querySelector(t)}};function ge(s){return{render({model:t,el:e}){let i=new qt(t,s),o=()=>{i.component.show(JSON.parse(t.get("_screen"))),i.redraw()},n=()=>i.adapt(),a=new MutationObserver(n);a.observe(at,{attributeFilter:["lang","data-fk-theme"]}),a.observe(document.body,{attributeFilter:["data-jp-theme-light"]}),t.on("change:_screen",o),t.on("change:lang",n);let r=i.inApp?at:i.root;return r.addEventListener("keydown",i.onKey),e.classList.add("fk-holder"),e.append(i.root),o(),()=>{a.disconnect(),r.removeEventListener("keydown",i.onKey),t.off("change:_screen",o),t.off("change:lang",n),i.component.stop?.()}}}}var y=s=>c`<span class="fk-art" data-art=${s}></span>`;var G=["bomb","choice","reverse","double"];function B(s){let[t,e=""]=s.split("-");return{kind:t,value:e}}function X(s){let[t,e,,i]=s.split(" ");return{move:s,action:t,card:e,claim:i}}function w(s,t){let{kind:e,value:i}=B(t);return`${s(`card.${e}`)} ${i}`.trim()}function A(s,t){let{kind:e,value:i}=B(t),o=G.includes(e)&&e!=="bomb"?s(`short.${e}`):s(`card.${e}`);return c`<span class="fk-card ${i?"":"fk-action"}" data-kind=${e} aria-hidden="true">
    ${i?c`<b>${i}</b>`:p}${y(e)}<i>${o}</i>
  </span>`}var U=()=>c`<span class="fk-back fk-art" data-art="back"></span>`;function rt(s){let t=Math.min(s,7);return c`<span class="fk-fan" aria-hidden="true">
    ${Array.from({length:t},(e,i)=>c`<span style="--i:${i-(t-1)/2}">${U()}</span>`)}
  </span>`}function Ut(s,t,e,i=null){let o=t==="discard",n=Math.min(e,Math.round((o?2.2:1.1)*Math.sqrt(e))),a=r=>c`<span class="fk-layer" style="--i:${r};--turn:${o?r*47%23-9:0}deg">
    ${i&&r===n-1?A(s,i):U()}
  </span>`;return c`<div class="fk-pile" data-part=${t}>
    <div class="fk-heap">${Array.from({length:n},(r,l)=>a(l))}</div>
    <p><span>${s(`pile.${t}`)}</span> <b>${e}</b></p>
    ${i?c`<p class="fk-unseen">${s("pile.top",{card:w(s,i)})}</p>`:p}
  </div>`}function ve(s,t,e){return t?c`<p class="fk-bubble" data-part="claim" data-kind=${t}>
    <small>${e?s("pile.says",{name:e}):s("pile.claim")}</small>
    ${y(t)}<b>${s(`card.${t}`)}</b>
  </p>`:c`<p class="fk-bubble fk-silent" data-part="claim">${s("pile.no_claim")}</p>`}function be(s,{card:t,claim:e,double:i,verdict:o,count:n,owed:a},r){let{kind:l,value:h}=B(t),u=s("count.cards",{n}),d=u;n<a?d=s("penalty.short",{cards:u,owed:a}):i&&(d=s(h?"penalty.doubled":"penalty.not_doubled",{cards:u,value:h}));let f=h&&s(`a.${l}`);return s(`reveal.${o}`,{...r,claim:s(`a.${e}`),card:f,value:h,penalty:d})}function ke(s,t,e,i,o,n){return c`<div class="fk-reveal" data-verdict=${i?.verdict??p}>
    ${i?c`<p class="fk-shout">${t.accuser?c`<small>${t.accuser}:</small>`:p} ${s(i.double?"reveal.shout_double":"reveal.shout")}</p>`:p}
    <div class="fk-evidence">
      <p class="fk-bubble" data-kind=${e}>
        <small>${t.accused?s("pile.says",{name:t.accused}):s("pile.claim")}</small>${y(e)}<b>${s(`card.${e}`)}</b>
      </p>
      <span class="fk-flip">${U()}${i?A(s,i.card):p}</span>
      ${i?c`<p class="fk-verdict"><b>${s(`verdict.${i.verdict}`)}</b><span>+${i.count}</span><small>${t.taker}</small></p>`:p}
    </div>
    <p class="fk-sentence">${o}</p>
    ${n}
  </div>`}function bt(s,t){let e=t.map(({name:i,bot:o},n)=>i||s(o?`bot.${o}.name`:"board.player",{n:n+1}));return e.map((i,o)=>{let n=e.slice(0,o).filter(a=>a===i).length;return n?`${i} ${n+1}`:i})}var lt=s=>s.seats.filter(t=>!t.bot).length===1?s.viewer:null,Vt=(s,t,e)=>be(s,t,{accused:e[t.accused],accuser:e[t.seat]});function zt(s,t,e,i){let o=e[t.seat];if(t.type==="concession")return s("log.concede",{name:o});if(t.type==="accusation"){let r=t.ran_out?` ${s(i?"log.ran_out":"log.reshuffle")}`:"";return`${s("log.accuse",{name:o})} ${Vt(s,t,e)}${r}`}let n=s(`a.${t.claim}`);if(!t.face_up)return s(t.named?"log.open":"log.follow",{name:o,claim:n});let a=t.named&&t.card!=="choice"?` ${s("log.named",{claim:n})}`:"";return s(`log.${t.card}`,{name:o,claim:n})+a}function Q(s,t,e){if(t.result){let{winners:r,reason:l}=t.result,h=new Intl.ListFormat(s.lang).format(r.map(d=>e[d])),u=r[0]===lt(t)?"end.you_win":"end.winner";return[s(r.length>1?"end.winners":u,{names:h}),s(`end.${l}`)]}let i=e[t.turn];if(!t.legal_moves.length)return[s("board.their_turn",{name:i}),ct(s,t,e)];let o=s(lt(t)===null?"board.named_turn":"board.your_turn",{name:i});if(!t.claim)return[o,s("board.open")];let n=t.legal_moves.includes("concede")?"board.last_card":"board.follow_or_accuse",a={claim:s(`a.${t.claim}`),name:e[t.previous]};return[o,s(t.accusable?n:"board.follow",a)]}function ct(s,t,e){let i=t.log.at(-1);return i?zt(s,i,e,t.draw_size===0):""}function R(s,t,e=[]){if(!t)return"";let{seat:i,why:o}=t.values;return s(t.key,{...t.values,name:e[Number(i)]??"",why:o?s(`${o}`):""})}var qe=c`<svg viewBox="0 0 24 24" aria-hidden="true"><path d="M19.5 14a8 8 0 1 1-1.5-7.5M19 2v5h-5"/></svg>`;function V(s,t,e){if(s.bot)return c`<span class="fk-avatar" aria-hidden="true">${y(s.bot)}</span>`;let i=s.name?[...new Intl.Segmenter().segment(t)][0].segment:e+1;return c`<span class="fk-avatar fk-person" style="--place:${e}" aria-hidden="true">${i}</span>`}function ye(s){let[t,e]=[Math.sin(2*Math.PI*s),Math.cos(2*Math.PI*s)],i=Math.atan2(-t,-2.2*e);return`--x:${(-t).toFixed(3)};--y:${e.toFixed(3)};--heading:${i.toFixed(3)}rad`}function Ft(s,t,e,i){let o=t.seats.length,n=lt(t)??0,a=t.seats.map((d,f)=>(n+f)%o),r=t.log.at(-1),l=r?.type==="play"&&(r.named||!r.face_up)?e[r.seat]:void 0,h=(d,f)=>{let m=d===t.turn&&!t.result,$=t.hand_sizes[d];return c`<li class="fk-seat" style=${ye(f/o)} data-seat=${d} aria-current=${m}>
      ${V(t.seats[d],e[d],d)}
      <span class="fk-name"><bdi>${e[d]}</bdi></span>
      <span class="fk-holding">${rt($)}<b aria-hidden="true">${$}</b>${d===lt(t)?c`<small>${s("board.you")}</small>`:p}</span>
      <span class="fk-unseen">${s("count.cards",{n:$})}${m?`, ${s("board.to_move")}`:""}</span>
    </li>`},u=o===2?[.25,.75]:a.map((d,f)=>(f+.5)/o);return c`<div class="fk-felt" data-direction=${t.direction} data-seats=${o}>
    <div class="fk-top" ?inert=${!!i}>
      ${u.map(d=>c`<span class="fk-arrow" style=${ye(d)}></span>`)}
      <ul class="fk-seats" aria-label=${s("board.seats")} data-part="seats">${a.map(h)}</ul>
      <div class="fk-middle">
        ${Ut(s,"draw",t.draw_size)}${Ut(s,"discard",t.discard_size,t.top)}
        ${ve(s,t.claim,l)}
      </div>
      <p class="fk-chip fk-direction" data-part="direction">
        ${qe}${s(t.direction===1?"board.clockwise":"board.anticlockwise")}
      </p>
      <p class="fk-chip fk-shuffles ${t.reshuffled?"fk-alarm":""}" data-part="reshuffled">
        ${s(t.reshuffled?"board.reshuffled":"board.not_reshuffled")}
      </p>
    </div>
    ${i}
  </div>`}function we(s,t,e,i){if(!s||matchMedia("(prefers-reduced-motion: reduce)").matches)return;let o=s.getBoundingClientRect(),[n,a]=[t,e].map(r=>{let l=s.querySelector(r)?.getBoundingClientRect()??o;return`${l.left+l.width/2-o.left}px ${l.top+l.height/2-o.top}px`});for(let r=0;r<Math.min(i,12);r++){let l=document.createElement("span");l.className="fk-flying",gt(U(),l),s.prepend(l);let h=[{translate:n,rotate:"0deg",opacity:1},{opacity:1,offset:.85},{translate:a,rotate:`${20-r*29%40}deg`,opacity:0}],u=l.animate(h,{duration:420,delay:r*70,easing:"ease-in-out"});u.onfinish=u.oncancel=()=>l.remove()}}var L=class{reveal=null;picked=null;#t=null;constructor(t,e,i){this.host=t,this.onMove=i,this.scene=e,this.newest=e}get names(){return bt(this.host.t,this.scene.seats)}get playable(){return this.onMove!==null}show(t,e=t.moves===this.newest.moves+1){let i=this.newest;if(this.newest=t,t.moves===i.moves){t.viewer!==i.viewer&&(this.picked=null),this.reveal||(this.scene=t);return}let o=e?t.log.at(-1):void 0;if(this.picked=null,this.reveal=o?.type==="accusation"?o:null,this.reveal){let n={viewer:null,hand:[],legal_moves:[],moves:t.moves-1,log:t.log.slice(0,-1)};this.scene=t.viewer===i.viewer?i:{...i,...n},this.host.inApp&&(this.#t=()=>this.host.find(".fk-felt")?.scrollIntoView({block:"nearest"}))}else this.scene=t,o?.type==="play"&&this.#e(`[data-seat="${o.seat}"]`,'[data-part="discard"] .fk-heap',1)}endReveal(){if(!this.reveal)return;let{verdict:t,taker:e,count:i}=this.reveal;this.#e(`[data-part="${t==="bomb"?"discard":"draw"}"] .fk-heap`,`[data-seat="${e}"]`,i),this.reveal=null,this.scene=this.newest,this.host.redraw()}#e(t,e,i){this.#t=()=>we(this.host.find(".fk-top"),t,e,i)}drawn(){let t=this.#t;t&&requestAnimationFrame(()=>setTimeout(t,20)),this.#t=null}pick(t){let[e,i]=[this.picked,this.host.focused];this.picked=t,this.host.redraw(),!t&&i&&this.host.find(`[data-card="${e}"]`)?.focus()}move(t){this.onMove?.(t)}felt(t,e=""){let{t:i}=this.host;if(!this.reveal)return Ft(i,this.scene,this.names,t);let o=c`<button type="button" class="fk-button" data-action="continue" data-focus="grab"
      @click=${()=>this.endReveal()}>${i("board.continue")}</button>`,{names:n,reveal:a}=this,r={accuser:n[a.seat],accused:n[a.accused],taker:n[a.taker]},l=ke(i,r,a.claim,a,`${Vt(i,a,n)} ${e}`.trim(),o);return Ft(i,this.scene,this.names,c`<div class="fk-overlay">${S(this.newest.moves,l)}</div>`)}announcer(t){let{t:e}=this.host,i=this.newest,o=i.result||i.legal_moves.length?Q(e,i,this.names).join(". "):"";return c`<div class="fk-unseen" aria-live="polite">
      ${S(i.moves,c`<p>${ct(e,i,this.names)}</p>`)}
      ${this.reveal?p:S(i.moves,c`<p>${t??o}</p>`)}
    </div>`}};var Ue={},kt=P(class extends _{constructor(){super(...arguments),this.ot=Ue}render(s,t){return t()}update(s,[t,e]){if(Array.isArray(t)){if(Array.isArray(this.ot)&&this.ot.length===t.length&&t.every((i,o)=>i===this.ot[o]))return k}else if(this.ot===t)return k;return this.ot=Array.isArray(t)?Array.from(t):t,this.render(t,e)}});var Z=P(class extends _{constructor(s){if(super(s),s.type!==E.PROPERTY&&s.type!==E.ATTRIBUTE&&s.type!==E.BOOLEAN_ATTRIBUTE)throw Error("The `live` directive is not allowed on child or event bindings");if(!pe(s))throw Error("`live` bindings can only contain a single expression")}render(s){return s}update(s,[t]){if(t===k||t===p)return t;let e=s.element,i=s.name;if(s.type===E.PROPERTY){if(t===e[i])return k}else if(s.type===E.BOOLEAN_ATTRIBUTE){if(!!t===e.hasAttribute(i))return k}else if(s.type===E.ATTRIBUTE&&e.getAttribute(i)===t+"")return k;return J(s),t}});var x=s=>s.target,g=(s,t,e,{main:i,focus:o,disabled:n}={})=>c`<button type="button" class="fk-button ${i?"fk-main":""}" data-action=${s}
    data-focus=${o??p} aria-disabled=${n?"true":p}
    @click=${n?null:e}>${t}</button>`,z=(s,t,e,i,o)=>c`<select name=${s} aria-label=${t} @change=${n=>o(x(n).value)}>
    ${e.map(([n,a])=>c`<option value=${n} .selected=${Z(n===i)}>${a}</option>`)}
  </select>`,Kt=(s,t,e,i,o)=>c`<div class="fk-segments" role="group" aria-label=${t} data-name=${s}>
    <span aria-hidden="true">${t}</span>
    <div>
      ${e.map(([n,a])=>c`<button type="button" value=${n} aria-pressed=${n===i} @click=${()=>o(n)}>${a}</button>`)}
    </div>
  </div>`;function yt({t:s},t,e){let i=["slow","normal","fast"].map(o=>[o,s(`speed.${o}`)]);return Kt("speed",s("speed.label"),i,t,e)}function N(s){if(s.inApp&&!s.model.get("lang"))return p;let t=Object.entries(s.catalogue).map(([e,i])=>[e,i.language]);return z("lang",s.t("tools.language"),t,s.t.lang,e=>s.speak(e))}var T=(s,t,e,i)=>c`<label class="fk-check">
    <input type="checkbox" name=${s} .checked=${e} @change=${o=>i(x(o).checked)}>
    <span>${t}</span>
  </label>`;function wt(s,{showing:t,home:e}){return t===e?p:g("home",s.t(`tools.to_${e}`),()=>s.send({type:"home"}))}var Ve=["none","7 4","2 4","10 4 2 4","14 5","4 3"],_e=s=>`stroke:var(--seat-${s});stroke-dasharray:${Ve[s]}`;function Ae(s,t,e,i,o){let n=Math.max(t.length,1),a=t.quiz?t.state:n,r=t.sizes.filter(([m])=>m<=a),l=Math.max(1,...r.flatMap(([,...m])=>m)),h=m=>100*m/n,u=()=>e.map((m,$)=>{let v=r.map(([b,...K])=>`${h(b)},${100-100*K[$]/l}`);return ae`<polyline points=${v.join(" ")} style=${_e($)} />`}),d=(m,$)=>$.filter(v=>v<=a).map(v=>c`<i class=${m} style="left:${h(v)}%"></i>`),f=s("replay.position",{step:i,length:t.length});return c`<div class="fk-chart">
    <div class="fk-axis" aria-hidden="true"><span>${l}</span><span>0</span></div>
    <div class="fk-plot">
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">${kt([t.deal,a],u)}</svg>
      <div class="fk-marks">
        ${d("fk-mark-accusation",t.accusations.map(([m])=>m))}${d("fk-mark-lie",t.unnoticed)}
      </div>
      <span class="fk-cursor" style="left:${h(i)}%"></span>
      <input type="range" min="0" max=${t.length} .value=${Z(`${i}`)} aria-label=${s("replay.timeline")}
        aria-valuetext=${f} @input=${m=>o(Number(x(m).value))}>
    </div>
    <ul class="fk-key" aria-label=${s("replay.timeline")}>
      <li><b>${s("replay.timeline")}</b></li>
      ${e.map((m,$)=>c`<li>
          <svg viewBox="0 0 26 6" aria-hidden="true"><path d="M0 3h26" style=${_e($)} /></svg><bdi>${m}</bdi>
        </li>`)}
      <li><i class="fk-mark-accusation"></i>${s("replay.accusation")}</li>
      ${t.unnoticed.length?c`<li><i class="fk-mark-lie"></i>${s("log.unnoticed")}</li>`:p}
    </ul>
  </div>`}var xe=(s,t,e)=>{let i=new Map;for(let o=t;o<=e;o++)i.set(s[o],o);return i},_t=P(class extends _{constructor(s){if(super(s),s.type!==E.CHILD)throw Error("repeat() can only be used in text expressions")}dt(s,t,e){let i;e===void 0?e=t:t!==void 0&&(i=t);let o=[],n=[],a=0;for(let r of s)o[a]=i?i(r,a):a,n[a]=e(r,a),a++;return{values:n,keys:o}}render(s,t,e){return this.dt(s,t,e).values}update(s,[t,e,i]){let o=ue(s),{values:n,keys:a}=this.dt(t,e,i);if(!Array.isArray(o))return this.ut=a,n;let r=this.ut??=[],l=[],h,u,d=0,f=o.length-1,m=0,$=n.length-1;for(;d<=f&&m<=$;)if(o[d]===null)d++;else if(o[f]===null)f--;else if(r[d]===a[m])l[m]=C(o[d],n[m]),d++,m++;else if(r[f]===a[$])l[$]=C(o[f],n[$]),f--,$--;else if(r[d]===a[$])l[$]=C(o[d],n[$]),Y(s,l[$+1],o[d]),d++,$--;else if(r[f]===a[m])l[m]=C(o[f],n[m]),Y(s,o[d],o[f]),f--,m++;else if(h===void 0&&(h=xe(a,m,$),u=xe(r,d,f)),h.has(r[d]))if(h.has(r[f])){let v=u.get(a[m]),b=v!==void 0?o[v]:null;if(b===null){let K=Y(s,o[d]);C(K,n[m]),l[m]=K}else l[m]=C(b,n[m]),Y(s,o[d],b),o[v]=null;m++}else vt(o[f]),f--;else vt(o[d]),d++;for(;m<=$;){let v=Y(s,l[$+1]);C(v,n[m]),l[m++]=v}for(;d<=f;){let v=o[d++];v!==null&&vt(v)}return this.ut=a,J(s,l),k}});var ze=14;function Te(s){let t=[...s.currentTarget.querySelectorAll("button")],e=s.type==="focusin"?s.target:t[0];for(let i of t)i.tabIndex=i===e?0:-1}function Fe(s){let t=[...s.currentTarget.querySelectorAll("button")],e=s.target,i=t.indexOf(e),o=r=>Math.abs(r.offsetLeft-e.offsetLeft),n=r=>{let l=r.find(h=>h.offsetTop!==e.offsetTop)?.offsetTop;return r.filter(h=>h.offsetTop===l).sort((h,u)=>o(h)-o(u))[0]},a={ArrowRight:()=>t[(i+1)%t.length],ArrowLeft:()=>t.at(i-1),ArrowDown:()=>n(t.slice(i)),ArrowUp:()=>n(t.slice(0,i).reverse()),Home:()=>t[0],End:()=>t.at(-1)};!(s.key in a)||s.altKey||(s.preventDefault(),s.stopPropagation(),a[s.key]()?.focus())}function Wt(s,t,{label:e,choose:i,allowed:o=()=>!0,chosen:n,fresh:a=[]}={}){let r=[...new Set(t)],l=(h,u)=>{let d=t.lastIndexOf(h)-t.indexOf(h)+1,f=d>1?s("hand.copies",{card:w(s,h),n:d}):w(s,h),m=a.includes(h),$=m?`${f}, ${s("hand.new")}`:f,v=c`${A(s,h)}${d>1?c`<span class="fk-copies" aria-hidden="true">×${d}</span>`:p}`,b=`fk-stack${d>1?" fk-many":""}${m?" fk-fresh":""}`;return c`<button type="button" class=${b} aria-label=${$} ?disabled=${!i}
      data-card=${i?h:p} aria-disabled=${i?!o(h):p}
      aria-pressed=${n===void 0?p:h===n} tabindex=${u?-1:0}
      data-focus=${i&&!u&&r.some(o)?"first":p} @click=${()=>i?.(h)}>${v}</button>`};return c`<div class="fk-hand ${r.length>ze?"fk-crowded":""}" style="--stacks:${r.length}" role=${i?"toolbar":"group"}
    aria-label=${e??s("hand.label",{cards:s("count.cards",{n:t.length})})} @keydown=${Fe} @focusin=${Te} @focusout=${Te}>
    ${r.length?_t(r,h=>h,l):c`<p class="fk-quiet">${s("hand.empty")}</p>`}
  </div>`}function Ke(s,t){let e=Yt(s,t);e.length>1||e.length&&G.includes(t)?s.pick(s.picked===t?null:t):s.move(e[0]?.move??`play ${t}`)}var Yt=(s,t)=>s.scene.legal_moves.map(X).filter(e=>e.card===t);function We(s,t){let{t:e}=s.host,i=Yt(s,t),{kind:o}=B(t),n=e(["choice","reverse","double"].includes(t)?"board.name_next":"board.name_it"),a=Math.max(0,i.findIndex(u=>u.claim===o)),r=({move:u,action:d,claim:f},m)=>c`<button type="button" data-move=${u}
    class=${f?"fk-claim":"fk-button fk-main"} data-kind=${f??p}
    data-focus=${m===a?"grab":p} @click=${()=>s.move(u)}>
    ${f?c`${y(f)}${e(`card.${f}`)}`:e(d==="accuse"?"reveal.shout_double":"board.lay")}
    ${f===o?c`<small>${e("board.true")}</small>`:p}
  </button>`,l=G.includes(t)?e(`about.${t}`):"",h=i.length>1?n:e(`card.${o}`);return c`<div class="fk-bar fk-step" role="group" aria-label="${h} ${l}">
    ${A(e,t)}
    <div class="fk-prompt"><h2>${h}</h2>${l?c`<p>${l}</p>`:p}</div>
    <div class=${i.length>1?"fk-claims":"fk-actions"}>${i.map(r)}</div>
    <button type="button" class="fk-button fk-cancel" @click=${()=>s.pick(null)}>${e("board.cancel")}</button>
  </div>`}function Jt(s){let{t}=s.host,e=s.scene.legal_moves,i=(o,n,a)=>c`<button type="button" class="fk-button ${a}" data-move=${o}
    aria-disabled=${!e.includes(o)} @click=${()=>s.move(o)}>${n}</button>`;return c`<div class="fk-actions" data-part="accuse">
    ${i("accuse",t("reveal.shout"),"fk-accuse")}
    ${e.includes("accuse double")?i("accuse double",t("reveal.shout_double"),"fk-double"):p}
    ${e.includes("concede")?i("concede",t("board.concede"),""):p}
  </div>`}function Ye(s){let{scene:t,names:e}=s,{t:i}=s.host,o=t.log.at(-1),n={choose:s.playable&&!t.result?a=>Ke(s,a):void 0,allowed:a=>Yt(s,a).length>0,chosen:s.picked??void 0,fresh:o?.type==="accusation"&&o.taken||[]};return t.hands?c`<div class="fk-open-hands" data-seats=${t.seats.length}>
    ${t.hands.map((a,r)=>{let l=i("hand.of",{name:e[r],cards:i("count.cards",{n:a.length})});return c`<div aria-current=${r===t.turn&&!t.result}>
        <p>${V(t.seats[r],e[r],r)}<bdi>${e[r]}</bdi></p>
        ${Wt(i,a,r===t.viewer?{...n,label:l}:{label:l})}
      </div>`})}
  </div>`:t.viewer===null?p:Wt(i,t.hand,n)}function tt(s,{notice:t="",bar:e,below:i,extra:o}={}){let{scene:n}=s,[a,r]=Q(s.host.t,n,s.names),l=u=>u.key==="Escape"&&s.picked&&s.pick(null),h=c`<div class="fk-bar">
    <div class="fk-prompt" tabindex="-1" data-focus="wait"><h2>${a}</h2><p>${r}</p></div>
    ${s.playable&&n.viewer!==null&&!n.result?Jt(s):p}
  </div>`;return c`<div class="fk-dock ${n.legal_moves.length?"fk-active":""}" ?inert=${!!s.reveal}
    @keydown=${l}>
    <div class="fk-sticky">
      ${s.picked?We(s,s.picked):e??h}
      ${o}
      <p class="fk-notice" role="alert">${t}</p>
    </div>
    <div data-part="hand">${Ye(s)}</div>
    ${i}
  </div>`}function et(s,t){let{scene:e,names:i}=s,{t:o}=s.host,{result:n}=e,[a,r]=n?Q(o,e,i):[o("end.unfinished"),""],l=n?.points.map((u,d)=>({points:u,seat:d})).sort((u,d)=>u.points-d.points),h=l&&c`<table>
      <thead><tr><th scope="col">${o("end.player")}</th><th scope="col">${o("end.cards")}</th><th scope="col">${o("end.score")}</th></tr></thead>
      <tbody>
        ${l.map(({points:u,seat:d})=>c`<tr class=${n?.winners.includes(d)?"fk-winner":""}>
            <th scope="row">${V(e.seats[d],i[d],d)}<bdi>${i[d]}</bdi></th>
            <td>${e.hand_sizes[d]}</td><td>${u}</td>
          </tr>`)}
      </tbody>
    </table>`;return c`<div class="fk-overlay"><div class="fk-ending">
    <div><h2>${a}</h2><p>${r}</p></div>
    ${h}
    <div class="fk-actions">${t}</div>
  </div></div>`}function Me(s,t,e){let i=document.createElement("a");i.href=URL.createObjectURL(new Blob([t],{type:e})),i.download=s,i.click(),setTimeout(()=>URL.revokeObjectURL(i.href),6e4)}var Je=1e6;function At(s){let t=async()=>{let{file:e}=await s.ask({type:"download"}),i=new Date().toLocaleString("sv").slice(0,16).replace(/\D/g,"-");Me(`flunkern-${i}.json`,e,"application/json")};return g("download",s.t("tools.download"),t)}function xt(s){let t=async e=>{let i=x(e),o=i.files?.[0];if(!o)return;let n=await o.slice(0,Je+1).arrayBuffer().catch(()=>new ArrayBuffer(0));s.send({type:"open"},[n]),i.value=""};return c`<label class="fk-button fk-upload">
    ${s.t("tools.open")}<input type="file" class="fk-unseen" accept=".json,.txt,application/json" @change=${t}>
  </label>`}function Tt(s,t,e){let i=({event:a,number:r})=>{let l=a.type==="play"&&!a.face_up?a.card:null,h=a.type==="play"&&l&&B(l).kind!==a.claim;return c`<li value=${r} data-verdict=${a.type==="accusation"?a.verdict:p}>
      ${zt(s,a,e,r===t.moves&&t.draw_size===0)}
      ${t.unnoticed?.includes(r)?c`<mark>${s("log.unnoticed")}</mark>`:p}
      ${l?c`<small class=${h?"fk-fib":p}>${s("log.really",{card:w(s,l)})}</small>`:p}
      ${t.reasons?.[r]?c`<small><q>${s(t.reasons[r])}</q></small>`:p}
    </li>`},o=t.log.map((a,r)=>({event:a,number:t.moves-t.log.length+r+1})),n=e.join(`
`);return c`<div class="fk-log" data-part="log">
    <h2>${s("log.title")}</h2>
    <div role="group" tabindex="0" aria-label=${s("log.title")}>
      <ol reversed>
        ${_t(o.reverse(),a=>a.number,a=>kt([s,n,JSON.stringify(a.event),t.unnoticed?.includes(a.number),t.reasons?.[a.number]],()=>i(a)))}
      </ol>
      ${t.moves===t.log.length?c`<p class="fk-quiet">${s("log.empty")}</p>`:p}
    </div>
  </div>`}var F={slow:{think:2600,reveal:11e3},normal:{think:1200,reveal:7e3},fast:{think:250,reveal:2600}},O=class{#t="";#e=0;set(t,e,i){t!==this.#t&&(this.clear(),this.#t=t,this.#e=setTimeout(i,e))}clear(){clearTimeout(this.#e),this.#t=""}};var Gt=s=>Math.round(100*s);function Ee(s,t){let{action:e,card:i,claim:o}=X(t);return e==="concede"?s("board.concede"):e==="accuse"?s(i?"reveal.shout_double":"reveal.shout"):o?s("review.as",{card:w(s,i),claim:s(`a.${o}`)}):w(s,i)}function Ge(s,{number:t,move:e,other:i,chance:o,other_chance:n,noise:a,lie:r,verdict:l,own:h,met:u},d){let f=($,v)=>c`<p class="fk-chance" style="--share:${v}">
    <span>${$}</span><b>${s("review.wins",{n:Gt(v)})}</b>
  </p>`,m=s(u?"review.met":"review.passed",{verdict:u?s(`verdict.${u}`):""});return/^concede|^play (choice|reverse|double)/.test(e)&&(m=""),h&&(m=s("review.own",{n:Gt(r??0),verdict:s(`verdict.${h}`)})),c`<li data-verdict=${l}>
    <h4>${s("review.move",{n:t})}: ${s(`review.${l}`)}</h4>
    ${f(s("review.chosen",{move:Ee(s,e)}),o)}${f(s("review.instead",{move:Ee(s,i)}),n)}
    <small>${s("review.noise",{n:Gt(a)})} ${m}</small>
    ${g("look",s("review.look"),()=>d(t-1))}
  </li>`}function Ne(s,t,e,{choose:i,look:o,close:n}){let{judged:a,total:r,calibration:l}=t,h={better:0,worse:0,equal:0,...t.verdicts},u=e.map((d,f)=>[`${f}`,d]);return c`<div class="fk-setup fk-review" data-done=${a===r}>
    <div class="fk-setup-head">
      <h2 tabindex="-1" data-focus="first">${s("review.title")}</h2>
      <div class="fk-actions">
        ${z("reviewed",s("review.whose"),u,`${t.seat}`,d=>i(Number(d)))}
        ${g("back",s("tools.to_replay"),n)}
      </div>
    </div>
    ${a<r?c`<label>${s("review.working",{judged:a,total:r})}<progress max=${r} value=${a}></progress></label>`:p}
    <p role="status">${a<r?p:s("review.summary",{total:r,...h})}</p>
    ${t.skipped?c`<p>${s("review.skipped",{n:t.skipped})}</p>`:p}
    ${r?c`<h3>${s("review.top")}</h3>`:p}
    <ol class="fk-decisions">${t.top.map(d=>Ge(s,d,o))}</ol>
    <h3>${s("review.estimates")}</h3>
    <div>
      ${l.map(d=>c`<p>${s("review.band",d)}</p>`)}
      <small>${s(l.length?"review.too_few":"review.no_estimates")}</small>
    </div>
    <small>${s("review.method",{worlds:t.worlds,bluff:t.bluff})}</small>
  </div>`}var Xe={short:"carrot",bomb:"bomb",points:"aubergine"},Qe={earlier_accusation:"M6 5v14M19 5l-9 7 9 7z",earlier:"M15 5l-7 7 7 7",play:"M8 5l11 7-11 7z",pause:"M8 5v14M16 5v14",later:"M9 5l7 7-7 7",later_accusation:"M18 5v14M5 5l9 7-9 7z"},Mt=class{screen={};board=null;choosing=!1;reviewing=!1;playing=!1;wanted=null;drama=void 0;alarm=new O;constructor(t){this.host=t}show(t){t.scene&&this.board&&t.deal===this.screen.deal?this.board.show(t.scene,this.drama):t.scene&&(this.board=new L(this.host,t.scene,null),this.choosing=this.reviewing=this.playing=!1,this.wanted=null),this.screen=t,this.think(),this.wanted===t.state&&(this.wanted=null),this.wanted===null?this.drama=void 0:this.host.send({type:"seek",step:this.wanted})}think(){let{review:t}=this.screen;this.reviewing&&t&&t.judged<t.total&&this.send({type:"think",slice:t.slice})}openReview({scene:t}){let e=Math.max(t.seats.findIndex(i=>!i.bot),0);this.change({reviewing:!0,playing:!1}),this.screen.review?this.think():this.send({type:"review",seat:this.screen.seat??e})}send(t){this.host.send({...t,state:this.screen.state})}change(t){Object.assign(this,t),this.host.redraw()}seek(t,e){let i=this.wanted!==null;t<0||t>this.screen.length||!i&&t===this.screen.state||(i||this.send({type:"seek",step:t}),this.change({wanted:t,drama:e}))}turnPage(t){return!this.board||this.choosing||this.reviewing?!1:(t>0&&this.board.reveal?this.board.endReveal():this.seek((this.wanted??this.screen.state)+t,t>0?void 0:!1),!0)}jump(t){this.drama=!0,this.send({type:"jump",forward:t})}drawn(){let{board:t,screen:e}=this;t?.drawn(),!this.playing||this.choosing||e.asking&&!t?.reveal?this.alarm.clear():t?.reveal?this.alarm.set(`reveal ${e.state}`,F.normal.reveal,()=>t.endReveal()):e.state===e.length?this.change({playing:!1}):this.alarm.set(`move ${e.state}`,F.normal.think,()=>this.turnPage(1))}stop(){this.alarm.clear()}chooser(){let{host:t,screen:e}=this,{t:i}=t;return c`<div class="fk-setup fk-chooser">
      <div class="fk-setup-head"><h2 tabindex="-1" data-focus="first">${i("replay.choose")}</h2>${N(t)}</div>
      <div class="fk-examples">
        ${e.examples.map(o=>c`<button type="button" data-example=${o} @click=${()=>this.send({type:"example",name:o})}>
            ${y(Xe[o])}<b>${i(`replay.${o}.title`)}</b><small>${i(`replay.${o}.about`)}</small>
          </button>`)}
      </div>
      <div class="fk-actions">
        ${xt(t)}
        ${this.board?g("back",i("tools.to_replay"),()=>this.change({choosing:!1})):p}
      </div>
      <small>${i("replay.upload_about")}</small>
      <p class="fk-notice" role="alert">${R(i,e.notice)}</p>
    </div>`}transport(t){let{t:e}=this.host,{length:i}=this.screen,o=this.wanted??this.screen.state,n=(l,h,u,d)=>{let f=c`<svg viewBox="0 0 24 24" role="img" aria-label=${h}><title>${h}</title><path d=${Qe[l]} /></svg>`;return g(l,f,u,{disabled:d,main:l==="later",focus:l==="later"?"first":void 0})},a=o===i&&!t.reveal,r=()=>this.change({playing:!this.playing});return c`<div class="fk-transport">
      ${Ae(e,this.screen,t.names,o,l=>this.seek(l,!1))}
      <div class="fk-keys">
        <p>${e("replay.position",{step:o,length:i})}</p>
        ${n("earlier_accusation",e("replay.earlier_accusation"),()=>this.jump(!1),o===0)}
        ${n("earlier",e("replay.earlier"),()=>this.turnPage(-1),o===0)}
        ${n(this.playing?"pause":"play",e(this.playing?"tools.pause":"replay.play"),r,a)}
        ${n("later",e("replay.later"),()=>this.turnPage(1),a)}
        ${n("later_accusation",e("replay.later_accusation"),()=>this.jump(!0),o===i)}
      </div>
    </div>`}question({scene:t,names:e}){let{t:i}=this.host,o={name:e[t.turn],accused:e[t.previous],claim:i(`a.${t.claim}`)},n=a=>()=>this.send({type:"guess",accuse:a});return c`<div class="fk-bar fk-question">
      <div class="fk-prompt" role="status"><h2>${i("replay.quiz")}</h2><p>${i("replay.question",o)}</p></div>
      <div class="fk-actions">
        ${g("doubt",i("reveal.shout"),n(!0),{main:!0})}${g("believe",i("replay.believe"),n(!1),{main:!0})}
      </div>
    </div>`}tools(t){let{host:e,screen:i}=this,{t:o}=e,n=t.names.map((r,l)=>[`${l}`,o("replay.as_seen",{name:r})]),a=r=>this.send({type:"watch",seat:r?Number(r):null});return c`<div class="fk-tools">
      ${z("seat",o("replay.view"),[["",o("replay.all_up")],...n],`${i.seat??""}`,a)}
      ${T("quiz",o("replay.quiz"),i.quiz,r=>this.send({type:"quiz",on:r}))}
      <div class="fk-actions">
        ${g("branch",o("replay.branch"),()=>this.send({type:"branch"}),{disabled:!!t.newest.result})}
        ${g("review",o("review.open"),()=>this.openReview(t))}
        ${At(e)}${g("other",o("replay.another"),()=>this.change({choosing:!0}))}
        ${i.branched?g("table",o("tools.to_table"),()=>this.send({type:"table"})):p}
        ${wt(e,i)}${N(e)}
      </div>
    </div>`}view(){let{board:t,screen:e}=this,{t:i}=this.host;if(!t||this.choosing)return this.chooser();let{scene:o,names:n,reveal:a}=t;if(this.reviewing&&e.review){let{seat:l}=e.review;return Ne(i,e.review,n,{choose:h=>this.send({type:"review",seat:h}),close:()=>this.change({reviewing:!1}),look:h=>{this.change({reviewing:!1}),this.send({type:"watch",seat:l}),this.seek(h,!1)}})}let r=e.asking&&!a;return c`<div class="fk-table fk-replay fk-open" role="group" aria-label=${i("board.label")} data-step=${e.state}>
      ${t.felt(o.result?et(t,p):null,R(i,e.notice))}
      ${this.transport(t)}
      ${tt(t,{notice:a?"":R(i,e.notice),bar:r?this.question(t):p})}
      <div class="fk-side">${Tt(i,o,n)}${this.tools(t)}</div>
      ${t.announcer()}
    </div>`}};var Ze=[5,20,35,50,65,80,95];function ts({host:{t:s},scene:t,names:e},i){let{lie:o,truth:n,bomb:a,forced:r,gain:l,loss:h,estimate:u}=i,d=e[t.previous],f=t.log.at(-1),m=f?.type==="play"&&f.named,$=b=>s("count.cards",{n:Math.round(b)}),v=b=>b<o?"lie":b<o+a?"bomb":"truth";return c`
    <div class="fk-hundred" aria-hidden="true">${Array.from({length:100},(b,K)=>c`<i data-is=${v(K)}></i>`)}</div>
    <div role="status">
      <h3>${s("coach.lie",{n:o})}</h3>
      <p>${s("coach.rest",{truth:n,bomb:a})} ${u===null?p:c`<b>${s("coach.yours",{n:u})}</b>`}</p>
      <p>${l===null?p:s("coach.gain",{name:d,cards:$(l)})} ${h===null?p:s("coach.loss",{cards:$(h)})}</p>
    </div>
    <details>
      <summary>${s("coach.why")}</summary>
      <ul>
        <li>${s("coach.counted",{claim:s(`card.${t.claim}`),...i.counted})}</li>
        <li>${s(m?"coach.chose":"coach.split",{name:d,forced:r,chosen:o-r})}</li>
        <li>${s("coach.model",{name:d,bomb:i.bomb_rate})}</li>
        <li>${s(i.exact?"coach.exact":"coach.approximate")} ${s("coach.cards_only")}</li>
      </ul>
    </details>`}function Pe(s,t,e){let{t:i}=s.host,o=s.reveal?null:t.advice,n=()=>c`<div class="fk-estimate" role="group" aria-label=${i("coach.question")}>
    <h3>${i("coach.question")}</h3>
    ${Ze.map(r=>c`<button type="button" class="fk-button" data-estimate=${r} @click=${()=>e({type:"estimate",lie:r})}>${r}</button>`)}
  </div>`,a=r=>e({type:"coach",bluff:Number(x(r).value)});return c`<div class="fk-odds" role="group" aria-label=${i("coach.title")}>
    ${o?o.asking?n():ts(s,o):c`<p class="fk-quiet fk-estimate">${i("coach.waiting")}</p>`}
    <div class="fk-assumption">
      <label>${i("coach.assuming",{n:t.bluff})}
        <input type="range" name="bluff" min="0" max="100" step="5" value=${t.bluff} @input=${a}>
      </label>
      ${T("asks",i("coach.asks"),t.asks,r=>e({type:"coach",asks:r}))}
    </div>
  </div>`}function Ce({host:{t:s},reveal:t},{advice:e,bluff:i}){return!e||e.asking||t?p:c`<p class="fk-gist" aria-hidden="true"><b>${s("coach.lie",{n:e.lie})}.</b> ${s("coach.assuming",{n:i})}.</p>`}function Et(s,t,e){let o=e&&(s.find(`[data-move="${e}"]`)??s.find(`[data-card="${X(e).card}"]`))||t&&s.find(`[data-part="${t}"]`);for(let n of s.root.querySelectorAll("[data-pointed]"))n!==o&&n.removeAttribute("data-pointed");o&&o.toggleAttribute("data-pointed",!0)}function Nt(s){try{return localStorage.getItem(`flunkern.${s}`)}catch{return null}}function Pt(s,t){try{localStorage.setItem(`flunkern.${s}`,t)}catch{}}var[Se,Be]=["tutorial",1];function Ct(){try{let{version:s,chapter:t,step:e,done:i}=JSON.parse(Nt(Se)??"");if(s===Be&&Number.isInteger(e)&&Array.isArray(i))return{chapter:t,step:e,done:i}}catch{}return{chapter:"",step:0,done:[]}}function St(s,t,e){let i=[...new Set([...Ct().done,...e?[s]:[]])];Pt(Se,JSON.stringify({version:Be,chapter:s,step:t,done:i}))}function Re(s,t){return c`<div class="fk-rules" @keydown=${i=>i.key==="Escape"&&t()}>
    <h2 tabindex="-1" data-focus="grab">${s("rules.title")}</h2>
    <ol>${["rules.goal","rules.lay","rules.accuse","sheet.last","sheet.reshuffle","rules.end"].map(i=>c`<li>${s(i)}</li>`)}</ol>
    <ul class="fk-legend">
      ${G.map(i=>c`<li>${A(s,i)}<p><b>${s(`card.${i}`)}</b> ${s(`about.${i}`)}</p></li>`)}
    </ul>
    ${g("back",s("setup.back"),t,{main:!0})}
  </div>`}var Le=[2,3,4,5,6],ht=class{constructor(t,e,i){this.host=t,this.setup=e,this.count=e.seats.length,this.seats=Array.from({length:Math.max(...Le)},(o,n)=>({...e.seats[n]??{name:"",bot:e.cast[(n-1)%e.cast.length]}})),this.speed=i,this.openHands=e.open_hands}#t(t,e){Object.assign(t,e),this.host.redraw()}#e(t,e,i){let{t:o}=this.host,a=[...this.setup.cast,...this.setup.seats[e]?.bot==="custom"?["custom"]:[]].map(l=>[l,o("setup.bot",{name:o(`bot.${l}.name`)})]),r=e+1;return c`<li>
      ${V(t,i.trim()||"?",e)}
      <input type="text" name="name" autocomplete="off" maxlength=${this.setup.max_name} placeholder=${i}
        aria-label=${o("setup.name",{n:r})} .value=${Z(t.name)}
        @input=${l=>this.#t(t,{name:x(l).value})}>
      ${z("kind",o("setup.kind",{n:r}),[["",o("setup.human")],...a],t.bot??"",l=>this.#t(t,{bot:l||null}))}
      <small>${o(t.bot?`bot.${t.bot}.about`:"setup.human_about")}</small>
    </li>`}view(t,e,i){let{t:o}=this.host,n=this.seats.slice(0,this.count),a=bt(o,n),r=h=>{h.preventDefault(),t({type:"deal",seats:n,speed:this.speed,open_hands:this.openHands})},l=Le.map(h=>[`${h}`,`${h}`]);return c`<form class="fk-setup" @submit=${r}>
      <div class="fk-setup-head"><h2 tabindex="-1" data-focus="first">${o("setup.title")}</h2>${N(this.host)}</div>
      ${Kt("players",o("setup.players"),l,`${this.count}`,h=>this.#t(this,{count:Number(h)}))}
      <ul>${n.map((h,u)=>this.#e(h,u,a[u]))}</ul>
      <div class="fk-setup-options">
        ${yt(this.host,this.speed,h=>this.#t(this,{speed:h}))}
        ${T("open_hands",c`${o("setup.open_hands")}<small>${o("setup.open_hands_about")}</small>`,this.openHands,h=>this.#t(this,{openHands:h}))}
      </div>
      <p class="fk-notice" role="alert">${i}</p>
      <div class="fk-actions">
        <button type="submit" class="fk-button fk-main" data-action="deal">${o("setup.deal")}</button>
        ${e?g("back",o("setup.back"),e):p}
        ${xt(this.host)}
      </div>
    </form>`}};var es=3,Bt=class{screen={};board=null;form=null;paused=!1;reading=!1;askedAt=-1;alarm=new O;constructor(t){this.host=t}show(t){t.scene?this.board&&t.deal===this.screen.deal?this.board.show(t.scene):(this.board=new L(this.host,t.scene,e=>this.send({type:"move",move:e})),this.form&&requestAnimationFrame(()=>this.host.find(".fk-felt")?.scrollIntoView({block:"nearest"})),this.form=null,this.paused=!1):this.form??=new ht(this.host,t.setup,t.speed),this.screen=t,t.hints&&t.scene?.result&&St("game",0,!0)}send(t){this.host.send({...t,state:this.screen.state})}change(t){Object.assign(this,t),this.host.redraw()}drawn(){let{board:t,screen:e}=this,i=F[e.speed];t?.drawn(),e.hints&&Et(this.host,null,this.hint?.move??null),this.paused||this.form||this.reading?this.alarm.clear():t?.reveal?this.alarm.set(`reveal ${e.state}`,i.reveal,()=>t.endReveal()):e.waits_for==="bot"?this.alarm.set(`bot ${e.state}`,i.think,()=>this.send({type:"step"})):this.alarm.clear()}stop(){this.alarm.clear()}get notice(){return R(this.host.t,this.screen.notice,this.board?.names)}get hint(){let{scene:t,hint:e,state:i}=this.screen,o=(t?.log.filter(n=>n.seat===t.viewer).length??0)<es;return!this.board?.reveal&&(o||this.askedAt===i)?e:null}advice(){let{t}=this.host,e=()=>this.change({askedAt:this.screen.state});return c`<div class="fk-advice" aria-live="polite">
      ${this.hint?c`<p><b>${t("hint.ask")}:</b> ${t(this.hint.key)}</p>`:g("hint",t("hint.ask"),e,{disabled:!this.screen.hint})}
    </div>`}handover(t){let{t:e}=this.host;return c`<div class="fk-handover">
      ${rt(5)}
      <div class="fk-prompt"><h2 tabindex="-1" data-focus="grab">${e("board.pass_device",{name:t})}</h2><p>${e("board.look_away")}</p></div>
      ${g("confirm",e("board.confirm",{name:t}),()=>this.send({type:"confirm"}),{main:!0})}
    </div>`}tools(t){let{t:e}=this.host,i=t.scene.seats.some(a=>a.bot),o=()=>this.change({form:new ht(this.host,this.screen.setup,this.screen.speed)}),n=()=>this.change({paused:!this.paused});return c`<div class="fk-tools">
      ${i?yt(this.host,this.screen.speed,a=>this.send({type:"speed",speed:a})):p}
      <div class="fk-actions">
        ${g("pause",e(this.paused?"tools.resume":"tools.pause"),n,{main:this.paused})}
        ${g("rules",e("tools.rules"),()=>this.change({reading:!0}))}
        ${T("coach",e("coach.title"),this.screen.coach.on,a=>this.send({type:"coach",on:a}))}
        ${At(this.host)}${g("new",e("tools.new"),o)}${wt(this.host,this.screen)}${N(this.host)}
      </div>
    </div>`}view(){let{board:t,screen:e,host:i}=this,{t:o}=i;if(this.form||!t){let f=t&&(()=>this.change({form:null}));return this.form?.view(m=>this.send(m),f,this.notice)}if(this.reading)return Re(o,()=>this.change({reading:!1}));let{scene:n,names:a}=t,r=t.reveal?"reveal":e.waits_for,l=g("again",o("end.again"),()=>this.send({type:"again"}),{main:!0,focus:"grab"}),h=a[n.turn],u=e.coach.on&&r?Pe(t,e.coach,f=>this.send(f)):p,d=n.viewer===null&&!n.hands&&r&&r!=="handover";return c`<div class="fk-table ${n.hands?"fk-open":""} ${e.coach.on?"fk-coached":""}" role="group" aria-label=${o("board.label")}
      data-waits=${r??"nothing"} data-state=${e.state} data-speed=${e.speed}>
      ${t.felt(r?null:et(t,c`${l}${g("replay",o("end.replay"),()=>this.send({type:"replay"}))}`))}
      ${tt(t,{notice:this.notice||(this.paused&&r==="bot"?o("tools.paused"):""),extra:e.hints&&r?this.advice():Ce(t,e.coach),bar:r==="handover"?this.handover(h):void 0,below:d?c`<p class="fk-curtain">${rt(5)}${o("board.hidden")}</p>`:u})}
      <div class="fk-side">${Tt(o,n,a)}${this.tools(t)}</div>
      ${t.announcer(r==="handover"?o("board.pass_device",{name:h}):void 0)}
    </div>`}};var Rt=class{screen={};board={};listing=!1;read="";alarm=new O;constructor(t){this.host=t}show(t){let e=this.screen.deal===void 0;t.deal===this.screen.deal?this.board.show(t.scene):this.board=new L(this.host,t.scene,i=>this.send({type:"move",move:i})),this.screen=t,e&&this.host.inApp&&Nt("show_me")==="true"&&this.send({type:"show_me",on:!0}),t.ours&&!(e&&this.resume())&&this.keepPlace()}resume(){let{chapter:t,step:e}=Ct(),{screen:i}=this,o=e>=0&&e<(i.chapters.find(({id:r})=>r===t)?.steps??0),n=this.host.inApp&&t===i.chapter&&i.step===0,a=t!==i.chapter||e!==i.step;return!o||!a||!(i.resumes||n)?!1:(this.send({type:"go",chapter:t,step:e}),!0)}keepPlace(){let{chapter:t,step:e,at_end:i}=this.screen;if(St(t,e,e===this.chapter.steps-1&&!i),!this.host.inApp)return;let o=new URL(location.href);o.searchParams.set("chapter",t),o.href!==location.href&&history.replaceState(history.state,"",o)}get chapter(){return this.screen.chapters.filter(({id:t})=>t===this.screen.chapter)[0]}get waits(){return this.board.reveal?"reveal":this.screen.waits_for}send(t){this.host.send({...t,state:this.screen.state})}turnPage(t){return t<0?this.send({type:"back"}):this.board.reveal?this.board.endReveal():this.send({type:this.screen.at_end&&this.screen.ours?"practise":"next"}),!0}drawn(){let{screen:t,waits:e}=this;this.board.drawn();let i=e!=="bot"&&e!=="reveal";Et(this.host,i?t.point:null,i?t.hint:null);let o=`${t.chapter} ${t.step}`;i&&o!==this.read&&this.host.inApp&&(this.host.find(".fk-coach-head")?.scrollIntoView({block:"nearest"}),this.read=o),e==="bot"?this.alarm.set(`${t.state}`,F.normal.think,()=>this.send({type:"step"})):this.alarm.clear()}stop(){this.alarm.clear()}say(t){let{t:e}=this.host,i=n=>typeof n=="number"?`${n}`:"seats"in n?new Intl.ListFormat(e.lang).format(n.seats.map(a=>this.board.names[a])):"cards"in n?e("count.cards",{n:n.cards}):"card"in n?w(e,n.card):e(`a.${n.vegetable}`),{facts:o}=this.screen;return t[e.lang].replace(/\{(\w+)\}/g,(n,a)=>Object.hasOwn(o,a)?i(o[a]):n)}options(){let{t}=this.host,{options:e,scene:i}=this.screen;return c`<div class="fk-options">
      ${e.map(({seat:o,cards:n,tried:a},r)=>{let l=o===null?t("tutorial.nobody"):this.board.names[o],h=o===i.viewer&&!i.seats[o??0].name?t("tutorial.you"):l;return c`<button type="button" class="fk-button ${a?"fk-tried":""}" data-option=${r}
          data-focus=${r?p:"first"} @click=${()=>this.send({type:"answer",option:r})}>
          ${n===null?h:`${h}: ${t("count.cards",{n})}`}
        </button>`})}
    </div>`}list(){let{t}=this.host,e=this.screen.ours?Ct().done:[],i=n=>{this.listing=!1,this.send({type:"go",chapter:n})};return c`<ol class="fk-chapters" @keydown=${n=>n.key==="Escape"&&this.toggleList()}>
      ${this.screen.chapters.map(({id:n,title:a},r)=>c`<li><button type="button" data-chapter=${n} data-done=${e.includes(n)}
          aria-current=${n===this.screen.chapter} data-focus=${n===this.screen.chapter?"grab":p}
          @click=${()=>i(n)}>
          <b>${r+1}</b>${a[t.lang]}${e.includes(n)?c`<span class="fk-unseen">, ${t("tutorial.done")}</span>`:p}
        </button></li>`)}
    </ol>`}setShowMe(t){this.host.inApp&&Pt("show_me",`${t}`),this.send({type:"show_me",on:t})}toggleList(){this.listing=!this.listing,this.host.redraw()}coach(){let{host:t,screen:e,board:i,waits:o,chapter:n}=this,{t:a}=t,r=o!=="bot"&&o!=="reveal",l=o==="bot"?ct(a,i.scene,i.names)||"\u2026":"",h=e.notice?.key==="why.this_step"&&e.why,[u,d]=[e.chapters.indexOf(n)+1,e.step===n.steps-1],f=d&&r?"tutorial.next_chapter":"tutorial.next";e.at_end&&e.ours&&(f="tutorial.practise");let m=!(o==="move"||o==="answer")||e.show_me,$=e.at_end&&!e.ours&&r;return c`<div class="fk-coach">
      <div class="fk-coach-head">
        <h2>${e.chapters.length>1?`${u}. `:""}${n.title[a.lang]}</h2>
        <p class="fk-dots" role="img" aria-label=${a("tutorial.position",{step:e.step+1,length:n.steps})}>
          ${Array.from({length:n.steps},(v,b)=>c`<i class=${b<=e.step?"fk-reached":""}></i>`)}
        </p>
      </div>
      <div class="fk-caption" aria-live="polite">
        ${e.praised&&o!=="bot"?c`<b class="fk-praise">${a("tutorial.praise")}</b>`:p}
        ${r?S(`${e.chapter} ${e.step}`,c`<span>${this.say(e.say)}</span>`):c`<span class="fk-quiet" aria-hidden="true">${l}</span>`}
      </div>
      ${o==="answer"?this.options():p}
      <p class="fk-notice" role="alert">${h?this.say(h):R(a,e.notice)}</p>
      <div class="fk-pager">
        <div class="fk-actions">
          ${g("back",a("tutorial.back"),()=>this.turnPage(-1),{disabled:u===1&&e.step===0})}
          ${g("next",a(f),()=>this.turnPage(1),{main:m,disabled:$,focus:o==="bot"?"wait":m?"first":void 0})}
        </div>
        <div class="fk-actions">
          ${e.chapters.length>1?g("chapters",a("tutorial.chapters"),()=>this.toggleList()):p}
          ${T("show_me",a("tutorial.show_me"),e.show_me,v=>this.setShowMe(v))}
          ${N(t)}
        </div>
      </div>
    </div>`}view(){let{board:t,screen:e,waits:i}=this,{t:o}=this.host;if(this.listing)return c`<div class="fk-setup">
        <h2>${o("tutorial.chapters")}</h2>${this.list()}
        <div class="fk-actions">${g("close",o("tools.to_tutorial"),()=>this.toggleList())}</div>
      </div>`;let n=i==="move"&&t.scene.accusable?c`<div class="fk-bar">${Jt(t)}</div>`:p;return c`<div class="fk-table fk-tutorial" role="group" aria-label=${o("board.label")} data-waits=${i}
      data-state=${e.state} data-chapter=${e.chapter} data-step=${e.step}>
      ${this.coach()}
      ${t.felt(t.scene.result?et(t,p):null)}
      ${tt(t,{bar:n})}
      ${t.announcer("")}
    </div>`}};var ss={table:Bt,replay:Mt,tutorial:Rt},cn=ge(s=>{let t,e;return{show(i){i.showing!==t&&(e?.stop?.(),t=i.showing,e=new ss[t](s)),e.show(i)},view:()=>S(t,e.view()),drawn:()=>e.drawn?.(),stop:()=>e.stop?.(),turnPage:i=>e.turnPage?.(i)??!1}});export{cn as default};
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

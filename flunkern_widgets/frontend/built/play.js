var It=globalThis,Xt=s=>s,dt=It.trustedTypes,Qt=dt?dt.createPolicy("lit-html",{createHTML:s=>s}):void 0,Ot="$lit$",M=`lit$${Math.random().toFixed(9).slice(2)}$`,Ht="?"+M,De=`<${Ht}>`,D=document,ot=()=>D.createComment(""),it=s=>s===null||typeof s!="object"&&typeof s!="function",jt=Array.isArray,ie=s=>jt(s)||typeof s?.[Symbol.iterator]=="function",Lt=`[ 	
\f\r]`,st=/<(?:(!--|\/[^a-zA-Z])|(\/?[a-zA-Z][^>\s]*)|(\/?$))/g,Zt=/-->/g,te=/>/g,H=RegExp(`>|${Lt}(?:([^\\s"'>=/]+)(${Lt}*=${Lt}*(?:[^ 	
\f\r"'\`<>=]|("|')|))|$)`,"g"),ee=/'/g,se=/"/g,ne=/^(?:script|style|textarea|title)$/i,Dt=s=>(t,...e)=>({_$litType$:s,strings:t,values:e}),c=Dt(1),ae=Dt(2),ds=Dt(3),b=Symbol.for("lit-noChange"),p=Symbol.for("lit-nothing"),oe=new WeakMap,j=D.createTreeWalker(D,129);function re(s,t){if(!jt(s)||!s.hasOwnProperty("raw"))throw Error("invalid template strings array");return Qt!==void 0?Qt.createHTML(t):t}var le=(s,t)=>{let e=s.length-1,o=[],i,n=t===2?"<svg>":t===3?"<math>":"",a=st;for(let r=0;r<e;r++){let l=s[r],h,u,d=-1,f=0;for(;f<l.length&&(a.lastIndex=f,u=a.exec(l),u!==null);)f=a.lastIndex,a===st?u[1]==="!--"?a=Zt:u[1]!==void 0?a=te:u[2]!==void 0?(ne.test(u[2])&&(i=RegExp("</"+u[2],"g")),a=H):u[3]!==void 0&&(a=H):a===H?u[0]===">"?(a=i??st,d=-1):u[1]===void 0?d=-2:(d=a.lastIndex-u[2].length,h=u[1],a=u[3]===void 0?H:u[3]==='"'?se:ee):a===se||a===ee?a=H:a===Zt||a===te?a=st:(a=H,i=void 0);let m=a===H&&s[r+1].startsWith("/>")?" ":"";n+=a===st?l+De:d>=0?(o.push(h),l.slice(0,d)+Ot+l.slice(d)+M+m):l+M+(d===-2?r:m)}return[re(s,n+(s[e]||"<?>")+(t===2?"</svg>":t===3?"</math>":"")),o]},nt=class s{constructor({strings:t,_$litType$:e},o){let i;this.parts=[];let n=0,a=0,r=t.length-1,l=this.parts,[h,u]=le(t,e);if(this.el=s.createElement(h,o),j.currentNode=this.el.content,e===2||e===3){let d=this.el.content.firstChild;d.replaceWith(...d.childNodes)}for(;(i=j.nextNode())!==null&&l.length<r;){if(i.nodeType===1){if(i.hasAttributes())for(let d of i.getAttributeNames())if(d.endsWith(Ot)){let f=u[a++],m=i.getAttribute(d).split(M),$=/([.?@])?(.*)/.exec(f);l.push({type:1,index:n,name:$[2],strings:m,ctor:$[1]==="."?ut:$[1]==="?"?ft:$[1]==="@"?mt:U}),i.removeAttribute(d)}else d.startsWith(M)&&(l.push({type:6,index:n}),i.removeAttribute(d));if(ne.test(i.tagName)){let d=i.textContent.split(M),f=d.length-1;if(f>0){i.textContent=dt?dt.emptyScript:"";for(let m=0;m<f;m++)i.append(d[m],ot()),j.nextNode(),l.push({type:2,index:++n});i.append(d[f],ot())}}}else if(i.nodeType===8)if(i.data===Ht)l.push({type:2,index:n});else{let d=-1;for(;(d=i.data.indexOf(M,d+1))!==-1;)l.push({type:7,index:n}),d+=M.length-1}n++}}static createElement(t,e){let o=D.createElement("template");return o.innerHTML=t,o}};function q(s,t,e=s,o){if(t===b)return t;let i=o!==void 0?e._$Co?.[o]:e._$Cl,n=it(t)?void 0:t._$litDirective$;return i?.constructor!==n&&(i?._$AO?.(!1),n===void 0?i=void 0:(i=new n(s),i._$AT(s,e,o)),o!==void 0?(e._$Co??=[])[o]=i:e._$Cl=i),i!==void 0&&(t=q(s,i._$AS(s,t.values),i,o)),t}var pt=class{constructor(t,e){this._$AV=[],this._$AN=void 0,this._$AD=t,this._$AM=e}get parentNode(){return this._$AM.parentNode}get _$AU(){return this._$AM._$AU}u(t){let{el:{content:e},parts:o}=this._$AD,i=(t?.creationScope??D).importNode(e,!0);j.currentNode=i;let n=j.nextNode(),a=0,r=0,l=o[0];for(;l!==void 0;){if(a===l.index){let h;l.type===2?h=new K(n,n.nextSibling,this,t):l.type===1?h=new l.ctor(n,l.name,l.strings,this,t):l.type===6&&(h=new $t(n,this,t)),this._$AV.push(h),l=o[++r]}a!==l?.index&&(n=j.nextNode(),a++)}return j.currentNode=D,i}p(t){let e=0;for(let o of this._$AV)o!==void 0&&(o.strings!==void 0?(o._$AI(t,o,e),e+=o.strings.length-2):o._$AI(t[e])),e++}},K=class s{get _$AU(){return this._$AM?._$AU??this._$Cv}constructor(t,e,o,i){this.type=2,this._$AH=p,this._$AN=void 0,this._$AA=t,this._$AB=e,this._$AM=o,this.options=i,this._$Cv=i?.isConnected??!0}get parentNode(){let t=this._$AA.parentNode,e=this._$AM;return e!==void 0&&t?.nodeType===11&&(t=e.parentNode),t}get startNode(){return this._$AA}get endNode(){return this._$AB}_$AI(t,e=this){t=q(this,t,e),it(t)?t===p||t==null||t===""?(this._$AH!==p&&this._$AR(),this._$AH=p):t!==this._$AH&&t!==b&&this._(t):t._$litType$!==void 0?this.$(t):t.nodeType!==void 0?this.T(t):ie(t)?this.k(t):this._(t)}O(t){return this._$AA.parentNode.insertBefore(t,this._$AB)}T(t){this._$AH!==t&&(this._$AR(),this._$AH=this.O(t))}_(t){this._$AH!==p&&it(this._$AH)?this._$AA.nextSibling.data=t:this.T(D.createTextNode(t)),this._$AH=t}$(t){let{values:e,_$litType$:o}=t,i=typeof o=="number"?this._$AC(t):(o.el===void 0&&(o.el=nt.createElement(re(o.h,o.h[0]),this.options)),o);if(this._$AH?._$AD===i)this._$AH.p(e);else{let n=new pt(i,this),a=n.u(this.options);n.p(e),this.T(a),this._$AH=n}}_$AC(t){let e=oe.get(t.strings);return e===void 0&&oe.set(t.strings,e=new nt(t)),e}k(t){jt(this._$AH)||(this._$AH=[],this._$AR());let e=this._$AH,o,i=0;for(let n of t)i===e.length?e.push(o=new s(this.O(ot()),this.O(ot()),this,this.options)):o=e[i],o._$AI(n),i++;i<e.length&&(this._$AR(o&&o._$AB.nextSibling,i),e.length=i)}_$AR(t=this._$AA.nextSibling,e){for(this._$AP?.(!1,!0,e);t!==this._$AB;){let o=Xt(t).nextSibling;Xt(t).remove(),t=o}}setConnected(t){this._$AM===void 0&&(this._$Cv=t,this._$AP?.(t))}},U=class{get tagName(){return this.element.tagName}get _$AU(){return this._$AM._$AU}constructor(t,e,o,i,n){this.type=1,this._$AH=p,this._$AN=void 0,this.element=t,this.name=e,this._$AM=i,this.options=n,o.length>2||o[0]!==""||o[1]!==""?(this._$AH=Array(o.length-1).fill(new String),this.strings=o):this._$AH=p}_$AI(t,e=this,o,i){let n=this.strings,a=!1;if(n===void 0)t=q(this,t,e,0),a=!it(t)||t!==this._$AH&&t!==b,a&&(this._$AH=t);else{let r=t,l,h;for(t=n[0],l=0;l<n.length-1;l++)h=q(this,r[o+l],e,l),h===b&&(h=this._$AH[l]),a||=!it(h)||h!==this._$AH[l],h===p?t=p:t!==p&&(t+=(h??"")+n[l+1]),this._$AH[l]=h}a&&!i&&this.j(t)}j(t){t===p?this.element.removeAttribute(this.name):this.element.setAttribute(this.name,t??"")}},ut=class extends U{constructor(){super(...arguments),this.type=3}j(t){this.element[this.name]=t===p?void 0:t}},ft=class extends U{constructor(){super(...arguments),this.type=4}j(t){this.element.toggleAttribute(this.name,!!t&&t!==p)}},mt=class extends U{constructor(t,e,o,i,n){super(t,e,o,i,n),this.type=5}_$AI(t,e=this){if((t=q(this,t,e,0)??p)===b)return;let o=this._$AH,i=t===p&&o!==p||t.capture!==o.capture||t.once!==o.once||t.passive!==o.passive,n=t!==p&&(o===p||i);i&&this.element.removeEventListener(this.name,this,o),n&&this.element.addEventListener(this.name,this,t),this._$AH=t}handleEvent(t){typeof this._$AH=="function"?this._$AH.call(this.options?.host??this.element,t):this._$AH.handleEvent(t)}},$t=class{constructor(t,e,o){this.element=t,this.type=6,this._$AN=void 0,this._$AM=e,this.options=o}get _$AU(){return this._$AM._$AU}_$AI(t){q(this,t)}},ce={M:Ot,P:M,A:Ht,C:1,L:le,R:pt,D:ie,V:q,I:K,H:U,N:ft,U:mt,B:ut,F:$t},qe=It.litHtmlPolyfillSupport;qe?.(nt,K),(It.litHtmlVersions??=[]).push("3.3.3");var gt=(s,t,e)=>{let o=e?.renderBefore??t,i=o._$litPart$;if(i===void 0){let n=e?.renderBefore??null;o._$litPart$=i=new K(t.insertBefore(ot(),n),n,void 0,e??{})}return i._$AI(s),i};var E={ATTRIBUTE:1,CHILD:2,PROPERTY:3,BOOLEAN_ATTRIBUTE:4,EVENT:5,ELEMENT:6},S=s=>(...t)=>({_$litDirective$:s,values:t}),A=class{constructor(t){}get _$AU(){return this._$AM._$AU}_$AT(t,e,o){this._$Ct=t,this._$AM=e,this._$Ci=o}_$AS(t,e){return this.update(t,e)}update(t,e){return this.render(...e)}};var{I:Ue}=ce,he=s=>s;var pe=s=>s.strings===void 0,de=()=>document.createComment(""),W=(s,t,e)=>{let o=s._$AA.parentNode,i=t===void 0?s._$AB:t._$AA;if(e===void 0){let n=o.insertBefore(de(),i),a=o.insertBefore(de(),i);e=new Ue(n,a,s,s.options)}else{let n=e._$AB.nextSibling,a=e._$AM,r=a!==s;if(r){let l;e._$AQ?.(s),e._$AM=s,e._$AP!==void 0&&(l=s._$AU)!==a._$AU&&e._$AP(l)}if(n!==i||r){let l=e._$AA;for(;l!==n;){let h=he(l).nextSibling;he(o).insertBefore(l,i),l=h}}}return e},C=(s,t,e=s)=>(s._$AI(t,e),s),Ve={},Y=(s,t=Ve)=>s._$AH=t,ue=s=>s._$AH,vt=s=>{s._$AR(),s._$AA.remove()};var B=S(class extends A{constructor(){super(...arguments),this.key=p}render(s,t){return this.key=s,t}update(s,[t,e]){return t!==this.key&&(Y(s),this.key=t),e}});function fe(s){let t=null,e=o=>{let i=o.target.closest("button");if(!i||!o.detail)return;let n=o.pointerType==="mouse"?4:30;t&&t.button!==i&&o.timeStamp-t.event.timeStamp<400&&Math.hypot(o.clientX-t.event.clientX,o.clientY-t.event.clientY)<n?o.stopPropagation():t={event:o,button:i}};s.addEventListener("click",e,{capture:!0}),s.addEventListener("keydown",o=>o.repeat&&o.key==="Enter"&&o.preventDefault())}var ze=s=>/[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/.test(s)?`\u2068${s}\u2069`:s;function me(s,t){return t.flatMap(o=>o?[o.toLowerCase(),o.toLowerCase().split("-")[0]]:[]).find(o=>Object.hasOwn(s,o))??"en"}function $e(s,t){let e=s[t],o=new Intl.PluralRules(t);return Object.assign((n,a={})=>{let r=e[n]??e[`${n}.${o.select(Number(a.n))}`]??e[`${n}.other`];return r===void 0&&console.error(`Flunkern has no text "${n}"`),(r??n).replace(/\{(\w+)\}/g,(l,h)=>ze(String(a[h]??l)))},{lang:t})}var at=document.documentElement,Fe={ArrowRight:1,PageDown:1,ArrowLeft:-1,PageUp:-1},qt=class{constructor(t,e){this.model=t,this.catalogue=JSON.parse(t.get("_texts")),this.inApp="fkApp"in at.dataset,this.root=document.createElement("div"),this.root.className="fk fk-widget",this.root.dataset.lmSuppressShortcuts="true",fe(this.root),this.t=this.#t(),this.component=e(this)}#t(){let t=[this.model.get("lang"),this.inApp?at.lang:null,...navigator.languages],e=this.inApp?void 0:document.body.dataset.jpThemeLight,o=e?e==="false":matchMedia("(prefers-color-scheme: dark)").matches;return this.root.dataset.theme=at.dataset.fkTheme??(o?"dark":"light"),this.root.lang=me(this.catalogue,t),$e(this.catalogue,this.root.lang)}adapt(){this.t=this.#t(),this.redraw()}send(t,e){this.model.send(t,void 0,e)}ask(t){let e=Math.random();return new Promise(o=>{let i=n=>{n.request===e&&(this.model.off("msg:custom",i),o(n))};this.model.on("msg:custom",i),this.send({...t,request:e})})}onKey=t=>{let e=Fe[t.key],o=t.target.matches("select, input[type=text], [type=range]"),i=!(t.altKey||t.ctrlKey||t.metaKey||t.shiftKey);e&&i&&(!o||t.key.startsWith("Page"))&&this.component.turnPage?.(e)&&t.preventDefault()};speak(t){this.model.set("lang",t),this.model.save_changes()}get focused(){return this.root.contains(document.activeElement)}redraw(){let t=this.focused,e=this.find('[data-focus="grab"]');gt(this.component.view(),this.root);let o=this.find('[data-focus="grab"]'),i=!this.focused||document.activeElement?.matches('[data-focus="wait"], :disabled');t&&o&&(o!==e||i)?o.focus():t&&i&&(this.find('[data-focus="first"]')??this.find('[data-focus="wait"]'))?.focus({preventScroll:!0}),this.component.drawn?.()}find(t){return this.root.querySelector(t)}};function Ke(s,t,e){let o=new qt(t,s),i=()=>{o.component.show(JSON.parse(t.get("_screen"))),o.redraw()},n=()=>o.adapt(),a=new MutationObserver(n);a.observe(at,{attributeFilter:["lang","data-fk-theme"]}),a.observe(document.body,{attributeFilter:["data-jp-theme-light"]}),t.on("change:_screen",i),t.on("change:lang",n);let r=o.inApp?at:o.root;r.addEventListener("keydown",o.onKey),e.classList.add("fk-holder"),e.append(o.root),i();let l=()=>{a.disconnect(),r.removeEventListener("keydown",o.onKey),t.off("change:_screen",i),t.off("change:lang",n),o.component.stop?.()};return{component:o.component,stop:l}}var ge=s=>({render:({model:t,el:e})=>Ke(s,t,e).stop});var k=s=>c`<span class="fk-art" data-art=${s}></span>`;var G=S(class extends A{constructor(s){if(super(s),s.type!==E.PROPERTY&&s.type!==E.ATTRIBUTE&&s.type!==E.BOOLEAN_ATTRIBUTE)throw Error("The `live` directive is not allowed on child or event bindings");if(!pe(s))throw Error("`live` bindings can only contain a single expression")}render(s){return s}update(s,[t]){if(t===b||t===p)return t;let e=s.element,o=s.name;if(s.type===E.PROPERTY){if(t===e[o])return b}else if(s.type===E.BOOLEAN_ATTRIBUTE){if(!!t===e.hasAttribute(o))return b}else if(s.type===E.ATTRIBUTE&&e.getAttribute(o)===t+"")return b;return Y(s),t}});var x=s=>s.target,g=(s,t,e,{main:o,focus:i,disabled:n}={})=>c`<button type="button" class="fk-button ${o?"fk-main":""}" data-action=${s}
    data-focus=${i??p} aria-disabled=${n?"true":p}
    @click=${n?null:e}>${t}</button>`,V=(s,t,e,o,i)=>c`<select name=${s} aria-label=${t} @change=${n=>i(x(n).value)}>
    ${e.map(([n,a])=>c`<option value=${n} .selected=${G(n===o)}>${a}</option>`)}
  </select>`,Ut=(s,t,e,o,i)=>c`<div class="fk-segments" role="group" aria-label=${t} data-name=${s}>
    <span aria-hidden="true">${t}</span>
    <div>
      ${e.map(([n,a])=>c`<button type="button" value=${n} aria-pressed=${n===o} @click=${()=>i(n)}>${a}</button>`)}
    </div>
  </div>`;function bt({t:s},t,e){let o=["slow","normal","fast"].map(i=>[i,s(`speed.${i}`)]);return Ut("speed",s("speed.label"),o,t,e)}function N(s){if(s.inApp&&!s.model.get("lang"))return p;let t=Object.entries(s.catalogue).map(([e,o])=>[e,o.language]);return V("lang",s.t("tools.language"),t,s.t.lang,e=>s.speak(e))}var T=(s,t,e,o)=>c`<label class="fk-check">
    <input type="checkbox" name=${s} .checked=${e} @change=${i=>o(x(i).checked)}>
    <span>${t}</span>
  </label>`;function kt(s,{showing:t,home:e}){return t===e?p:g("home",s.t(`tools.to_${e}`),()=>s.send({type:"home"}))}function ve(s,t,e){let o=document.createElement("a");o.href=URL.createObjectURL(new Blob([t],{type:e})),o.download=s,o.click(),setTimeout(()=>URL.revokeObjectURL(o.href),6e4)}var be=()=>new Date().toLocaleString("sv").slice(0,16).replace(/\D/g,"-");var We=1e6;function yt(s){let t=async()=>{let{file:e}=await s.ask({type:"download"});ve(`flunkern-${be()}.json`,e,"application/json")};return g("download",s.t("tools.download"),t)}function wt(s,t=s.t("tools.open")){return c`<label class="fk-button fk-upload">
    ${t}<input type="file" class="fk-unseen" accept=".json,.txt,application/json" @change=${async o=>{let i=x(o),n=i.files?.[0];if(!n)return;let a=await n.slice(0,We+1).arrayBuffer().catch(()=>new ArrayBuffer(0));s.send({type:"open"},[a]),i.value=""}}>
  </label>`}var z={slow:{think:2600,reveal:11e3},normal:{think:1200,reveal:7e3},fast:{think:250,reveal:2600}},R=class{#t="";#e=0;set(t,e,o){t!==this.#t&&(this.clear(),this.#t=t,this.#e=setTimeout(o,e))}clear(){clearTimeout(this.#e),this.#t=""}};var J=["bomb","choice","reverse","double"];function L(s){let[t,e=""]=s.split("-");return{kind:t,value:e}}function X(s){let[t,e,,o]=s.split(" ");return{move:s,action:t,card:e,claim:o}}function y(s,t){let{kind:e,value:o}=L(t);return`${s(`card.${e}`)} ${o}`.trim()}function P(s,t){let{kind:e,value:o}=L(t),i=J.includes(e)&&e!=="bomb"?s(`short.${e}`):s(`card.${e}`);return c`<span class="fk-card ${o?"":"fk-action"}" data-kind=${e} aria-hidden="true">
    ${o?c`<b>${o}</b>`:p}${k(e)}<i>${i}</i>
  </span>`}var Q=()=>c`<span class="fk-back fk-art" data-art="back"></span>`;function rt(s){let t=Math.min(s,7);return c`<span class="fk-fan" aria-hidden="true">
    ${Array.from({length:t},(e,o)=>c`<span style="--i:${o-(t-1)/2}">${Q()}</span>`)}
  </span>`}var ke=(s,t)=>c`<span class="fk-flip" ?data-up=${!!t}>${Q()}${t?P(s,t):p}</span>`;function ye(s,{card:t,claim:e,double:o,verdict:i,count:n,owed:a},r){let{kind:l,value:h}=L(t),u=s("count.cards",{n}),d=u;n<a?d=s("penalty.short",{cards:u,owed:a}):o&&(d=s(h?"penalty.doubled":"penalty.not_doubled",{cards:u,value:h}));let f=h&&s(`a.${l}`);return s(`reveal.${i}`,{...r,claim:s(`a.${e}`),card:f,value:h,penalty:d})}function we(s,t,e,o,i,n){return c`<div class="fk-reveal" data-verdict=${o?.verdict??p}>
    ${o?c`<p class="fk-shout">${t.accuser?c`<small>${t.accuser}:</small>`:p} ${s(o.double?"reveal.shout_double":"reveal.shout")}</p>`:p}
    <div class="fk-evidence">
      <p class="fk-bubble" data-kind=${e}>
        <small>${t.accused?s("pile.says",{name:t.accused}):s("pile.claim")}</small>${k(e)}<b>${s(`card.${e}`)}</b>
      </p>
      ${ke(s,o?.card??null)}
      ${o?c`<p class="fk-verdict"><b>${s(`verdict.${o.verdict}`)}</b><span>+${o.count}</span><small>${t.taker}</small></p>`:p}
    </div>
    <p class="fk-sentence">${i}</p>
    ${n}
  </div>`}var _e=s=>Intl.Segmenter?Array.from(new Intl.Segmenter().segment(s),({segment:t})=>t):[...s];function Vt(s,t,e,o=null){let i=t==="discard",n=Math.min(e,Math.round((i?2.2:1.1)*Math.sqrt(e))),a=r=>c`<span class="fk-layer" style="--i:${r};--turn:${i?r*47%23-9:0}deg">
    ${o&&r===n-1?P(s,o):Q()}
  </span>`;return c`<div class="fk-pile" data-part=${t}>
    <div class="fk-heap">${Array.from({length:n},(r,l)=>a(l))}</div>
    <p><span>${s(`pile.${t}`)}</span> <b>${e}</b></p>
    ${o?c`<p class="fk-unseen">${s("pile.top",{card:y(s,o)})}</p>`:p}
  </div>`}function Ae(s,t,e){return t?c`<p class="fk-bubble" data-part="claim" data-kind=${t}>
    <small>${e?s("pile.says",{name:e}):s("pile.claim")}</small>
    ${k(t)}<b>${s(`card.${t}`)}</b>
  </p>`:c`<p class="fk-bubble fk-silent" data-part="claim">${s("pile.no_claim")}</p>`}function _t(s,t){let e=t.map(({name:o,bot:i},n)=>o||s(i?`bot.${i}.name`:"board.player",{n:n+1}));return e.map((o,i)=>{let n=e.slice(0,i).filter(a=>a===o).length;return n?`${o} ${n+1}`:o})}var lt=s=>s.own_device||s.seats.filter(t=>!t.bot).length===1?s.viewer:null,zt=(s,t,e)=>ye(s,t,{accused:e[t.accused],accuser:e[t.seat]});function Ft(s,t,e,o){let i=e[t.seat];if(t.type==="concession")return s("log.concede",{name:i});if(t.type==="accusation"){let r=t.ran_out?` ${s(o?"log.ran_out":"log.reshuffle")}`:"";return`${s("log.accuse",{name:i})} ${zt(s,t,e)}${r}`}let n=s(`a.${t.claim}`);if(!t.face_up)return s(t.named?"log.open":"log.follow",{name:i,claim:n});let a=t.named&&t.card!=="choice"?` ${s("log.named",{claim:n})}`:"";return s(`log.${t.card}`,{name:i,claim:n})+a}function Z(s,t,e){if(t.result){let{winners:r,reason:l}=t.result,h=new Intl.ListFormat(s.lang).format(r.map(d=>e[d])),u=r[0]===lt(t)?"end.you_win":"end.winner";return[s(r.length>1?"end.winners":u,{names:h}),s(`end.${l}`)]}let o=e[t.turn];if(!t.legal_moves.length)return[s("board.their_turn",{name:o}),ct(s,t,e)];let i=s(lt(t)===null?"board.named_turn":"board.your_turn",{name:o});if(!t.claim)return[i,s("board.open")];let n=t.legal_moves.includes("concede")?"board.last_card":"board.follow_or_accuse",a={claim:s(`a.${t.claim}`),name:e[t.previous]};return[i,s(t.accusable?n:"board.follow",a)]}function ct(s,t,e){let o=t.log.at(-1);return o?Ft(s,o,e,t.draw_size===0):""}function I(s,t,e=[]){if(!t)return"";let{seat:o,why:i}=t.values;return s(t.key,{...t.values,name:e[Number(o)]??"",why:i?s(`${i}`):""})}var Ye=c`<svg viewBox="0 0 24 24" aria-hidden="true"><path d="M19.5 14a8 8 0 1 1-1.5-7.5M19 2v5h-5"/></svg>`;function F(s,t,e){if(s.bot)return c`<span class="fk-avatar" aria-hidden="true">${k(s.bot)}</span>`;let o=s.number??(s.name?_e(t)[0]:e+1);return c`<span class="fk-avatar fk-person" style="--place:${e}" aria-hidden="true">${o}</span>`}function xe(s){let[t,e]=[Math.sin(2*Math.PI*s),Math.cos(2*Math.PI*s)],o=Math.atan2(-t,-2.2*e);return`--x:${(-t).toFixed(3)};--y:${e.toFixed(3)};--heading:${o.toFixed(3)}rad`}function Kt(s,t,e,o){let i=t.seats.length,n=lt(t)??0,a=t.seats.map((d,f)=>(n+f)%i),r=t.log.at(-1),l=r?.type==="play"&&(r.named||!r.face_up)?e[r.seat]:void 0,h=(d,f)=>{let m=d===t.turn&&!t.result,$=t.hand_sizes[d];return c`<li class="fk-seat" style=${xe(f/i)} data-seat=${d} aria-current=${m}>
      ${F(t.seats[d],e[d],d)}
      <span class="fk-name"><bdi>${e[d]}</bdi></span>
      <span class="fk-holding">${rt($)}<b aria-hidden="true">${$}</b>${d===lt(t)?c`<small>${s("board.you")}</small>`:p}</span>
      <span class="fk-unseen">${s("count.cards",{n:$})}${m?`, ${s("board.to_move")}`:""}</span>
    </li>`},u=i===2?[.25,.75]:a.map((d,f)=>(f+.5)/i);return c`<div class="fk-felt" data-direction=${t.direction} data-seats=${i}>
    <div class="fk-top" ?inert=${!!o}>
      ${u.map(d=>c`<span class="fk-arrow" style=${xe(d)}></span>`)}
      <ul class="fk-seats" aria-label=${s("board.seats")} data-part="seats">${a.map(h)}</ul>
      <div class="fk-middle">
        ${Vt(s,"draw",t.draw_size)}${Vt(s,"discard",t.discard_size,t.top)}
        ${Ae(s,t.claim,l)}
      </div>
      <p class="fk-chip fk-direction" data-part="direction">
        ${Ye}${s(t.direction===1?"board.clockwise":"board.anticlockwise")}
      </p>
      <p class="fk-chip fk-shuffles ${t.reshuffled?"fk-alarm":""}" data-part="reshuffled">
        ${s(t.reshuffled?"board.reshuffled":"board.not_reshuffled")}
      </p>
    </div>
    ${o}
  </div>`}function Te(s,t,e,o){if(!s||matchMedia("(prefers-reduced-motion: reduce)").matches)return;let i=s.getBoundingClientRect(),[n,a]=[t,e].map(r=>{let l=s.querySelector(r)?.getBoundingClientRect()??i;return`${l.left+l.width/2-i.left}px ${l.top+l.height/2-i.top}px`});for(let r=0;r<Math.min(o,12);r++){let l=document.createElement("span");l.className="fk-flying",gt(Q(),l),s.prepend(l);let h=[{translate:n,rotate:"0deg",opacity:1},{opacity:1,offset:.85},{translate:a,rotate:`${20-r*29%40}deg`,opacity:0}],u=l.animate(h,{duration:420,delay:r*70,easing:"ease-in-out"});u.onfinish=u.oncancel=()=>l.remove()}}var O=class{reveal=null;picked=null;#t=null;constructor(t,e,o){this.host=t,this.onMove=o,this.scene=e,this.newest=e}get names(){return _t(this.host.t,this.scene.seats)}get playable(){return this.onMove!==null}show(t,e=t.moves===this.newest.moves+1){let o=this.newest;if(this.newest=t,t.moves===o.moves){t.viewer!==o.viewer&&(this.picked=null),this.reveal||(this.scene=t);return}let i=e?t.log.at(-1):void 0;if(this.picked=null,this.reveal=i?.type==="accusation"?i:null,this.reveal){let n={viewer:null,hand:[],legal_moves:[],moves:t.moves-1,log:t.log.slice(0,-1)};this.scene=t.viewer===o.viewer?o:{...o,...n},this.host.inApp&&(this.#t=()=>this.host.find(".fk-felt")?.scrollIntoView({block:"nearest"}))}else this.scene=t,i?.type==="play"&&this.#e(`[data-seat="${i.seat}"]`,'[data-part="discard"] .fk-heap',1)}endReveal(){if(!this.reveal)return;let{verdict:t,taker:e,count:o}=this.reveal;this.#e(`[data-part="${t==="bomb"?"discard":"draw"}"] .fk-heap`,`[data-seat="${e}"]`,o),this.reveal=null,this.scene=this.newest,this.host.redraw()}#e(t,e,o){this.#t=()=>Te(this.host.find(".fk-top"),t,e,o)}drawn(){let t=this.#t;t&&requestAnimationFrame(()=>setTimeout(t,20)),this.#t=null}pick(t){let[e,o]=[this.picked,this.host.focused];this.picked=t,this.host.redraw(),!t&&o&&this.host.find(`[data-card="${e}"]`)?.focus()}move(t){this.onMove?.(t)}felt(t,e=""){let{t:o}=this.host;if(!this.reveal)return Kt(o,this.scene,this.names,t);let i=c`<button type="button" class="fk-button" data-action="continue" data-focus="grab"
      @click=${()=>this.endReveal()}>${o("board.continue")}</button>`,{names:n,reveal:a}=this,r={accuser:n[a.seat],accused:n[a.accused],taker:n[a.taker]},l=we(o,r,a.claim,a,`${zt(o,a,n)} ${e}`.trim(),i);return Kt(o,this.scene,this.names,c`<div class="fk-overlay">${B(this.newest.moves,l)}</div>`)}announcer(t){let{t:e}=this.host,o=this.newest,i=o.result||o.legal_moves.length?Z(e,o,this.names).join(". "):"";return c`<div class="fk-unseen" aria-live="polite">
      ${B(o.moves,c`<p>${ct(e,o,this.names)}</p>`)}
      ${this.reveal?p:B(o.moves,c`<p>${t??i}</p>`)}
    </div>`}};var Ge={},At=S(class extends A{constructor(){super(...arguments),this.ot=Ge}render(s,t){return t()}update(s,[t,e]){if(Array.isArray(t)){if(Array.isArray(this.ot)&&this.ot.length===t.length&&t.every((o,i)=>o===this.ot[i]))return b}else if(this.ot===t)return b;return this.ot=Array.isArray(t)?Array.from(t):t,this.render(t,e)}});var Je=["none","7 4","2 4","10 4 2 4","14 5","4 3"],Me=s=>`stroke:var(--seat-${s});stroke-dasharray:${Je[s]}`;function Ee(s,t,e,o,i){let n=Math.max(t.length,1),a=t.quiz?t.state:n,r=t.sizes.filter(([m])=>m<=a),l=Math.max(1,...r.flatMap(([,...m])=>m)),h=m=>100*m/n,u=()=>e.map((m,$)=>{let v=r.map(([w,..._])=>`${h(w)},${100-100*_[$]/l}`);return ae`<polyline points=${v.join(" ")} style=${Me($)} />`}),d=(m,$)=>$.filter(v=>v<=a).map(v=>c`<i class=${m} style="left:${h(v)}%"></i>`),f=s("replay.position",{step:o,length:t.length});return c`<div class="fk-chart">
    <div class="fk-axis" aria-hidden="true"><span>${l}</span><span>0</span></div>
    <div class="fk-plot">
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">${At([t.deal,a],u)}</svg>
      <div class="fk-marks">
        ${d("fk-mark-accusation",t.accusations.map(([m])=>m))}${d("fk-mark-lie",t.unnoticed)}
      </div>
      <span class="fk-cursor" style="left:${h(o)}%"></span>
      <input type="range" min="0" max=${t.length} .value=${G(`${o}`)} aria-label=${s("replay.timeline")}
        aria-valuetext=${f} @input=${m=>i(Number(x(m).value))}>
    </div>
    <ul class="fk-key" aria-label=${s("replay.timeline")}>
      <li><b>${s("replay.timeline")}</b></li>
      ${e.map((m,$)=>c`<li>
          <svg viewBox="0 0 26 6" aria-hidden="true"><path d="M0 3h26" style=${Me($)} /></svg><bdi>${m}</bdi>
        </li>`)}
      <li><i class="fk-mark-accusation"></i>${s("replay.accusation")}</li>
      ${t.unnoticed.length?c`<li><i class="fk-mark-lie"></i>${s("log.unnoticed")}</li>`:p}
    </ul>
  </div>`}var Ne=(s,t,e)=>{let o=new Map;for(let i=t;i<=e;i++)o.set(s[i],i);return o},xt=S(class extends A{constructor(s){if(super(s),s.type!==E.CHILD)throw Error("repeat() can only be used in text expressions")}dt(s,t,e){let o;e===void 0?e=t:t!==void 0&&(o=t);let i=[],n=[],a=0;for(let r of s)i[a]=o?o(r,a):a,n[a]=e(r,a),a++;return{values:n,keys:i}}render(s,t,e){return this.dt(s,t,e).values}update(s,[t,e,o]){let i=ue(s),{values:n,keys:a}=this.dt(t,e,o);if(!Array.isArray(i))return this.ut=a,n;let r=this.ut??=[],l=[],h,u,d=0,f=i.length-1,m=0,$=n.length-1;for(;d<=f&&m<=$;)if(i[d]===null)d++;else if(i[f]===null)f--;else if(r[d]===a[m])l[m]=C(i[d],n[m]),d++,m++;else if(r[f]===a[$])l[$]=C(i[f],n[$]),f--,$--;else if(r[d]===a[$])l[$]=C(i[d],n[$]),W(s,l[$+1],i[d]),d++,$--;else if(r[f]===a[m])l[m]=C(i[f],n[m]),W(s,i[d],i[f]),f--,m++;else if(h===void 0&&(h=Ne(a,m,$),u=Ne(r,d,f)),h.has(r[d]))if(h.has(r[f])){let v=u.get(a[m]),w=v!==void 0?i[v]:null;if(w===null){let _=W(s,i[d]);C(_,n[m]),l[m]=_}else l[m]=C(w,n[m]),W(s,i[d],w),i[v]=null;m++}else vt(i[f]),f--;else vt(i[d]),d++;for(;m<=$;){let v=W(s,l[$+1]);C(v,n[m]),l[m++]=v}for(;d<=f;){let v=i[d++];v!==null&&vt(v)}return this.ut=a,Y(s,l),b}});var Xe=14;function Pe(s){let t=[...s.currentTarget.querySelectorAll("button")],e=s.type==="focusin"?s.target:t[0];for(let o of t)o.tabIndex=o===e?0:-1}function Qe(s){let t=[...s.currentTarget.querySelectorAll("button")],e=s.target,o=t.indexOf(e),i=r=>Math.abs(r.offsetLeft-e.offsetLeft),n=r=>{let l=r.find(h=>h.offsetTop!==e.offsetTop)?.offsetTop;return r.filter(h=>h.offsetTop===l).sort((h,u)=>i(h)-i(u))[0]},a={ArrowRight:()=>t[(o+1)%t.length],ArrowLeft:()=>t.at(o-1),ArrowDown:()=>n(t.slice(o)),ArrowUp:()=>n(t.slice(0,o).reverse()),Home:()=>t[0],End:()=>t.at(-1)};!(s.key in a)||s.altKey||(s.preventDefault(),s.stopPropagation(),a[s.key]()?.focus())}function Wt(s,t,{label:e,choose:o,allowed:i=()=>!0,chosen:n,fresh:a=[]}={}){let r=[...new Set(t)],l=(h,u)=>{let d=t.lastIndexOf(h)-t.indexOf(h)+1,f=d>1?s("hand.copies",{card:y(s,h),n:d}):y(s,h),m=a.includes(h),$=m?`${f}, ${s("hand.new")}`:f,v=c`${P(s,h)}${d>1?c`<span class="fk-copies" aria-hidden="true">×${d}</span>`:p}`,w=`fk-stack${d>1?" fk-many":""}${m?" fk-fresh":""}`;return c`<button type="button" class=${w} aria-label=${$} ?disabled=${!o}
      data-card=${o?h:p} aria-disabled=${o?!i(h):p}
      aria-pressed=${n===void 0?p:h===n} tabindex=${u?-1:0}
      data-focus=${o&&!u&&r.some(i)?"first":p} @click=${()=>o?.(h)}>${v}</button>`};return c`<div class="fk-hand ${r.length>Xe?"fk-crowded":""}" style="--stacks:${r.length}" role=${o?"toolbar":"group"}
    aria-label=${e??s("hand.label",{cards:s("count.cards",{n:t.length})})} @keydown=${Qe} @focusin=${Pe} @focusout=${Pe}>
    ${r.length?xt(r,h=>h,l):c`<p class="fk-quiet">${s("hand.empty")}</p>`}
  </div>`}function Ze(s,t){let e=Yt(s,t);e.length>1||e.length&&J.includes(t)?s.pick(s.picked===t?null:t):s.move(e[0]?.move??`play ${t}`)}var Yt=(s,t)=>s.scene.legal_moves.map(X).filter(e=>e.card===t);function ts(s,t){let{t:e}=s.host,o=Yt(s,t),{kind:i}=L(t),n=e(["choice","reverse","double"].includes(t)?"board.name_next":"board.name_it"),a=Math.max(0,o.findIndex(u=>u.claim===i)),r=({move:u,action:d,claim:f},m)=>c`<button type="button" data-move=${u}
    class=${f?"fk-claim":"fk-button fk-main"} data-kind=${f??p}
    data-focus=${m===a?"grab":p} @click=${()=>s.move(u)}>
    ${f?c`${k(f)}${e(`card.${f}`)}`:e(d==="accuse"?"reveal.shout_double":"board.lay")}
    ${f===i?c`<small>${e("board.true")}</small>`:p}
  </button>`,l=J.includes(t)?e(`about.${t}`):"",h=o.length>1?n:e(`card.${i}`);return c`<div class="fk-bar fk-step" role="group" aria-label="${h} ${l}">
    ${P(e,t)}
    <div class="fk-prompt"><h2>${h}</h2>${l?c`<p>${l}</p>`:p}</div>
    <div class=${o.length>1?"fk-claims":"fk-actions"}>${o.map(r)}</div>
    <button type="button" class="fk-button fk-cancel" @click=${()=>s.pick(null)}>${e("board.cancel")}</button>
  </div>`}function Gt(s){let{t}=s.host,e=s.scene.legal_moves,o=(i,n,a)=>c`<button type="button" class="fk-button ${a}" data-move=${i}
    aria-disabled=${!e.includes(i)} @click=${()=>s.move(i)}>${n}</button>`;return c`<div class="fk-actions" data-part="accuse">
    ${o("accuse",t("reveal.shout"),"fk-accuse")}
    ${e.includes("accuse double")?o("accuse double",t("reveal.shout_double"),"fk-double"):p}
    ${e.includes("concede")?o("concede",t("board.concede"),""):p}
  </div>`}function es(s){let{scene:t,names:e}=s,{t:o}=s.host,i=t.log.at(-1),n={choose:s.playable&&!t.result?a=>Ze(s,a):void 0,allowed:a=>Yt(s,a).length>0,chosen:s.picked??void 0,fresh:i?.type==="accusation"&&i.taken||[]};return t.hands?c`<div class="fk-open-hands" data-seats=${t.seats.length}>
    ${t.hands.map((a,r)=>{let l=o("hand.of",{name:e[r],cards:o("count.cards",{n:a.length})});return c`<div aria-current=${r===t.turn&&!t.result}>
        <p>${F(t.seats[r],e[r],r)}<bdi>${e[r]}</bdi></p>
        ${Wt(o,a,r===t.viewer?{...n,label:l}:{label:l})}
      </div>`})}
  </div>`:t.viewer===null?p:Wt(o,t.hand,n)}function tt(s,{notice:t="",bar:e,below:o,extra:i}={}){let{scene:n}=s,[a,r]=Z(s.host.t,n,s.names),l=u=>u.key==="Escape"&&s.picked&&s.pick(null),h=c`<div class="fk-bar">
    <div class="fk-prompt" tabindex="-1" data-focus="wait"><h2>${a}</h2><p>${r}</p></div>
    ${s.playable&&n.viewer!==null&&!n.result?Gt(s):p}
  </div>`;return c`<div class="fk-dock ${n.legal_moves.length?"fk-active":""}" ?inert=${!!s.reveal}
    @keydown=${l}>
    <div class="fk-sticky">
      ${s.picked?ts(s,s.picked):e??h}
      ${i}
      <p class="fk-notice" role="alert">${t}</p>
    </div>
    <div data-part="hand">${es(s)}</div>
    ${o}
  </div>`}function et(s,t){let{scene:e,names:o}=s,{t:i}=s.host,{result:n}=e,[a,r]=n?Z(i,e,o):[i("end.unfinished"),""],l=n?.points.map((u,d)=>({points:u,seat:d})).sort((u,d)=>u.points-d.points),h=l&&c`<table>
      <thead><tr><th scope="col">${i("end.player")}</th><th scope="col">${i("end.cards")}</th><th scope="col">${i("end.score")}</th></tr></thead>
      <tbody>
        ${l.map(({points:u,seat:d})=>c`<tr class=${n?.winners.includes(d)?"fk-winner":""}>
            <th scope="row">${F(e.seats[d],o[d],d)}<bdi>${o[d]}</bdi></th>
            <td>${e.hand_sizes[d]}</td><td>${u}</td>
          </tr>`)}
      </tbody>
    </table>`;return c`<div class="fk-overlay"><div class="fk-ending">
    <div><h2>${a}</h2><p>${r}</p></div>
    ${h}
    <div class="fk-actions">${t}</div>
  </div></div>`}function Tt(s,t,e){let o=({event:a,number:r})=>{let l=a.type==="play"&&!a.face_up?a.card:null,h=a.type==="play"&&l&&L(l).kind!==a.claim;return c`<li value=${r} data-verdict=${a.type==="accusation"?a.verdict:p}>
      ${Ft(s,a,e,r===t.moves&&t.draw_size===0)}
      ${t.unnoticed?.includes(r)?c`<mark>${s("log.unnoticed")}</mark>`:p}
      ${l?c`<small class=${h?"fk-fib":p}>${s("log.really",{card:y(s,l)})}</small>`:p}
      ${t.reasons?.[r]?c`<small><q>${s(t.reasons[r])}</q></small>`:p}
    </li>`},i=t.log.map((a,r)=>({event:a,number:t.moves-t.log.length+r+1})),n=e.join(`
`);return c`<div class="fk-log" data-part="log">
    <h2>${s("log.title")}</h2>
    <div role="group" tabindex="0" aria-label=${s("log.title")}>
      <ol reversed>
        ${xt(i.reverse(),a=>a.number,a=>At([s,n,JSON.stringify(a.event),t.unnoticed?.includes(a.number),t.reasons?.[a.number]],()=>o(a)))}
      </ol>
      ${t.moves===t.log.length?c`<p class="fk-quiet">${s("log.empty")}</p>`:p}
    </div>
  </div>`}var Jt=s=>Math.round(100*s);function Se(s,t){let{action:e,card:o,claim:i}=X(t);return e==="concede"?s("board.concede"):e==="accuse"?s(o?"reveal.shout_double":"reveal.shout"):i?s("review.as",{card:y(s,o),claim:s(`a.${i}`)}):y(s,o)}function ss(s,{number:t,move:e,other:o,chance:i,other_chance:n,noise:a,lie:r,verdict:l,own:h,met:u},d){let f=($,v)=>c`<p class="fk-chance" style="--share:${v}">
    <span>${$}</span><b>${s("review.wins",{n:Jt(v)})}</b>
  </p>`,m=s(u?"review.met":"review.passed",{verdict:u?s(`verdict.${u}`):""});return/^concede|^play (choice|reverse|double)/.test(e)&&(m=""),h&&(m=s("review.own",{n:Jt(r??0),verdict:s(`verdict.${h}`)})),c`<li data-verdict=${l}>
    <h4>${s("review.move",{n:t})}: ${s(`review.${l}`)}</h4>
    ${f(s("review.chosen",{move:Se(s,e)}),i)}${f(s("review.instead",{move:Se(s,o)}),n)}
    <small>${s("review.noise",{n:Jt(a)})} ${m}</small>
    ${g("look",s("review.look"),()=>d(t-1))}
  </li>`}function Ce(s,t,e,{choose:o,look:i,close:n}){let{judged:a,total:r,calibration:l}=t,h={better:0,worse:0,equal:0,...t.verdicts},u=e.map((d,f)=>[`${f}`,d]);return c`<div class="fk-setup fk-review" data-done=${a===r}>
    <div class="fk-setup-head">
      <h2 tabindex="-1" data-focus="first">${s("review.title")}</h2>
      <div class="fk-actions">
        ${V("reviewed",s("review.whose"),u,`${t.seat}`,d=>o(Number(d)))}
        ${g("back",s("tools.to_replay"),n)}
      </div>
    </div>
    ${a<r?c`<label>${s("review.working",{judged:a,total:r})}<progress max=${r} value=${a}></progress></label>`:p}
    <p role="status">${a<r?p:s("review.summary",{total:r,...h})}</p>
    ${t.skipped?c`<p>${s("review.skipped",{n:t.skipped})}</p>`:p}
    ${r?c`<h3>${s("review.top")}</h3>`:p}
    <ol class="fk-decisions">${t.top.map(d=>ss(s,d,i))}</ol>
    <h3>${s("review.estimates")}</h3>
    <div>
      ${l.map(d=>c`<p>${s("review.band",d)}</p>`)}
      <small>${s(l.length?"review.too_few":"review.no_estimates")}</small>
    </div>
    <small>${s("review.method",{worlds:t.worlds,bluff:t.bluff})}</small>
  </div>`}var os={short:"carrot",bomb:"bomb",points:"aubergine"},is={earlier_accusation:"M6 5v14M19 5l-9 7 9 7z",earlier:"M15 5l-7 7 7 7",play:"M8 5l11 7-11 7z",pause:"M8 5v14M16 5v14",later:"M9 5l7 7-7 7",later_accusation:"M18 5v14M5 5l9 7-9 7z"},Mt=class{screen={};board=null;choosing=!1;reviewing=!1;playing=!1;wanted=null;drama=void 0;alarm=new R;constructor(t){this.host=t}show(t){t.scene&&this.board&&t.deal===this.screen.deal?this.board.show(t.scene,this.drama):t.scene&&(this.board=new O(this.host,t.scene,null),this.choosing=this.reviewing=this.playing=!1,this.wanted=null),this.screen=t,this.think(),this.wanted===t.state&&(this.wanted=null),this.wanted===null?this.drama=void 0:this.host.send({type:"seek",step:this.wanted})}think(){let{review:t}=this.screen;this.reviewing&&t&&t.judged<t.total&&this.send({type:"think",slice:t.slice})}openReview({scene:t}){let e=Math.max(t.seats.findIndex(o=>!o.bot),0);this.change({reviewing:!0,playing:!1}),this.screen.review?this.think():this.send({type:"review",seat:this.screen.seat??e})}send(t){this.host.send({...t,state:this.screen.state})}change(t){Object.assign(this,t),this.host.redraw()}seek(t,e){let o=this.wanted!==null;t<0||t>this.screen.length||!o&&t===this.screen.state||(o||this.send({type:"seek",step:t}),this.change({wanted:t,drama:e}))}turnPage(t){return!this.board||this.choosing||this.reviewing?!1:(t>0&&this.board.reveal?this.board.endReveal():this.seek((this.wanted??this.screen.state)+t,t>0?void 0:!1),!0)}jump(t){this.drama=!0,this.send({type:"jump",forward:t})}drawn(){let{board:t,screen:e}=this;t?.drawn(),!this.playing||this.choosing||e.asking&&!t?.reveal?this.alarm.clear():t?.reveal?this.alarm.set(`reveal ${e.state}`,z.normal.reveal,()=>t.endReveal()):e.state===e.length?this.change({playing:!1}):this.alarm.set(`move ${e.state}`,z.normal.think,()=>this.turnPage(1))}stop(){this.alarm.clear()}chooser(){let{host:t,screen:e}=this,{t:o}=t;return c`<div class="fk-setup fk-chooser">
      <div class="fk-setup-head"><h2 tabindex="-1" data-focus="first">${o("replay.choose")}</h2>${N(t)}</div>
      <div class="fk-examples">
        ${e.examples.map(i=>c`<button type="button" data-example=${i} @click=${()=>this.send({type:"example",name:i})}>
            ${k(os[i])}<b>${o(`replay.${i}.title`)}</b><small>${o(`replay.${i}.about`)}</small>
          </button>`)}
      </div>
      <div class="fk-actions">
        ${wt(t)}
        ${this.board?g("back",o("tools.to_replay"),()=>this.change({choosing:!1})):p}
      </div>
      <small>${o("replay.upload_about")}</small>
      <p class="fk-notice" role="alert">${I(o,e.notice)}</p>
    </div>`}transport(t){let{t:e}=this.host,{length:o}=this.screen,i=this.wanted??this.screen.state,n=(l,h,u,d)=>{let f=c`<svg viewBox="0 0 24 24" role="img" aria-label=${h}><title>${h}</title><path d=${is[l]} /></svg>`;return g(l,f,u,{disabled:d,main:l==="later",focus:l==="later"?"first":void 0})},a=i===o&&!t.reveal,r=()=>this.change({playing:!this.playing});return c`<div class="fk-transport">
      ${Ee(e,this.screen,t.names,i,l=>this.seek(l,!1))}
      <div class="fk-keys">
        <p>${e("replay.position",{step:i,length:o})}</p>
        ${n("earlier_accusation",e("replay.earlier_accusation"),()=>this.jump(!1),i===0)}
        ${n("earlier",e("replay.earlier"),()=>this.turnPage(-1),i===0)}
        ${n(this.playing?"pause":"play",e(this.playing?"tools.pause":"replay.play"),r,a)}
        ${n("later",e("replay.later"),()=>this.turnPage(1),a)}
        ${n("later_accusation",e("replay.later_accusation"),()=>this.jump(!0),i===o)}
      </div>
    </div>`}question({scene:t,names:e}){let{t:o}=this.host,i={name:e[t.turn],accused:e[t.previous],claim:o(`a.${t.claim}`)},n=a=>()=>this.send({type:"guess",accuse:a});return c`<div class="fk-bar fk-question">
      <div class="fk-prompt" role="status"><h2>${o("replay.quiz")}</h2><p>${o("replay.question",i)}</p></div>
      <div class="fk-actions">
        ${g("doubt",o("reveal.shout"),n(!0),{main:!0})}${g("believe",o("replay.believe"),n(!1),{main:!0})}
      </div>
    </div>`}tools(t){let{host:e,screen:o}=this,{t:i}=e,n=t.names.map((r,l)=>[`${l}`,i("replay.as_seen",{name:r})]),a=r=>this.send({type:"watch",seat:r?Number(r):null});return c`<div class="fk-tools">
      ${V("seat",i("replay.view"),[["",i("replay.all_up")],...n],`${o.seat??""}`,a)}
      ${T("quiz",i("replay.quiz"),o.quiz,r=>this.send({type:"quiz",on:r}))}
      <div class="fk-actions">
        ${g("branch",i("replay.branch"),()=>this.send({type:"branch"}),{disabled:!!t.newest.result})}
        ${g("review",i("review.open"),()=>this.openReview(t))}
        ${yt(e)}${g("other",i("replay.another"),()=>this.change({choosing:!0}))}
        ${o.branched?g("table",i("tools.to_table"),()=>this.send({type:"table"})):p}
        ${kt(e,o)}${N(e)}
      </div>
    </div>`}view(){let{board:t,screen:e}=this,{t:o}=this.host;if(!t||this.choosing)return this.chooser();let{scene:i,names:n,reveal:a}=t;if(this.reviewing&&e.review){let{seat:l}=e.review;return Ce(o,e.review,n,{choose:h=>this.send({type:"review",seat:h}),close:()=>this.change({reviewing:!1}),look:h=>{this.change({reviewing:!1}),this.send({type:"watch",seat:l}),this.seek(h,!1)}})}let r=e.asking&&!a;return c`<div class="fk-table fk-replay fk-open" role="group" aria-label=${o("board.label")} data-step=${e.state}>
      ${t.felt(i.result?et(t,p):null,I(o,e.notice))}
      ${this.transport(t)}
      ${tt(t,{notice:a?"":I(o,e.notice),bar:r?this.question(t):p})}
      <div class="fk-side">${Tt(o,i,n)}${this.tools(t)}</div>
      ${t.announcer()}
    </div>`}};var ns=[5,20,35,50,65,80,95];function as({host:{t:s},scene:t,names:e},o,i="coach.counted"){let{lie:n,truth:a,bomb:r,forced:l,gain:h,loss:u,estimate:d}=o,f=e[t.previous],m=t.log.at(-1),$=m?.type==="play"&&m.named,v=_=>s("count.cards",{n:Math.round(_)}),w=_=>_<n?"lie":_<n+r?"bomb":"truth";return c`
    <div class="fk-hundred" aria-hidden="true">${Array.from({length:100},(_,je)=>c`<i data-is=${w(je)}></i>`)}</div>
    <div role="status">
      <h3>${s("coach.lie",{n})}</h3>
      <p>${s("coach.rest",{truth:a,bomb:r})} ${d===null?p:c`<b>${s("coach.yours",{n:d})}</b>`}</p>
      <p>${h===null?p:s("coach.gain",{name:f,cards:v(h)})} ${u===null?p:s("coach.loss",{cards:v(u)})}</p>
    </div>
    <details>
      <summary>${s("coach.why")}</summary>
      <ul>
        <li>${s(i,{claim:s(`card.${t.claim}`),...o.counted})}</li>
        <li>${s($?"coach.chose":"coach.split",{name:f,forced:l,chosen:n-l})}</li>
        <li>${s("coach.model",{name:f,bomb:o.bomb_rate})}</li>
        <li>${s(o.exact?"coach.exact":"coach.approximate")} ${s("coach.cards_only")}</li>
      </ul>
    </details>`}var rs=(s,t,e)=>c`<label>${s("coach.assuming",{n:t})}
    <input type="range" name="bluff" min="0" max="100" step="5" value=${t}
      @input=${o=>e(Number(x(o).value))}>
  </label>`;function Be(s,t,e){let{t:o}=s.host,i=s.reveal?null:t.advice,n=()=>c`<div class="fk-estimate" role="group" aria-label=${o("coach.question")}>
    <h3>${o("coach.question")}</h3>
    ${ns.map(a=>c`<button type="button" class="fk-button" data-estimate=${a} @click=${()=>e({type:"estimate",lie:a})}>${a}</button>`)}
  </div>`;return c`<div class="fk-odds" role="group" aria-label=${o("coach.title")}>
    ${i?i.asking?n():as(s,i):c`<p class="fk-quiet fk-estimate">${o("coach.waiting")}</p>`}
    <div class="fk-assumption">
      ${rs(o,t.bluff,a=>e({type:"coach",bluff:a}))}
      ${T("asks",o("coach.asks"),t.asks,a=>e({type:"coach",asks:a}))}
    </div>
  </div>`}function Re({host:{t:s},reveal:t},{advice:e,bluff:o}){return!e||e.asking||t?p:c`<p class="fk-gist" aria-hidden="true"><b>${s("coach.lie",{n:e.lie})}.</b> ${s("coach.assuming",{n:o})}.</p>`}function Et(s,t,e){let i=e&&(s.find(`[data-move="${e}"]`)??s.find(`[data-card="${X(e).card}"]`))||t&&s.find(`[data-part="${t}"]`);for(let n of s.root.querySelectorAll("[data-pointed]"))n!==i&&n.removeAttribute("data-pointed");i&&i.toggleAttribute("data-pointed",!0)}function Nt(s){try{return localStorage.getItem(`flunkern.${s}`)}catch{return null}}function Pt(s,t){try{localStorage.setItem(`flunkern.${s}`,t)}catch{}}var[Le,Ie]=["tutorial",1];function St(){try{let{version:s,chapter:t,step:e,done:o}=JSON.parse(Nt(Le)??"");if(s===Ie&&Number.isInteger(e)&&Array.isArray(o))return{chapter:t,step:e,done:o}}catch{}return{chapter:"",step:0,done:[]}}function Ct(s,t,e){let o=[...new Set([...St().done,...e?[s]:[]])];Pt(Le,JSON.stringify({version:Ie,chapter:s,step:t,done:o}))}function Oe(s,t){return c`<div class="fk-rules" @keydown=${o=>o.key==="Escape"&&t()}>
    <h2 tabindex="-1" data-focus="grab">${s("rules.title")}</h2>
    <ol>${["rules.goal","rules.lay","rules.accuse","sheet.last","sheet.reshuffle","rules.end"].map(o=>c`<li>${s(o)}</li>`)}</ol>
    <ul class="fk-legend">
      ${J.map(o=>c`<li>${P(s,o)}<p><b>${s(`card.${o}`)}</b> ${s(`about.${o}`)}</p></li>`)}
    </ul>
    ${g("back",s("setup.back"),t,{main:!0})}
  </div>`}var He=[2,3,4,5,6],ht=class{constructor(t,e,o){this.host=t,this.setup=e,this.count=e.seats.length,this.seats=Array.from({length:Math.max(...He)},(i,n)=>({...e.seats[n]??{name:"",bot:e.cast[(n-1)%e.cast.length]}})),this.speed=o,this.openHands=e.open_hands}#t(t,e){Object.assign(t,e),this.host.redraw()}#e(t,e,o){let{t:i}=this.host,a=[...this.setup.cast,...this.setup.seats[e]?.bot==="custom"?["custom"]:[]].map(l=>[l,i("setup.bot",{name:i(`bot.${l}.name`)})]),r=e+1;return c`<li>
      ${F(t,o.trim()||"?",e)}
      <input type="text" name="name" autocomplete="off" maxlength=${this.setup.max_name} placeholder=${o}
        aria-label=${i("setup.name",{n:r})} .value=${G(t.name)}
        @input=${l=>this.#t(t,{name:x(l).value})}>
      ${V("kind",i("setup.kind",{n:r}),[["",i("setup.human")],...a],t.bot??"",l=>this.#t(t,{bot:l||null}))}
      <small>${i(t.bot?`bot.${t.bot}.about`:"setup.human_about")}</small>
    </li>`}view(t,e,o){let{t:i}=this.host,n=this.seats.slice(0,this.count),a=_t(i,n),r=h=>{h.preventDefault(),t({type:"deal",seats:n,speed:this.speed,open_hands:this.openHands})},l=He.map(h=>[`${h}`,`${h}`]);return c`<form class="fk-setup" @submit=${r}>
      <div class="fk-setup-head"><h2 tabindex="-1" data-focus="first">${i("setup.title")}</h2>${N(this.host)}</div>
      ${Ut("players",i("setup.players"),l,`${this.count}`,h=>this.#t(this,{count:Number(h)}))}
      <ul>${n.map((h,u)=>this.#e(h,u,a[u]))}</ul>
      <div class="fk-setup-options">
        ${bt(this.host,this.speed,h=>this.#t(this,{speed:h}))}
        ${T("open_hands",c`${i("setup.open_hands")}<small>${i("setup.open_hands_about")}</small>`,this.openHands,h=>this.#t(this,{openHands:h}))}
      </div>
      <p class="fk-notice" role="alert">${o}</p>
      <div class="fk-actions">
        <button type="submit" class="fk-button fk-main" data-action="deal">${i("setup.deal")}</button>
        ${e?g("back",i("setup.back"),e):p}
        ${wt(this.host)}
      </div>
    </form>`}};var ls=3,Bt=class{screen={};board=null;form=null;paused=!1;reading=!1;askedAt=-1;alarm=new R;constructor(t){this.host=t}show(t){t.scene?this.board&&t.deal===this.screen.deal?this.board.show(t.scene):(this.board=new O(this.host,t.scene,e=>this.send({type:"move",move:e})),this.form&&requestAnimationFrame(()=>this.host.find(".fk-felt")?.scrollIntoView({block:"nearest"})),this.form=null,this.paused=!1):this.form??=new ht(this.host,t.setup,t.speed),this.screen=t,t.hints&&t.scene?.result&&Ct("game",0,!0)}send(t){this.host.send({...t,state:this.screen.state})}change(t){Object.assign(this,t),this.host.redraw()}drawn(){let{board:t,screen:e}=this,o=z[e.speed];t?.drawn(),e.hints&&Et(this.host,null,this.hint?.move??null),this.paused||this.form||this.reading?this.alarm.clear():t?.reveal?this.alarm.set(`reveal ${e.state}`,o.reveal,()=>t.endReveal()):e.waits_for==="bot"?this.alarm.set(`bot ${e.state}`,o.think,()=>this.send({type:"step"})):this.alarm.clear()}stop(){this.alarm.clear()}get notice(){return I(this.host.t,this.screen.notice,this.board?.names)}get hint(){let{scene:t,hint:e,state:o}=this.screen,i=(t?.log.filter(n=>n.seat===t.viewer).length??0)<ls;return!this.board?.reveal&&(i||this.askedAt===o)?e:null}advice(){let{t}=this.host,e=()=>this.change({askedAt:this.screen.state});return c`<div class="fk-advice" aria-live="polite">
      ${this.hint?c`<p><b>${t("hint.ask")}:</b> ${t(this.hint.key)}</p>`:g("hint",t("hint.ask"),e,{disabled:!this.screen.hint})}
    </div>`}handover(t){let{t:e}=this.host;return c`<div class="fk-handover">
      ${rt(5)}
      <div class="fk-prompt"><h2 tabindex="-1" data-focus="grab">${e("board.pass_device",{name:t})}</h2><p>${e("board.look_away")}</p></div>
      ${g("confirm",e("board.confirm",{name:t}),()=>this.send({type:"confirm"}),{main:!0})}
    </div>`}tools(t){let{t:e}=this.host,o=t.scene.seats.some(a=>a.bot),i=()=>this.change({form:new ht(this.host,this.screen.setup,this.screen.speed)}),n=()=>this.change({paused:!this.paused});return c`<div class="fk-tools">
      ${o?bt(this.host,this.screen.speed,a=>this.send({type:"speed",speed:a})):p}
      <div class="fk-actions">
        ${g("pause",e(this.paused?"tools.resume":"tools.pause"),n,{main:this.paused})}
        ${g("rules",e("tools.rules"),()=>this.change({reading:!0}))}
        ${T("coach",e("coach.title"),this.screen.coach.on,a=>this.send({type:"coach",on:a}))}
        ${yt(this.host)}${g("new",e("tools.new"),i)}${kt(this.host,this.screen)}${N(this.host)}
      </div>
    </div>`}view(){let{board:t,screen:e,host:o}=this,{t:i}=o;if(this.form||!t){let f=t&&(()=>this.change({form:null}));return this.form?.view(m=>this.send(m),f,this.notice)}if(this.reading)return Oe(i,()=>this.change({reading:!1}));let{scene:n,names:a}=t,r=t.reveal?"reveal":e.waits_for,l=g("again",i("end.again"),()=>this.send({type:"again"}),{main:!0,focus:"grab"}),h=a[n.turn],u=e.coach.on&&r?Be(t,e.coach,f=>this.send(f)):p,d=n.viewer===null&&!n.hands&&r&&r!=="handover";return c`<div class="fk-table ${n.hands?"fk-open":""} ${e.coach.on?"fk-coached":""}" role="group" aria-label=${i("board.label")}
      data-waits=${r??"nothing"} data-state=${e.state} data-speed=${e.speed}>
      ${t.felt(r?null:et(t,c`${l}${g("replay",i("end.replay"),()=>this.send({type:"replay"}))}`))}
      ${tt(t,{notice:this.notice||(this.paused&&r==="bot"?i("tools.paused"):""),extra:e.hints&&r?this.advice():Re(t,e.coach),bar:r==="handover"?this.handover(h):void 0,below:d?c`<p class="fk-curtain">${rt(5)}${i("board.hidden")}</p>`:u})}
      <div class="fk-side">${Tt(i,n,a)}${this.tools(t)}</div>
      ${t.announcer(r==="handover"?i("board.pass_device",{name:h}):void 0)}
    </div>`}};var Rt=class{screen={};board={};listing=!1;read="";alarm=new R;constructor(t){this.host=t}show(t){let e=this.screen.deal===void 0;t.deal===this.screen.deal?this.board.show(t.scene):this.board=new O(this.host,t.scene,o=>this.send({type:"move",move:o})),this.screen=t,e&&this.host.inApp&&Nt("show_me")==="true"&&this.send({type:"show_me",on:!0}),t.ours&&!(e&&this.resume())&&this.keepPlace()}resume(){let{chapter:t,step:e}=St(),{screen:o}=this,i=e>=0&&e<(o.chapters.find(({id:r})=>r===t)?.steps??0),n=this.host.inApp&&t===o.chapter&&o.step===0,a=t!==o.chapter||e!==o.step;return!i||!a||!(o.resumes||n)?!1:(this.send({type:"go",chapter:t,step:e}),!0)}keepPlace(){let{chapter:t,step:e,at_end:o}=this.screen;if(Ct(t,e,e===this.chapter.steps-1&&!o),!this.host.inApp)return;let i=new URL(location.href);i.searchParams.set("chapter",t),i.href!==location.href&&history.replaceState(history.state,"",i)}get chapter(){return this.screen.chapters.filter(({id:t})=>t===this.screen.chapter)[0]}get waits(){return this.board.reveal?"reveal":this.screen.waits_for}send(t){this.host.send({...t,state:this.screen.state})}turnPage(t){return t<0?this.send({type:"back"}):this.board.reveal?this.board.endReveal():this.send({type:this.screen.at_end&&this.screen.ours?"practise":"next"}),!0}drawn(){let{screen:t,waits:e}=this;this.board.drawn();let o=e!=="bot"&&e!=="reveal";Et(this.host,o?t.point:null,o?t.hint:null);let i=`${t.chapter} ${t.step}`;o&&i!==this.read&&this.host.inApp&&(this.host.find(".fk-coach-head")?.scrollIntoView({block:"nearest"}),this.read=i),e==="bot"?this.alarm.set(`${t.state}`,z.normal.think,()=>this.send({type:"step"})):this.alarm.clear()}stop(){this.alarm.clear()}say(t){let{t:e}=this.host,o=n=>typeof n=="number"?`${n}`:"seats"in n?new Intl.ListFormat(e.lang).format(n.seats.map(a=>this.board.names[a])):"cards"in n?e("count.cards",{n:n.cards}):"card"in n?y(e,n.card):e(`a.${n.vegetable}`),{facts:i}=this.screen;return t[e.lang].replace(/\{(\w+)\}/g,(n,a)=>Object.hasOwn(i,a)?o(i[a]):n)}options(){let{t}=this.host,{options:e,scene:o}=this.screen;return c`<div class="fk-options">
      ${e.map(({seat:i,cards:n,tried:a},r)=>{let l=i===null?t("tutorial.nobody"):this.board.names[i],h=i===o.viewer&&!o.seats[i??0].name?t("tutorial.you"):l;return c`<button type="button" class="fk-button ${a?"fk-tried":""}" data-option=${r}
          data-focus=${r?p:"first"} @click=${()=>this.send({type:"answer",option:r})}>
          ${n===null?h:`${h}: ${t("count.cards",{n})}`}
        </button>`})}
    </div>`}list(){let{t}=this.host,e=this.screen.ours?St().done:[],o=n=>{this.listing=!1,this.send({type:"go",chapter:n})};return c`<ol class="fk-chapters" @keydown=${n=>n.key==="Escape"&&this.toggleList()}>
      ${this.screen.chapters.map(({id:n,title:a},r)=>c`<li><button type="button" data-chapter=${n} data-done=${e.includes(n)}
          aria-current=${n===this.screen.chapter} data-focus=${n===this.screen.chapter?"grab":p}
          @click=${()=>o(n)}>
          <b>${r+1}</b>${a[t.lang]}${e.includes(n)?c`<span class="fk-unseen">, ${t("tutorial.done")}</span>`:p}
        </button></li>`)}
    </ol>`}setShowMe(t){this.host.inApp&&Pt("show_me",`${t}`),this.send({type:"show_me",on:t})}toggleList(){this.listing=!this.listing,this.host.redraw()}coach(){let{host:t,screen:e,board:o,waits:i,chapter:n}=this,{t:a}=t,r=i!=="bot"&&i!=="reveal",l=i==="bot"?ct(a,o.scene,o.names)||"\u2026":"",h=e.notice?.key==="why.this_step"&&e.why,[u,d]=[e.chapters.indexOf(n)+1,e.step===n.steps-1],f=d&&r?"tutorial.next_chapter":"tutorial.next";e.at_end&&e.ours&&(f="tutorial.practise");let m=!(i==="move"||i==="answer")||e.show_me,$=e.at_end&&!e.ours&&r;return c`<div class="fk-coach">
      <div class="fk-coach-head">
        <h2>${e.chapters.length>1?`${u}. `:""}${n.title[a.lang]}</h2>
        <p class="fk-dots" role="img" aria-label=${a("tutorial.position",{step:e.step+1,length:n.steps})}>
          ${Array.from({length:n.steps},(v,w)=>c`<i class=${w<=e.step?"fk-reached":""}></i>`)}
        </p>
      </div>
      <div class="fk-caption" aria-live="polite">
        ${e.praised&&i!=="bot"?c`<b class="fk-praise">${a("tutorial.praise")}</b>`:p}
        ${r?B(`${e.chapter} ${e.step}`,c`<span>${this.say(e.say)}</span>`):c`<span class="fk-quiet" aria-hidden="true">${l}</span>`}
      </div>
      ${i==="answer"?this.options():p}
      <p class="fk-notice" role="alert">${h?this.say(h):I(a,e.notice)}</p>
      <div class="fk-pager">
        <div class="fk-actions">
          ${g("back",a("tutorial.back"),()=>this.turnPage(-1),{disabled:u===1&&e.step===0})}
          ${g("next",a(f),()=>this.turnPage(1),{main:m,disabled:$,focus:i==="bot"?"wait":m?"first":void 0})}
        </div>
        <div class="fk-actions">
          ${e.chapters.length>1?g("chapters",a("tutorial.chapters"),()=>this.toggleList()):p}
          ${T("show_me",a("tutorial.show_me"),e.show_me,v=>this.setShowMe(v))}
          ${N(t)}
        </div>
      </div>
    </div>`}view(){let{board:t,screen:e,waits:o}=this,{t:i}=this.host;if(this.listing)return c`<div class="fk-setup">
        <h2>${i("tutorial.chapters")}</h2>${this.list()}
        <div class="fk-actions">${g("close",i("tools.to_tutorial"),()=>this.toggleList())}</div>
      </div>`;let n=o==="move"&&t.scene.accusable?c`<div class="fk-bar">${Gt(t)}</div>`:p;return c`<div class="fk-table fk-tutorial" role="group" aria-label=${i("board.label")} data-waits=${o}
      data-state=${e.state} data-chapter=${e.chapter} data-step=${e.step}>
      ${this.coach()}
      ${t.felt(t.scene.result?et(t,p):null)}
      ${tt(t,{bar:n})}
      ${t.announcer("")}
    </div>`}};var cs={table:Bt,replay:Mt,tutorial:Rt},hs=ge(s=>{let t,e;return{show(o){o.showing!==t&&(e?.stop?.(),t=o.showing,e=new cs[t](s)),e.show(o)},view:()=>B(t,e.view()),drawn:()=>e.drawn?.(),stop:()=>e.stop?.(),turnPage:o=>e.turnPage?.(o)??!1}});export{hs as default};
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

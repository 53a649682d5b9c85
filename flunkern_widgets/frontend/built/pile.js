var P=globalThis,W=i=>i,B=P.trustedTypes,F=B?B.createPolicy("lit-html",{createHTML:i=>i}):void 0,Q="$lit$",m=`lit$${Math.random().toFixed(9).slice(2)}$`,X="?"+m,Ct=`<${X}>`,$=document,A=()=>$.createComment(""),_=i=>i===null||typeof i!="object"&&typeof i!="function",U=Array.isArray,Ht=i=>U(i)||typeof i?.[Symbol.iterator]=="function",L=`[ 	
\f\r]`,x=/<(?:(!--|\/[^a-zA-Z])|(\/?[a-zA-Z][^>\s]*)|(\/?$))/g,J=/-->/g,G=/>/g,k=RegExp(`>|${L}(?:([^\\s"'>=/]+)(${L}*=${L}*(?:[^ 	
\f\r"'\`<>=]|("|')|))|$)`,"g"),Y=/'/g,Z=/"/g,tt=/^(?:script|style|textarea|title)$/i,D=i=>(t,...e)=>({_$litType$:i,strings:t,values:e}),p=D(1),Zt=D(2),Kt=D(3),v=Symbol.for("lit-noChange"),a=Symbol.for("lit-nothing"),K=new WeakMap,w=$.createTreeWalker($,129);function et(i,t){if(!U(i)||!i.hasOwnProperty("raw"))throw Error("invalid template strings array");return F!==void 0?F.createHTML(t):t}var Bt=(i,t)=>{let e=i.length-1,r=[],s,o=t===2?"<svg>":t===3?"<math>":"",n=x;for(let d=0;d<e;d++){let l=i[d],c,f,h=-1,u=0;for(;u<l.length&&(n.lastIndex=u,f=n.exec(l),f!==null);)u=n.lastIndex,n===x?f[1]==="!--"?n=J:f[1]!==void 0?n=G:f[2]!==void 0?(tt.test(f[2])&&(s=RegExp("</"+f[2],"g")),n=k):f[3]!==void 0&&(n=k):n===k?f[0]===">"?(n=s??x,h=-1):f[1]===void 0?h=-2:(h=n.lastIndex-f[2].length,c=f[1],n=f[3]===void 0?k:f[3]==='"'?Z:Y):n===Z||n===Y?n=k:n===J||n===G?n=x:(n=k,s=void 0);let g=n===k&&i[d+1].startsWith("/>")?" ":"";o+=n===x?l+Ct:h>=0?(r.push(c),l.slice(0,h)+Q+l.slice(h)+m+g):l+m+(h===-2?d:g)}return[et(i,o+(i[e]||"<?>")+(t===2?"</svg>":t===3?"</math>":"")),r]},y=class i{constructor({strings:t,_$litType$:e},r){let s;this.parts=[];let o=0,n=0,d=t.length-1,l=this.parts,[c,f]=Bt(t,e);if(this.el=i.createElement(c,r),w.currentNode=this.el.content,e===2||e===3){let h=this.el.content.firstChild;h.replaceWith(...h.childNodes)}for(;(s=w.nextNode())!==null&&l.length<d;){if(s.nodeType===1){if(s.hasAttributes())for(let h of s.getAttributeNames())if(h.endsWith(Q)){let u=f[n++],g=s.getAttribute(h).split(m),H=/([.?@])?(.*)/.exec(u);l.push({type:1,index:o,name:H[2],strings:g,ctor:H[1]==="."?S:H[1]==="?"?q:H[1]==="@"?I:b}),s.removeAttribute(h)}else h.startsWith(m)&&(l.push({type:6,index:o}),s.removeAttribute(h));if(tt.test(s.tagName)){let h=s.textContent.split(m),u=h.length-1;if(u>0){s.textContent=B?B.emptyScript:"";for(let g=0;g<u;g++)s.append(h[g],A()),w.nextNode(),l.push({type:2,index:++o});s.append(h[u],A())}}}else if(s.nodeType===8)if(s.data===X)l.push({type:2,index:o});else{let h=-1;for(;(h=s.data.indexOf(m,h+1))!==-1;)l.push({type:7,index:o}),h+=m.length-1}o++}}static createElement(t,e){let r=$.createElement("template");return r.innerHTML=t,r}};function M(i,t,e=i,r){if(t===v)return t;let s=r!==void 0?e._$Co?.[r]:e._$Cl,o=_(t)?void 0:t._$litDirective$;return s?.constructor!==o&&(s?._$AO?.(!1),o===void 0?s=void 0:(s=new o(i),s._$AT(i,e,r)),r!==void 0?(e._$Co??=[])[r]=s:e._$Cl=s),s!==void 0&&(t=M(i,s._$AS(i,t.values),s,r)),t}var z=class{constructor(t,e){this._$AV=[],this._$AN=void 0,this._$AD=t,this._$AM=e}get parentNode(){return this._$AM.parentNode}get _$AU(){return this._$AM._$AU}u(t){let{el:{content:e},parts:r}=this._$AD,s=(t?.creationScope??$).importNode(e,!0);w.currentNode=s;let o=w.nextNode(),n=0,d=0,l=r[0];for(;l!==void 0;){if(n===l.index){let c;l.type===2?c=new T(o,o.nextSibling,this,t):l.type===1?c=new l.ctor(o,l.name,l.strings,this,t):l.type===6&&(c=new O(o,this,t)),this._$AV.push(c),l=r[++d]}n!==l?.index&&(o=w.nextNode(),n++)}return w.currentNode=$,s}p(t){let e=0;for(let r of this._$AV)r!==void 0&&(r.strings!==void 0?(r._$AI(t,r,e),e+=r.strings.length-2):r._$AI(t[e])),e++}},T=class i{get _$AU(){return this._$AM?._$AU??this._$Cv}constructor(t,e,r,s){this.type=2,this._$AH=a,this._$AN=void 0,this._$AA=t,this._$AB=e,this._$AM=r,this.options=s,this._$Cv=s?.isConnected??!0}get parentNode(){let t=this._$AA.parentNode,e=this._$AM;return e!==void 0&&t?.nodeType===11&&(t=e.parentNode),t}get startNode(){return this._$AA}get endNode(){return this._$AB}_$AI(t,e=this){t=M(this,t,e),_(t)?t===a||t==null||t===""?(this._$AH!==a&&this._$AR(),this._$AH=a):t!==this._$AH&&t!==v&&this._(t):t._$litType$!==void 0?this.$(t):t.nodeType!==void 0?this.T(t):Ht(t)?this.k(t):this._(t)}O(t){return this._$AA.parentNode.insertBefore(t,this._$AB)}T(t){this._$AH!==t&&(this._$AR(),this._$AH=this.O(t))}_(t){this._$AH!==a&&_(this._$AH)?this._$AA.nextSibling.data=t:this.T($.createTextNode(t)),this._$AH=t}$(t){let{values:e,_$litType$:r}=t,s=typeof r=="number"?this._$AC(t):(r.el===void 0&&(r.el=y.createElement(et(r.h,r.h[0]),this.options)),r);if(this._$AH?._$AD===s)this._$AH.p(e);else{let o=new z(s,this),n=o.u(this.options);o.p(e),this.T(n),this._$AH=o}}_$AC(t){let e=K.get(t.strings);return e===void 0&&K.set(t.strings,e=new y(t)),e}k(t){U(this._$AH)||(this._$AH=[],this._$AR());let e=this._$AH,r,s=0;for(let o of t)s===e.length?e.push(r=new i(this.O(A()),this.O(A()),this,this.options)):r=e[s],r._$AI(o),s++;s<e.length&&(this._$AR(r&&r._$AB.nextSibling,s),e.length=s)}_$AR(t=this._$AA.nextSibling,e){for(this._$AP?.(!1,!0,e);t!==this._$AB;){let r=W(t).nextSibling;W(t).remove(),t=r}}setConnected(t){this._$AM===void 0&&(this._$Cv=t,this._$AP?.(t))}},b=class{get tagName(){return this.element.tagName}get _$AU(){return this._$AM._$AU}constructor(t,e,r,s,o){this.type=1,this._$AH=a,this._$AN=void 0,this.element=t,this.name=e,this._$AM=s,this.options=o,r.length>2||r[0]!==""||r[1]!==""?(this._$AH=Array(r.length-1).fill(new String),this.strings=r):this._$AH=a}_$AI(t,e=this,r,s){let o=this.strings,n=!1;if(o===void 0)t=M(this,t,e,0),n=!_(t)||t!==this._$AH&&t!==v,n&&(this._$AH=t);else{let d=t,l,c;for(t=o[0],l=0;l<o.length-1;l++)c=M(this,d[r+l],e,l),c===v&&(c=this._$AH[l]),n||=!_(c)||c!==this._$AH[l],c===a?t=a:t!==a&&(t+=(c??"")+o[l+1]),this._$AH[l]=c}n&&!s&&this.j(t)}j(t){t===a?this.element.removeAttribute(this.name):this.element.setAttribute(this.name,t??"")}},S=class extends b{constructor(){super(...arguments),this.type=3}j(t){this.element[this.name]=t===a?void 0:t}},q=class extends b{constructor(){super(...arguments),this.type=4}j(t){this.element.toggleAttribute(this.name,!!t&&t!==a)}},I=class extends b{constructor(t,e,r,s,o){super(t,e,r,s,o),this.type=5}_$AI(t,e=this){if((t=M(this,t,e,0)??a)===v)return;let r=this._$AH,s=t===a&&r!==a||t.capture!==r.capture||t.once!==r.once||t.passive!==r.passive,o=t!==a&&(r===a||s);s&&this.element.removeEventListener(this.name,this,r),o&&this.element.addEventListener(this.name,this,t),this._$AH=t}handleEvent(t){typeof this._$AH=="function"?this._$AH.call(this.options?.host??this.element,t):this._$AH.handleEvent(t)}},O=class{constructor(t,e,r){this.element=t,this.type=6,this._$AN=void 0,this._$AM=e,this.options=r}get _$AU(){return this._$AM._$AU}_$AI(t){M(this,t)}};var Et=P.litHtmlPolyfillSupport;Et?.(y,T),(P.litHtmlVersions??=[]).push("3.3.3");var rt=(i,t,e)=>{let r=e?.renderBefore??t,s=r._$litPart$;if(s===void 0){let o=e?.renderBefore??null;r._$litPart$=s=new T(t.insertBefore(A(),o),o,void 0,e??{})}return s._$AI(i),s};function st(i,t){return t.flatMap(r=>r?[r.toLowerCase(),r.toLowerCase().split("-")[0]]:[]).find(r=>Object.hasOwn(i,r))??"en"}function it(i,t){let e=i[t],r=new Intl.PluralRules(t);return Object.assign((o,n={})=>{let d=e[o]??e[`${o}.${r.select(Number(n.n))}`]??e[`${o}.other`];return d===void 0&&console.error(`Flunkern has no text "${o}"`),(d??o).replace(/\{(\w+)\}/g,(l,c)=>String(n[c]??l))},{lang:t})}var E=document.documentElement,R=class{constructor(t,e){this.model=t,this.catalogue=JSON.parse(t.get("_texts")),this.inApp="fkApp"in E.dataset,this.root=document.createElement("div"),this.root.className="fk fk-widget",this.root.dataset.lmSuppressShortcuts="true",this.t=this.#t(),this.component=e(this)}#t(){let t=[this.model.get("lang"),this.inApp?E.lang:null,...navigator.languages],e=this.inApp?void 0:document.body.dataset.jpThemeLight,r=e?e==="false":matchMedia("(prefers-color-scheme: dark)").matches;return this.root.dataset.theme=E.dataset.fkTheme??(r?"dark":"light"),this.root.lang=st(this.catalogue,t),it(this.catalogue,this.root.lang)}adapt(){this.t=this.#t(),this.redraw()}send(t){this.model.send(t)}speak(t){this.model.set("lang",t),this.model.save_changes()}get focused(){return this.root.contains(document.activeElement)}redraw(){let t=this.focused,e=this.find('[data-focus="grab"]');rt(this.component.view(),this.root);let r=this.find('[data-focus="grab"]'),s=!this.focused||document.activeElement?.matches('[data-focus="wait"]');t&&r&&(r!==e||s)?r.focus():t&&s&&(this.find('[data-focus="first"]')??this.find('[data-focus="wait"]'))?.focus({preventScroll:!0}),this.component.drawn?.()}find(t){return this.root.querySelector(t)}};function ot(i){return{render({model:t,el:e}){let r=new R(t,i),s=()=>{r.component.show(JSON.parse(t.get("_screen"))),r.redraw()},o=()=>r.adapt(),n=new MutationObserver(o);return n.observe(E,{attributeFilter:["lang","data-fk-theme"]}),n.observe(document.body,{attributeFilter:["data-jp-theme-light"]}),t.on("change:_screen",s),t.on("change:lang",o),e.classList.add("fk-holder"),e.append(r.root),s(),()=>{n.disconnect(),t.off("change:_screen",s),t.off("change:lang",o),r.component.stop?.()}}}}var nt={ATTRIBUTE:1,CHILD:2,PROPERTY:3,BOOLEAN_ATTRIBUTE:4,EVENT:5,ELEMENT:6},lt=i=>(...t)=>({_$litDirective$:i,values:t}),j=class{constructor(t){}get _$AU(){return this._$AM._$AU}_$AT(t,e,r){this._$Ct=t,this._$AM=e,this._$Ci=r}_$AS(t,e){return this.update(t,e)}update(t,e){return this.render(...e)}};var N=class extends j{constructor(t){if(super(t),this.it=a,t.type!==nt.CHILD)throw Error(this.constructor.directiveName+"() can only be used in child bindings")}render(t){if(t===a||t==null)return this._t=void 0,this.it=t;if(t===v)return t;if(typeof t!="string")throw Error(this.constructor.directiveName+"() called with a non-string value");if(t===this.it)return this._t;this.it=t;let e=[t];return e.raw=e,this._t={_$litType$:this.constructor.resultType,strings:e,values:[]}}};N.directiveName="unsafeHTML",N.resultType=1;var at=lt(N);var ht=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" stroke-linecap="round" stroke-linejoin="round">
<path d="M60 18C47 24 49 38 35 47 21 55 10 63 14 79c4 15 25 19 43 9 22-12 30-39 24-61z" fill="#7b45a8" stroke="#45216b" stroke-width="3"/>
<path d="M22 68c2-5 6-8 10-11" fill="none" stroke="#b58bd8" stroke-width="4"/>
<path d="M74 16l6-10" stroke="#2f6b2a" stroke-width="6"/>
<path d="M49 28c4-12 14-16 24-13s15 14 12 27l-9-9-8 8-4-12z" fill="#5fae45" stroke="#2f6b2a" stroke-width="3"/>
<g transform="translate(50 62)"><circle cx="-9" r="5" fill="#fff"/><circle cx="9" r="5" fill="#fff"/><circle cx="-7" cy=".5" r="2.7" fill="#2b2620"/><circle cx="11" cy=".5" r="2.7" fill="#2b2620"/><path d="M-6 11q7 5 13-2" fill="none" stroke="#fff" stroke-width="2.6"/></g>
</svg>
`;var ct=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 70 100" stroke-linecap="round" stroke-linejoin="round">
<rect x="1" y="1" width="68" height="98" rx="8" fill="#fffdf6" stroke="#b9ad97"/>
<rect x="5" y="5" width="60" height="90" rx="5" fill="#b5352f"/>
<path d="M14 14h0M28 14h0M42 14h0M56 14h0M21 23h0M35 23h0M49 23h0M14 86h0M28 86h0M42 86h0M56 86h0M21 77h0M35 77h0M49 77h0" stroke="#e58470" stroke-width="3.5"/>
<circle cx="35" cy="52" r="17" fill="#ffe9c2"/>
<path d="M35 37c-7-1-9-5-8-8 4 0 7 2 8 5 1-3 4-5 8-5 1 3-1 7-8 8z" fill="#8fd06e"/>
<path d="M19 46q16-4 32 0 0 10-9 9l-7-2-7 2q-9 1-9-9z" fill="#2b2620"/>
<path d="M28 49.5h1M42 49.5h1" stroke="#fff" stroke-width="4"/>
<path d="M30 61q6 4 11-2" fill="none" stroke="#2b2620" stroke-width="2"/>
</svg>
`;var dt=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" stroke-linecap="round" stroke-linejoin="round">
<path d="M50 24V13" stroke="#2b2620" stroke-width="4"/><circle cx="50" cy="11" r="6" fill="#ff8f78" stroke="#2b2620" stroke-width="3"/>
<rect x="14" y="24" width="72" height="62" rx="22" fill="#ff8f78" stroke="#2b2620" stroke-width="4"/>
<path d="M36 48v3" fill="none" stroke="#2b2620" stroke-width="8"/>
<path d="M57 51q7-7 14 0M36 69q18 8 30-6" fill="none" stroke="#2b2620" stroke-width="4"/>
</svg>
`;var ft=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" stroke-linecap="round" stroke-linejoin="round">
<path d="M64 27c4-11 10-4 17-12" fill="none" stroke="#a67c48" stroke-width="4"/>
<path d="M84 2l3 7 8-2-4 7 6 5-8 1-1 8-5-6-7 3 3-8-6-5 8-1z" fill="#ffc933" stroke="#e0571f" stroke-width="2"/>
<path d="M55 22l16 9-6 11-16-9z" fill="#6b7280" stroke="#171a21" stroke-width="3"/>
<circle cx="44" cy="61" r="33" fill="#363c4a" stroke="#171a21" stroke-width="3"/>
<path d="M21 55c1-6 5-12 11-15" fill="none" stroke="#8d96ab" stroke-width="4"/>
<g transform="translate(45 61)"><circle cx="-9" r="5" fill="#fff"/><circle cx="9" r="5" fill="#fff"/><circle cx="-8" cy=".5" r="2.7" fill="#2b2620"/><circle cx="10" cy=".5" r="2.7" fill="#2b2620"/><path d="M-8 11q9 7 17-2M-15-10l10 4M15-10l-10 4" fill="none" stroke="#fff" stroke-width="2.6"/></g>
</svg>
`;var pt=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" stroke-linecap="round" stroke-linejoin="round">
<g transform="rotate(18 50 50)"><path d="M47 28C36 24 30 16 31 8c8 1 13 6 15 11-1-7 0-13 4-17 4 4 5 10 4 17 2-5 7-10 15-11 1 8-5 16-16 20z" fill="#5fae45" stroke="#2f6b2a" stroke-width="3"/>
<path d="M50 26c-15 0-23 6-22 17 2 17 12 41 18 52q4 6 8 0c6-11 16-35 18-52 1-11-7-17-22-17z" fill="#f7922a" stroke="#a8500a" stroke-width="3"/>
<path d="M37 69h9M60 77h-8M44 85h5" stroke="#a8500a" stroke-width="2.5"/>
<g transform="translate(50 44)"><circle cx="-9" r="5" fill="#fff"/><circle cx="9" r="5" fill="#fff"/><circle cx="-11" cy=".5" r="2.7" fill="#2b2620"/><circle cx="7" cy=".5" r="2.7" fill="#2b2620"/><path d="M-5 11q6 5 11-1" fill="none" stroke="#6b3003" stroke-width="2.6"/></g></g>
</svg>
`;var ut=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" stroke-linecap="round" stroke-linejoin="round">
<g stroke="#fffdf6" stroke-width="3"><path d="M50 50V6a44 44 0 0 1 38 22z" fill="#7b45a8"/><path d="M50 50l38-22a44 44 0 0 1 0 44z" fill="#e8483a"/><path d="M50 50l38 22a44 44 0 0 1-38 22z" fill="#f7922a"/><path d="M50 50v44a44 44 0 0 1-38-22z" fill="#fbd12f"/><path d="M50 50L12 72a44 44 0 0 1 0-44z" fill="#cfa06a"/><path d="M50 50L12 28A44 44 0 0 1 50 6z" fill="#4ba648"/></g>
<circle cx="50" cy="50" r="23" fill="#fffdf6"/>
<path d="M42 44c0-11 17-11 17-1 0 6-9 6-9 12M50 64h0" fill="none" stroke="#2b2620" stroke-width="5.5"/>
</svg>
`;var gt=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" stroke-linecap="round" stroke-linejoin="round">
<path d="M50 24V13" stroke="#2b2620" stroke-width="4"/><circle cx="50" cy="11" r="6" fill="#9ec5f5" stroke="#2b2620" stroke-width="3"/>
<rect x="14" y="24" width="72" height="62" rx="22" fill="#9ec5f5" stroke="#2b2620" stroke-width="4"/>
<path d="M29 49h13M58 49h13" fill="none" stroke="#2b2620" stroke-width="8"/>
<path d="M20 45h60M28 54q8 6 15 0M57 54q8 6 15 0M42 71q9 3 17-1" fill="none" stroke="#2b2620" stroke-width="4"/>
</svg>
`;var mt=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" stroke-linecap="round" stroke-linejoin="round">
<path d="M79 14l6-7" stroke="#1f5a25" stroke-width="5"/>
<path d="M54 22c5-15 31-14 33 5 3 32-23 64-57 66C10 94 5 68 23 62c17-6 25-20 31-40z" fill="#4ba648" stroke="#1f5a25" stroke-width="3"/>
<path d="M21 73c5-2 10-3 14-6M27 84c7-1 13-3 18-6M64 22c2-3 6-4 9-3" fill="none" stroke="#a6de8b" stroke-width="3.5"/>
<path d="M78 31h0M58 74h0M39 74h0M68 30h0" stroke="#1f5a25" stroke-width="3"/>
<g transform="rotate(18 62 47)"><g transform="translate(62 47)"><circle cx="-9" r="5" fill="#fff"/><circle cx="9" r="5" fill="#fff"/><circle cx="-8" cy=".5" r="2.7" fill="#2b2620"/><circle cx="10" cy=".5" r="2.7" fill="#2b2620"/><path d="M-6 10q6 7 12 0" fill="none" stroke="#123a17" stroke-width="2.6"/></g></g>
</svg>
`;var kt=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" stroke-linecap="round" stroke-linejoin="round">
<path d="M50 4l10 15 17-7 1 18 18 4-11 16 11 15-18 5-1 18-17-7-10 15-10-15-17 7-1-18-18-5 11-15L4 34l18-4 1-18 17 7z" fill="#d62f6c" stroke="#84123d" stroke-width="3"/>
<path d="M28 45l13 14M41 45L28 59M51 42c2-11 19-9 18 1-1 7-12 12-18 20h20" fill="none" stroke="#fff" stroke-width="6"/>
</svg>
`;var V=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" stroke-linecap="round" stroke-linejoin="round">
<path d="M50 24V13" stroke="#2b2620" stroke-width="4"/><circle cx="50" cy="11" r="6" fill="#9bd77f" stroke="#2b2620" stroke-width="3"/>
<rect x="14" y="24" width="72" height="62" rx="22" fill="#9bd77f" stroke="#2b2620" stroke-width="4"/>
<path d="M36 48v3M64 48v3" fill="none" stroke="#2b2620" stroke-width="8"/>
<path d="M35 65q15 14 30 0" fill="none" stroke="#2b2620" stroke-width="4"/>
</svg>
`;var wt=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" stroke-linecap="round" stroke-linejoin="round">
<path d="M50 27c-1-9 1-15 10-18" fill="none" stroke="#2f6b2a" stroke-width="7"/>
<path d="M50 27C36 16 13 21 14 44c1 16 4 28 9 39 4 9 13 9 17 3 5 9 15 9 20 0 4 6 13 6 17-3 5-11 8-23 9-39 1-23-22-28-36-17z" fill="#fbd12f" stroke="#9a7300" stroke-width="3"/>
<path d="M40 86c-3-4-4-8-5-13M60 86c3-4 4-8 5-13" fill="none" stroke="#9a7300" stroke-width="2.5"/>
<path d="M23 46c-1-6 1-11 5-14" fill="none" stroke="#fff3b0" stroke-width="4"/>
<path d="M37 25q13-7 26 0-4 9-13 8-9 1-13-8z" fill="#5fae45" stroke="#2f6b2a" stroke-width="3"/>
<g transform="translate(50 52)"><circle cx="-9" r="5" fill="#fff"/><circle cx="9" r="5" fill="#fff"/><circle cx="-8" cy=".5" r="2.7" fill="#2b2620"/><circle cx="10" cy=".5" r="2.7" fill="#2b2620"/><path d="M-8 11q8 7 16 0M-14-9l8-1M6-11l8 3" fill="none" stroke="#5e4500" stroke-width="2.6"/></g>
</svg>
`;var $t=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" stroke-linecap="round" stroke-linejoin="round">
<path d="M9 61C5 44 19 33 34 30c12-2 16-11 31-10 20 1 30 16 27 32-2 14-13 20-24 25-13 6-24 10-37 7C19 81 11 72 9 61z" fill="#cfa06a" stroke="#7a5226" stroke-width="3"/>
<path d="M20 58l3 2M30 73h3M72 32l3 2M80 52l-1 3M66 68l3-1" stroke="#7a5226" stroke-width="3"/>
<path d="M19 47c3-4 7-6 12-8" fill="none" stroke="#efd3a9" stroke-width="4"/>
<g transform="translate(51 49)"><circle cx="-9" r="5" fill="#fff"/><circle cx="9" r="5" fill="#fff"/><circle cx="-10" cy=".5" r="2.7" fill="#2b2620"/><circle cx="8" cy=".5" r="2.7" fill="#2b2620"/><path d="M-6 12q6 3 12 0M-15-4h12M3-4h12" fill="none" stroke="#4d3012" stroke-width="2.6"/></g>
</svg>
`;var vt=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" stroke-linecap="round" stroke-linejoin="round">
<path d="M12 47C13 24 38 12 64 21l4-12 23 29-35 6 4-10C45 28 30 33 26 47z" fill="#3b8fe0" stroke="#17508c" stroke-width="3"/>
<path d="M88 53C87 76 62 88 36 79l-4 12L9 62l35-6-4 10c15 6 30 1 34-13z" fill="#8fd0f5" stroke="#17508c" stroke-width="3"/>
</svg>
`;var Mt=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" stroke-linecap="round" stroke-linejoin="round">
<path d="M50 24V13" stroke="#2b2620" stroke-width="4"/><circle cx="50" cy="11" r="6" fill="#d6dd5c" stroke="#2b2620" stroke-width="3"/>
<rect x="14" y="24" width="72" height="62" rx="22" fill="#d6dd5c" stroke="#2b2620" stroke-width="4"/>
<path d="M38 53h0M66 53h0" fill="none" stroke="#2b2620" stroke-width="8"/>
<path d="M27 46h17M56 42l16-6M39 72l22-3" fill="none" stroke="#2b2620" stroke-width="4"/>
</svg>
`;var bt=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" stroke-linecap="round" stroke-linejoin="round">
<path d="M50 27C28 17 8 33 8 56c0 22 19 36 42 36s42-14 42-36c0-23-20-39-42-29z" fill="#e8483a" stroke="#96231b" stroke-width="3"/>
<path d="M18 53c0-6 3-11 7-14" fill="none" stroke="#ff9d8c" stroke-width="4"/>
<path d="M50 24c0-7 2-12 6-15" fill="none" stroke="#2f6b2a" stroke-width="6"/>
<path d="M50 22l-17-5 6 9-13 8 17 0 7 10 7-10h17l-13-8 6-9z" fill="#5fae45" stroke="#2f6b2a" stroke-width="3"/>
<g transform="translate(50 59)"><circle cx="-9" r="5" fill="#fff"/><circle cx="9" r="5" fill="#fff"/><circle cx="-9" cy=".5" r="2.7" fill="#2b2620"/><circle cx="9" cy=".5" r="2.7" fill="#2b2620"/><path d="M-9 10q9 10 18 0" fill="none" stroke="#5c120d" stroke-width="2.6"/></g>
</svg>
`;var Gt={aubergine:ht,tomato:bt,carrot:pt,pepper:wt,potato:$t,cucumber:mt,bomb:ft,choice:ut,reverse:vt,double:kt,back:ct,honest:V,bluffer:dt,sceptic:Mt,closer:gt,custom:V},C=i=>p`<span class="fk-art" aria-hidden="true">${at(Gt[i])}</span>`;var Yt=["bomb","choice","reverse","double"];function xt(i){let[t,e=""]=i.split("-");return{kind:t,value:e}}function At(i,t){let{kind:e,value:r}=xt(t);return`${i(`card.${e}`)} ${r}`.trim()}function _t(i,t){let{kind:e,value:r}=xt(t),s=Yt.includes(e)&&e!=="bomb"?i(`short.${e}`):i(`card.${e}`);return p`<span class="fk-card" data-kind=${e} aria-hidden="true">
    ${r?p`<b>${r}</b>`:a}${C(e)}<i>${s}</i>
  </span>`}var yt=()=>p`<span class="fk-back" aria-hidden="true">${C("back")}</span>`;function Tt(i,t,e,r=null){let s=t==="discard",o=Math.min(e,Math.round((s?2.2:1.1)*Math.sqrt(e))),n=d=>p`<span class="fk-layer" style="--i:${d};--turn:${s?d*47%23-9:0}deg">
    ${r&&d===o-1?_t(i,r):yt()}
  </span>`;return p`<div class="fk-pile" data-part=${t}>
    <div class="fk-heap">${Array.from({length:o},(d,l)=>n(l))}</div>
    <p><span>${i(`pile.${t}`)}</span> <b>${e}</b></p>
    ${r?p`<p class="fk-unseen">${i("pile.top",{card:At(i,r)})}</p>`:a}
  </div>`}function Nt(i,t,e){return t?p`<p class="fk-bubble" data-part="claim" data-kind=${t}>
    <small>${e?i("pile.says",{name:e}):i("pile.claim")}</small>
    ${C(t)}<b>${i(`card.${t}`)}</b>
  </p>`:p`<p class="fk-bubble fk-silent" data-part="claim">${i("pile.no_claim")}</p>`}var Ze=ot(i=>{let t;return{show(e){t=e},view:()=>p`<div class="fk-mat fk-middle" aria-live="polite">
      ${Tt(i.t,"discard",t.size,t.top)}${t.claim?Nt(i.t,t.claim):a}
    </div>`}});export{Ze as default};
/*! Bundled license information:

lit-html/lit-html.js:
lit-html/directive.js:
lit-html/directives/unsafe-html.js:
  (**
   * @license
   * Copyright 2017 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)
*/

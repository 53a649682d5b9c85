var D=globalThis,K=r=>r,j=D.trustedTypes,X=j?j.createPolicy("lit-html",{createHTML:r=>r}):void 0,V="$lit$",m=`lit$${Math.random().toFixed(9).slice(2)}$`,W="?"+m,St=`<${W}>`,_=document,C=()=>_.createComment(""),N=r=>r===null||typeof r!="object"&&typeof r!="function",F=Array.isArray,ot=r=>F(r)||typeof r?.[Symbol.iterator]=="function",q=`[ 	
\f\r]`,T=/<(?:(!--|\/[^a-zA-Z])|(\/?[a-zA-Z][^>\s]*)|(\/?$))/g,tt=/-->/g,et=/>/g,w=RegExp(`>|${q}(?:([^\\s"'>=/]+)(${q}*=${q}*(?:[^ 	
\f\r"'\`<>=]|("|')|))|$)`,"g"),st=/'/g,rt=/"/g,nt=/^(?:script|style|textarea|title)$/i,Y=r=>(t,...e)=>({_$litType$:r,strings:t,values:e}),p=Y(1),se=Y(2),re=Y(3),g=Symbol.for("lit-noChange"),a=Symbol.for("lit-nothing"),it=new WeakMap,A=_.createTreeWalker(_,129);function lt(r,t){if(!F(r)||!r.hasOwnProperty("raw"))throw Error("invalid template strings array");return X!==void 0?X.createHTML(t):t}var at=(r,t)=>{let e=r.length-1,s=[],i,o=t===2?"<svg>":t===3?"<math>":"",n=T;for(let f=0;f<e;f++){let l=r[f],h,d,c=-1,u=0;for(;u<l.length&&(n.lastIndex=u,d=n.exec(l),d!==null);)u=n.lastIndex,n===T?d[1]==="!--"?n=tt:d[1]!==void 0?n=et:d[2]!==void 0?(nt.test(d[2])&&(i=RegExp("</"+d[2],"g")),n=w):d[3]!==void 0&&(n=w):n===w?d[0]===">"?(n=i??T,c=-1):d[1]===void 0?c=-2:(c=n.lastIndex-d[2].length,h=d[1],n=d[3]===void 0?w:d[3]==='"'?rt:st):n===rt||n===st?n=w:n===tt||n===et?n=T:(n=w,i=void 0);let k=n===w&&r[f+1].startsWith("/>")?" ":"";o+=n===T?l+St:c>=0?(s.push(h),l.slice(0,c)+V+l.slice(c)+m+k):l+m+(c===-2?f:k)}return[lt(r,o+(r[e]||"<?>")+(t===2?"</svg>":t===3?"</math>":"")),s]},H=class r{constructor({strings:t,_$litType$:e},s){let i;this.parts=[];let o=0,n=0,f=t.length-1,l=this.parts,[h,d]=at(t,e);if(this.el=r.createElement(h,s),A.currentNode=this.el.content,e===2||e===3){let c=this.el.content.firstChild;c.replaceWith(...c.childNodes)}for(;(i=A.nextNode())!==null&&l.length<f;){if(i.nodeType===1){if(i.hasAttributes())for(let c of i.getAttributeNames())if(c.endsWith(V)){let u=d[n++],k=i.getAttribute(c).split(m),L=/([.?@])?(.*)/.exec(u);l.push({type:1,index:o,name:L[2],strings:k,ctor:L[1]==="."?P:L[1]==="?"?R:L[1]==="@"?z:x}),i.removeAttribute(c)}else c.startsWith(m)&&(l.push({type:6,index:o}),i.removeAttribute(c));if(nt.test(i.tagName)){let c=i.textContent.split(m),u=c.length-1;if(u>0){i.textContent=j?j.emptyScript:"";for(let k=0;k<u;k++)i.append(c[k],C()),A.nextNode(),l.push({type:2,index:++o});i.append(c[u],C())}}}else if(i.nodeType===8)if(i.data===W)l.push({type:2,index:o});else{let c=-1;for(;(c=i.data.indexOf(m,c+1))!==-1;)l.push({type:7,index:o}),c+=m.length-1}o++}}static createElement(t,e){let s=_.createElement("template");return s.innerHTML=t,s}};function b(r,t,e=r,s){if(t===g)return t;let i=s!==void 0?e._$Co?.[s]:e._$Cl,o=N(t)?void 0:t._$litDirective$;return i?.constructor!==o&&(i?._$AO?.(!1),o===void 0?i=void 0:(i=new o(r),i._$AT(r,e,s)),s!==void 0?(e._$Co??=[])[s]=i:e._$Cl=i),i!==void 0&&(t=b(r,i._$AS(r,t.values),i,s)),t}var S=class{constructor(t,e){this._$AV=[],this._$AN=void 0,this._$AD=t,this._$AM=e}get parentNode(){return this._$AM.parentNode}get _$AU(){return this._$AM._$AU}u(t){let{el:{content:e},parts:s}=this._$AD,i=(t?.creationScope??_).importNode(e,!0);A.currentNode=i;let o=A.nextNode(),n=0,f=0,l=s[0];for(;l!==void 0;){if(n===l.index){let h;l.type===2?h=new M(o,o.nextSibling,this,t):l.type===1?h=new l.ctor(o,l.name,l.strings,this,t):l.type===6&&(h=new I(o,this,t)),this._$AV.push(h),l=s[++f]}n!==l?.index&&(o=A.nextNode(),n++)}return A.currentNode=_,i}p(t){let e=0;for(let s of this._$AV)s!==void 0&&(s.strings!==void 0?(s._$AI(t,s,e),e+=s.strings.length-2):s._$AI(t[e])),e++}},M=class r{get _$AU(){return this._$AM?._$AU??this._$Cv}constructor(t,e,s,i){this.type=2,this._$AH=a,this._$AN=void 0,this._$AA=t,this._$AB=e,this._$AM=s,this.options=i,this._$Cv=i?.isConnected??!0}get parentNode(){let t=this._$AA.parentNode,e=this._$AM;return e!==void 0&&t?.nodeType===11&&(t=e.parentNode),t}get startNode(){return this._$AA}get endNode(){return this._$AB}_$AI(t,e=this){t=b(this,t,e),N(t)?t===a||t==null||t===""?(this._$AH!==a&&this._$AR(),this._$AH=a):t!==this._$AH&&t!==g&&this._(t):t._$litType$!==void 0?this.$(t):t.nodeType!==void 0?this.T(t):ot(t)?this.k(t):this._(t)}O(t){return this._$AA.parentNode.insertBefore(t,this._$AB)}T(t){this._$AH!==t&&(this._$AR(),this._$AH=this.O(t))}_(t){this._$AH!==a&&N(this._$AH)?this._$AA.nextSibling.data=t:this.T(_.createTextNode(t)),this._$AH=t}$(t){let{values:e,_$litType$:s}=t,i=typeof s=="number"?this._$AC(t):(s.el===void 0&&(s.el=H.createElement(lt(s.h,s.h[0]),this.options)),s);if(this._$AH?._$AD===i)this._$AH.p(e);else{let o=new S(i,this),n=o.u(this.options);o.p(e),this.T(n),this._$AH=o}}_$AC(t){let e=it.get(t.strings);return e===void 0&&it.set(t.strings,e=new H(t)),e}k(t){F(this._$AH)||(this._$AH=[],this._$AR());let e=this._$AH,s,i=0;for(let o of t)i===e.length?e.push(s=new r(this.O(C()),this.O(C()),this,this.options)):s=e[i],s._$AI(o),i++;i<e.length&&(this._$AR(s&&s._$AB.nextSibling,i),e.length=i)}_$AR(t=this._$AA.nextSibling,e){for(this._$AP?.(!1,!0,e);t!==this._$AB;){let s=K(t).nextSibling;K(t).remove(),t=s}}setConnected(t){this._$AM===void 0&&(this._$Cv=t,this._$AP?.(t))}},x=class{get tagName(){return this.element.tagName}get _$AU(){return this._$AM._$AU}constructor(t,e,s,i,o){this.type=1,this._$AH=a,this._$AN=void 0,this.element=t,this.name=e,this._$AM=i,this.options=o,s.length>2||s[0]!==""||s[1]!==""?(this._$AH=Array(s.length-1).fill(new String),this.strings=s):this._$AH=a}_$AI(t,e=this,s,i){let o=this.strings,n=!1;if(o===void 0)t=b(this,t,e,0),n=!N(t)||t!==this._$AH&&t!==g,n&&(this._$AH=t);else{let f=t,l,h;for(t=o[0],l=0;l<o.length-1;l++)h=b(this,f[s+l],e,l),h===g&&(h=this._$AH[l]),n||=!N(h)||h!==this._$AH[l],h===a?t=a:t!==a&&(t+=(h??"")+o[l+1]),this._$AH[l]=h}n&&!i&&this.j(t)}j(t){t===a?this.element.removeAttribute(this.name):this.element.setAttribute(this.name,t??"")}},P=class extends x{constructor(){super(...arguments),this.type=3}j(t){this.element[this.name]=t===a?void 0:t}},R=class extends x{constructor(){super(...arguments),this.type=4}j(t){this.element.toggleAttribute(this.name,!!t&&t!==a)}},z=class extends x{constructor(t,e,s,i,o){super(t,e,s,i,o),this.type=5}_$AI(t,e=this){if((t=b(this,t,e,0)??a)===g)return;let s=this._$AH,i=t===a&&s!==a||t.capture!==s.capture||t.once!==s.once||t.passive!==s.passive,o=t!==a&&(s===a||i);i&&this.element.removeEventListener(this.name,this,s),o&&this.element.addEventListener(this.name,this,t),this._$AH=t}handleEvent(t){typeof this._$AH=="function"?this._$AH.call(this.options?.host??this.element,t):this._$AH.handleEvent(t)}},I=class{constructor(t,e,s){this.element=t,this.type=6,this._$AN=void 0,this._$AM=e,this.options=s}get _$AU(){return this._$AM._$AU}_$AI(t){b(this,t)}},ct={M:V,P:m,A:W,C:1,L:at,R:S,D:ot,V:b,I:M,H:x,N:R,U:z,B:P,F:I},Pt=D.litHtmlPolyfillSupport;Pt?.(H,M),(D.litHtmlVersions??=[]).push("3.3.3");var ht=(r,t,e)=>{let s=e?.renderBefore??t,i=s._$litPart$;if(i===void 0){let o=e?.renderBefore??null;s._$litPart$=i=new M(t.insertBefore(C(),o),o,void 0,e??{})}return i._$AI(r),i};var $={ATTRIBUTE:1,CHILD:2,PROPERTY:3,BOOLEAN_ATTRIBUTE:4,EVENT:5,ELEMENT:6},y=r=>(...t)=>({_$litDirective$:r,values:t}),v=class{constructor(t){}get _$AU(){return this._$AM._$AU}_$AT(t,e,s){this._$Ct=t,this._$AM=e,this._$Ci=s}_$AS(t,e){return this.update(t,e)}update(t,e){return this.render(...e)}};var{I:le}=ct;var dt=r=>r.strings===void 0;var Rt={},O=(r,t=Rt)=>r._$AH=t;var ft=y(class extends v{constructor(){super(...arguments),this.key=a}render(r,t){return this.key=r,t}update(r,[t,e]){return t!==this.key&&(O(r),this.key=t),e}});var zt=y(class extends v{constructor(r){if(super(r),r.type!==$.PROPERTY&&r.type!==$.ATTRIBUTE&&r.type!==$.BOOLEAN_ATTRIBUTE)throw Error("The `live` directive is not allowed on child or event bindings");if(!dt(r))throw Error("`live` bindings can only contain a single expression")}render(r){return r}update(r,[t]){if(t===g||t===a)return t;let e=r.element,s=r.name;if(r.type===$.PROPERTY){if(t===e[s])return g}else if(r.type===$.BOOLEAN_ATTRIBUTE){if(!!t===e.hasAttribute(s))return g}else if(r.type===$.ATTRIBUTE&&e.getAttribute(s)===t+"")return g;return O(r),t}});var G=(r,t,e,{main:s,focus:i,disabled:o}={})=>p`<button type="button" class="fk-button ${s?"fk-main":""}" data-action=${r}
    data-focus=${i??a} aria-disabled=${o?"true":a}
    @click=${o?null:e}>${t}</button>`;function pt(r,t){return t.flatMap(s=>s?[s.toLowerCase(),s.toLowerCase().split("-")[0]]:[]).find(s=>Object.hasOwn(r,s))??"en"}function ut(r,t){let e=r[t],s=new Intl.PluralRules(t);return Object.assign((o,n={})=>{let f=e[o]??e[`${o}.${s.select(Number(n.n))}`]??e[`${o}.other`];return f===void 0&&console.error(`Flunkern has no text "${o}"`),(f??o).replace(/\{(\w+)\}/g,(l,h)=>String(n[h]??l))},{lang:t})}var U=document.documentElement,J=class{constructor(t,e){this.model=t,this.catalogue=JSON.parse(t.get("_texts")),this.inApp="fkApp"in U.dataset,this.root=document.createElement("div"),this.root.className="fk fk-widget",this.root.dataset.lmSuppressShortcuts="true",this.t=this.#t(),this.component=e(this)}#t(){let t=[this.model.get("lang"),this.inApp?U.lang:null,...navigator.languages],e=this.inApp?void 0:document.body.dataset.jpThemeLight,s=e?e==="false":matchMedia("(prefers-color-scheme: dark)").matches;return this.root.dataset.theme=U.dataset.fkTheme??(s?"dark":"light"),this.root.lang=pt(this.catalogue,t),ut(this.catalogue,this.root.lang)}adapt(){this.t=this.#t(),this.redraw()}send(t){this.model.send(t)}speak(t){this.model.set("lang",t),this.model.save_changes()}get focused(){return this.root.contains(document.activeElement)}redraw(){let t=this.focused,e=this.find('[data-focus="grab"]');ht(this.component.view(),this.root);let s=this.find('[data-focus="grab"]'),i=!this.focused||document.activeElement?.matches('[data-focus="wait"]');t&&s&&(s!==e||i)?s.focus():t&&i&&(this.find('[data-focus="first"]')??this.find('[data-focus="wait"]'))?.focus({preventScroll:!0}),this.component.drawn?.()}find(t){return this.root.querySelector(t)}};function gt(r){return{render({model:t,el:e}){let s=new J(t,r),i=()=>{s.component.show(JSON.parse(t.get("_screen"))),s.redraw()},o=()=>s.adapt(),n=new MutationObserver(o);return n.observe(U,{attributeFilter:["lang","data-fk-theme"]}),n.observe(document.body,{attributeFilter:["data-jp-theme-light"]}),t.on("change:_screen",i),t.on("change:lang",o),e.classList.add("fk-holder"),e.append(s.root),i(),()=>{n.disconnect(),t.off("change:_screen",i),t.off("change:lang",o),s.component.stop?.()}}}}var B=class extends v{constructor(t){if(super(t),this.it=a,t.type!==$.CHILD)throw Error(this.constructor.directiveName+"() can only be used in child bindings")}render(t){if(t===a||t==null)return this._t=void 0,this.it=t;if(t===g)return t;if(typeof t!="string")throw Error(this.constructor.directiveName+"() called with a non-string value");if(t===this.it)return this._t;this.it=t;let e=[t];return e.raw=e,this._t={_$litType$:this.constructor.resultType,strings:e,values:[]}}};B.directiveName="unsafeHTML",B.resultType=1;var mt=y(B);var $t=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" stroke-linecap="round" stroke-linejoin="round">
<path d="M60 18C47 24 49 38 35 47 21 55 10 63 14 79c4 15 25 19 43 9 22-12 30-39 24-61z" fill="#7b45a8" stroke="#45216b" stroke-width="3"/>
<path d="M22 68c2-5 6-8 10-11" fill="none" stroke="#b58bd8" stroke-width="4"/>
<path d="M74 16l6-10" stroke="#2f6b2a" stroke-width="6"/>
<path d="M49 28c4-12 14-16 24-13s15 14 12 27l-9-9-8 8-4-12z" fill="#5fae45" stroke="#2f6b2a" stroke-width="3"/>
<g transform="translate(50 62)"><circle cx="-9" r="5" fill="#fff"/><circle cx="9" r="5" fill="#fff"/><circle cx="-7" cy=".5" r="2.7" fill="#2b2620"/><circle cx="11" cy=".5" r="2.7" fill="#2b2620"/><path d="M-6 11q7 5 13-2" fill="none" stroke="#fff" stroke-width="2.6"/></g>
</svg>
`;var kt=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 70 100" stroke-linecap="round" stroke-linejoin="round">
<rect x="1" y="1" width="68" height="98" rx="8" fill="#fffdf6" stroke="#b9ad97"/>
<rect x="5" y="5" width="60" height="90" rx="5" fill="#b5352f"/>
<path d="M14 14h0M28 14h0M42 14h0M56 14h0M21 23h0M35 23h0M49 23h0M14 86h0M28 86h0M42 86h0M56 86h0M21 77h0M35 77h0M49 77h0" stroke="#e58470" stroke-width="3.5"/>
<circle cx="35" cy="52" r="17" fill="#ffe9c2"/>
<path d="M35 37c-7-1-9-5-8-8 4 0 7 2 8 5 1-3 4-5 8-5 1 3-1 7-8 8z" fill="#8fd06e"/>
<path d="M19 46q16-4 32 0 0 10-9 9l-7-2-7 2q-9 1-9-9z" fill="#2b2620"/>
<path d="M28 49.5h1M42 49.5h1" stroke="#fff" stroke-width="4"/>
<path d="M30 61q6 4 11-2" fill="none" stroke="#2b2620" stroke-width="2"/>
</svg>
`;var vt=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" stroke-linecap="round" stroke-linejoin="round">
<path d="M50 24V13" stroke="#2b2620" stroke-width="4"/><circle cx="50" cy="11" r="6" fill="#ff8f78" stroke="#2b2620" stroke-width="3"/>
<rect x="14" y="24" width="72" height="62" rx="22" fill="#ff8f78" stroke="#2b2620" stroke-width="4"/>
<path d="M36 48v3" fill="none" stroke="#2b2620" stroke-width="8"/>
<path d="M57 51q7-7 14 0M36 69q18 8 30-6" fill="none" stroke="#2b2620" stroke-width="4"/>
</svg>
`;var wt=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" stroke-linecap="round" stroke-linejoin="round">
<path d="M64 27c4-11 10-4 17-12" fill="none" stroke="#a67c48" stroke-width="4"/>
<path d="M84 2l3 7 8-2-4 7 6 5-8 1-1 8-5-6-7 3 3-8-6-5 8-1z" fill="#ffc933" stroke="#e0571f" stroke-width="2"/>
<path d="M55 22l16 9-6 11-16-9z" fill="#6b7280" stroke="#171a21" stroke-width="3"/>
<circle cx="44" cy="61" r="33" fill="#363c4a" stroke="#171a21" stroke-width="3"/>
<path d="M21 55c1-6 5-12 11-15" fill="none" stroke="#8d96ab" stroke-width="4"/>
<g transform="translate(45 61)"><circle cx="-9" r="5" fill="#fff"/><circle cx="9" r="5" fill="#fff"/><circle cx="-8" cy=".5" r="2.7" fill="#2b2620"/><circle cx="10" cy=".5" r="2.7" fill="#2b2620"/><path d="M-8 11q9 7 17-2M-15-10l10 4M15-10l-10 4" fill="none" stroke="#fff" stroke-width="2.6"/></g>
</svg>
`;var At=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" stroke-linecap="round" stroke-linejoin="round">
<g transform="rotate(18 50 50)"><path d="M47 28C36 24 30 16 31 8c8 1 13 6 15 11-1-7 0-13 4-17 4 4 5 10 4 17 2-5 7-10 15-11 1 8-5 16-16 20z" fill="#5fae45" stroke="#2f6b2a" stroke-width="3"/>
<path d="M50 26c-15 0-23 6-22 17 2 17 12 41 18 52q4 6 8 0c6-11 16-35 18-52 1-11-7-17-22-17z" fill="#f7922a" stroke="#a8500a" stroke-width="3"/>
<path d="M37 69h9M60 77h-8M44 85h5" stroke="#a8500a" stroke-width="2.5"/>
<g transform="translate(50 44)"><circle cx="-9" r="5" fill="#fff"/><circle cx="9" r="5" fill="#fff"/><circle cx="-11" cy=".5" r="2.7" fill="#2b2620"/><circle cx="7" cy=".5" r="2.7" fill="#2b2620"/><path d="M-5 11q6 5 11-1" fill="none" stroke="#6b3003" stroke-width="2.6"/></g></g>
</svg>
`;var _t=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" stroke-linecap="round" stroke-linejoin="round">
<g stroke="#fffdf6" stroke-width="3"><path d="M50 50V6a44 44 0 0 1 38 22z" fill="#7b45a8"/><path d="M50 50l38-22a44 44 0 0 1 0 44z" fill="#e8483a"/><path d="M50 50l38 22a44 44 0 0 1-38 22z" fill="#f7922a"/><path d="M50 50v44a44 44 0 0 1-38-22z" fill="#fbd12f"/><path d="M50 50L12 72a44 44 0 0 1 0-44z" fill="#cfa06a"/><path d="M50 50L12 28A44 44 0 0 1 50 6z" fill="#4ba648"/></g>
<circle cx="50" cy="50" r="23" fill="#fffdf6"/>
<path d="M42 44c0-11 17-11 17-1 0 6-9 6-9 12M50 64h0" fill="none" stroke="#2b2620" stroke-width="5.5"/>
</svg>
`;var bt=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" stroke-linecap="round" stroke-linejoin="round">
<path d="M50 24V13" stroke="#2b2620" stroke-width="4"/><circle cx="50" cy="11" r="6" fill="#9ec5f5" stroke="#2b2620" stroke-width="3"/>
<rect x="14" y="24" width="72" height="62" rx="22" fill="#9ec5f5" stroke="#2b2620" stroke-width="4"/>
<path d="M29 49h13M58 49h13" fill="none" stroke="#2b2620" stroke-width="8"/>
<path d="M20 45h60M28 54q8 6 15 0M57 54q8 6 15 0M42 71q9 3 17-1" fill="none" stroke="#2b2620" stroke-width="4"/>
</svg>
`;var xt=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" stroke-linecap="round" stroke-linejoin="round">
<path d="M79 14l6-7" stroke="#1f5a25" stroke-width="5"/>
<path d="M54 22c5-15 31-14 33 5 3 32-23 64-57 66C10 94 5 68 23 62c17-6 25-20 31-40z" fill="#4ba648" stroke="#1f5a25" stroke-width="3"/>
<path d="M21 73c5-2 10-3 14-6M27 84c7-1 13-3 18-6M64 22c2-3 6-4 9-3" fill="none" stroke="#a6de8b" stroke-width="3.5"/>
<path d="M78 31h0M58 74h0M39 74h0M68 30h0" stroke="#1f5a25" stroke-width="3"/>
<g transform="rotate(18 62 47)"><g transform="translate(62 47)"><circle cx="-9" r="5" fill="#fff"/><circle cx="9" r="5" fill="#fff"/><circle cx="-8" cy=".5" r="2.7" fill="#2b2620"/><circle cx="10" cy=".5" r="2.7" fill="#2b2620"/><path d="M-6 10q6 7 12 0" fill="none" stroke="#123a17" stroke-width="2.6"/></g></g>
</svg>
`;var Mt=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" stroke-linecap="round" stroke-linejoin="round">
<path d="M50 4l10 15 17-7 1 18 18 4-11 16 11 15-18 5-1 18-17-7-10 15-10-15-17 7-1-18-18-5 11-15L4 34l18-4 1-18 17 7z" fill="#d62f6c" stroke="#84123d" stroke-width="3"/>
<path d="M28 45l13 14M41 45L28 59M51 42c2-11 19-9 18 1-1 7-12 12-18 20h20" fill="none" stroke="#fff" stroke-width="6"/>
</svg>
`;var Q=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" stroke-linecap="round" stroke-linejoin="round">
<path d="M50 24V13" stroke="#2b2620" stroke-width="4"/><circle cx="50" cy="11" r="6" fill="#9bd77f" stroke="#2b2620" stroke-width="3"/>
<rect x="14" y="24" width="72" height="62" rx="22" fill="#9bd77f" stroke="#2b2620" stroke-width="4"/>
<path d="M36 48v3M64 48v3" fill="none" stroke="#2b2620" stroke-width="8"/>
<path d="M35 65q15 14 30 0" fill="none" stroke="#2b2620" stroke-width="4"/>
</svg>
`;var yt=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" stroke-linecap="round" stroke-linejoin="round">
<path d="M50 27c-1-9 1-15 10-18" fill="none" stroke="#2f6b2a" stroke-width="7"/>
<path d="M50 27C36 16 13 21 14 44c1 16 4 28 9 39 4 9 13 9 17 3 5 9 15 9 20 0 4 6 13 6 17-3 5-11 8-23 9-39 1-23-22-28-36-17z" fill="#fbd12f" stroke="#9a7300" stroke-width="3"/>
<path d="M40 86c-3-4-4-8-5-13M60 86c3-4 4-8 5-13" fill="none" stroke="#9a7300" stroke-width="2.5"/>
<path d="M23 46c-1-6 1-11 5-14" fill="none" stroke="#fff3b0" stroke-width="4"/>
<path d="M37 25q13-7 26 0-4 9-13 8-9 1-13-8z" fill="#5fae45" stroke="#2f6b2a" stroke-width="3"/>
<g transform="translate(50 52)"><circle cx="-9" r="5" fill="#fff"/><circle cx="9" r="5" fill="#fff"/><circle cx="-8" cy=".5" r="2.7" fill="#2b2620"/><circle cx="10" cy=".5" r="2.7" fill="#2b2620"/><path d="M-8 11q8 7 16 0M-14-9l8-1M6-11l8 3" fill="none" stroke="#5e4500" stroke-width="2.6"/></g>
</svg>
`;var Tt=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" stroke-linecap="round" stroke-linejoin="round">
<path d="M9 61C5 44 19 33 34 30c12-2 16-11 31-10 20 1 30 16 27 32-2 14-13 20-24 25-13 6-24 10-37 7C19 81 11 72 9 61z" fill="#cfa06a" stroke="#7a5226" stroke-width="3"/>
<path d="M20 58l3 2M30 73h3M72 32l3 2M80 52l-1 3M66 68l3-1" stroke="#7a5226" stroke-width="3"/>
<path d="M19 47c3-4 7-6 12-8" fill="none" stroke="#efd3a9" stroke-width="4"/>
<g transform="translate(51 49)"><circle cx="-9" r="5" fill="#fff"/><circle cx="9" r="5" fill="#fff"/><circle cx="-10" cy=".5" r="2.7" fill="#2b2620"/><circle cx="8" cy=".5" r="2.7" fill="#2b2620"/><path d="M-6 12q6 3 12 0M-15-4h12M3-4h12" fill="none" stroke="#4d3012" stroke-width="2.6"/></g>
</svg>
`;var Ct=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" stroke-linecap="round" stroke-linejoin="round">
<path d="M12 47C13 24 38 12 64 21l4-12 23 29-35 6 4-10C45 28 30 33 26 47z" fill="#3b8fe0" stroke="#17508c" stroke-width="3"/>
<path d="M88 53C87 76 62 88 36 79l-4 12L9 62l35-6-4 10c15 6 30 1 34-13z" fill="#8fd0f5" stroke="#17508c" stroke-width="3"/>
</svg>
`;var Nt=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" stroke-linecap="round" stroke-linejoin="round">
<path d="M50 24V13" stroke="#2b2620" stroke-width="4"/><circle cx="50" cy="11" r="6" fill="#d6dd5c" stroke="#2b2620" stroke-width="3"/>
<rect x="14" y="24" width="72" height="62" rx="22" fill="#d6dd5c" stroke="#2b2620" stroke-width="4"/>
<path d="M38 53h0M66 53h0" fill="none" stroke="#2b2620" stroke-width="8"/>
<path d="M27 46h17M56 42l16-6M39 72l22-3" fill="none" stroke="#2b2620" stroke-width="4"/>
</svg>
`;var Ht=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" stroke-linecap="round" stroke-linejoin="round">
<path d="M50 27C28 17 8 33 8 56c0 22 19 36 42 36s42-14 42-36c0-23-20-39-42-29z" fill="#e8483a" stroke="#96231b" stroke-width="3"/>
<path d="M18 53c0-6 3-11 7-14" fill="none" stroke="#ff9d8c" stroke-width="4"/>
<path d="M50 24c0-7 2-12 6-15" fill="none" stroke="#2f6b2a" stroke-width="6"/>
<path d="M50 22l-17-5 6 9-13 8 17 0 7 10 7-10h17l-13-8 6-9z" fill="#5fae45" stroke="#2f6b2a" stroke-width="3"/>
<g transform="translate(50 59)"><circle cx="-9" r="5" fill="#fff"/><circle cx="9" r="5" fill="#fff"/><circle cx="-9" cy=".5" r="2.7" fill="#2b2620"/><circle cx="9" cy=".5" r="2.7" fill="#2b2620"/><path d="M-9 10q9 10 18 0" fill="none" stroke="#5c120d" stroke-width="2.6"/></g>
</svg>
`;var te={aubergine:$t,tomato:Ht,carrot:At,pepper:yt,potato:Tt,cucumber:xt,bomb:wt,choice:_t,reverse:Ct,double:Mt,back:kt,honest:Q,bluffer:vt,sceptic:Nt,closer:bt,custom:Q},E=r=>p`<span class="fk-art" aria-hidden="true">${mt(te[r])}</span>`;var ee=["bomb","choice","reverse","double"];function Z(r){let[t,e=""]=r.split("-");return{kind:t,value:e}}function Bt(r,t){let{kind:e,value:s}=Z(t),i=ee.includes(e)&&e!=="bomb"?r(`short.${e}`):r(`card.${e}`);return p`<span class="fk-card" data-kind=${e} aria-hidden="true">
    ${s?p`<b>${s}</b>`:a}${E(e)}<i>${i}</i>
  </span>`}var Et=()=>p`<span class="fk-back" aria-hidden="true">${E("back")}</span>`;function Lt(r,{card:t,claim:e,double:s,verdict:i,count:o,owed:n},f){let{kind:l,value:h}=Z(t),d=r("count.cards",{n:o}),c=d;o<n?c=r("penalty.short",{cards:d,owed:n}):s&&(c=r(h?"penalty.doubled":"penalty.not_doubled",{cards:d,value:h}));let u=h&&r(`a.${l}`);return r(`reveal.${i}`,{...f,claim:r(`a.${e}`),card:u,value:h,penalty:c})}function jt(r,t,e,s,i,o){return p`<div class="fk-reveal" data-verdict=${s?.verdict??a}>
    ${s?p`<p class="fk-shout">${t.accuser?p`<small>${t.accuser}:</small>`:a} ${r(s.double?"reveal.shout_double":"reveal.shout")}</p>`:a}
    <div class="fk-evidence">
      <p class="fk-bubble" data-kind=${e}>
        <small>${t.accused?r("pile.says",{name:t.accused}):r("pile.claim")}</small>${E(e)}<b>${r(`card.${e}`)}</b>
      </p>
      <span class="fk-flip">${Et()}${s?Bt(r,s.card):a}</span>
      ${s?p`<p class="fk-verdict"><b>${r(`verdict.${s.verdict}`)}</b><span>+${s.count}</span><small>${t.taker}</small></p>`:a}
    </div>
    <p class="fk-sentence">${i}</p>
    ${o}
  </div>`}var ws=gt(r=>{let t,e=0,s=()=>{e++,r.redraw()};return{show(i){t=i,e++},view(){let{t:i}=r,{claim:o,accused:n,accuser:f,outcome:l}=t,h={accused:n||i("reveal.accused"),accuser:f||i("reveal.accuser")},d=l?Lt(i,l,h):"",c=n?d:d.charAt(0).toLocaleUpperCase(i.lang)+d.slice(1),u=l?G("again",i("reveal.again"),s,{focus:"first"}):G("accuse",i("reveal.shout"),()=>r.send({type:"accuse"}),{main:!0,focus:"first"});return p`<div class="fk-mat">${ft(e,jt(i,{accused:n,accuser:f},o,l,c,u))}</div>
        <p class="fk-unseen" aria-live="polite">${c}</p>`}}});export{ws as default};
/*! Bundled license information:

lit-html/lit-html.js:
lit-html/directive.js:
lit-html/directives/unsafe-html.js:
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
*/

var $t=globalThis,Lt=e=>e,Q=$t.trustedTypes,Pt=Q?Q.createPolicy("lit-html",{createHTML:e=>e}):void 0,gt="$lit$",A=`lit$${Math.random().toFixed(9).slice(2)}$`,vt="?"+A,Te=`<${vt}>`,E=document,V=()=>E.createComment(""),U=e=>e===null||typeof e!="object"&&typeof e!="function",kt=Array.isArray,zt=e=>kt(e)||typeof e?.[Symbol.iterator]=="function",mt=`[ 	
\f\r]`,q=/<(?:(!--|\/[^a-zA-Z])|(\/?[a-zA-Z][^>\s]*)|(\/?$))/g,Rt=/-->/g,St=/>/g,C=RegExp(`>|${mt}(?:([^\\s"'>=/]+)(${mt}*=${mt}*(?:[^ 	
\f\r"'\`<>=]|("|')|))|$)`,"g"),It=/'/g,Ot=/"/g,Dt=/^(?:script|style|textarea|title)$/i,bt=e=>(t,...s)=>({_$litType$:e,strings:t,values:s}),h=bt(1),es=bt(2),ss=bt(3),g=Symbol.for("lit-noChange"),f=Symbol.for("lit-nothing"),jt=new WeakMap,N=E.createTreeWalker(E,129);function qt(e,t){if(!kt(e)||!e.hasOwnProperty("raw"))throw Error("invalid template strings array");return Pt!==void 0?Pt.createHTML(t):t}var Vt=(e,t)=>{let s=e.length-1,r=[],o,i=t===2?"<svg>":t===3?"<math>":"",n=q;for(let l=0;l<s;l++){let a=e[l],d,p,c=-1,m=0;for(;m<a.length&&(n.lastIndex=m,p=n.exec(a),p!==null);)m=n.lastIndex,n===q?p[1]==="!--"?n=Rt:p[1]!==void 0?n=St:p[2]!==void 0?(Dt.test(p[2])&&(o=RegExp("</"+p[2],"g")),n=C):p[3]!==void 0&&(n=C):n===C?p[0]===">"?(n=o??q,c=-1):p[1]===void 0?c=-2:(c=n.lastIndex-p[2].length,d=p[1],n=p[3]===void 0?C:p[3]==='"'?Ot:It):n===Ot||n===It?n=C:n===Rt||n===St?n=q:(n=C,o=void 0);let u=n===C&&e[l+1].startsWith("/>")?" ":"";i+=n===q?a+Te:c>=0?(r.push(d),a.slice(0,c)+gt+a.slice(c)+A+u):a+A+(c===-2?l:u)}return[qt(e,i+(e[s]||"<?>")+(t===2?"</svg>":t===3?"</math>":"")),r]},F=class e{constructor({strings:t,_$litType$:s},r){let o;this.parts=[];let i=0,n=0,l=t.length-1,a=this.parts,[d,p]=Vt(t,s);if(this.el=e.createElement(d,r),N.currentNode=this.el.content,s===2||s===3){let c=this.el.content.firstChild;c.replaceWith(...c.childNodes)}for(;(o=N.nextNode())!==null&&a.length<l;){if(o.nodeType===1){if(o.hasAttributes())for(let c of o.getAttributeNames())if(c.endsWith(gt)){let m=p[n++],u=o.getAttribute(c).split(A),$=/([.?@])?(.*)/.exec(m);a.push({type:1,index:i,name:$[2],strings:u,ctor:$[1]==="."?X:$[1]==="?"?tt:$[1]==="@"?et:B}),o.removeAttribute(c)}else c.startsWith(A)&&(a.push({type:6,index:i}),o.removeAttribute(c));if(Dt.test(o.tagName)){let c=o.textContent.split(A),m=c.length-1;if(m>0){o.textContent=Q?Q.emptyScript:"";for(let u=0;u<m;u++)o.append(c[u],V()),N.nextNode(),a.push({type:2,index:++i});o.append(c[m],V())}}}else if(o.nodeType===8)if(o.data===vt)a.push({type:2,index:i});else{let c=-1;for(;(c=o.data.indexOf(A,c+1))!==-1;)a.push({type:7,index:i}),c+=A.length-1}i++}}static createElement(t,s){let r=E.createElement("template");return r.innerHTML=t,r}};function H(e,t,s=e,r){if(t===g)return t;let o=r!==void 0?s._$Co?.[r]:s._$Cl,i=U(t)?void 0:t._$litDirective$;return o?.constructor!==i&&(o?._$AO?.(!1),i===void 0?o=void 0:(o=new i(e),o._$AT(e,s,r)),r!==void 0?(s._$Co??=[])[r]=o:s._$Cl=o),o!==void 0&&(t=H(e,o._$AS(e,t.values),o,r)),t}var Z=class{constructor(t,s){this._$AV=[],this._$AN=void 0,this._$AD=t,this._$AM=s}get parentNode(){return this._$AM.parentNode}get _$AU(){return this._$AM._$AU}u(t){let{el:{content:s},parts:r}=this._$AD,o=(t?.creationScope??E).importNode(s,!0);N.currentNode=o;let i=N.nextNode(),n=0,l=0,a=r[0];for(;a!==void 0;){if(n===a.index){let d;a.type===2?d=new I(i,i.nextSibling,this,t):a.type===1?d=new a.ctor(i,a.name,a.strings,this,t):a.type===6&&(d=new st(i,this,t)),this._$AV.push(d),a=r[++l]}n!==a?.index&&(i=N.nextNode(),n++)}return N.currentNode=E,o}p(t){let s=0;for(let r of this._$AV)r!==void 0&&(r.strings!==void 0?(r._$AI(t,r,s),s+=r.strings.length-2):r._$AI(t[s])),s++}},I=class e{get _$AU(){return this._$AM?._$AU??this._$Cv}constructor(t,s,r,o){this.type=2,this._$AH=f,this._$AN=void 0,this._$AA=t,this._$AB=s,this._$AM=r,this.options=o,this._$Cv=o?.isConnected??!0}get parentNode(){let t=this._$AA.parentNode,s=this._$AM;return s!==void 0&&t?.nodeType===11&&(t=s.parentNode),t}get startNode(){return this._$AA}get endNode(){return this._$AB}_$AI(t,s=this){t=H(this,t,s),U(t)?t===f||t==null||t===""?(this._$AH!==f&&this._$AR(),this._$AH=f):t!==this._$AH&&t!==g&&this._(t):t._$litType$!==void 0?this.$(t):t.nodeType!==void 0?this.T(t):zt(t)?this.k(t):this._(t)}O(t){return this._$AA.parentNode.insertBefore(t,this._$AB)}T(t){this._$AH!==t&&(this._$AR(),this._$AH=this.O(t))}_(t){this._$AH!==f&&U(this._$AH)?this._$AA.nextSibling.data=t:this.T(E.createTextNode(t)),this._$AH=t}$(t){let{values:s,_$litType$:r}=t,o=typeof r=="number"?this._$AC(t):(r.el===void 0&&(r.el=F.createElement(qt(r.h,r.h[0]),this.options)),r);if(this._$AH?._$AD===o)this._$AH.p(s);else{let i=new Z(o,this),n=i.u(this.options);i.p(s),this.T(n),this._$AH=i}}_$AC(t){let s=jt.get(t.strings);return s===void 0&&jt.set(t.strings,s=new F(t)),s}k(t){kt(this._$AH)||(this._$AH=[],this._$AR());let s=this._$AH,r,o=0;for(let i of t)o===s.length?s.push(r=new e(this.O(V()),this.O(V()),this,this.options)):r=s[o],r._$AI(i),o++;o<s.length&&(this._$AR(r&&r._$AB.nextSibling,o),s.length=o)}_$AR(t=this._$AA.nextSibling,s){for(this._$AP?.(!1,!0,s);t!==this._$AB;){let r=Lt(t).nextSibling;Lt(t).remove(),t=r}}setConnected(t){this._$AM===void 0&&(this._$Cv=t,this._$AP?.(t))}},B=class{get tagName(){return this.element.tagName}get _$AU(){return this._$AM._$AU}constructor(t,s,r,o,i){this.type=1,this._$AH=f,this._$AN=void 0,this.element=t,this.name=s,this._$AM=o,this.options=i,r.length>2||r[0]!==""||r[1]!==""?(this._$AH=Array(r.length-1).fill(new String),this.strings=r):this._$AH=f}_$AI(t,s=this,r,o){let i=this.strings,n=!1;if(i===void 0)t=H(this,t,s,0),n=!U(t)||t!==this._$AH&&t!==g,n&&(this._$AH=t);else{let l=t,a,d;for(t=i[0],a=0;a<i.length-1;a++)d=H(this,l[r+a],s,a),d===g&&(d=this._$AH[a]),n||=!U(d)||d!==this._$AH[a],d===f?t=f:t!==f&&(t+=(d??"")+i[a+1]),this._$AH[a]=d}n&&!o&&this.j(t)}j(t){t===f?this.element.removeAttribute(this.name):this.element.setAttribute(this.name,t??"")}},X=class extends B{constructor(){super(...arguments),this.type=3}j(t){this.element[this.name]=t===f?void 0:t}},tt=class extends B{constructor(){super(...arguments),this.type=4}j(t){this.element.toggleAttribute(this.name,!!t&&t!==f)}},et=class extends B{constructor(t,s,r,o,i){super(t,s,r,o,i),this.type=5}_$AI(t,s=this){if((t=H(this,t,s,0)??f)===g)return;let r=this._$AH,o=t===f&&r!==f||t.capture!==r.capture||t.once!==r.once||t.passive!==r.passive,i=t!==f&&(r===f||o);o&&this.element.removeEventListener(this.name,this,r),i&&this.element.addEventListener(this.name,this,t),this._$AH=t}handleEvent(t){typeof this._$AH=="function"?this._$AH.call(this.options?.host??this.element,t):this._$AH.handleEvent(t)}},st=class{constructor(t,s,r){this.element=t,this.type=6,this._$AN=void 0,this._$AM=s,this.options=r}get _$AU(){return this._$AM._$AU}_$AI(t){H(this,t)}},Ut={M:gt,P:A,A:vt,C:1,L:Vt,R:Z,D:zt,V:H,I,H:B,N:tt,U:et,B:X,F:st},Ce=$t.litHtmlPolyfillSupport;Ce?.(F,I),($t.litHtmlVersions??=[]).push("3.3.3");var rt=(e,t,s)=>{let r=s?.renderBefore??t,o=r._$litPart$;if(o===void 0){let i=s?.renderBefore??null;r._$litPart$=o=new I(t.insertBefore(V(),i),i,void 0,s??{})}return o._$AI(e),o};function Ft(e,t){return t.flatMap(r=>r?[r.toLowerCase(),r.toLowerCase().split("-")[0]]:[]).find(r=>Object.hasOwn(e,r))??"en"}function Wt(e,t){let s=e[t],r=new Intl.PluralRules(t);return Object.assign((i,n={})=>{let l=s[i]??s[`${i}.${r.select(Number(n.n))}`]??s[`${i}.other`];return l===void 0&&console.error(`Flunkern has no text "${i}"`),(l??i).replace(/\{(\w+)\}/g,(a,d)=>String(n[d]??a))},{lang:t})}var ot=document.documentElement,wt=class{constructor(t,s){this.model=t,this.catalogue=JSON.parse(t.get("_texts")),this.inApp="fkApp"in ot.dataset,this.root=document.createElement("div"),this.root.className="fk fk-widget",this.root.dataset.lmSuppressShortcuts="true",this.t=this.#t(),this.component=s(this)}#t(){let t=[this.model.get("lang"),this.inApp?ot.lang:null,...navigator.languages],s=this.inApp?void 0:document.body.dataset.jpThemeLight,r=s?s==="false":matchMedia("(prefers-color-scheme: dark)").matches;return this.root.dataset.theme=ot.dataset.fkTheme??(r?"dark":"light"),this.root.lang=Ft(this.catalogue,t),Wt(this.catalogue,this.root.lang)}adapt(){this.t=this.#t(),this.redraw()}send(t){this.model.send(t)}speak(t){this.model.set("lang",t),this.model.save_changes()}get focused(){return this.root.contains(document.activeElement)}redraw(){let t=this.focused,s=this.find('[data-focus="grab"]');rt(this.component.view(),this.root);let r=this.find('[data-focus="grab"]'),o=!this.focused||document.activeElement?.matches('[data-focus="wait"]');t&&r&&(r!==s||o)?r.focus():t&&o&&(this.find('[data-focus="first"]')??this.find('[data-focus="wait"]'))?.focus({preventScroll:!0}),this.component.drawn?.()}find(t){return this.root.querySelector(t)}};function Gt(e){return{render({model:t,el:s}){let r=new wt(t,e),o=()=>{r.component.show(JSON.parse(t.get("_screen"))),r.redraw()},i=()=>r.adapt(),n=new MutationObserver(i);return n.observe(ot,{attributeFilter:["lang","data-fk-theme"]}),n.observe(document.body,{attributeFilter:["data-jp-theme-light"]}),t.on("change:_screen",o),t.on("change:lang",i),s.classList.add("fk-holder"),s.append(r.root),o(),()=>{n.disconnect(),t.off("change:_screen",o),t.off("change:lang",i),r.component.stop?.()}}}}var b={ATTRIBUTE:1,CHILD:2,PROPERTY:3,BOOLEAN_ATTRIBUTE:4,EVENT:5,ELEMENT:6},y=e=>(...t)=>({_$litDirective$:e,values:t}),k=class{constructor(t){}get _$AU(){return this._$AM._$AU}_$AT(t,s,r){this._$Ct=t,this._$AM=s,this._$Ci=r}_$AS(t,s){return this.update(t,s)}update(t,s){return this.render(...s)}};var{I:Ne}=Ut,Yt=e=>e;var Kt=e=>e.strings===void 0,Jt=()=>document.createComment(""),O=(e,t,s)=>{let r=e._$AA.parentNode,o=t===void 0?e._$AB:t._$AA;if(s===void 0){let i=r.insertBefore(Jt(),o),n=r.insertBefore(Jt(),o);s=new Ne(i,n,e,e.options)}else{let i=s._$AB.nextSibling,n=s._$AM,l=n!==e;if(l){let a;s._$AQ?.(e),s._$AM=e,s._$AP!==void 0&&(a=e._$AU)!==n._$AU&&s._$AP(a)}if(i!==o||l){let a=s._$AA;for(;a!==i;){let d=Yt(a).nextSibling;Yt(r).insertBefore(a,o),a=d}}}return s},M=(e,t,s=e)=>(e._$AI(t,s),e),Ee={},j=(e,t=Ee)=>e._$AH=t,Qt=e=>e._$AH,it=e=>{e._$AR(),e._$AA.remove()};var nt=y(class extends k{constructor(){super(...arguments),this.key=f}render(e,t){return this.key=e,t}update(e,[t,s]){return t!==this.key&&(j(e),this.key=t),s}});var W=class extends k{constructor(t){if(super(t),this.it=f,t.type!==b.CHILD)throw Error(this.constructor.directiveName+"() can only be used in child bindings")}render(t){if(t===f||t==null)return this._t=void 0,this.it=t;if(t===g)return t;if(typeof t!="string")throw Error(this.constructor.directiveName+"() called with a non-string value");if(t===this.it)return this._t;this.it=t;let s=[t];return s.raw=s,this._t={_$litType$:this.constructor.resultType,strings:s,values:[]}}};W.directiveName="unsafeHTML",W.resultType=1;var Zt=y(W);var Xt=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" stroke-linecap="round" stroke-linejoin="round">
<path d="M60 18C47 24 49 38 35 47 21 55 10 63 14 79c4 15 25 19 43 9 22-12 30-39 24-61z" fill="#7b45a8" stroke="#45216b" stroke-width="3"/>
<path d="M22 68c2-5 6-8 10-11" fill="none" stroke="#b58bd8" stroke-width="4"/>
<path d="M74 16l6-10" stroke="#2f6b2a" stroke-width="6"/>
<path d="M49 28c4-12 14-16 24-13s15 14 12 27l-9-9-8 8-4-12z" fill="#5fae45" stroke="#2f6b2a" stroke-width="3"/>
<g transform="translate(50 62)"><circle cx="-9" r="5" fill="#fff"/><circle cx="9" r="5" fill="#fff"/><circle cx="-7" cy=".5" r="2.7" fill="#2b2620"/><circle cx="11" cy=".5" r="2.7" fill="#2b2620"/><path d="M-6 11q7 5 13-2" fill="none" stroke="#fff" stroke-width="2.6"/></g>
</svg>
`;var te=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 70 100" stroke-linecap="round" stroke-linejoin="round">
<rect x="1" y="1" width="68" height="98" rx="8" fill="#fffdf6" stroke="#b9ad97"/>
<rect x="5" y="5" width="60" height="90" rx="5" fill="#b5352f"/>
<path d="M14 14h0M28 14h0M42 14h0M56 14h0M21 23h0M35 23h0M49 23h0M14 86h0M28 86h0M42 86h0M56 86h0M21 77h0M35 77h0M49 77h0" stroke="#e58470" stroke-width="3.5"/>
<circle cx="35" cy="52" r="17" fill="#ffe9c2"/>
<path d="M35 37c-7-1-9-5-8-8 4 0 7 2 8 5 1-3 4-5 8-5 1 3-1 7-8 8z" fill="#8fd06e"/>
<path d="M19 46q16-4 32 0 0 10-9 9l-7-2-7 2q-9 1-9-9z" fill="#2b2620"/>
<path d="M28 49.5h1M42 49.5h1" stroke="#fff" stroke-width="4"/>
<path d="M30 61q6 4 11-2" fill="none" stroke="#2b2620" stroke-width="2"/>
</svg>
`;var ee=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" stroke-linecap="round" stroke-linejoin="round">
<path d="M50 24V13" stroke="#2b2620" stroke-width="4"/><circle cx="50" cy="11" r="6" fill="#ff8f78" stroke="#2b2620" stroke-width="3"/>
<rect x="14" y="24" width="72" height="62" rx="22" fill="#ff8f78" stroke="#2b2620" stroke-width="4"/>
<path d="M36 48v3" fill="none" stroke="#2b2620" stroke-width="8"/>
<path d="M57 51q7-7 14 0M36 69q18 8 30-6" fill="none" stroke="#2b2620" stroke-width="4"/>
</svg>
`;var se=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" stroke-linecap="round" stroke-linejoin="round">
<path d="M64 27c4-11 10-4 17-12" fill="none" stroke="#a67c48" stroke-width="4"/>
<path d="M84 2l3 7 8-2-4 7 6 5-8 1-1 8-5-6-7 3 3-8-6-5 8-1z" fill="#ffc933" stroke="#e0571f" stroke-width="2"/>
<path d="M55 22l16 9-6 11-16-9z" fill="#6b7280" stroke="#171a21" stroke-width="3"/>
<circle cx="44" cy="61" r="33" fill="#363c4a" stroke="#171a21" stroke-width="3"/>
<path d="M21 55c1-6 5-12 11-15" fill="none" stroke="#8d96ab" stroke-width="4"/>
<g transform="translate(45 61)"><circle cx="-9" r="5" fill="#fff"/><circle cx="9" r="5" fill="#fff"/><circle cx="-8" cy=".5" r="2.7" fill="#2b2620"/><circle cx="10" cy=".5" r="2.7" fill="#2b2620"/><path d="M-8 11q9 7 17-2M-15-10l10 4M15-10l-10 4" fill="none" stroke="#fff" stroke-width="2.6"/></g>
</svg>
`;var re=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" stroke-linecap="round" stroke-linejoin="round">
<g transform="rotate(18 50 50)"><path d="M47 28C36 24 30 16 31 8c8 1 13 6 15 11-1-7 0-13 4-17 4 4 5 10 4 17 2-5 7-10 15-11 1 8-5 16-16 20z" fill="#5fae45" stroke="#2f6b2a" stroke-width="3"/>
<path d="M50 26c-15 0-23 6-22 17 2 17 12 41 18 52q4 6 8 0c6-11 16-35 18-52 1-11-7-17-22-17z" fill="#f7922a" stroke="#a8500a" stroke-width="3"/>
<path d="M37 69h9M60 77h-8M44 85h5" stroke="#a8500a" stroke-width="2.5"/>
<g transform="translate(50 44)"><circle cx="-9" r="5" fill="#fff"/><circle cx="9" r="5" fill="#fff"/><circle cx="-11" cy=".5" r="2.7" fill="#2b2620"/><circle cx="7" cy=".5" r="2.7" fill="#2b2620"/><path d="M-5 11q6 5 11-1" fill="none" stroke="#6b3003" stroke-width="2.6"/></g></g>
</svg>
`;var oe=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" stroke-linecap="round" stroke-linejoin="round">
<g stroke="#fffdf6" stroke-width="3"><path d="M50 50V6a44 44 0 0 1 38 22z" fill="#7b45a8"/><path d="M50 50l38-22a44 44 0 0 1 0 44z" fill="#e8483a"/><path d="M50 50l38 22a44 44 0 0 1-38 22z" fill="#f7922a"/><path d="M50 50v44a44 44 0 0 1-38-22z" fill="#fbd12f"/><path d="M50 50L12 72a44 44 0 0 1 0-44z" fill="#cfa06a"/><path d="M50 50L12 28A44 44 0 0 1 50 6z" fill="#4ba648"/></g>
<circle cx="50" cy="50" r="23" fill="#fffdf6"/>
<path d="M42 44c0-11 17-11 17-1 0 6-9 6-9 12M50 64h0" fill="none" stroke="#2b2620" stroke-width="5.5"/>
</svg>
`;var ie=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" stroke-linecap="round" stroke-linejoin="round">
<path d="M50 24V13" stroke="#2b2620" stroke-width="4"/><circle cx="50" cy="11" r="6" fill="#9ec5f5" stroke="#2b2620" stroke-width="3"/>
<rect x="14" y="24" width="72" height="62" rx="22" fill="#9ec5f5" stroke="#2b2620" stroke-width="4"/>
<path d="M29 49h13M58 49h13" fill="none" stroke="#2b2620" stroke-width="8"/>
<path d="M20 45h60M28 54q8 6 15 0M57 54q8 6 15 0M42 71q9 3 17-1" fill="none" stroke="#2b2620" stroke-width="4"/>
</svg>
`;var ne=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" stroke-linecap="round" stroke-linejoin="round">
<path d="M79 14l6-7" stroke="#1f5a25" stroke-width="5"/>
<path d="M54 22c5-15 31-14 33 5 3 32-23 64-57 66C10 94 5 68 23 62c17-6 25-20 31-40z" fill="#4ba648" stroke="#1f5a25" stroke-width="3"/>
<path d="M21 73c5-2 10-3 14-6M27 84c7-1 13-3 18-6M64 22c2-3 6-4 9-3" fill="none" stroke="#a6de8b" stroke-width="3.5"/>
<path d="M78 31h0M58 74h0M39 74h0M68 30h0" stroke="#1f5a25" stroke-width="3"/>
<g transform="rotate(18 62 47)"><g transform="translate(62 47)"><circle cx="-9" r="5" fill="#fff"/><circle cx="9" r="5" fill="#fff"/><circle cx="-8" cy=".5" r="2.7" fill="#2b2620"/><circle cx="10" cy=".5" r="2.7" fill="#2b2620"/><path d="M-6 10q6 7 12 0" fill="none" stroke="#123a17" stroke-width="2.6"/></g></g>
</svg>
`;var ae=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" stroke-linecap="round" stroke-linejoin="round">
<path d="M50 4l10 15 17-7 1 18 18 4-11 16 11 15-18 5-1 18-17-7-10 15-10-15-17 7-1-18-18-5 11-15L4 34l18-4 1-18 17 7z" fill="#d62f6c" stroke="#84123d" stroke-width="3"/>
<path d="M28 45l13 14M41 45L28 59M51 42c2-11 19-9 18 1-1 7-12 12-18 20h20" fill="none" stroke="#fff" stroke-width="6"/>
</svg>
`;var yt=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" stroke-linecap="round" stroke-linejoin="round">
<path d="M50 24V13" stroke="#2b2620" stroke-width="4"/><circle cx="50" cy="11" r="6" fill="#9bd77f" stroke="#2b2620" stroke-width="3"/>
<rect x="14" y="24" width="72" height="62" rx="22" fill="#9bd77f" stroke="#2b2620" stroke-width="4"/>
<path d="M36 48v3M64 48v3" fill="none" stroke="#2b2620" stroke-width="8"/>
<path d="M35 65q15 14 30 0" fill="none" stroke="#2b2620" stroke-width="4"/>
</svg>
`;var le=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" stroke-linecap="round" stroke-linejoin="round">
<path d="M50 27c-1-9 1-15 10-18" fill="none" stroke="#2f6b2a" stroke-width="7"/>
<path d="M50 27C36 16 13 21 14 44c1 16 4 28 9 39 4 9 13 9 17 3 5 9 15 9 20 0 4 6 13 6 17-3 5-11 8-23 9-39 1-23-22-28-36-17z" fill="#fbd12f" stroke="#9a7300" stroke-width="3"/>
<path d="M40 86c-3-4-4-8-5-13M60 86c3-4 4-8 5-13" fill="none" stroke="#9a7300" stroke-width="2.5"/>
<path d="M23 46c-1-6 1-11 5-14" fill="none" stroke="#fff3b0" stroke-width="4"/>
<path d="M37 25q13-7 26 0-4 9-13 8-9 1-13-8z" fill="#5fae45" stroke="#2f6b2a" stroke-width="3"/>
<g transform="translate(50 52)"><circle cx="-9" r="5" fill="#fff"/><circle cx="9" r="5" fill="#fff"/><circle cx="-8" cy=".5" r="2.7" fill="#2b2620"/><circle cx="10" cy=".5" r="2.7" fill="#2b2620"/><path d="M-8 11q8 7 16 0M-14-9l8-1M6-11l8 3" fill="none" stroke="#5e4500" stroke-width="2.6"/></g>
</svg>
`;var ce=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" stroke-linecap="round" stroke-linejoin="round">
<path d="M9 61C5 44 19 33 34 30c12-2 16-11 31-10 20 1 30 16 27 32-2 14-13 20-24 25-13 6-24 10-37 7C19 81 11 72 9 61z" fill="#cfa06a" stroke="#7a5226" stroke-width="3"/>
<path d="M20 58l3 2M30 73h3M72 32l3 2M80 52l-1 3M66 68l3-1" stroke="#7a5226" stroke-width="3"/>
<path d="M19 47c3-4 7-6 12-8" fill="none" stroke="#efd3a9" stroke-width="4"/>
<g transform="translate(51 49)"><circle cx="-9" r="5" fill="#fff"/><circle cx="9" r="5" fill="#fff"/><circle cx="-10" cy=".5" r="2.7" fill="#2b2620"/><circle cx="8" cy=".5" r="2.7" fill="#2b2620"/><path d="M-6 12q6 3 12 0M-15-4h12M3-4h12" fill="none" stroke="#4d3012" stroke-width="2.6"/></g>
</svg>
`;var de=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" stroke-linecap="round" stroke-linejoin="round">
<path d="M12 47C13 24 38 12 64 21l4-12 23 29-35 6 4-10C45 28 30 33 26 47z" fill="#3b8fe0" stroke="#17508c" stroke-width="3"/>
<path d="M88 53C87 76 62 88 36 79l-4 12L9 62l35-6-4 10c15 6 30 1 34-13z" fill="#8fd0f5" stroke="#17508c" stroke-width="3"/>
</svg>
`;var he=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" stroke-linecap="round" stroke-linejoin="round">
<path d="M50 24V13" stroke="#2b2620" stroke-width="4"/><circle cx="50" cy="11" r="6" fill="#d6dd5c" stroke="#2b2620" stroke-width="3"/>
<rect x="14" y="24" width="72" height="62" rx="22" fill="#d6dd5c" stroke="#2b2620" stroke-width="4"/>
<path d="M38 53h0M66 53h0" fill="none" stroke="#2b2620" stroke-width="8"/>
<path d="M27 46h17M56 42l16-6M39 72l22-3" fill="none" stroke="#2b2620" stroke-width="4"/>
</svg>
`;var fe=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" stroke-linecap="round" stroke-linejoin="round">
<path d="M50 27C28 17 8 33 8 56c0 22 19 36 42 36s42-14 42-36c0-23-20-39-42-29z" fill="#e8483a" stroke="#96231b" stroke-width="3"/>
<path d="M18 53c0-6 3-11 7-14" fill="none" stroke="#ff9d8c" stroke-width="4"/>
<path d="M50 24c0-7 2-12 6-15" fill="none" stroke="#2f6b2a" stroke-width="6"/>
<path d="M50 22l-17-5 6 9-13 8 17 0 7 10 7-10h17l-13-8 6-9z" fill="#5fae45" stroke="#2f6b2a" stroke-width="3"/>
<g transform="translate(50 59)"><circle cx="-9" r="5" fill="#fff"/><circle cx="9" r="5" fill="#fff"/><circle cx="-9" cy=".5" r="2.7" fill="#2b2620"/><circle cx="9" cy=".5" r="2.7" fill="#2b2620"/><path d="M-9 10q9 10 18 0" fill="none" stroke="#5c120d" stroke-width="2.6"/></g>
</svg>
`;var We={aubergine:Xt,tomato:fe,carrot:re,pepper:le,potato:ce,cucumber:ne,bomb:se,choice:oe,reverse:de,double:ae,back:te,honest:yt,bluffer:ee,sceptic:he,closer:ie,custom:yt},w=e=>h`<span class="fk-art" aria-hidden="true">${Zt(We[e])}</span>`;var z=["bomb","choice","reverse","double"];function T(e){let[t,s=""]=e.split("-");return{kind:t,value:s}}function pe(e){let[t,s,,r]=e.split(" ");return{move:e,action:t,card:s,claim:r}}function L(e,t){let{kind:s,value:r}=T(t);return`${e(`card.${s}`)} ${r}`.trim()}function _(e,t){let{kind:s,value:r}=T(t),o=z.includes(s)&&s!=="bomb"?e(`short.${s}`):e(`card.${s}`);return h`<span class="fk-card" data-kind=${s} aria-hidden="true">
    ${r?h`<b>${r}</b>`:f}${w(s)}<i>${o}</i>
  </span>`}var P=()=>h`<span class="fk-back" aria-hidden="true">${w("back")}</span>`;function G(e){let t=Math.min(e,7);return h`<span class="fk-fan" aria-hidden="true">
    ${Array.from({length:t},(s,r)=>h`<span style="--i:${r-(t-1)/2}">${P()}</span>`)}
  </span>`}function _t(e,t,s,r=null){let o=t==="discard",i=Math.min(s,Math.round((o?2.2:1.1)*Math.sqrt(s))),n=l=>h`<span class="fk-layer" style="--i:${l};--turn:${o?l*47%23-9:0}deg">
    ${r&&l===i-1?_(e,r):P()}
  </span>`;return h`<div class="fk-pile" data-part=${t}>
    <div class="fk-heap">${Array.from({length:i},(l,a)=>n(a))}</div>
    <p><span>${e(`pile.${t}`)}</span> <b>${s}</b></p>
    ${r?h`<p class="fk-unseen">${e("pile.top",{card:L(e,r)})}</p>`:f}
  </div>`}function ue(e,t,s){return t?h`<p class="fk-bubble" data-part="claim" data-kind=${t}>
    <small>${s?e("pile.says",{name:s}):e("pile.claim")}</small>
    ${w(t)}<b>${e(`card.${t}`)}</b>
  </p>`:h`<p class="fk-bubble fk-silent" data-part="claim">${e("pile.no_claim")}</p>`}function me(e,{card:t,claim:s,double:r,verdict:o,count:i,owed:n},l){let{kind:a,value:d}=T(t),p=e("count.cards",{n:i}),c=p;i<n?c=e("penalty.short",{cards:p,owed:n}):r&&(c=e(d?"penalty.doubled":"penalty.not_doubled",{cards:p,value:d}));let m=d&&e(`a.${a}`);return e(`reveal.${o}`,{...l,claim:e(`a.${s}`),card:m,value:d,penalty:c})}function $e(e,t,s,r,o,i){return h`<div class="fk-reveal" data-verdict=${r?.verdict??f}>
    ${r?h`<p class="fk-shout">${t.accuser?h`<small>${t.accuser}:</small>`:f} ${e(r.double?"reveal.shout_double":"reveal.shout")}</p>`:f}
    <div class="fk-evidence">
      <p class="fk-bubble" data-kind=${s}>
        <small>${t.accused?e("pile.says",{name:t.accused}):e("pile.claim")}</small>${w(s)}<b>${e(`card.${s}`)}</b>
      </p>
      <span class="fk-flip">${P()}${r?_(e,r.card):f}</span>
      ${r?h`<p class="fk-verdict"><b>${e(`verdict.${r.verdict}`)}</b><span>+${r.count}</span><small>${t.taker}</small></p>`:f}
    </div>
    <p class="fk-sentence">${o}</p>
    ${i}
  </div>`}function at(e,t){return t.map(({name:s,bot:r},o)=>{if(s)return s;if(!r)return e("board.player",{n:o+1});let i=t.slice(0,o).filter(n=>n.bot===r&&!n.name).length;return e(`bot.${r}.name`)+(i?` ${i+1}`:"")})}var Y=e=>e.seats.filter(t=>!t.bot).length===1?e.viewer:null,xt=(e,t,s)=>me(e,t,{accused:s[t.accused],accuser:s[t.seat]});function At(e,t,s,r){let o=s[t.seat];if(t.type==="concession")return e("log.concede",{name:o});if(t.type==="accusation"){let l=t.ran_out?` ${e(r?"log.ran_out":"log.reshuffle")}`:"";return`${e("log.accuse",{name:o})} ${xt(e,t,s)}${l}`}let i=e(`a.${t.claim}`);if(!t.face_up)return e(t.named?"log.open":"log.follow",{name:o,claim:i});let n=t.named&&t.card!=="choice"?` ${e("log.named",{claim:i})}`:"";return e(`log.${t.card}`,{name:o,claim:i})+n}function D(e,t,s){if(t.result){let{winners:l,reason:a}=t.result,d=new Intl.ListFormat(e.lang).format(l.map(c=>s[c])),p=l[0]===Y(t)?"end.you_win":"end.winner";return[e(l.length>1?"end.winners":p,{names:d}),e(`end.${a}`)]}let r=s[t.turn];if(!t.legal_moves.length)return[e("board.their_turn",{name:r}),Mt(e,t,s)];let o=e(Y(t)===null?"board.named_turn":"board.your_turn",{name:r});if(!t.claim)return[o,e("board.open")];let i=t.legal_moves.includes("concede")?"board.last_card":"board.follow_or_accuse",n={claim:e(`a.${t.claim}`),name:s[t.previous]};return[o,e(t.accusable?i:"board.follow",n)]}function Mt(e,t,s){let r=t.log.at(-1);return r?At(e,r,s,t.draw_size===0):""}var Ge=h`<svg viewBox="0 0 24 24" aria-hidden="true"><path d="M19.5 14a8 8 0 1 1-1.5-7.5M19 2v5h-5"/></svg>`;function R(e,t,s){if(e.bot)return h`<span class="fk-avatar" aria-hidden="true">${w(e.bot)}</span>`;let r=e.name?[...new Intl.Segmenter().segment(t)][0].segment:s+1;return h`<span class="fk-avatar fk-person" style="--place:${s}" aria-hidden="true">${r}</span>`}function ge(e){let[t,s]=[Math.sin(2*Math.PI*e),Math.cos(2*Math.PI*e)],r=Math.atan2(-t,-2.2*s);return`--x:${(-t).toFixed(3)};--y:${s.toFixed(3)};--heading:${r.toFixed(3)}rad`}function Tt(e,t,s,r){let o=t.seats.length,i=Y(t)??0,n=t.seats.map((c,m)=>(i+m)%o),l=t.log.at(-1),a=l?.type==="play"&&(l.named||!l.face_up)?s[l.seat]:void 0,d=(c,m)=>{let u=c===t.turn&&!t.result,$=t.hand_sizes[c];return h`<li class="fk-seat" style=${ge(m/o)} data-seat=${c} aria-current=${u}>
      ${R(t.seats[c],s[c],c)}
      <span class="fk-name"><bdi>${s[c]}</bdi>${c===Y(t)?h` <small>(${e("board.you")})</small>`:f}</span>
      <span class="fk-holding">${G($)}<b aria-hidden="true">${$}</b></span>
      <span class="fk-unseen">${e("count.cards",{n:$})}${u?`, ${e("board.to_move")}`:""}</span>
    </li>`},p=o===2?[.25,.75]:n.map((c,m)=>(m+.5)/o);return h`<div class="fk-felt" data-direction=${t.direction} data-seats=${o}>
    <div class="fk-top" ?inert=${!!r}>
      ${p.map(c=>h`<span class="fk-arrow" style=${ge(c)}></span>`)}
      <ul class="fk-seats" aria-label=${e("board.seats")} data-part="seats">${n.map(d)}</ul>
      <div class="fk-middle">
        ${_t(e,"draw",t.draw_size)}${_t(e,"discard",t.discard_size,t.top)}
        ${ue(e,t.claim,a)}
      </div>
      <p class="fk-chip fk-direction" data-part="direction">
        ${Ge}${e(t.direction===1?"board.clockwise":"board.anticlockwise")}
      </p>
      <p class="fk-chip fk-shuffles ${t.reshuffled?"fk-alarm":""}" data-part="reshuffled">
        ${e(t.reshuffled?"board.reshuffled":"board.not_reshuffled")}
      </p>
    </div>
    ${r}
  </div>`}function ve(e,t,s,r){if(!e||matchMedia("(prefers-reduced-motion: reduce)").matches)return;let o=e.getBoundingClientRect(),[i,n]=[t,s].map(l=>{let a=e.querySelector(l)?.getBoundingClientRect()??o;return`${a.left+a.width/2-o.left}px ${a.top+a.height/2-o.top}px`});for(let l=0;l<Math.min(r,12);l++){let a=document.createElement("span");a.className="fk-flying",rt(P(),a),e.prepend(a);let d=[{translate:i,rotate:"0deg",opacity:1},{opacity:1,offset:.85},{translate:n,rotate:`${20-l*29%40}deg`,opacity:0}],p=a.animate(d,{duration:420,delay:l*70,easing:"ease-in-out"});p.onfinish=p.oncancel=()=>a.remove()}}var lt=class{reveal=null;picked=null;#t=null;constructor(t,s,r){this.host=t,this.onMove=r,this.scene=s,this.newest=s}get names(){return at(this.host.t,this.scene.seats)}get playable(){return this.onMove!==null}show(t){let s=this.newest;if(this.newest=t,t.moves===s.moves){t.viewer!==s.viewer&&(this.picked=null),this.reveal||(this.scene=t);return}let r=t.moves===s.moves+1?t.log.at(-1):void 0;if(this.picked=null,this.reveal=r?.type==="accusation"?r:null,this.reveal){let o=t.viewer===s.viewer;this.scene={...s,viewer:o?s.viewer:null,hand:o?s.hand:[]},this.host.inApp&&(this.#t=()=>this.host.find(".fk-felt")?.scrollIntoView({block:"nearest"}))}else this.scene=t,r?.type==="play"&&this.#e(`[data-seat="${r.seat}"]`,'[data-part="discard"] .fk-heap',1)}endReveal(){if(!this.reveal)return;let{verdict:t,taker:s,count:r}=this.reveal;this.#e(`[data-part="${t==="bomb"?"discard":"draw"}"] .fk-heap`,`[data-seat="${s}"]`,r),this.reveal=null,this.scene=this.newest,this.host.redraw()}#e(t,s,r){this.#t=()=>ve(this.host.find(".fk-top"),t,s,r)}drawn(){this.#t&&requestAnimationFrame(this.#t),this.#t=null}pick(t){let[s,r]=[this.picked,this.host.focused];this.picked=t,this.host.redraw(),!t&&r&&this.host.find(`[data-card="${s}"]`)?.focus()}move(t){this.onMove?.(t)}felt(t){let{t:s}=this.host;if(!this.reveal)return Tt(s,this.scene,this.names,t);let r=h`<button type="button" class="fk-button" data-action="continue" data-focus="grab"
      @click=${()=>this.endReveal()}>${s("board.continue")}</button>`,{names:o,reveal:i}=this,n={accuser:o[i.seat],accused:o[i.accused],taker:o[i.taker]},l=$e(s,n,i.claim,i,xt(s,i,o),r);return Tt(s,this.scene,this.names,h`<div class="fk-overlay">${nt(this.newest.moves,l)}</div>`)}announcer(t){let{t:s}=this.host,r=this.newest,o=r.result||r.legal_moves.length?D(s,r,this.names).join(". "):"";return h`<div class="fk-unseen" aria-live="polite">
      ${nt(r.moves,h`<p>${Mt(s,r,this.names)}</p>`)}
      ${this.reveal?f:nt(r.moves,h`<p>${t??o}</p>`)}
    </div>`}};var J=y(class extends k{constructor(e){if(super(e),e.type!==b.PROPERTY&&e.type!==b.ATTRIBUTE&&e.type!==b.BOOLEAN_ATTRIBUTE)throw Error("The `live` directive is not allowed on child or event bindings");if(!Kt(e))throw Error("`live` bindings can only contain a single expression")}render(e){return e}update(e,[t]){if(t===g||t===f)return t;let s=e.element,r=e.name;if(e.type===b.PROPERTY){if(t===s[r])return g}else if(e.type===b.BOOLEAN_ATTRIBUTE){if(!!t===s.hasAttribute(r))return g}else if(e.type===b.ATTRIBUTE&&s.getAttribute(r)===t+"")return g;return j(e),t}});var ct=e=>e.target,x=(e,t,s,{main:r,focus:o,disabled:i}={})=>h`<button type="button" class="fk-button ${r?"fk-main":""}" data-action=${e}
    data-focus=${o??f} aria-disabled=${i?"true":f}
    @click=${i?null:s}>${t}</button>`,Ct=(e,t,s,r,o)=>h`<select name=${e} aria-label=${t} @change=${i=>o(ct(i).value)}>
    ${s.map(([i,n])=>h`<option value=${i} .selected=${J(i===r)}>${n}</option>`)}
  </select>`,Nt=(e,t,s,r,o)=>h`<div class="fk-segments" role="group" aria-label=${t} data-name=${e}>
    <span aria-hidden="true">${t}</span>
    <div>
      ${s.map(([i,n])=>h`<button type="button" value=${i} aria-pressed=${i===r} @click=${()=>o(i)}>${n}</button>`)}
    </div>
  </div>`;function dt({t:e},t,s){let r=["slow","normal","fast"].map(o=>[o,e(`speed.${o}`)]);return Nt("speed",e("speed.label"),r,t,s)}function ht(e){if(e.inApp&&!e.model.get("lang"))return f;let t=Object.entries(e.catalogue).map(([s,r])=>[s,r.language]);return Ct("lang",e.t("tools.language"),t,e.t.lang,s=>e.speak(s))}var ke=(e,t,s)=>{let r=new Map;for(let o=t;o<=s;o++)r.set(e[o],o);return r},ft=y(class extends k{constructor(e){if(super(e),e.type!==b.CHILD)throw Error("repeat() can only be used in text expressions")}dt(e,t,s){let r;s===void 0?s=t:t!==void 0&&(r=t);let o=[],i=[],n=0;for(let l of e)o[n]=r?r(l,n):n,i[n]=s(l,n),n++;return{values:i,keys:o}}render(e,t,s){return this.dt(e,t,s).values}update(e,[t,s,r]){let o=Qt(e),{values:i,keys:n}=this.dt(t,s,r);if(!Array.isArray(o))return this.ut=n,i;let l=this.ut??=[],a=[],d,p,c=0,m=o.length-1,u=0,$=i.length-1;for(;c<=m&&u<=$;)if(o[c]===null)c++;else if(o[m]===null)m--;else if(l[c]===n[u])a[u]=M(o[c],i[u]),c++,u++;else if(l[m]===n[$])a[$]=M(o[m],i[$]),m--,$--;else if(l[c]===n[$])a[$]=M(o[c],i[$]),O(e,a[$+1],o[c]),c++,$--;else if(l[m]===n[u])a[u]=M(o[m],i[u]),O(e,o[c],o[m]),m--,u++;else if(d===void 0&&(d=ke(n,u,$),p=ke(l,c,m)),d.has(l[c]))if(d.has(l[m])){let v=p.get(n[u]),S=v!==void 0?o[v]:null;if(S===null){let Bt=O(e,o[c]);M(Bt,i[u]),a[u]=Bt}else a[u]=M(S,i[u]),O(e,o[c],S),o[v]=null;u++}else it(o[m]),m--;else it(o[c]),c++;for(;u<=$;){let v=O(e,a[$+1]);M(v,i[u]),a[u++]=v}for(;c<=m;){let v=o[c++];v!==null&&it(v)}return this.ut=n,j(e,a),g}});var Ye=14;function Je(e){let t=[...e.currentTarget.querySelectorAll("button")],s=e.target,r=t.indexOf(s),o=l=>Math.abs(l.offsetLeft-s.offsetLeft),i=l=>{let a=l.find(d=>d.offsetTop!==s.offsetTop)?.offsetTop;return l.filter(d=>d.offsetTop===a).sort((d,p)=>o(d)-o(p))[0]},n={ArrowRight:()=>t[(r+1)%t.length],ArrowLeft:()=>t.at(r-1),ArrowDown:()=>i(t.slice(r)),ArrowUp:()=>i(t.slice(0,r).reverse()),Home:()=>t[0],End:()=>t.at(-1)};!(e.key in n)||e.altKey||(e.preventDefault(),e.stopPropagation(),n[e.key]()?.focus())}function Et(e,t,{label:s,choose:r,allowed:o=()=>!0,chosen:i,fresh:n=[]}={}){let l=[...new Set(t)],a=(d,p)=>{let c=t.lastIndexOf(d)-t.indexOf(d)+1,m=c>1?e("hand.copies",{card:L(e,d),n:c}):L(e,d),u=n.includes(d),$=u?`${m}, ${e("hand.new")}`:m,v=h`${_(e,d)}${c>1?h`<span class="fk-copies" aria-hidden="true">×${c}</span>`:f}`,S=`fk-stack${c>1?" fk-many":""}${u?" fk-fresh":""}`;return r?h`<button type="button" class=${S} data-card=${d} aria-label=${$}
      aria-disabled=${!o(d)} aria-pressed=${i===void 0?f:d===i}
      tabindex=${p?-1:0} data-focus=${p?f:"first"} @click=${()=>r(d)}>${v}</button>`:h`<span class=${S} role="img" aria-label=${$}>${v}</span>`};return h`<div class="fk-hand ${l.length>Ye?"fk-crowded":""}" role=${r?"toolbar":"group"}
    aria-label=${s??e("hand.label",{cards:e("count.cards",{n:t.length})})} @keydown=${Je}>
    ${l.length?ft(l,d=>d,a):h`<p class="fk-quiet">${e("hand.empty")}</p>`}
  </div>`}function Ke(e,t){let s=Ht(e,t);s.length>1||s.length&&z.includes(t)?e.pick(e.picked===t?null:t):e.move(s[0]?.move??`play ${t}`)}var Ht=(e,t)=>e.scene.legal_moves.map(pe).filter(s=>s.card===t);function Qe(e,t){let{t:s}=e.host,r=Ht(e,t),{kind:o}=T(t),i=s(["choice","reverse","double"].includes(t)?"board.name_next":"board.name_it"),n=Math.max(0,r.findIndex(c=>c.claim===o)),l=({move:c,action:m,claim:u},$)=>h`<button type="button" data-move=${c}
    class=${u?"fk-claim":"fk-button fk-main"} data-kind=${u??f}
    data-focus=${$===n?"grab":f} @click=${()=>e.move(c)}>
    ${u?h`${w(u)}${s(`card.${u}`)}`:s(m==="accuse"?"reveal.shout_double":"board.lay")}
    ${u===o?h`<small>${s("board.true")}</small>`:f}
  </button>`,a=c=>c.key==="Escape"&&e.pick(null),d=z.includes(t)?s(`about.${t}`):"",p=r.length>1?i:s(`card.${o}`);return h`<div class="fk-bar fk-step" role="group" aria-label="${p} ${d}" @keydown=${a}>
    ${_(s,t)}
    <div class="fk-prompt"><h2>${p}</h2>${d?h`<p>${d}</p>`:f}</div>
    <div class=${r.length>1?"fk-claims":"fk-actions"}>${r.map(l)}</div>
    <button type="button" class="fk-button fk-cancel" @click=${()=>e.pick(null)}>${s("board.cancel")}</button>
  </div>`}function Ze(e){let{t}=e.host,s=e.scene.legal_moves,r=(o,i,n)=>h`<button type="button" class="fk-button ${n}" data-move=${o}
    aria-disabled=${!s.includes(o)} @click=${()=>e.move(o)}>${i}</button>`;return h`<div class="fk-actions" data-part="accuse">
    ${r("accuse",t("reveal.shout"),"fk-accuse")}
    ${s.includes("accuse double")?r("accuse double",t("reveal.shout_double"),"fk-double"):f}
    ${s.includes("concede")?r("concede",t("board.concede"),""):f}
  </div>`}function Xe(e){let{scene:t,names:s}=e,{t:r}=e.host,o=t.log.at(-1),i={choose:e.playable&&!t.result?n=>Ke(e,n):void 0,allowed:n=>Ht(e,n).length>0,chosen:e.picked??void 0,fresh:o?.type==="accusation"&&o.taken||[]};return t.hands?h`<div class="fk-open-hands" data-seats=${t.seats.length}>
    ${t.hands.map((n,l)=>{let a=r("hand.of",{name:s[l],cards:r("count.cards",{n:n.length})});return h`<div aria-current=${l===t.turn&&!t.result}>
        <p>${R(t.seats[l],s[l],l)}<bdi>${s[l]}</bdi></p>
        ${Et(r,n,l===t.viewer?{...i,label:a}:{label:a})}
      </div>`})}
  </div>`:t.viewer===null?f:Et(r,t.hand,i)}function be(e,{notice:t="",bar:s,below:r}={}){let{scene:o}=e,[i,n]=D(e.host.t,o,e.names),l=h`<div class="fk-bar">
    <div class="fk-prompt" tabindex="-1" data-focus="wait"><h2>${i}</h2><p>${n}</p></div>
    ${e.playable&&o.viewer!==null&&!o.result?Ze(e):f}
  </div>`;return h`<div class="fk-dock ${o.legal_moves.length?"fk-active":""}" ?inert=${!!e.reveal}>
    <div class="fk-sticky">
      ${e.picked?Qe(e,e.picked):s??l}
      <p class="fk-notice" role="alert">${t}</p>
    </div>
    <div data-part="hand">${Xe(e)}</div>
    ${r}
  </div>`}function we(e,t){let{scene:s,names:r}=e,{t:o}=e.host,{result:i}=s,[n,l]=i?D(o,s,r):[o("end.unfinished"),""],a=i?.points.map((p,c)=>({points:p,seat:c})).sort((p,c)=>p.points-c.points),d=a&&h`<table>
      <thead><tr><th scope="col">${o("end.player")}</th><th scope="col">${o("end.cards")}</th><th scope="col">${o("end.score")}</th></tr></thead>
      <tbody>
        ${a.map(({points:p,seat:c})=>h`<tr class=${i?.winners.includes(c)?"fk-winner":""}>
            <th scope="row">${R(s.seats[c],r[c],c)}<bdi>${r[c]}</bdi></th>
            <td>${s.hand_sizes[c]}</td><td>${p}</td>
          </tr>`)}
      </tbody>
    </table>`;return h`<div class="fk-overlay"><div class="fk-ending">
    <div><h2>${n}</h2><p>${l}</p></div>
    ${d}
    <div class="fk-actions">${t}</div>
  </div></div>`}var ts={},ye=y(class extends k{constructor(){super(...arguments),this.ot=ts}render(e,t){return t()}update(e,[t,s]){if(Array.isArray(t)){if(Array.isArray(this.ot)&&this.ot.length===t.length&&t.every((r,o)=>r===this.ot[o]))return g}else if(this.ot===t)return g;return this.ot=Array.isArray(t)?Array.from(t):t,this.render(t,s)}});function _e(e,t,s){let r=({event:n,number:l})=>{let a=n.type==="play"&&!n.face_up?n.card:null,d=n.type==="play"&&a&&T(a).kind!==n.claim;return h`<li value=${l} data-verdict=${n.type==="accusation"?n.verdict:f}>
      ${At(e,n,s,l===t.moves&&t.draw_size===0)}
      ${a?h`<small class=${d?"fk-fib":f}>${e("log.really",{card:L(e,a)})}</small>`:f}
    </li>`},o=t.log.map((n,l)=>({event:n,number:t.moves-t.log.length+l+1})),i=s.join(`
`);return h`<div class="fk-log" data-part="log">
    <h2>${e("log.title")}</h2>
    <div role="group" tabindex="0" aria-label=${e("log.title")}>
      <ol reversed>
        ${ft(o.reverse(),n=>n.number,n=>ye([e,i,JSON.stringify(n.event)],()=>r(n)))}
      </ol>
      ${t.moves===t.log.length?h`<p class="fk-quiet">${e("log.empty")}</p>`:f}
    </div>
  </div>`}var xe={slow:{think:2600,reveal:11e3},normal:{think:1200,reveal:7e3},fast:{think:250,reveal:2600}},pt=class{#t="";#e=0;set(t,s,r){t!==this.#t&&(this.clear(),this.#t=t,this.#e=setTimeout(r,s))}clear(){clearTimeout(this.#e),this.#t=""}};function Ae(e,t){return h`<div class="fk-rules" @keydown=${r=>r.key==="Escape"&&t()}>
    <h2 tabindex="-1" data-focus="grab">${e("rules.title")}</h2>
    <ol>${["rules.goal","rules.lay","rules.accuse","rules.end"].map(r=>h`<li>${e(r)}</li>`)}</ol>
    <ul class="fk-legend">
      ${z.map(r=>h`<li>${_(e,r)}<p><b>${e(`card.${r}`)}</b> ${e(`about.${r}`)}</p></li>`)}
    </ul>
    ${x("back",e("setup.back"),t,{main:!0})}
  </div>`}var Me=[2,3,4,5,6],K=class{constructor(t,s,r){this.host=t,this.setup=s,this.count=s.seats.length,this.seats=Array.from({length:Math.max(...Me)},(o,i)=>({...s.seats[i]??{name:"",bot:s.cast[(i-1)%s.cast.length]}})),this.speed=r,this.openHands=s.open_hands}#t(t,s){Object.assign(t,s),this.host.redraw()}#e(t,s,r){let{t:o}=this.host,n=[...this.setup.cast,...this.setup.seats[s]?.bot==="custom"?["custom"]:[]].map(a=>[a,o("setup.bot",{name:o(`bot.${a}.name`)})]),l=s+1;return h`<li>
      ${R(t,r.trim()||"?",s)}
      <input type="text" name="name" autocomplete="off" maxlength=${this.setup.max_name} placeholder=${r}
        aria-label=${o("setup.name",{n:l})} .value=${J(t.name)}
        @input=${a=>this.#t(t,{name:ct(a).value})}>
      ${Ct("kind",o("setup.kind",{n:l}),[["",o("setup.human")],...n],t.bot??"",a=>this.#t(t,{bot:a||null}))}
      <small>${o(t.bot?`bot.${t.bot}.about`:"setup.human_about")}</small>
    </li>`}view(t,s,r){let{t:o}=this.host,i=this.seats.slice(0,this.count),n=at(o,i),l=d=>{d.preventDefault(),t({type:"deal",seats:i,speed:this.speed,open_hands:this.openHands})},a=Me.map(d=>[`${d}`,`${d}`]);return h`<form class="fk-setup" @submit=${l}>
      <div class="fk-setup-head"><h2 tabindex="-1" data-focus="first">${o("setup.title")}</h2>${ht(this.host)}</div>
      ${Nt("players",o("setup.players"),a,`${this.count}`,d=>this.#t(this,{count:Number(d)}))}
      <ul>${i.map((d,p)=>this.#e(d,p,n[p]))}</ul>
      <div class="fk-setup-options">
        ${dt(this.host,this.speed,d=>this.#t(this,{speed:d}))}
        <label class="fk-check">
          <input type="checkbox" name="open_hands" .checked=${J(this.openHands)}
            @change=${d=>this.#t(this,{openHands:ct(d).checked})}>
          <span>${o("setup.open_hands")}<small>${o("setup.open_hands_about")}</small></span>
        </label>
      </div>
      <p class="fk-notice" role="alert">${r}</p>
      <div class="fk-actions">
        <button type="submit" class="fk-button fk-main" data-action="deal">${o("setup.deal")}</button>
        ${s?x("back",o("setup.back"),s):f}
      </div>
    </form>`}};var ut=class{screen={};board=null;form=null;paused=!1;reading=!1;alarm=new pt;constructor(t){this.host=t}show(t){t.scene?this.board&&t.deal===this.screen.deal?this.board.show(t.scene):(this.board=new lt(this.host,t.scene,s=>this.send({type:"move",move:s})),this.form=null,this.paused=!1):this.form??=new K(this.host,t.setup,t.speed),this.screen=t}send(t){this.host.send({...t,state:this.screen.state})}change(t){Object.assign(this,t),this.host.redraw()}drawn(){let{board:t,screen:s}=this,r=xe[s.speed];t?.drawn(),this.paused||this.form||this.reading?this.alarm.clear():t?.reveal?this.alarm.set(`reveal ${s.state}`,r.reveal,()=>t.endReveal()):s.waits_for==="bot"?this.alarm.set(`bot ${s.state}`,r.think,()=>this.send({type:"step"})):this.alarm.clear()}stop(){this.alarm.clear()}get notice(){let{notice:t}=this.screen;return t?this.host.t(t.key,{...t.values,name:this.board?.names[Number(t.values.seat)]??""}):""}newGame(){let t=()=>this.change({form:new K(this.host,this.screen.setup,this.screen.speed)});return x("new",this.host.t("tools.new"),t)}handover(t){let{t:s}=this.host,r=o=>o.detail<2&&this.send({type:"confirm"});return h`<div class="fk-handover">
      ${G(5)}
      <div class="fk-prompt"><h2>${s("board.pass_device",{name:t})}</h2><p>${s("board.look_away")}</p></div>
      ${x("confirm",s("board.confirm",{name:t}),r,{main:!0,focus:"grab"})}
    </div>`}tools(t){let{t:s}=this.host,r=t.scene.seats.some(i=>i.bot),o=()=>this.change({paused:!this.paused});return h`<div class="fk-tools">
      ${r?dt(this.host,this.screen.speed,i=>this.send({type:"speed",speed:i})):f}
      <div class="fk-actions">
        ${x("pause",s(this.paused?"tools.resume":"tools.pause"),o,{main:this.paused})}
        ${x("rules",s("tools.rules"),()=>this.change({reading:!0}))}
        ${this.newGame()}${ht(this.host)}
      </div>
    </div>`}view(){let{board:t,screen:s,host:r}=this,{t:o}=r;if(this.form||!t){let c=t&&(()=>this.change({form:null}));return this.form?.view(m=>this.send(m),c,this.notice)}if(this.reading)return Ae(o,()=>this.change({reading:!1}));let{scene:i,names:n}=t,l=t.reveal?"reveal":s.waits_for,a=x("again",o("end.again"),()=>this.send({type:"again"}),{main:!0,focus:"grab"}),d=n[i.turn],p=i.viewer===null&&!i.hands&&l&&l!=="handover";return h`<div class="fk-table ${i.hands?"fk-open":""}" role="group" aria-label=${o("board.label")}
      data-waits=${l??"nothing"} data-state=${s.state} data-speed=${s.speed}>
      ${t.felt(l?null:we(t,h`${a}${this.newGame()}`))}
      ${be(t,{notice:this.notice,bar:l==="handover"?this.handover(d):void 0,below:p?h`<p class="fk-curtain">${G(5)}${o("board.hidden")}</p>`:f})}
      <div class="fk-side">${_e(o,i,n)}${this.tools(t)}</div>
      ${t.announcer(l==="handover"?o("board.pass_device",{name:d}):void 0)}
    </div>`}};var So=Gt(e=>new ut(e));export{So as default};
/*! Bundled license information:

lit-html/lit-html.js:
lit-html/directive.js:
lit-html/directives/unsafe-html.js:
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

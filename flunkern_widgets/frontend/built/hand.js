var F=globalThis,st=s=>s,S=F.trustedTypes,rt=S?S.createPolicy("lit-html",{createHTML:s=>s}):void 0,G="$lit$",k=`lit$${Math.random().toFixed(9).slice(2)}$`,J="?"+k,Vt=`<${J}>`,x=document,B=()=>x.createComment(""),L=s=>s===null||typeof s!="object"&&typeof s!="function",K=Array.isArray,ct=s=>K(s)||typeof s?.[Symbol.iterator]=="function",W=`[ 	
\f\r]`,N=/<(?:(!--|\/[^a-zA-Z])|(\/?[a-zA-Z][^>\s]*)|(\/?$))/g,it=/-->/g,ot=/>/g,A=RegExp(`>|${W}(?:([^\\s"'>=/]+)(${W}*=${W}*(?:[^ 	
\f\r"'\`<>=]|("|')|))|$)`,"g"),nt=/'/g,lt=/"/g,ht=/^(?:script|style|textarea|title)$/i,Q=s=>(t,...e)=>({_$litType$:s,strings:t,values:e}),m=Q(1),pe=Q(2),ue=Q(3),w=Symbol.for("lit-noChange"),p=Symbol.for("lit-nothing"),at=new WeakMap,_=x.createTreeWalker(x,129);function dt(s,t){if(!K(s)||!s.hasOwnProperty("raw"))throw Error("invalid template strings array");return rt!==void 0?rt.createHTML(t):t}var ft=(s,t)=>{let e=s.length-1,r=[],i,o=t===2?"<svg>":t===3?"<math>":"",n=N;for(let h=0;h<e;h++){let l=s[h],c,u,a=-1,f=0;for(;f<l.length&&(n.lastIndex=f,u=n.exec(l),u!==null);)f=n.lastIndex,n===N?u[1]==="!--"?n=it:u[1]!==void 0?n=ot:u[2]!==void 0?(ht.test(u[2])&&(i=RegExp("</"+u[2],"g")),n=A):u[3]!==void 0&&(n=A):n===A?u[0]===">"?(n=i??N,a=-1):u[1]===void 0?a=-2:(a=n.lastIndex-u[2].length,c=u[1],n=u[3]===void 0?A:u[3]==='"'?lt:nt):n===lt||n===nt?n=A:n===it||n===ot?n=N:(n=A,i=void 0);let d=n===A&&s[h+1].startsWith("/>")?" ":"";o+=n===N?l+Vt:a>=0?(r.push(c),l.slice(0,a)+G+l.slice(a)+k+d):l+k+(a===-2?h:d)}return[dt(s,o+(s[e]||"<?>")+(t===2?"</svg>":t===3?"</math>":"")),r]},E=class s{constructor({strings:t,_$litType$:e},r){let i;this.parts=[];let o=0,n=0,h=t.length-1,l=this.parts,[c,u]=ft(t,e);if(this.el=s.createElement(c,r),_.currentNode=this.el.content,e===2||e===3){let a=this.el.content.firstChild;a.replaceWith(...a.childNodes)}for(;(i=_.nextNode())!==null&&l.length<h;){if(i.nodeType===1){if(i.hasAttributes())for(let a of i.getAttributeNames())if(a.endsWith(G)){let f=u[n++],d=i.getAttribute(a).split(k),g=/([.?@])?(.*)/.exec(f);l.push({type:1,index:o,name:g[2],strings:d,ctor:g[1]==="."?z:g[1]==="?"?D:g[1]==="@"?I:b}),i.removeAttribute(a)}else a.startsWith(k)&&(l.push({type:6,index:o}),i.removeAttribute(a));if(ht.test(i.tagName)){let a=i.textContent.split(k),f=a.length-1;if(f>0){i.textContent=S?S.emptyScript:"";for(let d=0;d<f;d++)i.append(a[d],B()),_.nextNode(),l.push({type:2,index:++o});i.append(a[f],B())}}}else if(i.nodeType===8)if(i.data===J)l.push({type:2,index:o});else{let a=-1;for(;(a=i.data.indexOf(k,a+1))!==-1;)l.push({type:7,index:o}),a+=k.length-1}o++}}static createElement(t,e){let r=x.createElement("template");return r.innerHTML=t,r}};function M(s,t,e=s,r){if(t===w)return t;let i=r!==void 0?e._$Co?.[r]:e._$Cl,o=L(t)?void 0:t._$litDirective$;return i?.constructor!==o&&(i?._$AO?.(!1),o===void 0?i=void 0:(i=new o(s),i._$AT(s,e,r)),r!==void 0?(e._$Co??=[])[r]=i:e._$Cl=i),i!==void 0&&(t=M(s,i._$AS(s,t.values),i,r)),t}var P=class{constructor(t,e){this._$AV=[],this._$AN=void 0,this._$AD=t,this._$AM=e}get parentNode(){return this._$AM.parentNode}get _$AU(){return this._$AM._$AU}u(t){let{el:{content:e},parts:r}=this._$AD,i=(t?.creationScope??x).importNode(e,!0);_.currentNode=i;let o=_.nextNode(),n=0,h=0,l=r[0];for(;l!==void 0;){if(n===l.index){let c;l.type===2?c=new T(o,o.nextSibling,this,t):l.type===1?c=new l.ctor(o,l.name,l.strings,this,t):l.type===6&&(c=new q(o,this,t)),this._$AV.push(c),l=r[++h]}n!==l?.index&&(o=_.nextNode(),n++)}return _.currentNode=x,i}p(t){let e=0;for(let r of this._$AV)r!==void 0&&(r.strings!==void 0?(r._$AI(t,r,e),e+=r.strings.length-2):r._$AI(t[e])),e++}},T=class s{get _$AU(){return this._$AM?._$AU??this._$Cv}constructor(t,e,r,i){this.type=2,this._$AH=p,this._$AN=void 0,this._$AA=t,this._$AB=e,this._$AM=r,this.options=i,this._$Cv=i?.isConnected??!0}get parentNode(){let t=this._$AA.parentNode,e=this._$AM;return e!==void 0&&t?.nodeType===11&&(t=e.parentNode),t}get startNode(){return this._$AA}get endNode(){return this._$AB}_$AI(t,e=this){t=M(this,t,e),L(t)?t===p||t==null||t===""?(this._$AH!==p&&this._$AR(),this._$AH=p):t!==this._$AH&&t!==w&&this._(t):t._$litType$!==void 0?this.$(t):t.nodeType!==void 0?this.T(t):ct(t)?this.k(t):this._(t)}O(t){return this._$AA.parentNode.insertBefore(t,this._$AB)}T(t){this._$AH!==t&&(this._$AR(),this._$AH=this.O(t))}_(t){this._$AH!==p&&L(this._$AH)?this._$AA.nextSibling.data=t:this.T(x.createTextNode(t)),this._$AH=t}$(t){let{values:e,_$litType$:r}=t,i=typeof r=="number"?this._$AC(t):(r.el===void 0&&(r.el=E.createElement(dt(r.h,r.h[0]),this.options)),r);if(this._$AH?._$AD===i)this._$AH.p(e);else{let o=new P(i,this),n=o.u(this.options);o.p(e),this.T(n),this._$AH=o}}_$AC(t){let e=at.get(t.strings);return e===void 0&&at.set(t.strings,e=new E(t)),e}k(t){K(this._$AH)||(this._$AH=[],this._$AR());let e=this._$AH,r,i=0;for(let o of t)i===e.length?e.push(r=new s(this.O(B()),this.O(B()),this,this.options)):r=e[i],r._$AI(o),i++;i<e.length&&(this._$AR(r&&r._$AB.nextSibling,i),e.length=i)}_$AR(t=this._$AA.nextSibling,e){for(this._$AP?.(!1,!0,e);t!==this._$AB;){let r=st(t).nextSibling;st(t).remove(),t=r}}setConnected(t){this._$AM===void 0&&(this._$Cv=t,this._$AP?.(t))}},b=class{get tagName(){return this.element.tagName}get _$AU(){return this._$AM._$AU}constructor(t,e,r,i,o){this.type=1,this._$AH=p,this._$AN=void 0,this.element=t,this.name=e,this._$AM=i,this.options=o,r.length>2||r[0]!==""||r[1]!==""?(this._$AH=Array(r.length-1).fill(new String),this.strings=r):this._$AH=p}_$AI(t,e=this,r,i){let o=this.strings,n=!1;if(o===void 0)t=M(this,t,e,0),n=!L(t)||t!==this._$AH&&t!==w,n&&(this._$AH=t);else{let h=t,l,c;for(t=o[0],l=0;l<o.length-1;l++)c=M(this,h[r+l],e,l),c===w&&(c=this._$AH[l]),n||=!L(c)||c!==this._$AH[l],c===p?t=p:t!==p&&(t+=(c??"")+o[l+1]),this._$AH[l]=c}n&&!i&&this.j(t)}j(t){t===p?this.element.removeAttribute(this.name):this.element.setAttribute(this.name,t??"")}},z=class extends b{constructor(){super(...arguments),this.type=3}j(t){this.element[this.name]=t===p?void 0:t}},D=class extends b{constructor(){super(...arguments),this.type=4}j(t){this.element.toggleAttribute(this.name,!!t&&t!==p)}},I=class extends b{constructor(t,e,r,i,o){super(t,e,r,i,o),this.type=5}_$AI(t,e=this){if((t=M(this,t,e,0)??p)===w)return;let r=this._$AH,i=t===p&&r!==p||t.capture!==r.capture||t.once!==r.once||t.passive!==r.passive,o=t!==p&&(r===p||i);i&&this.element.removeEventListener(this.name,this,r),o&&this.element.addEventListener(this.name,this,t),this._$AH=t}handleEvent(t){typeof this._$AH=="function"?this._$AH.call(this.options?.host??this.element,t):this._$AH.handleEvent(t)}},q=class{constructor(t,e,r){this.element=t,this.type=6,this._$AN=void 0,this._$AM=e,this.options=r}get _$AU(){return this._$AM._$AU}_$AI(t){M(this,t)}},pt={M:G,P:k,A:J,C:1,L:ft,R:P,D:ct,V:M,I:T,H:b,N:D,U:I,B:z,F:q},Ut=F.litHtmlPolyfillSupport;Ut?.(E,T),(F.litHtmlVersions??=[]).push("3.3.3");var ut=(s,t,e)=>{let r=e?.renderBefore??t,i=r._$litPart$;if(i===void 0){let o=e?.renderBefore??null;r._$litPart$=i=new T(t.insertBefore(B(),o),o,void 0,e??{})}return i._$AI(s),i};var O={ATTRIBUTE:1,CHILD:2,PROPERTY:3,BOOLEAN_ATTRIBUTE:4,EVENT:5,ELEMENT:6},R=s=>(...t)=>({_$litDirective$:s,values:t}),C=class{constructor(t){}get _$AU(){return this._$AM._$AU}_$AT(t,e,r){this._$Ct=t,this._$AM=e,this._$Ci=r}_$AS(t,e){return this.update(t,e)}update(t,e){return this.render(...e)}};var j=class extends C{constructor(t){if(super(t),this.it=p,t.type!==O.CHILD)throw Error(this.constructor.directiveName+"() can only be used in child bindings")}render(t){if(t===p||t==null)return this._t=void 0,this.it=t;if(t===w)return t;if(typeof t!="string")throw Error(this.constructor.directiveName+"() called with a non-string value");if(t===this.it)return this._t;this.it=t;let e=[t];return e.raw=e,this._t={_$litType$:this.constructor.resultType,strings:e,values:[]}}};j.directiveName="unsafeHTML",j.resultType=1;var gt=R(j);var mt=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" stroke-linecap="round" stroke-linejoin="round">
<path d="M60 18C47 24 49 38 35 47 21 55 10 63 14 79c4 15 25 19 43 9 22-12 30-39 24-61z" fill="#7b45a8" stroke="#45216b" stroke-width="3"/>
<path d="M22 68c2-5 6-8 10-11" fill="none" stroke="#b58bd8" stroke-width="4"/>
<path d="M74 16l6-10" stroke="#2f6b2a" stroke-width="6"/>
<path d="M49 28c4-12 14-16 24-13s15 14 12 27l-9-9-8 8-4-12z" fill="#5fae45" stroke="#2f6b2a" stroke-width="3"/>
<g transform="translate(50 62)"><circle cx="-9" r="5" fill="#fff"/><circle cx="9" r="5" fill="#fff"/><circle cx="-7" cy=".5" r="2.7" fill="#2b2620"/><circle cx="11" cy=".5" r="2.7" fill="#2b2620"/><path d="M-6 11q7 5 13-2" fill="none" stroke="#fff" stroke-width="2.6"/></g>
</svg>
`;var $t=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 70 100" stroke-linecap="round" stroke-linejoin="round">
<rect x="1" y="1" width="68" height="98" rx="8" fill="#fffdf6" stroke="#b9ad97"/>
<rect x="5" y="5" width="60" height="90" rx="5" fill="#b5352f"/>
<path d="M14 14h0M28 14h0M42 14h0M56 14h0M21 23h0M35 23h0M49 23h0M14 86h0M28 86h0M42 86h0M56 86h0M21 77h0M35 77h0M49 77h0" stroke="#e58470" stroke-width="3.5"/>
<circle cx="35" cy="52" r="17" fill="#ffe9c2"/>
<path d="M35 37c-7-1-9-5-8-8 4 0 7 2 8 5 1-3 4-5 8-5 1 3-1 7-8 8z" fill="#8fd06e"/>
<path d="M19 46q16-4 32 0 0 10-9 9l-7-2-7 2q-9 1-9-9z" fill="#2b2620"/>
<path d="M28 49.5h1M42 49.5h1" stroke="#fff" stroke-width="4"/>
<path d="M30 61q6 4 11-2" fill="none" stroke="#2b2620" stroke-width="2"/>
</svg>
`;var kt=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" stroke-linecap="round" stroke-linejoin="round">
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
`;var vt=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" stroke-linecap="round" stroke-linejoin="round">
<g transform="rotate(18 50 50)"><path d="M47 28C36 24 30 16 31 8c8 1 13 6 15 11-1-7 0-13 4-17 4 4 5 10 4 17 2-5 7-10 15-11 1 8-5 16-16 20z" fill="#5fae45" stroke="#2f6b2a" stroke-width="3"/>
<path d="M50 26c-15 0-23 6-22 17 2 17 12 41 18 52q4 6 8 0c6-11 16-35 18-52 1-11-7-17-22-17z" fill="#f7922a" stroke="#a8500a" stroke-width="3"/>
<path d="M37 69h9M60 77h-8M44 85h5" stroke="#a8500a" stroke-width="2.5"/>
<g transform="translate(50 44)"><circle cx="-9" r="5" fill="#fff"/><circle cx="9" r="5" fill="#fff"/><circle cx="-11" cy=".5" r="2.7" fill="#2b2620"/><circle cx="7" cy=".5" r="2.7" fill="#2b2620"/><path d="M-5 11q6 5 11-1" fill="none" stroke="#6b3003" stroke-width="2.6"/></g></g>
</svg>
`;var At=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" stroke-linecap="round" stroke-linejoin="round">
<g stroke="#fffdf6" stroke-width="3"><path d="M50 50V6a44 44 0 0 1 38 22z" fill="#7b45a8"/><path d="M50 50l38-22a44 44 0 0 1 0 44z" fill="#e8483a"/><path d="M50 50l38 22a44 44 0 0 1-38 22z" fill="#f7922a"/><path d="M50 50v44a44 44 0 0 1-38-22z" fill="#fbd12f"/><path d="M50 50L12 72a44 44 0 0 1 0-44z" fill="#cfa06a"/><path d="M50 50L12 28A44 44 0 0 1 50 6z" fill="#4ba648"/></g>
<circle cx="50" cy="50" r="23" fill="#fffdf6"/>
<path d="M42 44c0-11 17-11 17-1 0 6-9 6-9 12M50 64h0" fill="none" stroke="#2b2620" stroke-width="5.5"/>
</svg>
`;var _t=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" stroke-linecap="round" stroke-linejoin="round">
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
`;var Y=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" stroke-linecap="round" stroke-linejoin="round">
<path d="M50 24V13" stroke="#2b2620" stroke-width="4"/><circle cx="50" cy="11" r="6" fill="#9bd77f" stroke="#2b2620" stroke-width="3"/>
<rect x="14" y="24" width="72" height="62" rx="22" fill="#9bd77f" stroke="#2b2620" stroke-width="4"/>
<path d="M36 48v3M64 48v3" fill="none" stroke="#2b2620" stroke-width="8"/>
<path d="M35 65q15 14 30 0" fill="none" stroke="#2b2620" stroke-width="4"/>
</svg>
`;var bt=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" stroke-linecap="round" stroke-linejoin="round">
<path d="M50 27c-1-9 1-15 10-18" fill="none" stroke="#2f6b2a" stroke-width="7"/>
<path d="M50 27C36 16 13 21 14 44c1 16 4 28 9 39 4 9 13 9 17 3 5 9 15 9 20 0 4 6 13 6 17-3 5-11 8-23 9-39 1-23-22-28-36-17z" fill="#fbd12f" stroke="#9a7300" stroke-width="3"/>
<path d="M40 86c-3-4-4-8-5-13M60 86c3-4 4-8 5-13" fill="none" stroke="#9a7300" stroke-width="2.5"/>
<path d="M23 46c-1-6 1-11 5-14" fill="none" stroke="#fff3b0" stroke-width="4"/>
<path d="M37 25q13-7 26 0-4 9-13 8-9 1-13-8z" fill="#5fae45" stroke="#2f6b2a" stroke-width="3"/>
<g transform="translate(50 52)"><circle cx="-9" r="5" fill="#fff"/><circle cx="9" r="5" fill="#fff"/><circle cx="-8" cy=".5" r="2.7" fill="#2b2620"/><circle cx="10" cy=".5" r="2.7" fill="#2b2620"/><path d="M-8 11q8 7 16 0M-14-9l8-1M6-11l8 3" fill="none" stroke="#5e4500" stroke-width="2.6"/></g>
</svg>
`;var yt=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" stroke-linecap="round" stroke-linejoin="round">
<path d="M9 61C5 44 19 33 34 30c12-2 16-11 31-10 20 1 30 16 27 32-2 14-13 20-24 25-13 6-24 10-37 7C19 81 11 72 9 61z" fill="#cfa06a" stroke="#7a5226" stroke-width="3"/>
<path d="M20 58l3 2M30 73h3M72 32l3 2M80 52l-1 3M66 68l3-1" stroke="#7a5226" stroke-width="3"/>
<path d="M19 47c3-4 7-6 12-8" fill="none" stroke="#efd3a9" stroke-width="4"/>
<g transform="translate(51 49)"><circle cx="-9" r="5" fill="#fff"/><circle cx="9" r="5" fill="#fff"/><circle cx="-10" cy=".5" r="2.7" fill="#2b2620"/><circle cx="8" cy=".5" r="2.7" fill="#2b2620"/><path d="M-6 12q6 3 12 0M-15-4h12M3-4h12" fill="none" stroke="#4d3012" stroke-width="2.6"/></g>
</svg>
`;var Tt=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" stroke-linecap="round" stroke-linejoin="round">
<path d="M12 47C13 24 38 12 64 21l4-12 23 29-35 6 4-10C45 28 30 33 26 47z" fill="#3b8fe0" stroke="#17508c" stroke-width="3"/>
<path d="M88 53C87 76 62 88 36 79l-4 12L9 62l35-6-4 10c15 6 30 1 34-13z" fill="#8fd0f5" stroke="#17508c" stroke-width="3"/>
</svg>
`;var Ct=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" stroke-linecap="round" stroke-linejoin="round">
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
`;var ne={aubergine:mt,tomato:Ht,carrot:vt,pepper:bt,potato:yt,cucumber:xt,bomb:wt,choice:At,reverse:Tt,double:Mt,back:$t,honest:Y,bluffer:kt,sceptic:Ct,closer:_t,custom:Y},Z=s=>m`<span class="fk-art" aria-hidden="true">${gt(ne[s])}</span>`;var le=["bomb","choice","reverse","double"];function Nt(s){let[t,e=""]=s.split("-");return{kind:t,value:e}}function X(s,t){let{kind:e,value:r}=Nt(t);return`${s(`card.${e}`)} ${r}`.trim()}function Bt(s,t){let{kind:e,value:r}=Nt(t),i=le.includes(e)&&e!=="bomb"?s(`short.${e}`):s(`card.${e}`);return m`<span class="fk-card" data-kind=${e} aria-hidden="true">
    ${r?m`<b>${r}</b>`:p}${Z(e)}<i>${i}</i>
  </span>`}var ae=()=>m`<span class="fk-back" aria-hidden="true">${Z("back")}</span>`;function Lt(s){let t=Math.min(s,7);return m`<span class="fk-fan" aria-hidden="true">
    ${Array.from({length:t},(e,r)=>m`<span style="--i:${r-(t-1)/2}">${ae()}</span>`)}
  </span>`}var{I:ce}=pt,Et=s=>s;var jt=()=>document.createComment(""),H=(s,t,e)=>{let r=s._$AA.parentNode,i=t===void 0?s._$AB:t._$AA;if(e===void 0){let o=r.insertBefore(jt(),i),n=r.insertBefore(jt(),i);e=new ce(o,n,s,s.options)}else{let o=e._$AB.nextSibling,n=e._$AM,h=n!==s;if(h){let l;e._$AQ?.(s),e._$AM=s,e._$AP!==void 0&&(l=s._$AU)!==n._$AU&&e._$AP(l)}if(o!==i||h){let l=e._$AA;for(;l!==o;){let c=Et(l).nextSibling;Et(r).insertBefore(l,i),l=c}}}return e},v=(s,t,e=s)=>(s._$AI(t,e),s),he={},St=(s,t=he)=>s._$AH=t,Pt=s=>s._$AH,V=s=>{s._$AR(),s._$AA.remove()};var zt=(s,t,e)=>{let r=new Map;for(let i=t;i<=e;i++)r.set(s[i],i);return r},Dt=R(class extends C{constructor(s){if(super(s),s.type!==O.CHILD)throw Error("repeat() can only be used in text expressions")}dt(s,t,e){let r;e===void 0?e=t:t!==void 0&&(r=t);let i=[],o=[],n=0;for(let h of s)i[n]=r?r(h,n):n,o[n]=e(h,n),n++;return{values:o,keys:i}}render(s,t,e){return this.dt(s,t,e).values}update(s,[t,e,r]){let i=Pt(s),{values:o,keys:n}=this.dt(t,e,r);if(!Array.isArray(i))return this.ut=n,o;let h=this.ut??=[],l=[],c,u,a=0,f=i.length-1,d=0,g=o.length-1;for(;a<=f&&d<=g;)if(i[a]===null)a++;else if(i[f]===null)f--;else if(h[a]===n[d])l[d]=v(i[a],o[d]),a++,d++;else if(h[f]===n[g])l[g]=v(i[f],o[g]),f--,g--;else if(h[a]===n[g])l[g]=v(i[a],o[g]),H(s,l[g+1],i[a]),a++,g--;else if(h[f]===n[d])l[d]=v(i[f],o[d]),H(s,i[a],i[f]),f--,d++;else if(c===void 0&&(c=zt(n,d,g),u=zt(h,a,f)),c.has(h[a]))if(c.has(h[f])){let $=u.get(n[d]),y=$!==void 0?i[$]:null;if(y===null){let et=H(s,i[a]);v(et,o[d]),l[d]=et}else l[d]=v(y,o[d]),H(s,i[a],y),i[$]=null;d++}else V(i[f]),f--;else V(i[a]),a++;for(;d<=g;){let $=H(s,l[g+1]);v($,o[d]),l[d++]=$}for(;a<=f;){let $=i[a++];$!==null&&V($)}return this.ut=n,St(s,l),w}});var de=14;function fe(s){let t=[...s.currentTarget.querySelectorAll("button")],e=s.target,r=t.indexOf(e),i=h=>Math.abs(h.offsetLeft-e.offsetLeft),o=h=>{let l=h.find(c=>c.offsetTop!==e.offsetTop)?.offsetTop;return h.filter(c=>c.offsetTop===l).sort((c,u)=>i(c)-i(u))[0]},n={ArrowRight:()=>t[(r+1)%t.length],ArrowLeft:()=>t.at(r-1),ArrowDown:()=>o(t.slice(r)),ArrowUp:()=>o(t.slice(0,r).reverse()),Home:()=>t[0],End:()=>t.at(-1)};!(s.key in n)||s.altKey||(s.preventDefault(),s.stopPropagation(),n[s.key]()?.focus())}function It(s,t,{label:e,choose:r,allowed:i=()=>!0,chosen:o,fresh:n=[]}={}){let h=[...new Set(t)],l=(c,u)=>{let a=t.lastIndexOf(c)-t.indexOf(c)+1,f=a>1?s("hand.copies",{card:X(s,c),n:a}):X(s,c),d=n.includes(c),g=d?`${f}, ${s("hand.new")}`:f,$=m`${Bt(s,c)}${a>1?m`<span class="fk-copies" aria-hidden="true">×${a}</span>`:p}`,y=`fk-stack${a>1?" fk-many":""}${d?" fk-fresh":""}`;return r?m`<button type="button" class=${y} data-card=${c} aria-label=${g}
      aria-disabled=${!i(c)} aria-pressed=${o===void 0?p:c===o}
      tabindex=${u?-1:0} data-focus=${u?p:"first"} @click=${()=>r(c)}>${$}</button>`:m`<span class=${y} role="img" aria-label=${g}>${$}</span>`};return m`<div class="fk-hand ${h.length>de?"fk-crowded":""}" role=${r?"toolbar":"group"}
    aria-label=${e??s("hand.label",{cards:s("count.cards",{n:t.length})})} @keydown=${fe}>
    ${h.length?Dt(h,c=>c,l):m`<p class="fk-quiet">${s("hand.empty")}</p>`}
  </div>`}function qt(s,t){return t.flatMap(r=>r?[r.toLowerCase(),r.toLowerCase().split("-")[0]]:[]).find(r=>Object.hasOwn(s,r))??"en"}function Ot(s,t){let e=s[t],r=new Intl.PluralRules(t);return Object.assign((o,n={})=>{let h=e[o]??e[`${o}.${r.select(Number(n.n))}`]??e[`${o}.other`];return h===void 0&&console.error(`Flunkern has no text "${o}"`),(h??o).replace(/\{(\w+)\}/g,(l,c)=>String(n[c]??l))},{lang:t})}var U=document.documentElement,tt=class{constructor(t,e){this.model=t,this.catalogue=JSON.parse(t.get("_texts")),this.inApp="fkApp"in U.dataset,this.root=document.createElement("div"),this.root.className="fk fk-widget",this.root.dataset.lmSuppressShortcuts="true",this.t=this.#t(),this.component=e(this)}#t(){let t=[this.model.get("lang"),this.inApp?U.lang:null,...navigator.languages],e=this.inApp?void 0:document.body.dataset.jpThemeLight,r=e?e==="false":matchMedia("(prefers-color-scheme: dark)").matches;return this.root.dataset.theme=U.dataset.fkTheme??(r?"dark":"light"),this.root.lang=qt(this.catalogue,t),Ot(this.catalogue,this.root.lang)}adapt(){this.t=this.#t(),this.redraw()}send(t){this.model.send(t)}speak(t){this.model.set("lang",t),this.model.save_changes()}get focused(){return this.root.contains(document.activeElement)}redraw(){let t=this.focused,e=this.find('[data-focus="grab"]');ut(this.component.view(),this.root);let r=this.find('[data-focus="grab"]'),i=!this.focused||document.activeElement?.matches('[data-focus="wait"]');t&&r&&(r!==e||i)?r.focus():t&&i&&(this.find('[data-focus="first"]')??this.find('[data-focus="wait"]'))?.focus({preventScroll:!0}),this.component.drawn?.()}find(t){return this.root.querySelector(t)}};function Rt(s){return{render({model:t,el:e}){let r=new tt(t,s),i=()=>{r.component.show(JSON.parse(t.get("_screen"))),r.redraw()},o=()=>r.adapt(),n=new MutationObserver(o);return n.observe(U,{attributeFilter:["lang","data-fk-theme"]}),n.observe(document.body,{attributeFilter:["data-jp-theme-light"]}),t.on("change:_screen",i),t.on("change:lang",o),e.classList.add("fk-holder"),e.append(r.root),i(),()=>{n.disconnect(),t.off("change:_screen",i),t.off("change:lang",o),r.component.stop?.()}}}}var As=Rt(s=>{let t;return{show(e){t=e},view(){let{cards:e,size:r=0,value:i,disabled:o}=t;if(!e)return m`<p class="fk-curtain">${Lt(r)}${s.t("count.cards",{n:r})}</p>`;let n=h=>s.send({card:h===i?null:h});return It(s.t,e,{choose:o?void 0:n,chosen:i})}}});export{As as default};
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
  (**
   * @license
   * Copyright 2020 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)
*/

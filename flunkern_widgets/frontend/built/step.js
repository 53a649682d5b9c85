var pt=globalThis,yt=e=>e,z=pt.trustedTypes,_t=z?z.createPolicy("lit-html",{createHTML:e=>e}):void 0,dt="$lit$",w=`lit$${Math.random().toFixed(9).slice(2)}$`,$t="?"+w,le=`<${$t}>`,S=document,q=()=>S.createComment(""),K=e=>e===null||typeof e!="object"&&typeof e!="function",ht=Array.isArray,Et=e=>ht(e)||typeof e?.[Symbol.iterator]=="function",ct=`[ 	
\f\r]`,F=/<(?:(!--|\/[^a-zA-Z])|(\/?[a-zA-Z][^>\s]*)|(\/?$))/g,xt=/-->/g,wt=/>/g,N=RegExp(`>|${ct}(?:([^\\s"'>=/]+)(${ct}*=${ct}*(?:[^ 	
\f\r"'\`<>=]|("|')|))|$)`,"g"),Tt=/'/g,Mt=/"/g,Nt=/^(?:script|style|textarea|title)$/i,ut=e=>(t,...s)=>({_$litType$:e,strings:t,values:s}),c=ut(1),I=ut(2),_e=ut(3),x=Symbol.for("lit-noChange"),h=Symbol.for("lit-nothing"),Ct=new WeakMap,P=S.createTreeWalker(S,129);function Pt(e,t){if(!ht(e)||!e.hasOwnProperty("raw"))throw Error("invalid template strings array");return _t!==void 0?_t.createHTML(t):t}var St=(e,t)=>{let s=e.length-1,a=[],n,i=t===2?"<svg>":t===3?"<math>":"",r=F;for(let d=0;d<s;d++){let p=e[d],f,$,o=-1,l=0;for(;l<p.length&&(r.lastIndex=l,$=r.exec(p),$!==null);)l=r.lastIndex,r===F?$[1]==="!--"?r=xt:$[1]!==void 0?r=wt:$[2]!==void 0?(Nt.test($[2])&&(n=RegExp("</"+$[2],"g")),r=N):$[3]!==void 0&&(r=N):r===N?$[0]===">"?(r=n??F,o=-1):$[1]===void 0?o=-2:(o=r.lastIndex-$[2].length,f=$[1],r=$[3]===void 0?N:$[3]==='"'?Mt:Tt):r===Mt||r===Tt?r=N:r===xt||r===wt?r=F:(r=N,n=void 0);let u=r===N&&e[d+1].startsWith("/>")?" ":"";i+=r===F?p+le:o>=0?(a.push(f),p.slice(0,o)+dt+p.slice(o)+w+u):p+w+(o===-2?d:u)}return[Pt(e,i+(e[s]||"<?>")+(t===2?"</svg>":t===3?"</math>":"")),a]},Y=class e{constructor({strings:t,_$litType$:s},a){let n;this.parts=[];let i=0,r=0,d=t.length-1,p=this.parts,[f,$]=St(t,s);if(this.el=e.createElement(f,a),P.currentNode=this.el.content,s===2||s===3){let o=this.el.content.firstChild;o.replaceWith(...o.childNodes)}for(;(n=P.nextNode())!==null&&p.length<d;){if(n.nodeType===1){if(n.hasAttributes())for(let o of n.getAttributeNames())if(o.endsWith(dt)){let l=$[r++],u=n.getAttribute(o).split(w),m=/([.?@])?(.*)/.exec(l);p.push({type:1,index:i,name:m[2],strings:u,ctor:m[1]==="."?et:m[1]==="?"?st:m[1]==="@"?at:B}),n.removeAttribute(o)}else o.startsWith(w)&&(p.push({type:6,index:i}),n.removeAttribute(o));if(Nt.test(n.tagName)){let o=n.textContent.split(w),l=o.length-1;if(l>0){n.textContent=z?z.emptyScript:"";for(let u=0;u<l;u++)n.append(o[u],q()),P.nextNode(),p.push({type:2,index:++i});n.append(o[l],q())}}}else if(n.nodeType===8)if(n.data===$t)p.push({type:2,index:i});else{let o=-1;for(;(o=n.data.indexOf(w,o+1))!==-1;)p.push({type:7,index:i}),o+=w.length-1}i++}}static createElement(t,s){let a=S.createElement("template");return a.innerHTML=t,a}};function H(e,t,s=e,a){if(t===x)return t;let n=a!==void 0?s._$Co?.[a]:s._$Cl,i=K(t)?void 0:t._$litDirective$;return n?.constructor!==i&&(n?._$AO?.(!1),i===void 0?n=void 0:(n=new i(e),n._$AT(e,s,a)),a!==void 0?(s._$Co??=[])[a]=n:s._$Cl=n),n!==void 0&&(t=H(e,n._$AS(e,t.values),n,a)),t}var tt=class{constructor(t,s){this._$AV=[],this._$AN=void 0,this._$AD=t,this._$AM=s}get parentNode(){return this._$AM.parentNode}get _$AU(){return this._$AM._$AU}u(t){let{el:{content:s},parts:a}=this._$AD,n=(t?.creationScope??S).importNode(s,!0);P.currentNode=n;let i=P.nextNode(),r=0,d=0,p=a[0];for(;p!==void 0;){if(r===p.index){let f;p.type===2?f=new O(i,i.nextSibling,this,t):p.type===1?f=new p.ctor(i,p.name,p.strings,this,t):p.type===6&&(f=new nt(i,this,t)),this._$AV.push(f),p=a[++d]}r!==p?.index&&(i=P.nextNode(),r++)}return P.currentNode=S,n}p(t){let s=0;for(let a of this._$AV)a!==void 0&&(a.strings!==void 0?(a._$AI(t,a,s),s+=a.strings.length-2):a._$AI(t[s])),s++}},O=class e{get _$AU(){return this._$AM?._$AU??this._$Cv}constructor(t,s,a,n){this.type=2,this._$AH=h,this._$AN=void 0,this._$AA=t,this._$AB=s,this._$AM=a,this.options=n,this._$Cv=n?.isConnected??!0}get parentNode(){let t=this._$AA.parentNode,s=this._$AM;return s!==void 0&&t?.nodeType===11&&(t=s.parentNode),t}get startNode(){return this._$AA}get endNode(){return this._$AB}_$AI(t,s=this){t=H(this,t,s),K(t)?t===h||t==null||t===""?(this._$AH!==h&&this._$AR(),this._$AH=h):t!==this._$AH&&t!==x&&this._(t):t._$litType$!==void 0?this.$(t):t.nodeType!==void 0?this.T(t):Et(t)?this.k(t):this._(t)}O(t){return this._$AA.parentNode.insertBefore(t,this._$AB)}T(t){this._$AH!==t&&(this._$AR(),this._$AH=this.O(t))}_(t){this._$AH!==h&&K(this._$AH)?this._$AA.nextSibling.data=t:this.T(S.createTextNode(t)),this._$AH=t}$(t){let{values:s,_$litType$:a}=t,n=typeof a=="number"?this._$AC(t):(a.el===void 0&&(a.el=Y.createElement(Pt(a.h,a.h[0]),this.options)),a);if(this._$AH?._$AD===n)this._$AH.p(s);else{let i=new tt(n,this),r=i.u(this.options);i.p(s),this.T(r),this._$AH=i}}_$AC(t){let s=Ct.get(t.strings);return s===void 0&&Ct.set(t.strings,s=new Y(t)),s}k(t){ht(this._$AH)||(this._$AH=[],this._$AR());let s=this._$AH,a,n=0;for(let i of t)n===s.length?s.push(a=new e(this.O(q()),this.O(q()),this,this.options)):a=s[n],a._$AI(i),n++;n<s.length&&(this._$AR(a&&a._$AB.nextSibling,n),s.length=n)}_$AR(t=this._$AA.nextSibling,s){for(this._$AP?.(!1,!0,s);t!==this._$AB;){let a=yt(t).nextSibling;yt(t).remove(),t=a}}setConnected(t){this._$AM===void 0&&(this._$Cv=t,this._$AP?.(t))}},B=class{get tagName(){return this.element.tagName}get _$AU(){return this._$AM._$AU}constructor(t,s,a,n,i){this.type=1,this._$AH=h,this._$AN=void 0,this.element=t,this.name=s,this._$AM=n,this.options=i,a.length>2||a[0]!==""||a[1]!==""?(this._$AH=Array(a.length-1).fill(new String),this.strings=a):this._$AH=h}_$AI(t,s=this,a,n){let i=this.strings,r=!1;if(i===void 0)t=H(this,t,s,0),r=!K(t)||t!==this._$AH&&t!==x,r&&(this._$AH=t);else{let d=t,p,f;for(t=i[0],p=0;p<i.length-1;p++)f=H(this,d[a+p],s,p),f===x&&(f=this._$AH[p]),r||=!K(f)||f!==this._$AH[p],f===h?t=h:t!==h&&(t+=(f??"")+i[p+1]),this._$AH[p]=f}r&&!n&&this.j(t)}j(t){t===h?this.element.removeAttribute(this.name):this.element.setAttribute(this.name,t??"")}},et=class extends B{constructor(){super(...arguments),this.type=3}j(t){this.element[this.name]=t===h?void 0:t}},st=class extends B{constructor(){super(...arguments),this.type=4}j(t){this.element.toggleAttribute(this.name,!!t&&t!==h)}},at=class extends B{constructor(t,s,a,n,i){super(t,s,a,n,i),this.type=5}_$AI(t,s=this){if((t=H(this,t,s,0)??h)===x)return;let a=this._$AH,n=t===h&&a!==h||t.capture!==a.capture||t.once!==a.once||t.passive!==a.passive,i=t!==h&&(a===h||n);n&&this.element.removeEventListener(this.name,this,a),i&&this.element.addEventListener(this.name,this,t),this._$AH=t}handleEvent(t){typeof this._$AH=="function"?this._$AH.call(this.options?.host??this.element,t):this._$AH.handleEvent(t)}},nt=class{constructor(t,s,a){this.element=t,this.type=6,this._$AN=void 0,this._$AM=s,this.options=a}get _$AU(){return this._$AM._$AU}_$AI(t){H(this,t)}},Ht={M:dt,P:w,A:$t,C:1,L:St,R:tt,D:Et,V:H,I:O,H:B,N:st,U:at,B:et,F:nt},ce=pt.litHtmlPolyfillSupport;ce?.(Y,O),(pt.litHtmlVersions??=[]).push("3.3.3");var Bt=(e,t,s)=>{let a=s?.renderBefore??t,n=a._$litPart$;if(n===void 0){let i=s?.renderBefore??null;a._$litPart$=n=new O(t.insertBefore(q(),i),i,void 0,s??{})}return n._$AI(e),n};var T={ATTRIBUTE:1,CHILD:2,PROPERTY:3,BOOLEAN_ATTRIBUTE:4,EVENT:5,ELEMENT:6},L=e=>(...t)=>({_$litDirective$:e,values:t}),M=class{constructor(t){}get _$AU(){return this._$AM._$AU}_$AT(t,s,a){this._$Ct=t,this._$AM=s,this._$Ci=a}_$AS(t,s){return this.update(t,s)}update(t,s){return this.render(...s)}};var{I:pe}=Ht,Rt=e=>e;var It=e=>e.strings===void 0,Ot=()=>document.createComment(""),D=(e,t,s)=>{let a=e._$AA.parentNode,n=t===void 0?e._$AB:t._$AA;if(s===void 0){let i=a.insertBefore(Ot(),n),r=a.insertBefore(Ot(),n);s=new pe(i,r,e,e.options)}else{let i=s._$AB.nextSibling,r=s._$AM,d=r!==e;if(d){let p;s._$AQ?.(e),s._$AM=e,s._$AP!==void 0&&(p=e._$AU)!==r._$AU&&s._$AP(p)}if(i!==n||d){let p=s._$AA;for(;p!==i;){let f=Rt(p).nextSibling;Rt(a).insertBefore(p,n),p=f}}}return s},C=(e,t,s=e)=>(e._$AI(t,s),e),de={},U=(e,t=de)=>e._$AH=t,Lt=e=>e._$AH,it=e=>{e._$AR(),e._$AA.remove()};var Dt=(e,t,s)=>{let a=new Map;for(let n=t;n<=s;n++)a.set(e[n],n);return a},Ut=L(class extends M{constructor(e){if(super(e),e.type!==T.CHILD)throw Error("repeat() can only be used in text expressions")}dt(e,t,s){let a;s===void 0?s=t:t!==void 0&&(a=t);let n=[],i=[],r=0;for(let d of e)n[r]=a?a(d,r):r,i[r]=s(d,r),r++;return{values:i,keys:n}}render(e,t,s){return this.dt(e,t,s).values}update(e,[t,s,a]){let n=Lt(e),{values:i,keys:r}=this.dt(t,s,a);if(!Array.isArray(n))return this.ut=r,i;let d=this.ut??=[],p=[],f,$,o=0,l=n.length-1,u=0,m=i.length-1;for(;o<=l&&u<=m;)if(n[o]===null)o++;else if(n[l]===null)l--;else if(d[o]===r[u])p[u]=C(n[o],i[u]),o++,u++;else if(d[l]===r[m])p[m]=C(n[l],i[m]),l--,m--;else if(d[o]===r[m])p[m]=C(n[o],i[m]),D(e,p[m+1],n[o]),o++,m--;else if(d[l]===r[u])p[u]=C(n[l],i[u]),D(e,n[o],n[l]),l--,u++;else if(f===void 0&&(f=Dt(r,u,m),$=Dt(d,o,l)),f.has(d[o]))if(f.has(d[l])){let b=$.get(r[u]),v=b!==void 0?n[b]:null;if(v===null){let g=D(e,n[o]);C(g,i[u]),p[u]=g}else p[u]=C(v,i[u]),D(e,n[o],v),n[b]=null;u++}else it(n[l]),l--;else it(n[o]),o++;for(;u<=m;){let b=D(e,p[m+1]);C(b,i[u]),p[u++]=b}for(;o<=l;){let b=n[o++];b!==null&&it(b)}return this.ut=r,U(e,p),x}});var A=e=>c`<span class="fk-art" data-art=${e}></span>`;var rt=L(class extends M{constructor(e){if(super(e),e.type!==T.PROPERTY&&e.type!==T.ATTRIBUTE&&e.type!==T.BOOLEAN_ATTRIBUTE)throw Error("The `live` directive is not allowed on child or event bindings");if(!It(e))throw Error("`live` bindings can only contain a single expression")}render(e){return e}update(e,[t]){if(t===x||t===h)return t;let s=e.element,a=e.name;if(e.type===T.PROPERTY){if(t===s[a])return x}else if(e.type===T.BOOLEAN_ATTRIBUTE){if(!!t===s.hasAttribute(a))return x}else if(e.type===T.ATTRIBUTE&&s.getAttribute(a)===t+"")return x;return U(e),t}});var R=e=>e.target,j=(e,t,s,{main:a,focus:n,disabled:i}={})=>c`<button type="button" class="fk-button ${a?"fk-main":""}" data-action=${e}
    data-focus=${n??h} aria-disabled=${i?"true":h}
    @click=${i?null:s}>${t}</button>`;function jt(e){let t=null,s=a=>{let n=a.target.closest("button");if(!n||!a.detail)return;let i=a.pointerType==="mouse"?4:30;t&&t.button!==n&&a.timeStamp-t.event.timeStamp<400&&Math.hypot(a.clientX-t.event.clientX,a.clientY-t.event.clientY)<i?a.stopPropagation():t={event:a,button:n}};e.addEventListener("click",s,{capture:!0}),e.addEventListener("keydown",a=>a.repeat&&a.key==="Enter"&&a.preventDefault())}function Vt(e,t){return t.flatMap(a=>a?[a.toLowerCase(),a.toLowerCase().split("-")[0]]:[]).find(a=>Object.hasOwn(e,a))??"en"}function Wt(e,t){let s=e[t],a=new Intl.PluralRules(t);return Object.assign((i,r={})=>{let d=s[i]??s[`${i}.${a.select(Number(r.n))}`]??s[`${i}.other`];return d===void 0&&console.error(`Flunkern has no text "${i}"`),(d??i).replace(/\{(\w+)\}/g,(p,f)=>String(r[f]??p))},{lang:t})}var G=document.documentElement,$e={ArrowRight:1,PageDown:1,ArrowLeft:-1,PageUp:-1},mt=class{constructor(t,s){this.model=t,this.catalogue=JSON.parse(t.get("_texts")),this.inApp="fkApp"in G.dataset,this.root=document.createElement("div"),this.root.className="fk fk-widget",this.root.dataset.lmSuppressShortcuts="true",jt(this.root),this.t=this.#t(),this.component=s(this)}#t(){let t=[this.model.get("lang"),this.inApp?G.lang:null,...navigator.languages],s=this.inApp?void 0:document.body.dataset.jpThemeLight,a=s?s==="false":matchMedia("(prefers-color-scheme: dark)").matches;return this.root.dataset.theme=G.dataset.fkTheme??(a?"dark":"light"),this.root.lang=Vt(this.catalogue,t),Wt(this.catalogue,this.root.lang)}adapt(){this.t=this.#t(),this.redraw()}send(t,s){this.model.send(t,void 0,s)}ask(t){let s=Math.random();return new Promise(a=>{let n=i=>{i.request===s&&(this.model.off("msg:custom",n),a(i))};this.model.on("msg:custom",n),this.send({...t,request:s})})}onKey=t=>{let s=$e[t.key],a=t.target.matches("select, input[type=text], [type=range]"),n=!(t.altKey||t.ctrlKey||t.metaKey||t.shiftKey);s&&n&&(!a||t.key.startsWith("Page"))&&this.component.turnPage?.(s)&&t.preventDefault()};speak(t){this.model.set("lang",t),this.model.save_changes()}get focused(){return this.root.contains(document.activeElement)}redraw(){let t=this.focused,s=this.find('[data-focus="grab"]');Bt(this.component.view(),this.root);let a=this.find('[data-focus="grab"]'),n=!this.focused||document.activeElement?.matches('[data-focus="wait"], :disabled');t&&a&&(a!==s||n)?a.focus():t&&n&&(this.find('[data-focus="first"]')??this.find('[data-focus="wait"]'))?.focus({preventScroll:!0}),this.component.drawn?.()}find(t){return this.root.querySelector(t)}};function Ft(e){return{render({model:t,el:s}){let a=new mt(t,e),n=()=>{a.component.show(JSON.parse(t.get("_screen"))),a.redraw()},i=()=>a.adapt(),r=new MutationObserver(i);r.observe(G,{attributeFilter:["lang","data-fk-theme"]}),r.observe(document.body,{attributeFilter:["data-jp-theme-light"]}),t.on("change:_screen",n),t.on("change:lang",i);let d=a.inApp?G:a.root;return d.addEventListener("keydown",a.onKey),s.classList.add("fk-holder"),s.append(a.root),n(),()=>{r.disconnect(),d.removeEventListener("keydown",a.onKey),t.off("change:_screen",n),t.off("change:lang",i),a.component.stop?.()}}}}var qt=e=>t=>typeof t=="string"?t:`${t?.[e]??t?.en??""}`,y=e=>`${(100*e).toFixed(2)}%`;var ot=({say:e},t)=>t.ticks.map(([s,a])=>c`<i class="fk-grid" style="bottom:${y(s)}"><span>${e(a)}</span></i>`),V=({say:e},t)=>["zero","cursor","exact","guess"].map(s=>{let a=t.find($=>$.look===s);if(!a)return h;let{way:n="level",at:i,label:r}=a,d=n==="level"?t.filter($=>$.label&&$!==a):[],p=i>.16&&d.some($=>$.at>i),f=s==="guess"&&d.some($=>Math.abs($.at-i)<.2)&&(i<.2||i>.7||d[0].at===i);return c`<i class="fk-rule" data-way=${n} data-look=${s} style="--at:${i}" ?data-crowded=${f} ?data-lower=${p||i>.9}>
      ${r?c`<span>${e(r)}</span>`:h}
    </i>`}),E=({say:e},t,s)=>c`<p class="fk-plot-key">
    ${t?c`<b>${e(t)}</b>`:h}
    ${s.map(({look:a,label:n})=>n?c`<span><i data-look=${a}></i>${e(n)}</span>`:h)}
  </p>`;function Kt(e,{columns:t,y:s,zero:a,title:n,key:i,levels:r=[],brick:d,last:p,fulcrum:f}){let{say:$}=e,o=m=>`bottom:${y(Math.min(a,m))};height:${y(Math.abs(m-a))}`,l=t.map(({filled:m,outlined:b,top:v,look:g},k)=>c`<div data-look=${g} ?data-last=${!!d&&k===p}>
      <i class="fk-filled" style=${o(m)}></i>
      <i class="fk-outlined" style=${o(b??a)} ?data-none=${Math.abs((b??a)-a)<.002}></i>
      <b style="bottom:${y(Math.max(m,b??0))}">${$(v)}</b>
    </div>`),u=Object.entries(i).map(([m,b])=>({look:m,label:b}));return c`<div class="fk-bars" role="img" aria-label=${e.t("step.picture")} ?data-thin=${t.length>24}>
    ${E(e,null,u)}
    <div class="fk-field" ?data-bricks=${!!d} style="--brick:${d??1}">
      ${ot(e,s)}<div class="fk-columns">${l}</div>${V(e,r)}
      ${f===void 0?h:c`<i class="fk-fulcrum" style="left:${y(f)}"></i>`}
    </div>
    <p class="fk-names">${t.map(m=>c`<span>${m.art?A(m.art):h}<span>${$(m.name)}</span></span>`)}</p>
    ${n?c`<p class="fk-plot-title">${$(n)}</p>`:h}
  </div>`}var Yt={all:[50,0],a:[25,1],A:[75,1],ab:[12.5,2],aB:[37.5,2],Ab:[62.5,2],AB:[87.5,2]};function Gt({t:e,say:t,act:s},{size:a,signs:n,filling:i,runs:r,focus:d,asking:p,groups:f,rates:$}){let o=g=>d!=="all"&&g!=="all"&&[...d].every(k=>g.includes(k)),l=(g,k=null)=>c`<button type="button" data-group=${g} aria-pressed=${g===d&&d!=="all"}
      ?data-within=${o(g)} ?data-asked=${g===p} @click=${()=>s("focus",g)}
      aria-label="${t(f[g].name)}: ${t(f[g].shown)}"
      ><b>${t(f[g].shown)}</b>${k?c`<small>${t(k)}</small>`:h}</button>`,u=r.flatMap(([g,k,_])=>Array.from({length:k},()=>[g,_])),m=Object.entries(Yt),b=g=>Yt[g.length>1?g[0]:"all"],v=g=>c`<span data-trait=${g}>${t(f[g].name)}</span>`;return c`<div class="fk-crowd" data-size=${a} data-signs=${n} ?data-filling=${i}>
    <div class="fk-people" role="img" aria-label=${e("step.picture")}>
      ${u.map(([g,k])=>c`<i data-cell=${g} data-lit=${k}></i>`)}
    </div>
    <div class="fk-counts">
      <svg viewBox="0 0 100 3" preserveAspectRatio="none" aria-hidden="true">
        ${m.slice(1).map(([g,[k,_]])=>I`<path d="M${b(g)[0]} ${_-.5}L${k} ${_+.5}" />`)}
      </svg>
      ${m.map(([g,[k,_]])=>c`<span style="--x:${k}%;--level:${_}">
          ${$[g]?c`<em>${t($[g])}</em>`:h}${l(g,f[g==="all"?g:g.slice(-1)].name)}
        </span>`)}
    </div>
    <table class="fk-two-way">
      <tr><td></td><th scope="col">${v("b")}</th><th scope="col">${v("B")}</th><th scope="col">Σ</th></tr>
      ${["a","A",""].map(g=>c`<tr>
          <th scope="row">${g?v(g):"\u03A3"}</th>
          ${["b","B",""].map(k=>c`<td>${l(g+k||"all")}</td>`)}
        </tr>`)}
    </table>
  </div>`}function Xt(e,{x:t,y:s,drag:a,notches:n,reach:i,paths:r,rules:d,dots:p}){let f=o=>{let l=o.currentTarget;o.type==="pointerdown"&&l.setPointerCapture(o.pointerId);let u=o.type==="pointerdown"&&o.pointerType==="touch";if(!a||u||!l.hasPointerCapture(o.pointerId))return;let{left:m,width:b}=l.getBoundingClientRect();e.drag(a,Math.min(Math.max((o.clientX-m)/b,0),1),n)},$=o=>c`<svg viewBox="0 0 1000 1000" preserveAspectRatio="none" style="--reach:${o?1:i}">
      ${r.map(({points:l,look:u})=>u==="band"===o?I`<polyline points=${l} data-look=${u} />`:h)}
    </svg>`;return c`<div class="fk-lines" role="img" aria-label=${e.t("step.picture")}>
    ${E(e,s.title,r)}
    <div class="fk-field" ?data-drags=${!!a} @pointerdown=${f} @pointermove=${f} @pointerup=${f}>
      ${ot(e,s)} ${$(!0)} ${$(!1)} ${V(e,d)}
      ${p.map(o=>c`<i class="fk-dot" data-look=${o.look} style="left:${y(o.x)};bottom:${y(o.y)}"></i>`)}
    </div>
    <p class="fk-ticks">${t.ticks.map(([o,l])=>c`<span style="--at:${o}">${e.say(l)}</span>`)}</p>
    <p class="fk-plot-title">${e.say(t.title)}</p>
  </div>`}var he=16,Jt=({say:e},{guess:t,exact:s,ends:a})=>c`<div class="fk-gauge">
    <small>${e(a[0])}</small>
    <p style="--guess:${(t??s)?.at??0};--exact:${s?.at??0}">
      ${Object.entries({guess:t,exact:s}).map(([n,i])=>i?c`<span data-look=${n} style="--at:${i.at}"><b>${e(i.label)}</b></span>`:h)}
    </p>
    <small>${e(a[1])}</small>
  </div>`;function Qt({t:e,say:t},{pans:s}){let a=he*Math.tanh(6*(s[1].share-s[0].share));return c`<div class="fk-balance" role="img" aria-label=${e("step.picture")} style="--tilt:${a}deg">
    <div>
      ${s.map(({label:n,share:i,shown:r},d)=>c`<p data-look=${d?"second":"first"}>
          <i style="--share:${i}"></i><span><b>${t(n)}</b>${t(r)}</span>
        </p>`)}
    </div>
  </div>`}var Zt=(e,{key:t,rows:s})=>c`<div class="fk-standings" role="img" aria-label=${e.t("step.picture")}>
    ${E(e,null,[{look:"band",label:t}])}
    ${s.map(a=>c`<div style="--rate:${a.rate};--low:${a.low};--high:${a.high}">
        ${A(a.art)}<span>${e.say(a.name)}<b>${e.say(a.shown)}</b></span><p><i></i><i></i></p>
      </div>`)}
  </div>`;var X=L(class extends M{constructor(){super(...arguments),this.key=h}render(e,t){return this.key=e,t}update(e,[t,s]){return t!==this.key&&(U(e),this.key=t),s}});var ue=["bomb","choice","reverse","double"];function W(e){let[t,s=""]=e.split("-");return{kind:t,value:s}}function J(e,t){let{kind:s,value:a}=W(t);return`${e(`card.${s}`)} ${a}`.trim()}function ft(e,t){let{kind:s,value:a}=W(t),n=ue.includes(s)&&s!=="bomb"?e(`short.${s}`):e(`card.${s}`);return c`<span class="fk-card ${a?"":"fk-action"}" data-kind=${s} aria-hidden="true">
    ${a?c`<b>${a}</b>`:h}${A(s)}<i>${n}</i>
  </span>`}var gt=()=>c`<span class="fk-back fk-art" data-art="back"></span>`;function me({t:e,say:t,act:s},{cards:a,label:n,mark:i,pick:r,flip:d,pile:p}){let f=($,o)=>{let l=$?J(e,$):e("step.face_down"),u=$?ft(e,$):h,m=d?c`<span class="fk-turning" ?data-up=${!!$}>${gt()}${u}</span>`:$?u:gt(),b=i&&$?`${W($).kind===i}`:h;return r?c`<button type="button" style="--i:${o}" data-card=${$} data-focus="first" aria-label=${l}
          @click=${()=>s("choose",$)}>${m}</button>`:c`<span role="img" style="--i:${o}" aria-label=${l} data-marked=${b}>${m}</span>`};return c`<div class="fk-laid" style="--n:${a.length}" ?data-pile=${p!==null}>
    <div>${a.map(f)}${p?c`<b class="fk-copies">${p}</b>`:h}</div>
    ${n?c`<p>${t(n)}</p>`:h}
  </div>`}function zt(e,{groups:t,who:s,says:a,verdict:n,trail:i,turn:r,slim:d}){let{t:p,say:f}=e,$=c`<div class="fk-speaker">${A(`${s}`)}<p>${f(a)}</p></div>`,o=i?.map(([u,m])=>c`<span role="img" aria-label=${J(p,u)} data-look=${m}>${ft(p,u)}</span>`),l=c`<div class="fk-spots">
    ${t.map(u=>me(e,u))}
    ${n?c`<b class="fk-call" data-look=${n[0]}>${f(n[1])}</b>`:h}
  </div>`;return c`<div class="fk-scene ${d?"fk-slim":""}">
    ${s?$:h} ${t.length?X(r,l):h}
    ${i?c`<div class="fk-trail">${o}</div>`:h}
  </div>`}var bt=({say:e},{head:t,rows:s})=>c`<table class="fk-numbers">
    <thead><tr>${t.map(a=>c`<th scope="col">${e(a)}</th>`)}</tr></thead>
    <tbody>
      ${s.map(([a,...n])=>c`<tr><th scope="row">${e(a)}</th>${n.map(i=>c`<td>${e(i)}</td>`)}</tr>`)}
    </tbody>
  </table>`,te=({say:e},{ask:t,solution:s,why:a})=>c`<div class="fk-recap"><p class="fk-quiet">${e(t)}</p><b>${e(s)}</b><p>${e(a)}</p></div>`;function ee({say:e,act:t},{nodes:s,ends:a,names:n,chosen:i}){let r=Math.max(...s.map(l=>l.depth)),d=l=>l?[l.depth/r,(l.from+l.to+1)/2/a.length]:[0,.5],p=s.map(l=>[...d(s[l.parent??-1]),...d(l)]),f=s.map(({lit:l,share:u},m)=>{let[b,v,g,k]=p[m],_=(b+g)/2;return I`<path d="M${b} ${v}C${_} ${v} ${_} ${k} ${g} ${k}" data-lit=${l} style="--share:${u}" />`}),$=s.map((l,u)=>{let[m,b,v,g]=p[u];return c`<b data-lit=${l.lit} style="left:${y(.46*m+.54*v)};top:${y(.42*b+.58*g)}">${e(l.written)}</b>
      <span class=${l.art?"fk-knot":"fk-label"} data-lit=${l.lit} ?data-crossed=${l.crossed} title=${e(l.label)}
        style="left:${y(v)};top:${y(g)}">${l.art?A(l.art):e(l.label)}</span>`}),o=a.map(([l,u],m)=>i?c`<button type="button" aria-pressed=${i.includes(m)} aria-label="${e(n[m])}: ${e(l)}"
          @click=${()=>t("path",m)}>${e(l)}</button>`:c`<p><small>${e(n[m])}</small><b>${e(l)}</b><small>${e(u)}</small></p>`);return c`<div class="fk-tree" style="--paths:${a.length}" data-depth=${r} ?data-worded=${!s[0].art}>
    <div aria-hidden="true"><svg viewBox="0 0 1 1" preserveAspectRatio="none">${f}</svg>${$}</div>
    <div class="fk-tips">${o}</div>
  </div>`}function se(e,{links:t,room:s,art:a,key:n,guess:i}){let r=Array.from({length:s},(p,f)=>{let{factor:$="",share:o=0,shown:l=""}=t[f]??{};return c`<div ?data-idle=${!$} style="--share:${o};--before:${$?t[f-1]?.share??1:0}">
      <span><span class="fk-knot" data-crossed>${A(a)}</span>${f&&$?"\xD7 ":""}${$}</span>
      <p><i></i><b>${e.say(l)}</b></p>
    </div>`}),d=["marked","good"].map((p,f)=>({look:p,label:n[f]}));return c`<div class="fk-chain" role="img" aria-label=${e.t("step.picture")}>
    ${E(e,null,d)}
    <div class="fk-links">
      ${r}<span class="fk-over">${i?V(e,[{...i,way:"upright",look:"guess"}]):h}</span>
    </div>
  </div>`}var[vt,ae,kt,Q]=[6,20,15,11];function fe(e,t){let s=[],[a,n,i]=[0,0,0];for(let[r,d]of t.entries()){for(let[p,f]of d.entries()){let $=e==="vegetable",o=[(ae-kt)/2+p%kt,Math.floor(p/kt)],l=$?[p,r]:e==="value"?[a+Math.floor(p/vt),p%vt]:o,u=$?n*Q+p:i+p;s[f]=`--x:${l[0]};--y:${l[1]};--nx:${u%Q};--ny:${Math.floor(u/Q)}`}a+=Math.ceil(d.length/vt)+.22,n+=Math.ceil(d.length/Q),i+=d.length}return s}function ge(e){let t=[...e.currentTarget.querySelectorAll("button")],s=t.indexOf(e.target),a=i=>t[i]?.dataset.kind,n={ArrowRight:s+1,ArrowLeft:s-1,ArrowDown:t.findIndex((i,r)=>r>s&&a(r)!==a(s)),ArrowUp:t.findLastIndex((i,r)=>r<s&&a(r)!==a(s))}[e.key];if(n!==void 0&&(e.preventDefault(),e.stopPropagation(),!!t[n])){for(let i of t)i.tabIndex=i===t[n]?0:-1;t[n].focus()}}function ne({t:e,act:t},{order:s,cards:a,groups:n,states:i,keys:r}){let d=fe(s,n),p=a.map((f,$)=>{let{kind:o,value:l}=W(f),[u,m,b]=[i[$],()=>t("tap",$),c`<b>${l}</b>${A(o)}`];return r?c`<button type="button" tabindex=${$?-1:0} style=${d[$]} data-kind=${o} data-state=${u}
          aria-label=${J(e,f)} aria-pressed=${u==="gone"} @click=${m}>${b}</button>`:c`<span style=${d[$]} data-kind=${o} data-state=${u} @click=${m}>${b}</span>`});return c`<div class="fk-wall" role=${r?"toolbar":"img"} aria-label=${e(r?"step.wall":"step.picture")}
    style="--wide:${ae};--narrow:${Q}" @keydown=${r?ge:h}><div>${p}</div></div>`}var lt=class{#t=new Map;#e=!1;constructor(t){this.host=t}place=t=>this.#t.get(t.name)??t.place;async set(t,s){if(this.#t.set(t,s),!this.#e){for(this.#e=!0;this.#t.size;){let[[a,n]]=this.#t;await this.host.ask({type:"set",name:a,place:n}),this.#t.get(a)===n&&this.#t.delete(a)}this.#e=!1,this.host.redraw()}}};function ie({say:e},t,s){let{name:a,type:n}=s,[i,r]=[e(s.label),t.place(s)];return n==="slider"?c`<label class="fk-slider" data-control=${a}>
      <span>${i} <b aria-hidden="true">${e(s.shown)}</b></span>
      <input type="range" min="0" max=${s.last} .value=${rt(`${r}`)} aria-valuetext=${e(s.shown)}
        @input=${d=>t.set(a,Number(R(d).value))}>
    </label>`:n==="switch"?c`<label class="fk-switch" data-control=${a}>
      <input type="checkbox" role="switch" .checked=${rt(r===1)}
        @change=${d=>t.set(a,Number(R(d).checked))}>
      <span>${i}</span>
    </label>`:c`<div class="fk-segments" role="group" aria-label=${i} data-control=${a}>
    <span aria-hidden="true">${i}${s.options[0].art?c` <b>${e(s.options[s.place].label)}</b>`:h}</span>
    <div>
      ${s.options.map((d,p)=>c`<button type="button" aria-pressed=${p===r} @click=${()=>t.set(a,p)}
          aria-label=${d.art?e(d.label):h} title=${d.art?e(d.label):h}
          >${d.art?A(d.art):e(d.label)}</button>`)}
    </div>
  </div>`}var be={open:"step.open",right:"step.solved",shown:"step.shown"};function ve({t:e},{kind:t,most:s}){let a=t==="chance"?100:Math.max(s,10),n=new Intl.NumberFormat(e.lang,{style:t==="chance"?"percent":"decimal"}),i=r=>{let d=R(r),p=d.form?.elements.namedItem("answer");p.value=n.format(s*Number(d.value)/a),d.setAttribute("aria-valuetext",p.value)};return c`<div class="fk-slider fk-guessing">
    <input type="range" min="0" max=${a} value=${a/2} aria-label=${e("step.guess_slider")} @input=${i} @click=${i}>
    <span aria-hidden="true"><small>${n.format(0)}</small><small>${n.format(s)}</small></span>
  </div>`}function ke(e,t,s){let{t:a,say:n}=t,{name:i,guess:r,kind:d}=s;return d==="choice"?c`<div class="fk-picks">
      ${s.options.map((o,l)=>j("option",n(o),()=>e.send({type:"answer",name:i,text:`${l}`}),{disabled:s.tries.includes(`${l}`),focus:"first"}))}
    </div>`:c`<form class="fk-answer ${r?"fk-guess":""}" @submit=${o=>{o.preventDefault();let l=new FormData(o.target).get("answer");e.send({type:"answer",name:i,text:l})}} @keydown=${o=>{o.key!=="Enter"||o.isComposing||o.repeat||(o.preventDefault(),R(o).form?.requestSubmit())}}>
    <input type="text" name="answer" maxlength="200" autocomplete="off" autocapitalize="off" spellcheck="false"
      enterkeyhint="done" data-focus="first" @input=${o=>{let l=R(o),u=l.form?.querySelector("[type=range]"),m=/^\s*(\d+(?:[.,]\d+)?)\s*(?:(%)|[^\d.,]+([1-9]\d*))?\s*$/.exec(l.value);if(!u||!m)return;let b=Number(m[1].replace(",","."))/Number(m[3]??1),v=d==="chance"&&(m[2]||b>1)?b/100:b/s.most;u.value=`${v*Number(u.max)}`}} aria-label=${a(r?"step.your_guess":"step.your_answer")}
      placeholder=${r?"?":a(d==="chance"?"step.example":"step.your_answer")}>
    ${r?ve(t,s):h}
    <button class="fk-button fk-main" data-action="answer">${a(r?"step.commit":"step.submit")}</button>
  </form>`}function Ae({t:e,say:t},{status:s,guess:a,guessed:n,says:i,solution:r,why:d,tries:p}){return s==="open"?i?X(p.length,c`<p class="fk-hint">${t(i)}</p>`):h:a?c`<p class="fk-locked-in">${n?c`<b>${t(n)}</b>`:h}
      ${e(n?"step.committed":"step.skipped")}</p>`:c`<p class="fk-solved" data-status=${s}>
    <b>${e(s==="right"?"step.right":"step.solution")} <span>${t(r)}</span></b> ${t(d)}
  </p>`}function re(e,t,s){let{t:a,say:n}=t,{name:i,all:r,status:d}=s,p=l=>e.send({type:"question",name:l}),f=r.findIndex(l=>l.name===i),$=[...r.slice(f),...r].find(l=>l.status==="open"),o=r.map((l,u)=>c`<button type="button" data-status=${l.status} aria-current=${l.name===i}
      aria-label="${a("step.question",{n:u+1})}, ${a(be[l.status]??"step.solved")}"
      @click=${()=>p(l.name)}><i>${l.status==="right"?"\u2713":u+1}</i></button>`);return c`<div class="fk-quiz" data-question=${i} data-status=${d}>
    ${r.length>1?c`<div class="fk-pips">${o}</div>`:h}
    <p class="fk-ask" aria-live="polite">${n(s.ask).split(`
`).map(l=>c`<span>${l} </span>`)}</p>
    ${d==="open"?X(i,ke(e,t,s)):h}
    <div role="status" tabindex="-1" data-focus="wait">${Ae(t,s)}</div>
    ${s.may_give_up?j("solution",a("step.give_up"),()=>e.send({type:"solution",name:i})):h}
    ${d!=="open"&&$?j("onward",a("step.next_question"),()=>p($.name),{main:!0,focus:"first"}):h}
  </div>`}var ye={balance:Qt,bars:Kt,chain:se,crowd:Gt,gauge:Jt,league:Zt,lines:Xt,recap:te,scene:zt,table:bt,tree:ee,wall:ne},ca=Ft(e=>{let t,[s,a]=[!1,!1],n=new lt(e),i=($,o,l)=>{let u=t.controls.find(v=>v.name===$);if(!u)return;let m=l?.map(v=>Math.abs(v-o)),b=m?m.indexOf(Math.min(...m)):Math.round(o*u.last);b!==n.place(u)&&n.set($,b)},r=$=>{a=$.target.open,e.redraw()},d=async()=>{for(s=!0;t.busy;)await e.ask({type:"do",name:"more"});s=!1},p=$=>c`<div class="fk-handles">
      ${t.buttons.length?c`<div class="fk-actions">${Ut(t.buttons,({action:o,value:l})=>`${o}/${l}`,({action:o,value:l,label:u,main:m,off:b,art:v})=>j(o,c`${v?A(v):h}${$.say(u)}`,()=>$.act(o,l),{main:m&&!b,disabled:b,focus:"first"}))}</div>`:h}
      ${t.controls.map(o=>ie($,n,o))}
    </div>`,f=({say:$})=>c`<div class="fk-figures" aria-live="polite" ?data-many=${t.figures.length>2||!!t.quiz}>
      ${t.figures.map(({name:o,label:l,shown:u,ways:m})=>c`<div data-figure=${o}>
          <p>${$(l)}</p><p><b>${$(u)}</b>${m.map(b=>c`<span>${$(b)}</span>`)}</p>
        </div>`)}
    </div>`;return{show($){t=$,t.busy&&!s&&d()},stop(){t.busy=!1},view(){let{t:$}=e;if(t.locked)return c`<p class="fk-closed">${A("back")}${$("step.locked")}</p>`;let o={t:$,say:qt($.lang),drag:i,act:(Z,oe)=>e.send({type:"do",name:Z,value:oe})},{name:l,phase:u,bare:m,beside:b,panels:v,quiz:g,remark:k,caption:_,assumes:At}=t;return c`<div class="fk-part" data-step=${l??h} data-phase=${u??h} ?data-bare=${m}
        aria-busy=${t.busy}>
        <div class="fk-picture" ?hidden=${!v.length}>
          <div class="fk-panels" ?data-beside=${b}>${v.map(Z=>ye[Z.type](o,Z))}</div>
          ${_?c`<p class="fk-says" role="status">${o.say(_)}</p>`:h}
          ${t.buttons.length+t.controls.length?p(o):h}
        </div>
        <div class="fk-aside">
          ${m?h:c`<p class="fk-remark" role="status">${o.say(k)||h}</p>`}
          ${t.figures.length?f(o):h} ${g?re(e,o,g):h}
        </div>
        <div class="fk-small-print">
          ${At?c`<p>${o.say(At)}</p>`:h}
          ${t.table?c`<details @toggle=${r}><summary>${$("step.table")}</summary>${a?bt(o,t.table):h}</details>`:h}
        </div>
      </div>`}}});export{ca as default};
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
*/

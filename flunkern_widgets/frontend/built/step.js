var $t=globalThis,St=e=>e,tt=$t.trustedTypes,Mt=tt?tt.createPolicy("lit-html",{createHTML:e=>e}):void 0,mt="$lit$",T=`lit$${Math.random().toFixed(9).slice(2)}$`,gt="?"+T,Ne=`<${gt}>`,I=document,K=()=>I.createComment(""),J=e=>e===null||typeof e!="object"&&typeof e!="function",bt=Array.isArray,Pt=e=>bt(e)||typeof e?.[Symbol.iterator]=="function",ft=`[ 	
\f\r]`,q=/<(?:(!--|\/[^a-zA-Z])|(\/?[a-zA-Z][^>\s]*)|(\/?$))/g,Ct=/-->/g,Ot=/>/g,C=RegExp(`>|${ft}(?:([^\\s"'>=/]+)(${ft}*=${ft}*(?:[^ 	
\f\r"'\`<>=]|("|')|))|$)`,"g"),It=/'/g,Rt=/"/g,Ht=/^(?:script|style|textarea|title)$/i,vt=e=>(t,...s)=>({_$litType$:e,strings:t,values:s}),p=vt(1),L=vt(2),ts=vt(3),w=Symbol.for("lit-noChange"),h=Symbol.for("lit-nothing"),Bt=new WeakMap,O=I.createTreeWalker(I,129);function Lt(e,t){if(!bt(e)||!e.hasOwnProperty("raw"))throw Error("invalid template strings array");return Mt!==void 0?Mt.createHTML(t):t}var Dt=(e,t)=>{let s=e.length-1,n=[],i,a=t===2?"<svg>":t===3?"<math>":"",r=q;for(let d=0;d<s;d++){let l=e[d],m,f,o=-1,c=0;for(;c<l.length&&(r.lastIndex=c,f=r.exec(l),f!==null);)c=r.lastIndex,r===q?f[1]==="!--"?r=Ct:f[1]!==void 0?r=Ot:f[2]!==void 0?(Ht.test(f[2])&&(i=RegExp("</"+f[2],"g")),r=C):f[3]!==void 0&&(r=C):r===C?f[0]===">"?(r=i??q,o=-1):f[1]===void 0?o=-2:(o=r.lastIndex-f[2].length,m=f[1],r=f[3]===void 0?C:f[3]==='"'?Rt:It):r===Rt||r===It?r=C:r===Ct||r===Ot?r=q:(r=C,i=void 0);let u=r===C&&e[d+1].startsWith("/>")?" ":"";a+=r===q?l+Ne:o>=0?(n.push(m),l.slice(0,o)+mt+l.slice(o)+T+u):l+T+(o===-2?d:u)}return[Lt(e,a+(e[s]||"<?>")+(t===2?"</svg>":t===3?"</math>":"")),n]},G=class e{constructor({strings:t,_$litType$:s},n){let i;this.parts=[];let a=0,r=0,d=t.length-1,l=this.parts,[m,f]=Dt(t,s);if(this.el=e.createElement(m,n),O.currentNode=this.el.content,s===2||s===3){let o=this.el.content.firstChild;o.replaceWith(...o.childNodes)}for(;(i=O.nextNode())!==null&&l.length<d;){if(i.nodeType===1){if(i.hasAttributes())for(let o of i.getAttributeNames())if(o.endsWith(mt)){let c=f[r++],u=i.getAttribute(o).split(T),$=/([.?@])?(.*)/.exec(c);l.push({type:1,index:a,name:$[2],strings:u,ctor:$[1]==="."?st:$[1]==="?"?nt:$[1]==="@"?it:B}),i.removeAttribute(o)}else o.startsWith(T)&&(l.push({type:6,index:a}),i.removeAttribute(o));if(Ht.test(i.tagName)){let o=i.textContent.split(T),c=o.length-1;if(c>0){i.textContent=tt?tt.emptyScript:"";for(let u=0;u<c;u++)i.append(o[u],K()),O.nextNode(),l.push({type:2,index:++a});i.append(o[c],K())}}}else if(i.nodeType===8)if(i.data===gt)l.push({type:2,index:a});else{let o=-1;for(;(o=i.data.indexOf(T,o+1))!==-1;)l.push({type:7,index:a}),o+=T.length-1}a++}}static createElement(t,s){let n=I.createElement("template");return n.innerHTML=t,n}};function R(e,t,s=e,n){if(t===w)return t;let i=n!==void 0?s._$Co?.[n]:s._$Cl,a=J(t)?void 0:t._$litDirective$;return i?.constructor!==a&&(i?._$AO?.(!1),a===void 0?i=void 0:(i=new a(e),i._$AT(e,s,n)),n!==void 0?(s._$Co??=[])[n]=i:s._$Cl=i),i!==void 0&&(t=R(e,i._$AS(e,t.values),i,n)),t}var et=class{constructor(t,s){this._$AV=[],this._$AN=void 0,this._$AD=t,this._$AM=s}get parentNode(){return this._$AM.parentNode}get _$AU(){return this._$AM._$AU}u(t){let{el:{content:s},parts:n}=this._$AD,i=(t?.creationScope??I).importNode(s,!0);O.currentNode=i;let a=O.nextNode(),r=0,d=0,l=n[0];for(;l!==void 0;){if(r===l.index){let m;l.type===2?m=new H(a,a.nextSibling,this,t):l.type===1?m=new l.ctor(a,l.name,l.strings,this,t):l.type===6&&(m=new at(a,this,t)),this._$AV.push(m),l=n[++d]}r!==l?.index&&(a=O.nextNode(),r++)}return O.currentNode=I,i}p(t){let s=0;for(let n of this._$AV)n!==void 0&&(n.strings!==void 0?(n._$AI(t,n,s),s+=n.strings.length-2):n._$AI(t[s])),s++}},H=class e{get _$AU(){return this._$AM?._$AU??this._$Cv}constructor(t,s,n,i){this.type=2,this._$AH=h,this._$AN=void 0,this._$AA=t,this._$AB=s,this._$AM=n,this.options=i,this._$Cv=i?.isConnected??!0}get parentNode(){let t=this._$AA.parentNode,s=this._$AM;return s!==void 0&&t?.nodeType===11&&(t=s.parentNode),t}get startNode(){return this._$AA}get endNode(){return this._$AB}_$AI(t,s=this){t=R(this,t,s),J(t)?t===h||t==null||t===""?(this._$AH!==h&&this._$AR(),this._$AH=h):t!==this._$AH&&t!==w&&this._(t):t._$litType$!==void 0?this.$(t):t.nodeType!==void 0?this.T(t):Pt(t)?this.k(t):this._(t)}O(t){return this._$AA.parentNode.insertBefore(t,this._$AB)}T(t){this._$AH!==t&&(this._$AR(),this._$AH=this.O(t))}_(t){this._$AH!==h&&J(this._$AH)?this._$AA.nextSibling.data=t:this.T(I.createTextNode(t)),this._$AH=t}$(t){let{values:s,_$litType$:n}=t,i=typeof n=="number"?this._$AC(t):(n.el===void 0&&(n.el=G.createElement(Lt(n.h,n.h[0]),this.options)),n);if(this._$AH?._$AD===i)this._$AH.p(s);else{let a=new et(i,this),r=a.u(this.options);a.p(s),this.T(r),this._$AH=a}}_$AC(t){let s=Bt.get(t.strings);return s===void 0&&Bt.set(t.strings,s=new G(t)),s}k(t){bt(this._$AH)||(this._$AH=[],this._$AR());let s=this._$AH,n,i=0;for(let a of t)i===s.length?s.push(n=new e(this.O(K()),this.O(K()),this,this.options)):n=s[i],n._$AI(a),i++;i<s.length&&(this._$AR(n&&n._$AB.nextSibling,i),s.length=i)}_$AR(t=this._$AA.nextSibling,s){for(this._$AP?.(!1,!0,s);t!==this._$AB;){let n=St(t).nextSibling;St(t).remove(),t=n}}setConnected(t){this._$AM===void 0&&(this._$Cv=t,this._$AP?.(t))}},B=class{get tagName(){return this.element.tagName}get _$AU(){return this._$AM._$AU}constructor(t,s,n,i,a){this.type=1,this._$AH=h,this._$AN=void 0,this.element=t,this.name=s,this._$AM=i,this.options=a,n.length>2||n[0]!==""||n[1]!==""?(this._$AH=Array(n.length-1).fill(new String),this.strings=n):this._$AH=h}_$AI(t,s=this,n,i){let a=this.strings,r=!1;if(a===void 0)t=R(this,t,s,0),r=!J(t)||t!==this._$AH&&t!==w,r&&(this._$AH=t);else{let d=t,l,m;for(t=a[0],l=0;l<a.length-1;l++)m=R(this,d[n+l],s,l),m===w&&(m=this._$AH[l]),r||=!J(m)||m!==this._$AH[l],m===h?t=h:t!==h&&(t+=(m??"")+a[l+1]),this._$AH[l]=m}r&&!i&&this.j(t)}j(t){t===h?this.element.removeAttribute(this.name):this.element.setAttribute(this.name,t??"")}},st=class extends B{constructor(){super(...arguments),this.type=3}j(t){this.element[this.name]=t===h?void 0:t}},nt=class extends B{constructor(){super(...arguments),this.type=4}j(t){this.element.toggleAttribute(this.name,!!t&&t!==h)}},it=class extends B{constructor(t,s,n,i,a){super(t,s,n,i,a),this.type=5}_$AI(t,s=this){if((t=R(this,t,s,0)??h)===w)return;let n=this._$AH,i=t===h&&n!==h||t.capture!==n.capture||t.once!==n.once||t.passive!==n.passive,a=t!==h&&(n===h||i);i&&this.element.removeEventListener(this.name,this,n),a&&this.element.addEventListener(this.name,this,t),this._$AH=t}handleEvent(t){typeof this._$AH=="function"?this._$AH.call(this.options?.host??this.element,t):this._$AH.handleEvent(t)}},at=class{constructor(t,s,n){this.element=t,this.type=6,this._$AN=void 0,this._$AM=s,this.options=n}get _$AU(){return this._$AM._$AU}_$AI(t){R(this,t)}},jt={M:mt,P:T,A:gt,C:1,L:Dt,R:et,D:Pt,V:R,I:H,H:B,N:nt,U:it,B:st,F:at},Se=$t.litHtmlPolyfillSupport;Se?.(G,H),($t.litHtmlVersions??=[]).push("3.3.3");var kt=(e,t,s)=>{let n=s?.renderBefore??t,i=n._$litPart$;if(i===void 0){let a=s?.renderBefore??null;n._$litPart$=i=new H(t.insertBefore(K(),a),a,void 0,s??{})}return i._$AI(e),i};var E={ATTRIBUTE:1,CHILD:2,PROPERTY:3,BOOLEAN_ATTRIBUTE:4,EVENT:5,ELEMENT:6},D=e=>(...t)=>({_$litDirective$:e,values:t}),N=class{constructor(t){}get _$AU(){return this._$AM._$AU}_$AT(t,s,n){this._$Ct=t,this._$AM=s,this._$Ci=n}_$AS(t,s){return this.update(t,s)}update(t,s){return this.render(...s)}};var{I:Me}=jt,Ut=e=>e;var Ft=e=>e.strings===void 0,Vt=()=>document.createComment(""),j=(e,t,s)=>{let n=e._$AA.parentNode,i=t===void 0?e._$AB:t._$AA;if(s===void 0){let a=n.insertBefore(Vt(),i),r=n.insertBefore(Vt(),i);s=new Me(a,r,e,e.options)}else{let a=s._$AB.nextSibling,r=s._$AM,d=r!==e;if(d){let l;s._$AQ?.(e),s._$AM=e,s._$AP!==void 0&&(l=e._$AU)!==r._$AU&&s._$AP(l)}if(a!==i||d){let l=s._$AA;for(;l!==a;){let m=Ut(l).nextSibling;Ut(n).insertBefore(l,i),l=m}}}return s},S=(e,t,s=e)=>(e._$AI(t,s),e),Ce={},U=(e,t=Ce)=>e._$AH=t,Wt=e=>e._$AH,rt=e=>{e._$AR(),e._$AA.remove()};var qt=(e,t,s)=>{let n=new Map;for(let i=t;i<=s;i++)n.set(e[i],i);return n},Kt=D(class extends N{constructor(e){if(super(e),e.type!==E.CHILD)throw Error("repeat() can only be used in text expressions")}dt(e,t,s){let n;s===void 0?s=t:t!==void 0&&(n=t);let i=[],a=[],r=0;for(let d of e)i[r]=n?n(d,r):r,a[r]=s(d,r),r++;return{values:a,keys:i}}render(e,t,s){return this.dt(e,t,s).values}update(e,[t,s,n]){let i=Wt(e),{values:a,keys:r}=this.dt(t,s,n);if(!Array.isArray(i))return this.ut=r,a;let d=this.ut??=[],l=[],m,f,o=0,c=i.length-1,u=0,$=a.length-1;for(;o<=c&&u<=$;)if(i[o]===null)o++;else if(i[c]===null)c--;else if(d[o]===r[u])l[u]=S(i[o],a[u]),o++,u++;else if(d[c]===r[$])l[$]=S(i[c],a[$]),c--,$--;else if(d[o]===r[$])l[$]=S(i[o],a[$]),j(e,l[$+1],i[o]),o++,$--;else if(d[c]===r[u])l[u]=S(i[c],a[u]),j(e,i[o],i[c]),c--,u++;else if(m===void 0&&(m=qt(r,u,$),f=qt(d,o,c)),m.has(d[o]))if(m.has(d[c])){let b=f.get(r[u]),v=b!==void 0?i[b]:null;if(v===null){let g=j(e,i[o]);S(g,a[u]),l[u]=g}else l[u]=S(v,a[u]),j(e,i[o],v),i[b]=null;u++}else rt(i[c]),c--;else rt(i[o]),o++;for(;u<=$;){let b=j(e,l[$+1]);S(b,a[u]),l[u++]=b}for(;o<=c;){let b=i[o++];b!==null&&rt(b)}return this.ut=r,U(e,l),w}});function Oe(){let e=()=>JSON.parse(document.getElementById("jupyter-config-data")?.textContent??"{}").baseUrl;return document.documentElement.dataset.fkApp??`${e()??"/"}flunkern/`}var Jt=e=>`${location.origin}${Oe()}assets/${e}?page=${performance.timeOrigin}`;var Y="flunkern.",ot=class{#e=new Map;#t=new Set;#n;constructor(t){this.#n=t}get(t){try{if(!this.#e.has(t))return this.#n().getItem(Y+t)}catch{this.#e.set(t,null)}return this.#e.get(t)??null}json(t){try{return JSON.parse(this.get(t)??"null")}catch{return null}}set(t,s){if(this.#e.set(t,s),this.#t.has(t))return!1;try{s===null?this.#n().removeItem(Y+t):this.#n().setItem(Y+t,s),this.#e.delete(t)}catch{}return this.keeps(t)}keeps(t){return!this.#e.has(t)}setAside(t){let s=[this.get(`${t}.damaged`),this.get(t)].filter(n=>n!==null);this.set(`${t}.damaged`,s.join(`
`))||this.#t.add(t),this.set(t,null)}discardDamaged(t){this.set(`${t}.damaged`,null),this.#t.delete(t)&&this.set(t,this.get(t))}clear(t){let s=[...this.#e.keys()];try{let n=Object.keys(this.#n()).filter(i=>i.startsWith(Y));s.push(...n.map(i=>i.slice(Y.length)))}catch{}for(let n of s.filter(i=>i.startsWith(t)))this.#t.delete(n),this.set(n,null)}},Gt=new ot(()=>localStorage),ds=new ot(()=>sessionStorage);var yt=!1;function Yt(e,t,{name:s,guess:n}){return"fkProjector"in document.documentElement.dataset||Gt.get("classroom")?p`<button type="button" class="fk-button fk-ask-class" data-action="ask-class" @click=${async()=>{let a=await e.ask({type:"share",step:t}),r=d=>n&&e.send({type:"answer",step:t,name:s,text:d});try{await(await import(Jt("panel.js"))).ask(a,r,e.setting.model),yt=!1}catch{yt=!0}e.redraw()}}>${e.t("step.ask_class")}</button>
    ${yt?p`<p class="fk-hint" role="alert">${e.t("step.no_class")}</p>`:h}`:h}var y=e=>p`<span class="fk-art" data-art=${e}></span>`;var lt=D(class extends N{constructor(e){if(super(e),e.type!==E.PROPERTY&&e.type!==E.ATTRIBUTE&&e.type!==E.BOOLEAN_ATTRIBUTE)throw Error("The `live` directive is not allowed on child or event bindings");if(!Ft(e))throw Error("`live` bindings can only contain a single expression")}render(e){return e}update(e,[t]){if(t===w||t===h)return t;let s=e.element,n=e.name;if(e.type===E.PROPERTY){if(t===s[n])return w}else if(e.type===E.BOOLEAN_ATTRIBUTE){if(!!t===s.hasAttribute(n))return w}else if(e.type===E.ATTRIBUTE&&s.getAttribute(n)===t+"")return w;return U(e),t}});var P=e=>e.target,V=(e,t,s,{main:n,focus:i,disabled:a,tap:r}={})=>p`<button type="button" class="fk-button ${n?"fk-main":""}" data-action=${e}
    data-focus=${i??h} data-tap=${r??h} aria-disabled=${a?"true":h}
    @click=${a?null:s}>${t}</button>`;var A=e=>`${(100*e).toFixed(2)}%`;var ct=({say:e},t)=>t.ticks.map(([s,n])=>p`<i class="fk-grid" style="bottom:${A(s)}"><span>${e(n)}</span></i>`),F=({say:e},t)=>["zero","cursor","exact","guess"].map(s=>{let n=t.find(f=>f.look===s);if(!n)return h;let{way:i="level",at:a,label:r}=n,d=i==="level"?t.filter(f=>f.label&&f!==n):[],l=a>.16&&d.some(f=>f.at>a),m=s==="guess"&&d.some(f=>Math.abs(f.at-a)<.2)&&(a<.2||a>.7||d[0].at===a);return p`<i class="fk-rule" data-way=${i} data-look=${s} style="--at:${a}" ?data-crowded=${m} ?data-lower=${l||a>.9}>
      ${r?p`<span>${e(r)}</span>`:h}
    </i>`}),M=({say:e},t,s)=>p`<p class="fk-plot-key">
    ${t?p`<b>${e(t)}</b>`:h}
    ${s.map(({look:n,label:i})=>i?p`<span><i data-look=${n}></i>${e(i)}</span>`:h)}
  </p>`;function Xt(e,{columns:t,y:s,zero:n,title:i,key:a,levels:r=[],brick:d,last:l,fulcrum:m}){let{say:f}=e,o=$=>`bottom:${A(Math.min(n,$))};height:${A(Math.abs($-n))}`,c=t.map(({filled:$,outlined:b,top:v,look:g},k)=>p`<div data-look=${g} ?data-last=${!!d&&k===l}>
      <i class="fk-filled" style=${o($)}></i>
      <i class="fk-outlined" style=${o(b??n)} ?data-none=${Math.abs((b??n)-n)<.002}></i>
      <b style="bottom:${A(Math.max($,b??0))}">${f(v)}</b>
    </div>`),u=Object.entries(a).map(([$,b])=>({look:$,label:b}));return p`<div class="fk-bars" role="img" aria-label=${e.t("step.picture")} ?data-thin=${t.length>24}>
    ${M(e,null,u)}
    <div class="fk-field" ?data-bricks=${!!d} style="--brick:${d??1}">
      ${ct(e,s)}<div class="fk-columns">${c}</div>${F(e,r)}
      ${m===void 0?h:p`<i class="fk-fulcrum" style="left:${A(m)}"></i>`}
    </div>
    <p class="fk-names">${t.map($=>p`<span>${$.art?y($.art):h}<span>${f($.name)}</span></span>`)}</p>
    ${i?p`<p class="fk-plot-title">${f(i)}</p>`:h}
  </div>`}var Qt={all:[50,0],a:[25,1],A:[75,1],ab:[12.5,2],aB:[37.5,2],Ab:[62.5,2],AB:[87.5,2]};function Zt({t:e,say:t,act:s},{size:n,signs:i,filling:a,runs:r,focus:d,asking:l,groups:m,rates:f}){let o=g=>d!=="all"&&g!=="all"&&[...d].every(k=>g.includes(k)),c=(g,k=null)=>p`<button type="button" data-group=${g} aria-pressed=${g===d&&d!=="all"}
      ?data-within=${o(g)} ?data-asked=${g===l} @click=${()=>s("focus",g)}
      aria-label="${t(m[g].name)}: ${t(m[g].shown)}"
      ><b>${t(m[g].shown)}</b>${k?p`<small>${t(k)}</small>`:h}</button>`,u=r.flatMap(([g,k,_])=>Array.from({length:k},()=>[g,_])),$=Object.entries(Qt),b=g=>Qt[g.length>1?g[0]:"all"],v=g=>p`<span data-trait=${g}>${t(m[g].name)}</span>`;return p`<div class="fk-crowd" data-size=${n} data-signs=${i} ?data-filling=${a}>
    <div class="fk-people" role="img" aria-label=${e("step.picture")}>
      ${u.map(([g,k])=>p`<i data-cell=${g} data-lit=${k}></i>`)}
    </div>
    <div class="fk-counts">
      <svg viewBox="0 0 100 3" preserveAspectRatio="none" aria-hidden="true">
        ${$.slice(1).map(([g,[k,_]])=>L`<path d="M${b(g)[0]} ${_-.5}L${k} ${_+.5}" />`)}
      </svg>
      ${$.map(([g,[k,_]])=>p`<span style="--x:${k}%;--level:${_}">
          ${f[g]?p`<em>${t(f[g])}</em>`:h}${c(g,m[g==="all"?g:g.slice(-1)].name)}
        </span>`)}
    </div>
    <table class="fk-two-way">
      <tr><td></td><th scope="col">${v("b")}</th><th scope="col">${v("B")}</th><th scope="col">Σ</th></tr>
      ${["a","A",""].map(g=>p`<tr>
          <th scope="row">${g?v(g):"\u03A3"}</th>
          ${["b","B",""].map(k=>p`<td>${c(g+k||"all")}</td>`)}
        </tr>`)}
    </table>
  </div>`}function zt(e,{x:t,y:s,drag:n,notches:i,reach:a,paths:r,rules:d,dots:l}){let m=o=>{let c=o.currentTarget;o.type==="pointerdown"&&c.setPointerCapture(o.pointerId);let u=o.type==="pointerdown"&&o.pointerType==="touch";if(!n||u||!c.hasPointerCapture(o.pointerId))return;let{left:$,width:b}=c.getBoundingClientRect();e.drag(n,Math.min(Math.max((o.clientX-$)/b,0),1),i)},f=o=>p`<svg viewBox="0 0 1000 1000" preserveAspectRatio="none" style="--reach:${o?1:a}">
      ${r.map(({points:c,look:u})=>u==="band"===o?L`<polyline points=${c} data-look=${u} />`:h)}
    </svg>`;return p`<div class="fk-lines" role="img" aria-label=${e.t("step.picture")}>
    ${M(e,s.title,r)}
    <div class="fk-field" ?data-drags=${!!n} @pointerdown=${m} @pointermove=${m} @pointerup=${m}>
      ${ct(e,s)} ${f(!0)} ${f(!1)} ${F(e,d)}
      ${l.map(o=>p`<i class="fk-dot" data-look=${o.look} style="left:${A(o.x)};bottom:${A(o.y)}"></i>`)}
    </div>
    <p class="fk-ticks">${t.ticks.map(([o,c])=>p`<span style="--at:${o}">${e.say(c)}</span>`)}</p>
    <p class="fk-plot-title">${e.say(t.title)}</p>
  </div>`}var Ie=16,te=({say:e},{guess:t,exact:s,ends:n})=>p`<div class="fk-gauge">
    <small>${e(n[0])}</small>
    <p style="--guess:${(t??s)?.at??0};--exact:${s?.at??0}">
      ${Object.entries({guess:t,exact:s}).map(([i,a])=>a?p`<span data-look=${i} style="--at:${a.at}"><b>${e(a.label)}</b></span>`:h)}
    </p>
    <small>${e(n[1])}</small>
  </div>`;function ee({t:e,say:t},{pans:s}){let n=Ie*Math.tanh(6*(s[1].share-s[0].share));return p`<div class="fk-balance" role="img" aria-label=${e("step.picture")} style="--tilt:${n}deg">
    <div>
      ${s.map(({label:i,share:a,shown:r},d)=>p`<p data-look=${d?"second":"first"}>
          <i style="--share:${a}"></i><span><b>${t(i)}</b>${t(r)}</span>
        </p>`)}
    </div>
  </div>`}var se=(e,{key:t,rows:s})=>p`<div class="fk-standings" role="img" aria-label=${e.t("step.picture")}>
    ${M(e,null,[{look:"band",label:t}])}
    ${s.map(n=>p`<div style="--rate:${n.rate};--low:${n.low};--high:${n.high}">
        ${y(n.art)}<span>${e.say(n.name)}<b>${e.say(n.shown)}</b></span><p><i></i><i></i></p>
      </div>`)}
  </div>`;var X=D(class extends N{constructor(){super(...arguments),this.key=h}render(e,t){return this.key=e,t}update(e,[t,s]){return t!==this.key&&(U(e),this.key=t),s}});var Re=["bomb","choice","reverse","double"];function W(e){let[t,s=""]=e.split("-");return{kind:t,value:s}}function Q(e,t){let{kind:s,value:n}=W(t);return`${e(`card.${s}`)} ${n}`.trim()}function pt(e,t){let{kind:s,value:n}=W(t),i=Re.includes(s)&&s!=="bomb"?e(`short.${s}`):e(`card.${s}`);return p`<span class="fk-card ${n?"":"fk-action"}" data-kind=${s} aria-hidden="true">
    ${n?p`<b>${n}</b>`:h}${y(s)}<i>${i}</i>
  </span>`}var At=()=>p`<span class="fk-back fk-art" data-art="back"></span>`;var ne=(e,t)=>p`<span class="fk-flip" ?data-up=${!!t}>${At()}${t?pt(e,t):h}</span>`;function Be({t:e,say:t,act:s},{cards:n,label:i,mark:a,pick:r,flip:d,pile:l}){let m=(f,o)=>{let c=f?Q(e,f):e("step.face_down"),u=d?ne(e,f):f?pt(e,f):At(),$=a&&f?`${W(f).kind===a}`:h;return r?p`<button type="button" style="--i:${o}" data-card=${f} data-focus="first" aria-label=${c}
          @click=${()=>s("choose",f)}>${u}</button>`:p`<span role="img" style="--i:${o}" aria-label=${c} data-marked=${$}>${u}</span>`};return p`<div class="fk-laid" style="--n:${n.length}" ?data-pile=${l!==null}>
    <div>${n.map(m)}${l?p`<b class="fk-copies">${l}</b>`:h}</div>
    ${i?p`<p>${t(i)}</p>`:h}
  </div>`}function ie(e,{groups:t,who:s,says:n,verdict:i,trail:a,turn:r,slim:d}){let{t:l,say:m}=e,f=p`<div class="fk-speaker">${y(`${s}`)}<p>${m(n)}</p></div>`,o=a?.map(([u,$])=>p`<span role="img" aria-label=${Q(l,u)} data-look=${$}>${pt(l,u)}</span>`),c=p`<div class="fk-spots">
    ${t.map(u=>Be(e,u))}
    ${i?p`<b class="fk-call" data-look=${i[0]}>${m(i[1])}</b>`:h}
  </div>`;return p`<div class="fk-scene ${d?"fk-slim":""}">
    ${s?f:h} ${t.length?X(r,c):h}
    ${a?p`<div class="fk-trail">${o}</div>`:h}
  </div>`}var dt=({say:e},{head:t,rows:s})=>p`<table class="fk-numbers">
    <thead><tr>${t.map(n=>p`<th scope="col">${e(n)}</th>`)}</tr></thead>
    <tbody>
      ${s.map(([n,...i])=>p`<tr><th scope="row">${e(n)}</th>${i.map(a=>p`<td>${e(a)}</td>`)}</tr>`)}
    </tbody>
  </table>`,ae=({say:e},{ask:t,solution:s,why:n})=>p`<div class="fk-recap"><p class="fk-quiet">${e(t)}</p><b>${e(s)}</b><p>${e(n)}</p></div>`;function re({say:e,act:t},{nodes:s,ends:n,names:i,chosen:a}){let r=Math.max(...s.map(c=>c.depth)),d=c=>c?[c.depth/r,(c.from+c.to+1)/2/n.length]:[0,.5],l=s.map(c=>[...d(s[c.parent??-1]),...d(c)]),m=s.map(({lit:c,share:u},$)=>{let[b,v,g,k]=l[$],_=(b+g)/2;return L`<path d="M${b} ${v}C${_} ${v} ${_} ${k} ${g} ${k}" data-lit=${c} style="--share:${u}" />`}),f=s.map((c,u)=>{let[$,b,v,g]=l[u];return p`<b data-lit=${c.lit} style="left:${A(.46*$+.54*v)};top:${A(.42*b+.58*g)}">${e(c.written)}</b>
      <span class=${c.art?"fk-knot":"fk-label"} data-lit=${c.lit} ?data-crossed=${c.crossed} title=${e(c.label)}
        style="left:${A(v)};top:${A(g)}">${c.art?y(c.art):e(c.label)}</span>`}),o=n.map(([c,u],$)=>a?p`<button type="button" aria-pressed=${a.includes($)} aria-label="${e(i[$])}: ${e(c)}"
          @click=${()=>t("path",$)}>${e(c)}</button>`:p`<p><small>${e(i[$])}</small><b>${e(c)}</b><small>${e(u)}</small></p>`);return p`<div class="fk-tree" style="--paths:${n.length}" data-depth=${r} ?data-worded=${!s[0].art}>
    <div aria-hidden="true"><svg viewBox="0 0 1 1" preserveAspectRatio="none">${m}</svg>${f}</div>
    <div class="fk-tips">${o}</div>
  </div>`}function oe(e,{links:t,room:s,art:n,key:i,guess:a}){let r=Array.from({length:s},(l,m)=>{let{factor:f="",share:o=0,shown:c=""}=t[m]??{};return p`<div ?data-idle=${!f} style="--share:${o};--before:${f?t[m-1]?.share??1:0}">
      <span><span class="fk-knot" data-crossed>${y(n)}</span>${m&&f?"\xD7 ":""}${f}</span>
      <p><i></i><b>${e.say(c)}</b></p>
    </div>`}),d=["marked","good"].map((l,m)=>({look:l,label:i[m]}));return p`<div class="fk-chain" role="img" aria-label=${e.t("step.picture")}>
    ${M(e,null,d)}
    <div class="fk-links">
      ${r}<span class="fk-over">${a?F(e,[{...a,way:"upright",look:"guess"}]):h}</span>
    </div>
  </div>`}var[wt,le,_t,Z]=[6,20,15,11];function Pe(e,t){let s=[],[n,i,a]=[0,0,0];for(let[r,d]of t.entries()){for(let[l,m]of d.entries()){let f=e==="vegetable",o=[(le-_t)/2+l%_t,Math.floor(l/_t)],c=f?[l,r]:e==="value"?[n+Math.floor(l/wt),l%wt]:o,u=f?i*Z+l:a+l;s[m]=`--x:${c[0]};--y:${c[1]};--nx:${u%Z};--ny:${Math.floor(u/Z)}`}n+=Math.ceil(d.length/wt)+.22,i+=Math.ceil(d.length/Z),a+=d.length}return s}function He(e){let t=[...e.currentTarget.querySelectorAll("button")],s=t.indexOf(e.target),n=a=>t[a]?.dataset.kind,i={ArrowRight:s+1,ArrowLeft:s-1,ArrowDown:t.findIndex((a,r)=>r>s&&n(r)!==n(s)),ArrowUp:t.map((a,r)=>r<s&&n(r)!==n(s)).lastIndexOf(!0)}[e.key];if(i!==void 0&&(e.preventDefault(),e.stopPropagation(),!!t[i])){for(let a of t)a.tabIndex=a===t[i]?0:-1;t[i].focus()}}function ce({t:e,act:t},{order:s,cards:n,groups:i,states:a,keys:r}){let d=Pe(s,i),l=n.map((m,f)=>{let{kind:o,value:c}=W(m),[u,$,b]=[a[f],()=>t("tap",f),p`<b>${c}</b>${y(o)}`];return r?p`<button type="button" tabindex=${f?-1:0} style=${d[f]} data-kind=${o} data-state=${u}
          aria-label=${Q(e,m)} aria-pressed=${u==="gone"} @click=${$}>${b}</button>`:p`<span style=${d[f]} data-kind=${o} data-state=${u} @click=${$}>${b}</span>`});return p`<div class="fk-wall" role=${r?"toolbar":"img"} aria-label=${e(r?"step.wall":"step.picture")}
    style="--wide:${le};--narrow:${Z}" @keydown=${r?He:h}><div>${l}</div></div>`}var Le={balance:ee,bars:Xt,chain:oe,crowd:Zt,gauge:te,league:se,lines:zt,recap:ae,scene:ie,table:dt,tree:re,wall:ce},pe=(e,t)=>Le[t.type](e,t);function de({say:e},t,s,n){let{name:i,type:a}=t,r=e(t.label);return a==="slider"?p`<label class="fk-slider" data-control=${i}>
      <span>${r} <b aria-hidden="true">${e(t.shown)}</b></span>
      <input type="range" min="0" max=${t.last} .value=${lt(`${s}`)} aria-valuetext=${e(t.shown)}
        @input=${d=>n(Number(P(d).value))}>
    </label>`:a==="switch"?p`<label class="fk-switch" data-control=${i}>
      <input type="checkbox" role="switch" .checked=${lt(s===1)}
        @change=${d=>n(Number(P(d).checked))}>
      <span>${r}</span>
    </label>`:p`<div class="fk-segments" role="group" aria-label=${r} data-control=${i} data-tap="repeat">
    <span aria-hidden="true">${r}${t.options[0].art?p` <b>${e(t.options[t.place].label)}</b>`:h}</span>
    <div>
      ${t.options.map((d,l)=>p`<button type="button" aria-pressed=${l===s} @click=${()=>n(l)}
          aria-label=${d.art?e(d.label):h} title=${d.art?e(d.label):h}
          >${d.art?y(d.art):e(d.label)}</button>`)}
    </div>
  </div>`}var De={open:"step.open",right:"step.solved",shown:"step.shown"},je=e=>p`<p class="fk-ask" aria-live="polite">${e.split(`
`).map(t=>p`<span>${t} </span>`)}</p>`;function Ue({t:e},{kind:t,most:s}){let n=t==="chance"?100:Math.max(s,10),i=new Intl.NumberFormat(e.lang,{style:t==="chance"?"percent":"decimal"}),a=r=>{let d=P(r),l=d.form?.elements.namedItem("answer");l.value=i.format(s*Number(d.value)/n),d.setAttribute("aria-valuetext",l.value)};return p`<div class="fk-slider fk-guessing">
    <input type="range" min="0" max=${n} value=${n/2} aria-label=${e("step.guess_slider")} @input=${a} @click=${a}>
    <span aria-hidden="true"><small>${i.format(0)}</small><small>${i.format(s)}</small></span>
  </div>`}function Ve(e,t,s,n){let{t:i,say:a}=t,{name:r,guess:d,kind:l}=s;return l==="choice"?p`<div class="fk-picks">
      ${s.options.map((c,u)=>V("option",a(c),()=>e.send({type:"answer",name:r,text:`${u}`}),{disabled:s.tries.includes(`${u}`),focus:"first"}))}
    </div>`:p`<form class="fk-answer ${d?"fk-guess":""}" @submit=${c=>{c.preventDefault();let u=new FormData(c.target).get("answer");e.send({type:"answer",name:r,text:u})}} @keydown=${c=>{c.key!=="Enter"||c.isComposing||c.repeat||(c.preventDefault(),P(c).form?.requestSubmit())}}>
    <input type="text" name="answer" maxlength="200" autocomplete="off" autocapitalize="off" spellcheck="false"
      enterkeyhint="done" data-focus="first" @input=${c=>{let u=P(c),$=u.form?.querySelector("[type=range]"),b=/^\s*(\d+(?:[.,]\d+)?)\s*(?:(%)|[^\d.,]+([1-9]\d*))?\s*$/.exec(u.value);if(!$||!b)return;let v=Number(b[1].replace(",","."))/Number(b[3]??1),g=l==="chance"&&(b[2]||v>1)?v/100:v/s.most;$.value=`${g*Number($.max)}`}} aria-label=${i(d?"step.your_guess":"step.your_answer")}
      placeholder=${d?"?":i(l==="chance"?"step.example":"step.your_answer")}>
    ${d?Ue(t,s):h}
    <button class="fk-button fk-main" data-action="answer">${n??i(d?"step.commit":"step.submit")}</button>
  </form>`}function Fe({t:e,say:t},{status:s,guess:n,guessed:i,says:a,solution:r,why:d,tries:l}){return s==="open"?a?X(l.length,p`<p class="fk-hint">${t(a)}</p>`):h:n?p`<p class="fk-locked-in">${i?p`<b>${t(i)}</b>`:h}
      ${e(i?"step.committed":"step.skipped")}</p>`:p`<p class="fk-solved" data-status=${s}>
    <b>${e(s==="right"?"step.right":"step.solution")} <span>${t(r)}</span></b> ${t(d)}
  </p>`}function ue(e,t,s,n){let{t:i,say:a}=t,{name:r,all:d,status:l}=s,m=u=>e.send({type:"question",name:u}),f=d.findIndex(u=>u.name===r),o=[...d.slice(f),...d].find(u=>u.status==="open"),c=d.map((u,$)=>p`<button type="button" data-status=${u.status} aria-current=${u.name===r}
      aria-label="${i("step.question",{n:$+1})}, ${i(De[u.status]??"step.solved")}"
      @click=${()=>m(u.name)}><i>${u.status==="right"?"\u2713":$+1}</i></button>`);return p`<div class="fk-quiz" data-question=${r} data-status=${l}>
    ${d.length>1?p`<div class="fk-pips" data-tap="repeat">${c}</div>`:h}
    ${je(a(s.ask))}
    ${l==="open"?X(r,Ve(e,t,s)):h}
    <div role="status" tabindex="-1" data-focus="wait">${Fe(t,s)}</div>
    ${s.may_give_up?V("solution",i("step.give_up"),()=>e.send({type:"solution",name:r})):h}
    ${l!=="open"&&o?V("onward",i("step.next_question"),()=>m(o.name),{main:!0,focus:"first"}):h}
    ${n}
  </div>`}function he(e){let t,s=!1,n=(o,c)=>e.send({...o,step:t.name},c),i=o=>`${t.name}/${o}`,a=(o,c)=>n({type:"set",name:o,place:c},{latest:i(o)}),r=o=>e.client.pending(i(o.name))?.place??o.place,d=(o,c,u)=>{if(t.locked)return;let $=t.controls.find(g=>g.name===o);if($?.type!=="slider")return;let b=u?.map(g=>Math.abs(g-c)),v=b?b.indexOf(Math.min(...b)):Math.round(c*$.last);v!==r($)&&a(o,v)},l=o=>{s=o.target.open,e.redraw()},m=(o,c)=>p`<div class="fk-handles" data-tap="repeat">
      ${c.buttons.length?p`<div class="fk-actions">${Kt(c.buttons,({action:u,value:$})=>`${u}/${$}`,({action:u,value:$,label:b,main:v,off:g,art:k})=>V(u,p`${k?y(k):h}${o.say(b)}`,()=>o.act(u,$),{main:v&&!g,disabled:g,focus:"first"}))}</div>`:h}
      ${c.controls.map(u=>de(o,u,r(u),$=>a(u.name,$)))}
    </div>`,f=({say:o},c)=>p`<div class="fk-figures" aria-live="polite" ?data-many=${c.figures.length>2||!!c.quiz}>
      ${c.figures.map(({name:u,label:$,shown:b,ways:v})=>p`<div data-figure=${u}>
          <p>${o($)}</p><p><b>${o(b)}</b>${v.map(g=>p`<span>${o(g)}</span>`)}</p>
        </div>`)}
    </div>`;return{show(o){t=o},view(){let{t:o}=e;if(t.locked)return p`<p class="fk-closed">${y("back")}${o("step.locked")}</p>`;let c={t:o,say:o.say,drag:d,act:(ht,Ee)=>n({type:"do",name:ht,value:Ee})},{name:u,phase:$,bare:b,beside:v,panels:g,quiz:k,remark:_,caption:Et,assumes:Nt}=t;return p`<div class="fk-part" data-step=${u??h} data-phase=${$??h} ?data-bare=${b}
        aria-busy=${!!e.client.frame?.busy}>
        <div class="fk-picture" ?hidden=${!g.length}>
          <div class="fk-panels" data-tap="repeat" ?data-beside=${v}>${g.map(ht=>pe(c,ht))}</div>
          ${Et?p`<p class="fk-says" role="status">${c.say(Et)}</p>`:h}
          ${t.buttons.length+t.controls.length?m(c,t):h}
        </div>
        <div class="fk-aside">
          ${b?h:p`<p class="fk-remark" role="status">${c.say(_)||h}</p>`}
          ${t.figures.length?f(c,t):h} ${k?ue({send:n},c,k,Yt(e,u,k)):h}
        </div>
        <div class="fk-small-print">
          ${Nt?p`<p>${c.say(Nt)}</p>`:h}
          ${t.table?p`<details @toggle=${l}><summary>${o("step.table")}</summary>${s?dt(c,t.table):h}</details>`:h}
        </div>
      </div>`}}}var fe=e=>e.replace(/\p{Surrogate}/gu,"\uFFFD");var[We,qe]=[700,5e3],$e=50,me=1,Ke={key:"tools.waiting",values:{}},ut=class{frame=null;trouble=null;slow=!1;#e=!1;#t=!1;#n=!1;#s=[];#i=null;#l=new Set;#a={slow:0,resend:0};#c;#r;#o;constructor(t,{first:s=null,memory:n,outbox:i}={}){this.#c=t,this.#r=n,this.#o=i,this.#t=(n?.load()??null)!==null,this.frame=this.#t?null:s,this.#v(),this.#h(),t.connect(this)}get connected(){return this.#e&&!this.#t}get waiting(){return this.#s.length>0}send(t,s){return this.#p({kind:"intent",intent:t,...s})}decide(t){if(this.#s.some(({kind:n})=>n==="decision"))return Promise.resolve({stale:!0});let s=this.waiting||this.#i?.message.kind==="more"?void 0:this.frame?.state;return this.#p({kind:"decision",intent:t,state:s})}async ask(t){return(await this.#p({kind:"query",intent:t})).answer}pending(t){return this.#s.filter(s=>s.latest===t).at(-1)?.intent}greet=()=>{this.#t=(this.#r?.load()??null)!==null,this.#d()};subscribe(t){return this.#l.add(t),()=>this.#l.delete(t)}close(){this.#e=!1;for(let t of Object.values(this.#a))clearTimeout(t);this.#c.close()}opened(){this.#e=!0,this.greet()}heard(t){let s=this.#i&&t.request===this.#i.request?this.#i.message:null;s&&this.#m(),s?.kind==="hello"&&(this.#t=!1,t.failed&&this.#r?.refused?.(t.failed));let{answer:n,...i}=t;this.#t||(t.snapshot!=null&&this.#r?.save(t.snapshot,t.screen)===!1&&(this.#t=this.#r?.load()!=null),this.#t||([this.frame,this.trouble]=[i,null])),s&&this.#b(s,t),this.#f(),this.#d()}lost(t,s=!1){this.#i&&(this.#i.message.mayBeDone=!0),this.#e=!1,this.#m(),this.trouble=t??this.trouble,s&&this.#u(this.#s,{failed:{key:`${t}`,values:{}}}),this.#f()}#p(t){let s=this.#s.at(-1);return t.latest&&t.latest===s?.latest&&s.state===void 0&&this.#s.pop()?.resolve?.({stale:!0}),this.#s.length>=$e?Promise.resolve({failed:Ke}):new Promise(i=>{this.#s.push({...t,resolve:i}),this.#n=!1,this.#h(),this.#d(),this.#$()})}#g(){if(this.#t)return{kind:"hello",intent:{type:"hello",snapshot:this.#r?.load()}};if(!this.frame)return;let t=this.frame.busy&&!this.#n;return this.#s[0]??(t?{kind:"more",intent:{type:"more"}}:void 0)}#d(){let t=this.#e&&!this.#i&&this.#g();if(!t)return;t.kind!=="hello"&&t.state===void 0&&(t.state=this.frame?.state,t.kind!=="more"&&this.#$());let s=Math.random(),n=JSON.stringify({...t.intent,request:s,state:t.state},(a,r)=>typeof r=="string"?fe(r):r),i=a=>{this.#a.resend=setTimeout(()=>{t.mayBeDone=!0,i(2*a)},a),this.#c.write(JSON.parse(n),t.bytes)};this.#i={message:t,request:s},i(qe)}#m(){this.#i=null,clearTimeout(this.#a.resend)}#b(t,s){if(t.kind==="more"&&(this.#n=!!s.failed),!!this.#s.includes(t))if(s.stale&&t.kind==="intent"&&!t.mayBeDone)t.state=void 0;else if(!s.failed||t.kind==="query")this.#u([t],s);else{let n=this.#s.filter(({kind:i})=>i!=="query");this.#u(n,s)}}#u(t,s){this.#s=this.#s.filter(n=>!t.includes(n)),this.#$(),clearTimeout(this.#a.slow),this.#a.slow=0,this.slow&&=this.waiting,this.#h();for(let n of t)n.resolve?.(s)}#h(){this.waiting&&(this.#a.slow||=setTimeout(()=>{this.slow=!0,this.#f()},We))}#f(){for(let t of[...this.#l])t()}#$(){let t=this.#s.filter(({kind:n,bytes:i})=>n!=="query"&&!i).map(({kind:n,intent:i,state:a})=>({kind:n,intent:i,state:a})),s=t.length?JSON.stringify({version:me,waiting:t}):null;this.#o?.store.set(this.#o.key,s)}#v(){let t=this.#o?.store.json(this.#o.key);if(!(t?.version!==me||!Array.isArray(t.waiting)))for(let s of t.waiting.slice(0,$e)){if(typeof s?.intent?.type!="string")continue;let{kind:n,intent:i,state:a}=s;n==="intent"&&this.#o?.besideSnapshot?this.#s.push({kind:n,intent:i}):this.#s.push({kind:n,intent:i,state:a,mayBeDone:a!==void 0})}}};function ge(e){let t,s={},n=!1;return{async connect(i){let a=await e;if(n)return;t=a;let r=()=>i.heard(JSON.parse(a.get("_frame")));Object.assign(s,{"change:_frame":r,"msg:custom":i.heard.bind(i)});for(let[d,l]of Object.entries(s))a.on(d,l);i.opened(),r()},write(i,a){try{t?.send(i,void 0,a&&[a])}catch{}},close(){n=!0;for(let[i,a]of Object.entries(s))t?.off(i,a)}}}var[Je,be]=[800,300],[Ge,ve]=[4,30],x=null,ke=(e,t)=>x&&Math.hypot(e.clientX-x.x,e.clientY-x.y)<t;function Ye(e,t){if(!x||!ke(e,e.pointerType==="mouse"?Ge:ve))return!1;let s=t.closest("[data-tap]")?.getAttribute("data-tap");return s==="repeat"&&t===x.control?!1:e.timeStamp<(s?x.at+be:x.guardedUntil)}function Xe(e){let t=e.target.closest("button, a.fk-button");if(!t||!e.detail)return;if(Ye(e,t)){e.stopImmediatePropagation(),e.preventDefault();return}let{clientX:s,clientY:n,timeStamp:i}=e,a={x:s,y:n,at:i,guardedUntil:i+Je,control:t,handling:!0};x=a,setTimeout(()=>Object.assign(a,{handling:!1}))}function Qe(e){e.pointerType==="mouse"&&!ke(e,ve)&&(x=null)}function ye(e){e.addEventListener("click",Xe,{capture:!0}),document.addEventListener("pointermove",Qe),e.addEventListener("keydown",t=>t.repeat&&t.key==="Enter"&&t.preventDefault())}function xt(e){let t=x;return t?.handling&&e.then(()=>{t.guardedUntil=Math.max(t.guardedUntil,performance.now()+be)}),e}var Ze=e=>/[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/.test(e)?`\u2068${e}\u2069`:e;function Ae(e,t){return t.flatMap(n=>n?[n.toLowerCase(),n.toLowerCase().split("-")[0]]:[]).find(n=>Object.hasOwn(e,n))??"en"}function we(e,t){let s=e[t],n=new Intl.PluralRules(t);return Object.assign((r,d={})=>{let l=s[r]??s[`${r}.${n.select(Number(d.n))}`]??s[`${r}.other`];return l===void 0&&console.error(`Flunkern has no text "${r}"`),(l??r).replace(/\{(\w+)\}/g,(m,f)=>Ze(String(d[f]??m)))},{lang:t,say:r=>typeof r=="string"?r:`${r?.[t]??r?.en??""}`})}var z=document.documentElement,ze={ArrowRight:1,PageDown:1,ArrowLeft:-1,PageUp:-1},Tt=class{constructor(t,s){this.setting=t,this.client=t.client,this.inApp="fkApp"in z.dataset,this.root=document.createElement("div"),this.root.className="fk fk-widget",this.root.dataset.lmSuppressShortcuts="true",ye(this.root),this.t=this.#e(),this.component=s(this)}#e(){let t=[this.chosenLanguage,this.inApp?z.lang:null,...navigator.languages],s=this.inApp?void 0:document.body.dataset.jpThemeLight,n=s?s==="false":matchMedia("(prefers-color-scheme: dark)").matches;return this.root.dataset.theme=z.dataset.fkTheme??(n?"dark":"light"),this.root.lang=Ae(this.setting.catalogue,t),we(this.setting.catalogue,this.root.lang)}adapt(){this.t=this.#e(),this.redraw()}get chosenLanguage(){return this.setting.model?.get("lang")??null}get state(){return this.client.frame?.state}send=(t,s)=>xt(this.client.send(t,s));decide=t=>xt(this.client.decide(t));ask=t=>this.client.ask(t);#t=null;update=()=>{let{frame:t,connected:s}=this.client,[n,i]=[t!==this.#t,this.#t];this.#t=t,this.root.toggleAttribute("data-connected",s),!(t&&n&&this.component.show(t.screen)===!1&&i)&&this.redraw()};onKey=t=>{let s=ze[t.key],n=t.target.matches("select, input[type=text], [type=range]"),i=!(t.altKey||t.ctrlKey||t.metaKey||t.shiftKey);s&&i&&(!n||t.key.startsWith("Page"))&&this.component.turnPage?.(s)&&t.preventDefault()};speak(t){this.setting.model?.set("lang",t),this.setting.model?.save_changes()}get focused(){return this.root.contains(document.activeElement)}redraw(){if(!this.#t){let a=this.inApp?h:p`<p class="fk-quiet" role="status">${this.t("tools.opening")}</p>`;return void kt(this.component.opening?.()??a,this.root)}let t=this.focused,s=this.find('[data-focus="grab"]');kt(this.component.view(),this.root);let n=this.find('[data-focus="grab"]'),i=!this.focused||document.activeElement?.matches('[data-focus="wait"], :disabled');t&&n&&(n!==s||i)?n.focus():t&&i&&(this.find('[data-focus="first"]')??this.find('[data-focus="wait"]'))?.focus({preventScroll:!0}),this.component.drawn?.()}find(t){return this.root.querySelector(t)}};function _e(e,t,s){let n=new Tt(s,e),i=()=>n.adapt(),a=new MutationObserver(i);a.observe(z,{attributeFilter:["lang","data-fk-theme"]}),a.observe(document.body,{attributeFilter:["data-jp-theme-light"]});let r=s.client.subscribe(n.update);s.model?.on("change:lang",i);let d=n.inApp?z:n.root;d.addEventListener("keydown",n.onKey),t.classList.add("fk-holder"),t.append(n.root),n.update();let l=()=>{a.disconnect(),d.removeEventListener("keydown",n.onKey),r(),s.model?.off("change:lang",i),n.component.stop?.()};return{host:n,component:n.component,stop:l}}var xe=e=>({open:e,render:({model:t,el:s})=>e({el:s,model:t,kernel:t,catalogue:JSON.parse(t.get("_texts")),first:JSON.parse(t.get("_frame"))})});function Te(e,{el:t,catalogue:s,first:n,kernel:i,model:a},{memory:r,outbox:d}={}){let l=new ut(ge(i),{first:n,memory:r,outbox:a?void 0:d}),{host:m,stop:f}=_e(e,t,{client:l,catalogue:s,model:a}),o=Object.assign(document.createElement("p"),{className:"fk fk-waiting",role:"status"});return(m.inApp?document.body:t).append(o),l.subscribe(()=>{o.textContent=l.slow&&l.frame?m.t("tools.waiting"):""}),()=>{f(),l.close(),o.remove()}}var oi=xe(e=>Te(he,e));export{oi as default};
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

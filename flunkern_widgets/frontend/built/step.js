var ct=globalThis,kt=e=>e,Z=ct.trustedTypes,At=Z?Z.createPolicy("lit-html",{createHTML:e=>e}):void 0,pt="$lit$",w=`lit$${Math.random().toFixed(9).slice(2)}$`,dt="?"+w,re=`<${dt}>`,S=document,q=()=>S.createComment(""),K=e=>e===null||typeof e!="object"&&typeof e!="function",$t=Array.isArray,Mt=e=>$t(e)||typeof e?.[Symbol.iterator]=="function",lt=`[ 	
\f\r]`,F=/<(?:(!--|\/[^a-zA-Z])|(\/?[a-zA-Z][^>\s]*)|(\/?$))/g,yt=/-->/g,_t=/>/g,N=RegExp(`>|${lt}(?:([^\\s"'>=/]+)(${lt}*=${lt}*(?:[^ 	
\f\r"'\`<>=]|("|')|))|$)`,"g"),xt=/'/g,wt=/"/g,Ct=/^(?:script|style|textarea|title)$/i,ht=e=>(t,...s)=>({_$litType$:e,strings:t,values:s}),p=ht(1),I=ht(2),Ae=ht(3),x=Symbol.for("lit-noChange"),u=Symbol.for("lit-nothing"),Tt=new WeakMap,P=S.createTreeWalker(S,129);function Et(e,t){if(!$t(e)||!e.hasOwnProperty("raw"))throw Error("invalid template strings array");return At!==void 0?At.createHTML(t):t}var Nt=(e,t)=>{let s=e.length-1,a=[],n,i=t===2?"<svg>":t===3?"<math>":"",r=F;for(let d=0;d<s;d++){let o=e[d],$,h,c=-1,l=0;for(;l<o.length&&(r.lastIndex=l,h=r.exec(o),h!==null);)l=r.lastIndex,r===F?h[1]==="!--"?r=yt:h[1]!==void 0?r=_t:h[2]!==void 0?(Ct.test(h[2])&&(n=RegExp("</"+h[2],"g")),r=N):h[3]!==void 0&&(r=N):r===N?h[0]===">"?(r=n??F,c=-1):h[1]===void 0?c=-2:(c=r.lastIndex-h[2].length,$=h[1],r=h[3]===void 0?N:h[3]==='"'?wt:xt):r===wt||r===xt?r=N:r===yt||r===_t?r=F:(r=N,n=void 0);let m=r===N&&e[d+1].startsWith("/>")?" ":"";i+=r===F?o+re:c>=0?(a.push($),o.slice(0,c)+pt+o.slice(c)+w+m):o+w+(c===-2?d:m)}return[Et(e,i+(e[s]||"<?>")+(t===2?"</svg>":t===3?"</math>":"")),a]},Y=class e{constructor({strings:t,_$litType$:s},a){let n;this.parts=[];let i=0,r=0,d=t.length-1,o=this.parts,[$,h]=Nt(t,s);if(this.el=e.createElement($,a),P.currentNode=this.el.content,s===2||s===3){let c=this.el.content.firstChild;c.replaceWith(...c.childNodes)}for(;(n=P.nextNode())!==null&&o.length<d;){if(n.nodeType===1){if(n.hasAttributes())for(let c of n.getAttributeNames())if(c.endsWith(pt)){let l=h[r++],m=n.getAttribute(c).split(w),f=/([.?@])?(.*)/.exec(l);o.push({type:1,index:i,name:f[2],strings:m,ctor:f[1]==="."?tt:f[1]==="?"?et:f[1]==="@"?st:B}),n.removeAttribute(c)}else c.startsWith(w)&&(o.push({type:6,index:i}),n.removeAttribute(c));if(Ct.test(n.tagName)){let c=n.textContent.split(w),l=c.length-1;if(l>0){n.textContent=Z?Z.emptyScript:"";for(let m=0;m<l;m++)n.append(c[m],q()),P.nextNode(),o.push({type:2,index:++i});n.append(c[l],q())}}}else if(n.nodeType===8)if(n.data===dt)o.push({type:2,index:i});else{let c=-1;for(;(c=n.data.indexOf(w,c+1))!==-1;)o.push({type:7,index:i}),c+=w.length-1}i++}}static createElement(t,s){let a=S.createElement("template");return a.innerHTML=t,a}};function H(e,t,s=e,a){if(t===x)return t;let n=a!==void 0?s._$Co?.[a]:s._$Cl,i=K(t)?void 0:t._$litDirective$;return n?.constructor!==i&&(n?._$AO?.(!1),i===void 0?n=void 0:(n=new i(e),n._$AT(e,s,a)),a!==void 0?(s._$Co??=[])[a]=n:s._$Cl=n),n!==void 0&&(t=H(e,n._$AS(e,t.values),n,a)),t}var z=class{constructor(t,s){this._$AV=[],this._$AN=void 0,this._$AD=t,this._$AM=s}get parentNode(){return this._$AM.parentNode}get _$AU(){return this._$AM._$AU}u(t){let{el:{content:s},parts:a}=this._$AD,n=(t?.creationScope??S).importNode(s,!0);P.currentNode=n;let i=P.nextNode(),r=0,d=0,o=a[0];for(;o!==void 0;){if(r===o.index){let $;o.type===2?$=new O(i,i.nextSibling,this,t):o.type===1?$=new o.ctor(i,o.name,o.strings,this,t):o.type===6&&($=new at(i,this,t)),this._$AV.push($),o=a[++d]}r!==o?.index&&(i=P.nextNode(),r++)}return P.currentNode=S,n}p(t){let s=0;for(let a of this._$AV)a!==void 0&&(a.strings!==void 0?(a._$AI(t,a,s),s+=a.strings.length-2):a._$AI(t[s])),s++}},O=class e{get _$AU(){return this._$AM?._$AU??this._$Cv}constructor(t,s,a,n){this.type=2,this._$AH=u,this._$AN=void 0,this._$AA=t,this._$AB=s,this._$AM=a,this.options=n,this._$Cv=n?.isConnected??!0}get parentNode(){let t=this._$AA.parentNode,s=this._$AM;return s!==void 0&&t?.nodeType===11&&(t=s.parentNode),t}get startNode(){return this._$AA}get endNode(){return this._$AB}_$AI(t,s=this){t=H(this,t,s),K(t)?t===u||t==null||t===""?(this._$AH!==u&&this._$AR(),this._$AH=u):t!==this._$AH&&t!==x&&this._(t):t._$litType$!==void 0?this.$(t):t.nodeType!==void 0?this.T(t):Mt(t)?this.k(t):this._(t)}O(t){return this._$AA.parentNode.insertBefore(t,this._$AB)}T(t){this._$AH!==t&&(this._$AR(),this._$AH=this.O(t))}_(t){this._$AH!==u&&K(this._$AH)?this._$AA.nextSibling.data=t:this.T(S.createTextNode(t)),this._$AH=t}$(t){let{values:s,_$litType$:a}=t,n=typeof a=="number"?this._$AC(t):(a.el===void 0&&(a.el=Y.createElement(Et(a.h,a.h[0]),this.options)),a);if(this._$AH?._$AD===n)this._$AH.p(s);else{let i=new z(n,this),r=i.u(this.options);i.p(s),this.T(r),this._$AH=i}}_$AC(t){let s=Tt.get(t.strings);return s===void 0&&Tt.set(t.strings,s=new Y(t)),s}k(t){$t(this._$AH)||(this._$AH=[],this._$AR());let s=this._$AH,a,n=0;for(let i of t)n===s.length?s.push(a=new e(this.O(q()),this.O(q()),this,this.options)):a=s[n],a._$AI(i),n++;n<s.length&&(this._$AR(a&&a._$AB.nextSibling,n),s.length=n)}_$AR(t=this._$AA.nextSibling,s){for(this._$AP?.(!1,!0,s);t!==this._$AB;){let a=kt(t).nextSibling;kt(t).remove(),t=a}}setConnected(t){this._$AM===void 0&&(this._$Cv=t,this._$AP?.(t))}},B=class{get tagName(){return this.element.tagName}get _$AU(){return this._$AM._$AU}constructor(t,s,a,n,i){this.type=1,this._$AH=u,this._$AN=void 0,this.element=t,this.name=s,this._$AM=n,this.options=i,a.length>2||a[0]!==""||a[1]!==""?(this._$AH=Array(a.length-1).fill(new String),this.strings=a):this._$AH=u}_$AI(t,s=this,a,n){let i=this.strings,r=!1;if(i===void 0)t=H(this,t,s,0),r=!K(t)||t!==this._$AH&&t!==x,r&&(this._$AH=t);else{let d=t,o,$;for(t=i[0],o=0;o<i.length-1;o++)$=H(this,d[a+o],s,o),$===x&&($=this._$AH[o]),r||=!K($)||$!==this._$AH[o],$===u?t=u:t!==u&&(t+=($??"")+i[o+1]),this._$AH[o]=$}r&&!n&&this.j(t)}j(t){t===u?this.element.removeAttribute(this.name):this.element.setAttribute(this.name,t??"")}},tt=class extends B{constructor(){super(...arguments),this.type=3}j(t){this.element[this.name]=t===u?void 0:t}},et=class extends B{constructor(){super(...arguments),this.type=4}j(t){this.element.toggleAttribute(this.name,!!t&&t!==u)}},st=class extends B{constructor(t,s,a,n,i){super(t,s,a,n,i),this.type=5}_$AI(t,s=this){if((t=H(this,t,s,0)??u)===x)return;let a=this._$AH,n=t===u&&a!==u||t.capture!==a.capture||t.once!==a.once||t.passive!==a.passive,i=t!==u&&(a===u||n);n&&this.element.removeEventListener(this.name,this,a),i&&this.element.addEventListener(this.name,this,t),this._$AH=t}handleEvent(t){typeof this._$AH=="function"?this._$AH.call(this.options?.host??this.element,t):this._$AH.handleEvent(t)}},at=class{constructor(t,s,a){this.element=t,this.type=6,this._$AN=void 0,this._$AM=s,this.options=a}get _$AU(){return this._$AM._$AU}_$AI(t){H(this,t)}},Pt={M:pt,P:w,A:dt,C:1,L:Nt,R:z,D:Mt,V:H,I:O,H:B,N:et,U:st,B:tt,F:at},oe=ct.litHtmlPolyfillSupport;oe?.(Y,O),(ct.litHtmlVersions??=[]).push("3.3.3");var St=(e,t,s)=>{let a=s?.renderBefore??t,n=a._$litPart$;if(n===void 0){let i=s?.renderBefore??null;a._$litPart$=n=new O(t.insertBefore(q(),i),i,void 0,s??{})}return n._$AI(e),n};var T={ATTRIBUTE:1,CHILD:2,PROPERTY:3,BOOLEAN_ATTRIBUTE:4,EVENT:5,ELEMENT:6},L=e=>(...t)=>({_$litDirective$:e,values:t}),M=class{constructor(t){}get _$AU(){return this._$AM._$AU}_$AT(t,s,a){this._$Ct=t,this._$AM=s,this._$Ci=a}_$AS(t,s){return this.update(t,s)}update(t,s){return this.render(...s)}};var{I:le}=Pt,Ht=e=>e;var Rt=e=>e.strings===void 0,Bt=()=>document.createComment(""),D=(e,t,s)=>{let a=e._$AA.parentNode,n=t===void 0?e._$AB:t._$AA;if(s===void 0){let i=a.insertBefore(Bt(),n),r=a.insertBefore(Bt(),n);s=new le(i,r,e,e.options)}else{let i=s._$AB.nextSibling,r=s._$AM,d=r!==e;if(d){let o;s._$AQ?.(e),s._$AM=e,s._$AP!==void 0&&(o=e._$AU)!==r._$AU&&s._$AP(o)}if(i!==n||d){let o=s._$AA;for(;o!==i;){let $=Ht(o).nextSibling;Ht(a).insertBefore(o,n),o=$}}}return s},C=(e,t,s=e)=>(e._$AI(t,s),e),ce={},U=(e,t=ce)=>e._$AH=t,Ot=e=>e._$AH,nt=e=>{e._$AR(),e._$AA.remove()};var It=(e,t,s)=>{let a=new Map;for(let n=t;n<=s;n++)a.set(e[n],n);return a},Lt=L(class extends M{constructor(e){if(super(e),e.type!==T.CHILD)throw Error("repeat() can only be used in text expressions")}dt(e,t,s){let a;s===void 0?s=t:t!==void 0&&(a=t);let n=[],i=[],r=0;for(let d of e)n[r]=a?a(d,r):r,i[r]=s(d,r),r++;return{values:i,keys:n}}render(e,t,s){return this.dt(e,t,s).values}update(e,[t,s,a]){let n=Ot(e),{values:i,keys:r}=this.dt(t,s,a);if(!Array.isArray(n))return this.ut=r,i;let d=this.ut??=[],o=[],$,h,c=0,l=n.length-1,m=0,f=i.length-1;for(;c<=l&&m<=f;)if(n[c]===null)c++;else if(n[l]===null)l--;else if(d[c]===r[m])o[m]=C(n[c],i[m]),c++,m++;else if(d[l]===r[f])o[f]=C(n[l],i[f]),l--,f--;else if(d[c]===r[f])o[f]=C(n[c],i[f]),D(e,o[f+1],n[c]),c++,f--;else if(d[l]===r[m])o[m]=C(n[l],i[m]),D(e,n[c],n[l]),l--,m++;else if($===void 0&&($=It(r,m,f),h=It(d,c,l)),$.has(d[c]))if($.has(d[l])){let b=h.get(r[m]),k=b!==void 0?n[b]:null;if(k===null){let g=D(e,n[c]);C(g,i[m]),o[m]=g}else o[m]=C(k,i[m]),D(e,n[c],k),n[b]=null;m++}else nt(n[l]),l--;else nt(n[c]),c++;for(;m<=f;){let b=D(e,o[f+1]);C(b,i[m]),o[m++]=b}for(;c<=l;){let b=n[c++];b!==null&&nt(b)}return this.ut=r,U(e,o),x}});var A=e=>p`<span class="fk-art" data-art=${e}></span>`;var it=L(class extends M{constructor(e){if(super(e),e.type!==T.PROPERTY&&e.type!==T.ATTRIBUTE&&e.type!==T.BOOLEAN_ATTRIBUTE)throw Error("The `live` directive is not allowed on child or event bindings");if(!Rt(e))throw Error("`live` bindings can only contain a single expression")}render(e){return e}update(e,[t]){if(t===x||t===u)return t;let s=e.element,a=e.name;if(e.type===T.PROPERTY){if(t===s[a])return x}else if(e.type===T.BOOLEAN_ATTRIBUTE){if(!!t===s.hasAttribute(a))return x}else if(e.type===T.ATTRIBUTE&&s.getAttribute(a)===t+"")return x;return U(e),t}});var R=e=>e.target,j=(e,t,s,{main:a,focus:n,disabled:i}={})=>p`<button type="button" class="fk-button ${a?"fk-main":""}" data-action=${e}
    data-focus=${n??u} aria-disabled=${i?"true":u}
    @click=${i?null:s}>${t}</button>`;function Dt(e){let t=null,s=a=>{let n=a.target.closest("button");if(!n||!a.detail)return;let i=a.pointerType==="mouse"?4:30;t&&t.button!==n&&a.timeStamp-t.event.timeStamp<400&&Math.hypot(a.clientX-t.event.clientX,a.clientY-t.event.clientY)<i?a.stopPropagation():t={event:a,button:n}};e.addEventListener("click",s,{capture:!0}),e.addEventListener("keydown",a=>a.repeat&&a.key==="Enter"&&a.preventDefault())}function Ut(e,t){return t.flatMap(a=>a?[a.toLowerCase(),a.toLowerCase().split("-")[0]]:[]).find(a=>Object.hasOwn(e,a))??"en"}function jt(e,t){let s=e[t],a=new Intl.PluralRules(t);return Object.assign((i,r={})=>{let d=s[i]??s[`${i}.${a.select(Number(r.n))}`]??s[`${i}.other`];return d===void 0&&console.error(`Flunkern has no text "${i}"`),(d??i).replace(/\{(\w+)\}/g,(o,$)=>String(r[$]??o))},{lang:t})}var G=document.documentElement,pe={ArrowRight:1,PageDown:1,ArrowLeft:-1,PageUp:-1},ut=class{constructor(t,s){this.model=t,this.catalogue=JSON.parse(t.get("_texts")),this.inApp="fkApp"in G.dataset,this.root=document.createElement("div"),this.root.className="fk fk-widget",this.root.dataset.lmSuppressShortcuts="true",Dt(this.root),this.t=this.#t(),this.component=s(this)}#t(){let t=[this.model.get("lang"),this.inApp?G.lang:null,...navigator.languages],s=this.inApp?void 0:document.body.dataset.jpThemeLight,a=s?s==="false":matchMedia("(prefers-color-scheme: dark)").matches;return this.root.dataset.theme=G.dataset.fkTheme??(a?"dark":"light"),this.root.lang=Ut(this.catalogue,t),jt(this.catalogue,this.root.lang)}adapt(){this.t=this.#t(),this.redraw()}send(t,s){this.model.send(t,void 0,s)}ask(t){let s=Math.random();return new Promise(a=>{let n=i=>{i.request===s&&(this.model.off("msg:custom",n),a(i))};this.model.on("msg:custom",n),this.send({...t,request:s})})}onKey=t=>{let s=pe[t.key],a=t.target.matches("select, input[type=text], [type=range]"),n=!(t.altKey||t.ctrlKey||t.metaKey||t.shiftKey);s&&n&&(!a||t.key.startsWith("Page"))&&this.component.turnPage?.(s)&&t.preventDefault()};speak(t){this.model.set("lang",t),this.model.save_changes()}get focused(){return this.root.contains(document.activeElement)}redraw(){let t=this.focused,s=this.find('[data-focus="grab"]');St(this.component.view(),this.root);let a=this.find('[data-focus="grab"]'),n=!this.focused||document.activeElement?.matches('[data-focus="wait"], :disabled');t&&a&&(a!==s||n)?a.focus():t&&n&&(this.find('[data-focus="first"]')??this.find('[data-focus="wait"]'))?.focus({preventScroll:!0}),this.component.drawn?.()}find(t){return this.root.querySelector(t)}};function Vt(e){return{render({model:t,el:s}){let a=new ut(t,e),n=()=>{a.component.show(JSON.parse(t.get("_screen"))),a.redraw()},i=()=>a.adapt(),r=new MutationObserver(i);r.observe(G,{attributeFilter:["lang","data-fk-theme"]}),r.observe(document.body,{attributeFilter:["data-jp-theme-light"]}),t.on("change:_screen",n),t.on("change:lang",i);let d=a.inApp?G:a.root;return d.addEventListener("keydown",a.onKey),s.classList.add("fk-holder"),s.append(a.root),n(),()=>{r.disconnect(),d.removeEventListener("keydown",a.onKey),t.off("change:_screen",n),t.off("change:lang",i),a.component.stop?.()}}}}var Wt=e=>t=>typeof t=="string"?t:`${t?.[e]??t?.en??""}`,y=e=>`${(100*e).toFixed(2)}%`;var rt=({say:e},t)=>t.ticks.map(([s,a])=>p`<i class="fk-grid" style="bottom:${y(s)}"><span>${e(a)}</span></i>`),V=({say:e},t)=>["zero","cursor","exact","guess"].map(s=>{let a=t.find(h=>h.look===s);if(!a)return u;let{way:n="level",at:i,label:r}=a,d=n==="level"?t.filter(h=>h.label&&h!==a):[],o=i>.16&&d.some(h=>h.at>i),$=s==="guess"&&d.some(h=>Math.abs(h.at-i)<.2)&&(i<.2||i>.7||d[0].at===i);return p`<i class="fk-rule" data-way=${n} data-look=${s} style="--at:${i}" ?data-crowded=${$} ?data-lower=${o||i>.9}>
      ${r?p`<span>${e(r)}</span>`:u}
    </i>`}),E=({say:e},t,s)=>p`<p class="fk-plot-key">
    ${t?p`<b>${e(t)}</b>`:u}
    ${s.map(({look:a,label:n})=>n?p`<span><i data-look=${a}></i>${e(n)}</span>`:u)}
  </p>`;function Ft(e,{columns:t,y:s,zero:a,title:n,key:i,levels:r=[],brick:d,last:o,fulcrum:$}){let{say:h}=e,c=f=>`bottom:${y(Math.min(a,f))};height:${y(Math.abs(f-a))}`,l=t.map(({filled:f,outlined:b,top:k,look:g},v)=>p`<div data-look=${g} ?data-last=${!!d&&v===o}>
      <i class="fk-filled" style=${c(f)}></i>
      <i class="fk-outlined" style=${c(b??a)} ?data-none=${Math.abs((b??a)-a)<.002}></i>
      <b style="bottom:${y(Math.max(f,b??0))}">${h(k)}</b>
    </div>`),m=Object.entries(i).map(([f,b])=>({look:f,label:b}));return p`<div class="fk-bars" role="img" aria-label=${e.t("step.picture")} ?data-thin=${t.length>24}>
    ${E(e,null,m)}
    <div class="fk-field" ?data-bricks=${!!d} style="--brick:${d??1}">
      ${rt(e,s)}<div class="fk-columns">${l}</div>${V(e,r)}
      ${$===void 0?u:p`<i class="fk-fulcrum" style="left:${y($)}"></i>`}
    </div>
    <p class="fk-names">${t.map(f=>p`<span>${f.art?A(f.art):u}<span>${h(f.name)}</span></span>`)}</p>
    ${n?p`<p class="fk-plot-title">${h(n)}</p>`:u}
  </div>`}var qt={all:[50,0],a:[25,1],A:[75,1],ab:[12.5,2],aB:[37.5,2],Ab:[62.5,2],AB:[87.5,2]};function Kt({t:e,say:t,act:s},{size:a,signs:n,filling:i,runs:r,focus:d,asking:o,groups:$,rates:h}){let c=g=>d!=="all"&&g!=="all"&&[...d].every(v=>g.includes(v)),l=(g,v=null)=>p`<button type="button" data-group=${g} aria-pressed=${g===d&&d!=="all"}
      ?data-within=${c(g)} ?data-asked=${g===o} @click=${()=>s("focus",g)}
      aria-label="${t($[g].name)}: ${t($[g].shown)}"
      ><b>${t($[g].shown)}</b>${v?p`<small>${t(v)}</small>`:u}</button>`,m=r.flatMap(([g,v,_])=>Array.from({length:v},()=>[g,_])),f=Object.entries(qt),b=g=>qt[g.length>1?g[0]:"all"],k=g=>p`<span data-trait=${g}>${t($[g].name)}</span>`;return p`<div class="fk-crowd" data-size=${a} data-signs=${n} ?data-filling=${i}>
    <div class="fk-people" role="img" aria-label=${e("step.picture")}>
      ${m.map(([g,v])=>p`<i data-cell=${g} data-lit=${v}></i>`)}
    </div>
    <div class="fk-counts">
      <svg viewBox="0 0 100 3" preserveAspectRatio="none" aria-hidden="true">
        ${f.slice(1).map(([g,[v,_]])=>I`<path d="M${b(g)[0]} ${_-.5}L${v} ${_+.5}" />`)}
      </svg>
      ${f.map(([g,[v,_]])=>p`<span style="--x:${v}%;--level:${_}">
          ${h[g]?p`<em>${t(h[g])}</em>`:u}${l(g,$[g==="all"?g:g.slice(-1)].name)}
        </span>`)}
    </div>
    <table class="fk-two-way">
      <tr><td></td><th scope="col">${k("b")}</th><th scope="col">${k("B")}</th><th scope="col">Σ</th></tr>
      ${["a","A",""].map(g=>p`<tr>
          <th scope="row">${g?k(g):"\u03A3"}</th>
          ${["b","B",""].map(v=>p`<td>${l(g+v||"all")}</td>`)}
        </tr>`)}
    </table>
  </div>`}function Yt(e,{x:t,y:s,drag:a,notches:n,reach:i,paths:r,rules:d,dots:o}){let $=c=>{let l=c.currentTarget;c.type==="pointerdown"&&l.setPointerCapture(c.pointerId);let m=c.type==="pointerdown"&&c.pointerType==="touch";if(!a||m||!l.hasPointerCapture(c.pointerId))return;let{left:f,width:b}=l.getBoundingClientRect();e.drag(a,Math.min(Math.max((c.clientX-f)/b,0),1),n)},h=c=>p`<svg viewBox="0 0 1000 1000" preserveAspectRatio="none" style="--reach:${c?1:i}">
      ${r.map(({points:l,look:m})=>m==="band"===c?I`<polyline points=${l} data-look=${m} />`:u)}
    </svg>`;return p`<div class="fk-lines" role="img" aria-label=${e.t("step.picture")}>
    ${E(e,s.title,r)}
    <div class="fk-field" ?data-drags=${!!a} @pointerdown=${$} @pointermove=${$} @pointerup=${$}>
      ${rt(e,s)} ${h(!0)} ${h(!1)} ${V(e,d)}
      ${o.map(c=>p`<i class="fk-dot" data-look=${c.look} style="left:${y(c.x)};bottom:${y(c.y)}"></i>`)}
    </div>
    <p class="fk-ticks">${t.ticks.map(([c,l])=>p`<span style="--at:${c}">${e.say(l)}</span>`)}</p>
    <p class="fk-plot-title">${e.say(t.title)}</p>
  </div>`}var de=16,Gt=({say:e},{guess:t,exact:s,ends:a})=>p`<div class="fk-gauge">
    <small>${e(a[0])}</small>
    <p style="--guess:${(t??s)?.at??0};--exact:${s?.at??0}">
      ${Object.entries({guess:t,exact:s}).map(([n,i])=>i?p`<span data-look=${n} style="--at:${i.at}"><b>${e(i.label)}</b></span>`:u)}
    </p>
    <small>${e(a[1])}</small>
  </div>`;function Xt({t:e,say:t},{pans:s}){let a=de*Math.tanh(6*(s[1].share-s[0].share));return p`<div class="fk-balance" role="img" aria-label=${e("step.picture")} style="--tilt:${a}deg">
    <div>
      ${s.map(({label:n,share:i,shown:r},d)=>p`<p data-look=${d?"second":"first"}>
          <i style="--share:${i}"></i><span><b>${t(n)}</b>${t(r)}</span>
        </p>`)}
    </div>
  </div>`}var Jt=(e,{key:t,rows:s})=>p`<div class="fk-standings" role="img" aria-label=${e.t("step.picture")}>
    ${E(e,null,[{look:"band",label:t}])}
    ${s.map(a=>p`<div style="--rate:${a.rate};--low:${a.low};--high:${a.high}">
        ${A(a.art)}<span>${e.say(a.name)}<b>${e.say(a.shown)}</b></span><p><i></i><i></i></p>
      </div>`)}
  </div>`;var X=L(class extends M{constructor(){super(...arguments),this.key=u}render(e,t){return this.key=e,t}update(e,[t,s]){return t!==this.key&&(U(e),this.key=t),s}});var $e=["bomb","choice","reverse","double"];function W(e){let[t,s=""]=e.split("-");return{kind:t,value:s}}function J(e,t){let{kind:s,value:a}=W(t);return`${e(`card.${s}`)} ${a}`.trim()}function mt(e,t){let{kind:s,value:a}=W(t),n=$e.includes(s)&&s!=="bomb"?e(`short.${s}`):e(`card.${s}`);return p`<span class="fk-card ${a?"":"fk-action"}" data-kind=${s} aria-hidden="true">
    ${a?p`<b>${a}</b>`:u}${A(s)}<i>${n}</i>
  </span>`}var ft=()=>p`<span class="fk-back fk-art" data-art="back"></span>`;function he({t:e,say:t,act:s},{cards:a,label:n,mark:i,pick:r,flip:d,pile:o}){let $=(h,c)=>{let l=h?J(e,h):e("step.face_down"),m=h?mt(e,h):u,f=d?p`<span class="fk-turning" ?data-up=${!!h}>${ft()}${m}</span>`:h?m:ft(),b=i&&h?`${W(h).kind===i}`:u;return r?p`<button type="button" style="--i:${c}" data-card=${h} data-focus="first" aria-label=${l}
          @click=${()=>s("choose",h)}>${f}</button>`:p`<span role="img" style="--i:${c}" aria-label=${l} data-marked=${b}>${f}</span>`};return p`<div class="fk-laid" style="--n:${a.length}" ?data-pile=${o!==null}>
    <div>${a.map($)}${o?p`<b class="fk-copies">${o}</b>`:u}</div>
    ${n?p`<p>${t(n)}</p>`:u}
  </div>`}function Qt(e,{groups:t,who:s,says:a,verdict:n,trail:i,turn:r,slim:d}){let{t:o,say:$}=e,h=p`<div class="fk-speaker">${A(`${s}`)}<p>${$(a)}</p></div>`,c=i?.map(([m,f])=>p`<span role="img" aria-label=${J(o,m)} data-look=${f}>${mt(o,m)}</span>`),l=p`<div class="fk-spots">
    ${t.map(m=>he(e,m))}
    ${n?p`<b class="fk-call" data-look=${n[0]}>${$(n[1])}</b>`:u}
  </div>`;return p`<div class="fk-scene ${d?"fk-slim":""}">
    ${s?h:u} ${t.length?X(r,l):u}
    ${i?p`<div class="fk-trail">${c}</div>`:u}
  </div>`}var gt=({say:e},{head:t,rows:s})=>p`<table class="fk-numbers">
    <thead><tr>${t.map(a=>p`<th scope="col">${e(a)}</th>`)}</tr></thead>
    <tbody>
      ${s.map(([a,...n])=>p`<tr><th scope="row">${e(a)}</th>${n.map(i=>p`<td>${e(i)}</td>`)}</tr>`)}
    </tbody>
  </table>`,Zt=({say:e},{ask:t,solution:s,why:a})=>p`<div class="fk-recap"><p class="fk-quiet">${e(t)}</p><b>${e(s)}</b><p>${e(a)}</p></div>`;function zt({say:e,act:t},{nodes:s,ends:a,names:n,chosen:i}){let r=Math.max(...s.map(l=>l.depth)),d=l=>l?[l.depth/r,(l.from+l.to+1)/2/a.length]:[0,.5],o=s.map(l=>[...d(s[l.parent??-1]),...d(l)]),$=s.map(({lit:l,share:m},f)=>{let[b,k,g,v]=o[f],_=(b+g)/2;return I`<path d="M${b} ${k}C${_} ${k} ${_} ${v} ${g} ${v}" data-lit=${l} style="--share:${m}" />`}),h=s.map((l,m)=>{let[f,b,k,g]=o[m];return p`<b data-lit=${l.lit} style="left:${y(.46*f+.54*k)};top:${y(.42*b+.58*g)}">${e(l.written)}</b>
      <span class=${l.art?"fk-knot":"fk-label"} data-lit=${l.lit} ?data-crossed=${l.crossed} title=${e(l.label)}
        style="left:${y(k)};top:${y(g)}">${l.art?A(l.art):e(l.label)}</span>`}),c=a.map(([l,m],f)=>i?p`<button type="button" aria-pressed=${i.includes(f)} aria-label="${e(n[f])}: ${e(l)}"
          @click=${()=>t("path",f)}>${e(l)}</button>`:p`<p><small>${e(n[f])}</small><b>${e(l)}</b><small>${e(m)}</small></p>`);return p`<div class="fk-tree" style="--paths:${a.length}" data-depth=${r} ?data-worded=${!s[0].art}>
    <div aria-hidden="true"><svg viewBox="0 0 1 1" preserveAspectRatio="none">${$}</svg>${h}</div>
    <div class="fk-tips">${c}</div>
  </div>`}function te(e,{links:t,room:s,art:a,key:n,guess:i}){let r=Array.from({length:s},(o,$)=>{let{factor:h="",share:c=0,shown:l=""}=t[$]??{};return p`<div ?data-idle=${!h} style="--share:${c};--before:${h?t[$-1]?.share??1:0}">
      <span><span class="fk-knot" data-crossed>${A(a)}</span>${$&&h?"\xD7 ":""}${h}</span>
      <p><i></i><b>${e.say(l)}</b></p>
    </div>`}),d=["marked","good"].map((o,$)=>({look:o,label:n[$]}));return p`<div class="fk-chain" role="img" aria-label=${e.t("step.picture")}>
    ${E(e,null,d)}
    <div class="fk-links">
      ${r}<span class="fk-over">${i?V(e,[{...i,way:"upright",look:"guess"}]):u}</span>
    </div>
  </div>`}var[bt,ee,vt,Q]=[6,20,15,11];function ue(e,t){let s=[],[a,n,i]=[0,0,0];for(let[r,d]of t.entries()){for(let[o,$]of d.entries()){let h=e==="vegetable",c=[(ee-vt)/2+o%vt,Math.floor(o/vt)],l=h?[o,r]:e==="value"?[a+Math.floor(o/bt),o%bt]:c,m=h?n*Q+o:i+o;s[$]=`--x:${l[0]};--y:${l[1]};--nx:${m%Q};--ny:${Math.floor(m/Q)}`}a+=Math.ceil(d.length/bt)+.22,n+=Math.ceil(d.length/Q),i+=d.length}return s}function me(e){let t=[...e.currentTarget.querySelectorAll("button")],s=t.indexOf(e.target),a=i=>t[i]?.dataset.kind,n={ArrowRight:s+1,ArrowLeft:s-1,ArrowDown:t.findIndex((i,r)=>r>s&&a(r)!==a(s)),ArrowUp:t.findLastIndex((i,r)=>r<s&&a(r)!==a(s))}[e.key];if(n!==void 0&&(e.preventDefault(),e.stopPropagation(),!!t[n])){for(let i of t)i.tabIndex=i===t[n]?0:-1;t[n].focus()}}function se({t:e,act:t},{order:s,cards:a,groups:n,states:i,keys:r}){let d=ue(s,n),o=a.map(($,h)=>{let{kind:c,value:l}=W($),[m,f,b]=[i[h],()=>t("tap",h),p`<b>${l}</b>${A(c)}`];return r?p`<button type="button" tabindex=${h?-1:0} style=${d[h]} data-kind=${c} data-state=${m}
          aria-label=${J(e,$)} aria-pressed=${m==="gone"} @click=${f}>${b}</button>`:p`<span style=${d[h]} data-kind=${c} data-state=${m} @click=${f}>${b}</span>`});return p`<div class="fk-wall" role=${r?"toolbar":"img"} aria-label=${e(r?"step.wall":"step.picture")}
    style="--wide:${ee};--narrow:${Q}" @keydown=${r?me:u}><div>${o}</div></div>`}var ot=class{#t=new Map;#e=!1;constructor(t){this.host=t}place=t=>this.#t.get(t.name)??t.place;async set(t,s){if(this.#t.set(t,s),!this.#e){for(this.#e=!0;this.#t.size;){let[[a,n]]=this.#t;await this.host.ask({type:"set",name:a,place:n}),this.#t.get(a)===n&&this.#t.delete(a)}this.#e=!1,this.host.redraw()}}};function ae({say:e},t,s){let{name:a,type:n}=s,[i,r]=[e(s.label),t.place(s)];return n==="slider"?p`<label class="fk-slider" data-control=${a}>
      <span>${i} <b aria-hidden="true">${e(s.shown)}</b></span>
      <input type="range" min="0" max=${s.last} .value=${it(`${r}`)} aria-valuetext=${e(s.shown)}
        @input=${d=>t.set(a,Number(R(d).value))}>
    </label>`:n==="switch"?p`<label class="fk-switch" data-control=${a}>
      <input type="checkbox" role="switch" .checked=${it(r===1)}
        @change=${d=>t.set(a,Number(R(d).checked))}>
      <span>${i}</span>
    </label>`:p`<div class="fk-segments" role="group" aria-label=${i} data-control=${a}>
    <span aria-hidden="true">${i}${s.options[0].art?p` <b>${e(s.options[s.place].label)}</b>`:u}</span>
    <div>
      ${s.options.map((d,o)=>p`<button type="button" aria-pressed=${o===r} @click=${()=>t.set(a,o)}
          aria-label=${d.art?e(d.label):u} title=${d.art?e(d.label):u}
          >${d.art?A(d.art):e(d.label)}</button>`)}
    </div>
  </div>`}var fe={open:"step.open",right:"step.solved",shown:"step.shown"};function ge({t:e},{kind:t,most:s}){let a=t==="chance"?100:Math.max(s,10),n=new Intl.NumberFormat(e.lang,{style:t==="chance"?"percent":"decimal"}),i=r=>{let d=R(r),o=d.form?.elements.namedItem("answer");o.value=n.format(s*Number(d.value)/a),d.setAttribute("aria-valuetext",o.value)};return p`<div class="fk-slider fk-guessing">
    <input type="range" min="0" max=${a} value=${a/2} aria-label=${e("step.guess_slider")} @input=${i} @click=${i}>
    <span aria-hidden="true"><small>${n.format(0)}</small><small>${n.format(s)}</small></span>
  </div>`}function be(e,t,s){let{t:a,say:n}=t,{name:i,guess:r,kind:d}=s;return d==="choice"?p`<div class="fk-picks">
      ${s.options.map((c,l)=>j("option",n(c),()=>e.send({type:"answer",name:i,text:`${l}`}),{disabled:s.tries.includes(`${l}`),focus:"first"}))}
    </div>`:p`<form class="fk-answer ${r?"fk-guess":""}" @submit=${c=>{c.preventDefault();let l=new FormData(c.target).get("answer");e.send({type:"answer",name:i,text:l})}} @keydown=${c=>{c.key!=="Enter"||c.isComposing||c.repeat||(c.preventDefault(),R(c).form?.requestSubmit())}}>
    <input type="text" name="answer" maxlength="200" autocomplete="off" autocapitalize="off" spellcheck="false"
      enterkeyhint="done" data-focus="first" @input=${c=>{let l=R(c),m=l.form?.querySelector("[type=range]"),f=/^\s*(\d+(?:[.,]\d+)?)\s*(?:(%)|[^\d.,]+([1-9]\d*))?\s*$/.exec(l.value);if(!m||!f)return;let b=Number(f[1].replace(",","."))/Number(f[3]??1),k=d==="chance"&&(f[2]||b>1)?b/100:b/s.most;m.value=`${k*Number(m.max)}`}} aria-label=${a(r?"step.your_guess":"step.your_answer")}
      placeholder=${r?"?":a(d==="chance"?"step.example":"step.your_answer")}>
    ${r?ge(t,s):u}
    <button class="fk-button fk-main" data-action="answer">${a(r?"step.commit":"step.submit")}</button>
  </form>`}function ve({t:e,say:t},{status:s,guess:a,guessed:n,says:i,solution:r,why:d,tries:o}){return s==="open"?i?X(o.length,p`<p class="fk-hint">${t(i)}</p>`):u:a?p`<p class="fk-locked-in">${n?p`<b>${t(n)}</b>`:u}
      ${e(n?"step.committed":"step.skipped")}</p>`:p`<p class="fk-solved" data-status=${s}>
    <b>${e(s==="right"?"step.right":"step.solution")} <span>${t(r)}</span></b> ${t(d)}
  </p>`}function ne(e,t,s){let{t:a,say:n}=t,{name:i,all:r,status:d}=s,o=l=>e.send({type:"question",name:l}),$=r.findIndex(l=>l.name===i),h=[...r.slice($),...r].find(l=>l.status==="open"),c=r.map((l,m)=>p`<button type="button" data-status=${l.status} aria-current=${l.name===i}
      aria-label="${a("step.question",{n:m+1})}, ${a(fe[l.status]??"step.solved")}"
      @click=${()=>o(l.name)}><i>${l.status==="right"?"\u2713":m+1}</i></button>`);return p`<div class="fk-quiz" data-question=${i} data-status=${d}>
    ${r.length>1?p`<div class="fk-pips">${c}</div>`:u}
    <p class="fk-ask" aria-live="polite">${n(s.ask).split(`
`).map(l=>p`<span>${l} </span>`)}</p>
    ${d==="open"?X(i,be(e,t,s)):u}
    <div role="status" tabindex="-1" data-focus="wait">${ve(t,s)}</div>
    ${s.may_give_up?j("solution",a("step.give_up"),()=>e.send({type:"solution",name:i})):u}
    ${d!=="open"&&h?j("onward",a("step.next_question"),()=>o(h.name),{main:!0,focus:"first"}):u}
  </div>`}var ke={balance:Xt,bars:Ft,chain:te,crowd:Kt,gauge:Gt,league:Jt,lines:Yt,recap:Zt,scene:Qt,table:gt,tree:zt,wall:se},oa=Vt(e=>{let t,s=!1,a=new ot(e),n=(o,$,h)=>{let c=t.controls.find(f=>f.name===o);if(!c)return;let l=h?.map(f=>Math.abs(f-$)),m=l?l.indexOf(Math.min(...l)):Math.round($*c.last);m!==a.place(c)&&a.set(o,m)},i=async()=>{for(s=!0;t.busy;)await e.ask({type:"do",name:"more"});s=!1},r=o=>p`<div class="fk-handles">
      ${t.buttons.length?p`<div class="fk-actions">${Lt(t.buttons,({action:$,value:h})=>`${$}/${h}`,({action:$,value:h,label:c,main:l,off:m,art:f})=>j($,p`${f?A(f):u}${o.say(c)}`,()=>o.act($,h),{main:l&&!m,disabled:m,focus:"first"}))}</div>`:u}
      ${t.controls.map($=>ae(o,a,$))}
    </div>`,d=({say:o})=>p`<dl class="fk-figures" aria-live="polite" ?data-many=${t.figures.length>2||!!t.quiz}>
      ${t.figures.map(({name:$,label:h,shown:c,ways:l})=>p`<div data-figure=${$}>
          <dt>${o(h)}</dt><dd><b>${o(c)}</b>${l.map(m=>p`<span>${o(m)}</span>`)}</dd>
        </div>`)}
    </dl>`;return{show(o){t=o,t.busy&&!s&&i()},stop(){t.busy=!1},view(){let{t:o}=e;if(t.locked)return p`<p class="fk-closed">${A("back")}${o("step.locked")}</p>`;let $={t:o,say:Wt(o.lang),drag:n,act:(_,ie)=>e.send({type:"do",name:_,value:ie})},{name:h,phase:c,bare:l,beside:m,panels:f,quiz:b,remark:k,caption:g,assumes:v}=t;return p`<div class="fk-part" data-step=${h??u} data-phase=${c??u} ?data-bare=${l}
        aria-busy=${t.busy}>
        <div class="fk-picture" ?hidden=${!f.length}>
          <div class="fk-panels" ?data-beside=${m}>${f.map(_=>ke[_.type]($,_))}</div>
          ${g?p`<p class="fk-says" role="status">${$.say(g)}</p>`:u}
          ${t.buttons.length+t.controls.length?r($):u}
        </div>
        <div class="fk-aside">
          ${l?u:p`<p class="fk-remark" role="status">${$.say(k)||u}</p>`}
          ${t.figures.length?d($):u} ${b?ne(e,$,b):u}
        </div>
        <div class="fk-small-print">
          ${v?p`<p>${$.say(v)}</p>`:u}
          ${t.table?p`<details><summary>${o("step.table")}</summary>${gt($,t.table)}</details>`:u}
        </div>
      </div>`}}});export{oa as default};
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

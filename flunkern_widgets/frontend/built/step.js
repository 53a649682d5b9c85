var $t=globalThis,_t=e=>e,Z=$t.trustedTypes,wt=Z?Z.createPolicy("lit-html",{createHTML:e=>e}):void 0,ut="$lit$",x=`lit$${Math.random().toFixed(9).slice(2)}$`,mt="?"+x,me=`<${mt}>`,P=document,q=()=>P.createComment(""),K=e=>e===null||typeof e!="object"&&typeof e!="function",ht=Array.isArray,Nt=e=>ht(e)||typeof e?.[Symbol.iterator]=="function",dt=`[ 	
\f\r]`,F=/<(?:(!--|\/[^a-zA-Z])|(\/?[a-zA-Z][^>\s]*)|(\/?$))/g,xt=/-->/g,Tt=/>/g,N=RegExp(`>|${dt}(?:([^\\s"'>=/]+)(${dt}*=${dt}*(?:[^ 	
\f\r"'\`<>=]|("|')|))|$)`,"g"),Mt=/'/g,Et=/"/g,St=/^(?:script|style|textarea|title)$/i,ft=e=>(t,...s)=>({_$litType$:e,strings:t,values:s}),l=ft(1),R=ft(2),He=ft(3),w=Symbol.for("lit-noChange"),u=Symbol.for("lit-nothing"),Ct=new WeakMap,S=P.createTreeWalker(P,129);function Pt(e,t){if(!ht(e)||!e.hasOwnProperty("raw"))throw Error("invalid template strings array");return wt!==void 0?wt.createHTML(t):t}var Ht=(e,t)=>{let s=e.length-1,a=[],n,i=t===2?"<svg>":t===3?"<math>":"",r=F;for(let d=0;d<s;d++){let c=e[d],f,$,p=-1,o=0;for(;o<c.length&&(r.lastIndex=o,$=r.exec(c),$!==null);)o=r.lastIndex,r===F?$[1]==="!--"?r=xt:$[1]!==void 0?r=Tt:$[2]!==void 0?(St.test($[2])&&(n=RegExp("</"+$[2],"g")),r=N):$[3]!==void 0&&(r=N):r===N?$[0]===">"?(r=n??F,p=-1):$[1]===void 0?p=-2:(p=r.lastIndex-$[2].length,f=$[1],r=$[3]===void 0?N:$[3]==='"'?Et:Mt):r===Et||r===Mt?r=N:r===xt||r===Tt?r=F:(r=N,n=void 0);let m=r===N&&e[d+1].startsWith("/>")?" ":"";i+=r===F?c+me:p>=0?(a.push(f),c.slice(0,p)+ut+c.slice(p)+x+m):c+x+(p===-2?d:m)}return[Pt(e,i+(e[s]||"<?>")+(t===2?"</svg>":t===3?"</math>":"")),a]},Y=class e{constructor({strings:t,_$litType$:s},a){let n;this.parts=[];let i=0,r=0,d=t.length-1,c=this.parts,[f,$]=Ht(t,s);if(this.el=e.createElement(f,a),S.currentNode=this.el.content,s===2||s===3){let p=this.el.content.firstChild;p.replaceWith(...p.childNodes)}for(;(n=S.nextNode())!==null&&c.length<d;){if(n.nodeType===1){if(n.hasAttributes())for(let p of n.getAttributeNames())if(p.endsWith(ut)){let o=$[r++],m=n.getAttribute(p).split(x),h=/([.?@])?(.*)/.exec(o);c.push({type:1,index:i,name:h[2],strings:m,ctor:h[1]==="."?tt:h[1]==="?"?et:h[1]==="@"?st:B}),n.removeAttribute(p)}else p.startsWith(x)&&(c.push({type:6,index:i}),n.removeAttribute(p));if(St.test(n.tagName)){let p=n.textContent.split(x),o=p.length-1;if(o>0){n.textContent=Z?Z.emptyScript:"";for(let m=0;m<o;m++)n.append(p[m],q()),S.nextNode(),c.push({type:2,index:++i});n.append(p[o],q())}}}else if(n.nodeType===8)if(n.data===mt)c.push({type:2,index:i});else{let p=-1;for(;(p=n.data.indexOf(x,p+1))!==-1;)c.push({type:7,index:i}),p+=x.length-1}i++}}static createElement(t,s){let a=P.createElement("template");return a.innerHTML=t,a}};function H(e,t,s=e,a){if(t===w)return t;let n=a!==void 0?s._$Co?.[a]:s._$Cl,i=K(t)?void 0:t._$litDirective$;return n?.constructor!==i&&(n?._$AO?.(!1),i===void 0?n=void 0:(n=new i(e),n._$AT(e,s,a)),a!==void 0?(s._$Co??=[])[a]=n:s._$Cl=n),n!==void 0&&(t=H(e,n._$AS(e,t.values),n,a)),t}var z=class{constructor(t,s){this._$AV=[],this._$AN=void 0,this._$AD=t,this._$AM=s}get parentNode(){return this._$AM.parentNode}get _$AU(){return this._$AM._$AU}u(t){let{el:{content:s},parts:a}=this._$AD,n=(t?.creationScope??P).importNode(s,!0);S.currentNode=n;let i=S.nextNode(),r=0,d=0,c=a[0];for(;c!==void 0;){if(r===c.index){let f;c.type===2?f=new I(i,i.nextSibling,this,t):c.type===1?f=new c.ctor(i,c.name,c.strings,this,t):c.type===6&&(f=new at(i,this,t)),this._$AV.push(f),c=a[++d]}r!==c?.index&&(i=S.nextNode(),r++)}return S.currentNode=P,n}p(t){let s=0;for(let a of this._$AV)a!==void 0&&(a.strings!==void 0?(a._$AI(t,a,s),s+=a.strings.length-2):a._$AI(t[s])),s++}},I=class e{get _$AU(){return this._$AM?._$AU??this._$Cv}constructor(t,s,a,n){this.type=2,this._$AH=u,this._$AN=void 0,this._$AA=t,this._$AB=s,this._$AM=a,this.options=n,this._$Cv=n?.isConnected??!0}get parentNode(){let t=this._$AA.parentNode,s=this._$AM;return s!==void 0&&t?.nodeType===11&&(t=s.parentNode),t}get startNode(){return this._$AA}get endNode(){return this._$AB}_$AI(t,s=this){t=H(this,t,s),K(t)?t===u||t==null||t===""?(this._$AH!==u&&this._$AR(),this._$AH=u):t!==this._$AH&&t!==w&&this._(t):t._$litType$!==void 0?this.$(t):t.nodeType!==void 0?this.T(t):Nt(t)?this.k(t):this._(t)}O(t){return this._$AA.parentNode.insertBefore(t,this._$AB)}T(t){this._$AH!==t&&(this._$AR(),this._$AH=this.O(t))}_(t){this._$AH!==u&&K(this._$AH)?this._$AA.nextSibling.data=t:this.T(P.createTextNode(t)),this._$AH=t}$(t){let{values:s,_$litType$:a}=t,n=typeof a=="number"?this._$AC(t):(a.el===void 0&&(a.el=Y.createElement(Pt(a.h,a.h[0]),this.options)),a);if(this._$AH?._$AD===n)this._$AH.p(s);else{let i=new z(n,this),r=i.u(this.options);i.p(s),this.T(r),this._$AH=i}}_$AC(t){let s=Ct.get(t.strings);return s===void 0&&Ct.set(t.strings,s=new Y(t)),s}k(t){ht(this._$AH)||(this._$AH=[],this._$AR());let s=this._$AH,a,n=0;for(let i of t)n===s.length?s.push(a=new e(this.O(q()),this.O(q()),this,this.options)):a=s[n],a._$AI(i),n++;n<s.length&&(this._$AR(a&&a._$AB.nextSibling,n),s.length=n)}_$AR(t=this._$AA.nextSibling,s){for(this._$AP?.(!1,!0,s);t!==this._$AB;){let a=_t(t).nextSibling;_t(t).remove(),t=a}}setConnected(t){this._$AM===void 0&&(this._$Cv=t,this._$AP?.(t))}},B=class{get tagName(){return this.element.tagName}get _$AU(){return this._$AM._$AU}constructor(t,s,a,n,i){this.type=1,this._$AH=u,this._$AN=void 0,this.element=t,this.name=s,this._$AM=n,this.options=i,a.length>2||a[0]!==""||a[1]!==""?(this._$AH=Array(a.length-1).fill(new String),this.strings=a):this._$AH=u}_$AI(t,s=this,a,n){let i=this.strings,r=!1;if(i===void 0)t=H(this,t,s,0),r=!K(t)||t!==this._$AH&&t!==w,r&&(this._$AH=t);else{let d=t,c,f;for(t=i[0],c=0;c<i.length-1;c++)f=H(this,d[a+c],s,c),f===w&&(f=this._$AH[c]),r||=!K(f)||f!==this._$AH[c],f===u?t=u:t!==u&&(t+=(f??"")+i[c+1]),this._$AH[c]=f}r&&!n&&this.j(t)}j(t){t===u?this.element.removeAttribute(this.name):this.element.setAttribute(this.name,t??"")}},tt=class extends B{constructor(){super(...arguments),this.type=3}j(t){this.element[this.name]=t===u?void 0:t}},et=class extends B{constructor(){super(...arguments),this.type=4}j(t){this.element.toggleAttribute(this.name,!!t&&t!==u)}},st=class extends B{constructor(t,s,a,n,i){super(t,s,a,n,i),this.type=5}_$AI(t,s=this){if((t=H(this,t,s,0)??u)===w)return;let a=this._$AH,n=t===u&&a!==u||t.capture!==a.capture||t.once!==a.once||t.passive!==a.passive,i=t!==u&&(a===u||n);n&&this.element.removeEventListener(this.name,this,a),i&&this.element.addEventListener(this.name,this,t),this._$AH=t}handleEvent(t){typeof this._$AH=="function"?this._$AH.call(this.options?.host??this.element,t):this._$AH.handleEvent(t)}},at=class{constructor(t,s,a){this.element=t,this.type=6,this._$AN=void 0,this._$AM=s,this.options=a}get _$AU(){return this._$AM._$AU}_$AI(t){H(this,t)}},Bt={M:ut,P:x,A:mt,C:1,L:Ht,R:z,D:Nt,V:H,I,H:B,N:et,U:st,B:tt,F:at},he=$t.litHtmlPolyfillSupport;he?.(Y,I),($t.litHtmlVersions??=[]).push("3.3.3");var Ot=(e,t,s)=>{let a=s?.renderBefore??t,n=a._$litPart$;if(n===void 0){let i=s?.renderBefore??null;a._$litPart$=n=new I(t.insertBefore(q(),i),i,void 0,s??{})}return n._$AI(e),n};var T={ATTRIBUTE:1,CHILD:2,PROPERTY:3,BOOLEAN_ATTRIBUTE:4,EVENT:5,ELEMENT:6},L=e=>(...t)=>({_$litDirective$:e,values:t}),M=class{constructor(t){}get _$AU(){return this._$AM._$AU}_$AT(t,s,a){this._$Ct=t,this._$AM=s,this._$Ci=a}_$AS(t,s){return this.update(t,s)}update(t,s){return this.render(...s)}};var{I:fe}=Bt,It=e=>e;var Lt=e=>e.strings===void 0,Rt=()=>document.createComment(""),D=(e,t,s)=>{let a=e._$AA.parentNode,n=t===void 0?e._$AB:t._$AA;if(s===void 0){let i=a.insertBefore(Rt(),n),r=a.insertBefore(Rt(),n);s=new fe(i,r,e,e.options)}else{let i=s._$AB.nextSibling,r=s._$AM,d=r!==e;if(d){let c;s._$AQ?.(e),s._$AM=e,s._$AP!==void 0&&(c=e._$AU)!==r._$AU&&s._$AP(c)}if(i!==n||d){let c=s._$AA;for(;c!==i;){let f=It(c).nextSibling;It(a).insertBefore(c,n),c=f}}}return s},E=(e,t,s=e)=>(e._$AI(t,s),e),ge={},U=(e,t=ge)=>e._$AH=t,Dt=e=>e._$AH,nt=e=>{e._$AR(),e._$AA.remove()};var Ut=(e,t,s)=>{let a=new Map;for(let n=t;n<=s;n++)a.set(e[n],n);return a},jt=L(class extends M{constructor(e){if(super(e),e.type!==T.CHILD)throw Error("repeat() can only be used in text expressions")}dt(e,t,s){let a;s===void 0?s=t:t!==void 0&&(a=t);let n=[],i=[],r=0;for(let d of e)n[r]=a?a(d,r):r,i[r]=s(d,r),r++;return{values:i,keys:n}}render(e,t,s){return this.dt(e,t,s).values}update(e,[t,s,a]){let n=Dt(e),{values:i,keys:r}=this.dt(t,s,a);if(!Array.isArray(n))return this.ut=r,i;let d=this.ut??=[],c=[],f,$,p=0,o=n.length-1,m=0,h=i.length-1;for(;p<=o&&m<=h;)if(n[p]===null)p++;else if(n[o]===null)o--;else if(d[p]===r[m])c[m]=E(n[p],i[m]),p++,m++;else if(d[o]===r[h])c[h]=E(n[o],i[h]),o--,h--;else if(d[p]===r[h])c[h]=E(n[p],i[h]),D(e,c[h+1],n[p]),p++,h--;else if(d[o]===r[m])c[m]=E(n[o],i[m]),D(e,n[p],n[o]),o--,m++;else if(f===void 0&&(f=Ut(r,m,h),$=Ut(d,p,o)),f.has(d[p]))if(f.has(d[o])){let b=$.get(r[m]),v=b!==void 0?n[b]:null;if(v===null){let g=D(e,n[p]);E(g,i[m]),c[m]=g}else c[m]=E(v,i[m]),D(e,n[p],v),n[b]=null;m++}else nt(n[o]),o--;else nt(n[p]),p++;for(;m<=h;){let b=D(e,c[h+1]);E(b,i[m]),c[m++]=b}for(;p<=o;){let b=n[p++];b!==null&&nt(b)}return this.ut=r,U(e,c),w}});var A=e=>l`<span class="fk-art" data-art=${e}></span>`;var Vt=e=>t=>typeof t=="string"?t:`${t?.[e]??t?.en??""}`,y=e=>`${(100*e).toFixed(2)}%`;var it=({say:e},t)=>t.ticks.map(([s,a])=>l`<i class="fk-grid" style="bottom:${y(s)}"><span>${e(a)}</span></i>`),j=({say:e},t)=>["zero","cursor","exact","guess"].map(s=>{let a=t.find($=>$.look===s);if(!a)return u;let{way:n="level",at:i,label:r}=a,d=n==="level"?t.filter($=>$.label&&$!==a):[],c=i>.16&&d.some($=>$.at>i),f=s==="guess"&&d.some($=>Math.abs($.at-i)<.2)&&(i<.2||i>.7||d[0].at===i);return l`<i class="fk-rule" data-way=${n} data-look=${s} style="--at:${i}" ?data-crowded=${f} ?data-lower=${c||i>.9}>
      ${r?l`<span>${e(r)}</span>`:u}
    </i>`}),C=({say:e},t,s)=>l`<p class="fk-plot-key">
    ${t?l`<b>${e(t)}</b>`:u}
    ${s.map(({look:a,label:n})=>n?l`<span><i data-look=${a}></i>${e(n)}</span>`:u)}
  </p>`;function Wt(e,{columns:t,y:s,zero:a,title:n,key:i,levels:r=[],brick:d,last:c,fulcrum:f}){let{say:$}=e,p=h=>`bottom:${y(Math.min(a,h))};height:${y(Math.abs(h-a))}`,o=t.map(({filled:h,outlined:b,top:v,look:g},k)=>l`<div data-look=${g} ?data-last=${!!d&&k===c}>
      <i class="fk-filled" style=${p(h)}></i>
      <i class="fk-outlined" style=${p(b??a)} ?data-none=${Math.abs((b??a)-a)<.002}></i>
      <b style="bottom:${y(Math.max(h,b??0))}">${$(v)}</b>
    </div>`),m=Object.entries(i).map(([h,b])=>({look:h,label:b}));return l`<div class="fk-bars" role="img" aria-label=${e.t("step.picture")} ?data-thin=${t.length>24}>
    ${C(e,null,m)}
    <div class="fk-field" ?data-bricks=${!!d} style="--brick:${d??1}">
      ${it(e,s)}<div class="fk-columns">${o}</div>${j(e,r)}
      ${f===void 0?u:l`<i class="fk-fulcrum" style="left:${y(f)}"></i>`}
    </div>
    <p class="fk-names">${t.map(h=>l`<span>${h.art?A(h.art):u}<span>${$(h.name)}</span></span>`)}</p>
    ${n?l`<p class="fk-plot-title">${$(n)}</p>`:u}
  </div>`}var Ft={all:[50,0],a:[25,1],A:[75,1],ab:[12.5,2],aB:[37.5,2],Ab:[62.5,2],AB:[87.5,2]};function qt({t:e,say:t,act:s},{size:a,signs:n,filling:i,runs:r,focus:d,asking:c,groups:f,rates:$}){let p=g=>d!=="all"&&g!=="all"&&[...d].every(k=>g.includes(k)),o=(g,k=null)=>l`<button type="button" data-group=${g} aria-pressed=${g===d&&d!=="all"}
      ?data-within=${p(g)} ?data-asked=${g===c} @click=${()=>s("focus",g)}
      aria-label="${t(f[g].name)}: ${t(f[g].shown)}"
      ><b>${t(f[g].shown)}</b>${k?l`<small>${t(k)}</small>`:u}</button>`,m=r.flatMap(([g,k,_])=>Array.from({length:k},()=>[g,_])),h=Object.entries(Ft),b=g=>Ft[g.length>1?g[0]:"all"],v=g=>l`<span data-trait=${g}>${t(f[g].name)}</span>`;return l`<div class="fk-crowd" data-size=${a} data-signs=${n} ?data-filling=${i}>
    <div class="fk-people" role="img" aria-label=${e("step.picture")}>
      ${m.map(([g,k])=>l`<i data-cell=${g} data-lit=${k}></i>`)}
    </div>
    <div class="fk-counts">
      <svg viewBox="0 0 100 3" preserveAspectRatio="none" aria-hidden="true">
        ${h.slice(1).map(([g,[k,_]])=>R`<path d="M${b(g)[0]} ${_-.5}L${k} ${_+.5}" />`)}
      </svg>
      ${h.map(([g,[k,_]])=>l`<span style="--x:${k}%;--level:${_}">
          ${$[g]?l`<em>${t($[g])}</em>`:u}${o(g,f[g==="all"?g:g.slice(-1)].name)}
        </span>`)}
    </div>
    <table class="fk-two-way">
      <tr><td></td><th scope="col">${v("b")}</th><th scope="col">${v("B")}</th><th scope="col">Σ</th></tr>
      ${["a","A",""].map(g=>l`<tr>
          <th scope="row">${g?v(g):"\u03A3"}</th>
          ${["b","B",""].map(k=>l`<td>${o(g+k||"all")}</td>`)}
        </tr>`)}
    </table>
  </div>`}function Kt(e,{x:t,y:s,drag:a,notches:n,reach:i,paths:r,rules:d,dots:c}){let f=p=>{let o=p.currentTarget;p.type==="pointerdown"&&o.setPointerCapture(p.pointerId);let m=p.type==="pointerdown"&&p.pointerType==="touch";if(!a||m||!o.hasPointerCapture(p.pointerId))return;let{left:h,width:b}=o.getBoundingClientRect();e.drag(a,Math.min(Math.max((p.clientX-h)/b,0),1),n)},$=p=>l`<svg viewBox="0 0 1000 1000" preserveAspectRatio="none" style="--reach:${p?1:i}">
      ${r.map(({points:o,look:m})=>m==="band"===p?R`<polyline points=${o} data-look=${m} />`:u)}
    </svg>`;return l`<div class="fk-lines" role="img" aria-label=${e.t("step.picture")}>
    ${C(e,s.title,r)}
    <div class="fk-field" ?data-drags=${!!a} @pointerdown=${f} @pointermove=${f} @pointerup=${f}>
      ${it(e,s)} ${$(!0)} ${$(!1)} ${j(e,d)}
      ${c.map(p=>l`<i class="fk-dot" data-look=${p.look} style="left:${y(p.x)};bottom:${y(p.y)}"></i>`)}
    </div>
    <p class="fk-ticks">${t.ticks.map(([p,o])=>l`<span style="--at:${p}">${e.say(o)}</span>`)}</p>
    <p class="fk-plot-title">${e.say(t.title)}</p>
  </div>`}var be=16,Yt=({say:e},{guess:t,exact:s,ends:a})=>l`<div class="fk-gauge">
    <small>${e(a[0])}</small>
    <p style="--guess:${(t??s)?.at??0};--exact:${s?.at??0}">
      ${Object.entries({guess:t,exact:s}).map(([n,i])=>i?l`<span data-look=${n} style="--at:${i.at}"><b>${e(i.label)}</b></span>`:u)}
    </p>
    <small>${e(a[1])}</small>
  </div>`;function Gt({t:e,say:t},{pans:s}){let a=be*Math.tanh(6*(s[1].share-s[0].share));return l`<div class="fk-balance" role="img" aria-label=${e("step.picture")} style="--tilt:${a}deg">
    <div>
      ${s.map(({label:n,share:i,shown:r},d)=>l`<p data-look=${d?"second":"first"}>
          <i style="--share:${i}"></i><span><b>${t(n)}</b>${t(r)}</span>
        </p>`)}
    </div>
  </div>`}var Jt=(e,{key:t,rows:s})=>l`<div class="fk-standings" role="img" aria-label=${e.t("step.picture")}>
    ${C(e,null,[{look:"band",label:t}])}
    ${s.map(a=>l`<div style="--rate:${a.rate};--low:${a.low};--high:${a.high}">
        ${A(a.art)}<span>${e.say(a.name)}<b>${e.say(a.shown)}</b></span><p><i></i><i></i></p>
      </div>`)}
  </div>`;var G=L(class extends M{constructor(){super(...arguments),this.key=u}render(e,t){return this.key=e,t}update(e,[t,s]){return t!==this.key&&(U(e),this.key=t),s}});var ve=["bomb","choice","reverse","double"];function V(e){let[t,s=""]=e.split("-");return{kind:t,value:s}}function J(e,t){let{kind:s,value:a}=V(t);return`${e(`card.${s}`)} ${a}`.trim()}function rt(e,t){let{kind:s,value:a}=V(t),n=ve.includes(s)&&s!=="bomb"?e(`short.${s}`):e(`card.${s}`);return l`<span class="fk-card ${a?"":"fk-action"}" data-kind=${s} aria-hidden="true">
    ${a?l`<b>${a}</b>`:u}${A(s)}<i>${n}</i>
  </span>`}var gt=()=>l`<span class="fk-back fk-art" data-art="back"></span>`;var Xt=(e,t)=>l`<span class="fk-flip" ?data-up=${!!t}>${gt()}${t?rt(e,t):u}</span>`;function ke({t:e,say:t,act:s},{cards:a,label:n,mark:i,pick:r,flip:d,pile:c}){let f=($,p)=>{let o=$?J(e,$):e("step.face_down"),m=d?Xt(e,$):$?rt(e,$):gt(),h=i&&$?`${V($).kind===i}`:u;return r?l`<button type="button" style="--i:${p}" data-card=${$} data-focus="first" aria-label=${o}
          @click=${()=>s("choose",$)}>${m}</button>`:l`<span role="img" style="--i:${p}" aria-label=${o} data-marked=${h}>${m}</span>`};return l`<div class="fk-laid" style="--n:${a.length}" ?data-pile=${c!==null}>
    <div>${a.map(f)}${c?l`<b class="fk-copies">${c}</b>`:u}</div>
    ${n?l`<p>${t(n)}</p>`:u}
  </div>`}function Qt(e,{groups:t,who:s,says:a,verdict:n,trail:i,turn:r,slim:d}){let{t:c,say:f}=e,$=l`<div class="fk-speaker">${A(`${s}`)}<p>${f(a)}</p></div>`,p=i?.map(([m,h])=>l`<span role="img" aria-label=${J(c,m)} data-look=${h}>${rt(c,m)}</span>`),o=l`<div class="fk-spots">
    ${t.map(m=>ke(e,m))}
    ${n?l`<b class="fk-call" data-look=${n[0]}>${f(n[1])}</b>`:u}
  </div>`;return l`<div class="fk-scene ${d?"fk-slim":""}">
    ${s?$:u} ${t.length?G(r,o):u}
    ${i?l`<div class="fk-trail">${p}</div>`:u}
  </div>`}var ot=({say:e},{head:t,rows:s})=>l`<table class="fk-numbers">
    <thead><tr>${t.map(a=>l`<th scope="col">${e(a)}</th>`)}</tr></thead>
    <tbody>
      ${s.map(([a,...n])=>l`<tr><th scope="row">${e(a)}</th>${n.map(i=>l`<td>${e(i)}</td>`)}</tr>`)}
    </tbody>
  </table>`,Zt=({say:e},{ask:t,solution:s,why:a})=>l`<div class="fk-recap"><p class="fk-quiet">${e(t)}</p><b>${e(s)}</b><p>${e(a)}</p></div>`;function zt({say:e,act:t},{nodes:s,ends:a,names:n,chosen:i}){let r=Math.max(...s.map(o=>o.depth)),d=o=>o?[o.depth/r,(o.from+o.to+1)/2/a.length]:[0,.5],c=s.map(o=>[...d(s[o.parent??-1]),...d(o)]),f=s.map(({lit:o,share:m},h)=>{let[b,v,g,k]=c[h],_=(b+g)/2;return R`<path d="M${b} ${v}C${_} ${v} ${_} ${k} ${g} ${k}" data-lit=${o} style="--share:${m}" />`}),$=s.map((o,m)=>{let[h,b,v,g]=c[m];return l`<b data-lit=${o.lit} style="left:${y(.46*h+.54*v)};top:${y(.42*b+.58*g)}">${e(o.written)}</b>
      <span class=${o.art?"fk-knot":"fk-label"} data-lit=${o.lit} ?data-crossed=${o.crossed} title=${e(o.label)}
        style="left:${y(v)};top:${y(g)}">${o.art?A(o.art):e(o.label)}</span>`}),p=a.map(([o,m],h)=>i?l`<button type="button" aria-pressed=${i.includes(h)} aria-label="${e(n[h])}: ${e(o)}"
          @click=${()=>t("path",h)}>${e(o)}</button>`:l`<p><small>${e(n[h])}</small><b>${e(o)}</b><small>${e(m)}</small></p>`);return l`<div class="fk-tree" style="--paths:${a.length}" data-depth=${r} ?data-worded=${!s[0].art}>
    <div aria-hidden="true"><svg viewBox="0 0 1 1" preserveAspectRatio="none">${f}</svg>${$}</div>
    <div class="fk-tips">${p}</div>
  </div>`}function te(e,{links:t,room:s,art:a,key:n,guess:i}){let r=Array.from({length:s},(c,f)=>{let{factor:$="",share:p=0,shown:o=""}=t[f]??{};return l`<div ?data-idle=${!$} style="--share:${p};--before:${$?t[f-1]?.share??1:0}">
      <span><span class="fk-knot" data-crossed>${A(a)}</span>${f&&$?"\xD7 ":""}${$}</span>
      <p><i></i><b>${e.say(o)}</b></p>
    </div>`}),d=["marked","good"].map((c,f)=>({look:c,label:n[f]}));return l`<div class="fk-chain" role="img" aria-label=${e.t("step.picture")}>
    ${C(e,null,d)}
    <div class="fk-links">
      ${r}<span class="fk-over">${i?j(e,[{...i,way:"upright",look:"guess"}]):u}</span>
    </div>
  </div>`}var[bt,ee,vt,X]=[6,20,15,11];function Ae(e,t){let s=[],[a,n,i]=[0,0,0];for(let[r,d]of t.entries()){for(let[c,f]of d.entries()){let $=e==="vegetable",p=[(ee-vt)/2+c%vt,Math.floor(c/vt)],o=$?[c,r]:e==="value"?[a+Math.floor(c/bt),c%bt]:p,m=$?n*X+c:i+c;s[f]=`--x:${o[0]};--y:${o[1]};--nx:${m%X};--ny:${Math.floor(m/X)}`}a+=Math.ceil(d.length/bt)+.22,n+=Math.ceil(d.length/X),i+=d.length}return s}function ye(e){let t=[...e.currentTarget.querySelectorAll("button")],s=t.indexOf(e.target),a=i=>t[i]?.dataset.kind,n={ArrowRight:s+1,ArrowLeft:s-1,ArrowDown:t.findIndex((i,r)=>r>s&&a(r)!==a(s)),ArrowUp:t.map((i,r)=>r<s&&a(r)!==a(s)).lastIndexOf(!0)}[e.key];if(n!==void 0&&(e.preventDefault(),e.stopPropagation(),!!t[n])){for(let i of t)i.tabIndex=i===t[n]?0:-1;t[n].focus()}}function se({t:e,act:t},{order:s,cards:a,groups:n,states:i,keys:r}){let d=Ae(s,n),c=a.map((f,$)=>{let{kind:p,value:o}=V(f),[m,h,b]=[i[$],()=>t("tap",$),l`<b>${o}</b>${A(p)}`];return r?l`<button type="button" tabindex=${$?-1:0} style=${d[$]} data-kind=${p} data-state=${m}
          aria-label=${J(e,f)} aria-pressed=${m==="gone"} @click=${h}>${b}</button>`:l`<span style=${d[$]} data-kind=${p} data-state=${m} @click=${h}>${b}</span>`});return l`<div class="fk-wall" role=${r?"toolbar":"img"} aria-label=${e(r?"step.wall":"step.picture")}
    style="--wide:${ee};--narrow:${X}" @keydown=${r?ye:u}><div>${c}</div></div>`}var _e={balance:Gt,bars:Wt,chain:te,crowd:qt,gauge:Yt,league:Jt,lines:Kt,recap:Zt,scene:Qt,table:ot,tree:zt,wall:se},ae=(e,t)=>_e[t.type](e,t);var lt=L(class extends M{constructor(e){if(super(e),e.type!==T.PROPERTY&&e.type!==T.ATTRIBUTE&&e.type!==T.BOOLEAN_ATTRIBUTE)throw Error("The `live` directive is not allowed on child or event bindings");if(!Lt(e))throw Error("`live` bindings can only contain a single expression")}render(e){return e}update(e,[t]){if(t===w||t===u)return t;let s=e.element,a=e.name;if(e.type===T.PROPERTY){if(t===s[a])return w}else if(e.type===T.BOOLEAN_ATTRIBUTE){if(!!t===s.hasAttribute(a))return w}else if(e.type===T.ATTRIBUTE&&s.getAttribute(a)===t+"")return w;return U(e),t}});var O=e=>e.target,W=(e,t,s,{main:a,focus:n,disabled:i}={})=>l`<button type="button" class="fk-button ${a?"fk-main":""}" data-action=${e}
    data-focus=${n??u} aria-disabled=${i?"true":u}
    @click=${i?null:s}>${t}</button>`;var ct=class{#t=new Map;#e=!1;constructor(t){this.host=t}place=t=>this.#t.get(t.name)??t.place;async set(t,s){if(this.#t.set(t,s),!this.#e){for(this.#e=!0;this.#t.size;){let[[a,n]]=this.#t;await this.host.ask({type:"set",name:a,place:n}),this.#t.get(a)===n&&this.#t.delete(a)}this.#e=!1,this.host.redraw()}}};function ne({say:e},t,s){let{name:a,type:n}=s,[i,r]=[e(s.label),t.place(s)];return n==="slider"?l`<label class="fk-slider" data-control=${a}>
      <span>${i} <b aria-hidden="true">${e(s.shown)}</b></span>
      <input type="range" min="0" max=${s.last} .value=${lt(`${r}`)} aria-valuetext=${e(s.shown)}
        @input=${d=>t.set(a,Number(O(d).value))}>
    </label>`:n==="switch"?l`<label class="fk-switch" data-control=${a}>
      <input type="checkbox" role="switch" .checked=${lt(r===1)}
        @change=${d=>t.set(a,Number(O(d).checked))}>
      <span>${i}</span>
    </label>`:l`<div class="fk-segments" role="group" aria-label=${i} data-control=${a}>
    <span aria-hidden="true">${i}${s.options[0].art?l` <b>${e(s.options[s.place].label)}</b>`:u}</span>
    <div>
      ${s.options.map((d,c)=>l`<button type="button" aria-pressed=${c===r} @click=${()=>t.set(a,c)}
          aria-label=${d.art?e(d.label):u} title=${d.art?e(d.label):u}
          >${d.art?A(d.art):e(d.label)}</button>`)}
    </div>
  </div>`}function we(){let e=()=>JSON.parse(document.getElementById("jupyter-config-data")?.textContent??"{}").baseUrl;return document.documentElement.dataset.fkApp??`${e()??"/"}flunkern/`}var ie=e=>`${location.origin}${we()}assets/${e}?page=${performance.timeOrigin}`;function re(e){try{return localStorage.getItem(`flunkern.${e}`)}catch{return null}}var kt=!1;function oe(e,{name:t,guess:s}){return"fkProjector"in document.documentElement.dataset||re("classroom")?l`<button type="button" class="fk-button fk-ask-class" data-action="ask-class" @click=${async()=>{let{question:n}=await e.ask({type:"share"}),i=r=>s&&e.send({type:"answer",name:t,text:r});try{await(await import(ie("panel.js"))).ask(n,i,e.model.get("lang")),kt=!1}catch{kt=!0}e.redraw()}}>${e.t("step.ask_class")}</button>
    ${kt?l`<p class="fk-hint" role="alert">${e.t("step.no_class")}</p>`:u}`:u}var xe={open:"step.open",right:"step.solved",shown:"step.shown"},Te=e=>l`<p class="fk-ask" aria-live="polite">${e.split(`
`).map(t=>l`<span>${t} </span>`)}</p>`;function Me({t:e},{kind:t,most:s}){let a=t==="chance"?100:Math.max(s,10),n=new Intl.NumberFormat(e.lang,{style:t==="chance"?"percent":"decimal"}),i=r=>{let d=O(r),c=d.form?.elements.namedItem("answer");c.value=n.format(s*Number(d.value)/a),d.setAttribute("aria-valuetext",c.value)};return l`<div class="fk-slider fk-guessing">
    <input type="range" min="0" max=${a} value=${a/2} aria-label=${e("step.guess_slider")} @input=${i} @click=${i}>
    <span aria-hidden="true"><small>${n.format(0)}</small><small>${n.format(s)}</small></span>
  </div>`}function Ee(e,t,s,a){let{t:n,say:i}=t,{name:r,guess:d,kind:c}=s;return c==="choice"?l`<div class="fk-picks">
      ${s.options.map((o,m)=>W("option",i(o),()=>e.send({type:"answer",name:r,text:`${m}`}),{disabled:s.tries.includes(`${m}`),focus:"first"}))}
    </div>`:l`<form class="fk-answer ${d?"fk-guess":""}" @submit=${o=>{o.preventDefault();let m=new FormData(o.target).get("answer");e.send({type:"answer",name:r,text:m})}} @keydown=${o=>{o.key!=="Enter"||o.isComposing||o.repeat||(o.preventDefault(),O(o).form?.requestSubmit())}}>
    <input type="text" name="answer" maxlength="200" autocomplete="off" autocapitalize="off" spellcheck="false"
      enterkeyhint="done" data-focus="first" @input=${o=>{let m=O(o),h=m.form?.querySelector("[type=range]"),b=/^\s*(\d+(?:[.,]\d+)?)\s*(?:(%)|[^\d.,]+([1-9]\d*))?\s*$/.exec(m.value);if(!h||!b)return;let v=Number(b[1].replace(",","."))/Number(b[3]??1),g=c==="chance"&&(b[2]||v>1)?v/100:v/s.most;h.value=`${g*Number(h.max)}`}} aria-label=${n(d?"step.your_guess":"step.your_answer")}
      placeholder=${d?"?":n(c==="chance"?"step.example":"step.your_answer")}>
    ${d?Me(t,s):u}
    <button class="fk-button fk-main" data-action="answer">${a??n(d?"step.commit":"step.submit")}</button>
  </form>`}function Ce({t:e,say:t},{status:s,guess:a,guessed:n,says:i,solution:r,why:d,tries:c}){return s==="open"?i?G(c.length,l`<p class="fk-hint">${t(i)}</p>`):u:a?l`<p class="fk-locked-in">${n?l`<b>${t(n)}</b>`:u}
      ${e(n?"step.committed":"step.skipped")}</p>`:l`<p class="fk-solved" data-status=${s}>
    <b>${e(s==="right"?"step.right":"step.solution")} <span>${t(r)}</span></b> ${t(d)}
  </p>`}function le(e,t,s){let{t:a,say:n}=t,{name:i,all:r,status:d}=s,c=o=>e.send({type:"question",name:o}),f=r.findIndex(o=>o.name===i),$=[...r.slice(f),...r].find(o=>o.status==="open"),p=r.map((o,m)=>l`<button type="button" data-status=${o.status} aria-current=${o.name===i}
      aria-label="${a("step.question",{n:m+1})}, ${a(xe[o.status]??"step.solved")}"
      @click=${()=>c(o.name)}><i>${o.status==="right"?"\u2713":m+1}</i></button>`);return l`<div class="fk-quiz" data-question=${i} data-status=${d}>
    ${r.length>1?l`<div class="fk-pips">${p}</div>`:u}
    ${Te(n(s.ask))}
    ${d==="open"?G(i,Ee(e,t,s)):u}
    <div role="status" tabindex="-1" data-focus="wait">${Ce(t,s)}</div>
    ${s.may_give_up?W("solution",a("step.give_up"),()=>e.send({type:"solution",name:i})):u}
    ${d!=="open"&&$?W("onward",a("step.next_question"),()=>c($.name),{main:!0,focus:"first"}):u}
    ${oe(e,s)}
  </div>`}function ce(e){let t=null,s=a=>{let n=a.target.closest("button");if(!n||!a.detail)return;let i=a.pointerType==="mouse"?4:30;t&&t.button!==n&&a.timeStamp-t.event.timeStamp<400&&Math.hypot(a.clientX-t.event.clientX,a.clientY-t.event.clientY)<i?a.stopPropagation():t={event:a,button:n}};e.addEventListener("click",s,{capture:!0}),e.addEventListener("keydown",a=>a.repeat&&a.key==="Enter"&&a.preventDefault())}var Ne=e=>/[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/.test(e)?`\u2068${e}\u2069`:e;function pe(e,t){return t.flatMap(a=>a?[a.toLowerCase(),a.toLowerCase().split("-")[0]]:[]).find(a=>Object.hasOwn(e,a))??"en"}function de(e,t){let s=e[t],a=new Intl.PluralRules(t);return Object.assign((i,r={})=>{let d=s[i]??s[`${i}.${a.select(Number(r.n))}`]??s[`${i}.other`];return d===void 0&&console.error(`Flunkern has no text "${i}"`),(d??i).replace(/\{(\w+)\}/g,(c,f)=>Ne(String(r[f]??c)))},{lang:t})}var Q=document.documentElement,Se={ArrowRight:1,PageDown:1,ArrowLeft:-1,PageUp:-1},At=class{constructor(t,s){this.model=t,this.catalogue=JSON.parse(t.get("_texts")),this.inApp="fkApp"in Q.dataset,this.root=document.createElement("div"),this.root.className="fk fk-widget",this.root.dataset.lmSuppressShortcuts="true",ce(this.root),this.t=this.#t(),this.component=s(this)}#t(){let t=[this.model.get("lang"),this.inApp?Q.lang:null,...navigator.languages],s=this.inApp?void 0:document.body.dataset.jpThemeLight,a=s?s==="false":matchMedia("(prefers-color-scheme: dark)").matches;return this.root.dataset.theme=Q.dataset.fkTheme??(a?"dark":"light"),this.root.lang=pe(this.catalogue,t),de(this.catalogue,this.root.lang)}adapt(){this.t=this.#t(),this.redraw()}send(t,s){this.model.send(t,void 0,s)}ask(t){let s=Math.random();return new Promise(a=>{let n=i=>{i.request===s&&(this.model.off("msg:custom",n),a(i))};this.model.on("msg:custom",n),this.send({...t,request:s})})}onKey=t=>{let s=Se[t.key],a=t.target.matches("select, input[type=text], [type=range]"),n=!(t.altKey||t.ctrlKey||t.metaKey||t.shiftKey);s&&n&&(!a||t.key.startsWith("Page"))&&this.component.turnPage?.(s)&&t.preventDefault()};speak(t){this.model.set("lang",t),this.model.save_changes()}get focused(){return this.root.contains(document.activeElement)}redraw(){let t=this.focused,s=this.find('[data-focus="grab"]');Ot(this.component.view(),this.root);let a=this.find('[data-focus="grab"]'),n=!this.focused||document.activeElement?.matches('[data-focus="wait"], :disabled');t&&a&&(a!==s||n)?a.focus():t&&n&&(this.find('[data-focus="first"]')??this.find('[data-focus="wait"]'))?.focus({preventScroll:!0}),this.component.drawn?.()}find(t){return this.root.querySelector(t)}};function Pe(e,t,s){let a=new At(t,e),n=()=>{a.component.show(JSON.parse(t.get("_screen"))),a.redraw()},i=()=>a.adapt(),r=new MutationObserver(i);r.observe(Q,{attributeFilter:["lang","data-fk-theme"]}),r.observe(document.body,{attributeFilter:["data-jp-theme-light"]}),t.on("change:_screen",n),t.on("change:lang",i);let d=a.inApp?Q:a.root;d.addEventListener("keydown",a.onKey),s.classList.add("fk-holder"),s.append(a.root),n();let c=()=>{r.disconnect(),d.removeEventListener("keydown",a.onKey),t.off("change:_screen",n),t.off("change:lang",i),a.component.stop?.()};return{component:a.component,stop:c}}var $e=e=>({render:({model:t,el:s})=>Pe(e,t,s).stop});var Ca=$e(e=>{let t,[s,a]=[!1,!1],n=new ct(e),i=($,p,o)=>{if(t.locked)return;let m=t.controls.find(v=>v.name===$);if(m?.type!=="slider")return;let h=o?.map(v=>Math.abs(v-p)),b=h?h.indexOf(Math.min(...h)):Math.round(p*m.last);b!==n.place(m)&&n.set($,b)},r=$=>{a=$.target.open,e.redraw()},d=async()=>{for(s=!0;!t.locked&&t.busy;)await e.ask({type:"do",name:"more"});s=!1},c=($,p)=>l`<div class="fk-handles">
      ${p.buttons.length?l`<div class="fk-actions">${jt(p.buttons,({action:o,value:m})=>`${o}/${m}`,({action:o,value:m,label:h,main:b,off:v,art:g})=>W(o,l`${g?A(g):u}${$.say(h)}`,()=>$.act(o,m),{main:b&&!v,disabled:v,focus:"first"}))}</div>`:u}
      ${p.controls.map(o=>ne($,n,o))}
    </div>`,f=({say:$},p)=>l`<div class="fk-figures" aria-live="polite" ?data-many=${p.figures.length>2||!!p.quiz}>
      ${p.figures.map(({name:o,label:m,shown:h,ways:b})=>l`<div data-figure=${o}>
          <p>${$(m)}</p><p><b>${$(h)}</b>${b.map(v=>l`<span>${$(v)}</span>`)}</p>
        </div>`)}
    </div>`;return{show($){t=$,!t.locked&&t.busy&&!s&&d()},stop(){t.locked||(t.busy=!1)},view(){let{t:$}=e;if(t.locked)return l`<p class="fk-closed">${A("back")}${$("step.locked")}</p>`;let p={t:$,say:Vt($.lang),drag:i,act:(pt,ue)=>e.send({type:"do",name:pt,value:ue})},{name:o,phase:m,bare:h,beside:b,panels:v,quiz:g,remark:k,caption:_,assumes:yt}=t;return l`<div class="fk-part" data-step=${o??u} data-phase=${m??u} ?data-bare=${h}
        aria-busy=${t.busy}>
        <div class="fk-picture" ?hidden=${!v.length}>
          <div class="fk-panels" ?data-beside=${b}>${v.map(pt=>ae(p,pt))}</div>
          ${_?l`<p class="fk-says" role="status">${p.say(_)}</p>`:u}
          ${t.buttons.length+t.controls.length?c(p,t):u}
        </div>
        <div class="fk-aside">
          ${h?u:l`<p class="fk-remark" role="status">${p.say(k)||u}</p>`}
          ${t.figures.length?f(p,t):u} ${g?le(e,p,g):u}
        </div>
        <div class="fk-small-print">
          ${yt?l`<p>${p.say(yt)}</p>`:u}
          ${t.table?l`<details @toggle=${r}><summary>${$("step.table")}</summary>${a?ot(p,t.table):u}</details>`:u}
        </div>
      </div>`}}});export{Ca as default};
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

var Pt=globalThis,Kt=o=>o,rt=Pt.trustedTypes,Wt=rt?rt.createPolicy("lit-html",{createHTML:o=>o}):void 0,Ot="$lit$",T=`lit$${Math.random().toFixed(9).slice(2)}$`,Lt="?"+T,Ie=`<${Lt}>`,D=document,J=()=>D.createComment(""),X=o=>o===null||typeof o!="object"&&typeof o!="function",Bt=Array.isArray,Zt=o=>Bt(o)||typeof o?.[Symbol.iterator]=="function",Ct=`[ 	
\f\r]`,G=/<(?:(!--|\/[^a-zA-Z])|(\/?[a-zA-Z][^>\s]*)|(\/?$))/g,Yt=/-->/g,Gt=/>/g,I=RegExp(`>|${Ct}(?:([^\\s"'>=/]+)(${Ct}*=${Ct}*(?:[^ 	
\f\r"'\`<>=]|("|')|))|$)`,"g"),Jt=/'/g,Xt=/"/g,te=/^(?:script|style|textarea|title)$/i,It=o=>(t,...s)=>({_$litType$:o,strings:t,values:s}),d=It(1),Ke=It(2),We=It(3),k=Symbol.for("lit-noChange"),u=Symbol.for("lit-nothing"),Qt=new WeakMap,R=D.createTreeWalker(D,129);function ee(o,t){if(!Bt(o)||!o.hasOwnProperty("raw"))throw Error("invalid template strings array");return Wt!==void 0?Wt.createHTML(t):t}var se=(o,t)=>{let s=o.length-1,e=[],n,a=t===2?"<svg>":t===3?"<math>":"",i=G;for(let r=0;r<s;r++){let l=o[r],c,p,h=-1,f=0;for(;f<l.length&&(i.lastIndex=f,p=i.exec(l),p!==null);)f=i.lastIndex,i===G?p[1]==="!--"?i=Yt:p[1]!==void 0?i=Gt:p[2]!==void 0?(te.test(p[2])&&(n=RegExp("</"+p[2],"g")),i=I):p[3]!==void 0&&(i=I):i===I?p[0]===">"?(i=n??G,h=-1):p[1]===void 0?h=-2:(h=i.lastIndex-p[2].length,c=p[1],i=p[3]===void 0?I:p[3]==='"'?Xt:Jt):i===Xt||i===Jt?i=I:i===Yt||i===Gt?i=G:(i=I,n=void 0);let m=i===I&&o[r+1].startsWith("/>")?" ":"";a+=i===G?l+Ie:h>=0?(e.push(c),l.slice(0,h)+Ot+l.slice(h)+T+m):l+T+(h===-2?r:m)}return[ee(o,a+(o[s]||"<?>")+(t===2?"</svg>":t===3?"</math>":"")),e]},Q=class o{constructor({strings:t,_$litType$:s},e){let n;this.parts=[];let a=0,i=0,r=t.length-1,l=this.parts,[c,p]=se(t,s);if(this.el=o.createElement(c,e),R.currentNode=this.el.content,s===2||s===3){let h=this.el.content.firstChild;h.replaceWith(...h.childNodes)}for(;(n=R.nextNode())!==null&&l.length<r;){if(n.nodeType===1){if(n.hasAttributes())for(let h of n.getAttributeNames())if(h.endsWith(Ot)){let f=p[i++],m=n.getAttribute(h).split(T),$=/([.?@])?(.*)/.exec(f);l.push({type:1,index:a,name:$[2],strings:m,ctor:$[1]==="."?ct:$[1]==="?"?dt:$[1]==="@"?ht:j}),n.removeAttribute(h)}else h.startsWith(T)&&(l.push({type:6,index:a}),n.removeAttribute(h));if(te.test(n.tagName)){let h=n.textContent.split(T),f=h.length-1;if(f>0){n.textContent=rt?rt.emptyScript:"";for(let m=0;m<f;m++)n.append(h[m],J()),R.nextNode(),l.push({type:2,index:++a});n.append(h[f],J())}}}else if(n.nodeType===8)if(n.data===Lt)l.push({type:2,index:a});else{let h=-1;for(;(h=n.data.indexOf(T,h+1))!==-1;)l.push({type:7,index:a}),h+=T.length-1}a++}}static createElement(t,s){let e=D.createElement("template");return e.innerHTML=t,e}};function H(o,t,s=o,e){if(t===k)return t;let n=e!==void 0?s._$Co?.[e]:s._$Cl,a=X(t)?void 0:t._$litDirective$;return n?.constructor!==a&&(n?._$AO?.(!1),a===void 0?n=void 0:(n=new a(o),n._$AT(o,s,e)),e!==void 0?(s._$Co??=[])[e]=n:s._$Cl=n),n!==void 0&&(t=H(o,n._$AS(o,t.values),n,e)),t}var lt=class{constructor(t,s){this._$AV=[],this._$AN=void 0,this._$AD=t,this._$AM=s}get parentNode(){return this._$AM.parentNode}get _$AU(){return this._$AM._$AU}u(t){let{el:{content:s},parts:e}=this._$AD,n=(t?.creationScope??D).importNode(s,!0);R.currentNode=n;let a=R.nextNode(),i=0,r=0,l=e[0];for(;l!==void 0;){if(i===l.index){let c;l.type===2?c=new U(a,a.nextSibling,this,t):l.type===1?c=new l.ctor(a,l.name,l.strings,this,t):l.type===6&&(c=new ut(a,this,t)),this._$AV.push(c),l=e[++r]}i!==l?.index&&(a=R.nextNode(),i++)}return R.currentNode=D,n}p(t){let s=0;for(let e of this._$AV)e!==void 0&&(e.strings!==void 0?(e._$AI(t,e,s),s+=e.strings.length-2):e._$AI(t[s])),s++}},U=class o{get _$AU(){return this._$AM?._$AU??this._$Cv}constructor(t,s,e,n){this.type=2,this._$AH=u,this._$AN=void 0,this._$AA=t,this._$AB=s,this._$AM=e,this.options=n,this._$Cv=n?.isConnected??!0}get parentNode(){let t=this._$AA.parentNode,s=this._$AM;return s!==void 0&&t?.nodeType===11&&(t=s.parentNode),t}get startNode(){return this._$AA}get endNode(){return this._$AB}_$AI(t,s=this){t=H(this,t,s),X(t)?t===u||t==null||t===""?(this._$AH!==u&&this._$AR(),this._$AH=u):t!==this._$AH&&t!==k&&this._(t):t._$litType$!==void 0?this.$(t):t.nodeType!==void 0?this.T(t):Zt(t)?this.k(t):this._(t)}O(t){return this._$AA.parentNode.insertBefore(t,this._$AB)}T(t){this._$AH!==t&&(this._$AR(),this._$AH=this.O(t))}_(t){this._$AH!==u&&X(this._$AH)?this._$AA.nextSibling.data=t:this.T(D.createTextNode(t)),this._$AH=t}$(t){let{values:s,_$litType$:e}=t,n=typeof e=="number"?this._$AC(t):(e.el===void 0&&(e.el=Q.createElement(ee(e.h,e.h[0]),this.options)),e);if(this._$AH?._$AD===n)this._$AH.p(s);else{let a=new lt(n,this),i=a.u(this.options);a.p(s),this.T(i),this._$AH=a}}_$AC(t){let s=Qt.get(t.strings);return s===void 0&&Qt.set(t.strings,s=new Q(t)),s}k(t){Bt(this._$AH)||(this._$AH=[],this._$AR());let s=this._$AH,e,n=0;for(let a of t)n===s.length?s.push(e=new o(this.O(J()),this.O(J()),this,this.options)):e=s[n],e._$AI(a),n++;n<s.length&&(this._$AR(e&&e._$AB.nextSibling,n),s.length=n)}_$AR(t=this._$AA.nextSibling,s){for(this._$AP?.(!1,!0,s);t!==this._$AB;){let e=Kt(t).nextSibling;Kt(t).remove(),t=e}}setConnected(t){this._$AM===void 0&&(this._$Cv=t,this._$AP?.(t))}},j=class{get tagName(){return this.element.tagName}get _$AU(){return this._$AM._$AU}constructor(t,s,e,n,a){this.type=1,this._$AH=u,this._$AN=void 0,this.element=t,this.name=s,this._$AM=n,this.options=a,e.length>2||e[0]!==""||e[1]!==""?(this._$AH=Array(e.length-1).fill(new String),this.strings=e):this._$AH=u}_$AI(t,s=this,e,n){let a=this.strings,i=!1;if(a===void 0)t=H(this,t,s,0),i=!X(t)||t!==this._$AH&&t!==k,i&&(this._$AH=t);else{let r=t,l,c;for(t=a[0],l=0;l<a.length-1;l++)c=H(this,r[e+l],s,l),c===k&&(c=this._$AH[l]),i||=!X(c)||c!==this._$AH[l],c===u?t=u:t!==u&&(t+=(c??"")+a[l+1]),this._$AH[l]=c}i&&!n&&this.j(t)}j(t){t===u?this.element.removeAttribute(this.name):this.element.setAttribute(this.name,t??"")}},ct=class extends j{constructor(){super(...arguments),this.type=3}j(t){this.element[this.name]=t===u?void 0:t}},dt=class extends j{constructor(){super(...arguments),this.type=4}j(t){this.element.toggleAttribute(this.name,!!t&&t!==u)}},ht=class extends j{constructor(t,s,e,n,a){super(t,s,e,n,a),this.type=5}_$AI(t,s=this){if((t=H(this,t,s,0)??u)===k)return;let e=this._$AH,n=t===u&&e!==u||t.capture!==e.capture||t.once!==e.once||t.passive!==e.passive,a=t!==u&&(e===u||n);n&&this.element.removeEventListener(this.name,this,e),a&&this.element.addEventListener(this.name,this,t),this._$AH=t}handleEvent(t){typeof this._$AH=="function"?this._$AH.call(this.options?.host??this.element,t):this._$AH.handleEvent(t)}},ut=class{constructor(t,s,e){this.element=t,this.type=6,this._$AN=void 0,this._$AM=s,this.options=e}get _$AU(){return this._$AM._$AU}_$AI(t){H(this,t)}},oe={M:Ot,P:T,A:Lt,C:1,L:se,R:lt,D:Zt,V:H,I:U,H:j,N:dt,U:ht,B:ct,F:ut},Re=Pt.litHtmlPolyfillSupport;Re?.(Q,U),(Pt.litHtmlVersions??=[]).push("3.3.3");var pt=(o,t,s)=>{let e=s?.renderBefore??t,n=e._$litPart$;if(n===void 0){let a=s?.renderBefore??null;e._$litPart$=n=new U(t.insertBefore(J(),a),a,void 0,s??{})}return n._$AI(o),n};var E={ATTRIBUTE:1,CHILD:2,PROPERTY:3,BOOLEAN_ATTRIBUTE:4,EVENT:5,ELEMENT:6},S=o=>(...t)=>({_$litDirective$:o,values:t}),A=class{constructor(t){}get _$AU(){return this._$AM._$AU}_$AT(t,s,e){this._$Ct=t,this._$AM=s,this._$Ci=e}_$AS(t,s){return this.update(t,s)}update(t,s){return this.render(...s)}};var{I:De}=oe,ne=o=>o;var ie=o=>o.strings===void 0,ae=()=>document.createComment(""),F=(o,t,s)=>{let e=o._$AA.parentNode,n=t===void 0?o._$AB:t._$AA;if(s===void 0){let a=e.insertBefore(ae(),n),i=e.insertBefore(ae(),n);s=new De(a,i,o,o.options)}else{let a=s._$AB.nextSibling,i=s._$AM,r=i!==o;if(r){let l;s._$AQ?.(o),s._$AM=o,s._$AP!==void 0&&(l=o._$AU)!==i._$AU&&s._$AP(l)}if(a!==n||r){let l=s._$AA;for(;l!==a;){let c=ne(l).nextSibling;ne(e).insertBefore(l,n),l=c}}}return s},C=(o,t,s=o)=>(o._$AI(t,s),o),He={},V=(o,t=He)=>o._$AH=t,re=o=>o._$AH,ft=o=>{o._$AR(),o._$AA.remove()};var P=S(class extends A{constructor(){super(...arguments),this.key=u}render(o,t){return this.key=o,t}update(o,[t,s]){return t!==this.key&&(V(o),this.key=t),s}});var v=o=>d`<span class="fk-art" data-art=${o}></span>`;var mt=class{#t=null;#e=!1;constructor(){for(let t of["visibilitychange","click"])document.addEventListener(t,this.#s);this.#s()}#s=async()=>{if(this.held||document.hidden)return;let t=await navigator.wakeLock?.request("screen").catch(()=>null);this.#e||this.held?t?.release():this.#t=t??null};get held(){return this.#t!==null&&!this.#t.released}stop(){this.#e=!0;for(let t of["visibilitychange","click"])document.removeEventListener(t,this.#s);this.#t?.release()}};var O=S(class extends A{constructor(o){if(super(o),o.type!==E.PROPERTY&&o.type!==E.ATTRIBUTE&&o.type!==E.BOOLEAN_ATTRIBUTE)throw Error("The `live` directive is not allowed on child or event bindings");if(!ie(o))throw Error("`live` bindings can only contain a single expression")}render(o){return o}update(o,[t]){if(t===k||t===u)return t;let s=o.element,e=o.name;if(o.type===E.PROPERTY){if(t===s[e])return k}else if(o.type===E.BOOLEAN_ATTRIBUTE){if(!!t===s.hasAttribute(e))return k}else if(o.type===E.ATTRIBUTE&&s.getAttribute(e)===t+"")return k;return V(o),t}});var le=(o,t,s)=>{let e=new Map;for(let n=t;n<=s;n++)e.set(o[n],n);return e},L=S(class extends A{constructor(o){if(super(o),o.type!==E.CHILD)throw Error("repeat() can only be used in text expressions")}dt(o,t,s){let e;s===void 0?s=t:t!==void 0&&(e=t);let n=[],a=[],i=0;for(let r of o)n[i]=e?e(r,i):i,a[i]=s(r,i),i++;return{values:a,keys:n}}render(o,t,s){return this.dt(o,t,s).values}update(o,[t,s,e]){let n=re(o),{values:a,keys:i}=this.dt(t,s,e);if(!Array.isArray(n))return this.ut=i,a;let r=this.ut??=[],l=[],c,p,h=0,f=n.length-1,m=0,$=a.length-1;for(;h<=f&&m<=$;)if(n[h]===null)h++;else if(n[f]===null)f--;else if(r[h]===i[m])l[m]=C(n[h],a[m]),h++,m++;else if(r[f]===i[$])l[$]=C(n[f],a[$]),f--,$--;else if(r[h]===i[$])l[$]=C(n[h],a[$]),F(o,l[$+1],n[h]),h++,$--;else if(r[f]===i[m])l[m]=C(n[f],a[m]),F(o,n[h],n[f]),f--,m++;else if(c===void 0&&(c=le(i,m,$),p=le(r,h,f)),c.has(r[h]))if(c.has(r[f])){let b=p.get(i[m]),x=b!==void 0?n[b]:null;if(x===null){let N=F(o,n[h]);C(N,a[m]),l[m]=N}else l[m]=C(x,a[m]),F(o,n[h],x),n[b]=null;m++}else ft(n[f]),f--;else ft(n[h]),h++;for(;m<=$;){let b=F(o,l[$+1]);C(b,a[m]),l[m++]=b}for(;h<=f;){let b=n[h++];b!==null&&ft(b)}return this.ut=i,V(o,l),k}});var y=o=>o.target,g=(o,t,s,{main:e,focus:n,disabled:a}={})=>d`<button type="button" class="fk-button ${e?"fk-main":""}" data-action=${o}
    data-focus=${n??u} aria-disabled=${a?"true":u}
    @click=${a?null:s}>${t}</button>`,q=(o,t,s,e,n)=>d`<select name=${o} aria-label=${t} @change=${a=>n(y(a).value)}>
    ${s.map(([a,i])=>d`<option value=${a} .selected=${O(a===e)}>${i}</option>`)}
  </select>`,Z=(o,t,s,e,n)=>d`<div class="fk-segments" role="group" aria-label=${t} data-name=${o}>
    <span aria-hidden="true">${t}</span>
    <div>
      ${s.map(([a,i])=>d`<button type="button" value=${a} aria-pressed=${a===e} @click=${()=>n(a)}>${i}</button>`)}
    </div>
  </div>`;function ce(o){if(o.inApp&&!o.model.get("lang"))return u;let t=Object.entries(o.catalogue).map(([s,e])=>[s,e.language]);return q("lang",o.t("tools.language"),t,o.t.lang,s=>o.speak(s))}var $t=(o,t,s,e)=>d`<label class="fk-check">
    <input type="checkbox" name=${o} .checked=${s} @change=${n=>e(y(n).checked)}>
    <span>${t}</span>
  </label>`;function z(o,t,s){let e=document.createElement("a");e.href=URL.createObjectURL(new Blob([t],{type:s})),e.download=o,e.click(),setTimeout(()=>URL.revokeObjectURL(e.href),6e4)}var gt=()=>new Date().toLocaleString("sv").slice(0,16).replace(/\D/g,"-");var Rt=["bomb","choice","reverse","double"];function w(o){let[t,s=""]=o.split("-");return{kind:t,value:s}}function _(o,t){let{kind:s,value:e}=w(t);return`${o(`card.${s}`)} ${e}`.trim()}function B(o,t){let{kind:s,value:e}=w(t),n=Rt.includes(s)&&s!=="bomb"?o(`short.${s}`):o(`card.${s}`);return d`<span class="fk-card ${e?"":"fk-action"}" data-kind=${s} aria-hidden="true">
    ${e?d`<b>${e}</b>`:u}${v(s)}<i>${n}</i>
  </span>`}var M=()=>d`<span class="fk-back fk-art" data-art="back"></span>`;function K(o){let t=Math.min(o,7);return d`<span class="fk-fan" aria-hidden="true">
    ${Array.from({length:t},(s,e)=>d`<span style="--i:${e-(t-1)/2}">${M()}</span>`)}
  </span>`}function tt(o,t,s,e=null){let n=t==="discard",a=Math.min(s,Math.round((n?2.2:1.1)*Math.sqrt(s))),i=r=>d`<span class="fk-layer" style="--i:${r};--turn:${n?r*47%23-9:0}deg">
    ${e&&r===a-1?B(o,e):M()}
  </span>`;return d`<div class="fk-pile" data-part=${t}>
    <div class="fk-heap">${Array.from({length:a},(r,l)=>i(l))}</div>
    <p><span>${o(`pile.${t}`)}</span> <b>${s}</b></p>
    ${e?d`<p class="fk-unseen">${o("pile.top",{card:_(o,e)})}</p>`:u}
  </div>`}function de(o,t,s){return t?d`<p class="fk-bubble" data-part="claim" data-kind=${t}>
    <small>${s?o("pile.says",{name:s}):o("pile.claim")}</small>
    ${v(t)}<b>${o(`card.${t}`)}</b>
  </p>`:d`<p class="fk-bubble fk-silent" data-part="claim">${o("pile.no_claim")}</p>`}function he(o,{card:t,claim:s,double:e,verdict:n,count:a,owed:i},r){let{kind:l,value:c}=w(t),p=o("count.cards",{n:a}),h=p;a<i?h=o("penalty.short",{cards:p,owed:i}):e&&(h=o(c?"penalty.doubled":"penalty.not_doubled",{cards:p,value:c}));let f=c&&o(`a.${l}`);return o(`reveal.${n}`,{...r,claim:o(`a.${s}`),card:f,value:c,penalty:h})}function bt(o,t,s,e,n,a){return d`<div class="fk-reveal" data-verdict=${e?.verdict??u}>
    ${e?d`<p class="fk-shout">${t.accuser?d`<small>${t.accuser}:</small>`:u} ${o(e.double?"reveal.shout_double":"reveal.shout")}</p>`:u}
    <div class="fk-evidence">
      <p class="fk-bubble" data-kind=${s}>
        <small>${t.accused?o("pile.says",{name:t.accused}):o("pile.claim")}</small>${v(s)}<b>${o(`card.${s}`)}</b>
      </p>
      <span class="fk-flip">${M()}${e?B(o,e.card):u}</span>
      ${e?d`<p class="fk-verdict"><b>${o(`verdict.${e.verdict}`)}</b><span>+${e.count}</span><small>${t.taker}</small></p>`:u}
    </div>
    <p class="fk-sentence">${n}</p>
    ${a}
  </div>`}function ue(o,t){let s=t.map(({name:e,bot:n},a)=>e||o(n?`bot.${n}.name`:"board.player",{n:a+1}));return s.map((e,n)=>{let a=s.slice(0,n).filter(i=>i===e).length;return a?`${e} ${a+1}`:e})}var et=o=>o.seats.filter(t=>!t.bot).length===1?o.viewer:null,Dt=(o,t,s)=>he(o,t,{accused:s[t.accused],accuser:s[t.seat]});function Ht(o,t,s,e){let n=s[t.seat];if(t.type==="concession")return o("log.concede",{name:n});if(t.type==="accusation"){let r=t.ran_out?` ${o(e?"log.ran_out":"log.reshuffle")}`:"";return`${o("log.accuse",{name:n})} ${Dt(o,t,s)}${r}`}let a=o(`a.${t.claim}`);if(!t.face_up)return o(t.named?"log.open":"log.follow",{name:n,claim:a});let i=t.named&&t.card!=="choice"?` ${o("log.named",{claim:a})}`:"";return o(`log.${t.card}`,{name:n,claim:a})+i}function pe(o,t,s){if(t.result){let{winners:r,reason:l}=t.result,c=new Intl.ListFormat(o.lang).format(r.map(h=>s[h])),p=r[0]===et(t)?"end.you_win":"end.winner";return[o(r.length>1?"end.winners":p,{names:c}),o(`end.${l}`)]}let e=s[t.turn];if(!t.legal_moves.length)return[o("board.their_turn",{name:e}),st(o,t,s)];let n=o(et(t)===null?"board.named_turn":"board.your_turn",{name:e});if(!t.claim)return[n,o("board.open")];let a=t.legal_moves.includes("concede")?"board.last_card":"board.follow_or_accuse",i={claim:o(`a.${t.claim}`),name:s[t.previous]};return[n,o(t.accusable?a:"board.follow",i)]}function st(o,t,s){let e=t.log.at(-1);return e?Ht(o,e,s,t.draw_size===0):""}function jt(o,t,s=[]){if(!t)return"";let{seat:e,why:n}=t.values;return o(t.key,{...t.values,name:s[Number(e)]??"",why:n?o(`${n}`):""})}var je=d`<svg viewBox="0 0 24 24" aria-hidden="true"><path d="M19.5 14a8 8 0 1 1-1.5-7.5M19 2v5h-5"/></svg>`;function ot(o,t,s){if(o.bot)return d`<span class="fk-avatar" aria-hidden="true">${v(o.bot)}</span>`;let e=o.name?[...new Intl.Segmenter().segment(t)][0].segment:s+1;return d`<span class="fk-avatar fk-person" style="--place:${s}" aria-hidden="true">${e}</span>`}function fe(o){let[t,s]=[Math.sin(2*Math.PI*o),Math.cos(2*Math.PI*o)],e=Math.atan2(-t,-2.2*s);return`--x:${(-t).toFixed(3)};--y:${s.toFixed(3)};--heading:${e.toFixed(3)}rad`}function qt(o,t,s,e){let n=t.seats.length,a=et(t)??0,i=t.seats.map((h,f)=>(a+f)%n),r=t.log.at(-1),l=r?.type==="play"&&(r.named||!r.face_up)?s[r.seat]:void 0,c=(h,f)=>{let m=h===t.turn&&!t.result,$=t.hand_sizes[h];return d`<li class="fk-seat" style=${fe(f/n)} data-seat=${h} aria-current=${m}>
      ${ot(t.seats[h],s[h],h)}
      <span class="fk-name"><bdi>${s[h]}</bdi></span>
      <span class="fk-holding">${K($)}<b aria-hidden="true">${$}</b>${h===et(t)?d`<small>${o("board.you")}</small>`:u}</span>
      <span class="fk-unseen">${o("count.cards",{n:$})}${m?`, ${o("board.to_move")}`:""}</span>
    </li>`},p=n===2?[.25,.75]:i.map((h,f)=>(f+.5)/n);return d`<div class="fk-felt" data-direction=${t.direction} data-seats=${n}>
    <div class="fk-top" ?inert=${!!e}>
      ${p.map(h=>d`<span class="fk-arrow" style=${fe(h)}></span>`)}
      <ul class="fk-seats" aria-label=${o("board.seats")} data-part="seats">${i.map(c)}</ul>
      <div class="fk-middle">
        ${tt(o,"draw",t.draw_size)}${tt(o,"discard",t.discard_size,t.top)}
        ${de(o,t.claim,l)}
      </div>
      <p class="fk-chip fk-direction" data-part="direction">
        ${je}${o(t.direction===1?"board.clockwise":"board.anticlockwise")}
      </p>
      <p class="fk-chip fk-shuffles ${t.reshuffled?"fk-alarm":""}" data-part="reshuffled">
        ${o(t.reshuffled?"board.reshuffled":"board.not_reshuffled")}
      </p>
    </div>
    ${e}
  </div>`}var Ut=1e6;function me(o,t=o.t("tools.open")){return d`<label class="fk-button fk-upload">
    ${t}<input type="file" class="fk-unseen" accept=".json,.txt,application/json" @change=${async e=>{let n=y(e),a=n.files?.[0];if(!a)return;let i=await a.slice(0,Ut+1).arrayBuffer().catch(()=>new ArrayBuffer(0));o.send({type:"open"},[i]),n.value=""}}>
  </label>`}var vt=class{typed=new Map;spreadsheet=null;constructor(t,s){this.desk=t,this.awake=s}async rename(t){let s=this.typed.get(t);s!==void 0&&(await this.desk.keeper.send({type:"rename",seat:t,name:s}),this.typed.get(t)===s&&this.typed.delete(t),this.desk.host.redraw())}row=(t,s)=>{let{host:e,screen:n,keeper:a,name:i}=this.desk,{t:r}=e,l=c=>{if(c.key!=="Enter"||c.isComposing)return;c.preventDefault(),(e.root.querySelectorAll("[name=name]")[s+1]??e.find("[data-action=join]"))?.focus()};return d`<li>
      ${ot({name:n.names[t],bot:null},i(t),t)}
      <input type="text" name="name" autocomplete="off" enterkeyhint="next" maxlength=${n.max_name} placeholder=${i(t)}
        aria-label=${r("evening.name",{n:s+1})} .value=${O(this.typed.get(s)??n.names[t])}
        @input=${c=>this.typed.set(s,y(c).value)}
        @focusout=${()=>this.rename(s)} @keydown=${l}>
      <button type="button" class="fk-button" data-action="move-up" aria-label=${r("evening.move_up",{name:i(t)})}
        @click=${()=>a.send({type:"move_up",seat:s})}>↑</button>
      <button type="button" class="fk-button" data-action="leave" aria-label=${r("evening.leave",{name:i(t)})}
        @click=${()=>a.send({type:"leave",seat:s})}>×</button>
    </li>`};players(){let{host:t,screen:s,keeper:e}=this.desk,{t:n}=t,a=s.seats.map(p=>s.names[p].toLowerCase()),i=s.known_names.filter(p=>!a.includes(p.toLowerCase())),{people:r,done:l,over:c}=s.follow;return d`<section>
      <h2 tabindex="-1" data-focus="first">${n("evening.players")}</h2>
      <ul class="fk-seating">${L(s.seats,(p,h)=>h,this.row)}</ul>
      <div class="fk-actions">
        ${g("join",n("evening.join"),()=>e.send({type:"join"}))}
        ${i.map(p=>g("known",d`+ <bdi>${p}</bdi>`,()=>e.send({type:"join",name:p})))}
      </div>
      ${l&&!c&&`${r}`!=`${s.seats}`?d`<p class="fk-quiet">${n("evening.next_game")}</p>`:u}
    </section>`}files(){let{host:t,screen:s,keeper:e}=this.desk,{t:n}=t,a=this.spreadsheet??n.lang,i=async()=>z(`flunkern-scores-${gt()}.csv`,(await t.ask({type:"csv",lang:a})).file,"text/csv"),r=Object.entries(t.catalogue).map(([p,h])=>[p,h.language]),{previous:l}=e,c=s.keeps?e.failing?"evening.not_kept":"evening.kept":"evening.not_kept_here";return d`<section>
      <h2>${n("evening.title")}</h2>
      <p class="fk-quiet">${n(c)} ${n(this.awake.held?"evening.awake":"evening.not_awake")}</p>
      <div class="fk-actions">
        ${g("export",n("evening.export"),()=>z(`flunkern-evening-${gt()}.json`,s.kept,"application/json"))}
        ${me(t,n("evening.import"))}
      </div>
      <div class="fk-actions">
        ${g("csv",n("evening.csv"),i,{disabled:!s.pad.games.length})}
        ${q("spreadsheet",n("evening.spreadsheet"),r,a,p=>{this.spreadsheet=p,t.redraw()})}
      </div>
      <div class="fk-actions">
        ${g("new",n("evening.new"),()=>e.send({type:"new"}),{disabled:!s.begun})}
        ${l?g("previous",n("evening.previous"),()=>t.send({type:"open",file:l})):u}
        ${s.remembers?g("forget",n("evening.forget"),()=>e.send({type:"forget"})):u}
        ${ce(t)}
      </div>
      ${t.inApp&&"fkPhone"in document.documentElement.dataset?d`<a class="fk-button" href="${document.documentElement.dataset.fkApp}phone">${n("evening.phone")}</a>`:u}
    </section>`}view(){return d`${this.players()}${this.files()}`}};function $e(o,t,s,e){if(!o||matchMedia("(prefers-reduced-motion: reduce)").matches)return;let n=o.getBoundingClientRect(),[a,i]=[t,s].map(r=>{let l=o.querySelector(r)?.getBoundingClientRect()??n;return`${l.left+l.width/2-n.left}px ${l.top+l.height/2-n.top}px`});for(let r=0;r<Math.min(e,12);r++){let l=document.createElement("span");l.className="fk-flying",pt(M(),l),o.prepend(l);let c=[{translate:a,rotate:"0deg",opacity:1},{opacity:1,offset:.85},{translate:i,rotate:`${20-r*29%40}deg`,opacity:0}],p=l.animate(c,{duration:420,delay:r*70,easing:"ease-in-out"});p.onfinish=p.oncancel=()=>l.remove()}}var kt=class{reveal=null;picked=null;#t=null;constructor(t,s,e){this.host=t,this.onMove=e,this.scene=s,this.newest=s}get names(){return ue(this.host.t,this.scene.seats)}get playable(){return this.onMove!==null}show(t,s=t.moves===this.newest.moves+1){let e=this.newest;if(this.newest=t,t.moves===e.moves){t.viewer!==e.viewer&&(this.picked=null),this.reveal||(this.scene=t);return}let n=s?t.log.at(-1):void 0;if(this.picked=null,this.reveal=n?.type==="accusation"?n:null,this.reveal){let a={viewer:null,hand:[],legal_moves:[],moves:t.moves-1,log:t.log.slice(0,-1)};this.scene=t.viewer===e.viewer?e:{...e,...a},this.host.inApp&&(this.#t=()=>this.host.find(".fk-felt")?.scrollIntoView({block:"nearest"}))}else this.scene=t,n?.type==="play"&&this.#e(`[data-seat="${n.seat}"]`,'[data-part="discard"] .fk-heap',1)}endReveal(){if(!this.reveal)return;let{verdict:t,taker:s,count:e}=this.reveal;this.#e(`[data-part="${t==="bomb"?"discard":"draw"}"] .fk-heap`,`[data-seat="${s}"]`,e),this.reveal=null,this.scene=this.newest,this.host.redraw()}#e(t,s,e){this.#t=()=>$e(this.host.find(".fk-top"),t,s,e)}drawn(){let t=this.#t;t&&requestAnimationFrame(()=>setTimeout(t,20)),this.#t=null}pick(t){let[s,e]=[this.picked,this.host.focused];this.picked=t,this.host.redraw(),!t&&e&&this.host.find(`[data-card="${s}"]`)?.focus()}move(t){this.onMove?.(t)}felt(t,s=""){let{t:e}=this.host;if(!this.reveal)return qt(e,this.scene,this.names,t);let n=d`<button type="button" class="fk-button" data-action="continue" data-focus="grab"
      @click=${()=>this.endReveal()}>${e("board.continue")}</button>`,{names:a,reveal:i}=this,r={accuser:a[i.seat],accused:a[i.accused],taker:a[i.taker]},l=bt(e,r,i.claim,i,`${Dt(e,i,a)} ${s}`.trim(),n);return qt(e,this.scene,this.names,d`<div class="fk-overlay">${P(this.newest.moves,l)}</div>`)}announcer(t){let{t:s}=this.host,e=this.newest,n=e.result||e.legal_moves.length?pe(s,e,this.names).join(". "):"";return d`<div class="fk-unseen" aria-live="polite">
      ${P(e.moves,d`<p>${st(s,e,this.names)}</p>`)}
      ${this.reveal?u:P(e.moves,d`<p>${t??n}</p>`)}
    </div>`}};var qe={},ge=S(class extends A{constructor(){super(...arguments),this.ot=qe}render(o,t){return t()}update(o,[t,s]){if(Array.isArray(t)){if(Array.isArray(this.ot)&&this.ot.length===t.length&&t.every((e,n)=>e===this.ot[n]))return k}else if(this.ot===t)return k;return this.ot=Array.isArray(t)?Array.from(t):t,this.render(t,s)}});function be(o,t,s){let e=({event:i,number:r})=>{let l=i.type==="play"&&!i.face_up?i.card:null,c=i.type==="play"&&l&&w(l).kind!==i.claim;return d`<li value=${r} data-verdict=${i.type==="accusation"?i.verdict:u}>
      ${Ht(o,i,s,r===t.moves&&t.draw_size===0)}
      ${t.unnoticed?.includes(r)?d`<mark>${o("log.unnoticed")}</mark>`:u}
      ${l?d`<small class=${c?"fk-fib":u}>${o("log.really",{card:_(o,l)})}</small>`:u}
      ${t.reasons?.[r]?d`<small><q>${o(t.reasons[r])}</q></small>`:u}
    </li>`},n=t.log.map((i,r)=>({event:i,number:t.moves-t.log.length+r+1})),a=s.join(`
`);return d`<div class="fk-log" data-part="log">
    <h2>${o("log.title")}</h2>
    <div role="group" tabindex="0" aria-label=${o("log.title")}>
      <ol reversed>
        ${L(n.reverse(),i=>i.number,i=>ge([o,a,JSON.stringify(i.event),t.unnoticed?.includes(i.number),t.reasons?.[i.number]],()=>e(i)))}
      </ol>
      ${t.moves===t.log.length?d`<p class="fk-quiet">${o("log.empty")}</p>`:u}
    </div>
  </div>`}var ve={slow:{think:2600,reveal:11e3},normal:{think:1200,reveal:7e3},fast:{think:250,reveal:2600}},yt=class{#t="";#e=0;set(t,s,e){t!==this.#t&&(this.clear(),this.#t=t,this.#e=setTimeout(e,s))}clear(){clearTimeout(this.#e),this.#t=""}};var wt=class{constructor(t,s,e){this.desk=t,this.names=s,this.close=()=>e(null),this.facts=structuredClone(t.screen.follow.facts)}change(t){Object.assign(this.facts,t),this.desk.host.redraw()}stepper(t,s,e,n){let{t:a}=this.desk.host,i=l=>n(Math.max(0,Math.min(l,this.desk.screen.follow.in_game))),r=l=>i(Number(y(l).value.normalize("NFKC").replace(/\D/g,"")));return d`<li data-count=${t}>
      <p><bdi>${s}</bdi></p>
      <button type="button" class="fk-button" data-action="fewer" aria-label=${a("correct.fewer",{name:s})} @click=${()=>i(e-1)}>−</button>
      <input type="text" inputmode="numeric" maxlength="3" aria-label=${s} .value=${O(`${e}`)} @input=${r}
        @focus=${l=>y(l).select()}>
      <button type="button" class="fk-button" data-action="more" aria-label=${a("correct.more",{name:s})} @click=${()=>i(e+1)}>+</button>
    </li>`}save=async()=>{await this.desk.keeper.send({type:"correct",facts:this.facts})&&this.close()};view(){let{host:t,screen:s}=this.desk,{t:e}=t,{facts:n,names:a}=this,i=n.hand_sizes,{in_game:r}=s.follow,l=i.reduce((m,$)=>m+$,n.draw_size+n.discard_size),c=n.discard_size+r-l,p=[...new Set(s.faces.filter(m=>m.includes("-")).map(m=>m.split("-")[0]))],h={turn:a.map((m,$)=>[`${$}`,m]),claim:[["",e("pile.no_claim")],...p.map(m=>[m,e(`card.${m}`)])],direction:[["1",e("board.clockwise")],["-1",e("board.anticlockwise")]]},f=(m,$,b)=>d`<li><p>${$}</p>${q(m,$,h[m],`${n[m]??""}`,x=>this.change(b(x)))}</li>`;return d`
      <h2 tabindex="-1" data-focus="grab">${e("correct.title")}</h2>
      <ul class="fk-facts">
        ${f("turn",e("correct.turn"),m=>({turn:Number(m)}))}
        ${f("claim",e("pile.claim"),m=>({claim:m||null,accusable:n.accusable&&!!m}))}
        ${f("direction",e("correct.direction"),m=>({direction:Number(m)}))}
        ${i.map((m,$)=>this.stepper(`${$}`,a[$],m,b=>this.change({hand_sizes:i.with($,b)})))}
        ${this.stepper("draw",e("pile.draw"),n.draw_size,m=>this.change({draw_size:m}))}
        ${this.stepper("discard",e("pile.discard"),n.discard_size,m=>this.change({discard_size:m}))}
      </ul>
      ${$t("accusable",e("correct.accusable"),n.accusable,m=>this.change({accusable:m}))}
      ${$t("reshuffled",e("correct.reshuffled"),n.reshuffled,m=>this.change({reshuffled:m}))}
      <div class="fk-thumb fk-pinned">
        <p class="fk-notice" role="status">${l===r?u:e("correct.sum",{counted:l,in_game:r})}</p>
        ${l!==r&&c>=0?g("rest",e("correct.rest",{n:c}),()=>this.change({discard_size:c})):u}
        <div class="fk-actions">${g("back",e("pad.cancel"),this.close)}${g("save",e("correct.save"),this.save,{main:!0})}</div>
      </div>`}};function ke({host:{t:o},scene:t,names:s},e,n="coach.counted"){let{lie:a,truth:i,bomb:r,forced:l,gain:c,loss:p,estimate:h}=e,f=s[t.previous],m=t.log.at(-1),$=m?.type==="play"&&m.named,b=N=>o("count.cards",{n:Math.round(N)}),x=N=>N<a?"lie":N<a+r?"bomb":"truth";return d`
    <div class="fk-hundred" aria-hidden="true">${Array.from({length:100},(N,Be)=>d`<i data-is=${x(Be)}></i>`)}</div>
    <div role="status">
      <h3>${o("coach.lie",{n:a})}</h3>
      <p>${o("coach.rest",{truth:i,bomb:r})} ${h===null?u:d`<b>${o("coach.yours",{n:h})}</b>`}</p>
      <p>${c===null?u:o("coach.gain",{name:f,cards:b(c)})} ${p===null?u:o("coach.loss",{cards:b(p)})}</p>
    </div>
    <details>
      <summary>${o("coach.why")}</summary>
      <ul>
        <li>${o(n,{claim:o(`card.${t.claim}`),...e.counted})}</li>
        <li>${o($?"coach.chose":"coach.split",{name:f,forced:l,chosen:a-l})}</li>
        <li>${o("coach.model",{name:f,bomb:e.bomb_rate})}</li>
        <li>${o(e.exact?"coach.exact":"coach.approximate")} ${o("coach.cards_only")}</li>
      </ul>
    </details>`}var ye=(o,t,s)=>d`<label>${o("coach.assuming",{n:t})}
    <input type="range" name="bluff" min="0" max="100" step="5" value=${t}
      @input=${e=>s(Number(y(e).value))}>
  </label>`;var Ue=14;function we(o){let t=[...o.currentTarget.querySelectorAll("button")],s=o.type==="focusin"?o.target:t[0];for(let e of t)e.tabIndex=e===s?0:-1}function Fe(o){let t=[...o.currentTarget.querySelectorAll("button")],s=o.target,e=t.indexOf(s),n=r=>Math.abs(r.offsetLeft-s.offsetLeft),a=r=>{let l=r.find(c=>c.offsetTop!==s.offsetTop)?.offsetTop;return r.filter(c=>c.offsetTop===l).sort((c,p)=>n(c)-n(p))[0]},i={ArrowRight:()=>t[(e+1)%t.length],ArrowLeft:()=>t.at(e-1),ArrowDown:()=>a(t.slice(e)),ArrowUp:()=>a(t.slice(0,e).reverse()),Home:()=>t[0],End:()=>t.at(-1)};!(o.key in i)||o.altKey||(o.preventDefault(),o.stopPropagation(),i[o.key]()?.focus())}function _t(o,t,{label:s,choose:e,allowed:n=()=>!0,chosen:a,fresh:i=[]}={}){let r=[...new Set(t)],l=(c,p)=>{let h=t.lastIndexOf(c)-t.indexOf(c)+1,f=h>1?o("hand.copies",{card:_(o,c),n:h}):_(o,c),m=i.includes(c),$=m?`${f}, ${o("hand.new")}`:f,b=d`${B(o,c)}${h>1?d`<span class="fk-copies" aria-hidden="true">×${h}</span>`:u}`,x=`fk-stack${h>1?" fk-many":""}${m?" fk-fresh":""}`;return d`<button type="button" class=${x} aria-label=${$} ?disabled=${!e}
      data-card=${e?c:u} aria-disabled=${e?!n(c):u}
      aria-pressed=${a===void 0?u:c===a} tabindex=${p?-1:0}
      data-focus=${e&&!p&&r.some(n)?"first":u} @click=${()=>e?.(c)}>${b}</button>`};return d`<div class="fk-hand ${r.length>Ue?"fk-crowded":""}" style="--stacks:${r.length}" role=${e?"toolbar":"group"}
    aria-label=${s??o("hand.label",{cards:o("count.cards",{n:t.length})})} @keydown=${Fe} @focusin=${we} @focusout=${we}>
    ${r.length?L(r,c=>c,l):d`<p class="fk-quiet">${o("hand.empty")}</p>`}
  </div>`}var _e=o=>[...new Set(o.filter(t=>w(t).value).map(t=>w(t).kind))],W=(o,t,s,e,n)=>d`<div class="fk-vegetables" role="group" aria-label=${s}>
    ${_e(t).map((a,i)=>d`<button type="button" class="fk-chit" data-kind=${a} data-claim=${a}
        aria-pressed=${n===void 0?u:a===n} data-focus=${i?u:"first"}
        @click=${()=>e(a)}>${v(a)}<small>${o(`card.${a}`)}</small></button>`)}
  </div>`;function nt(o,t,{label:s,choose:e,held:n=[],offer:a=()=>!0,beside:i}){let r=c=>{let{kind:p,value:h}=w(c),f=n.filter($=>$===c).length,m=h||o(p==="bomb"?"card.bomb":`short.${p}`);return d`<button type="button" class="fk-chit" data-kind=${p} data-card=${c} ?data-held=${f>0}
      aria-label=${f?o("hand.copies",{card:_(o,c),n:f}):_(o,c)} data-focus="first"
      @click=${()=>e(c)}>${v(p)}<b>${m}</b>${f>1?d`<span class="fk-copies">×${f}</span>`:u}</button>`},l=c=>t.filter(p=>w(p).kind===c).map(r);return d`<div class="fk-picker" role="group" aria-label=${s}>
    <div class="fk-vegetables">${_e(t).map(c=>d`<div>${l(c)}</div>`)}</div>
    <div class="fk-picker-actions">${t.filter(c=>!w(c).value&&a(c)).map(r)}${i}</div>
  </div>`}var At=(o,t,{card:s,double:e},n)=>nt(o,t,{label:o("referee.card"),choose:a=>n({card:a}),held:s?[s]:[],offer:a=>a==="bomb",beside:Ft(o,e,()=>n({double:!e}))}),Ft=(o,t,s)=>d`<button type="button" class="fk-chit fk-tick" data-kind="double" data-action="double" aria-pressed=${t}
    @click=${s}>${v("double")}<b>${o("referee.double")}</b></button>`;var at=class{hand=null;sharper=null;refused="";#t=Promise.resolve();constructor(t,s,e){this.desk=t,this.board=s,this.close=()=>e(null)}static gist({host:{t},screen:s},e,n){let{advice:a,scene:i}=s.follow;if(!a)return u;let{lie:r,gain:l,loss:c}=a,p=(h,f)=>f===null?"\u2013":`${e[h]} +${Math.round(f)}`;return d`<button type="button" class="fk-strip fk-gist-button" data-action="odds" style="--share:${r}%" @click=${n}>
      <b>${t("coach.lie",{n:r})}</b>
      <span>${t("follow.risk",{right:p(i.previous,l),wrong:p(i.turn,c)})}</span>
      <small>${t("follow.assuming",{n:s.bluff})}</small>
    </button>`}peek(t){let{host:s,screen:e}=this.desk;this.#t=this.#t.then(async()=>{let n=t(this.hand??[]).sort((r,l)=>e.faces.indexOf(r)-e.faces.indexOf(l)),{advice:a,refused:i}=await s.ask({type:"peek",hand:n});this.refused=i??"",a&&([this.hand,this.sharper]=[n,a]),s.redraw()})}privately(t,{lie:s,gain:e,loss:n}){let{host:a,screen:i}=this.desk,{t:r}=a,{scene:l}=i.follow,c=h=>r("count.cards",{n:Math.round(h)}),p=h=>this.peek(f=>f.filter((m,$)=>$!==f.indexOf(h)));return d`
      <div class="fk-strip fk-gist-button" style="--share:${s}%" role="status">
        <h2 tabindex="-1" data-focus="grab">${r("coach.lie",{n:s})}</h2>
        <span>${e===null?u:r("coach.gain",{name:this.board.names[l.previous],cards:c(e)})}
          ${n===null?u:r("coach.loss",{cards:c(n)})}</span>
        <small>${r("follow.assuming",{n:i.bluff})}</small>
      </div>
      <div class="fk-tapped">
        ${t.length?_t(r,t,{label:r("pad.remove"),choose:p}):d`<p class="fk-quiet">${r("follow.hand_how",{claim:r(`card.${l.claim}`)})}</p>`}
      </div>
      <p class="fk-notice" role="alert">${this.refused&&r(this.refused)}</p>
      <div class="fk-thumb">
        ${nt(r,i.faces,{label:r("follow.my_hand"),held:t,offer:()=>!1,choose:h=>this.peek(f=>[...f,h])})}
        ${g("back",r("follow.forget_hand"),this.close,{main:!0})}
      </div>`}view(){let{host:t,screen:s}=this.desk,{t:e}=t,{advice:n,afresh:a,scene:i}=s.follow;if(this.hand&&this.sharper)return this.privately(this.hand,this.sharper);let{names:r}=this.board;return d`
      <h2 tabindex="-1" data-focus="grab">${e("follow.odds",{name:r[i.turn]})}</h2>
      <div class="fk-odds">
        ${n?ke({host:t,scene:i,names:r},n,"follow.counted"):u}
        <div class="fk-assumption">${ye(e,s.bluff,l=>t.send({type:"coach",bluff:l}))}</div>
      </div>
      ${a?d`<p class="fk-quiet">${e("follow.afresh")}</p>`:u}
      <div class="fk-thumb">
        <p class="fk-quiet">${e("follow.hand_about",{name:r[i.turn]})}</p>
        ${g("hand",e("follow.my_hand"),()=>this.peek(()=>[]))}
        ${g("back",e("board.cancel"),this.close,{main:!0})}
      </div>`}};function Vt(o,{hits:t,trials:s,low:e,high:n}){if(!s)return d`<span class="fk-quiet">${o("rate.none")}</span>`;let a=new Intl.NumberFormat(o.lang,{style:"percent"}).format;return d`<span class="fk-range">
    <b>${o("rate.count",{hits:t,trials:s})}</b><small>${o("rate.between",{low:a(e),high:a(n)})}</small>
    <i style="--low:${e};--high:${n};--at:${t/s}"></i>
  </span>`}function Ae({host:{t:o},screen:t,badge:s},e,n){let a=[["game",o("follow.this_game")],["evening",o("follow.this_evening")]];return d`
    ${t.earlier_games?Z("scope",o("follow.scope"),a,e,n):u}
    <table class="fk-caught">
      <thead><tr><th scope="col">${o("end.player")}</th><th scope="col">${o("follow.caught")}</th><th scope="col">${o("follow.right")}</th></tr></thead>
      <tbody>
        ${t.statistics[e].map(({person:i,caught:r,right:l})=>d`<tr>
            <th scope="row"><p>${s(i)}</p></th><td>${Vt(o,r)}</td><td>${Vt(o,l)}</td>
          </tr>`)}
      </tbody>
    </table>
    <p class="fk-quiet fk-fine">${o("follow.uncertain")}</p>`}var xe=220,xt=class{board=null;sheet=null;scope="game";alarm=new yt;#t=-xe;constructor(t){this.desk=t}show(){let{host:t,screen:s,name:e}=this.desk,{scene:n,people:a}=s.follow,i=a.map((l,c)=>({name:l===c?s.names[l]:e(l),bot:null})),r={...n,seats:i};this.board?.newest.seats.length===a.length&&!s.follow.corrected?this.board.show(r):this.board=new kt(t,r,null)}drawn(){let{board:t}=this;t?.drawn(),t?.reveal?this.alarm.set(`${this.desk.screen.state}`,ve.slow.reveal,()=>t.endReveal()):this.alarm.clear()}cover=(t=null)=>{this.sheet=t,this.desk.host.redraw()};send(t){this.desk.keeper.busy||this.desk.keeper.send(t),this.cover(null)}move=t=>this.send({type:"move",move:t});faceDown=t=>{t.detail&&t.timeStamp-this.#t<xe||(this.#t=t.timeStamp,this.move("play ?"))};ask(t,s){let e=()=>g("back",this.desk.host.t("board.cancel"),()=>this.cover(null));this.cover({view:()=>d`<div class="fk-thumb"><h2 tabindex="-1" data-focus="grab">${t}</h2>${s()}${e()}</div>`})}faceUp(t){let{host:s,screen:e}=this.desk;if(e.follow.facts.claim&&t!=="choice")return this.move(`play ${t}`);let n=s.t("board.name_next");this.ask(n,()=>W(s.t,e.faces,n,a=>this.move(`play ${t} as ${a}`)))}accuse(t){let{host:s,screen:e}=this.desk,{t:n}=s,{turn:a,previous:i,claim:r}=e.follow.scene,l={claim:r,card:null,double:!1},c=p=>{if(Object.assign(l,p),!l.claim||!l.card)return s.redraw();this.move(`accuse${l.double?" double":""} shows ${l.card}${r?"":` as ${l.claim}`}`)};this.ask(n("follow.accuses",{name:t[a],accused:t[i]}),()=>d`
        ${r?u:d`<p class="fk-cue">${n("referee.claim")}</p>${W(n,e.faces,n("referee.claim"),p=>c({claim:p}),l.claim)}`}
        <p class="fk-cue">${n("follow.shown")}</p>${At(n,e.faces,l,c)}`)}moves(t){let{host:s,screen:e}=this.desk,{t:n}=s,{scene:a,last_card:i,lone_double:r}=e.follow,l=t[a.turn],c=f=>d`<button type="button" class="fk-chit" data-kind=${f} data-action=${f}
      aria-label=${n(`card.${f}`)} @click=${()=>this.faceUp(f)}>${v(f)}<b>${n(`short.${f}`)}</b></button>`,p=d`<button type="button" class="fk-lay" data-action="lay" data-focus="first" @click=${this.faceDown}>
      ${M()}<span><bdi>${l}</bdi><b>${n("follow.lay")}</b></span></button>`,h=n("follow.opens",{name:l});return d`
      <div class="fk-picker-actions">
        ${c("choice")}${c("reverse")}${r?c("double"):u}
        <button type="button" class="fk-button fk-accuse" data-action="accuse" ?data-unlikely=${!a.accusable}
          @click=${()=>this.accuse(t)}>${n("reveal.shout")}</button>
      </div>
      ${i?g("concede",n("follow.concede",{name:l}),()=>this.move("concede")):u}
      ${a.claim?p:d`<div class="fk-opening"><p>${h}</p>${W(n,e.faces,h,f=>this.move(`play ? as ${f}`))}</div>`}`}question({key:t,move:s,overrulable:e}){let{host:n}=this.desk,{t:a}=n,i=t.startsWith("doubt.")&&/(?:shows|play) ([\w-]+)/.exec(s)?.[1];return d`<div class="fk-doubt" role="alert">
      <h2>${a("follow.doubt")}</h2>
      <p>${i?d`<b>${_(a,i)}:</b>`:u} ${a(t)}</p>
      <div class="fk-actions">
        ${g("dismiss",a(e?"follow.slip":"board.cancel"),()=>n.send({type:"dismiss"}),{main:!0,focus:"grab"})}
        ${e?g("overrule",a("follow.overrule"),()=>this.send({type:"move",move:s,overrule:!0})):u}
      </div>
    </div>`}ending(t){let{host:s,screen:e,open:n}=this.desk,{t:a}=s,i=e.follow.out.map(c=>t[c]),r=new Intl.ListFormat(a.lang).format(i),l=()=>{this.send({type:"finish"}),n("pad")};return d`<div class="fk-mat fk-champion">
        <b>${i.length?a(i.length>1?"end.winners":"end.winner",{names:r}):a("follow.over")}</b>
        <small>${a(i.length?"end.empty_hand":"end.points")}</small>
      </div>
      ${g("count",a("follow.count"),l,{main:!0,focus:"first"})}`}soFar(t){let{t:s}=this.desk.host,e=n=>{this.scope=n,this.desk.host.redraw()};return d`${Ae(this.desk,this.scope,e)}
      <div class="fk-side">${be(s,t.newest,t.names)}</div>
      ${g("new",s("tools.new"),()=>this.send({type:"follow"}),{disabled:!this.desk.screen.follow.done})}`}strip(t){let{host:s,screen:e}=this.desk,{t:n}=s,{advice:a,done:i,corrected:r,scene:l}=e.follow;if(a)return at.gist(this.desk,t.names,()=>this.cover(new at(this.desk,t,this.cover)));if(i)return d`<p class="fk-strip">${r?n("correct.done"):st(n,t.newest,t.names)}</p>`;let c=t.names.map((h,f)=>[`${f}`,h]),p=h=>this.send({type:"follow",first:Number(h)});return d`<div class="fk-strip fk-first">
      <span aria-hidden="true">${n("follow.first")}</span>${q("first",n("follow.first"),c,`${l.turn}`,p)}
      ${g("players",n("pad.players"),()=>this.desk.open("evening"))}
    </div>`}view(){let{host:t,screen:s}=this.desk,{t:e}=t,{board:n}=this;if(this.sheet||!n)return d`<div class="fk-leaf" @keydown=${h=>h.key==="Escape"&&this.cover(null)}>${this.sheet?.view()}</div>`;let{done:a,undone:i,over:r}=s.follow,{names:l}=n,c=()=>this.cover(new wt(this.desk,l,this.cover));return d`
      <div class="fk-actions fk-row">
        ${g("undo",e("follow.undo"),()=>this.send({type:"undo"}),{disabled:!a&&(i>0||!s.earlier_games)})}
        ${g("redo",e("follow.redo"),()=>this.send({type:"redo"}),{disabled:!i})}
        ${g("correct",e("follow.correct"),c)}
        ${r?u:g("so-far",e("follow.so_far"),()=>this.ask(e("follow.so_far"),()=>this.soFar(n)))}
      </div>
      <div class="fk-watched" data-speed="fast" data-done=${a}>${n.felt()}</div>
      <div class="fk-thumb">
        ${n.reveal||r||s.doubt?u:this.strip(n)}
        ${s.doubt?this.question(s.doubt):r?this.ending(l):this.moves(l)}
      </div>
      ${r?this.soFar(n):u} ${n.announcer(r?"":e("board.their_turn",{name:l[s.follow.scene.turn]}))}`}};var Y="flunkern.evening",[Tt,Te,Et]=["damaged","previous","unanswered"].map(o=>`${Y}.${o}`),Mt=class{damage=null;failing=!1;#t=!1;#e=!1;#s=null;#n=0;#i=0;#l=Promise.resolve(!0);constructor(t){this.host=t}#a(t){try{return this.#t?localStorage.getItem(t):null}catch{return this.failing=!0,null}}#o(t,s){try{return this.#t&&(s===null?localStorage.removeItem(t):localStorage.setItem(t,s)),!0}catch{return!1}}show(t){this.#n=t.state,t.keeps&&!this.#t?(this.#t=!0,addEventListener("storage",this.#r),this.#c().then(()=>this.#h())):this.#e&&t.kept!==this.#s&&!this.#r()&&(t.replaced&&this.#o(Te,t.replaced),this.failing=!this.#o(Y,t.kept),this.failing||(this.#s=t.kept))}#r=()=>{let t=this.#e&&this.#a(Y)!==this.#s;return t&&this.#c(),t};async#c(){this.#e=!1,this.#s=this.#a(Y);let t=this.#s?.slice(0,Ut+1).toWellFormed(),{damaged:s,state:e}=await this.host.ask({type:"restore",stored:t});this.#n=e,this.#e=!s||this.#d(),this.damage=s??this.damage,this.host.redraw()}#d(){let t=[this.#a(Tt),this.#s].filter(s=>s!==null);return this.failing=!(this.#o(Tt,t.join(`
`))&&this.#o(Y,null)),this.failing||(this.#s=null),!this.failing}#h(){try{let t=JSON.parse(this.#a(Et)??"null");t?.state===this.#n&&!this.damage&&this.send(t)}catch{}this.#i||this.#o(Et,null)}send(t){if(this.#r())return Promise.resolve(!1);let s=this.#i++?this.#l:Promise.resolve(!0);return this.#l=s.then(async e=>{let n={...t,state:this.#n};e&&this.#o(Et,JSON.stringify(n));let a=e?await this.host.ask(n):{failed:!0,state:this.#n};return this.#o(Et,null),this.#n=a.state,this.#i--,!a.failed}),this.#l}get busy(){return this.#i>0}get damaged(){return this.damage&&!this.#e?this.#s:this.#a(Tt)}get previous(){return this.#a(Te)}discardDamaged(){this.#o(Tt,null),this.#e||(this.#o(Y,null),this.#c()),this.damage=null,this.host.redraw()}stop(){removeEventListener("storage",this.#r)}};function Ee({host:{t:o},screen:t,badge:s,name:e},n){let{games:a,totals:i}=t.pad,r={},l=i.map(({person:p})=>p).sort((p,h)=>p-h),c=a.map(({seats:p,points:h,winners:f},m)=>d`<tr>
      <th scope="row"><button type="button" class="fk-button" data-game=${m} aria-label=${o("pad.edit",{n:m+1})}
        @click=${()=>n(m)}>${m+1}</button></th>
      ${l.map($=>{let b=h[p.indexOf($)];return b===void 0?d`<td>–</td>`:(r[$]=(r[$]??0)+b,d`<td><b ?data-won=${f.includes($)}>${b}</b><small>${r[$]}</small></td>`)})}
    </tr>`);return d`
    <table class="fk-standings">
      <thead><tr><th scope="col">${o("pad.evening",{n:a.length})}</th><th scope="col">${o("pad.wins")}</th><th scope="col">${o("end.score")}</th></tr></thead>
      <tbody>
        ${i.map(({person:p,points:h,wins:f,leads:m,games:$})=>d`<tr data-person=${p} ?data-leads=${m}>
            <th scope="row"><p>${s(p)}</p>${$<a.length?d`<small>${o("pad.played",{n:$,games:a.length})}</small>`:u}</th>
            <td>${f}</td><td>${h}</td>
          </tr>`)}
      </tbody>
    </table>
    <details class="fk-games">
      <summary>${o("pad.games")}</summary>
      <p class="fk-quiet">${o("pad.games_about")}</p>
      <div role="group" tabindex="0" aria-label=${o("pad.games")}>
        <table>
          <thead><tr><th scope="col">${o("pad.csv.game")}</th>${l.map(p=>d`<th scope="col"><bdi>${e(p)}</bdi></th>`)}</tr></thead>
          <tbody>${c}</tbody>
        </table>
      </div>
    </details>`}var Nt=class{typed=new Map;counting=null;constructor(t){this.desk=t}count(t){this.counting=t,t!==null&&this.typed.delete(t),this.desk.host.redraw()}async hand(t){let s=this.typed.get(t);s===void 0||!await this.desk.keeper.send({type:"count",person:t,count:s})||(this.typed.get(t)===s&&this.typed.delete(t),this.desk.host.redraw())}score=t=>{t.preventDefault();for(let{person:s}of this.desk.screen.pad.counts)this.hand(s);this.desk.keeper.send({type:"score"})};leave(t){this.typed.clear(),this.desk.keeper.send(t).then(()=>this.desk.host.find(".fk-counts")?.scrollIntoView({block:"nearest"}))}tapping({person:t,points:s,cards:e}){let{host:n,screen:a,keeper:i,name:r,badge:l}=this.desk,{t:c}=n,p=a.pad.counts.find(f=>f.points===null&&f.person!==t),h=f=>{s===null&&!i.busy&&i.send({type:"count",person:t,count:0}),this.count(f)};return d`
      <div class="fk-tally">
        <h2 tabindex="-1" data-focus="grab">${l(t)}</h2>
        <p role="status"><b>${c("pad.points",{n:s??0})}</b></p>
      </div>
      <div class="fk-tapped">
        ${e.length?_t(c,e,{label:c("pad.remove"),choose:f=>i.send({type:"count",person:t,remove:f})}):u}
        <p class="fk-quiet">${c(e.length?"pad.remove":"pad.tap")}</p>
      </div>
      <div class="fk-thumb">
        ${nt(c,a.faces,{label:c("pad.tap"),held:e,choose:f=>i.send({type:"count",person:t,add:f})})}
        <div class="fk-actions">
          ${g("back",c("board.cancel"),()=>this.count(null))}
          ${g("done",p?c("pad.next",{name:r(p.person)}):c("pad.done"),()=>h(p?.person??null),{main:!0})}
        </div>
      </div>`}row=({person:t,points:s})=>{let{host:e,name:n,badge:a}=this.desk,{t:i}=e,r=l=>{if(l.key!=="Enter")return;l.preventDefault();let c=[...e.root.querySelectorAll("[name=points], [data-action=score]")];c[c.indexOf(y(l))+1].focus()};return d`<li data-person=${t}>
      <p>${a(t)}</p>
      <button type="button" class="fk-button" data-action="cards" aria-label="${i("pad.cards")}: ${n(t)}"
        @click=${()=>this.count(t)}>${i("pad.cards")}</button>
      <input type="text" name="points" inputmode="numeric" enterkeyhint="next" autocomplete="off" maxlength="400"
        placeholder="?" aria-label="${i("end.score")}: ${n(t)}" .value=${O(this.typed.get(t)??`${s??""}`)}
        @input=${l=>this.typed.set(t,y(l).value)}
        @focusout=${()=>this.hand(t)} @keydown=${r}>
    </li>`};winner(){let{host:t,screen:s,name:e}=this.desk,{games:n,just_scored:a}=s.pad;if(a===null)return u;let{winners:i}=n[a],r=new Intl.ListFormat(t.t.lang).format(i.map(e));return d`<p class="fk-mat fk-champion"><small>${t.t("pad.game",{n:a+1})}</small>
      <b>${t.t(i.length>1?"end.winners":"end.winner",{names:r})}</b></p>`}view(){let{host:t,screen:s,open:e}=this.desk,{t:n}=t,{counts:a,editing:i,games:r}=s.pad,l=a.find(({person:c})=>c===this.counting);return l?this.tapping(l):d`
      <div role="status">${this.winner()}</div>
      ${r.length?Ee(this.desk,c=>this.leave({type:"edit",game:c})):d`<p class="fk-mat fk-called">${K(5)}${n("pad.how")}</p>`}
      <form class="fk-counts fk-thumb" @submit=${this.score}>
        <div class="fk-tally">
          <h2 tabindex="-1" data-focus="first">${n("pad.game",{n:(i??r.length)+1})}</h2>
          ${i===null?g("players",n("pad.players"),()=>e("evening")):u}
        </div>
        <ul>${L(a,({person:c})=>c,this.row)}</ul>
        <button type="button" class="fk-button fk-main" data-action="score" @click=${this.score}>${n("pad.score")}</button>
        ${i===null?u:d`<div class="fk-actions">
              ${g("cancel",n("pad.cancel"),()=>this.leave({type:"edit",game:null}))}
              ${g("strike",n("pad.strike"),()=>this.leave({type:"strike"}))}
            </div>`}
      </form>`}};var Ve=[["after_reverse","follow",!0],["last_bomb","last",!0],["who_accuses","follow",!1],["who_opens","next",!1],["pile_stays","next",!1],["may_lie","follow",!1],["may_pass","follow",!1],["open_action","open",!0],["reverse_claim","reverse",!0],["double_bomb","double",!0],["only_doubles","double",!0],["last_up","last",!0],["runs_out","reshuffle",!0],["tie","points",!0]],St=class{page="liar";claim=null;card=null;double=!1;players=null;constructor(t){this.desk=t}change(t){Object.assign(this,t);let{claim:s,card:e,double:n}=this;this.desk.host.send({type:"rule",...s&&e?{claim:s,card:e,double:n}:{}}),this.desk.host.redraw()}link(t){let{inApp:s,t:e}=this.desk.host,n=`${document.documentElement.dataset.fkApp}rules#${t}`;return s?d`<a href=${n} target="_blank">${e("referee.sheet")}</a>`:u}verdict(t){let{t:s}=this.desk.host,{verdict:e,double:n,count:a,taker:i}=t,r=s(`referee.${i}`),l=a?s("referee.draws",{who:r,cards:s("count.cards",{n:a})}):s("referee.takes_pile",{who:r}),c={...t,count:a??s("referee.whole_pile")},p=e==="bomb"?"bomb":n?"double":"reveal";return d`
      <div class="fk-mat" data-speed="fast" role="status">
        ${P(t.card,bt(s,{taker:r},t.claim,c,l,u))}
      </div>
      <p class="fk-law"><b>${s("referee.rule")}</b> ${p==="reveal"?u:`${s(`card.${p}`)}.`} ${s(`sheet.${p}`)}
        ${e==="bomb"&&n?`${s("card.double")}: ${s("sheet.double_pile")}`:u} ${this.link(p)}</p>
      <div class="fk-thumb">
        ${Ft(s,n,()=>this.change({double:!n}))}
        ${g("next",s("referee.next"),()=>this.change({claim:null,card:null,double:!1}),{main:!0,focus:"grab"})}
      </div>`}liar(){let{host:t,screen:s}=this.desk,{t:e}=t;return s.ruling&&this.claim&&this.card?this.verdict(s.ruling):d`<p class="fk-mat fk-called">${e("referee.called")} <b class="fk-shout">${e("reveal.shout")}</b></p>
    <div class="fk-thumb">
      <h2 class="fk-cue"><i>1</i>${e("referee.claim")}</h2>
      ${W(e,s.faces,e("referee.claim"),n=>this.change({claim:n}),this.claim)}
      <h2 class="fk-cue"><i>2</i>${e("referee.card")}</h2>
      ${At(e,s.faces,this,n=>this.change(n))}
    </div>`}setup(){let{host:t,screen:s}=this.desk,{t:e}=t,n=this.players??s.seats.length,a=s.setups.find(r=>r.players===n)??{},i=s.setups.map(r=>[`${r.players}`,`${r.players}`]);return d`
      ${Z("players",e("referee.players"),i,`${n}`,r=>this.change({players:Number(r)}))}
      <div class="fk-mat fk-dealt" aria-hidden="true">
        <div><p><b>${n} ×</b>${K(7)}<b>${a.vegetables}</b></p><p>${Rt.map(r=>B(e,r))}</p></div>
        ${tt(e,"draw",a.draw)}
      </div>
      <ol class="fk-guide-steps" aria-live="polite">
        <li>${e("referee.setup.actions")} ${a.spare?e("referee.setup.spare",a):u}</li>
        <li>${e("referee.setup.deal",a)}</li>
        <li>${e("referee.setup.pile",a)}</li>
        <li>${e("referee.setup.start")}</li>
      </ol>
      ${n===2?d`<p class="fk-law"><b>${e("sheet.ours")}</b> ${e("sheet.players")}</p>`:u}`}arguments(){let{t}=this.desk.host;return d`<div class="fk-arguments">
      ${Ve.map(([s,e,n])=>d`<details name="fk-argument">
          <summary>${t(`faq.${s}.ask`)}</summary>
          <p>${t(`faq.${s}.answer`)} ${n?d`<mark>${t("sheet.ours")}</mark>`:u} ${this.link(e)}</p>
        </details>`)}
      <p class="fk-quiet">${t("sheet.ours_about")}</p>
    </div>`}view(){let{t}=this.desk.host,s=[["liar",t("reveal.shout")],["setup",t("referee.setup.title")],["arguments",t("referee.arguments")]];return d`${Z("page",t("companion.referee"),s,this.page,e=>this.change({page:e}))}
      ${this.page==="liar"?this.liar():this.page==="setup"?this.setup():this.arguments()}`}};function Me(o){let t=null,s=e=>{let n=e.target.closest("button");if(!n||!e.detail)return;let a=e.pointerType==="mouse"?4:30;t&&t.button!==n&&e.timeStamp-t.event.timeStamp<400&&Math.hypot(e.clientX-t.event.clientX,e.clientY-t.event.clientY)<a?e.stopPropagation():t={event:e,button:n}};o.addEventListener("click",s,{capture:!0}),o.addEventListener("keydown",e=>e.repeat&&e.key==="Enter"&&e.preventDefault())}function Ne(o,t){return t.flatMap(e=>e?[e.toLowerCase(),e.toLowerCase().split("-")[0]]:[]).find(e=>Object.hasOwn(o,e))??"en"}function Se(o,t){let s=o[t],e=new Intl.PluralRules(t);return Object.assign((a,i={})=>{let r=s[a]??s[`${a}.${e.select(Number(i.n))}`]??s[`${a}.other`];return r===void 0&&console.error(`Flunkern has no text "${a}"`),(r??a).replace(/\{(\w+)\}/g,(l,c)=>String(i[c]??l))},{lang:t})}var it=document.documentElement,ze={ArrowRight:1,PageDown:1,ArrowLeft:-1,PageUp:-1},zt=class{constructor(t,s){this.model=t,this.catalogue=JSON.parse(t.get("_texts")),this.inApp="fkApp"in it.dataset,this.root=document.createElement("div"),this.root.className="fk fk-widget",this.root.dataset.lmSuppressShortcuts="true",Me(this.root),this.t=this.#t(),this.component=s(this)}#t(){let t=[this.model.get("lang"),this.inApp?it.lang:null,...navigator.languages],s=this.inApp?void 0:document.body.dataset.jpThemeLight,e=s?s==="false":matchMedia("(prefers-color-scheme: dark)").matches;return this.root.dataset.theme=it.dataset.fkTheme??(e?"dark":"light"),this.root.lang=Ne(this.catalogue,t),Se(this.catalogue,this.root.lang)}adapt(){this.t=this.#t(),this.redraw()}send(t,s){this.model.send(t,void 0,s)}ask(t){let s=Math.random();return new Promise(e=>{let n=a=>{a.request===s&&(this.model.off("msg:custom",n),e(a))};this.model.on("msg:custom",n),this.send({...t,request:s})})}onKey=t=>{let s=ze[t.key],e=t.target.matches("select, input[type=text], [type=range]"),n=!(t.altKey||t.ctrlKey||t.metaKey||t.shiftKey);s&&n&&(!e||t.key.startsWith("Page"))&&this.component.turnPage?.(s)&&t.preventDefault()};speak(t){this.model.set("lang",t),this.model.save_changes()}get focused(){return this.root.contains(document.activeElement)}redraw(){let t=this.focused,s=this.find('[data-focus="grab"]');pt(this.component.view(),this.root);let e=this.find('[data-focus="grab"]'),n=!this.focused||document.activeElement?.matches('[data-focus="wait"], :disabled');t&&e&&(e!==s||n)?e.focus():t&&n&&(this.find('[data-focus="first"]')??this.find('[data-focus="wait"]'))?.focus({preventScroll:!0}),this.component.drawn?.()}find(t){return this.root.querySelector(t)}};function Ce(o){return{render({model:t,el:s}){let e=new zt(t,o),n=()=>{e.component.show(JSON.parse(t.get("_screen"))),e.redraw()},a=()=>e.adapt(),i=new MutationObserver(a);i.observe(it,{attributeFilter:["lang","data-fk-theme"]}),i.observe(document.body,{attributeFilter:["data-jp-theme-light"]}),t.on("change:_screen",n),t.on("change:lang",a);let r=e.inApp?it:e.root;return r.addEventListener("keydown",e.onKey),s.classList.add("fk-holder"),s.append(e.root),n(),()=>{i.disconnect(),r.removeEventListener("keydown",e.onKey),t.off("change:_screen",n),t.off("change:lang",a),e.component.stop?.()}}}}function Pe(o){try{return localStorage.getItem(`flunkern.${o}`)}catch{return null}}function Oe(o,t){try{localStorage.setItem(`flunkern.${o}`,t)}catch{}}var Le={referee:["companion.referee","sceptic"],pad:["companion.pad","carrot"],follow:["companion.follow","back"],evening:["companion.evening","tomato"]},Gn=Ce(o=>{let t=new Mt(o),s=new mt,e={host:o,keeper:t,screen:{},name:c=>e.screen.names[c]||o.t("board.player",{n:c+1}),badge:c=>d`${ot({name:e.screen.names[c],bot:null},e.name(c),c)}<bdi>${e.name(c)}</bdi>`,open(c){i=c,n.follow.sheet=null,Oe("companion-tab",c),e.screen.notice&&o.send({type:"dismiss"}),o.redraw(),o.inApp&&scrollTo(0,0)}},n={referee:new St(e),pad:new Nt(e),follow:new xt(e),evening:new vt(e,s)},a=Pe("companion-tab")??"",i=Object.hasOwn(Le,a)?a:"referee",r=o.t.lang;o.root.addEventListener("click",c=>{c.target.closest("button")&&o.find("input:focus")?.blur()},{capture:!0});let l=()=>{let{t:c}=o,{damage:p,damaged:h,failing:f}=t,m=()=>z("flunkern-evening-damaged.txt",h??"","text/plain");return d`${f?d`<p class="fk-notice" role="alert">${c("evening.not_kept")}</p>`:u}
      ${h!==null&&(p||i==="evening")?d`<div class="fk-notice" role="alert">
            <p>${c("evening.damaged")} ${p?jt(c,{...p,number:0}):u}</p>
            <div class="fk-actions">
              ${g("damaged",c("evening.get_damaged"),m)}
              ${g("discard",c("evening.discard_damaged"),()=>t.discardDamaged())}
            </div>
          </div>`:u}`};return{show(c){let p=!e.screen.restored;e.screen=c,t.show(c),p&&(n.follow.board=null),n.follow.show()},drawn:()=>n.follow.drawn(),stop(){t.stop(),s.stop(),n.follow.alarm.clear()},view(){let{t:c}=o,{restored:p,notice:h,state:f}=e.screen;return p?(r!==c.lang&&n.follow.show(),r=c.lang,d`<div class="fk-companion" data-tab=${i} data-state=${f}>
        ${l()}
        <div class="fk-leaf">${P(i,n[i].view())}</div>
        <div class="fk-foot">
          <p class="fk-notice" role="alert">${jt(c,h)}</p>
          <div class="fk-tabs" role="group" aria-label=${c("companion.tabs")}>
            ${Object.entries(Le).map(([m,[$,b]])=>d`<button type="button" data-open=${m} aria-pressed=${m===i}
                @click=${()=>e.open(m)}>${v(b)}${c($)}</button>`)}
          </div>
        </div>
      </div>`):d`<p class="fk-quiet" role="status">${c("companion.restoring")}</p>`}}});export{Gn as default};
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

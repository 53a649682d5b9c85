var jt=globalThis,Zt=n=>n,pt=jt.trustedTypes,te=pt?pt.createPolicy("lit-html",{createHTML:n=>n}):void 0,Dt="$lit$",N=`lit$${Math.random().toFixed(9).slice(2)}$`,Ht="?"+N,Qe=`<${Ht}>`,q=document,Z=()=>q.createComment(""),tt=n=>n===null||typeof n!="object"&&typeof n!="function",qt=Array.isArray,ae=n=>qt(n)||typeof n?.[Symbol.iterator]=="function",It=`[ 	
\f\r]`,Q=/<(?:(!--|\/[^a-zA-Z])|(\/?[a-zA-Z][^>\s]*)|(\/?$))/g,ee=/-->/g,se=/>/g,D=RegExp(`>|${It}(?:([^\\s"'>=/]+)(${It}*=${It}*(?:[^ 	
\f\r"'\`<>=]|("|')|))|$)`,"g"),ne=/'/g,oe=/"/g,re=/^(?:script|style|textarea|title)$/i,Ut=n=>(t,...e)=>({_$litType$:n,strings:t,values:e}),c=Ut(1),vs=Ut(2),ks=Ut(3),y=Symbol.for("lit-noChange"),p=Symbol.for("lit-nothing"),ie=new WeakMap,H=q.createTreeWalker(q,129);function le(n,t){if(!qt(n)||!n.hasOwnProperty("raw"))throw Error("invalid template strings array");return te!==void 0?te.createHTML(t):t}var ce=(n,t)=>{let e=n.length-1,s=[],o,i=t===2?"<svg>":t===3?"<math>":"",a=Q;for(let l=0;l<e;l++){let r=n[l],u,f,h=-1,d=0;for(;d<r.length&&(a.lastIndex=d,f=a.exec(r),f!==null);)d=a.lastIndex,a===Q?f[1]==="!--"?a=ee:f[1]!==void 0?a=se:f[2]!==void 0?(re.test(f[2])&&(o=RegExp("</"+f[2],"g")),a=D):f[3]!==void 0&&(a=D):a===D?f[0]===">"?(a=o??Q,h=-1):f[1]===void 0?h=-2:(h=a.lastIndex-f[2].length,u=f[1],a=f[3]===void 0?D:f[3]==='"'?oe:ne):a===oe||a===ne?a=D:a===ee||a===se?a=Q:(a=D,o=void 0);let m=a===D&&n[l+1].startsWith("/>")?" ":"";i+=a===Q?r+Qe:h>=0?(s.push(u),r.slice(0,h)+Dt+r.slice(h)+N+m):r+N+(h===-2?l:m)}return[le(n,i+(n[e]||"<?>")+(t===2?"</svg>":t===3?"</math>":"")),s]},et=class n{constructor({strings:t,_$litType$:e},s){let o;this.parts=[];let i=0,a=0,l=t.length-1,r=this.parts,[u,f]=ce(t,e);if(this.el=n.createElement(u,s),H.currentNode=this.el.content,e===2||e===3){let h=this.el.content.firstChild;h.replaceWith(...h.childNodes)}for(;(o=H.nextNode())!==null&&r.length<l;){if(o.nodeType===1){if(o.hasAttributes())for(let h of o.getAttributeNames())if(h.endsWith(Dt)){let d=f[a++],m=o.getAttribute(h).split(N),$=/([.?@])?(.*)/.exec(d);r.push({type:1,index:i,name:$[2],strings:m,ctor:$[1]==="."?mt:$[1]==="?"?$t:$[1]==="@"?gt:F}),o.removeAttribute(h)}else h.startsWith(N)&&(r.push({type:6,index:i}),o.removeAttribute(h));if(re.test(o.tagName)){let h=o.textContent.split(N),d=h.length-1;if(d>0){o.textContent=pt?pt.emptyScript:"";for(let m=0;m<d;m++)o.append(h[m],Z()),H.nextNode(),r.push({type:2,index:++i});o.append(h[d],Z())}}}else if(o.nodeType===8)if(o.data===Ht)r.push({type:2,index:i});else{let h=-1;for(;(h=o.data.indexOf(N,h+1))!==-1;)r.push({type:7,index:i}),h+=N.length-1}i++}}static createElement(t,e){let s=q.createElement("template");return s.innerHTML=t,s}};function U(n,t,e=n,s){if(t===y)return t;let o=s!==void 0?e._$Co?.[s]:e._$Cl,i=tt(t)?void 0:t._$litDirective$;return o?.constructor!==i&&(o?._$AO?.(!1),i===void 0?o=void 0:(o=new i(n),o._$AT(n,e,s)),s!==void 0?(e._$Co??=[])[s]=o:e._$Cl=o),o!==void 0&&(t=U(n,o._$AS(n,t.values),o,s)),t}var ft=class{constructor(t,e){this._$AV=[],this._$AN=void 0,this._$AD=t,this._$AM=e}get parentNode(){return this._$AM.parentNode}get _$AU(){return this._$AM._$AU}u(t){let{el:{content:e},parts:s}=this._$AD,o=(t?.creationScope??q).importNode(e,!0);H.currentNode=o;let i=H.nextNode(),a=0,l=0,r=s[0];for(;r!==void 0;){if(a===r.index){let u;r.type===2?u=new K(i,i.nextSibling,this,t):r.type===1?u=new r.ctor(i,r.name,r.strings,this,t):r.type===6&&(u=new bt(i,this,t)),this._$AV.push(u),r=s[++l]}a!==r?.index&&(i=H.nextNode(),a++)}return H.currentNode=q,o}p(t){let e=0;for(let s of this._$AV)s!==void 0&&(s.strings!==void 0?(s._$AI(t,s,e),e+=s.strings.length-2):s._$AI(t[e])),e++}},K=class n{get _$AU(){return this._$AM?._$AU??this._$Cv}constructor(t,e,s,o){this.type=2,this._$AH=p,this._$AN=void 0,this._$AA=t,this._$AB=e,this._$AM=s,this.options=o,this._$Cv=o?.isConnected??!0}get parentNode(){let t=this._$AA.parentNode,e=this._$AM;return e!==void 0&&t?.nodeType===11&&(t=e.parentNode),t}get startNode(){return this._$AA}get endNode(){return this._$AB}_$AI(t,e=this){t=U(this,t,e),tt(t)?t===p||t==null||t===""?(this._$AH!==p&&this._$AR(),this._$AH=p):t!==this._$AH&&t!==y&&this._(t):t._$litType$!==void 0?this.$(t):t.nodeType!==void 0?this.T(t):ae(t)?this.k(t):this._(t)}O(t){return this._$AA.parentNode.insertBefore(t,this._$AB)}T(t){this._$AH!==t&&(this._$AR(),this._$AH=this.O(t))}_(t){this._$AH!==p&&tt(this._$AH)?this._$AA.nextSibling.data=t:this.T(q.createTextNode(t)),this._$AH=t}$(t){let{values:e,_$litType$:s}=t,o=typeof s=="number"?this._$AC(t):(s.el===void 0&&(s.el=et.createElement(le(s.h,s.h[0]),this.options)),s);if(this._$AH?._$AD===o)this._$AH.p(e);else{let i=new ft(o,this),a=i.u(this.options);i.p(e),this.T(a),this._$AH=i}}_$AC(t){let e=ie.get(t.strings);return e===void 0&&ie.set(t.strings,e=new et(t)),e}k(t){qt(this._$AH)||(this._$AH=[],this._$AR());let e=this._$AH,s,o=0;for(let i of t)o===e.length?e.push(s=new n(this.O(Z()),this.O(Z()),this,this.options)):s=e[o],s._$AI(i),o++;o<e.length&&(this._$AR(s&&s._$AB.nextSibling,o),e.length=o)}_$AR(t=this._$AA.nextSibling,e){for(this._$AP?.(!1,!0,e);t!==this._$AB;){let s=Zt(t).nextSibling;Zt(t).remove(),t=s}}setConnected(t){this._$AM===void 0&&(this._$Cv=t,this._$AP?.(t))}},F=class{get tagName(){return this.element.tagName}get _$AU(){return this._$AM._$AU}constructor(t,e,s,o,i){this.type=1,this._$AH=p,this._$AN=void 0,this.element=t,this.name=e,this._$AM=o,this.options=i,s.length>2||s[0]!==""||s[1]!==""?(this._$AH=Array(s.length-1).fill(new String),this.strings=s):this._$AH=p}_$AI(t,e=this,s,o){let i=this.strings,a=!1;if(i===void 0)t=U(this,t,e,0),a=!tt(t)||t!==this._$AH&&t!==y,a&&(this._$AH=t);else{let l=t,r,u;for(t=i[0],r=0;r<i.length-1;r++)u=U(this,l[s+r],e,r),u===y&&(u=this._$AH[r]),a||=!tt(u)||u!==this._$AH[r],u===p?t=p:t!==p&&(t+=(u??"")+i[r+1]),this._$AH[r]=u}a&&!o&&this.j(t)}j(t){t===p?this.element.removeAttribute(this.name):this.element.setAttribute(this.name,t??"")}},mt=class extends F{constructor(){super(...arguments),this.type=3}j(t){this.element[this.name]=t===p?void 0:t}},$t=class extends F{constructor(){super(...arguments),this.type=4}j(t){this.element.toggleAttribute(this.name,!!t&&t!==p)}},gt=class extends F{constructor(t,e,s,o,i){super(t,e,s,o,i),this.type=5}_$AI(t,e=this){if((t=U(this,t,e,0)??p)===y)return;let s=this._$AH,o=t===p&&s!==p||t.capture!==s.capture||t.once!==s.once||t.passive!==s.passive,i=t!==p&&(s===p||o);o&&this.element.removeEventListener(this.name,this,s),i&&this.element.addEventListener(this.name,this,t),this._$AH=t}handleEvent(t){typeof this._$AH=="function"?this._$AH.call(this.options?.host??this.element,t):this._$AH.handleEvent(t)}},bt=class{constructor(t,e,s){this.element=t,this.type=6,this._$AN=void 0,this._$AM=e,this.options=s}get _$AU(){return this._$AM._$AU}_$AI(t){U(this,t)}},de={M:Dt,P:N,A:Ht,C:1,L:ce,R:ft,D:ae,V:U,I:K,H:F,N:$t,U:gt,B:mt,F:bt},Ze=jt.litHtmlPolyfillSupport;Ze?.(et,K),(jt.litHtmlVersions??=[]).push("3.3.3");var st=(n,t,e)=>{let s=e?.renderBefore??t,o=s._$litPart$;if(o===void 0){let i=e?.renderBefore??null;s._$litPart$=o=new K(t.insertBefore(Z(),i),i,void 0,e??{})}return o._$AI(n),o};var O={ATTRIBUTE:1,CHILD:2,PROPERTY:3,BOOLEAN_ATTRIBUTE:4,EVENT:5,ELEMENT:6},M=n=>(...t)=>({_$litDirective$:n,values:t}),T=class{constructor(t){}get _$AU(){return this._$AM._$AU}_$AT(t,e,s){this._$Ct=t,this._$AM=e,this._$Ci=s}_$AS(t,e){return this.update(t,e)}update(t,e){return this.render(...e)}};var{I:ts}=de,ue=n=>n;var pe=n=>n.strings===void 0,he=()=>document.createComment(""),W=(n,t,e)=>{let s=n._$AA.parentNode,o=t===void 0?n._$AB:t._$AA;if(e===void 0){let i=s.insertBefore(he(),o),a=s.insertBefore(he(),o);e=new ts(i,a,n,n.options)}else{let i=e._$AB.nextSibling,a=e._$AM,l=a!==n;if(l){let r;e._$AQ?.(n),e._$AM=n,e._$AP!==void 0&&(r=n._$AU)!==a._$AU&&e._$AP(r)}if(i!==o||l){let r=e._$AA;for(;r!==i;){let u=ue(r).nextSibling;ue(s).insertBefore(r,o),r=u}}}return e},C=(n,t,e=n)=>(n._$AI(t,e),n),es={},G=(n,t=es)=>n._$AH=t,fe=n=>n._$AH,vt=n=>{n._$AR(),n._$AA.remove()};var L=M(class extends T{constructor(){super(...arguments),this.key=p}render(n,t){return this.key=n,t}update(n,[t,e]){return t!==this.key&&(G(n),this.key=t),e}});var P=M(class extends T{constructor(n){if(super(n),n.type!==O.PROPERTY&&n.type!==O.ATTRIBUTE&&n.type!==O.BOOLEAN_ATTRIBUTE)throw Error("The `live` directive is not allowed on child or event bindings");if(!pe(n))throw Error("`live` bindings can only contain a single expression")}render(n){return n}update(n,[t]){if(t===y||t===p)return t;let e=n.element,s=n.name;if(n.type===O.PROPERTY){if(t===e[s])return y}else if(n.type===O.BOOLEAN_ATTRIBUTE){if(!!t===e.hasAttribute(s))return y}else if(n.type===O.ATTRIBUTE&&e.getAttribute(s)===t+"")return y;return G(n),t}});var me=(n,t,e)=>{let s=new Map;for(let o=t;o<=e;o++)s.set(n[o],o);return s},B=M(class extends T{constructor(n){if(super(n),n.type!==O.CHILD)throw Error("repeat() can only be used in text expressions")}dt(n,t,e){let s;e===void 0?e=t:t!==void 0&&(s=t);let o=[],i=[],a=0;for(let l of n)o[a]=s?s(l,a):a,i[a]=e(l,a),a++;return{values:i,keys:o}}render(n,t,e){return this.dt(n,t,e).values}update(n,[t,e,s]){let o=fe(n),{values:i,keys:a}=this.dt(t,e,s);if(!Array.isArray(o))return this.ut=a,i;let l=this.ut??=[],r=[],u,f,h=0,d=o.length-1,m=0,$=i.length-1;for(;h<=d&&m<=$;)if(o[h]===null)h++;else if(o[d]===null)d--;else if(l[h]===a[m])r[m]=C(o[h],i[m]),h++,m++;else if(l[d]===a[$])r[$]=C(o[d],i[$]),d--,$--;else if(l[h]===a[$])r[$]=C(o[h],i[$]),W(n,r[$+1],o[h]),h++,$--;else if(l[d]===a[m])r[m]=C(o[d],i[m]),W(n,o[h],o[d]),d--,m++;else if(u===void 0&&(u=me(a,m,$),f=me(l,h,d)),u.has(l[h]))if(u.has(l[d])){let b=f.get(a[m]),_=b!==void 0?o[b]:null;if(_===null){let x=W(n,o[h]);C(x,i[m]),r[m]=x}else r[m]=C(_,i[m]),W(n,o[h],_),o[b]=null;m++}else vt(o[d]),d--;else vt(o[h]),h++;for(;m<=$;){let b=W(n,r[$+1]);C(b,i[m]),r[m++]=b}for(;h<=d;){let b=o[h++];b!==null&&vt(b)}return this.ut=a,G(n,r),y}});var v=n=>c`<span class="fk-art" data-art=${n}></span>`;var nt=["aubergine","tomato","carrot","pepper","potato","cucumber"],Ft=["bomb","choice","reverse","double"];function E(n){let[t,e=""]=n.split("-");return{kind:t,value:e}}function A(n,t){let{kind:e,value:s}=E(t);return`${n(`card.${e}`)} ${s}`.trim()}function V(n,t){let{kind:e,value:s}=E(t),o=Ft.includes(e)&&e!=="bomb"?n(`short.${e}`):n(`card.${e}`);return c`<span class="fk-card ${s?"":"fk-action"}" data-kind=${e} aria-hidden="true">
    ${s?c`<b>${s}</b>`:p}${v(e)}<i>${o}</i>
  </span>`}var R=()=>c`<span class="fk-back fk-art" data-art="back"></span>`;function J(n){let t=Math.min(n,7);return c`<span class="fk-fan" aria-hidden="true">
    ${Array.from({length:t},(e,s)=>c`<span style="--i:${s-(t-1)/2}">${R()}</span>`)}
  </span>`}var $e=(n,t)=>c`<span class="fk-flip" ?data-up=${!!t}>${R()}${t?V(n,t):p}</span>`;var kt=n=>Intl.Segmenter?Array.from(new Intl.Segmenter().segment(n),({segment:t})=>t):[...n],ge=n=>n.replace(/\p{Surrogate}/gu,"\uFFFD");function ot(n,t,e,s=null){let o=t==="discard",i=Math.min(e,Math.round((o?2.2:1.1)*Math.sqrt(e))),a=l=>c`<span class="fk-layer" style="--i:${l};--turn:${o?l*47%23-9:0}deg">
    ${s&&l===i-1?V(n,s):R()}
  </span>`;return c`<div class="fk-pile" data-part=${t}>
    <div class="fk-heap">${Array.from({length:i},(l,r)=>a(r))}</div>
    <p><span>${n(`pile.${t}`)}</span> <b>${e}</b></p>
    ${s?c`<p class="fk-unseen">${n("pile.top",{card:A(n,s)})}</p>`:p}
  </div>`}function be(n,t,e){return t?c`<p class="fk-bubble" data-part="claim" data-kind=${t}>
    <small>${e?n("pile.says",{name:e}):n("pile.claim")}</small>
    ${v(t)}<b>${n(`card.${t}`)}</b>
  </p>`:c`<p class="fk-bubble fk-silent" data-part="claim">${n("pile.no_claim")}</p>`}function ve(n,{card:t,claim:e,double:s,verdict:o,count:i,owed:a},l){let{kind:r,value:u}=E(t),f=n("count.cards",{n:i}),h=f;i<a?h=n("penalty.short",{cards:f,owed:a}):s&&(h=n(u?"penalty.doubled":"penalty.not_doubled",{cards:f,value:u}));let d=u&&n(`a.${r}`);return n(`reveal.${o}`,{...l,claim:n(`a.${e}`),card:d,value:u,penalty:h})}function yt(n,t,e,s,o,i){return c`<div class="fk-reveal" data-verdict=${s?.verdict??p}>
    ${s?c`<p class="fk-shout">${t.accuser?c`<small>${t.accuser}:</small>`:p} ${n(s.double?"reveal.shout_double":"reveal.shout")}</p>`:p}
    <div class="fk-evidence">
      <p class="fk-bubble" data-kind=${e}>
        <small>${t.accused?n("pile.says",{name:t.accused}):n("pile.claim")}</small>${v(e)}<b>${n(`card.${e}`)}</b>
      </p>
      ${$e(n,s?.card??null)}
      ${s?c`<p class="fk-verdict"><b>${n(`verdict.${s.verdict}`)}</b><span>+${s.count}</span><small>${t.taker}</small></p>`:p}
    </div>
    <p class="fk-sentence">${o}</p>
    ${i}
  </div>`}function ke(n,t){let e=t.map(({name:s,bot:o},i)=>s||n(o?`bot.${o}.name`:"board.player",{n:i+1}));return e.map((s,o)=>{let i=e.slice(0,o).filter(a=>a===s).length;return i?`${s} ${i+1}`:s})}var it=n=>n.own_device||n.seats.filter(t=>!t.bot).length===1?n.viewer:null,Vt=(n,t,e)=>ve(n,t,{accused:e[t.accused],accuser:e[t.seat]});function zt(n,t,e,s){let o=e[t.seat];if(t.type==="concession")return n("log.concede",{name:o});if(t.type==="accusation"){let l=t.ran_out?` ${n(s?"log.ran_out":"log.reshuffle")}`:"";return`${n("log.accuse",{name:o})} ${Vt(n,t,e)}${l}`}let i=n(`a.${t.claim}`);if(!t.face_up)return n(t.named?"log.open":"log.follow",{name:o,claim:i});let a=t.named&&t.card!=="choice"?` ${n("log.named",{claim:i})}`:"";return n(`log.${t.card}`,{name:o,claim:i})+a}function ye(n,t,e){if(t.result){let{winners:l,reason:r}=t.result,u=new Intl.ListFormat(n.lang).format(l.map(h=>e[h])),f=l[0]===it(t)?"end.you_win":"end.winner";return[n(l.length>1?"end.winners":f,{names:u}),n(`end.${r}`)]}let s=e[t.turn];if(!t.legal_moves.length)return[n("board.their_turn",{name:s}),at(n,t,e)];let o=n(it(t)===null?"board.named_turn":"board.your_turn",{name:s});if(!t.claim)return[o,n("board.open")];let i=t.legal_moves.includes("concede")?"board.last_card":"board.follow_or_accuse",a={claim:n(`a.${t.claim}`),name:e[t.previous]};return[o,n(t.accusable?i:"board.follow",a)]}function at(n,t,e){let s=t.log.at(-1);return s?zt(n,s,e,t.draw_size===0):""}function Kt(n,t,e=[]){if(!t)return"";let{seat:s,why:o}=t.values;return n(t.key,{...t.values,name:e[Number(s)]??"",why:o?n(`${o}`):""})}var ss=c`<svg viewBox="0 0 24 24" aria-hidden="true"><path d="M19.5 14a8 8 0 1 1-1.5-7.5M19 2v5h-5"/></svg>`;function rt(n,t,e){if(n.bot)return c`<span class="fk-avatar" aria-hidden="true">${v(n.bot)}</span>`;let s=n.number??(n.name?kt(t)[0]:e+1);return c`<span class="fk-avatar fk-person" style="--place:${e}" aria-hidden="true">${s}</span>`}function we(n){let[t,e]=[Math.sin(2*Math.PI*n),Math.cos(2*Math.PI*n)],s=Math.atan2(-t,-2.2*e);return`--x:${(-t).toFixed(3)};--y:${e.toFixed(3)};--heading:${s.toFixed(3)}rad`}function Wt(n,t,e,s){let o=t.seats.length,i=it(t)??0,a=t.seats.map((h,d)=>(i+d)%o),l=t.log.at(-1),r=l?.type==="play"&&(l.named||!l.face_up)?e[l.seat]:void 0,u=(h,d)=>{let m=h===t.turn&&!t.result,$=t.hand_sizes[h];return c`<li class="fk-seat" style=${we(d/o)} data-seat=${h} aria-current=${m}>
      ${rt(t.seats[h],e[h],h)}
      <span class="fk-name"><bdi>${e[h]}</bdi></span>
      <span class="fk-holding">${J($)}<b aria-hidden="true">${$}</b>${h===it(t)?c`<small>${n("board.you")}</small>`:p}</span>
      <span class="fk-unseen">${n("count.cards",{n:$})}${m?`, ${n("board.to_move")}`:""}</span>
    </li>`},f=o===2?[.25,.75]:a.map((h,d)=>(d+.5)/o);return c`<div class="fk-felt" data-direction=${t.direction} data-seats=${o}>
    <div class="fk-top" ?inert=${!!s}>
      ${f.map(h=>c`<span class="fk-arrow" style=${we(h)}></span>`)}
      <ul class="fk-seats" aria-label=${n("board.seats")} data-part="seats">${a.map(u)}</ul>
      <div class="fk-middle">
        ${ot(n,"draw",t.draw_size)}${ot(n,"discard",t.discard_size,t.top)}
        ${be(n,t.claim,r)}
      </div>
      <p class="fk-chip fk-direction" data-part="direction">
        ${ss}${n(t.direction===1?"board.clockwise":"board.anticlockwise")}
      </p>
      <p class="fk-chip fk-shuffles ${t.reshuffled?"fk-alarm":""}" data-part="reshuffled">
        ${n(t.reshuffled?"board.reshuffled":"board.not_reshuffled")}
      </p>
    </div>
    ${s}
  </div>`}var w=n=>n.target,g=(n,t,e,{main:s,focus:o,disabled:i,tap:a}={})=>c`<button type="button" class="fk-button ${s?"fk-main":""}" data-action=${n}
    data-focus=${o??p} data-tap=${a??p} aria-disabled=${i?"true":p}
    @click=${i?null:e}>${t}</button>`,z=(n,t,e,s,o)=>c`<select name=${n} aria-label=${t} @change=${i=>o(w(i).value)}>
    ${e.map(([i,a])=>c`<option value=${i} .selected=${P(i===s)}>${a}</option>`)}
  </select>`,lt=(n,t,e,s,o)=>c`<div class="fk-segments" role="group" aria-label=${t} data-name=${n} data-tap="repeat">
    <span aria-hidden="true">${t}</span>
    <div>
      ${e.map(([i,a])=>c`<button type="button" value=${i} aria-pressed=${i===s} @click=${()=>o(i)}>${a}</button>`)}
    </div>
  </div>`;function _e(n){if(n.inApp&&!n.chosenLanguage)return p;let t=Object.entries(n.setting.catalogue).map(([e,s])=>[e,s.language]);return z("lang",n.t("tools.language"),t,n.t.lang,e=>n.speak(e))}var wt=(n,t,e,s)=>c`<label class="fk-check">
    <input type="checkbox" name=${n} .checked=${e} @change=${o=>s(w(o).checked)}>
    <span>${t}</span>
  </label>`;function Y(n,t,e){let s=document.createElement("a");s.href=URL.createObjectURL(new Blob([t],{type:e})),s.download=n,s.click(),setTimeout(()=>URL.revokeObjectURL(s.href),6e4)}var _t=()=>new Date().toLocaleString("sv").slice(0,16).replace(/\D/g,"-");var Gt=1e6;function Ae(n,t=n.t("tools.open")){return c`<label class="fk-button fk-upload">
    ${t}<input type="file" class="fk-unseen" accept=".json,.txt,application/json" @change=${async s=>{let o=w(s),i=o.files?.[0];if(!i)return;let a=await i.slice(0,Gt+1).arrayBuffer().catch(()=>new ArrayBuffer(0));n.send({type:"open"},{bytes:a}),o.value=""}}>
  </label>`}var At=class{typed=new Map;spreadsheet=null;constructor(t,e){this.companion=t,this.awake=e}async rename(t){let e=this.typed.get(t);e!==void 0&&(await this.companion.host.send({type:"rename",seat:t,name:e}),this.typed.get(t)===e&&this.typed.delete(t),this.companion.host.redraw())}row=(t,e)=>{let{host:s,screen:o,name:i}=this.companion,{t:a}=s,l=r=>{if(r.key!=="Enter"||r.isComposing)return;r.preventDefault(),(s.root.querySelectorAll("[name=name]")[e+1]??s.find("[data-action=join]"))?.focus()};return c`<li>
      ${rt({name:o.names[t],bot:null},i(t),t)}
      <input type="text" name="name" autocomplete="off" enterkeyhint="next" maxlength=${o.max_name} placeholder=${i(t)}
        aria-label=${a("evening.name",{n:e+1})} .value=${P(this.typed.get(e)??o.names[t])}
        @input=${r=>this.typed.set(e,w(r).value)}
        @focusout=${()=>this.rename(e)} @keydown=${l}>
      <button type="button" class="fk-button" data-action="move-up" data-tap="brisk" aria-label=${a("evening.move_up",{name:i(t)})}
        @click=${()=>s.send({type:"move_up",seat:e})}>↑</button>
      <button type="button" class="fk-button" data-action="leave" aria-label=${a("evening.leave",{name:i(t)})}
        @click=${()=>s.send({type:"leave",seat:e})}>×</button>
    </li>`};players(){let{host:t,screen:e}=this.companion,{t:s}=t,o=e.seats.map(u=>e.names[u].toLowerCase()),i=e.known_names.filter(u=>!o.includes(u.toLowerCase())),{people:a,done:l,over:r}=e.follow;return c`<section>
      <h2 tabindex="-1" data-focus="first">${s("evening.players")}</h2>
      <ul class="fk-seating">${B(e.seats,(u,f)=>f,this.row)}</ul>
      <div class="fk-actions">
        ${g("join",s("evening.join"),()=>t.send({type:"join"}),{tap:"brisk"})}
        ${i.map(u=>g("known",c`+ <bdi>${u}</bdi>`,()=>t.send({type:"join",name:u})))}
      </div>
      ${l&&!r&&`${a}`!=`${e.seats}`?c`<p class="fk-quiet">${s("evening.next_game")}</p>`:p}
    </section>`}files(){let{host:t,screen:e,evenings:s}=this.companion,{t:o}=t,i=this.spreadsheet??o.lang,a=async()=>Y(`flunkern-scores-${_t()}.csv`,await t.ask({type:"csv",lang:i}),"text/csv"),l=async()=>Y(`flunkern-evening-${_t()}.json`,await t.ask({type:"download"}),"application/json"),r=async d=>{(await t.send({type:"open",file:d})).failed||s?.reopened(d),t.redraw()},u=Object.entries(t.setting.catalogue).map(([d,m])=>[d,m.language]),f=d=>{let{names:m,scored:$}=JSON.parse(d),b=[o("evening.earlier",{n:$.length}),m.filter(Boolean).join(", ")];return g("earlier",b.filter(Boolean).join(": "),()=>r(d))},h=s?s.failing?"evening.not_kept":"evening.kept":"evening.not_kept_here";return c`<section>
      <h2>${o("evening.title")}</h2>
      <p class="fk-quiet">${o(h)} ${o(this.awake.held?"evening.awake":"evening.not_awake")}</p>
      <div class="fk-actions">
        ${g("export",o("evening.export"),l)}
        ${Ae(t,o("evening.import"))}
      </div>
      <div class="fk-actions">
        ${g("csv",o("evening.csv"),a,{disabled:!e.pad.games.length})}
        ${z("spreadsheet",o("evening.spreadsheet"),u,i,d=>{this.spreadsheet=d,t.redraw()})}
      </div>
      <div class="fk-actions">
        ${g("new",o("evening.new"),()=>t.send({type:"new"}),{disabled:!e.begun})}
        ${e.remembers?g("forget",o("evening.forget"),()=>t.send({type:"forget"})):p}
        ${_e(t)}
      </div>
      ${s?.earlier.map(f)}
      ${t.inApp&&"fkPhone"in document.documentElement.dataset?c`<a class="fk-button fk-to-phone" href="${document.documentElement.dataset.fkApp}phone">${o("evening.phone")}</a>`:p}
    </section>`}view(){return c`${this.players()}${this.files()}`}};var ct="flunkern.",xt=class{#t=new Map;#e=new Set;#n;constructor(t){this.#n=t}get(t){try{if(!this.#t.has(t))return this.#n().getItem(ct+t)}catch{this.#t.set(t,null)}return this.#t.get(t)??null}json(t){try{return JSON.parse(this.get(t)??"null")}catch{return null}}set(t,e){if(this.#t.set(t,e),this.#e.has(t))return!1;try{e===null?this.#n().removeItem(ct+t):this.#n().setItem(ct+t,e),this.#t.delete(t)}catch{}return this.keeps(t)}keeps(t){return!this.#t.has(t)}setAside(t){let e=[this.get(`${t}.damaged`),this.get(t)].filter(s=>s!==null);this.set(`${t}.damaged`,e.join(`
`))||this.#e.add(t),this.set(t,null)}discardDamaged(t){this.set(`${t}.damaged`,null),this.#e.delete(t)&&this.set(t,this.get(t))}clear(t){let e=[...this.#t.keys()];try{let s=Object.keys(this.#n()).filter(o=>o.startsWith(ct));e.push(...s.map(o=>o.slice(ct.length)))}catch{}for(let s of e.filter(o=>o.startsWith(t)))this.#e.delete(s),this.set(s,null)}},k=new xt(()=>localStorage),Tn=new xt(()=>sessionStorage);var[I,xe]=["evening","evening.earlier"],ns=5,Te={store:k,key:`${I}.outbox`,besideSnapshot:!0},Tt=class{damage=null;#t=null;get behind(){return k.get(I)!==this.#t}get failing(){return!k.keeps(I)}load(){return this.#t=k.get(I),this.#t?.slice(0,Gt+1)??null}save(t,{replaced:e,begun:s}){if(t===this.#t)return!0;if(this.behind)return!1;e&&this.#e([e,...this.earlier]),this.#t=t;let{dataset:o}=document.documentElement;return!k.set(I,t)&&s?o.fkUnsaved=t:delete o.fkUnsaved,!0}refused(t){this.damage=t,k.setAside(I),this.#t=null}get damaged(){return k.get(`${I}.damaged`)}discardDamaged(){this.damage=null,k.discardDamaged(I)}get earlier(){try{return k.json(xe).filter(t=>JSON.parse(t).scored)}catch{return[]}}reopened(t){this.#e(this.earlier.filter(e=>e!==t))}#e(t){let e=[...new Set(t)].slice(0,ns);for(;!k.set(xe,JSON.stringify(e))&&e.pop(););}};function Ee(n,t,e,s){if(!n||matchMedia("(prefers-reduced-motion: reduce)").matches)return;let o=n.getBoundingClientRect(),[i,a]=[t,e].map(l=>{let r=n.querySelector(l)?.getBoundingClientRect()??o;return`${r.left+r.width/2-o.left}px ${r.top+r.height/2-o.top}px`});for(let l=0;l<Math.min(s,12);l++){let r=document.createElement("span");r.className="fk-flying",st(R(),r),n.prepend(r);let u=[{translate:i,rotate:"0deg",opacity:1},{opacity:1,offset:.85},{translate:a,rotate:`${20-l*29%40}deg`,opacity:0}],f=r.animate(u,{duration:420,delay:l*70,easing:"ease-in-out"});f.onfinish=f.oncancel=()=>r.remove()}}var Et=class{reveal=null;picked=null;#t=null;constructor(t,e,s){this.host=t,this.onMove=s,this.scene=e,this.newest=e}get names(){return ke(this.host.t,this.scene.seats)}get playable(){return this.onMove!==null}show(t,e=t.moves===this.newest.moves+1){let s=this.newest;if(this.newest=t,t.moves===s.moves){t.viewer!==s.viewer&&(this.picked=null),this.reveal||(this.scene=t);return}let o=e?t.log.at(-1):void 0;if(this.picked=null,this.reveal=o?.type==="accusation"?o:null,this.reveal){let i={viewer:null,hand:[],legal_moves:[],moves:t.moves-1,log:t.log.slice(0,-1)};this.scene=t.viewer===s.viewer?s:{...s,...i},this.host.inApp&&(this.#t=()=>this.host.find(".fk-felt")?.scrollIntoView({block:"nearest"}))}else this.scene=t,o?.type==="play"&&this.#e(`[data-seat="${o.seat}"]`,'[data-part="discard"] .fk-heap',1)}endReveal(){if(!this.reveal)return;let{verdict:t,taker:e,count:s}=this.reveal;this.#e(`[data-part="${t==="bomb"?"discard":"draw"}"] .fk-heap`,`[data-seat="${e}"]`,s),this.reveal=null,this.scene=this.newest,this.host.redraw()}#e(t,e,s){this.#t=()=>Ee(this.host.find(".fk-top"),t,e,s)}drawn(){let t=this.#t;t&&requestAnimationFrame(()=>setTimeout(t,20)),this.#t=null}pick(t){let[e,s]=[this.picked,this.host.focused];this.picked=t,this.host.redraw(),!t&&s&&this.host.find(`[data-card="${e}"]`)?.focus()}move(t){this.onMove?.(t)}felt(t,e=""){let{t:s}=this.host;if(!this.reveal)return Wt(s,this.scene,this.names,t);let o=c`<button type="button" class="fk-button" data-action="continue" data-focus="grab"
      @click=${()=>this.endReveal()}>${s("board.continue")}</button>`,{names:i,reveal:a}=this,l={accuser:i[a.seat],accused:i[a.accused],taker:i[a.taker]},r=yt(s,l,a.claim,a,`${Vt(s,a,i)} ${e}`.trim(),o);return Wt(s,this.scene,this.names,c`<div class="fk-overlay">${L(this.newest.moves,r)}</div>`)}announcer(t){let{t:e}=this.host,s=this.newest,o=s.result||s.legal_moves.length?ye(e,s,this.names).join(". "):"";return c`<div class="fk-unseen" aria-live="polite">
      ${L(s.moves,c`<p>${at(e,s,this.names)}</p>`)}
      ${this.reveal?p:L(s.moves,c`<p>${t??o}</p>`)}
    </div>`}};var os={},Se=M(class extends T{constructor(){super(...arguments),this.ot=os}render(n,t){return t()}update(n,[t,e]){if(Array.isArray(t)){if(Array.isArray(this.ot)&&this.ot.length===t.length&&t.every((s,o)=>s===this.ot[o]))return y}else if(this.ot===t)return y;return this.ot=Array.isArray(t)?Array.from(t):t,this.render(t,e)}});function Ne(n,t,e){let s=({event:a,number:l})=>{let r=a.type==="play"&&!a.face_up?a.card:null,u=a.type==="play"&&r&&E(r).kind!==a.claim;return c`<li value=${l} data-verdict=${a.type==="accusation"?a.verdict:p}>
      ${zt(n,a,e,l===t.moves&&t.draw_size===0)}
      ${t.unnoticed?.includes(l)?c`<mark>${n("log.unnoticed")}</mark>`:p}
      ${r?c`<small class=${u?"fk-fib":p}>${n("log.really",{card:A(n,r)})}</small>`:p}
      ${t.reasons?.[l]?c`<small><q>${n(t.reasons[l])}</q></small>`:p}
    </li>`},o=t.log.map((a,l)=>({event:a,number:t.moves-t.log.length+l+1})),i=e.join(`
`);return c`<div class="fk-log" data-part="log">
    <h2>${n("log.title")}</h2>
    <div role="group" tabindex="0" aria-label=${n("log.title")}>
      <ol reversed>
        ${B(o.reverse(),a=>a.number,a=>Se([n,i,JSON.stringify(a.event),t.unnoticed?.includes(a.number),t.reasons?.[a.number]],()=>s(a)))}
      </ol>
      ${t.moves===t.log.length?c`<p class="fk-quiet">${n("log.empty")}</p>`:p}
    </div>
  </div>`}var Oe={slow:{think:2600,reveal:11e3},normal:{think:1200,reveal:7e3},fast:{think:250,reveal:2600}},St=class{#t="";#e=0;set(t,e,s){t!==this.#t&&(this.clear(),this.#t=t,this.#e=setTimeout(()=>{this.#t="",s()},e))}clear(){clearTimeout(this.#e),this.#t=""}};var Nt=class{constructor(t,e,s){this.companion=t,this.names=e,this.close=()=>s(null),this.facts=structuredClone(t.screen.follow.facts)}change(t){Object.assign(this.facts,t),this.companion.host.redraw()}stepper(t,e,s,o){let{t:i}=this.companion.host,a=r=>o(Math.max(0,Math.min(r,this.companion.screen.follow.in_game))),l=r=>a(Number(w(r).value.normalize("NFKC").replace(/\D/g,"")));return c`<li data-count=${t}>
      <p><bdi>${e}</bdi></p>
      <button type="button" class="fk-button" data-action="fewer" data-tap="repeat" aria-label=${i("correct.fewer",{name:e})} @click=${()=>a(s-1)}>−</button>
      <input type="text" inputmode="numeric" maxlength="3" aria-label=${e} .value=${P(`${s}`)} @input=${l}
        @focus=${r=>w(r).select()}>
      <button type="button" class="fk-button" data-action="more" data-tap="repeat" aria-label=${i("correct.more",{name:e})} @click=${()=>a(s+1)}>+</button>
    </li>`}save=async()=>{(await this.companion.host.decide({type:"correct",facts:this.facts})).failed||this.close()};view(){let{host:t,screen:e}=this.companion,{t:s}=t,{facts:o,names:i}=this,a=o.hand_sizes,{in_game:l}=e.follow,r=a.reduce((d,m)=>d+m,o.draw_size+o.discard_size),u=o.discard_size+l-r,f={turn:i.map((d,m)=>[`${m}`,d]),claim:[["",s("pile.no_claim")],...nt.map(d=>[d,s(`card.${d}`)])],direction:[["1",s("board.clockwise")],["-1",s("board.anticlockwise")]]},h=(d,m,$)=>c`<li><p>${m}</p>${z(d,m,f[d],`${o[d]??""}`,b=>this.change($(b)))}</li>`;return c`
      <h2 tabindex="-1" data-focus="grab">${s("correct.title")}</h2>
      <ul class="fk-facts">
        ${h("turn",s("correct.turn"),d=>({turn:Number(d)}))}
        ${h("claim",s("pile.claim"),d=>({claim:d||null,accusable:o.accusable&&!!d}))}
        ${h("direction",s("correct.direction"),d=>({direction:Number(d)}))}
        ${a.map((d,m)=>this.stepper(`${m}`,i[m],d,$=>this.change({hand_sizes:a.map((b,_)=>_===m?$:b)})))}
        ${this.stepper("draw",s("pile.draw"),o.draw_size,d=>this.change({draw_size:d}))}
        ${this.stepper("discard",s("pile.discard"),o.discard_size,d=>this.change({discard_size:d}))}
      </ul>
      ${wt("accusable",s("correct.accusable"),o.accusable,d=>this.change({accusable:d}))}
      ${wt("reshuffled",s("correct.reshuffled"),o.reshuffled,d=>this.change({reshuffled:d}))}
      <div class="fk-thumb fk-pinned">
        <p class="fk-notice" role="status">${r===l?p:s("correct.sum",{counted:r,in_game:l})}</p>
        ${r!==l&&u>=0?g("rest",s("correct.rest",{n:u}),()=>this.change({discard_size:u})):p}
        <div class="fk-actions">${g("back",s("pad.cancel"),this.close)}${g("save",s("correct.save"),this.save,{main:!0})}</div>
      </div>`}};var Me=11;function j(n){let t=kt(n);return t.length>Me?`${t.slice(0,Me-1).join("")}\u2026`:n}function Ce({host:{t:n},scene:t,names:e},s,o="coach.counted"){let{lie:i,truth:a,bomb:l,forced:r,gain:u,loss:f,estimate:h}=s,d=e[t.previous],m=t.log.at(-1),$=m?.type==="play"&&m.named,b=x=>n("count.cards",{n:Math.round(x)}),_=x=>x<i?"lie":x<i+l?"bomb":"truth";return c`
    <div class="fk-hundred" aria-hidden="true">${Array.from({length:100},(x,Xe)=>c`<i data-is=${_(Xe)}></i>`)}</div>
    <div role="status">
      <h3>${n("coach.lie",{n:i})}</h3>
      <p>${n("coach.rest",{truth:a,bomb:l})} ${h===null?p:c`<b>${n("coach.yours",{n:h})}</b>`}</p>
      <p>${u===null?p:n("coach.gain",{name:d,cards:b(u)})} ${f===null?p:n("coach.loss",{cards:b(f)})}</p>
    </div>
    <details>
      <summary>${n("coach.why")}</summary>
      <ul>
        <li>${n(o,{claim:n(`card.${t.claim}`),...s.counted})}</li>
        <li>${n($?"coach.chose":"coach.split",{name:d,forced:r,chosen:i-r})}</li>
        <li>${n("coach.model",{name:d,bomb:s.bomb_rate})}</li>
        <li>${n(s.exact?"coach.exact":"coach.approximate")} ${n("coach.cards_only")}</li>
      </ul>
    </details>`}var Le=(n,t,e)=>c`<label>${n("coach.assuming",{n:t})}
    <input type="range" name="bluff" min="0" max="100" step="5" value=${t}
      @input=${s=>e(Number(w(s).value))}>
  </label>`;var is=14;function Pe(n){let t=[...n.currentTarget.querySelectorAll("button")],e=n.type==="focusin"?n.target:t[0];for(let s of t)s.tabIndex=s===e?0:-1}function as(n){let t=[...n.currentTarget.querySelectorAll("button")],e=n.target,s=t.indexOf(e),o=l=>Math.abs(l.offsetLeft-e.offsetLeft),i=l=>{let r=l.find(u=>u.offsetTop!==e.offsetTop)?.offsetTop;return l.filter(u=>u.offsetTop===r).sort((u,f)=>o(u)-o(f))[0]},a={ArrowRight:()=>t[(s+1)%t.length],ArrowLeft:()=>t.at(s-1),ArrowDown:()=>i(t.slice(s)),ArrowUp:()=>i(t.slice(0,s).reverse()),Home:()=>t[0],End:()=>t.at(-1)};!(n.key in a)||n.altKey||(n.preventDefault(),n.stopPropagation(),a[n.key]()?.focus())}function Ot(n,t,{label:e,choose:s,allowed:o=()=>!0,chosen:i,fresh:a=[]}={}){let l=[...new Set(t)],r=(u,f)=>{let h=t.lastIndexOf(u)-t.indexOf(u)+1,d=h>1?n("hand.copies",{card:A(n,u),n:h}):A(n,u),m=a.includes(u),$=m?`${d}, ${n("hand.new")}`:d,b=c`${V(n,u)}${h>1?c`<span class="fk-copies" aria-hidden="true">×${h}</span>`:p}`,_=`fk-stack${h>1?" fk-many":""}${m?" fk-fresh":""}`;return c`<button type="button" class=${_} aria-label=${$} ?disabled=${!s}
      data-card=${s?u:p} aria-disabled=${s?!o(u):p}
      aria-pressed=${i===void 0?p:u===i} tabindex=${f?-1:0}
      data-focus=${s&&!f&&l.some(o)?"first":p} @click=${()=>s?.(u)}>${b}</button>`};return c`<div class="fk-hand ${l.length>is?"fk-crowded":""}" style="--stacks:${l.length}" role=${s?"toolbar":"group"}
    aria-label=${e??n("hand.label",{cards:n("count.cards",{n:t.length})})} @keydown=${as} @focusin=${Pe} @focusout=${Pe}>
    ${l.length?B(l,u=>u,r):c`<p class="fk-quiet">${n("hand.empty")}</p>`}
  </div>`}var X=(n,t,e,s)=>c`<div class="fk-vegetables" role="group" aria-label=${t}>
    ${nt.map((o,i)=>c`<button type="button" class="fk-chit" data-kind=${o} data-claim=${o}
        aria-pressed=${s===void 0?p:o===s} data-focus=${i?p:"first"}
        @click=${()=>e(o)}>${v(o)}<small>${n(`card.${o}`)}</small></button>`)}
  </div>`;function dt(n,t,{label:e,choose:s,held:o,offer:i=()=>!0,beside:a}){let l=u=>{let{kind:f,value:h}=E(u),d=o?.filter($=>$===u).length??0,m=h||n(f==="bomb"?"card.bomb":`short.${f}`);return c`<button type="button" class="fk-chit" data-kind=${f} data-card=${u} data-tap=${o?"repeat":p} ?data-held=${d>0}
      aria-label=${d?n("hand.copies",{card:A(n,u),n:d}):A(n,u)} data-focus="first"
      @click=${()=>s(u)}>${v(f)}<b>${m}</b>${d>1?c`<span class="fk-copies">×${d}</span>`:p}</button>`},r=u=>t.filter(f=>E(f).kind===u).map(l);return c`<div class="fk-picker" role="group" aria-label=${e}>
    <div class="fk-vegetables">${nt.map(u=>c`<div>${r(u)}</div>`)}</div>
    <div class="fk-picker-actions">${t.filter(u=>!E(u).value&&i(u)).map(l)}${a}</div>
  </div>`}var Mt=(n,t,{card:e,double:s},o)=>dt(n,t,{label:n("referee.card"),choose:i=>o({card:i}),held:e?[e]:[],offer:i=>i==="bomb",beside:Jt(n,s,()=>o({double:!s}))}),Jt=(n,t,e)=>c`<button type="button" class="fk-chit fk-tick" data-kind="double" data-action="double" aria-pressed=${t}
    @click=${e}>${v("double")}<b>${n("referee.double")}</b></button>`;var ut=class{hand=null;sharper=null;refused="";#t=Promise.resolve();constructor(t,e,s){this.companion=t,this.board=e,this.close=()=>s(null)}static gist({host:{t},screen:e},s,o){let{advice:i,scene:a}=e.follow;if(!i)return p;let{lie:l,gain:r,loss:u}=i,f=(h,d)=>d===null?"\u2013":`${j(s[h])} +${Math.round(d)}`;return c`<button type="button" class="fk-strip fk-gist-button" data-action="odds" style="--share:${l}%" @click=${o}>
      <b>${t("coach.lie",{n:l})}</b>
      <span>${t("follow.risk",{right:f(a.previous,r),wrong:f(a.turn,u)})}</span>
      <small>${t("follow.assuming",{n:e.bluff})}</small>
    </button>`}peek(t){let{host:e,screen:s}=this.companion;this.#t=this.#t.then(async()=>{let o=t(this.hand??[]).sort((l,r)=>s.faces.indexOf(l)-s.faces.indexOf(r)),{advice:i,refused:a}=await e.ask({type:"peek",hand:o})??{};this.refused=a??"",i&&([this.hand,this.sharper]=[o,i]),e.redraw()})}privately(t,{lie:e,gain:s,loss:o}){let{host:i,screen:a}=this.companion,{t:l}=i,{scene:r}=a.follow,u=h=>l("count.cards",{n:Math.round(h)}),f=h=>this.peek(d=>d.filter((m,$)=>$!==d.indexOf(h)));return c`
      <div class="fk-strip fk-gist-button" style="--share:${e}%" role="status">
        <h2 tabindex="-1" data-focus="grab">${l("coach.lie",{n:e})}</h2>
        <span>${s===null?p:l("coach.gain",{name:this.board.names[r.previous],cards:u(s)})}
          ${o===null?p:l("coach.loss",{cards:u(o)})}</span>
        <small>${l("follow.assuming",{n:a.bluff})}</small>
      </div>
      <div class="fk-tapped">
        ${t.length?Ot(l,t,{label:l("pad.remove"),choose:f}):c`<p class="fk-quiet">${l("follow.hand_how",{claim:l(`card.${r.claim}`)})}</p>`}
      </div>
      <p class="fk-notice" role="alert">${this.refused&&l(this.refused)}</p>
      <div class="fk-thumb">
        ${dt(l,a.faces,{label:l("follow.my_hand"),held:t,offer:()=>!1,choose:h=>this.peek(d=>[...d,h])})}
        ${g("back",l("follow.forget_hand"),this.close,{main:!0})}
      </div>`}view(){let{host:t,screen:e}=this.companion,{t:s}=t,{advice:o,afresh:i,scene:a}=e.follow;if(this.hand&&this.sharper)return this.privately(this.hand,this.sharper);let{names:l}=this.board;return c`
      <h2 tabindex="-1" data-focus="grab">${s("follow.odds",{name:l[a.turn]})}</h2>
      <div class="fk-odds">
        ${o?Ce({host:t,scene:a,names:l},o,"follow.counted"):p}
        <div class="fk-assumption">${Le(s,e.bluff,r=>t.send({type:"coach",bluff:r},{latest:"bluff"}))}</div>
      </div>
      ${i?c`<p class="fk-quiet">${s("follow.afresh")}</p>`:p}
      <div class="fk-thumb">
        <p class="fk-quiet">${s("follow.hand_about",{name:l[a.turn]})}</p>
        ${g("hand",s("follow.my_hand"),()=>this.peek(()=>[]))}
        ${g("back",s("board.cancel"),this.close,{main:!0})}
      </div>`}};function Yt(n,{hits:t,trials:e,low:s,high:o,mark:i}){if(!e)return c`<span class="fk-quiet">${n("rate.none")}</span>`;let a=new Intl.NumberFormat(n.lang,{style:"percent"}).format;return c`<span class="fk-range">
    <b>${n("rate.count",{hits:t,trials:e})}</b><small>${n("rate.between",{low:a(s),high:a(o)})}</small>
    <i style="--low:${s};--high:${o};--at:${t/e}">${i===void 0?p:c`<u style="--at:${i}"></u>`}</i>
  </span>`}function Be({host:{t:n},screen:t,badge:e},s,o){let i=[["game",n("follow.this_game")],["evening",n("follow.this_evening")]];return c`
    ${t.earlier_games?lt("scope",n("follow.scope"),i,s,o):p}
    <table class="fk-caught">
      <thead><tr><th scope="col">${n("end.player")}</th><th scope="col">${n("follow.caught")}</th><th scope="col">${n("follow.right")}</th></tr></thead>
      <tbody>
        ${t.statistics[s].map(({person:a,caught:l,right:r})=>c`<tr>
            <th scope="row"><p>${e(a)}</p></th><td>${Yt(n,l)}</td><td>${Yt(n,r)}</td>
          </tr>`)}
      </tbody>
    </table>
    <p class="fk-quiet fk-fine">${n("follow.uncertain")}</p>`}var Ct=class{board=null;sheet=null;scope="game";alarm=new St;constructor(t){this.companion=t}show(){let{host:t,screen:e,name:s}=this.companion,{scene:o,people:i}=e.follow,a=i.map((r,u)=>({name:r===u?e.names[r]:s(r),bot:null})),l={...o,seats:a};this.board?.newest.seats.length===i.length&&!e.follow.corrected?this.board.show(l):this.board=new Et(t,l,null)}drawn(){let{board:t}=this;t?.drawn(),t?.reveal?this.alarm.set(`${this.companion.screen.follow.done}`,Oe.slow.reveal,()=>t.endReveal()):this.alarm.clear()}cover=(t=null)=>{this.sheet=t,this.companion.screen.notice&&this.companion.host.send({type:"dismiss"}),this.companion.host.redraw()};send(t){this.cover(null),this.companion.host.decide(t)}move=t=>this.send({type:"move",move:t});ask(t,e){let s=()=>g("back",this.companion.host.t("board.cancel"),()=>this.cover(null));this.cover({view:()=>c`<div class="fk-thumb"><h2 tabindex="-1" data-focus="grab">${t}</h2>${e()}${s()}</div>`})}faceUp(t){let{host:e,screen:s}=this.companion;if(s.follow.facts.claim&&t!=="choice")return this.move(`play ${t}`);let o=e.t("board.name_next");this.ask(o,()=>X(e.t,o,i=>this.move(`play ${t} as ${i}`)))}accuse(t){let{host:e,screen:s}=this.companion,{t:o}=e,{turn:i,previous:a,claim:l}=s.follow.scene,r={claim:l,card:null,double:!1},u=f=>{if(Object.assign(r,f),!r.claim||!r.card)return e.redraw();this.move(`accuse${r.double?" double":""} shows ${r.card}${l?"":` as ${r.claim}`}`)};this.ask(o("follow.accuses",{name:t[i],accused:t[a]}),()=>c`
        ${l?p:c`<p class="fk-cue">${o("referee.claim")}</p>${X(o,o("referee.claim"),f=>u({claim:f}),r.claim)}`}
        <p class="fk-cue">${o("follow.shown")}</p>${Mt(o,s.faces,r,u)}`)}moves(t){let{host:e,screen:s}=this.companion,{t:o}=e,{scene:i,last_card:a,lone_double:l}=s.follow,r=t[i.turn],u=m=>c`<button type="button" class="fk-chit" data-kind=${m} data-action=${m}
      aria-label=${o(`card.${m}`)} @click=${()=>this.faceUp(m)}>${v(m)}<b>${o(`short.${m}`)}</b></button>`,f=c`<button type="button" class="fk-lay" data-action="lay" data-tap="brisk" data-focus="first" @click=${()=>this.move("play ?")}>
      ${R()}<span><bdi>${r}</bdi><b>${o("follow.lay")}</b></span></button>`,h=c`${g("lay",`${j(r)} ${o("follow.lay")}`,()=>this.move("play ?"))}
      ${g("concede",o("follow.concede",{name:j(r)}),()=>this.move("concede"),{main:!0,focus:"first"})}`,d=o("follow.opens",{name:j(r)});return c`
      <div class="fk-picker-actions">
        ${u("choice")}${u("reverse")}${l?u("double"):p}
        <button type="button" class="fk-button fk-accuse" data-action="accuse" ?data-unlikely=${!i.accusable}
          @click=${()=>this.accuse(t)}>${o("reveal.shout")}</button>
      </div>
      ${a?h:i.claim?f:c`<div class="fk-opening"><p>${d}</p>${X(o,d,m=>this.move(`play ? as ${m}`))}</div>`}`}question({key:t,move:e,overrulable:s}){let{host:o}=this.companion,{t:i}=o,a=t.startsWith("doubt.")&&/(?:shows|play) ([\w-]+)/.exec(e)?.[1];return c`<div class="fk-doubt" role="alert">
      <h2>${i("follow.doubt")}</h2>
      <p>${a?c`<b>${A(i,a)}:</b>`:p} ${i(t)}</p>
      <div class="fk-actions">
        ${g("dismiss",i(s?"follow.slip":"board.cancel"),()=>o.send({type:"dismiss"}),{main:!0,focus:"grab"})}
        ${s?g("overrule",i("follow.overrule"),()=>this.send({type:"move",move:e,overrule:!0})):p}
      </div>
    </div>`}ending(t){let{host:e,screen:s,open:o}=this.companion,{t:i}=e,a=s.follow.out.map(u=>t[u]),l=new Intl.ListFormat(i.lang).format(a),r=()=>{this.send({type:"finish"}),o("pad")};return c`<div class="fk-mat fk-champion">
        <b>${a.length?i(a.length>1?"end.winners":"end.winner",{names:l}):i("follow.over")}</b>
        <small>${i(a.length?"end.empty_hand":"end.points")}</small>
      </div>
      ${g("count",i("follow.count"),r,{main:!0,focus:"first"})}`}soFar(t){let{t:e}=this.companion.host,s=o=>{this.scope=o,this.companion.host.redraw()};return c`${Be(this.companion,this.scope,s)}
      <div class="fk-side">${Ne(e,t.newest,t.names)}</div>
      ${g("new",e("tools.new"),()=>this.send({type:"follow"}),{disabled:!this.companion.screen.follow.done})}`}strip(t){let{host:e,screen:s}=this.companion,{t:o}=e,{advice:i,done:a,corrected:l,scene:r}=s.follow;if(i)return ut.gist(this.companion,t.names,()=>this.cover(new ut(this.companion,t,this.cover)));if(a)return c`<p class="fk-strip">${l?o("correct.done"):at(o,t.newest,t.names)}</p>`;let u=t.names.map((h,d)=>[`${d}`,h]),f=h=>this.send({type:"follow",first:Number(h)});return c`<div class="fk-strip fk-first">
      <span aria-hidden="true">${o("follow.first")}</span>${z("first",o("follow.first"),u,`${r.turn}`,f)}
      ${g("players",o("pad.players"),()=>this.companion.open("evening"))}
    </div>`}view(){let{host:t,screen:e}=this.companion,{t:s}=t,{board:o}=this;if(this.sheet||!o)return c`<div class="fk-leaf" @keydown=${h=>h.key==="Escape"&&this.cover(null)}>${this.sheet?.view()}</div>`;let{done:i,undone:a,over:l}=e.follow,{names:r}=o,u=()=>this.cover(new Nt(this.companion,r,this.cover));return c`
      <div class="fk-actions fk-row" data-tap="brisk">
        ${g("undo",s("follow.undo"),()=>this.send({type:"undo"}),{disabled:!i&&(a>0||!e.earlier_games)})}
        ${g("redo",s("follow.redo"),()=>this.send({type:"redo"}),{disabled:!a})}
        ${g("correct",s("follow.correct"),u)}
        ${l?p:g("so-far",s("follow.so_far"),()=>this.ask(s("follow.so_far"),()=>this.soFar(o)))}
      </div>
      <div class="fk-watched" data-speed="fast" data-done=${i}>${o.felt()}</div>
      <div class="fk-thumb">
        ${o.reveal||l||e.doubt?p:this.strip(o)}
        ${e.doubt?this.question(e.doubt):l?this.ending(r):this.moves(r)}
      </div>
      ${l?this.soFar(o):p} ${o.announcer(l?"":s("board.their_turn",{name:r[e.follow.scene.turn]}))}`}};function Re({host:{t:n},screen:t,badge:e,name:s},o){let{games:i,totals:a}=t.pad,l={},r=a.map(({person:f})=>f).sort((f,h)=>f-h),u=i.map(({seats:f,points:h,winners:d},m)=>c`<tr>
      <th scope="row"><button type="button" class="fk-button" data-game=${m} aria-label=${n("pad.edit",{n:m+1})}
        @click=${()=>o(m)}>${m+1}</button></th>
      ${r.map($=>{let b=h[f.indexOf($)];return b===void 0?c`<td>–</td>`:(l[$]=(l[$]??0)+b,c`<td><b ?data-won=${d.includes($)}>${b}</b><small>${l[$]}</small></td>`)})}
    </tr>`);return c`
    <table class="fk-standings">
      <thead><tr><th scope="col">${n("pad.evening",{n:i.length})}</th><th scope="col">${n("pad.wins")}</th><th scope="col">${n("end.score")}</th></tr></thead>
      <tbody>
        ${a.map(({person:f,points:h,wins:d,leads:m,games:$})=>c`<tr data-person=${f} ?data-leads=${m}>
            <th scope="row"><p>${e(f)}</p>${$<i.length?c`<small>${n("pad.played",{n:$,games:i.length})}</small>`:p}</th>
            <td>${d}</td><td>${h}</td>
          </tr>`)}
      </tbody>
    </table>
    <details class="fk-games">
      <summary>${n("pad.games")}</summary>
      <p class="fk-quiet">${n("pad.games_about")}</p>
      <div role="group" tabindex="0" aria-label=${n("pad.games")}>
        <table>
          <thead><tr><th scope="col">${n("pad.csv.game")}</th>${r.map(f=>c`<th scope="col"><bdi>${s(f)}</bdi></th>`)}</tr></thead>
          <tbody>${u}</tbody>
        </table>
      </div>
    </details>`}var Lt=class{typed=new Map;counting=null;striking=!1;constructor(t){this.companion=t}count(t){this.counting=t,t!==null&&this.typed.delete(t),this.companion.host.redraw()}async hand(t){let e=this.typed.get(t);e===void 0||(await this.companion.host.send({type:"count",person:t,count:e})).failed||(this.typed.get(t)===e&&this.typed.delete(t),this.companion.host.redraw())}score=t=>{t.preventDefault(),this.striking=!1;for(let{person:e}of this.companion.screen.pad.counts)this.hand(e);this.companion.host.send({type:"score"})};strike=()=>{this.striking=!0,this.companion.host.redraw()};leave(t){this.typed.clear(),this.striking=!1,this.companion.host.send(t).then(()=>this.companion.host.find(".fk-scoring")?.scrollIntoView({block:"nearest"}))}tapping({person:t,points:e,cards:s}){let{host:o,screen:i,name:a,badge:l}=this.companion,{t:r}=o,u=i.pad.counts.find(h=>h.points===null&&h.person!==t),f=h=>{e===null&&!o.client.waiting&&o.send({type:"count",person:t,count:0}),this.count(h)};return c`
      <div class="fk-tally">
        <h2 tabindex="-1" data-focus="grab">${l(t)}</h2>
        <p role="status"><b>${r("pad.points",{n:e??0})}</b></p>
      </div>
      <div class="fk-tapped" data-tap="brisk">
        ${s.length?Ot(r,s,{label:r("pad.remove"),choose:h=>o.send({type:"count",person:t,remove:h})}):p}
        <p class="fk-quiet">${r(s.length?"pad.remove":"pad.tap")}</p>
      </div>
      <div class="fk-thumb">
        ${dt(r,i.faces,{label:r("pad.tap"),held:s,choose:h=>o.send({type:"count",person:t,add:h})})}
        <div class="fk-actions">
          ${g("back",r("board.cancel"),()=>this.count(null))}
          ${g("done",u?r("pad.next",{name:j(a(u.person))}):r("pad.done"),()=>f(u?.person??null),{main:!0})}
        </div>
      </div>`}row=({person:t,points:e})=>{let{host:s,name:o,badge:i}=this.companion,{t:a}=s,l=r=>{if(r.key!=="Enter")return;r.preventDefault();let u=[...s.root.querySelectorAll("[name=points], [data-action=score]")];u[u.indexOf(w(r))+1].focus()};return c`<li data-person=${t}>
      <p>${i(t)}</p>
      <button type="button" class="fk-button" data-action="cards" aria-label="${a("pad.cards")}: ${o(t)}"
        @click=${()=>this.count(t)}>${a("pad.cards")}</button>
      <input type="text" name="points" inputmode="numeric" enterkeyhint="next" autocomplete="off" maxlength="400"
        placeholder="?" aria-label="${a("end.score")}: ${o(t)}" .value=${P(this.typed.get(t)??`${e??""}`)}
        @input=${r=>this.typed.set(t,w(r).value)}
        @focusout=${()=>this.hand(t)} @keydown=${l}>
    </li>`};winner(){let{host:t,screen:e,name:s}=this.companion,{just_scored:o}=e;if(o===null)return p;let{winners:i,points:a}=e.pad.games[o],l=new Intl.ListFormat(t.t.lang).format(i.map(s));return c`<p class="fk-mat fk-champion"><small>${t.t("pad.game",{n:o+1})}</small>
      <b>${t.t(i.length>1?"end.winners":"end.winner",{names:l})}</b>
      ${a.filter(r=>!r).length>1?c`<small>${t.t("pad.two_empty")}</small>`:p}</p>`}view(){let{host:t,screen:e,open:s}=this.companion,{t:o}=t,{counts:i,editing:a,games:l}=e.pad,r=i.find(({person:u})=>u===this.counting);return r?this.tapping(r):c`
      <div role="status">${this.winner()}</div>
      ${l.length?Re(this.companion,u=>this.leave({type:"edit",game:u})):c`<p class="fk-mat fk-called">${J(5)}${o("pad.how")}</p>`}
      <form class="fk-scoring fk-thumb" @submit=${this.score}>
        <div class="fk-tally">
          <h2 tabindex="-1" data-focus="first">${o("pad.game",{n:(a??l.length)+1})}</h2>
          ${a===null?g("players",o("pad.players"),()=>s("evening")):p}
        </div>
        <ul>${B(i,({person:u})=>u,this.row)}</ul>
        <button type="button" class="fk-button fk-main" data-action="score" @click=${this.score}>${o("pad.score")}</button>
        ${a===null?p:c`<div class="fk-actions">
              ${g("cancel",o("pad.cancel"),()=>this.leave({type:"edit",game:null}))}
              ${this.striking?g("really-strike",o("pad.really_strike"),()=>this.leave({type:"strike"}),{focus:"grab"}):g("strike",o("pad.strike"),this.strike)}
            </div>`}
      </form>`}};var rs=[["after_reverse","follow",!0],["last_bomb","last",!0],["who_accuses","follow",!1],["who_opens","next",!1],["pile_stays","next",!1],["may_lie","follow",!1],["may_pass","follow",!1],["open_action","open",!0],["reverse_claim","reverse",!0],["double_bomb","double",!0],["only_doubles","double",!0],["last_up","last",!0],["runs_out","reshuffle",!0],["tie","points",!0]],Pt=class{page="liar";claim=null;card=null;double=!1;players=null;constructor(t){this.companion=t}change(t){Object.assign(this,t);let{claim:e,card:s,double:o}=this;this.companion.host.send({type:"rule",...e&&s?{claim:e,card:s,double:o}:{}}),this.companion.host.redraw()}link(t){let{inApp:e,t:s}=this.companion.host,o=`${document.documentElement.dataset.fkApp}rules#${t}`;return e?c`<a href=${o} target="_blank">${s("referee.sheet")}</a>`:p}verdict(t){let{t:e}=this.companion.host,{verdict:s,double:o,count:i,taker:a}=t,l=e(`referee.${a}`),r=i?e("referee.draws",{who:l,cards:e("count.cards",{n:i})}):e("referee.takes_pile",{who:l}),u={...t,count:i??e("referee.whole_pile")},f=s==="bomb"?"bomb":o?"double":"reveal";return c`
      <div class="fk-mat" data-speed="fast" role="status">
        ${L(t.card,yt(e,{taker:l},t.claim,u,r,p))}
      </div>
      <p class="fk-law"><b>${e("referee.rule")}</b> ${f==="reveal"?p:`${e(`card.${f}`)}.`} ${e(`sheet.${f}`)}
        ${s==="bomb"&&o?`${e("card.double")}: ${e("sheet.double_pile")}`:p} ${this.link(f)}</p>
      <div class="fk-thumb">
        ${Jt(e,o,()=>this.change({double:!o}))}
        ${g("next",e("referee.next"),()=>this.change({claim:null,card:null,double:!1}),{main:!0,focus:"grab"})}
      </div>`}liar(){let{host:t,screen:e}=this.companion,{t:s}=t;return e.ruling&&this.claim&&this.card?this.verdict(e.ruling):c`<p class="fk-mat fk-called">${s("referee.called")} <b class="fk-shout">${s("reveal.shout")}</b></p>
    <div class="fk-thumb">
      <h2 class="fk-cue"><i>1</i>${s("referee.claim")}</h2>
      ${X(s,s("referee.claim"),o=>this.change({claim:o}),this.claim)}
      <h2 class="fk-cue"><i>2</i>${s("referee.card")}</h2>
      ${Mt(s,e.faces,this,o=>this.change(o))}
    </div>`}setup(){let{host:t,screen:e}=this.companion,{t:s}=t,o=this.players??e.seats.length,i=e.setups.find(l=>l.players===o)??e.setups[0],a=e.setups.map(l=>[`${l.players}`,`${l.players}`]);return c`
      ${lt("players",s("referee.players"),a,`${o}`,l=>this.change({players:Number(l)}))}
      <div class="fk-mat fk-dealt" aria-hidden="true">
        <div><p>${s("referee.setup.each")} ${J(7)}<b>${i.vegetables}</b></p><p>${Ft.map(l=>V(s,l))}</p></div>
        ${ot(s,"draw",i.draw)}
      </div>
      <ol class="fk-guide-steps" aria-live="polite">
        <li>${s("referee.setup.actions")} ${i.spare?s("referee.setup.spare",i):p}</li>
        <li>${s("referee.setup.deal",i)}</li>
        <li>${s("referee.setup.pile",i)}</li>
        <li>${s("referee.setup.start")}</li>
      </ol>
      ${o===2?c`<p class="fk-law"><b>${s("sheet.ours")}</b> ${s("sheet.players")}</p>`:p}`}arguments(){let{t}=this.companion.host;return c`<div class="fk-arguments">
      ${rs.map(([e,s,o])=>c`<details name="fk-argument">
          <summary>${t(`faq.${e}.ask`)}</summary>
          <p>${t(`faq.${e}.answer`)} ${o?c`<mark>${t("sheet.ours")}</mark>`:p} ${this.link(s)}</p>
        </details>`)}
      <p class="fk-quiet">${t("sheet.ours_about")}</p>
    </div>`}view(){let{t}=this.companion.host,e=[["liar",t("reveal.shout")],["setup",t("referee.setup.title")],["arguments",t("referee.arguments")]];return c`${lt("page",t("companion.referee"),e,this.page,s=>this.change({page:s}))}
      ${this.page==="liar"?this.liar():this.page==="setup"?this.setup():this.arguments()}`}};var Bt=class{#t=null;#e=!1;constructor(){for(let t of["visibilitychange","click"])document.addEventListener(t,this.#n);this.#n()}#n=async()=>{if(this.held||document.hidden)return;let t=await navigator.wakeLock?.request("screen").catch(()=>null);this.#e||this.held?t?.release():this.#t=t??null};get held(){return this.#t!==null&&!this.#t.released}stop(){this.#e=!0;for(let t of["visibilitychange","click"])document.removeEventListener(t,this.#n);this.#t?.release()}};var[ls,cs]=[700,5e3],Ie=50,je=1,ds={key:"tools.waiting",values:{}},Rt=class{frame=null;trouble=null;slow=!1;#t=!1;#e=!1;#n=!1;#s=[];#o=null;#l=new Set;#i={slow:0,resend:0};#c;#a;#r;constructor(t,{first:e=null,memory:s,outbox:o}={}){this.#c=t,this.#a=s,this.#r=o,this.#e=(s?.load()??null)!==null,this.frame=this.#e?null:e,this.#v(),this.#p(),t.connect(this)}get connected(){return this.#t&&!this.#e}get waiting(){return this.#s.length>0}send(t,e){return this.#d({kind:"intent",intent:t,...e})}decide(t){if(this.#s.some(({kind:s})=>s==="decision"))return Promise.resolve({stale:!0});let e=this.waiting||this.#o?.message.kind==="more"?void 0:this.frame?.state;return this.#d({kind:"decision",intent:t,state:e})}async ask(t){return(await this.#d({kind:"query",intent:t})).answer}pending(t){return this.#s.filter(e=>e.latest===t).at(-1)?.intent}greet=()=>{this.#e=(this.#a?.load()??null)!==null,this.#u()};subscribe(t){return this.#l.add(t),()=>this.#l.delete(t)}close(){this.#t=!1;for(let t of Object.values(this.#i))clearTimeout(t);this.#c.close()}opened(){this.#t=!0,this.greet()}heard(t){let e=this.#o&&t.request===this.#o.request?this.#o.message:null;e&&this.#$(),e?.kind==="hello"&&(this.#e=!1,t.failed&&this.#a?.refused?.(t.failed));let{answer:s,...o}=t;this.#e||(t.snapshot!=null&&this.#a?.save(t.snapshot,t.screen)===!1&&(this.#e=this.#a?.load()!=null),this.#e||([this.frame,this.trouble]=[o,null])),e&&this.#b(e,t),this.#f(),this.#u()}lost(t,e=!1){this.#o&&(this.#o.message.mayBeDone=!0),this.#t=!1,this.#$(),this.trouble=t??this.trouble,e&&this.#h(this.#s,{failed:{key:`${t}`,values:{}}}),this.#f()}#d(t){let e=this.#s.at(-1);return t.latest&&t.latest===e?.latest&&e.state===void 0&&this.#s.pop()?.resolve?.({stale:!0}),this.#s.length>=Ie?Promise.resolve({failed:ds}):new Promise(o=>{this.#s.push({...t,resolve:o}),this.#n=!1,this.#p(),this.#u(),this.#m()})}#g(){if(this.#e)return{kind:"hello",intent:{type:"hello",snapshot:this.#a?.load()}};if(!this.frame)return;let t=this.frame.busy&&!this.#n;return this.#s[0]??(t?{kind:"more",intent:{type:"more"}}:void 0)}#u(){let t=this.#t&&!this.#o&&this.#g();if(!t)return;t.kind!=="hello"&&t.state===void 0&&(t.state=this.frame?.state,t.kind!=="more"&&this.#m());let e=Math.random(),s=JSON.stringify({...t.intent,request:e,state:t.state},(i,a)=>typeof a=="string"?ge(a):a),o=i=>{this.#i.resend=setTimeout(()=>{t.mayBeDone=!0,o(2*i)},i),this.#c.write(JSON.parse(s),t.bytes)};this.#o={message:t,request:e},o(cs)}#$(){this.#o=null,clearTimeout(this.#i.resend)}#b(t,e){if(t.kind==="more"&&(this.#n=!!e.failed),!!this.#s.includes(t))if(e.stale&&t.kind==="intent"&&!t.mayBeDone)t.state=void 0;else if(!e.failed||t.kind==="query")this.#h([t],e);else{let s=this.#s.filter(({kind:o})=>o!=="query");this.#h(s,e)}}#h(t,e){this.#s=this.#s.filter(s=>!t.includes(s)),this.#m(),clearTimeout(this.#i.slow),this.#i.slow=0,this.slow&&=this.waiting,this.#p();for(let s of t)s.resolve?.(e)}#p(){this.waiting&&(this.#i.slow||=setTimeout(()=>{this.slow=!0,this.#f()},ls))}#f(){for(let t of[...this.#l])t()}#m(){let t=this.#s.filter(({kind:s,bytes:o})=>s!=="query"&&!o).map(({kind:s,intent:o,state:i})=>({kind:s,intent:o,state:i})),e=t.length?JSON.stringify({version:je,waiting:t}):null;this.#r?.store.set(this.#r.key,e)}#v(){let t=this.#r?.store.json(this.#r.key);if(!(t?.version!==je||!Array.isArray(t.waiting)))for(let e of t.waiting.slice(0,Ie)){if(typeof e?.intent?.type!="string")continue;let{kind:s,intent:o,state:i}=e;s==="intent"&&this.#r?.besideSnapshot?this.#s.push({kind:s,intent:o}):this.#s.push({kind:s,intent:o,state:i,mayBeDone:i!==void 0})}}};function De(n){let t,e={},s=!1;return{async connect(o){let i=await n;if(s)return;t=i;let a=()=>o.heard(JSON.parse(i.get("_frame")));Object.assign(e,{"change:_frame":a,"msg:custom":o.heard.bind(o)});for(let[l,r]of Object.entries(e))i.on(l,r);o.opened(),a()},write(o,i){try{t?.send(o,void 0,i&&[i])}catch{}},close(){s=!0;for(let[o,i]of Object.entries(e))t?.off(o,i)}}}var[us,He]=[800,300],[hs,qe]=[4,30],S=null,Ue=(n,t)=>S&&Math.hypot(n.clientX-S.x,n.clientY-S.y)<t;function ps(n,t){if(!S||!Ue(n,n.pointerType==="mouse"?hs:qe))return!1;let e=t.closest("[data-tap]")?.getAttribute("data-tap");return e==="repeat"&&t===S.control?!1:n.timeStamp<(e?S.at+He:S.guardedUntil)}function fs(n){let t=n.target.closest("button, a.fk-button");if(!t||!n.detail)return;if(ps(n,t)){n.stopImmediatePropagation(),n.preventDefault();return}let{clientX:e,clientY:s,timeStamp:o}=n,i={x:e,y:s,at:o,guardedUntil:o+us,control:t,handling:!0};S=i,setTimeout(()=>Object.assign(i,{handling:!1}))}function ms(n){n.pointerType==="mouse"&&!Ue(n,qe)&&(S=null)}function Fe(n){n.addEventListener("click",fs,{capture:!0}),document.addEventListener("pointermove",ms),n.addEventListener("keydown",t=>t.repeat&&t.key==="Enter"&&t.preventDefault())}function Xt(n){let t=S;return t?.handling&&n.then(()=>{t.guardedUntil=Math.max(t.guardedUntil,performance.now()+He)}),n}var $s=n=>/[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/.test(n)?`\u2068${n}\u2069`:n;function Ve(n,t){return t.flatMap(s=>s?[s.toLowerCase(),s.toLowerCase().split("-")[0]]:[]).find(s=>Object.hasOwn(n,s))??"en"}function ze(n,t){let e=n[t],s=new Intl.PluralRules(t);return Object.assign((a,l={})=>{let r=e[a]??e[`${a}.${s.select(Number(l.n))}`]??e[`${a}.other`];return r===void 0&&console.error(`Flunkern has no text "${a}"`),(r??a).replace(/\{(\w+)\}/g,(u,f)=>$s(String(l[f]??u)))},{lang:t,say:a=>typeof a=="string"?a:`${a?.[t]??a?.en??""}`})}var ht=document.documentElement,gs={ArrowRight:1,PageDown:1,ArrowLeft:-1,PageUp:-1},Qt=class{constructor(t,e){this.setting=t,this.client=t.client,this.inApp="fkApp"in ht.dataset,this.root=document.createElement("div"),this.root.className="fk fk-widget",this.root.dataset.lmSuppressShortcuts="true",Fe(this.root),this.t=this.#t(),this.component=e(this)}#t(){let t=[this.chosenLanguage,this.inApp?ht.lang:null,...navigator.languages],e=this.inApp?void 0:document.body.dataset.jpThemeLight,s=e?e==="false":matchMedia("(prefers-color-scheme: dark)").matches;return this.root.dataset.theme=ht.dataset.fkTheme??(s?"dark":"light"),this.root.lang=Ve(this.setting.catalogue,t),ze(this.setting.catalogue,this.root.lang)}adapt(){this.t=this.#t(),this.redraw()}get chosenLanguage(){return this.setting.model?.get("lang")??null}get state(){return this.client.frame?.state}send=(t,e)=>Xt(this.client.send(t,e));decide=t=>Xt(this.client.decide(t));ask=t=>this.client.ask(t);#e=null;update=()=>{let{frame:t,connected:e}=this.client,[s,o]=[t!==this.#e,this.#e];this.#e=t,this.root.toggleAttribute("data-connected",e),!(t&&s&&this.component.show(t.screen)===!1&&o)&&this.redraw()};onKey=t=>{let e=gs[t.key],s=t.target.matches("select, input[type=text], [type=range]"),o=!(t.altKey||t.ctrlKey||t.metaKey||t.shiftKey);e&&o&&(!s||t.key.startsWith("Page"))&&this.component.turnPage?.(e)&&t.preventDefault()};speak(t){this.setting.model?.set("lang",t),this.setting.model?.save_changes()}get focused(){return this.root.contains(document.activeElement)}redraw(){if(!this.#e){let i=this.inApp?p:c`<p class="fk-quiet" role="status">${this.t("tools.opening")}</p>`;return void st(this.component.opening?.()??i,this.root)}let t=this.focused,e=this.find('[data-focus="grab"]');st(this.component.view(),this.root);let s=this.find('[data-focus="grab"]'),o=!this.focused||document.activeElement?.matches('[data-focus="wait"], :disabled');t&&s&&(s!==e||o)?s.focus():t&&o&&(this.find('[data-focus="first"]')??this.find('[data-focus="wait"]'))?.focus({preventScroll:!0}),this.component.drawn?.()}find(t){return this.root.querySelector(t)}};function Ke(n,t,e){let s=new Qt(e,n),o=()=>s.adapt(),i=new MutationObserver(o);i.observe(ht,{attributeFilter:["lang","data-fk-theme"]}),i.observe(document.body,{attributeFilter:["data-jp-theme-light"]});let a=e.client.subscribe(s.update);e.model?.on("change:lang",o);let l=s.inApp?ht:s.root;l.addEventListener("keydown",s.onKey),t.classList.add("fk-holder"),t.append(s.root),s.update();let r=()=>{i.disconnect(),l.removeEventListener("keydown",s.onKey),a(),e.model?.off("change:lang",o),s.component.stop?.()};return{host:s,component:s.component,stop:r}}var We=n=>({open:n,render:({model:t,el:e})=>n({el:e,model:t,kernel:t,catalogue:JSON.parse(t.get("_texts")),first:JSON.parse(t.get("_frame"))})});function Ge(n,{el:t,catalogue:e,first:s,kernel:o,model:i},{memory:a,outbox:l}={}){let r=new Rt(De(o),{first:s,memory:a,outbox:i?void 0:l}),{host:u,stop:f}=Ke(n,t,{client:r,catalogue:e,model:i}),h=Object.assign(document.createElement("p"),{className:"fk fk-waiting",role:"status"});return(u.inApp?document.body:t).append(h),r.subscribe(()=>{h.textContent=r.slow&&r.frame?u.t("tools.waiting"):""}),()=>{f(),r.close(),h.remove()}}var Je={referee:["companion.referee","sceptic"],pad:["companion.pad","carrot"],follow:["companion.follow","back"],evening:["companion.evening","tomato"]},Ye=["beforeunload","visibilitychange"];function bs(n,t){let e=new Bt,s={host:n,evenings:t,screen:{},name:d=>s.screen.names[d]||n.t("board.player",{n:d+1}),badge:d=>c`${rt({name:s.screen.names[d],bot:null},s.name(d),d)}<bdi>${s.name(d)}</bdi>`,open(d){a=d,o.follow.sheet=null,k.set("companion-tab",d),s.screen.notice&&n.send({type:"dismiss"}),n.redraw(),n.inApp&&scrollTo(0,0)}},o={referee:new Pt(s),pad:new Lt(s),follow:new Ct(s),evening:new At(s,e)},i=k.get("companion-tab")??"",a=Object.hasOwn(Je,i)?i:"referee",l=n.t.lang,r=()=>n.find("input:focus")?.blur(),u=d=>d.target.closest("button")&&r(),f=()=>t?.behind&&n.client.greet();n.root.addEventListener("click",u,{capture:!0}),addEventListener("storage",f);for(let d of Ye)addEventListener(d,r);let h=()=>{let{t:d}=n;if(!t)return p;let{damage:m,damaged:$,failing:b}=t,_=()=>{t.discardDamaged(),n.redraw()},x=()=>Y("flunkern-evening-damaged.txt",$??"","text/plain");return c`${b?c`<p class="fk-notice" role="alert">${d("evening.not_kept")}</p>`:p}
      ${$!==null&&(m||a==="evening")?c`<div class="fk-notice" role="alert">
            <p>${d("evening.damaged")} ${m?Kt(d,m):p}</p>
            <div class="fk-actions">
              ${g("damaged",d("evening.get_damaged"),x)}
              ${g("discard",d("evening.discard_damaged"),_)}
            </div>
          </div>`:p}`};return{show(d){let m=!s.screen.names;s.screen=d;let $=Number(k.get("companion-bluff")??d.bluff);t&&m&&$!==d.bluff?n.send({type:"coach",bluff:$},{latest:"bluff"}):t&&!n.client.pending("bluff")&&k.set("companion-bluff",`${d.bluff}`),o.follow.show()},drawn:()=>o.follow.drawn(),stop(){removeEventListener("storage",f),e.stop();for(let d of Ye)removeEventListener(d,r);o.follow.alarm.clear()},view(){let{t:d}=n,m=Kt(d,s.screen.notice);return l!==d.lang&&o.follow.show(),l=d.lang,c`<div class="fk-companion" data-tab=${a} data-state=${n.state}>
        <div class="fk-toast" role="alert">
          ${m?c`<button type="button" class="fk-notice" @click=${()=>n.send({type:"dismiss"})}>${m}</button>`:p}
        </div>
        ${h()}
        <div class="fk-leaf">${L(a,o[a].view())}</div>
        <div class="fk-foot">
          <div class="fk-tabs" role="group" aria-label=${d("companion.tabs")} data-tap="repeat">
            ${Object.entries(Je).map(([$,[b,_]])=>c`<button type="button" data-open=${$} aria-pressed=${$===a}
                @click=${()=>s.open($)}>${v(_)}${d(b)}</button>`)}
          </div>
        </div>
      </div>`}}}var Di=We(n=>{let t=n.first?.snapshot===void 0?void 0:new Tt;return Ge(e=>bs(e,t),n,{memory:t,outbox:Te})});export{Di as default};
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

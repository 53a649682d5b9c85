var Ot=globalThis,Xt=a=>a,mt=Ot.trustedTypes,Qt=mt?mt.createPolicy("lit-html",{createHTML:a=>a}):void 0,It="$lit$",M=`lit$${Math.random().toFixed(9).slice(2)}$`,Lt="?"+M,Je=`<${Lt}>`,B=document,nt=()=>B.createComment(""),it=a=>a===null||typeof a!="object"&&typeof a!="function",Rt=Array.isArray,ne=a=>Rt(a)||typeof a?.[Symbol.iterator]=="function",Ct=`[ 	
\f\r]`,at=/<(?:(!--|\/[^a-zA-Z])|(\/?[a-zA-Z][^>\s]*)|(\/?$))/g,Zt=/-->/g,te=/>/g,R=RegExp(`>|${Ct}(?:([^\\s"'>=/]+)(${Ct}*=${Ct}*(?:[^ 	
\f\r"'\`<>=]|("|')|))|$)`,"g"),ee=/'/g,se=/"/g,ie=/^(?:script|style|textarea|title)$/i,Pt=a=>(t,...s)=>({_$litType$:a,strings:t,values:s}),r=Pt(1),vs=Pt(2),bs=Pt(3),k=Symbol.for("lit-noChange"),d=Symbol.for("lit-nothing"),ae=new WeakMap,P=B.createTreeWalker(B,129);function oe(a,t){if(!Rt(a)||!a.hasOwnProperty("raw"))throw Error("invalid template strings array");return Qt!==void 0?Qt.createHTML(t):t}var re=(a,t)=>{let s=a.length-1,e=[],n,i=t===2?"<svg>":t===3?"<math>":"",o=at;for(let c=0;c<s;c++){let l=a[c],p,u,h=-1,m=0;for(;m<l.length&&(o.lastIndex=m,u=o.exec(l),u!==null);)m=o.lastIndex,o===at?u[1]==="!--"?o=Zt:u[1]!==void 0?o=te:u[2]!==void 0?(ie.test(u[2])&&(n=RegExp("</"+u[2],"g")),o=R):u[3]!==void 0&&(o=R):o===R?u[0]===">"?(o=n??at,h=-1):u[1]===void 0?h=-2:(h=o.lastIndex-u[2].length,p=u[1],o=u[3]===void 0?R:u[3]==='"'?se:ee):o===se||o===ee?o=R:o===Zt||o===te?o=at:(o=R,n=void 0);let f=o===R&&a[c+1].startsWith("/>")?" ":"";i+=o===at?l+Je:h>=0?(e.push(p),l.slice(0,h)+It+l.slice(h)+M+f):l+M+(h===-2?c:f)}return[oe(a,i+(a[s]||"<?>")+(t===2?"</svg>":t===3?"</math>":"")),e]},ot=class a{constructor({strings:t,_$litType$:s},e){let n;this.parts=[];let i=0,o=0,c=t.length-1,l=this.parts,[p,u]=re(t,s);if(this.el=a.createElement(p,e),P.currentNode=this.el.content,s===2||s===3){let h=this.el.content.firstChild;h.replaceWith(...h.childNodes)}for(;(n=P.nextNode())!==null&&l.length<c;){if(n.nodeType===1){if(n.hasAttributes())for(let h of n.getAttributeNames())if(h.endsWith(It)){let m=u[o++],f=n.getAttribute(h).split(M),$=/([.?@])?(.*)/.exec(m);l.push({type:1,index:i,name:$[2],strings:f,ctor:$[1]==="."?$t:$[1]==="?"?gt:$[1]==="@"?vt:D}),n.removeAttribute(h)}else h.startsWith(M)&&(l.push({type:6,index:i}),n.removeAttribute(h));if(ie.test(n.tagName)){let h=n.textContent.split(M),m=h.length-1;if(m>0){n.textContent=mt?mt.emptyScript:"";for(let f=0;f<m;f++)n.append(h[f],nt()),P.nextNode(),l.push({type:2,index:++i});n.append(h[m],nt())}}}else if(n.nodeType===8)if(n.data===Lt)l.push({type:2,index:i});else{let h=-1;for(;(h=n.data.indexOf(M,h+1))!==-1;)l.push({type:7,index:i}),h+=M.length-1}i++}}static createElement(t,s){let e=B.createElement("template");return e.innerHTML=t,e}};function H(a,t,s=a,e){if(t===k)return t;let n=e!==void 0?s._$Co?.[e]:s._$Cl,i=it(t)?void 0:t._$litDirective$;return n?.constructor!==i&&(n?._$AO?.(!1),i===void 0?n=void 0:(n=new i(a),n._$AT(a,s,e)),e!==void 0?(s._$Co??=[])[e]=n:s._$Cl=n),n!==void 0&&(t=H(a,n._$AS(a,t.values),n,e)),t}var ft=class{constructor(t,s){this._$AV=[],this._$AN=void 0,this._$AD=t,this._$AM=s}get parentNode(){return this._$AM.parentNode}get _$AU(){return this._$AM._$AU}u(t){let{el:{content:s},parts:e}=this._$AD,n=(t?.creationScope??B).importNode(s,!0);P.currentNode=n;let i=P.nextNode(),o=0,c=0,l=e[0];for(;l!==void 0;){if(o===l.index){let p;l.type===2?p=new z(i,i.nextSibling,this,t):l.type===1?p=new l.ctor(i,l.name,l.strings,this,t):l.type===6&&(p=new bt(i,this,t)),this._$AV.push(p),l=e[++c]}o!==l?.index&&(i=P.nextNode(),o++)}return P.currentNode=B,n}p(t){let s=0;for(let e of this._$AV)e!==void 0&&(e.strings!==void 0?(e._$AI(t,e,s),s+=e.strings.length-2):e._$AI(t[s])),s++}},z=class a{get _$AU(){return this._$AM?._$AU??this._$Cv}constructor(t,s,e,n){this.type=2,this._$AH=d,this._$AN=void 0,this._$AA=t,this._$AB=s,this._$AM=e,this.options=n,this._$Cv=n?.isConnected??!0}get parentNode(){let t=this._$AA.parentNode,s=this._$AM;return s!==void 0&&t?.nodeType===11&&(t=s.parentNode),t}get startNode(){return this._$AA}get endNode(){return this._$AB}_$AI(t,s=this){t=H(this,t,s),it(t)?t===d||t==null||t===""?(this._$AH!==d&&this._$AR(),this._$AH=d):t!==this._$AH&&t!==k&&this._(t):t._$litType$!==void 0?this.$(t):t.nodeType!==void 0?this.T(t):ne(t)?this.k(t):this._(t)}O(t){return this._$AA.parentNode.insertBefore(t,this._$AB)}T(t){this._$AH!==t&&(this._$AR(),this._$AH=this.O(t))}_(t){this._$AH!==d&&it(this._$AH)?this._$AA.nextSibling.data=t:this.T(B.createTextNode(t)),this._$AH=t}$(t){let{values:s,_$litType$:e}=t,n=typeof e=="number"?this._$AC(t):(e.el===void 0&&(e.el=ot.createElement(oe(e.h,e.h[0]),this.options)),e);if(this._$AH?._$AD===n)this._$AH.p(s);else{let i=new ft(n,this),o=i.u(this.options);i.p(s),this.T(o),this._$AH=i}}_$AC(t){let s=ae.get(t.strings);return s===void 0&&ae.set(t.strings,s=new ot(t)),s}k(t){Rt(this._$AH)||(this._$AH=[],this._$AR());let s=this._$AH,e,n=0;for(let i of t)n===s.length?s.push(e=new a(this.O(nt()),this.O(nt()),this,this.options)):e=s[n],e._$AI(i),n++;n<s.length&&(this._$AR(e&&e._$AB.nextSibling,n),s.length=n)}_$AR(t=this._$AA.nextSibling,s){for(this._$AP?.(!1,!0,s);t!==this._$AB;){let e=Xt(t).nextSibling;Xt(t).remove(),t=e}}setConnected(t){this._$AM===void 0&&(this._$Cv=t,this._$AP?.(t))}},D=class{get tagName(){return this.element.tagName}get _$AU(){return this._$AM._$AU}constructor(t,s,e,n,i){this.type=1,this._$AH=d,this._$AN=void 0,this.element=t,this.name=s,this._$AM=n,this.options=i,e.length>2||e[0]!==""||e[1]!==""?(this._$AH=Array(e.length-1).fill(new String),this.strings=e):this._$AH=d}_$AI(t,s=this,e,n){let i=this.strings,o=!1;if(i===void 0)t=H(this,t,s,0),o=!it(t)||t!==this._$AH&&t!==k,o&&(this._$AH=t);else{let c=t,l,p;for(t=i[0],l=0;l<i.length-1;l++)p=H(this,c[e+l],s,l),p===k&&(p=this._$AH[l]),o||=!it(p)||p!==this._$AH[l],p===d?t=d:t!==d&&(t+=(p??"")+i[l+1]),this._$AH[l]=p}o&&!n&&this.j(t)}j(t){t===d?this.element.removeAttribute(this.name):this.element.setAttribute(this.name,t??"")}},$t=class extends D{constructor(){super(...arguments),this.type=3}j(t){this.element[this.name]=t===d?void 0:t}},gt=class extends D{constructor(){super(...arguments),this.type=4}j(t){this.element.toggleAttribute(this.name,!!t&&t!==d)}},vt=class extends D{constructor(t,s,e,n,i){super(t,s,e,n,i),this.type=5}_$AI(t,s=this){if((t=H(this,t,s,0)??d)===k)return;let e=this._$AH,n=t===d&&e!==d||t.capture!==e.capture||t.once!==e.once||t.passive!==e.passive,i=t!==d&&(e===d||n);n&&this.element.removeEventListener(this.name,this,e),i&&this.element.addEventListener(this.name,this,t),this._$AH=t}handleEvent(t){typeof this._$AH=="function"?this._$AH.call(this.options?.host??this.element,t):this._$AH.handleEvent(t)}},bt=class{constructor(t,s,e){this.element=t,this.type=6,this._$AN=void 0,this._$AM=s,this.options=e}get _$AU(){return this._$AM._$AU}_$AI(t){H(this,t)}},le={M:It,P:M,A:Lt,C:1,L:re,R:ft,D:ne,V:H,I:z,H:D,N:gt,U:vt,B:$t,F:bt},Ye=Ot.litHtmlPolyfillSupport;Ye?.(ot,z),(Ot.litHtmlVersions??=[]).push("3.3.3");var kt=(a,t,s)=>{let e=s?.renderBefore??t,n=e._$litPart$;if(n===void 0){let i=s?.renderBefore??null;e._$litPart$=n=new z(t.insertBefore(nt(),i),i,void 0,s??{})}return n._$AI(a),n};function w(){let a=()=>JSON.parse(document.getElementById("jupyter-config-data")?.textContent??"{}").baseUrl;return document.documentElement.dataset.fkApp??`${a()??"/"}flunkern/`}var Bt=a=>`${location.origin}${w()}assets/${a}?page=${performance.timeOrigin}`;var q=a=>t=>typeof t=="string"?t:`${t?.[a]??t?.en??""}`,j=a=>`${(100*a).toFixed(2)}%`;var b=a=>r`<span class="fk-art" data-art=${a}></span>`;var K=["bomb","choice","reverse","double"];function A(a){let[t,s=""]=a.split("-");return{kind:t,value:s}}function ce(a){let[t,s,,e]=a.split(" ");return{move:a,action:t,card:s,claim:e}}function T(a,t){let{kind:s,value:e}=A(t);return`${a(`card.${s}`)} ${e}`.trim()}function y(a,t){let{kind:s,value:e}=A(t),n=K.includes(s)&&s!=="bomb"?a(`short.${s}`):a(`card.${s}`);return r`<span class="fk-card ${e?"":"fk-action"}" data-kind=${s} aria-hidden="true">
    ${e?r`<b>${e}</b>`:d}${b(s)}<i>${n}</i>
  </span>`}var E=()=>r`<span class="fk-back fk-art" data-art="back"></span>`;function de(a){let t=Math.min(a,7);return r`<span class="fk-fan" aria-hidden="true">
    ${Array.from({length:t},(s,e)=>r`<span style="--i:${e-(t-1)/2}">${E()}</span>`)}
  </span>`}function he(a,{card:t,claim:s,double:e,verdict:n,count:i,owed:o},c){let{kind:l,value:p}=A(t),u=a("count.cards",{n:i}),h=u;i<o?h=a("penalty.short",{cards:u,owed:o}):e&&(h=a(p?"penalty.doubled":"penalty.not_doubled",{cards:u,value:p}));let m=p&&a(`a.${l}`);return a(`reveal.${n}`,{...c,claim:a(`a.${s}`),card:m,value:p,penalty:h})}function pe(a,t,s,e,n,i){return r`<div class="fk-reveal" data-verdict=${e?.verdict??d}>
    ${e?r`<p class="fk-shout">${t.accuser?r`<small>${t.accuser}:</small>`:d} ${a(e.double?"reveal.shout_double":"reveal.shout")}</p>`:d}
    <div class="fk-evidence">
      <p class="fk-bubble" data-kind=${s}>
        <small>${t.accused?a("pile.says",{name:t.accused}):a("pile.claim")}</small>${b(s)}<b>${a(`card.${s}`)}</b>
      </p>
      <span class="fk-flip">${E()}${e?y(a,e.card):d}</span>
      ${e?r`<p class="fk-verdict"><b>${a(`verdict.${e.verdict}`)}</b><span>+${e.count}</span><small>${t.taker}</small></p>`:d}
    </div>
    <p class="fk-sentence">${n}</p>
    ${i}
  </div>`}function ue(a,t){let s=t.map(({name:e,bot:n},i)=>e||a(n?`bot.${n}.name`:"board.player",{n:i+1}));return s.map((e,n)=>{let i=s.slice(0,n).filter(o=>o===e).length;return i?`${e} ${i+1}`:e})}var rt=a=>a.own_device||a.seats.filter(t=>!t.bot).length===1?a.viewer:null,Ht=(a,t,s)=>he(a,t,{accused:s[t.accused],accuser:s[t.seat]});function Dt(a,t,s,e){let n=s[t.seat];if(t.type==="concession")return a("log.concede",{name:n});if(t.type==="accusation"){let c=t.ran_out?` ${a(e?"log.ran_out":"log.reshuffle")}`:"";return`${a("log.accuse",{name:n})} ${Ht(a,t,s)}${c}`}let i=a(`a.${t.claim}`);if(!t.face_up)return a(t.named?"log.open":"log.follow",{name:n,claim:i});let o=t.named&&t.card!=="choice"?` ${a("log.named",{claim:i})}`:"";return a(`log.${t.card}`,{name:n,claim:i})+o}function W(a,t,s){if(t.result){let{winners:c,reason:l}=t.result,p=new Intl.ListFormat(a.lang).format(c.map(h=>s[h])),u=c[0]===rt(t)?"end.you_win":"end.winner";return[a(c.length>1?"end.winners":u,{names:p}),a(`end.${l}`)]}let e=s[t.turn];if(!t.legal_moves.length)return[a("board.their_turn",{name:e}),qt(a,t,s)];let n=a(rt(t)===null?"board.named_turn":"board.your_turn",{name:e});if(!t.claim)return[n,a("board.open")];let i=t.legal_moves.includes("concede")?"board.last_card":"board.follow_or_accuse",o={claim:a(`a.${t.claim}`),name:s[t.previous]};return[n,a(t.accusable?i:"board.follow",o)]}function qt(a,t,s){let e=t.log.at(-1);return e?Dt(a,e,s,t.draw_size===0):""}function me(a,t,s=[]){if(!t)return"";let{seat:e,why:n}=t.values;return a(t.key,{...t.values,name:s[Number(e)]??"",why:n?a(`${n}`):""})}var J=a=>({t:a,say:q(a.lang),act(){},drag(){}}),_=(a,{bot:t,name:s,number:e=0})=>t?a(`bot.${t}.name`):s||a("class.student",{n:e}),jt=(a,t)=>({name:_(a,t),bot:t.bot??(t.away?"mystery":null)}),fe=(a,{scene:t,people:s})=>({...t,seats:s.map(e=>jt(a,e)),own_device:!0}),Y=a=>`${a.slice(0,3)} ${a.slice(3)}`,G=(a,t)=>t?r`<mark class="fk-simulated">${a("class.simulated")}</mark>`:d;function $e(a,t){let s=t?.values.says;return s?q(a.lang)(s):me(a,t)}var C={ATTRIBUTE:1,CHILD:2,PROPERTY:3,BOOLEAN_ATTRIBUTE:4,EVENT:5,ELEMENT:6},O=a=>(...t)=>({_$litDirective$:a,values:t}),S=class{constructor(t){}get _$AU(){return this._$AM._$AU}_$AT(t,s,e){this._$Ct=t,this._$AM=s,this._$Ci=e}_$AS(t,s){return this.update(t,s)}update(t,s){return this.render(...s)}};var{I:Ge}=le,ge=a=>a;var be=a=>a.strings===void 0,ve=()=>document.createComment(""),X=(a,t,s)=>{let e=a._$AA.parentNode,n=t===void 0?a._$AB:t._$AA;if(s===void 0){let i=e.insertBefore(ve(),n),o=e.insertBefore(ve(),n);s=new Ge(i,o,a,a.options)}else{let i=s._$AB.nextSibling,o=s._$AM,c=o!==a;if(c){let l;s._$AQ?.(a),s._$AM=a,s._$AP!==void 0&&(l=a._$AU)!==o._$AU&&s._$AP(l)}if(i!==n||c){let l=s._$AA;for(;l!==i;){let p=ge(l).nextSibling;ge(e).insertBefore(l,n),l=p}}}return s},I=(a,t,s=a)=>(a._$AI(t,s),a),Xe={},Q=(a,t=Xe)=>a._$AH=t,ke=a=>a._$AH,yt=a=>{a._$AR(),a._$AA.remove()};var Ut=O(class extends S{constructor(a){if(super(a),a.type!==C.PROPERTY&&a.type!==C.ATTRIBUTE&&a.type!==C.BOOLEAN_ATTRIBUTE)throw Error("The `live` directive is not allowed on child or event bindings");if(!be(a))throw Error("`live` bindings can only contain a single expression")}render(a){return a}update(a,[t]){if(t===k||t===d)return t;let s=a.element,e=a.name;if(a.type===C.PROPERTY){if(t===s[e])return k}else if(a.type===C.BOOLEAN_ATTRIBUTE){if(!!t===s.hasAttribute(e))return k}else if(a.type===C.ATTRIBUTE&&s.getAttribute(e)===t+"")return k;return Q(a),t}});var Z=a=>a.target,g=(a,t,s,{main:e,focus:n,disabled:i}={})=>r`<button type="button" class="fk-button ${e?"fk-main":""}" data-action=${a}
    data-focus=${n??d} aria-disabled=${i?"true":d}
    @click=${i?null:s}>${t}</button>`;var lt=(a,t,s,e,n)=>r`<div class="fk-segments" role="group" aria-label=${t} data-name=${a}>
    <span aria-hidden="true">${t}</span>
    <div>
      ${s.map(([i,o])=>r`<button type="button" value=${i} aria-pressed=${i===e} @click=${()=>n(i)}>${o}</button>`)}
    </div>
  </div>`;function ye({t:a},t,s){let e=["slow","normal","fast"].map(n=>[n,a(`speed.${n}`)]);return lt("speed",a("speed.label"),e,t,s)}var x=O(class extends S{constructor(){super(...arguments),this.key=d}render(a,t){return this.key=a,t}update(a,[t,s]){return t!==this.key&&(Q(a),this.key=t),s}});function Qe({t:a,say:t,act:s},{cards:e,label:n,mark:i,pick:o,flip:c,pile:l}){let p=(u,h)=>{let m=u?T(a,u):a("step.face_down"),f=u?y(a,u):d,$=c?r`<span class="fk-turning" ?data-up=${!!u}>${E()}${f}</span>`:u?f:E(),v=i&&u?`${A(u).kind===i}`:d;return o?r`<button type="button" style="--i:${h}" data-card=${u} data-focus="first" aria-label=${m}
          @click=${()=>s("choose",u)}>${$}</button>`:r`<span role="img" style="--i:${h}" aria-label=${m} data-marked=${v}>${$}</span>`};return r`<div class="fk-laid" style="--n:${e.length}" ?data-pile=${l!==null}>
    <div>${e.map(p)}${l?r`<b class="fk-copies">${l}</b>`:d}</div>
    ${n?r`<p>${t(n)}</p>`:d}
  </div>`}function Ft(a,{groups:t,who:s,says:e,verdict:n,trail:i,turn:o,slim:c}){let{t:l,say:p}=a,u=r`<div class="fk-speaker">${b(`${s}`)}<p>${p(e)}</p></div>`,h=i?.map(([f,$])=>r`<span role="img" aria-label=${T(l,f)} data-look=${$}>${y(l,f)}</span>`),m=r`<div class="fk-spots">
    ${t.map(f=>Qe(a,f))}
    ${n?r`<b class="fk-call" data-look=${n[0]}>${p(n[1])}</b>`:d}
  </div>`;return r`<div class="fk-scene ${c?"fk-slim":""}">
    ${s?u:d} ${t.length?x(o,m):d}
    ${i?r`<div class="fk-trail">${h}</div>`:d}
  </div>`}function Vt(a){try{return localStorage.getItem(`flunkern.${a}`)}catch{return null}}function we(a,t){try{localStorage.setItem(`flunkern.${a}`,t)}catch{}}var tt=a=>r`<p class="fk-ask" aria-live="polite">${a.split(`
`).map(t=>r`<span>${t} </span>`)}</p>`;var _e=({say:a},t)=>t.ticks.map(([s,e])=>r`<i class="fk-grid" style="bottom:${j(s)}"><span>${a(e)}</span></i>`),xe=({say:a},t)=>["zero","cursor","exact","guess"].map(s=>{let e=t.find(u=>u.look===s);if(!e)return d;let{way:n="level",at:i,label:o}=e,c=n==="level"?t.filter(u=>u.label&&u!==e):[],l=i>.16&&c.some(u=>u.at>i),p=s==="guess"&&c.some(u=>Math.abs(u.at-i)<.2)&&(i<.2||i>.7||c[0].at===i);return r`<i class="fk-rule" data-way=${n} data-look=${s} style="--at:${i}" ?data-crowded=${p} ?data-lower=${l||i>.9}>
      ${o?r`<span>${a(o)}</span>`:d}
    </i>`}),Ae=({say:a},t,s)=>r`<p class="fk-plot-key">
    ${t?r`<b>${a(t)}</b>`:d}
    ${s.map(({look:e,label:n})=>n?r`<span><i data-look=${e}></i>${a(n)}</span>`:d)}
  </p>`;function Te(a,{columns:t,y:s,zero:e,title:n,key:i,levels:o=[],brick:c,last:l,fulcrum:p}){let{say:u}=a,h=$=>`bottom:${j(Math.min(e,$))};height:${j(Math.abs($-e))}`,m=t.map(({filled:$,outlined:v,top:N,look:ut},We)=>r`<div data-look=${ut} ?data-last=${!!c&&We===l}>
      <i class="fk-filled" style=${h($)}></i>
      <i class="fk-outlined" style=${h(v??e)} ?data-none=${Math.abs((v??e)-e)<.002}></i>
      <b style="bottom:${j(Math.max($,v??0))}">${u(N)}</b>
    </div>`),f=Object.entries(i).map(([$,v])=>({look:$,label:v}));return r`<div class="fk-bars" role="img" aria-label=${a.t("step.picture")} ?data-thin=${t.length>24}>
    ${Ae(a,null,f)}
    <div class="fk-field" ?data-bricks=${!!c} style="--brick:${c??1}">
      ${_e(a,s)}<div class="fk-columns">${m}</div>${xe(a,o)}
      ${p===void 0?d:r`<i class="fk-fulcrum" style="left:${j(p)}"></i>`}
    </div>
    <p class="fk-names">${t.map($=>r`<span>${$.art?b($.art):d}<span>${u($.name)}</span></span>`)}</p>
    ${n?r`<p class="fk-plot-title">${u(n)}</p>`:d}
  </div>`}var Ee=({say:a},{head:t,rows:s})=>r`<table class="fk-numbers">
    <thead><tr>${t.map(e=>r`<th scope="col">${a(e)}</th>`)}</tr></thead>
    <tbody>
      ${s.map(([e,...n])=>r`<tr><th scope="row">${a(e)}</th>${n.map(i=>r`<td>${a(i)}</td>`)}</tr>`)}
    </tbody>
  </table>`;function et(a,{hits:t,trials:s,low:e,high:n,mark:i}){if(!s)return r`<span class="fk-quiet">${a("rate.none")}</span>`;let o=new Intl.NumberFormat(a.lang,{style:"percent"}).format;return r`<span class="fk-range">
    <b>${a("rate.count",{hits:t,trials:s})}</b><small>${a("rate.between",{low:o(e),high:o(n)})}</small>
    <i style="--low:${e};--high:${n};--at:${t/s}">${i===void 0?d:r`<u style="--at:${i}"></u>`}</i>
  </span>`}function ct(a,{chart:t,figures:s,table:e,assumes:n},i,o){let{t:c,say:l}=a;return r`<div class="fk-part fk-result">
    <div class="fk-picture">${Te(a,t)}</div>
    <div class="fk-aside">
      ${i}
      <div class="fk-figures" ?hidden=${!s.length}>
        ${s.map(({name:p,label:u,shown:h,share:m,exact:f,rate:$})=>r`<div data-figure=${p}>
            <p>${l(u)}</p><p><b>${l(m??h)}</b>${m?r`<span>${l(h)}</span>`:d}</p>
            ${$?.trials?et(c,$):d} ${f?r`<strong>${l(f)}</strong>`:d}
          </div>`)}
      </div>
      ${o}
    </div>
    <div class="fk-small-print">
      ${n?r`<p>${l(n)}</p>`:d}
      <details><summary>${c("step.table")}</summary>${Ee(a,e)}</details>
    </div>
  </div>`}var dt=(a,t,s)=>r`<div class="fk-turnout"><b>${a}</b><progress value=${t} max=${Math.max(s,1)} aria-label=${a}></progress></div>`;var st=class{counting=!1;constructor(t){this.desk=t}get activity(){return this.desk.screen.activity}get turnout(){let{host:t,screen:s}=this.desk;return t.t("teach.ask.answered",{done:this.activity.answered,all:s.students.length})}async show(t){this.counting&&(await this.handIn()).failed||(this.counting=!1,await this.desk.send({type:"steer",showing:t}),this.desk.host.redraw())}handIn=()=>{let s=[...this.desk.host.root.querySelectorAll("[name=hands]")].map(e=>Number(e.value.normalize("NFKC").replace(/\D/g,"")));return s.length?this.desk.send({type:"steer",hands:s}):Promise.resolve({})};reveals(){let{t}=this.desk.host,{showing:s,question:e,staged:n}=this.activity;return s==="all"?n?g("another",t("teach.ask.another"),()=>this.desk.start("ask"),{focus:"first"}):d:r`${g("reveal",t(s==="nothing"?"teach.ask.reveal":"teach.ask.exact"),()=>this.show("all"),{main:!0,focus:"first"})}
      ${s==="nothing"&&e.guess?g("guesses",t("teach.ask.guesses"),()=>this.show("answers")):d}`}hands(){let{host:t}=this.desk,{t:s}=t,{say:e}=J(s),n=()=>{this.counting=!0,t.redraw()};if(!this.counting)return g("hands",s("teach.ask.hands"),n);let i=this.activity.hand_labels;return r`<div class="fk-hands" role="group" aria-label=${s("teach.ask.hands")}>
      ${i.map((o,c)=>r`<label>${e(o)}<input type="text" name="hands" inputmode="numeric" maxlength="3" placeholder="0"
          autocomplete="off" value=${this.activity.hands[c]||""} data-focus=${c?d:"grab"} @change=${this.handIn}
          @focus=${l=>Z(l).select()}></label>`)}
    </div>`}view(){let{host:t,screen:s}=this.desk,e=J(t.t),{t:n,say:i}=e,{question:o,answered:c,staged:l}=this.activity,p=o.scene?Ft(e,o.scene):d;if(!this.activity.result)return r`${tt(i(o.ask))}
        <div class="fk-part fk-result fk-unrevealed">
          <div class="fk-picture fk-felt-only" ?hidden=${!o.scene}>${p}</div>
          <div class="fk-aside">
            ${dt(this.turnout,c,s.students.length)}
            <div class="fk-actions">${this.reveals()}</div>${this.hands()}
          </div>
          <div class="fk-small-print">${o.note?r`<p>${i(o.note)}</p>`:d}</div>
        </div>`;let u=r`<p class="fk-solved" data-status="right" role="status">
      <b>${n(l?"teach.ask.better":"step.solution")} <span>${i(o.solution)}</span></b> ${i(o.why)}</p>`,h=l?{...o.scene,groups:o.scene.groups.slice(1,2),who:null,slim:!0}:null;return r`${tt(i(o.ask))}
      ${ct(e,{...this.activity.result,assumes:l?o.note:null},r`${h?Ft(e,h):d}${o.solution?u:d}`,r`<div class="fk-actions">${this.reveals()}${this.hands()}</div>`)}`}};var[Ze,ts,es,ss]=[5e3,6e3,1e3,1200],as={1008:"class.too_fast",1009:"class.too_large",1013:"class.too_many"},wt=class{trouble=null;#t=null;#e=[];#l="null";#i={};#s={silence:0,retry:0,offline:0,ping:0};#a=0;constructor(t){this.options=t,this.#c(),this.#s.ping=setInterval(this.#n,Ze),document.addEventListener("visibilitychange",this.#n),addEventListener("online",this.#n)}#c(){let t=new WebSocket(new URL(w()+this.options.path,location.href.replace(/^http/,"ws")));this.#t=t,this.#h(),t.onopen=()=>{let s=this.options.hello();this.#a=Math.random(),this.#o(s?{...s,request:this.#a}:{type:"ping"}),s||this.#d()},t.onmessage=s=>this.#f(JSON.parse(s.data)),t.onclose=s=>this.#p(as[s.code])}#d(){this.#a=0,this.#e[0]&&this.#o(this.#e[0])}#o(t){this.#t?.readyState===WebSocket.OPEN&&(this.#t.send(JSON.stringify(t)),this.#h())}#h(){this.#s.silence||=setTimeout(()=>this.#p(),ts)}#n=()=>this.#o({type:"ping"});#f(t){for(let i of["silence","offline"])clearTimeout(this.#s[i]),this.#s[i]=0;let s=JSON.stringify(t.screen),e=s!==this.#l||this.trouble;[this.#l,this.trouble]=[s,null];let n=!this.#a&&t.request!==void 0&&t.request===this.#e[0]?.request;n&&this.#e.shift(),(n||this.#a&&t.request===this.#a)&&this.#d(),e&&this.#r("change:_screen"),n&&this.#r("msg:custom",t)}#p(t){if(this.#m(),t||!this.options.resends)for(let e of this.#e.splice(0))this.#u(e);let s=()=>{this.trouble=t??"class.offline",this.#r("change:_screen")};t?s():this.#s.offline||=setTimeout(s,ss),this.#s.retry=setTimeout(()=>this.#c(),es*(t?4:.3+Math.random()))}#u({request:t}){queueMicrotask(()=>this.#r("msg:custom",{request:t,failed:!0}))}#m(){clearTimeout(this.#s.silence),this.#s.silence=0,this.#t&&(this.#t.onopen=this.#t.onmessage=this.#t.onclose=null,this.#t.close(),this.#t=null)}#r(t,s){for(let e of[...this.#i[t]??[]])e(s)}send(t){let s={request:Math.random(),...t};if(this.#e.length>3)return this.#u(s);this.#e.push(s)===1&&!this.#a&&this.#o(s)}get(t){return t==="_screen"?this.#l:this.options.get(t)}set(){}save_changes(){}on(t,s){this.#i[t]??=new Set,this.#i[t].add(s)}off(t,s){this.#i[t]?.delete(s)}close(){this.#m();for(let t of Object.values(this.#s))clearTimeout(t);document.removeEventListener("visibilitychange",this.#n),removeEventListener("online",this.#n)}};var Se=(a,t,s)=>{let e=new Map;for(let n=t;n<=s;n++)e.set(a[n],n);return e},L=O(class extends S{constructor(a){if(super(a),a.type!==C.CHILD)throw Error("repeat() can only be used in text expressions")}dt(a,t,s){let e;s===void 0?s=t:t!==void 0&&(e=t);let n=[],i=[],o=0;for(let c of a)n[o]=e?e(c,o):o,i[o]=s(c,o),o++;return{values:i,keys:n}}render(a,t,s){return this.dt(a,t,s).values}update(a,[t,s,e]){let n=ke(a),{values:i,keys:o}=this.dt(t,s,e);if(!Array.isArray(n))return this.ut=o,i;let c=this.ut??=[],l=[],p,u,h=0,m=n.length-1,f=0,$=i.length-1;for(;h<=m&&f<=$;)if(n[h]===null)h++;else if(n[m]===null)m--;else if(c[h]===o[f])l[f]=I(n[h],i[f]),h++,f++;else if(c[m]===o[$])l[$]=I(n[m],i[$]),m--,$--;else if(c[h]===o[$])l[$]=I(n[h],i[$]),X(a,l[$+1],n[h]),h++,$--;else if(c[m]===o[f])l[f]=I(n[m],i[f]),X(a,n[h],n[m]),m--,f++;else if(p===void 0&&(p=Se(o,f,$),u=Se(c,h,m)),p.has(c[h]))if(p.has(c[m])){let v=u.get(o[f]),N=v!==void 0?n[v]:null;if(N===null){let ut=X(a,n[h]);I(ut,i[f]),l[f]=ut}else l[f]=I(N,i[f]),X(a,n[h],N),n[v]=null;f++}else yt(n[m]),m--;else yt(n[h]),h++;for(;f<=$;){let v=X(a,l[$+1]);I(v,i[f]),l[f++]=v}for(;h<=m;){let v=n[h++];v!==null&&yt(v)}return this.ut=o,Q(a,l),k}});var _t=class{deleting=null;constructor(t){this.desk=t}confirm(t){this.deleting=t,this.desk.host.redraw()}row=({code:t,title:s,created:e,simulated:n,open:i,students:o})=>{let{host:c,send:l}=this.desk,{t:p}=c,h=[new Date(e*1e3).toLocaleString(p.lang,{dateStyle:"medium",timeStyle:"short"}),p("teach.students",{n:o}),i?Y(t):p("teach.is_closed")],m=this.deleting===t;return r`<li data-code=${t}>
      <p><b><bdi>${s||p("teach.untitled")}</bdi> ${G(p,n)}</b><small>${m?p("teach.delete_about"):h.join(" \xB7 ")}</small></p>
      <div class="fk-actions">
        ${m?r`${g("really-delete",p("teach.really_delete"),()=>l({type:"delete",code:t}))}
              ${g("keep",p("teach.keep"),()=>this.confirm(null),{main:!0,focus:"grab"})}`:r`${g("enter",p("teach.open"),()=>l({type:"hello",code:t}))}${g("delete",p("teach.delete"),()=>this.confirm(t))}`}
      </div>
    </li>`};view(t){let{host:s,screen:e,send:n}=this.desk,{t:i}=s,o=c=>n({type:"create",simulated:c,title:s.find("[name=title]").value});return r`
      <div class="fk-mat fk-welcome">
        <div class="fk-welcome-art" aria-hidden="true">${["aubergine","tomato","carrot","pepper","cucumber"].map(b)}</div>
        <h2>${i("teach.title")}</h2>
        <p>${i("teach.lead")}</p>
        <div class="fk-actions">
          <input type="text" name="title" maxlength=${e.max_name} autocomplete="off" data-focus="first" aria-label=${i("teach.name")}
            placeholder=${i("teach.name")} @keydown=${c=>c.key==="Enter"&&o(!1)}>
          ${g("create",i("teach.create"),()=>o(!1),{main:!0})}
          ${g("rehearse",i("teach.rehearse"),()=>o(!0))}${t}
        </div>
        <p><a href="${w()}privacy" target="_blank">${i("teach.privacy")}</a></p>
      </div>
      ${e.classes.length?r`<h2>${i("teach.earlier")}</h2><ul class="fk-classes">${L(e.classes,({code:c})=>c,this.row)}</ul>`:d}`}};var xt=(a,{address:t,url:s,qr:e,code:n,locked:i,local:o,simulated:c},l)=>r`<div class="fk-invitation" ?data-large=${l} ?data-locked=${!!i}>
    <img src=${e} alt=${a("teach.qr")}>
    <div>
      ${l?r`<p>${a("teach.scan")}</p>`:d}
      <a href=${s} target="_blank">${t.replace(/^http:\/\//,"")}</a>
      ${l?r`<p>${a("teach.type")}</p>`:d}
      <b>${Y(n)}</b>
      ${i?r`<p>${a("teach.is_locked")}</p>`:d}
    </div>
    ${l&&o&&!c?r`<p class="fk-notice">${a("teach.local")}</p>`:d}
  </div>`;var ht={ask:"teach.ask.title",draw:"teach.draw.title",duel:"teach.duel.title",tables:"teach.tables.title"},ns={ask:["sceptic","teach.ask.about"],draw:["aubergine","teach.draw.about"],duel:["double","teach.duel.about"],tables:["back","teach.tables.about"]},is=["aubergine","tomato","carrot","pepper","potato","cucumber"],At=class{chosen=null;settings={ask:{},draw:{vegetable:"aubergine"},duel:{vegetable:"tomato",rounds:20},tables:{size:4,hand_size:8}};speed=null;constructor(t){this.desk=t}change(t){Object.assign(this,t),this.desk.host.redraw()}setup(t,s){let{host:e,start:n}=this.desk,{t:i}=e,o=this.settings[t],c=this.speed??(s.simulated?"fast":"normal"),l=(h,m,f,$=String)=>lt(h,i(m),f.map(v=>[`${v}`,$(v)]),`${o[h]}`,v=>{o[h]=f.find(N=>`${N}`===v)??v,e.redraw()}),p=h=>l("vegetable",h,is,m=>i(`card.${m}`)),u={ask:()=>r`<p>${i("teach.ask.how")}</p><a class="fk-button" href="${w()}lessons#teachers">${i("teach.ask.lessons")}</a>`,draw:()=>p("teach.draw.which"),duel:()=>r`<p>${i("teach.duel.how")}</p>${p("pile.claim")}${l("rounds","teach.duel.rounds",[6,10,20,40])}`,tables:()=>r`<p>${i("teach.tables.how")}</p>${l("size","teach.tables.size",[3,4,5,6])}
        ${l("hand_size","teach.tables.hand",[2,4,8])}${ye(e,c,h=>this.change({speed:h}))}`};return r`<div class="fk-teach-card fk-choosing">
      <h3 tabindex="-1" data-focus="grab">${i(ht[t])}</h3>
      ${u[t]()}
      <div class="fk-actions">
        ${g("start",i(t==="ask"?"teach.ask.position":"teach.start"),()=>n(t,{...o,speed:c}),{main:!0})}
        ${g("back",i("board.cancel"),()=>this.change({chosen:null}))}
      </div>
    </div>`}earlier(){let{host:t,screen:s,send:e}=this.desk,{t:n}=t;return s.activities.length?r`<div class="fk-earlier" role="group" aria-label=${n("teach.so_far")}>
      <h3>${n("teach.so_far")}</h3>
      ${s.activities.toReversed().map(({number:i,kind:o,status:c,title:l})=>{let p=r`<b>${i}. ${n(ht[o])}</b>
          <small>${n(c==="ended"?"teach.ended":"teach.paused")}${l?` \xB7 ${q(n.lang)(l)}`:""}</small>`;return g("turn-to",p,()=>e({type:"turn_to",number:i}))})}
    </div>`:d}view(t){let{t:s}=this.desk.host;return t.open?r`${this.chosen?this.setup(this.chosen,t):xt(s,t,!0)}
      <div class="fk-kinds">
        ${Object.entries(ns).map(([e,[n,i]])=>r`<button type="button" data-choose=${e} aria-pressed=${e===this.chosen} data-focus="first"
            @click=${()=>this.change({chosen:e===this.chosen?null:e})}>
            ${b(n)}<b>${s(ht[e])}</b><small>${s(i)}</small></button>`)}
      </div>
      ${this.earlier()}`:this.earlier()}};function Ne({host:{t:a},screen:t,send:s},e){let n=J(a),{allowed:i,most:o,status:c}=e,[l,p]=[t.students.filter(h=>h.done).length,t.students.length],u=h=>g(`more-${h}`,a("teach.draw.more",{n:h}),()=>s({type:"steer",allowed:Math.min(i+h,o)}),{disabled:i>=o||c!=="running"});return r`${tt(n.say(e.ask))}
    ${ct(n,e.result,dt(a("teach.draw.done",{done:l,all:p}),l,p),r`<div class="fk-actions">${u(1)}${u(5)}</div>`)}`}function Me({host:{t:a},send:t},s){let e=J(a),{played:n,planned:i,status:o}=s,c=s.waiting,l=c.filter(({who:h})=>!h.bot).sort((h,m)=>h.round-m.round),p=r`<details class="fk-nudges"><summary>${a("teach.waiting_for")}</summary>
    ${l.slice(0,4).map(({group:h,state:m,who:f})=>g("nudge",a("teach.nudge",{name:_(a,f)}),()=>t({type:"steer",nudge:h,state:m})))}
  </details>`,u=dt(a("teach.duel.played",{done:n,all:i}),n,i);return r`${tt(e.say(s.ask))} ${ct(e,s.result,u,c.length&&o==="running"?p:d)}`}var os={ask:"answers",draw:"draws",duel:"duel",tables:"moves"},Tt=class{chosen=null;constructor(t){this.desk=t}choose(t){this.chosen=t,this.desk.host.redraw()}editor({number:t,name:s,simulated:e,released:n}){let{host:i,screen:o,send:c}=this.desk,{t:l}=i,p=h=>async()=>{let m=i.find("[name=nickname]").value;(await c({type:h,student:t,name:m})).failed||this.choose(null)},u=h=>{h.key==="Escape"&&this.choose(null),h.key==="Enter"&&Z(h).name==="nickname"&&p("rename")()};return r`<div class="fk-editor" role="group" aria-label=${_(l,{number:t,name:s})} @keydown=${u}>
      <input type="text" name="nickname" value=${s??""} maxlength=${o.max_name} autocomplete="off" data-focus="grab"
        aria-label=${l("teach.nickname")} placeholder=${_(l,{number:t})}>
      ${g("rename",l("teach.rename"),p("rename"))}${g("remove",l("teach.remove"),p("remove"))}
      ${e||n?d:g("release",l("teach.release"),p("release"))}
      ${e?d:r`<small>${l(n?"teach.released":"teach.release_about")}</small>`}
    </div>`}chip=t=>{let{t:s}=this.desk.host,{number:e,done:n,away:i}=t,o=[n&&s("teach.done"),i&&s("teach.away")].filter(Boolean);return r`<li><button type="button" data-student=${e} ?data-done=${n} ?data-away=${i}
      aria-pressed=${e===this.chosen} @click=${()=>this.choose(e===this.chosen?null:e)}>
      <bdi>${_(s,t)}</bdi>${o.length?r`<span class="fk-unseen">, ${o.join(", ")}</span>`:d}</button></li>`};view(t){let{host:s,screen:e,send:n}=this.desk,{t:i}=s,{students:o,activity:c,activities:l}=e,p=o.find(({number:f})=>f===this.chosen),u=o.filter(f=>f.away).length,h=(f,$)=>r`<label class="fk-check">
      <input type="checkbox" name=${f} .checked=${Ut(!!t[f])}
        @change=${v=>n({type:f,on:Z(v).checked})}>${i($)}</label>`,m=c?`${os[c.kind]}.csv`:"all.zip";return r`<div class="fk-teach-card fk-roster">
      <h3>${i("teach.students",{n:o.length})} ${u?r`<small>${i("teach.offline",{n:u})}</small>`:d}</h3>
      <ul style="--crowd:${o.length}">${L(o,({number:f})=>f,this.chip)}</ul>
      ${p?x(`${p.number}/${t.hide_names}`,this.editor(p)):d}
      <div class="fk-roster-tools">
        ${h("hide_names","teach.hide_names")}${h("locked","teach.lock")}
        ${l.length?r`<a class="fk-button" data-action="export" download href="${w()}teach/${t.code}/${m}?lang=${i.lang}"
              >${i(c?"teach.csv":"teach.export")}</a>`:d}
        ${!c&&t.open?g("close",i("teach.close"),()=>n({type:"open",on:!1})):d}
      </div>
    </div>`}};function zt(a,t,s,e=null){let n=t==="discard",i=Math.min(s,Math.round((n?2.2:1.1)*Math.sqrt(s))),o=c=>r`<span class="fk-layer" style="--i:${c};--turn:${n?c*47%23-9:0}deg">
    ${e&&c===i-1?y(a,e):E()}
  </span>`;return r`<div class="fk-pile" data-part=${t}>
    <div class="fk-heap">${Array.from({length:i},(c,l)=>o(l))}</div>
    <p><span>${a(`pile.${t}`)}</span> <b>${s}</b></p>
    ${e?r`<p class="fk-unseen">${a("pile.top",{card:T(a,e)})}</p>`:d}
  </div>`}function Ce(a,t,s){return t?r`<p class="fk-bubble" data-part="claim" data-kind=${t}>
    <small>${s?a("pile.says",{name:s}):a("pile.claim")}</small>
    ${b(t)}<b>${a(`card.${t}`)}</b>
  </p>`:r`<p class="fk-bubble fk-silent" data-part="claim">${a("pile.no_claim")}</p>`}var rs=r`<svg viewBox="0 0 24 24" aria-hidden="true"><path d="M19.5 14a8 8 0 1 1-1.5-7.5M19 2v5h-5"/></svg>`;function U(a,t,s){if(a.bot)return r`<span class="fk-avatar" aria-hidden="true">${b(a.bot)}</span>`;let e=a.name?[...new Intl.Segmenter().segment(t)][0].segment:s+1;return r`<span class="fk-avatar fk-person" style="--place:${s}" aria-hidden="true">${e}</span>`}function Oe(a){let[t,s]=[Math.sin(2*Math.PI*a),Math.cos(2*Math.PI*a)],e=Math.atan2(-t,-2.2*s);return`--x:${(-t).toFixed(3)};--y:${s.toFixed(3)};--heading:${e.toFixed(3)}rad`}function Kt(a,t,s,e){let n=t.seats.length,i=rt(t)??0,o=t.seats.map((h,m)=>(i+m)%n),c=t.log.at(-1),l=c?.type==="play"&&(c.named||!c.face_up)?s[c.seat]:void 0,p=(h,m)=>{let f=h===t.turn&&!t.result,$=t.hand_sizes[h];return r`<li class="fk-seat" style=${Oe(m/n)} data-seat=${h} aria-current=${f}>
      ${U(t.seats[h],s[h],h)}
      <span class="fk-name"><bdi>${s[h]}</bdi></span>
      <span class="fk-holding">${de($)}<b aria-hidden="true">${$}</b>${h===rt(t)?r`<small>${a("board.you")}</small>`:d}</span>
      <span class="fk-unseen">${a("count.cards",{n:$})}${f?`, ${a("board.to_move")}`:""}</span>
    </li>`},u=n===2?[.25,.75]:o.map((h,m)=>(m+.5)/n);return r`<div class="fk-felt" data-direction=${t.direction} data-seats=${n}>
    <div class="fk-top" ?inert=${!!e}>
      ${u.map(h=>r`<span class="fk-arrow" style=${Oe(h)}></span>`)}
      <ul class="fk-seats" aria-label=${a("board.seats")} data-part="seats">${o.map(p)}</ul>
      <div class="fk-middle">
        ${zt(a,"draw",t.draw_size)}${zt(a,"discard",t.discard_size,t.top)}
        ${Ce(a,t.claim,l)}
      </div>
      <p class="fk-chip fk-direction" data-part="direction">
        ${rs}${a(t.direction===1?"board.clockwise":"board.anticlockwise")}
      </p>
      <p class="fk-chip fk-shuffles ${t.reshuffled?"fk-alarm":""}" data-part="reshuffled">
        ${a(t.reshuffled?"board.reshuffled":"board.not_reshuffled")}
      </p>
    </div>
    ${e}
  </div>`}function Ie(a,t,s,e){if(!a||matchMedia("(prefers-reduced-motion: reduce)").matches)return;let n=a.getBoundingClientRect(),[i,o]=[t,s].map(c=>{let l=a.querySelector(c)?.getBoundingClientRect()??n;return`${l.left+l.width/2-n.left}px ${l.top+l.height/2-n.top}px`});for(let c=0;c<Math.min(e,12);c++){let l=document.createElement("span");l.className="fk-flying",kt(E(),l),a.prepend(l);let p=[{translate:i,rotate:"0deg",opacity:1},{opacity:1,offset:.85},{translate:o,rotate:`${20-c*29%40}deg`,opacity:0}],u=l.animate(p,{duration:420,delay:c*70,easing:"ease-in-out"});u.onfinish=u.oncancel=()=>l.remove()}}var Et=class{reveal=null;picked=null;#t=null;constructor(t,s,e){this.host=t,this.onMove=e,this.scene=s,this.newest=s}get names(){return ue(this.host.t,this.scene.seats)}get playable(){return this.onMove!==null}show(t,s=t.moves===this.newest.moves+1){let e=this.newest;if(this.newest=t,t.moves===e.moves){t.viewer!==e.viewer&&(this.picked=null),this.reveal||(this.scene=t);return}let n=s?t.log.at(-1):void 0;if(this.picked=null,this.reveal=n?.type==="accusation"?n:null,this.reveal){let i={viewer:null,hand:[],legal_moves:[],moves:t.moves-1,log:t.log.slice(0,-1)};this.scene=t.viewer===e.viewer?e:{...e,...i},this.host.inApp&&(this.#t=()=>this.host.find(".fk-felt")?.scrollIntoView({block:"nearest"}))}else this.scene=t,n?.type==="play"&&this.#e(`[data-seat="${n.seat}"]`,'[data-part="discard"] .fk-heap',1)}endReveal(){if(!this.reveal)return;let{verdict:t,taker:s,count:e}=this.reveal;this.#e(`[data-part="${t==="bomb"?"discard":"draw"}"] .fk-heap`,`[data-seat="${s}"]`,e),this.reveal=null,this.scene=this.newest,this.host.redraw()}#e(t,s,e){this.#t=()=>Ie(this.host.find(".fk-top"),t,s,e)}drawn(){let t=this.#t;t&&requestAnimationFrame(()=>setTimeout(t,20)),this.#t=null}pick(t){let[s,e]=[this.picked,this.host.focused];this.picked=t,this.host.redraw(),!t&&e&&this.host.find(`[data-card="${s}"]`)?.focus()}move(t){this.onMove?.(t)}felt(t,s=""){let{t:e}=this.host;if(!this.reveal)return Kt(e,this.scene,this.names,t);let n=r`<button type="button" class="fk-button" data-action="continue" data-focus="grab"
      @click=${()=>this.endReveal()}>${e("board.continue")}</button>`,{names:i,reveal:o}=this,c={accuser:i[o.seat],accused:i[o.accused],taker:i[o.taker]},l=pe(e,c,o.claim,o,`${Ht(e,o,i)} ${s}`.trim(),n);return Kt(e,this.scene,this.names,r`<div class="fk-overlay">${x(this.newest.moves,l)}</div>`)}announcer(t){let{t:s}=this.host,e=this.newest,n=e.result||e.legal_moves.length?W(s,e,this.names).join(". "):"";return r`<div class="fk-unseen" aria-live="polite">
      ${x(e.moves,r`<p>${qt(s,e,this.names)}</p>`)}
      ${this.reveal?d:x(e.moves,r`<p>${t??n}</p>`)}
    </div>`}};var ls=14;function Le(a){let t=[...a.currentTarget.querySelectorAll("button")],s=a.type==="focusin"?a.target:t[0];for(let e of t)e.tabIndex=e===s?0:-1}function cs(a){let t=[...a.currentTarget.querySelectorAll("button")],s=a.target,e=t.indexOf(s),n=c=>Math.abs(c.offsetLeft-s.offsetLeft),i=c=>{let l=c.find(p=>p.offsetTop!==s.offsetTop)?.offsetTop;return c.filter(p=>p.offsetTop===l).sort((p,u)=>n(p)-n(u))[0]},o={ArrowRight:()=>t[(e+1)%t.length],ArrowLeft:()=>t.at(e-1),ArrowDown:()=>i(t.slice(e)),ArrowUp:()=>i(t.slice(0,e).reverse()),Home:()=>t[0],End:()=>t.at(-1)};!(a.key in o)||a.altKey||(a.preventDefault(),a.stopPropagation(),o[a.key]()?.focus())}function Wt(a,t,{label:s,choose:e,allowed:n=()=>!0,chosen:i,fresh:o=[]}={}){let c=[...new Set(t)],l=(p,u)=>{let h=t.lastIndexOf(p)-t.indexOf(p)+1,m=h>1?a("hand.copies",{card:T(a,p),n:h}):T(a,p),f=o.includes(p),$=f?`${m}, ${a("hand.new")}`:m,v=r`${y(a,p)}${h>1?r`<span class="fk-copies" aria-hidden="true">×${h}</span>`:d}`,N=`fk-stack${h>1?" fk-many":""}${f?" fk-fresh":""}`;return r`<button type="button" class=${N} aria-label=${$} ?disabled=${!e}
      data-card=${e?p:d} aria-disabled=${e?!n(p):d}
      aria-pressed=${i===void 0?d:p===i} tabindex=${u?-1:0}
      data-focus=${e&&!u&&c.some(n)?"first":d} @click=${()=>e?.(p)}>${v}</button>`};return r`<div class="fk-hand ${c.length>ls?"fk-crowded":""}" style="--stacks:${c.length}" role=${e?"toolbar":"group"}
    aria-label=${s??a("hand.label",{cards:a("count.cards",{n:t.length})})} @keydown=${cs} @focusin=${Le} @focusout=${Le}>
    ${c.length?L(c,p=>p,l):r`<p class="fk-quiet">${a("hand.empty")}</p>`}
  </div>`}function ds(a,t){let s=Jt(a,t);s.length>1||s.length&&K.includes(t)?a.pick(a.picked===t?null:t):a.move(s[0]?.move??`play ${t}`)}var Jt=(a,t)=>a.scene.legal_moves.map(ce).filter(s=>s.card===t);function hs(a,t){let{t:s}=a.host,e=Jt(a,t),{kind:n}=A(t),i=s(["choice","reverse","double"].includes(t)?"board.name_next":"board.name_it"),o=Math.max(0,e.findIndex(u=>u.claim===n)),c=({move:u,action:h,claim:m},f)=>r`<button type="button" data-move=${u}
    class=${m?"fk-claim":"fk-button fk-main"} data-kind=${m??d}
    data-focus=${f===o?"grab":d} @click=${()=>a.move(u)}>
    ${m?r`${b(m)}${s(`card.${m}`)}`:s(h==="accuse"?"reveal.shout_double":"board.lay")}
    ${m===n?r`<small>${s("board.true")}</small>`:d}
  </button>`,l=K.includes(t)?s(`about.${t}`):"",p=e.length>1?i:s(`card.${n}`);return r`<div class="fk-bar fk-step" role="group" aria-label="${p} ${l}">
    ${y(s,t)}
    <div class="fk-prompt"><h2>${p}</h2>${l?r`<p>${l}</p>`:d}</div>
    <div class=${e.length>1?"fk-claims":"fk-actions"}>${e.map(c)}</div>
    <button type="button" class="fk-button fk-cancel" @click=${()=>a.pick(null)}>${s("board.cancel")}</button>
  </div>`}function ps(a){let{t}=a.host,s=a.scene.legal_moves,e=(n,i,o)=>r`<button type="button" class="fk-button ${o}" data-move=${n}
    aria-disabled=${!s.includes(n)} @click=${()=>a.move(n)}>${i}</button>`;return r`<div class="fk-actions" data-part="accuse">
    ${e("accuse",t("reveal.shout"),"fk-accuse")}
    ${s.includes("accuse double")?e("accuse double",t("reveal.shout_double"),"fk-double"):d}
    ${s.includes("concede")?e("concede",t("board.concede"),""):d}
  </div>`}function us(a){let{scene:t,names:s}=a,{t:e}=a.host,n=t.log.at(-1),i={choose:a.playable&&!t.result?o=>ds(a,o):void 0,allowed:o=>Jt(a,o).length>0,chosen:a.picked??void 0,fresh:n?.type==="accusation"&&n.taken||[]};return t.hands?r`<div class="fk-open-hands" data-seats=${t.seats.length}>
    ${t.hands.map((o,c)=>{let l=e("hand.of",{name:s[c],cards:e("count.cards",{n:o.length})});return r`<div aria-current=${c===t.turn&&!t.result}>
        <p>${U(t.seats[c],s[c],c)}<bdi>${s[c]}</bdi></p>
        ${Wt(e,o,c===t.viewer?{...i,label:l}:{label:l})}
      </div>`})}
  </div>`:t.viewer===null?d:Wt(e,t.hand,i)}function Re(a,{notice:t="",bar:s,below:e,extra:n}={}){let{scene:i}=a,[o,c]=W(a.host.t,i,a.names),l=u=>u.key==="Escape"&&a.picked&&a.pick(null),p=r`<div class="fk-bar">
    <div class="fk-prompt" tabindex="-1" data-focus="wait"><h2>${o}</h2><p>${c}</p></div>
    ${a.playable&&i.viewer!==null&&!i.result?ps(a):d}
  </div>`;return r`<div class="fk-dock ${i.legal_moves.length?"fk-active":""}" ?inert=${!!a.reveal}
    @keydown=${l}>
    <div class="fk-sticky">
      ${a.picked?hs(a,a.picked):s??p}
      ${n}
      <p class="fk-notice" role="alert">${t}</p>
    </div>
    <div data-part="hand">${us(a)}</div>
    ${e}
  </div>`}function Pe(a,t){let{scene:s,names:e}=a,{t:n}=a.host,{result:i}=s,[o,c]=i?W(n,s,e):[n("end.unfinished"),""],l=i?.points.map((u,h)=>({points:u,seat:h})).sort((u,h)=>u.points-h.points),p=l&&r`<table>
      <thead><tr><th scope="col">${n("end.player")}</th><th scope="col">${n("end.cards")}</th><th scope="col">${n("end.score")}</th></tr></thead>
      <tbody>
        ${l.map(({points:u,seat:h})=>r`<tr class=${i?.winners.includes(h)?"fk-winner":""}>
            <th scope="row">${U(s.seats[h],e[h],h)}<bdi>${e[h]}</bdi></th>
            <td>${s.hand_sizes[h]}</td><td>${u}</td>
          </tr>`)}
      </tbody>
    </table>`;return r`<div class="fk-overlay"><div class="fk-ending">
    <div><h2>${o}</h2><p>${c}</p></div>
    ${p}
    <div class="fk-actions">${t}</div>
  </div></div>`}var ms={},Be=O(class extends S{constructor(){super(...arguments),this.ot=ms}render(a,t){return t()}update(a,[t,s]){if(Array.isArray(t)){if(Array.isArray(this.ot)&&this.ot.length===t.length&&t.every((e,n)=>e===this.ot[n]))return k}else if(this.ot===t)return k;return this.ot=Array.isArray(t)?Array.from(t):t,this.render(t,s)}});function He(a,t,s){let e=({event:o,number:c})=>{let l=o.type==="play"&&!o.face_up?o.card:null,p=o.type==="play"&&l&&A(l).kind!==o.claim;return r`<li value=${c} data-verdict=${o.type==="accusation"?o.verdict:d}>
      ${Dt(a,o,s,c===t.moves&&t.draw_size===0)}
      ${t.unnoticed?.includes(c)?r`<mark>${a("log.unnoticed")}</mark>`:d}
      ${l?r`<small class=${p?"fk-fib":d}>${a("log.really",{card:T(a,l)})}</small>`:d}
      ${t.reasons?.[c]?r`<small><q>${a(t.reasons[c])}</q></small>`:d}
    </li>`},n=t.log.map((o,c)=>({event:o,number:t.moves-t.log.length+c+1})),i=s.join(`
`);return r`<div class="fk-log" data-part="log">
    <h2>${a("log.title")}</h2>
    <div role="group" tabindex="0" aria-label=${a("log.title")}>
      <ol reversed>
        ${L(n.reverse(),o=>o.number,o=>Be([a,i,JSON.stringify(o.event),t.unnoticed?.includes(o.number),t.reasons?.[o.number]],()=>e(o)))}
      </ol>
      ${t.moves===t.log.length?r`<p class="fk-quiet">${a("log.empty")}</p>`:d}
    </div>
  </div>`}var St=class{#t="";#e=0;set(t,s,e){t!==this.#t&&(this.clear(),this.#t=t,this.#e=setTimeout(e,s))}clear(){clearTimeout(this.#e),this.#t=""}};function De(a,t){return r`<div class="fk-rules" @keydown=${e=>e.key==="Escape"&&t()}>
    <h2 tabindex="-1" data-focus="grab">${a("rules.title")}</h2>
    <ol>${["rules.goal","rules.lay","rules.accuse","sheet.last","sheet.reshuffle","rules.end"].map(e=>r`<li>${a(e)}</li>`)}</ol>
    <ul class="fk-legend">
      ${K.map(e=>r`<li>${y(a,e)}<p><b>${a(`card.${e}`)}</b> ${a(`about.${e}`)}</p></li>`)}
    </ul>
    ${g("back",a("setup.back"),t,{main:!0})}
  </div>`}var fs=4500,Nt=class{board=null;screen={};reading=!1;alarm=new St;constructor(t,s){this.host=t,this.act=s}show(t){let{host:s,act:e}=this,n=fe(s.t,t);this.board&&t.game===this.screen.game&&t.table===this.screen.table?this.board.show(n):this.board=new Et(s,n,e&&(i=>e({move:i}))),this.screen=t}drawn(){let{board:t}=this;t?.drawn(),t?.reveal?this.alarm.set(`${this.screen.state}`,fs,()=>t.endReveal()):this.alarm.clear()}stop(){this.alarm.clear()}read(t){this.reading=t,this.host.redraw()}view(t,s){let{board:e,screen:n,act:i}=this,{t:o}=this.host;if(!e)return d;if(this.reading)return De(o,()=>this.read(!1));let c=()=>g("again",o(n.again?"join.others_first":"end.again"),()=>i?.({move:"again"}),{main:!0,focus:"grab",disabled:n.again}),l=e.reveal?"reveal":n.over?"nothing":e.scene.legal_moves.length?"move":"other";return r`<div class="fk-table" role="group" aria-label=${o("board.label")} data-waits=${l} data-state=${n.state}>
      ${e.felt(l==="nothing"?Pe(e,i&&s?c():d):null)}
      ${i?Re(e,{notice:t}):d}
      <div class="fk-side">${He(o,e.scene,e.names)}${i?g("rules",o("tools.rules"),()=>this.read(!0)):d}</div>
      ${e.announcer()}
    </div>`}};function qe(a,t){if(!t)return r`<p class="fk-teach-card">${a("teach.debrief.not_yet")}</p>`;let{games:s,claims:e,accusing:n,guessing:i,verdict:o}=t,c=new Intl.NumberFormat(a.lang,{style:"percent"}).format,l=({hits:p,trials:u})=>u?c(p/u):"\u2013";return r`<div class="fk-debrief">
    <div class="fk-teach-card">
      <h3>${a("teach.debrief.lies")}</h3>
      <table>
        <thead><tr><th scope="col">${a("pile.claim")}</th><th scope="col" colspan="2">${a("teach.debrief.were_lies")}</th><th scope="col">${a("teach.debrief.forced")}</th></tr></thead>
        <tbody>
          ${e.map(({claim:p,rate:u,forced:h})=>r`<tr data-claim=${p}>
              <th scope="row">${b(p)}${a(`card.${p}`)}</th><td><strong>${l(u)}</strong></td><td>${et(a,u)}</td><td>${h}</td>
            </tr>`)}
        </tbody>
      </table>
    </div>
    <div class="fk-teach-card">
      <h3>${a("teach.debrief.guessing")}</h3>
      <div data-figure="accusing"><p>${a("teach.debrief.accused")}</p><strong>${l(n)}</strong>${et(a,n)}</div>
      <div data-figure="guessing"><p>${a("teach.debrief.any")}</p><strong>${l(i)}</strong>${et(a,i)}</div>
      <p class="fk-remark">${q(a.lang)(o)}</p>
    </div>
    <p class="fk-quiet">${a("teach.debrief.games",{n:s})} ${a("teach.debrief.assumes")}</p>
  </div>`}var F=class{page=null;constructor(t){this.desk=t,this.playing=new Nt(t.host,null)}get activity(){return this.desk.screen.activity}show(){let{spotlight:t}=this.activity;t?this.playing.show(t):this.playing.board=null}tools({state:t,people:s,turn:e,finished:n},i){let{host:o,send:c,replay:l}=this.desk,{t:p}=o,u=this.activity.status==="running",h=async f=>{let{file:$}=await c({type:"record",table:i,game:f,lang:p.lang});$&&l?.($)},m=u&&e!==null&&!s[e].bot;return r`
      ${l?n.map(f=>g("replay",n.length>1?p("teach.tables.replay_game",{n:f+1}):p("teach.tables.replay"),()=>h(f))):d}
      ${u&&e===null?g("deal",p("tools.new"),()=>c({type:"steer",deal:i})):d}
      ${u&&e!==null&&this.activity.spotlight?g("nudge",p("teach.nudge",{name:_(p,s[e])}),()=>c({type:"steer",nudge:i,state:t}),{disabled:!m}):d}`}glance=(t,s)=>{let{host:e,send:n}=this.desk,{t:i}=e,{people:o,turn:c,hand_sizes:l,claim:p,result:u,moves:h}=t;return r`<li class="fk-glance" data-table=${s} ?data-over=${c===null}>
      <button type="button" data-action="spotlight" @click=${()=>n({type:"steer",spotlight:s})}>
        <b>${i("class.table",{n:s+1})}</b>
        <small>${c===null?i("teach.tables.over"):i("teach.tables.moves",{n:h})}</small>
        ${p&&c!==null?r`<span role="img" aria-label=${i(`card.${p}`)}>${b(p)}</span>`:d}
      </button>
      <ul>
        ${o.map((m,f)=>r`<li aria-current=${f===c} ?data-won=${u?.winners.includes(f)} ?data-away=${m.away}>
            ${U(jt(i,m),_(i,m),f)}<bdi>${_(i,m)}</bdi>
            ${u?.winners.includes(f)?r`<small>${i("teach.tables.won")}</small>`:d}<b>${l[f]}</b>
          </li>`)}
      </ul>
      <div class="fk-actions">${this.tools(t,s)}</div>
    </li>`};view(){let{host:t,send:s}=this.desk,{t:e}=t,{spotlight:n,status:i}=this.activity,o=this.activity.tables;if(n)return r`<div class="fk-teach-head">
          <h3>${e("class.table",{n:n.table+1})}</h3>
          <div class="fk-actions">
            ${this.tools(o[n.table],n.table)}
            ${g("overview",e("teach.tables.all"),()=>s({type:"steer",spotlight:null}),{focus:"first"})}
          </div>
        </div>
        <div class="fk-spotlight">${this.playing.view("",!1)}</div>`;let c=this.page??(i==="ended"?"debrief":"tables"),l=[["tables",e("teach.tables.all")],["debrief",e("teach.debrief.title")]],p=h=>{this.page=h,t.redraw()},u=e(o.length?"teach.tables.hint":"teach.tables.nobody");return r`<div class="fk-teach-head">${lt("page",e("teach.tables.title"),l,c,p)}
        ${c==="tables"?r`<p class="fk-quiet">${u}</p>`:d}</div>
      ${c==="debrief"?qe(e,this.activity.debrief):r`<ul class="fk-glances">${o.map(this.glance)}</ul>`}`}};var je=a=>{let t=new wt({path:"teach/socket",hello:()=>({type:"hello",code:JSON.parse(t.get("_screen"))?.room?.code??Vt("classroom")}),resends:!1,get:a});return t},Mt=class{screen={};stage=null;#t=!1;constructor(t,s,e){this.host=t,this.link=s,this.replay=e,this.classes=new _t(this),this.lobby=new At(this),this.roster=new Tt(this)}send=async t=>{if(this.#t&&t.type==="create")return{failed:!0};this.#t=t.type==="create";let s=await this.host.ask({...t,activity:this.screen.activity?.number});return this.#t=!1,s};start=(t,s)=>this.send({...s,type:"start",kind:t,after:this.screen.activities.length});show(t){if(!t)return;let[s,{room:e,activity:n}]=[this.screen,t];this.screen=t,(e?.code!==s.room?.code||e?.open!==s.room?.open)&&we("classroom",e?.open?e.code:""),(e?.code!==s.room?.code||n?.number!==s.activity?.number)&&(this.stop(),this.lobby.chosen=null,this.stage=n?.kind==="ask"?new st(this):n?.kind==="tables"?new F(this):null),this.stage instanceof F&&this.stage.show()}drawn(){this.stage instanceof F&&this.stage.playing.drawn()}stop(){this.stage instanceof F&&this.stage.playing.stop()}controls({status:t}){let{t:s}=this.host,e=i=>()=>this.send({type:"status",status:i}),n=t==="paused";return r`
      ${t==="ended"?r`<span class="fk-ended">${s("teach.ended")}</span>`:r`${g("pause",s(n?"tools.resume":"tools.pause"),e(n?"running":"paused"),{main:n})}
            ${this.ending?g("really-end",s("teach.really_end"),e("ended"),{main:!0,focus:"grab"}):g("end",s("teach.end"),this.end)}`}
      ${g("lobby",s("teach.activities"),()=>this.send({type:"turn_to",number:null}),{focus:"wait"})}`}#e;get ending(){return this.#e===this.screen.activity?.number}end=()=>{let{activity:t}=this.screen;if(!t?.tables?.some(e=>e.turn!==null))return void this.send({type:"status",status:"ended"});this.#e=t?.number,this.host.redraw(),setTimeout(()=>{this.#e=void 0,this.host.redraw()},5e3)};head(t,s){let{t:e}=this.host,{activity:n}=this.screen;return r`<div class="fk-teach-head">
      <h2 tabindex="-1" data-focus="wait">${n?e(ht[n.kind]):r`<bdi>${t.title||e("teach.untitled")}</bdi>`}
        ${G(e,t.simulated)}</h2>
      <div class="fk-actions">
        ${n?this.controls(n):g("classes",e("teach.classes"),()=>this.send({type:"hello"}))}${s}
      </div>
    </div>`}activityStage(t){return this.stage?.view()??(t.kind==="draw"?Ne:Me)(this,t)}view(t=d){let{t:s}=this.host,{room:e,activity:n,notice:i,classes:o}=this.screen,c=this.link.trouble?s(this.link.trouble):$e(s,i??null),l=r`<p class="fk-notice fk-offline" role="alert">${c}</p>`;if(!e)return r`<div class="fk-teach fk-no-class">${l}${o?this.classes.view(t):r`<p role="status">${s("teach.connecting")}</p>${t}`}</div>`;let p=g("reopen",s("teach.reopen"),()=>this.send({type:"open",on:!0}),{main:!0});return r`<div class="fk-teach" data-code=${e.code} data-activity=${n?.kind??"lobby"} data-status=${n?.status??d}>
      ${l}${this.head(e,t)}
      <div class="fk-teach-stage">
        ${e.open?d:r`<p class="fk-notice fk-closed-class">${s("teach.closed")} ${p}</p>`}
        ${x(n?.number,n?this.activityStage(n):this.lobby.view(e))}
      </div>
      <div class="fk-teach-side">${n&&e.open?xt(s,e,!1):d}${this.roster.view(e)}</div>
    </div>`}};function Ue(a){let t=null,s=e=>{let n=e.target.closest("button");if(!n||!e.detail)return;let i=e.pointerType==="mouse"?4:30;t&&t.button!==n&&e.timeStamp-t.event.timeStamp<400&&Math.hypot(e.clientX-t.event.clientX,e.clientY-t.event.clientY)<i?e.stopPropagation():t={event:e,button:n}};a.addEventListener("click",s,{capture:!0}),a.addEventListener("keydown",e=>e.repeat&&e.key==="Enter"&&e.preventDefault())}function Fe(a,t){return t.flatMap(e=>e?[e.toLowerCase(),e.toLowerCase().split("-")[0]]:[]).find(e=>Object.hasOwn(a,e))??"en"}function Ve(a,t){let s=a[t],e=new Intl.PluralRules(t);return Object.assign((i,o={})=>{let c=s[i]??s[`${i}.${e.select(Number(o.n))}`]??s[`${i}.other`];return c===void 0&&console.error(`Flunkern has no text "${i}"`),(c??i).replace(/\{(\w+)\}/g,(l,p)=>String(o[p]??l))},{lang:t})}var pt=document.documentElement,$s={ArrowRight:1,PageDown:1,ArrowLeft:-1,PageUp:-1},Yt=class{constructor(t,s){this.model=t,this.catalogue=JSON.parse(t.get("_texts")),this.inApp="fkApp"in pt.dataset,this.root=document.createElement("div"),this.root.className="fk fk-widget",this.root.dataset.lmSuppressShortcuts="true",Ue(this.root),this.t=this.#t(),this.component=s(this)}#t(){let t=[this.model.get("lang"),this.inApp?pt.lang:null,...navigator.languages],s=this.inApp?void 0:document.body.dataset.jpThemeLight,e=s?s==="false":matchMedia("(prefers-color-scheme: dark)").matches;return this.root.dataset.theme=pt.dataset.fkTheme??(e?"dark":"light"),this.root.lang=Fe(this.catalogue,t),Ve(this.catalogue,this.root.lang)}adapt(){this.t=this.#t(),this.redraw()}send(t,s){this.model.send(t,void 0,s)}ask(t){let s=Math.random();return new Promise(e=>{let n=i=>{i.request===s&&(this.model.off("msg:custom",n),e(i))};this.model.on("msg:custom",n),this.send({...t,request:s})})}onKey=t=>{let s=$s[t.key],e=t.target.matches("select, input[type=text], [type=range]"),n=!(t.altKey||t.ctrlKey||t.metaKey||t.shiftKey);s&&n&&(!e||t.key.startsWith("Page"))&&this.component.turnPage?.(s)&&t.preventDefault()};speak(t){this.model.set("lang",t),this.model.save_changes()}get focused(){return this.root.contains(document.activeElement)}redraw(){let t=this.focused,s=this.find('[data-focus="grab"]');kt(this.component.view(),this.root);let e=this.find('[data-focus="grab"]'),n=!this.focused||document.activeElement?.matches('[data-focus="wait"], :disabled');t&&e&&(e!==s||n)?e.focus():t&&n&&(this.find('[data-focus="first"]')??this.find('[data-focus="wait"]'))?.focus({preventScroll:!0}),this.component.drawn?.()}find(t){return this.root.querySelector(t)}};function ze(a){return{render({model:t,el:s}){let e=new Yt(t,a),n=()=>{e.component.show(JSON.parse(t.get("_screen"))),e.redraw()},i=()=>e.adapt(),o=new MutationObserver(i);o.observe(pt,{attributeFilter:["lang","data-fk-theme"]}),o.observe(document.body,{attributeFilter:["data-jp-theme-light"]}),t.on("change:_screen",n),t.on("change:lang",i);let c=e.inApp?pt:e.root;return c.addEventListener("keydown",e.onKey),s.classList.add("fk-holder"),s.append(e.root),n(),()=>{o.disconnect(),c.removeEventListener("keydown",e.onKey),t.off("change:_screen",n),t.off("change:lang",i),e.component.stop?.()}}}}function Ke(a){let t=document.cookie.match(/(?:^|; )_xsrf=([^;]*)/)?.[1];return fetch(a,{cache:"no-store",headers:t?{"X-XSRFToken":t}:{}})}var Gt=class extends Mt{dialog=document.createElement("dialog");question=null;asked=null;guessed=()=>{};large=!1;resize(t){let s=this.screen.activity?.result?.median;!t&&s&&this.asked?.number===this.screen.activity?.number&&this.asked?.guessed(s);let{dialog:e}=this,n=e.open;if(n&&t===this.large)return this.host.redraw();this.large=t,e.close(),this.host.redraw(),t?e.showModal():e.show(),!t&&n&&document.activeElement.blur()}async pose(){let{question:t,guessed:s}=this,{room:e,classes:n,students:i}=this.screen;if(!t||!(e||n))return;if(!e?.open)return this.resize(!0);this.question=null;let{failed:o}=await this.start("ask",{question:t});this.asked=o?null:{number:this.screen.activity?.number??0,guessed:s},this.resize(o||i.every(c=>c.away)||this.screen.activity?.showing!=="nothing")}show(t){let s=this.screen.activity;super.show(t);let e=this.screen.activity;e?.showing&&e.number===s?.number&&e.showing!==s.showing&&this.resize(!0),this.pose()}view(){let{t}=this.host,{room:s}=this.screen;this.dialog.setAttribute("aria-label",t("step.ask_class"));let e=()=>{this.question=null,this.resize(!1),s||this.dialog.close()};if(this.large)return super.view(g("to-lesson",t("teach.to_lesson"),e,{main:!0}));let n=this.stage instanceof st?this.stage:null;return r`<div class="fk-class-bar">
      <p role="status">${this.link.trouble?t(this.link.trouble):r`${G(t,s?.simulated)} <b>${n?.turnout}</b> ${s?Y(s.code):d}`}</p>
      ${n?.reveals()} ${g("enlarge",t("teach.enlarge"),()=>this.resize(!0))}
      <button type="button" class="fk-button" data-action="hide" aria-label=${t("teach.hide")} @click=${()=>this.dialog.close()}>×</button>
    </div>`}},V;async function gs(a){let t=await Ke(`${w()}teach/texts`);if(!t.ok)throw new Error(t.statusText);let s=await t.text();if(V)return V;let e=Object.assign(document.createElement("link"),{rel:"stylesheet",href:Bt("classroom.css")});document.head.append(e);let n=je(l=>l==="_texts"?s:a),i=document.createElement("div"),o=[];ze(l=>o[o.push(new Gt(l,n))-1]).render({model:n,el:i});let{dialog:c}=o[0];return c.className="fk fk-class-panel",c.append(i),c.addEventListener("keydown",l=>o[0].large&&l.stopPropagation()),c.addEventListener("cancel",l=>{l.preventDefault(),o[0].resize(!1)}),document.body.append(c),o[0]}async function ko(a,t,s){V??=await gs(s),Object.assign(V,{question:a,guessed:t}),V.screen.room===void 0&&V.resize(!1),await V.pose()}export{ko as ask};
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

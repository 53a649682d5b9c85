var mt=globalThis,Ht=e=>e,K=mt.trustedTypes,Pt=K?K.createPolicy("lit-html",{createHTML:e=>e}):void 0,$t="$lit$",y=`lit$${Math.random().toFixed(9).slice(2)}$`,gt="?"+y,de=`<${gt}>`,E=document,F=()=>E.createComment(""),q=e=>e===null||typeof e!="object"&&typeof e!="function",vt=Array.isArray,Lt=e=>vt(e)||typeof e?.[Symbol.iterator]=="function",ft=`[ 	
\f\r]`,V=/<(?:(!--|\/[^a-zA-Z])|(\/?[a-zA-Z][^>\s]*)|(\/?$))/g,Ot=/-->/g,Rt=/>/g,N=RegExp(`>|${ft}(?:([^\\s"'>=/]+)(${ft}*=${ft}*(?:[^ 	
\f\r"'\`<>=]|("|')|))|$)`,"g"),St=/'/g,It=/"/g,Dt=/^(?:script|style|textarea|title)$/i,bt=e=>(t,...s)=>({_$litType$:e,strings:t,values:s}),h=bt(1),Ae=bt(2),ye=bt(3),g=Symbol.for("lit-noChange"),u=Symbol.for("lit-nothing"),Bt=new WeakMap,M=E.createTreeWalker(E,129);function Ut(e,t){if(!vt(e)||!e.hasOwnProperty("raw"))throw Error("invalid template strings array");return Pt!==void 0?Pt.createHTML(t):t}var jt=(e,t)=>{let s=e.length-1,n=[],i,o=t===2?"<svg>":t===3?"<math>":"",a=V;for(let l=0;l<s;l++){let r=e[l],d,p,c=-1,m=0;for(;m<r.length&&(a.lastIndex=m,p=a.exec(r),p!==null);)m=a.lastIndex,a===V?p[1]==="!--"?a=Ot:p[1]!==void 0?a=Rt:p[2]!==void 0?(Dt.test(p[2])&&(i=RegExp("</"+p[2],"g")),a=N):p[3]!==void 0&&(a=N):a===N?p[0]===">"?(a=i??V,c=-1):p[1]===void 0?c=-2:(c=a.lastIndex-p[2].length,d=p[1],a=p[3]===void 0?N:p[3]==='"'?It:St):a===It||a===St?a=N:a===Ot||a===Rt?a=V:(a=N,i=void 0);let f=a===N&&e[l+1].startsWith("/>")?" ":"";o+=a===V?r+de:c>=0?(n.push(d),r.slice(0,c)+$t+r.slice(c)+y+f):r+y+(c===-2?l:f)}return[Ut(e,o+(e[s]||"<?>")+(t===2?"</svg>":t===3?"</math>":"")),n]},W=class e{constructor({strings:t,_$litType$:s},n){let i;this.parts=[];let o=0,a=0,l=t.length-1,r=this.parts,[d,p]=jt(t,s);if(this.el=e.createElement(d,n),M.currentNode=this.el.content,s===2||s===3){let c=this.el.content.firstChild;c.replaceWith(...c.childNodes)}for(;(i=M.nextNode())!==null&&r.length<l;){if(i.nodeType===1){if(i.hasAttributes())for(let c of i.getAttributeNames())if(c.endsWith($t)){let m=p[a++],f=i.getAttribute(c).split(y),$=/([.?@])?(.*)/.exec(m);r.push({type:1,index:o,name:$[2],strings:f,ctor:$[1]==="."?Z:$[1]==="?"?X:$[1]==="@"?tt:P}),i.removeAttribute(c)}else c.startsWith(y)&&(r.push({type:6,index:o}),i.removeAttribute(c));if(Dt.test(i.tagName)){let c=i.textContent.split(y),m=c.length-1;if(m>0){i.textContent=K?K.emptyScript:"";for(let f=0;f<m;f++)i.append(c[f],F()),M.nextNode(),r.push({type:2,index:++o});i.append(c[m],F())}}}else if(i.nodeType===8)if(i.data===gt)r.push({type:2,index:o});else{let c=-1;for(;(c=i.data.indexOf(y,c+1))!==-1;)r.push({type:7,index:o}),c+=y.length-1}o++}}static createElement(t,s){let n=E.createElement("template");return n.innerHTML=t,n}};function H(e,t,s=e,n){if(t===g)return t;let i=n!==void 0?s._$Co?.[n]:s._$Cl,o=q(t)?void 0:t._$litDirective$;return i?.constructor!==o&&(i?._$AO?.(!1),o===void 0?i=void 0:(i=new o(e),i._$AT(e,s,n)),n!==void 0?(s._$Co??=[])[n]=i:s._$Cl=i),i!==void 0&&(t=H(e,i._$AS(e,t.values),i,n)),t}var Q=class{constructor(t,s){this._$AV=[],this._$AN=void 0,this._$AD=t,this._$AM=s}get parentNode(){return this._$AM.parentNode}get _$AU(){return this._$AM._$AU}u(t){let{el:{content:s},parts:n}=this._$AD,i=(t?.creationScope??E).importNode(s,!0);M.currentNode=i;let o=M.nextNode(),a=0,l=0,r=n[0];for(;r!==void 0;){if(a===r.index){let d;r.type===2?d=new I(o,o.nextSibling,this,t):r.type===1?d=new r.ctor(o,r.name,r.strings,this,t):r.type===6&&(d=new et(o,this,t)),this._$AV.push(d),r=n[++l]}a!==r?.index&&(o=M.nextNode(),a++)}return M.currentNode=E,i}p(t){let s=0;for(let n of this._$AV)n!==void 0&&(n.strings!==void 0?(n._$AI(t,n,s),s+=n.strings.length-2):n._$AI(t[s])),s++}},I=class e{get _$AU(){return this._$AM?._$AU??this._$Cv}constructor(t,s,n,i){this.type=2,this._$AH=u,this._$AN=void 0,this._$AA=t,this._$AB=s,this._$AM=n,this.options=i,this._$Cv=i?.isConnected??!0}get parentNode(){let t=this._$AA.parentNode,s=this._$AM;return s!==void 0&&t?.nodeType===11&&(t=s.parentNode),t}get startNode(){return this._$AA}get endNode(){return this._$AB}_$AI(t,s=this){t=H(this,t,s),q(t)?t===u||t==null||t===""?(this._$AH!==u&&this._$AR(),this._$AH=u):t!==this._$AH&&t!==g&&this._(t):t._$litType$!==void 0?this.$(t):t.nodeType!==void 0?this.T(t):Lt(t)?this.k(t):this._(t)}O(t){return this._$AA.parentNode.insertBefore(t,this._$AB)}T(t){this._$AH!==t&&(this._$AR(),this._$AH=this.O(t))}_(t){this._$AH!==u&&q(this._$AH)?this._$AA.nextSibling.data=t:this.T(E.createTextNode(t)),this._$AH=t}$(t){let{values:s,_$litType$:n}=t,i=typeof n=="number"?this._$AC(t):(n.el===void 0&&(n.el=W.createElement(Ut(n.h,n.h[0]),this.options)),n);if(this._$AH?._$AD===i)this._$AH.p(s);else{let o=new Q(i,this),a=o.u(this.options);o.p(s),this.T(a),this._$AH=o}}_$AC(t){let s=Bt.get(t.strings);return s===void 0&&Bt.set(t.strings,s=new W(t)),s}k(t){vt(this._$AH)||(this._$AH=[],this._$AR());let s=this._$AH,n,i=0;for(let o of t)i===s.length?s.push(n=new e(this.O(F()),this.O(F()),this,this.options)):n=s[i],n._$AI(o),i++;i<s.length&&(this._$AR(n&&n._$AB.nextSibling,i),s.length=i)}_$AR(t=this._$AA.nextSibling,s){for(this._$AP?.(!1,!0,s);t!==this._$AB;){let n=Ht(t).nextSibling;Ht(t).remove(),t=n}}setConnected(t){this._$AM===void 0&&(this._$Cv=t,this._$AP?.(t))}},P=class{get tagName(){return this.element.tagName}get _$AU(){return this._$AM._$AU}constructor(t,s,n,i,o){this.type=1,this._$AH=u,this._$AN=void 0,this.element=t,this.name=s,this._$AM=i,this.options=o,n.length>2||n[0]!==""||n[1]!==""?(this._$AH=Array(n.length-1).fill(new String),this.strings=n):this._$AH=u}_$AI(t,s=this,n,i){let o=this.strings,a=!1;if(o===void 0)t=H(this,t,s,0),a=!q(t)||t!==this._$AH&&t!==g,a&&(this._$AH=t);else{let l=t,r,d;for(t=o[0],r=0;r<o.length-1;r++)d=H(this,l[n+r],s,r),d===g&&(d=this._$AH[r]),a||=!q(d)||d!==this._$AH[r],d===u?t=u:t!==u&&(t+=(d??"")+o[r+1]),this._$AH[r]=d}a&&!i&&this.j(t)}j(t){t===u?this.element.removeAttribute(this.name):this.element.setAttribute(this.name,t??"")}},Z=class extends P{constructor(){super(...arguments),this.type=3}j(t){this.element[this.name]=t===u?void 0:t}},X=class extends P{constructor(){super(...arguments),this.type=4}j(t){this.element.toggleAttribute(this.name,!!t&&t!==u)}},tt=class extends P{constructor(t,s,n,i,o){super(t,s,n,i,o),this.type=5}_$AI(t,s=this){if((t=H(this,t,s,0)??u)===g)return;let n=this._$AH,i=t===u&&n!==u||t.capture!==n.capture||t.once!==n.once||t.passive!==n.passive,o=t!==u&&(n===u||i);i&&this.element.removeEventListener(this.name,this,n),o&&this.element.addEventListener(this.name,this,t),this._$AH=t}handleEvent(t){typeof this._$AH=="function"?this._$AH.call(this.options?.host??this.element,t):this._$AH.handleEvent(t)}},et=class{constructor(t,s,n){this.element=t,this.type=6,this._$AN=void 0,this._$AM=s,this.options=n}get _$AU(){return this._$AM._$AU}_$AI(t){H(this,t)}},Vt={M:$t,P:y,A:gt,C:1,L:jt,R:Q,D:Lt,V:H,I,H:P,N:X,U:tt,B:Z,F:et},he=mt.litHtmlPolyfillSupport;he?.(W,I),(mt.litHtmlVersions??=[]).push("3.3.3");var st=(e,t,s)=>{let n=s?.renderBefore??t,i=n._$litPart$;if(i===void 0){let o=s?.renderBefore??null;n._$litPart$=i=new I(t.insertBefore(F(),o),o,void 0,s??{})}return i._$AI(e),i};function Ft(e,t){return t.flatMap(n=>n?[n.toLowerCase(),n.toLowerCase().split("-")[0]]:[]).find(n=>Object.hasOwn(e,n))??"en"}function qt(e,t){let s=e[t],n=new Intl.PluralRules(t);return Object.assign((o,a={})=>{let l=s[o]??s[`${o}.${n.select(Number(a.n))}`]??s[`${o}.other`];return l===void 0&&console.error(`Flunkern has no text "${o}"`),(l??o).replace(/\{(\w+)\}/g,(r,d)=>String(a[d]??r))},{lang:t})}var nt=document.documentElement,kt=class{constructor(t,s){this.model=t,this.catalogue=JSON.parse(t.get("_texts")),this.inApp="fkApp"in nt.dataset,this.root=document.createElement("div"),this.root.className="fk fk-widget",this.root.dataset.lmSuppressShortcuts="true",this.t=this.#t(),this.component=s(this)}#t(){let t=[this.model.get("lang"),this.inApp?nt.lang:null,...navigator.languages],s=this.inApp?void 0:document.body.dataset.jpThemeLight,n=s?s==="false":matchMedia("(prefers-color-scheme: dark)").matches;return this.root.dataset.theme=nt.dataset.fkTheme??(n?"dark":"light"),this.root.lang=Ft(this.catalogue,t),qt(this.catalogue,this.root.lang)}adapt(){this.t=this.#t(),this.redraw()}send(t){this.model.send(t)}speak(t){this.model.set("lang",t),this.model.save_changes()}get focused(){return this.root.contains(document.activeElement)}redraw(){let t=this.focused,s=this.find('[data-focus="grab"]');st(this.component.view(),this.root);let n=this.find('[data-focus="grab"]'),i=!this.focused||document.activeElement?.matches('[data-focus="wait"], :disabled');t&&n&&(n!==s||i)?n.focus():t&&i&&(this.find('[data-focus="first"]')??this.find('[data-focus="wait"]'))?.focus({preventScroll:!0}),this.component.drawn?.()}find(t){return this.root.querySelector(t)}};function Wt(e){return{render({model:t,el:s}){let n=new kt(t,e),i=()=>{n.component.show(JSON.parse(t.get("_screen"))),n.redraw()},o=()=>n.adapt(),a=new MutationObserver(o);return a.observe(nt,{attributeFilter:["lang","data-fk-theme"]}),a.observe(document.body,{attributeFilter:["data-jp-theme-light"]}),t.on("change:_screen",i),t.on("change:lang",o),s.classList.add("fk-holder"),s.append(n.root),i(),()=>{a.disconnect(),t.off("change:_screen",i),t.off("change:lang",o),n.component.stop?.()}}}}var w={ATTRIBUTE:1,CHILD:2,PROPERTY:3,BOOLEAN_ATTRIBUTE:4,EVENT:5,ELEMENT:6},x=e=>(...t)=>({_$litDirective$:e,values:t}),b=class{constructor(t){}get _$AU(){return this._$AM._$AU}_$AT(t,s,n){this._$Ct=t,this._$AM=s,this._$Ci=n}_$AS(t,s){return this.update(t,s)}update(t,s){return this.render(...s)}};var{I:ue}=Vt,zt=e=>e;var Yt=e=>e.strings===void 0,Gt=()=>document.createComment(""),B=(e,t,s)=>{let n=e._$AA.parentNode,i=t===void 0?e._$AB:t._$AA;if(s===void 0){let o=n.insertBefore(Gt(),i),a=n.insertBefore(Gt(),i);s=new ue(o,a,e,e.options)}else{let o=s._$AB.nextSibling,a=s._$AM,l=a!==e;if(l){let r;s._$AQ?.(e),s._$AM=e,s._$AP!==void 0&&(r=e._$AU)!==a._$AU&&s._$AP(r)}if(o!==i||l){let r=s._$AA;for(;r!==o;){let d=zt(r).nextSibling;zt(n).insertBefore(r,i),r=d}}}return s},T=(e,t,s=e)=>(e._$AI(t,s),e),pe={},L=(e,t=pe)=>e._$AH=t,Jt=e=>e._$AH,it=e=>{e._$AR(),e._$AA.remove()};var ot=x(class extends b{constructor(){super(...arguments),this.key=u}render(e,t){return this.key=e,t}update(e,[t,s]){return t!==this.key&&(L(e),this.key=t),s}});var k=e=>h`<span class="fk-art" data-art=${e}></span>`;var D=["bomb","choice","reverse","double"];function C(e){let[t,s=""]=e.split("-");return{kind:t,value:s}}function Kt(e){let[t,s,,n]=e.split(" ");return{move:e,action:t,card:s,claim:n}}function O(e,t){let{kind:s,value:n}=C(t);return`${e(`card.${s}`)} ${n}`.trim()}function _(e,t){let{kind:s,value:n}=C(t),i=D.includes(s)&&s!=="bomb"?e(`short.${s}`):e(`card.${s}`);return h`<span class="fk-card ${n?"":"fk-action"}" data-kind=${s} aria-hidden="true">
    ${n?h`<b>${n}</b>`:u}${k(s)}<i>${i}</i>
  </span>`}var R=()=>h`<span class="fk-back fk-art" data-art="back"></span>`;function z(e){let t=Math.min(e,7);return h`<span class="fk-fan" aria-hidden="true">
    ${Array.from({length:t},(s,n)=>h`<span style="--i:${n-(t-1)/2}">${R()}</span>`)}
  </span>`}function _t(e,t,s,n=null){let i=t==="discard",o=Math.min(s,Math.round((i?2.2:1.1)*Math.sqrt(s))),a=l=>h`<span class="fk-layer" style="--i:${l};--turn:${i?l*47%23-9:0}deg">
    ${n&&l===o-1?_(e,n):R()}
  </span>`;return h`<div class="fk-pile" data-part=${t}>
    <div class="fk-heap">${Array.from({length:o},(l,r)=>a(r))}</div>
    <p><span>${e(`pile.${t}`)}</span> <b>${s}</b></p>
    ${n?h`<p class="fk-unseen">${e("pile.top",{card:O(e,n)})}</p>`:u}
  </div>`}function Qt(e,t,s){return t?h`<p class="fk-bubble" data-part="claim" data-kind=${t}>
    <small>${s?e("pile.says",{name:s}):e("pile.claim")}</small>
    ${k(t)}<b>${e(`card.${t}`)}</b>
  </p>`:h`<p class="fk-bubble fk-silent" data-part="claim">${e("pile.no_claim")}</p>`}function Zt(e,{card:t,claim:s,double:n,verdict:i,count:o,owed:a},l){let{kind:r,value:d}=C(t),p=e("count.cards",{n:o}),c=p;o<a?c=e("penalty.short",{cards:p,owed:a}):n&&(c=e(d?"penalty.doubled":"penalty.not_doubled",{cards:p,value:d}));let m=d&&e(`a.${r}`);return e(`reveal.${i}`,{...l,claim:e(`a.${s}`),card:m,value:d,penalty:c})}function Xt(e,t,s,n,i,o){return h`<div class="fk-reveal" data-verdict=${n?.verdict??u}>
    ${n?h`<p class="fk-shout">${t.accuser?h`<small>${t.accuser}:</small>`:u} ${e(n.double?"reveal.shout_double":"reveal.shout")}</p>`:u}
    <div class="fk-evidence">
      <p class="fk-bubble" data-kind=${s}>
        <small>${t.accused?e("pile.says",{name:t.accused}):e("pile.claim")}</small>${k(s)}<b>${e(`card.${s}`)}</b>
      </p>
      <span class="fk-flip">${R()}${n?_(e,n.card):u}</span>
      ${n?h`<p class="fk-verdict"><b>${e(`verdict.${n.verdict}`)}</b><span>+${n.count}</span><small>${t.taker}</small></p>`:u}
    </div>
    <p class="fk-sentence">${i}</p>
    ${o}
  </div>`}function at(e,t){return t.map(({name:s,bot:n},i)=>{if(s)return s;if(!n)return e("board.player",{n:i+1});let o=t.slice(0,i).filter(a=>a.bot===n&&!a.name).length;return e(`bot.${n}.name`)+(o?` ${o+1}`:"")})}var G=e=>e.seats.filter(t=>!t.bot).length===1?e.viewer:null,At=(e,t,s)=>Zt(e,t,{accused:s[t.accused],accuser:s[t.seat]});function yt(e,t,s,n){let i=s[t.seat];if(t.type==="concession")return e("log.concede",{name:i});if(t.type==="accusation"){let l=t.ran_out?` ${e(n?"log.ran_out":"log.reshuffle")}`:"";return`${e("log.accuse",{name:i})} ${At(e,t,s)}${l}`}let o=e(`a.${t.claim}`);if(!t.face_up)return e(t.named?"log.open":"log.follow",{name:i,claim:o});let a=t.named&&t.card!=="choice"?` ${e("log.named",{claim:o})}`:"";return e(`log.${t.card}`,{name:i,claim:o})+a}function U(e,t,s){if(t.result){let{winners:l,reason:r}=t.result,d=new Intl.ListFormat(e.lang).format(l.map(c=>s[c])),p=l[0]===G(t)?"end.you_win":"end.winner";return[e(l.length>1?"end.winners":p,{names:d}),e(`end.${r}`)]}let n=s[t.turn];if(!t.legal_moves.length)return[e("board.their_turn",{name:n}),wt(e,t,s)];let i=e(G(t)===null?"board.named_turn":"board.your_turn",{name:n});if(!t.claim)return[i,e("board.open")];let o=t.legal_moves.includes("concede")?"board.last_card":"board.follow_or_accuse",a={claim:e(`a.${t.claim}`),name:s[t.previous]};return[i,e(t.accusable?o:"board.follow",a)]}function wt(e,t,s){let n=t.log.at(-1);return n?yt(e,n,s,t.draw_size===0):""}var fe=h`<svg viewBox="0 0 24 24" aria-hidden="true"><path d="M19.5 14a8 8 0 1 1-1.5-7.5M19 2v5h-5"/></svg>`;function S(e,t,s){if(e.bot)return h`<span class="fk-avatar" aria-hidden="true">${k(e.bot)}</span>`;let n=e.name?[...new Intl.Segmenter().segment(t)][0].segment:s+1;return h`<span class="fk-avatar fk-person" style="--place:${s}" aria-hidden="true">${n}</span>`}function te(e){let[t,s]=[Math.sin(2*Math.PI*e),Math.cos(2*Math.PI*e)],n=Math.atan2(-t,-2.2*s);return`--x:${(-t).toFixed(3)};--y:${s.toFixed(3)};--heading:${n.toFixed(3)}rad`}function xt(e,t,s,n){let i=t.seats.length,o=G(t)??0,a=t.seats.map((c,m)=>(o+m)%i),l=t.log.at(-1),r=l?.type==="play"&&(l.named||!l.face_up)?s[l.seat]:void 0,d=(c,m)=>{let f=c===t.turn&&!t.result,$=t.hand_sizes[c];return h`<li class="fk-seat" style=${te(m/i)} data-seat=${c} aria-current=${f}>
      ${S(t.seats[c],s[c],c)}
      <span class="fk-name"><bdi>${s[c]}</bdi>${c===G(t)?h` <small>(${e("board.you")})</small>`:u}</span>
      <span class="fk-holding">${z($)}<b aria-hidden="true">${$}</b></span>
      <span class="fk-unseen">${e("count.cards",{n:$})}${f?`, ${e("board.to_move")}`:""}</span>
    </li>`},p=i===2?[.25,.75]:a.map((c,m)=>(m+.5)/i);return h`<div class="fk-felt" data-direction=${t.direction} data-seats=${i}>
    <div class="fk-top" ?inert=${!!n}>
      ${p.map(c=>h`<span class="fk-arrow" style=${te(c)}></span>`)}
      <ul class="fk-seats" aria-label=${e("board.seats")} data-part="seats">${a.map(d)}</ul>
      <div class="fk-middle">
        ${_t(e,"draw",t.draw_size)}${_t(e,"discard",t.discard_size,t.top)}
        ${Qt(e,t.claim,r)}
      </div>
      <p class="fk-chip fk-direction" data-part="direction">
        ${fe}${e(t.direction===1?"board.clockwise":"board.anticlockwise")}
      </p>
      <p class="fk-chip fk-shuffles ${t.reshuffled?"fk-alarm":""}" data-part="reshuffled">
        ${e(t.reshuffled?"board.reshuffled":"board.not_reshuffled")}
      </p>
    </div>
    ${n}
  </div>`}function ee(e,t,s,n){if(!e||matchMedia("(prefers-reduced-motion: reduce)").matches)return;let i=e.getBoundingClientRect(),[o,a]=[t,s].map(l=>{let r=e.querySelector(l)?.getBoundingClientRect()??i;return`${r.left+r.width/2-i.left}px ${r.top+r.height/2-i.top}px`});for(let l=0;l<Math.min(n,12);l++){let r=document.createElement("span");r.className="fk-flying",st(R(),r),e.prepend(r);let d=[{translate:o,rotate:"0deg",opacity:1},{opacity:1,offset:.85},{translate:a,rotate:`${20-l*29%40}deg`,opacity:0}],p=r.animate(d,{duration:420,delay:l*70,easing:"ease-in-out"});p.onfinish=p.oncancel=()=>r.remove()}}var rt=class{reveal=null;picked=null;#t=null;constructor(t,s,n){this.host=t,this.onMove=n,this.scene=s,this.newest=s}get names(){return at(this.host.t,this.scene.seats)}get playable(){return this.onMove!==null}show(t){let s=this.newest;if(this.newest=t,t.moves===s.moves){t.viewer!==s.viewer&&(this.picked=null),this.reveal||(this.scene=t);return}let n=t.moves===s.moves+1?t.log.at(-1):void 0;if(this.picked=null,this.reveal=n?.type==="accusation"?n:null,this.reveal){let i=t.viewer===s.viewer;this.scene={...s,viewer:i?s.viewer:null,hand:i?s.hand:[]},this.host.inApp&&(this.#t=()=>this.host.find(".fk-felt")?.scrollIntoView({block:"nearest"}))}else this.scene=t,n?.type==="play"&&this.#e(`[data-seat="${n.seat}"]`,'[data-part="discard"] .fk-heap',1)}endReveal(){if(!this.reveal)return;let{verdict:t,taker:s,count:n}=this.reveal;this.#e(`[data-part="${t==="bomb"?"discard":"draw"}"] .fk-heap`,`[data-seat="${s}"]`,n),this.reveal=null,this.scene=this.newest,this.host.redraw()}#e(t,s,n){this.#t=()=>ee(this.host.find(".fk-top"),t,s,n)}drawn(){this.#t&&requestAnimationFrame(this.#t),this.#t=null}pick(t){let[s,n]=[this.picked,this.host.focused];this.picked=t,this.host.redraw(),!t&&n&&this.host.find(`[data-card="${s}"]`)?.focus()}move(t){this.onMove?.(t)}felt(t){let{t:s}=this.host;if(!this.reveal)return xt(s,this.scene,this.names,t);let n=h`<button type="button" class="fk-button" data-action="continue" data-focus="grab"
      @click=${()=>this.endReveal()}>${s("board.continue")}</button>`,{names:i,reveal:o}=this,a={accuser:i[o.seat],accused:i[o.accused],taker:i[o.taker]},l=Xt(s,a,o.claim,o,At(s,o,i),n);return xt(s,this.scene,this.names,h`<div class="fk-overlay">${ot(this.newest.moves,l)}</div>`)}announcer(t){let{t:s}=this.host,n=this.newest,i=n.result||n.legal_moves.length?U(s,n,this.names).join(". "):"";return h`<div class="fk-unseen" aria-live="polite">
      ${ot(n.moves,h`<p>${wt(s,n,this.names)}</p>`)}
      ${this.reveal?u:ot(n.moves,h`<p>${t??i}</p>`)}
    </div>`}};var Y=x(class extends b{constructor(e){if(super(e),e.type!==w.PROPERTY&&e.type!==w.ATTRIBUTE&&e.type!==w.BOOLEAN_ATTRIBUTE)throw Error("The `live` directive is not allowed on child or event bindings");if(!Yt(e))throw Error("`live` bindings can only contain a single expression")}render(e){return e}update(e,[t]){if(t===g||t===u)return t;let s=e.element,n=e.name;if(e.type===w.PROPERTY){if(t===s[n])return g}else if(e.type===w.BOOLEAN_ATTRIBUTE){if(!!t===s.hasAttribute(n))return g}else if(e.type===w.ATTRIBUTE&&s.getAttribute(n)===t+"")return g;return L(e),t}});var lt=e=>e.target,A=(e,t,s,{main:n,focus:i,disabled:o}={})=>h`<button type="button" class="fk-button ${n?"fk-main":""}" data-action=${e}
    data-focus=${i??u} aria-disabled=${o?"true":u}
    @click=${o?null:s}>${t}</button>`,Tt=(e,t,s,n,i)=>h`<select name=${e} aria-label=${t} @change=${o=>i(lt(o).value)}>
    ${s.map(([o,a])=>h`<option value=${o} .selected=${Y(o===n)}>${a}</option>`)}
  </select>`,Ct=(e,t,s,n,i)=>h`<div class="fk-segments" role="group" aria-label=${t} data-name=${e}>
    <span aria-hidden="true">${t}</span>
    <div>
      ${s.map(([o,a])=>h`<button type="button" value=${o} aria-pressed=${o===n} @click=${()=>i(o)}>${a}</button>`)}
    </div>
  </div>`;function ct({t:e},t,s){let n=["slow","normal","fast"].map(i=>[i,e(`speed.${i}`)]);return Ct("speed",e("speed.label"),n,t,s)}function dt(e){if(e.inApp&&!e.model.get("lang"))return u;let t=Object.entries(e.catalogue).map(([s,n])=>[s,n.language]);return Tt("lang",e.t("tools.language"),t,e.t.lang,s=>e.speak(s))}var se=(e,t,s)=>{let n=new Map;for(let i=t;i<=s;i++)n.set(e[i],i);return n},ht=x(class extends b{constructor(e){if(super(e),e.type!==w.CHILD)throw Error("repeat() can only be used in text expressions")}dt(e,t,s){let n;s===void 0?s=t:t!==void 0&&(n=t);let i=[],o=[],a=0;for(let l of e)i[a]=n?n(l,a):a,o[a]=s(l,a),a++;return{values:o,keys:i}}render(e,t,s){return this.dt(e,t,s).values}update(e,[t,s,n]){let i=Jt(e),{values:o,keys:a}=this.dt(t,s,n);if(!Array.isArray(i))return this.ut=a,o;let l=this.ut??=[],r=[],d,p,c=0,m=i.length-1,f=0,$=o.length-1;for(;c<=m&&f<=$;)if(i[c]===null)c++;else if(i[m]===null)m--;else if(l[c]===a[f])r[f]=T(i[c],o[f]),c++,f++;else if(l[m]===a[$])r[$]=T(i[m],o[$]),m--,$--;else if(l[c]===a[$])r[$]=T(i[c],o[$]),B(e,r[$+1],i[c]),c++,$--;else if(l[m]===a[f])r[f]=T(i[m],o[f]),B(e,i[c],i[m]),m--,f++;else if(d===void 0&&(d=se(a,f,$),p=se(l,c,m)),d.has(l[c]))if(d.has(l[m])){let v=p.get(a[f]),j=v!==void 0?i[v]:null;if(j===null){let Et=B(e,i[c]);T(Et,o[f]),r[f]=Et}else r[f]=T(j,o[f]),B(e,i[c],j),i[v]=null;f++}else it(i[m]),m--;else it(i[c]),c++;for(;f<=$;){let v=B(e,r[$+1]);T(v,o[f]),r[f++]=v}for(;c<=m;){let v=i[c++];v!==null&&it(v)}return this.ut=a,L(e,r),g}});var me=14;function $e(e){let t=[...e.currentTarget.querySelectorAll("button")],s=e.target,n=t.indexOf(s),i=l=>Math.abs(l.offsetLeft-s.offsetLeft),o=l=>{let r=l.find(d=>d.offsetTop!==s.offsetTop)?.offsetTop;return l.filter(d=>d.offsetTop===r).sort((d,p)=>i(d)-i(p))[0]},a={ArrowRight:()=>t[(n+1)%t.length],ArrowLeft:()=>t.at(n-1),ArrowDown:()=>o(t.slice(n)),ArrowUp:()=>o(t.slice(0,n).reverse()),Home:()=>t[0],End:()=>t.at(-1)};!(e.key in a)||e.altKey||(e.preventDefault(),e.stopPropagation(),a[e.key]()?.focus())}function Nt(e,t,{label:s,choose:n,allowed:i=()=>!0,chosen:o,fresh:a=[]}={}){let l=[...new Set(t)],r=(d,p)=>{let c=t.lastIndexOf(d)-t.indexOf(d)+1,m=c>1?e("hand.copies",{card:O(e,d),n:c}):O(e,d),f=a.includes(d),$=f?`${m}, ${e("hand.new")}`:m,v=h`${_(e,d)}${c>1?h`<span class="fk-copies" aria-hidden="true">×${c}</span>`:u}`,j=`fk-stack${c>1?" fk-many":""}${f?" fk-fresh":""}`;return h`<button type="button" class=${j} aria-label=${$} ?disabled=${!n}
      data-card=${n?d:u} aria-disabled=${n?!i(d):u}
      aria-pressed=${o===void 0?u:d===o} tabindex=${p?-1:0}
      data-focus=${n&&!p?"first":u} @click=${()=>n?.(d)}>${v}</button>`};return h`<div class="fk-hand ${l.length>me?"fk-crowded":""}" style="--stacks:${l.length}" role=${n?"toolbar":"group"}
    aria-label=${s??e("hand.label",{cards:e("count.cards",{n:t.length})})} @keydown=${$e}>
    ${l.length?ht(l,d=>d,r):h`<p class="fk-quiet">${e("hand.empty")}</p>`}
  </div>`}function ge(e,t){let s=Mt(e,t);s.length>1||s.length&&D.includes(t)?e.pick(e.picked===t?null:t):e.move(s[0]?.move??`play ${t}`)}var Mt=(e,t)=>e.scene.legal_moves.map(Kt).filter(s=>s.card===t);function ve(e,t){let{t:s}=e.host,n=Mt(e,t),{kind:i}=C(t),o=s(["choice","reverse","double"].includes(t)?"board.name_next":"board.name_it"),a=Math.max(0,n.findIndex(c=>c.claim===i)),l=({move:c,action:m,claim:f},$)=>h`<button type="button" data-move=${c}
    class=${f?"fk-claim":"fk-button fk-main"} data-kind=${f??u}
    data-focus=${$===a?"grab":u} @click=${()=>e.move(c)}>
    ${f?h`${k(f)}${s(`card.${f}`)}`:s(m==="accuse"?"reveal.shout_double":"board.lay")}
    ${f===i?h`<small>${s("board.true")}</small>`:u}
  </button>`,r=c=>c.key==="Escape"&&e.pick(null),d=D.includes(t)?s(`about.${t}`):"",p=n.length>1?o:s(`card.${i}`);return h`<div class="fk-bar fk-step" role="group" aria-label="${p} ${d}" @keydown=${r}>
    ${_(s,t)}
    <div class="fk-prompt"><h2>${p}</h2>${d?h`<p>${d}</p>`:u}</div>
    <div class=${n.length>1?"fk-claims":"fk-actions"}>${n.map(l)}</div>
    <button type="button" class="fk-button fk-cancel" @click=${()=>e.pick(null)}>${s("board.cancel")}</button>
  </div>`}function be(e){let{t}=e.host,s=e.scene.legal_moves,n=(i,o,a)=>h`<button type="button" class="fk-button ${a}" data-move=${i}
    aria-disabled=${!s.includes(i)} @click=${()=>e.move(i)}>${o}</button>`;return h`<div class="fk-actions" data-part="accuse">
    ${n("accuse",t("reveal.shout"),"fk-accuse")}
    ${s.includes("accuse double")?n("accuse double",t("reveal.shout_double"),"fk-double"):u}
    ${s.includes("concede")?n("concede",t("board.concede"),""):u}
  </div>`}function ke(e){let{scene:t,names:s}=e,{t:n}=e.host,i=t.log.at(-1),o={choose:e.playable&&!t.result?a=>ge(e,a):void 0,allowed:a=>Mt(e,a).length>0,chosen:e.picked??void 0,fresh:i?.type==="accusation"&&i.taken||[]};return t.hands?h`<div class="fk-open-hands" data-seats=${t.seats.length}>
    ${t.hands.map((a,l)=>{let r=n("hand.of",{name:s[l],cards:n("count.cards",{n:a.length})});return h`<div aria-current=${l===t.turn&&!t.result}>
        <p>${S(t.seats[l],s[l],l)}<bdi>${s[l]}</bdi></p>
        ${Nt(n,a,l===t.viewer?{...o,label:r}:{label:r})}
      </div>`})}
  </div>`:t.viewer===null?u:Nt(n,t.hand,o)}function ne(e,{notice:t="",bar:s,below:n}={}){let{scene:i}=e,[o,a]=U(e.host.t,i,e.names),l=h`<div class="fk-bar">
    <div class="fk-prompt" tabindex="-1" data-focus="wait"><h2>${o}</h2><p>${a}</p></div>
    ${e.playable&&i.viewer!==null&&!i.result?be(e):u}
  </div>`;return h`<div class="fk-dock ${i.legal_moves.length?"fk-active":""}" ?inert=${!!e.reveal}>
    <div class="fk-sticky">
      ${e.picked?ve(e,e.picked):s??l}
      <p class="fk-notice" role="alert">${t}</p>
    </div>
    <div data-part="hand">${ke(e)}</div>
    ${n}
  </div>`}function ie(e,t){let{scene:s,names:n}=e,{t:i}=e.host,{result:o}=s,[a,l]=o?U(i,s,n):[i("end.unfinished"),""],r=o?.points.map((p,c)=>({points:p,seat:c})).sort((p,c)=>p.points-c.points),d=r&&h`<table>
      <thead><tr><th scope="col">${i("end.player")}</th><th scope="col">${i("end.cards")}</th><th scope="col">${i("end.score")}</th></tr></thead>
      <tbody>
        ${r.map(({points:p,seat:c})=>h`<tr class=${o?.winners.includes(c)?"fk-winner":""}>
            <th scope="row">${S(s.seats[c],n[c],c)}<bdi>${n[c]}</bdi></th>
            <td>${s.hand_sizes[c]}</td><td>${p}</td>
          </tr>`)}
      </tbody>
    </table>`;return h`<div class="fk-overlay"><div class="fk-ending">
    <div><h2>${a}</h2><p>${l}</p></div>
    ${d}
    <div class="fk-actions">${t}</div>
  </div></div>`}var _e={},oe=x(class extends b{constructor(){super(...arguments),this.ot=_e}render(e,t){return t()}update(e,[t,s]){if(Array.isArray(t)){if(Array.isArray(this.ot)&&this.ot.length===t.length&&t.every((n,i)=>n===this.ot[i]))return g}else if(this.ot===t)return g;return this.ot=Array.isArray(t)?Array.from(t):t,this.render(t,s)}});function ae(e,t,s){let n=({event:a,number:l})=>{let r=a.type==="play"&&!a.face_up?a.card:null,d=a.type==="play"&&r&&C(r).kind!==a.claim;return h`<li value=${l} data-verdict=${a.type==="accusation"?a.verdict:u}>
      ${yt(e,a,s,l===t.moves&&t.draw_size===0)}
      ${r?h`<small class=${d?"fk-fib":u}>${e("log.really",{card:O(e,r)})}</small>`:u}
    </li>`},i=t.log.map((a,l)=>({event:a,number:t.moves-t.log.length+l+1})),o=s.join(`
`);return h`<div class="fk-log" data-part="log">
    <h2>${e("log.title")}</h2>
    <div role="group" tabindex="0" aria-label=${e("log.title")}>
      <ol reversed>
        ${ht(i.reverse(),a=>a.number,a=>oe([e,o,JSON.stringify(a.event)],()=>n(a)))}
      </ol>
      ${t.moves===t.log.length?h`<p class="fk-quiet">${e("log.empty")}</p>`:u}
    </div>
  </div>`}var re={slow:{think:2600,reveal:11e3},normal:{think:1200,reveal:7e3},fast:{think:250,reveal:2600}},ut=class{#t="";#e=0;set(t,s,n){t!==this.#t&&(this.clear(),this.#t=t,this.#e=setTimeout(n,s))}clear(){clearTimeout(this.#e),this.#t=""}};function le(e,t){return h`<div class="fk-rules" @keydown=${n=>n.key==="Escape"&&t()}>
    <h2 tabindex="-1" data-focus="grab">${e("rules.title")}</h2>
    <ol>${["rules.goal","rules.lay","rules.accuse","rules.end"].map(n=>h`<li>${e(n)}</li>`)}</ol>
    <ul class="fk-legend">
      ${D.map(n=>h`<li>${_(e,n)}<p><b>${e(`card.${n}`)}</b> ${e(`about.${n}`)}</p></li>`)}
    </ul>
    ${A("back",e("setup.back"),t,{main:!0})}
  </div>`}var ce=[2,3,4,5,6],J=class{constructor(t,s,n){this.host=t,this.setup=s,this.count=s.seats.length,this.seats=Array.from({length:Math.max(...ce)},(i,o)=>({...s.seats[o]??{name:"",bot:s.cast[(o-1)%s.cast.length]}})),this.speed=n,this.openHands=s.open_hands}#t(t,s){Object.assign(t,s),this.host.redraw()}#e(t,s,n){let{t:i}=this.host,a=[...this.setup.cast,...this.setup.seats[s]?.bot==="custom"?["custom"]:[]].map(r=>[r,i("setup.bot",{name:i(`bot.${r}.name`)})]),l=s+1;return h`<li>
      ${S(t,n.trim()||"?",s)}
      <input type="text" name="name" autocomplete="off" maxlength=${this.setup.max_name} placeholder=${n}
        aria-label=${i("setup.name",{n:l})} .value=${Y(t.name)}
        @input=${r=>this.#t(t,{name:lt(r).value})}>
      ${Tt("kind",i("setup.kind",{n:l}),[["",i("setup.human")],...a],t.bot??"",r=>this.#t(t,{bot:r||null}))}
      <small>${i(t.bot?`bot.${t.bot}.about`:"setup.human_about")}</small>
    </li>`}view(t,s,n){let{t:i}=this.host,o=this.seats.slice(0,this.count),a=at(i,o),l=d=>{d.preventDefault(),t({type:"deal",seats:o,speed:this.speed,open_hands:this.openHands})},r=ce.map(d=>[`${d}`,`${d}`]);return h`<form class="fk-setup" @submit=${l}>
      <div class="fk-setup-head"><h2 tabindex="-1" data-focus="first">${i("setup.title")}</h2>${dt(this.host)}</div>
      ${Ct("players",i("setup.players"),r,`${this.count}`,d=>this.#t(this,{count:Number(d)}))}
      <ul>${o.map((d,p)=>this.#e(d,p,a[p]))}</ul>
      <div class="fk-setup-options">
        ${ct(this.host,this.speed,d=>this.#t(this,{speed:d}))}
        <label class="fk-check">
          <input type="checkbox" name="open_hands" .checked=${Y(this.openHands)}
            @change=${d=>this.#t(this,{openHands:lt(d).checked})}>
          <span>${i("setup.open_hands")}<small>${i("setup.open_hands_about")}</small></span>
        </label>
      </div>
      <p class="fk-notice" role="alert">${n}</p>
      <div class="fk-actions">
        <button type="submit" class="fk-button fk-main" data-action="deal">${i("setup.deal")}</button>
        ${s?A("back",i("setup.back"),s):u}
      </div>
    </form>`}};var pt=class{screen={};board=null;form=null;paused=!1;reading=!1;alarm=new ut;constructor(t){this.host=t}show(t){t.scene?this.board&&t.deal===this.screen.deal?this.board.show(t.scene):(this.board=new rt(this.host,t.scene,s=>this.send({type:"move",move:s})),this.form=null,this.paused=!1):this.form??=new J(this.host,t.setup,t.speed),this.screen=t}send(t){this.host.send({...t,state:this.screen.state})}change(t){Object.assign(this,t),this.host.redraw()}drawn(){let{board:t,screen:s}=this,n=re[s.speed];t?.drawn(),this.paused||this.form||this.reading?this.alarm.clear():t?.reveal?this.alarm.set(`reveal ${s.state}`,n.reveal,()=>t.endReveal()):s.waits_for==="bot"?this.alarm.set(`bot ${s.state}`,n.think,()=>this.send({type:"step"})):this.alarm.clear()}stop(){this.alarm.clear()}get notice(){let{notice:t}=this.screen;return t?this.host.t(t.key,{...t.values,name:this.board?.names[Number(t.values.seat)]??""}):""}newGame(){let t=()=>this.change({form:new J(this.host,this.screen.setup,this.screen.speed)});return A("new",this.host.t("tools.new"),t)}handover(t){let{t:s}=this.host,n=i=>i.detail<2&&this.send({type:"confirm"});return h`<div class="fk-handover">
      ${z(5)}
      <div class="fk-prompt"><h2>${s("board.pass_device",{name:t})}</h2><p>${s("board.look_away")}</p></div>
      ${A("confirm",s("board.confirm",{name:t}),n,{main:!0,focus:"grab"})}
    </div>`}tools(t){let{t:s}=this.host,n=t.scene.seats.some(o=>o.bot),i=()=>this.change({paused:!this.paused});return h`<div class="fk-tools">
      ${n?ct(this.host,this.screen.speed,o=>this.send({type:"speed",speed:o})):u}
      <div class="fk-actions">
        ${A("pause",s(this.paused?"tools.resume":"tools.pause"),i,{main:this.paused})}
        ${A("rules",s("tools.rules"),()=>this.change({reading:!0}))}
        ${this.newGame()}${dt(this.host)}
      </div>
    </div>`}view(){let{board:t,screen:s,host:n}=this,{t:i}=n;if(this.form||!t){let c=t&&(()=>this.change({form:null}));return this.form?.view(m=>this.send(m),c,this.notice)}if(this.reading)return le(i,()=>this.change({reading:!1}));let{scene:o,names:a}=t,l=t.reveal?"reveal":s.waits_for,r=A("again",i("end.again"),()=>this.send({type:"again"}),{main:!0,focus:"grab"}),d=a[o.turn],p=o.viewer===null&&!o.hands&&l&&l!=="handover";return h`<div class="fk-table ${o.hands?"fk-open":""}" role="group" aria-label=${i("board.label")}
      data-waits=${l??"nothing"} data-state=${s.state} data-speed=${s.speed}>
      ${t.felt(l?null:ie(t,h`${r}${this.newGame()}`))}
      ${ne(t,{notice:this.notice,bar:l==="handover"?this.handover(d):void 0,below:p?h`<p class="fk-curtain">${z(5)}${i("board.hidden")}</p>`:u})}
      <div class="fk-side">${ae(i,o,a)}${this.tools(t)}</div>
      ${t.announcer(l==="handover"?i("board.pass_device",{name:d}):void 0)}
    </div>`}};var yn=Wt(e=>new pt(e));export{yn as default};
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

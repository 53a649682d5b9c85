var It=globalThis,te=e=>e,pt=It.trustedTypes,ee=pt?pt.createPolicy("lit-html",{createHTML:e=>e}):void 0,Lt="$lit$",N=`lit$${Math.random().toFixed(9).slice(2)}$`,Pt="?"+N,es=`<${Pt}>`,B=document,at=()=>B.createComment(""),nt=e=>e===null||typeof e!="object"&&typeof e!="function",Rt=Array.isArray,re=e=>Rt(e)||typeof e?.[Symbol.iterator]=="function",Ot=`[ 	
\f\r]`,st=/<(?:(!--|\/[^a-zA-Z])|(\/?[a-zA-Z][^>\s]*)|(\/?$))/g,se=/-->/g,ae=/>/g,P=RegExp(`>|${Ot}(?:([^\\s"'>=/]+)(${Ot}*=${Ot}*(?:[^ 	
\f\r"'\`<>=]|("|')|))|$)`,"g"),ne=/'/g,oe=/"/g,le=/^(?:script|style|textarea|title)$/i,Bt=e=>(t,...s)=>({_$litType$:e,strings:t,values:s}),r=Bt(1),xs=Bt(2),As=Bt(3),k=Symbol.for("lit-noChange"),d=Symbol.for("lit-nothing"),ie=new WeakMap,R=B.createTreeWalker(B,129);function ce(e,t){if(!Rt(e)||!e.hasOwnProperty("raw"))throw Error("invalid template strings array");return ee!==void 0?ee.createHTML(t):t}var he=(e,t)=>{let s=e.length-1,a=[],n,o=t===2?"<svg>":t===3?"<math>":"",i=st;for(let l=0;l<s;l++){let c=e[l],h,p,u=-1,m=0;for(;m<c.length&&(i.lastIndex=m,p=i.exec(c),p!==null);)m=i.lastIndex,i===st?p[1]==="!--"?i=se:p[1]!==void 0?i=ae:p[2]!==void 0?(le.test(p[2])&&(n=RegExp("</"+p[2],"g")),i=P):p[3]!==void 0&&(i=P):i===P?p[0]===">"?(i=n??st,u=-1):p[1]===void 0?u=-2:(u=i.lastIndex-p[2].length,h=p[1],i=p[3]===void 0?P:p[3]==='"'?oe:ne):i===oe||i===ne?i=P:i===se||i===ae?i=st:(i=P,n=void 0);let f=i===P&&e[l+1].startsWith("/>")?" ":"";o+=i===st?c+es:u>=0?(a.push(h),c.slice(0,u)+Lt+c.slice(u)+N+f):c+N+(u===-2?l:f)}return[ce(e,o+(e[s]||"<?>")+(t===2?"</svg>":t===3?"</math>":"")),a]},ot=class e{constructor({strings:t,_$litType$:s},a){let n;this.parts=[];let o=0,i=0,l=t.length-1,c=this.parts,[h,p]=he(t,s);if(this.el=e.createElement(h,a),R.currentNode=this.el.content,s===2||s===3){let u=this.el.content.firstChild;u.replaceWith(...u.childNodes)}for(;(n=R.nextNode())!==null&&c.length<l;){if(n.nodeType===1){if(n.hasAttributes())for(let u of n.getAttributeNames())if(u.endsWith(Lt)){let m=p[i++],f=n.getAttribute(u).split(N),$=/([.?@])?(.*)/.exec(m);c.push({type:1,index:o,name:$[2],strings:f,ctor:$[1]==="."?ft:$[1]==="?"?$t:$[1]==="@"?gt:q}),n.removeAttribute(u)}else u.startsWith(N)&&(c.push({type:6,index:o}),n.removeAttribute(u));if(le.test(n.tagName)){let u=n.textContent.split(N),m=u.length-1;if(m>0){n.textContent=pt?pt.emptyScript:"";for(let f=0;f<m;f++)n.append(u[f],at()),R.nextNode(),c.push({type:2,index:++o});n.append(u[m],at())}}}else if(n.nodeType===8)if(n.data===Pt)c.push({type:2,index:o});else{let u=-1;for(;(u=n.data.indexOf(N,u+1))!==-1;)c.push({type:7,index:o}),u+=N.length-1}o++}}static createElement(t,s){let a=B.createElement("template");return a.innerHTML=t,a}};function H(e,t,s=e,a){if(t===k)return t;let n=a!==void 0?s._$Co?.[a]:s._$Cl,o=nt(t)?void 0:t._$litDirective$;return n?.constructor!==o&&(n?._$AO?.(!1),o===void 0?n=void 0:(n=new o(e),n._$AT(e,s,a)),a!==void 0?(s._$Co??=[])[a]=n:s._$Cl=n),n!==void 0&&(t=H(e,n._$AS(e,t.values),n,a)),t}var mt=class{constructor(t,s){this._$AV=[],this._$AN=void 0,this._$AD=t,this._$AM=s}get parentNode(){return this._$AM.parentNode}get _$AU(){return this._$AM._$AU}u(t){let{el:{content:s},parts:a}=this._$AD,n=(t?.creationScope??B).importNode(s,!0);R.currentNode=n;let o=R.nextNode(),i=0,l=0,c=a[0];for(;c!==void 0;){if(i===c.index){let h;c.type===2?h=new V(o,o.nextSibling,this,t):c.type===1?h=new c.ctor(o,c.name,c.strings,this,t):c.type===6&&(h=new bt(o,this,t)),this._$AV.push(h),c=a[++l]}i!==c?.index&&(o=R.nextNode(),i++)}return R.currentNode=B,n}p(t){let s=0;for(let a of this._$AV)a!==void 0&&(a.strings!==void 0?(a._$AI(t,a,s),s+=a.strings.length-2):a._$AI(t[s])),s++}},V=class e{get _$AU(){return this._$AM?._$AU??this._$Cv}constructor(t,s,a,n){this.type=2,this._$AH=d,this._$AN=void 0,this._$AA=t,this._$AB=s,this._$AM=a,this.options=n,this._$Cv=n?.isConnected??!0}get parentNode(){let t=this._$AA.parentNode,s=this._$AM;return s!==void 0&&t?.nodeType===11&&(t=s.parentNode),t}get startNode(){return this._$AA}get endNode(){return this._$AB}_$AI(t,s=this){t=H(this,t,s),nt(t)?t===d||t==null||t===""?(this._$AH!==d&&this._$AR(),this._$AH=d):t!==this._$AH&&t!==k&&this._(t):t._$litType$!==void 0?this.$(t):t.nodeType!==void 0?this.T(t):re(t)?this.k(t):this._(t)}O(t){return this._$AA.parentNode.insertBefore(t,this._$AB)}T(t){this._$AH!==t&&(this._$AR(),this._$AH=this.O(t))}_(t){this._$AH!==d&&nt(this._$AH)?this._$AA.nextSibling.data=t:this.T(B.createTextNode(t)),this._$AH=t}$(t){let{values:s,_$litType$:a}=t,n=typeof a=="number"?this._$AC(t):(a.el===void 0&&(a.el=ot.createElement(ce(a.h,a.h[0]),this.options)),a);if(this._$AH?._$AD===n)this._$AH.p(s);else{let o=new mt(n,this),i=o.u(this.options);o.p(s),this.T(i),this._$AH=o}}_$AC(t){let s=ie.get(t.strings);return s===void 0&&ie.set(t.strings,s=new ot(t)),s}k(t){Rt(this._$AH)||(this._$AH=[],this._$AR());let s=this._$AH,a,n=0;for(let o of t)n===s.length?s.push(a=new e(this.O(at()),this.O(at()),this,this.options)):a=s[n],a._$AI(o),n++;n<s.length&&(this._$AR(a&&a._$AB.nextSibling,n),s.length=n)}_$AR(t=this._$AA.nextSibling,s){for(this._$AP?.(!1,!0,s);t!==this._$AB;){let a=te(t).nextSibling;te(t).remove(),t=a}}setConnected(t){this._$AM===void 0&&(this._$Cv=t,this._$AP?.(t))}},q=class{get tagName(){return this.element.tagName}get _$AU(){return this._$AM._$AU}constructor(t,s,a,n,o){this.type=1,this._$AH=d,this._$AN=void 0,this.element=t,this.name=s,this._$AM=n,this.options=o,a.length>2||a[0]!==""||a[1]!==""?(this._$AH=Array(a.length-1).fill(new String),this.strings=a):this._$AH=d}_$AI(t,s=this,a,n){let o=this.strings,i=!1;if(o===void 0)t=H(this,t,s,0),i=!nt(t)||t!==this._$AH&&t!==k,i&&(this._$AH=t);else{let l=t,c,h;for(t=o[0],c=0;c<o.length-1;c++)h=H(this,l[a+c],s,c),h===k&&(h=this._$AH[c]),i||=!nt(h)||h!==this._$AH[c],h===d?t=d:t!==d&&(t+=(h??"")+o[c+1]),this._$AH[c]=h}i&&!n&&this.j(t)}j(t){t===d?this.element.removeAttribute(this.name):this.element.setAttribute(this.name,t??"")}},ft=class extends q{constructor(){super(...arguments),this.type=3}j(t){this.element[this.name]=t===d?void 0:t}},$t=class extends q{constructor(){super(...arguments),this.type=4}j(t){this.element.toggleAttribute(this.name,!!t&&t!==d)}},gt=class extends q{constructor(t,s,a,n,o){super(t,s,a,n,o),this.type=5}_$AI(t,s=this){if((t=H(this,t,s,0)??d)===k)return;let a=this._$AH,n=t===d&&a!==d||t.capture!==a.capture||t.once!==a.once||t.passive!==a.passive,o=t!==d&&(a===d||n);n&&this.element.removeEventListener(this.name,this,a),o&&this.element.addEventListener(this.name,this,t),this._$AH=t}handleEvent(t){typeof this._$AH=="function"?this._$AH.call(this.options?.host??this.element,t):this._$AH.handleEvent(t)}},bt=class{constructor(t,s,a){this.element=t,this.type=6,this._$AN=void 0,this._$AM=s,this.options=a}get _$AU(){return this._$AM._$AU}_$AI(t){H(this,t)}},de={M:Lt,P:N,A:Pt,C:1,L:he,R:mt,D:re,V:H,I:V,H:q,N:$t,U:gt,B:ft,F:bt},ss=It.litHtmlPolyfillSupport;ss?.(ot,V),(It.litHtmlVersions??=[]).push("3.3.3");var vt=(e,t,s)=>{let a=s?.renderBefore??t,n=a._$litPart$;if(n===void 0){let o=s?.renderBefore??null;a._$litPart$=n=new V(t.insertBefore(at(),o),o,void 0,s??{})}return n._$AI(e),n};var D=e=>t=>typeof t=="string"?t:`${t?.[e]??t?.en??""}`,j=e=>`${(100*e).toFixed(2)}%`;var v=e=>r`<span class="fk-art" data-art=${e}></span>`;var ue=["aubergine","tomato","carrot","pepper","potato","cucumber"],z=["bomb","choice","reverse","double"];function x(e){let[t,s=""]=e.split("-");return{kind:t,value:s}}function pe(e){let[t,s,,a]=e.split(" ");return{move:e,action:t,card:s,claim:a}}function A(e,t){let{kind:s,value:a}=x(t);return`${e(`card.${s}`)} ${a}`.trim()}function y(e,t){let{kind:s,value:a}=x(t),n=z.includes(s)&&s!=="bomb"?e(`short.${s}`):e(`card.${s}`);return r`<span class="fk-card ${a?"":"fk-action"}" data-kind=${s} aria-hidden="true">
    ${a?r`<b>${a}</b>`:d}${v(s)}<i>${n}</i>
  </span>`}var C=()=>r`<span class="fk-back fk-art" data-art="back"></span>`;function me(e){let t=Math.min(e,7);return r`<span class="fk-fan" aria-hidden="true">
    ${Array.from({length:t},(s,a)=>r`<span style="--i:${a-(t-1)/2}">${C()}</span>`)}
  </span>`}var kt=(e,t)=>r`<span class="fk-flip" ?data-up=${!!t}>${C()}${t?y(e,t):d}</span>`;function fe(e,{card:t,claim:s,double:a,verdict:n,count:o,owed:i},l){let{kind:c,value:h}=x(t),p=e("count.cards",{n:o}),u=p;o<i?u=e("penalty.short",{cards:p,owed:i}):a&&(u=e(h?"penalty.doubled":"penalty.not_doubled",{cards:p,value:h}));let m=h&&e(`a.${c}`);return e(`reveal.${n}`,{...l,claim:e(`a.${s}`),card:m,value:h,penalty:u})}function $e(e,t,s,a,n,o){return r`<div class="fk-reveal" data-verdict=${a?.verdict??d}>
    ${a?r`<p class="fk-shout">${t.accuser?r`<small>${t.accuser}:</small>`:d} ${e(a.double?"reveal.shout_double":"reveal.shout")}</p>`:d}
    <div class="fk-evidence">
      <p class="fk-bubble" data-kind=${s}>
        <small>${t.accused?e("pile.says",{name:t.accused}):e("pile.claim")}</small>${v(s)}<b>${e(`card.${s}`)}</b>
      </p>
      ${kt(e,a?.card??null)}
      ${a?r`<p class="fk-verdict"><b>${e(`verdict.${a.verdict}`)}</b><span>+${a.count}</span><small>${t.taker}</small></p>`:d}
    </div>
    <p class="fk-sentence">${n}</p>
    ${o}
  </div>`}function ge(e,t){let s=t.map(({name:a,bot:n},o)=>a||e(n?`bot.${n}.name`:"board.player",{n:o+1}));return s.map((a,n)=>{let o=s.slice(0,n).filter(i=>i===a).length;return o?`${a} ${o+1}`:a})}var it=e=>e.own_device||e.seats.filter(t=>!t.bot).length===1?e.viewer:null,Ht=(e,t,s)=>fe(e,t,{accused:s[t.accused],accuser:s[t.seat]});function qt(e,t,s,a){let n=s[t.seat];if(t.type==="concession")return e("log.concede",{name:n});if(t.type==="accusation"){let l=t.ran_out?` ${e(a?"log.ran_out":"log.reshuffle")}`:"";return`${e("log.accuse",{name:n})} ${Ht(e,t,s)}${l}`}let o=e(`a.${t.claim}`);if(!t.face_up)return e(t.named?"log.open":"log.follow",{name:n,claim:o});let i=t.named&&t.card!=="choice"?` ${e("log.named",{claim:o})}`:"";return e(`log.${t.card}`,{name:n,claim:o})+i}function K(e,t,s){if(t.result){let{winners:l,reason:c}=t.result,h=new Intl.ListFormat(e.lang).format(l.map(u=>s[u])),p=l[0]===it(t)?"end.you_win":"end.winner";return[e(l.length>1?"end.winners":p,{names:h}),e(`end.${c}`)]}let a=s[t.turn];if(!t.legal_moves.length)return[e("board.their_turn",{name:a}),Dt(e,t,s)];let n=e(it(t)===null?"board.named_turn":"board.your_turn",{name:a});if(!t.claim)return[n,e("board.open")];let o=t.legal_moves.includes("concede")?"board.last_card":"board.follow_or_accuse",i={claim:e(`a.${t.claim}`),name:s[t.previous]};return[n,e(t.accusable?o:"board.follow",i)]}function Dt(e,t,s){let a=t.log.at(-1);return a?qt(e,a,s,t.draw_size===0):""}function be(e,t,s=[]){if(!t)return"";let{seat:a,why:n}=t.values;return e(t.key,{...t.values,name:s[Number(a)]??"",why:n?e(`${n}`):""})}var W=e=>({t:e,say:D(e.lang),act(){},drag(){}}),jt=(e,t)=>e("class.student",{n:t}),T=(e,t)=>"bot"in t?e(`bot.${t.bot}.name`):t.name||jt(e,t.number),ve=e=>"away"in e&&e.away;function Ft(e,t){let s=T(e,t);return"bot"in t?{name:s,bot:t.bot}:{name:s,bot:t.away?"mystery":null,number:t.name?void 0:t.number}}var ke=(e,{scene:t,people:s})=>({...t,seats:s.map(a=>Ft(e,a)),own_device:!0}),Y=e=>`${e.slice(0,3)} ${e.slice(3)}`,J=(e,t)=>t?r`<mark class="fk-simulated">${e("class.simulated")}</mark>`:d;function ye(e,t){let s=t?.values.says;return s&&typeof s=="object"?D(e.lang)(s):be(e,t)}var M={ATTRIBUTE:1,CHILD:2,PROPERTY:3,BOOLEAN_ATTRIBUTE:4,EVENT:5,ELEMENT:6},O=e=>(...t)=>({_$litDirective$:e,values:t}),E=class{constructor(t){}get _$AU(){return this._$AM._$AU}_$AT(t,s,a){this._$Ct=t,this._$AM=s,this._$Ci=a}_$AS(t,s){return this.update(t,s)}update(t,s){return this.render(...s)}};var{I:as}=de,we=e=>e;var xe=e=>e.strings===void 0,_e=()=>document.createComment(""),G=(e,t,s)=>{let a=e._$AA.parentNode,n=t===void 0?e._$AB:t._$AA;if(s===void 0){let o=a.insertBefore(_e(),n),i=a.insertBefore(_e(),n);s=new as(o,i,e,e.options)}else{let o=s._$AB.nextSibling,i=s._$AM,l=i!==e;if(l){let c;s._$AQ?.(e),s._$AM=e,s._$AP!==void 0&&(c=e._$AU)!==i._$AU&&s._$AP(c)}if(o!==n||l){let c=s._$AA;for(;c!==o;){let h=we(c).nextSibling;we(a).insertBefore(c,n),c=h}}}return s},I=(e,t,s=e)=>(e._$AI(t,s),e),ns={},X=(e,t=ns)=>e._$AH=t,Ae=e=>e._$AH,yt=e=>{e._$AR(),e._$AA.remove()};var w=O(class extends E{constructor(){super(...arguments),this.key=d}render(e,t){return this.key=e,t}update(e,[t,s]){return t!==this.key&&(X(e),this.key=t),s}});var Te=e=>Intl.Segmenter?Array.from(new Intl.Segmenter().segment(e),({segment:t})=>t):[...e],Ee=e=>e.replace(/\p{Surrogate}/gu,"\uFFFD");function _(){let e=()=>JSON.parse(document.getElementById("jupyter-config-data")?.textContent??"{}").baseUrl;return document.documentElement.dataset.fkApp??`${e()??"/"}flunkern/`}var Ut=e=>`${location.origin}${_()}assets/${e}?page=${performance.timeOrigin}`;var[os,is,rs,ls]=[5e3,6e3,1e3,1200],cs={1008:"class.too_fast",1009:"class.too_large",1013:"class.too_many"},wt=class{trouble=null;#t=null;#e=[];#l="null";#o={};#s={silence:0,retry:0,offline:0,ping:0};#a=0;constructor(t){this.options=t,this.#c(),this.#s.ping=setInterval(this.#n,os),document.addEventListener("visibilitychange",this.#n),addEventListener("online",this.#n)}#c(){let t=new WebSocket(new URL(_()+this.options.path,location.href.replace(/^http/,"ws")));this.#t=t,this.#d(),t.onopen=()=>{let s=this.options.hello();this.#a=Math.random(),this.#i(s?{...s,request:this.#a}:{type:"ping"}),s||this.#h()},t.onmessage=s=>this.#f(JSON.parse(s.data)),t.onclose=s=>this.#u(cs[s.code])}#h(){this.#a=0,this.#e[0]&&this.#i(this.#e[0])}#i(t){this.#t?.readyState===WebSocket.OPEN&&(this.#t.send(JSON.stringify(t,(s,a)=>typeof a=="string"?Ee(a):a)),this.#d())}#d(){this.#s.silence||=setTimeout(()=>this.#u(),is)}#n=()=>this.#i({type:"ping"});#f(t){for(let o of["silence","offline"])clearTimeout(this.#s[o]),this.#s[o]=0;let s=JSON.stringify(t.screen),a=s!==this.#l||this.trouble;[this.#l,this.trouble]=[s,null];let n=!this.#a&&t.request!==void 0&&t.request===this.#e[0]?.request;n&&this.#e.shift(),(n||this.#a&&t.request===this.#a)&&this.#h(),a&&this.#r("change:_screen"),n&&this.#r("msg:custom",t)}#u(t){if(this.#m(),t||!this.options.resends)for(let a of this.#e.splice(0))this.#p(a);let s=()=>{this.trouble=t??"class.offline",this.#r("change:_screen")};t?s():this.#s.offline||=setTimeout(s,ls),this.#s.retry=setTimeout(()=>this.#c(),rs*(t?4:.3+Math.random()))}#p({request:t}){queueMicrotask(()=>this.#r("msg:custom",{request:t,failed:!0}))}#m(){clearTimeout(this.#s.silence),this.#s.silence=0,this.#t&&(this.#t.onopen=this.#t.onmessage=this.#t.onclose=null,this.#t.close(),this.#t=null)}#r(t,s){for(let a of[...this.#o[t]??[]])a(s)}send(t){let s={request:Math.random(),...t};if(this.#e.length>3)return this.#p(s);this.#e.push(s)===1&&!this.#a&&this.#i(s)}get(t){return t==="_screen"?this.#l:this.options.get(t)}set(){}save_changes(){}on(t,s){this.#o[t]??=new Set,this.#o[t].add(s)}off(t,s){this.#o[t]?.delete(s)}close(){this.#m();for(let t of Object.values(this.#s))clearTimeout(t);document.removeEventListener("visibilitychange",this.#n),removeEventListener("online",this.#n)}};function Vt(e){try{return localStorage.getItem(`flunkern.${e}`)}catch{return null}}function Se(e,t){try{localStorage.setItem(`flunkern.${e}`,t)}catch{}}var zt=O(class extends E{constructor(e){if(super(e),e.type!==M.PROPERTY&&e.type!==M.ATTRIBUTE&&e.type!==M.BOOLEAN_ATTRIBUTE)throw Error("The `live` directive is not allowed on child or event bindings");if(!xe(e))throw Error("`live` bindings can only contain a single expression")}render(e){return e}update(e,[t]){if(t===k||t===d)return t;let s=e.element,a=e.name;if(e.type===M.PROPERTY){if(t===s[a])return k}else if(e.type===M.BOOLEAN_ATTRIBUTE){if(!!t===s.hasAttribute(a))return k}else if(e.type===M.ATTRIBUTE&&s.getAttribute(a)===t+"")return k;return X(e),t}});var Q=e=>e.target,g=(e,t,s,{main:a,focus:n,disabled:o}={})=>r`<button type="button" class="fk-button ${a?"fk-main":""}" data-action=${e}
    data-focus=${n??d} aria-disabled=${o?"true":d}
    @click=${o?null:s}>${t}</button>`;var rt=(e,t,s,a,n)=>r`<div class="fk-segments" role="group" aria-label=${t} data-name=${e}>
    <span aria-hidden="true">${t}</span>
    <div>
      ${s.map(([o,i])=>r`<button type="button" value=${o} aria-pressed=${o===a} @click=${()=>n(o)}>${i}</button>`)}
    </div>
  </div>`;function Ne({t:e},t,s){let a=["slow","normal","fast"].map(n=>[n,e(`speed.${n}`)]);return rt("speed",e("speed.label"),a,t,s)}function hs({t:e,say:t,act:s},{cards:a,label:n,mark:o,pick:i,flip:l,pile:c}){let h=(p,u)=>{let m=p?A(e,p):e("step.face_down"),f=l?kt(e,p):p?y(e,p):C(),$=o&&p?`${x(p).kind===o}`:d;return i?r`<button type="button" style="--i:${u}" data-card=${p} data-focus="first" aria-label=${m}
          @click=${()=>s("choose",p)}>${f}</button>`:r`<span role="img" style="--i:${u}" aria-label=${m} data-marked=${$}>${f}</span>`};return r`<div class="fk-laid" style="--n:${a.length}" ?data-pile=${c!==null}>
    <div>${a.map(h)}${c?r`<b class="fk-copies">${c}</b>`:d}</div>
    ${n?r`<p>${t(n)}</p>`:d}
  </div>`}function Kt(e,{groups:t,who:s,says:a,verdict:n,trail:o,turn:i,slim:l}){let{t:c,say:h}=e,p=r`<div class="fk-speaker">${v(`${s}`)}<p>${h(a)}</p></div>`,u=o?.map(([f,$])=>r`<span role="img" aria-label=${A(c,f)} data-look=${$}>${y(c,f)}</span>`),m=r`<div class="fk-spots">
    ${t.map(f=>hs(e,f))}
    ${n?r`<b class="fk-call" data-look=${n[0]}>${h(n[1])}</b>`:d}
  </div>`;return r`<div class="fk-scene ${l?"fk-slim":""}">
    ${s?p:d} ${t.length?w(i,m):d}
    ${o?r`<div class="fk-trail">${u}</div>`:d}
  </div>`}var Z=e=>r`<p class="fk-ask" aria-live="polite">${e.split(`
`).map(t=>r`<span>${t} </span>`)}</p>`;var tt=(e,{address:t,url:s,qr:a,code:n,locked:o,local:i,simulated:l},c)=>r`<div class="fk-invitation" ?data-large=${c} ?data-locked=${o}>
    <img src=${a} alt=${e("teach.qr")}>
    <div>
      ${c?r`<p>${e("teach.scan")}</p>`:d}
      <a href=${s} target="_blank">${t.replace(/^http:\/\//,"")}</a>
      ${c?r`<p>${e("teach.type")}</p>`:d}
      <b>${Y(n)}</b>
      ${o?r`<p>${e("teach.is_locked")}</p>`:d}
    </div>
    ${c&&i&&!l?r`<p class="fk-notice">${e("teach.local")}</p>`:d}
  </div>`;var Me=({say:e},t)=>t.ticks.map(([s,a])=>r`<i class="fk-grid" style="bottom:${j(s)}"><span>${e(a)}</span></i>`),Ce=({say:e},t)=>["zero","cursor","exact","guess"].map(s=>{let a=t.find(p=>p.look===s);if(!a)return d;let{way:n="level",at:o,label:i}=a,l=n==="level"?t.filter(p=>p.label&&p!==a):[],c=o>.16&&l.some(p=>p.at>o),h=s==="guess"&&l.some(p=>Math.abs(p.at-o)<.2)&&(o<.2||o>.7||l[0].at===o);return r`<i class="fk-rule" data-way=${n} data-look=${s} style="--at:${o}" ?data-crowded=${h} ?data-lower=${c||o>.9}>
      ${i?r`<span>${e(i)}</span>`:d}
    </i>`}),Oe=({say:e},t,s)=>r`<p class="fk-plot-key">
    ${t?r`<b>${e(t)}</b>`:d}
    ${s.map(({look:a,label:n})=>n?r`<span><i data-look=${a}></i>${e(n)}</span>`:d)}
  </p>`;function Ie(e,{columns:t,y:s,zero:a,title:n,key:o,levels:i=[],brick:l,last:c,fulcrum:h}){let{say:p}=e,u=$=>`bottom:${j(Math.min(a,$))};height:${j(Math.abs($-a))}`,m=t.map(({filled:$,outlined:b,top:S,look:ut},ts)=>r`<div data-look=${ut} ?data-last=${!!l&&ts===c}>
      <i class="fk-filled" style=${u($)}></i>
      <i class="fk-outlined" style=${u(b??a)} ?data-none=${Math.abs((b??a)-a)<.002}></i>
      <b style="bottom:${j(Math.max($,b??0))}">${p(S)}</b>
    </div>`),f=Object.entries(o).map(([$,b])=>({look:$,label:b}));return r`<div class="fk-bars" role="img" aria-label=${e.t("step.picture")} ?data-thin=${t.length>24}>
    ${Oe(e,null,f)}
    <div class="fk-field" ?data-bricks=${!!l} style="--brick:${l??1}">
      ${Me(e,s)}<div class="fk-columns">${m}</div>${Ce(e,i)}
      ${h===void 0?d:r`<i class="fk-fulcrum" style="left:${j(h)}"></i>`}
    </div>
    <p class="fk-names">${t.map($=>r`<span>${$.art?v($.art):d}<span>${p($.name)}</span></span>`)}</p>
    ${n?r`<p class="fk-plot-title">${p(n)}</p>`:d}
  </div>`}var Le=({say:e},{head:t,rows:s})=>r`<table class="fk-numbers">
    <thead><tr>${t.map(a=>r`<th scope="col">${e(a)}</th>`)}</tr></thead>
    <tbody>
      ${s.map(([a,...n])=>r`<tr><th scope="row">${e(a)}</th>${n.map(o=>r`<td>${e(o)}</td>`)}</tr>`)}
    </tbody>
  </table>`;function et(e,{hits:t,trials:s,low:a,high:n,mark:o}){if(!s)return r`<span class="fk-quiet">${e("rate.none")}</span>`;let i=new Intl.NumberFormat(e.lang,{style:"percent"}).format;return r`<span class="fk-range">
    <b>${e("rate.count",{hits:t,trials:s})}</b><small>${e("rate.between",{low:i(a),high:i(n)})}</small>
    <i style="--low:${a};--high:${n};--at:${t/s}">${o===void 0?d:r`<u style="--at:${o}"></u>`}</i>
  </span>`}function lt(e,{chart:t,figures:s,table:a,assumes:n},o,i){let{t:l,say:c}=e;return r`<div class="fk-part fk-result">
    <div class="fk-picture">${Ie(e,t)}</div>
    <div class="fk-aside">
      ${o}
      <div class="fk-figures" ?hidden=${!s.length}>
        ${s.map(({name:h,label:p,shown:u,share:m,exact:f,rate:$})=>r`<div data-figure=${h}>
            <p>${c(p)}</p><p><b>${c(m??u)}</b>${m?r`<span>${c(u)}</span>`:d}</p>
            ${$?.trials?et(l,$):d} ${f?r`<strong>${c(f)}</strong>`:d}
          </div>`)}
      </div>
      ${i}
    </div>
    <div class="fk-small-print">
      ${n?r`<p>${c(n)}</p>`:d}
      <details><summary>${l("step.table")}</summary>${Le(e,a)}</details>
    </div>
  </div>`}var ct=(e,t,s)=>r`<div class="fk-turnout"><b>${e}</b><progress value=${t} max=${Math.max(s,1)} aria-label=${e}></progress></div>`;var _t=class{counting=!1;constructor(t,s){this.teacher=t,this.activity=s}get counts(){let{answered:t,hands:s}=this.activity,a=s.reduce((n,o)=>n+o,0);return[t+a,this.teacher.students.length+a]}get turnout(){let[t,s]=this.counts;return this.teacher.host.t("teach.ask.answered",{done:t,all:s})}async reveal(t){this.counting&&(await this.handIn()).failed||(this.counting=!1,await this.teacher.send({type:"steer",showing:t}),this.teacher.host.redraw())}handIn=()=>{let s=[...this.teacher.host.root.querySelectorAll("[name=hands]")].map(a=>Number(a.value.normalize("NFKC").replace(/\D/g,"")));return s.length?this.teacher.send({type:"steer",hands:s}):Promise.resolve({})};reveals(){let{t}=this.teacher.host,{showing:s,question:a}=this.activity;return s==="all"?a.staged?g("another",t("teach.ask.another"),()=>this.teacher.start("ask"),{focus:"first"}):d:r`${g("reveal",t(s==="nothing"?"teach.ask.reveal":"teach.ask.exact"),()=>this.reveal("all"),{main:!0,focus:"first"})}
      ${s==="nothing"&&a.guess?g("guesses",t("teach.ask.guesses"),()=>this.reveal("answers")):d}`}hands(){let{host:t}=this.teacher,{t:s}=t,{say:a}=W(s),n=()=>{this.counting=!0,t.redraw()};if(!this.counting)return g("hands",s("teach.ask.hands"),n);let o=this.activity.hand_labels;return r`<div class="fk-hands" role="group" aria-label=${s("teach.ask.hands")}>
      ${o.map((i,l)=>r`<label>${a(i)}<input type="text" name="hands" inputmode="numeric" maxlength="3" placeholder="0"
          autocomplete="off" value=${this.activity.hands[l]||""} data-focus=${l?d:"grab"} @change=${this.handIn}
          @focus=${c=>Q(c).select()}></label>`)}
    </div>`}view(){let{host:t,room:s,students:a}=this.teacher,n=W(t.t),{t:o,say:i}=n,{question:l}=this.activity,{staged:c}=l,h=l.scene?Kt(n,l.scene):d;if(!this.activity.result){let m=s?.open&&!this.counting&&a.every(f=>f.away);return r`${Z(i(l.ask))}
        <div class="fk-part fk-result fk-unrevealed">
          <div class="fk-picture fk-felt-only" ?hidden=${!l.scene&&!m}>${m?tt(o,s,!0):h}</div>
          <div class="fk-aside">
            ${ct(this.turnout,...this.counts)}
            <div class="fk-actions">${this.reveals()}</div>${this.hands()}
          </div>
          <div class="fk-small-print">${l.note?r`<p>${i(l.note)}</p>`:d}</div>
        </div>`}let p=r`<p class="fk-solved" data-status="right" role="status">
      <b>${o(c?"teach.ask.better":"step.solution")} <span>${i(l.solution)}</span></b> ${i(l.why)}</p>`,u=c&&l.scene?{...l.scene,groups:l.scene.groups.slice(1,2),who:null,slim:!0}:null;return r`${Z(i(l.ask))}
      ${lt(n,{...this.activity.result,assumes:c?l.note:null},r`${u?Kt(n,u):d}${l.solution?p:d}`,r`<div class="fk-actions">${this.reveals()}${this.hands()}</div>`)}`}};var Pe=(e,t,s)=>{let a=new Map;for(let n=t;n<=s;n++)a.set(e[n],n);return a},L=O(class extends E{constructor(e){if(super(e),e.type!==M.CHILD)throw Error("repeat() can only be used in text expressions")}dt(e,t,s){let a;s===void 0?s=t:t!==void 0&&(a=t);let n=[],o=[],i=0;for(let l of e)n[i]=a?a(l,i):i,o[i]=s(l,i),i++;return{values:o,keys:n}}render(e,t,s){return this.dt(e,t,s).values}update(e,[t,s,a]){let n=Ae(e),{values:o,keys:i}=this.dt(t,s,a);if(!Array.isArray(n))return this.ut=i,o;let l=this.ut??=[],c=[],h,p,u=0,m=n.length-1,f=0,$=o.length-1;for(;u<=m&&f<=$;)if(n[u]===null)u++;else if(n[m]===null)m--;else if(l[u]===i[f])c[f]=I(n[u],o[f]),u++,f++;else if(l[m]===i[$])c[$]=I(n[m],o[$]),m--,$--;else if(l[u]===i[$])c[$]=I(n[u],o[$]),G(e,c[$+1],n[u]),u++,$--;else if(l[m]===i[f])c[f]=I(n[m],o[f]),G(e,n[u],n[m]),m--,f++;else if(h===void 0&&(h=Pe(i,f,$),p=Pe(l,u,m)),h.has(l[u]))if(h.has(l[m])){let b=p.get(i[f]),S=b!==void 0?n[b]:null;if(S===null){let ut=G(e,n[u]);I(ut,o[f]),c[f]=ut}else c[f]=I(S,o[f]),G(e,n[u],S),n[b]=null;f++}else yt(n[m]),m--;else yt(n[u]),u++;for(;f<=$;){let b=G(e,c[$+1]);I(b,o[f]),c[f++]=b}for(;u<=m;){let b=n[u++];b!==null&&yt(b)}return this.ut=i,X(e,c),k}});var xt=class{deleting=null;constructor(t){this.teacher=t}confirm(t){this.deleting=t,this.teacher.host.redraw()}row=({code:t,title:s,created:a,simulated:n,open:o,students:i})=>{let{host:l,send:c}=this.teacher,{t:h}=l,u=[new Date(a*1e3).toLocaleString(h.lang,{dateStyle:"medium",timeStyle:"short"}),h("teach.students",{n:i}),o?Y(t):h("teach.is_closed")],m=this.deleting===t;return r`<li data-code=${t}>
      <p><b><bdi>${s||h("teach.untitled")}</bdi> ${J(h,n)}</b><small>${m?h("teach.delete_about"):u.join(" \xB7 ")}</small></p>
      <div class="fk-actions">
        ${m?r`${g("really-delete",h("teach.really_delete"),()=>c({type:"delete",code:t}))}
              ${g("keep",h("teach.keep"),()=>this.confirm(null),{main:!0,focus:"grab"})}`:r`${g("enter",h("teach.open"),()=>c({type:"hello",code:t}))}${g("delete",h("teach.delete"),()=>this.confirm(t))}`}
      </div>
    </li>`};view(t,s){let{host:a,send:n}=this.teacher,{t:o}=a,i=l=>n({type:"create",simulated:l,title:a.find("[name=title]").value});return r`
      <div class="fk-mat fk-welcome">
        <div class="fk-welcome-art" aria-hidden="true">${["aubergine","tomato","carrot","pepper","cucumber"].map(v)}</div>
        <h2>${o("teach.title")}</h2>
        <p>${o("teach.lead")}</p>
        <div class="fk-actions">
          <input type="text" name="title" maxlength=${t.max_name} autocomplete="off" data-focus="first" aria-label=${o("teach.name")}
            placeholder=${o("teach.name")} @keydown=${l=>l.key==="Enter"&&i(!1)}>
          ${g("create",o("teach.create"),()=>i(!1),{main:!0})}
          ${g("rehearse",o("teach.rehearse"),()=>i(!0))}${s}
        </div>
        <p>${o("teach.no_phones")}<br><a href="${_()}privacy" target="_blank">${o("teach.privacy")}</a></p>
      </div>
      ${t.classes.length?r`<h2>${o("teach.earlier")}</h2><ul class="fk-classes">${L(t.classes,({code:l})=>l,this.row)}</ul>`:d}`}};var ht={ask:"teach.ask.title",draw:"teach.draw.title",duel:"teach.duel.title",tables:"teach.tables.title"},ds=[["ask","sceptic","teach.ask.about"],["draw","aubergine","teach.draw.about"],["duel","double","teach.duel.about"],["tables","back","teach.tables.about"]],At=class{chosen=null;settings={ask:{},draw:{vegetable:"aubergine"},duel:{vegetable:"tomato",rounds:20},tables:{size:4,hand_size:8}};speed=null;constructor(t){this.teacher=t}change(t){Object.assign(this,t),this.teacher.host.redraw()}setup(t,s){let{host:a,start:n}=this.teacher,{t:o}=a,i=this.settings[t],l=this.speed??(s.simulated?"fast":"normal"),c=(u,m,f,$=String)=>rt(u,o(m),f.map(b=>[`${b}`,$(b)]),`${i[u]}`,b=>{i[u]=f.find(S=>`${S}`===b)??b,a.redraw()}),h=u=>c("vegetable",u,ue,m=>o(`card.${m}`)),p={ask:()=>r`<p>${o("teach.ask.how")}</p><a class="fk-button" href="${_()}lessons#teachers">${o("teach.ask.lessons")}</a>`,draw:()=>h("teach.draw.which"),duel:()=>r`<p>${o("teach.duel.how")}</p>${h("pile.claim")}${c("rounds","teach.duel.rounds",[6,10,20,40])}`,tables:()=>r`<p>${o("teach.tables.how")}</p>${c("size","teach.tables.size",[3,4,5,6])}
        ${c("hand_size","teach.tables.hand",[2,4,8])}${Ne(a,l,u=>this.change({speed:u}))}`};return r`<div class="fk-teach-card fk-choosing">
      <h3 tabindex="-1" data-focus="grab">${o(ht[t])}</h3>
      ${p[t]()}
      <div class="fk-actions">
        ${g("start",o(t==="ask"?"teach.ask.position":"teach.start"),()=>n(t,{...i,speed:l}),{main:!0})}
        ${g("back",o("board.cancel"),()=>this.change({chosen:null}))}
      </div>
    </div>`}earlier(t){let{host:s,send:a}=this.teacher,{t:n}=s;return t.length?r`<div class="fk-earlier" role="group" aria-label=${n("teach.so_far")}>
      <h3>${n("teach.so_far")}</h3>
      ${[...t].reverse().map(({number:o,kind:i,status:l,title:c})=>{let h=r`<b>${o}. ${n(ht[i])}</b>
          <small>${[l==="ended"&&n("teach.ended"),D(n.lang)(c)].filter(Boolean).join(" \xB7 ")}</small>`;return g("turn-to",h,()=>a({type:"turn_to",number:o}))})}
    </div>`:d}view({room:t,activities:s}){let{t:a}=this.teacher.host;return t.open?r`${this.chosen?this.setup(this.chosen,t):tt(a,t,!0)}
      <div class="fk-kinds">
        ${ds.map(([n,o,i])=>r`<button type="button" data-choose=${n} aria-pressed=${n===this.chosen} data-focus="first"
            @click=${()=>this.change({chosen:n===this.chosen?null:n})}>
            ${v(o)}<b>${a(ht[n])}</b><small>${a(i)}</small></button>`)}
      </div>
      ${this.earlier(s)}`:this.earlier(s)}};function Re({host:{t:e},students:t,send:s},a){let n=W(e),{allowed:o,most:i,status:l}=a,[c,h]=[t.filter(u=>u.done).length,t.length],p=u=>g(`more-${u}`,e("teach.draw.more",{n:u}),()=>s({type:"steer",allowed:Math.min(o+u,i)}),{disabled:o>=i||l!=="running"});return r`${Z(n.say(a.ask))}
    ${lt(n,a.result,ct(e("teach.draw.done",{done:c,all:h}),c,h),r`<div class="fk-actions">${p(1)}${p(5)}</div>`)}`}function Be({host:{t:e},send:t},s){let a=W(e),{played:n,planned:o,status:i,waiting:l}=s,c=l.filter(({who:u})=>!("bot"in u)).sort((u,m)=>u.round-m.round),h=r`<details class="fk-nudges"><summary>${e("teach.waiting_for")}</summary>
    ${c.slice(0,4).map(({group:u,state:m,who:f})=>g("nudge",e("teach.nudge",{name:T(e,f)}),()=>t({type:"steer",nudge:u,state:m})))}
  </details>`,p=ct(e("teach.duel.played",{done:n,all:o}),n,o);return r`${Z(a.say(s.ask))} ${lt(a,s.result,p,r`${s.told?d:g("equilibrium",e("teach.duel.show"),()=>t({type:"steer",told:!0}))}
    ${l.length&&i==="running"?h:d}`)}`}var us={ask:"answers",draw:"draws",duel:"duel",tables:"moves"},Tt=class{chosen=null;removing=!1;constructor(t){this.teacher=t}choose(t,s=!1){this.removing=s,this.chosen=t,this.teacher.host.redraw()}editor(t,s){let{number:a,name:n,simulated:o,released:i}=t,{host:l,send:c}=this.teacher,{t:h}=l,p=m=>async()=>{let f=l.find("[name=nickname]").value;(await c({type:m,student:a,name:f})).failed||this.choose(null)},u=m=>{m.key==="Escape"&&this.choose(null),m.key==="Enter"&&Q(m).name==="nickname"&&p("rename")()};return r`<div class="fk-editor" role="group" aria-label=${T(h,t)} @keydown=${u}>
      <input type="text" name="nickname" value=${n} maxlength=${s} autocomplete="off" data-focus="grab"
        aria-label=${h("teach.nickname")} placeholder=${jt(h,a)}>
      ${g("rename",h("teach.rename"),p("rename"))}
      ${this.removing?g("really-remove",h("teach.really_remove"),p("remove"),{main:!0,focus:"first"}):g("remove",h("teach.remove"),()=>this.choose(a,!0))}
      ${o||i?d:g("release",h("teach.release"),p("release"))}
      ${o?d:r`<small>${h(i?"teach.released":"teach.release_about")}</small>`}
    </div>`}chip=t=>{let{t:s}=this.teacher.host,{number:a,done:n,away:o}=t,i=[n&&s("teach.done"),o&&s("teach.away")].filter(Boolean);return r`<li><button type="button" data-student=${a} ?data-done=${n} ?data-away=${o}
      aria-pressed=${a===this.chosen} @click=${()=>this.choose(a===this.chosen?null:a)}>
      <bdi>${T(s,t)}</bdi>${i.length?r`<span class="fk-unseen">, ${i.join(", ")}</span>`:d}</button></li>`};view({room:t,students:s,activity:a,activities:n,max_name:o}){let{host:i,send:l}=this.teacher,{t:c}=i,h=s.find(({number:f})=>f===this.chosen),p=s.filter(f=>f.away).length,u=(f,$)=>r`<label class="fk-check">
      <input type="checkbox" name=${f} .checked=${zt(t[f])}
        @change=${b=>l({type:f,on:Q(b).checked})}>${c($)}</label>`,m=a?`${us[a.kind]}.csv`:"all.zip";return r`<div class="fk-teach-card fk-roster">
      <h3>${c("teach.students",{n:s.length})} ${p?r`<small>${c("teach.offline",{n:p})}</small>`:d}</h3>
      <ul>${L(s,({number:f})=>f,this.chip)}</ul>
      ${h?w(`${h.number}/${t.hide_names}`,this.editor(h,o)):d}
      <div class="fk-roster-tools">
        ${u("hide_names","teach.hide_names")}${u("locked","teach.lock")}
        ${n.length?r`<a class="fk-button" data-action="export" download href="${_()}teach/${t.code}/${m}?lang=${c.lang}"
              >${c(a?"teach.csv":"teach.export")}</a>`:d}
        ${!a&&t.open?g("close",c("teach.close"),()=>l({type:"open",on:!1})):d}
      </div>
    </div>`}};function Wt(e,t,s,a=null){let n=t==="discard",o=Math.min(s,Math.round((n?2.2:1.1)*Math.sqrt(s))),i=l=>r`<span class="fk-layer" style="--i:${l};--turn:${n?l*47%23-9:0}deg">
    ${a&&l===o-1?y(e,a):C()}
  </span>`;return r`<div class="fk-pile" data-part=${t}>
    <div class="fk-heap">${Array.from({length:o},(l,c)=>i(c))}</div>
    <p><span>${e(`pile.${t}`)}</span> <b>${s}</b></p>
    ${a?r`<p class="fk-unseen">${e("pile.top",{card:A(e,a)})}</p>`:d}
  </div>`}function He(e,t,s){return t?r`<p class="fk-bubble" data-part="claim" data-kind=${t}>
    <small>${s?e("pile.says",{name:s}):e("pile.claim")}</small>
    ${v(t)}<b>${e(`card.${t}`)}</b>
  </p>`:r`<p class="fk-bubble fk-silent" data-part="claim">${e("pile.no_claim")}</p>`}var ps=r`<svg viewBox="0 0 24 24" aria-hidden="true"><path d="M19.5 14a8 8 0 1 1-1.5-7.5M19 2v5h-5"/></svg>`;function F(e,t,s){if(e.bot)return r`<span class="fk-avatar" aria-hidden="true">${v(e.bot)}</span>`;let a=e.number??(e.name?Te(t)[0]:s+1);return r`<span class="fk-avatar fk-person" style="--place:${s}" aria-hidden="true">${a}</span>`}function qe(e){let[t,s]=[Math.sin(2*Math.PI*e),Math.cos(2*Math.PI*e)],a=Math.atan2(-t,-2.2*s);return`--x:${(-t).toFixed(3)};--y:${s.toFixed(3)};--heading:${a.toFixed(3)}rad`}function Yt(e,t,s,a){let n=t.seats.length,o=it(t)??0,i=t.seats.map((u,m)=>(o+m)%n),l=t.log.at(-1),c=l?.type==="play"&&(l.named||!l.face_up)?s[l.seat]:void 0,h=(u,m)=>{let f=u===t.turn&&!t.result,$=t.hand_sizes[u];return r`<li class="fk-seat" style=${qe(m/n)} data-seat=${u} aria-current=${f}>
      ${F(t.seats[u],s[u],u)}
      <span class="fk-name"><bdi>${s[u]}</bdi></span>
      <span class="fk-holding">${me($)}<b aria-hidden="true">${$}</b>${u===it(t)?r`<small>${e("board.you")}</small>`:d}</span>
      <span class="fk-unseen">${e("count.cards",{n:$})}${f?`, ${e("board.to_move")}`:""}</span>
    </li>`},p=n===2?[.25,.75]:i.map((u,m)=>(m+.5)/n);return r`<div class="fk-felt" data-direction=${t.direction} data-seats=${n}>
    <div class="fk-top" ?inert=${!!a}>
      ${p.map(u=>r`<span class="fk-arrow" style=${qe(u)}></span>`)}
      <ul class="fk-seats" aria-label=${e("board.seats")} data-part="seats">${i.map(h)}</ul>
      <div class="fk-middle">
        ${Wt(e,"draw",t.draw_size)}${Wt(e,"discard",t.discard_size,t.top)}
        ${He(e,t.claim,c)}
      </div>
      <p class="fk-chip fk-direction" data-part="direction">
        ${ps}${e(t.direction===1?"board.clockwise":"board.anticlockwise")}
      </p>
      <p class="fk-chip fk-shuffles ${t.reshuffled?"fk-alarm":""}" data-part="reshuffled">
        ${e(t.reshuffled?"board.reshuffled":"board.not_reshuffled")}
      </p>
    </div>
    ${a}
  </div>`}function De(e,t,s,a){if(!e||matchMedia("(prefers-reduced-motion: reduce)").matches)return;let n=e.getBoundingClientRect(),[o,i]=[t,s].map(l=>{let c=e.querySelector(l)?.getBoundingClientRect()??n;return`${c.left+c.width/2-n.left}px ${c.top+c.height/2-n.top}px`});for(let l=0;l<Math.min(a,12);l++){let c=document.createElement("span");c.className="fk-flying",vt(C(),c),e.prepend(c);let h=[{translate:o,rotate:"0deg",opacity:1},{opacity:1,offset:.85},{translate:i,rotate:`${20-l*29%40}deg`,opacity:0}],p=c.animate(h,{duration:420,delay:l*70,easing:"ease-in-out"});p.onfinish=p.oncancel=()=>c.remove()}}var Et=class{reveal=null;picked=null;#t=null;constructor(t,s,a){this.host=t,this.onMove=a,this.scene=s,this.newest=s}get names(){return ge(this.host.t,this.scene.seats)}get playable(){return this.onMove!==null}show(t,s=t.moves===this.newest.moves+1){let a=this.newest;if(this.newest=t,t.moves===a.moves){t.viewer!==a.viewer&&(this.picked=null),this.reveal||(this.scene=t);return}let n=s?t.log.at(-1):void 0;if(this.picked=null,this.reveal=n?.type==="accusation"?n:null,this.reveal){let o={viewer:null,hand:[],legal_moves:[],moves:t.moves-1,log:t.log.slice(0,-1)};this.scene=t.viewer===a.viewer?a:{...a,...o},this.host.inApp&&(this.#t=()=>this.host.find(".fk-felt")?.scrollIntoView({block:"nearest"}))}else this.scene=t,n?.type==="play"&&this.#e(`[data-seat="${n.seat}"]`,'[data-part="discard"] .fk-heap',1)}endReveal(){if(!this.reveal)return;let{verdict:t,taker:s,count:a}=this.reveal;this.#e(`[data-part="${t==="bomb"?"discard":"draw"}"] .fk-heap`,`[data-seat="${s}"]`,a),this.reveal=null,this.scene=this.newest,this.host.redraw()}#e(t,s,a){this.#t=()=>De(this.host.find(".fk-top"),t,s,a)}drawn(){let t=this.#t;t&&requestAnimationFrame(()=>setTimeout(t,20)),this.#t=null}pick(t){let[s,a]=[this.picked,this.host.focused];this.picked=t,this.host.redraw(),!t&&a&&this.host.find(`[data-card="${s}"]`)?.focus()}move(t){this.onMove?.(t)}felt(t,s=""){let{t:a}=this.host;if(!this.reveal)return Yt(a,this.scene,this.names,t);let n=r`<button type="button" class="fk-button" data-action="continue" data-focus="grab"
      @click=${()=>this.endReveal()}>${a("board.continue")}</button>`,{names:o,reveal:i}=this,l={accuser:o[i.seat],accused:o[i.accused],taker:o[i.taker]},c=$e(a,l,i.claim,i,`${Ht(a,i,o)} ${s}`.trim(),n);return Yt(a,this.scene,this.names,r`<div class="fk-overlay">${w(this.newest.moves,c)}</div>`)}announcer(t){let{t:s}=this.host,a=this.newest,n=a.result||a.legal_moves.length?K(s,a,this.names).join(". "):"";return r`<div class="fk-unseen" aria-live="polite">
      ${w(a.moves,r`<p>${Dt(s,a,this.names)}</p>`)}
      ${this.reveal?d:w(a.moves,r`<p>${t??n}</p>`)}
    </div>`}};var ms=14;function je(e){let t=[...e.currentTarget.querySelectorAll("button")],s=e.type==="focusin"?e.target:t[0];for(let a of t)a.tabIndex=a===s?0:-1}function fs(e){let t=[...e.currentTarget.querySelectorAll("button")],s=e.target,a=t.indexOf(s),n=l=>Math.abs(l.offsetLeft-s.offsetLeft),o=l=>{let c=l.find(h=>h.offsetTop!==s.offsetTop)?.offsetTop;return l.filter(h=>h.offsetTop===c).sort((h,p)=>n(h)-n(p))[0]},i={ArrowRight:()=>t[(a+1)%t.length],ArrowLeft:()=>t.at(a-1),ArrowDown:()=>o(t.slice(a)),ArrowUp:()=>o(t.slice(0,a).reverse()),Home:()=>t[0],End:()=>t.at(-1)};!(e.key in i)||e.altKey||(e.preventDefault(),e.stopPropagation(),i[e.key]()?.focus())}function Jt(e,t,{label:s,choose:a,allowed:n=()=>!0,chosen:o,fresh:i=[]}={}){let l=[...new Set(t)],c=(h,p)=>{let u=t.lastIndexOf(h)-t.indexOf(h)+1,m=u>1?e("hand.copies",{card:A(e,h),n:u}):A(e,h),f=i.includes(h),$=f?`${m}, ${e("hand.new")}`:m,b=r`${y(e,h)}${u>1?r`<span class="fk-copies" aria-hidden="true">×${u}</span>`:d}`,S=`fk-stack${u>1?" fk-many":""}${f?" fk-fresh":""}`;return r`<button type="button" class=${S} aria-label=${$} ?disabled=${!a}
      data-card=${a?h:d} aria-disabled=${a?!n(h):d}
      aria-pressed=${o===void 0?d:h===o} tabindex=${p?-1:0}
      data-focus=${a&&!p&&l.some(n)?"first":d} @click=${()=>a?.(h)}>${b}</button>`};return r`<div class="fk-hand ${l.length>ms?"fk-crowded":""}" style="--stacks:${l.length}" role=${a?"toolbar":"group"}
    aria-label=${s??e("hand.label",{cards:e("count.cards",{n:t.length})})} @keydown=${fs} @focusin=${je} @focusout=${je}>
    ${l.length?L(l,h=>h,c):r`<p class="fk-quiet">${e("hand.empty")}</p>`}
  </div>`}function $s(e,t){let s=Gt(e,t);s.length>1||s.length&&z.includes(t)?e.pick(e.picked===t?null:t):e.move(s[0]?.move??`play ${t}`)}var Gt=(e,t)=>e.scene.legal_moves.map(pe).filter(s=>s.card===t);function gs(e,t){let{t:s}=e.host,a=Gt(e,t),{kind:n}=x(t),o=s(["choice","reverse","double"].includes(t)?"board.name_next":"board.name_it"),i=Math.max(0,a.findIndex(p=>p.claim===n)),l=({move:p,action:u,claim:m},f)=>r`<button type="button" data-move=${p}
    class=${m?"fk-claim":"fk-button fk-main"} data-kind=${m??d}
    data-focus=${f===i?"grab":d} @click=${()=>e.move(p)}>
    ${m?r`${v(m)}${s(`card.${m}`)}`:s(u==="accuse"?"reveal.shout_double":"board.lay")}
    ${m===n?r`<small>${s("board.true")}</small>`:d}
  </button>`,c=z.includes(t)?s(`about.${t}`):"",h=a.length>1?o:s(`card.${n}`);return r`<div class="fk-bar fk-step" role="group" aria-label="${h} ${c}">
    ${y(s,t)}
    <div class="fk-prompt"><h2>${h}</h2>${c?r`<p>${c}</p>`:d}</div>
    <div class=${a.length>1?"fk-claims":"fk-actions"}>${a.map(l)}</div>
    <button type="button" class="fk-button fk-cancel" @click=${()=>e.pick(null)}>${s("board.cancel")}</button>
  </div>`}function bs(e){let{t}=e.host,s=e.scene.legal_moves,a=(n,o,i)=>r`<button type="button" class="fk-button ${i}" data-move=${n}
    aria-disabled=${!s.includes(n)} @click=${()=>e.move(n)}>${o}</button>`;return r`<div class="fk-actions" data-part="accuse">
    ${a("accuse",t("reveal.shout"),"fk-accuse")}
    ${s.includes("accuse double")?a("accuse double",t("reveal.shout_double"),"fk-double"):d}
    ${s.includes("concede")?a("concede",t("board.concede"),""):d}
  </div>`}function vs(e){let{scene:t,names:s}=e,{t:a}=e.host,n=t.log.at(-1),o={choose:e.playable&&!t.result?i=>$s(e,i):void 0,allowed:i=>Gt(e,i).length>0,chosen:e.picked??void 0,fresh:n?.type==="accusation"&&n.taken||[]};return t.hands?r`<div class="fk-open-hands" data-seats=${t.seats.length}>
    ${t.hands.map((i,l)=>{let c=a("hand.of",{name:s[l],cards:a("count.cards",{n:i.length})});return r`<div aria-current=${l===t.turn&&!t.result}>
        <p>${F(t.seats[l],s[l],l)}<bdi>${s[l]}</bdi></p>
        ${Jt(a,i,l===t.viewer?{...o,label:c}:{label:c})}
      </div>`})}
  </div>`:t.viewer===null?d:Jt(a,t.hand,o)}function Fe(e,{notice:t="",bar:s,below:a,extra:n}={}){let{scene:o}=e,[i,l]=K(e.host.t,o,e.names),c=p=>p.key==="Escape"&&e.picked&&e.pick(null),h=r`<div class="fk-bar">
    <div class="fk-prompt" tabindex="-1" data-focus="wait"><h2>${i}</h2><p>${l}</p></div>
    ${e.playable&&o.viewer!==null&&!o.result?bs(e):d}
  </div>`;return r`<div class="fk-dock ${o.legal_moves.length?"fk-active":""}" ?inert=${!!e.reveal}
    @keydown=${c}>
    <div class="fk-sticky">
      ${e.picked?gs(e,e.picked):s??h}
      ${n}
      <p class="fk-notice" role="alert">${t}</p>
    </div>
    <div data-part="hand">${vs(e)}</div>
    ${a}
  </div>`}function Ue(e,t){let{scene:s,names:a}=e,{t:n}=e.host,{result:o}=s,[i,l]=o?K(n,s,a):[n("end.unfinished"),""],c=o?.points.map((p,u)=>({points:p,seat:u})).sort((p,u)=>p.points-u.points),h=c&&r`<table>
      <thead><tr><th scope="col">${n("end.player")}</th><th scope="col">${n("end.cards")}</th><th scope="col">${n("end.score")}</th></tr></thead>
      <tbody>
        ${c.map(({points:p,seat:u})=>r`<tr class=${o?.winners.includes(u)?"fk-winner":""}>
            <th scope="row">${F(s.seats[u],a[u],u)}<bdi>${a[u]}</bdi></th>
            <td>${s.hand_sizes[u]}</td><td>${p}</td>
          </tr>`)}
      </tbody>
    </table>`;return r`<div class="fk-overlay"><div class="fk-ending">
    <div><h2>${i}</h2><p>${l}</p></div>
    ${h}
    <div class="fk-actions">${t}</div>
  </div></div>`}var ks={},Ve=O(class extends E{constructor(){super(...arguments),this.ot=ks}render(e,t){return t()}update(e,[t,s]){if(Array.isArray(t)){if(Array.isArray(this.ot)&&this.ot.length===t.length&&t.every((a,n)=>a===this.ot[n]))return k}else if(this.ot===t)return k;return this.ot=Array.isArray(t)?Array.from(t):t,this.render(t,s)}});function ze(e,t,s){let a=({event:i,number:l})=>{let c=i.type==="play"&&!i.face_up?i.card:null,h=i.type==="play"&&c&&x(c).kind!==i.claim;return r`<li value=${l} data-verdict=${i.type==="accusation"?i.verdict:d}>
      ${qt(e,i,s,l===t.moves&&t.draw_size===0)}
      ${t.unnoticed?.includes(l)?r`<mark>${e("log.unnoticed")}</mark>`:d}
      ${c?r`<small class=${h?"fk-fib":d}>${e("log.really",{card:A(e,c)})}</small>`:d}
      ${t.reasons?.[l]?r`<small><q>${e(t.reasons[l])}</q></small>`:d}
    </li>`},n=t.log.map((i,l)=>({event:i,number:t.moves-t.log.length+l+1})),o=s.join(`
`);return r`<div class="fk-log" data-part="log">
    <h2>${e("log.title")}</h2>
    <div role="group" tabindex="0" aria-label=${e("log.title")}>
      <ol reversed>
        ${L(n.reverse(),i=>i.number,i=>Ve([e,o,JSON.stringify(i.event),t.unnoticed?.includes(i.number),t.reasons?.[i.number]],()=>a(i)))}
      </ol>
      ${t.moves===t.log.length?r`<p class="fk-quiet">${e("log.empty")}</p>`:d}
    </div>
  </div>`}function Ke(e,t){return r`<div class="fk-rules" @keydown=${a=>a.key==="Escape"&&t()}>
    <h2 tabindex="-1" data-focus="grab">${e("rules.title")}</h2>
    <ol>${["rules.goal","rules.lay","rules.accuse","sheet.last","sheet.reshuffle","rules.end"].map(a=>r`<li>${e(a)}</li>`)}</ol>
    <ul class="fk-legend">
      ${z.map(a=>r`<li>${y(e,a)}<p><b>${e(`card.${a}`)}</b> ${e(`about.${a}`)}</p></li>`)}
    </ul>
    ${g("back",e("setup.back"),t,{main:!0})}
  </div>`}var St=class{#t="";#e=0;set(t,s,a){t!==this.#t&&(this.clear(),this.#t=t,this.#e=setTimeout(a,s))}clear(){clearTimeout(this.#e),this.#t=""}};var ys=4500,Nt=class{board=null;screen=null;reading=!1;alarm=new St;constructor(t,s){this.host=t,this.act=s}show(t){let{host:s,act:a}=this,n=ke(s.t,t);this.board&&t.game===this.screen?.game&&t.table===this.screen.table?this.board.show(n):this.board=new Et(s,n,a&&(o=>a({move:o}))),this.screen=t}drawn(){let{board:t}=this;t?.drawn(),t?.reveal?this.alarm.set(`${this.screen?.state}`,ys,()=>t.endReveal()):this.alarm.clear()}stop(){this.alarm.clear()}read(t){this.reading=t,this.host.redraw()}view(t,s){let{board:a,screen:n,act:o}=this,{t:i}=this.host;if(!a||!n)return d;if(this.reading)return Ke(i,()=>this.read(!1));let l="kind"in n?n:null,c=()=>g("again",i(l?.again?"join.others_first":"end.again"),()=>o?.({move:"again"}),{main:!0,focus:"grab",disabled:l?.again}),h=a.reveal?"reveal":n.over?"nothing":a.scene.legal_moves.length?"move":"other";return r`<div class="fk-table" role="group" aria-label=${i("board.label")} data-waits=${h} data-state=${n.state}>
      ${a.felt(h==="nothing"?Ue(a,o&&s?c():d):null)}
      ${o?Fe(a,{notice:t||(l?.stood_in&&!n.over?i("join.stood_in",{n:l.stood_in}):"")}):d}
      <div class="fk-side">${ze(i,a.scene,a.names)}${o?g("rules",i("tools.rules"),()=>this.read(!0)):d}</div>
      ${a.announcer()}
    </div>`}};function We(e,t){if(!t)return r`<p class="fk-teach-card">${e("teach.debrief.not_yet")}</p>`;let{games:s,claims:a,accusing:n,guessing:o,verdict:i}=t,l=new Intl.NumberFormat(e.lang,{style:"percent"}).format,c=({hits:h,trials:p})=>p?l(h/p):"\u2013";return r`<div class="fk-debrief">
    <div class="fk-teach-card">
      <h3>${e("teach.debrief.lies")}</h3>
      <table>
        <thead><tr><th scope="col">${e("pile.claim")}</th><th scope="col" colspan="2">${e("teach.debrief.were_lies")}</th><th scope="col">${e("teach.debrief.forced")}</th></tr></thead>
        <tbody>
          ${a.map(({claim:h,rate:p,forced:u})=>r`<tr data-claim=${h}>
              <th scope="row">${v(h)}${e(`card.${h}`)}</th><td><strong>${c(p)}</strong></td><td>${et(e,p)}</td><td>${u}</td>
            </tr>`)}
        </tbody>
      </table>
    </div>
    <div class="fk-teach-card">
      <h3>${e("teach.debrief.guessing")}</h3>
      <div data-figure="accusing"><p>${e("teach.debrief.accused")}</p><strong>${c(n)}</strong>${et(e,n)}</div>
      <div data-figure="guessing"><p>${e("teach.debrief.any")}</p><strong>${c(o)}</strong>${et(e,o)}</div>
      <p class="fk-remark">${D(e.lang)(i)}</p>
    </div>
    <p class="fk-quiet">${e("teach.debrief.games",{n:s})} ${e("teach.debrief.assumes")}</p>
  </div>`}var Mt=class{page=null;constructor(t,s){this.teacher=t,this.activity=s,this.playing=new Nt(t.host,null)}show(t){this.activity=t;let{spotlight:s}=t;s?this.playing.show(s):this.playing.board=null}tools({state:t,people:s,turn:a,finished:n},o){let{host:i,send:l,replay:c}=this.teacher,{t:h}=i,p=this.activity.status==="running",u=async f=>{let{file:$}=await l({type:"record",table:o,game:f,lang:h.lang});$&&c?.($)},m=p&&a!==null&&!("bot"in s[a]);return r`
      ${c?n.map(f=>g("replay",n.length>1?h("teach.tables.replay_game",{n:f+1}):h("teach.tables.replay"),()=>u(f))):d}
      ${p&&a===null?g("deal",h("tools.new"),()=>l({type:"steer",deal:o})):d}
      ${p&&a!==null&&this.activity.spotlight?g("nudge",h("teach.nudge",{name:T(h,s[a])}),()=>l({type:"steer",nudge:o,state:t}),{disabled:!m}):d}`}glance=(t,s)=>{let{host:a,send:n}=this.teacher,{t:o}=a,{people:i,turn:l,hand_sizes:c,claim:h,result:p,moves:u}=t;return r`<li class="fk-glance" data-table=${s} ?data-over=${l===null}>
      <button type="button" data-action="spotlight" @click=${()=>n({type:"steer",spotlight:s})}>
        <b>${o("class.table",{n:s+1})}</b>
        <small>${l===null?o("teach.tables.over"):o("teach.tables.moves",{n:u})}</small>
        ${h&&l!==null?r`<span role="img" aria-label=${o(`card.${h}`)}>${v(h)}</span>`:d}
      </button>
      <ul>
        ${i.map((m,f)=>r`<li aria-current=${f===l} ?data-won=${p?.winners.includes(f)} ?data-away=${ve(m)}>
            ${F(Ft(o,m),T(o,m),f)}<bdi>${T(o,m)}</bdi>
            <b>${p?.winners.includes(f)?o("teach.tables.won"):c[f]}</b>
          </li>`)}
      </ul>
      <div class="fk-actions">${this.tools(t,s)}</div>
    </li>`};view(){let{host:t,send:s}=this.teacher,{t:a}=t,{spotlight:n,status:o,tables:i}=this.activity;if(n)return r`<div class="fk-teach-head">
          <h3>${a("class.table",{n:n.table+1})}</h3>
          <div class="fk-actions">
            ${this.tools(i[n.table],n.table)}
            ${g("overview",a("teach.tables.all"),()=>s({type:"steer",spotlight:null}),{focus:"first"})}
          </div>
        </div>
        <div class="fk-spotlight">${this.playing.view("",!1)}</div>`;let l=this.page??(o==="ended"?"debrief":"tables"),c=[["tables",a("teach.tables.all")],["debrief",a("teach.debrief.title")]],h=u=>{this.page=u,t.redraw()},p=a(i.length?"teach.tables.hint":"teach.tables.nobody");return r`<div class="fk-teach-head">${rt("page",a("teach.tables.title"),c,l,h)}
        ${l==="tables"?r`<p class="fk-quiet">${p}</p>`:d}</div>
      ${l==="debrief"?We(a,this.activity.debrief):r`<ul class="fk-glances">${i.map(this.glance)}</ul>`}`}};var Ye=e=>{let t=new wt({path:"teach/socket",hello:()=>({type:"hello",code:JSON.parse(t.get("_screen"))?.room?.code??Vt("classroom")}),resends:!1,get:e});return t},Ct=class{screen=null;asking=null;tables=null;#t=!1;constructor(t,s,a){this.host=t,this.link=s,this.replay=a,this.classes=new xt(this),this.lobby=new At(this),this.roster=new Tt(this)}get teaching(){return this.screen?.room?this.screen:null}get room(){return this.teaching?.room}get activity(){return this.teaching?.activity}get students(){return this.teaching?.students??[]}send=async t=>{if(this.#t&&t.type==="create")return{failed:!0};this.#t=t.type==="create";let s=await this.host.ask({...t,activity:this.activity?.number});return this.#t=!1,s};start=(t,s)=>this.send({...s,type:"start",kind:t,after:this.teaching?.activities.length});show(t){if(!t)return;let s={room:this.room,activity:this.activity};this.screen=t;let{room:a,activity:n}=this;(a?.code!==s.room?.code||a?.open!==s.room?.open)&&Se("classroom",a?.open?a.code:""),(a?.code!==s.room?.code||n?.number!==s.activity?.number)&&(this.stop(),this.lobby.chosen=this.asking=this.tables=null),n?.kind==="ask"&&(this.asking??=new _t(this,n),this.asking.activity=n),n?.kind==="tables"&&(this.tables??=new Mt(this,n),this.tables.show(n))}drawn(){this.tables?.playing.drawn()}stop(){this.tables?.playing.stop()}controls({status:t}){let{t:s}=this.host,a=o=>()=>this.send({type:"status",status:o}),n=t==="paused";return r`
      ${t==="ended"?r`<span class="fk-ended">${s("teach.ended")}</span>`:r`${g("pause",s(n?"tools.resume":"tools.pause"),a(n?"running":"paused"),{main:n})}
            ${this.ending?g("really-end",s("teach.really_end"),a("ended"),{main:!0,focus:"grab"}):g("end",s("teach.end"),this.end)}`}
      ${g("lobby",s("teach.activities"),()=>this.send({type:"turn_to",number:null}),{focus:"wait"})}`}#e;get ending(){return this.#e===this.activity?.number}end=()=>{let{activity:t}=this;if(!(t?.kind==="tables"&&t.tables.some(a=>a.turn!==null)))return void this.send({type:"status",status:"ended"});this.#e=t?.number,this.host.redraw(),setTimeout(()=>{this.#e=void 0,this.host.redraw()},5e3)};head(t,s){let{t:a}=this.host,{activity:n}=this;return r`<div class="fk-teach-head">
      <h2 tabindex="-1" data-focus="wait">${n?a(ht[n.kind]):r`<bdi>${t.title||a("teach.untitled")}</bdi>`}
        ${J(a,t.simulated)}</h2>
      <div class="fk-actions">
        ${n?this.controls(n):g("classes",a("teach.classes"),()=>this.send({type:"hello"}))}${s}
      </div>
    </div>`}activityStage(t){switch(t.kind){case"ask":return this.asking?.view();case"draw":return Re(this,t);case"duel":return Be(this,t);case"tables":return this.tables?.view()}}view(t=d){let{t:s}=this.host,{screen:a}=this,n=this.link.trouble?s(this.link.trouble):ye(s,a?.notice??null),o=r`<p class="fk-notice fk-offline" role="alert">${n}</p>`;if(!a?.room)return r`<div class="fk-teach fk-no-class">${o}${a?this.classes.view(a,t):r`<p role="status">${s("teach.connecting")}</p>${t}`}</div>`;let{room:i,activity:l}=a,c=g("reopen",s("teach.reopen"),()=>this.send({type:"open",on:!0}),{main:!0});return r`<div class="fk-teach" data-code=${i.code} data-activity=${l?.kind??"lobby"} data-status=${l?.status??d}>
      ${o}${this.head(i,t)}
      <div class="fk-teach-stage">
        ${i.open?d:r`<p class="fk-notice fk-closed-class">${s("teach.closed")} ${c}</p>`}
        ${w(l?.number,l?this.activityStage(l):this.lobby.view(a))}
      </div>
      <div class="fk-teach-side">${l&&i.open?tt(s,i,!1):d}${this.roster.view(a)}</div>
    </div>`}};function Je(e){let t=document.cookie.match(/(?:^|; )_xsrf=([^;]*)/)?.[1];return fetch(e,{cache:"no-store",headers:t?{"X-XSRFToken":t}:{}})}function Ge(e){let t=null,s=a=>{let n=a.target.closest("button");if(!n||!a.detail)return;let o=a.pointerType==="mouse"?4:30;t&&t.button!==n&&a.timeStamp-t.event.timeStamp<400&&Math.hypot(a.clientX-t.event.clientX,a.clientY-t.event.clientY)<o?a.stopPropagation():t={event:a,button:n}};e.addEventListener("click",s,{capture:!0}),e.addEventListener("keydown",a=>a.repeat&&a.key==="Enter"&&a.preventDefault())}var ws=e=>/[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/.test(e)?`\u2068${e}\u2069`:e;function Xe(e,t){return t.flatMap(a=>a?[a.toLowerCase(),a.toLowerCase().split("-")[0]]:[]).find(a=>Object.hasOwn(e,a))??"en"}function Qe(e,t){let s=e[t],a=new Intl.PluralRules(t);return Object.assign((o,i={})=>{let l=s[o]??s[`${o}.${a.select(Number(i.n))}`]??s[`${o}.other`];return l===void 0&&console.error(`Flunkern has no text "${o}"`),(l??o).replace(/\{(\w+)\}/g,(c,h)=>ws(String(i[h]??c)))},{lang:t})}var dt=document.documentElement,Qt={ArrowRight:1,PageDown:1,ArrowLeft:-1,PageUp:-1},Xt=class{constructor(t,s){this.model=t,this.catalogue=JSON.parse(t.get("_texts")),this.inApp="fkApp"in dt.dataset,this.root=document.createElement("div"),this.root.className="fk fk-widget",this.root.dataset.lmSuppressShortcuts="true",Ge(this.root),this.t=this.#t(),this.component=s(this)}#t(){let t=[this.model.get("lang"),this.inApp?dt.lang:null,...navigator.languages],s=this.inApp?void 0:document.body.dataset.jpThemeLight,a=s?s==="false":matchMedia("(prefers-color-scheme: dark)").matches;return this.root.dataset.theme=dt.dataset.fkTheme??(a?"dark":"light"),this.root.lang=Xe(this.catalogue,t),Qe(this.catalogue,this.root.lang)}adapt(){this.t=this.#t(),this.redraw()}send(t,s){this.model.send(t,void 0,s)}ask(t){let s=Math.random();return new Promise(a=>{let n=o=>{o.request===s&&(this.model.off("msg:custom",n),a(o))};this.model.on("msg:custom",n),this.send({...t,request:s})})}onKey=t=>{let s=Qt[t.key],a=t.target.matches("select, input[type=text], [type=range]"),n=!(t.altKey||t.ctrlKey||t.metaKey||t.shiftKey);s&&n&&(!a||t.key.startsWith("Page"))&&this.component.turnPage?.(s)&&t.preventDefault()};speak(t){this.model.set("lang",t),this.model.save_changes()}get focused(){return this.root.contains(document.activeElement)}redraw(){let t=this.focused,s=this.find('[data-focus="grab"]');vt(this.component.view(),this.root);let a=this.find('[data-focus="grab"]'),n=!this.focused||document.activeElement?.matches('[data-focus="wait"], :disabled');t&&a&&(a!==s||n)?a.focus():t&&n&&(this.find('[data-focus="first"]')??this.find('[data-focus="wait"]'))?.focus({preventScroll:!0}),this.component.drawn?.()}find(t){return this.root.querySelector(t)}};function Ze(e,t,s){let a=new Xt(t,e),n=()=>{a.component.show(JSON.parse(t.get("_screen"))),a.redraw()},o=()=>a.adapt(),i=new MutationObserver(o);i.observe(dt,{attributeFilter:["lang","data-fk-theme"]}),i.observe(document.body,{attributeFilter:["data-jp-theme-light"]}),t.on("change:_screen",n),t.on("change:lang",o);let l=a.inApp?dt:a.root;l.addEventListener("keydown",a.onKey),s.classList.add("fk-holder"),s.append(a.root),n();let c=()=>{i.disconnect(),l.removeEventListener("keydown",a.onKey),t.off("change:_screen",n),t.off("change:lang",o),a.component.stop?.()};return{component:a.component,stop:c}}var Zt=class extends Ct{dialog=document.createElement("dialog");question=null;asked=null;guessed=()=>{};large=!1;resize(t){let s=this.asking?.activity.result?.median;!t&&s&&this.asked?.number===this.activity?.number&&this.asked?.guessed(s);let{dialog:a}=this,n=a.open;if(n&&t===this.large)return this.host.redraw();this.large=t,a.close(),this.host.redraw(),t?a.showModal():a.show(),!t&&n&&document.activeElement.blur()}async pose(){let{question:t,guessed:s}=this,{screen:a,room:n,students:o}=this;if(!t||!a)return;if(!n?.open)return this.resize(!0);this.question=null;let{failed:i}=await this.start("ask",{question:t});this.asked=i?null:{number:this.activity?.number??0,guessed:s},this.resize(i||o.every(l=>l.away)||this.asking?.activity.showing!=="nothing")}show(t){let s=this.asking?.activity;super.show(t);let a=this.asking?.activity;a&&a.number===s?.number&&a.showing!==s.showing&&this.resize(!0),this.pose()}click=t=>{let s=Qt[t.key],a=t.target.matches("input, select")&&!t.key.startsWith("Page");if(!s||a||!this.dialog.open)return;let{asking:n}=this;if(s>0&&n?.activity.showing==="nothing")n.reveal(n.activity.question.guess?"answers":"all");else if(this.large)this.resize(!1);else return;t.preventDefault(),t.stopPropagation()};view(){let{t}=this.host,{room:s,asking:a}=this;this.dialog.setAttribute("aria-label",t("step.ask_class"));let n=()=>{this.question=null,this.resize(!1),s||this.dialog.close()};return this.large?super.view(g("to-lesson",t("teach.to_lesson"),n,{main:!0})):r`<div class="fk-class-bar">
      <p role="status">${this.link.trouble?t(this.link.trouble):r`${J(t,s?.simulated)} <b>${a?.turnout}</b> ${s?Y(s.code):d}`}</p>
      ${a?.reveals()} ${g("enlarge",t("teach.enlarge"),()=>this.resize(!0))}
      <button type="button" class="fk-button" data-action="hide" aria-label=${t("teach.hide")} @click=${()=>this.dialog.close()}>×</button>
    </div>`}},U;async function _s(e){let t=await Je(`${_()}teach/texts`);if(!t.ok)throw new Error(t.statusText);let s=await t.text();if(U)return U;let a=Object.assign(document.createElement("link"),{rel:"stylesheet",href:Ut("classroom.css")});document.head.append(a);let n=Ye(c=>c==="_texts"?s:e),o=document.createElement("div"),i=Ze(c=>new Zt(c,n),n,o).component,{dialog:l}=i;return l.className="fk fk-class-panel",l.append(o),l.addEventListener("keydown",c=>i.large&&c.stopPropagation()),l.addEventListener("cancel",c=>{c.preventDefault(),i.resize(!1)}),"fkProjector"in document.documentElement.dataset&&addEventListener("keydown",i.click,{capture:!0}),document.body.append(l),i}async function Mi(e,t,s){U??=await _s(s),Object.assign(U,{question:e,guessed:t}),U.screen||U.resize(!1),await U.pose()}export{Mi as ask};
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

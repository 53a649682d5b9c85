var re=globalThis,Ae=a=>a,Nt=re.trustedTypes,Te=Nt?Nt.createPolicy("lit-html",{createHTML:a=>a}):void 0,le="$lit$",I=`lit$${Math.random().toFixed(9).slice(2)}$`,ce="?"+I,Ts=`<${ce}>`,Y=document,bt=()=>Y.createComment(""),kt=a=>a===null||typeof a!="object"&&typeof a!="function",he=Array.isArray,Pe=a=>he(a)||typeof a?.[Symbol.iterator]=="function",ie=`[ 	
\f\r]`,vt=/<(?:(!--|\/[^a-zA-Z])|(\/?[a-zA-Z][^>\s]*)|(\/?$))/g,Ee=/-->/g,Se=/>/g,K=RegExp(`>|${ie}(?:([^\\s"'>=/]+)(${ie}*=${ie}*(?:[^ 	
\f\r"'\`<>=]|("|')|))|$)`,"g"),Me=/'/g,Ne=/"/g,Oe=/^(?:script|style|textarea|title)$/i,de=a=>(t,...e)=>({_$litType$:a,strings:t,values:e}),r=de(1),Ie=de(2),oa=de(3),w=Symbol.for("lit-noChange"),d=Symbol.for("lit-nothing"),Ce=new WeakMap,W=Y.createTreeWalker(Y,129);function Le(a,t){if(!he(a)||!a.hasOwnProperty("raw"))throw Error("invalid template strings array");return Te!==void 0?Te.createHTML(t):t}var Be=(a,t)=>{let e=a.length-1,s=[],o,n=t===2?"<svg>":t===3?"<math>":"",i=vt;for(let l=0;l<e;l++){let c=a[l],h,u,p=-1,m=0;for(;m<c.length&&(i.lastIndex=m,u=i.exec(c),u!==null);)m=i.lastIndex,i===vt?u[1]==="!--"?i=Ee:u[1]!==void 0?i=Se:u[2]!==void 0?(Oe.test(u[2])&&(o=RegExp("</"+u[2],"g")),i=K):u[3]!==void 0&&(i=K):i===K?u[0]===">"?(i=o??vt,p=-1):u[1]===void 0?p=-2:(p=i.lastIndex-u[2].length,h=u[1],i=u[3]===void 0?K:u[3]==='"'?Ne:Me):i===Ne||i===Me?i=K:i===Ee||i===Se?i=vt:(i=K,o=void 0);let f=i===K&&a[l+1].startsWith("/>")?" ":"";n+=i===vt?c+Ts:p>=0?(s.push(h),c.slice(0,p)+le+c.slice(p)+I+f):c+I+(p===-2?l:f)}return[Le(a,n+(a[e]||"<?>")+(t===2?"</svg>":t===3?"</math>":"")),s]},yt=class a{constructor({strings:t,_$litType$:e},s){let o;this.parts=[];let n=0,i=0,l=t.length-1,c=this.parts,[h,u]=Be(t,e);if(this.el=a.createElement(h,s),W.currentNode=this.el.content,e===2||e===3){let p=this.el.content.firstChild;p.replaceWith(...p.childNodes)}for(;(o=W.nextNode())!==null&&c.length<l;){if(o.nodeType===1){if(o.hasAttributes())for(let p of o.getAttributeNames())if(p.endsWith(le)){let m=u[i++],f=o.getAttribute(p).split(I),g=/([.?@])?(.*)/.exec(m);c.push({type:1,index:n,name:g[2],strings:f,ctor:g[1]==="."?Pt:g[1]==="?"?Ot:g[1]==="@"?It:G}),o.removeAttribute(p)}else p.startsWith(I)&&(c.push({type:6,index:n}),o.removeAttribute(p));if(Oe.test(o.tagName)){let p=o.textContent.split(I),m=p.length-1;if(m>0){o.textContent=Nt?Nt.emptyScript:"";for(let f=0;f<m;f++)o.append(p[f],bt()),W.nextNode(),c.push({type:2,index:++n});o.append(p[m],bt())}}}else if(o.nodeType===8)if(o.data===ce)c.push({type:2,index:n});else{let p=-1;for(;(p=o.data.indexOf(I,p+1))!==-1;)c.push({type:7,index:n}),p+=I.length-1}n++}}static createElement(t,e){let s=Y.createElement("template");return s.innerHTML=t,s}};function J(a,t,e=a,s){if(t===w)return t;let o=s!==void 0?e._$Co?.[s]:e._$Cl,n=kt(t)?void 0:t._$litDirective$;return o?.constructor!==n&&(o?._$AO?.(!1),n===void 0?o=void 0:(o=new n(a),o._$AT(a,e,s)),s!==void 0?(e._$Co??=[])[s]=o:e._$Cl=o),o!==void 0&&(t=J(a,o._$AS(a,t.values),o,s)),t}var Ct=class{constructor(t,e){this._$AV=[],this._$AN=void 0,this._$AD=t,this._$AM=e}get parentNode(){return this._$AM.parentNode}get _$AU(){return this._$AM._$AU}u(t){let{el:{content:e},parts:s}=this._$AD,o=(t?.creationScope??Y).importNode(e,!0);W.currentNode=o;let n=W.nextNode(),i=0,l=0,c=s[0];for(;c!==void 0;){if(i===c.index){let h;c.type===2?h=new at(n,n.nextSibling,this,t):c.type===1?h=new c.ctor(n,c.name,c.strings,this,t):c.type===6&&(h=new Lt(n,this,t)),this._$AV.push(h),c=s[++l]}i!==c?.index&&(n=W.nextNode(),i++)}return W.currentNode=Y,o}p(t){let e=0;for(let s of this._$AV)s!==void 0&&(s.strings!==void 0?(s._$AI(t,s,e),e+=s.strings.length-2):s._$AI(t[e])),e++}},at=class a{get _$AU(){return this._$AM?._$AU??this._$Cv}constructor(t,e,s,o){this.type=2,this._$AH=d,this._$AN=void 0,this._$AA=t,this._$AB=e,this._$AM=s,this.options=o,this._$Cv=o?.isConnected??!0}get parentNode(){let t=this._$AA.parentNode,e=this._$AM;return e!==void 0&&t?.nodeType===11&&(t=e.parentNode),t}get startNode(){return this._$AA}get endNode(){return this._$AB}_$AI(t,e=this){t=J(this,t,e),kt(t)?t===d||t==null||t===""?(this._$AH!==d&&this._$AR(),this._$AH=d):t!==this._$AH&&t!==w&&this._(t):t._$litType$!==void 0?this.$(t):t.nodeType!==void 0?this.T(t):Pe(t)?this.k(t):this._(t)}O(t){return this._$AA.parentNode.insertBefore(t,this._$AB)}T(t){this._$AH!==t&&(this._$AR(),this._$AH=this.O(t))}_(t){this._$AH!==d&&kt(this._$AH)?this._$AA.nextSibling.data=t:this.T(Y.createTextNode(t)),this._$AH=t}$(t){let{values:e,_$litType$:s}=t,o=typeof s=="number"?this._$AC(t):(s.el===void 0&&(s.el=yt.createElement(Le(s.h,s.h[0]),this.options)),s);if(this._$AH?._$AD===o)this._$AH.p(e);else{let n=new Ct(o,this),i=n.u(this.options);n.p(e),this.T(i),this._$AH=n}}_$AC(t){let e=Ce.get(t.strings);return e===void 0&&Ce.set(t.strings,e=new yt(t)),e}k(t){he(this._$AH)||(this._$AH=[],this._$AR());let e=this._$AH,s,o=0;for(let n of t)o===e.length?e.push(s=new a(this.O(bt()),this.O(bt()),this,this.options)):s=e[o],s._$AI(n),o++;o<e.length&&(this._$AR(s&&s._$AB.nextSibling,o),e.length=o)}_$AR(t=this._$AA.nextSibling,e){for(this._$AP?.(!1,!0,e);t!==this._$AB;){let s=Ae(t).nextSibling;Ae(t).remove(),t=s}}setConnected(t){this._$AM===void 0&&(this._$Cv=t,this._$AP?.(t))}},G=class{get tagName(){return this.element.tagName}get _$AU(){return this._$AM._$AU}constructor(t,e,s,o,n){this.type=1,this._$AH=d,this._$AN=void 0,this.element=t,this.name=e,this._$AM=o,this.options=n,s.length>2||s[0]!==""||s[1]!==""?(this._$AH=Array(s.length-1).fill(new String),this.strings=s):this._$AH=d}_$AI(t,e=this,s,o){let n=this.strings,i=!1;if(n===void 0)t=J(this,t,e,0),i=!kt(t)||t!==this._$AH&&t!==w,i&&(this._$AH=t);else{let l=t,c,h;for(t=n[0],c=0;c<n.length-1;c++)h=J(this,l[s+c],e,c),h===w&&(h=this._$AH[c]),i||=!kt(h)||h!==this._$AH[c],h===d?t=d:t!==d&&(t+=(h??"")+n[c+1]),this._$AH[c]=h}i&&!o&&this.j(t)}j(t){t===d?this.element.removeAttribute(this.name):this.element.setAttribute(this.name,t??"")}},Pt=class extends G{constructor(){super(...arguments),this.type=3}j(t){this.element[this.name]=t===d?void 0:t}},Ot=class extends G{constructor(){super(...arguments),this.type=4}j(t){this.element.toggleAttribute(this.name,!!t&&t!==d)}},It=class extends G{constructor(t,e,s,o,n){super(t,e,s,o,n),this.type=5}_$AI(t,e=this){if((t=J(this,t,e,0)??d)===w)return;let s=this._$AH,o=t===d&&s!==d||t.capture!==s.capture||t.once!==s.once||t.passive!==s.passive,n=t!==d&&(s===d||o);o&&this.element.removeEventListener(this.name,this,s),n&&this.element.addEventListener(this.name,this,t),this._$AH=t}handleEvent(t){typeof this._$AH=="function"?this._$AH.call(this.options?.host??this.element,t):this._$AH.handleEvent(t)}},Lt=class{constructor(t,e,s){this.element=t,this.type=6,this._$AN=void 0,this._$AM=e,this.options=s}get _$AU(){return this._$AM._$AU}_$AI(t){J(this,t)}},Re={M:le,P:I,A:ce,C:1,L:Be,R:Ct,D:Pe,V:J,I:at,H:G,N:Ot,U:It,B:Pt,F:Lt},Es=re.litHtmlPolyfillSupport;Es?.(yt,at),(re.litHtmlVersions??=[]).push("3.3.3");var ot=(a,t,e)=>{let s=e?.renderBefore??t,o=s._$litPart$;if(o===void 0){let n=e?.renderBefore??null;s._$litPart$=o=new at(t.insertBefore(bt(),n),n,void 0,e??{})}return o._$AI(a),o};var X=a=>t=>typeof t=="string"?t:`${t?.[a]??t?.en??""}`,Q=a=>`${(100*a).toFixed(2)}%`;var b=a=>r`<span class="fk-art" data-art=${a}></span>`;var qe=["aubergine","tomato","carrot","pepper","potato","cucumber"],nt=["bomb","choice","reverse","double"];function E(a){let[t,e=""]=a.split("-");return{kind:t,value:e}}function it(a){let[t,e,,s]=a.split(" ");return{move:a,action:t,card:e,claim:s}}function _(a,t){let{kind:e,value:s}=E(t);return`${a(`card.${e}`)} ${s}`.trim()}function T(a,t){let{kind:e,value:s}=E(t),o=nt.includes(e)&&e!=="bomb"?a(`short.${e}`):a(`card.${e}`);return r`<span class="fk-card ${s?"":"fk-action"}" data-kind=${e} aria-hidden="true">
    ${s?r`<b>${s}</b>`:d}${b(e)}<i>${o}</i>
  </span>`}var q=()=>r`<span class="fk-back fk-art" data-art="back"></span>`;function wt(a){let t=Math.min(a,7);return r`<span class="fk-fan" aria-hidden="true">
    ${Array.from({length:t},(e,s)=>r`<span style="--i:${s-(t-1)/2}">${q()}</span>`)}
  </span>`}var Bt=(a,t)=>r`<span class="fk-flip" ?data-up=${!!t}>${q()}${t?T(a,t):d}</span>`;function je(a,{card:t,claim:e,double:s,verdict:o,count:n,owed:i},l){let{kind:c,value:h}=E(t),u=a("count.cards",{n}),p=u;n<i?p=a("penalty.short",{cards:u,owed:i}):s&&(p=a(h?"penalty.doubled":"penalty.not_doubled",{cards:u,value:h}));let m=h&&a(`a.${c}`);return a(`reveal.${o}`,{...l,claim:a(`a.${e}`),card:m,value:h,penalty:p})}function He(a,t,e,s,o,n){return r`<div class="fk-reveal" data-verdict=${s?.verdict??d}>
    ${s?r`<p class="fk-shout">${t.accuser?r`<small>${t.accuser}:</small>`:d} ${a(s.double?"reveal.shout_double":"reveal.shout")}</p>`:d}
    <div class="fk-evidence">
      <p class="fk-bubble" data-kind=${e}>
        <small>${t.accused?a("pile.says",{name:t.accused}):a("pile.claim")}</small>${b(e)}<b>${a(`card.${e}`)}</b>
      </p>
      ${Bt(a,s?.card??null)}
      ${s?r`<p class="fk-verdict"><b>${a(`verdict.${s.verdict}`)}</b><span>+${s.count}</span><small>${t.taker}</small></p>`:d}
    </div>
    <p class="fk-sentence">${o}</p>
    ${n}
  </div>`}function Rt(a,t){let e=t.map(({name:s,bot:o},n)=>s||a(o?`bot.${o}.name`:"board.player",{n:n+1}));return e.map((s,o)=>{let n=e.slice(0,o).filter(i=>i===s).length;return n?`${s} ${n+1}`:s})}var _t=a=>a.own_device||a.seats.filter(t=>!t.bot).length===1?a.viewer:null,pe=(a,t,e)=>je(a,t,{accused:e[t.accused],accuser:e[t.seat]});function ue(a,t,e,s){let o=e[t.seat];if(t.type==="concession")return a("log.concede",{name:o});if(t.type==="accusation"){let l=t.ran_out?` ${a(s?"log.ran_out":"log.reshuffle")}`:"";return`${a("log.accuse",{name:o})} ${pe(a,t,e)}${l}`}let n=a(`a.${t.claim}`);if(!t.face_up)return a(t.named?"log.open":"log.follow",{name:o,claim:n});let i=t.named&&t.card!=="choice"?` ${a("log.named",{claim:n})}`:"";return a(`log.${t.card}`,{name:o,claim:n})+i}function rt(a,t,e){if(t.result){let{winners:l,reason:c}=t.result,h=new Intl.ListFormat(a.lang).format(l.map(p=>e[p])),u=l[0]===_t(t)?"end.you_win":"end.winner";return[a(l.length>1?"end.winners":u,{names:h}),a(`end.${c}`)]}let s=e[t.turn];if(!t.legal_moves.length)return[a("board.their_turn",{name:s}),xt(a,t,e)];let o=a(_t(t)===null?"board.named_turn":"board.your_turn",{name:s});if(!t.claim)return[o,a("board.open")];let n=t.legal_moves.includes("concede")?"board.last_card":"board.follow_or_accuse",i={claim:a(`a.${t.claim}`),name:e[t.previous]};return[o,a(t.accusable?n:"board.follow",i)]}function xt(a,t,e){let s=t.log.at(-1);return s?ue(a,s,e,t.draw_size===0):""}function S(a,t,e=[]){if(!t)return"";let{seat:s,why:o}=t.values;return a(t.key,{...t.values,name:e[Number(s)]??"",why:o?a(`${o}`):""})}var lt=a=>({t:a,say:X(a.lang),act(){},drag(){}}),me=(a,t)=>a("class.student",{n:t}),M=(a,t)=>"bot"in t?a(`bot.${t.bot}.name`):t.name||me(a,t.number),De=a=>"away"in a&&a.away;function fe(a,t){let e=M(a,t);return"bot"in t?{name:e,bot:t.bot}:{name:e,bot:t.away?"mystery":null,number:t.name?void 0:t.number}}var Ue=(a,{scene:t,people:e})=>({...t,seats:e.map(s=>fe(a,s)),own_device:!0}),qt=a=>`${a.slice(0,3)} ${a.slice(3)}`,ct=(a,t)=>t?r`<mark class="fk-simulated">${a("class.simulated")}</mark>`:d;function Fe(a,t){let e=t?.values.says;return e&&typeof e=="object"?X(a.lang)(e):S(a,t)}var L={ATTRIBUTE:1,CHILD:2,PROPERTY:3,BOOLEAN_ATTRIBUTE:4,EVENT:5,ELEMENT:6},j=a=>(...t)=>({_$litDirective$:a,values:t}),N=class{constructor(t){}get _$AU(){return this._$AM._$AU}_$AT(t,e,s){this._$Ct=t,this._$AM=e,this._$Ci=s}_$AS(t,e){return this.update(t,e)}update(t,e){return this.render(...e)}};var{I:Ss}=Re,Ve=a=>a;var Ke=a=>a.strings===void 0,ze=()=>document.createComment(""),ht=(a,t,e)=>{let s=a._$AA.parentNode,o=t===void 0?a._$AB:t._$AA;if(e===void 0){let n=s.insertBefore(ze(),o),i=s.insertBefore(ze(),o);e=new Ss(n,i,a,a.options)}else{let n=e._$AB.nextSibling,i=e._$AM,l=i!==a;if(l){let c;e._$AQ?.(a),e._$AM=a,e._$AP!==void 0&&(c=a._$AU)!==i._$AU&&e._$AP(c)}if(n!==o||l){let c=e._$AA;for(;c!==n;){let h=Ve(c).nextSibling;Ve(s).insertBefore(c,o),c=h}}}return e},H=(a,t,e=a)=>(a._$AI(t,e),a),Ms={},dt=(a,t=Ms)=>a._$AH=t,We=a=>a._$AH,jt=a=>{a._$AR(),a._$AA.remove()};var x=j(class extends N{constructor(){super(...arguments),this.key=d}render(a,t){return this.key=a,t}update(a,[t,e]){return t!==this.key&&(dt(a),this.key=t),e}});var Ye=a=>Intl.Segmenter?Array.from(new Intl.Segmenter().segment(a),({segment:t})=>t):[...a],Je=a=>a.replace(/\p{Surrogate}/gu,"\uFFFD");function D(){let a=()=>JSON.parse(document.getElementById("jupyter-config-data")?.textContent??"{}").baseUrl;return document.documentElement.dataset.fkApp??`${a()??"/"}flunkern/`}var[Ns,Cs,Ps,Os]=[5e3,6e3,1e3,1200],Is={1008:"class.too_fast",1009:"class.too_large",1013:"class.too_many"},Ht=class{trouble=null;#t=null;#e=[];#l="null";#n={};#s={silence:0,retry:0,offline:0,ping:0};#a=0;constructor(t){this.options=t,this.#c(),this.#s.ping=setInterval(this.#o,Ns),document.addEventListener("visibilitychange",this.#o),addEventListener("online",this.#o)}#c(){let t=new WebSocket(new URL(D()+this.options.path,location.href.replace(/^http/,"ws")));this.#t=t,this.#d(),t.onopen=()=>{let e=this.options.hello();this.#a=Math.random(),this.#i(e?{...e,request:this.#a}:{type:"ping"}),e||this.#h()},t.onmessage=e=>this.#f(JSON.parse(e.data)),t.onclose=e=>this.#p(Is[e.code])}#h(){this.#a=0,this.#e[0]&&this.#i(this.#e[0])}#i(t){this.#t?.readyState===WebSocket.OPEN&&(this.#t.send(JSON.stringify(t,(e,s)=>typeof s=="string"?Je(s):s)),this.#d())}#d(){this.#s.silence||=setTimeout(()=>this.#p(),Cs)}#o=()=>this.#i({type:"ping"});#f(t){for(let n of["silence","offline"])clearTimeout(this.#s[n]),this.#s[n]=0;let e=JSON.stringify(t.screen),s=e!==this.#l||this.trouble;[this.#l,this.trouble]=[e,null];let o=!this.#a&&t.request!==void 0&&t.request===this.#e[0]?.request;o&&this.#e.shift(),(o||this.#a&&t.request===this.#a)&&this.#h(),s&&this.#r("change:_screen"),o&&this.#r("msg:custom",t)}#p(t){if(this.#m(),t||!this.options.resends)for(let s of this.#e.splice(0))this.#u(s);let e=()=>{this.trouble=t??"class.offline",this.#r("change:_screen")};t?e():this.#s.offline||=setTimeout(e,Os),this.#s.retry=setTimeout(()=>this.#c(),Ps*(t?4:.3+Math.random()))}#u({request:t}){queueMicrotask(()=>this.#r("msg:custom",{request:t,failed:!0}))}#m(){clearTimeout(this.#s.silence),this.#s.silence=0,this.#t&&(this.#t.onopen=this.#t.onmessage=this.#t.onclose=null,this.#t.close(),this.#t=null)}#r(t,e){for(let s of[...this.#n[t]??[]])s(e)}send(t){let e={request:Math.random(),...t};if(this.#e.length>3)return this.#u(e);this.#e.push(e)===1&&!this.#a&&this.#i(e)}get(t){return t==="_screen"?this.#l:this.options.get(t)}set(){}save_changes(){}on(t,e){this.#n[t]??=new Set,this.#n[t].add(e)}off(t,e){this.#n[t]?.delete(e)}close(){this.#m();for(let t of Object.values(this.#s))clearTimeout(t);document.removeEventListener("visibilitychange",this.#o),removeEventListener("online",this.#o)}};function Z(a){try{return localStorage.getItem(`flunkern.${a}`)}catch{return null}}function pt(a,t){try{localStorage.setItem(`flunkern.${a}`,t)}catch{}}var U=j(class extends N{constructor(a){if(super(a),a.type!==L.PROPERTY&&a.type!==L.ATTRIBUTE&&a.type!==L.BOOLEAN_ATTRIBUTE)throw Error("The `live` directive is not allowed on child or event bindings");if(!Ke(a))throw Error("`live` bindings can only contain a single expression")}render(a){return a}update(a,[t]){if(t===w||t===d)return t;let e=a.element,s=a.name;if(a.type===L.PROPERTY){if(t===e[s])return w}else if(a.type===L.BOOLEAN_ATTRIBUTE){if(!!t===e.hasAttribute(s))return w}else if(a.type===L.ATTRIBUTE&&e.getAttribute(s)===t+"")return w;return dt(a),t}});var k=a=>a.target,$=(a,t,e,{main:s,focus:o,disabled:n}={})=>r`<button type="button" class="fk-button ${s?"fk-main":""}" data-action=${a}
    data-focus=${o??d} aria-disabled=${n?"true":d}
    @click=${n?null:e}>${t}</button>`,tt=(a,t,e,s,o)=>r`<select name=${a} aria-label=${t} @change=${n=>o(k(n).value)}>
    ${e.map(([n,i])=>r`<option value=${n} .selected=${U(n===s)}>${i}</option>`)}
  </select>`,et=(a,t,e,s,o)=>r`<div class="fk-segments" role="group" aria-label=${t} data-name=${a}>
    <span aria-hidden="true">${t}</span>
    <div>
      ${e.map(([n,i])=>r`<button type="button" value=${n} aria-pressed=${n===s} @click=${()=>o(n)}>${i}</button>`)}
    </div>
  </div>`;function ut({t:a},t,e){let s=["slow","normal","fast"].map(o=>[o,a(`speed.${o}`)]);return et("speed",a("speed.label"),s,t,e)}function B(a){if(a.inApp&&!a.model.get("lang"))return d;let t=Object.entries(a.catalogue).map(([e,s])=>[e,s.language]);return tt("lang",a.t("tools.language"),t,a.t.lang,e=>a.speak(e))}var C=(a,t,e,s)=>r`<label class="fk-check">
    <input type="checkbox" name=${a} .checked=${e} @change=${o=>s(k(o).checked)}>
    <span>${t}</span>
  </label>`;function Dt(a,{showing:t,home:e}){return t===e?d:$("home",a.t(`tools.to_${e}`),()=>a.send({type:"home"}))}function Ls({t:a,say:t,act:e},{cards:s,label:o,mark:n,pick:i,flip:l,pile:c}){let h=(u,p)=>{let m=u?_(a,u):a("step.face_down"),f=l?Bt(a,u):u?T(a,u):q(),g=n&&u?`${E(u).kind===n}`:d;return i?r`<button type="button" style="--i:${p}" data-card=${u} data-focus="first" aria-label=${m}
          @click=${()=>e("choose",u)}>${f}</button>`:r`<span role="img" style="--i:${p}" aria-label=${m} data-marked=${g}>${f}</span>`};return r`<div class="fk-laid" style="--n:${s.length}" ?data-pile=${c!==null}>
    <div>${s.map(h)}${c?r`<b class="fk-copies">${c}</b>`:d}</div>
    ${o?r`<p>${t(o)}</p>`:d}
  </div>`}function $e(a,{groups:t,who:e,says:s,verdict:o,trail:n,turn:i,slim:l}){let{t:c,say:h}=a,u=r`<div class="fk-speaker">${b(`${e}`)}<p>${h(s)}</p></div>`,p=n?.map(([f,g])=>r`<span role="img" aria-label=${_(c,f)} data-look=${g}>${T(c,f)}</span>`),m=r`<div class="fk-spots">
    ${t.map(f=>Ls(a,f))}
    ${o?r`<b class="fk-call" data-look=${o[0]}>${h(o[1])}</b>`:d}
  </div>`;return r`<div class="fk-scene ${l?"fk-slim":""}">
    ${e?u:d} ${t.length?x(i,m):d}
    ${n?r`<div class="fk-trail">${p}</div>`:d}
  </div>`}var mt=a=>r`<p class="fk-ask" aria-live="polite">${a.split(`
`).map(t=>r`<span>${t} </span>`)}</p>`;var ft=(a,{address:t,url:e,qr:s,code:o,locked:n,local:i,simulated:l},c)=>r`<div class="fk-invitation" ?data-large=${c} ?data-locked=${n}>
    <img src=${s} alt=${a("teach.qr")}>
    <div>
      ${c?r`<p>${a("teach.scan")}</p>`:d}
      <a href=${e} target="_blank">${t.replace(/^http:\/\//,"")}</a>
      ${c?r`<p>${a("teach.type")}</p>`:d}
      <b>${qt(o)}</b>
      ${n?r`<p>${a("teach.is_locked")}</p>`:d}
    </div>
    ${c&&i&&!l?r`<p class="fk-notice">${a("teach.local")}</p>`:d}
  </div>`;var Ge=({say:a},t)=>t.ticks.map(([e,s])=>r`<i class="fk-grid" style="bottom:${Q(e)}"><span>${a(s)}</span></i>`),Xe=({say:a},t)=>["zero","cursor","exact","guess"].map(e=>{let s=t.find(u=>u.look===e);if(!s)return d;let{way:o="level",at:n,label:i}=s,l=o==="level"?t.filter(u=>u.label&&u!==s):[],c=n>.16&&l.some(u=>u.at>n),h=e==="guess"&&l.some(u=>Math.abs(u.at-n)<.2)&&(n<.2||n>.7||l[0].at===n);return r`<i class="fk-rule" data-way=${o} data-look=${e} style="--at:${n}" ?data-crowded=${h} ?data-lower=${c||n>.9}>
      ${i?r`<span>${a(i)}</span>`:d}
    </i>`}),Qe=({say:a},t,e)=>r`<p class="fk-plot-key">
    ${t?r`<b>${a(t)}</b>`:d}
    ${e.map(({look:s,label:o})=>o?r`<span><i data-look=${s}></i>${a(o)}</span>`:d)}
  </p>`;function Ze(a,{columns:t,y:e,zero:s,title:o,key:n,levels:i=[],brick:l,last:c,fulcrum:h}){let{say:u}=a,p=g=>`bottom:${Q(Math.min(s,g))};height:${Q(Math.abs(g-s))}`,m=t.map(({filled:g,outlined:v,top:y,look:A},ne)=>r`<div data-look=${A} ?data-last=${!!l&&ne===c}>
      <i class="fk-filled" style=${p(g)}></i>
      <i class="fk-outlined" style=${p(v??s)} ?data-none=${Math.abs((v??s)-s)<.002}></i>
      <b style="bottom:${Q(Math.max(g,v??0))}">${u(y)}</b>
    </div>`),f=Object.entries(n).map(([g,v])=>({look:g,label:v}));return r`<div class="fk-bars" role="img" aria-label=${a.t("step.picture")} ?data-thin=${t.length>24}>
    ${Qe(a,null,f)}
    <div class="fk-field" ?data-bricks=${!!l} style="--brick:${l??1}">
      ${Ge(a,e)}<div class="fk-columns">${m}</div>${Xe(a,i)}
      ${h===void 0?d:r`<i class="fk-fulcrum" style="left:${Q(h)}"></i>`}
    </div>
    <p class="fk-names">${t.map(g=>r`<span>${g.art?b(g.art):d}<span>${u(g.name)}</span></span>`)}</p>
    ${o?r`<p class="fk-plot-title">${u(o)}</p>`:d}
  </div>`}var ts=({say:a},{head:t,rows:e})=>r`<table class="fk-numbers">
    <thead><tr>${t.map(s=>r`<th scope="col">${a(s)}</th>`)}</tr></thead>
    <tbody>
      ${e.map(([s,...o])=>r`<tr><th scope="row">${a(s)}</th>${o.map(n=>r`<td>${a(n)}</td>`)}</tr>`)}
    </tbody>
  </table>`;function $t(a,{hits:t,trials:e,low:s,high:o,mark:n}){if(!e)return r`<span class="fk-quiet">${a("rate.none")}</span>`;let i=new Intl.NumberFormat(a.lang,{style:"percent"}).format;return r`<span class="fk-range">
    <b>${a("rate.count",{hits:t,trials:e})}</b><small>${a("rate.between",{low:i(s),high:i(o)})}</small>
    <i style="--low:${s};--high:${o};--at:${t/e}">${n===void 0?d:r`<u style="--at:${n}"></u>`}</i>
  </span>`}function At(a,{chart:t,figures:e,table:s,assumes:o},n,i){let{t:l,say:c}=a;return r`<div class="fk-part fk-result">
    <div class="fk-picture">${Ze(a,t)}</div>
    <div class="fk-aside">
      ${n}
      <div class="fk-figures" ?hidden=${!e.length}>
        ${e.map(({name:h,label:u,shown:p,share:m,exact:f,rate:g})=>r`<div data-figure=${h}>
            <p>${c(u)}</p><p><b>${c(m??p)}</b>${m?r`<span>${c(p)}</span>`:d}</p>
            ${g?.trials?$t(l,g):d} ${f?r`<strong>${c(f)}</strong>`:d}
          </div>`)}
      </div>
      ${i}
    </div>
    <div class="fk-small-print">
      ${o?r`<p>${c(o)}</p>`:d}
      <details><summary>${l("step.table")}</summary>${ts(a,s)}</details>
    </div>
  </div>`}var Tt=(a,t,e)=>r`<div class="fk-turnout"><b>${a}</b><progress value=${t} max=${Math.max(e,1)} aria-label=${a}></progress></div>`;var Ut=class{counting=!1;constructor(t,e){this.teacher=t,this.activity=e}get counts(){let{answered:t,hands:e}=this.activity,s=e.reduce((o,n)=>o+n,0);return[t+s,this.teacher.students.length+s]}get turnout(){let[t,e]=this.counts;return this.teacher.host.t("teach.ask.answered",{done:t,all:e})}async reveal(t){this.counting&&(await this.handIn()).failed||(this.counting=!1,await this.teacher.send({type:"steer",showing:t}),this.teacher.host.redraw())}handIn=()=>{let e=[...this.teacher.host.root.querySelectorAll("[name=hands]")].map(s=>Number(s.value.normalize("NFKC").replace(/\D/g,"")));return e.length?this.teacher.send({type:"steer",hands:e}):Promise.resolve({})};reveals(){let{t}=this.teacher.host,{showing:e,question:s}=this.activity;return e==="all"?s.staged?$("another",t("teach.ask.another"),()=>this.teacher.start("ask"),{focus:"first"}):d:r`${$("reveal",t(e==="nothing"?"teach.ask.reveal":"teach.ask.exact"),()=>this.reveal("all"),{main:!0,focus:"first"})}
      ${e==="nothing"&&s.guess?$("guesses",t("teach.ask.guesses"),()=>this.reveal("answers")):d}`}hands(){let{host:t}=this.teacher,{t:e}=t,{say:s}=lt(e),o=()=>{this.counting=!0,t.redraw()};if(!this.counting)return $("hands",e("teach.ask.hands"),o);let n=this.activity.hand_labels;return r`<div class="fk-hands" role="group" aria-label=${e("teach.ask.hands")}>
      ${n.map((i,l)=>r`<label>${s(i)}<input type="text" name="hands" inputmode="numeric" maxlength="3" placeholder="0"
          autocomplete="off" value=${this.activity.hands[l]||""} data-focus=${l?d:"grab"} @change=${this.handIn}
          @focus=${c=>k(c).select()}></label>`)}
    </div>`}view(){let{host:t,room:e,students:s}=this.teacher,o=lt(t.t),{t:n,say:i}=o,{question:l}=this.activity,{staged:c}=l,h=l.scene?$e(o,l.scene):d;if(!this.activity.result){let m=e?.open&&!this.counting&&s.every(f=>f.away);return r`${mt(i(l.ask))}
        <div class="fk-part fk-result fk-unrevealed">
          <div class="fk-picture fk-felt-only" ?hidden=${!l.scene&&!m}>${m?ft(n,e,!0):h}</div>
          <div class="fk-aside">
            ${Tt(this.turnout,...this.counts)}
            <div class="fk-actions">${this.reveals()}</div>${this.hands()}
          </div>
          <div class="fk-small-print">${l.note?r`<p>${i(l.note)}</p>`:d}</div>
        </div>`}let u=r`<p class="fk-solved" data-status="right" role="status">
      <b>${n(c?"teach.ask.better":"step.solution")} <span>${i(l.solution)}</span></b> ${i(l.why)}</p>`,p=c&&l.scene?{...l.scene,groups:l.scene.groups.slice(1,2),who:null,slim:!0}:null;return r`${mt(i(l.ask))}
      ${At(o,{...this.activity.result,assumes:c?l.note:null},r`${p?$e(o,p):d}${l.solution?u:d}`,r`<div class="fk-actions">${this.reveals()}${this.hands()}</div>`)}`}};var es=(a,t,e)=>{let s=new Map;for(let o=t;o<=e;o++)s.set(a[o],o);return s},F=j(class extends N{constructor(a){if(super(a),a.type!==L.CHILD)throw Error("repeat() can only be used in text expressions")}dt(a,t,e){let s;e===void 0?e=t:t!==void 0&&(s=t);let o=[],n=[],i=0;for(let l of a)o[i]=s?s(l,i):i,n[i]=e(l,i),i++;return{values:n,keys:o}}render(a,t,e){return this.dt(a,t,e).values}update(a,[t,e,s]){let o=We(a),{values:n,keys:i}=this.dt(t,e,s);if(!Array.isArray(o))return this.ut=i,n;let l=this.ut??=[],c=[],h,u,p=0,m=o.length-1,f=0,g=n.length-1;for(;p<=m&&f<=g;)if(o[p]===null)p++;else if(o[m]===null)m--;else if(l[p]===i[f])c[f]=H(o[p],n[f]),p++,f++;else if(l[m]===i[g])c[g]=H(o[m],n[g]),m--,g--;else if(l[p]===i[g])c[g]=H(o[p],n[g]),ht(a,c[g+1],o[p]),p++,g--;else if(l[m]===i[f])c[f]=H(o[m],n[f]),ht(a,o[p],o[m]),m--,f++;else if(h===void 0&&(h=es(i,f,g),u=es(l,p,m)),h.has(l[p]))if(h.has(l[m])){let v=u.get(i[f]),y=v!==void 0?o[v]:null;if(y===null){let A=ht(a,o[p]);H(A,n[f]),c[f]=A}else c[f]=H(y,n[f]),ht(a,o[p],y),o[v]=null;f++}else jt(o[m]),m--;else jt(o[p]),p++;for(;f<=g;){let v=ht(a,c[g+1]);H(v,n[f]),c[f++]=v}for(;p<=m;){let v=o[p++];v!==null&&jt(v)}return this.ut=i,dt(a,c),w}});var Ft=class{deleting=null;constructor(t){this.teacher=t}confirm(t){this.deleting=t,this.teacher.host.redraw()}row=({code:t,title:e,created:s,simulated:o,open:n,students:i})=>{let{host:l,send:c}=this.teacher,{t:h}=l,p=[new Date(s*1e3).toLocaleString(h.lang,{dateStyle:"medium",timeStyle:"short"}),h("teach.students",{n:i}),n?qt(t):h("teach.is_closed")],m=this.deleting===t;return r`<li data-code=${t}>
      <p><b><bdi>${e||h("teach.untitled")}</bdi> ${ct(h,o)}</b><small>${m?h("teach.delete_about"):p.join(" \xB7 ")}</small></p>
      <div class="fk-actions">
        ${m?r`${$("really-delete",h("teach.really_delete"),()=>c({type:"delete",code:t}))}
              ${$("keep",h("teach.keep"),()=>this.confirm(null),{main:!0,focus:"grab"})}`:r`${$("enter",h("teach.open"),()=>c({type:"hello",code:t}))}${$("delete",h("teach.delete"),()=>this.confirm(t))}`}
      </div>
    </li>`};view(t,e){let{host:s,send:o}=this.teacher,{t:n}=s,i=l=>o({type:"create",simulated:l,title:s.find("[name=title]").value});return r`
      <div class="fk-mat fk-welcome">
        <div class="fk-welcome-art" aria-hidden="true">${["aubergine","tomato","carrot","pepper","cucumber"].map(b)}</div>
        <h2>${n("teach.title")}</h2>
        <p>${n("teach.lead")}</p>
        <div class="fk-actions">
          <input type="text" name="title" maxlength=${t.max_name} autocomplete="off" data-focus="first" aria-label=${n("teach.name")}
            placeholder=${n("teach.name")} @keydown=${l=>l.key==="Enter"&&i(!1)}>
          ${$("create",n("teach.create"),()=>i(!1),{main:!0})}
          ${$("rehearse",n("teach.rehearse"),()=>i(!0))}${e}
        </div>
        <p>${n("teach.no_phones")}<br><a href="${D()}privacy" target="_blank">${n("teach.privacy")}</a></p>
      </div>
      ${t.classes.length?r`<h2>${n("teach.earlier")}</h2><ul class="fk-classes">${F(t.classes,({code:l})=>l,this.row)}</ul>`:d}`}};var Et={ask:"teach.ask.title",draw:"teach.draw.title",duel:"teach.duel.title",tables:"teach.tables.title"},Bs=[["ask","sceptic","teach.ask.about"],["draw","aubergine","teach.draw.about"],["duel","double","teach.duel.about"],["tables","back","teach.tables.about"]],Vt=class{chosen=null;settings={ask:{},draw:{vegetable:"aubergine"},duel:{vegetable:"tomato",rounds:20},tables:{size:4,hand_size:8}};speed=null;constructor(t){this.teacher=t}change(t){Object.assign(this,t),this.teacher.host.redraw()}setup(t,e){let{host:s,start:o}=this.teacher,{t:n}=s,i=this.settings[t],l=this.speed??(e.simulated?"fast":"normal"),c=(p,m,f,g=String)=>et(p,n(m),f.map(v=>[`${v}`,g(v)]),`${i[p]}`,v=>{i[p]=f.find(y=>`${y}`===v)??v,s.redraw()}),h=p=>c("vegetable",p,qe,m=>n(`card.${m}`)),u={ask:()=>r`<p>${n("teach.ask.how")}</p><a class="fk-button" href="${D()}lessons#teachers">${n("teach.ask.lessons")}</a>`,draw:()=>h("teach.draw.which"),duel:()=>r`<p>${n("teach.duel.how")}</p>${h("pile.claim")}${c("rounds","teach.duel.rounds",[6,10,20,40])}`,tables:()=>r`<p>${n("teach.tables.how")}</p>${c("size","teach.tables.size",[3,4,5,6])}
        ${c("hand_size","teach.tables.hand",[2,4,8])}${ut(s,l,p=>this.change({speed:p}))}`};return r`<div class="fk-teach-card fk-choosing">
      <h3 tabindex="-1" data-focus="grab">${n(Et[t])}</h3>
      ${u[t]()}
      <div class="fk-actions">
        ${$("start",n(t==="ask"?"teach.ask.position":"teach.start"),()=>o(t,{...i,speed:l}),{main:!0})}
        ${$("back",n("board.cancel"),()=>this.change({chosen:null}))}
      </div>
    </div>`}earlier(t){let{host:e,send:s}=this.teacher,{t:o}=e;return t.length?r`<div class="fk-earlier" role="group" aria-label=${o("teach.so_far")}>
      <h3>${o("teach.so_far")}</h3>
      ${[...t].reverse().map(({number:n,kind:i,status:l,title:c})=>{let h=r`<b>${n}. ${o(Et[i])}</b>
          <small>${[l==="ended"&&o("teach.ended"),X(o.lang)(c)].filter(Boolean).join(" \xB7 ")}</small>`;return $("turn-to",h,()=>s({type:"turn_to",number:n}))})}
    </div>`:d}view({room:t,activities:e}){let{t:s}=this.teacher.host;return t.open?r`${this.chosen?this.setup(this.chosen,t):ft(s,t,!0)}
      <div class="fk-kinds">
        ${Bs.map(([o,n,i])=>r`<button type="button" data-choose=${o} aria-pressed=${o===this.chosen} data-focus="first"
            @click=${()=>this.change({chosen:o===this.chosen?null:o})}>
            ${b(n)}<b>${s(Et[o])}</b><small>${s(i)}</small></button>`)}
      </div>
      ${this.earlier(e)}`:this.earlier(e)}};function ss({host:{t:a},students:t,send:e},s){let o=lt(a),{allowed:n,most:i,status:l}=s,[c,h]=[t.filter(p=>p.done).length,t.length],u=p=>$(`more-${p}`,a("teach.draw.more",{n:p}),()=>e({type:"steer",allowed:Math.min(n+p,i)}),{disabled:n>=i||l!=="running"});return r`${mt(o.say(s.ask))}
    ${At(o,s.result,Tt(a("teach.draw.done",{done:c,all:h}),c,h),r`<div class="fk-actions">${u(1)}${u(5)}</div>`)}`}function as({host:{t:a},send:t},e){let s=lt(a),{played:o,planned:n,status:i,waiting:l}=e,c=l.filter(({who:p})=>!("bot"in p)).sort((p,m)=>p.round-m.round),h=r`<details class="fk-nudges"><summary>${a("teach.waiting_for")}</summary>
    ${c.slice(0,4).map(({group:p,state:m,who:f})=>$("nudge",a("teach.nudge",{name:M(a,f)}),()=>t({type:"steer",nudge:p,state:m})))}
  </details>`,u=Tt(a("teach.duel.played",{done:o,all:n}),o,n);return r`${mt(s.say(e.ask))} ${At(s,e.result,u,r`${e.told?d:$("equilibrium",a("teach.duel.show"),()=>t({type:"steer",told:!0}))}
    ${l.length&&i==="running"?h:d}`)}`}var Rs={ask:"answers",draw:"draws",duel:"duel",tables:"moves"},zt=class{chosen=null;removing=!1;constructor(t){this.teacher=t}choose(t,e=!1){this.removing=e,this.chosen=t,this.teacher.host.redraw()}editor(t,e){let{number:s,name:o,simulated:n,released:i}=t,{host:l,send:c}=this.teacher,{t:h}=l,u=m=>async()=>{let f=l.find("[name=nickname]").value;(await c({type:m,student:s,name:f})).failed||this.choose(null)},p=m=>{m.key==="Escape"&&this.choose(null),m.key==="Enter"&&k(m).name==="nickname"&&u("rename")()};return r`<div class="fk-editor" role="group" aria-label=${M(h,t)} @keydown=${p}>
      <input type="text" name="nickname" value=${o} maxlength=${e} autocomplete="off" data-focus="grab"
        aria-label=${h("teach.nickname")} placeholder=${me(h,s)}>
      ${$("rename",h("teach.rename"),u("rename"))}
      ${this.removing?$("really-remove",h("teach.really_remove"),u("remove"),{main:!0,focus:"first"}):$("remove",h("teach.remove"),()=>this.choose(s,!0))}
      ${n||i?d:$("release",h("teach.release"),u("release"))}
      ${n?d:r`<small>${h(i?"teach.released":"teach.release_about")}</small>`}
    </div>`}chip=t=>{let{t:e}=this.teacher.host,{number:s,done:o,away:n}=t,i=[o&&e("teach.done"),n&&e("teach.away")].filter(Boolean);return r`<li><button type="button" data-student=${s} ?data-done=${o} ?data-away=${n}
      aria-pressed=${s===this.chosen} @click=${()=>this.choose(s===this.chosen?null:s)}>
      <bdi>${M(e,t)}</bdi>${i.length?r`<span class="fk-unseen">, ${i.join(", ")}</span>`:d}</button></li>`};view({room:t,students:e,activity:s,activities:o,max_name:n}){let{host:i,send:l}=this.teacher,{t:c}=i,h=e.find(({number:f})=>f===this.chosen),u=e.filter(f=>f.away).length,p=(f,g)=>r`<label class="fk-check">
      <input type="checkbox" name=${f} .checked=${U(t[f])}
        @change=${v=>l({type:f,on:k(v).checked})}>${c(g)}</label>`,m=s?`${Rs[s.kind]}.csv`:"all.zip";return r`<div class="fk-teach-card fk-roster">
      <h3>${c("teach.students",{n:e.length})} ${u?r`<small>${c("teach.offline",{n:u})}</small>`:d}</h3>
      <ul>${F(e,({number:f})=>f,this.chip)}</ul>
      ${h?x(`${h.number}/${t.hide_names}`,this.editor(h,n)):d}
      <div class="fk-roster-tools">
        ${p("hide_names","teach.hide_names")}${p("locked","teach.lock")}
        ${o.length?r`<a class="fk-button" data-action="export" download href="${D()}teach/${t.code}/${m}?lang=${c.lang}"
              >${c(s?"teach.csv":"teach.export")}</a>`:d}
        ${!s&&t.open?$("close",c("teach.close"),()=>l({type:"open",on:!1})):d}
      </div>
    </div>`}};function ge(a,t,e,s=null){let o=t==="discard",n=Math.min(e,Math.round((o?2.2:1.1)*Math.sqrt(e))),i=l=>r`<span class="fk-layer" style="--i:${l};--turn:${o?l*47%23-9:0}deg">
    ${s&&l===n-1?T(a,s):q()}
  </span>`;return r`<div class="fk-pile" data-part=${t}>
    <div class="fk-heap">${Array.from({length:n},(l,c)=>i(c))}</div>
    <p><span>${a(`pile.${t}`)}</span> <b>${e}</b></p>
    ${s?r`<p class="fk-unseen">${a("pile.top",{card:_(a,s)})}</p>`:d}
  </div>`}function os(a,t,e){return t?r`<p class="fk-bubble" data-part="claim" data-kind=${t}>
    <small>${e?a("pile.says",{name:e}):a("pile.claim")}</small>
    ${b(t)}<b>${a(`card.${t}`)}</b>
  </p>`:r`<p class="fk-bubble fk-silent" data-part="claim">${a("pile.no_claim")}</p>`}var qs=r`<svg viewBox="0 0 24 24" aria-hidden="true"><path d="M19.5 14a8 8 0 1 1-1.5-7.5M19 2v5h-5"/></svg>`;function R(a,t,e){if(a.bot)return r`<span class="fk-avatar" aria-hidden="true">${b(a.bot)}</span>`;let s=a.number??(a.name?Ye(t)[0]:e+1);return r`<span class="fk-avatar fk-person" style="--place:${e}" aria-hidden="true">${s}</span>`}function ns(a){let[t,e]=[Math.sin(2*Math.PI*a),Math.cos(2*Math.PI*a)],s=Math.atan2(-t,-2.2*e);return`--x:${(-t).toFixed(3)};--y:${e.toFixed(3)};--heading:${s.toFixed(3)}rad`}function ve(a,t,e,s){let o=t.seats.length,n=_t(t)??0,i=t.seats.map((p,m)=>(n+m)%o),l=t.log.at(-1),c=l?.type==="play"&&(l.named||!l.face_up)?e[l.seat]:void 0,h=(p,m)=>{let f=p===t.turn&&!t.result,g=t.hand_sizes[p];return r`<li class="fk-seat" style=${ns(m/o)} data-seat=${p} aria-current=${f}>
      ${R(t.seats[p],e[p],p)}
      <span class="fk-name"><bdi>${e[p]}</bdi></span>
      <span class="fk-holding">${wt(g)}<b aria-hidden="true">${g}</b>${p===_t(t)?r`<small>${a("board.you")}</small>`:d}</span>
      <span class="fk-unseen">${a("count.cards",{n:g})}${f?`, ${a("board.to_move")}`:""}</span>
    </li>`},u=o===2?[.25,.75]:i.map((p,m)=>(m+.5)/o);return r`<div class="fk-felt" data-direction=${t.direction} data-seats=${o}>
    <div class="fk-top" ?inert=${!!s}>
      ${u.map(p=>r`<span class="fk-arrow" style=${ns(p)}></span>`)}
      <ul class="fk-seats" aria-label=${a("board.seats")} data-part="seats">${i.map(h)}</ul>
      <div class="fk-middle">
        ${ge(a,"draw",t.draw_size)}${ge(a,"discard",t.discard_size,t.top)}
        ${os(a,t.claim,c)}
      </div>
      <p class="fk-chip fk-direction" data-part="direction">
        ${qs}${a(t.direction===1?"board.clockwise":"board.anticlockwise")}
      </p>
      <p class="fk-chip fk-shuffles ${t.reshuffled?"fk-alarm":""}" data-part="reshuffled">
        ${a(t.reshuffled?"board.reshuffled":"board.not_reshuffled")}
      </p>
    </div>
    ${s}
  </div>`}function is(a,t,e,s){if(!a||matchMedia("(prefers-reduced-motion: reduce)").matches)return;let o=a.getBoundingClientRect(),[n,i]=[t,e].map(l=>{let c=a.querySelector(l)?.getBoundingClientRect()??o;return`${c.left+c.width/2-o.left}px ${c.top+c.height/2-o.top}px`});for(let l=0;l<Math.min(s,12);l++){let c=document.createElement("span");c.className="fk-flying",ot(q(),c),a.prepend(c);let h=[{translate:n,rotate:"0deg",opacity:1},{opacity:1,offset:.85},{translate:i,rotate:`${20-l*29%40}deg`,opacity:0}],u=c.animate(h,{duration:420,delay:l*70,easing:"ease-in-out"});u.onfinish=u.oncancel=()=>c.remove()}}var P=class{reveal=null;picked=null;#t=null;constructor(t,e,s){this.host=t,this.onMove=s,this.scene=e,this.newest=e}get names(){return Rt(this.host.t,this.scene.seats)}get playable(){return this.onMove!==null}show(t,e=t.moves===this.newest.moves+1){let s=this.newest;if(this.newest=t,t.moves===s.moves){t.viewer!==s.viewer&&(this.picked=null),this.reveal||(this.scene=t);return}let o=e?t.log.at(-1):void 0;if(this.picked=null,this.reveal=o?.type==="accusation"?o:null,this.reveal){let n={viewer:null,hand:[],legal_moves:[],moves:t.moves-1,log:t.log.slice(0,-1)};this.scene=t.viewer===s.viewer?s:{...s,...n},this.host.inApp&&(this.#t=()=>this.host.find(".fk-felt")?.scrollIntoView({block:"nearest"}))}else this.scene=t,o?.type==="play"&&this.#e(`[data-seat="${o.seat}"]`,'[data-part="discard"] .fk-heap',1)}endReveal(){if(!this.reveal)return;let{verdict:t,taker:e,count:s}=this.reveal;this.#e(`[data-part="${t==="bomb"?"discard":"draw"}"] .fk-heap`,`[data-seat="${e}"]`,s),this.reveal=null,this.scene=this.newest,this.host.redraw()}#e(t,e,s){this.#t=()=>is(this.host.find(".fk-top"),t,e,s)}drawn(){let t=this.#t;t&&requestAnimationFrame(()=>setTimeout(t,20)),this.#t=null}pick(t){let[e,s]=[this.picked,this.host.focused];this.picked=t,this.host.redraw(),!t&&s&&this.host.find(`[data-card="${e}"]`)?.focus()}move(t){this.onMove?.(t)}felt(t,e=""){let{t:s}=this.host;if(!this.reveal)return ve(s,this.scene,this.names,t);let o=r`<button type="button" class="fk-button" data-action="continue" data-focus="grab"
      @click=${()=>this.endReveal()}>${s("board.continue")}</button>`,{names:n,reveal:i}=this,l={accuser:n[i.seat],accused:n[i.accused],taker:n[i.taker]},c=He(s,l,i.claim,i,`${pe(s,i,n)} ${e}`.trim(),o);return ve(s,this.scene,this.names,r`<div class="fk-overlay">${x(this.newest.moves,c)}</div>`)}announcer(t){let{t:e}=this.host,s=this.newest,o=s.result||s.legal_moves.length?rt(e,s,this.names).join(". "):"";return r`<div class="fk-unseen" aria-live="polite">
      ${x(s.moves,r`<p>${xt(e,s,this.names)}</p>`)}
      ${this.reveal?d:x(s.moves,r`<p>${t??o}</p>`)}
    </div>`}};var js=14;function rs(a){let t=[...a.currentTarget.querySelectorAll("button")],e=a.type==="focusin"?a.target:t[0];for(let s of t)s.tabIndex=s===e?0:-1}function Hs(a){let t=[...a.currentTarget.querySelectorAll("button")],e=a.target,s=t.indexOf(e),o=l=>Math.abs(l.offsetLeft-e.offsetLeft),n=l=>{let c=l.find(h=>h.offsetTop!==e.offsetTop)?.offsetTop;return l.filter(h=>h.offsetTop===c).sort((h,u)=>o(h)-o(u))[0]},i={ArrowRight:()=>t[(s+1)%t.length],ArrowLeft:()=>t.at(s-1),ArrowDown:()=>n(t.slice(s)),ArrowUp:()=>n(t.slice(0,s).reverse()),Home:()=>t[0],End:()=>t.at(-1)};!(a.key in i)||a.altKey||(a.preventDefault(),a.stopPropagation(),i[a.key]()?.focus())}function be(a,t,{label:e,choose:s,allowed:o=()=>!0,chosen:n,fresh:i=[]}={}){let l=[...new Set(t)],c=(h,u)=>{let p=t.lastIndexOf(h)-t.indexOf(h)+1,m=p>1?a("hand.copies",{card:_(a,h),n:p}):_(a,h),f=i.includes(h),g=f?`${m}, ${a("hand.new")}`:m,v=r`${T(a,h)}${p>1?r`<span class="fk-copies" aria-hidden="true">×${p}</span>`:d}`,y=`fk-stack${p>1?" fk-many":""}${f?" fk-fresh":""}`;return r`<button type="button" class=${y} aria-label=${g} ?disabled=${!s}
      data-card=${s?h:d} aria-disabled=${s?!o(h):d}
      aria-pressed=${n===void 0?d:h===n} tabindex=${u?-1:0}
      data-focus=${s&&!u&&l.some(o)?"first":d} @click=${()=>s?.(h)}>${v}</button>`};return r`<div class="fk-hand ${l.length>js?"fk-crowded":""}" style="--stacks:${l.length}" role=${s?"toolbar":"group"}
    aria-label=${e??a("hand.label",{cards:a("count.cards",{n:t.length})})} @keydown=${Hs} @focusin=${rs} @focusout=${rs}>
    ${l.length?F(l,h=>h,c):r`<p class="fk-quiet">${a("hand.empty")}</p>`}
  </div>`}function Ds(a,t){let e=ke(a,t);e.length>1||e.length&&nt.includes(t)?a.pick(a.picked===t?null:t):a.move(e[0]?.move??`play ${t}`)}var ke=(a,t)=>a.scene.legal_moves.map(it).filter(e=>e.card===t);function Us(a,t){let{t:e}=a.host,s=ke(a,t),{kind:o}=E(t),n=e(["choice","reverse","double"].includes(t)?"board.name_next":"board.name_it"),i=Math.max(0,s.findIndex(u=>u.claim===o)),l=({move:u,action:p,claim:m},f)=>r`<button type="button" data-move=${u}
    class=${m?"fk-claim":"fk-button fk-main"} data-kind=${m??d}
    data-focus=${f===i?"grab":d} @click=${()=>a.move(u)}>
    ${m?r`${b(m)}${e(`card.${m}`)}`:e(p==="accuse"?"reveal.shout_double":"board.lay")}
    ${m===o?r`<small>${e("board.true")}</small>`:d}
  </button>`,c=nt.includes(t)?e(`about.${t}`):"",h=s.length>1?n:e(`card.${o}`);return r`<div class="fk-bar fk-step" role="group" aria-label="${h} ${c}">
    ${T(e,t)}
    <div class="fk-prompt"><h2>${h}</h2>${c?r`<p>${c}</p>`:d}</div>
    <div class=${s.length>1?"fk-claims":"fk-actions"}>${s.map(l)}</div>
    <button type="button" class="fk-button fk-cancel" @click=${()=>a.pick(null)}>${e("board.cancel")}</button>
  </div>`}function ye(a){let{t}=a.host,e=a.scene.legal_moves,s=(o,n,i)=>r`<button type="button" class="fk-button ${i}" data-move=${o}
    aria-disabled=${!e.includes(o)} @click=${()=>a.move(o)}>${n}</button>`;return r`<div class="fk-actions" data-part="accuse">
    ${s("accuse",t("reveal.shout"),"fk-accuse")}
    ${e.includes("accuse double")?s("accuse double",t("reveal.shout_double"),"fk-double"):d}
    ${e.includes("concede")?s("concede",t("board.concede"),""):d}
  </div>`}function Fs(a){let{scene:t,names:e}=a,{t:s}=a.host,o=t.log.at(-1),n={choose:a.playable&&!t.result?i=>Ds(a,i):void 0,allowed:i=>ke(a,i).length>0,chosen:a.picked??void 0,fresh:o?.type==="accusation"&&o.taken||[]};return t.hands?r`<div class="fk-open-hands" data-seats=${t.seats.length}>
    ${t.hands.map((i,l)=>{let c=s("hand.of",{name:e[l],cards:s("count.cards",{n:i.length})});return r`<div aria-current=${l===t.turn&&!t.result}>
        <p>${R(t.seats[l],e[l],l)}<bdi>${e[l]}</bdi></p>
        ${be(s,i,l===t.viewer?{...n,label:c}:{label:c})}
      </div>`})}
  </div>`:t.viewer===null?d:be(s,t.hand,n)}function V(a,{notice:t="",bar:e,below:s,extra:o}={}){let{scene:n}=a,[i,l]=rt(a.host.t,n,a.names),c=u=>u.key==="Escape"&&a.picked&&a.pick(null),h=r`<div class="fk-bar">
    <div class="fk-prompt" tabindex="-1" data-focus="wait"><h2>${i}</h2><p>${l}</p></div>
    ${a.playable&&n.viewer!==null&&!n.result?ye(a):d}
  </div>`;return r`<div class="fk-dock ${n.legal_moves.length?"fk-active":""}" ?inert=${!!a.reveal}
    @keydown=${c}>
    <div class="fk-sticky">
      ${a.picked?Us(a,a.picked):e??h}
      ${o}
      <p class="fk-notice" role="alert">${t}</p>
    </div>
    <div data-part="hand">${Fs(a)}</div>
    ${s}
  </div>`}function z(a,t){let{scene:e,names:s}=a,{t:o}=a.host,{result:n}=e,[i,l]=n?rt(o,e,s):[o("end.unfinished"),""],c=n?.points.map((u,p)=>({points:u,seat:p})).sort((u,p)=>u.points-p.points),h=c&&r`<table>
      <thead><tr><th scope="col">${o("end.player")}</th><th scope="col">${o("end.cards")}</th><th scope="col">${o("end.score")}</th></tr></thead>
      <tbody>
        ${c.map(({points:u,seat:p})=>r`<tr class=${n?.winners.includes(p)?"fk-winner":""}>
            <th scope="row">${R(e.seats[p],s[p],p)}<bdi>${s[p]}</bdi></th>
            <td>${e.hand_sizes[p]}</td><td>${u}</td>
          </tr>`)}
      </tbody>
    </table>`;return r`<div class="fk-overlay"><div class="fk-ending">
    <div><h2>${i}</h2><p>${l}</p></div>
    ${h}
    <div class="fk-actions">${t}</div>
  </div></div>`}var Vs={},Kt=j(class extends N{constructor(){super(...arguments),this.ot=Vs}render(a,t){return t()}update(a,[t,e]){if(Array.isArray(t)){if(Array.isArray(this.ot)&&this.ot.length===t.length&&t.every((s,o)=>s===this.ot[o]))return w}else if(this.ot===t)return w;return this.ot=Array.isArray(t)?Array.from(t):t,this.render(t,e)}});function gt(a,t,e){let s=({event:i,number:l})=>{let c=i.type==="play"&&!i.face_up?i.card:null,h=i.type==="play"&&c&&E(c).kind!==i.claim;return r`<li value=${l} data-verdict=${i.type==="accusation"?i.verdict:d}>
      ${ue(a,i,e,l===t.moves&&t.draw_size===0)}
      ${t.unnoticed?.includes(l)?r`<mark>${a("log.unnoticed")}</mark>`:d}
      ${c?r`<small class=${h?"fk-fib":d}>${a("log.really",{card:_(a,c)})}</small>`:d}
      ${t.reasons?.[l]?r`<small><q>${a(t.reasons[l])}</q></small>`:d}
    </li>`},o=t.log.map((i,l)=>({event:i,number:t.moves-t.log.length+l+1})),n=e.join(`
`);return r`<div class="fk-log" data-part="log">
    <h2>${a("log.title")}</h2>
    <div role="group" tabindex="0" aria-label=${a("log.title")}>
      <ol reversed>
        ${F(o.reverse(),i=>i.number,i=>Kt([a,n,JSON.stringify(i.event),t.unnoticed?.includes(i.number),t.reasons?.[i.number]],()=>s(i)))}
      </ol>
      ${t.moves===t.log.length?r`<p class="fk-quiet">${a("log.empty")}</p>`:d}
    </div>
  </div>`}function Wt(a,t){return r`<div class="fk-rules" @keydown=${s=>s.key==="Escape"&&t()}>
    <h2 tabindex="-1" data-focus="grab">${a("rules.title")}</h2>
    <ol>${["rules.goal","rules.lay","rules.accuse","sheet.last","sheet.reshuffle","rules.end"].map(s=>r`<li>${a(s)}</li>`)}</ol>
    <ul class="fk-legend">
      ${nt.map(s=>r`<li>${T(a,s)}<p><b>${a(`card.${s}`)}</b> ${a(`about.${s}`)}</p></li>`)}
    </ul>
    ${$("back",a("setup.back"),t,{main:!0})}
  </div>`}var st={slow:{think:2600,reveal:11e3},normal:{think:1200,reveal:7e3},fast:{think:250,reveal:2600}},O=class{#t="";#e=0;set(t,e,s){t!==this.#t&&(this.clear(),this.#t=t,this.#e=setTimeout(s,e))}clear(){clearTimeout(this.#e),this.#t=""}};var zs=4500,Yt=class{board=null;screen=null;reading=!1;alarm=new O;constructor(t,e){this.host=t,this.act=e}show(t){let{host:e,act:s}=this,o=Ue(e.t,t);this.board&&t.game===this.screen?.game&&t.table===this.screen.table?this.board.show(o):this.board=new P(e,o,s&&(n=>s({move:n}))),this.screen=t}drawn(){let{board:t}=this;t?.drawn(),t?.reveal?this.alarm.set(`${this.screen?.state}`,zs,()=>t.endReveal()):this.alarm.clear()}stop(){this.alarm.clear()}read(t){this.reading=t,this.host.redraw()}view(t,e){let{board:s,screen:o,act:n}=this,{t:i}=this.host;if(!s||!o)return d;if(this.reading)return Wt(i,()=>this.read(!1));let l="kind"in o?o:null,c=()=>$("again",i(l?.again?"join.others_first":"end.again"),()=>n?.({move:"again"}),{main:!0,focus:"grab",disabled:l?.again}),h=s.reveal?"reveal":o.over?"nothing":s.scene.legal_moves.length?"move":"other";return r`<div class="fk-table" role="group" aria-label=${i("board.label")} data-waits=${h} data-state=${o.state}>
      ${s.felt(h==="nothing"?z(s,n&&e?c():d):null)}
      ${n?V(s,{notice:t||(l?.stood_in&&!o.over?i("join.stood_in",{n:l.stood_in}):"")}):d}
      <div class="fk-side">${gt(i,s.scene,s.names)}${n?$("rules",i("tools.rules"),()=>this.read(!0)):d}</div>
      ${s.announcer()}
    </div>`}};function ls(a,t){if(!t)return r`<p class="fk-teach-card">${a("teach.debrief.not_yet")}</p>`;let{games:e,claims:s,accusing:o,guessing:n,verdict:i}=t,l=new Intl.NumberFormat(a.lang,{style:"percent"}).format,c=({hits:h,trials:u})=>u?l(h/u):"\u2013";return r`<div class="fk-debrief">
    <div class="fk-teach-card">
      <h3>${a("teach.debrief.lies")}</h3>
      <table>
        <thead><tr><th scope="col">${a("pile.claim")}</th><th scope="col" colspan="2">${a("teach.debrief.were_lies")}</th><th scope="col">${a("teach.debrief.forced")}</th></tr></thead>
        <tbody>
          ${s.map(({claim:h,rate:u,forced:p})=>r`<tr data-claim=${h}>
              <th scope="row">${b(h)}${a(`card.${h}`)}</th><td><strong>${c(u)}</strong></td><td>${$t(a,u)}</td><td>${p}</td>
            </tr>`)}
        </tbody>
      </table>
    </div>
    <div class="fk-teach-card">
      <h3>${a("teach.debrief.guessing")}</h3>
      <div data-figure="accusing"><p>${a("teach.debrief.accused")}</p><strong>${c(o)}</strong>${$t(a,o)}</div>
      <div data-figure="guessing"><p>${a("teach.debrief.any")}</p><strong>${c(n)}</strong>${$t(a,n)}</div>
      <p class="fk-remark">${X(a.lang)(i)}</p>
    </div>
    <p class="fk-quiet">${a("teach.debrief.games",{n:e})} ${a("teach.debrief.assumes")}</p>
  </div>`}var Jt=class{page=null;constructor(t,e){this.teacher=t,this.activity=e,this.playing=new Yt(t.host,null)}show(t){this.activity=t;let{spotlight:e}=t;e?this.playing.show(e):this.playing.board=null}tools({state:t,people:e,turn:s,finished:o},n){let{host:i,send:l,replay:c}=this.teacher,{t:h}=i,u=this.activity.status==="running",p=async f=>{let{file:g}=await l({type:"record",table:n,game:f,lang:h.lang});g&&c?.(g)},m=u&&s!==null&&!("bot"in e[s]);return r`
      ${c?o.map(f=>$("replay",o.length>1?h("teach.tables.replay_game",{n:f+1}):h("teach.tables.replay"),()=>p(f))):d}
      ${u&&s===null?$("deal",h("tools.new"),()=>l({type:"steer",deal:n})):d}
      ${u&&s!==null&&this.activity.spotlight?$("nudge",h("teach.nudge",{name:M(h,e[s])}),()=>l({type:"steer",nudge:n,state:t}),{disabled:!m}):d}`}glance=(t,e)=>{let{host:s,send:o}=this.teacher,{t:n}=s,{people:i,turn:l,hand_sizes:c,claim:h,result:u,moves:p}=t;return r`<li class="fk-glance" data-table=${e} ?data-over=${l===null}>
      <button type="button" data-action="spotlight" @click=${()=>o({type:"steer",spotlight:e})}>
        <b>${n("class.table",{n:e+1})}</b>
        <small>${l===null?n("teach.tables.over"):n("teach.tables.moves",{n:p})}</small>
        ${h&&l!==null?r`<span role="img" aria-label=${n(`card.${h}`)}>${b(h)}</span>`:d}
      </button>
      <ul>
        ${i.map((m,f)=>r`<li aria-current=${f===l} ?data-won=${u?.winners.includes(f)} ?data-away=${De(m)}>
            ${R(fe(n,m),M(n,m),f)}<bdi>${M(n,m)}</bdi>
            <b>${u?.winners.includes(f)?n("teach.tables.won"):c[f]}</b>
          </li>`)}
      </ul>
      <div class="fk-actions">${this.tools(t,e)}</div>
    </li>`};view(){let{host:t,send:e}=this.teacher,{t:s}=t,{spotlight:o,status:n,tables:i}=this.activity;if(o)return r`<div class="fk-teach-head">
          <h3>${s("class.table",{n:o.table+1})}</h3>
          <div class="fk-actions">
            ${this.tools(i[o.table],o.table)}
            ${$("overview",s("teach.tables.all"),()=>e({type:"steer",spotlight:null}),{focus:"first"})}
          </div>
        </div>
        <div class="fk-spotlight">${this.playing.view("",!1)}</div>`;let l=this.page??(n==="ended"?"debrief":"tables"),c=[["tables",s("teach.tables.all")],["debrief",s("teach.debrief.title")]],h=p=>{this.page=p,t.redraw()},u=s(i.length?"teach.tables.hint":"teach.tables.nobody");return r`<div class="fk-teach-head">${et("page",s("teach.tables.title"),c,l,h)}
        ${l==="tables"?r`<p class="fk-quiet">${u}</p>`:d}</div>
      ${l==="debrief"?ls(s,this.activity.debrief):r`<ul class="fk-glances">${i.map(this.glance)}</ul>`}`}};var cs=a=>{let t=new Ht({path:"teach/socket",hello:()=>({type:"hello",code:JSON.parse(t.get("_screen"))?.room?.code??Z("classroom")}),resends:!1,get:a});return t},Gt=class{screen=null;asking=null;tables=null;#t=!1;constructor(t,e,s){this.host=t,this.link=e,this.replay=s,this.classes=new Ft(this),this.lobby=new Vt(this),this.roster=new zt(this)}get teaching(){return this.screen?.room?this.screen:null}get room(){return this.teaching?.room}get activity(){return this.teaching?.activity}get students(){return this.teaching?.students??[]}send=async t=>{if(this.#t&&t.type==="create")return{failed:!0};this.#t=t.type==="create";let e=await this.host.ask({...t,activity:this.activity?.number});return this.#t=!1,e};start=(t,e)=>this.send({...e,type:"start",kind:t,after:this.teaching?.activities.length});show(t){if(!t)return;let e={room:this.room,activity:this.activity};this.screen=t;let{room:s,activity:o}=this;(s?.code!==e.room?.code||s?.open!==e.room?.open)&&pt("classroom",s?.open?s.code:""),(s?.code!==e.room?.code||o?.number!==e.activity?.number)&&(this.stop(),this.lobby.chosen=this.asking=this.tables=null),o?.kind==="ask"&&(this.asking??=new Ut(this,o),this.asking.activity=o),o?.kind==="tables"&&(this.tables??=new Jt(this,o),this.tables.show(o))}drawn(){this.tables?.playing.drawn()}stop(){this.tables?.playing.stop()}controls({status:t}){let{t:e}=this.host,s=n=>()=>this.send({type:"status",status:n}),o=t==="paused";return r`
      ${t==="ended"?r`<span class="fk-ended">${e("teach.ended")}</span>`:r`${$("pause",e(o?"tools.resume":"tools.pause"),s(o?"running":"paused"),{main:o})}
            ${this.ending?$("really-end",e("teach.really_end"),s("ended"),{main:!0,focus:"grab"}):$("end",e("teach.end"),this.end)}`}
      ${$("lobby",e("teach.activities"),()=>this.send({type:"turn_to",number:null}),{focus:"wait"})}`}#e;get ending(){return this.#e===this.activity?.number}end=()=>{let{activity:t}=this;if(!(t?.kind==="tables"&&t.tables.some(s=>s.turn!==null)))return void this.send({type:"status",status:"ended"});this.#e=t?.number,this.host.redraw(),setTimeout(()=>{this.#e=void 0,this.host.redraw()},5e3)};head(t,e){let{t:s}=this.host,{activity:o}=this;return r`<div class="fk-teach-head">
      <h2 tabindex="-1" data-focus="wait">${o?s(Et[o.kind]):r`<bdi>${t.title||s("teach.untitled")}</bdi>`}
        ${ct(s,t.simulated)}</h2>
      <div class="fk-actions">
        ${o?this.controls(o):$("classes",s("teach.classes"),()=>this.send({type:"hello"}))}${e}
      </div>
    </div>`}activityStage(t){switch(t.kind){case"ask":return this.asking?.view();case"draw":return ss(this,t);case"duel":return as(this,t);case"tables":return this.tables?.view()}}view(t=d){let{t:e}=this.host,{screen:s}=this,o=this.link.trouble?e(this.link.trouble):Fe(e,s?.notice??null),n=r`<p class="fk-notice fk-offline" role="alert">${o}</p>`;if(!s?.room)return r`<div class="fk-teach fk-no-class">${n}${s?this.classes.view(s,t):r`<p role="status">${e("teach.connecting")}</p>${t}`}</div>`;let{room:i,activity:l}=s,c=$("reopen",e("teach.reopen"),()=>this.send({type:"open",on:!0}),{main:!0});return r`<div class="fk-teach" data-code=${i.code} data-activity=${l?.kind??"lobby"} data-status=${l?.status??d}>
      ${n}${this.head(i,t)}
      <div class="fk-teach-stage">
        ${i.open?d:r`<p class="fk-notice fk-closed-class">${e("teach.closed")} ${c}</p>`}
        ${x(l?.number,l?this.activityStage(l):this.lobby.view(s))}
      </div>
      <div class="fk-teach-side">${l&&i.open?ft(e,i,!1):d}${this.roster.view(s)}</div>
    </div>`}};function hs(a){let t=null,e=s=>{let o=s.target.closest("button");if(!o||!s.detail)return;let n=s.pointerType==="mouse"?4:30;t&&t.button!==o&&s.timeStamp-t.event.timeStamp<400&&Math.hypot(s.clientX-t.event.clientX,s.clientY-t.event.clientY)<n?s.stopPropagation():t={event:s,button:o}};a.addEventListener("click",e,{capture:!0}),a.addEventListener("keydown",s=>s.repeat&&s.key==="Enter"&&s.preventDefault())}var Ks=a=>/[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/.test(a)?`\u2068${a}\u2069`:a;function ds(a,t){return t.flatMap(s=>s?[s.toLowerCase(),s.toLowerCase().split("-")[0]]:[]).find(s=>Object.hasOwn(a,s))??"en"}function ps(a,t){let e=a[t],s=new Intl.PluralRules(t);return Object.assign((n,i={})=>{let l=e[n]??e[`${n}.${s.select(Number(i.n))}`]??e[`${n}.other`];return l===void 0&&console.error(`Flunkern has no text "${n}"`),(l??n).replace(/\{(\w+)\}/g,(c,h)=>Ks(String(i[h]??c)))},{lang:t})}var St=document.documentElement,Ws={ArrowRight:1,PageDown:1,ArrowLeft:-1,PageUp:-1},we=class{constructor(t,e){this.model=t,this.catalogue=JSON.parse(t.get("_texts")),this.inApp="fkApp"in St.dataset,this.root=document.createElement("div"),this.root.className="fk fk-widget",this.root.dataset.lmSuppressShortcuts="true",hs(this.root),this.t=this.#t(),this.component=e(this)}#t(){let t=[this.model.get("lang"),this.inApp?St.lang:null,...navigator.languages],e=this.inApp?void 0:document.body.dataset.jpThemeLight,s=e?e==="false":matchMedia("(prefers-color-scheme: dark)").matches;return this.root.dataset.theme=St.dataset.fkTheme??(s?"dark":"light"),this.root.lang=ds(this.catalogue,t),ps(this.catalogue,this.root.lang)}adapt(){this.t=this.#t(),this.redraw()}send(t,e){this.model.send(t,void 0,e)}ask(t){let e=Math.random();return new Promise(s=>{let o=n=>{n.request===e&&(this.model.off("msg:custom",o),s(n))};this.model.on("msg:custom",o),this.send({...t,request:e})})}onKey=t=>{let e=Ws[t.key],s=t.target.matches("select, input[type=text], [type=range]"),o=!(t.altKey||t.ctrlKey||t.metaKey||t.shiftKey);e&&o&&(!s||t.key.startsWith("Page"))&&this.component.turnPage?.(e)&&t.preventDefault()};speak(t){this.model.set("lang",t),this.model.save_changes()}get focused(){return this.root.contains(document.activeElement)}redraw(){let t=this.focused,e=this.find('[data-focus="grab"]');ot(this.component.view(),this.root);let s=this.find('[data-focus="grab"]'),o=!this.focused||document.activeElement?.matches('[data-focus="wait"], :disabled');t&&s&&(s!==e||o)?s.focus():t&&o&&(this.find('[data-focus="first"]')??this.find('[data-focus="wait"]'))?.focus({preventScroll:!0}),this.component.drawn?.()}find(t){return this.root.querySelector(t)}};function _e(a,t,e){let s=new we(t,a),o=()=>{s.component.show(JSON.parse(t.get("_screen"))),s.redraw()},n=()=>s.adapt(),i=new MutationObserver(n);i.observe(St,{attributeFilter:["lang","data-fk-theme"]}),i.observe(document.body,{attributeFilter:["data-jp-theme-light"]}),t.on("change:_screen",o),t.on("change:lang",n);let l=s.inApp?St:s.root;l.addEventListener("keydown",s.onKey),e.classList.add("fk-holder"),e.append(s.root),o();let c=()=>{i.disconnect(),l.removeEventListener("keydown",s.onKey),t.off("change:_screen",o),t.off("change:lang",n),s.component.stop?.()};return{component:s.component,stop:c}}var us=a=>({render:({model:t,el:e})=>_e(a,t,e).stop});function ms(a,t,e){let s=document.createElement("a");s.href=URL.createObjectURL(new Blob([t],{type:e})),s.download=a,s.click(),setTimeout(()=>URL.revokeObjectURL(s.href),6e4)}var fs=()=>new Date().toLocaleString("sv").slice(0,16).replace(/\D/g,"-");var Ys=1e6;function Xt(a){let t=async()=>{let{file:e}=await a.ask({type:"download"});ms(`flunkern-${fs()}.json`,e,"application/json")};return $("download",a.t("tools.download"),t)}function Qt(a,t=a.t("tools.open")){return r`<label class="fk-button fk-upload">
    ${t}<input type="file" class="fk-unseen" accept=".json,.txt,application/json" @change=${async s=>{let o=k(s),n=o.files?.[0];if(!n)return;let i=await n.slice(0,Ys+1).arrayBuffer().catch(()=>new ArrayBuffer(0));a.send({type:"open"},[i]),o.value=""}}>
  </label>`}var Js=["none","7 4","2 4","10 4 2 4","14 5","4 3"],$s=a=>`stroke:var(--seat-${a});stroke-dasharray:${Js[a]}`;function gs(a,t,e,s,o){let n=Math.max(t.length,1),i=t.quiz?t.state:n,l=t.sizes.filter(([f])=>f<=i),c=Math.max(1,...l.flatMap(([,...f])=>f)),h=f=>100*f/n,u=()=>e.map((f,g)=>{let v=l.map(([y,...A])=>`${h(y)},${100-100*A[g]/c}`);return Ie`<polyline points=${v.join(" ")} style=${$s(g)} />`}),p=(f,g)=>g.filter(v=>v<=i).map(v=>r`<i class=${f} style="left:${h(v)}%"></i>`),m=a("replay.position",{step:s,length:t.length});return r`<div class="fk-chart">
    <div class="fk-axis" aria-hidden="true"><span>${c}</span><span>0</span></div>
    <div class="fk-plot">
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">${Kt([t.deal,i],u)}</svg>
      <div class="fk-marks">
        ${p("fk-mark-accusation",t.accusations.map(([f])=>f))}${p("fk-mark-lie",t.unnoticed)}
      </div>
      <span class="fk-cursor" style="left:${h(s)}%"></span>
      <input type="range" min="0" max=${t.length} .value=${U(`${s}`)} aria-label=${a("replay.timeline")}
        aria-valuetext=${m} @input=${f=>o(Number(k(f).value))}>
    </div>
    <ul class="fk-key" aria-label=${a("replay.timeline")}>
      <li><b>${a("replay.timeline")}</b></li>
      ${e.map((f,g)=>r`<li>
          <svg viewBox="0 0 26 6" aria-hidden="true"><path d="M0 3h26" style=${$s(g)} /></svg><bdi>${f}</bdi>
        </li>`)}
      <li><i class="fk-mark-accusation"></i>${a("replay.accusation")}</li>
      ${t.unnoticed.length?r`<li><i class="fk-mark-lie"></i>${a("log.unnoticed")}</li>`:d}
    </ul>
  </div>`}var xe=a=>Math.round(100*a);function vs(a,t){let{action:e,card:s,claim:o}=it(t);return e==="concede"?a("board.concede"):e==="accuse"?a(s?"reveal.shout_double":"reveal.shout"):o?a("review.as",{card:_(a,s),claim:a(`a.${o}`)}):_(a,s)}function Gs(a,{number:t,move:e,other:s,chance:o,other_chance:n,noise:i,lie:l,verdict:c,own:h,met:u},p){let m=(g,v)=>r`<p class="fk-chance" style="--share:${v}">
    <span>${g}</span><b>${a("review.wins",{n:xe(v)})}</b>
  </p>`,f=a(u?"review.met":"review.passed",{verdict:u?a(`verdict.${u}`):""});return/^concede|^play (choice|reverse|double)/.test(e)&&(f=""),h&&(f=a("review.own",{n:xe(l??0),verdict:a(`verdict.${h}`)})),r`<li data-verdict=${c}>
    <h4>${a("review.move",{n:t})}: ${a(`review.${c}`)}</h4>
    ${m(a("review.chosen",{move:vs(a,e)}),o)}${m(a("review.instead",{move:vs(a,s)}),n)}
    <small>${a("review.noise",{n:xe(i)})} ${f}</small>
    ${$("look",a("review.look"),()=>p(t-1))}
  </li>`}function bs(a,t,e,{choose:s,look:o,close:n}){let{judged:i,total:l,calibration:c}=t,h={better:0,worse:0,equal:0,...t.verdicts},u=e.map((p,m)=>[`${m}`,p]);return r`<div class="fk-setup fk-review" data-done=${i===l}>
    <div class="fk-setup-head">
      <h2 tabindex="-1" data-focus="first">${a("review.title")}</h2>
      <div class="fk-actions">
        ${tt("reviewed",a("review.whose"),u,`${t.seat}`,p=>s(Number(p)))}
        ${$("back",a("tools.to_replay"),n)}
      </div>
    </div>
    ${i<l?r`<label>${a("review.working",{judged:i,total:l})}<progress max=${l} value=${i}></progress></label>`:d}
    <p role="status">${i<l?d:a("review.summary",{total:l,...h})}</p>
    ${t.skipped?r`<p>${a("review.skipped",{n:t.skipped})}</p>`:d}
    ${l?r`<h3>${a("review.top")}</h3>`:d}
    <ol class="fk-decisions">${t.top.map(p=>Gs(a,p,o))}</ol>
    <h3>${a("review.estimates")}</h3>
    <div>
      ${c.map(p=>r`<p>${a("review.band",p)}</p>`)}
      <small>${a(c.length?"review.too_few":"review.no_estimates")}</small>
    </div>
    <small>${a("review.method",{worlds:t.worlds,bluff:t.bluff})}</small>
  </div>`}var Xs={short:"carrot",bomb:"bomb",points:"aubergine"},Qs={earlier_accusation:"M6 5v14M19 5l-9 7 9 7z",earlier:"M15 5l-7 7 7 7",play:"M8 5l11 7-11 7z",pause:"M8 5v14M16 5v14",later:"M9 5l7 7-7 7",later_accusation:"M18 5v14M5 5l9 7-9 7z"},Zt=class{screen={};board=null;choosing=!1;reviewing=!1;playing=!1;wanted=null;drama=void 0;alarm=new O;constructor(t){this.host=t}show(t){t.scene&&this.board&&t.deal===this.screen.deal?this.board.show(t.scene,this.drama):t.scene&&(this.board=new P(this.host,t.scene,null),this.choosing=this.reviewing=this.playing=!1,this.wanted=null),this.screen=t,this.think(),this.wanted===t.state&&(this.wanted=null),this.wanted===null?this.drama=void 0:this.host.send({type:"seek",step:this.wanted})}think(){let{review:t}=this.screen;this.reviewing&&t&&t.judged<t.total&&this.send({type:"think",slice:t.slice})}openReview({scene:t}){let e=Math.max(t.seats.findIndex(s=>!s.bot),0);this.change({reviewing:!0,playing:!1}),this.screen.review?this.think():this.send({type:"review",seat:this.screen.seat??e})}send(t){this.host.send({...t,state:this.screen.state})}change(t){Object.assign(this,t),this.host.redraw()}seek(t,e){let s=this.wanted!==null;t<0||t>this.screen.length||!s&&t===this.screen.state||(s||this.send({type:"seek",step:t}),this.change({wanted:t,drama:e}))}turnPage(t){return!this.board||this.choosing||this.reviewing?!1:(t>0&&this.board.reveal?this.board.endReveal():this.seek((this.wanted??this.screen.state)+t,t>0?void 0:!1),!0)}jump(t){this.drama=!0,this.send({type:"jump",forward:t})}drawn(){let{board:t,screen:e}=this;t?.drawn(),!this.playing||this.choosing||e.asking&&!t?.reveal?this.alarm.clear():t?.reveal?this.alarm.set(`reveal ${e.state}`,st.normal.reveal,()=>t.endReveal()):e.state===e.length?this.change({playing:!1}):this.alarm.set(`move ${e.state}`,st.normal.think,()=>this.turnPage(1))}stop(){this.alarm.clear()}chooser(){let{host:t,screen:e}=this,{t:s}=t;return r`<div class="fk-setup fk-chooser">
      <div class="fk-setup-head"><h2 tabindex="-1" data-focus="first">${s("replay.choose")}</h2>${B(t)}</div>
      <div class="fk-examples">
        ${e.examples.map(o=>r`<button type="button" data-example=${o} @click=${()=>this.send({type:"example",name:o})}>
            ${b(Xs[o])}<b>${s(`replay.${o}.title`)}</b><small>${s(`replay.${o}.about`)}</small>
          </button>`)}
      </div>
      <div class="fk-actions">
        ${Qt(t)}
        ${this.board?$("back",s("tools.to_replay"),()=>this.change({choosing:!1})):d}
      </div>
      <small>${s("replay.upload_about")}</small>
      <p class="fk-notice" role="alert">${S(s,e.notice)}</p>
    </div>`}transport(t){let{t:e}=this.host,{length:s}=this.screen,o=this.wanted??this.screen.state,n=(c,h,u,p)=>{let m=r`<svg viewBox="0 0 24 24" role="img" aria-label=${h}><title>${h}</title><path d=${Qs[c]} /></svg>`;return $(c,m,u,{disabled:p,main:c==="later",focus:c==="later"?"first":void 0})},i=o===s&&!t.reveal,l=()=>this.change({playing:!this.playing});return r`<div class="fk-transport">
      ${gs(e,this.screen,t.names,o,c=>this.seek(c,!1))}
      <div class="fk-keys">
        <p>${e("replay.position",{step:o,length:s})}</p>
        ${n("earlier_accusation",e("replay.earlier_accusation"),()=>this.jump(!1),o===0)}
        ${n("earlier",e("replay.earlier"),()=>this.turnPage(-1),o===0)}
        ${n(this.playing?"pause":"play",e(this.playing?"tools.pause":"replay.play"),l,i)}
        ${n("later",e("replay.later"),()=>this.turnPage(1),i)}
        ${n("later_accusation",e("replay.later_accusation"),()=>this.jump(!0),o===s)}
      </div>
    </div>`}question({scene:t,names:e}){let{t:s}=this.host,o={name:e[t.turn],accused:e[t.previous],claim:s(`a.${t.claim}`)},n=i=>()=>this.send({type:"guess",accuse:i});return r`<div class="fk-bar fk-question">
      <div class="fk-prompt" role="status"><h2>${s("replay.quiz")}</h2><p>${s("replay.question",o)}</p></div>
      <div class="fk-actions">
        ${$("doubt",s("reveal.shout"),n(!0),{main:!0})}${$("believe",s("replay.believe"),n(!1),{main:!0})}
      </div>
    </div>`}tools(t){let{host:e,screen:s}=this,{t:o}=e,n=t.names.map((l,c)=>[`${c}`,o("replay.as_seen",{name:l})]),i=l=>this.send({type:"watch",seat:l?Number(l):null});return r`<div class="fk-tools">
      ${tt("seat",o("replay.view"),[["",o("replay.all_up")],...n],`${s.seat??""}`,i)}
      ${C("quiz",o("replay.quiz"),s.quiz,l=>this.send({type:"quiz",on:l}))}
      <div class="fk-actions">
        ${$("branch",o("replay.branch"),()=>this.send({type:"branch"}),{disabled:!!t.newest.result})}
        ${$("review",o("review.open"),()=>this.openReview(t))}
        ${Xt(e)}${$("other",o("replay.another"),()=>this.change({choosing:!0}))}
        ${s.branched?$("table",o("tools.to_table"),()=>this.send({type:"table"})):d}
        ${Dt(e,s)}${B(e)}
      </div>
    </div>`}view(){let{board:t,screen:e}=this,{t:s}=this.host;if(!t||this.choosing)return this.chooser();let{scene:o,names:n,reveal:i}=t;if(this.reviewing&&e.review){let{seat:c}=e.review;return bs(s,e.review,n,{choose:h=>this.send({type:"review",seat:h}),close:()=>this.change({reviewing:!1}),look:h=>{this.change({reviewing:!1}),this.send({type:"watch",seat:c}),this.seek(h,!1)}})}let l=e.asking&&!i;return r`<div class="fk-table fk-replay fk-open" role="group" aria-label=${s("board.label")} data-step=${e.state}>
      ${t.felt(o.result?z(t,d):null,S(s,e.notice))}
      ${this.transport(t)}
      ${V(t,{notice:i?"":S(s,e.notice),bar:l?this.question(t):d})}
      <div class="fk-side">${gt(s,o,n)}${this.tools(t)}</div>
      ${t.announcer()}
    </div>`}};var Zs=[5,20,35,50,65,80,95];function ta({host:{t:a},scene:t,names:e},s,o="coach.counted"){let{lie:n,truth:i,bomb:l,forced:c,gain:h,loss:u,estimate:p}=s,m=e[t.previous],f=t.log.at(-1),g=f?.type==="play"&&f.named,v=A=>a("count.cards",{n:Math.round(A)}),y=A=>A<n?"lie":A<n+l?"bomb":"truth";return r`
    <div class="fk-hundred" aria-hidden="true">${Array.from({length:100},(A,ne)=>r`<i data-is=${y(ne)}></i>`)}</div>
    <div role="status">
      <h3>${a("coach.lie",{n})}</h3>
      <p>${a("coach.rest",{truth:i,bomb:l})} ${p===null?d:r`<b>${a("coach.yours",{n:p})}</b>`}</p>
      <p>${h===null?d:a("coach.gain",{name:m,cards:v(h)})} ${u===null?d:a("coach.loss",{cards:v(u)})}</p>
    </div>
    <details>
      <summary>${a("coach.why")}</summary>
      <ul>
        <li>${a(o,{claim:a(`card.${t.claim}`),...s.counted})}</li>
        <li>${a(g?"coach.chose":"coach.split",{name:m,forced:c,chosen:n-c})}</li>
        <li>${a("coach.model",{name:m,bomb:s.bomb_rate})}</li>
        <li>${a(s.exact?"coach.exact":"coach.approximate")} ${a("coach.cards_only")}</li>
      </ul>
    </details>`}var ea=(a,t,e)=>r`<label>${a("coach.assuming",{n:t})}
    <input type="range" name="bluff" min="0" max="100" step="5" value=${t}
      @input=${s=>e(Number(k(s).value))}>
  </label>`;function ks(a,t,e){let{t:s}=a.host,o=a.reveal?null:t.advice,n=()=>r`<div class="fk-estimate" role="group" aria-label=${s("coach.question")}>
    <h3>${s("coach.question")}</h3>
    ${Zs.map(i=>r`<button type="button" class="fk-button" data-estimate=${i} @click=${()=>e({type:"estimate",lie:i})}>${i}</button>`)}
  </div>`;return r`<div class="fk-odds" role="group" aria-label=${s("coach.title")}>
    ${o?o.asking?n():ta(a,o):r`<p class="fk-quiet fk-estimate">${s("coach.waiting")}</p>`}
    <div class="fk-assumption">
      ${ea(s,t.bluff,i=>e({type:"coach",bluff:i}))}
      ${C("asks",s("coach.asks"),t.asks,i=>e({type:"coach",asks:i}))}
    </div>
  </div>`}function ys({host:{t:a},reveal:t},{advice:e,bluff:s}){return!e||e.asking||t?d:r`<p class="fk-gist" aria-hidden="true"><b>${a("coach.lie",{n:e.lie})}.</b> ${a("coach.assuming",{n:s})}.</p>`}function te(a,t,e){let o=e&&(a.find(`[data-move="${e}"]`)??a.find(`[data-card="${it(e).card}"]`))||t&&a.find(`[data-part="${t}"]`);for(let n of a.root.querySelectorAll("[data-pointed]"))n!==o&&n.removeAttribute("data-pointed");o&&o.toggleAttribute("data-pointed",!0)}var[ws,_s]=["tutorial",1];function ee(){try{let{version:a,chapter:t,step:e,done:s}=JSON.parse(Z(ws)??"");if(a===_s&&Number.isInteger(e)&&Array.isArray(s))return{chapter:t,step:e,done:s}}catch{}return{chapter:"",step:0,done:[]}}function se(a,t,e){let s=[...new Set([...ee().done,...e?[a]:[]])];pt(ws,JSON.stringify({version:_s,chapter:a,step:t,done:s}))}var xs=[2,3,4,5,6],Mt=class{constructor(t,e,s){this.host=t,this.setup=e,this.count=e.seats.length,this.seats=Array.from({length:Math.max(...xs)},(o,n)=>({...e.seats[n]??{name:"",bot:e.cast[(n-1)%e.cast.length]}})),this.speed=s,this.openHands=e.open_hands}#t(t,e){Object.assign(t,e),this.host.redraw()}#e(t,e,s){let{t:o}=this.host,i=[...this.setup.cast,...this.setup.seats[e]?.bot==="custom"?["custom"]:[]].map(c=>[c,o("setup.bot",{name:o(`bot.${c}.name`)})]),l=e+1;return r`<li>
      ${R(t,s.trim()||"?",e)}
      <input type="text" name="name" autocomplete="off" maxlength=${this.setup.max_name} placeholder=${s}
        aria-label=${o("setup.name",{n:l})} .value=${U(t.name)}
        @input=${c=>this.#t(t,{name:k(c).value})}>
      ${tt("kind",o("setup.kind",{n:l}),[["",o("setup.human")],...i],t.bot??"",c=>this.#t(t,{bot:c||null}))}
      <small>${o(t.bot?`bot.${t.bot}.about`:"setup.human_about")}</small>
    </li>`}view(t,e,s){let{t:o}=this.host,n=this.seats.slice(0,this.count),i=Rt(o,n),l=h=>{h.preventDefault(),t({type:"deal",seats:n,speed:this.speed,open_hands:this.openHands})},c=xs.map(h=>[`${h}`,`${h}`]);return r`<form class="fk-setup" @submit=${l}>
      <div class="fk-setup-head"><h2 tabindex="-1" data-focus="first">${o("setup.title")}</h2>${B(this.host)}</div>
      ${et("players",o("setup.players"),c,`${this.count}`,h=>this.#t(this,{count:Number(h)}))}
      <ul>${n.map((h,u)=>this.#e(h,u,i[u]))}</ul>
      <div class="fk-setup-options">
        ${ut(this.host,this.speed,h=>this.#t(this,{speed:h}))}
        ${C("open_hands",r`${o("setup.open_hands")}<small>${o("setup.open_hands_about")}</small>`,this.openHands,h=>this.#t(this,{openHands:h}))}
      </div>
      <p class="fk-notice" role="alert">${s}</p>
      <div class="fk-actions">
        <button type="submit" class="fk-button fk-main" data-action="deal">${o("setup.deal")}</button>
        ${e?$("back",o("setup.back"),e):d}
        ${Qt(this.host)}
      </div>
    </form>`}};var sa=3,ae=class{screen={};board=null;form=null;paused=!1;reading=!1;askedAt=-1;alarm=new O;constructor(t){this.host=t}show(t){t.scene?this.board&&t.deal===this.screen.deal?this.board.show(t.scene):(this.board=new P(this.host,t.scene,e=>this.send({type:"move",move:e})),this.form&&requestAnimationFrame(()=>this.host.find(".fk-felt")?.scrollIntoView({block:"nearest"})),this.form=null,this.paused=!1):this.form??=new Mt(this.host,t.setup,t.speed),this.screen=t,t.hints&&t.scene?.result&&se("game",0,!0)}send(t){this.host.send({...t,state:this.screen.state})}change(t){Object.assign(this,t),this.host.redraw()}drawn(){let{board:t,screen:e}=this,s=st[e.speed];t?.drawn(),e.hints&&te(this.host,null,this.hint?.move??null),this.paused||this.form||this.reading?this.alarm.clear():t?.reveal?this.alarm.set(`reveal ${e.state}`,s.reveal,()=>t.endReveal()):e.waits_for==="bot"?this.alarm.set(`bot ${e.state}`,s.think,()=>this.send({type:"step"})):this.alarm.clear()}stop(){this.alarm.clear()}get notice(){return S(this.host.t,this.screen.notice,this.board?.names)}get hint(){let{scene:t,hint:e,state:s}=this.screen,o=(t?.log.filter(n=>n.seat===t.viewer).length??0)<sa;return!this.board?.reveal&&(o||this.askedAt===s)?e:null}advice(){let{t}=this.host,e=()=>this.change({askedAt:this.screen.state});return r`<div class="fk-advice" aria-live="polite">
      ${this.hint?r`<p><b>${t("hint.ask")}:</b> ${t(this.hint.key)}</p>`:$("hint",t("hint.ask"),e,{disabled:!this.screen.hint})}
    </div>`}handover(t){let{t:e}=this.host;return r`<div class="fk-handover">
      ${wt(5)}
      <div class="fk-prompt"><h2 tabindex="-1" data-focus="grab">${e("board.pass_device",{name:t})}</h2><p>${e("board.look_away")}</p></div>
      ${$("confirm",e("board.confirm",{name:t}),()=>this.send({type:"confirm"}),{main:!0})}
    </div>`}tools(t){let{t:e}=this.host,s=t.scene.seats.some(i=>i.bot),o=()=>this.change({form:new Mt(this.host,this.screen.setup,this.screen.speed)}),n=()=>this.change({paused:!this.paused});return r`<div class="fk-tools">
      ${s?ut(this.host,this.screen.speed,i=>this.send({type:"speed",speed:i})):d}
      <div class="fk-actions">
        ${$("pause",e(this.paused?"tools.resume":"tools.pause"),n,{main:this.paused})}
        ${$("rules",e("tools.rules"),()=>this.change({reading:!0}))}
        ${C("coach",e("coach.title"),this.screen.coach.on,i=>this.send({type:"coach",on:i}))}
        ${Xt(this.host)}${$("new",e("tools.new"),o)}${Dt(this.host,this.screen)}${B(this.host)}
      </div>
    </div>`}view(){let{board:t,screen:e,host:s}=this,{t:o}=s;if(this.form||!t){let m=t&&(()=>this.change({form:null}));return this.form?.view(f=>this.send(f),m,this.notice)}if(this.reading)return Wt(o,()=>this.change({reading:!1}));let{scene:n,names:i}=t,l=t.reveal?"reveal":e.waits_for,c=$("again",o("end.again"),()=>this.send({type:"again"}),{main:!0,focus:"grab"}),h=i[n.turn],u=e.coach.on&&l?ks(t,e.coach,m=>this.send(m)):d,p=n.viewer===null&&!n.hands&&l&&l!=="handover";return r`<div class="fk-table ${n.hands?"fk-open":""} ${e.coach.on?"fk-coached":""}" role="group" aria-label=${o("board.label")}
      data-waits=${l??"nothing"} data-state=${e.state} data-speed=${e.speed}>
      ${t.felt(l?null:z(t,r`${c}${$("replay",o("end.replay"),()=>this.send({type:"replay"}))}`))}
      ${V(t,{notice:this.notice||(this.paused&&l==="bot"?o("tools.paused"):""),extra:e.hints&&l?this.advice():ys(t,e.coach),bar:l==="handover"?this.handover(h):void 0,below:p?r`<p class="fk-curtain">${wt(5)}${o("board.hidden")}</p>`:u})}
      <div class="fk-side">${gt(o,n,i)}${this.tools(t)}</div>
      ${t.announcer(l==="handover"?o("board.pass_device",{name:h}):void 0)}
    </div>`}};var oe=class{screen={};board={};listing=!1;read="";alarm=new O;constructor(t){this.host=t}show(t){let e=this.screen.deal===void 0;t.deal===this.screen.deal?this.board.show(t.scene):this.board=new P(this.host,t.scene,s=>this.send({type:"move",move:s})),this.screen=t,e&&this.host.inApp&&Z("show_me")==="true"&&this.send({type:"show_me",on:!0}),t.ours&&!(e&&this.resume())&&this.keepPlace()}resume(){let{chapter:t,step:e}=ee(),{screen:s}=this,o=e>=0&&e<(s.chapters.find(({id:l})=>l===t)?.steps??0),n=this.host.inApp&&t===s.chapter&&s.step===0,i=t!==s.chapter||e!==s.step;return!o||!i||!(s.resumes||n)?!1:(this.send({type:"go",chapter:t,step:e}),!0)}keepPlace(){let{chapter:t,step:e,at_end:s}=this.screen;if(se(t,e,e===this.chapter.steps-1&&!s),!this.host.inApp)return;let o=new URL(location.href);o.searchParams.set("chapter",t),o.href!==location.href&&history.replaceState(history.state,"",o)}get chapter(){return this.screen.chapters.filter(({id:t})=>t===this.screen.chapter)[0]}get waits(){return this.board.reveal?"reveal":this.screen.waits_for}send(t){this.host.send({...t,state:this.screen.state})}turnPage(t){return t<0?this.send({type:"back"}):this.board.reveal?this.board.endReveal():this.send({type:this.screen.at_end&&this.screen.ours?"practise":"next"}),!0}drawn(){let{screen:t,waits:e}=this;this.board.drawn();let s=e!=="bot"&&e!=="reveal";te(this.host,s?t.point:null,s?t.hint:null);let o=`${t.chapter} ${t.step}`;s&&o!==this.read&&this.host.inApp&&(this.host.find(".fk-coach-head")?.scrollIntoView({block:"nearest"}),this.read=o),e==="bot"?this.alarm.set(`${t.state}`,st.normal.think,()=>this.send({type:"step"})):this.alarm.clear()}stop(){this.alarm.clear()}say(t){let{t:e}=this.host,s=n=>typeof n=="number"?`${n}`:"seats"in n?new Intl.ListFormat(e.lang).format(n.seats.map(i=>this.board.names[i])):"cards"in n?e("count.cards",{n:n.cards}):"card"in n?_(e,n.card):e(`a.${n.vegetable}`),{facts:o}=this.screen;return t[e.lang].replace(/\{(\w+)\}/g,(n,i)=>Object.hasOwn(o,i)?s(o[i]):n)}options(){let{t}=this.host,{options:e,scene:s}=this.screen;return r`<div class="fk-options">
      ${e.map(({seat:o,cards:n,tried:i},l)=>{let c=o===null?t("tutorial.nobody"):this.board.names[o],h=o===s.viewer&&!s.seats[o??0].name?t("tutorial.you"):c;return r`<button type="button" class="fk-button ${i?"fk-tried":""}" data-option=${l}
          data-focus=${l?d:"first"} @click=${()=>this.send({type:"answer",option:l})}>
          ${n===null?h:`${h}: ${t("count.cards",{n})}`}
        </button>`})}
    </div>`}list(){let{t}=this.host,e=this.screen.ours?ee().done:[],s=n=>{this.listing=!1,this.send({type:"go",chapter:n})};return r`<ol class="fk-chapters" @keydown=${n=>n.key==="Escape"&&this.toggleList()}>
      ${this.screen.chapters.map(({id:n,title:i},l)=>r`<li><button type="button" data-chapter=${n} data-done=${e.includes(n)}
          aria-current=${n===this.screen.chapter} data-focus=${n===this.screen.chapter?"grab":d}
          @click=${()=>s(n)}>
          <b>${l+1}</b>${i[t.lang]}${e.includes(n)?r`<span class="fk-unseen">, ${t("tutorial.done")}</span>`:d}
        </button></li>`)}
    </ol>`}setShowMe(t){this.host.inApp&&pt("show_me",`${t}`),this.send({type:"show_me",on:t})}toggleList(){this.listing=!this.listing,this.host.redraw()}coach(){let{host:t,screen:e,board:s,waits:o,chapter:n}=this,{t:i}=t,l=o!=="bot"&&o!=="reveal",c=o==="bot"?xt(i,s.scene,s.names)||"\u2026":"",h=e.notice?.key==="why.this_step"&&e.why,[u,p]=[e.chapters.indexOf(n)+1,e.step===n.steps-1],m=p&&l?"tutorial.next_chapter":"tutorial.next";e.at_end&&e.ours&&(m="tutorial.practise");let f=!(o==="move"||o==="answer")||e.show_me,g=e.at_end&&!e.ours&&l;return r`<div class="fk-coach">
      <div class="fk-coach-head">
        <h2>${e.chapters.length>1?`${u}. `:""}${n.title[i.lang]}</h2>
        <p class="fk-dots" role="img" aria-label=${i("tutorial.position",{step:e.step+1,length:n.steps})}>
          ${Array.from({length:n.steps},(v,y)=>r`<i class=${y<=e.step?"fk-reached":""}></i>`)}
        </p>
      </div>
      <div class="fk-caption" aria-live="polite">
        ${e.praised&&o!=="bot"?r`<b class="fk-praise">${i("tutorial.praise")}</b>`:d}
        ${l?x(`${e.chapter} ${e.step}`,r`<span>${this.say(e.say)}</span>`):r`<span class="fk-quiet" aria-hidden="true">${c}</span>`}
      </div>
      ${o==="answer"?this.options():d}
      <p class="fk-notice" role="alert">${h?this.say(h):S(i,e.notice)}</p>
      <div class="fk-pager">
        <div class="fk-actions">
          ${$("back",i("tutorial.back"),()=>this.turnPage(-1),{disabled:u===1&&e.step===0})}
          ${$("next",i(m),()=>this.turnPage(1),{main:f,disabled:g,focus:o==="bot"?"wait":f?"first":void 0})}
        </div>
        <div class="fk-actions">
          ${e.chapters.length>1?$("chapters",i("tutorial.chapters"),()=>this.toggleList()):d}
          ${C("show_me",i("tutorial.show_me"),e.show_me,v=>this.setShowMe(v))}
          ${B(t)}
        </div>
      </div>
    </div>`}view(){let{board:t,screen:e,waits:s}=this,{t:o}=this.host;if(this.listing)return r`<div class="fk-setup">
        <h2>${o("tutorial.chapters")}</h2>${this.list()}
        <div class="fk-actions">${$("close",o("tools.to_tutorial"),()=>this.toggleList())}</div>
      </div>`;let n=s==="move"&&t.scene.accusable?r`<div class="fk-bar">${ye(t)}</div>`:d;return r`<div class="fk-table fk-tutorial" role="group" aria-label=${o("board.label")} data-waits=${s}
      data-state=${e.state} data-chapter=${e.chapter} data-step=${e.step}>
      ${this.coach()}
      ${t.felt(t.scene.result?z(t,d):null)}
      ${V(t,{bar:n})}
      ${t.announcer("")}
    </div>`}};var aa={table:ae,replay:Zt,tutorial:oe},As=us(a=>{let t,e;return{show(s){s.showing!==t&&(e?.stop?.(),t=s.showing,e=new aa[t](a)),e.show(s)},view:()=>x(t,e.view()),drawn:()=>e.drawn?.(),stop:()=>e.stop?.(),turnPage:s=>e.turnPage?.(s)??!1}});var Nl={render({model:a,el:t}){let[e,s,o]=[0,1,2].map(()=>document.createElement("div")),n=cs(m=>a.get(m)),i=null,l=()=>{i?.(),i=null,s.replaceChildren(),o.remove(),e.hidden=!1,h.host.find("[data-action=replay]")?.focus()},c=m=>{if(i)return;let{root:f,t:g}=h.host;a.send({type:"open",file:m}),i=As.render({model:a,el:s}),o.className="fk fk-widget fk-replaying",o.dataset.theme=f.dataset.theme,ot(r`${$("to-class",g("teach.back"),l,{main:!0})} ${ct(g,h.room?.simulated)}`,o),e.hidden=!0,s.before(o),o.querySelector("button")?.focus()};t.classList.add("fk-holder"),t.append(e,s);let{component:h,stop:u}=_e(m=>new Gt(m,n,c),n,e),p=()=>h.host.adapt();return a.on("change:lang",p),()=>{a.off("change:lang",p),i?.(),u(),n.close()}}};export{Nl as default};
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

var Lt=globalThis,se=s=>s,mt=Lt.trustedTypes,ne=mt?mt.createPolicy("lit-html",{createHTML:s=>s}):void 0,Bt="$lit$",M=`lit$${Math.random().toFixed(9).slice(2)}$`,Pt="?"+M,hs=`<${Pt}>`,D=document,nt=()=>D.createComment(""),at=s=>s===null||typeof s!="object"&&typeof s!="function",Dt=Array.isArray,ce=s=>Dt(s)||typeof s?.[Symbol.iterator]=="function",Rt=`[ 	
\f\r]`,st=/<(?:(!--|\/[^a-zA-Z])|(\/?[a-zA-Z][^>\s]*)|(\/?$))/g,ae=/-->/g,ie=/>/g,B=RegExp(`>|${Rt}(?:([^\\s"'>=/]+)(${Rt}*=${Rt}*(?:[^ 	
\f\r"'\`<>=]|("|')|))|$)`,"g"),oe=/'/g,re=/"/g,he=/^(?:script|style|textarea|title)$/i,Ht=s=>(t,...e)=>({_$litType$:s,strings:t,values:e}),r=Ht(1),qs=Ht(2),Fs=Ht(3),k=Symbol.for("lit-noChange"),u=Symbol.for("lit-nothing"),le=new WeakMap,P=D.createTreeWalker(D,129);function de(s,t){if(!Dt(s)||!s.hasOwnProperty("raw"))throw Error("invalid template strings array");return ne!==void 0?ne.createHTML(t):t}var ue=(s,t)=>{let e=s.length-1,n=[],a,i=t===2?"<svg>":t===3?"<math>":"",o=st;for(let l=0;l<e;l++){let c=s[l],d,p,h=-1,f=0;for(;f<c.length&&(o.lastIndex=f,p=o.exec(c),p!==null);)f=o.lastIndex,o===st?p[1]==="!--"?o=ae:p[1]!==void 0?o=ie:p[2]!==void 0?(he.test(p[2])&&(a=RegExp("</"+p[2],"g")),o=B):p[3]!==void 0&&(o=B):o===B?p[0]===">"?(o=a??st,h=-1):p[1]===void 0?h=-2:(h=o.lastIndex-p[2].length,d=p[1],o=p[3]===void 0?B:p[3]==='"'?re:oe):o===re||o===oe?o=B:o===ae||o===ie?o=st:(o=B,a=void 0);let m=o===B&&s[l+1].startsWith("/>")?" ":"";i+=o===st?c+hs:h>=0?(n.push(d),c.slice(0,h)+Bt+c.slice(h)+M+m):c+M+(h===-2?l:m)}return[de(s,i+(s[e]||"<?>")+(t===2?"</svg>":t===3?"</math>":"")),n]},it=class s{constructor({strings:t,_$litType$:e},n){let a;this.parts=[];let i=0,o=0,l=t.length-1,c=this.parts,[d,p]=ue(t,e);if(this.el=s.createElement(d,n),P.currentNode=this.el.content,e===2||e===3){let h=this.el.content.firstChild;h.replaceWith(...h.childNodes)}for(;(a=P.nextNode())!==null&&c.length<l;){if(a.nodeType===1){if(a.hasAttributes())for(let h of a.getAttributeNames())if(h.endsWith(Bt)){let f=p[o++],m=a.getAttribute(h).split(M),$=/([.?@])?(.*)/.exec(f);c.push({type:1,index:i,name:$[2],strings:m,ctor:$[1]==="."?gt:$[1]==="?"?bt:$[1]==="@"?vt:j}),a.removeAttribute(h)}else h.startsWith(M)&&(c.push({type:6,index:i}),a.removeAttribute(h));if(he.test(a.tagName)){let h=a.textContent.split(M),f=h.length-1;if(f>0){a.textContent=mt?mt.emptyScript:"";for(let m=0;m<f;m++)a.append(h[m],nt()),P.nextNode(),c.push({type:2,index:++i});a.append(h[f],nt())}}}else if(a.nodeType===8)if(a.data===Pt)c.push({type:2,index:i});else{let h=-1;for(;(h=a.data.indexOf(M,h+1))!==-1;)c.push({type:7,index:i}),h+=M.length-1}i++}}static createElement(t,e){let n=D.createElement("template");return n.innerHTML=t,n}};function H(s,t,e=s,n){if(t===k)return t;let a=n!==void 0?e._$Co?.[n]:e._$Cl,i=at(t)?void 0:t._$litDirective$;return a?.constructor!==i&&(a?._$AO?.(!1),i===void 0?a=void 0:(a=new i(s),a._$AT(s,e,n)),n!==void 0?(e._$Co??=[])[n]=a:e._$Cl=a),a!==void 0&&(t=H(s,a._$AS(s,t.values),a,n)),t}var $t=class{constructor(t,e){this._$AV=[],this._$AN=void 0,this._$AD=t,this._$AM=e}get parentNode(){return this._$AM.parentNode}get _$AU(){return this._$AM._$AU}u(t){let{el:{content:e},parts:n}=this._$AD,a=(t?.creationScope??D).importNode(e,!0);P.currentNode=a;let i=P.nextNode(),o=0,l=0,c=n[0];for(;c!==void 0;){if(o===c.index){let d;c.type===2?d=new V(i,i.nextSibling,this,t):c.type===1?d=new c.ctor(i,c.name,c.strings,this,t):c.type===6&&(d=new kt(i,this,t)),this._$AV.push(d),c=n[++l]}o!==c?.index&&(i=P.nextNode(),o++)}return P.currentNode=D,a}p(t){let e=0;for(let n of this._$AV)n!==void 0&&(n.strings!==void 0?(n._$AI(t,n,e),e+=n.strings.length-2):n._$AI(t[e])),e++}},V=class s{get _$AU(){return this._$AM?._$AU??this._$Cv}constructor(t,e,n,a){this.type=2,this._$AH=u,this._$AN=void 0,this._$AA=t,this._$AB=e,this._$AM=n,this.options=a,this._$Cv=a?.isConnected??!0}get parentNode(){let t=this._$AA.parentNode,e=this._$AM;return e!==void 0&&t?.nodeType===11&&(t=e.parentNode),t}get startNode(){return this._$AA}get endNode(){return this._$AB}_$AI(t,e=this){t=H(this,t,e),at(t)?t===u||t==null||t===""?(this._$AH!==u&&this._$AR(),this._$AH=u):t!==this._$AH&&t!==k&&this._(t):t._$litType$!==void 0?this.$(t):t.nodeType!==void 0?this.T(t):ce(t)?this.k(t):this._(t)}O(t){return this._$AA.parentNode.insertBefore(t,this._$AB)}T(t){this._$AH!==t&&(this._$AR(),this._$AH=this.O(t))}_(t){this._$AH!==u&&at(this._$AH)?this._$AA.nextSibling.data=t:this.T(D.createTextNode(t)),this._$AH=t}$(t){let{values:e,_$litType$:n}=t,a=typeof n=="number"?this._$AC(t):(n.el===void 0&&(n.el=it.createElement(de(n.h,n.h[0]),this.options)),n);if(this._$AH?._$AD===a)this._$AH.p(e);else{let i=new $t(a,this),o=i.u(this.options);i.p(e),this.T(o),this._$AH=i}}_$AC(t){let e=le.get(t.strings);return e===void 0&&le.set(t.strings,e=new it(t)),e}k(t){Dt(this._$AH)||(this._$AH=[],this._$AR());let e=this._$AH,n,a=0;for(let i of t)a===e.length?e.push(n=new s(this.O(nt()),this.O(nt()),this,this.options)):n=e[a],n._$AI(i),a++;a<e.length&&(this._$AR(n&&n._$AB.nextSibling,a),e.length=a)}_$AR(t=this._$AA.nextSibling,e){for(this._$AP?.(!1,!0,e);t!==this._$AB;){let n=se(t).nextSibling;se(t).remove(),t=n}}setConnected(t){this._$AM===void 0&&(this._$Cv=t,this._$AP?.(t))}},j=class{get tagName(){return this.element.tagName}get _$AU(){return this._$AM._$AU}constructor(t,e,n,a,i){this.type=1,this._$AH=u,this._$AN=void 0,this.element=t,this.name=e,this._$AM=a,this.options=i,n.length>2||n[0]!==""||n[1]!==""?(this._$AH=Array(n.length-1).fill(new String),this.strings=n):this._$AH=u}_$AI(t,e=this,n,a){let i=this.strings,o=!1;if(i===void 0)t=H(this,t,e,0),o=!at(t)||t!==this._$AH&&t!==k,o&&(this._$AH=t);else{let l=t,c,d;for(t=i[0],c=0;c<i.length-1;c++)d=H(this,l[n+c],e,c),d===k&&(d=this._$AH[c]),o||=!at(d)||d!==this._$AH[c],d===u?t=u:t!==u&&(t+=(d??"")+i[c+1]),this._$AH[c]=d}o&&!a&&this.j(t)}j(t){t===u?this.element.removeAttribute(this.name):this.element.setAttribute(this.name,t??"")}},gt=class extends j{constructor(){super(...arguments),this.type=3}j(t){this.element[this.name]=t===u?void 0:t}},bt=class extends j{constructor(){super(...arguments),this.type=4}j(t){this.element.toggleAttribute(this.name,!!t&&t!==u)}},vt=class extends j{constructor(t,e,n,a,i){super(t,e,n,a,i),this.type=5}_$AI(t,e=this){if((t=H(this,t,e,0)??u)===k)return;let n=this._$AH,a=t===u&&n!==u||t.capture!==n.capture||t.once!==n.once||t.passive!==n.passive,i=t!==u&&(n===u||a);a&&this.element.removeEventListener(this.name,this,n),i&&this.element.addEventListener(this.name,this,t),this._$AH=t}handleEvent(t){typeof this._$AH=="function"?this._$AH.call(this.options?.host??this.element,t):this._$AH.handleEvent(t)}},kt=class{constructor(t,e,n){this.element=t,this.type=6,this._$AN=void 0,this._$AM=e,this.options=n}get _$AU(){return this._$AM._$AU}_$AI(t){H(this,t)}},pe={M:Bt,P:M,A:Pt,C:1,L:ue,R:$t,D:ce,V:H,I:V,H:j,N:bt,U:vt,B:gt,F:kt},ds=Lt.litHtmlPolyfillSupport;ds?.(it,V),(Lt.litHtmlVersions??=[]).push("3.3.3");var ot=(s,t,e)=>{let n=e?.renderBefore??t,a=n._$litPart$;if(a===void 0){let i=e?.renderBefore??null;n._$litPart$=a=new V(t.insertBefore(nt(),i),i,void 0,e??{})}return a._$AI(s),a};var v=s=>r`<span class="fk-art" data-art=${s}></span>`;var fe=["aubergine","tomato","carrot","pepper","potato","cucumber"],W=["bomb","choice","reverse","double"];function x(s){let[t,e=""]=s.split("-");return{kind:t,value:e}}function me(s){let[t,e,,n]=s.split(" ");return{move:s,action:t,card:e,claim:n}}function A(s,t){let{kind:e,value:n}=x(t);return`${s(`card.${e}`)} ${n}`.trim()}function y(s,t){let{kind:e,value:n}=x(t),a=W.includes(e)&&e!=="bomb"?s(`short.${e}`):s(`card.${e}`);return r`<span class="fk-card ${n?"":"fk-action"}" data-kind=${e} aria-hidden="true">
    ${n?r`<b>${n}</b>`:u}${v(e)}<i>${a}</i>
  </span>`}var C=()=>r`<span class="fk-back fk-art" data-art="back"></span>`;function $e(s){let t=Math.min(s,7);return r`<span class="fk-fan" aria-hidden="true">
    ${Array.from({length:t},(e,n)=>r`<span style="--i:${n-(t-1)/2}">${C()}</span>`)}
  </span>`}var yt=(s,t)=>r`<span class="fk-flip" ?data-up=${!!t}>${C()}${t?y(s,t):u}</span>`;function ge(s,{card:t,claim:e,double:n,verdict:a,count:i,owed:o},l){let{kind:c,value:d}=x(t),p=s("count.cards",{n:i}),h=p;i<o?h=s("penalty.short",{cards:p,owed:o}):n&&(h=s(d?"penalty.doubled":"penalty.not_doubled",{cards:p,value:d}));let f=d&&s(`a.${c}`);return s(`reveal.${a}`,{...l,claim:s(`a.${e}`),card:f,value:d,penalty:h})}function be(s,t,e,n,a,i){return r`<div class="fk-reveal" data-verdict=${n?.verdict??u}>
    ${n?r`<p class="fk-shout">${t.accuser?r`<small>${t.accuser}:</small>`:u} ${s(n.double?"reveal.shout_double":"reveal.shout")}</p>`:u}
    <div class="fk-evidence">
      <p class="fk-bubble" data-kind=${e}>
        <small>${t.accused?s("pile.says",{name:t.accused}):s("pile.claim")}</small>${v(e)}<b>${s(`card.${e}`)}</b>
      </p>
      ${yt(s,n?.card??null)}
      ${n?r`<p class="fk-verdict"><b>${s(`verdict.${n.verdict}`)}</b><span>+${n.count}</span><small>${t.taker}</small></p>`:u}
    </div>
    <p class="fk-sentence">${a}</p>
    ${i}
  </div>`}function ve(s,t){let e=t.map(({name:n,bot:a},i)=>n||s(a?`bot.${a}.name`:"board.player",{n:i+1}));return e.map((n,a)=>{let i=e.slice(0,a).filter(o=>o===n).length;return i?`${n} ${i+1}`:n})}var rt=s=>s.own_device||s.seats.filter(t=>!t.bot).length===1?s.viewer:null,jt=(s,t,e)=>ge(s,t,{accused:e[t.accused],accuser:e[t.seat]});function qt(s,t,e,n){let a=e[t.seat];if(t.type==="concession")return s("log.concede",{name:a});if(t.type==="accusation"){let l=t.ran_out?` ${s(n?"log.ran_out":"log.reshuffle")}`:"";return`${s("log.accuse",{name:a})} ${jt(s,t,e)}${l}`}let i=s(`a.${t.claim}`);if(!t.face_up)return s(t.named?"log.open":"log.follow",{name:a,claim:i});let o=t.named&&t.card!=="choice"?` ${s("log.named",{claim:i})}`:"";return s(`log.${t.card}`,{name:a,claim:i})+o}function z(s,t,e){if(t.result){let{winners:l,reason:c}=t.result,d=new Intl.ListFormat(s.lang).format(l.map(h=>e[h])),p=l[0]===rt(t)?"end.you_win":"end.winner";return[s(l.length>1?"end.winners":p,{names:d}),s(`end.${c}`)]}let n=e[t.turn];if(!t.legal_moves.length)return[s("board.their_turn",{name:n}),Ft(s,t,e)];let a=s(rt(t)===null?"board.named_turn":"board.your_turn",{name:n});if(!t.claim)return[a,s("board.open")];let i=t.legal_moves.includes("concede")?"board.last_card":"board.follow_or_accuse",o={claim:s(`a.${t.claim}`),name:e[t.previous]};return[a,s(t.accusable?i:"board.follow",o)]}function Ft(s,t,e){let n=t.log.at(-1);return n?qt(s,n,e,t.draw_size===0):""}function ke(s,t,e=[]){if(!t)return"";let{seat:n,why:a}=t.values;return s(t.key,{...t.values,name:e[Number(n)]??"",why:a?s(`${a}`):""})}var K=s=>({t:s,say:s.say,act(){},drag(){}}),Ut=(s,t)=>s("class.student",{n:t}),T=(s,t)=>"bot"in t?s(`bot.${t.bot}.name`):t.name||Ut(s,t.number),ye=s=>"away"in s&&s.away;function Vt(s,t){let e=T(s,t);return"bot"in t?{name:e,bot:t.bot}:{name:e,bot:t.away?"mystery":null,number:t.name?void 0:t.number}}var we=(s,{scene:t,people:e})=>({...t,seats:e.map(n=>Vt(s,n)),own_device:!0}),G=s=>`${s.slice(0,3)} ${s.slice(3)}`,Y=(s,t)=>t?r`<mark class="fk-simulated">${s("class.simulated")}</mark>`:u;function _e(s,t){let e=t?.values.says;return e&&typeof e=="object"?s.say(e):ke(s,t)}var O={ATTRIBUTE:1,CHILD:2,PROPERTY:3,BOOLEAN_ATTRIBUTE:4,EVENT:5,ELEMENT:6},I=s=>(...t)=>({_$litDirective$:s,values:t}),E=class{constructor(t){}get _$AU(){return this._$AM._$AU}_$AT(t,e,n){this._$Ct=t,this._$AM=e,this._$Ci=n}_$AS(t,e){return this.update(t,e)}update(t,e){return this.render(...e)}};var{I:us}=pe,xe=s=>s;var Te=s=>s.strings===void 0,Ae=()=>document.createComment(""),J=(s,t,e)=>{let n=s._$AA.parentNode,a=t===void 0?s._$AB:t._$AA;if(e===void 0){let i=n.insertBefore(Ae(),a),o=n.insertBefore(Ae(),a);e=new us(i,o,s,s.options)}else{let i=e._$AB.nextSibling,o=e._$AM,l=o!==s;if(l){let c;e._$AQ?.(s),e._$AM=s,e._$AP!==void 0&&(c=s._$AU)!==o._$AU&&e._$AP(c)}if(i!==a||l){let c=e._$AA;for(;c!==i;){let d=xe(c).nextSibling;xe(n).insertBefore(c,a),c=d}}}return e},R=(s,t,e=s)=>(s._$AI(t,e),s),ps={},X=(s,t=ps)=>s._$AH=t,Ee=s=>s._$AH,wt=s=>{s._$AR(),s._$AA.remove()};var w=I(class extends E{constructor(){super(...arguments),this.key=u}render(s,t){return this.key=s,t}update(s,[t,e]){return t!==this.key&&(X(s),this.key=t),e}});var Se=s=>Intl.Segmenter?Array.from(new Intl.Segmenter().segment(s),({segment:t})=>t):[...s],Ne=s=>s.replace(/\p{Surrogate}/gu,"\uFFFD");var[fs,ms]=[700,5e3],Me=50,Oe=1,$s={key:"tools.waiting",values:{}},_t=class{frame=null;trouble=null;slow=!1;#t=!1;#e=!1;#n=!1;#s=[];#a=null;#l=new Set;#i={slow:0,resend:0};#c;#o;#r;constructor(t,{first:e=null,memory:n,outbox:a}={}){this.#c=t,this.#o=n,this.#r=a,this.#e=(n?.load()??null)!==null,this.frame=this.#e?null:e,this.#v(),this.#p(),t.connect(this)}get connected(){return this.#t&&!this.#e}get waiting(){return this.#s.length>0}send(t,e){return this.#h({kind:"intent",intent:t,...e})}decide(t){if(this.#s.some(({kind:n})=>n==="decision"))return Promise.resolve({stale:!0});let e=this.waiting||this.#a?.message.kind==="more"?void 0:this.frame?.state;return this.#h({kind:"decision",intent:t,state:e})}async ask(t){return(await this.#h({kind:"query",intent:t})).answer}pending(t){return this.#s.filter(e=>e.latest===t).at(-1)?.intent}greet=()=>{this.#e=(this.#o?.load()??null)!==null,this.#d()};subscribe(t){return this.#l.add(t),()=>this.#l.delete(t)}close(){this.#t=!1;for(let t of Object.values(this.#i))clearTimeout(t);this.#c.close()}opened(){this.#t=!0,this.greet()}heard(t){let e=this.#a&&t.request===this.#a.request?this.#a.message:null;e&&this.#$(),e?.kind==="hello"&&(this.#e=!1,t.failed&&this.#o?.refused?.(t.failed));let{answer:n,...a}=t;this.#e||(t.snapshot!=null&&this.#o?.save(t.snapshot,t.screen)===!1&&(this.#e=this.#o?.load()!=null),this.#e||([this.frame,this.trouble]=[a,null])),e&&this.#b(e,t),this.#f(),this.#d()}lost(t,e=!1){this.#a&&(this.#a.message.mayBeDone=!0),this.#t=!1,this.#$(),this.trouble=t??this.trouble,e&&this.#u(this.#s,{failed:{key:`${t}`,values:{}}}),this.#f()}#h(t){let e=this.#s.at(-1);return t.latest&&t.latest===e?.latest&&e.state===void 0&&this.#s.pop()?.resolve?.({stale:!0}),this.#s.length>=Me?Promise.resolve({failed:$s}):new Promise(a=>{this.#s.push({...t,resolve:a}),this.#n=!1,this.#p(),this.#d(),this.#m()})}#g(){if(this.#e)return{kind:"hello",intent:{type:"hello",snapshot:this.#o?.load()}};if(!this.frame)return;let t=this.frame.busy&&!this.#n;return this.#s[0]??(t?{kind:"more",intent:{type:"more"}}:void 0)}#d(){let t=this.#t&&!this.#a&&this.#g();if(!t)return;t.kind!=="hello"&&t.state===void 0&&(t.state=this.frame?.state,t.kind!=="more"&&this.#m());let e=Math.random(),n=JSON.stringify({...t.intent,request:e,state:t.state},(i,o)=>typeof o=="string"?Ne(o):o),a=i=>{this.#i.resend=setTimeout(()=>{t.mayBeDone=!0,a(2*i)},i),this.#c.write(JSON.parse(n),t.bytes)};this.#a={message:t,request:e},a(ms)}#$(){this.#a=null,clearTimeout(this.#i.resend)}#b(t,e){if(t.kind==="more"&&(this.#n=!!e.failed),!!this.#s.includes(t))if(e.stale&&t.kind==="intent"&&!t.mayBeDone)t.state=void 0;else if(!e.failed||t.kind==="query")this.#u([t],e);else{let n=this.#s.filter(({kind:a})=>a!=="query");this.#u(n,e)}}#u(t,e){this.#s=this.#s.filter(n=>!t.includes(n)),this.#m(),clearTimeout(this.#i.slow),this.#i.slow=0,this.slow&&=this.waiting,this.#p();for(let n of t)n.resolve?.(e)}#p(){this.waiting&&(this.#i.slow||=setTimeout(()=>{this.slow=!0,this.#f()},fs))}#f(){for(let t of[...this.#l])t()}#m(){let t=this.#s.filter(({kind:n,bytes:a})=>n!=="query"&&!a).map(({kind:n,intent:a,state:i})=>({kind:n,intent:a,state:i})),e=t.length?JSON.stringify({version:Oe,waiting:t}):null;this.#r?.store.set(this.#r.key,e)}#v(){let t=this.#r?.store.json(this.#r.key);if(!(t?.version!==Oe||!Array.isArray(t.waiting)))for(let e of t.waiting.slice(0,Me)){if(typeof e?.intent?.type!="string")continue;let{kind:n,intent:a,state:i}=e;n==="intent"&&this.#r?.besideSnapshot?this.#s.push({kind:n,intent:a}):this.#s.push({kind:n,intent:a,state:i,mayBeDone:i!==void 0})}}};function _(){let s=()=>JSON.parse(document.getElementById("jupyter-config-data")?.textContent??"{}").baseUrl;return document.documentElement.dataset.fkApp??`${s()??"/"}flunkern/`}var Ce=s=>`${location.origin}${_()}assets/${s}?page=${performance.timeOrigin}`;var[gs,bs,vs,ks]=[5e3,6e3,1e3,1200],ys={1008:"class.too_fast",1009:"class.too_large",1013:"class.too_many"};function Ie(s){let t,e=null,n={silence:0,retry:0,offline:0,ping:0},a=h=>{clearTimeout(n[h]),n[h]=0},i=()=>{n.silence||=setTimeout(()=>d(),bs)},o=h=>{e?.readyState===WebSocket.OPEN&&(e.send(JSON.stringify(h)),i())},l=()=>o({type:"ping"});function c(){e=new WebSocket(new URL(_()+s,location.href.replace(/^http/,"ws"))),i(),e.onopen=()=>{a("offline"),t.opened()},e.onmessage=h=>{a("silence"),t.heard(JSON.parse(h.data))},e.onclose=h=>d(ys[h.code])}function d(h){p(),t.lost(h??null,!!h),h||(n.offline||=setTimeout(()=>t.lost("class.offline"),ks)),n.retry=setTimeout(c,vs*(h?4:.3+Math.random()))}function p(){a("silence"),e&&(e.onopen=e.onmessage=e.onclose=null),e?.close(),e=null}return{connect(h){t=h,c(),n.ping=setInterval(l,gs),document.addEventListener("visibilitychange",l),addEventListener("online",l)},write:o,close(){p();for(let h of Object.values(n))clearTimeout(h);document.removeEventListener("visibilitychange",l),removeEventListener("online",l)}}}var lt="flunkern.",xt=class{#t=new Map;#e=new Set;#n;constructor(t){this.#n=t}get(t){try{if(!this.#t.has(t))return this.#n().getItem(lt+t)}catch{this.#t.set(t,null)}return this.#t.get(t)??null}json(t){try{return JSON.parse(this.get(t)??"null")}catch{return null}}set(t,e){if(this.#t.set(t,e),this.#e.has(t))return!1;try{e===null?this.#n().removeItem(lt+t):this.#n().setItem(lt+t,e),this.#t.delete(t)}catch{}return this.keeps(t)}keeps(t){return!this.#t.has(t)}setAside(t){let e=[this.get(`${t}.damaged`),this.get(t)].filter(n=>n!==null);this.set(`${t}.damaged`,e.join(`
`))||this.#e.add(t),this.set(t,null)}discardDamaged(t){this.set(`${t}.damaged`,null),this.#e.delete(t)&&this.set(t,this.get(t))}clear(t){let e=[...this.#t.keys()];try{let n=Object.keys(this.#n()).filter(a=>a.startsWith(lt));e.push(...n.map(a=>a.slice(lt.length)))}catch{}for(let n of e.filter(a=>a.startsWith(t)))this.#e.delete(n),this.set(n,null)}},Wt=new xt(()=>localStorage),Re=new xt(()=>sessionStorage);var zt=I(class extends E{constructor(s){if(super(s),s.type!==O.PROPERTY&&s.type!==O.ATTRIBUTE&&s.type!==O.BOOLEAN_ATTRIBUTE)throw Error("The `live` directive is not allowed on child or event bindings");if(!Te(s))throw Error("`live` bindings can only contain a single expression")}render(s){return s}update(s,[t]){if(t===k||t===u)return t;let e=s.element,n=s.name;if(s.type===O.PROPERTY){if(t===e[n])return k}else if(s.type===O.BOOLEAN_ATTRIBUTE){if(!!t===e.hasAttribute(n))return k}else if(s.type===O.ATTRIBUTE&&e.getAttribute(n)===t+"")return k;return X(s),t}});var Q=s=>s.target,g=(s,t,e,{main:n,focus:a,disabled:i,tap:o}={})=>r`<button type="button" class="fk-button ${n?"fk-main":""}" data-action=${s}
    data-focus=${a??u} data-tap=${o??u} aria-disabled=${i?"true":u}
    @click=${i?null:e}>${t}</button>`;var ct=(s,t,e,n,a)=>r`<div class="fk-segments" role="group" aria-label=${t} data-name=${s} data-tap="repeat">
    <span aria-hidden="true">${t}</span>
    <div>
      ${e.map(([i,o])=>r`<button type="button" value=${i} aria-pressed=${i===n} @click=${()=>a(i)}>${o}</button>`)}
    </div>
  </div>`;function Le({t:s},t,e){let n=["slow","normal","fast"].map(a=>[a,s(`speed.${a}`)]);return ct("speed",s("speed.label"),n,t,e)}function ws({t:s,say:t,act:e},{cards:n,label:a,mark:i,pick:o,flip:l,pile:c}){let d=(p,h)=>{let f=p?A(s,p):s("step.face_down"),m=l?yt(s,p):p?y(s,p):C(),$=i&&p?`${x(p).kind===i}`:u;return o?r`<button type="button" style="--i:${h}" data-card=${p} data-focus="first" aria-label=${f}
          @click=${()=>e("choose",p)}>${m}</button>`:r`<span role="img" style="--i:${h}" aria-label=${f} data-marked=${$}>${m}</span>`};return r`<div class="fk-laid" style="--n:${n.length}" ?data-pile=${c!==null}>
    <div>${n.map(d)}${c?r`<b class="fk-copies">${c}</b>`:u}</div>
    ${a?r`<p>${t(a)}</p>`:u}
  </div>`}function Kt(s,{groups:t,who:e,says:n,verdict:a,trail:i,turn:o,slim:l}){let{t:c,say:d}=s,p=r`<div class="fk-speaker">${v(`${e}`)}<p>${d(n)}</p></div>`,h=i?.map(([m,$])=>r`<span role="img" aria-label=${A(c,m)} data-look=${$}>${y(c,m)}</span>`),f=r`<div class="fk-spots">
    ${t.map(m=>ws(s,m))}
    ${a?r`<b class="fk-call" data-look=${a[0]}>${d(a[1])}</b>`:u}
  </div>`;return r`<div class="fk-scene ${l?"fk-slim":""}">
    ${e?p:u} ${t.length?w(o,f):u}
    ${i?r`<div class="fk-trail">${h}</div>`:u}
  </div>`}var Z=s=>r`<p class="fk-ask" aria-live="polite">${s.split(`
`).map(t=>r`<span>${t} </span>`)}</p>`;var tt=({host:{t:s},send:t},{address:e,url:n,qr:a,code:i,locked:o,local:l,offline:c,others:d,simulated:p},h)=>r`<div class="fk-invitation" ?data-large=${h} ?data-locked=${o}>
    <img src=${a} alt=${s("teach.qr")}>
    <div>
      ${h?r`<p>${s("teach.scan")}</p>`:u}
      <a href=${n} target="_blank">${e.replace(/^http:\/\//,"")}</a>
      ${h?r`<p>${s("teach.type")}</p>`:u}
      <b>${G(i)}</b>
      ${o?r`<p>${s("teach.is_locked")}</p>`:u}
    </div>
    ${h&&l&&!p?r`<p class="fk-notice">${s(c?"teach.no_network":"teach.local")}</p>`:u}
    ${h&&d.length?r`<details class="fk-other-addresses">
          <summary>${s("teach.other_address")}</summary>
          ${d.map(f=>g("address",f,()=>t({type:"address",host:f}),{tap:"brisk"}))}
        </details>`:u}
  </div>`;var q=s=>`${(100*s).toFixed(2)}%`;var Be=({say:s},t)=>t.ticks.map(([e,n])=>r`<i class="fk-grid" style="bottom:${q(e)}"><span>${s(n)}</span></i>`),Pe=({say:s},t)=>["zero","cursor","exact","guess"].map(e=>{let n=t.find(p=>p.look===e);if(!n)return u;let{way:a="level",at:i,label:o}=n,l=a==="level"?t.filter(p=>p.label&&p!==n):[],c=i>.16&&l.some(p=>p.at>i),d=e==="guess"&&l.some(p=>Math.abs(p.at-i)<.2)&&(i<.2||i>.7||l[0].at===i);return r`<i class="fk-rule" data-way=${a} data-look=${e} style="--at:${i}" ?data-crowded=${d} ?data-lower=${c||i>.9}>
      ${o?r`<span>${s(o)}</span>`:u}
    </i>`}),De=({say:s},t,e)=>r`<p class="fk-plot-key">
    ${t?r`<b>${s(t)}</b>`:u}
    ${e.map(({look:n,label:a})=>a?r`<span><i data-look=${n}></i>${s(a)}</span>`:u)}
  </p>`;function He(s,{columns:t,y:e,zero:n,title:a,key:i,levels:o=[],brick:l,last:c,fulcrum:d}){let{say:p}=s,h=$=>`bottom:${q(Math.min(n,$))};height:${q(Math.abs($-n))}`,f=t.map(({filled:$,outlined:b,top:N,look:ft},cs)=>r`<div data-look=${ft} ?data-last=${!!l&&cs===c}>
      <i class="fk-filled" style=${h($)}></i>
      <i class="fk-outlined" style=${h(b??n)} ?data-none=${Math.abs((b??n)-n)<.002}></i>
      <b style="bottom:${q(Math.max($,b??0))}">${p(N)}</b>
    </div>`),m=Object.entries(i).map(([$,b])=>({look:$,label:b}));return r`<div class="fk-bars" role="img" aria-label=${s.t("step.picture")} ?data-thin=${t.length>24}>
    ${De(s,null,m)}
    <div class="fk-field" ?data-bricks=${!!l} style="--brick:${l??1}">
      ${Be(s,e)}<div class="fk-columns">${f}</div>${Pe(s,o)}
      ${d===void 0?u:r`<i class="fk-fulcrum" style="left:${q(d)}"></i>`}
    </div>
    <p class="fk-names">${t.map($=>r`<span>${$.art?v($.art):u}<span>${p($.name)}</span></span>`)}</p>
    ${a?r`<p class="fk-plot-title">${p(a)}</p>`:u}
  </div>`}var je=({say:s},{head:t,rows:e})=>r`<table class="fk-numbers">
    <thead><tr>${t.map(n=>r`<th scope="col">${s(n)}</th>`)}</tr></thead>
    <tbody>
      ${e.map(([n,...a])=>r`<tr><th scope="row">${s(n)}</th>${a.map(i=>r`<td>${s(i)}</td>`)}</tr>`)}
    </tbody>
  </table>`;function et(s,{hits:t,trials:e,low:n,high:a,mark:i}){if(!e)return r`<span class="fk-quiet">${s("rate.none")}</span>`;let o=new Intl.NumberFormat(s.lang,{style:"percent"}).format;return r`<span class="fk-range">
    <b>${s("rate.count",{hits:t,trials:e})}</b><small>${s("rate.between",{low:o(n),high:o(a)})}</small>
    <i style="--low:${n};--high:${a};--at:${t/e}">${i===void 0?u:r`<u style="--at:${i}"></u>`}</i>
  </span>`}function ht(s,{chart:t,figures:e,table:n,assumes:a},i,o){let{t:l,say:c}=s;return r`<div class="fk-part fk-result">
    <div class="fk-picture">${He(s,t)}</div>
    <div class="fk-aside">
      ${i}
      <div class="fk-figures" ?hidden=${!e.length}>
        ${e.map(({name:d,label:p,shown:h,share:f,exact:m,rate:$})=>r`<div data-figure=${d}>
            <p>${c(p)}</p><p><b>${c(f??h)}</b>${f?r`<span>${c(h)}</span>`:u}</p>
            ${$?.trials?et(l,$):u} ${m?r`<strong>${c(m)}</strong>`:u}
          </div>`)}
      </div>
      ${o}
    </div>
    <div class="fk-small-print">
      ${a?r`<p>${c(a)}</p>`:u}
      <details><summary>${l("step.table")}</summary>${je(s,n)}</details>
    </div>
  </div>`}var dt=(s,t,e)=>r`<div class="fk-turnout"><b>${s}</b><progress value=${t} max=${Math.max(e,1)} aria-label=${s}></progress></div>`;var At=class{counting=!1;constructor(t,e){this.teacher=t,this.activity=e}get counts(){let{answered:t,hands:e}=this.activity,n=e.reduce((a,i)=>a+i,0);return[t+n,this.teacher.students.length+n]}get turnout(){let[t,e]=this.counts;return this.teacher.host.t("teach.ask.answered",{done:t,all:e})}async reveal(t){this.counting&&(await this.handIn()).failed||(this.counting=!1,await this.teacher.send({type:"steer",showing:t}),this.teacher.host.redraw())}handIn=()=>{let e=[...this.teacher.host.root.querySelectorAll("[name=hands]")].map(n=>Number(n.value.normalize("NFKC").replace(/\D/g,"")));return e.length?this.teacher.send({type:"steer",hands:e}):Promise.resolve({failed:void 0})};reveals(){let{t}=this.teacher.host,{showing:e,question:n}=this.activity;return e==="all"?n.staged?g("another",t("teach.ask.another"),()=>this.teacher.start("ask"),{focus:"first"}):u:r`${g("reveal",t(e==="nothing"?"teach.ask.reveal":"teach.ask.exact"),()=>this.reveal("all"),{main:!0,focus:"first"})}
      ${e==="nothing"&&n.guess?g("guesses",t("teach.ask.guesses"),()=>this.reveal("answers")):u}`}hands(){let{host:t}=this.teacher,{t:e}=t,{say:n}=K(e),a=()=>{this.counting=!0,t.redraw()};if(!this.counting)return g("hands",e("teach.ask.hands"),a);let i=this.activity.hand_labels;return r`<div class="fk-hands" role="group" aria-label=${e("teach.ask.hands")}>
      ${i.map((o,l)=>r`<label>${n(o)}<input type="text" name="hands" inputmode="numeric" maxlength="3" placeholder="0"
          autocomplete="off" value=${this.activity.hands[l]||""} data-focus=${l?u:"grab"} @change=${this.handIn}
          @focus=${c=>Q(c).select()}></label>`)}
    </div>`}view(){let{host:t,room:e,students:n}=this.teacher,a=K(t.t),{t:i,say:o}=a,{question:l}=this.activity,{staged:c}=l,d=l.scene?Kt(a,l.scene):u;if(!this.activity.result){let f=e?.open&&!this.counting&&n.every(m=>m.away);return r`${Z(o(l.ask))}
        <div class="fk-part fk-result fk-unrevealed">
          <div class="fk-picture fk-felt-only" ?hidden=${!l.scene&&!f}>${f?tt(this.teacher,e,!0):d}</div>
          <div class="fk-aside">
            ${dt(this.turnout,...this.counts)}
            <div class="fk-actions">${this.reveals()}</div>${this.hands()}
          </div>
          <div class="fk-small-print">${l.note?r`<p>${o(l.note)}</p>`:u}</div>
        </div>`}let p=r`<p class="fk-solved" data-status="right" role="status">
      <b>${i(c?"teach.ask.better":"step.solution")} <span>${o(l.solution)}</span></b> ${o(l.why)}</p>`,h=c&&l.scene?{...l.scene,groups:l.scene.groups.slice(1,2),who:null,slim:!0}:null;return r`${Z(o(l.ask))}
      ${ht(a,{...this.activity.result,assumes:c?l.note:null},r`${h?Kt(a,h):u}${l.solution?p:u}`,r`<div class="fk-actions">${this.reveals()}${this.hands()}</div>`)}`}};var qe=(s,t,e)=>{let n=new Map;for(let a=t;a<=e;a++)n.set(s[a],a);return n},L=I(class extends E{constructor(s){if(super(s),s.type!==O.CHILD)throw Error("repeat() can only be used in text expressions")}dt(s,t,e){let n;e===void 0?e=t:t!==void 0&&(n=t);let a=[],i=[],o=0;for(let l of s)a[o]=n?n(l,o):o,i[o]=e(l,o),o++;return{values:i,keys:a}}render(s,t,e){return this.dt(s,t,e).values}update(s,[t,e,n]){let a=Ee(s),{values:i,keys:o}=this.dt(t,e,n);if(!Array.isArray(a))return this.ut=o,i;let l=this.ut??=[],c=[],d,p,h=0,f=a.length-1,m=0,$=i.length-1;for(;h<=f&&m<=$;)if(a[h]===null)h++;else if(a[f]===null)f--;else if(l[h]===o[m])c[m]=R(a[h],i[m]),h++,m++;else if(l[f]===o[$])c[$]=R(a[f],i[$]),f--,$--;else if(l[h]===o[$])c[$]=R(a[h],i[$]),J(s,c[$+1],a[h]),h++,$--;else if(l[f]===o[m])c[m]=R(a[f],i[m]),J(s,a[h],a[f]),f--,m++;else if(d===void 0&&(d=qe(o,m,$),p=qe(l,h,f)),d.has(l[h]))if(d.has(l[f])){let b=p.get(o[m]),N=b!==void 0?a[b]:null;if(N===null){let ft=J(s,a[h]);R(ft,i[m]),c[m]=ft}else c[m]=R(N,i[m]),J(s,a[h],N),a[b]=null;m++}else wt(a[f]),f--;else wt(a[h]),h++;for(;m<=$;){let b=J(s,c[$+1]);R(b,i[m]),c[m++]=b}for(;h<=f;){let b=a[h++];b!==null&&wt(b)}return this.ut=o,X(s,c),k}});var Tt=class{deleting=null;constructor(t){this.teacher=t}confirm(t){this.deleting=t,this.teacher.host.redraw()}row=({code:t,title:e,created:n,simulated:a,open:i,students:o})=>{let{host:l,send:c}=this.teacher,{t:d}=l,h=[new Date(n*1e3).toLocaleString(d.lang,{dateStyle:"medium",timeStyle:"short"}),d("teach.students",{n:o}),i?G(t):d("teach.is_closed")],f=this.deleting===t;return r`<li data-code=${t}>
      <p><b><bdi>${e||d("teach.untitled")}</bdi> ${Y(d,a)}</b><small>${f?d("teach.delete_about"):h.join(" \xB7 ")}</small></p>
      <div class="fk-actions">
        ${f?r`${g("really-delete",d("teach.really_delete"),()=>c({type:"delete",code:t}))}
              ${g("keep",d("teach.keep"),()=>this.confirm(null),{main:!0,focus:"grab"})}`:r`${g("enter",d("teach.open"),()=>c({type:"enter",code:t}))}${g("delete",d("teach.delete"),()=>this.confirm(t))}`}
      </div>
    </li>`};view(t,e){let{host:n}=this.teacher,{t:a}=n,i=o=>n.decide({type:"create",simulated:o,title:n.find("[name=title]").value});return r`
      <div class="fk-mat fk-welcome">
        <div class="fk-welcome-art" aria-hidden="true">${["aubergine","tomato","carrot","pepper","cucumber"].map(v)}</div>
        <h2>${a("teach.title")}</h2>
        <p>${a("teach.lead")}</p>
        <div class="fk-actions">
          <input type="text" name="title" maxlength=${t.max_name} autocomplete="off" data-focus="first" aria-label=${a("teach.name")}
            placeholder=${a("teach.name")} @keydown=${o=>o.key==="Enter"&&i(!1)}>
          ${g("create",a("teach.create"),()=>i(!1),{main:!0})}
          ${g("rehearse",a("teach.rehearse"),()=>i(!0))}${e}
        </div>
        <p>${a("teach.no_phones")}<br><a href="${_()}privacy" target="_blank">${a("teach.privacy")}</a></p>
      </div>
      ${t.classes.length?r`<h2>${a("teach.earlier")}</h2><ul class="fk-classes">${L(t.classes,({code:o})=>o,this.row)}</ul>`:u}`}};var ut={ask:"teach.ask.title",draw:"teach.draw.title",duel:"teach.duel.title",tables:"teach.tables.title"},_s=[["ask","sceptic","teach.ask.about"],["draw","aubergine","teach.draw.about"],["duel","double","teach.duel.about"],["tables","back","teach.tables.about"]],Et=class{chosen=null;settings={ask:{},draw:{vegetable:"aubergine"},duel:{vegetable:"tomato",rounds:20},tables:{size:4,hand_size:8}};speed=null;constructor(t){this.teacher=t}change(t){Object.assign(this,t),this.teacher.host.redraw()}setup(t,e){let{host:n,start:a}=this.teacher,{t:i}=n,o=this.settings[t],l=this.speed??(e.simulated?"fast":"normal"),c=(h,f,m,$=String)=>ct(h,i(f),m.map(b=>[`${b}`,$(b)]),`${o[h]}`,b=>{o[h]=m.find(N=>`${N}`===b)??b,n.redraw()}),d=h=>c("vegetable",h,fe,f=>i(`card.${f}`)),p={ask:()=>r`<p>${i("teach.ask.how")}</p><a class="fk-button" href="${_()}lessons#teachers">${i("teach.ask.lessons")}</a>`,draw:()=>d("teach.draw.which"),duel:()=>r`<p>${i("teach.duel.how")}</p>${d("pile.claim")}${c("rounds","teach.duel.rounds",[6,10,20,40])}`,tables:()=>r`<p>${i("teach.tables.how")}</p>${c("size","teach.tables.size",[3,4,5,6])}
        ${c("hand_size","teach.tables.hand",[2,4,8])}${Le(n,l,h=>this.change({speed:h}))}`};return r`<div class="fk-teach-card fk-choosing">
      <h3 tabindex="-1" data-focus="grab">${i(ut[t])}</h3>
      ${p[t]()}
      <div class="fk-actions">
        ${g("start",i(t==="ask"?"teach.ask.position":"teach.start"),()=>a(t,{...o,speed:l}),{main:!0})}
        ${g("back",i("board.cancel"),()=>this.change({chosen:null}))}
      </div>
    </div>`}earlier(t){let{host:e,send:n}=this.teacher,{t:a}=e;return t.length?r`<div class="fk-earlier" role="group" aria-label=${a("teach.so_far")}>
      <h3>${a("teach.so_far")}</h3>
      ${[...t].reverse().map(({number:i,kind:o,status:l,title:c})=>{let d=r`<b>${i}. ${a(ut[o])}</b>
          <small>${[l==="ended"&&a("teach.ended"),a.say(c)].filter(Boolean).join(" \xB7 ")}</small>`;return g("turn-to",d,()=>n({type:"turn_to",number:i}))})}
    </div>`:u}view({room:t,activities:e}){let{t:n}=this.teacher.host;return t.open?r`${this.chosen?this.setup(this.chosen,t):tt(this.teacher,t,!0)}
      <div class="fk-kinds">
        ${_s.map(([a,i,o])=>r`<button type="button" data-choose=${a} aria-pressed=${a===this.chosen} data-focus="first"
            @click=${()=>this.change({chosen:a===this.chosen?null:a})}>
            ${v(i)}<b>${n(ut[a])}</b><small>${n(o)}</small></button>`)}
      </div>
      ${this.earlier(e)}`:this.earlier(e)}};function Fe({host:{t:s},students:t,send:e},n){let a=K(s),{allowed:i,most:o,status:l}=n,[c,d]=[t.filter(h=>h.done).length,t.length],p=h=>g(`more-${h}`,s("teach.draw.more",{n:h}),()=>e({type:"steer",allowed:Math.min(i+h,o)}),{disabled:i>=o||l!=="running"});return r`${Z(a.say(n.ask))}
    ${ht(a,n.result,dt(s("teach.draw.done",{done:c,all:d}),c,d),r`<div class="fk-actions">${p(1)}${p(5)}</div>`)}`}function Ue({host:{t:s},send:t},e){let n=K(s),{played:a,planned:i,status:o,waiting:l}=e,c=l.filter(({who:h})=>!("bot"in h)).sort((h,f)=>h.round-f.round),d=r`<details class="fk-nudges"><summary>${s("teach.waiting_for")}</summary>
    ${c.slice(0,4).map(({group:h,state:f,who:m})=>g("nudge",s("teach.nudge",{name:T(s,m)}),()=>t({type:"steer",nudge:h,at:f})))}
  </details>`,p=dt(s("teach.duel.played",{done:a,all:i}),a,i);return r`${Z(n.say(e.ask))} ${ht(n,e.result,p,r`${e.told?u:g("equilibrium",s("teach.duel.show"),()=>t({type:"steer",told:!0}))}
    ${l.length&&o==="running"?d:u}`)}`}var xs={ask:"answers",draw:"draws",duel:"duel",tables:"moves"},St=class{chosen=null;removing=!1;constructor(t){this.teacher=t}choose(t,e=!1){this.removing=e,this.chosen=t,this.teacher.host.redraw()}editor(t,e){let{number:n,name:a,simulated:i,released:o}=t,{host:l,send:c}=this.teacher,{t:d}=l,p=f=>async()=>{let m=l.find("[name=nickname]").value;(await c({type:f,student:n,name:m})).failed||this.choose(null)},h=f=>{f.key==="Escape"&&this.choose(null),f.key==="Enter"&&Q(f).name==="nickname"&&p("rename")()};return r`<div class="fk-editor" role="group" aria-label=${T(d,t)} @keydown=${h}>
      <input type="text" name="nickname" value=${a} maxlength=${e} autocomplete="off" data-focus="grab"
        aria-label=${d("teach.nickname")} placeholder=${Ut(d,n)}>
      ${g("rename",d("teach.rename"),p("rename"))}
      ${this.removing?g("really-remove",d("teach.really_remove"),p("remove"),{main:!0,focus:"first"}):g("remove",d("teach.remove"),()=>this.choose(n,!0))}
      ${i||o?u:g("release",d("teach.release"),p("release"))}
      ${i?u:r`<small>${d(o?"teach.released":"teach.release_about")}</small>`}
    </div>`}chip=t=>{let{t:e}=this.teacher.host,{number:n,done:a,away:i}=t,o=[a&&e("teach.done"),i&&e("teach.away")].filter(Boolean);return r`<li><button type="button" data-student=${n} ?data-done=${a} ?data-away=${i}
      aria-pressed=${n===this.chosen} @click=${()=>this.choose(n===this.chosen?null:n)}>
      <bdi>${T(e,t)}</bdi>${o.length?r`<span class="fk-unseen">, ${o.join(", ")}</span>`:u}</button></li>`};view({room:t,students:e,activity:n,activities:a,max_name:i}){let{host:o,send:l}=this.teacher,{t:c}=o,d=e.find(({number:m})=>m===this.chosen),p=e.filter(m=>m.away).length,h=(m,$)=>r`<label class="fk-check">
      <input type="checkbox" name=${m} .checked=${zt(o.client.pending(m)?.on??t[m])}
        @change=${b=>l({type:m,on:Q(b).checked},{latest:m})}>${c($)}</label>`,f=n?`${xs[n.kind]}.csv`:"all.zip";return r`<div class="fk-teach-card fk-roster">
      <h3>${c("teach.students",{n:e.length})} ${p?r`<small>${c("teach.offline",{n:p})}</small>`:u}</h3>
      <ul>${L(e,({number:m})=>m,this.chip)}</ul>
      ${d?w(`${d.number}/${t.hide_names}`,this.editor(d,i)):u}
      <div class="fk-roster-tools">
        ${h("hide_names","teach.hide_names")}${h("locked","teach.lock")}
        ${a.length?r`<a class="fk-button" data-action="export" download href="${_()}teach/${t.code}/${f}?lang=${c.lang}"
              >${c(n?"teach.csv":"teach.export")}</a>`:u}
        ${!n&&t.open?g("close",c("teach.close"),()=>l({type:"open",on:!1})):u}
      </div>
    </div>`}};function Gt(s,t,e,n=null){let a=t==="discard",i=Math.min(e,Math.round((a?2.2:1.1)*Math.sqrt(e))),o=l=>r`<span class="fk-layer" style="--i:${l};--turn:${a?l*47%23-9:0}deg">
    ${n&&l===i-1?y(s,n):C()}
  </span>`;return r`<div class="fk-pile" data-part=${t}>
    <div class="fk-heap">${Array.from({length:i},(l,c)=>o(c))}</div>
    <p><span>${s(`pile.${t}`)}</span> <b>${e}</b></p>
    ${n?r`<p class="fk-unseen">${s("pile.top",{card:A(s,n)})}</p>`:u}
  </div>`}function Ve(s,t,e){return t?r`<p class="fk-bubble" data-part="claim" data-kind=${t}>
    <small>${e?s("pile.says",{name:e}):s("pile.claim")}</small>
    ${v(t)}<b>${s(`card.${t}`)}</b>
  </p>`:r`<p class="fk-bubble fk-silent" data-part="claim">${s("pile.no_claim")}</p>`}var As=r`<svg viewBox="0 0 24 24" aria-hidden="true"><path d="M19.5 14a8 8 0 1 1-1.5-7.5M19 2v5h-5"/></svg>`;function F(s,t,e){if(s.bot)return r`<span class="fk-avatar" aria-hidden="true">${v(s.bot)}</span>`;let n=s.number??(s.name?Se(t)[0]:e+1);return r`<span class="fk-avatar fk-person" style="--place:${e}" aria-hidden="true">${n}</span>`}function We(s){let[t,e]=[Math.sin(2*Math.PI*s),Math.cos(2*Math.PI*s)],n=Math.atan2(-t,-2.2*e);return`--x:${(-t).toFixed(3)};--y:${e.toFixed(3)};--heading:${n.toFixed(3)}rad`}function Yt(s,t,e,n){let a=t.seats.length,i=rt(t)??0,o=t.seats.map((h,f)=>(i+f)%a),l=t.log.at(-1),c=l?.type==="play"&&(l.named||!l.face_up)?e[l.seat]:void 0,d=(h,f)=>{let m=h===t.turn&&!t.result,$=t.hand_sizes[h];return r`<li class="fk-seat" style=${We(f/a)} data-seat=${h} aria-current=${m}>
      ${F(t.seats[h],e[h],h)}
      <span class="fk-name"><bdi>${e[h]}</bdi></span>
      <span class="fk-holding">${$e($)}<b aria-hidden="true">${$}</b>${h===rt(t)?r`<small>${s("board.you")}</small>`:u}</span>
      <span class="fk-unseen">${s("count.cards",{n:$})}${m?`, ${s("board.to_move")}`:""}</span>
    </li>`},p=a===2?[.25,.75]:o.map((h,f)=>(f+.5)/a);return r`<div class="fk-felt" data-direction=${t.direction} data-seats=${a}>
    <div class="fk-top" ?inert=${!!n}>
      ${p.map(h=>r`<span class="fk-arrow" style=${We(h)}></span>`)}
      <ul class="fk-seats" aria-label=${s("board.seats")} data-part="seats">${o.map(d)}</ul>
      <div class="fk-middle">
        ${Gt(s,"draw",t.draw_size)}${Gt(s,"discard",t.discard_size,t.top)}
        ${Ve(s,t.claim,c)}
      </div>
      <p class="fk-chip fk-direction" data-part="direction">
        ${As}${s(t.direction===1?"board.clockwise":"board.anticlockwise")}
      </p>
      <p class="fk-chip fk-shuffles ${t.reshuffled?"fk-alarm":""}" data-part="reshuffled">
        ${s(t.reshuffled?"board.reshuffled":"board.not_reshuffled")}
      </p>
    </div>
    ${n}
  </div>`}function ze(s,t,e,n){if(!s||matchMedia("(prefers-reduced-motion: reduce)").matches)return;let a=s.getBoundingClientRect(),[i,o]=[t,e].map(l=>{let c=s.querySelector(l)?.getBoundingClientRect()??a;return`${c.left+c.width/2-a.left}px ${c.top+c.height/2-a.top}px`});for(let l=0;l<Math.min(n,12);l++){let c=document.createElement("span");c.className="fk-flying",ot(C(),c),s.prepend(c);let d=[{translate:i,rotate:"0deg",opacity:1},{opacity:1,offset:.85},{translate:o,rotate:`${20-l*29%40}deg`,opacity:0}],p=c.animate(d,{duration:420,delay:l*70,easing:"ease-in-out"});p.onfinish=p.oncancel=()=>c.remove()}}var Nt=class{reveal=null;picked=null;#t=null;constructor(t,e,n){this.host=t,this.onMove=n,this.scene=e,this.newest=e}get names(){return ve(this.host.t,this.scene.seats)}get playable(){return this.onMove!==null}show(t,e=t.moves===this.newest.moves+1){let n=this.newest;if(this.newest=t,t.moves===n.moves){t.viewer!==n.viewer&&(this.picked=null),this.reveal||(this.scene=t);return}let a=e?t.log.at(-1):void 0;if(this.picked=null,this.reveal=a?.type==="accusation"?a:null,this.reveal){let i={viewer:null,hand:[],legal_moves:[],moves:t.moves-1,log:t.log.slice(0,-1)};this.scene=t.viewer===n.viewer?n:{...n,...i},this.host.inApp&&(this.#t=()=>this.host.find(".fk-felt")?.scrollIntoView({block:"nearest"}))}else this.scene=t,a?.type==="play"&&this.#e(`[data-seat="${a.seat}"]`,'[data-part="discard"] .fk-heap',1)}endReveal(){if(!this.reveal)return;let{verdict:t,taker:e,count:n}=this.reveal;this.#e(`[data-part="${t==="bomb"?"discard":"draw"}"] .fk-heap`,`[data-seat="${e}"]`,n),this.reveal=null,this.scene=this.newest,this.host.redraw()}#e(t,e,n){this.#t=()=>ze(this.host.find(".fk-top"),t,e,n)}drawn(){let t=this.#t;t&&requestAnimationFrame(()=>setTimeout(t,20)),this.#t=null}pick(t){let[e,n]=[this.picked,this.host.focused];this.picked=t,this.host.redraw(),!t&&n&&this.host.find(`[data-card="${e}"]`)?.focus()}move(t){this.onMove?.(t)}felt(t,e=""){let{t:n}=this.host;if(!this.reveal)return Yt(n,this.scene,this.names,t);let a=r`<button type="button" class="fk-button" data-action="continue" data-focus="grab"
      @click=${()=>this.endReveal()}>${n("board.continue")}</button>`,{names:i,reveal:o}=this,l={accuser:i[o.seat],accused:i[o.accused],taker:i[o.taker]},c=be(n,l,o.claim,o,`${jt(n,o,i)} ${e}`.trim(),a);return Yt(n,this.scene,this.names,r`<div class="fk-overlay">${w(this.newest.moves,c)}</div>`)}announcer(t){let{t:e}=this.host,n=this.newest,a=n.result||n.legal_moves.length?z(e,n,this.names).join(". "):"";return r`<div class="fk-unseen" aria-live="polite">
      ${w(n.moves,r`<p>${Ft(e,n,this.names)}</p>`)}
      ${this.reveal?u:w(n.moves,r`<p>${t??a}</p>`)}
    </div>`}};var Ts=14;function Ke(s){let t=[...s.currentTarget.querySelectorAll("button")],e=s.type==="focusin"?s.target:t[0];for(let n of t)n.tabIndex=n===e?0:-1}function Es(s){let t=[...s.currentTarget.querySelectorAll("button")],e=s.target,n=t.indexOf(e),a=l=>Math.abs(l.offsetLeft-e.offsetLeft),i=l=>{let c=l.find(d=>d.offsetTop!==e.offsetTop)?.offsetTop;return l.filter(d=>d.offsetTop===c).sort((d,p)=>a(d)-a(p))[0]},o={ArrowRight:()=>t[(n+1)%t.length],ArrowLeft:()=>t.at(n-1),ArrowDown:()=>i(t.slice(n)),ArrowUp:()=>i(t.slice(0,n).reverse()),Home:()=>t[0],End:()=>t.at(-1)};!(s.key in o)||s.altKey||(s.preventDefault(),s.stopPropagation(),o[s.key]()?.focus())}function Jt(s,t,{label:e,choose:n,allowed:a=()=>!0,chosen:i,fresh:o=[]}={}){let l=[...new Set(t)],c=(d,p)=>{let h=t.lastIndexOf(d)-t.indexOf(d)+1,f=h>1?s("hand.copies",{card:A(s,d),n:h}):A(s,d),m=o.includes(d),$=m?`${f}, ${s("hand.new")}`:f,b=r`${y(s,d)}${h>1?r`<span class="fk-copies" aria-hidden="true">×${h}</span>`:u}`,N=`fk-stack${h>1?" fk-many":""}${m?" fk-fresh":""}`;return r`<button type="button" class=${N} aria-label=${$} ?disabled=${!n}
      data-card=${n?d:u} aria-disabled=${n?!a(d):u}
      aria-pressed=${i===void 0?u:d===i} tabindex=${p?-1:0}
      data-focus=${n&&!p&&l.some(a)?"first":u} @click=${()=>n?.(d)}>${b}</button>`};return r`<div class="fk-hand ${l.length>Ts?"fk-crowded":""}" style="--stacks:${l.length}" role=${n?"toolbar":"group"}
    aria-label=${e??s("hand.label",{cards:s("count.cards",{n:t.length})})} @keydown=${Es} @focusin=${Ke} @focusout=${Ke}>
    ${l.length?L(l,d=>d,c):r`<p class="fk-quiet">${s("hand.empty")}</p>`}
  </div>`}function Ss(s,t){let e=Xt(s,t);e.length>1||e.length&&W.includes(t)?s.pick(s.picked===t?null:t):s.move(e[0]?.move??`play ${t}`)}var Xt=(s,t)=>s.scene.legal_moves.map(me).filter(e=>e.card===t);function Ns(s,t){let{t:e}=s.host,n=Xt(s,t),{kind:a}=x(t),i=e(["choice","reverse","double"].includes(t)?"board.name_next":"board.name_it"),o=Math.max(0,n.findIndex(p=>p.claim===a)),l=({move:p,action:h,claim:f},m)=>r`<button type="button" data-move=${p}
    class=${f?"fk-claim":"fk-button fk-main"} data-kind=${f??u}
    data-focus=${m===o?"grab":u} @click=${()=>s.move(p)}>
    ${f?r`${v(f)}${e(`card.${f}`)}`:e(h==="accuse"?"reveal.shout_double":"board.lay")}
    ${f===a?r`<small>${e("board.true")}</small>`:u}
  </button>`,c=W.includes(t)?e(`about.${t}`):"",d=n.length>1?i:e(`card.${a}`);return r`<div class="fk-bar fk-step" role="group" aria-label="${d} ${c}">
    ${y(e,t)}
    <div class="fk-prompt"><h2>${d}</h2>${c?r`<p>${c}</p>`:u}</div>
    <div class=${n.length>1?"fk-claims":"fk-actions"}>${n.map(l)}</div>
    <button type="button" class="fk-button fk-cancel" @click=${()=>s.pick(null)}>${e("board.cancel")}</button>
  </div>`}function Ms(s){let{t}=s.host,e=s.scene.legal_moves,n=(a,i,o)=>r`<button type="button" class="fk-button ${o}" data-move=${a}
    aria-disabled=${!e.includes(a)} @click=${()=>s.move(a)}>${i}</button>`;return r`<div class="fk-actions" data-part="accuse">
    ${n("accuse",t("reveal.shout"),"fk-accuse")}
    ${e.includes("accuse double")?n("accuse double",t("reveal.shout_double"),"fk-double"):u}
    ${e.includes("concede")?n("concede",t("board.concede"),""):u}
  </div>`}function Os(s){let{scene:t,names:e}=s,{t:n}=s.host,a=t.log.at(-1),i={choose:s.playable&&!t.result?o=>Ss(s,o):void 0,allowed:o=>Xt(s,o).length>0,chosen:s.picked??void 0,fresh:a?.type==="accusation"&&a.taken||[]};return t.hands?r`<div class="fk-open-hands" data-seats=${t.seats.length}>
    ${t.hands.map((o,l)=>{let c=n("hand.of",{name:e[l],cards:n("count.cards",{n:o.length})});return r`<div aria-current=${l===t.turn&&!t.result}>
        <p>${F(t.seats[l],e[l],l)}<bdi>${e[l]}</bdi></p>
        ${Jt(n,o,l===t.viewer?{...i,label:c}:{label:c})}
      </div>`})}
  </div>`:t.viewer===null?u:Jt(n,t.hand,i)}function Ge(s,{notice:t="",bar:e,below:n,extra:a}={}){let{scene:i}=s,[o,l]=z(s.host.t,i,s.names),c=p=>p.key==="Escape"&&s.picked&&s.pick(null),d=r`<div class="fk-bar">
    <div class="fk-prompt" tabindex="-1" data-focus="wait"><h2>${o}</h2><p>${l}</p></div>
    ${s.playable&&i.viewer!==null&&!i.result?Ms(s):u}
  </div>`;return r`<div class="fk-dock ${i.legal_moves.length?"fk-active":""}" ?inert=${!!s.reveal}
    @keydown=${c}>
    <div class="fk-sticky">
      ${s.picked?Ns(s,s.picked):e??d}
      ${a}
      <p class="fk-notice" role="alert">${t}</p>
    </div>
    <div data-part="hand">${Os(s)}</div>
    ${n}
  </div>`}function Ye(s,t){let{scene:e,names:n}=s,{t:a}=s.host,{result:i}=e,[o,l]=i?z(a,e,n):[a("end.unfinished"),""],c=i?.points.map((p,h)=>({points:p,seat:h})).sort((p,h)=>p.points-h.points),d=c&&r`<table>
      <thead><tr><th scope="col">${a("end.player")}</th><th scope="col">${a("end.cards")}</th><th scope="col">${a("end.score")}</th></tr></thead>
      <tbody>
        ${c.map(({points:p,seat:h})=>r`<tr class=${i?.winners.includes(h)?"fk-winner":""}>
            <th scope="row">${F(e.seats[h],n[h],h)}<bdi>${n[h]}</bdi></th>
            <td>${e.hand_sizes[h]}</td><td>${p}</td>
          </tr>`)}
      </tbody>
    </table>`;return r`<div class="fk-overlay"><div class="fk-ending">
    <div><h2>${o}</h2><p>${l}</p></div>
    ${d}
    <div class="fk-actions">${t}</div>
  </div></div>`}var Cs={},Je=I(class extends E{constructor(){super(...arguments),this.ot=Cs}render(s,t){return t()}update(s,[t,e]){if(Array.isArray(t)){if(Array.isArray(this.ot)&&this.ot.length===t.length&&t.every((n,a)=>n===this.ot[a]))return k}else if(this.ot===t)return k;return this.ot=Array.isArray(t)?Array.from(t):t,this.render(t,e)}});function Xe(s,t,e){let n=({event:o,number:l})=>{let c=o.type==="play"&&!o.face_up?o.card:null,d=o.type==="play"&&c&&x(c).kind!==o.claim;return r`<li value=${l} data-verdict=${o.type==="accusation"?o.verdict:u}>
      ${qt(s,o,e,l===t.moves&&t.draw_size===0)}
      ${t.unnoticed?.includes(l)?r`<mark>${s("log.unnoticed")}</mark>`:u}
      ${c?r`<small class=${d?"fk-fib":u}>${s("log.really",{card:A(s,c)})}</small>`:u}
      ${t.reasons?.[l]?r`<small><q>${s(t.reasons[l])}</q></small>`:u}
    </li>`},a=t.log.map((o,l)=>({event:o,number:t.moves-t.log.length+l+1})),i=e.join(`
`);return r`<div class="fk-log" data-part="log">
    <h2>${s("log.title")}</h2>
    <div role="group" tabindex="0" aria-label=${s("log.title")}>
      <ol reversed>
        ${L(a.reverse(),o=>o.number,o=>Je([s,i,JSON.stringify(o.event),t.unnoticed?.includes(o.number),t.reasons?.[o.number]],()=>n(o)))}
      </ol>
      ${t.moves===t.log.length?r`<p class="fk-quiet">${s("log.empty")}</p>`:u}
    </div>
  </div>`}function Qe(s,t){return r`<div class="fk-rules" @keydown=${n=>n.key==="Escape"&&t()}>
    <h2 tabindex="-1" data-focus="grab">${s("rules.title")}</h2>
    <ol>${["rules.goal","rules.lay","rules.accuse","sheet.last","sheet.reshuffle","rules.end"].map(n=>r`<li>${s(n)}</li>`)}</ol>
    <ul class="fk-legend">
      ${W.map(n=>r`<li>${y(s,n)}<p><b>${s(`card.${n}`)}</b> ${s(`about.${n}`)}</p></li>`)}
    </ul>
    ${g("back",s("setup.back"),t,{main:!0})}
  </div>`}var Mt=class{#t="";#e=0;set(t,e,n){t!==this.#t&&(this.clear(),this.#t=t,this.#e=setTimeout(()=>{this.#t="",n()},e))}clear(){clearTimeout(this.#e),this.#t=""}};var Is=4500,Ot=class{board=null;screen=null;reading=!1;alarm=new Mt;constructor(t,e){this.host=t,this.act=e}show(t){let{host:e,act:n}=this,a=we(e.t,t);this.board&&t.game===this.screen?.game&&t.table===this.screen.table?this.board.show(a):this.board=new Nt(e,a,n&&(i=>n({move:i}))),this.screen=t}drawn(){let{board:t}=this;t?.drawn(),t?.reveal?this.alarm.set(`${this.screen?.state}`,Is,()=>t.endReveal()):this.alarm.clear()}stop(){this.alarm.clear()}read(t){this.reading=t,this.host.redraw()}view(t,e){let{board:n,screen:a,act:i}=this,{t:o}=this.host;if(!n||!a)return u;if(this.reading)return Qe(o,()=>this.read(!1));let l="kind"in a?a:null,c=()=>g("again",o(l?.again?"join.others_first":"end.again"),()=>i?.({move:"again"}),{main:!0,focus:"grab",disabled:l?.again}),d=n.reveal?"reveal":a.over?"nothing":n.scene.legal_moves.length?"move":"other";return r`<div class="fk-table" role="group" aria-label=${o("board.label")} data-waits=${d} data-state=${a.state}>
      ${n.felt(d==="nothing"?Ye(n,i&&e?c():u):null)}
      ${i?Ge(n,{notice:t||(l?.stood_in&&!a.over?o("join.stood_in",{n:l.stood_in}):"")}):u}
      <div class="fk-side">${Xe(o,n.scene,n.names)}${i?g("rules",o("tools.rules"),()=>this.read(!0)):u}</div>
      ${n.announcer()}
    </div>`}};function Ze(s,t){if(!t)return r`<p class="fk-teach-card">${s("teach.debrief.not_yet")}</p>`;let{games:e,claims:n,accusing:a,guessing:i,verdict:o}=t,l=new Intl.NumberFormat(s.lang,{style:"percent"}).format,c=({hits:d,trials:p})=>p?l(d/p):"\u2013";return r`<div class="fk-debrief">
    <div class="fk-teach-card">
      <h3>${s("teach.debrief.lies")}</h3>
      <table>
        <thead><tr><th scope="col">${s("pile.claim")}</th><th scope="col" colspan="2">${s("teach.debrief.were_lies")}</th><th scope="col">${s("teach.debrief.forced")}</th></tr></thead>
        <tbody>
          ${n.map(({claim:d,rate:p,forced:h})=>r`<tr data-claim=${d}>
              <th scope="row">${v(d)}${s(`card.${d}`)}</th><td><strong>${c(p)}</strong></td><td>${et(s,p)}</td><td>${h}</td>
            </tr>`)}
        </tbody>
      </table>
    </div>
    <div class="fk-teach-card">
      <h3>${s("teach.debrief.guessing")}</h3>
      <div data-figure="accusing"><p>${s("teach.debrief.accused")}</p><strong>${c(a)}</strong>${et(s,a)}</div>
      <div data-figure="guessing"><p>${s("teach.debrief.any")}</p><strong>${c(i)}</strong>${et(s,i)}</div>
      <p class="fk-remark">${s.say(o)}</p>
    </div>
    <p class="fk-quiet">${s("teach.debrief.games",{n:e})} ${s("teach.debrief.assumes")}</p>
  </div>`}var Ct=class{page=null;constructor(t,e){this.teacher=t,this.activity=e,this.playing=new Ot(t.host,null)}show(t){this.activity=t;let{spotlight:e}=t;e?this.playing.show(e):this.playing.board=null}tools({state:t,people:e,turn:n,finished:a},i){let{host:o,send:l,replay:c}=this.teacher,{t:d}=o,p=this.activity.status==="running",h=async m=>{let $=await this.teacher.host.ask({type:"record",table:i,game:m,lang:d.lang});$&&c?.($)},f=p&&n!==null&&!("bot"in e[n]);return r`
      ${c?a.map(m=>g("replay",a.length>1?d("teach.tables.replay_game",{n:m+1}):d("teach.tables.replay"),()=>h(m))):u}
      ${p&&n===null?g("deal",d("tools.new"),()=>l({type:"steer",deal:i})):u}
      ${p&&n!==null&&this.activity.spotlight?g("nudge",d("teach.nudge",{name:T(d,e[n])}),()=>l({type:"steer",nudge:i,at:t}),{disabled:!f}):u}`}glance=(t,e)=>{let{host:n,send:a}=this.teacher,{t:i}=n,{people:o,turn:l,hand_sizes:c,claim:d,result:p,moves:h}=t;return r`<li class="fk-glance" data-table=${e} ?data-over=${l===null}>
      <button type="button" data-action="spotlight" @click=${()=>a({type:"steer",spotlight:e})}>
        <b>${i("class.table",{n:e+1})}</b>
        <small>${l===null?i("teach.tables.over"):i("teach.tables.moves",{n:h})}</small>
        ${d&&l!==null?r`<span role="img" aria-label=${i(`card.${d}`)}>${v(d)}</span>`:u}
      </button>
      <ul>
        ${o.map((f,m)=>r`<li aria-current=${m===l} ?data-won=${p?.winners.includes(m)} ?data-away=${ye(f)}>
            ${F(Vt(i,f),T(i,f),m)}<bdi>${T(i,f)}</bdi>
            <b>${p?.winners.includes(m)?i("teach.tables.won"):c[m]}</b>
          </li>`)}
      </ul>
      <div class="fk-actions">${this.tools(t,e)}</div>
    </li>`};view(){let{host:t,send:e}=this.teacher,{t:n}=t,{spotlight:a,status:i,tables:o}=this.activity;if(a)return r`<div class="fk-teach-head">
          <h3>${n("class.table",{n:a.table+1})}</h3>
          <div class="fk-actions">
            ${this.tools(o[a.table],a.table)}
            ${g("overview",n("teach.tables.all"),()=>e({type:"steer",spotlight:null}),{focus:"first"})}
          </div>
        </div>
        <div class="fk-spotlight">${this.playing.view("",!1)}</div>`;let l=this.page??(i==="ended"?"debrief":"tables"),c=[["tables",n("teach.tables.all")],["debrief",n("teach.debrief.title")]],d=h=>{this.page=h,t.redraw()},p=n(o.length?"teach.tables.hint":"teach.tables.nobody");return r`<div class="fk-teach-head">${ct("page",n("teach.tables.title"),c,l,d)}
        ${l==="tables"?r`<p class="fk-quiet">${p}</p>`:u}</div>
      ${l==="debrief"?Ze(n,this.activity.debrief):r`<ul class="fk-glances">${o.map(this.glance)}</ul>`}`}};function ts(){let s=null,t={load:()=>({code:s??Wt.get("classroom")}),save(e){s=e.code}};return new _t(Ie("teach/socket"),{memory:t,outbox:{store:Re,key:"teach.outbox"}})}var It=class{screen=null;asking=null;tables=null;constructor(t,e){this.host=t,this.replay=e,this.classes=new Tt(this),this.lobby=new Et(this),this.roster=new St(this)}get teaching(){return this.screen?.room?this.screen:null}get room(){return this.teaching?.room}get activity(){return this.teaching?.activity}get students(){return this.teaching?.students??[]}send=(t,e)=>this.host.send({...t,activity:this.activity?.number},e);opening=()=>this.view();start=(t,e)=>this.send({...e,type:"start",kind:t,after:this.teaching?.activities.length});show(t){let e={room:this.room,activity:this.activity};this.screen=t;let{room:n,activity:a}=this;(n?.code!==e.room?.code||n?.open!==e.room?.open)&&Wt.set("classroom",n?.open?n.code:""),(n?.code!==e.room?.code||a?.number!==e.activity?.number)&&(this.stop(),this.lobby.chosen=this.asking=this.tables=null),a?.kind==="ask"&&(this.asking??=new At(this,a),this.asking.activity=a),a?.kind==="tables"&&(this.tables??=new Ct(this,a),this.tables.show(a))}drawn(){this.tables?.playing.drawn()}stop(){this.tables?.playing.stop()}controls({status:t}){let{t:e}=this.host,n=i=>()=>this.send({type:"status",status:i}),a=t==="paused";return r`
      ${t==="ended"?r`<span class="fk-ended">${e("teach.ended")}</span>`:r`${g("pause",e(a?"tools.resume":"tools.pause"),n(a?"running":"paused"),{main:a})}
            ${this.ending?g("really-end",e("teach.really_end"),n("ended"),{main:!0,focus:"grab"}):g("end",e("teach.end"),this.end)}`}
      ${g("lobby",e("teach.activities"),()=>this.send({type:"turn_to",number:null}),{focus:"wait"})}`}#t;get ending(){return this.#t===this.activity?.number}end=()=>{let{activity:t}=this;if(!(t?.kind==="tables"&&t.tables.some(n=>n.turn!==null)||t?.kind==="duel"&&t.waiting.length>0))return void this.send({type:"status",status:"ended"});this.#t=t?.number,this.host.redraw(),setTimeout(()=>{this.#t=void 0,this.host.redraw()},5e3)};head(t,e){let{t:n}=this.host,{activity:a}=this;return r`<div class="fk-teach-head">
      <h2 tabindex="-1" data-focus="wait">${a?n(ut[a.kind]):r`<bdi>${t.title||n("teach.untitled")}</bdi>`}
        ${Y(n,t.simulated)}</h2>
      <div class="fk-actions">
        ${a?this.controls(a):g("classes",n("teach.classes"),()=>this.send({type:"enter"}))}${e}
      </div>
    </div>`}activityStage(t){switch(t.kind){case"ask":return this.asking?.view();case"draw":return Fe(this,t);case"duel":return Ue(this,t);case"tables":return this.tables?.view()}}view(t=u){let{t:e}=this.host,{screen:n}=this,a=this.host.client.trouble?e(this.host.client.trouble):_e(e,n?.notice??null),i=r`<p class="fk-notice fk-offline" role="alert">${a}</p>`;if(!n?.room)return r`<div class="fk-teach fk-no-class">${i}${n?this.classes.view(n,t):r`<p role="status">${e("teach.connecting")}</p>${t}`}</div>`;let{room:o,activity:l}=n,c=g("reopen",e("teach.reopen"),()=>this.send({type:"open",on:!0}),{main:!0});return r`<div class="fk-teach" data-code=${o.code} data-activity=${l?.kind??"lobby"} data-status=${l?.status??u}>
      ${i}${this.head(o,t)}
      <div class="fk-teach-stage">
        ${o.open?u:r`<p class="fk-notice fk-closed-class">${e("teach.closed")} ${c}</p>`}
        ${w(l?.number,l?this.activityStage(l):this.lobby.view(n))}
      </div>
      <div class="fk-teach-side">${l&&o.open?tt(this,o,!1):u}${this.roster.view(n)}</div>
    </div>`}};function es(s,t){let e=document.cookie.match(/(?:^|; )_xsrf=([^;]*)/)?.[1];return fetch(s,{method:t?"POST":"GET",body:t,cache:"no-store",headers:e?{"X-XSRFToken":e}:{}})}var[Rs,ss]=[800,300],[Ls,ns]=[4,30],S=null,as=(s,t)=>S&&Math.hypot(s.clientX-S.x,s.clientY-S.y)<t;function Bs(s,t){if(!S||!as(s,s.pointerType==="mouse"?Ls:ns))return!1;let e=t.closest("[data-tap]")?.getAttribute("data-tap");return e==="repeat"&&t===S.control?!1:s.timeStamp<(e?S.at+ss:S.guardedUntil)}function Ps(s){let t=s.target.closest("button, a.fk-button");if(!t||!s.detail)return;if(Bs(s,t)){s.stopImmediatePropagation(),s.preventDefault();return}let{clientX:e,clientY:n,timeStamp:a}=s,i={x:e,y:n,at:a,guardedUntil:a+Rs,control:t,handling:!0};S=i,setTimeout(()=>Object.assign(i,{handling:!1}))}function Ds(s){s.pointerType==="mouse"&&!as(s,ns)&&(S=null)}function is(s){s.addEventListener("click",Ps,{capture:!0}),document.addEventListener("pointermove",Ds),s.addEventListener("keydown",t=>t.repeat&&t.key==="Enter"&&t.preventDefault())}function Qt(s){let t=S;return t?.handling&&s.then(()=>{t.guardedUntil=Math.max(t.guardedUntil,performance.now()+ss)}),s}var Hs=s=>/[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/.test(s)?`\u2068${s}\u2069`:s;function os(s,t){return t.flatMap(n=>n?[n.toLowerCase(),n.toLowerCase().split("-")[0]]:[]).find(n=>Object.hasOwn(s,n))??"en"}function rs(s,t){let e=s[t],n=new Intl.PluralRules(t);return Object.assign((o,l={})=>{let c=e[o]??e[`${o}.${n.select(Number(l.n))}`]??e[`${o}.other`];return c===void 0&&console.error(`Flunkern has no text "${o}"`),(c??o).replace(/\{(\w+)\}/g,(d,p)=>Hs(String(l[p]??d)))},{lang:t,say:o=>typeof o=="string"?o:`${o?.[t]??o?.en??""}`})}var pt=document.documentElement,te={ArrowRight:1,PageDown:1,ArrowLeft:-1,PageUp:-1},Zt=class{constructor(t,e){this.setting=t,this.client=t.client,this.inApp="fkApp"in pt.dataset,this.root=document.createElement("div"),this.root.className="fk fk-widget",this.root.dataset.lmSuppressShortcuts="true",is(this.root),this.t=this.#t(),this.component=e(this)}#t(){let t=[this.chosenLanguage,this.inApp?pt.lang:null,...navigator.languages],e=this.inApp?void 0:document.body.dataset.jpThemeLight,n=e?e==="false":matchMedia("(prefers-color-scheme: dark)").matches;return this.root.dataset.theme=pt.dataset.fkTheme??(n?"dark":"light"),this.root.lang=os(this.setting.catalogue,t),rs(this.setting.catalogue,this.root.lang)}adapt(){this.t=this.#t(),this.redraw()}get chosenLanguage(){return this.setting.model?.get("lang")??null}get state(){return this.client.frame?.state}send=(t,e)=>Qt(this.client.send(t,e));decide=t=>Qt(this.client.decide(t));ask=t=>this.client.ask(t);#e=null;update=()=>{let{frame:t,connected:e}=this.client,[n,a]=[t!==this.#e,this.#e];this.#e=t,this.root.toggleAttribute("data-connected",e),!(t&&n&&this.component.show(t.screen)===!1&&a)&&this.redraw()};onKey=t=>{let e=te[t.key],n=t.target.matches("select, input[type=text], [type=range]"),a=!(t.altKey||t.ctrlKey||t.metaKey||t.shiftKey);e&&a&&(!n||t.key.startsWith("Page"))&&this.component.turnPage?.(e)&&t.preventDefault()};speak(t){this.setting.model?.set("lang",t),this.setting.model?.save_changes()}get focused(){return this.root.contains(document.activeElement)}redraw(){if(!this.#e){let i=this.inApp?u:r`<p class="fk-quiet" role="status">${this.t("tools.opening")}</p>`;return void ot(this.component.opening?.()??i,this.root)}let t=this.focused,e=this.find('[data-focus="grab"]');ot(this.component.view(),this.root);let n=this.find('[data-focus="grab"]'),a=!this.focused||document.activeElement?.matches('[data-focus="wait"], :disabled');t&&n&&(n!==e||a)?n.focus():t&&a&&(this.find('[data-focus="first"]')??this.find('[data-focus="wait"]'))?.focus({preventScroll:!0}),this.component.drawn?.()}find(t){return this.root.querySelector(t)}};function ls(s,t,e){let n=new Zt(e,s),a=()=>n.adapt(),i=new MutationObserver(a);i.observe(pt,{attributeFilter:["lang","data-fk-theme"]}),i.observe(document.body,{attributeFilter:["data-jp-theme-light"]});let o=e.client.subscribe(n.update);e.model?.on("change:lang",a);let l=n.inApp?pt:n.root;l.addEventListener("keydown",n.onKey),t.classList.add("fk-holder"),t.append(n.root),n.update();let c=()=>{i.disconnect(),l.removeEventListener("keydown",n.onKey),o(),e.model?.off("change:lang",a),n.component.stop?.()};return{host:n,component:n.component,stop:c}}var ee=class extends It{dialog=document.createElement("dialog");question=null;asked=null;guessed=()=>{};large=!1;resize(t){let e=this.asking?.activity.result?.median;!t&&e&&this.asked?.number===this.activity?.number&&this.asked?.guessed(e);let{dialog:n}=this,a=n.open;if(a&&t===this.large)return this.host.redraw();this.large=t,n.close(),this.host.redraw(),t?n.showModal():n.show(),!t&&a&&document.activeElement.blur()}async pose(){let{question:t,guessed:e}=this,{screen:n,room:a,students:i}=this;if(!t||!n)return;if(!a?.open)return this.resize(!0);this.question=null;let{failed:o}=await this.start("ask",{question:t});this.asked=o?null:{number:this.activity?.number??0,guessed:e},this.resize(!!o||i.every(l=>l.away)||this.asking?.activity.showing!=="nothing")}show(t){let e=this.asking?.activity;super.show(t);let n=this.asking?.activity;n&&n.number===e?.number&&n.showing!==e.showing&&this.resize(!0),this.pose()}click=t=>{let e=te[t.key],n=t.target.matches("input, select")&&!t.key.startsWith("Page");if(!e||n||!this.dialog.open)return;let{asking:a}=this;if(e>0&&a?.activity.showing==="nothing")a.reveal(a.activity.question.guess?"answers":"all");else if(this.large)this.resize(!1);else return;t.preventDefault(),t.stopPropagation()};view(){let{t}=this.host,{room:e,asking:n}=this;this.dialog.setAttribute("aria-label",t("step.ask_class"));let a=()=>{this.question=null,this.resize(!1),e||this.dialog.close()};return this.large?super.view(g("to-lesson",t("teach.to_lesson"),a,{main:!0})):r`<div class="fk-class-bar">
      <p role="status">${this.host.client.trouble?t(this.host.client.trouble):r`${Y(t,e?.simulated)} <b>${n?.turnout}</b> ${e?G(e.code):u}`}</p>
      ${n?.reveals()} ${g("enlarge",t("teach.enlarge"),()=>this.resize(!0))}
      <button type="button" class="fk-button" data-action="hide" aria-label=${t("teach.hide")} @click=${()=>this.dialog.close()}>×</button>
    </div>`}},U;async function js(s){let t=await es(`${_()}teach/texts`);if(!t.ok)throw new Error(t.statusText);let e=await t.json();if(U)return U;let n=Object.assign(document.createElement("link"),{rel:"stylesheet",href:Ce("classroom.css")});document.head.append(n);let a=document.createElement("div"),i=ls(l=>new ee(l),a,{client:ts(),catalogue:e,model:s}).component,{dialog:o}=i;return o.className="fk fk-class-panel",o.append(a),o.addEventListener("keydown",l=>i.large&&l.stopPropagation()),o.addEventListener("cancel",l=>{l.preventDefault(),i.resize(!1)}),"fkProjector"in document.documentElement.dataset&&addEventListener("keydown",i.click,{capture:!0}),document.body.append(o),i}async function qo(s,t,e){U??=await js(e),Object.assign(U,{question:s,guessed:t}),U.screen||U.resize(!1),await U.pose()}export{qo as ask};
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

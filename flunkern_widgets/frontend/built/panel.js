var qt=globalThis,ce=s=>s,gt=qt.trustedTypes,he=gt?gt.createPolicy("lit-html",{createHTML:s=>s}):void 0,Ut="$lit$",M=`lit$${Math.random().toFixed(9).slice(2)}$`,Ft="?"+M,Ts=`<${Ft}>`,q=document,rt=()=>q.createComment(""),lt=s=>s===null||typeof s!="object"&&typeof s!="function",Vt=Array.isArray,$e=s=>Vt(s)||typeof s?.[Symbol.iterator]=="function",Ht=`[ 	
\f\r]`,ot=/<(?:(!--|\/[^a-zA-Z])|(\/?[a-zA-Z][^>\s]*)|(\/?$))/g,de=/-->/g,ue=/>/g,j=RegExp(`>|${Ht}(?:([^\\s"'>=/]+)(${Ht}*=${Ht}*(?:[^ 	
\f\r"'\`<>=]|("|')|))|$)`,"g"),pe=/'/g,fe=/"/g,ge=/^(?:script|style|textarea|title)$/i,Wt=s=>(t,...e)=>({_$litType$:s,strings:t,values:e}),r=Wt(1),rn=Wt(2),ln=Wt(3),y=Symbol.for("lit-noChange"),u=Symbol.for("lit-nothing"),me=new WeakMap,H=q.createTreeWalker(q,129);function be(s,t){if(!Vt(s)||!s.hasOwnProperty("raw"))throw Error("invalid template strings array");return he!==void 0?he.createHTML(t):t}var ve=(s,t)=>{let e=s.length-1,n=[],a,i=t===2?"<svg>":t===3?"<math>":"",o=ot;for(let l=0;l<e;l++){let c=s[l],d,p,h=-1,f=0;for(;f<c.length&&(o.lastIndex=f,p=o.exec(c),p!==null);)f=o.lastIndex,o===ot?p[1]==="!--"?o=de:p[1]!==void 0?o=ue:p[2]!==void 0?(ge.test(p[2])&&(a=RegExp("</"+p[2],"g")),o=j):p[3]!==void 0&&(o=j):o===j?p[0]===">"?(o=a??ot,h=-1):p[1]===void 0?h=-2:(h=o.lastIndex-p[2].length,d=p[1],o=p[3]===void 0?j:p[3]==='"'?fe:pe):o===fe||o===pe?o=j:o===de||o===ue?o=ot:(o=j,a=void 0);let m=o===j&&s[l+1].startsWith("/>")?" ":"";i+=o===ot?c+Ts:h>=0?(n.push(d),c.slice(0,h)+Ut+c.slice(h)+M+m):c+M+(h===-2?l:m)}return[be(s,i+(s[e]||"<?>")+(t===2?"</svg>":t===3?"</math>":"")),n]},ct=class s{constructor({strings:t,_$litType$:e},n){let a;this.parts=[];let i=0,o=0,l=t.length-1,c=this.parts,[d,p]=ve(t,e);if(this.el=s.createElement(d,n),H.currentNode=this.el.content,e===2||e===3){let h=this.el.content.firstChild;h.replaceWith(...h.childNodes)}for(;(a=H.nextNode())!==null&&c.length<l;){if(a.nodeType===1){if(a.hasAttributes())for(let h of a.getAttributeNames())if(h.endsWith(Ut)){let f=p[o++],m=a.getAttribute(h).split(M),g=/([.?@])?(.*)/.exec(f);c.push({type:1,index:i,name:g[2],strings:m,ctor:g[1]==="."?vt:g[1]==="?"?kt:g[1]==="@"?yt:F}),a.removeAttribute(h)}else h.startsWith(M)&&(c.push({type:6,index:i}),a.removeAttribute(h));if(ge.test(a.tagName)){let h=a.textContent.split(M),f=h.length-1;if(f>0){a.textContent=gt?gt.emptyScript:"";for(let m=0;m<f;m++)a.append(h[m],rt()),H.nextNode(),c.push({type:2,index:++i});a.append(h[f],rt())}}}else if(a.nodeType===8)if(a.data===Ft)c.push({type:2,index:i});else{let h=-1;for(;(h=a.data.indexOf(M,h+1))!==-1;)c.push({type:7,index:i}),h+=M.length-1}i++}}static createElement(t,e){let n=q.createElement("template");return n.innerHTML=t,n}};function U(s,t,e=s,n){if(t===y)return t;let a=n!==void 0?e._$Co?.[n]:e._$Cl,i=lt(t)?void 0:t._$litDirective$;return a?.constructor!==i&&(a?._$AO?.(!1),i===void 0?a=void 0:(a=new i(s),a._$AT(s,e,n)),n!==void 0?(e._$Co??=[])[n]=a:e._$Cl=a),a!==void 0&&(t=U(s,a._$AS(s,t.values),a,n)),t}var bt=class{constructor(t,e){this._$AV=[],this._$AN=void 0,this._$AD=t,this._$AM=e}get parentNode(){return this._$AM.parentNode}get _$AU(){return this._$AM._$AU}u(t){let{el:{content:e},parts:n}=this._$AD,a=(t?.creationScope??q).importNode(e,!0);H.currentNode=a;let i=H.nextNode(),o=0,l=0,c=n[0];for(;c!==void 0;){if(o===c.index){let d;c.type===2?d=new K(i,i.nextSibling,this,t):c.type===1?d=new c.ctor(i,c.name,c.strings,this,t):c.type===6&&(d=new wt(i,this,t)),this._$AV.push(d),c=n[++l]}o!==c?.index&&(i=H.nextNode(),o++)}return H.currentNode=q,a}p(t){let e=0;for(let n of this._$AV)n!==void 0&&(n.strings!==void 0?(n._$AI(t,n,e),e+=n.strings.length-2):n._$AI(t[e])),e++}},K=class s{get _$AU(){return this._$AM?._$AU??this._$Cv}constructor(t,e,n,a){this.type=2,this._$AH=u,this._$AN=void 0,this._$AA=t,this._$AB=e,this._$AM=n,this.options=a,this._$Cv=a?.isConnected??!0}get parentNode(){let t=this._$AA.parentNode,e=this._$AM;return e!==void 0&&t?.nodeType===11&&(t=e.parentNode),t}get startNode(){return this._$AA}get endNode(){return this._$AB}_$AI(t,e=this){t=U(this,t,e),lt(t)?t===u||t==null||t===""?(this._$AH!==u&&this._$AR(),this._$AH=u):t!==this._$AH&&t!==y&&this._(t):t._$litType$!==void 0?this.$(t):t.nodeType!==void 0?this.T(t):$e(t)?this.k(t):this._(t)}O(t){return this._$AA.parentNode.insertBefore(t,this._$AB)}T(t){this._$AH!==t&&(this._$AR(),this._$AH=this.O(t))}_(t){this._$AH!==u&&lt(this._$AH)?this._$AA.nextSibling.data=t:this.T(q.createTextNode(t)),this._$AH=t}$(t){let{values:e,_$litType$:n}=t,a=typeof n=="number"?this._$AC(t):(n.el===void 0&&(n.el=ct.createElement(be(n.h,n.h[0]),this.options)),n);if(this._$AH?._$AD===a)this._$AH.p(e);else{let i=new bt(a,this),o=i.u(this.options);i.p(e),this.T(o),this._$AH=i}}_$AC(t){let e=me.get(t.strings);return e===void 0&&me.set(t.strings,e=new ct(t)),e}k(t){Vt(this._$AH)||(this._$AH=[],this._$AR());let e=this._$AH,n,a=0;for(let i of t)a===e.length?e.push(n=new s(this.O(rt()),this.O(rt()),this,this.options)):n=e[a],n._$AI(i),a++;a<e.length&&(this._$AR(n&&n._$AB.nextSibling,a),e.length=a)}_$AR(t=this._$AA.nextSibling,e){for(this._$AP?.(!1,!0,e);t!==this._$AB;){let n=ce(t).nextSibling;ce(t).remove(),t=n}}setConnected(t){this._$AM===void 0&&(this._$Cv=t,this._$AP?.(t))}},F=class{get tagName(){return this.element.tagName}get _$AU(){return this._$AM._$AU}constructor(t,e,n,a,i){this.type=1,this._$AH=u,this._$AN=void 0,this.element=t,this.name=e,this._$AM=a,this.options=i,n.length>2||n[0]!==""||n[1]!==""?(this._$AH=Array(n.length-1).fill(new String),this.strings=n):this._$AH=u}_$AI(t,e=this,n,a){let i=this.strings,o=!1;if(i===void 0)t=U(this,t,e,0),o=!lt(t)||t!==this._$AH&&t!==y,o&&(this._$AH=t);else{let l=t,c,d;for(t=i[0],c=0;c<i.length-1;c++)d=U(this,l[n+c],e,c),d===y&&(d=this._$AH[c]),o||=!lt(d)||d!==this._$AH[c],d===u?t=u:t!==u&&(t+=(d??"")+i[c+1]),this._$AH[c]=d}o&&!a&&this.j(t)}j(t){t===u?this.element.removeAttribute(this.name):this.element.setAttribute(this.name,t??"")}},vt=class extends F{constructor(){super(...arguments),this.type=3}j(t){this.element[this.name]=t===u?void 0:t}},kt=class extends F{constructor(){super(...arguments),this.type=4}j(t){this.element.toggleAttribute(this.name,!!t&&t!==u)}},yt=class extends F{constructor(t,e,n,a,i){super(t,e,n,a,i),this.type=5}_$AI(t,e=this){if((t=U(this,t,e,0)??u)===y)return;let n=this._$AH,a=t===u&&n!==u||t.capture!==n.capture||t.once!==n.once||t.passive!==n.passive,i=t!==u&&(n===u||a);a&&this.element.removeEventListener(this.name,this,n),i&&this.element.addEventListener(this.name,this,t),this._$AH=t}handleEvent(t){typeof this._$AH=="function"?this._$AH.call(this.options?.host??this.element,t):this._$AH.handleEvent(t)}},wt=class{constructor(t,e,n){this.element=t,this.type=6,this._$AN=void 0,this._$AM=e,this.options=n}get _$AU(){return this._$AM._$AU}_$AI(t){U(this,t)}},ke={M:Ut,P:M,A:Ft,C:1,L:ve,R:bt,D:$e,V:U,I:K,H:F,N:kt,U:yt,B:vt,F:wt},Es=qt.litHtmlPolyfillSupport;Es?.(ct,K),(qt.litHtmlVersions??=[]).push("3.3.3");var ht=(s,t,e)=>{let n=e?.renderBefore??t,a=n._$litPart$;if(a===void 0){let i=e?.renderBefore??null;n._$litPart$=a=new K(t.insertBefore(rt(),i),i,void 0,e??{})}return a._$AI(s),a};var v=s=>r`<span class="fk-art" data-art=${s}></span>`;var ye=["aubergine","tomato","carrot","pepper","potato","cucumber"],G=["bomb","choice","reverse","double"];function A(s){let[t,e=""]=s.split("-");return{kind:t,value:e}}function we(s){let[t,e,,n]=s.split(" ");return{move:s,action:t,card:e,claim:n}}function T(s,t){let{kind:e,value:n}=A(t);return`${s(`card.${e}`)} ${n}`.trim()}function _(s,t){let{kind:e,value:n}=A(t),a=G.includes(e)&&e!=="bomb"?s(`short.${e}`):s(`card.${e}`);return r`<span class="fk-card ${n?"":"fk-action"}" data-kind=${e} aria-hidden="true">
    ${n?r`<b data-digits=${n.length}>${n}</b>`:u}${v(e)}<i>${a}</i>
  </span>`}var R=()=>r`<span class="fk-back fk-art" data-art="back"></span>`;function _e(s){let t=Math.min(s,7);return r`<span class="fk-fan" aria-hidden="true">
    ${Array.from({length:t},(e,n)=>r`<span style="--i:${n-(t-1)/2}">${R()}</span>`)}
  </span>`}var _t=(s,t)=>r`<span class="fk-flip" ?data-up=${!!t}>${R()}${t?_(s,t):u}</span>`;function xe(s,{card:t,claim:e,double:n,verdict:a,count:i,owed:o},l,c=""){let{kind:d,value:p}=A(t),h=s("count.cards",{n:i}),f=h;i<o?f=s("penalty.short",{cards:h,owed:o}):n&&(f=s(p?"penalty.doubled":"penalty.not_doubled",{cards:h,value:p}));let m=p&&s(`a.${d}`);return s(`reveal.${c}${a}`,{...l,claim:s(`a.${e}`),card:m,value:p,penalty:f})}function Ae(s,t,e,n,a,i){return r`<div class="fk-reveal" data-verdict=${n?.verdict??u}>
    ${n?r`<p class="fk-shout">${t.accuser?r`<small><bdi>${t.accuser}</bdi>:</small>`:u} ${s(n.double?"reveal.shout_double":"reveal.shout")}</p>`:u}
    <div class="fk-evidence">
      <p class="fk-bubble" data-kind=${e}>
        <small>${t.says||s("pile.claim")}</small>${v(e)}<b>${s(`card.${e}`)}</b>
      </p>
      ${_t(s,n?.card??null)}
      ${n?r`<p class="fk-verdict"><b>${s(`verdict.${n.verdict}`)}</b><span>+${n.count}</span><small><bdi>${t.taker}</bdi></small></p>`:u}
    </div>
    <p class="fk-sentence">${a}</p>
    ${i}
  </div>`}function zt(s,t){let e=t.map(({name:n,bot:a},i)=>n||s(a?`bot.${a}.name`:"board.player",{n:i+1}));return e.map((n,a)=>{let i=e.slice(0,a).filter(o=>o===n).length;return i?`${n} ${i+1}`:n})}var Y=s=>s.own_device||s.seats.filter(t=>!t.bot).length===1?s.viewer:null;function Te(s,t){let[e,n]=[zt(s,t.seats),Y(t)];return n===null||t.seats[n].name?e:Object.assign(e,{[n]:s("board.yourself"),you:n})}var xt=(s,t,e)=>s(e===t.you?"pile.you_say":"pile.says",{name:t[e]});function Kt(s,t,e){let n=e.you===t.accused?"you_accused.":e.you===t.seat?"you_accuser.":"";return xe(s,t,{accused:e[t.accused],accuser:e[t.seat]},n)}function Gt(s,t,e,n){let a=e[t.seat],i=t.seat===e.you?"log.you":"log";if(t.type==="concession")return s(`${i}.concede`,{name:a});if(t.type==="accusation"){let c=t.ran_out?` ${s(n?"log.ran_out":"log.reshuffle")}`:"";return`${s(`${i}.accuse`,{name:a})} ${Kt(s,t,e)}${c}`}let o=s(`a.${t.claim}`);if(!t.face_up)return s(`${i}.${t.named?"open":"follow"}`,{name:a,claim:o});let l=t.named&&t.card!=="choice"?` ${s("log.named",{claim:o})}`:"";return s(`${i}.${t.card}`,{name:a,claim:o})+l}function J(s,t,e){if(t.result){let{winners:l,reason:c}=t.result,d=l.filter(m=>m!==Y(t)),[p,h]=d.length<l.length?["end.you_win","end.you_share"]:["end.winner","end.winners"],f=s.list(d.map(m=>e[m]));return[s(l.length>1?h:p,{names:f}),s(`end.${c}`)]}let n=e[t.turn];if(!t.legal_moves.length)return[s(t.turn===e.you?"board.your_turn":"board.their_turn",{name:n}),Yt(s,t,e)];let a=s(Y(t)===null?"board.named_turn":"board.your_turn",{name:n});if(!t.claim)return[a,s("board.open")];let i=t.legal_moves.includes("concede")?"board.last_card":"board.follow_or_accuse",o={claim:s(`a.${t.claim}`),name:e[t.previous]};return[a,s(t.accusable?i:"board.follow",o)]}function Yt(s,t,e){let n=t.log.at(-1);return n?Gt(s,n,e,t.draw_size===0):""}function Ee(s,t,e=[]){if(!t)return"";let{seat:n,why:a}=t.values;return s(t.key,{...t.values,name:e[Number(n)]??"",why:a?s(`${a}`):""})}var X=s=>({t:s,say:s.say,act(){},drag(){}}),Jt=(s,t)=>s("class.student",{n:t}),E=(s,t)=>"bot"in t?s(`bot.${t.bot}.name`):t.name||Jt(s,t.number),Se=s=>"away"in s&&s.away;function Xt(s,t){let e=E(s,t);return"bot"in t?{name:e,bot:t.bot}:{name:e,bot:t.away?"mystery":null,number:t.name?void 0:t.number}}var Ne=(s,{scene:t,people:e})=>({...t,seats:e.map(n=>Xt(s,n)),own_device:!0}),Q=s=>`${s.slice(0,3)} ${s.slice(3)}`,Z=(s,t)=>t?r`<mark class="fk-simulated">${s("class.simulated")}</mark>`:u;function At(s,t){let e=t?.values.says;return e&&typeof e=="object"?s.say(e):Ee(s,t)}var O={ATTRIBUTE:1,CHILD:2,PROPERTY:3,BOOLEAN_ATTRIBUTE:4,EVENT:5,ELEMENT:6},B=s=>(...t)=>({_$litDirective$:s,values:t}),S=class{constructor(t){}get _$AU(){return this._$AM._$AU}_$AT(t,e,n){this._$Ct=t,this._$AM=e,this._$Ci=n}_$AS(t,e){return this.update(t,e)}update(t,e){return this.render(...e)}};var{I:Ss}=ke,Me=s=>s;var Ce=s=>s.strings===void 0,Oe=()=>document.createComment(""),tt=(s,t,e)=>{let n=s._$AA.parentNode,a=t===void 0?s._$AB:t._$AA;if(e===void 0){let i=n.insertBefore(Oe(),a),o=n.insertBefore(Oe(),a);e=new Ss(i,o,s,s.options)}else{let i=e._$AB.nextSibling,o=e._$AM,l=o!==s;if(l){let c;e._$AQ?.(s),e._$AM=s,e._$AP!==void 0&&(c=s._$AU)!==o._$AU&&e._$AP(c)}if(i!==a||l){let c=e._$AA;for(;c!==i;){let d=Me(c).nextSibling;Me(n).insertBefore(c,a),c=d}}}return e},P=(s,t,e=s)=>(s._$AI(t,e),s),Ns={},et=(s,t=Ns)=>s._$AH=t,Ie=s=>s._$AH,Tt=s=>{s._$AR(),s._$AA.remove()};var x=B(class extends S{constructor(){super(...arguments),this.key=u}render(s,t){return this.key=s,t}update(s,[t,e]){return t!==this.key&&(et(s),this.key=t),e}});var Le=s=>Intl.Segmenter?Array.from(new Intl.Segmenter().segment(s),({segment:t})=>t):[...s],Re=s=>s.replace(/\p{Surrogate}/gu,"\uFFFD");var[Ms,Os]=[700,5e3],Be=50,Pe=1,Cs={key:"tools.waiting",values:{}},Et=class{frame=null;trouble=null;slow=!1;#t=!1;#e=!1;#n=!1;#s=[];#a=null;#l=new Set;#i={slow:0,resend:0};#c;#o;#r;constructor(t,{first:e=null,memory:n,outbox:a}={}){this.#c=t,this.#o=n,this.#r=a,this.#e=(n?.load()??null)!==null,this.frame=this.#e?null:e,this.#v(),this.#p(),t.connect(this)}get connected(){return this.#t&&!this.#e}get waiting(){return this.#s.length>0}send(t,e){return this.#h({kind:"intent",intent:t,...e})}decide(t){if(this.#s.some(({kind:n})=>n==="decision"))return Promise.resolve({stale:!0});let e=this.waiting||this.#a?.message.kind==="more"?void 0:this.frame?.state;return this.#h({kind:"decision",intent:t,state:e})}async ask(t){return(await this.#h({kind:"query",intent:t})).answer}pending(t){return this.#s.filter(e=>e.latest===t).at(-1)?.intent}greet=()=>{this.#e=(this.#o?.load()??null)!==null,this.#d()};subscribe(t){return this.#l.add(t),()=>this.#l.delete(t)}close(){this.#t=!1;for(let t of Object.values(this.#i))clearTimeout(t);this.#c.close()}opened(){this.#t=!0,this.greet()}heard(t){let e=this.#a&&t.request===this.#a.request?this.#a.message:null;e&&this.#$(),e?.kind==="hello"&&(this.#e=!1,t.failed&&this.#o?.refused?.(t.failed));let{answer:n,...a}=t;this.#e||(t.snapshot!=null&&this.#o?.save(t.snapshot,t.screen)===!1&&(this.#e=this.#o?.load()!=null),this.#e||([this.frame,this.trouble]=[a,null])),e&&this.#b(e,t),this.#f(),this.#d()}lost(t,e=!1){this.#a&&(this.#a.message.mayBeDone=!0),this.#t=!1,this.#$(),this.trouble=t??this.trouble,e&&this.#u(this.#s,{failed:{key:`${t}`,values:{}}}),this.#f()}#h(t){let e=this.#s.at(-1);return t.latest&&t.latest===e?.latest&&e.state===void 0&&this.#s.pop()?.resolve?.({stale:!0}),this.#s.length>=Be?Promise.resolve({failed:Cs}):new Promise(a=>{this.#s.push({...t,resolve:a}),this.#n=!1,this.#p(),this.#d(),this.#m()})}#g(){if(this.#e)return{kind:"hello",intent:{type:"hello",snapshot:this.#o?.load()}};if(!this.frame)return;let t=this.frame.busy&&!this.#n;return this.#s[0]??(t?{kind:"more",intent:{type:"more"}}:void 0)}#d(){let t=this.#t&&!this.#a&&this.#g();if(!t)return;t.kind!=="hello"&&t.state===void 0&&(t.state=this.frame?.state,t.kind!=="more"&&this.#m());let e=Math.random(),n=JSON.stringify({...t.intent,request:e,state:t.state},(i,o)=>typeof o=="string"?Re(o):o),a=i=>{this.#i.resend=setTimeout(()=>{t.mayBeDone=!0,a(2*i)},i),this.#c.write(JSON.parse(n),t.bytes)};this.#a={message:t,request:e},a(Os)}#$(){this.#a=null,clearTimeout(this.#i.resend)}#b(t,e){if(t.kind==="more"&&(this.#n=!!e.failed),!!this.#s.includes(t))if(e.stale&&t.kind==="intent"&&!t.mayBeDone)t.state=void 0;else if(!e.failed||t.kind==="query")this.#u([t],e);else{let n=this.#s.filter(({kind:a})=>a!=="query");this.#u(n,e)}}#u(t,e){this.#s=this.#s.filter(n=>!t.includes(n)),this.#m(),clearTimeout(this.#i.slow),this.#i.slow=0,this.slow&&=this.waiting,this.#p();for(let n of t)n.resolve?.(e)}#p(){this.waiting&&(this.#i.slow||=setTimeout(()=>{this.slow=!0,this.#f()},Ms))}#f(){for(let t of[...this.#l])t()}#m(){let t=this.#s.filter(({kind:n,bytes:a})=>n!=="query"&&!a).map(({kind:n,intent:a,state:i})=>({kind:n,intent:a,state:i})),e=t.length?JSON.stringify({version:Pe,waiting:t}):null;this.#r?.store.set(this.#r.key,e)}#v(){let t=this.#r?.store.json(this.#r.key);if(!(t?.version!==Pe||!Array.isArray(t.waiting)))for(let e of t.waiting.slice(0,Be)){if(typeof e?.intent?.type!="string")continue;let{kind:n,intent:a,state:i}=e;n==="intent"&&this.#r?.besideSnapshot?this.#s.push({kind:n,intent:a}):this.#s.push({kind:n,intent:a,state:i,mayBeDone:i!==void 0})}}};function st(s,t){let e=document.cookie.match(/(?:^|; )_xsrf=([^;]*)/)?.[1];return fetch(s,{method:t?"POST":"GET",body:t,cache:"no-store",headers:e?{"X-XSRFToken":e}:{}})}function w(){let s=()=>JSON.parse(document.getElementById("jupyter-config-data")?.textContent??"{}").baseUrl;return document.documentElement.dataset.fkApp??`${s()??"/"}flunkern/`}var De=s=>`${location.origin}${w()}assets/${s}?page=${performance.timeOrigin}`;var[Is,Ls,Rs,Bs]=[5e3,6e3,1e3,1200],Ps={1008:"class.too_fast",1009:"class.too_large",1013:"class.too_many"};function je(s){let t,e=null,n={silence:0,retry:0,offline:0,ping:0},a=h=>{clearTimeout(n[h]),n[h]=0},i=()=>{n.silence||=setTimeout(()=>d(),Ls)},o=h=>{e?.readyState===WebSocket.OPEN&&(e.send(JSON.stringify(h)),i())},l=()=>o({type:"ping"});function c(){e=new WebSocket(new URL(w()+s,location.href.replace(/^http/,"ws"))),i(),e.onopen=()=>{a("offline"),t.opened()},e.onmessage=h=>{a("silence"),t.heard(JSON.parse(h.data))},e.onclose=h=>d(Ps[h.code])}function d(h){p(),t.lost(h??null,!!h),h||(n.offline||=setTimeout(()=>t.lost("class.offline"),Bs)),n.retry=setTimeout(c,Rs*(h?4:.3+Math.random()))}function p(){a("silence"),e&&(e.onopen=e.onmessage=e.onclose=null),e?.close(),e=null}return{connect(h){t=h,c(),n.ping=setInterval(l,Is),document.addEventListener("visibilitychange",l),addEventListener("online",l)},write:o,close(){p();for(let h of Object.values(n))clearTimeout(h);document.removeEventListener("visibilitychange",l),removeEventListener("online",l)}}}var dt="flunkern.",St=class{#t=new Map;#e=new Set;#n;constructor(t){this.#n=t}get(t){try{if(!this.#t.has(t))return this.#n().getItem(dt+t)}catch{this.#t.set(t,null)}return this.#t.get(t)??null}json(t){try{return JSON.parse(this.get(t)??"null")}catch{return null}}set(t,e){if(this.#t.set(t,e),this.#e.has(t))return!1;try{e===null?this.#n().removeItem(dt+t):this.#n().setItem(dt+t,e),this.#t.delete(t)}catch{}return this.keeps(t)}keeps(t){return!this.#t.has(t)}setAside(t){let e=[this.get(`${t}.damaged`),this.get(t)].filter(n=>n!==null);this.set(`${t}.damaged`,e.join(`
`))||this.#e.add(t),this.set(t,null)}discardDamaged(t){this.set(`${t}.damaged`,null),this.#e.delete(t)&&this.set(t,this.get(t))}clear(t){let e=[...this.#t.keys()];try{let n=Object.keys(this.#n()).filter(a=>a.startsWith(dt));e.push(...n.map(a=>a.slice(dt.length)))}catch{}for(let n of e.filter(a=>a.startsWith(t)))this.#e.delete(n),this.set(n,null)}},C=new St(()=>localStorage),He=new St(()=>sessionStorage);var Nt=B(class extends S{constructor(s){if(super(s),s.type!==O.PROPERTY&&s.type!==O.ATTRIBUTE&&s.type!==O.BOOLEAN_ATTRIBUTE)throw Error("The `live` directive is not allowed on child or event bindings");if(!Ce(s))throw Error("`live` bindings can only contain a single expression")}render(s){return s}update(s,[t]){if(t===y||t===u)return t;let e=s.element,n=s.name;if(s.type===O.PROPERTY){if(t===e[n])return y}else if(s.type===O.BOOLEAN_ATTRIBUTE){if(!!t===e.hasAttribute(n))return y}else if(s.type===O.ATTRIBUTE&&e.getAttribute(n)===t+"")return y;return et(s),t}});var I=s=>s.target,$=(s,t,e,{main:n,focus:a,disabled:i,tap:o}={})=>r`<button type="button" class="fk-button ${n?"fk-main":""}" data-action=${s}
    data-focus=${a??u} data-tap=${o??u} aria-disabled=${i?"true":u}
    @click=${i?null:e}>${t}</button>`,qe=(s,t,e,n,a)=>r`<select name=${s} aria-label=${t} @change=${i=>a(I(i).value)}>
    ${e.map(([i,o])=>r`<option value=${i} .selected=${Nt(i===n)}>${o}</option>`)}
  </select>`,ut=(s,t,e,n,a)=>r`<div class="fk-segments" role="group" aria-label=${t} data-name=${s} data-tap="repeat">
    <span aria-hidden="true">${t}</span>
    <div>
      ${e.map(([i,o])=>r`<button type="button" value=${i} aria-pressed=${i===n} @click=${()=>a(i)}>${o}</button>`)}
    </div>
  </div>`;function Ue({t:s},t,e){let n=["slow","normal","fast"].map(a=>[a,s(`speed.${a}`)]);return ut("speed",s("speed.label"),n,t,e)}var Fe=(s,t,e,n)=>r`<label class="fk-check">
    <input type="checkbox" name=${s} .checked=${e} @change=${a=>n(I(a).checked)}>
    <span>${t}</span>
  </label>`;function Ve(s,t,e){return r`<label class="fk-button fk-upload">
    ${s}<input type="file" class="fk-unseen" accept=${t} @change=${async a=>{let i=I(a);i.files?.[0]&&await e(i.files[0]),i.value=""}}>
  </label>`}function Ds({t:s,say:t,act:e},{cards:n,label:a,mark:i,pick:o,flip:l,pile:c}){let d=(p,h)=>{let f=p?T(s,p):s("step.face_down"),m=l?_t(s,p):p?_(s,p):R(),g=i&&p?`${A(p).kind===i}`:u;return o?r`<button type="button" style="--i:${h}" data-card=${p} data-focus="first" aria-label=${f}
          @click=${()=>e("choose",p)}>${m}</button>`:r`<span role="img" style="--i:${h}" aria-label=${f} data-marked=${g}>${m}</span>`};return r`<div class="fk-laid" style="--n:${n.length}" ?data-pile=${c!==null}>
    <div>${n.map(d)}${c?r`<b class="fk-copies">${c}</b>`:u}</div>
    ${a?r`<p>${t(a)}</p>`:u}
  </div>`}function Qt(s,{groups:t,who:e,says:n,verdict:a,trail:i,turn:o,slim:l}){let{t:c,say:d}=s,p=r`<div class="fk-speaker">${v(`${e}`)}<p>${d(n)}</p></div>`,h=i?.map(([m,g])=>r`<span role="img" aria-label=${T(c,m)} data-look=${g}>${_(c,m)}</span>`),f=r`<div class="fk-spots">
    ${t.map(m=>Ds(s,m))}
    ${a?r`<b class="fk-call" data-look=${a[0]}>${d(a[1])}</b>`:u}
  </div>`;return r`<div class="fk-scene ${l?"fk-slim":""}">
    ${e?p:u} ${t.length?x(o,f):u}
    ${i?r`<div class="fk-trail">${h}</div>`:u}
  </div>`}var nt=s=>r`<p class="fk-ask" aria-live="polite">${s.split(`
`).map(t=>r`<span>${t} </span>`)}</p>`;var at=({host:{t:s},send:t},{address:e,url:n,qr:a,code:i,locked:o,local:l,offline:c,others:d,simulated:p},h)=>r`<div class="fk-invitation" ?data-large=${h} ?data-locked=${o}>
    <img src=${a} alt=${s("teach.qr")}>
    <div>
      ${h?r`<p>${s("teach.scan")}</p>`:u}
      <a href=${n} target="_blank">${e.replace(/^http:\/\//,"").split(/(?=[:/]\w)/).map(f=>r`<wbr>${f}`)}</a>
      ${h?r`<p>${s("teach.type")}</p>`:u}
      <b>${Q(i)}</b>
      ${o?r`<p>${s("teach.is_locked")}</p>`:u}
    </div>
    ${h&&l&&!p?r`<p class="fk-notice">${s(c?"teach.no_network":"teach.local")}</p>`:u}
    ${h&&d.length?r`<details class="fk-other-addresses">
          <summary>${s("teach.other_address")}</summary>
          ${d.map(f=>$("address",f,()=>t({type:"address",host:f}),{tap:"brisk"}))}
        </details>`:u}
  </div>`;var V=s=>`${(100*s).toFixed(2)}%`;var We=({say:s},t)=>t.ticks.map(([e,n])=>r`<i class="fk-grid" style="bottom:${V(e)}"><span>${s(n)}</span></i>`),ze=({say:s},t)=>["zero","cursor","exact","guess"].map(e=>{let n=t.find(p=>p.look===e);if(!n)return u;let{way:a="level",at:i,label:o}=n,l=a==="level"?t.filter(p=>p.label&&p!==n):[],c=i>.16&&l.some(p=>p.at>i),d=e==="guess"&&l.some(p=>Math.abs(p.at-i)<.2)&&(i<.2||i>.7||l[0].at===i);return r`<i class="fk-rule" data-way=${a} data-look=${e} style="--at:${i}" ?data-crowded=${d} ?data-lower=${c||i>.9}>
      ${o?r`<span>${s(o)}</span>`:u}
    </i>`}),Ke=({say:s},t,e)=>r`<p class="fk-plot-key">
    ${t?r`<b>${s(t)}</b>`:u}
    ${e.map(({look:n,label:a})=>a?r`<span><i data-look=${n}></i>${s(a)}</span>`:u)}
  </p>`;var js=s=>s.split("/").map((t,e)=>e?r`/<wbr>${t}`:t);function Ge(s,{columns:t,y:e,zero:n,title:a,key:i,levels:o=[],brick:l,last:c,fulcrum:d}){let{say:p}=s,h=b=>`bottom:${V(Math.min(n,b))};height:${V(Math.abs(b-n))}`,f=t.map(({filled:b,outlined:L,top:_s,look:xs},As)=>r`<div data-look=${xs} ?data-last=${!!l&&As===c}>
      <i class="fk-filled" style=${h(b)}></i>
      <i class="fk-outlined" style=${h(L??n)} ?data-none=${Math.abs((L??n)-n)<.002}></i>
      <b style="bottom:${V(Math.max(b,L??0))}">${js(p(_s))}</b>
    </div>`),m=o.filter(({way:b})=>b!=="upright"),g=o.map(b=>m.includes(b)?{...b,label:null}:b),k=[...Object.entries(i).map(([b,L])=>({look:b,label:L})),...m];return r`<div class="fk-bars" role="img" aria-label=${s.t("step.picture")} ?data-thin=${t.length>24}>
    ${Ke(s,null,k)}
    <div class="fk-field" ?data-bricks=${!!l} style="--brick:${l??1}">
      ${We(s,e)}<div class="fk-columns">${f}</div>${ze(s,g)}
      ${d===void 0?u:r`<i class="fk-fulcrum" style="left:${V(d)}"></i>`}
    </div>
    <p class="fk-names">${t.map(b=>r`<span>${b.art?v(b.art):u}<span>${p(b.name)}</span></span>`)}</p>
    ${a?r`<p class="fk-plot-title">${p(a)}</p>`:u}
  </div>`}var Ye=({say:s},{head:t,rows:e})=>r`<table class="fk-numbers">
    <thead><tr>${t.map(n=>r`<th scope="col">${s(n)}</th>`)}</tr></thead>
    <tbody>
      ${e.map(([n,...a])=>r`<tr><th scope="row">${s(n)}</th>${a.map(i=>r`<td>${s(i)}</td>`)}</tr>`)}
    </tbody>
  </table>`;function it(s,{hits:t,trials:e,low:n,high:a,mark:i}){if(!e)return r`<span class="fk-quiet">${s("rate.none")}</span>`;let o=new Intl.NumberFormat(s.lang,{style:"percent"}).format;return r`<span class="fk-range">
    <b>${s("rate.count",{hits:t,trials:e})}</b><small>${s("rate.between",{low:o(n),high:o(a)})}</small>
    <i style="--low:${n};--high:${a};--at:${t/e}">${i===void 0?u:r`<u style="--at:${i}"></u>`}</i>
  </span>`}function pt(s,{chart:t,figures:e,table:n,assumes:a},i,o){let{t:l,say:c}=s;return r`<div class="fk-part fk-result">
    <div class="fk-picture">${Ge(s,t)}</div>
    <div class="fk-aside">
      ${i}
      <div class="fk-figures" ?hidden=${!e.length}>
        ${e.map(({name:d,label:p,shown:h,share:f,exact:m,rate:g})=>r`<div data-figure=${d}>
            <p>${c(p)}</p><p><b>${c(f??h)}</b>${f?r`<span>${c(h)}</span>`:u}</p>
            ${g?.trials?it(l,g):u} ${m?r`<strong>${c(m)}</strong>`:u}
          </div>`)}
      </div>
      ${o}
    </div>
    <div class="fk-small-print">
      ${a?r`<p>${c(a)}</p>`:u}
      <details><summary>${l("step.table")}</summary>${Ye(s,n)}</details>
    </div>
  </div>`}var ft=(s,t,e)=>r`<div class="fk-turnout"><b>${s}</b><progress value=${t} max=${Math.max(e,1)} aria-label=${s}></progress></div>`;var Mt=class{counting=!1;constructor(t,e){this.teacher=t,this.activity=e}get counts(){let{answered:t,hands:e}=this.activity,n=e.reduce((a,i)=>a+i,0);return[t+n,this.teacher.students.length+n]}get turnout(){let[t,e]=this.counts;return this.teacher.host.t("teach.ask.answered",{done:t,all:e})}async reveal(t){this.counting&&(await this.handIn()).failed||(this.counting=!1,await this.teacher.send({type:"steer",showing:t}),this.teacher.host.redraw())}handIn=async()=>{let t=this.teacher.host.root.querySelectorAll("[name=hands]");if(!t.length)return{failed:void 0};let e=[...t].map(a=>a.value),n=await this.teacher.send({type:"steer",hands:e});for(let[a,i]of n.failed||n.stale?[]:t.entries()){let o=`${this.activity.hands[a]||""}`;i.value===e[a]&&i.value!==o&&(i.value=o)}return n};reveals(){let{t}=this.teacher.host,{showing:e,question:n}=this.activity;return e==="all"?n.staged?$("another",t("teach.ask.another"),()=>this.teacher.start("ask"),{focus:"first"}):u:r`${$("reveal",t(e==="nothing"?"teach.ask.reveal":"teach.ask.exact"),()=>this.reveal("all"),{main:!0,focus:"first"})}
      ${e==="nothing"&&n.guess?$("guesses",t("teach.ask.guesses"),()=>this.reveal("answers")):u}`}hands(){let{host:t}=this.teacher,{t:e}=t,{say:n}=X(e),a=()=>{this.counting=!0,t.redraw()};if(!this.counting)return $("hands",e("teach.ask.hands"),a);let i=this.activity.hand_labels;return r`<div class="fk-hands" role="group" aria-label=${e("teach.ask.hands")}>
      ${i.map((o,l)=>r`<label>${n(o)}<input type="text" name="hands" inputmode="tel" maxlength="40" placeholder="0"
          autocomplete="off" value=${this.activity.hands[l]||""} data-focus=${l?u:"grab"} @change=${this.handIn}
          @focus=${c=>I(c).select()}></label>`)}
    </div>`}view(){let{host:t,room:e,students:n}=this.teacher,a=X(t.t),{t:i,say:o}=a,{question:l}=this.activity,{staged:c}=l,d=l.scene?Qt(a,l.scene):u;if(!this.activity.result){let f=e?.open&&!this.counting&&n.every(m=>m.away);return r`${nt(o(l.ask))}
        <div class="fk-part fk-result fk-unrevealed">
          <div class="fk-picture fk-felt-only" ?hidden=${!l.scene&&!f}>${f?at(this.teacher,e,!0):d}</div>
          <div class="fk-aside">
            ${ft(this.turnout,...this.counts)}
            <div class="fk-actions">${this.reveals()}</div>${this.hands()}
          </div>
          <div class="fk-small-print">${l.note?r`<p>${o(l.note)}</p>`:u}</div>
        </div>`}let p=r`<p class="fk-solved" data-status="right" role="status">
      <b>${i(c?"teach.ask.better":"step.solution")} <span>${o(l.solution)}</span></b> ${o(l.why)}</p>`,h=c&&l.scene?{...l.scene,groups:l.scene.groups.slice(1,2),who:null,slim:!0}:null;return r`${nt(o(l.ask))}
      ${pt(a,{...this.activity.result,assumes:c?l.note:null},r`${h?Qt(a,h):u}${l.solution?p:u}`,r`<div class="fk-actions">${this.reveals()}${this.hands()}</div>`)}`}};var Je=(s,t,e)=>{let n=new Map;for(let a=t;a<=e;a++)n.set(s[a],a);return n},D=B(class extends S{constructor(s){if(super(s),s.type!==O.CHILD)throw Error("repeat() can only be used in text expressions")}dt(s,t,e){let n;e===void 0?e=t:t!==void 0&&(n=t);let a=[],i=[],o=0;for(let l of s)a[o]=n?n(l,o):o,i[o]=e(l,o),o++;return{values:i,keys:a}}render(s,t,e){return this.dt(s,t,e).values}update(s,[t,e,n]){let a=Ie(s),{values:i,keys:o}=this.dt(t,e,n);if(!Array.isArray(a))return this.ut=o,i;let l=this.ut??=[],c=[],d,p,h=0,f=a.length-1,m=0,g=i.length-1;for(;h<=f&&m<=g;)if(a[h]===null)h++;else if(a[f]===null)f--;else if(l[h]===o[m])c[m]=P(a[h],i[m]),h++,m++;else if(l[f]===o[g])c[g]=P(a[f],i[g]),f--,g--;else if(l[h]===o[g])c[g]=P(a[h],i[g]),tt(s,c[g+1],a[h]),h++,g--;else if(l[f]===o[m])c[m]=P(a[f],i[m]),tt(s,a[h],a[f]),f--,m++;else if(d===void 0&&(d=Je(o,m,g),p=Je(l,h,f)),d.has(l[h]))if(d.has(l[f])){let k=p.get(o[m]),b=k!==void 0?a[k]:null;if(b===null){let L=tt(s,a[h]);P(L,i[m]),c[m]=L}else c[m]=P(b,i[m]),tt(s,a[h],b),a[k]=null;m++}else Tt(a[f]),f--;else Tt(a[h]),h++;for(;m<=g;){let k=tt(s,c[g+1]);P(k,i[m]),c[m++]=k}for(;h<=f;){let k=a[h++];k!==null&&Tt(k)}return this.ut=o,et(s,c),y}});var Hs=/[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}\u200f\u202a-\u202e\u2066-\u2069]/u,[qs,Zt]=["\u2068","\u2069"];function Xe(s){if(!Hs.test(s))return s;let t=0,e=s.replace(/[\u2066-\u2069]/g,n=>n===Zt&&!t?"":(t+=n===Zt?-1:1,n));return qs+e+Zt.repeat(t+1)}function Qe(s,t){return t.flatMap(n=>n?[n.toLowerCase(),n.toLowerCase().split("-")[0]]:[]).find(n=>Object.hasOwn(s,n))??"en"}function Ze(s,t){let e=s[t],n=new Intl.PluralRules(t);return Object.assign((l,c={})=>{let d=e[l]??e[`${l}.${n.select(Number(c.n))}`]??e[`${l}.other`];return d===void 0&&console.error(`Flunkern has no text "${l}"`),(d??l).replace(/\{(\w+)\}/g,(p,h)=>Xe(String(c[h]??p)))},{lang:t,say:l=>typeof l=="string"?l:`${l?.[t]??l?.en??""}`,list:l=>new Intl.ListFormat(t).format(l.map(Xe))})}var ts=(s,{time:t}={})=>s.toLocaleString(void 0,{calendar:"gregory",numberingSystem:"latn",year:"numeric",month:"2-digit",day:"2-digit",...t&&{hour:"2-digit",minute:"2-digit",hourCycle:"h23"}});var Ot=class{deleting=null;constructor(t){this.teacher=t}confirm(t){this.deleting=t,this.teacher.host.redraw()}row=({code:t,title:e,created:n,simulated:a,open:i,students:o})=>{let{host:l,send:c}=this.teacher,{t:d}=l,h=[ts(new Date(n*1e3),{time:!0}),d("teach.students",{n:o}),i?Q(t):d("teach.is_closed")],f=this.deleting===t;return r`<li data-code=${t}>
      <p><b><bdi>${e||d("teach.untitled")}</bdi> ${Z(d,a)}</b><small>${f?d("teach.delete_about"):h.join(" \xB7 ")}</small></p>
      <div class="fk-actions">
        ${f?r`${$("really-delete",d("teach.really_delete"),()=>c({type:"delete",code:t}).then(()=>this.confirm(null)))}
              ${$("keep",d("teach.keep"),()=>this.confirm(null),{main:!0,focus:"grab"})}`:r`${$("enter",d("teach.open"),()=>c({type:"enter",code:t}))}${$("delete",d("teach.delete"),()=>this.confirm(t))}`}
      </div>
    </li>`};view(t,e){let{host:n}=this.teacher,{t:a}=n,i=o=>n.decide({type:"create",simulated:o,title:n.find("[name=title]").value});return r`
      <div class="fk-mat fk-welcome">
        <div class="fk-welcome-art" aria-hidden="true">${["aubergine","tomato","carrot","pepper","cucumber"].map(v)}</div>
        <h2>${a("teach.title")}</h2>
        <p>${a("teach.lead")}</p>
        <div class="fk-actions">
          <input type="text" dir="auto" name="title" maxlength=${t.max_name} autocomplete="off" data-focus="first" aria-label=${a("teach.name")}
            placeholder=${a("teach.name")} @keydown=${o=>o.key==="Enter"&&i(!1)}>
          ${$("create",a("teach.create"),()=>i(!1),{main:!0})}
          ${$("rehearse",a("teach.rehearse"),()=>i(!0))}${e}
        </div>
        <p>${a("teach.no_phones")}<br><a href="${w()}privacy" target="_blank">${a("teach.privacy")}</a></p>
      </div>
      ${t.classes.length?r`<h2>${a("teach.earlier")}</h2><ul class="fk-classes">${D(t.classes,({code:o})=>o,this.row)}</ul>`:u}
      ${this.teacher.files.backups(t.classes.length>0)}`}};function es(s,t,e){let n=document.createElement("a");n.href=URL.createObjectURL(new Blob([t],{type:e})),n.download=s,n.click(),setTimeout(()=>URL.revokeObjectURL(n.href),6e4)}var ss=["comma","semicolon","semicolon-point","tab"];function te(){let s=C.get("separator");return s&&ss.includes(s)?s:.5.toLocaleString(navigator.language).includes(",")?"semicolon":/-(CH|LI)\b/i.test(navigator.language)?"semicolon-point":"comma"}function ns(s){let t=s.t("tools.separator.label"),e=ss.map(a=>[a,s.t(`tools.separator.${a}`)]),n=a=>{C.set("separator",a),s.redraw()};return r`<label class="fk-check fk-separator"><span>${t}</span>${qe("separator",t,e,te(),n)}</label>`}var Us={ask:"answers",draw:"draws",duel:"duel",tables:"moves"},Fs=1e9,Ct=class{notice=null;busy=!1;constructor(t){this.host=t}async transfer(t,e,n){if(!this.busy){[this.busy,this.notice]=[!0,{key:t,values:{}}],this.host.redraw();try{let a=await st(e,n),i=a.headers.get("Content-Disposition")?.match(/filename="(.*)"/)?.[1];i&&es(i,await a.blob(),a.headers.get("Content-Type")??""),this.notice=i?null:(await a.json()).notice}catch{this.notice={key:"teach.unreachable",values:{}}}this.busy=!1,this.host.redraw()}}link(t,e,n){let a=`${w()}teach/${n}`;return r`<a class="fk-button" data-action=${t} download href=${a} @click=${o=>{o.preventDefault(),this.transfer("teach.preparing",a)}}>${e}</a>`}status(){return r`<p class="fk-file-status" role="status">${At(this.host.t,this.notice)}</p>`}async restore(t){t.size>Fs?this.notice={key:"teach.no_backup",values:{}}:await this.transfer("teach.restoring",`${w()}teach/restore?name=${encodeURIComponent(t.name)}`,t),this.host.find(".fk-backups")&&this.host.send({type:"enter"})}backups(t){let{t:e}=this.host;return r`<div class="fk-backups">
      <p>${e("teach.backup_about")}</p>
      <div class="fk-actions">
        ${t?this.link("back-up",e("teach.back_up"),"backup"):u}
        ${Ve(e("teach.restore"),".sqlite,.sqlite3,.db",n=>this.restore(n))}
      </div>
      ${this.status()}
    </div>`}exports({room:t,activity:e}){let{host:n}=this,{t:a}=n,i=C.get("fixed-names")!==null,o=d=>{C.set("fixed-names",d?"1":null),n.redraw()},l=e?`${Us[e.kind]}.csv`:"all.zip",c=`lang=${a.lang}&separator=${te()}&names=${i?"fixed":"translated"}`;return r`${this.link("export",a(e?"teach.csv":"teach.export"),`${t.code}/${l}?${c}`)}
      <details class="fk-csv-format"><summary>${a("teach.format")}</summary>
        ${ns(n)}${a.lang==="en"?u:Fe("fixed_names",a("teach.fixed_names"),i,o)}
      </details>
      ${this.status()}`}};var mt={ask:"teach.ask.title",draw:"teach.draw.title",duel:"teach.duel.title",tables:"teach.tables.title"},Vs=[["ask","sceptic","teach.ask.about"],["draw","aubergine","teach.draw.about"],["duel","double","teach.duel.about"],["tables","back","teach.tables.about"]],It=class{chosen=null;settings={ask:{},draw:{vegetable:"aubergine"},duel:{vegetable:"tomato",rounds:20},tables:{size:4,hand_size:8}};speed=null;constructor(t){this.teacher=t}change(t){Object.assign(this,t),this.teacher.host.redraw()}setup(t,e){let{host:n,start:a}=this.teacher,{t:i}=n,o=this.settings[t],l=this.speed??(e.simulated?"fast":"normal"),c=(h,f,m,g=String)=>ut(h,i(f),m.map(k=>[`${k}`,g(k)]),`${o[h]}`,k=>{o[h]=m.find(b=>`${b}`===k)??k,n.redraw()}),d=h=>c("vegetable",h,ye,f=>i(`card.${f}`)),p={ask:()=>r`<p>${i("teach.ask.how")}</p><a class="fk-button" href="${w()}lessons#teachers">${i("teach.ask.lessons")}</a>`,draw:()=>d("teach.draw.which"),duel:()=>r`<p>${i("teach.duel.how")}</p>${d("pile.claim")}${c("rounds","teach.duel.rounds",[6,10,20,40])}`,tables:()=>r`<p>${i("teach.tables.how")}</p>${c("size","teach.tables.size",[3,4,5,6])}
        ${c("hand_size","teach.tables.hand",[2,4,8])}${Ue(n,l,h=>this.change({speed:h}))}`};return r`<div class="fk-teach-card fk-choosing">
      <h3 tabindex="-1" data-focus="grab">${i(mt[t])}</h3>
      ${p[t]()}
      <div class="fk-actions">
        ${$("start",i(t==="ask"?"teach.ask.position":"teach.start"),()=>a(t,{...o,speed:l}),{main:!0})}
        ${$("back",i("board.cancel"),()=>this.change({chosen:null}))}
      </div>
    </div>`}earlier(t){let{host:e,send:n}=this.teacher,{t:a}=e;return t.length?r`<div class="fk-earlier" role="group" aria-label=${a("teach.so_far")}>
      <h3>${a("teach.so_far")}</h3>
      ${[...t].reverse().map(({number:i,kind:o,status:l,title:c})=>{let d=r`<b>${i}. ${a(mt[o])}</b>
          <small title=${a.say(c)}>${[l==="ended"&&a("teach.ended"),a.say(c)].filter(Boolean).join(" \xB7 ")}</small>`;return $("turn-to",d,()=>n({type:"turn_to",number:i}))})}
    </div>`:u}view({room:t,activities:e}){let{t:n}=this.teacher.host;return t.open?r`${this.chosen?this.setup(this.chosen,t):at(this.teacher,t,!0)}
      <div class="fk-kinds">
        ${Vs.map(([a,i,o])=>r`<button type="button" data-choose=${a} aria-pressed=${a===this.chosen} data-focus="first"
            @click=${()=>this.change({chosen:a===this.chosen?null:a})}>
            ${v(i)}<b>${n(mt[a])}</b><small>${n(o)}</small></button>`)}
      </div>
      ${this.earlier(e)}`:this.earlier(e)}};function as({host:{t:s},students:t,send:e},n){let a=X(s),{allowed:i,most:o,status:l}=n,[c,d]=[t.filter(h=>h.done).length,t.length],p=h=>$(`more-${h}`,s("teach.draw.more",{n:h}),()=>e({type:"steer",allowed:Math.min(i+h,o)}),{disabled:i>=o||l!=="running"});return r`${nt(a.say(n.ask))}
    ${pt(a,n.result,ft(s("teach.draw.done",{done:c,all:d}),c,d),r`<div class="fk-actions">${p(1)}${p(5)}</div>`)}`}function is({host:{t:s},send:t},e){let n=X(s),{played:a,planned:i,status:o,waiting:l}=e,c=l.filter(({who:h})=>!("bot"in h)).sort((h,f)=>h.round-f.round),d=r`<details class="fk-nudges"><summary>${s("teach.waiting_for")}</summary>
    ${c.slice(0,4).map(({group:h,state:f,who:m})=>$("nudge",s("teach.nudge",{name:E(s,m)}),()=>t({type:"steer",nudge:h,at:f})))}
  </details>`,p=ft(s("teach.duel.played",{done:a,all:i}),a,i);return r`${nt(n.say(e.ask))} ${pt(n,e.result,p,r`${e.told?u:$("equilibrium",s("teach.duel.show"),()=>t({type:"steer",told:!0}))}
    ${l.length&&o==="running"?d:u}`)}`}var Lt=class{chosen=null;removing=!1;constructor(t){this.teacher=t}choose(t,e=!1){this.removing=e,this.chosen=t,this.teacher.host.redraw()}editor(t,e){let{number:n,name:a,simulated:i,released:o}=t,{host:l,send:c}=this.teacher,{t:d}=l,p=f=>async()=>{let m=l.find("[name=nickname]").value;(await c({type:f,student:n,name:m})).failed||this.choose(null)},h=f=>{f.key==="Escape"&&this.choose(null),f.key==="Enter"&&I(f).name==="nickname"&&p("rename")()};return r`<div class="fk-editor" role="group" aria-label=${E(d,t)} @keydown=${h}>
      <input type="text" dir="auto" name="nickname" value=${a} maxlength=${e} autocomplete="off" data-focus="grab"
        aria-label=${d("teach.nickname")} placeholder=${Jt(d,n)}>
      ${$("rename",d("teach.rename"),p("rename"))}
      ${this.removing?$("really-remove",d("teach.really_remove"),p("remove"),{main:!0,focus:"first"}):$("remove",d("teach.remove"),()=>this.choose(n,!0))}
      ${i||o?u:$("release",d("teach.release"),p("release"))}
      ${i?u:r`<small>${d(o?"teach.released":"teach.release_about")}</small>`}
    </div>`}chip=t=>{let{t:e}=this.teacher.host,{number:n,done:a,away:i}=t,o=[a&&e("teach.done"),i&&e("teach.away")].filter(Boolean);return r`<li><button type="button" data-student=${n} ?data-done=${a} ?data-away=${i}
      aria-pressed=${n===this.chosen} @click=${()=>this.choose(n===this.chosen?null:n)}>
      <bdi>${E(e,t)}</bdi>${o.length?r`<span class="fk-unseen">, ${o.join(", ")}</span>`:u}</button></li>`};view(t){let{room:e,students:n,activity:a,activities:i,max_name:o}=t,{host:l,send:c}=this.teacher,{t:d}=l,p=n.find(({number:m})=>m===this.chosen),h=n.filter(m=>m.away).length,f=(m,g)=>r`<label class="fk-check">
      <input type="checkbox" name=${m} .checked=${Nt(l.client.pending(m)?.on??e[m])}
        @change=${k=>c({type:m,on:I(k).checked},{latest:m})}>${d(g)}</label>`;return r`<div class="fk-teach-card fk-roster">
      <h3>${d("teach.students",{n:n.length})} ${h?r`<small>${d("teach.offline",{n:h})}</small>`:u}</h3>
      <ul>${D(n,({number:m})=>m,this.chip)}</ul>
      ${p?x(`${p.number}/${e.hide_names}`,this.editor(p,o)):u}
      <div class="fk-roster-tools">
        ${f("hide_names","teach.hide_names")}${f("locked","teach.lock")}
        ${!a&&e.open?$("close",d("teach.close"),()=>c({type:"open",on:!1})):u}
        ${i.length?this.teacher.files.exports(t):u}
      </div>
    </div>`}};function ee(s,t,e,n=null){let a=t==="discard",i=Math.min(e,Math.round((a?2.2:1.1)*Math.sqrt(e))),o=l=>r`<span class="fk-layer" style="--i:${l};--turn:${a?l*47%23-9:0}deg">
    ${n&&l===i-1?_(s,n):R()}
  </span>`;return r`<div class="fk-pile" data-part=${t}>
    <div class="fk-heap">${Array.from({length:i},(l,c)=>o(c))}</div>
    <p><span>${s(`pile.${t}`)}</span> <b>${e}</b></p>
    ${n?r`<p class="fk-unseen">${s("pile.top",{card:T(s,n)})}</p>`:u}
  </div>`}function os(s,t,e){return t?r`<p class="fk-bubble" data-part="claim" data-kind=${t}>
    <small>${e??s("pile.claim")}</small>
    ${v(t)}<b>${s(`card.${t}`)}</b>
  </p>`:r`<p class="fk-bubble fk-silent" data-part="claim">${s("pile.no_claim")}</p>`}var Ws=r`<svg viewBox="0 0 24 24" aria-hidden="true"><path d="M19.5 14a8 8 0 1 1-1.5-7.5M19 2v5h-5"/></svg>`;function W(s,t,e){if(s.bot)return r`<span class="fk-avatar" aria-hidden="true">${v(s.bot)}</span>`;let n=s.number??(s.name?Le(t)[0]:e+1);return r`<span class="fk-avatar fk-person" style="--place:${e}" aria-hidden="true">${n}</span>`}function rs(s,t){let[e,n]=[Math.sin(2*Math.PI*s),Math.cos(2*Math.PI*s)],a=Math.atan2(-e,-2.2*n),i=o=>Math.max(-1,Math.min(1,o)).toFixed(3);return`--x:${i(-e*(t%3?1:1.15))};--y:${i(n*(t===3?1.7:1))};--heading:${a.toFixed(3)}rad`}function se(s,t,e,n){let a=t.seats.length,i=Y(t)??0,o=t.seats.map((h,f)=>(i+f)%a),l=t.log.at(-1),c=l?.type==="play"&&(l.named||!l.face_up)?xt(s,e,l.seat):void 0,d=(h,f)=>{let m=h===t.turn&&!t.result,g=t.hand_sizes[h];return r`<li class="fk-seat" style=${rs(f/a,a)} data-seat=${h} aria-current=${m}>
      ${W(t.seats[h],e[h],h)}
      <span class="fk-name"><bdi>${e[h]}</bdi></span>
      <span class="fk-holding">${_e(g)}<b aria-hidden="true">${g}</b>${h===Y(t)&&h!==e.you?r`<small>${s("board.you")}</small>`:u}</span>
      <span class="fk-unseen">${s("count.cards",{n:g})}${m?`, ${s("board.to_move")}`:""}</span>
    </li>`},p=a===2?[.25,.75]:o.map((h,f)=>(f+.5)/a);return r`<div class="fk-felt" data-direction=${t.direction} data-seats=${a}>
    <div class="fk-top" ?inert=${!!n}>
      ${p.map(h=>r`<span class="fk-arrow" style=${rs(h,a)}></span>`)}
      <ul class="fk-seats" aria-label=${s("board.seats")} data-part="seats">${o.map(d)}</ul>
      <div class="fk-middle">
        ${ee(s,"draw",t.draw_size)}${ee(s,"discard",t.discard_size,t.top)}
        ${os(s,t.claim,c)}
      </div>
      <p class="fk-chip fk-direction" data-part="direction">
        ${Ws}${s(t.direction===1?"board.clockwise":"board.anticlockwise")}
      </p>
      <p class="fk-chip fk-shuffles ${t.reshuffled?"fk-alarm":""}" data-part="reshuffled">
        ${s(t.reshuffled?"board.reshuffled":"board.not_reshuffled")}
      </p>
    </div>
    ${n}
  </div>`}function ls(s,t,e,n){if(!s||matchMedia("(prefers-reduced-motion: reduce)").matches)return;let a=s.getBoundingClientRect(),[i,o]=[t,e].map(l=>{let c=s.querySelector(l)?.getBoundingClientRect()??a;return`${c.left+c.width/2-a.left}px ${c.top+c.height/2-a.top}px`});for(let l=0;l<Math.min(n,12);l++){let c=document.createElement("span");c.className="fk-flying",ht(R(),c),s.prepend(c);let d=[{translate:i,rotate:"0deg",opacity:1},{opacity:1,offset:.85},{translate:o,rotate:`${20-l*29%40}deg`,opacity:0}],p=c.animate(d,{duration:420,delay:l*70,easing:"ease-in-out"});p.onfinish=p.oncancel=()=>c.remove()}}var Rt=class{reveal=null;picked=null;#t=null;constructor(t,e,n){this.host=t,this.onMove=n,this.scene=e,this.newest=e}get names(){let{t}=this.host;return this.playable?Te(t,this.scene):zt(t,this.scene.seats)}get playable(){return this.onMove!==null}show(t,e=t.moves===this.newest.moves+1){let n=this.newest;if(this.newest=t,t.moves===n.moves){t.viewer!==n.viewer&&(this.picked=null),this.reveal||(this.scene=t);return}let a=e?t.log.at(-1):void 0;if(this.picked=null,this.reveal=a?.type==="accusation"?a:null,this.reveal){let i={viewer:null,hand:[],legal_moves:[],moves:t.moves-1,log:t.log.slice(0,-1)};this.scene=t.viewer===n.viewer?n:{...n,...i},this.host.inApp&&(this.#t=()=>this.host.find(".fk-felt")?.scrollIntoView({block:"nearest"}))}else this.scene=t,a?.type==="play"&&this.#e(`[data-seat="${a.seat}"]`,'[data-part="discard"] .fk-heap',1)}endReveal(){if(!this.reveal)return;let{verdict:t,taker:e,count:n}=this.reveal;this.#e(`[data-part="${t==="bomb"?"discard":"draw"}"] .fk-heap`,`[data-seat="${e}"]`,n),this.reveal=null,this.scene=this.newest,this.host.redraw()}#e(t,e,n){this.#t=()=>ls(this.host.find(".fk-top"),t,e,n)}drawn(){let t=this.#t;t&&requestAnimationFrame(()=>setTimeout(t,20)),this.#t=null}pick(t){let[e,n]=[this.picked,this.host.focused];this.picked=t,this.host.redraw(),!t&&n&&this.host.find(`[data-card="${e}"]`)?.focus()}move(t){this.onMove?.(t)}felt(t,e=""){let{t:n}=this.host;if(!this.reveal)return se(n,this.scene,this.names,t);let a=r`<button type="button" class="fk-button" data-action="continue" data-focus="grab"
      @click=${()=>this.endReveal()}>${n("board.continue")}</button>`,{names:i,reveal:o}=this,l={accuser:i[o.seat],says:xt(n,i,o.accused),taker:i[o.taker]},c=Ae(n,l,o.claim,o,`${Kt(n,o,i)} ${e}`.trim(),a);return se(n,this.scene,this.names,r`<div class="fk-overlay">${x(this.newest.moves,c)}</div>`)}announcer(t){let{t:e}=this.host,n=this.newest,a=n.result||n.legal_moves.length?J(e,n,this.names).join(". "):"";return r`<div class="fk-unseen" aria-live="polite">
      ${x(n.moves,r`<p>${Yt(e,n,this.names)}</p>`)}
      ${this.reveal?u:x(n.moves,r`<p>${t??a}</p>`)}
    </div>`}};var zs=14;function cs(s){let t=[...s.currentTarget.querySelectorAll("button")],e=s.type==="focusin"?s.target:t[0];for(let n of t)n.tabIndex=n===e?0:-1}function Ks(s){let t=[...s.currentTarget.querySelectorAll("button")],e=s.target,n=t.indexOf(e),a=l=>Math.abs(l.offsetLeft-e.offsetLeft),i=l=>{let c=l.find(d=>d.offsetTop!==e.offsetTop)?.offsetTop;return l.filter(d=>d.offsetTop===c).sort((d,p)=>a(d)-a(p))[0]},o={ArrowRight:()=>t[(n+1)%t.length],ArrowLeft:()=>t.at(n-1),ArrowDown:()=>i(t.slice(n)),ArrowUp:()=>i(t.slice(0,n).reverse()),Home:()=>t[0],End:()=>t.at(-1)};!(s.key in o)||s.altKey||(s.preventDefault(),s.stopPropagation(),o[s.key]()?.focus())}function ne(s,t,{label:e,choose:n,allowed:a=()=>!0,chosen:i,fresh:o=[]}={}){let l=[...new Set(t)],c=(d,p)=>{let h=t.lastIndexOf(d)-t.indexOf(d)+1,f=h>1?s("hand.copies",{card:T(s,d),n:h}):T(s,d),m=o.includes(d),g=m?`${f}, ${s("hand.new")}`:f,k=r`${_(s,d)}${h>1?r`<span class="fk-copies" aria-hidden="true">×${h}</span>`:u}`,b=`fk-stack${h>1?" fk-many":""}${m?" fk-fresh":""}`;return r`<button type="button" class=${b} aria-label=${g} ?disabled=${!n}
      data-card=${n?d:u} aria-disabled=${n?!a(d):u}
      aria-pressed=${i===void 0?u:d===i} tabindex=${p?-1:0}
      data-focus=${n&&!p&&l.some(a)?"first":u} @click=${()=>n?.(d)}>${k}</button>`};return r`<div class="fk-hand ${l.length>zs?"fk-crowded":""}" role=${n?"toolbar":"group"}
    aria-label=${e??s("hand.label",{cards:s("count.cards",{n:t.length})})} @keydown=${Ks} @focusin=${cs} @focusout=${cs}>
    ${l.length?D(l,d=>d,c):r`<p class="fk-quiet">${s("hand.empty")}</p>`}
  </div>`}function Gs(s,t){let e=ae(s,t);e.length>1||e.length&&G.includes(t)?s.pick(s.picked===t?null:t):s.move(e[0]?.move??`play ${t}`)}var ae=(s,t)=>s.scene.legal_moves.map(we).filter(e=>e.card===t);function Ys(s,t){let{t:e}=s.host,n=ae(s,t),{kind:a}=A(t),i=e(["choice","reverse","double"].includes(t)?"board.name_next":"board.name_it"),o=Math.max(0,n.findIndex(p=>p.claim===a)),l=({move:p,action:h,claim:f},m)=>r`<button type="button" data-move=${p}
    class=${f?"fk-claim":"fk-button fk-main"} data-kind=${f??u}
    data-focus=${m===o?"grab":u} @click=${()=>s.move(p)}>
    ${f?r`${v(f)}${e(`card.${f}`)}`:e(h==="accuse"?"reveal.shout_double":"board.lay")}
    ${f===a?r`<small>${e("board.true")}</small>`:u}
  </button>`,c=G.includes(t)?e(`about.${t}`):"",d=n.length>1?i:e(`card.${a}`);return r`<div class="fk-bar fk-step" role="group" aria-label="${d} ${c}">
    ${_(e,t)}
    <div class="fk-prompt"><h2>${d}</h2>${c?r`<p>${c}</p>`:u}</div>
    <div class=${n.length>1?"fk-claims":"fk-actions"}>${n.map(l)}</div>
    <button type="button" class="fk-button fk-cancel" @click=${()=>s.pick(null)}>${e("board.cancel")}</button>
  </div>`}function Js(s){let{t}=s.host,e=s.scene.legal_moves,n=(a,i,o)=>r`<button type="button" class="fk-button ${o}" data-move=${a}
    aria-disabled=${!e.includes(a)} @click=${()=>s.move(a)}>${i}</button>`;return r`<div class="fk-actions" data-part="accuse">
    ${n("accuse",t("reveal.shout"),"fk-accuse")}
    ${e.includes("accuse double")?n("accuse double",t("reveal.shout_double"),"fk-double"):u}
    ${e.includes("concede")?n("concede",t("board.concede"),""):u}
  </div>`}function Xs(s){let{scene:t,names:e}=s,{t:n}=s.host,a=t.log.at(-1),i={choose:s.playable&&!t.result?o=>Gs(s,o):void 0,allowed:o=>ae(s,o).length>0,chosen:s.picked??void 0,fresh:a?.type==="accusation"&&a.taken||[]};return t.hands?r`<div class="fk-open-hands" data-seats=${t.seats.length}>
    ${t.hands.map((o,l)=>{let c=n(l===e.you?"hand.label":"hand.of",{name:e[l],cards:n("count.cards",{n:o.length})});return r`<div aria-current=${l===t.turn&&!t.result}>
        <p>${W(t.seats[l],e[l],l)}<bdi>${e[l]}</bdi></p>
        ${ne(n,o,l===t.viewer?{...i,label:c}:{label:c})}
      </div>`})}
  </div>`:t.viewer===null?u:ne(n,t.hand,i)}function hs(s,{notice:t="",bar:e,below:n,extra:a}={}){let{scene:i}=s,[o,l]=J(s.host.t,i,s.names),c=p=>p.key==="Escape"&&s.picked&&s.pick(null),d=r`<div class="fk-bar">
    <div class="fk-prompt" tabindex="-1" data-focus="wait"><h2>${o}</h2><p>${l}</p></div>
    ${s.playable&&i.viewer!==null&&!i.result?Js(s):u}
  </div>`;return r`<div class="fk-dock ${i.legal_moves.length?"fk-active":""}" ?inert=${!!s.reveal}
    @keydown=${c}>
    <div class="fk-sticky">
      ${s.picked?Ys(s,s.picked):e??d}
      ${a}
      <p class="fk-notice" role="alert">${t}</p>
    </div>
    <div data-part="hand">${Xs(s)}</div>
    ${n}
  </div>`}function ds(s,t){let{scene:e,names:n}=s,{t:a}=s.host,{result:i}=e,[o,l]=i?J(a,e,n):[a("end.unfinished"),""],c=i?.points.map((p,h)=>({points:p,seat:h})).sort((p,h)=>p.points-h.points),d=c&&r`<table>
      <thead><tr><th scope="col">${a("end.player")}</th><th scope="col">${a("end.cards")}</th><th scope="col">${a("end.score")}</th></tr></thead>
      <tbody>
        ${c.map(({points:p,seat:h})=>r`<tr class=${i?.winners.includes(h)?"fk-winner":""}>
            <th scope="row">${W(e.seats[h],n[h],h)}<bdi>${n[h]}</bdi></th>
            <td>${e.hand_sizes[h]}</td><td>${p}</td>
          </tr>`)}
      </tbody>
    </table>`;return r`<div class="fk-overlay"><div class="fk-ending">
    <div><h2>${o}</h2><p>${l}</p></div>
    ${d}
    <div class="fk-actions">${t}</div>
  </div></div>`}var Qs={},us=B(class extends S{constructor(){super(...arguments),this.ot=Qs}render(s,t){return t()}update(s,[t,e]){if(Array.isArray(t)){if(Array.isArray(this.ot)&&this.ot.length===t.length&&t.every((n,a)=>n===this.ot[a]))return y}else if(this.ot===t)return y;return this.ot=Array.isArray(t)?Array.from(t):t,this.render(t,e)}});function ps(s,t,e){let n=({event:o,number:l})=>{let c=o.type==="play"&&!o.face_up?o.card:null,d=o.type==="play"&&c&&A(c).kind!==o.claim;return r`<li value=${l} data-verdict=${o.type==="accusation"?o.verdict:u}>
      ${Gt(s,o,e,l===t.moves&&t.draw_size===0)}
      ${t.unnoticed?.includes(l)?r`<mark>${s("log.unnoticed")}</mark>`:u}
      ${c?r`<small class=${d?"fk-fib":u}>${s("log.really",{card:T(s,c)})}</small>`:u}
      ${t.reasons?.[l]?r`<small><q>${s(t.reasons[l])}</q></small>`:u}
    </li>`},a=t.log.map((o,l)=>({event:o,number:t.moves-t.log.length+l+1})),i=e.join(`
`);return r`<div class="fk-log" data-part="log">
    <h2>${s("log.title")}</h2>
    <div role="group" tabindex="0" aria-label=${s("log.title")}>
      <ol reversed>
        ${D(a.reverse(),o=>o.number,o=>us([s,i,JSON.stringify(o.event),t.unnoticed?.includes(o.number),t.reasons?.[o.number]],()=>n(o)))}
      </ol>
      ${t.moves===t.log.length?r`<p class="fk-quiet">${s("log.empty")}</p>`:u}
    </div>
  </div>`}function fs(s,t){return r`<div class="fk-rules" @keydown=${n=>n.key==="Escape"&&t()}>
    <h2 tabindex="-1" data-focus="grab">${s("rules.title")}</h2>
    <ol>${["rules.goal","rules.lay","rules.accuse","sheet.last","sheet.reshuffle","rules.end"].map(n=>r`<li>${s(n)}</li>`)}</ol>
    <ul class="fk-legend">
      ${G.map(n=>r`<li>${_(s,n)}<p><b>${s(`card.${n}`)}</b> ${s(`about.${n}`)}</p></li>`)}
    </ul>
    ${$("back",s("setup.back"),t,{main:!0})}
  </div>`}var Bt=class{#t="";#e=0;set(t,e,n){t!==this.#t&&(this.clear(),this.#t=t,this.#e=setTimeout(()=>{this.#t="",n()},e))}clear(){clearTimeout(this.#e),this.#t=""}};var Zs=4500,Pt=class{board=null;screen=null;reading=!1;alarm=new Bt;constructor(t,e){this.host=t,this.act=e}show(t){let{host:e,act:n}=this,a=Ne(e.t,t);this.board&&t.game===this.screen?.game&&t.table===this.screen.table?this.board.show(a):this.board=new Rt(e,a,n&&(i=>n({move:i}))),this.screen=t}drawn(){let{board:t}=this;t?.drawn(),t?.reveal?this.alarm.set(`${this.screen?.state}`,Zs,()=>t.endReveal()):this.alarm.clear()}stop(){this.alarm.clear()}read(t){this.reading=t,this.host.redraw()}view(t,e){let{board:n,screen:a,act:i}=this,{t:o}=this.host;if(!n||!a)return u;if(this.reading)return fs(o,()=>this.read(!1));let l="kind"in a?a:null,c=()=>$("again",o(l?.again?"join.others_first":"end.again"),()=>i?.({move:"again"}),{main:!0,focus:"grab",disabled:l?.again}),d=n.reveal?"reveal":a.over?"nothing":n.scene.legal_moves.length?"move":"other";return r`<div class="fk-table" role="group" aria-label=${o("board.label")} data-waits=${d} data-state=${a.state}>
      ${n.felt(d==="nothing"?ds(n,i&&e?c():u):null)}
      ${i?hs(n,{notice:t||(l?.stood_in&&!a.over?o("join.stood_in",{n:l.stood_in}):"")}):u}
      <div class="fk-side">${ps(o,n.scene,n.names)}${i?$("rules",o("tools.rules"),()=>this.read(!0)):u}</div>
      ${n.announcer()}
    </div>`}};function ms(s,t){if(!t)return r`<p class="fk-teach-card">${s("teach.debrief.not_yet")}</p>`;let{games:e,claims:n,accusing:a,guessing:i,verdict:o}=t,l=new Intl.NumberFormat(s.lang,{style:"percent"}).format,c=({hits:d,trials:p})=>p?l(d/p):"\u2013";return r`<div class="fk-debrief">
    <div class="fk-teach-card">
      <h3>${s("teach.debrief.lies")}</h3>
      <table>
        <thead><tr><th scope="col">${s("pile.claim")}</th><th scope="col" colspan="2">${s("teach.debrief.were_lies")}</th><th scope="col">${s("teach.debrief.forced")}</th></tr></thead>
        <tbody>
          ${n.map(({claim:d,rate:p,forced:h})=>r`<tr data-claim=${d}>
              <th scope="row">${v(d)}${s(`card.${d}`)}</th><td><strong>${c(p)}</strong></td><td>${it(s,p)}</td><td>${h}</td>
            </tr>`)}
        </tbody>
      </table>
    </div>
    <div class="fk-teach-card">
      <h3>${s("teach.debrief.guessing")}</h3>
      <div data-figure="accusing"><p>${s("teach.debrief.accused")}</p><strong>${c(a)}</strong>${it(s,a)}</div>
      <div data-figure="guessing"><p>${s("teach.debrief.any")}</p><strong>${c(i)}</strong>${it(s,i)}</div>
      <p class="fk-remark">${s.say(o)}</p>
    </div>
    <p class="fk-quiet">${s("teach.debrief.games",{n:e})} ${s("teach.debrief.assumes")}</p>
  </div>`}var Dt=class{page=null;constructor(t,e){this.teacher=t,this.activity=e,this.playing=new Pt(t.host,null)}show(t){this.activity=t;let{spotlight:e}=t;e?this.playing.show(e):this.playing.board=null}tools({state:t,people:e,turn:n,finished:a},i){let{host:o,send:l,replay:c}=this.teacher,{t:d}=o,p=this.activity.status==="running",h=async m=>{let g=await this.teacher.host.ask({type:"record",table:i,game:m,lang:d.lang});g&&c?.(g)},f=p&&n!==null&&!("bot"in e[n]);return r`
      ${c?a.map(m=>$("replay",a.length>1?d("teach.tables.replay_game",{n:m+1}):d("teach.tables.replay"),()=>h(m))):u}
      ${p&&n===null?$("deal",d("tools.new"),()=>l({type:"steer",deal:i})):u}
      ${p&&n!==null&&this.activity.spotlight?$("nudge",d("teach.nudge",{name:E(d,e[n])}),()=>l({type:"steer",nudge:i,at:t}),{disabled:!f}):u}`}glance=(t,e)=>{let{host:n,send:a}=this.teacher,{t:i}=n,{people:o,turn:l,hand_sizes:c,claim:d,result:p,moves:h}=t;return r`<li class="fk-glance" data-table=${e} ?data-over=${l===null}>
      <button type="button" data-action="spotlight" @click=${()=>a({type:"steer",spotlight:e})}>
        <b>${i("class.table",{n:e+1})}</b>
        <small>${l===null?i("teach.tables.over"):i("teach.tables.moves",{n:h})}</small>
        ${d&&l!==null?r`<span role="img" aria-label=${i(`card.${d}`)}>${v(d)}</span>`:u}
      </button>
      <ul>
        ${o.map((f,m)=>r`<li aria-current=${m===l} ?data-won=${p?.winners.includes(m)} ?data-away=${Se(f)}>
            ${W(Xt(i,f),E(i,f),m)}<bdi>${E(i,f)}</bdi>
            <b>${p?.winners.includes(m)?i("teach.tables.won"):c[m]}</b>
          </li>`)}
      </ul>
      <div class="fk-actions">${this.tools(t,e)}</div>
    </li>`};view(){let{host:t,send:e}=this.teacher,{t:n}=t,{spotlight:a,status:i,tables:o}=this.activity;if(a)return r`<div class="fk-teach-head">
          <h3>${n("class.table",{n:a.table+1})}</h3>
          <div class="fk-actions">
            ${this.tools(o[a.table],a.table)}
            ${$("overview",n("teach.tables.all"),()=>e({type:"steer",spotlight:null}),{focus:"first"})}
          </div>
        </div>
        <div class="fk-spotlight">${this.playing.view("",!1)}</div>`;let l=this.page??(i==="ended"?"debrief":"tables"),c=[["tables",n("teach.tables.all")],["debrief",n("teach.debrief.title")]],d=h=>{this.page=h,t.redraw()},p=n(o.length?"teach.tables.hint":"teach.tables.nobody");return r`<div class="fk-teach-head">${ut("page",n("teach.tables.title"),c,l,d)}
        ${l==="tables"?r`<p class="fk-quiet">${p}</p>`:u}</div>
      ${l==="debrief"?ms(n,this.activity.debrief):r`<ul class="fk-glances">${o.map(this.glance)}</ul>`}`}};function $s(){let s=null,t={load:()=>({code:s??C.get("classroom")}),save(e){s=e.code}};return new Et(je("teach/socket"),{memory:t,outbox:{store:He,key:"teach.outbox"}})}var jt=class{screen=null;asking=null;tables=null;constructor(t,e){this.host=t,this.replay=e,this.classes=new Ot(this),this.files=new Ct(t),this.lobby=new It(this),this.roster=new Lt(this)}get teaching(){return this.screen?.room?this.screen:null}get room(){return this.teaching?.room}get activity(){return this.teaching?.activity}get students(){return this.teaching?.students??[]}send=(t,e)=>this.host.send({...t,activity:this.activity?.number},e);opening=()=>this.view();#t=!1;async checkServer(){(await st(`${w()}teach/texts`).then(e=>e.json()).catch(()=>null))?.en||this.screen||(this.host.client.close(),this.#t=!0,this.host.redraw())}start=(t,e)=>this.send({...e,type:"start",kind:t,after:this.teaching?.activities.length});show(t){let e={room:this.room,activity:this.activity};this.screen=t;let{room:n,activity:a}=this;(n?.code!==e.room?.code||n?.open!==e.room?.open)&&(C.set("classroom",n?.open?n.code:""),dispatchEvent(new Event("storage"))),(n?.code!==e.room?.code||a?.number!==e.activity?.number)&&(this.stop(),this.files.notice=null,this.lobby.chosen=this.asking=this.tables=null),a?.kind==="ask"&&(this.asking??=new Mt(this,a),this.asking.activity=a),a?.kind==="tables"&&(this.tables??=new Dt(this,a),this.tables.show(a))}drawn(){this.tables?.playing.drawn()}stop(){this.tables?.playing.stop()}controls({status:t}){let{t:e}=this.host,n=i=>()=>this.send({type:"status",status:i}),a=t==="paused";return r`
      ${t==="ended"?r`<span class="fk-ended">${e("teach.ended")}</span>`:r`${$("pause",e(a?"tools.resume":"tools.pause"),n(a?"running":"paused"),{main:a})}
            ${this.ending?$("really-end",e("teach.really_end"),n("ended"),{main:!0,focus:"grab"}):$("end",e("teach.end"),this.end)}`}
      ${$("lobby",e("teach.activities"),()=>this.send({type:"turn_to",number:null}),{focus:"wait"})}`}#e;get ending(){return this.#e===this.activity?.number}end=()=>{let{activity:t}=this;if(!(t?.kind==="tables"&&t.tables.some(n=>n.turn!==null)||t?.kind==="duel"&&t.waiting.length>0))return void this.send({type:"status",status:"ended"});this.#e=t?.number,this.host.redraw(),setTimeout(()=>{this.#e=void 0,this.host.redraw()},5e3)};head(t,e){let{t:n}=this.host,{activity:a}=this;return r`<div class="fk-teach-head">
      <h2 tabindex="-1" data-focus="wait">${a?n(mt[a.kind]):r`<bdi>${t.title||n("teach.untitled")}</bdi>`}
        ${Z(n,t.simulated)}</h2>
      <div class="fk-actions">
        ${a?this.controls(a):$("classes",n("teach.classes"),()=>this.send({type:"enter"}))}${e}
      </div>
    </div>`}activityStage(t){switch(t.kind){case"ask":return this.asking?.view();case"draw":return as(this,t);case"duel":return is(this,t);case"tables":return this.tables?.view()}}view(t=u){let{t:e}=this.host,{screen:n}=this;if(this.#t)return r`<p class="fk-notice" role="alert">${e("teach.needs_app")}</p>`;let a=this.host.client.trouble?e(this.host.client.trouble):At(e,n?.notice??null),i=r`<p class="fk-notice fk-offline" role="alert">${a}</p>`;if(!n?.room)return r`<div class="fk-teach fk-no-class">${i}${n?this.classes.view(n,t):r`<p role="status">${e("teach.connecting")}</p>${t}`}</div>`;let{room:o,activity:l}=n,c=$("reopen",e("teach.reopen"),()=>this.send({type:"open",on:!0}),{main:!0});return r`<div class="fk-teach" data-code=${o.code} data-activity=${l?.kind??"lobby"} data-status=${l?.status??u}>
      ${i}${this.head(o,t)}
      <div class="fk-teach-stage">
        ${o.open?u:r`<p class="fk-notice fk-closed-class">${e("teach.closed")} ${c}</p>`}
        ${x(l?.number,l?this.activityStage(l):this.lobby.view(n))}
      </div>
      <div class="fk-teach-side">${l&&o.open?at(this,o,!1):u}${this.roster.view(n)}</div>
    </div>`}};var[tn,bs]=[800,300],[en,vs]=[4,30],N=null,gs,ks=(s,t)=>N&&Math.hypot(s.clientX-N.x,s.clientY-N.y)<t;function sn(s,t){if(!N||!ks(s,s.pointerType==="mouse"?en:vs))return!1;let e=t.closest("[data-tap]")?.getAttribute("data-tap");return e==="repeat"&&t===N.control?!1:s.timeStamp<(e?N.at+bs:N.guardedUntil)}function nn(s){let t=s.target.closest("button, a.fk-button");if(!t||!s.detail||s===gs)return;if(gs=s,sn(s,t)){s.stopImmediatePropagation(),s.preventDefault();return}let{clientX:e,clientY:n,timeStamp:a}=s,i={x:e,y:n,at:a,guardedUntil:a+tn,control:t,handling:!0};N=i,setTimeout(()=>Object.assign(i,{handling:!1}))}function an(s){s.pointerType==="mouse"&&!ks(s,vs)&&(N=null)}function ys(s){s.addEventListener("click",nn,{capture:!0}),document.addEventListener("pointermove",an),s.addEventListener("keydown",t=>t.repeat&&t.key==="Enter"&&t.preventDefault())}function ie(s){let t=N;return t?.handling&&s.then(()=>{t.guardedUntil=Math.max(t.guardedUntil,performance.now()+bs)}),s}var $t=document.documentElement,re={ArrowRight:1,PageDown:1,ArrowLeft:-1,PageUp:-1},oe=class{constructor(t,e){this.setting=t,this.client=t.client,this.inApp="fkApp"in $t.dataset,this.root=document.createElement("div"),this.root.className="fk fk-widget",this.root.dataset.lmSuppressShortcuts="true",ys(this.root),this.t=this.#t(),this.component=e(this)}#t(){let t=[this.chosenLanguage,this.inApp?$t.lang:null,...navigator.languages],e=this.inApp?void 0:document.body.dataset.jpThemeLight,n=e?e==="false":matchMedia("(prefers-color-scheme: dark)").matches;return this.root.dataset.theme=$t.dataset.fkTheme??(n?"dark":"light"),this.root.lang=Qe(this.setting.catalogue,t),Ze(this.setting.catalogue,this.root.lang)}adapt(){this.t=this.#t(),this.redraw()}get chosenLanguage(){return this.setting.model?.get("lang")??null}get state(){return this.client.frame?.state}send=(t,e)=>ie(this.client.send(t,e));decide=t=>ie(this.client.decide(t));ask=t=>this.client.ask(t);#e=null;update=()=>{let{frame:t,connected:e}=this.client,[n,a]=[t!==this.#e,this.#e];this.#e=t,this.root.toggleAttribute("data-connected",e),!(t&&n&&this.component.show(t.screen)===!1&&a)&&this.redraw()};onKey=t=>{let e=re[t.key],n=t.target.matches("select, input[type=text], [type=range]"),a=!(t.altKey||t.ctrlKey||t.metaKey||t.shiftKey);e&&a&&(!n||t.key.startsWith("Page"))&&this.component.turnPage?.(e)&&t.preventDefault()};speak(t){this.setting.model?.set("lang",t),this.setting.model?.save_changes()}get focused(){return this.root.contains(document.activeElement)}redraw(){if(!this.#e){let i=this.inApp?u:r`<p class="fk-quiet" role="status">${this.t("tools.opening")}</p>`;return void ht(this.component.opening?.()??i,this.root)}let t=this.focused,e=this.find('[data-focus="grab"]');ht(this.component.view(),this.root);let n=this.find('[data-focus="grab"]'),a=!this.focused||document.activeElement?.matches('[data-focus="wait"], :disabled');t&&n&&(n!==e||a)?n.focus():t&&a&&(this.find('[data-focus="first"]')??this.find('[data-focus="wait"]'))?.focus({preventScroll:!0}),this.component.drawn?.()}find(t){return this.root.querySelector(t)}};function ws(s,t,e){let n=new oe(e,s),a=()=>n.adapt(),i=new MutationObserver(a);i.observe($t,{attributeFilter:["lang","data-fk-theme"]}),i.observe(document.body,{attributeFilter:["data-jp-theme-light"]});let o=e.client.subscribe(n.update);e.model?.on("change:lang",a);let l=n.inApp?$t:n.root;l.addEventListener("keydown",n.onKey),t.classList.add("fk-holder"),t.append(n.root),n.update();let c=()=>{i.disconnect(),l.removeEventListener("keydown",n.onKey),o(),e.model?.off("change:lang",a),n.component.stop?.()};return{host:n,component:n.component,stop:c}}var le=class extends jt{dialog=document.createElement("dialog");question=null;asked=null;guessed=()=>{};large=!1;resize(t){let e=this.asking?.activity.result?.median,{asked:n,room:a}=this;!t&&e&&a&&n?.code===a.code&&n.number===this.activity?.number&&n.guessed({code:a.code,text:e,simulated:!!a.simulated});let{dialog:i}=this,o=i.open;if(o&&t===this.large)return this.host.redraw();this.large=t,i.close(),this.host.redraw(),t?i.showModal():i.show(),!t&&o&&document.activeElement.blur()}async pose(){let{question:t,guessed:e}=this,{screen:n,room:a,students:i}=this;if(!t||!n)return;if(!a?.open)return this.resize(!0);this.question=null;let{failed:o}=await this.start("ask",{question:t});this.asked=o?null:{code:a.code,number:this.activity?.number,guessed:e},this.resize(!!o||i.every(l=>l.away)||this.asking?.activity.showing!=="nothing")}show(t){let e=this.asking?.activity;super.show(t);let n=this.asking?.activity;n&&n.number===e?.number&&n.showing!==e.showing&&this.resize(!0),this.pose()}click=t=>{let e=re[t.key],n=t.target.matches("input, select")&&!t.key.startsWith("Page");if(!e||n||!this.dialog.open)return;let{asking:a}=this;if(e>0&&a?.activity.showing==="nothing")a.reveal(a.activity.question.guess?"answers":"all");else if(this.large)this.resize(!1);else return;t.preventDefault(),t.stopPropagation()};view(){let{t}=this.host,{room:e,asking:n}=this;this.dialog.setAttribute("aria-label",t("step.ask_class"));let a=()=>{this.question=null,this.resize(!1),e||this.dialog.close()};return this.large?super.view($("to-lesson",t("teach.to_lesson"),a,{main:!0})):r`<div class="fk-class-bar">
      <p role="status">${this.host.client.trouble?t(this.host.client.trouble):r`${Z(t,e?.simulated)} <b>${n?.turnout}</b> ${e?Q(e.code):u}`}</p>
      ${n?.reveals()} ${$("enlarge",t("teach.enlarge"),()=>this.resize(!0))}
      <button type="button" class="fk-button" data-action="hide" aria-label=${t("teach.hide")} @click=${()=>this.dialog.close()}>×</button>
    </div>`}},z;async function on(s){let t=await st(`${w()}teach/texts`);if(!t.ok)throw new Error(t.statusText);let e=await t.json();if(z)return z;let n=Object.assign(document.createElement("link"),{rel:"stylesheet",href:De("classroom.css")});document.head.append(n);let a=document.createElement("div"),i=ws(c=>new le(c),a,{client:$s(),catalogue:e,model:s}).component,{dialog:o}=i;o.className="fk fk-class-panel",o.append(a),o.addEventListener("keydown",c=>i.large&&c.stopPropagation()),o.addEventListener("cancel",c=>{c.preventDefault(),i.resize(!1)}),"fkProjector"in document.documentElement.dataset&&addEventListener("keydown",i.click,{capture:!0});let l=document.getElementById("fk-bar");return l?l.prepend(o):document.body.append(o),i}async function _r(s,t,e){z??=await on(e),Object.assign(z,{question:s,guessed:t}),z.screen||z.resize(!1),await z.pose()}export{_r as ask};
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

var Bt=globalThis,ie=s=>s,mt=Bt.trustedTypes,oe=mt?mt.createPolicy("lit-html",{createHTML:s=>s}):void 0,Pt="$lit$",O=`lit$${Math.random().toFixed(9).slice(2)}$`,Dt="?"+O,ms=`<${Dt}>`,D=document,at=()=>D.createComment(""),it=s=>s===null||typeof s!="object"&&typeof s!="function",Ht=Array.isArray,ue=s=>Ht(s)||typeof s?.[Symbol.iterator]=="function",Rt=`[ 	
\f\r]`,nt=/<(?:(!--|\/[^a-zA-Z])|(\/?[a-zA-Z][^>\s]*)|(\/?$))/g,re=/-->/g,le=/>/g,B=RegExp(`>|${Rt}(?:([^\\s"'>=/]+)(${Rt}*=${Rt}*(?:[^ 	
\f\r"'\`<>=]|("|')|))|$)`,"g"),ce=/'/g,he=/"/g,pe=/^(?:script|style|textarea|title)$/i,jt=s=>(t,...e)=>({_$litType$:s,strings:t,values:e}),l=jt(1),Ks=jt(2),Ys=jt(3),k=Symbol.for("lit-noChange"),u=Symbol.for("lit-nothing"),de=new WeakMap,P=D.createTreeWalker(D,129);function fe(s,t){if(!Ht(s)||!s.hasOwnProperty("raw"))throw Error("invalid template strings array");return oe!==void 0?oe.createHTML(t):t}var me=(s,t)=>{let e=s.length-1,n=[],a,i=t===2?"<svg>":t===3?"<math>":"",o=nt;for(let r=0;r<e;r++){let c=s[r],d,p,h=-1,m=0;for(;m<c.length&&(o.lastIndex=m,p=o.exec(c),p!==null);)m=o.lastIndex,o===nt?p[1]==="!--"?o=re:p[1]!==void 0?o=le:p[2]!==void 0?(pe.test(p[2])&&(a=RegExp("</"+p[2],"g")),o=B):p[3]!==void 0&&(o=B):o===B?p[0]===">"?(o=a??nt,h=-1):p[1]===void 0?h=-2:(h=o.lastIndex-p[2].length,d=p[1],o=p[3]===void 0?B:p[3]==='"'?he:ce):o===he||o===ce?o=B:o===re||o===le?o=nt:(o=B,a=void 0);let f=o===B&&s[r+1].startsWith("/>")?" ":"";i+=o===nt?c+ms:h>=0?(n.push(d),c.slice(0,h)+Pt+c.slice(h)+O+f):c+O+(h===-2?r:f)}return[fe(s,i+(s[e]||"<?>")+(t===2?"</svg>":t===3?"</math>":"")),n]},ot=class s{constructor({strings:t,_$litType$:e},n){let a;this.parts=[];let i=0,o=0,r=t.length-1,c=this.parts,[d,p]=me(t,e);if(this.el=s.createElement(d,n),P.currentNode=this.el.content,e===2||e===3){let h=this.el.content.firstChild;h.replaceWith(...h.childNodes)}for(;(a=P.nextNode())!==null&&c.length<r;){if(a.nodeType===1){if(a.hasAttributes())for(let h of a.getAttributeNames())if(h.endsWith(Pt)){let m=p[o++],f=a.getAttribute(h).split(O),$=/([.?@])?(.*)/.exec(m);c.push({type:1,index:i,name:$[2],strings:f,ctor:$[1]==="."?gt:$[1]==="?"?bt:$[1]==="@"?vt:j}),a.removeAttribute(h)}else h.startsWith(O)&&(c.push({type:6,index:i}),a.removeAttribute(h));if(pe.test(a.tagName)){let h=a.textContent.split(O),m=h.length-1;if(m>0){a.textContent=mt?mt.emptyScript:"";for(let f=0;f<m;f++)a.append(h[f],at()),P.nextNode(),c.push({type:2,index:++i});a.append(h[m],at())}}}else if(a.nodeType===8)if(a.data===Dt)c.push({type:2,index:i});else{let h=-1;for(;(h=a.data.indexOf(O,h+1))!==-1;)c.push({type:7,index:i}),h+=O.length-1}i++}}static createElement(t,e){let n=D.createElement("template");return n.innerHTML=t,n}};function H(s,t,e=s,n){if(t===k)return t;let a=n!==void 0?e._$Co?.[n]:e._$Cl,i=it(t)?void 0:t._$litDirective$;return a?.constructor!==i&&(a?._$AO?.(!1),i===void 0?a=void 0:(a=new i(s),a._$AT(s,e,n)),n!==void 0?(e._$Co??=[])[n]=a:e._$Cl=a),a!==void 0&&(t=H(s,a._$AS(s,t.values),a,n)),t}var $t=class{constructor(t,e){this._$AV=[],this._$AN=void 0,this._$AD=t,this._$AM=e}get parentNode(){return this._$AM.parentNode}get _$AU(){return this._$AM._$AU}u(t){let{el:{content:e},parts:n}=this._$AD,a=(t?.creationScope??D).importNode(e,!0);P.currentNode=a;let i=P.nextNode(),o=0,r=0,c=n[0];for(;c!==void 0;){if(o===c.index){let d;c.type===2?d=new V(i,i.nextSibling,this,t):c.type===1?d=new c.ctor(i,c.name,c.strings,this,t):c.type===6&&(d=new kt(i,this,t)),this._$AV.push(d),c=n[++r]}o!==c?.index&&(i=P.nextNode(),o++)}return P.currentNode=D,a}p(t){let e=0;for(let n of this._$AV)n!==void 0&&(n.strings!==void 0?(n._$AI(t,n,e),e+=n.strings.length-2):n._$AI(t[e])),e++}},V=class s{get _$AU(){return this._$AM?._$AU??this._$Cv}constructor(t,e,n,a){this.type=2,this._$AH=u,this._$AN=void 0,this._$AA=t,this._$AB=e,this._$AM=n,this.options=a,this._$Cv=a?.isConnected??!0}get parentNode(){let t=this._$AA.parentNode,e=this._$AM;return e!==void 0&&t?.nodeType===11&&(t=e.parentNode),t}get startNode(){return this._$AA}get endNode(){return this._$AB}_$AI(t,e=this){t=H(this,t,e),it(t)?t===u||t==null||t===""?(this._$AH!==u&&this._$AR(),this._$AH=u):t!==this._$AH&&t!==k&&this._(t):t._$litType$!==void 0?this.$(t):t.nodeType!==void 0?this.T(t):ue(t)?this.k(t):this._(t)}O(t){return this._$AA.parentNode.insertBefore(t,this._$AB)}T(t){this._$AH!==t&&(this._$AR(),this._$AH=this.O(t))}_(t){this._$AH!==u&&it(this._$AH)?this._$AA.nextSibling.data=t:this.T(D.createTextNode(t)),this._$AH=t}$(t){let{values:e,_$litType$:n}=t,a=typeof n=="number"?this._$AC(t):(n.el===void 0&&(n.el=ot.createElement(fe(n.h,n.h[0]),this.options)),n);if(this._$AH?._$AD===a)this._$AH.p(e);else{let i=new $t(a,this),o=i.u(this.options);i.p(e),this.T(o),this._$AH=i}}_$AC(t){let e=de.get(t.strings);return e===void 0&&de.set(t.strings,e=new ot(t)),e}k(t){Ht(this._$AH)||(this._$AH=[],this._$AR());let e=this._$AH,n,a=0;for(let i of t)a===e.length?e.push(n=new s(this.O(at()),this.O(at()),this,this.options)):n=e[a],n._$AI(i),a++;a<e.length&&(this._$AR(n&&n._$AB.nextSibling,a),e.length=a)}_$AR(t=this._$AA.nextSibling,e){for(this._$AP?.(!1,!0,e);t!==this._$AB;){let n=ie(t).nextSibling;ie(t).remove(),t=n}}setConnected(t){this._$AM===void 0&&(this._$Cv=t,this._$AP?.(t))}},j=class{get tagName(){return this.element.tagName}get _$AU(){return this._$AM._$AU}constructor(t,e,n,a,i){this.type=1,this._$AH=u,this._$AN=void 0,this.element=t,this.name=e,this._$AM=a,this.options=i,n.length>2||n[0]!==""||n[1]!==""?(this._$AH=Array(n.length-1).fill(new String),this.strings=n):this._$AH=u}_$AI(t,e=this,n,a){let i=this.strings,o=!1;if(i===void 0)t=H(this,t,e,0),o=!it(t)||t!==this._$AH&&t!==k,o&&(this._$AH=t);else{let r=t,c,d;for(t=i[0],c=0;c<i.length-1;c++)d=H(this,r[n+c],e,c),d===k&&(d=this._$AH[c]),o||=!it(d)||d!==this._$AH[c],d===u?t=u:t!==u&&(t+=(d??"")+i[c+1]),this._$AH[c]=d}o&&!a&&this.j(t)}j(t){t===u?this.element.removeAttribute(this.name):this.element.setAttribute(this.name,t??"")}},gt=class extends j{constructor(){super(...arguments),this.type=3}j(t){this.element[this.name]=t===u?void 0:t}},bt=class extends j{constructor(){super(...arguments),this.type=4}j(t){this.element.toggleAttribute(this.name,!!t&&t!==u)}},vt=class extends j{constructor(t,e,n,a,i){super(t,e,n,a,i),this.type=5}_$AI(t,e=this){if((t=H(this,t,e,0)??u)===k)return;let n=this._$AH,a=t===u&&n!==u||t.capture!==n.capture||t.once!==n.once||t.passive!==n.passive,i=t!==u&&(n===u||a);a&&this.element.removeEventListener(this.name,this,n),i&&this.element.addEventListener(this.name,this,t),this._$AH=t}handleEvent(t){typeof this._$AH=="function"?this._$AH.call(this.options?.host??this.element,t):this._$AH.handleEvent(t)}},kt=class{constructor(t,e,n){this.element=t,this.type=6,this._$AN=void 0,this._$AM=e,this.options=n}get _$AU(){return this._$AM._$AU}_$AI(t){H(this,t)}},$e={M:Pt,P:O,A:Dt,C:1,L:me,R:$t,D:ue,V:H,I:V,H:j,N:bt,U:vt,B:gt,F:kt},$s=Bt.litHtmlPolyfillSupport;$s?.(ot,V),(Bt.litHtmlVersions??=[]).push("3.3.3");var rt=(s,t,e)=>{let n=e?.renderBefore??t,a=n._$litPart$;if(a===void 0){let i=e?.renderBefore??null;n._$litPart$=a=new V(t.insertBefore(at(),i),i,void 0,e??{})}return a._$AI(s),a};var v=s=>l`<span class="fk-art" data-art=${s}></span>`;var ge=["aubergine","tomato","carrot","pepper","potato","cucumber"],W=["bomb","choice","reverse","double"];function x(s){let[t,e=""]=s.split("-");return{kind:t,value:e}}function be(s){let[t,e,,n]=s.split(" ");return{move:s,action:t,card:e,claim:n}}function A(s,t){let{kind:e,value:n}=x(t);return`${s(`card.${e}`)} ${n}`.trim()}function y(s,t){let{kind:e,value:n}=x(t),a=W.includes(e)&&e!=="bomb"?s(`short.${e}`):s(`card.${e}`);return l`<span class="fk-card ${n?"":"fk-action"}" data-kind=${e} aria-hidden="true">
    ${n?l`<b>${n}</b>`:u}${v(e)}<i>${a}</i>
  </span>`}var I=()=>l`<span class="fk-back fk-art" data-art="back"></span>`;function ve(s){let t=Math.min(s,7);return l`<span class="fk-fan" aria-hidden="true">
    ${Array.from({length:t},(e,n)=>l`<span style="--i:${n-(t-1)/2}">${I()}</span>`)}
  </span>`}var yt=(s,t)=>l`<span class="fk-flip" ?data-up=${!!t}>${I()}${t?y(s,t):u}</span>`;function ke(s,{card:t,claim:e,double:n,verdict:a,count:i,owed:o},r,c=""){let{kind:d,value:p}=x(t),h=s("count.cards",{n:i}),m=h;i<o?m=s("penalty.short",{cards:h,owed:o}):n&&(m=s(p?"penalty.doubled":"penalty.not_doubled",{cards:h,value:p}));let f=p&&s(`a.${d}`);return s(`reveal.${c}${a}`,{...r,claim:s(`a.${e}`),card:f,value:p,penalty:m})}function ye(s,t,e,n,a,i){return l`<div class="fk-reveal" data-verdict=${n?.verdict??u}>
    ${n?l`<p class="fk-shout">${t.accuser?l`<small><bdi>${t.accuser}</bdi>:</small>`:u} ${s(n.double?"reveal.shout_double":"reveal.shout")}</p>`:u}
    <div class="fk-evidence">
      <p class="fk-bubble" data-kind=${e}>
        <small>${t.says||s("pile.claim")}</small>${v(e)}<b>${s(`card.${e}`)}</b>
      </p>
      ${yt(s,n?.card??null)}
      ${n?l`<p class="fk-verdict"><b>${s(`verdict.${n.verdict}`)}</b><span>+${n.count}</span><small><bdi>${t.taker}</bdi></small></p>`:u}
    </div>
    <p class="fk-sentence">${a}</p>
    ${i}
  </div>`}function qt(s,t){let e=t.map(({name:n,bot:a},i)=>n||s(a?`bot.${a}.name`:"board.player",{n:i+1}));return e.map((n,a)=>{let i=e.slice(0,a).filter(o=>o===n).length;return i?`${n} ${i+1}`:n})}var z=s=>s.own_device||s.seats.filter(t=>!t.bot).length===1?s.viewer:null;function we(s,t){let[e,n]=[qt(s,t.seats),z(t)];return n===null||t.seats[n].name?e:Object.assign(e,{[n]:s("board.yourself"),you:n})}var wt=(s,t,e)=>s(e===t.you?"pile.you_say":"pile.says",{name:t[e]});function Ut(s,t,e){let n=e.you===t.accused?"you_accused.":e.you===t.seat?"you_accuser.":"";return ke(s,t,{accused:e[t.accused],accuser:e[t.seat]},n)}function Ft(s,t,e,n){let a=e[t.seat],i=t.seat===e.you?"log.you":"log";if(t.type==="concession")return s(`${i}.concede`,{name:a});if(t.type==="accusation"){let c=t.ran_out?` ${s(n?"log.ran_out":"log.reshuffle")}`:"";return`${s(`${i}.accuse`,{name:a})} ${Ut(s,t,e)}${c}`}let o=s(`a.${t.claim}`);if(!t.face_up)return s(`${i}.${t.named?"open":"follow"}`,{name:a,claim:o});let r=t.named&&t.card!=="choice"?` ${s("log.named",{claim:o})}`:"";return s(`${i}.${t.card}`,{name:a,claim:o})+r}function K(s,t,e){if(t.result){let{winners:r,reason:c}=t.result,d=r.filter(f=>f!==z(t)),[p,h]=d.length<r.length?["end.you_win","end.you_share"]:["end.winner","end.winners"],m=s.list(d.map(f=>e[f]));return[s(r.length>1?h:p,{names:m}),s(`end.${c}`)]}let n=e[t.turn];if(!t.legal_moves.length)return[s(t.turn===e.you?"board.your_turn":"board.their_turn",{name:n}),Vt(s,t,e)];let a=s(z(t)===null?"board.named_turn":"board.your_turn",{name:n});if(!t.claim)return[a,s("board.open")];let i=t.legal_moves.includes("concede")?"board.last_card":"board.follow_or_accuse",o={claim:s(`a.${t.claim}`),name:e[t.previous]};return[a,s(t.accusable?i:"board.follow",o)]}function Vt(s,t,e){let n=t.log.at(-1);return n?Ft(s,n,e,t.draw_size===0):""}function _e(s,t,e=[]){if(!t)return"";let{seat:n,why:a}=t.values;return s(t.key,{...t.values,name:e[Number(n)]??"",why:a?s(`${a}`):""})}var Y=s=>({t:s,say:s.say,act(){},drag(){}}),Wt=(s,t)=>s("class.student",{n:t}),T=(s,t)=>"bot"in t?s(`bot.${t.bot}.name`):t.name||Wt(s,t.number),xe=s=>"away"in s&&s.away;function zt(s,t){let e=T(s,t);return"bot"in t?{name:e,bot:t.bot}:{name:e,bot:t.away?"mystery":null,number:t.name?void 0:t.number}}var Ae=(s,{scene:t,people:e})=>({...t,seats:e.map(n=>zt(s,n)),own_device:!0}),G=s=>`${s.slice(0,3)} ${s.slice(3)}`,J=(s,t)=>t?l`<mark class="fk-simulated">${s("class.simulated")}</mark>`:u;function Te(s,t){let e=t?.values.says;return e&&typeof e=="object"?s.say(e):_e(s,t)}var M={ATTRIBUTE:1,CHILD:2,PROPERTY:3,BOOLEAN_ATTRIBUTE:4,EVENT:5,ELEMENT:6},C=s=>(...t)=>({_$litDirective$:s,values:t}),E=class{constructor(t){}get _$AU(){return this._$AM._$AU}_$AT(t,e,n){this._$Ct=t,this._$AM=e,this._$Ci=n}_$AS(t,e){return this.update(t,e)}update(t,e){return this.render(...e)}};var{I:gs}=$e,Ee=s=>s;var Ne=s=>s.strings===void 0,Se=()=>document.createComment(""),X=(s,t,e)=>{let n=s._$AA.parentNode,a=t===void 0?s._$AB:t._$AA;if(e===void 0){let i=n.insertBefore(Se(),a),o=n.insertBefore(Se(),a);e=new gs(i,o,s,s.options)}else{let i=e._$AB.nextSibling,o=e._$AM,r=o!==s;if(r){let c;e._$AQ?.(s),e._$AM=s,e._$AP!==void 0&&(c=s._$AU)!==o._$AU&&e._$AP(c)}if(i!==a||r){let c=e._$AA;for(;c!==i;){let d=Ee(c).nextSibling;Ee(n).insertBefore(c,a),c=d}}}return e},L=(s,t,e=s)=>(s._$AI(t,e),s),bs={},Q=(s,t=bs)=>s._$AH=t,Oe=s=>s._$AH,_t=s=>{s._$AR(),s._$AA.remove()};var w=C(class extends E{constructor(){super(...arguments),this.key=u}render(s,t){return this.key=s,t}update(s,[t,e]){return t!==this.key&&(Q(s),this.key=t),e}});var Me=s=>Intl.Segmenter?Array.from(new Intl.Segmenter().segment(s),({segment:t})=>t):[...s],Ie=s=>s.replace(/\p{Surrogate}/gu,"\uFFFD");var[vs,ks]=[700,5e3],Ce=50,Le=1,ys={key:"tools.waiting",values:{}},xt=class{frame=null;trouble=null;slow=!1;#t=!1;#e=!1;#n=!1;#s=[];#a=null;#l=new Set;#i={slow:0,resend:0};#c;#o;#r;constructor(t,{first:e=null,memory:n,outbox:a}={}){this.#c=t,this.#o=n,this.#r=a,this.#e=(n?.load()??null)!==null,this.frame=this.#e?null:e,this.#v(),this.#p(),t.connect(this)}get connected(){return this.#t&&!this.#e}get waiting(){return this.#s.length>0}send(t,e){return this.#h({kind:"intent",intent:t,...e})}decide(t){if(this.#s.some(({kind:n})=>n==="decision"))return Promise.resolve({stale:!0});let e=this.waiting||this.#a?.message.kind==="more"?void 0:this.frame?.state;return this.#h({kind:"decision",intent:t,state:e})}async ask(t){return(await this.#h({kind:"query",intent:t})).answer}pending(t){return this.#s.filter(e=>e.latest===t).at(-1)?.intent}greet=()=>{this.#e=(this.#o?.load()??null)!==null,this.#d()};subscribe(t){return this.#l.add(t),()=>this.#l.delete(t)}close(){this.#t=!1;for(let t of Object.values(this.#i))clearTimeout(t);this.#c.close()}opened(){this.#t=!0,this.greet()}heard(t){let e=this.#a&&t.request===this.#a.request?this.#a.message:null;e&&this.#$(),e?.kind==="hello"&&(this.#e=!1,t.failed&&this.#o?.refused?.(t.failed));let{answer:n,...a}=t;this.#e||(t.snapshot!=null&&this.#o?.save(t.snapshot,t.screen)===!1&&(this.#e=this.#o?.load()!=null),this.#e||([this.frame,this.trouble]=[a,null])),e&&this.#b(e,t),this.#f(),this.#d()}lost(t,e=!1){this.#a&&(this.#a.message.mayBeDone=!0),this.#t=!1,this.#$(),this.trouble=t??this.trouble,e&&this.#u(this.#s,{failed:{key:`${t}`,values:{}}}),this.#f()}#h(t){let e=this.#s.at(-1);return t.latest&&t.latest===e?.latest&&e.state===void 0&&this.#s.pop()?.resolve?.({stale:!0}),this.#s.length>=Ce?Promise.resolve({failed:ys}):new Promise(a=>{this.#s.push({...t,resolve:a}),this.#n=!1,this.#p(),this.#d(),this.#m()})}#g(){if(this.#e)return{kind:"hello",intent:{type:"hello",snapshot:this.#o?.load()}};if(!this.frame)return;let t=this.frame.busy&&!this.#n;return this.#s[0]??(t?{kind:"more",intent:{type:"more"}}:void 0)}#d(){let t=this.#t&&!this.#a&&this.#g();if(!t)return;t.kind!=="hello"&&t.state===void 0&&(t.state=this.frame?.state,t.kind!=="more"&&this.#m());let e=Math.random(),n=JSON.stringify({...t.intent,request:e,state:t.state},(i,o)=>typeof o=="string"?Ie(o):o),a=i=>{this.#i.resend=setTimeout(()=>{t.mayBeDone=!0,a(2*i)},i),this.#c.write(JSON.parse(n),t.bytes)};this.#a={message:t,request:e},a(ks)}#$(){this.#a=null,clearTimeout(this.#i.resend)}#b(t,e){if(t.kind==="more"&&(this.#n=!!e.failed),!!this.#s.includes(t))if(e.stale&&t.kind==="intent"&&!t.mayBeDone)t.state=void 0;else if(!e.failed||t.kind==="query")this.#u([t],e);else{let n=this.#s.filter(({kind:a})=>a!=="query");this.#u(n,e)}}#u(t,e){this.#s=this.#s.filter(n=>!t.includes(n)),this.#m(),clearTimeout(this.#i.slow),this.#i.slow=0,this.slow&&=this.waiting,this.#p();for(let n of t)n.resolve?.(e)}#p(){this.waiting&&(this.#i.slow||=setTimeout(()=>{this.slow=!0,this.#f()},vs))}#f(){for(let t of[...this.#l])t()}#m(){let t=this.#s.filter(({kind:n,bytes:a})=>n!=="query"&&!a).map(({kind:n,intent:a,state:i})=>({kind:n,intent:a,state:i})),e=t.length?JSON.stringify({version:Le,waiting:t}):null;this.#r?.store.set(this.#r.key,e)}#v(){let t=this.#r?.store.json(this.#r.key);if(!(t?.version!==Le||!Array.isArray(t.waiting)))for(let e of t.waiting.slice(0,Ce)){if(typeof e?.intent?.type!="string")continue;let{kind:n,intent:a,state:i}=e;n==="intent"&&this.#r?.besideSnapshot?this.#s.push({kind:n,intent:a}):this.#s.push({kind:n,intent:a,state:i,mayBeDone:i!==void 0})}}};function _(){let s=()=>JSON.parse(document.getElementById("jupyter-config-data")?.textContent??"{}").baseUrl;return document.documentElement.dataset.fkApp??`${s()??"/"}flunkern/`}var Re=s=>`${location.origin}${_()}assets/${s}?page=${performance.timeOrigin}`;var[ws,_s,xs,As]=[5e3,6e3,1e3,1200],Ts={1008:"class.too_fast",1009:"class.too_large",1013:"class.too_many"};function Be(s){let t,e=null,n={silence:0,retry:0,offline:0,ping:0},a=h=>{clearTimeout(n[h]),n[h]=0},i=()=>{n.silence||=setTimeout(()=>d(),_s)},o=h=>{e?.readyState===WebSocket.OPEN&&(e.send(JSON.stringify(h)),i())},r=()=>o({type:"ping"});function c(){e=new WebSocket(new URL(_()+s,location.href.replace(/^http/,"ws"))),i(),e.onopen=()=>{a("offline"),t.opened()},e.onmessage=h=>{a("silence"),t.heard(JSON.parse(h.data))},e.onclose=h=>d(Ts[h.code])}function d(h){p(),t.lost(h??null,!!h),h||(n.offline||=setTimeout(()=>t.lost("class.offline"),As)),n.retry=setTimeout(c,xs*(h?4:.3+Math.random()))}function p(){a("silence"),e&&(e.onopen=e.onmessage=e.onclose=null),e?.close(),e=null}return{connect(h){t=h,c(),n.ping=setInterval(r,ws),document.addEventListener("visibilitychange",r),addEventListener("online",r)},write:o,close(){p();for(let h of Object.values(n))clearTimeout(h);document.removeEventListener("visibilitychange",r),removeEventListener("online",r)}}}var lt="flunkern.",At=class{#t=new Map;#e=new Set;#n;constructor(t){this.#n=t}get(t){try{if(!this.#t.has(t))return this.#n().getItem(lt+t)}catch{this.#t.set(t,null)}return this.#t.get(t)??null}json(t){try{return JSON.parse(this.get(t)??"null")}catch{return null}}set(t,e){if(this.#t.set(t,e),this.#e.has(t))return!1;try{e===null?this.#n().removeItem(lt+t):this.#n().setItem(lt+t,e),this.#t.delete(t)}catch{}return this.keeps(t)}keeps(t){return!this.#t.has(t)}setAside(t){let e=[this.get(`${t}.damaged`),this.get(t)].filter(n=>n!==null);this.set(`${t}.damaged`,e.join(`
`))||this.#e.add(t),this.set(t,null)}discardDamaged(t){this.set(`${t}.damaged`,null),this.#e.delete(t)&&this.set(t,this.get(t))}clear(t){let e=[...this.#t.keys()];try{let n=Object.keys(this.#n()).filter(a=>a.startsWith(lt));e.push(...n.map(a=>a.slice(lt.length)))}catch{}for(let n of e.filter(a=>a.startsWith(t)))this.#e.delete(n),this.set(n,null)}},Kt=new At(()=>localStorage),Pe=new At(()=>sessionStorage);var Yt=C(class extends E{constructor(s){if(super(s),s.type!==M.PROPERTY&&s.type!==M.ATTRIBUTE&&s.type!==M.BOOLEAN_ATTRIBUTE)throw Error("The `live` directive is not allowed on child or event bindings");if(!Ne(s))throw Error("`live` bindings can only contain a single expression")}render(s){return s}update(s,[t]){if(t===k||t===u)return t;let e=s.element,n=s.name;if(s.type===M.PROPERTY){if(t===e[n])return k}else if(s.type===M.BOOLEAN_ATTRIBUTE){if(!!t===e.hasAttribute(n))return k}else if(s.type===M.ATTRIBUTE&&e.getAttribute(n)===t+"")return k;return Q(s),t}});var Z=s=>s.target,g=(s,t,e,{main:n,focus:a,disabled:i,tap:o}={})=>l`<button type="button" class="fk-button ${n?"fk-main":""}" data-action=${s}
    data-focus=${a??u} data-tap=${o??u} aria-disabled=${i?"true":u}
    @click=${i?null:e}>${t}</button>`;var ct=(s,t,e,n,a)=>l`<div class="fk-segments" role="group" aria-label=${t} data-name=${s} data-tap="repeat">
    <span aria-hidden="true">${t}</span>
    <div>
      ${e.map(([i,o])=>l`<button type="button" value=${i} aria-pressed=${i===n} @click=${()=>a(i)}>${o}</button>`)}
    </div>
  </div>`;function De({t:s},t,e){let n=["slow","normal","fast"].map(a=>[a,s(`speed.${a}`)]);return ct("speed",s("speed.label"),n,t,e)}function Es({t:s,say:t,act:e},{cards:n,label:a,mark:i,pick:o,flip:r,pile:c}){let d=(p,h)=>{let m=p?A(s,p):s("step.face_down"),f=r?yt(s,p):p?y(s,p):I(),$=i&&p?`${x(p).kind===i}`:u;return o?l`<button type="button" style="--i:${h}" data-card=${p} data-focus="first" aria-label=${m}
          @click=${()=>e("choose",p)}>${f}</button>`:l`<span role="img" style="--i:${h}" aria-label=${m} data-marked=${$}>${f}</span>`};return l`<div class="fk-laid" style="--n:${n.length}" ?data-pile=${c!==null}>
    <div>${n.map(d)}${c?l`<b class="fk-copies">${c}</b>`:u}</div>
    ${a?l`<p>${t(a)}</p>`:u}
  </div>`}function Gt(s,{groups:t,who:e,says:n,verdict:a,trail:i,turn:o,slim:r}){let{t:c,say:d}=s,p=l`<div class="fk-speaker">${v(`${e}`)}<p>${d(n)}</p></div>`,h=i?.map(([f,$])=>l`<span role="img" aria-label=${A(c,f)} data-look=${$}>${y(c,f)}</span>`),m=l`<div class="fk-spots">
    ${t.map(f=>Es(s,f))}
    ${a?l`<b class="fk-call" data-look=${a[0]}>${d(a[1])}</b>`:u}
  </div>`;return l`<div class="fk-scene ${r?"fk-slim":""}">
    ${e?p:u} ${t.length?w(o,m):u}
    ${i?l`<div class="fk-trail">${h}</div>`:u}
  </div>`}var tt=s=>l`<p class="fk-ask" aria-live="polite">${s.split(`
`).map(t=>l`<span>${t} </span>`)}</p>`;var et=(s,{address:t,url:e,qr:n,code:a,locked:i,local:o,simulated:r},c)=>l`<div class="fk-invitation" ?data-large=${c} ?data-locked=${i}>
    <img src=${n} alt=${s("teach.qr")}>
    <div>
      ${c?l`<p>${s("teach.scan")}</p>`:u}
      <a href=${e} target="_blank">${t.replace(/^http:\/\//,"")}</a>
      ${c?l`<p>${s("teach.type")}</p>`:u}
      <b>${G(a)}</b>
      ${i?l`<p>${s("teach.is_locked")}</p>`:u}
    </div>
    ${c&&o&&!r?l`<p class="fk-notice">${s("teach.local")}</p>`:u}
  </div>`;var q=s=>`${(100*s).toFixed(2)}%`;var He=({say:s},t)=>t.ticks.map(([e,n])=>l`<i class="fk-grid" style="bottom:${q(e)}"><span>${s(n)}</span></i>`),je=({say:s},t)=>["zero","cursor","exact","guess"].map(e=>{let n=t.find(p=>p.look===e);if(!n)return u;let{way:a="level",at:i,label:o}=n,r=a==="level"?t.filter(p=>p.label&&p!==n):[],c=i>.16&&r.some(p=>p.at>i),d=e==="guess"&&r.some(p=>Math.abs(p.at-i)<.2)&&(i<.2||i>.7||r[0].at===i);return l`<i class="fk-rule" data-way=${a} data-look=${e} style="--at:${i}" ?data-crowded=${d} ?data-lower=${c||i>.9}>
      ${o?l`<span>${s(o)}</span>`:u}
    </i>`}),qe=({say:s},t,e)=>l`<p class="fk-plot-key">
    ${t?l`<b>${s(t)}</b>`:u}
    ${e.map(({look:n,label:a})=>a?l`<span><i data-look=${n}></i>${s(a)}</span>`:u)}
  </p>`;function Ue(s,{columns:t,y:e,zero:n,title:a,key:i,levels:o=[],brick:r,last:c,fulcrum:d}){let{say:p}=s,h=$=>`bottom:${q(Math.min(n,$))};height:${q(Math.abs($-n))}`,m=t.map(({filled:$,outlined:b,top:N,look:ft},fs)=>l`<div data-look=${ft} ?data-last=${!!r&&fs===c}>
      <i class="fk-filled" style=${h($)}></i>
      <i class="fk-outlined" style=${h(b??n)} ?data-none=${Math.abs((b??n)-n)<.002}></i>
      <b style="bottom:${q(Math.max($,b??0))}">${p(N)}</b>
    </div>`),f=Object.entries(i).map(([$,b])=>({look:$,label:b}));return l`<div class="fk-bars" role="img" aria-label=${s.t("step.picture")} ?data-thin=${t.length>24}>
    ${qe(s,null,f)}
    <div class="fk-field" ?data-bricks=${!!r} style="--brick:${r??1}">
      ${He(s,e)}<div class="fk-columns">${m}</div>${je(s,o)}
      ${d===void 0?u:l`<i class="fk-fulcrum" style="left:${q(d)}"></i>`}
    </div>
    <p class="fk-names">${t.map($=>l`<span>${$.art?v($.art):u}<span>${p($.name)}</span></span>`)}</p>
    ${a?l`<p class="fk-plot-title">${p(a)}</p>`:u}
  </div>`}var Fe=({say:s},{head:t,rows:e})=>l`<table class="fk-numbers">
    <thead><tr>${t.map(n=>l`<th scope="col">${s(n)}</th>`)}</tr></thead>
    <tbody>
      ${e.map(([n,...a])=>l`<tr><th scope="row">${s(n)}</th>${a.map(i=>l`<td>${s(i)}</td>`)}</tr>`)}
    </tbody>
  </table>`;function st(s,{hits:t,trials:e,low:n,high:a,mark:i}){if(!e)return l`<span class="fk-quiet">${s("rate.none")}</span>`;let o=new Intl.NumberFormat(s.lang,{style:"percent"}).format;return l`<span class="fk-range">
    <b>${s("rate.count",{hits:t,trials:e})}</b><small>${s("rate.between",{low:o(n),high:o(a)})}</small>
    <i style="--low:${n};--high:${a};--at:${t/e}">${i===void 0?u:l`<u style="--at:${i}"></u>`}</i>
  </span>`}function ht(s,{chart:t,figures:e,table:n,assumes:a},i,o){let{t:r,say:c}=s;return l`<div class="fk-part fk-result">
    <div class="fk-picture">${Ue(s,t)}</div>
    <div class="fk-aside">
      ${i}
      <div class="fk-figures" ?hidden=${!e.length}>
        ${e.map(({name:d,label:p,shown:h,share:m,exact:f,rate:$})=>l`<div data-figure=${d}>
            <p>${c(p)}</p><p><b>${c(m??h)}</b>${m?l`<span>${c(h)}</span>`:u}</p>
            ${$?.trials?st(r,$):u} ${f?l`<strong>${c(f)}</strong>`:u}
          </div>`)}
      </div>
      ${o}
    </div>
    <div class="fk-small-print">
      ${a?l`<p>${c(a)}</p>`:u}
      <details><summary>${r("step.table")}</summary>${Fe(s,n)}</details>
    </div>
  </div>`}var dt=(s,t,e)=>l`<div class="fk-turnout"><b>${s}</b><progress value=${t} max=${Math.max(e,1)} aria-label=${s}></progress></div>`;var Tt=class{counting=!1;constructor(t,e){this.teacher=t,this.activity=e}get counts(){let{answered:t,hands:e}=this.activity,n=e.reduce((a,i)=>a+i,0);return[t+n,this.teacher.students.length+n]}get turnout(){let[t,e]=this.counts;return this.teacher.host.t("teach.ask.answered",{done:t,all:e})}async reveal(t){this.counting&&(await this.handIn()).failed||(this.counting=!1,await this.teacher.send({type:"steer",showing:t}),this.teacher.host.redraw())}handIn=async()=>{let t=this.teacher.host.root.querySelectorAll("[name=hands]");if(!t.length)return{failed:void 0};let e=[...t].map(a=>a.value),n=await this.teacher.send({type:"steer",hands:e});for(let[a,i]of n.failed||n.stale?[]:t.entries()){let o=`${this.activity.hands[a]||""}`;i.value===e[a]&&i.value!==o&&(i.value=o)}return n};reveals(){let{t}=this.teacher.host,{showing:e,question:n}=this.activity;return e==="all"?n.staged?g("another",t("teach.ask.another"),()=>this.teacher.start("ask"),{focus:"first"}):u:l`${g("reveal",t(e==="nothing"?"teach.ask.reveal":"teach.ask.exact"),()=>this.reveal("all"),{main:!0,focus:"first"})}
      ${e==="nothing"&&n.guess?g("guesses",t("teach.ask.guesses"),()=>this.reveal("answers")):u}`}hands(){let{host:t}=this.teacher,{t:e}=t,{say:n}=Y(e),a=()=>{this.counting=!0,t.redraw()};if(!this.counting)return g("hands",e("teach.ask.hands"),a);let i=this.activity.hand_labels;return l`<div class="fk-hands" role="group" aria-label=${e("teach.ask.hands")}>
      ${i.map((o,r)=>l`<label>${n(o)}<input type="text" name="hands" inputmode="tel" maxlength="40" placeholder="0"
          autocomplete="off" value=${this.activity.hands[r]||""} data-focus=${r?u:"grab"} @change=${this.handIn}
          @focus=${c=>Z(c).select()}></label>`)}
    </div>`}view(){let{host:t,room:e,students:n}=this.teacher,a=Y(t.t),{t:i,say:o}=a,{question:r}=this.activity,{staged:c}=r,d=r.scene?Gt(a,r.scene):u;if(!this.activity.result){let m=e?.open&&!this.counting&&n.every(f=>f.away);return l`${tt(o(r.ask))}
        <div class="fk-part fk-result fk-unrevealed">
          <div class="fk-picture fk-felt-only" ?hidden=${!r.scene&&!m}>${m?et(i,e,!0):d}</div>
          <div class="fk-aside">
            ${dt(this.turnout,...this.counts)}
            <div class="fk-actions">${this.reveals()}</div>${this.hands()}
          </div>
          <div class="fk-small-print">${r.note?l`<p>${o(r.note)}</p>`:u}</div>
        </div>`}let p=l`<p class="fk-solved" data-status="right" role="status">
      <b>${i(c?"teach.ask.better":"step.solution")} <span>${o(r.solution)}</span></b> ${o(r.why)}</p>`,h=c&&r.scene?{...r.scene,groups:r.scene.groups.slice(1,2),who:null,slim:!0}:null;return l`${tt(o(r.ask))}
      ${ht(a,{...this.activity.result,assumes:c?r.note:null},l`${h?Gt(a,h):u}${r.solution?p:u}`,l`<div class="fk-actions">${this.reveals()}${this.hands()}</div>`)}`}};var Ve=(s,t,e)=>{let n=new Map;for(let a=t;a<=e;a++)n.set(s[a],a);return n},R=C(class extends E{constructor(s){if(super(s),s.type!==M.CHILD)throw Error("repeat() can only be used in text expressions")}dt(s,t,e){let n;e===void 0?e=t:t!==void 0&&(n=t);let a=[],i=[],o=0;for(let r of s)a[o]=n?n(r,o):o,i[o]=e(r,o),o++;return{values:i,keys:a}}render(s,t,e){return this.dt(s,t,e).values}update(s,[t,e,n]){let a=Oe(s),{values:i,keys:o}=this.dt(t,e,n);if(!Array.isArray(a))return this.ut=o,i;let r=this.ut??=[],c=[],d,p,h=0,m=a.length-1,f=0,$=i.length-1;for(;h<=m&&f<=$;)if(a[h]===null)h++;else if(a[m]===null)m--;else if(r[h]===o[f])c[f]=L(a[h],i[f]),h++,f++;else if(r[m]===o[$])c[$]=L(a[m],i[$]),m--,$--;else if(r[h]===o[$])c[$]=L(a[h],i[$]),X(s,c[$+1],a[h]),h++,$--;else if(r[m]===o[f])c[f]=L(a[m],i[f]),X(s,a[h],a[m]),m--,f++;else if(d===void 0&&(d=Ve(o,f,$),p=Ve(r,h,m)),d.has(r[h]))if(d.has(r[m])){let b=p.get(o[f]),N=b!==void 0?a[b]:null;if(N===null){let ft=X(s,a[h]);L(ft,i[f]),c[f]=ft}else c[f]=L(N,i[f]),X(s,a[h],N),a[b]=null;f++}else _t(a[m]),m--;else _t(a[h]),h++;for(;f<=$;){let b=X(s,c[$+1]);L(b,i[f]),c[f++]=b}for(;h<=m;){let b=a[h++];b!==null&&_t(b)}return this.ut=o,Q(s,c),k}});var Ss=/[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}\u200f\u202a-\u202e\u2066-\u2069]/u,[Ns,Jt]=["\u2068","\u2069"];function We(s){if(!Ss.test(s))return s;let t=0,e=s.replace(/[\u2066-\u2069]/g,n=>n===Jt&&!t?"":(t+=n===Jt?-1:1,n));return Ns+e+Jt.repeat(t+1)}function ze(s,t){return t.flatMap(n=>n?[n.toLowerCase(),n.toLowerCase().split("-")[0]]:[]).find(n=>Object.hasOwn(s,n))??"en"}function Ke(s,t){let e=s[t],n=new Intl.PluralRules(t);return Object.assign((r,c={})=>{let d=e[r]??e[`${r}.${n.select(Number(c.n))}`]??e[`${r}.other`];return d===void 0&&console.error(`Flunkern has no text "${r}"`),(d??r).replace(/\{(\w+)\}/g,(p,h)=>We(String(c[h]??p)))},{lang:t,say:r=>typeof r=="string"?r:`${r?.[t]??r?.en??""}`,list:r=>new Intl.ListFormat(t).format(r.map(We))})}var Ye=(s,{time:t}={})=>s.toLocaleString(void 0,{calendar:"gregory",numberingSystem:"latn",year:"numeric",month:"2-digit",day:"2-digit",...t&&{hour:"2-digit",minute:"2-digit",hourCycle:"h23"}});var Et=class{deleting=null;constructor(t){this.teacher=t}confirm(t){this.deleting=t,this.teacher.host.redraw()}row=({code:t,title:e,created:n,simulated:a,open:i,students:o})=>{let{host:r,send:c}=this.teacher,{t:d}=r,h=[Ye(new Date(n*1e3),{time:!0}),d("teach.students",{n:o}),i?G(t):d("teach.is_closed")],m=this.deleting===t;return l`<li data-code=${t}>
      <p><b><bdi>${e||d("teach.untitled")}</bdi> ${J(d,a)}</b><small>${m?d("teach.delete_about"):h.join(" \xB7 ")}</small></p>
      <div class="fk-actions">
        ${m?l`${g("really-delete",d("teach.really_delete"),()=>c({type:"delete",code:t}))}
              ${g("keep",d("teach.keep"),()=>this.confirm(null),{main:!0,focus:"grab"})}`:l`${g("enter",d("teach.open"),()=>c({type:"enter",code:t}))}${g("delete",d("teach.delete"),()=>this.confirm(t))}`}
      </div>
    </li>`};view(t,e){let{host:n}=this.teacher,{t:a}=n,i=o=>n.decide({type:"create",simulated:o,title:n.find("[name=title]").value});return l`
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
      ${t.classes.length?l`<h2>${a("teach.earlier")}</h2><ul class="fk-classes">${R(t.classes,({code:o})=>o,this.row)}</ul>`:u}`}};var ut={ask:"teach.ask.title",draw:"teach.draw.title",duel:"teach.duel.title",tables:"teach.tables.title"},Os=[["ask","sceptic","teach.ask.about"],["draw","aubergine","teach.draw.about"],["duel","double","teach.duel.about"],["tables","back","teach.tables.about"]],St=class{chosen=null;settings={ask:{},draw:{vegetable:"aubergine"},duel:{vegetable:"tomato",rounds:20},tables:{size:4,hand_size:8}};speed=null;constructor(t){this.teacher=t}change(t){Object.assign(this,t),this.teacher.host.redraw()}setup(t,e){let{host:n,start:a}=this.teacher,{t:i}=n,o=this.settings[t],r=this.speed??(e.simulated?"fast":"normal"),c=(h,m,f,$=String)=>ct(h,i(m),f.map(b=>[`${b}`,$(b)]),`${o[h]}`,b=>{o[h]=f.find(N=>`${N}`===b)??b,n.redraw()}),d=h=>c("vegetable",h,ge,m=>i(`card.${m}`)),p={ask:()=>l`<p>${i("teach.ask.how")}</p><a class="fk-button" href="${_()}lessons#teachers">${i("teach.ask.lessons")}</a>`,draw:()=>d("teach.draw.which"),duel:()=>l`<p>${i("teach.duel.how")}</p>${d("pile.claim")}${c("rounds","teach.duel.rounds",[6,10,20,40])}`,tables:()=>l`<p>${i("teach.tables.how")}</p>${c("size","teach.tables.size",[3,4,5,6])}
        ${c("hand_size","teach.tables.hand",[2,4,8])}${De(n,r,h=>this.change({speed:h}))}`};return l`<div class="fk-teach-card fk-choosing">
      <h3 tabindex="-1" data-focus="grab">${i(ut[t])}</h3>
      ${p[t]()}
      <div class="fk-actions">
        ${g("start",i(t==="ask"?"teach.ask.position":"teach.start"),()=>a(t,{...o,speed:r}),{main:!0})}
        ${g("back",i("board.cancel"),()=>this.change({chosen:null}))}
      </div>
    </div>`}earlier(t){let{host:e,send:n}=this.teacher,{t:a}=e;return t.length?l`<div class="fk-earlier" role="group" aria-label=${a("teach.so_far")}>
      <h3>${a("teach.so_far")}</h3>
      ${[...t].reverse().map(({number:i,kind:o,status:r,title:c})=>{let d=l`<b>${i}. ${a(ut[o])}</b>
          <small>${[r==="ended"&&a("teach.ended"),a.say(c)].filter(Boolean).join(" \xB7 ")}</small>`;return g("turn-to",d,()=>n({type:"turn_to",number:i}))})}
    </div>`:u}view({room:t,activities:e}){let{t:n}=this.teacher.host;return t.open?l`${this.chosen?this.setup(this.chosen,t):et(n,t,!0)}
      <div class="fk-kinds">
        ${Os.map(([a,i,o])=>l`<button type="button" data-choose=${a} aria-pressed=${a===this.chosen} data-focus="first"
            @click=${()=>this.change({chosen:a===this.chosen?null:a})}>
            ${v(i)}<b>${n(ut[a])}</b><small>${n(o)}</small></button>`)}
      </div>
      ${this.earlier(e)}`:this.earlier(e)}};function Ge({host:{t:s},students:t,send:e},n){let a=Y(s),{allowed:i,most:o,status:r}=n,[c,d]=[t.filter(h=>h.done).length,t.length],p=h=>g(`more-${h}`,s("teach.draw.more",{n:h}),()=>e({type:"steer",allowed:Math.min(i+h,o)}),{disabled:i>=o||r!=="running"});return l`${tt(a.say(n.ask))}
    ${ht(a,n.result,dt(s("teach.draw.done",{done:c,all:d}),c,d),l`<div class="fk-actions">${p(1)}${p(5)}</div>`)}`}function Je({host:{t:s},send:t},e){let n=Y(s),{played:a,planned:i,status:o,waiting:r}=e,c=r.filter(({who:h})=>!("bot"in h)).sort((h,m)=>h.round-m.round),d=l`<details class="fk-nudges"><summary>${s("teach.waiting_for")}</summary>
    ${c.slice(0,4).map(({group:h,state:m,who:f})=>g("nudge",s("teach.nudge",{name:T(s,f)}),()=>t({type:"steer",nudge:h,at:m})))}
  </details>`,p=dt(s("teach.duel.played",{done:a,all:i}),a,i);return l`${tt(n.say(e.ask))} ${ht(n,e.result,p,l`${e.told?u:g("equilibrium",s("teach.duel.show"),()=>t({type:"steer",told:!0}))}
    ${r.length&&o==="running"?d:u}`)}`}var Ms={ask:"answers",draw:"draws",duel:"duel",tables:"moves"},Nt=class{chosen=null;removing=!1;constructor(t){this.teacher=t}choose(t,e=!1){this.removing=e,this.chosen=t,this.teacher.host.redraw()}editor(t,e){let{number:n,name:a,simulated:i,released:o}=t,{host:r,send:c}=this.teacher,{t:d}=r,p=m=>async()=>{let f=r.find("[name=nickname]").value;(await c({type:m,student:n,name:f})).failed||this.choose(null)},h=m=>{m.key==="Escape"&&this.choose(null),m.key==="Enter"&&Z(m).name==="nickname"&&p("rename")()};return l`<div class="fk-editor" role="group" aria-label=${T(d,t)} @keydown=${h}>
      <input type="text" name="nickname" value=${a} maxlength=${e} autocomplete="off" data-focus="grab"
        aria-label=${d("teach.nickname")} placeholder=${Wt(d,n)}>
      ${g("rename",d("teach.rename"),p("rename"))}
      ${this.removing?g("really-remove",d("teach.really_remove"),p("remove"),{main:!0,focus:"first"}):g("remove",d("teach.remove"),()=>this.choose(n,!0))}
      ${i||o?u:g("release",d("teach.release"),p("release"))}
      ${i?u:l`<small>${d(o?"teach.released":"teach.release_about")}</small>`}
    </div>`}chip=t=>{let{t:e}=this.teacher.host,{number:n,done:a,away:i}=t,o=[a&&e("teach.done"),i&&e("teach.away")].filter(Boolean);return l`<li><button type="button" data-student=${n} ?data-done=${a} ?data-away=${i}
      aria-pressed=${n===this.chosen} @click=${()=>this.choose(n===this.chosen?null:n)}>
      <bdi>${T(e,t)}</bdi>${o.length?l`<span class="fk-unseen">, ${o.join(", ")}</span>`:u}</button></li>`};view({room:t,students:e,activity:n,activities:a,max_name:i}){let{host:o,send:r}=this.teacher,{t:c}=o,d=e.find(({number:f})=>f===this.chosen),p=e.filter(f=>f.away).length,h=(f,$)=>l`<label class="fk-check">
      <input type="checkbox" name=${f} .checked=${Yt(o.client.pending(f)?.on??t[f])}
        @change=${b=>r({type:f,on:Z(b).checked},{latest:f})}>${c($)}</label>`,m=n?`${Ms[n.kind]}.csv`:"all.zip";return l`<div class="fk-teach-card fk-roster">
      <h3>${c("teach.students",{n:e.length})} ${p?l`<small>${c("teach.offline",{n:p})}</small>`:u}</h3>
      <ul>${R(e,({number:f})=>f,this.chip)}</ul>
      ${d?w(`${d.number}/${t.hide_names}`,this.editor(d,i)):u}
      <div class="fk-roster-tools">
        ${h("hide_names","teach.hide_names")}${h("locked","teach.lock")}
        ${a.length?l`<a class="fk-button" data-action="export" download href="${_()}teach/${t.code}/${m}?lang=${c.lang}"
              >${c(n?"teach.csv":"teach.export")}</a>`:u}
        ${!n&&t.open?g("close",c("teach.close"),()=>r({type:"open",on:!1})):u}
      </div>
    </div>`}};function Xt(s,t,e,n=null){let a=t==="discard",i=Math.min(e,Math.round((a?2.2:1.1)*Math.sqrt(e))),o=r=>l`<span class="fk-layer" style="--i:${r};--turn:${a?r*47%23-9:0}deg">
    ${n&&r===i-1?y(s,n):I()}
  </span>`;return l`<div class="fk-pile" data-part=${t}>
    <div class="fk-heap">${Array.from({length:i},(r,c)=>o(c))}</div>
    <p><span>${s(`pile.${t}`)}</span> <b>${e}</b></p>
    ${n?l`<p class="fk-unseen">${s("pile.top",{card:A(s,n)})}</p>`:u}
  </div>`}function Xe(s,t,e){return t?l`<p class="fk-bubble" data-part="claim" data-kind=${t}>
    <small>${e??s("pile.claim")}</small>
    ${v(t)}<b>${s(`card.${t}`)}</b>
  </p>`:l`<p class="fk-bubble fk-silent" data-part="claim">${s("pile.no_claim")}</p>`}var Is=l`<svg viewBox="0 0 24 24" aria-hidden="true"><path d="M19.5 14a8 8 0 1 1-1.5-7.5M19 2v5h-5"/></svg>`;function U(s,t,e){if(s.bot)return l`<span class="fk-avatar" aria-hidden="true">${v(s.bot)}</span>`;let n=s.number??(s.name?Me(t)[0]:e+1);return l`<span class="fk-avatar fk-person" style="--place:${e}" aria-hidden="true">${n}</span>`}function Qe(s){let[t,e]=[Math.sin(2*Math.PI*s),Math.cos(2*Math.PI*s)],n=Math.atan2(-t,-2.2*e);return`--x:${(-t).toFixed(3)};--y:${e.toFixed(3)};--heading:${n.toFixed(3)}rad`}function Qt(s,t,e,n){let a=t.seats.length,i=z(t)??0,o=t.seats.map((h,m)=>(i+m)%a),r=t.log.at(-1),c=r?.type==="play"&&(r.named||!r.face_up)?wt(s,e,r.seat):void 0,d=(h,m)=>{let f=h===t.turn&&!t.result,$=t.hand_sizes[h];return l`<li class="fk-seat" style=${Qe(m/a)} data-seat=${h} aria-current=${f}>
      ${U(t.seats[h],e[h],h)}
      <span class="fk-name"><bdi>${e[h]}</bdi></span>
      <span class="fk-holding">${ve($)}<b aria-hidden="true">${$}</b>${h===z(t)&&h!==e.you?l`<small>${s("board.you")}</small>`:u}</span>
      <span class="fk-unseen">${s("count.cards",{n:$})}${f?`, ${s("board.to_move")}`:""}</span>
    </li>`},p=a===2?[.25,.75]:o.map((h,m)=>(m+.5)/a);return l`<div class="fk-felt" data-direction=${t.direction} data-seats=${a}>
    <div class="fk-top" ?inert=${!!n}>
      ${p.map(h=>l`<span class="fk-arrow" style=${Qe(h)}></span>`)}
      <ul class="fk-seats" aria-label=${s("board.seats")} data-part="seats">${o.map(d)}</ul>
      <div class="fk-middle">
        ${Xt(s,"draw",t.draw_size)}${Xt(s,"discard",t.discard_size,t.top)}
        ${Xe(s,t.claim,c)}
      </div>
      <p class="fk-chip fk-direction" data-part="direction">
        ${Is}${s(t.direction===1?"board.clockwise":"board.anticlockwise")}
      </p>
      <p class="fk-chip fk-shuffles ${t.reshuffled?"fk-alarm":""}" data-part="reshuffled">
        ${s(t.reshuffled?"board.reshuffled":"board.not_reshuffled")}
      </p>
    </div>
    ${n}
  </div>`}function Ze(s,t,e,n){if(!s||matchMedia("(prefers-reduced-motion: reduce)").matches)return;let a=s.getBoundingClientRect(),[i,o]=[t,e].map(r=>{let c=s.querySelector(r)?.getBoundingClientRect()??a;return`${c.left+c.width/2-a.left}px ${c.top+c.height/2-a.top}px`});for(let r=0;r<Math.min(n,12);r++){let c=document.createElement("span");c.className="fk-flying",rt(I(),c),s.prepend(c);let d=[{translate:i,rotate:"0deg",opacity:1},{opacity:1,offset:.85},{translate:o,rotate:`${20-r*29%40}deg`,opacity:0}],p=c.animate(d,{duration:420,delay:r*70,easing:"ease-in-out"});p.onfinish=p.oncancel=()=>c.remove()}}var Ot=class{reveal=null;picked=null;#t=null;constructor(t,e,n){this.host=t,this.onMove=n,this.scene=e,this.newest=e}get names(){let{t}=this.host;return this.playable?we(t,this.scene):qt(t,this.scene.seats)}get playable(){return this.onMove!==null}show(t,e=t.moves===this.newest.moves+1){let n=this.newest;if(this.newest=t,t.moves===n.moves){t.viewer!==n.viewer&&(this.picked=null),this.reveal||(this.scene=t);return}let a=e?t.log.at(-1):void 0;if(this.picked=null,this.reveal=a?.type==="accusation"?a:null,this.reveal){let i={viewer:null,hand:[],legal_moves:[],moves:t.moves-1,log:t.log.slice(0,-1)};this.scene=t.viewer===n.viewer?n:{...n,...i},this.host.inApp&&(this.#t=()=>this.host.find(".fk-felt")?.scrollIntoView({block:"nearest"}))}else this.scene=t,a?.type==="play"&&this.#e(`[data-seat="${a.seat}"]`,'[data-part="discard"] .fk-heap',1)}endReveal(){if(!this.reveal)return;let{verdict:t,taker:e,count:n}=this.reveal;this.#e(`[data-part="${t==="bomb"?"discard":"draw"}"] .fk-heap`,`[data-seat="${e}"]`,n),this.reveal=null,this.scene=this.newest,this.host.redraw()}#e(t,e,n){this.#t=()=>Ze(this.host.find(".fk-top"),t,e,n)}drawn(){let t=this.#t;t&&requestAnimationFrame(()=>setTimeout(t,20)),this.#t=null}pick(t){let[e,n]=[this.picked,this.host.focused];this.picked=t,this.host.redraw(),!t&&n&&this.host.find(`[data-card="${e}"]`)?.focus()}move(t){this.onMove?.(t)}felt(t,e=""){let{t:n}=this.host;if(!this.reveal)return Qt(n,this.scene,this.names,t);let a=l`<button type="button" class="fk-button" data-action="continue" data-focus="grab"
      @click=${()=>this.endReveal()}>${n("board.continue")}</button>`,{names:i,reveal:o}=this,r={accuser:i[o.seat],says:wt(n,i,o.accused),taker:i[o.taker]},c=ye(n,r,o.claim,o,`${Ut(n,o,i)} ${e}`.trim(),a);return Qt(n,this.scene,this.names,l`<div class="fk-overlay">${w(this.newest.moves,c)}</div>`)}announcer(t){let{t:e}=this.host,n=this.newest,a=n.result||n.legal_moves.length?K(e,n,this.names).join(". "):"";return l`<div class="fk-unseen" aria-live="polite">
      ${w(n.moves,l`<p>${Vt(e,n,this.names)}</p>`)}
      ${this.reveal?u:w(n.moves,l`<p>${t??a}</p>`)}
    </div>`}};var Cs=14;function ts(s){let t=[...s.currentTarget.querySelectorAll("button")],e=s.type==="focusin"?s.target:t[0];for(let n of t)n.tabIndex=n===e?0:-1}function Ls(s){let t=[...s.currentTarget.querySelectorAll("button")],e=s.target,n=t.indexOf(e),a=r=>Math.abs(r.offsetLeft-e.offsetLeft),i=r=>{let c=r.find(d=>d.offsetTop!==e.offsetTop)?.offsetTop;return r.filter(d=>d.offsetTop===c).sort((d,p)=>a(d)-a(p))[0]},o={ArrowRight:()=>t[(n+1)%t.length],ArrowLeft:()=>t.at(n-1),ArrowDown:()=>i(t.slice(n)),ArrowUp:()=>i(t.slice(0,n).reverse()),Home:()=>t[0],End:()=>t.at(-1)};!(s.key in o)||s.altKey||(s.preventDefault(),s.stopPropagation(),o[s.key]()?.focus())}function Zt(s,t,{label:e,choose:n,allowed:a=()=>!0,chosen:i,fresh:o=[]}={}){let r=[...new Set(t)],c=(d,p)=>{let h=t.lastIndexOf(d)-t.indexOf(d)+1,m=h>1?s("hand.copies",{card:A(s,d),n:h}):A(s,d),f=o.includes(d),$=f?`${m}, ${s("hand.new")}`:m,b=l`${y(s,d)}${h>1?l`<span class="fk-copies" aria-hidden="true">×${h}</span>`:u}`,N=`fk-stack${h>1?" fk-many":""}${f?" fk-fresh":""}`;return l`<button type="button" class=${N} aria-label=${$} ?disabled=${!n}
      data-card=${n?d:u} aria-disabled=${n?!a(d):u}
      aria-pressed=${i===void 0?u:d===i} tabindex=${p?-1:0}
      data-focus=${n&&!p&&r.some(a)?"first":u} @click=${()=>n?.(d)}>${b}</button>`};return l`<div class="fk-hand ${r.length>Cs?"fk-crowded":""}" style="--stacks:${r.length}" role=${n?"toolbar":"group"}
    aria-label=${e??s("hand.label",{cards:s("count.cards",{n:t.length})})} @keydown=${Ls} @focusin=${ts} @focusout=${ts}>
    ${r.length?R(r,d=>d,c):l`<p class="fk-quiet">${s("hand.empty")}</p>`}
  </div>`}function Rs(s,t){let e=te(s,t);e.length>1||e.length&&W.includes(t)?s.pick(s.picked===t?null:t):s.move(e[0]?.move??`play ${t}`)}var te=(s,t)=>s.scene.legal_moves.map(be).filter(e=>e.card===t);function Bs(s,t){let{t:e}=s.host,n=te(s,t),{kind:a}=x(t),i=e(["choice","reverse","double"].includes(t)?"board.name_next":"board.name_it"),o=Math.max(0,n.findIndex(p=>p.claim===a)),r=({move:p,action:h,claim:m},f)=>l`<button type="button" data-move=${p}
    class=${m?"fk-claim":"fk-button fk-main"} data-kind=${m??u}
    data-focus=${f===o?"grab":u} @click=${()=>s.move(p)}>
    ${m?l`${v(m)}${e(`card.${m}`)}`:e(h==="accuse"?"reveal.shout_double":"board.lay")}
    ${m===a?l`<small>${e("board.true")}</small>`:u}
  </button>`,c=W.includes(t)?e(`about.${t}`):"",d=n.length>1?i:e(`card.${a}`);return l`<div class="fk-bar fk-step" role="group" aria-label="${d} ${c}">
    ${y(e,t)}
    <div class="fk-prompt"><h2>${d}</h2>${c?l`<p>${c}</p>`:u}</div>
    <div class=${n.length>1?"fk-claims":"fk-actions"}>${n.map(r)}</div>
    <button type="button" class="fk-button fk-cancel" @click=${()=>s.pick(null)}>${e("board.cancel")}</button>
  </div>`}function Ps(s){let{t}=s.host,e=s.scene.legal_moves,n=(a,i,o)=>l`<button type="button" class="fk-button ${o}" data-move=${a}
    aria-disabled=${!e.includes(a)} @click=${()=>s.move(a)}>${i}</button>`;return l`<div class="fk-actions" data-part="accuse">
    ${n("accuse",t("reveal.shout"),"fk-accuse")}
    ${e.includes("accuse double")?n("accuse double",t("reveal.shout_double"),"fk-double"):u}
    ${e.includes("concede")?n("concede",t("board.concede"),""):u}
  </div>`}function Ds(s){let{scene:t,names:e}=s,{t:n}=s.host,a=t.log.at(-1),i={choose:s.playable&&!t.result?o=>Rs(s,o):void 0,allowed:o=>te(s,o).length>0,chosen:s.picked??void 0,fresh:a?.type==="accusation"&&a.taken||[]};return t.hands?l`<div class="fk-open-hands" data-seats=${t.seats.length}>
    ${t.hands.map((o,r)=>{let c=n(r===e.you?"hand.label":"hand.of",{name:e[r],cards:n("count.cards",{n:o.length})});return l`<div aria-current=${r===t.turn&&!t.result}>
        <p>${U(t.seats[r],e[r],r)}<bdi>${e[r]}</bdi></p>
        ${Zt(n,o,r===t.viewer?{...i,label:c}:{label:c})}
      </div>`})}
  </div>`:t.viewer===null?u:Zt(n,t.hand,i)}function es(s,{notice:t="",bar:e,below:n,extra:a}={}){let{scene:i}=s,[o,r]=K(s.host.t,i,s.names),c=p=>p.key==="Escape"&&s.picked&&s.pick(null),d=l`<div class="fk-bar">
    <div class="fk-prompt" tabindex="-1" data-focus="wait"><h2>${o}</h2><p>${r}</p></div>
    ${s.playable&&i.viewer!==null&&!i.result?Ps(s):u}
  </div>`;return l`<div class="fk-dock ${i.legal_moves.length?"fk-active":""}" ?inert=${!!s.reveal}
    @keydown=${c}>
    <div class="fk-sticky">
      ${s.picked?Bs(s,s.picked):e??d}
      ${a}
      <p class="fk-notice" role="alert">${t}</p>
    </div>
    <div data-part="hand">${Ds(s)}</div>
    ${n}
  </div>`}function ss(s,t){let{scene:e,names:n}=s,{t:a}=s.host,{result:i}=e,[o,r]=i?K(a,e,n):[a("end.unfinished"),""],c=i?.points.map((p,h)=>({points:p,seat:h})).sort((p,h)=>p.points-h.points),d=c&&l`<table>
      <thead><tr><th scope="col">${a("end.player")}</th><th scope="col">${a("end.cards")}</th><th scope="col">${a("end.score")}</th></tr></thead>
      <tbody>
        ${c.map(({points:p,seat:h})=>l`<tr class=${i?.winners.includes(h)?"fk-winner":""}>
            <th scope="row">${U(e.seats[h],n[h],h)}<bdi>${n[h]}</bdi></th>
            <td>${e.hand_sizes[h]}</td><td>${p}</td>
          </tr>`)}
      </tbody>
    </table>`;return l`<div class="fk-overlay"><div class="fk-ending">
    <div><h2>${o}</h2><p>${r}</p></div>
    ${d}
    <div class="fk-actions">${t}</div>
  </div></div>`}var Hs={},ns=C(class extends E{constructor(){super(...arguments),this.ot=Hs}render(s,t){return t()}update(s,[t,e]){if(Array.isArray(t)){if(Array.isArray(this.ot)&&this.ot.length===t.length&&t.every((n,a)=>n===this.ot[a]))return k}else if(this.ot===t)return k;return this.ot=Array.isArray(t)?Array.from(t):t,this.render(t,e)}});function as(s,t,e){let n=({event:o,number:r})=>{let c=o.type==="play"&&!o.face_up?o.card:null,d=o.type==="play"&&c&&x(c).kind!==o.claim;return l`<li value=${r} data-verdict=${o.type==="accusation"?o.verdict:u}>
      ${Ft(s,o,e,r===t.moves&&t.draw_size===0)}
      ${t.unnoticed?.includes(r)?l`<mark>${s("log.unnoticed")}</mark>`:u}
      ${c?l`<small class=${d?"fk-fib":u}>${s("log.really",{card:A(s,c)})}</small>`:u}
      ${t.reasons?.[r]?l`<small><q>${s(t.reasons[r])}</q></small>`:u}
    </li>`},a=t.log.map((o,r)=>({event:o,number:t.moves-t.log.length+r+1})),i=e.join(`
`);return l`<div class="fk-log" data-part="log">
    <h2>${s("log.title")}</h2>
    <div role="group" tabindex="0" aria-label=${s("log.title")}>
      <ol reversed>
        ${R(a.reverse(),o=>o.number,o=>ns([s,i,JSON.stringify(o.event),t.unnoticed?.includes(o.number),t.reasons?.[o.number]],()=>n(o)))}
      </ol>
      ${t.moves===t.log.length?l`<p class="fk-quiet">${s("log.empty")}</p>`:u}
    </div>
  </div>`}function is(s,t){return l`<div class="fk-rules" @keydown=${n=>n.key==="Escape"&&t()}>
    <h2 tabindex="-1" data-focus="grab">${s("rules.title")}</h2>
    <ol>${["rules.goal","rules.lay","rules.accuse","sheet.last","sheet.reshuffle","rules.end"].map(n=>l`<li>${s(n)}</li>`)}</ol>
    <ul class="fk-legend">
      ${W.map(n=>l`<li>${y(s,n)}<p><b>${s(`card.${n}`)}</b> ${s(`about.${n}`)}</p></li>`)}
    </ul>
    ${g("back",s("setup.back"),t,{main:!0})}
  </div>`}var Mt=class{#t="";#e=0;set(t,e,n){t!==this.#t&&(this.clear(),this.#t=t,this.#e=setTimeout(()=>{this.#t="",n()},e))}clear(){clearTimeout(this.#e),this.#t=""}};var js=4500,It=class{board=null;screen=null;reading=!1;alarm=new Mt;constructor(t,e){this.host=t,this.act=e}show(t){let{host:e,act:n}=this,a=Ae(e.t,t);this.board&&t.game===this.screen?.game&&t.table===this.screen.table?this.board.show(a):this.board=new Ot(e,a,n&&(i=>n({move:i}))),this.screen=t}drawn(){let{board:t}=this;t?.drawn(),t?.reveal?this.alarm.set(`${this.screen?.state}`,js,()=>t.endReveal()):this.alarm.clear()}stop(){this.alarm.clear()}read(t){this.reading=t,this.host.redraw()}view(t,e){let{board:n,screen:a,act:i}=this,{t:o}=this.host;if(!n||!a)return u;if(this.reading)return is(o,()=>this.read(!1));let r="kind"in a?a:null,c=()=>g("again",o(r?.again?"join.others_first":"end.again"),()=>i?.({move:"again"}),{main:!0,focus:"grab",disabled:r?.again}),d=n.reveal?"reveal":a.over?"nothing":n.scene.legal_moves.length?"move":"other";return l`<div class="fk-table" role="group" aria-label=${o("board.label")} data-waits=${d} data-state=${a.state}>
      ${n.felt(d==="nothing"?ss(n,i&&e?c():u):null)}
      ${i?es(n,{notice:t||(r?.stood_in&&!a.over?o("join.stood_in",{n:r.stood_in}):"")}):u}
      <div class="fk-side">${as(o,n.scene,n.names)}${i?g("rules",o("tools.rules"),()=>this.read(!0)):u}</div>
      ${n.announcer()}
    </div>`}};function os(s,t){if(!t)return l`<p class="fk-teach-card">${s("teach.debrief.not_yet")}</p>`;let{games:e,claims:n,accusing:a,guessing:i,verdict:o}=t,r=new Intl.NumberFormat(s.lang,{style:"percent"}).format,c=({hits:d,trials:p})=>p?r(d/p):"\u2013";return l`<div class="fk-debrief">
    <div class="fk-teach-card">
      <h3>${s("teach.debrief.lies")}</h3>
      <table>
        <thead><tr><th scope="col">${s("pile.claim")}</th><th scope="col" colspan="2">${s("teach.debrief.were_lies")}</th><th scope="col">${s("teach.debrief.forced")}</th></tr></thead>
        <tbody>
          ${n.map(({claim:d,rate:p,forced:h})=>l`<tr data-claim=${d}>
              <th scope="row">${v(d)}${s(`card.${d}`)}</th><td><strong>${c(p)}</strong></td><td>${st(s,p)}</td><td>${h}</td>
            </tr>`)}
        </tbody>
      </table>
    </div>
    <div class="fk-teach-card">
      <h3>${s("teach.debrief.guessing")}</h3>
      <div data-figure="accusing"><p>${s("teach.debrief.accused")}</p><strong>${c(a)}</strong>${st(s,a)}</div>
      <div data-figure="guessing"><p>${s("teach.debrief.any")}</p><strong>${c(i)}</strong>${st(s,i)}</div>
      <p class="fk-remark">${s.say(o)}</p>
    </div>
    <p class="fk-quiet">${s("teach.debrief.games",{n:e})} ${s("teach.debrief.assumes")}</p>
  </div>`}var Ct=class{page=null;constructor(t,e){this.teacher=t,this.activity=e,this.playing=new It(t.host,null)}show(t){this.activity=t;let{spotlight:e}=t;e?this.playing.show(e):this.playing.board=null}tools({state:t,people:e,turn:n,finished:a},i){let{host:o,send:r,replay:c}=this.teacher,{t:d}=o,p=this.activity.status==="running",h=async f=>{let $=await this.teacher.host.ask({type:"record",table:i,game:f,lang:d.lang});$&&c?.($)},m=p&&n!==null&&!("bot"in e[n]);return l`
      ${c?a.map(f=>g("replay",a.length>1?d("teach.tables.replay_game",{n:f+1}):d("teach.tables.replay"),()=>h(f))):u}
      ${p&&n===null?g("deal",d("tools.new"),()=>r({type:"steer",deal:i})):u}
      ${p&&n!==null&&this.activity.spotlight?g("nudge",d("teach.nudge",{name:T(d,e[n])}),()=>r({type:"steer",nudge:i,at:t}),{disabled:!m}):u}`}glance=(t,e)=>{let{host:n,send:a}=this.teacher,{t:i}=n,{people:o,turn:r,hand_sizes:c,claim:d,result:p,moves:h}=t;return l`<li class="fk-glance" data-table=${e} ?data-over=${r===null}>
      <button type="button" data-action="spotlight" @click=${()=>a({type:"steer",spotlight:e})}>
        <b>${i("class.table",{n:e+1})}</b>
        <small>${r===null?i("teach.tables.over"):i("teach.tables.moves",{n:h})}</small>
        ${d&&r!==null?l`<span role="img" aria-label=${i(`card.${d}`)}>${v(d)}</span>`:u}
      </button>
      <ul>
        ${o.map((m,f)=>l`<li aria-current=${f===r} ?data-won=${p?.winners.includes(f)} ?data-away=${xe(m)}>
            ${U(zt(i,m),T(i,m),f)}<bdi>${T(i,m)}</bdi>
            <b>${p?.winners.includes(f)?i("teach.tables.won"):c[f]}</b>
          </li>`)}
      </ul>
      <div class="fk-actions">${this.tools(t,e)}</div>
    </li>`};view(){let{host:t,send:e}=this.teacher,{t:n}=t,{spotlight:a,status:i,tables:o}=this.activity;if(a)return l`<div class="fk-teach-head">
          <h3>${n("class.table",{n:a.table+1})}</h3>
          <div class="fk-actions">
            ${this.tools(o[a.table],a.table)}
            ${g("overview",n("teach.tables.all"),()=>e({type:"steer",spotlight:null}),{focus:"first"})}
          </div>
        </div>
        <div class="fk-spotlight">${this.playing.view("",!1)}</div>`;let r=this.page??(i==="ended"?"debrief":"tables"),c=[["tables",n("teach.tables.all")],["debrief",n("teach.debrief.title")]],d=h=>{this.page=h,t.redraw()},p=n(o.length?"teach.tables.hint":"teach.tables.nobody");return l`<div class="fk-teach-head">${ct("page",n("teach.tables.title"),c,r,d)}
        ${r==="tables"?l`<p class="fk-quiet">${p}</p>`:u}</div>
      ${r==="debrief"?os(n,this.activity.debrief):l`<ul class="fk-glances">${o.map(this.glance)}</ul>`}`}};function rs(){let s=null,t={load:()=>({code:s??Kt.get("classroom")}),save(e){s=e.code}};return new xt(Be("teach/socket"),{memory:t,outbox:{store:Pe,key:"teach.outbox"}})}var Lt=class{screen=null;asking=null;tables=null;constructor(t,e){this.host=t,this.replay=e,this.classes=new Et(this),this.lobby=new St(this),this.roster=new Nt(this)}get teaching(){return this.screen?.room?this.screen:null}get room(){return this.teaching?.room}get activity(){return this.teaching?.activity}get students(){return this.teaching?.students??[]}send=(t,e)=>this.host.send({...t,activity:this.activity?.number},e);opening=()=>this.view();start=(t,e)=>this.send({...e,type:"start",kind:t,after:this.teaching?.activities.length});show(t){let e={room:this.room,activity:this.activity};this.screen=t;let{room:n,activity:a}=this;(n?.code!==e.room?.code||n?.open!==e.room?.open)&&Kt.set("classroom",n?.open?n.code:""),(n?.code!==e.room?.code||a?.number!==e.activity?.number)&&(this.stop(),this.lobby.chosen=this.asking=this.tables=null),a?.kind==="ask"&&(this.asking??=new Tt(this,a),this.asking.activity=a),a?.kind==="tables"&&(this.tables??=new Ct(this,a),this.tables.show(a))}drawn(){this.tables?.playing.drawn()}stop(){this.tables?.playing.stop()}controls({status:t}){let{t:e}=this.host,n=i=>()=>this.send({type:"status",status:i}),a=t==="paused";return l`
      ${t==="ended"?l`<span class="fk-ended">${e("teach.ended")}</span>`:l`${g("pause",e(a?"tools.resume":"tools.pause"),n(a?"running":"paused"),{main:a})}
            ${this.ending?g("really-end",e("teach.really_end"),n("ended"),{main:!0,focus:"grab"}):g("end",e("teach.end"),this.end)}`}
      ${g("lobby",e("teach.activities"),()=>this.send({type:"turn_to",number:null}),{focus:"wait"})}`}#t;get ending(){return this.#t===this.activity?.number}end=()=>{let{activity:t}=this;if(!(t?.kind==="tables"&&t.tables.some(n=>n.turn!==null)))return void this.send({type:"status",status:"ended"});this.#t=t?.number,this.host.redraw(),setTimeout(()=>{this.#t=void 0,this.host.redraw()},5e3)};head(t,e){let{t:n}=this.host,{activity:a}=this;return l`<div class="fk-teach-head">
      <h2 tabindex="-1" data-focus="wait">${a?n(ut[a.kind]):l`<bdi>${t.title||n("teach.untitled")}</bdi>`}
        ${J(n,t.simulated)}</h2>
      <div class="fk-actions">
        ${a?this.controls(a):g("classes",n("teach.classes"),()=>this.send({type:"enter"}))}${e}
      </div>
    </div>`}activityStage(t){switch(t.kind){case"ask":return this.asking?.view();case"draw":return Ge(this,t);case"duel":return Je(this,t);case"tables":return this.tables?.view()}}view(t=u){let{t:e}=this.host,{screen:n}=this,a=this.host.client.trouble?e(this.host.client.trouble):Te(e,n?.notice??null),i=l`<p class="fk-notice fk-offline" role="alert">${a}</p>`;if(!n?.room)return l`<div class="fk-teach fk-no-class">${i}${n?this.classes.view(n,t):l`<p role="status">${e("teach.connecting")}</p>${t}`}</div>`;let{room:o,activity:r}=n,c=g("reopen",e("teach.reopen"),()=>this.send({type:"open",on:!0}),{main:!0});return l`<div class="fk-teach" data-code=${o.code} data-activity=${r?.kind??"lobby"} data-status=${r?.status??u}>
      ${i}${this.head(o,t)}
      <div class="fk-teach-stage">
        ${o.open?u:l`<p class="fk-notice fk-closed-class">${e("teach.closed")} ${c}</p>`}
        ${w(r?.number,r?this.activityStage(r):this.lobby.view(n))}
      </div>
      <div class="fk-teach-side">${r&&o.open?et(e,o,!1):u}${this.roster.view(n)}</div>
    </div>`}};function ls(s,t){let e=document.cookie.match(/(?:^|; )_xsrf=([^;]*)/)?.[1];return fetch(s,{method:t?"POST":"GET",body:t,cache:"no-store",headers:e?{"X-XSRFToken":e}:{}})}var[qs,cs]=[800,300],[Us,hs]=[4,30],S=null,ds=(s,t)=>S&&Math.hypot(s.clientX-S.x,s.clientY-S.y)<t;function Fs(s,t){if(!S||!ds(s,s.pointerType==="mouse"?Us:hs))return!1;let e=t.closest("[data-tap]")?.getAttribute("data-tap");return e==="repeat"&&t===S.control?!1:s.timeStamp<(e?S.at+cs:S.guardedUntil)}function Vs(s){let t=s.target.closest("button, a.fk-button");if(!t||!s.detail)return;if(Fs(s,t)){s.stopImmediatePropagation(),s.preventDefault();return}let{clientX:e,clientY:n,timeStamp:a}=s,i={x:e,y:n,at:a,guardedUntil:a+qs,control:t,handling:!0};S=i,setTimeout(()=>Object.assign(i,{handling:!1}))}function Ws(s){s.pointerType==="mouse"&&!ds(s,hs)&&(S=null)}function us(s){s.addEventListener("click",Vs,{capture:!0}),document.addEventListener("pointermove",Ws),s.addEventListener("keydown",t=>t.repeat&&t.key==="Enter"&&t.preventDefault())}function ee(s){let t=S;return t?.handling&&s.then(()=>{t.guardedUntil=Math.max(t.guardedUntil,performance.now()+cs)}),s}var pt=document.documentElement,ne={ArrowRight:1,PageDown:1,ArrowLeft:-1,PageUp:-1},se=class{constructor(t,e){this.setting=t,this.client=t.client,this.inApp="fkApp"in pt.dataset,this.root=document.createElement("div"),this.root.className="fk fk-widget",this.root.dataset.lmSuppressShortcuts="true",us(this.root),this.t=this.#t(),this.component=e(this)}#t(){let t=[this.chosenLanguage,this.inApp?pt.lang:null,...navigator.languages],e=this.inApp?void 0:document.body.dataset.jpThemeLight,n=e?e==="false":matchMedia("(prefers-color-scheme: dark)").matches;return this.root.dataset.theme=pt.dataset.fkTheme??(n?"dark":"light"),this.root.lang=ze(this.setting.catalogue,t),Ke(this.setting.catalogue,this.root.lang)}adapt(){this.t=this.#t(),this.redraw()}get chosenLanguage(){return this.setting.model?.get("lang")??null}get state(){return this.client.frame?.state}send=(t,e)=>ee(this.client.send(t,e));decide=t=>ee(this.client.decide(t));ask=t=>this.client.ask(t);#e=null;update=()=>{let{frame:t,connected:e}=this.client,[n,a]=[t!==this.#e,this.#e];this.#e=t,this.root.toggleAttribute("data-connected",e),!(t&&n&&this.component.show(t.screen)===!1&&a)&&this.redraw()};onKey=t=>{let e=ne[t.key],n=t.target.matches("select, input[type=text], [type=range]"),a=!(t.altKey||t.ctrlKey||t.metaKey||t.shiftKey);e&&a&&(!n||t.key.startsWith("Page"))&&this.component.turnPage?.(e)&&t.preventDefault()};speak(t){this.setting.model?.set("lang",t),this.setting.model?.save_changes()}get focused(){return this.root.contains(document.activeElement)}redraw(){if(!this.#e){let i=this.inApp?u:l`<p class="fk-quiet" role="status">${this.t("tools.opening")}</p>`;return void rt(this.component.opening?.()??i,this.root)}let t=this.focused,e=this.find('[data-focus="grab"]');rt(this.component.view(),this.root);let n=this.find('[data-focus="grab"]'),a=!this.focused||document.activeElement?.matches('[data-focus="wait"], :disabled');t&&n&&(n!==e||a)?n.focus():t&&a&&(this.find('[data-focus="first"]')??this.find('[data-focus="wait"]'))?.focus({preventScroll:!0}),this.component.drawn?.()}find(t){return this.root.querySelector(t)}};function ps(s,t,e){let n=new se(e,s),a=()=>n.adapt(),i=new MutationObserver(a);i.observe(pt,{attributeFilter:["lang","data-fk-theme"]}),i.observe(document.body,{attributeFilter:["data-jp-theme-light"]});let o=e.client.subscribe(n.update);e.model?.on("change:lang",a);let r=n.inApp?pt:n.root;r.addEventListener("keydown",n.onKey),t.classList.add("fk-holder"),t.append(n.root),n.update();let c=()=>{i.disconnect(),r.removeEventListener("keydown",n.onKey),o(),e.model?.off("change:lang",a),n.component.stop?.()};return{host:n,component:n.component,stop:c}}var ae=class extends Lt{dialog=document.createElement("dialog");question=null;asked=null;guessed=()=>{};large=!1;resize(t){let e=this.asking?.activity.result?.median;!t&&e&&this.asked?.number===this.activity?.number&&this.asked?.guessed(e);let{dialog:n}=this,a=n.open;if(a&&t===this.large)return this.host.redraw();this.large=t,n.close(),this.host.redraw(),t?n.showModal():n.show(),!t&&a&&document.activeElement.blur()}async pose(){let{question:t,guessed:e}=this,{screen:n,room:a,students:i}=this;if(!t||!n)return;if(!a?.open)return this.resize(!0);this.question=null;let{failed:o}=await this.start("ask",{question:t});this.asked=o?null:{number:this.activity?.number??0,guessed:e},this.resize(!!o||i.every(r=>r.away)||this.asking?.activity.showing!=="nothing")}show(t){let e=this.asking?.activity;super.show(t);let n=this.asking?.activity;n&&n.number===e?.number&&n.showing!==e.showing&&this.resize(!0),this.pose()}click=t=>{let e=ne[t.key],n=t.target.matches("input, select")&&!t.key.startsWith("Page");if(!e||n||!this.dialog.open)return;let{asking:a}=this;if(e>0&&a?.activity.showing==="nothing")a.reveal(a.activity.question.guess?"answers":"all");else if(this.large)this.resize(!1);else return;t.preventDefault(),t.stopPropagation()};view(){let{t}=this.host,{room:e,asking:n}=this;this.dialog.setAttribute("aria-label",t("step.ask_class"));let a=()=>{this.question=null,this.resize(!1),e||this.dialog.close()};return this.large?super.view(g("to-lesson",t("teach.to_lesson"),a,{main:!0})):l`<div class="fk-class-bar">
      <p role="status">${this.host.client.trouble?t(this.host.client.trouble):l`${J(t,e?.simulated)} <b>${n?.turnout}</b> ${e?G(e.code):u}`}</p>
      ${n?.reveals()} ${g("enlarge",t("teach.enlarge"),()=>this.resize(!0))}
      <button type="button" class="fk-button" data-action="hide" aria-label=${t("teach.hide")} @click=${()=>this.dialog.close()}>×</button>
    </div>`}},F;async function zs(s){let t=await ls(`${_()}teach/texts`);if(!t.ok)throw new Error(t.statusText);let e=await t.json();if(F)return F;let n=Object.assign(document.createElement("link"),{rel:"stylesheet",href:Re("classroom.css")});document.head.append(n);let a=document.createElement("div"),i=ps(r=>new ae(r),a,{client:rs(),catalogue:e,model:s}).component,{dialog:o}=i;return o.className="fk fk-class-panel",o.append(a),o.addEventListener("keydown",r=>i.large&&r.stopPropagation()),o.addEventListener("cancel",r=>{r.preventDefault(),i.resize(!1)}),"fkProjector"in document.documentElement.dataset&&addEventListener("keydown",i.click,{capture:!0}),document.body.append(o),i}async function Ko(s,t,e){F??=await zs(e),Object.assign(F,{question:s,guessed:t}),F.screen||F.resize(!1),await F.pose()}export{Ko as ask};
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

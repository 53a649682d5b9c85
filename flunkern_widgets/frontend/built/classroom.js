var be=globalThis,qe=s=>s,Ct=be.trustedTypes,De=Ct?Ct.createPolicy("lit-html",{createHTML:s=>s}):void 0,ve="$lit$",L=`lit$${Math.random().toFixed(9).slice(2)}$`,ke="?"+L,ea=`<${ke}>`,Q=document,yt=()=>Q.createComment(""),wt=s=>s===null||typeof s!="object"&&typeof s!="function",ye=Array.isArray,We=s=>ye(s)||typeof s?.[Symbol.iterator]=="function",ge=`[ 	
\f\r]`,kt=/<(?:(!--|\/[^a-zA-Z])|(\/?[a-zA-Z][^>\s]*)|(\/?$))/g,He=/-->/g,Ue=/>/g,Y=RegExp(`>|${ge}(?:([^\\s"'>=/]+)(${ge}*=${ge}*(?:[^ 	
\f\r"'\`<>=]|("|')|))|$)`,"g"),Fe=/'/g,Ve=/"/g,ze=/^(?:script|style|textarea|title)$/i,we=s=>(t,...e)=>({_$litType$:s,strings:t,values:e}),l=we(1),Ke=we(2),Wa=we(3),_=Symbol.for("lit-noChange"),u=Symbol.for("lit-nothing"),Ge=new WeakMap,X=Q.createTreeWalker(Q,129);function Je(s,t){if(!ye(s)||!s.hasOwnProperty("raw"))throw Error("invalid template strings array");return De!==void 0?De.createHTML(t):t}var Ye=(s,t)=>{let e=s.length-1,a=[],o,n=t===2?"<svg>":t===3?"<math>":"",i=kt;for(let r=0;r<e;r++){let c=s[r],h,p,d=-1,m=0;for(;m<c.length&&(i.lastIndex=m,p=i.exec(c),p!==null);)m=i.lastIndex,i===kt?p[1]==="!--"?i=He:p[1]!==void 0?i=Ue:p[2]!==void 0?(ze.test(p[2])&&(o=RegExp("</"+p[2],"g")),i=Y):p[3]!==void 0&&(i=Y):i===Y?p[0]===">"?(i=o??kt,d=-1):p[1]===void 0?d=-2:(d=i.lastIndex-p[2].length,h=p[1],i=p[3]===void 0?Y:p[3]==='"'?Ve:Fe):i===Ve||i===Fe?i=Y:i===He||i===Ue?i=kt:(i=Y,o=void 0);let f=i===Y&&s[r+1].startsWith("/>")?" ":"";n+=i===kt?c+ea:d>=0?(a.push(h),c.slice(0,d)+ve+c.slice(d)+L+f):c+L+(d===-2?r:f)}return[Je(s,n+(s[e]||"<?>")+(t===2?"</svg>":t===3?"</math>":"")),a]},_t=class s{constructor({strings:t,_$litType$:e},a){let o;this.parts=[];let n=0,i=0,r=t.length-1,c=this.parts,[h,p]=Ye(t,e);if(this.el=s.createElement(h,a),X.currentNode=this.el.content,e===2||e===3){let d=this.el.content.firstChild;d.replaceWith(...d.childNodes)}for(;(o=X.nextNode())!==null&&c.length<r;){if(o.nodeType===1){if(o.hasAttributes())for(let d of o.getAttributeNames())if(d.endsWith(ve)){let m=p[i++],f=o.getAttribute(d).split(L),g=/([.?@])?(.*)/.exec(m);c.push({type:1,index:n,name:g[2],strings:f,ctor:g[1]==="."?Pt:g[1]==="?"?Bt:g[1]==="@"?It:tt}),o.removeAttribute(d)}else d.startsWith(L)&&(c.push({type:6,index:n}),o.removeAttribute(d));if(ze.test(o.tagName)){let d=o.textContent.split(L),m=d.length-1;if(m>0){o.textContent=Ct?Ct.emptyScript:"";for(let f=0;f<m;f++)o.append(d[f],yt()),X.nextNode(),c.push({type:2,index:++n});o.append(d[m],yt())}}}else if(o.nodeType===8)if(o.data===ke)c.push({type:2,index:n});else{let d=-1;for(;(d=o.data.indexOf(L,d+1))!==-1;)c.push({type:7,index:n}),d+=L.length-1}n++}}static createElement(t,e){let a=Q.createElement("template");return a.innerHTML=t,a}};function Z(s,t,e=s,a){if(t===_)return t;let o=a!==void 0?e._$Co?.[a]:e._$Cl,n=wt(t)?void 0:t._$litDirective$;return o?.constructor!==n&&(o?._$AO?.(!1),n===void 0?o=void 0:(o=new n(s),o._$AT(s,e,a)),a!==void 0?(e._$Co??=[])[a]=o:e._$Cl=o),o!==void 0&&(t=Z(s,o._$AS(s,t.values),o,a)),t}var Rt=class{constructor(t,e){this._$AV=[],this._$AN=void 0,this._$AD=t,this._$AM=e}get parentNode(){return this._$AM.parentNode}get _$AU(){return this._$AM._$AU}u(t){let{el:{content:e},parts:a}=this._$AD,o=(t?.creationScope??Q).importNode(e,!0);X.currentNode=o;let n=X.nextNode(),i=0,r=0,c=a[0];for(;c!==void 0;){if(i===c.index){let h;c.type===2?h=new nt(n,n.nextSibling,this,t):c.type===1?h=new c.ctor(n,c.name,c.strings,this,t):c.type===6&&(h=new Lt(n,this,t)),this._$AV.push(h),c=a[++r]}i!==c?.index&&(n=X.nextNode(),i++)}return X.currentNode=Q,o}p(t){let e=0;for(let a of this._$AV)a!==void 0&&(a.strings!==void 0?(a._$AI(t,a,e),e+=a.strings.length-2):a._$AI(t[e])),e++}},nt=class s{get _$AU(){return this._$AM?._$AU??this._$Cv}constructor(t,e,a,o){this.type=2,this._$AH=u,this._$AN=void 0,this._$AA=t,this._$AB=e,this._$AM=a,this.options=o,this._$Cv=o?.isConnected??!0}get parentNode(){let t=this._$AA.parentNode,e=this._$AM;return e!==void 0&&t?.nodeType===11&&(t=e.parentNode),t}get startNode(){return this._$AA}get endNode(){return this._$AB}_$AI(t,e=this){t=Z(this,t,e),wt(t)?t===u||t==null||t===""?(this._$AH!==u&&this._$AR(),this._$AH=u):t!==this._$AH&&t!==_&&this._(t):t._$litType$!==void 0?this.$(t):t.nodeType!==void 0?this.T(t):We(t)?this.k(t):this._(t)}O(t){return this._$AA.parentNode.insertBefore(t,this._$AB)}T(t){this._$AH!==t&&(this._$AR(),this._$AH=this.O(t))}_(t){this._$AH!==u&&wt(this._$AH)?this._$AA.nextSibling.data=t:this.T(Q.createTextNode(t)),this._$AH=t}$(t){let{values:e,_$litType$:a}=t,o=typeof a=="number"?this._$AC(t):(a.el===void 0&&(a.el=_t.createElement(Je(a.h,a.h[0]),this.options)),a);if(this._$AH?._$AD===o)this._$AH.p(e);else{let n=new Rt(o,this),i=n.u(this.options);n.p(e),this.T(i),this._$AH=n}}_$AC(t){let e=Ge.get(t.strings);return e===void 0&&Ge.set(t.strings,e=new _t(t)),e}k(t){ye(this._$AH)||(this._$AH=[],this._$AR());let e=this._$AH,a,o=0;for(let n of t)o===e.length?e.push(a=new s(this.O(yt()),this.O(yt()),this,this.options)):a=e[o],a._$AI(n),o++;o<e.length&&(this._$AR(a&&a._$AB.nextSibling,o),e.length=o)}_$AR(t=this._$AA.nextSibling,e){for(this._$AP?.(!1,!0,e);t!==this._$AB;){let a=qe(t).nextSibling;qe(t).remove(),t=a}}setConnected(t){this._$AM===void 0&&(this._$Cv=t,this._$AP?.(t))}},tt=class{get tagName(){return this.element.tagName}get _$AU(){return this._$AM._$AU}constructor(t,e,a,o,n){this.type=1,this._$AH=u,this._$AN=void 0,this.element=t,this.name=e,this._$AM=o,this.options=n,a.length>2||a[0]!==""||a[1]!==""?(this._$AH=Array(a.length-1).fill(new String),this.strings=a):this._$AH=u}_$AI(t,e=this,a,o){let n=this.strings,i=!1;if(n===void 0)t=Z(this,t,e,0),i=!wt(t)||t!==this._$AH&&t!==_,i&&(this._$AH=t);else{let r=t,c,h;for(t=n[0],c=0;c<n.length-1;c++)h=Z(this,r[a+c],e,c),h===_&&(h=this._$AH[c]),i||=!wt(h)||h!==this._$AH[c],h===u?t=u:t!==u&&(t+=(h??"")+n[c+1]),this._$AH[c]=h}i&&!o&&this.j(t)}j(t){t===u?this.element.removeAttribute(this.name):this.element.setAttribute(this.name,t??"")}},Pt=class extends tt{constructor(){super(...arguments),this.type=3}j(t){this.element[this.name]=t===u?void 0:t}},Bt=class extends tt{constructor(){super(...arguments),this.type=4}j(t){this.element.toggleAttribute(this.name,!!t&&t!==u)}},It=class extends tt{constructor(t,e,a,o,n){super(t,e,a,o,n),this.type=5}_$AI(t,e=this){if((t=Z(this,t,e,0)??u)===_)return;let a=this._$AH,o=t===u&&a!==u||t.capture!==a.capture||t.once!==a.once||t.passive!==a.passive,n=t!==u&&(a===u||o);o&&this.element.removeEventListener(this.name,this,a),n&&this.element.addEventListener(this.name,this,t),this._$AH=t}handleEvent(t){typeof this._$AH=="function"?this._$AH.call(this.options?.host??this.element,t):this._$AH.handleEvent(t)}},Lt=class{constructor(t,e,a){this.element=t,this.type=6,this._$AN=void 0,this._$AM=e,this.options=a}get _$AU(){return this._$AM._$AU}_$AI(t){Z(this,t)}},Xe={M:ve,P:L,A:ke,C:1,L:Ye,R:Rt,D:We,V:Z,I:nt,H:tt,N:Bt,U:It,B:Pt,F:Lt},sa=be.litHtmlPolyfillSupport;sa?.(_t,nt),(be.litHtmlVersions??=[]).push("3.3.3");var j=(s,t,e)=>{let a=e?.renderBefore??t,o=a._$litPart$;if(o===void 0){let n=e?.renderBefore??null;a._$litPart$=o=new nt(t.insertBefore(yt(),n),n,void 0,e??{})}return o._$AI(s),o};var k=s=>l`<span class="fk-art" data-art=${s}></span>`;var Qe=["aubergine","tomato","carrot","pepper","potato","cucumber"],it=["bomb","choice","reverse","double"];function M(s){let[t,e=""]=s.split("-");return{kind:t,value:e}}function rt(s){let[t,e,,a]=s.split(" ");return{move:s,action:t,card:e,claim:a}}function x(s,t){let{kind:e,value:a}=M(t);return`${s(`card.${e}`)} ${a}`.trim()}function T(s,t){let{kind:e,value:a}=M(t),o=it.includes(e)&&e!=="bomb"?s(`short.${e}`):s(`card.${e}`);return l`<span class="fk-card ${a?"":"fk-action"}" data-kind=${e} aria-hidden="true">
    ${a?l`<b data-digits=${a.length}>${a}</b>`:u}${k(e)}<i>${o}</i>
  </span>`}var F=()=>l`<span class="fk-back fk-art" data-art="back"></span>`;function xt(s){let t=Math.min(s,7);return l`<span class="fk-fan" aria-hidden="true">
    ${Array.from({length:t},(e,a)=>l`<span style="--i:${a-(t-1)/2}">${F()}</span>`)}
  </span>`}var jt=(s,t)=>l`<span class="fk-flip" ?data-up=${!!t}>${F()}${t?T(s,t):u}</span>`;function Ze(s,{card:t,claim:e,double:a,verdict:o,count:n,owed:i},r,c=""){let{kind:h,value:p}=M(t),d=s("count.cards",{n}),m=d;n<i?m=s("penalty.short",{cards:d,owed:i}):a&&(m=s(p?"penalty.doubled":"penalty.not_doubled",{cards:d,value:p}));let f=p&&s(`a.${h}`);return s(`reveal.${c}${o}`,{...r,claim:s(`a.${e}`),card:f,value:p,penalty:m})}function ts(s,t,e,a,o,n){return l`<div class="fk-reveal" data-verdict=${a?.verdict??u}>
    ${a?l`<p class="fk-shout">${t.accuser?l`<small><bdi>${t.accuser}</bdi>:</small>`:u} ${s(a.double?"reveal.shout_double":"reveal.shout")}</p>`:u}
    <div class="fk-evidence">
      <p class="fk-bubble" data-kind=${e}>
        <small>${t.says||s("pile.claim")}</small>${k(e)}<b>${s(`card.${e}`)}</b>
      </p>
      ${jt(s,a?.card??null)}
      ${a?l`<p class="fk-verdict"><b>${s(`verdict.${a.verdict}`)}</b><span>+${a.count}</span><small><bdi>${t.taker}</bdi></small></p>`:u}
    </div>
    <p class="fk-sentence">${o}</p>
    ${n}
  </div>`}function et(s,t){let e=t.map(({name:a,bot:o},n)=>a||s(o?`bot.${o}.name`:"board.player",{n:n+1}));return e.map((a,o)=>{let n=e.slice(0,o).filter(i=>i===a).length;return n?`${a} ${n+1}`:a})}var lt=s=>s.own_device||s.seats.filter(t=>!t.bot).length===1?s.viewer:null;function es(s,t){let[e,a]=[et(s,t.seats),lt(t)];return a===null||t.seats[a].name?e:Object.assign(e,{[a]:s("board.yourself"),you:a})}var qt=(s,t,e)=>s(e===t.you?"pile.you_say":"pile.says",{name:t[e]});function _e(s,t,e){let a=e.you===t.accused?"you_accused.":e.you===t.seat?"you_accuser.":"";return Ze(s,t,{accused:e[t.accused],accuser:e[t.seat]},a)}function xe(s,t,e,a){let o=e[t.seat],n=t.seat===e.you?"log.you":"log";if(t.type==="concession")return s(`${n}.concede`,{name:o});if(t.type==="accusation"){let c=t.ran_out?` ${s(a?"log.ran_out":"log.reshuffle")}`:"";return`${s(`${n}.accuse`,{name:o})} ${_e(s,t,e)}${c}`}let i=s(`a.${t.claim}`);if(!t.face_up)return s(`${n}.${t.named?"open":"follow"}`,{name:o,claim:i});let r=t.named&&t.card!=="choice"?` ${s("log.named",{claim:i})}`:"";return s(`${n}.${t.card}`,{name:o,claim:i})+r}function ct(s,t,e){if(t.result){let{winners:r,reason:c}=t.result,h=r.filter(f=>f!==lt(t)),[p,d]=h.length<r.length?["end.you_win","end.you_share"]:["end.winner","end.winners"],m=s.list(h.map(f=>e[f]));return[s(r.length>1?d:p,{names:m}),s(`end.${c}`)]}let a=e[t.turn];if(!t.legal_moves.length)return[s(t.turn===e.you?"board.your_turn":"board.their_turn",{name:a}),At(s,t,e)];let o=s(lt(t)===null?"board.named_turn":"board.your_turn",{name:a});if(!t.claim)return[o,s("board.open")];let n=t.legal_moves.includes("concede")?"board.last_card":"board.follow_or_accuse",i={claim:s(`a.${t.claim}`),name:e[t.previous]};return[o,s(t.accusable?n:"board.follow",i)]}function At(s,t,e){let a=t.log.at(-1);return a?xe(s,a,e,t.draw_size===0):""}function O(s,t,e=[]){if(!t)return"";let{seat:a,why:o}=t.values;return s(t.key,{...t.values,name:e[Number(a)]??"",why:o?s(`${o}`):""})}var ht=s=>({t:s,say:s.say,act(){},drag(){}}),Ae=(s,t)=>s("class.student",{n:t}),C=(s,t)=>"bot"in t?s(`bot.${t.bot}.name`):t.name||Ae(s,t.number),ss=s=>"away"in s&&s.away;function Se(s,t){let e=C(s,t);return"bot"in t?{name:e,bot:t.bot}:{name:e,bot:t.away?"mystery":null,number:t.name?void 0:t.number}}var as=(s,{scene:t,people:e})=>({...t,seats:e.map(a=>Se(s,a)),own_device:!0}),Dt=s=>`${s.slice(0,3)} ${s.slice(3)}`,dt=(s,t)=>t?l`<mark class="fk-simulated">${s("class.simulated")}</mark>`:u;function Ht(s,t){let e=t?.values.says;return e&&typeof e=="object"?s.say(e):O(s,t)}var q={ATTRIBUTE:1,CHILD:2,PROPERTY:3,BOOLEAN_ATTRIBUTE:4,EVENT:5,ELEMENT:6},V=s=>(...t)=>({_$litDirective$:s,values:t}),R=class{constructor(t){}get _$AU(){return this._$AM._$AU}_$AT(t,e,a){this._$Ct=t,this._$AM=e,this._$Ci=a}_$AS(t,e){return this.update(t,e)}update(t,e){return this.render(...e)}};var{I:aa}=Xe,os=s=>s;var is=s=>s.strings===void 0,ns=()=>document.createComment(""),ut=(s,t,e)=>{let a=s._$AA.parentNode,o=t===void 0?s._$AB:t._$AA;if(e===void 0){let n=a.insertBefore(ns(),o),i=a.insertBefore(ns(),o);e=new aa(n,i,s,s.options)}else{let n=e._$AB.nextSibling,i=e._$AM,r=i!==s;if(r){let c;e._$AQ?.(s),e._$AM=s,e._$AP!==void 0&&(c=s._$AU)!==i._$AU&&e._$AP(c)}if(n!==o||r){let c=e._$AA;for(;c!==n;){let h=os(c).nextSibling;os(a).insertBefore(c,o),c=h}}}return e},G=(s,t,e=s)=>(s._$AI(t,e),s),oa={},pt=(s,t=oa)=>s._$AH=t,rs=s=>s._$AH,Ut=s=>{s._$AR(),s._$AA.remove()};var A=V(class extends R{constructor(){super(...arguments),this.key=u}render(s,t){return this.key=s,t}update(s,[t,e]){return t!==this.key&&(pt(s),this.key=t),e}});var ls=s=>Intl.Segmenter?Array.from(new Intl.Segmenter().segment(s),({segment:t})=>t):[...s],cs=s=>s.replace(/\p{Surrogate}/gu,"\uFFFD");var[na,ia]=[700,5e3],hs=50,ds=1,ra={key:"tools.waiting",values:{}},ft=class{frame=null;trouble=null;slow=!1;#t=!1;#e=!1;#a=!1;#s=[];#o=null;#l=new Set;#n={slow:0,resend:0};#c;#i;#r;constructor(t,{first:e=null,memory:a,outbox:o}={}){this.#c=t,this.#i=a,this.#r=o,this.#e=(a?.load()??null)!==null,this.frame=this.#e?null:e,this.#v(),this.#p(),t.connect(this)}get connected(){return this.#t&&!this.#e}get waiting(){return this.#s.length>0}send(t,e){return this.#h({kind:"intent",intent:t,...e})}decide(t){if(this.#s.some(({kind:a})=>a==="decision"))return Promise.resolve({stale:!0});let e=this.waiting||this.#o?.message.kind==="more"?void 0:this.frame?.state;return this.#h({kind:"decision",intent:t,state:e})}async ask(t){return(await this.#h({kind:"query",intent:t})).answer}pending(t){return this.#s.filter(e=>e.latest===t).at(-1)?.intent}greet=()=>{this.#e=(this.#i?.load()??null)!==null,this.#d()};subscribe(t){return this.#l.add(t),()=>this.#l.delete(t)}close(){this.#t=!1;for(let t of Object.values(this.#n))clearTimeout(t);this.#c.close()}opened(){this.#t=!0,this.greet()}heard(t){let e=this.#o&&t.request===this.#o.request?this.#o.message:null;e&&this.#$(),e?.kind==="hello"&&(this.#e=!1,t.failed&&this.#i?.refused?.(t.failed));let{answer:a,...o}=t;this.#e||(t.snapshot!=null&&this.#i?.save(t.snapshot,t.screen)===!1&&(this.#e=this.#i?.load()!=null),this.#e||([this.frame,this.trouble]=[o,null])),e&&this.#b(e,t),this.#f(),this.#d()}lost(t,e=!1){this.#o&&(this.#o.message.mayBeDone=!0),this.#t=!1,this.#$(),this.trouble=t??this.trouble,e&&this.#u(this.#s,{failed:{key:`${t}`,values:{}}}),this.#f()}#h(t){let e=this.#s.at(-1);return t.latest&&t.latest===e?.latest&&e.state===void 0&&this.#s.pop()?.resolve?.({stale:!0}),this.#s.length>=hs?Promise.resolve({failed:ra}):new Promise(o=>{this.#s.push({...t,resolve:o}),this.#a=!1,this.#p(),this.#d(),this.#m()})}#g(){if(this.#e)return{kind:"hello",intent:{type:"hello",snapshot:this.#i?.load()}};if(!this.frame)return;let t=this.frame.busy&&!this.#a;return this.#s[0]??(t?{kind:"more",intent:{type:"more"}}:void 0)}#d(){let t=this.#t&&!this.#o&&this.#g();if(!t)return;t.kind!=="hello"&&t.state===void 0&&(t.state=this.frame?.state,t.kind!=="more"&&this.#m());let e=Math.random(),a=JSON.stringify({...t.intent,request:e,state:t.state},(n,i)=>typeof i=="string"?cs(i):i),o=n=>{this.#n.resend=setTimeout(()=>{t.mayBeDone=!0,o(2*n)},n),this.#c.write(JSON.parse(a),t.bytes)};this.#o={message:t,request:e},o(ia)}#$(){this.#o=null,clearTimeout(this.#n.resend)}#b(t,e){if(t.kind==="more"&&(this.#a=!!e.failed),!!this.#s.includes(t))if(e.stale&&t.kind==="intent"&&!t.mayBeDone)t.state=void 0;else if(!e.failed||t.kind==="query")this.#u([t],e);else{let a=this.#s.filter(({kind:o})=>o!=="query");this.#u(a,e)}}#u(t,e){this.#s=this.#s.filter(a=>!t.includes(a)),this.#m(),clearTimeout(this.#n.slow),this.#n.slow=0,this.slow&&=this.waiting,this.#p();for(let a of t)a.resolve?.(e)}#p(){this.waiting&&(this.#n.slow||=setTimeout(()=>{this.slow=!0,this.#f()},na))}#f(){for(let t of[...this.#l])t()}#m(){let t=this.#s.filter(({kind:a,bytes:o})=>a!=="query"&&!o).map(({kind:a,intent:o,state:n})=>({kind:a,intent:o,state:n})),e=t.length?JSON.stringify({version:ds,waiting:t}):null;this.#r?.store.set(this.#r.key,e)}#v(){let t=this.#r?.store.json(this.#r.key);if(!(t?.version!==ds||!Array.isArray(t.waiting)))for(let e of t.waiting.slice(0,hs)){if(typeof e?.intent?.type!="string")continue;let{kind:a,intent:o,state:n}=e;a==="intent"&&this.#r?.besideSnapshot?this.#s.push({kind:a,intent:o}):this.#s.push({kind:a,intent:o,state:n,mayBeDone:n!==void 0})}}};function Ft(s,t){let e=document.cookie.match(/(?:^|; )_xsrf=([^;]*)/)?.[1];return fetch(s,{method:t?"POST":"GET",body:t,cache:"no-store",headers:e?{"X-XSRFToken":e}:{}})}function E(){let s=()=>JSON.parse(document.getElementById("jupyter-config-data")?.textContent??"{}").baseUrl;return document.documentElement.dataset.fkApp??`${s()??"/"}flunkern/`}var us=()=>"fkSite"in document.documentElement.dataset;var[la,ca,ha,da]=[5e3,6e3,1e3,1200],ua={1008:"class.too_fast",1009:"class.too_large",1013:"class.too_many"};function ps(s){let t,e=null,a={silence:0,retry:0,offline:0,ping:0},o=d=>{clearTimeout(a[d]),a[d]=0},n=()=>{a.silence||=setTimeout(()=>h(),ca)},i=d=>{e?.readyState===WebSocket.OPEN&&(e.send(JSON.stringify(d)),n())},r=()=>i({type:"ping"});function c(){e=new WebSocket(new URL(E()+s,location.href.replace(/^http/,"ws"))),n(),e.onopen=()=>{o("offline"),t.opened()},e.onmessage=d=>{o("silence"),t.heard(JSON.parse(d.data))},e.onclose=d=>h(ua[d.code])}function h(d){p(),t.lost(d??null,!!d),d||(a.offline||=setTimeout(()=>t.lost("class.offline"),da)),a.retry=setTimeout(c,ha*(d?4:.3+Math.random()))}function p(){o("silence"),e&&(e.onopen=e.onmessage=e.onclose=null),e?.close(),e=null}return{connect(d){t=d,c(),a.ping=setInterval(r,la),document.addEventListener("visibilitychange",r),addEventListener("online",r)},write:i,close(){p();for(let d of Object.values(a))clearTimeout(d);document.removeEventListener("visibilitychange",r),removeEventListener("online",r)}}}var St="flunkern.",Vt=class{#t=new Map;#e=new Set;#a;constructor(t){this.#a=t}get(t){try{if(!this.#t.has(t))return this.#a().getItem(St+t)}catch{this.#t.set(t,null)}return this.#t.get(t)??null}json(t){try{return JSON.parse(this.get(t)??"null")}catch{return null}}set(t,e){if(this.#t.set(t,e),this.#e.has(t))return!1;try{e===null?this.#a().removeItem(St+t):this.#a().setItem(St+t,e),this.#t.delete(t)}catch{}return this.keeps(t)}keeps(t){return!this.#t.has(t)}setAside(t){let e=[this.get(`${t}.damaged`),this.get(t)].filter(a=>a!==null);this.set(`${t}.damaged`,e.join(`
`))||this.#e.add(t),this.set(t,null)}discardDamaged(t){this.set(`${t}.damaged`,null),this.#e.delete(t)&&this.set(t,this.get(t))}clear(t){let e=[...this.#t.keys()];try{let a=Object.keys(this.#a()).filter(o=>o.startsWith(St));e.push(...a.map(o=>o.slice(St.length)))}catch{}for(let a of e.filter(o=>o.startsWith(t)))this.#e.delete(a),this.set(a,null)}},w=new Vt(()=>localStorage),fs=new Vt(()=>sessionStorage);var W=V(class extends R{constructor(s){if(super(s),s.type!==q.PROPERTY&&s.type!==q.ATTRIBUTE&&s.type!==q.BOOLEAN_ATTRIBUTE)throw Error("The `live` directive is not allowed on child or event bindings");if(!is(s))throw Error("`live` bindings can only contain a single expression")}render(s){return s}update(s,[t]){if(t===_||t===u)return t;let e=s.element,a=s.name;if(s.type===q.PROPERTY){if(t===e[a])return _}else if(s.type===q.BOOLEAN_ATTRIBUTE){if(!!t===e.hasAttribute(a))return _}else if(s.type===q.ATTRIBUTE&&e.getAttribute(a)===t+"")return _;return pt(s),t}});var S=s=>s.target,$=(s,t,e,{main:a,focus:o,disabled:n,tap:i}={})=>l`<button type="button" class="fk-button ${a?"fk-main":""}" data-action=${s}
    data-focus=${o??u} data-tap=${i??u} aria-disabled=${n?"true":u}
    @click=${n?null:e}>${t}</button>`,D=(s,t,e,a,o)=>l`<select name=${s} aria-label=${t} @change=${n=>o(S(n).value)}>
    ${e.map(([n,i])=>l`<option value=${n} .selected=${W(n===a)}>${i}</option>`)}
  </select>`,st=(s,t,e,a,o)=>l`<div class="fk-segments" role="group" aria-label=${t} data-name=${s} data-tap="repeat">
    <span aria-hidden="true">${t}</span>
    <div>
      ${e.map(([n,i])=>l`<button type="button" value=${n} aria-pressed=${n===a} @click=${()=>o(n)}>${i}</button>`)}
    </div>
  </div>`;function mt({t:s},t,e){let a=["slow","normal","fast"].map(o=>[o,s(`speed.${o}`)]);return st("speed",s("speed.label"),a,t,e)}function H(s){if(s.inApp&&!s.chosenLanguage)return u;let t=Object.entries(s.setting.catalogue).map(([e,a])=>[e,a.language]);return D("lang",s.t("tools.language"),t,s.t.lang,e=>s.speak(e))}var N=(s,t,e,a)=>l`<label class="fk-check">
    <input type="checkbox" name=${s} .checked=${e} @change=${o=>a(S(o).checked)}>
    <span>${t}</span>
  </label>`;function Gt(s,t,e){return l`<label class="fk-button fk-upload">
    ${s}<input type="file" class="fk-unseen" accept=${t} @change=${async o=>{let n=S(o);n.files?.[0]&&await e(n.files[0]),n.value=""}}>
  </label>`}function Wt(s,{showing:t,home:e}){return t===e?u:$("home",s.t(`tools.to_${e}`),()=>s.send({type:"home"}))}function pa({t:s,say:t,act:e},{cards:a,label:o,mark:n,pick:i,flip:r,pile:c}){let h=(p,d)=>{let m=p?x(s,p):s("step.face_down"),f=r?jt(s,p):p?T(s,p):F(),g=n&&p?`${M(p).kind===n}`:u;return i?l`<button type="button" style="--i:${d}" data-card=${p} data-focus="first" aria-label=${m}
          @click=${()=>e("choose",p)}>${f}</button>`:l`<span role="img" style="--i:${d}" aria-label=${m} data-marked=${g}>${f}</span>`};return l`<div class="fk-laid" style="--n:${a.length}" ?data-pile=${c!==null}>
    <div>${a.map(h)}${c?l`<b class="fk-copies">${c}</b>`:u}</div>
    ${o?l`<p>${t(o)}</p>`:u}
  </div>`}function Ee(s,{groups:t,who:e,says:a,verdict:o,trail:n,turn:i,slim:r}){let{t:c,say:h}=s,p=l`<div class="fk-speaker">${k(`${e}`)}<p>${h(a)}</p></div>`,d=n?.map(([f,g])=>l`<span role="img" aria-label=${x(c,f)} data-look=${g}>${T(c,f)}</span>`),m=l`<div class="fk-spots">
    ${t.map(f=>pa(s,f))}
    ${o?l`<b class="fk-call" data-look=${o[0]}>${h(o[1])}</b>`:u}
  </div>`;return l`<div class="fk-scene ${r?"fk-slim":""}">
    ${e?p:u} ${t.length?A(i,m):u}
    ${n?l`<div class="fk-trail">${d}</div>`:u}
  </div>`}var $t=s=>l`<p class="fk-ask" aria-live="polite">${s.split(`
`).map(t=>l`<span>${t} </span>`)}</p>`;var gt=({host:{t:s},send:t},{address:e,url:a,qr:o,code:n,locked:i,local:r,offline:c,others:h,simulated:p},d)=>l`<div class="fk-invitation" ?data-large=${d} ?data-locked=${i}>
    <img src=${o} alt=${s("teach.qr")}>
    <div>
      ${d?l`<p>${s("teach.scan")}</p>`:u}
      <a href=${a} target="_blank">${e.replace(/^http:\/\//,"").split(/(?=[:/]\w)/).map(m=>l`<wbr>${m}`)}</a>
      ${d?l`<p>${s("teach.type")}</p>`:u}
      <b>${Dt(n)}</b>
      ${i?l`<p>${s("teach.is_locked")}</p>`:u}
    </div>
    ${d&&r&&!p?l`<p class="fk-notice">${s(c?"teach.no_network":"teach.local")}</p>`:u}
    ${d&&h.length?l`<details class="fk-other-addresses">
          <summary>${s("teach.other_address")}</summary>
          ${h.map(m=>$("address",m,()=>t({type:"address",host:m}),{tap:"brisk"}))}
        </details>`:u}
  </div>`;var at=s=>`${(100*s).toFixed(2)}%`;var ms=({say:s},t)=>t.ticks.map(([e,a])=>l`<i class="fk-grid" style="bottom:${at(e)}"><span>${s(a)}</span></i>`),$s=({say:s},t)=>["zero","cursor","exact","guess"].map(e=>{let a=t.find(p=>p.look===e);if(!a)return u;let{way:o="level",at:n,label:i}=a,r=o==="level"?t.filter(p=>p.label&&p!==a):[],c=n>.16&&r.some(p=>p.at>n),h=e==="guess"&&r.some(p=>Math.abs(p.at-n)<.2)&&(n<.2||n>.7||r[0].at===n);return l`<i class="fk-rule" data-way=${o} data-look=${e} style="--at:${n}" ?data-crowded=${h} ?data-lower=${c||n>.9}>
      ${i?l`<span>${s(i)}</span>`:u}
    </i>`}),gs=({say:s},t,e)=>l`<p class="fk-plot-key">
    ${t?l`<b>${s(t)}</b>`:u}
    ${e.map(({look:a,label:o})=>o?l`<span><i data-look=${a}></i>${s(o)}</span>`:u)}
  </p>`;var fa=s=>s.split("/").map((t,e)=>e?l`/<wbr>${t}`:t);function bs(s,{columns:t,y:e,zero:a,title:o,key:n,levels:i=[],brick:r,last:c,fulcrum:h}){let{say:p}=s,d=v=>`bottom:${at(Math.min(a,v))};height:${at(Math.abs(v-a))}`,m=t.map(({filled:v,outlined:y,top:$e,look:Zs},ta)=>l`<div data-look=${Zs} ?data-last=${!!r&&ta===c}>
      <i class="fk-filled" style=${d(v)}></i>
      <i class="fk-outlined" style=${d(y??a)} ?data-none=${Math.abs((y??a)-a)<.002}></i>
      <b style="bottom:${at(Math.max(v,y??0))}">${fa(p($e))}</b>
    </div>`),f=i.filter(({way:v})=>v!=="upright"),g=i.map(v=>f.includes(v)?{...v,label:null}:v),b=[...Object.entries(n).map(([v,y])=>({look:v,label:y})),...f];return l`<div class="fk-bars" role="img" aria-label=${s.t("step.picture")} ?data-thin=${t.length>24}>
    ${gs(s,null,b)}
    <div class="fk-field" ?data-bricks=${!!r} style="--brick:${r??1}">
      ${ms(s,e)}<div class="fk-columns">${m}</div>${$s(s,g)}
      ${h===void 0?u:l`<i class="fk-fulcrum" style="left:${at(h)}"></i>`}
    </div>
    <p class="fk-names">${t.map(v=>l`<span>${v.art?k(v.art):u}<span>${p(v.name)}</span></span>`)}</p>
    ${o?l`<p class="fk-plot-title">${p(o)}</p>`:u}
  </div>`}var vs=({say:s},{head:t,rows:e})=>l`<table class="fk-numbers">
    <thead><tr>${t.map(a=>l`<th scope="col">${s(a)}</th>`)}</tr></thead>
    <tbody>
      ${e.map(([a,...o])=>l`<tr><th scope="row">${s(a)}</th>${o.map(n=>l`<td>${s(n)}</td>`)}</tr>`)}
    </tbody>
  </table>`;function bt(s,{hits:t,trials:e,low:a,high:o,mark:n}){if(!e)return l`<span class="fk-quiet">${s("rate.none")}</span>`;let i=new Intl.NumberFormat(s.lang,{style:"percent"}).format;return l`<span class="fk-range">
    <b>${s("rate.count",{hits:t,trials:e})}</b><small>${s("rate.between",{low:i(a),high:i(o)})}</small>
    <i style="--low:${a};--high:${o};--at:${t/e}">${n===void 0?u:l`<u style="--at:${n}"></u>`}</i>
  </span>`}function Et(s,{chart:t,figures:e,table:a,assumes:o},n,i){let{t:r,say:c}=s;return l`<div class="fk-part fk-result">
    <div class="fk-picture">${bs(s,t)}</div>
    <div class="fk-aside">
      ${n}
      <div class="fk-figures" ?hidden=${!e.length}>
        ${e.map(({name:h,label:p,shown:d,share:m,exact:f,rate:g})=>l`<div data-figure=${h}>
            <p>${c(p)}</p><p><b>${c(m??d)}</b>${m?l`<span>${c(d)}</span>`:u}</p>
            ${g?.trials?bt(r,g):u} ${f?l`<strong>${c(f)}</strong>`:u}
          </div>`)}
      </div>
      ${i}
    </div>
    <div class="fk-small-print">
      ${o?l`<p>${c(o)}</p>`:u}
      <details><summary>${r("step.table")}</summary>${vs(s,a)}</details>
    </div>
  </div>`}var Tt=(s,t,e)=>l`<div class="fk-turnout"><b>${s}</b><progress value=${t} max=${Math.max(e,1)} aria-label=${s}></progress></div>`;var zt=class{counting=!1;constructor(t,e){this.teacher=t,this.activity=e}get counts(){let{answered:t,hands:e}=this.activity,a=e.reduce((o,n)=>o+n,0);return[t+a,this.teacher.students.length+a]}get turnout(){let[t,e]=this.counts;return this.teacher.host.t("teach.ask.answered",{done:t,all:e})}async reveal(t){this.counting&&(await this.handIn()).failed||(this.counting=!1,await this.teacher.send({type:"steer",showing:t}),this.teacher.host.redraw())}handIn=async()=>{let t=this.teacher.host.root.querySelectorAll("[name=hands]");if(!t.length)return{failed:void 0};let e=[...t].map(o=>o.value),a=await this.teacher.send({type:"steer",hands:e});for(let[o,n]of a.failed||a.stale?[]:t.entries()){let i=`${this.activity.hands[o]||""}`;n.value===e[o]&&n.value!==i&&(n.value=i)}return a};reveals(){let{t}=this.teacher.host,{showing:e,question:a}=this.activity;return e==="all"?a.staged?$("another",t("teach.ask.another"),()=>this.teacher.start("ask"),{focus:"first"}):u:l`${$("reveal",t(e==="nothing"?"teach.ask.reveal":"teach.ask.exact"),()=>this.reveal("all"),{main:!0,focus:"first"})}
      ${e==="nothing"&&a.guess?$("guesses",t("teach.ask.guesses"),()=>this.reveal("answers")):u}`}hands(){let{host:t}=this.teacher,{t:e}=t,{say:a}=ht(e),o=()=>{this.counting=!0,t.redraw()};if(!this.counting)return $("hands",e("teach.ask.hands"),o);let n=this.activity.hand_labels;return l`<div class="fk-hands" role="group" aria-label=${e("teach.ask.hands")}>
      ${n.map((i,r)=>l`<label>${a(i)}<input type="text" name="hands" inputmode="tel" maxlength="40" placeholder="0"
          autocomplete="off" value=${this.activity.hands[r]||""} data-focus=${r?u:"grab"} @change=${this.handIn}
          @focus=${c=>S(c).select()}></label>`)}
    </div>`}view(){let{host:t,room:e,students:a}=this.teacher,o=ht(t.t),{t:n,say:i}=o,{question:r}=this.activity,{staged:c}=r,h=r.scene?Ee(o,r.scene):u;if(!this.activity.result){let m=e?.open&&!this.counting&&a.every(f=>f.away);return l`${$t(i(r.ask))}
        <div class="fk-part fk-result fk-unrevealed">
          <div class="fk-picture fk-felt-only" ?hidden=${!r.scene&&!m}>${m?gt(this.teacher,e,!0):h}</div>
          <div class="fk-aside">
            ${Tt(this.turnout,...this.counts)}
            <div class="fk-actions">${this.reveals()}</div>${this.hands()}
          </div>
          <div class="fk-small-print">${r.note?l`<p>${i(r.note)}</p>`:u}</div>
        </div>`}let p=l`<p class="fk-solved" data-status="right" role="status">
      <b>${n(c?"teach.ask.better":"step.solution")} <span>${i(r.solution)}</span></b> ${i(r.why)}</p>`,d=c&&r.scene?{...r.scene,groups:r.scene.groups.slice(1,2),who:null,slim:!0}:null;return l`${$t(i(r.ask))}
      ${Et(o,{...this.activity.result,assumes:c?r.note:null},l`${d?Ee(o,d):u}${r.solution?p:u}`,l`<div class="fk-actions">${this.reveals()}${this.hands()}</div>`)}`}};var ks=(s,t,e)=>{let a=new Map;for(let o=t;o<=e;o++)a.set(s[o],o);return a},z=V(class extends R{constructor(s){if(super(s),s.type!==q.CHILD)throw Error("repeat() can only be used in text expressions")}dt(s,t,e){let a;e===void 0?e=t:t!==void 0&&(a=t);let o=[],n=[],i=0;for(let r of s)o[i]=a?a(r,i):i,n[i]=e(r,i),i++;return{values:n,keys:o}}render(s,t,e){return this.dt(s,t,e).values}update(s,[t,e,a]){let o=rs(s),{values:n,keys:i}=this.dt(t,e,a);if(!Array.isArray(o))return this.ut=i,n;let r=this.ut??=[],c=[],h,p,d=0,m=o.length-1,f=0,g=n.length-1;for(;d<=m&&f<=g;)if(o[d]===null)d++;else if(o[m]===null)m--;else if(r[d]===i[f])c[f]=G(o[d],n[f]),d++,f++;else if(r[m]===i[g])c[g]=G(o[m],n[g]),m--,g--;else if(r[d]===i[g])c[g]=G(o[d],n[g]),ut(s,c[g+1],o[d]),d++,g--;else if(r[m]===i[f])c[f]=G(o[m],n[f]),ut(s,o[d],o[m]),m--,f++;else if(h===void 0&&(h=ks(i,f,g),p=ks(r,d,m)),h.has(r[d]))if(h.has(r[m])){let b=p.get(i[f]),v=b!==void 0?o[b]:null;if(v===null){let y=ut(s,o[d]);G(y,n[f]),c[f]=y}else c[f]=G(v,n[f]),ut(s,o[d],v),o[b]=null;f++}else Ut(o[m]),m--;else Ut(o[d]),d++;for(;f<=g;){let b=ut(s,c[g+1]);G(b,n[f]),c[f++]=b}for(;d<=m;){let b=o[d++];b!==null&&Ut(b)}return this.ut=i,pt(s,c),_}});var ma=/[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}\u200f\u202a-\u202e\u2066-\u2069]/u,[$a,Te]=["\u2068","\u2069"];function Kt(s){if(!ma.test(s))return s;let t=0,e=s.replace(/[\u2066-\u2069]/g,a=>a===Te&&!t?"":(t+=a===Te?-1:1,a));return $a+e+Te.repeat(t+1)}function ys(s,t){return t.flatMap(a=>a?[a.toLowerCase(),a.toLowerCase().split("-")[0]]:[]).find(a=>Object.hasOwn(s,a))??"en"}function ws(s,t){let e=s[t],a=new Intl.PluralRules(t);return Object.assign((r,c={})=>{let h=e[r]??e[`${r}.${a.select(Number(c.n))}`]??e[`${r}.other`];return h===void 0&&console.error(`Flunkern has no text "${r}"`),(h??r).replace(/\{(\w+)\}/g,(p,d)=>Kt(String(c[d]??p)))},{lang:t,say:r=>typeof r=="string"?r:`${r?.[t]??r?.en??""}`,list:r=>new Intl.ListFormat(t).format(r.map(Kt))})}var _s=(s,{time:t}={})=>s.toLocaleString(void 0,{calendar:"gregory",numberingSystem:"latn",year:"numeric",month:"2-digit",day:"2-digit",...t&&{hour:"2-digit",minute:"2-digit",hourCycle:"h23"}});var Jt=class{deleting=null;constructor(t){this.teacher=t}confirm(t){this.deleting=t,this.teacher.host.redraw()}row=({code:t,title:e,created:a,simulated:o,open:n,students:i})=>{let{host:r,send:c}=this.teacher,{t:h}=r,d=[_s(new Date(a*1e3),{time:!0}),h("teach.students",{n:i}),n?Dt(t):h("teach.is_closed")],m=this.deleting===t;return l`<li data-code=${t}>
      <p><b><bdi>${e||h("teach.untitled")}</bdi> ${dt(h,o)}</b><small>${m?h("teach.delete_about"):d.join(" \xB7 ")}</small></p>
      <div class="fk-actions">
        ${m?l`${$("really-delete",h("teach.really_delete"),()=>c({type:"delete",code:t}).then(()=>this.confirm(null)))}
              ${$("keep",h("teach.keep"),()=>this.confirm(null),{main:!0,focus:"grab"})}`:l`${$("enter",h("teach.open"),()=>c({type:"enter",code:t}))}${$("delete",h("teach.delete"),()=>this.confirm(t))}`}
      </div>
    </li>`};view(t,e){let{host:a}=this.teacher,{t:o}=a,n=i=>a.decide({type:"create",simulated:i,title:a.find("[name=title]").value});return l`
      <div class="fk-mat fk-welcome">
        <div class="fk-welcome-art" aria-hidden="true">${["aubergine","tomato","carrot","pepper","cucumber"].map(k)}</div>
        <h2>${o("teach.title")}</h2>
        <p>${o("teach.lead")}</p>
        <div class="fk-actions">
          <input type="text" dir="auto" name="title" maxlength=${t.max_name} autocomplete="off" data-focus="first" aria-label=${o("teach.name")}
            placeholder=${o("teach.name")} @keydown=${i=>i.key==="Enter"&&n(!1)}>
          ${$("create",o("teach.create"),()=>n(!1),{main:!0})}
          ${$("rehearse",o("teach.rehearse"),()=>n(!0))}${e}
        </div>
        <p>${o("teach.no_phones")}<br><a href="${E()}privacy" target="_blank">${o("teach.privacy")}</a></p>
      </div>
      ${t.classes.length?l`<h2>${o("teach.earlier")}</h2><ul class="fk-classes">${z(t.classes,({code:i})=>i,this.row)}</ul>`:u}
      ${this.teacher.files.backups(t.classes.length>0)}`}};function Yt(s,t,e){let a=document.createElement("a");a.href=URL.createObjectURL(new Blob([t],{type:e})),a.download=s,a.click(),setTimeout(()=>URL.revokeObjectURL(a.href),6e4)}function xs(s,t){let e=new Date().toLocaleString("sv").slice(0,16).replace(/\D/g,"-");return`flunkern-${s}-${e}.${t}`}var As=["comma","semicolon","semicolon-point","tab"];function Ne(){let s=w.get("separator");return s&&As.includes(s)?s:.5.toLocaleString(navigator.language).includes(",")?"semicolon":/-(CH|LI)\b/i.test(navigator.language)?"semicolon-point":"comma"}function Ss(s){let t=s.t("tools.separator.label"),e=As.map(o=>[o,s.t(`tools.separator.${o}`)]),a=o=>{w.set("separator",o),s.redraw()};return l`<label class="fk-check fk-separator"><span>${t}</span>${D("separator",t,e,Ne(),a)}</label>`}var ga={ask:"answers",draw:"draws",duel:"duel",tables:"moves"},ba=1e9,Xt=class{notice=null;busy=!1;constructor(t){this.host=t}async transfer(t,e,a){if(!this.busy){[this.busy,this.notice]=[!0,{key:t,values:{}}],this.host.redraw();try{let o=await Ft(e,a),n=o.headers.get("Content-Disposition")?.match(/filename="(.*)"/)?.[1];n&&Yt(n,await o.blob(),o.headers.get("Content-Type")??""),this.notice=n?null:(await o.json()).notice}catch{this.notice={key:"teach.unreachable",values:{}}}this.busy=!1,this.host.redraw()}}link(t,e,a){let o=`${E()}teach/${a}`;return l`<a class="fk-button" data-action=${t} download href=${o} @click=${i=>{i.preventDefault(),this.transfer("teach.preparing",o)}}>${e}</a>`}status(){return l`<p class="fk-file-status" role="status">${Ht(this.host.t,this.notice)}</p>`}async restore(t){t.size>ba?this.notice={key:"teach.no_backup",values:{}}:await this.transfer("teach.restoring",`${E()}teach/restore?name=${encodeURIComponent(t.name)}`,t),this.host.find(".fk-backups")&&this.host.send({type:"enter"})}backups(t){let{t:e}=this.host;return l`<div class="fk-backups">
      <p>${e("teach.backup_about")}</p>
      <div class="fk-actions">
        ${t?this.link("back-up",e("teach.back_up"),"backup"):u}
        ${Gt(e("teach.restore"),".sqlite,.sqlite3,.db",a=>this.restore(a))}
      </div>
      ${this.status()}
    </div>`}exports({room:t,activity:e}){let{host:a}=this,{t:o}=a,n=w.get("fixed-names")!==null,i=h=>{w.set("fixed-names",h?"1":null),a.redraw()},r=e?`${ga[e.kind]}.csv`:"all.zip",c=`lang=${o.lang}&separator=${Ne()}&names=${n?"fixed":"translated"}`;return l`${this.link("export",o(e?"teach.csv":"teach.export"),`${t.code}/${r}?${c}`)}
      <details class="fk-csv-format"><summary>${o("teach.format")}</summary>
        ${Ss(a)}${o.lang==="en"?u:N("fixed_names",o("teach.fixed_names"),n,i)}
      </details>
      ${this.status()}`}};var Nt={ask:"teach.ask.title",draw:"teach.draw.title",duel:"teach.duel.title",tables:"teach.tables.title"},va=[["ask","sceptic","teach.ask.about"],["draw","aubergine","teach.draw.about"],["duel","double","teach.duel.about"],["tables","back","teach.tables.about"]],Qt=class{chosen=null;settings={ask:{},draw:{vegetable:"aubergine"},duel:{vegetable:"tomato",rounds:20},tables:{size:4,hand_size:8}};speed=null;constructor(t){this.teacher=t}change(t){Object.assign(this,t),this.teacher.host.redraw()}setup(t,e){let{host:a,start:o}=this.teacher,{t:n}=a,i=this.settings[t],r=this.speed??(e.simulated?"fast":"normal"),c=(d,m,f,g=String)=>st(d,n(m),f.map(b=>[`${b}`,g(b)]),`${i[d]}`,b=>{i[d]=f.find(v=>`${v}`===b)??b,a.redraw()}),h=d=>c("vegetable",d,Qe,m=>n(`card.${m}`)),p={ask:()=>l`<p>${n("teach.ask.how")}</p><a class="fk-button" href="${E()}lessons#teachers">${n("teach.ask.lessons")}</a>`,draw:()=>h("teach.draw.which"),duel:()=>l`<p>${n("teach.duel.how")}</p>${h("pile.claim")}${c("rounds","teach.duel.rounds",[6,10,20,40])}`,tables:()=>l`<p>${n("teach.tables.how")}</p>${c("size","teach.tables.size",[3,4,5,6])}
        ${c("hand_size","teach.tables.hand",[2,4,8])}${mt(a,r,d=>this.change({speed:d}))}`};return l`<div class="fk-teach-card fk-choosing">
      <h3 tabindex="-1" data-focus="grab">${n(Nt[t])}</h3>
      ${p[t]()}
      <div class="fk-actions">
        ${$("start",n(t==="ask"?"teach.ask.position":"teach.start"),()=>o(t,{...i,speed:r}),{main:!0})}
        ${$("back",n("board.cancel"),()=>this.change({chosen:null}))}
      </div>
    </div>`}earlier(t){let{host:e,send:a}=this.teacher,{t:o}=e;return t.length?l`<div class="fk-earlier" role="group" aria-label=${o("teach.so_far")}>
      <h3>${o("teach.so_far")}</h3>
      ${[...t].reverse().map(({number:n,kind:i,status:r,title:c})=>{let h=l`<b>${n}. ${o(Nt[i])}</b>
          <small title=${o.say(c)}>${[r==="ended"&&o("teach.ended"),o.say(c)].filter(Boolean).join(" \xB7 ")}</small>`;return $("turn-to",h,()=>a({type:"turn_to",number:n}))})}
    </div>`:u}view({room:t,activities:e}){let{t:a}=this.teacher.host;return t.open?l`${this.chosen?this.setup(this.chosen,t):gt(this.teacher,t,!0)}
      <div class="fk-kinds">
        ${va.map(([o,n,i])=>l`<button type="button" data-choose=${o} aria-pressed=${o===this.chosen} data-focus="first"
            @click=${()=>this.change({chosen:o===this.chosen?null:o})}>
            ${k(n)}<b>${a(Nt[o])}</b><small>${a(i)}</small></button>`)}
      </div>
      ${this.earlier(e)}`:this.earlier(e)}};function Es({host:{t:s},students:t,send:e},a){let o=ht(s),{allowed:n,most:i,status:r}=a,[c,h]=[t.filter(d=>d.done).length,t.length],p=d=>$(`more-${d}`,s("teach.draw.more",{n:d}),()=>e({type:"steer",allowed:Math.min(n+d,i)}),{disabled:n>=i||r!=="running"});return l`${$t(o.say(a.ask))}
    ${Et(o,a.result,Tt(s("teach.draw.done",{done:c,all:h}),c,h),l`<div class="fk-actions">${p(1)}${p(5)}</div>`)}`}function Ts({host:{t:s},send:t},e){let a=ht(s),{played:o,planned:n,status:i,waiting:r}=e,c=r.filter(({who:d})=>!("bot"in d)).sort((d,m)=>d.round-m.round),h=l`<details class="fk-nudges"><summary>${s("teach.waiting_for")}</summary>
    ${c.slice(0,4).map(({group:d,state:m,who:f})=>$("nudge",s("teach.nudge",{name:C(s,f)}),()=>t({type:"steer",nudge:d,at:m})))}
  </details>`,p=Tt(s("teach.duel.played",{done:o,all:n}),o,n);return l`${$t(a.say(e.ask))} ${Et(a,e.result,p,l`${e.told?u:$("equilibrium",s("teach.duel.show"),()=>t({type:"steer",told:!0}))}
    ${r.length&&i==="running"?h:u}`)}`}var Zt=class{chosen=null;removing=!1;constructor(t){this.teacher=t}choose(t,e=!1){this.removing=e,this.chosen=t,this.teacher.host.redraw()}editor(t,e){let{number:a,name:o,simulated:n,released:i}=t,{host:r,send:c}=this.teacher,{t:h}=r,p=m=>async()=>{let f=r.find("[name=nickname]").value;(await c({type:m,student:a,name:f})).failed||this.choose(null)},d=m=>{m.key==="Escape"&&this.choose(null),m.key==="Enter"&&S(m).name==="nickname"&&p("rename")()};return l`<div class="fk-editor" role="group" aria-label=${C(h,t)} @keydown=${d}>
      <input type="text" dir="auto" name="nickname" value=${o} maxlength=${e} autocomplete="off" data-focus="grab"
        aria-label=${h("teach.nickname")} placeholder=${Ae(h,a)}>
      ${$("rename",h("teach.rename"),p("rename"))}
      ${this.removing?$("really-remove",h("teach.really_remove"),p("remove"),{main:!0,focus:"first"}):$("remove",h("teach.remove"),()=>this.choose(a,!0))}
      ${n||i?u:$("release",h("teach.release"),p("release"))}
      ${n?u:l`<small>${h(i?"teach.released":"teach.release_about")}</small>`}
    </div>`}chip=t=>{let{t:e}=this.teacher.host,{number:a,done:o,away:n}=t,i=[o&&e("teach.done"),n&&e("teach.away")].filter(Boolean);return l`<li><button type="button" data-student=${a} ?data-done=${o} ?data-away=${n}
      aria-pressed=${a===this.chosen} @click=${()=>this.choose(a===this.chosen?null:a)}>
      <bdi>${C(e,t)}</bdi>${i.length?l`<span class="fk-unseen">, ${i.join(", ")}</span>`:u}</button></li>`};view(t){let{room:e,students:a,activity:o,activities:n,max_name:i}=t,{host:r,send:c}=this.teacher,{t:h}=r,p=a.find(({number:f})=>f===this.chosen),d=a.filter(f=>f.away).length,m=(f,g)=>l`<label class="fk-check">
      <input type="checkbox" name=${f} .checked=${W(r.client.pending(f)?.on??e[f])}
        @change=${b=>c({type:f,on:S(b).checked},{latest:f})}>${h(g)}</label>`;return l`<div class="fk-teach-card fk-roster">
      <h3>${h("teach.students",{n:a.length})} ${d?l`<small>${h("teach.offline",{n:d})}</small>`:u}</h3>
      <ul>${z(a,({number:f})=>f,this.chip)}</ul>
      ${p?A(`${p.number}/${e.hide_names}`,this.editor(p,i)):u}
      <div class="fk-roster-tools">
        ${m("hide_names","teach.hide_names")}${m("locked","teach.lock")}
        ${!o&&e.open?$("close",h("teach.close"),()=>c({type:"open",on:!1})):u}
        ${n.length?this.teacher.files.exports(t):u}
      </div>
    </div>`}};function Me(s,t,e,a=null){let o=t==="discard",n=Math.min(e,Math.round((o?2.2:1.1)*Math.sqrt(e))),i=r=>l`<span class="fk-layer" style="--i:${r};--turn:${o?r*47%23-9:0}deg">
    ${a&&r===n-1?T(s,a):F()}
  </span>`;return l`<div class="fk-pile" data-part=${t}>
    <div class="fk-heap">${Array.from({length:n},(r,c)=>i(c))}</div>
    <p><span>${s(`pile.${t}`)}</span> <b>${e}</b></p>
    ${a?l`<p class="fk-unseen">${s("pile.top",{card:x(s,a)})}</p>`:u}
  </div>`}function Ns(s,t,e){return t?l`<p class="fk-bubble" data-part="claim" data-kind=${t}>
    <small>${e??s("pile.claim")}</small>
    ${k(t)}<b>${s(`card.${t}`)}</b>
  </p>`:l`<p class="fk-bubble fk-silent" data-part="claim">${s("pile.no_claim")}</p>`}var ka=l`<svg viewBox="0 0 24 24" aria-hidden="true"><path d="M19.5 14a8 8 0 1 1-1.5-7.5M19 2v5h-5"/></svg>`;function U(s,t,e){if(s.bot)return l`<span class="fk-avatar" aria-hidden="true">${k(s.bot)}</span>`;let a=s.number??(s.name?ls(t)[0]:e+1);return l`<span class="fk-avatar fk-person" style="--place:${e}" aria-hidden="true">${a}</span>`}function Ms(s,t){let[e,a]=[Math.sin(2*Math.PI*s),Math.cos(2*Math.PI*s)],o=Math.atan2(-e,-2.2*a),n=i=>Math.max(-1,Math.min(1,i)).toFixed(3);return`--x:${n(-e*(t%3?1:1.15))};--y:${n(a*(t===3?1.7:1))};--heading:${o.toFixed(3)}rad`}function Oe(s,t,e,a){let o=t.seats.length,n=lt(t)??0,i=t.seats.map((d,m)=>(n+m)%o),r=t.log.at(-1),c=r?.type==="play"&&(r.named||!r.face_up)?qt(s,e,r.seat):void 0,h=(d,m)=>{let f=d===t.turn&&!t.result,g=t.hand_sizes[d];return l`<li class="fk-seat" style=${Ms(m/o,o)} data-seat=${d} aria-current=${f}>
      ${U(t.seats[d],e[d],d)}
      <span class="fk-name"><bdi>${e[d]}</bdi></span>
      <span class="fk-holding">${xt(g)}<b aria-hidden="true">${g}</b>${d===lt(t)&&d!==e.you?l`<small>${s("board.you")}</small>`:u}</span>
      <span class="fk-unseen">${s("count.cards",{n:g})}${f?`, ${s("board.to_move")}`:""}</span>
    </li>`},p=o===2?[.25,.75]:i.map((d,m)=>(m+.5)/o);return l`<div class="fk-felt" data-direction=${t.direction} data-seats=${o}>
    <div class="fk-top" ?inert=${!!a}>
      ${p.map(d=>l`<span class="fk-arrow" style=${Ms(d,o)}></span>`)}
      <ul class="fk-seats" aria-label=${s("board.seats")} data-part="seats">${i.map(h)}</ul>
      <div class="fk-middle">
        ${Me(s,"draw",t.draw_size)}${Me(s,"discard",t.discard_size,t.top)}
        ${Ns(s,t.claim,c)}
      </div>
      <p class="fk-chip fk-direction" data-part="direction">
        ${ka}${s(t.direction===1?"board.clockwise":"board.anticlockwise")}
      </p>
      <p class="fk-chip fk-shuffles ${t.reshuffled?"fk-alarm":""}" data-part="reshuffled">
        ${s(t.reshuffled?"board.reshuffled":"board.not_reshuffled")}
      </p>
    </div>
    ${a}
  </div>`}function Os(s,t,e,a){if(!s||matchMedia("(prefers-reduced-motion: reduce)").matches)return;let o=s.getBoundingClientRect(),[n,i]=[t,e].map(r=>{let c=s.querySelector(r)?.getBoundingClientRect()??o;return`${c.left+c.width/2-o.left}px ${c.top+c.height/2-o.top}px`});for(let r=0;r<Math.min(a,12);r++){let c=document.createElement("span");c.className="fk-flying",j(F(),c),s.prepend(c);let h=[{translate:n,rotate:"0deg",opacity:1},{opacity:1,offset:.85},{translate:i,rotate:`${20-r*29%40}deg`,opacity:0}],p=c.animate(h,{duration:420,delay:r*70,easing:"ease-in-out"});p.onfinish=p.oncancel=()=>c.remove()}}var P=class{reveal=null;picked=null;#t=null;constructor(t,e,a){this.host=t,this.onMove=a,this.scene=e,this.newest=e}get names(){let{t}=this.host;return this.playable?es(t,this.scene):et(t,this.scene.seats)}get playable(){return this.onMove!==null}show(t,e=t.moves===this.newest.moves+1){let a=this.newest;if(this.newest=t,t.moves===a.moves){t.viewer!==a.viewer&&(this.picked=null),this.reveal||(this.scene=t);return}let o=e?t.log.at(-1):void 0;if(this.picked=null,this.reveal=o?.type==="accusation"?o:null,this.reveal){let n={viewer:null,hand:[],legal_moves:[],moves:t.moves-1,log:t.log.slice(0,-1)};this.scene=t.viewer===a.viewer?a:{...a,...n},this.host.inApp&&(this.#t=()=>this.host.find(".fk-felt")?.scrollIntoView({block:"nearest"}))}else this.scene=t,o?.type==="play"&&this.#e(`[data-seat="${o.seat}"]`,'[data-part="discard"] .fk-heap',1)}endReveal(){if(!this.reveal)return;let{verdict:t,taker:e,count:a}=this.reveal;this.#e(`[data-part="${t==="bomb"?"discard":"draw"}"] .fk-heap`,`[data-seat="${e}"]`,a),this.reveal=null,this.scene=this.newest,this.host.redraw()}#e(t,e,a){this.#t=()=>Os(this.host.find(".fk-top"),t,e,a)}drawn(){let t=this.#t;t&&requestAnimationFrame(()=>setTimeout(t,20)),this.#t=null}pick(t){let[e,a]=[this.picked,this.host.focused];this.picked=t,this.host.redraw(),!t&&a&&this.host.find(`[data-card="${e}"]`)?.focus()}move(t){this.onMove?.(t)}felt(t,e=""){let{t:a}=this.host;if(!this.reveal)return Oe(a,this.scene,this.names,t);let o=l`<button type="button" class="fk-button" data-action="continue" data-focus="grab"
      @click=${()=>this.endReveal()}>${a("board.continue")}</button>`,{names:n,reveal:i}=this,r={accuser:n[i.seat],says:qt(a,n,i.accused),taker:n[i.taker]},c=ts(a,r,i.claim,i,`${_e(a,i,n)} ${e}`.trim(),o);return Oe(a,this.scene,this.names,l`<div class="fk-overlay">${A(this.newest.moves,c)}</div>`)}announcer(t){let{t:e}=this.host,a=this.newest,o=a.result||a.legal_moves.length?ct(e,a,this.names).join(". "):"";return l`<div class="fk-unseen" aria-live="polite">
      ${A(a.moves,l`<p>${At(e,a,this.names)}</p>`)}
      ${this.reveal?u:A(a.moves,l`<p>${t??o}</p>`)}
    </div>`}};var ya=14;function Cs(s){let t=[...s.currentTarget.querySelectorAll("button")],e=s.type==="focusin"?s.target:t[0];for(let a of t)a.tabIndex=a===e?0:-1}function wa(s){let t=[...s.currentTarget.querySelectorAll("button")],e=s.target,a=t.indexOf(e),o=r=>Math.abs(r.offsetLeft-e.offsetLeft),n=r=>{let c=r.find(h=>h.offsetTop!==e.offsetTop)?.offsetTop;return r.filter(h=>h.offsetTop===c).sort((h,p)=>o(h)-o(p))[0]},i={ArrowRight:()=>t[(a+1)%t.length],ArrowLeft:()=>t.at(a-1),ArrowDown:()=>n(t.slice(a)),ArrowUp:()=>n(t.slice(0,a).reverse()),Home:()=>t[0],End:()=>t.at(-1)};!(s.key in i)||s.altKey||(s.preventDefault(),s.stopPropagation(),i[s.key]()?.focus())}function Ce(s,t,{label:e,choose:a,allowed:o=()=>!0,chosen:n,fresh:i=[]}={}){let r=[...new Set(t)],c=(h,p)=>{let d=t.lastIndexOf(h)-t.indexOf(h)+1,m=d>1?s("hand.copies",{card:x(s,h),n:d}):x(s,h),f=i.includes(h),g=f?`${m}, ${s("hand.new")}`:m,b=l`${T(s,h)}${d>1?l`<span class="fk-copies" aria-hidden="true">×${d}</span>`:u}`,v=`fk-stack${d>1?" fk-many":""}${f?" fk-fresh":""}`;return l`<button type="button" class=${v} aria-label=${g} ?disabled=${!a}
      data-card=${a?h:u} aria-disabled=${a?!o(h):u}
      aria-pressed=${n===void 0?u:h===n} tabindex=${p?-1:0}
      data-focus=${a&&!p&&r.some(o)?"first":u} @click=${()=>a?.(h)}>${b}</button>`};return l`<div class="fk-hand ${r.length>ya?"fk-crowded":""}" role=${a?"toolbar":"group"}
    aria-label=${e??s("hand.label",{cards:s("count.cards",{n:t.length})})} @keydown=${wa} @focusin=${Cs} @focusout=${Cs}>
    ${r.length?z(r,h=>h,c):l`<p class="fk-quiet">${s("hand.empty")}</p>`}
  </div>`}function _a(s,t){let e=Re(s,t);e.length>1||e.length&&it.includes(t)?s.pick(s.picked===t?null:t):s.move(e[0]?.move??`play ${t}`)}var Re=(s,t)=>s.scene.legal_moves.map(rt).filter(e=>e.card===t);function xa(s,t){let{t:e}=s.host,a=Re(s,t),{kind:o}=M(t),n=e(["choice","reverse","double"].includes(t)?"board.name_next":"board.name_it"),i=Math.max(0,a.findIndex(p=>p.claim===o)),r=({move:p,action:d,claim:m},f)=>l`<button type="button" data-move=${p}
    class=${m?"fk-claim":"fk-button fk-main"} data-kind=${m??u}
    data-focus=${f===i?"grab":u} @click=${()=>s.move(p)}>
    ${m?l`${k(m)}${e(`card.${m}`)}`:e(d==="accuse"?"reveal.shout_double":"board.lay")}
    ${m===o?l`<small>${e("board.true")}</small>`:u}
  </button>`,c=it.includes(t)?e(`about.${t}`):"",h=a.length>1?n:e(`card.${o}`);return l`<div class="fk-bar fk-step" role="group" aria-label="${h} ${c}">
    ${T(e,t)}
    <div class="fk-prompt"><h2>${h}</h2>${c?l`<p>${c}</p>`:u}</div>
    <div class=${a.length>1?"fk-claims":"fk-actions"}>${a.map(r)}</div>
    <button type="button" class="fk-button fk-cancel" @click=${()=>s.pick(null)}>${e("board.cancel")}</button>
  </div>`}function Pe(s){let{t}=s.host,e=s.scene.legal_moves,a=(o,n,i)=>l`<button type="button" class="fk-button ${i}" data-move=${o}
    aria-disabled=${!e.includes(o)} @click=${()=>s.move(o)}>${n}</button>`;return l`<div class="fk-actions" data-part="accuse">
    ${a("accuse",t("reveal.shout"),"fk-accuse")}
    ${e.includes("accuse double")?a("accuse double",t("reveal.shout_double"),"fk-double"):u}
    ${e.includes("concede")?a("concede",t("board.concede"),""):u}
  </div>`}function Aa(s){let{scene:t,names:e}=s,{t:a}=s.host,o=t.log.at(-1),n={choose:s.playable&&!t.result?i=>_a(s,i):void 0,allowed:i=>Re(s,i).length>0,chosen:s.picked??void 0,fresh:o?.type==="accusation"&&o.taken||[]};return t.hands?l`<div class="fk-open-hands" data-seats=${t.seats.length}>
    ${t.hands.map((i,r)=>{let c=a(r===e.you?"hand.label":"hand.of",{name:e[r],cards:a("count.cards",{n:i.length})});return l`<div aria-current=${r===t.turn&&!t.result}>
        <p>${U(t.seats[r],e[r],r)}<bdi>${e[r]}</bdi></p>
        ${Ce(a,i,r===t.viewer?{...n,label:c}:{label:c})}
      </div>`})}
  </div>`:t.viewer===null?u:Ce(a,t.hand,n)}function K(s,{notice:t="",bar:e,below:a,extra:o}={}){let{scene:n}=s,[i,r]=ct(s.host.t,n,s.names),c=p=>p.key==="Escape"&&s.picked&&s.pick(null),h=l`<div class="fk-bar">
    <div class="fk-prompt" tabindex="-1" data-focus="wait"><h2>${i}</h2><p>${r}</p></div>
    ${s.playable&&n.viewer!==null&&!n.result?Pe(s):u}
  </div>`;return l`<div class="fk-dock ${n.legal_moves.length?"fk-active":""}" ?inert=${!!s.reveal}
    @keydown=${c}>
    <div class="fk-sticky">
      ${s.picked?xa(s,s.picked):e??h}
      ${o}
      <p class="fk-notice" role="alert">${t}</p>
    </div>
    <div data-part="hand">${Aa(s)}</div>
    ${a}
  </div>`}function J(s,t){let{scene:e,names:a}=s,{t:o}=s.host,{result:n}=e,[i,r]=n?ct(o,e,a):[o("end.unfinished"),""],c=n?.points.map((p,d)=>({points:p,seat:d})).sort((p,d)=>p.points-d.points),h=c&&l`<table>
      <thead><tr><th scope="col">${o("end.player")}</th><th scope="col">${o("end.cards")}</th><th scope="col">${o("end.score")}</th></tr></thead>
      <tbody>
        ${c.map(({points:p,seat:d})=>l`<tr class=${n?.winners.includes(d)?"fk-winner":""}>
            <th scope="row">${U(e.seats[d],a[d],d)}<bdi>${a[d]}</bdi></th>
            <td>${e.hand_sizes[d]}</td><td>${p}</td>
          </tr>`)}
      </tbody>
    </table>`;return l`<div class="fk-overlay"><div class="fk-ending">
    <div><h2>${i}</h2><p>${r}</p></div>
    ${h}
    <div class="fk-actions">${t}</div>
  </div></div>`}var Sa={},te=V(class extends R{constructor(){super(...arguments),this.ot=Sa}render(s,t){return t()}update(s,[t,e]){if(Array.isArray(t)){if(Array.isArray(this.ot)&&this.ot.length===t.length&&t.every((a,o)=>a===this.ot[o]))return _}else if(this.ot===t)return _;return this.ot=Array.isArray(t)?Array.from(t):t,this.render(t,e)}});function vt(s,t,e){let a=({event:i,number:r})=>{let c=i.type==="play"&&!i.face_up?i.card:null,h=i.type==="play"&&c&&M(c).kind!==i.claim;return l`<li value=${r} data-verdict=${i.type==="accusation"?i.verdict:u}>
      ${xe(s,i,e,r===t.moves&&t.draw_size===0)}
      ${t.unnoticed?.includes(r)?l`<mark>${s("log.unnoticed")}</mark>`:u}
      ${c?l`<small class=${h?"fk-fib":u}>${s("log.really",{card:x(s,c)})}</small>`:u}
      ${t.reasons?.[r]?l`<small><q>${s(t.reasons[r])}</q></small>`:u}
    </li>`},o=t.log.map((i,r)=>({event:i,number:t.moves-t.log.length+r+1})),n=e.join(`
`);return l`<div class="fk-log" data-part="log">
    <h2>${s("log.title")}</h2>
    <div role="group" tabindex="0" aria-label=${s("log.title")}>
      <ol reversed>
        ${z(o.reverse(),i=>i.number,i=>te([s,n,JSON.stringify(i.event),t.unnoticed?.includes(i.number),t.reasons?.[i.number]],()=>a(i)))}
      </ol>
      ${t.moves===t.log.length?l`<p class="fk-quiet">${s("log.empty")}</p>`:u}
    </div>
  </div>`}function ee(s,t){return l`<div class="fk-rules" @keydown=${a=>a.key==="Escape"&&t()}>
    <h2 tabindex="-1" data-focus="grab">${s("rules.title")}</h2>
    <ol>${["rules.goal","rules.lay","rules.accuse","sheet.last","sheet.reshuffle","rules.end"].map(a=>l`<li>${s(a)}</li>`)}</ol>
    <ul class="fk-legend">
      ${it.map(a=>l`<li>${T(s,a)}<p><b>${s(`card.${a}`)}</b> ${s(`about.${a}`)}</p></li>`)}
    </ul>
    ${$("back",s("setup.back"),t,{main:!0})}
  </div>`}var ot={slow:{think:2600,reveal:11e3},normal:{think:1200,reveal:7e3},fast:{think:250,reveal:2600}},B=class{#t="";#e=0;set(t,e,a){t!==this.#t&&(this.clear(),this.#t=t,this.#e=setTimeout(()=>{this.#t="",a()},e))}clear(){clearTimeout(this.#e),this.#t=""}};var Ea=4500,se=class{board=null;screen=null;reading=!1;alarm=new B;constructor(t,e){this.host=t,this.act=e}show(t){let{host:e,act:a}=this,o=as(e.t,t);this.board&&t.game===this.screen?.game&&t.table===this.screen.table?this.board.show(o):this.board=new P(e,o,a&&(n=>a({move:n}))),this.screen=t}drawn(){let{board:t}=this;t?.drawn(),t?.reveal?this.alarm.set(`${this.screen?.state}`,Ea,()=>t.endReveal()):this.alarm.clear()}stop(){this.alarm.clear()}read(t){this.reading=t,this.host.redraw()}view(t,e){let{board:a,screen:o,act:n}=this,{t:i}=this.host;if(!a||!o)return u;if(this.reading)return ee(i,()=>this.read(!1));let r="kind"in o?o:null,c=()=>$("again",i(r?.again?"join.others_first":"end.again"),()=>n?.({move:"again"}),{main:!0,focus:"grab",disabled:r?.again}),h=a.reveal?"reveal":o.over?"nothing":a.scene.legal_moves.length?"move":"other";return l`<div class="fk-table" role="group" aria-label=${i("board.label")} data-waits=${h} data-state=${o.state}>
      ${a.felt(h==="nothing"?J(a,n&&e?c():u):null)}
      ${n?K(a,{notice:t||(r?.stood_in&&!o.over?i("join.stood_in",{n:r.stood_in}):"")}):u}
      <div class="fk-side">${vt(i,a.scene,a.names)}${n?$("rules",i("tools.rules"),()=>this.read(!0)):u}</div>
      ${a.announcer()}
    </div>`}};function Rs(s,t){if(!t)return l`<p class="fk-teach-card">${s("teach.debrief.not_yet")}</p>`;let{games:e,claims:a,accusing:o,guessing:n,verdict:i}=t,r=new Intl.NumberFormat(s.lang,{style:"percent"}).format,c=({hits:h,trials:p})=>p?r(h/p):"\u2013";return l`<div class="fk-debrief">
    <div class="fk-teach-card">
      <h3>${s("teach.debrief.lies")}</h3>
      <table>
        <thead><tr><th scope="col">${s("pile.claim")}</th><th scope="col" colspan="2">${s("teach.debrief.were_lies")}</th><th scope="col">${s("teach.debrief.forced")}</th></tr></thead>
        <tbody>
          ${a.map(({claim:h,rate:p,forced:d})=>l`<tr data-claim=${h}>
              <th scope="row">${k(h)}${s(`card.${h}`)}</th><td><strong>${c(p)}</strong></td><td>${bt(s,p)}</td><td>${d}</td>
            </tr>`)}
        </tbody>
      </table>
    </div>
    <div class="fk-teach-card">
      <h3>${s("teach.debrief.guessing")}</h3>
      <div data-figure="accusing"><p>${s("teach.debrief.accused")}</p><strong>${c(o)}</strong>${bt(s,o)}</div>
      <div data-figure="guessing"><p>${s("teach.debrief.any")}</p><strong>${c(n)}</strong>${bt(s,n)}</div>
      <p class="fk-remark">${s.say(i)}</p>
    </div>
    <p class="fk-quiet">${s("teach.debrief.games",{n:e})} ${s("teach.debrief.assumes")}</p>
  </div>`}var ae=class{page=null;constructor(t,e){this.teacher=t,this.activity=e,this.playing=new se(t.host,null)}show(t){this.activity=t;let{spotlight:e}=t;e?this.playing.show(e):this.playing.board=null}tools({state:t,people:e,turn:a,finished:o},n){let{host:i,send:r,replay:c}=this.teacher,{t:h}=i,p=this.activity.status==="running",d=async f=>{let g=await this.teacher.host.ask({type:"record",table:n,game:f,lang:h.lang});g&&c?.(g)},m=p&&a!==null&&!("bot"in e[a]);return l`
      ${c?o.map(f=>$("replay",o.length>1?h("teach.tables.replay_game",{n:f+1}):h("teach.tables.replay"),()=>d(f))):u}
      ${p&&a===null?$("deal",h("tools.new"),()=>r({type:"steer",deal:n})):u}
      ${p&&a!==null&&this.activity.spotlight?$("nudge",h("teach.nudge",{name:C(h,e[a])}),()=>r({type:"steer",nudge:n,at:t}),{disabled:!m}):u}`}glance=(t,e)=>{let{host:a,send:o}=this.teacher,{t:n}=a,{people:i,turn:r,hand_sizes:c,claim:h,result:p,moves:d}=t;return l`<li class="fk-glance" data-table=${e} ?data-over=${r===null}>
      <button type="button" data-action="spotlight" @click=${()=>o({type:"steer",spotlight:e})}>
        <b>${n("class.table",{n:e+1})}</b>
        <small>${r===null?n("teach.tables.over"):n("teach.tables.moves",{n:d})}</small>
        ${h&&r!==null?l`<span role="img" aria-label=${n(`card.${h}`)}>${k(h)}</span>`:u}
      </button>
      <ul>
        ${i.map((m,f)=>l`<li aria-current=${f===r} ?data-won=${p?.winners.includes(f)} ?data-away=${ss(m)}>
            ${U(Se(n,m),C(n,m),f)}<bdi>${C(n,m)}</bdi>
            <b>${p?.winners.includes(f)?n("teach.tables.won"):c[f]}</b>
          </li>`)}
      </ul>
      <div class="fk-actions">${this.tools(t,e)}</div>
    </li>`};view(){let{host:t,send:e}=this.teacher,{t:a}=t,{spotlight:o,status:n,tables:i}=this.activity;if(o)return l`<div class="fk-teach-head">
          <h3>${a("class.table",{n:o.table+1})}</h3>
          <div class="fk-actions">
            ${this.tools(i[o.table],o.table)}
            ${$("overview",a("teach.tables.all"),()=>e({type:"steer",spotlight:null}),{focus:"first"})}
          </div>
        </div>
        <div class="fk-spotlight">${this.playing.view("",!1)}</div>`;let r=this.page??(n==="ended"?"debrief":"tables"),c=[["tables",a("teach.tables.all")],["debrief",a("teach.debrief.title")]],h=d=>{this.page=d,t.redraw()},p=a(i.length?"teach.tables.hint":"teach.tables.nobody");return l`<div class="fk-teach-head">${st("page",a("teach.tables.title"),c,r,h)}
        ${r==="tables"?l`<p class="fk-quiet">${p}</p>`:u}</div>
      ${r==="debrief"?Rs(a,this.activity.debrief):l`<ul class="fk-glances">${i.map(this.glance)}</ul>`}`}};function Ps(){let s=null,t={load:()=>({code:s??w.get("classroom")}),save(e){s=e.code}};return new ft(ps("teach/socket"),{memory:t,outbox:{store:fs,key:"teach.outbox"}})}var oe=class{screen=null;asking=null;tables=null;constructor(t,e){this.host=t,this.replay=e,this.classes=new Jt(this),this.files=new Xt(t),this.lobby=new Qt(this),this.roster=new Zt(this)}get teaching(){return this.screen?.room?this.screen:null}get room(){return this.teaching?.room}get activity(){return this.teaching?.activity}get students(){return this.teaching?.students??[]}send=(t,e)=>this.host.send({...t,activity:this.activity?.number},e);opening=()=>this.view();#t=!1;async checkServer(){(await Ft(`${E()}teach/texts`).then(e=>e.json()).catch(()=>null))?.en||this.screen||(this.host.client.close(),this.#t=!0,this.host.redraw())}start=(t,e)=>this.send({...e,type:"start",kind:t,after:this.teaching?.activities.length});show(t){let e={room:this.room,activity:this.activity};this.screen=t;let{room:a,activity:o}=this;(a?.code!==e.room?.code||a?.open!==e.room?.open)&&(w.set("classroom",a?.open?a.code:""),dispatchEvent(new Event("storage"))),(a?.code!==e.room?.code||o?.number!==e.activity?.number)&&(this.stop(),this.files.notice=null,this.lobby.chosen=this.asking=this.tables=null),o?.kind==="ask"&&(this.asking??=new zt(this,o),this.asking.activity=o),o?.kind==="tables"&&(this.tables??=new ae(this,o),this.tables.show(o))}drawn(){this.tables?.playing.drawn()}stop(){this.tables?.playing.stop()}controls({status:t}){let{t:e}=this.host,a=n=>()=>this.send({type:"status",status:n}),o=t==="paused";return l`
      ${t==="ended"?l`<span class="fk-ended">${e("teach.ended")}</span>`:l`${$("pause",e(o?"tools.resume":"tools.pause"),a(o?"running":"paused"),{main:o})}
            ${this.ending?$("really-end",e("teach.really_end"),a("ended"),{main:!0,focus:"grab"}):$("end",e("teach.end"),this.end)}`}
      ${$("lobby",e("teach.activities"),()=>this.send({type:"turn_to",number:null}),{focus:"wait"})}`}#e;get ending(){return this.#e===this.activity?.number}end=()=>{let{activity:t}=this;if(!(t?.kind==="tables"&&t.tables.some(a=>a.turn!==null)||t?.kind==="duel"&&t.waiting.length>0))return void this.send({type:"status",status:"ended"});this.#e=t?.number,this.host.redraw(),setTimeout(()=>{this.#e=void 0,this.host.redraw()},5e3)};head(t,e){let{t:a}=this.host,{activity:o}=this;return l`<div class="fk-teach-head">
      <h2 tabindex="-1" data-focus="wait">${o?a(Nt[o.kind]):l`<bdi>${t.title||a("teach.untitled")}</bdi>`}
        ${dt(a,t.simulated)}</h2>
      <div class="fk-actions">
        ${o?this.controls(o):$("classes",a("teach.classes"),()=>this.send({type:"enter"}))}${e}
      </div>
    </div>`}activityStage(t){switch(t.kind){case"ask":return this.asking?.view();case"draw":return Es(this,t);case"duel":return Ts(this,t);case"tables":return this.tables?.view()}}view(t=u){let{t:e}=this.host,{screen:a}=this;if(this.#t)return l`<p class="fk-notice" role="alert">${e("teach.needs_app")}</p>`;let o=this.host.client.trouble?e(this.host.client.trouble):Ht(e,a?.notice??null),n=l`<p class="fk-notice fk-offline" role="alert">${o}</p>`;if(!a?.room)return l`<div class="fk-teach fk-no-class">${n}${a?this.classes.view(a,t):l`<p role="status">${e("teach.connecting")}</p>${t}`}</div>`;let{room:i,activity:r}=a,c=$("reopen",e("teach.reopen"),()=>this.send({type:"open",on:!0}),{main:!0});return l`<div class="fk-teach" data-code=${i.code} data-activity=${r?.kind??"lobby"} data-status=${r?.status??u}>
      ${n}${this.head(i,t)}
      <div class="fk-teach-stage">
        ${i.open?u:l`<p class="fk-notice fk-closed-class">${e("teach.closed")} ${c}</p>`}
        ${A(r?.number,r?this.activityStage(r):this.lobby.view(a))}
      </div>
      <div class="fk-teach-side">${r&&i.open?gt(this,i,!1):u}${this.roster.view(a)}</div>
    </div>`}};var Ta=()=>`${location.origin}${document.documentElement.dataset.fkApp}`,Be=()=>`game@${document.documentElement.dataset.fkApp}`,Na=()=>new URL(w.get(Be())??"",`${Ta()}play`);function Bs(s){let t=new URLSearchParams(location.search).get("game"),e=location.pathname.slice(E().length).split("/")[0];s?w.set(Be(),`${e}${us()?"/":""}${location.search}`):Na().searchParams.get("game")===t&&w.set(Be(),"")}var[Ma,Ls]=[800,300],[Oa,js]=[4,30],I=null,Is,qs=(s,t)=>I&&Math.hypot(s.clientX-I.x,s.clientY-I.y)<t;function Ca(s,t){if(!I||!qs(s,s.pointerType==="mouse"?Oa:js))return!1;let e=t.closest("[data-tap]")?.getAttribute("data-tap");return e==="repeat"&&t===I.control?!1:s.timeStamp<(e?I.at+Ls:I.guardedUntil)}function Ra(s){let t=s.target.closest("button, a.fk-button");if(!t||!s.detail||s===Is)return;if(Is=s,Ca(s,t)){s.stopImmediatePropagation(),s.preventDefault();return}let{clientX:e,clientY:a,timeStamp:o}=s,n={x:e,y:a,at:o,guardedUntil:o+Ma,control:t,handling:!0};I=n,setTimeout(()=>Object.assign(n,{handling:!1}))}function Pa(s){s.pointerType==="mouse"&&!qs(s,js)&&(I=null)}function ne(s){s.addEventListener("click",Ra,{capture:!0}),document.addEventListener("pointermove",Pa),s.addEventListener("keydown",t=>t.repeat&&t.key==="Enter"&&t.preventDefault())}function Ie(s){let t=I;return t?.handling&&s.then(()=>{t.guardedUntil=Math.max(t.guardedUntil,performance.now()+Ls)}),s}function ie({t:s,root:t},{title:e,text:a,fields:o,choices:n,dismiss:i}){let r=document.createElement("dialog");r.className="fk fk-dialog",r.lang=s.lang,r.ariaLabel=e,Object.assign(r.dataset,{theme:t.dataset.theme??"",lmSuppressShortcuts:"true"});let c=()=>r.close();return j(l`<form method="dialog">
      <h2 tabindex="-1" autofocus>${e}</h2>
      ${a?l`<p>${a}</p>`:u} ${o}
      <div class="fk-actions">
        ${Object.entries(n).map(([h,p],d)=>l`<button class="fk-button ${d?"":"fk-main"}" value=${h}>${p}</button>`)}
        <button type="button" class="fk-button" data-action="cancel" @click=${c}>${i??s("tools.cancel")}</button>
      </div>
    </form>`,r),ne(r),r.addEventListener("keydown",h=>h.stopPropagation()),document.body.append(r),r.showModal(),r.querySelector("input:not([readonly])")?.focus(),new Promise(h=>r.addEventListener("close",()=>{let p=new FormData(r.firstElementChild);r.remove(),h(r.returnValue?{choice:r.returnValue,typed:p}:null)}))}var Ba=1e6;function re(s,t){let e=async()=>{let{t:a}=s,o={title:a("tools.shows_hands.title"),text:a("tools.shows_hands.about"),choices:{save:a("tools.download")}};if(t&&!await ie(s,o))return;let n=await s.ask({type:"download"});if(!n)return;let i=a(JSON.parse(n).simulated?"tools.file.simulated":"tools.file.game");Yt(xs(i,"json"),n,"application/json")};return $("download",s.t("tools.download"),e)}function le(s,t=s.t("tools.open")){return Gt(t,".json,.txt,application/json",async e=>{let a=await e.slice(0,Ba+1).arrayBuffer().catch(()=>new ArrayBuffer(0));s.send({type:"open"},{bytes:a})})}var Ia=["none","7 4","2 4","10 4 2 4","14 5","4 3"],Ds=s=>`stroke:var(--seat-${s});stroke-dasharray:${Ia[s]}`;function Hs(s,t,e,a,o){let n=Math.max(t.length,1),i=t.quiz?t.step:n,r=t.sizes.filter(([f])=>f<=i),c=Math.max(1,...r.flatMap(([,...f])=>f)),h=f=>100*f/n,p=()=>e.map((f,g)=>{let b=r.map(([v,...y])=>`${h(v)},${100-100*y[g]/c}`);return Ke`<polyline points=${b.join(" ")} style=${Ds(g)} />`}),d=(f,g)=>g.filter(b=>b<=i).map(b=>l`<i class=${f} style="left:${h(b)}%"></i>`),m=s("replay.position",{step:a,length:t.length});return l`<div class="fk-chart">
    <div class="fk-axis" aria-hidden="true"><span>${c}</span><span>0</span></div>
    <div class="fk-plot">
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">${te([t.deal,i],p)}</svg>
      <div class="fk-marks">
        ${d("fk-mark-accusation",t.accusations.map(([f])=>f))}${d("fk-mark-lie",t.unnoticed)}
      </div>
      <span class="fk-cursor" style="left:${h(a)}%"></span>
      <input type="range" min="0" max=${t.length} .value=${W(`${a}`)} aria-label=${s("replay.timeline")}
        aria-valuetext=${m} @input=${f=>o(Number(S(f).value))}>
    </div>
    <ul class="fk-key" aria-label=${s("replay.timeline")}>
      <li><b>${s("replay.timeline")}</b></li>
      ${e.map((f,g)=>l`<li>
          <svg viewBox="0 0 26 6" aria-hidden="true"><path d="M0 3h26" style=${Ds(g)} /></svg><bdi>${f}</bdi>
        </li>`)}
      <li><i class="fk-mark-accusation"></i>${s("replay.accusation")}</li>
      ${t.unnoticed.length?l`<li><i class="fk-mark-lie"></i>${s("log.unnoticed")}</li>`:u}
    </ul>
  </div>`}var Le=s=>Math.round(100*s);function Us(s,t){let{action:e,card:a,claim:o}=rt(t);return e==="concede"?s("board.concede"):e==="accuse"?s(a?"reveal.shout_double":"reveal.shout"):o?s("review.as",{card:x(s,a),claim:s(`a.${o}`)}):x(s,a)}function La(s,{number:t,move:e,other:a,chance:o,other_chance:n,noise:i,lie:r,verdict:c,own:h,met:p},d){let m=(g,b)=>l`<p class="fk-chance" style="--share:${b}">
    <span>${g}</span><b>${s("review.wins",{n:Le(b)})}</b>
  </p>`,f=s(p?"review.met":"review.passed",{verdict:p?s(`verdict.${p}`):""});return/^concede|^play (choice|reverse|double)/.test(e)&&(f=""),h&&(f=s("review.own",{n:Le(r??0),verdict:s(`verdict.${h}`)})),l`<li data-verdict=${c}>
    <h4>${s("review.move",{n:t})}: ${s(`review.${c}`)}</h4>
    ${m(s("review.chosen",{move:Us(s,e)}),o)}${m(s("review.instead",{move:Us(s,a)}),n)}
    <small>${s("review.noise",{n:Le(i)})} ${f}</small>
    ${$("look",s("review.look"),()=>d(t))}
  </li>`}function Fs(s,t,e,{choose:a,look:o,close:n}){let{judged:i,total:r,calibration:c}=t,h={better:0,worse:0,equal:0,...t.verdicts},p=e.map((d,m)=>[`${m}`,d]);return l`<div class="fk-setup fk-review" data-done=${i===r}>
    <div class="fk-setup-head">
      <h2 tabindex="-1" data-focus="first">${s("review.title")}</h2>
      <div class="fk-actions">
        ${D("reviewed",s("review.whose"),p,`${t.seat}`,d=>a(Number(d)))}
        ${$("back",s("tools.to_replay"),n)}
      </div>
    </div>
    ${i<r?l`<label>${s("review.working",{judged:i,total:r})}<progress max=${r} value=${i}></progress></label>`:u}
    <p role="status">${i<r?u:s("review.summary",{total:r,...h})}</p>
    ${t.skipped?l`<p>${s("review.skipped",{n:t.skipped})}</p>`:u}
    ${r?l`<h3>${s("review.top")}</h3>`:u}
    <ol class="fk-decisions">${t.top.map(d=>La(s,d,o))}</ol>
    <h3>${s("review.estimates")}</h3>
    <div>
      ${c.map(d=>l`<p>${s("review.band",d)}</p>`)}
      <small>${s(c.length?"review.too_few":"review.no_estimates")}</small>
    </div>
    <small>${s("review.method",{worlds:t.worlds,bluff:t.bluff})}</small>
  </div>`}var ja={short:"carrot",bomb:"bomb",points:"aubergine"},qa={earlier_accusation:"M6 5v14M19 5l-9 7 9 7z",earlier:"M15 5l-7 7 7 7",play:"M8 5l11 7-11 7z",pause:"M8 5v14M16 5v14",later:"M9 5l7 7-7 7",later_accusation:"M18 5v14M5 5l9 7-9 7z"},ce=class{screen={};board=null;choosing=!1;reviewing=!1;playing=!1;drama=void 0;alarm=new B;constructor(t){this.host=t}show(t){t.scene&&this.board&&t.deal===this.screen.deal?this.board.show(t.scene,this.drama):t.scene&&(this.board=new P(this.host,t.scene,null),this.choosing=this.reviewing=this.playing=!1),this.screen=t,this.host.client.waiting||(this.drama=void 0)}get step(){return this.host.client.pending("seek")?.step??this.screen.step}openReview({scene:t}){let e=Math.max(t.seats.findIndex(a=>!a.bot),0);this.change({reviewing:!0,playing:!1}),this.screen.review||this.host.send({type:"review",seat:this.screen.seat??e})}change(t){Object.assign(this,t),this.host.redraw()}seek(t,e){t<0||t>this.screen.length||t===this.step||(this.host.send({type:"seek",step:t},{latest:"seek"}),this.change({drama:e}))}turnPage(t){return!this.board||this.choosing||this.reviewing?!1:(t>0&&this.board.reveal?this.board.endReveal():this.seek(this.step+t,t>0?void 0:!1),!0)}jump(t){this.drama=!0,this.host.send({type:"jump",forward:t})}drawn(){let{board:t,screen:e}=this;t?.drawn(),!this.playing||this.choosing||e.asking&&!t?.reveal||this.host.client.waiting?this.alarm.clear():t?.reveal?this.alarm.set(`reveal ${e.step}`,ot.normal.reveal,()=>t.endReveal()):e.step===e.length?this.change({playing:!1}):this.alarm.set(`move ${e.step}`,ot.normal.think,()=>this.turnPage(1))}stop(){this.alarm.clear()}chooser(){let{host:t,screen:e}=this,{t:a}=t;return l`<div class="fk-setup fk-chooser">
      <div class="fk-setup-head"><h2 tabindex="-1" data-focus="first">${a("replay.choose")}</h2>${H(t)}</div>
      <div class="fk-examples">
        ${e.examples.map(o=>l`<button type="button" data-example=${o} @click=${()=>this.host.send({type:"example",name:o})}>
            ${k(ja[o])}<b>${a(`replay.${o}.title`)}</b><small>${a(`replay.${o}.about`)}</small>
          </button>`)}
      </div>
      <div class="fk-actions">
        ${le(t)}
        ${this.board?$("back",a("tools.to_replay"),()=>this.change({choosing:!1})):u}
      </div>
      <small>${a("replay.upload_about")}</small>
      <p class="fk-notice" role="alert">${O(a,e.notice)}</p>
    </div>`}transport(t){let{t:e}=this.host,{length:a}=this.screen,o=this.step,n=(c,h,p,d)=>{let m=l`<svg viewBox="0 0 24 24" role="img" aria-label=${h}><title>${h}</title><path d=${qa[c]} /></svg>`;return $(c,m,p,{disabled:d,main:c==="later",focus:c==="later"?"first":void 0})},i=o===a&&!t.reveal,r=()=>this.change({playing:!this.playing});return l`<div class="fk-transport">
      ${Hs(e,this.screen,t.names,o,c=>this.seek(c,!1))}
      <div class="fk-keys" data-tap="repeat">
        <p>${e("replay.position",{step:o,length:a})}</p>
        ${n("earlier_accusation",e("replay.earlier_accusation"),()=>this.jump(!1),o===0)}
        ${n("earlier",e("replay.earlier"),()=>this.turnPage(-1),o===0)}
        ${n(this.playing?"pause":"play",e(this.playing?"tools.pause":"replay.play"),r,i)}
        ${n("later",e("replay.later"),()=>this.turnPage(1),i)}
        ${n("later_accusation",e("replay.later_accusation"),()=>this.jump(!0),o===a)}
      </div>
    </div>`}question({scene:t,names:e}){let{t:a}=this.host,o={name:e[t.turn],accused:e[t.previous],claim:a(`a.${t.claim}`)},n=i=>()=>this.host.decide({type:"guess",accuse:i});return l`<div class="fk-bar fk-question">
      <div class="fk-prompt" role="status"><h2>${a("replay.quiz")}</h2><p>${a("replay.question",o)}</p></div>
      <div class="fk-actions">
        ${$("doubt",a("reveal.shout"),n(!0),{main:!0})}${$("believe",a("replay.believe"),n(!1),{main:!0})}
      </div>
    </div>`}async branch({newest:t,names:e}){let{host:a,screen:o}=this,{t:n}=a;this.change({playing:!1});let i=t.seats.every(h=>h.bot),r=h=>i?h===(t.viewer??t.turn):!t.seats[h].bot,c=await ie(a,{title:n("replay.who_plays"),text:`${n("replay.who_plays_about")} ${o.running?n("replay.replaces"):""}`,fields:l`<div>${e.map((h,p)=>l`<label class="fk-check"><input type="checkbox" name="people" value=${p} ?checked=${r(p)}><bdi>${h}</bdi></label>`)}</div>`,choices:{branch:n("replay.branch")}});c&&a.decide({type:"branch",people:c.typed.getAll("people").map(Number)})}tools(t){let{host:e,screen:a}=this,{t:o}=e,n=t.names.map((r,c)=>[`${c}`,o("replay.as_seen",{name:r})]),i=r=>this.host.send({type:"watch",seat:r?Number(r):null});return l`<div class="fk-tools">
      ${D("seat",o("replay.view"),[["",o("replay.all_up")],...n],`${a.seat??""}`,i)}
      ${N("quiz",o("replay.quiz"),a.quiz,r=>this.host.send({type:"quiz",on:r}))}
      <div class="fk-actions">
        ${$("branch",o("replay.branch"),()=>this.branch(t),{disabled:!!t.newest.result})}
        ${$("review",o("review.open"),()=>this.openReview(t))}
        ${re(e)}${$("other",o("replay.another"),()=>this.change({choosing:!0}))}
        ${a.running&&a.home!=="table"?$("table",o("tools.to_table"),()=>this.host.send({type:"table"})):u}
        ${Wt(e,a)}${H(e)}
      </div>
    </div>`}view(){let{board:t,screen:e}=this,{t:a}=this.host;if(!t||this.choosing)return this.chooser();let{scene:o,names:n,reveal:i}=t;if(this.reviewing&&e.review){let{seat:c}=e.review;return Fs(a,e.review,n,{choose:h=>this.host.send({type:"review",seat:h}),close:()=>this.change({reviewing:!1}),look:h=>{this.change({reviewing:!1}),this.host.send({type:"watch",seat:c}),this.seek(h,!1)}})}let r=e.asking&&!i;return l`<div class="fk-table fk-replay fk-open" role="group" aria-label=${a("board.label")} data-step=${e.step}>
      ${t.felt(o.result?J(t,u):null,O(a,e.notice))}
      ${this.transport(t)}
      ${K(t,{notice:i?"":O(a,e.notice),bar:r?this.question(t):u})}
      <div class="fk-side">${vt(a,o,n)}${this.tools(t)}</div>
      ${t.announcer()}
    </div>`}};var Da=[5,20,35,50,65,80,95];function Ha({host:{t:s},scene:t,names:e},a,o="coach.counted"){let{lie:n,truth:i,bomb:r,forced:c,gain:h,loss:p,estimate:d}=a,m=e[t.previous],f=t.log.at(-1),g=f?.type==="play"&&f.named,b=y=>s("count.cards",{n:Math.round(y)}),v=y=>y<n?"lie":y<n+r?"bomb":"truth";return l`
    <div class="fk-hundred" aria-hidden="true">${Array.from({length:100},(y,$e)=>l`<i data-is=${v($e)}></i>`)}</div>
    <div role="status">
      <h3>${s("coach.lie",{n})}</h3>
      <p>${s("coach.rest",{truth:i,bomb:r})} ${d===null?u:l`<b>${s("coach.yours",{n:d})}</b>`}</p>
      <p>${h===null?u:s("coach.gain",{name:m,cards:b(h)})} ${p===null?u:s("coach.loss",{cards:b(p)})}</p>
    </div>
    <details>
      <summary>${s("coach.why")}</summary>
      <ul>
        <li>${s(o,{claim:s(`card.${t.claim}`),...a.counted})}</li>
        <li>${s(g?"coach.chose":"coach.split",{name:m,forced:c,chosen:n-c})}</li>
        <li>${s("coach.model",{name:m,bomb:a.bomb_rate})}</li>
        <li>${s(a.exact?"coach.exact":"coach.approximate")} ${s("coach.cards_only")}</li>
      </ul>
    </details>`}var Ua=(s,t,e)=>l`<label>${s("coach.assuming",{n:t})}
    <input type="range" name="bluff" min="0" max="100" step="5" value=${t}
      @input=${a=>e(Number(S(a).value))}>
  </label>`;function Vs(s,t){let{t:e,send:a,decide:o}=s.host,n=s.reveal?null:t.advice,i=()=>l`<div class="fk-estimate" role="group" aria-label=${e("coach.question")}>
    <h3>${e("coach.question")}</h3>
    ${Da.map(r=>l`<button type="button" class="fk-button" data-estimate=${r} @click=${()=>o({type:"estimate",lie:r})}>${r}</button>`)}
  </div>`;return l`<div class="fk-odds" role="group" aria-label=${e("coach.title")}>
    ${t.asking&&!s.reveal?i():n?Ha(s,n):l`<p class="fk-quiet fk-estimate">${e("coach.waiting")}</p>`}
    <div class="fk-assumption">
      ${Ua(e,t.bluff,r=>a({type:"coach",bluff:r},{latest:"bluff"}))}
      ${N("asks",e("coach.asks"),t.asks,r=>a({type:"coach",asks:r}))}
    </div>
  </div>`}function Gs({host:{t:s},reveal:t},{advice:e,bluff:a}){return!e||t?u:l`<p class="fk-gist" aria-hidden="true"><b>${s("coach.lie",{n:e.lie})}.</b> ${s("coach.assuming",{n:a})}.</p>`}function he(s,t,e){let o=e&&(s.find(`[data-move="${e}"]`)??s.find(`[data-card="${rt(e).card}"]`))||t&&s.find(`[data-part="${t}"]`);for(let n of s.root.querySelectorAll("[data-pointed]"))n!==o&&n.removeAttribute("data-pointed");o&&o.toggleAttribute("data-pointed",!0)}var[Ws,zs]=["tutorial",1];function de(){let{version:s,chapter:t,step:e,done:a}=w.json(Ws)??{};return s===zs&&Number.isInteger(e)&&Array.isArray(a)?{chapter:t,step:e,done:a}:{chapter:"",step:0,done:[]}}function ue(s,t,e){let a=[...new Set([...de().done,...e?[s]:[]])];w.set(Ws,JSON.stringify({version:zs,chapter:s,step:t,done:a}))}var Ks=[2,3,4,5,6],Mt=class{constructor(t,e,a){this.host=t,this.setup=e,this.count=e.seats.length,this.seats=Array.from({length:Math.max(...Ks)},(o,n)=>({...e.seats[n]??{name:"",bot:e.cast[(n-1)%e.cast.length]}})),this.speed=a,this.openHands=e.open_hands}#t(t,e){Object.assign(t,e),this.host.redraw()}#e(t,e,a){let{t:o}=this.host,i=[...this.setup.cast,...this.setup.seats[e]?.bot==="custom"?["custom"]:[]].map(c=>[c,o("setup.bot",{name:o(`bot.${c}.name`)})]),r=e+1;return l`<li>
      ${U(t,a.trim()||"?",e)}
      <input type="text" name="name" autocomplete="off" maxlength=${this.setup.max_name} placeholder=${a}
        aria-label=${o("setup.name",{n:r})} .value=${W(t.name)}
        @input=${c=>this.#t(t,{name:S(c).value})}>
      ${D("kind",o("setup.kind",{n:r}),[["",o("setup.human")],...i],t.bot??"",c=>this.#t(t,{bot:c||null}))}
      <small>${o(t.bot?`bot.${t.bot}.about`:"setup.human_about")}</small>
    </li>`}view(t,e,a){let{t:o}=this.host,n=this.seats.slice(0,this.count),i=et(o,n),r=h=>{h.preventDefault(),t({type:"deal",seats:n,speed:this.speed,open_hands:this.openHands})},c=Ks.map(h=>[`${h}`,`${h}`]);return l`<form class="fk-setup" @submit=${r}>
      <div class="fk-setup-head"><h2 tabindex="-1" data-focus="first">${o("setup.title")}</h2>${H(this.host)}</div>
      ${st("players",o("setup.players"),c,`${this.count}`,h=>this.#t(this,{count:Number(h)}))}
      <ul>${n.map((h,p)=>this.#e(h,p,i[p]))}</ul>
      <div class="fk-setup-options">
        ${mt(this.host,this.speed,h=>this.#t(this,{speed:h}))}
        ${N("open_hands",l`${o("setup.open_hands")}<small>${o("setup.open_hands_about")}</small>`,this.openHands,h=>this.#t(this,{openHands:h}))}
      </div>
      <p class="fk-notice" role="alert">${a}</p>
      <div class="fk-actions">
        <button type="submit" class="fk-button fk-main" data-action="deal">${o("setup.deal")}</button>
        ${e?$("back",o("setup.back"),e):u}
        ${le(this.host)}
      </div>
    </form>`}};var Fa=3,pe=class{screen={};board=null;form=null;paused=!1;reading=!1;askedAt=-1;alarm=new B;constructor(t){this.host=t}show(t){t.scene?this.board&&t.deal===this.screen.deal?this.board.show(t.scene):(this.board=new P(this.host,t.scene,e=>this.host.decide({type:"move",move:e})),this.form&&requestAnimationFrame(()=>this.host.find(".fk-felt")?.scrollIntoView({block:"nearest"})),this.form=null,this.paused=!1,this.askedAt=-1):this.form??=new Mt(this.host,t.setup,t.speed),this.screen=t,t.hints&&t.scene?.result&&ue("game",0,!0)}change(t){Object.assign(this,t),this.host.redraw()}drawn(){let{board:t,screen:e}=this,a=ot[e.speed];t?.drawn(),e.hints&&he(this.host,null,this.hint?.move??null),this.paused||this.form||this.reading?this.alarm.clear():t?.reveal?this.alarm.set(`reveal ${t.newest.moves}`,a.reveal,()=>t.endReveal()):e.waits_for==="bot"?this.alarm.set(`bot ${t?.newest.moves}`,a.think,()=>this.host.decide({type:"step"})):this.alarm.clear()}stop(){this.alarm.clear()}get notice(){return O(this.host.t,this.screen.notice,this.board?.names)}get hint(){let{scene:t,hint:e}=this.screen,a=(t?.log.filter(o=>o.seat===t.viewer).length??0)<Fa;return!this.board?.reveal&&(a||this.askedAt===t?.moves)?e:null}advice(){let{t}=this.host,e=()=>this.change({askedAt:this.screen.scene?.moves});return l`<div class="fk-advice" aria-live="polite">
      ${this.hint?l`<p><b>${t("hint.ask")}:</b> ${t(this.hint.key)}</p>`:$("hint",t("hint.ask"),e,{disabled:!this.screen.hint})}
    </div>`}handover(t){let{t:e}=this.host;return l`<div class="fk-handover">
      ${xt(5)}
      <div class="fk-prompt"><h2 tabindex="-1" data-focus="grab">${e("board.pass_device",{name:t})}</h2><p>${e("board.look_away")}</p></div>
      ${$("confirm",e("board.confirm",{name:t}),()=>this.host.decide({type:"confirm"}),{main:!0})}
    </div>`}tools(t){let{t:e}=this.host,a=t.scene.seats.some(r=>r.bot),o=t.scene.seats.filter(r=>!r.bot).length>1,n=()=>this.change({form:new Mt(this.host,this.screen.setup,this.screen.speed)}),i=()=>this.change({paused:!this.paused});return l`<div class="fk-tools">
      ${a?mt(this.host,this.screen.speed,r=>this.host.send({type:"speed",speed:r})):u}
      <div class="fk-actions">
        ${$("pause",e(this.paused?"tools.resume":"tools.pause"),i,{main:this.paused})}
        ${$("rules",e("tools.rules"),()=>this.change({reading:!0}))}
        ${N("coach",e("coach.title"),this.screen.coach.on,r=>this.host.send({type:"coach",on:r}))}
        ${re(this.host,o&&!t.scene.hands&&!t.newest.result)}${$("new",e("tools.new"),n)}${Wt(this.host,this.screen)}${H(this.host)}
      </div>
    </div>`}view(){let{board:t,screen:e,host:a}=this,{t:o}=a;if(this.form||!t){let m=t&&(()=>this.change({form:null}));return this.form?.view(a.decide,m,this.notice)}if(this.reading)return ee(o,()=>this.change({reading:!1}));let{scene:n,names:i}=t,r=t.reveal?"reveal":e.waits_for,c=$("again",o("end.again"),()=>this.host.decide({type:"again"}),{main:!0,focus:"grab"}),h=i[n.turn],p=e.coach.on&&r?Vs(t,e.coach):u,d=n.viewer===null&&!n.hands&&r&&r!=="handover";return l`<div class="fk-table ${n.hands?"fk-open":""} ${e.coach.on?"fk-coached":""}" role="group" aria-label=${o("board.label")}
      data-waits=${r??"nothing"} data-state=${a.state} data-speed=${e.speed}>
      ${t.felt(r?null:J(t,l`${c}${$("replay",o("end.replay"),()=>this.host.send({type:"replay"}))}`))}
      ${K(t,{notice:this.notice||(this.paused&&r==="bot"?o("tools.paused"):""),extra:e.hints&&r?this.advice():Gs(t,e.coach),bar:r==="handover"?this.handover(h):void 0,below:d?l`<p class="fk-curtain">${xt(5)}${o("board.hidden")}</p>`:p})}
      <div class="fk-side">${vt(o,n,i)}${this.tools(t)}</div>
      ${t.announcer(r==="handover"?o("board.pass_device",{name:h}):void 0)}
    </div>`}};var fe=class{screen={};board={};listing=!1;read="";alarm=new B;constructor(t){this.host=t}show(t){let e=this.screen.deal===void 0;t.deal===this.screen.deal?this.board.show(t.scene):this.board=new P(this.host,t.scene,a=>this.host.decide({type:"move",move:a})),this.screen=t,e&&this.host.inApp&&w.get("show_me")==="true"&&!t.show_me&&this.host.send({type:"show_me",on:!0}),e&&t.ours&&this.resume(),t.ours&&!this.host.client.waiting&&this.keepPlace()}resume(){let{chapter:t,step:e}=de(),{screen:a}=this,o=e>=0&&e<(a.chapters.find(({id:r})=>r===t)?.steps??0),n=this.host.inApp&&t===a.chapter&&a.step===0,i=t!==a.chapter||e!==a.step;o&&i&&(a.resumes||n)&&this.host.decide({type:"go",chapter:t,step:e})}keepPlace(){let{chapter:t,step:e,at_end:a}=this.screen;if(ue(t,e,e===this.chapter.steps-1&&!a),!this.host.inApp)return;let o=new URL(location.href);o.searchParams.set("chapter",t),o.href!==location.href&&history.replaceState(history.state,"",o)}get chapter(){return this.screen.chapters.filter(({id:t})=>t===this.screen.chapter)[0]}get waits(){return this.board.reveal?"reveal":this.screen.waits_for}turnPage(t){return t<0?this.host.decide({type:"back"}):this.board.reveal?this.board.endReveal():this.host.decide({type:this.screen.at_end&&this.screen.ours?"practise":"next"}),!0}drawn(){let{screen:t,waits:e}=this;this.board.drawn();let a=e!=="bot"&&e!=="reveal";he(this.host,a?t.point:null,a?t.hint:null);let o=`${t.chapter} ${t.step}`;a&&o!==this.read&&this.host.inApp&&(this.host.find(".fk-coach-head")?.scrollIntoView({block:"nearest"}),this.read=o),e==="bot"?this.alarm.set(`${this.host.state}`,ot.normal.think,()=>this.host.decide({type:"step"})):this.alarm.clear()}stop(){this.alarm.clear()}say(t){let{t:e}=this.host,a=n=>typeof n=="number"?`${n}`:n.seats?e.list(n.seats.map(i=>et(e,this.board.scene.seats)[i])):n.cards!==void 0?e("count.cards",{n:n.cards}):n.card?x(e,n.card):e(`a.${n.vegetable}`),{facts:o}=this.screen;return e.say(t).replace(/\{(\w+)\}/g,(n,i)=>Object.hasOwn(o,i)?a(o[i]):n)}options(){let{t}=this.host,{options:e}=this.screen;return l`<div class="fk-options">
      ${e.map(({seat:a,cards:o,tried:n},i)=>{let r=a===null?t("tutorial.nobody"):this.board.names[a];return l`<button type="button" class="fk-button ${n?"fk-tried":""}" data-option=${i}
          data-focus=${i?u:"first"} @click=${()=>this.host.decide({type:"answer",option:i})}>
          ${o===null?r:`${Kt(r)}: ${t("count.cards",{n:o})}`}
        </button>`})}
    </div>`}list(){let{t}=this.host,e=this.screen.ours?de().done:[],a=n=>{this.listing=!1,this.host.decide({type:"go",chapter:n})};return l`<ol class="fk-chapters" @keydown=${n=>n.key==="Escape"&&this.toggleList()}>
      ${this.screen.chapters.map(({id:n,title:i},r)=>l`<li><button type="button" data-chapter=${n} data-done=${e.includes(n)}
          aria-current=${n===this.screen.chapter} data-focus=${n===this.screen.chapter?"grab":u}
          @click=${()=>a(n)}>
          <b>${r+1}</b>${t.say(i)}${e.includes(n)?l`<span class="fk-unseen">, ${t("tutorial.done")}</span>`:u}
        </button></li>`)}
    </ol>`}setShowMe(t){this.host.inApp&&w.set("show_me",`${t}`),this.host.send({type:"show_me",on:t})}toggleList(){this.listing=!this.listing,this.host.redraw()}coach(){let{host:t,screen:e,board:a,waits:o,chapter:n}=this,{t:i}=t,r=o!=="bot"&&o!=="reveal",c=o==="bot"?At(i,a.scene,a.names)||"\u2026":"",h=e.notice?.key==="why.this_step"&&e.why,[p,d]=[e.chapters.indexOf(n)+1,e.step===n.steps-1],m=d&&r?"tutorial.next_chapter":"tutorial.next";e.at_end&&e.ours&&(m="tutorial.practise");let f=!(o==="move"||o==="answer")||e.show_me,g=e.at_end&&!e.ours&&r;return l`<div class="fk-coach">
      <div class="fk-coach-head">
        <h2>${e.chapters.length>1?`${p}. `:""}${i.say(n.title)}</h2>
        <p class="fk-dots" role="img" aria-label=${i("tutorial.position",{step:e.step+1,length:n.steps})}>
          ${Array.from({length:n.steps},(b,v)=>l`<i class=${v<=e.step?"fk-reached":""}></i>`)}
        </p>
      </div>
      <div class="fk-caption" aria-live="polite">
        ${e.praised&&o!=="bot"?l`<b class="fk-praise">${i("tutorial.praise")}</b>`:u}
        ${r?A(`${e.chapter} ${e.step}`,l`<span>${this.say(e.say)}</span>`):l`<span class="fk-quiet" aria-hidden="true">${c}</span>`}
      </div>
      ${o==="answer"?this.options():u}
      <p class="fk-notice" role="alert">${h?this.say(h):O(i,e.notice)}</p>
      <div class="fk-pager">
        <div class="fk-actions" data-tap="brisk">
          ${$("back",i("tutorial.back"),()=>this.turnPage(-1),{disabled:p===1&&e.step===0})}
          ${$("next",i(m),()=>this.turnPage(1),{main:f,disabled:g,focus:o==="bot"?"wait":f?"first":void 0})}
        </div>
        <div class="fk-actions">
          ${e.chapters.length>1?$("chapters",i("tutorial.chapters"),()=>this.toggleList()):u}
          ${N("show_me",i("tutorial.show_me"),e.show_me,b=>this.setShowMe(b))}
          ${H(t)}
        </div>
      </div>
    </div>`}view(){let{board:t,screen:e,waits:a}=this,{t:o}=this.host;if(this.listing)return l`<div class="fk-setup">
        <h2>${o("tutorial.chapters")}</h2>${this.list()}
        <div class="fk-actions">${$("close",o("tools.to_tutorial"),()=>this.toggleList())}</div>
      </div>`;let n=a==="move"&&t.scene.accusable?l`<div class="fk-bar">${Pe(t)}</div>`:u;return l`<div class="fk-table fk-tutorial" role="group" aria-label=${o("board.label")} data-waits=${a}
      data-state=${this.host.state} data-chapter=${e.chapter} data-step=${e.step}>
      ${this.coach()}
      ${t.felt(t.scene.result?J(t,u):null)}
      ${K(t,{bar:n})}
      ${t.announcer("")}
    </div>`}};var Va={table:pe,replay:ce,tutorial:fe};function Js(s){let t,e;return{show({shown:a,...o}){let n={...a,...o};n.showing!==t&&(e?.stop?.(),t=n.showing,e=new Va[t](s)),e.show(n),s.inApp&&Bs(n.running)},view:()=>A(t,e.view()),drawn:()=>e.drawn?.(),stop:()=>e.stop?.(),turnPage:a=>e.turnPage?.(a)??!1}}var Ot=document.documentElement,Ga={ArrowRight:1,PageDown:1,ArrowLeft:-1,PageUp:-1},je=class{constructor(t,e){this.setting=t,this.client=t.client,this.inApp="fkApp"in Ot.dataset,this.root=document.createElement("div"),this.root.className="fk fk-widget",this.root.dataset.lmSuppressShortcuts="true",ne(this.root),this.t=this.#t(),this.component=e(this)}#t(){let t=[this.chosenLanguage,this.inApp?Ot.lang:null,...navigator.languages],e=this.inApp?void 0:document.body.dataset.jpThemeLight,a=e?e==="false":matchMedia("(prefers-color-scheme: dark)").matches;return this.root.dataset.theme=Ot.dataset.fkTheme??(a?"dark":"light"),this.root.lang=ys(this.setting.catalogue,t),ws(this.setting.catalogue,this.root.lang)}adapt(){this.t=this.#t(),this.redraw()}get chosenLanguage(){return this.setting.model?.get("lang")??null}get state(){return this.client.frame?.state}send=(t,e)=>Ie(this.client.send(t,e));decide=t=>Ie(this.client.decide(t));ask=t=>this.client.ask(t);#e=null;update=()=>{let{frame:t,connected:e}=this.client,[a,o]=[t!==this.#e,this.#e];this.#e=t,this.root.toggleAttribute("data-connected",e),!(t&&a&&this.component.show(t.screen)===!1&&o)&&this.redraw()};onKey=t=>{let e=Ga[t.key],a=t.target.matches("select, input[type=text], [type=range]"),o=!(t.altKey||t.ctrlKey||t.metaKey||t.shiftKey);e&&o&&(!a||t.key.startsWith("Page"))&&this.component.turnPage?.(e)&&t.preventDefault()};speak(t){this.setting.model?.set("lang",t),this.setting.model?.save_changes()}get focused(){return this.root.contains(document.activeElement)}redraw(){if(!this.#e){let n=this.inApp?u:l`<p class="fk-quiet" role="status">${this.t("tools.opening")}</p>`;return void j(this.component.opening?.()??n,this.root)}let t=this.focused,e=this.find('[data-focus="grab"]');j(this.component.view(),this.root);let a=this.find('[data-focus="grab"]'),o=!this.focused||document.activeElement?.matches('[data-focus="wait"], :disabled');t&&a&&(a!==e||o)?a.focus():t&&o&&(this.find('[data-focus="first"]')??this.find('[data-focus="wait"]'))?.focus({preventScroll:!0}),this.component.drawn?.()}find(t){return this.root.querySelector(t)}};function me(s,t,e){let a=new je(e,s),o=()=>a.adapt(),n=new MutationObserver(o);n.observe(Ot,{attributeFilter:["lang","data-fk-theme"]}),n.observe(document.body,{attributeFilter:["data-jp-theme-light"]});let i=e.client.subscribe(a.update);e.model?.on("change:lang",o);let r=a.inApp?Ot:a.root;r.addEventListener("keydown",a.onKey),t.classList.add("fk-holder"),t.append(a.root),a.update();let c=()=>{n.disconnect(),r.removeEventListener("keydown",a.onKey),i(),e.model?.off("change:lang",o),a.component.stop?.()};return{host:a,component:a.component,stop:c}}function Ys(s){let t,e={},a=!1;return{async connect(o){let n=await s;if(a)return;t=n;let i=()=>o.heard(JSON.parse(n.get("_frame")));Object.assign(e,{"change:_frame":i,"msg:custom":o.heard.bind(o)});for(let[r,c]of Object.entries(e))n.on(r,c);o.opened(),i()},write(o,n){try{t?.send(o,void 0,n&&[n])}catch{}},close(){a=!0;for(let[o,n]of Object.entries(e))t?.off(o,n)}}}var Xs=s=>({open:s,render:({model:t,el:e})=>s({el:e,model:t,line:()=>Ys(t),catalogue:JSON.parse(t.get("_texts")),first:JSON.parse(t.get("_frame"))})});function Qs(s,{el:t,catalogue:e,first:a,line:o,model:n},{memory:i,outbox:r}={}){let c=new ft(o(),{first:a,memory:i,outbox:n?void 0:r}),{host:h,stop:p}=me(s,t,{client:c,catalogue:e,model:n}),d=Object.assign(document.createElement("p"),{className:"fk fk-waiting",role:"status"});return(h.inApp?document.body:t).append(d),c.subscribe(()=>{d.textContent=c.slow&&c.frame?h.t("tools.waiting"):""}),()=>{p(),c.close(),d.remove()}}var Uc=Xs(s=>{let{el:t,catalogue:e,model:a}=s,[o,n,i]=[0,1,2].map(()=>document.createElement("div")),r=null,c=()=>{r?.(),r=null,n.replaceChildren(),i.remove(),o.hidden=!1,d.host.find("[data-action=replay]")?.focus()},h=f=>{if(r)return;let{root:g,t:b}=d.host;r=Qs(y=>(y.send({type:"open",file:f}),Js(y)),{...s,el:n,first:null}),i.className="fk fk-widget fk-replaying",i.dataset.theme=g.dataset.theme,j(l`${$("to-class",b("teach.back"),c,{main:!0})} ${dt(b,d.room?.simulated)}`,i),o.hidden=!0,n.before(i),i.querySelector("button")?.focus()};t.classList.add("fk-holder"),t.append(o,n);let p=Ps(),{component:d,stop:m}=me(f=>new oe(f,h),o,{client:p,catalogue:e,model:a});return document.documentElement.dataset.fkApp||d.checkServer(),()=>{r?.(),m(),p.close()}});export{Uc as default};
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

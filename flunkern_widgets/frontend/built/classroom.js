var be=globalThis,qe=a=>a,Ct=be.trustedTypes,De=Ct?Ct.createPolicy("lit-html",{createHTML:a=>a}):void 0,ve="$lit$",L=`lit$${Math.random().toFixed(9).slice(2)}$`,ke="?"+L,ta=`<${ke}>`,Q=document,yt=()=>Q.createComment(""),wt=a=>a===null||typeof a!="object"&&typeof a!="function",ye=Array.isArray,We=a=>ye(a)||typeof a?.[Symbol.iterator]=="function",ge=`[ 	
\f\r]`,kt=/<(?:(!--|\/[^a-zA-Z])|(\/?[a-zA-Z][^>\s]*)|(\/?$))/g,He=/-->/g,Ue=/>/g,Y=RegExp(`>|${ge}(?:([^\\s"'>=/]+)(${ge}*=${ge}*(?:[^ 	
\f\r"'\`<>=]|("|')|))|$)`,"g"),Fe=/'/g,Ve=/"/g,ze=/^(?:script|style|textarea|title)$/i,we=a=>(t,...e)=>({_$litType$:a,strings:t,values:e}),l=we(1),Ke=we(2),Ga=we(3),_=Symbol.for("lit-noChange"),u=Symbol.for("lit-nothing"),Ge=new WeakMap,X=Q.createTreeWalker(Q,129);function Je(a,t){if(!ye(a)||!a.hasOwnProperty("raw"))throw Error("invalid template strings array");return De!==void 0?De.createHTML(t):t}var Ye=(a,t)=>{let e=a.length-1,s=[],o,n=t===2?"<svg>":t===3?"<math>":"",i=kt;for(let r=0;r<e;r++){let c=a[r],h,p,d=-1,m=0;for(;m<c.length&&(i.lastIndex=m,p=i.exec(c),p!==null);)m=i.lastIndex,i===kt?p[1]==="!--"?i=He:p[1]!==void 0?i=Ue:p[2]!==void 0?(ze.test(p[2])&&(o=RegExp("</"+p[2],"g")),i=Y):p[3]!==void 0&&(i=Y):i===Y?p[0]===">"?(i=o??kt,d=-1):p[1]===void 0?d=-2:(d=i.lastIndex-p[2].length,h=p[1],i=p[3]===void 0?Y:p[3]==='"'?Ve:Fe):i===Ve||i===Fe?i=Y:i===He||i===Ue?i=kt:(i=Y,o=void 0);let f=i===Y&&a[r+1].startsWith("/>")?" ":"";n+=i===kt?c+ta:d>=0?(s.push(h),c.slice(0,d)+ve+c.slice(d)+L+f):c+L+(d===-2?r:f)}return[Je(a,n+(a[e]||"<?>")+(t===2?"</svg>":t===3?"</math>":"")),s]},_t=class a{constructor({strings:t,_$litType$:e},s){let o;this.parts=[];let n=0,i=0,r=t.length-1,c=this.parts,[h,p]=Ye(t,e);if(this.el=a.createElement(h,s),X.currentNode=this.el.content,e===2||e===3){let d=this.el.content.firstChild;d.replaceWith(...d.childNodes)}for(;(o=X.nextNode())!==null&&c.length<r;){if(o.nodeType===1){if(o.hasAttributes())for(let d of o.getAttributeNames())if(d.endsWith(ve)){let m=p[i++],f=o.getAttribute(d).split(L),g=/([.?@])?(.*)/.exec(m);c.push({type:1,index:n,name:g[2],strings:f,ctor:g[1]==="."?Pt:g[1]==="?"?Bt:g[1]==="@"?It:tt}),o.removeAttribute(d)}else d.startsWith(L)&&(c.push({type:6,index:n}),o.removeAttribute(d));if(ze.test(o.tagName)){let d=o.textContent.split(L),m=d.length-1;if(m>0){o.textContent=Ct?Ct.emptyScript:"";for(let f=0;f<m;f++)o.append(d[f],yt()),X.nextNode(),c.push({type:2,index:++n});o.append(d[m],yt())}}}else if(o.nodeType===8)if(o.data===ke)c.push({type:2,index:n});else{let d=-1;for(;(d=o.data.indexOf(L,d+1))!==-1;)c.push({type:7,index:n}),d+=L.length-1}n++}}static createElement(t,e){let s=Q.createElement("template");return s.innerHTML=t,s}};function Z(a,t,e=a,s){if(t===_)return t;let o=s!==void 0?e._$Co?.[s]:e._$Cl,n=wt(t)?void 0:t._$litDirective$;return o?.constructor!==n&&(o?._$AO?.(!1),n===void 0?o=void 0:(o=new n(a),o._$AT(a,e,s)),s!==void 0?(e._$Co??=[])[s]=o:e._$Cl=o),o!==void 0&&(t=Z(a,o._$AS(a,t.values),o,s)),t}var Rt=class{constructor(t,e){this._$AV=[],this._$AN=void 0,this._$AD=t,this._$AM=e}get parentNode(){return this._$AM.parentNode}get _$AU(){return this._$AM._$AU}u(t){let{el:{content:e},parts:s}=this._$AD,o=(t?.creationScope??Q).importNode(e,!0);X.currentNode=o;let n=X.nextNode(),i=0,r=0,c=s[0];for(;c!==void 0;){if(i===c.index){let h;c.type===2?h=new nt(n,n.nextSibling,this,t):c.type===1?h=new c.ctor(n,c.name,c.strings,this,t):c.type===6&&(h=new Lt(n,this,t)),this._$AV.push(h),c=s[++r]}i!==c?.index&&(n=X.nextNode(),i++)}return X.currentNode=Q,o}p(t){let e=0;for(let s of this._$AV)s!==void 0&&(s.strings!==void 0?(s._$AI(t,s,e),e+=s.strings.length-2):s._$AI(t[e])),e++}},nt=class a{get _$AU(){return this._$AM?._$AU??this._$Cv}constructor(t,e,s,o){this.type=2,this._$AH=u,this._$AN=void 0,this._$AA=t,this._$AB=e,this._$AM=s,this.options=o,this._$Cv=o?.isConnected??!0}get parentNode(){let t=this._$AA.parentNode,e=this._$AM;return e!==void 0&&t?.nodeType===11&&(t=e.parentNode),t}get startNode(){return this._$AA}get endNode(){return this._$AB}_$AI(t,e=this){t=Z(this,t,e),wt(t)?t===u||t==null||t===""?(this._$AH!==u&&this._$AR(),this._$AH=u):t!==this._$AH&&t!==_&&this._(t):t._$litType$!==void 0?this.$(t):t.nodeType!==void 0?this.T(t):We(t)?this.k(t):this._(t)}O(t){return this._$AA.parentNode.insertBefore(t,this._$AB)}T(t){this._$AH!==t&&(this._$AR(),this._$AH=this.O(t))}_(t){this._$AH!==u&&wt(this._$AH)?this._$AA.nextSibling.data=t:this.T(Q.createTextNode(t)),this._$AH=t}$(t){let{values:e,_$litType$:s}=t,o=typeof s=="number"?this._$AC(t):(s.el===void 0&&(s.el=_t.createElement(Je(s.h,s.h[0]),this.options)),s);if(this._$AH?._$AD===o)this._$AH.p(e);else{let n=new Rt(o,this),i=n.u(this.options);n.p(e),this.T(i),this._$AH=n}}_$AC(t){let e=Ge.get(t.strings);return e===void 0&&Ge.set(t.strings,e=new _t(t)),e}k(t){ye(this._$AH)||(this._$AH=[],this._$AR());let e=this._$AH,s,o=0;for(let n of t)o===e.length?e.push(s=new a(this.O(yt()),this.O(yt()),this,this.options)):s=e[o],s._$AI(n),o++;o<e.length&&(this._$AR(s&&s._$AB.nextSibling,o),e.length=o)}_$AR(t=this._$AA.nextSibling,e){for(this._$AP?.(!1,!0,e);t!==this._$AB;){let s=qe(t).nextSibling;qe(t).remove(),t=s}}setConnected(t){this._$AM===void 0&&(this._$Cv=t,this._$AP?.(t))}},tt=class{get tagName(){return this.element.tagName}get _$AU(){return this._$AM._$AU}constructor(t,e,s,o,n){this.type=1,this._$AH=u,this._$AN=void 0,this.element=t,this.name=e,this._$AM=o,this.options=n,s.length>2||s[0]!==""||s[1]!==""?(this._$AH=Array(s.length-1).fill(new String),this.strings=s):this._$AH=u}_$AI(t,e=this,s,o){let n=this.strings,i=!1;if(n===void 0)t=Z(this,t,e,0),i=!wt(t)||t!==this._$AH&&t!==_,i&&(this._$AH=t);else{let r=t,c,h;for(t=n[0],c=0;c<n.length-1;c++)h=Z(this,r[s+c],e,c),h===_&&(h=this._$AH[c]),i||=!wt(h)||h!==this._$AH[c],h===u?t=u:t!==u&&(t+=(h??"")+n[c+1]),this._$AH[c]=h}i&&!o&&this.j(t)}j(t){t===u?this.element.removeAttribute(this.name):this.element.setAttribute(this.name,t??"")}},Pt=class extends tt{constructor(){super(...arguments),this.type=3}j(t){this.element[this.name]=t===u?void 0:t}},Bt=class extends tt{constructor(){super(...arguments),this.type=4}j(t){this.element.toggleAttribute(this.name,!!t&&t!==u)}},It=class extends tt{constructor(t,e,s,o,n){super(t,e,s,o,n),this.type=5}_$AI(t,e=this){if((t=Z(this,t,e,0)??u)===_)return;let s=this._$AH,o=t===u&&s!==u||t.capture!==s.capture||t.once!==s.once||t.passive!==s.passive,n=t!==u&&(s===u||o);o&&this.element.removeEventListener(this.name,this,s),n&&this.element.addEventListener(this.name,this,t),this._$AH=t}handleEvent(t){typeof this._$AH=="function"?this._$AH.call(this.options?.host??this.element,t):this._$AH.handleEvent(t)}},Lt=class{constructor(t,e,s){this.element=t,this.type=6,this._$AN=void 0,this._$AM=e,this.options=s}get _$AU(){return this._$AM._$AU}_$AI(t){Z(this,t)}},Xe={M:ve,P:L,A:ke,C:1,L:Ye,R:Rt,D:We,V:Z,I:nt,H:tt,N:Bt,U:It,B:Pt,F:Lt},ea=be.litHtmlPolyfillSupport;ea?.(_t,nt),(be.litHtmlVersions??=[]).push("3.3.3");var j=(a,t,e)=>{let s=e?.renderBefore??t,o=s._$litPart$;if(o===void 0){let n=e?.renderBefore??null;s._$litPart$=o=new nt(t.insertBefore(yt(),n),n,void 0,e??{})}return o._$AI(a),o};var k=a=>l`<span class="fk-art" data-art=${a}></span>`;var Qe=["aubergine","tomato","carrot","pepper","potato","cucumber"],it=["bomb","choice","reverse","double"];function M(a){let[t,e=""]=a.split("-");return{kind:t,value:e}}function rt(a){let[t,e,,s]=a.split(" ");return{move:a,action:t,card:e,claim:s}}function x(a,t){let{kind:e,value:s}=M(t);return`${a(`card.${e}`)} ${s}`.trim()}function T(a,t){let{kind:e,value:s}=M(t),o=it.includes(e)&&e!=="bomb"?a(`short.${e}`):a(`card.${e}`);return l`<span class="fk-card ${s?"":"fk-action"}" data-kind=${e} aria-hidden="true">
    ${s?l`<b data-digits=${s.length}>${s}</b>`:u}${k(e)}<i>${o}</i>
  </span>`}var F=()=>l`<span class="fk-back fk-art" data-art="back"></span>`;function xt(a){let t=Math.min(a,7);return l`<span class="fk-fan" aria-hidden="true">
    ${Array.from({length:t},(e,s)=>l`<span style="--i:${s-(t-1)/2}">${F()}</span>`)}
  </span>`}var jt=(a,t)=>l`<span class="fk-flip" ?data-up=${!!t}>${F()}${t?T(a,t):u}</span>`;function Ze(a,{card:t,claim:e,double:s,verdict:o,count:n,owed:i},r,c=""){let{kind:h,value:p}=M(t),d=a("count.cards",{n}),m=d;n<i?m=a("penalty.short",{cards:d,owed:i}):s&&(m=a(p?"penalty.doubled":"penalty.not_doubled",{cards:d,value:p}));let f=p&&a(`a.${h}`);return a(`reveal.${c}${o}`,{...r,claim:a(`a.${e}`),card:f,value:p,penalty:m})}function ts(a,t,e,s,o,n){return l`<div class="fk-reveal" data-verdict=${s?.verdict??u}>
    ${s?l`<p class="fk-shout">${t.accuser?l`<small><bdi>${t.accuser}</bdi>:</small>`:u} ${a(s.double?"reveal.shout_double":"reveal.shout")}</p>`:u}
    <div class="fk-evidence">
      <p class="fk-bubble" data-kind=${e}>
        <small>${t.says||a("pile.claim")}</small>${k(e)}<b>${a(`card.${e}`)}</b>
      </p>
      ${jt(a,s?.card??null)}
      ${s?l`<p class="fk-verdict"><b>${a(`verdict.${s.verdict}`)}</b><span>+${s.count}</span><small><bdi>${t.taker}</bdi></small></p>`:u}
    </div>
    <p class="fk-sentence">${o}</p>
    ${n}
  </div>`}function et(a,t){let e=t.map(({name:s,bot:o},n)=>s||a(o?`bot.${o}.name`:"board.player",{n:n+1}));return e.map((s,o)=>{let n=e.slice(0,o).filter(i=>i===s).length;return n?`${s} ${n+1}`:s})}var lt=a=>a.own_device||a.seats.filter(t=>!t.bot).length===1?a.viewer:null;function es(a,t){let[e,s]=[et(a,t.seats),lt(t)];return s===null||t.seats[s].name?e:Object.assign(e,{[s]:a("board.yourself"),you:s})}var qt=(a,t,e)=>a(e===t.you?"pile.you_say":"pile.says",{name:t[e]});function _e(a,t,e){let s=e.you===t.accused?"you_accused.":e.you===t.seat?"you_accuser.":"";return Ze(a,t,{accused:e[t.accused],accuser:e[t.seat]},s)}function xe(a,t,e,s){let o=e[t.seat],n=t.seat===e.you?"log.you":"log";if(t.type==="concession")return a(`${n}.concede`,{name:o});if(t.type==="accusation"){let c=t.ran_out?` ${a(s?"log.ran_out":"log.reshuffle")}`:"";return`${a(`${n}.accuse`,{name:o})} ${_e(a,t,e)}${c}`}let i=a(`a.${t.claim}`);if(!t.face_up)return a(`${n}.${t.named?"open":"follow"}`,{name:o,claim:i});let r=t.named&&t.card!=="choice"?` ${a("log.named",{claim:i})}`:"";return a(`${n}.${t.card}`,{name:o,claim:i})+r}function ct(a,t,e){if(t.result){let{winners:r,reason:c}=t.result,h=r.filter(f=>f!==lt(t)),[p,d]=h.length<r.length?["end.you_win","end.you_share"]:["end.winner","end.winners"],m=a.list(h.map(f=>e[f]));return[a(r.length>1?d:p,{names:m}),a(`end.${c}`)]}let s=e[t.turn];if(!t.legal_moves.length)return[a(t.turn===e.you?"board.your_turn":"board.their_turn",{name:s}),At(a,t,e)];let o=a(lt(t)===null?"board.named_turn":"board.your_turn",{name:s});if(!t.claim)return[o,a("board.open")];let n=t.legal_moves.includes("concede")?"board.last_card":"board.follow_or_accuse",i={claim:a(`a.${t.claim}`),name:e[t.previous]};return[o,a(t.accusable?n:"board.follow",i)]}function At(a,t,e){let s=t.log.at(-1);return s?xe(a,s,e,t.draw_size===0):""}function O(a,t,e=[]){if(!t)return"";let{seat:s,why:o}=t.values;return a(t.key,{...t.values,name:e[Number(s)]??"",why:o?a(`${o}`):""})}var ht=a=>({t:a,say:a.say,act(){},drag(){}}),Ae=(a,t)=>a("class.student",{n:t}),C=(a,t)=>"bot"in t?a(`bot.${t.bot}.name`):t.name||Ae(a,t.number),ss=a=>"away"in a&&a.away;function Se(a,t){let e=C(a,t);return"bot"in t?{name:e,bot:t.bot}:{name:e,bot:t.away?"mystery":null,number:t.name?void 0:t.number}}var as=(a,{scene:t,people:e})=>({...t,seats:e.map(s=>Se(a,s)),own_device:!0}),Dt=a=>`${a.slice(0,3)} ${a.slice(3)}`,dt=(a,t)=>t?l`<mark class="fk-simulated">${a("class.simulated")}</mark>`:u;function Ht(a,t){let e=t?.values.says;return e&&typeof e=="object"?a.say(e):O(a,t)}var q={ATTRIBUTE:1,CHILD:2,PROPERTY:3,BOOLEAN_ATTRIBUTE:4,EVENT:5,ELEMENT:6},V=a=>(...t)=>({_$litDirective$:a,values:t}),R=class{constructor(t){}get _$AU(){return this._$AM._$AU}_$AT(t,e,s){this._$Ct=t,this._$AM=e,this._$Ci=s}_$AS(t,e){return this.update(t,e)}update(t,e){return this.render(...e)}};var{I:sa}=Xe,os=a=>a;var is=a=>a.strings===void 0,ns=()=>document.createComment(""),ut=(a,t,e)=>{let s=a._$AA.parentNode,o=t===void 0?a._$AB:t._$AA;if(e===void 0){let n=s.insertBefore(ns(),o),i=s.insertBefore(ns(),o);e=new sa(n,i,a,a.options)}else{let n=e._$AB.nextSibling,i=e._$AM,r=i!==a;if(r){let c;e._$AQ?.(a),e._$AM=a,e._$AP!==void 0&&(c=a._$AU)!==i._$AU&&e._$AP(c)}if(n!==o||r){let c=e._$AA;for(;c!==n;){let h=os(c).nextSibling;os(s).insertBefore(c,o),c=h}}}return e},G=(a,t,e=a)=>(a._$AI(t,e),a),aa={},pt=(a,t=aa)=>a._$AH=t,rs=a=>a._$AH,Ut=a=>{a._$AR(),a._$AA.remove()};var A=V(class extends R{constructor(){super(...arguments),this.key=u}render(a,t){return this.key=a,t}update(a,[t,e]){return t!==this.key&&(pt(a),this.key=t),e}});var ls=a=>Intl.Segmenter?Array.from(new Intl.Segmenter().segment(a),({segment:t})=>t):[...a],cs=a=>a.replace(/\p{Surrogate}/gu,"\uFFFD");var[oa,na]=[700,5e3],hs=50,ds=1,ia={key:"tools.waiting",values:{}},ft=class{frame=null;trouble=null;slow=!1;#t=!1;#e=!1;#a=!1;#s=[];#o=null;#l=new Set;#n={slow:0,resend:0};#c;#i;#r;constructor(t,{first:e=null,memory:s,outbox:o}={}){this.#c=t,this.#i=s,this.#r=o,this.#e=(s?.load()??null)!==null,this.frame=this.#e?null:e,this.#v(),this.#p(),t.connect(this)}get connected(){return this.#t&&!this.#e}get waiting(){return this.#s.length>0}send(t,e){return this.#h({kind:"intent",intent:t,...e})}decide(t){if(this.#s.some(({kind:s})=>s==="decision"))return Promise.resolve({stale:!0});let e=this.waiting||this.#o?.message.kind==="more"?void 0:this.frame?.state;return this.#h({kind:"decision",intent:t,state:e})}async ask(t){return(await this.#h({kind:"query",intent:t})).answer}pending(t){return this.#s.filter(e=>e.latest===t).at(-1)?.intent}greet=()=>{this.#e=(this.#i?.load()??null)!==null,this.#d()};subscribe(t){return this.#l.add(t),()=>this.#l.delete(t)}close(){this.#t=!1;for(let t of Object.values(this.#n))clearTimeout(t);this.#c.close()}opened(){this.#t=!0,this.greet()}heard(t){let e=this.#o&&t.request===this.#o.request?this.#o.message:null;e&&this.#$(),e?.kind==="hello"&&(this.#e=!1,t.failed&&this.#i?.refused?.(t.failed));let{answer:s,...o}=t;this.#e||(t.snapshot!=null&&this.#i?.save(t.snapshot,t.screen)===!1&&(this.#e=this.#i?.load()!=null),this.#e||([this.frame,this.trouble]=[o,null])),e&&this.#b(e,t),this.#f(),this.#d()}lost(t,e=!1){this.#o&&(this.#o.message.mayBeDone=!0),this.#t=!1,this.#$(),this.trouble=t??this.trouble,e&&this.#u(this.#s,{failed:{key:`${t}`,values:{}}}),this.#f()}#h(t){let e=this.#s.at(-1);return t.latest&&t.latest===e?.latest&&e.state===void 0&&this.#s.pop()?.resolve?.({stale:!0}),this.#s.length>=hs?Promise.resolve({failed:ia}):new Promise(o=>{this.#s.push({...t,resolve:o}),this.#a=!1,this.#p(),this.#d(),this.#m()})}#g(){if(this.#e)return{kind:"hello",intent:{type:"hello",snapshot:this.#i?.load()}};if(!this.frame)return;let t=this.frame.busy&&!this.#a;return this.#s[0]??(t?{kind:"more",intent:{type:"more"}}:void 0)}#d(){let t=this.#t&&!this.#o&&this.#g();if(!t)return;t.kind!=="hello"&&t.state===void 0&&(t.state=this.frame?.state,t.kind!=="more"&&this.#m());let e=Math.random(),s=JSON.stringify({...t.intent,request:e,state:t.state},(n,i)=>typeof i=="string"?cs(i):i),o=n=>{this.#n.resend=setTimeout(()=>{t.mayBeDone=!0,o(2*n)},n),this.#c.write(JSON.parse(s),t.bytes)};this.#o={message:t,request:e},o(na)}#$(){this.#o=null,clearTimeout(this.#n.resend)}#b(t,e){if(t.kind==="more"&&(this.#a=!!e.failed),!!this.#s.includes(t))if(e.stale&&t.kind==="intent"&&!t.mayBeDone)t.state=void 0;else if(!e.failed||t.kind==="query")this.#u([t],e);else{let s=this.#s.filter(({kind:o})=>o!=="query");this.#u(s,e)}}#u(t,e){this.#s=this.#s.filter(s=>!t.includes(s)),this.#m(),clearTimeout(this.#n.slow),this.#n.slow=0,this.slow&&=this.waiting,this.#p();for(let s of t)s.resolve?.(e)}#p(){this.waiting&&(this.#n.slow||=setTimeout(()=>{this.slow=!0,this.#f()},oa))}#f(){for(let t of[...this.#l])t()}#m(){let t=this.#s.filter(({kind:s,bytes:o})=>s!=="query"&&!o).map(({kind:s,intent:o,state:n})=>({kind:s,intent:o,state:n})),e=t.length?JSON.stringify({version:ds,waiting:t}):null;this.#r?.store.set(this.#r.key,e)}#v(){let t=this.#r?.store.json(this.#r.key);if(!(t?.version!==ds||!Array.isArray(t.waiting)))for(let e of t.waiting.slice(0,hs)){if(typeof e?.intent?.type!="string")continue;let{kind:s,intent:o,state:n}=e;s==="intent"&&this.#r?.besideSnapshot?this.#s.push({kind:s,intent:o}):this.#s.push({kind:s,intent:o,state:n,mayBeDone:n!==void 0})}}};function Ft(a,t){let e=document.cookie.match(/(?:^|; )_xsrf=([^;]*)/)?.[1];return fetch(a,{method:t?"POST":"GET",body:t,cache:"no-store",headers:e?{"X-XSRFToken":e}:{}})}function E(){let a=()=>JSON.parse(document.getElementById("jupyter-config-data")?.textContent??"{}").baseUrl;return document.documentElement.dataset.fkApp??`${a()??"/"}flunkern/`}var us=()=>"fkSite"in document.documentElement.dataset;var[ra,la,ca,ha]=[5e3,6e3,1e3,1200],da={1008:"class.too_fast",1009:"class.too_large",1013:"class.too_many"};function ps(a){let t,e=null,s={silence:0,retry:0,offline:0,ping:0},o=d=>{clearTimeout(s[d]),s[d]=0},n=()=>{s.silence||=setTimeout(()=>h(),la)},i=d=>{e?.readyState===WebSocket.OPEN&&(e.send(JSON.stringify(d)),n())},r=()=>i({type:"ping"});function c(){e=new WebSocket(new URL(E()+a,location.href.replace(/^http/,"ws"))),n(),e.onopen=()=>{o("offline"),t.opened()},e.onmessage=d=>{o("silence"),t.heard(JSON.parse(d.data))},e.onclose=d=>h(da[d.code])}function h(d){p(),t.lost(d??null,!!d),d||(s.offline||=setTimeout(()=>t.lost("class.offline"),ha)),s.retry=setTimeout(c,ca*(d?4:.3+Math.random()))}function p(){o("silence"),e&&(e.onopen=e.onmessage=e.onclose=null),e?.close(),e=null}return{connect(d){t=d,c(),s.ping=setInterval(r,ra),document.addEventListener("visibilitychange",r),addEventListener("online",r)},write:i,close(){p();for(let d of Object.values(s))clearTimeout(d);document.removeEventListener("visibilitychange",r),removeEventListener("online",r)}}}var St="flunkern.",Vt=class{#t=new Map;#e=new Set;#a;constructor(t){this.#a=t}get(t){try{if(!this.#t.has(t))return this.#a().getItem(St+t)}catch{this.#t.set(t,null)}return this.#t.get(t)??null}json(t){try{return JSON.parse(this.get(t)??"null")}catch{return null}}set(t,e){if(this.#t.set(t,e),this.#e.has(t))return!1;try{e===null?this.#a().removeItem(St+t):this.#a().setItem(St+t,e),this.#t.delete(t)}catch{}return this.keeps(t)}keeps(t){return!this.#t.has(t)}setAside(t){let e=[this.get(`${t}.damaged`),this.get(t)].filter(s=>s!==null);this.set(`${t}.damaged`,e.join(`
`))||this.#e.add(t),this.set(t,null)}discardDamaged(t){this.set(`${t}.damaged`,null),this.#e.delete(t)&&this.set(t,this.get(t))}clear(t){let e=[...this.#t.keys()];try{let s=Object.keys(this.#a()).filter(o=>o.startsWith(St));e.push(...s.map(o=>o.slice(St.length)))}catch{}for(let s of e.filter(o=>o.startsWith(t)))this.#e.delete(s),this.set(s,null)}},w=new Vt(()=>localStorage),fs=new Vt(()=>sessionStorage);var W=V(class extends R{constructor(a){if(super(a),a.type!==q.PROPERTY&&a.type!==q.ATTRIBUTE&&a.type!==q.BOOLEAN_ATTRIBUTE)throw Error("The `live` directive is not allowed on child or event bindings");if(!is(a))throw Error("`live` bindings can only contain a single expression")}render(a){return a}update(a,[t]){if(t===_||t===u)return t;let e=a.element,s=a.name;if(a.type===q.PROPERTY){if(t===e[s])return _}else if(a.type===q.BOOLEAN_ATTRIBUTE){if(!!t===e.hasAttribute(s))return _}else if(a.type===q.ATTRIBUTE&&e.getAttribute(s)===t+"")return _;return pt(a),t}});var S=a=>a.target,$=(a,t,e,{main:s,focus:o,disabled:n,tap:i}={})=>l`<button type="button" class="fk-button ${s?"fk-main":""}" data-action=${a}
    data-focus=${o??u} data-tap=${i??u} aria-disabled=${n?"true":u}
    @click=${n?null:e}>${t}</button>`,D=(a,t,e,s,o)=>l`<select name=${a} aria-label=${t} @change=${n=>o(S(n).value)}>
    ${e.map(([n,i])=>l`<option value=${n} .selected=${W(n===s)}>${i}</option>`)}
  </select>`,st=(a,t,e,s,o)=>l`<div class="fk-segments" role="group" aria-label=${t} data-name=${a} data-tap="repeat">
    <span aria-hidden="true">${t}</span>
    <div>
      ${e.map(([n,i])=>l`<button type="button" value=${n} aria-pressed=${n===s} @click=${()=>o(n)}>${i}</button>`)}
    </div>
  </div>`;function mt({t:a},t,e){let s=["slow","normal","fast"].map(o=>[o,a(`speed.${o}`)]);return st("speed",a("speed.label"),s,t,e)}function H(a){if(a.inApp&&!a.chosenLanguage)return u;let t=Object.entries(a.setting.catalogue).map(([e,s])=>[e,s.language]);return D("lang",a.t("tools.language"),t,a.t.lang,e=>a.speak(e))}var N=(a,t,e,s)=>l`<label class="fk-check">
    <input type="checkbox" name=${a} .checked=${e} @change=${o=>s(S(o).checked)}>
    <span>${t}</span>
  </label>`;function Gt(a,t,e){return l`<label class="fk-button fk-upload">
    ${a}<input type="file" class="fk-unseen" accept=${t} @change=${async o=>{let n=S(o);n.files?.[0]&&await e(n.files[0]),n.value=""}}>
  </label>`}function Wt(a,{showing:t,home:e}){return t===e?u:$("home",a.t(`tools.to_${e}`),()=>a.send({type:"home"}))}function ua({t:a,say:t,act:e},{cards:s,label:o,mark:n,pick:i,flip:r,pile:c}){let h=(p,d)=>{let m=p?x(a,p):a("step.face_down"),f=r?jt(a,p):p?T(a,p):F(),g=n&&p?`${M(p).kind===n}`:u;return i?l`<button type="button" style="--i:${d}" data-card=${p} data-focus="first" aria-label=${m}
          @click=${()=>e("choose",p)}>${f}</button>`:l`<span role="img" style="--i:${d}" aria-label=${m} data-marked=${g}>${f}</span>`};return l`<div class="fk-laid" style="--n:${s.length}" ?data-pile=${c!==null}>
    <div>${s.map(h)}${c?l`<b class="fk-copies">${c}</b>`:u}</div>
    ${o?l`<p>${t(o)}</p>`:u}
  </div>`}function Ee(a,{groups:t,who:e,says:s,verdict:o,trail:n,turn:i,slim:r}){let{t:c,say:h}=a,p=l`<div class="fk-speaker">${k(`${e}`)}<p>${h(s)}</p></div>`,d=n?.map(([f,g])=>l`<span role="img" aria-label=${x(c,f)} data-look=${g}>${T(c,f)}</span>`),m=l`<div class="fk-spots">
    ${t.map(f=>ua(a,f))}
    ${o?l`<b class="fk-call" data-look=${o[0]}>${h(o[1])}</b>`:u}
  </div>`;return l`<div class="fk-scene ${r?"fk-slim":""}">
    ${e?p:u} ${t.length?A(i,m):u}
    ${n?l`<div class="fk-trail">${d}</div>`:u}
  </div>`}var $t=a=>l`<p class="fk-ask" aria-live="polite">${a.split(`
`).map(t=>l`<span>${t} </span>`)}</p>`;var gt=({host:{t:a},send:t},{address:e,url:s,qr:o,code:n,locked:i,local:r,offline:c,others:h,simulated:p},d)=>l`<div class="fk-invitation" ?data-large=${d} ?data-locked=${i}>
    <img src=${o} alt=${a("teach.qr")}>
    <div>
      ${d?l`<p>${a("teach.scan")}</p>`:u}
      <a href=${s} target="_blank">${e.replace(/^http:\/\//,"").split(/(?=[:/]\w)/).map(m=>l`<wbr>${m}`)}</a>
      ${d?l`<p>${a("teach.type")}</p>`:u}
      <b>${Dt(n)}</b>
      ${i?l`<p>${a("teach.is_locked")}</p>`:u}
    </div>
    ${d&&r&&!p?l`<p class="fk-notice">${a(c?"teach.no_network":"teach.local")}</p>`:u}
    ${d&&h.length?l`<details class="fk-other-addresses">
          <summary>${a("teach.other_address")}</summary>
          ${h.map(m=>$("address",m,()=>t({type:"address",host:m}),{tap:"brisk"}))}
        </details>`:u}
  </div>`;var at=a=>`${(100*a).toFixed(2)}%`;var ms=({say:a},t)=>t.ticks.map(([e,s])=>l`<i class="fk-grid" style="bottom:${at(e)}"><span>${a(s)}</span></i>`),$s=({say:a},t)=>["zero","cursor","exact","guess"].map(e=>{let s=t.find(p=>p.look===e);if(!s)return u;let{way:o="level",at:n,label:i}=s,r=o==="level"?t.filter(p=>p.label&&p!==s):[],c=n>.16&&r.some(p=>p.at>n),h=e==="guess"&&r.some(p=>Math.abs(p.at-n)<.2)&&(n<.2||n>.7||r[0].at===n);return l`<i class="fk-rule" data-way=${o} data-look=${e} style="--at:${n}" ?data-crowded=${h} ?data-lower=${c||n>.9}>
      ${i?l`<span>${a(i)}</span>`:u}
    </i>`}),gs=({say:a},t,e)=>l`<p class="fk-plot-key">
    ${t?l`<b>${a(t)}</b>`:u}
    ${e.map(({look:s,label:o})=>o?l`<span><i data-look=${s}></i>${a(o)}</span>`:u)}
  </p>`;var pa=a=>a.split("/").map((t,e)=>e?l`/<wbr>${t}`:t);function bs(a,{columns:t,y:e,zero:s,title:o,key:n,levels:i=[],brick:r,last:c,fulcrum:h}){let{say:p}=a,d=v=>`bottom:${at(Math.min(s,v))};height:${at(Math.abs(v-s))}`,m=t.map(({filled:v,outlined:y,top:$e,look:Qs},Zs)=>l`<div data-look=${Qs} ?data-last=${!!r&&Zs===c}>
      <i class="fk-filled" style=${d(v)}></i>
      <i class="fk-outlined" style=${d(y??s)} ?data-none=${Math.abs((y??s)-s)<.002}></i>
      <b style="bottom:${at(Math.max(v,y??0))}">${pa(p($e))}</b>
    </div>`),f=i.filter(({way:v})=>v!=="upright"),g=i.map(v=>f.includes(v)?{...v,label:null}:v),b=[...Object.entries(n).map(([v,y])=>({look:v,label:y})),...f];return l`<div class="fk-bars" role="img" aria-label=${a.t("step.picture")} ?data-thin=${t.length>24}>
    ${gs(a,null,b)}
    <div class="fk-field" ?data-bricks=${!!r} style="--brick:${r??1}">
      ${ms(a,e)}<div class="fk-columns">${m}</div>${$s(a,g)}
      ${h===void 0?u:l`<i class="fk-fulcrum" style="left:${at(h)}"></i>`}
    </div>
    <p class="fk-names">${t.map(v=>l`<span>${v.art?k(v.art):u}<span>${p(v.name)}</span></span>`)}</p>
    ${o?l`<p class="fk-plot-title">${p(o)}</p>`:u}
  </div>`}var vs=({say:a},{head:t,rows:e})=>l`<table class="fk-numbers">
    <thead><tr>${t.map(s=>l`<th scope="col">${a(s)}</th>`)}</tr></thead>
    <tbody>
      ${e.map(([s,...o])=>l`<tr><th scope="row">${a(s)}</th>${o.map(n=>l`<td>${a(n)}</td>`)}</tr>`)}
    </tbody>
  </table>`;function bt(a,{hits:t,trials:e,low:s,high:o,mark:n}){if(!e)return l`<span class="fk-quiet">${a("rate.none")}</span>`;let i=new Intl.NumberFormat(a.lang,{style:"percent"}).format;return l`<span class="fk-range">
    <b>${a("rate.count",{hits:t,trials:e})}</b><small>${a("rate.between",{low:i(s),high:i(o)})}</small>
    <i style="--low:${s};--high:${o};--at:${t/e}">${n===void 0?u:l`<u style="--at:${n}"></u>`}</i>
  </span>`}function Et(a,{chart:t,figures:e,table:s,assumes:o},n,i){let{t:r,say:c}=a;return l`<div class="fk-part fk-result">
    <div class="fk-picture">${bs(a,t)}</div>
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
      <details><summary>${r("step.table")}</summary>${vs(a,s)}</details>
    </div>
  </div>`}var Tt=(a,t,e)=>l`<div class="fk-turnout"><b>${a}</b><progress value=${t} max=${Math.max(e,1)} aria-label=${a}></progress></div>`;var zt=class{counting=!1;constructor(t,e){this.teacher=t,this.activity=e}get counts(){let{answered:t,hands:e}=this.activity,s=e.reduce((o,n)=>o+n,0);return[t+s,this.teacher.students.length+s]}get turnout(){let[t,e]=this.counts;return this.teacher.host.t("teach.ask.answered",{done:t,all:e})}async reveal(t){this.counting&&(await this.handIn()).failed||(this.counting=!1,await this.teacher.send({type:"steer",showing:t}),this.teacher.host.redraw())}handIn=async()=>{let t=this.teacher.host.root.querySelectorAll("[name=hands]");if(!t.length)return{failed:void 0};let e=[...t].map(o=>o.value),s=await this.teacher.send({type:"steer",hands:e});for(let[o,n]of s.failed||s.stale?[]:t.entries()){let i=`${this.activity.hands[o]||""}`;n.value===e[o]&&n.value!==i&&(n.value=i)}return s};reveals(){let{t}=this.teacher.host,{showing:e,question:s}=this.activity;return e==="all"?s.staged?$("another",t("teach.ask.another"),()=>this.teacher.start("ask"),{focus:"first"}):u:l`${$("reveal",t(e==="nothing"?"teach.ask.reveal":"teach.ask.exact"),()=>this.reveal("all"),{main:!0,focus:"first"})}
      ${e==="nothing"&&s.guess?$("guesses",t("teach.ask.guesses"),()=>this.reveal("answers")):u}`}hands(){let{host:t}=this.teacher,{t:e}=t,{say:s}=ht(e),o=()=>{this.counting=!0,t.redraw()};if(!this.counting)return $("hands",e("teach.ask.hands"),o);let n=this.activity.hand_labels;return l`<div class="fk-hands" role="group" aria-label=${e("teach.ask.hands")}>
      ${n.map((i,r)=>l`<label>${s(i)}<input type="text" name="hands" inputmode="tel" maxlength="40" placeholder="0"
          autocomplete="off" value=${this.activity.hands[r]||""} data-focus=${r?u:"grab"} @change=${this.handIn}
          @focus=${c=>S(c).select()}></label>`)}
    </div>`}view(){let{host:t,room:e,students:s}=this.teacher,o=ht(t.t),{t:n,say:i}=o,{question:r}=this.activity,{staged:c}=r,h=r.scene?Ee(o,r.scene):u;if(!this.activity.result){let m=e?.open&&!this.counting&&s.every(f=>f.away);return l`${$t(i(r.ask))}
        <div class="fk-part fk-result fk-unrevealed">
          <div class="fk-picture fk-felt-only" ?hidden=${!r.scene&&!m}>${m?gt(this.teacher,e,!0):h}</div>
          <div class="fk-aside">
            ${Tt(this.turnout,...this.counts)}
            <div class="fk-actions">${this.reveals()}</div>${this.hands()}
          </div>
          <div class="fk-small-print">${r.note?l`<p>${i(r.note)}</p>`:u}</div>
        </div>`}let p=l`<p class="fk-solved" data-status="right" role="status">
      <b>${n(c?"teach.ask.better":"step.solution")} <span>${i(r.solution)}</span></b> ${i(r.why)}</p>`,d=c&&r.scene?{...r.scene,groups:r.scene.groups.slice(1,2),who:null,slim:!0}:null;return l`${$t(i(r.ask))}
      ${Et(o,{...this.activity.result,assumes:c?r.note:null},l`${d?Ee(o,d):u}${r.solution?p:u}`,l`<div class="fk-actions">${this.reveals()}${this.hands()}</div>`)}`}};var ks=(a,t,e)=>{let s=new Map;for(let o=t;o<=e;o++)s.set(a[o],o);return s},z=V(class extends R{constructor(a){if(super(a),a.type!==q.CHILD)throw Error("repeat() can only be used in text expressions")}dt(a,t,e){let s;e===void 0?e=t:t!==void 0&&(s=t);let o=[],n=[],i=0;for(let r of a)o[i]=s?s(r,i):i,n[i]=e(r,i),i++;return{values:n,keys:o}}render(a,t,e){return this.dt(a,t,e).values}update(a,[t,e,s]){let o=rs(a),{values:n,keys:i}=this.dt(t,e,s);if(!Array.isArray(o))return this.ut=i,n;let r=this.ut??=[],c=[],h,p,d=0,m=o.length-1,f=0,g=n.length-1;for(;d<=m&&f<=g;)if(o[d]===null)d++;else if(o[m]===null)m--;else if(r[d]===i[f])c[f]=G(o[d],n[f]),d++,f++;else if(r[m]===i[g])c[g]=G(o[m],n[g]),m--,g--;else if(r[d]===i[g])c[g]=G(o[d],n[g]),ut(a,c[g+1],o[d]),d++,g--;else if(r[m]===i[f])c[f]=G(o[m],n[f]),ut(a,o[d],o[m]),m--,f++;else if(h===void 0&&(h=ks(i,f,g),p=ks(r,d,m)),h.has(r[d]))if(h.has(r[m])){let b=p.get(i[f]),v=b!==void 0?o[b]:null;if(v===null){let y=ut(a,o[d]);G(y,n[f]),c[f]=y}else c[f]=G(v,n[f]),ut(a,o[d],v),o[b]=null;f++}else Ut(o[m]),m--;else Ut(o[d]),d++;for(;f<=g;){let b=ut(a,c[g+1]);G(b,n[f]),c[f++]=b}for(;d<=m;){let b=o[d++];b!==null&&Ut(b)}return this.ut=i,pt(a,c),_}});var fa=/[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}\u200f\u202a-\u202e\u2066-\u2069]/u,[ma,Te]=["\u2068","\u2069"];function Kt(a){if(!fa.test(a))return a;let t=0,e=a.replace(/[\u2066-\u2069]/g,s=>s===Te&&!t?"":(t+=s===Te?-1:1,s));return ma+e+Te.repeat(t+1)}function ys(a,t){return t.flatMap(s=>s?[s.toLowerCase(),s.toLowerCase().split("-")[0]]:[]).find(s=>Object.hasOwn(a,s))??"en"}function ws(a,t){let e=a[t],s=new Intl.PluralRules(t);return Object.assign((r,c={})=>{let h=e[r]??e[`${r}.${s.select(Number(c.n))}`]??e[`${r}.other`];return h===void 0&&console.error(`Flunkern has no text "${r}"`),(h??r).replace(/\{(\w+)\}/g,(p,d)=>Kt(String(c[d]??p)))},{lang:t,say:r=>typeof r=="string"?r:`${r?.[t]??r?.en??""}`,list:r=>new Intl.ListFormat(t).format(r.map(Kt))})}var _s=(a,{time:t}={})=>a.toLocaleString(void 0,{calendar:"gregory",numberingSystem:"latn",year:"numeric",month:"2-digit",day:"2-digit",...t&&{hour:"2-digit",minute:"2-digit",hourCycle:"h23"}});var Jt=class{deleting=null;constructor(t){this.teacher=t}confirm(t){this.deleting=t,this.teacher.host.redraw()}row=({code:t,title:e,created:s,simulated:o,open:n,students:i})=>{let{host:r,send:c}=this.teacher,{t:h}=r,d=[_s(new Date(s*1e3),{time:!0}),h("teach.students",{n:i}),n?Dt(t):h("teach.is_closed")],m=this.deleting===t;return l`<li data-code=${t}>
      <p><b><bdi>${e||h("teach.untitled")}</bdi> ${dt(h,o)}</b><small>${m?h("teach.delete_about"):d.join(" \xB7 ")}</small></p>
      <div class="fk-actions">
        ${m?l`${$("really-delete",h("teach.really_delete"),()=>c({type:"delete",code:t}).then(()=>this.confirm(null)))}
              ${$("keep",h("teach.keep"),()=>this.confirm(null),{main:!0,focus:"grab"})}`:l`${$("enter",h("teach.open"),()=>c({type:"enter",code:t}))}${$("delete",h("teach.delete"),()=>this.confirm(t))}`}
      </div>
    </li>`};view(t,e){let{host:s}=this.teacher,{t:o}=s,n=i=>s.decide({type:"create",simulated:i,title:s.find("[name=title]").value});return l`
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
      ${this.teacher.files.backups(t.classes.length>0)}`}};function Yt(a,t,e){let s=document.createElement("a");s.href=URL.createObjectURL(new Blob([t],{type:e})),s.download=a,s.click(),setTimeout(()=>URL.revokeObjectURL(s.href),6e4)}function xs(a,t){let e=new Date().toLocaleString("sv").slice(0,16).replace(/\D/g,"-");return`flunkern-${a}-${e}.${t}`}var As=["comma","semicolon","semicolon-point","tab"];function Ne(){let a=w.get("separator");return a&&As.includes(a)?a:.5.toLocaleString(navigator.language).includes(",")?"semicolon":/-(CH|LI)\b/i.test(navigator.language)?"semicolon-point":"comma"}function Ss(a){let t=a.t("tools.separator.label"),e=As.map(o=>[o,a.t(`tools.separator.${o}`)]),s=o=>{w.set("separator",o),a.redraw()};return l`<label class="fk-check fk-separator"><span>${t}</span>${D("separator",t,e,Ne(),s)}</label>`}var $a={ask:"answers",draw:"draws",duel:"duel",tables:"moves"},ga=1e9,Xt=class{notice=null;busy=!1;constructor(t){this.host=t}async transfer(t,e,s){if(!this.busy){[this.busy,this.notice]=[!0,{key:t,values:{}}],this.host.redraw();try{let o=await Ft(e,s),n=o.headers.get("Content-Disposition")?.match(/filename="(.*)"/)?.[1];n&&Yt(n,await o.blob(),o.headers.get("Content-Type")??""),this.notice=n?null:(await o.json()).notice}catch{this.notice={key:"teach.unreachable",values:{}}}this.busy=!1,this.host.redraw()}}link(t,e,s){let o=`${E()}teach/${s}`;return l`<a class="fk-button" data-action=${t} download href=${o} @click=${i=>{i.preventDefault(),this.transfer("teach.preparing",o)}}>${e}</a>`}status(){return l`<p class="fk-file-status" role="status">${Ht(this.host.t,this.notice)}</p>`}async restore(t){t.size>ga?this.notice={key:"teach.no_backup",values:{}}:await this.transfer("teach.restoring",`${E()}teach/restore?name=${encodeURIComponent(t.name)}`,t),this.host.find(".fk-backups")&&this.host.send({type:"enter"})}backups(t){let{t:e}=this.host;return l`<div class="fk-backups">
      <p>${e("teach.backup_about")}</p>
      <div class="fk-actions">
        ${t?this.link("back-up",e("teach.back_up"),"backup"):u}
        ${Gt(e("teach.restore"),".sqlite,.sqlite3,.db",s=>this.restore(s))}
      </div>
      ${this.status()}
    </div>`}exports({room:t,activity:e}){let{host:s}=this,{t:o}=s,n=w.get("fixed-names")!==null,i=h=>{w.set("fixed-names",h?"1":null),s.redraw()},r=e?`${$a[e.kind]}.csv`:"all.zip",c=`lang=${o.lang}&separator=${Ne()}&names=${n?"fixed":"translated"}`;return l`${this.link("export",o(e?"teach.csv":"teach.export"),`${t.code}/${r}?${c}`)}
      <details class="fk-csv-format"><summary>${o("teach.format")}</summary>
        ${Ss(s)}${o.lang==="en"?u:N("fixed_names",o("teach.fixed_names"),n,i)}
      </details>
      ${this.status()}`}};var Nt={ask:"teach.ask.title",draw:"teach.draw.title",duel:"teach.duel.title",tables:"teach.tables.title"},ba=[["ask","sceptic","teach.ask.about"],["draw","aubergine","teach.draw.about"],["duel","double","teach.duel.about"],["tables","back","teach.tables.about"]],Qt=class{chosen=null;settings={ask:{},draw:{vegetable:"aubergine"},duel:{vegetable:"tomato",rounds:20},tables:{size:4,hand_size:8}};speed=null;constructor(t){this.teacher=t}change(t){Object.assign(this,t),this.teacher.host.redraw()}setup(t,e){let{host:s,start:o}=this.teacher,{t:n}=s,i=this.settings[t],r=this.speed??(e.simulated?"fast":"normal"),c=(d,m,f,g=String)=>st(d,n(m),f.map(b=>[`${b}`,g(b)]),`${i[d]}`,b=>{i[d]=f.find(v=>`${v}`===b)??b,s.redraw()}),h=d=>c("vegetable",d,Qe,m=>n(`card.${m}`)),p={ask:()=>l`<p>${n("teach.ask.how")}</p><a class="fk-button" href="${E()}lessons#teachers">${n("teach.ask.lessons")}</a>`,draw:()=>h("teach.draw.which"),duel:()=>l`<p>${n("teach.duel.how")}</p>${h("pile.claim")}${c("rounds","teach.duel.rounds",[6,10,20,40])}`,tables:()=>l`<p>${n("teach.tables.how")}</p>${c("size","teach.tables.size",[3,4,5,6])}
        ${c("hand_size","teach.tables.hand",[2,4,8])}${mt(s,r,d=>this.change({speed:d}))}`};return l`<div class="fk-teach-card fk-choosing">
      <h3 tabindex="-1" data-focus="grab">${n(Nt[t])}</h3>
      ${p[t]()}
      <div class="fk-actions">
        ${$("start",n(t==="ask"?"teach.ask.position":"teach.start"),()=>o(t,{...i,speed:r}),{main:!0})}
        ${$("back",n("board.cancel"),()=>this.change({chosen:null}))}
      </div>
    </div>`}earlier(t){let{host:e,send:s}=this.teacher,{t:o}=e;return t.length?l`<div class="fk-earlier" role="group" aria-label=${o("teach.so_far")}>
      <h3>${o("teach.so_far")}</h3>
      ${[...t].reverse().map(({number:n,kind:i,status:r,title:c})=>{let h=l`<b>${n}. ${o(Nt[i])}</b>
          <small title=${o.say(c)}>${[r==="ended"&&o("teach.ended"),o.say(c)].filter(Boolean).join(" \xB7 ")}</small>`;return $("turn-to",h,()=>s({type:"turn_to",number:n}))})}
    </div>`:u}view({room:t,activities:e}){let{t:s}=this.teacher.host;return t.open?l`${this.chosen?this.setup(this.chosen,t):gt(this.teacher,t,!0)}
      <div class="fk-kinds">
        ${ba.map(([o,n,i])=>l`<button type="button" data-choose=${o} aria-pressed=${o===this.chosen} data-focus="first"
            @click=${()=>this.change({chosen:o===this.chosen?null:o})}>
            ${k(n)}<b>${s(Nt[o])}</b><small>${s(i)}</small></button>`)}
      </div>
      ${this.earlier(e)}`:this.earlier(e)}};function Es({host:{t:a},students:t,send:e},s){let o=ht(a),{allowed:n,most:i,status:r}=s,[c,h]=[t.filter(d=>d.done).length,t.length],p=d=>$(`more-${d}`,a("teach.draw.more",{n:d}),()=>e({type:"steer",allowed:Math.min(n+d,i)}),{disabled:n>=i||r!=="running"});return l`${$t(o.say(s.ask))}
    ${Et(o,s.result,Tt(a("teach.draw.done",{done:c,all:h}),c,h),l`<div class="fk-actions">${p(1)}${p(5)}</div>`)}`}function Ts({host:{t:a},send:t},e){let s=ht(a),{played:o,planned:n,status:i,waiting:r}=e,c=r.filter(({who:d})=>!("bot"in d)).sort((d,m)=>d.round-m.round),h=l`<details class="fk-nudges"><summary>${a("teach.waiting_for")}</summary>
    ${c.slice(0,4).map(({group:d,state:m,who:f})=>$("nudge",a("teach.nudge",{name:C(a,f)}),()=>t({type:"steer",nudge:d,at:m})))}
  </details>`,p=Tt(a("teach.duel.played",{done:o,all:n}),o,n);return l`${$t(s.say(e.ask))} ${Et(s,e.result,p,l`${e.told?u:$("equilibrium",a("teach.duel.show"),()=>t({type:"steer",told:!0}))}
    ${r.length&&i==="running"?h:u}`)}`}var Zt=class{chosen=null;removing=!1;constructor(t){this.teacher=t}choose(t,e=!1){this.removing=e,this.chosen=t,this.teacher.host.redraw()}editor(t,e){let{number:s,name:o,simulated:n,released:i}=t,{host:r,send:c}=this.teacher,{t:h}=r,p=m=>async()=>{let f=r.find("[name=nickname]").value;(await c({type:m,student:s,name:f})).failed||this.choose(null)},d=m=>{m.key==="Escape"&&this.choose(null),m.key==="Enter"&&S(m).name==="nickname"&&p("rename")()};return l`<div class="fk-editor" role="group" aria-label=${C(h,t)} @keydown=${d}>
      <input type="text" dir="auto" name="nickname" value=${o} maxlength=${e} autocomplete="off" data-focus="grab"
        aria-label=${h("teach.nickname")} placeholder=${Ae(h,s)}>
      ${$("rename",h("teach.rename"),p("rename"))}
      ${this.removing?$("really-remove",h("teach.really_remove"),p("remove"),{main:!0,focus:"first"}):$("remove",h("teach.remove"),()=>this.choose(s,!0))}
      ${n||i?u:$("release",h("teach.release"),p("release"))}
      ${n?u:l`<small>${h(i?"teach.released":"teach.release_about")}</small>`}
    </div>`}chip=t=>{let{t:e}=this.teacher.host,{number:s,done:o,away:n}=t,i=[o&&e("teach.done"),n&&e("teach.away")].filter(Boolean);return l`<li><button type="button" data-student=${s} ?data-done=${o} ?data-away=${n}
      aria-pressed=${s===this.chosen} @click=${()=>this.choose(s===this.chosen?null:s)}>
      <bdi>${C(e,t)}</bdi>${i.length?l`<span class="fk-unseen">, ${i.join(", ")}</span>`:u}</button></li>`};view(t){let{room:e,students:s,activity:o,activities:n,max_name:i}=t,{host:r,send:c}=this.teacher,{t:h}=r,p=s.find(({number:f})=>f===this.chosen),d=s.filter(f=>f.away).length,m=(f,g)=>l`<label class="fk-check">
      <input type="checkbox" name=${f} .checked=${W(r.client.pending(f)?.on??e[f])}
        @change=${b=>c({type:f,on:S(b).checked},{latest:f})}>${h(g)}</label>`;return l`<div class="fk-teach-card fk-roster">
      <h3>${h("teach.students",{n:s.length})} ${d?l`<small>${h("teach.offline",{n:d})}</small>`:u}</h3>
      <ul>${z(s,({number:f})=>f,this.chip)}</ul>
      ${p?A(`${p.number}/${e.hide_names}`,this.editor(p,i)):u}
      <div class="fk-roster-tools">
        ${m("hide_names","teach.hide_names")}${m("locked","teach.lock")}
        ${!o&&e.open?$("close",h("teach.close"),()=>c({type:"open",on:!1})):u}
        ${n.length?this.teacher.files.exports(t):u}
      </div>
    </div>`}};function Me(a,t,e,s=null){let o=t==="discard",n=Math.min(e,Math.round((o?2.2:1.1)*Math.sqrt(e))),i=r=>l`<span class="fk-layer" style="--i:${r};--turn:${o?r*47%23-9:0}deg">
    ${s&&r===n-1?T(a,s):F()}
  </span>`;return l`<div class="fk-pile" data-part=${t}>
    <div class="fk-heap">${Array.from({length:n},(r,c)=>i(c))}</div>
    <p><span>${a(`pile.${t}`)}</span> <b>${e}</b></p>
    ${s?l`<p class="fk-unseen">${a("pile.top",{card:x(a,s)})}</p>`:u}
  </div>`}function Ns(a,t,e){return t?l`<p class="fk-bubble" data-part="claim" data-kind=${t}>
    <small>${e??a("pile.claim")}</small>
    ${k(t)}<b>${a(`card.${t}`)}</b>
  </p>`:l`<p class="fk-bubble fk-silent" data-part="claim">${a("pile.no_claim")}</p>`}var va=l`<svg viewBox="0 0 24 24" aria-hidden="true"><path d="M19.5 14a8 8 0 1 1-1.5-7.5M19 2v5h-5"/></svg>`;function U(a,t,e){if(a.bot)return l`<span class="fk-avatar" aria-hidden="true">${k(a.bot)}</span>`;let s=a.number??(a.name?ls(t)[0]:e+1);return l`<span class="fk-avatar fk-person" style="--place:${e}" aria-hidden="true">${s}</span>`}function Ms(a,t){let[e,s]=[Math.sin(2*Math.PI*a),Math.cos(2*Math.PI*a)],o=Math.atan2(-e,-2.2*s),n=i=>Math.max(-1,Math.min(1,i)).toFixed(3);return`--x:${n(-e*(t%3?1:1.15))};--y:${n(s*(t===3?1.7:1))};--heading:${o.toFixed(3)}rad`}function Oe(a,t,e,s){let o=t.seats.length,n=lt(t)??0,i=t.seats.map((d,m)=>(n+m)%o),r=t.log.at(-1),c=r?.type==="play"&&(r.named||!r.face_up)?qt(a,e,r.seat):void 0,h=(d,m)=>{let f=d===t.turn&&!t.result,g=t.hand_sizes[d];return l`<li class="fk-seat" style=${Ms(m/o,o)} data-seat=${d} aria-current=${f}>
      ${U(t.seats[d],e[d],d)}
      <span class="fk-name"><bdi>${e[d]}</bdi></span>
      <span class="fk-holding">${xt(g)}<b aria-hidden="true">${g}</b>${d===lt(t)&&d!==e.you?l`<small>${a("board.you")}</small>`:u}</span>
      <span class="fk-unseen">${a("count.cards",{n:g})}${f?`, ${a("board.to_move")}`:""}</span>
    </li>`},p=o===2?[.25,.75]:i.map((d,m)=>(m+.5)/o);return l`<div class="fk-felt" data-direction=${t.direction} data-seats=${o}>
    <div class="fk-top" ?inert=${!!s}>
      ${p.map(d=>l`<span class="fk-arrow" style=${Ms(d,o)}></span>`)}
      <ul class="fk-seats" aria-label=${a("board.seats")} data-part="seats">${i.map(h)}</ul>
      <div class="fk-middle">
        ${Me(a,"draw",t.draw_size)}${Me(a,"discard",t.discard_size,t.top)}
        ${Ns(a,t.claim,c)}
      </div>
      <p class="fk-chip fk-direction" data-part="direction">
        ${va}${a(t.direction===1?"board.clockwise":"board.anticlockwise")}
      </p>
      <p class="fk-chip fk-shuffles ${t.reshuffled?"fk-alarm":""}" data-part="reshuffled">
        ${a(t.reshuffled?"board.reshuffled":"board.not_reshuffled")}
      </p>
    </div>
    ${s}
  </div>`}function Os(a,t,e,s){if(!a||matchMedia("(prefers-reduced-motion: reduce)").matches)return;let o=a.getBoundingClientRect(),[n,i]=[t,e].map(r=>{let c=a.querySelector(r)?.getBoundingClientRect()??o;return`${c.left+c.width/2-o.left}px ${c.top+c.height/2-o.top}px`});for(let r=0;r<Math.min(s,12);r++){let c=document.createElement("span");c.className="fk-flying",j(F(),c),a.prepend(c);let h=[{translate:n,rotate:"0deg",opacity:1},{opacity:1,offset:.85},{translate:i,rotate:`${20-r*29%40}deg`,opacity:0}],p=c.animate(h,{duration:420,delay:r*70,easing:"ease-in-out"});p.onfinish=p.oncancel=()=>c.remove()}}var P=class{reveal=null;picked=null;#t=null;constructor(t,e,s){this.host=t,this.onMove=s,this.scene=e,this.newest=e}get names(){let{t}=this.host;return this.playable?es(t,this.scene):et(t,this.scene.seats)}get playable(){return this.onMove!==null}show(t,e=t.moves===this.newest.moves+1){let s=this.newest;if(this.newest=t,t.moves===s.moves){t.viewer!==s.viewer&&(this.picked=null),this.reveal||(this.scene=t);return}let o=e?t.log.at(-1):void 0;if(this.picked=null,this.reveal=o?.type==="accusation"?o:null,this.reveal){let n={viewer:null,hand:[],legal_moves:[],moves:t.moves-1,log:t.log.slice(0,-1)};this.scene=t.viewer===s.viewer?s:{...s,...n},this.host.inApp&&(this.#t=()=>this.host.find(".fk-felt")?.scrollIntoView({block:"nearest"}))}else this.scene=t,o?.type==="play"&&this.#e(`[data-seat="${o.seat}"]`,'[data-part="discard"] .fk-heap',1)}endReveal(){if(!this.reveal)return;let{verdict:t,taker:e,count:s}=this.reveal;this.#e(`[data-part="${t==="bomb"?"discard":"draw"}"] .fk-heap`,`[data-seat="${e}"]`,s),this.reveal=null,this.scene=this.newest,this.host.redraw()}#e(t,e,s){this.#t=()=>Os(this.host.find(".fk-top"),t,e,s)}drawn(){let t=this.#t;t&&requestAnimationFrame(()=>setTimeout(t,20)),this.#t=null}pick(t){let[e,s]=[this.picked,this.host.focused];this.picked=t,this.host.redraw(),!t&&s&&this.host.find(`[data-card="${e}"]`)?.focus()}move(t){this.onMove?.(t)}felt(t,e=""){let{t:s}=this.host;if(!this.reveal)return Oe(s,this.scene,this.names,t);let o=l`<button type="button" class="fk-button" data-action="continue" data-focus="grab"
      @click=${()=>this.endReveal()}>${s("board.continue")}</button>`,{names:n,reveal:i}=this,r={accuser:n[i.seat],says:qt(s,n,i.accused),taker:n[i.taker]},c=ts(s,r,i.claim,i,`${_e(s,i,n)} ${e}`.trim(),o);return Oe(s,this.scene,this.names,l`<div class="fk-overlay">${A(this.newest.moves,c)}</div>`)}announcer(t){let{t:e}=this.host,s=this.newest,o=s.result||s.legal_moves.length?ct(e,s,this.names).join(". "):"";return l`<div class="fk-unseen" aria-live="polite">
      ${A(s.moves,l`<p>${At(e,s,this.names)}</p>`)}
      ${this.reveal?u:A(s.moves,l`<p>${t??o}</p>`)}
    </div>`}};var ka=14;function Cs(a){let t=[...a.currentTarget.querySelectorAll("button")],e=a.type==="focusin"?a.target:t[0];for(let s of t)s.tabIndex=s===e?0:-1}function ya(a){let t=[...a.currentTarget.querySelectorAll("button")],e=a.target,s=t.indexOf(e),o=r=>Math.abs(r.offsetLeft-e.offsetLeft),n=r=>{let c=r.find(h=>h.offsetTop!==e.offsetTop)?.offsetTop;return r.filter(h=>h.offsetTop===c).sort((h,p)=>o(h)-o(p))[0]},i={ArrowRight:()=>t[(s+1)%t.length],ArrowLeft:()=>t.at(s-1),ArrowDown:()=>n(t.slice(s)),ArrowUp:()=>n(t.slice(0,s).reverse()),Home:()=>t[0],End:()=>t.at(-1)};!(a.key in i)||a.altKey||(a.preventDefault(),a.stopPropagation(),i[a.key]()?.focus())}function Ce(a,t,{label:e,choose:s,allowed:o=()=>!0,chosen:n,fresh:i=[]}={}){let r=[...new Set(t)],c=(h,p)=>{let d=t.lastIndexOf(h)-t.indexOf(h)+1,m=d>1?a("hand.copies",{card:x(a,h),n:d}):x(a,h),f=i.includes(h),g=f?`${m}, ${a("hand.new")}`:m,b=l`${T(a,h)}${d>1?l`<span class="fk-copies" aria-hidden="true">×${d}</span>`:u}`,v=`fk-stack${d>1?" fk-many":""}${f?" fk-fresh":""}`;return l`<button type="button" class=${v} aria-label=${g} ?disabled=${!s}
      data-card=${s?h:u} aria-disabled=${s?!o(h):u}
      aria-pressed=${n===void 0?u:h===n} tabindex=${p?-1:0}
      data-focus=${s&&!p&&r.some(o)?"first":u} @click=${()=>s?.(h)}>${b}</button>`};return l`<div class="fk-hand ${r.length>ka?"fk-crowded":""}" role=${s?"toolbar":"group"}
    aria-label=${e??a("hand.label",{cards:a("count.cards",{n:t.length})})} @keydown=${ya} @focusin=${Cs} @focusout=${Cs}>
    ${r.length?z(r,h=>h,c):l`<p class="fk-quiet">${a("hand.empty")}</p>`}
  </div>`}function wa(a,t){let e=Re(a,t);e.length>1||e.length&&it.includes(t)?a.pick(a.picked===t?null:t):a.move(e[0]?.move??`play ${t}`)}var Re=(a,t)=>a.scene.legal_moves.map(rt).filter(e=>e.card===t);function _a(a,t){let{t:e}=a.host,s=Re(a,t),{kind:o}=M(t),n=e(["choice","reverse","double"].includes(t)?"board.name_next":"board.name_it"),i=Math.max(0,s.findIndex(p=>p.claim===o)),r=({move:p,action:d,claim:m},f)=>l`<button type="button" data-move=${p}
    class=${m?"fk-claim":"fk-button fk-main"} data-kind=${m??u}
    data-focus=${f===i?"grab":u} @click=${()=>a.move(p)}>
    ${m?l`${k(m)}${e(`card.${m}`)}`:e(d==="accuse"?"reveal.shout_double":"board.lay")}
    ${m===o?l`<small>${e("board.true")}</small>`:u}
  </button>`,c=it.includes(t)?e(`about.${t}`):"",h=s.length>1?n:e(`card.${o}`);return l`<div class="fk-bar fk-step" role="group" aria-label="${h} ${c}">
    ${T(e,t)}
    <div class="fk-prompt"><h2>${h}</h2>${c?l`<p>${c}</p>`:u}</div>
    <div class=${s.length>1?"fk-claims":"fk-actions"}>${s.map(r)}</div>
    <button type="button" class="fk-button fk-cancel" @click=${()=>a.pick(null)}>${e("board.cancel")}</button>
  </div>`}function Pe(a){let{t}=a.host,e=a.scene.legal_moves,s=(o,n,i)=>l`<button type="button" class="fk-button ${i}" data-move=${o}
    aria-disabled=${!e.includes(o)} @click=${()=>a.move(o)}>${n}</button>`;return l`<div class="fk-actions" data-part="accuse">
    ${s("accuse",t("reveal.shout"),"fk-accuse")}
    ${e.includes("accuse double")?s("accuse double",t("reveal.shout_double"),"fk-double"):u}
    ${e.includes("concede")?s("concede",t("board.concede"),""):u}
  </div>`}function xa(a){let{scene:t,names:e}=a,{t:s}=a.host,o=t.log.at(-1),n={choose:a.playable&&!t.result?i=>wa(a,i):void 0,allowed:i=>Re(a,i).length>0,chosen:a.picked??void 0,fresh:o?.type==="accusation"&&o.taken||[]};return t.hands?l`<div class="fk-open-hands" data-seats=${t.seats.length}>
    ${t.hands.map((i,r)=>{let c=s(r===e.you?"hand.label":"hand.of",{name:e[r],cards:s("count.cards",{n:i.length})});return l`<div aria-current=${r===t.turn&&!t.result}>
        <p>${U(t.seats[r],e[r],r)}<bdi>${e[r]}</bdi></p>
        ${Ce(s,i,r===t.viewer?{...n,label:c}:{label:c})}
      </div>`})}
  </div>`:t.viewer===null?u:Ce(s,t.hand,n)}function K(a,{notice:t="",bar:e,below:s,extra:o}={}){let{scene:n}=a,[i,r]=ct(a.host.t,n,a.names),c=p=>p.key==="Escape"&&a.picked&&a.pick(null),h=l`<div class="fk-bar">
    <div class="fk-prompt" tabindex="-1" data-focus="wait"><h2>${i}</h2><p>${r}</p></div>
    ${a.playable&&n.viewer!==null&&!n.result?Pe(a):u}
  </div>`;return l`<div class="fk-dock ${n.legal_moves.length?"fk-active":""}" ?inert=${!!a.reveal}
    @keydown=${c}>
    <div class="fk-sticky">
      ${a.picked?_a(a,a.picked):e??h}
      ${o}
      <p class="fk-notice" role="alert">${t}</p>
    </div>
    <div data-part="hand">${xa(a)}</div>
    ${s}
  </div>`}function J(a,t){let{scene:e,names:s}=a,{t:o}=a.host,{result:n}=e,[i,r]=n?ct(o,e,s):[o("end.unfinished"),""],c=n?.points.map((p,d)=>({points:p,seat:d})).sort((p,d)=>p.points-d.points),h=c&&l`<table>
      <thead><tr><th scope="col">${o("end.player")}</th><th scope="col">${o("end.cards")}</th><th scope="col">${o("end.score")}</th></tr></thead>
      <tbody>
        ${c.map(({points:p,seat:d})=>l`<tr class=${n?.winners.includes(d)?"fk-winner":""}>
            <th scope="row">${U(e.seats[d],s[d],d)}<bdi>${s[d]}</bdi></th>
            <td>${e.hand_sizes[d]}</td><td>${p}</td>
          </tr>`)}
      </tbody>
    </table>`;return l`<div class="fk-overlay"><div class="fk-ending">
    <div><h2>${i}</h2><p>${r}</p></div>
    ${h}
    <div class="fk-actions">${t}</div>
  </div></div>`}var Aa={},te=V(class extends R{constructor(){super(...arguments),this.ot=Aa}render(a,t){return t()}update(a,[t,e]){if(Array.isArray(t)){if(Array.isArray(this.ot)&&this.ot.length===t.length&&t.every((s,o)=>s===this.ot[o]))return _}else if(this.ot===t)return _;return this.ot=Array.isArray(t)?Array.from(t):t,this.render(t,e)}});function vt(a,t,e){let s=({event:i,number:r})=>{let c=i.type==="play"&&!i.face_up?i.card:null,h=i.type==="play"&&c&&M(c).kind!==i.claim;return l`<li value=${r} data-verdict=${i.type==="accusation"?i.verdict:u}>
      ${xe(a,i,e,r===t.moves&&t.draw_size===0)}
      ${t.unnoticed?.includes(r)?l`<mark>${a("log.unnoticed")}</mark>`:u}
      ${c?l`<small class=${h?"fk-fib":u}>${a("log.really",{card:x(a,c)})}</small>`:u}
      ${t.reasons?.[r]?l`<small><q>${a(t.reasons[r])}</q></small>`:u}
    </li>`},o=t.log.map((i,r)=>({event:i,number:t.moves-t.log.length+r+1})),n=e.join(`
`);return l`<div class="fk-log" data-part="log">
    <h2>${a("log.title")}</h2>
    <div role="group" tabindex="0" aria-label=${a("log.title")}>
      <ol reversed>
        ${z(o.reverse(),i=>i.number,i=>te([a,n,JSON.stringify(i.event),t.unnoticed?.includes(i.number),t.reasons?.[i.number]],()=>s(i)))}
      </ol>
      ${t.moves===t.log.length?l`<p class="fk-quiet">${a("log.empty")}</p>`:u}
    </div>
  </div>`}function ee(a,t){return l`<div class="fk-rules" @keydown=${s=>s.key==="Escape"&&t()}>
    <h2 tabindex="-1" data-focus="grab">${a("rules.title")}</h2>
    <ol>${["rules.goal","rules.lay","rules.accuse","sheet.last","sheet.reshuffle","rules.end"].map(s=>l`<li>${a(s)}</li>`)}</ol>
    <ul class="fk-legend">
      ${it.map(s=>l`<li>${T(a,s)}<p><b>${a(`card.${s}`)}</b> ${a(`about.${s}`)}</p></li>`)}
    </ul>
    ${$("back",a("setup.back"),t,{main:!0})}
  </div>`}var ot={slow:{think:2600,reveal:11e3},normal:{think:1200,reveal:7e3},fast:{think:250,reveal:2600}},B=class{#t="";#e=0;set(t,e,s){t!==this.#t&&(this.clear(),this.#t=t,this.#e=setTimeout(()=>{this.#t="",s()},e))}clear(){clearTimeout(this.#e),this.#t=""}};var Sa=4500,se=class{board=null;screen=null;reading=!1;alarm=new B;constructor(t,e){this.host=t,this.act=e}show(t){let{host:e,act:s}=this,o=as(e.t,t);this.board&&t.game===this.screen?.game&&t.table===this.screen.table?this.board.show(o):this.board=new P(e,o,s&&(n=>s({move:n}))),this.screen=t}drawn(){let{board:t}=this;t?.drawn(),t?.reveal?this.alarm.set(`${this.screen?.state}`,Sa,()=>t.endReveal()):this.alarm.clear()}stop(){this.alarm.clear()}read(t){this.reading=t,this.host.redraw()}view(t,e){let{board:s,screen:o,act:n}=this,{t:i}=this.host;if(!s||!o)return u;if(this.reading)return ee(i,()=>this.read(!1));let r="kind"in o?o:null,c=()=>$("again",i(r?.again?"join.others_first":"end.again"),()=>n?.({move:"again"}),{main:!0,focus:"grab",disabled:r?.again}),h=s.reveal?"reveal":o.over?"nothing":s.scene.legal_moves.length?"move":"other";return l`<div class="fk-table" role="group" aria-label=${i("board.label")} data-waits=${h} data-state=${o.state}>
      ${s.felt(h==="nothing"?J(s,n&&e?c():u):null)}
      ${n?K(s,{notice:t||(r?.stood_in&&!o.over?i("join.stood_in",{n:r.stood_in}):"")}):u}
      <div class="fk-side">${vt(i,s.scene,s.names)}${n?$("rules",i("tools.rules"),()=>this.read(!0)):u}</div>
      ${s.announcer()}
    </div>`}};function Rs(a,t){if(!t)return l`<p class="fk-teach-card">${a("teach.debrief.not_yet")}</p>`;let{games:e,claims:s,accusing:o,guessing:n,verdict:i}=t,r=new Intl.NumberFormat(a.lang,{style:"percent"}).format,c=({hits:h,trials:p})=>p?r(h/p):"\u2013";return l`<div class="fk-debrief">
    <div class="fk-teach-card">
      <h3>${a("teach.debrief.lies")}</h3>
      <table>
        <thead><tr><th scope="col">${a("pile.claim")}</th><th scope="col" colspan="2">${a("teach.debrief.were_lies")}</th><th scope="col">${a("teach.debrief.forced")}</th></tr></thead>
        <tbody>
          ${s.map(({claim:h,rate:p,forced:d})=>l`<tr data-claim=${h}>
              <th scope="row">${k(h)}${a(`card.${h}`)}</th><td><strong>${c(p)}</strong></td><td>${bt(a,p)}</td><td>${d}</td>
            </tr>`)}
        </tbody>
      </table>
    </div>
    <div class="fk-teach-card">
      <h3>${a("teach.debrief.guessing")}</h3>
      <div data-figure="accusing"><p>${a("teach.debrief.accused")}</p><strong>${c(o)}</strong>${bt(a,o)}</div>
      <div data-figure="guessing"><p>${a("teach.debrief.any")}</p><strong>${c(n)}</strong>${bt(a,n)}</div>
      <p class="fk-remark">${a.say(i)}</p>
    </div>
    <p class="fk-quiet">${a("teach.debrief.games",{n:e})} ${a("teach.debrief.assumes")}</p>
  </div>`}var ae=class{page=null;constructor(t,e){this.teacher=t,this.activity=e,this.playing=new se(t.host,null)}show(t){this.activity=t;let{spotlight:e}=t;e?this.playing.show(e):this.playing.board=null}tools({state:t,people:e,turn:s,finished:o},n){let{host:i,send:r,replay:c}=this.teacher,{t:h}=i,p=this.activity.status==="running",d=async f=>{let g=await this.teacher.host.ask({type:"record",table:n,game:f,lang:h.lang});g&&c?.(g)},m=p&&s!==null&&!("bot"in e[s]);return l`
      ${c?o.map(f=>$("replay",o.length>1?h("teach.tables.replay_game",{n:f+1}):h("teach.tables.replay"),()=>d(f))):u}
      ${p&&s===null?$("deal",h("tools.new"),()=>r({type:"steer",deal:n})):u}
      ${p&&s!==null&&this.activity.spotlight?$("nudge",h("teach.nudge",{name:C(h,e[s])}),()=>r({type:"steer",nudge:n,at:t}),{disabled:!m}):u}`}glance=(t,e)=>{let{host:s,send:o}=this.teacher,{t:n}=s,{people:i,turn:r,hand_sizes:c,claim:h,result:p,moves:d}=t;return l`<li class="fk-glance" data-table=${e} ?data-over=${r===null}>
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
    </li>`};view(){let{host:t,send:e}=this.teacher,{t:s}=t,{spotlight:o,status:n,tables:i}=this.activity;if(o)return l`<div class="fk-teach-head">
          <h3>${s("class.table",{n:o.table+1})}</h3>
          <div class="fk-actions">
            ${this.tools(i[o.table],o.table)}
            ${$("overview",s("teach.tables.all"),()=>e({type:"steer",spotlight:null}),{focus:"first"})}
          </div>
        </div>
        <div class="fk-spotlight">${this.playing.view("",!1)}</div>`;let r=this.page??(n==="ended"?"debrief":"tables"),c=[["tables",s("teach.tables.all")],["debrief",s("teach.debrief.title")]],h=d=>{this.page=d,t.redraw()},p=s(i.length?"teach.tables.hint":"teach.tables.nobody");return l`<div class="fk-teach-head">${st("page",s("teach.tables.title"),c,r,h)}
        ${r==="tables"?l`<p class="fk-quiet">${p}</p>`:u}</div>
      ${r==="debrief"?Rs(s,this.activity.debrief):l`<ul class="fk-glances">${i.map(this.glance)}</ul>`}`}};function Ps(){let a=null,t={load:()=>({code:a??w.get("classroom")}),save(e){a=e.code}};return new ft(ps("teach/socket"),{memory:t,outbox:{store:fs,key:"teach.outbox"}})}var oe=class{screen=null;asking=null;tables=null;constructor(t,e){this.host=t,this.replay=e,this.classes=new Jt(this),this.files=new Xt(t),this.lobby=new Qt(this),this.roster=new Zt(this)}get teaching(){return this.screen?.room?this.screen:null}get room(){return this.teaching?.room}get activity(){return this.teaching?.activity}get students(){return this.teaching?.students??[]}send=(t,e)=>this.host.send({...t,activity:this.activity?.number},e);opening=()=>this.view();#t=!1;async checkServer(){(await Ft(`${E()}teach/texts`).then(e=>e.json()).catch(()=>null))?.en||this.screen||(this.host.client.close(),this.#t=!0,this.host.redraw())}start=(t,e)=>this.send({...e,type:"start",kind:t,after:this.teaching?.activities.length});show(t){let e={room:this.room,activity:this.activity};this.screen=t;let{room:s,activity:o}=this;(s?.code!==e.room?.code||s?.open!==e.room?.open)&&(w.set("classroom",s?.open?s.code:""),dispatchEvent(new Event("storage"))),(s?.code!==e.room?.code||o?.number!==e.activity?.number)&&(this.stop(),this.files.notice=null,this.lobby.chosen=this.asking=this.tables=null),o?.kind==="ask"&&(this.asking??=new zt(this,o),this.asking.activity=o),o?.kind==="tables"&&(this.tables??=new ae(this,o),this.tables.show(o))}drawn(){this.tables?.playing.drawn()}stop(){this.tables?.playing.stop()}controls({status:t}){let{t:e}=this.host,s=n=>()=>this.send({type:"status",status:n}),o=t==="paused";return l`
      ${t==="ended"?l`<span class="fk-ended">${e("teach.ended")}</span>`:l`${$("pause",e(o?"tools.resume":"tools.pause"),s(o?"running":"paused"),{main:o})}
            ${this.ending?$("really-end",e("teach.really_end"),s("ended"),{main:!0,focus:"grab"}):$("end",e("teach.end"),this.end)}`}
      ${$("lobby",e("teach.activities"),()=>this.send({type:"turn_to",number:null}),{focus:"wait"})}`}#e;get ending(){return this.#e===this.activity?.number}end=()=>{let{activity:t}=this;if(!(t?.kind==="tables"&&t.tables.some(s=>s.turn!==null)||t?.kind==="duel"&&t.waiting.length>0))return void this.send({type:"status",status:"ended"});this.#e=t?.number,this.host.redraw(),setTimeout(()=>{this.#e=void 0,this.host.redraw()},5e3)};head(t,e){let{t:s}=this.host,{activity:o}=this;return l`<div class="fk-teach-head">
      <h2 tabindex="-1" data-focus="wait">${o?s(Nt[o.kind]):l`<bdi>${t.title||s("teach.untitled")}</bdi>`}
        ${dt(s,t.simulated)}</h2>
      <div class="fk-actions">
        ${o?this.controls(o):$("classes",s("teach.classes"),()=>this.send({type:"enter"}))}${e}
      </div>
    </div>`}activityStage(t){switch(t.kind){case"ask":return this.asking?.view();case"draw":return Es(this,t);case"duel":return Ts(this,t);case"tables":return this.tables?.view()}}view(t=u){let{t:e}=this.host,{screen:s}=this;if(this.#t)return l`<p class="fk-notice" role="alert">${e("teach.needs_app")}</p>`;let o=this.host.client.trouble?e(this.host.client.trouble):Ht(e,s?.notice??null),n=l`<p class="fk-notice fk-offline" role="alert">${o}</p>`;if(!s?.room)return l`<div class="fk-teach fk-no-class">${n}${s?this.classes.view(s,t):l`<p role="status">${e("teach.connecting")}</p>${t}`}</div>`;let{room:i,activity:r}=s,c=$("reopen",e("teach.reopen"),()=>this.send({type:"open",on:!0}),{main:!0});return l`<div class="fk-teach" data-code=${i.code} data-activity=${r?.kind??"lobby"} data-status=${r?.status??u}>
      ${n}${this.head(i,t)}
      <div class="fk-teach-stage">
        ${i.open?u:l`<p class="fk-notice fk-closed-class">${e("teach.closed")} ${c}</p>`}
        ${A(r?.number,r?this.activityStage(r):this.lobby.view(s))}
      </div>
      <div class="fk-teach-side">${r&&i.open?gt(this,i,!1):u}${this.roster.view(s)}</div>
    </div>`}};var Ea=()=>`${location.origin}${document.documentElement.dataset.fkApp}`,Be=()=>`game@${document.documentElement.dataset.fkApp}`,Ta=()=>new URL(w.get(Be())??"",`${Ea()}play`);function Bs(a){let t=new URLSearchParams(location.search).get("game"),e=location.pathname.slice(E().length).split("/")[0];a?w.set(Be(),`${e}${us()?"/":""}${location.search}`):Ta().searchParams.get("game")===t&&w.set(Be(),"")}var[Na,Is]=[800,300],[Ma,Ls]=[4,30],I=null,js=(a,t)=>I&&Math.hypot(a.clientX-I.x,a.clientY-I.y)<t;function Oa(a,t){if(!I||!js(a,a.pointerType==="mouse"?Ma:Ls))return!1;let e=t.closest("[data-tap]")?.getAttribute("data-tap");return e==="repeat"&&t===I.control?!1:a.timeStamp<(e?I.at+Is:I.guardedUntil)}function Ca(a){let t=a.target.closest("button, a.fk-button");if(!t||!a.detail)return;if(Oa(a,t)){a.stopImmediatePropagation(),a.preventDefault();return}let{clientX:e,clientY:s,timeStamp:o}=a,n={x:e,y:s,at:o,guardedUntil:o+Na,control:t,handling:!0};I=n,setTimeout(()=>Object.assign(n,{handling:!1}))}function Ra(a){a.pointerType==="mouse"&&!js(a,Ls)&&(I=null)}function ne(a){a.addEventListener("click",Ca,{capture:!0}),document.addEventListener("pointermove",Ra),a.addEventListener("keydown",t=>t.repeat&&t.key==="Enter"&&t.preventDefault())}function Ie(a){let t=I;return t?.handling&&a.then(()=>{t.guardedUntil=Math.max(t.guardedUntil,performance.now()+Is)}),a}function ie({t:a,root:t},{title:e,text:s,fields:o,choices:n,dismiss:i}){let r=document.createElement("dialog");r.className="fk fk-dialog",r.lang=a.lang,r.ariaLabel=e,Object.assign(r.dataset,{theme:t.dataset.theme??"",lmSuppressShortcuts:"true"});let c=()=>r.close();return j(l`<form method="dialog">
      <h2 tabindex="-1" autofocus>${e}</h2>
      ${s?l`<p>${s}</p>`:u} ${o}
      <div class="fk-actions">
        ${Object.entries(n).map(([h,p],d)=>l`<button class="fk-button ${d?"":"fk-main"}" value=${h}>${p}</button>`)}
        <button type="button" class="fk-button" data-action="cancel" @click=${c}>${i??a("tools.cancel")}</button>
      </div>
    </form>`,r),ne(r),r.addEventListener("keydown",h=>h.stopPropagation()),document.body.append(r),r.showModal(),r.querySelector("input:not([readonly])")?.focus(),new Promise(h=>r.addEventListener("close",()=>{let p=new FormData(r.firstElementChild);r.remove(),h(r.returnValue?{choice:r.returnValue,typed:p}:null)}))}var Pa=1e6;function re(a,t){let e=async()=>{let{t:s}=a,o={title:s("tools.shows_hands.title"),text:s("tools.shows_hands.about"),choices:{save:s("tools.download")}};if(t&&!await ie(a,o))return;let n=await a.ask({type:"download"});if(!n)return;let i=s(JSON.parse(n).simulated?"tools.file.simulated":"tools.file.game");Yt(xs(i,"json"),n,"application/json")};return $("download",a.t("tools.download"),e)}function le(a,t=a.t("tools.open")){return Gt(t,".json,.txt,application/json",async e=>{let s=await e.slice(0,Pa+1).arrayBuffer().catch(()=>new ArrayBuffer(0));a.send({type:"open"},{bytes:s})})}var Ba=["none","7 4","2 4","10 4 2 4","14 5","4 3"],qs=a=>`stroke:var(--seat-${a});stroke-dasharray:${Ba[a]}`;function Ds(a,t,e,s,o){let n=Math.max(t.length,1),i=t.quiz?t.step:n,r=t.sizes.filter(([f])=>f<=i),c=Math.max(1,...r.flatMap(([,...f])=>f)),h=f=>100*f/n,p=()=>e.map((f,g)=>{let b=r.map(([v,...y])=>`${h(v)},${100-100*y[g]/c}`);return Ke`<polyline points=${b.join(" ")} style=${qs(g)} />`}),d=(f,g)=>g.filter(b=>b<=i).map(b=>l`<i class=${f} style="left:${h(b)}%"></i>`),m=a("replay.position",{step:s,length:t.length});return l`<div class="fk-chart">
    <div class="fk-axis" aria-hidden="true"><span>${c}</span><span>0</span></div>
    <div class="fk-plot">
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">${te([t.deal,i],p)}</svg>
      <div class="fk-marks">
        ${d("fk-mark-accusation",t.accusations.map(([f])=>f))}${d("fk-mark-lie",t.unnoticed)}
      </div>
      <span class="fk-cursor" style="left:${h(s)}%"></span>
      <input type="range" min="0" max=${t.length} .value=${W(`${s}`)} aria-label=${a("replay.timeline")}
        aria-valuetext=${m} @input=${f=>o(Number(S(f).value))}>
    </div>
    <ul class="fk-key" aria-label=${a("replay.timeline")}>
      <li><b>${a("replay.timeline")}</b></li>
      ${e.map((f,g)=>l`<li>
          <svg viewBox="0 0 26 6" aria-hidden="true"><path d="M0 3h26" style=${qs(g)} /></svg><bdi>${f}</bdi>
        </li>`)}
      <li><i class="fk-mark-accusation"></i>${a("replay.accusation")}</li>
      ${t.unnoticed.length?l`<li><i class="fk-mark-lie"></i>${a("log.unnoticed")}</li>`:u}
    </ul>
  </div>`}var Le=a=>Math.round(100*a);function Hs(a,t){let{action:e,card:s,claim:o}=rt(t);return e==="concede"?a("board.concede"):e==="accuse"?a(s?"reveal.shout_double":"reveal.shout"):o?a("review.as",{card:x(a,s),claim:a(`a.${o}`)}):x(a,s)}function Ia(a,{number:t,move:e,other:s,chance:o,other_chance:n,noise:i,lie:r,verdict:c,own:h,met:p},d){let m=(g,b)=>l`<p class="fk-chance" style="--share:${b}">
    <span>${g}</span><b>${a("review.wins",{n:Le(b)})}</b>
  </p>`,f=a(p?"review.met":"review.passed",{verdict:p?a(`verdict.${p}`):""});return/^concede|^play (choice|reverse|double)/.test(e)&&(f=""),h&&(f=a("review.own",{n:Le(r??0),verdict:a(`verdict.${h}`)})),l`<li data-verdict=${c}>
    <h4>${a("review.move",{n:t})}: ${a(`review.${c}`)}</h4>
    ${m(a("review.chosen",{move:Hs(a,e)}),o)}${m(a("review.instead",{move:Hs(a,s)}),n)}
    <small>${a("review.noise",{n:Le(i)})} ${f}</small>
    ${$("look",a("review.look"),()=>d(t))}
  </li>`}function Us(a,t,e,{choose:s,look:o,close:n}){let{judged:i,total:r,calibration:c}=t,h={better:0,worse:0,equal:0,...t.verdicts},p=e.map((d,m)=>[`${m}`,d]);return l`<div class="fk-setup fk-review" data-done=${i===r}>
    <div class="fk-setup-head">
      <h2 tabindex="-1" data-focus="first">${a("review.title")}</h2>
      <div class="fk-actions">
        ${D("reviewed",a("review.whose"),p,`${t.seat}`,d=>s(Number(d)))}
        ${$("back",a("tools.to_replay"),n)}
      </div>
    </div>
    ${i<r?l`<label>${a("review.working",{judged:i,total:r})}<progress max=${r} value=${i}></progress></label>`:u}
    <p role="status">${i<r?u:a("review.summary",{total:r,...h})}</p>
    ${t.skipped?l`<p>${a("review.skipped",{n:t.skipped})}</p>`:u}
    ${r?l`<h3>${a("review.top")}</h3>`:u}
    <ol class="fk-decisions">${t.top.map(d=>Ia(a,d,o))}</ol>
    <h3>${a("review.estimates")}</h3>
    <div>
      ${c.map(d=>l`<p>${a("review.band",d)}</p>`)}
      <small>${a(c.length?"review.too_few":"review.no_estimates")}</small>
    </div>
    <small>${a("review.method",{worlds:t.worlds,bluff:t.bluff})}</small>
  </div>`}var La={short:"carrot",bomb:"bomb",points:"aubergine"},ja={earlier_accusation:"M6 5v14M19 5l-9 7 9 7z",earlier:"M15 5l-7 7 7 7",play:"M8 5l11 7-11 7z",pause:"M8 5v14M16 5v14",later:"M9 5l7 7-7 7",later_accusation:"M18 5v14M5 5l9 7-9 7z"},ce=class{screen={};board=null;choosing=!1;reviewing=!1;playing=!1;drama=void 0;alarm=new B;constructor(t){this.host=t}show(t){t.scene&&this.board&&t.deal===this.screen.deal?this.board.show(t.scene,this.drama):t.scene&&(this.board=new P(this.host,t.scene,null),this.choosing=this.reviewing=this.playing=!1),this.screen=t,this.host.client.waiting||(this.drama=void 0)}get step(){return this.host.client.pending("seek")?.step??this.screen.step}openReview({scene:t}){let e=Math.max(t.seats.findIndex(s=>!s.bot),0);this.change({reviewing:!0,playing:!1}),this.screen.review||this.host.send({type:"review",seat:this.screen.seat??e})}change(t){Object.assign(this,t),this.host.redraw()}seek(t,e){t<0||t>this.screen.length||t===this.step||(this.host.send({type:"seek",step:t},{latest:"seek"}),this.change({drama:e}))}turnPage(t){return!this.board||this.choosing||this.reviewing?!1:(t>0&&this.board.reveal?this.board.endReveal():this.seek(this.step+t,t>0?void 0:!1),!0)}jump(t){this.drama=!0,this.host.send({type:"jump",forward:t})}drawn(){let{board:t,screen:e}=this;t?.drawn(),!this.playing||this.choosing||e.asking&&!t?.reveal||this.host.client.waiting?this.alarm.clear():t?.reveal?this.alarm.set(`reveal ${e.step}`,ot.normal.reveal,()=>t.endReveal()):e.step===e.length?this.change({playing:!1}):this.alarm.set(`move ${e.step}`,ot.normal.think,()=>this.turnPage(1))}stop(){this.alarm.clear()}chooser(){let{host:t,screen:e}=this,{t:s}=t;return l`<div class="fk-setup fk-chooser">
      <div class="fk-setup-head"><h2 tabindex="-1" data-focus="first">${s("replay.choose")}</h2>${H(t)}</div>
      <div class="fk-examples">
        ${e.examples.map(o=>l`<button type="button" data-example=${o} @click=${()=>this.host.send({type:"example",name:o})}>
            ${k(La[o])}<b>${s(`replay.${o}.title`)}</b><small>${s(`replay.${o}.about`)}</small>
          </button>`)}
      </div>
      <div class="fk-actions">
        ${le(t)}
        ${this.board?$("back",s("tools.to_replay"),()=>this.change({choosing:!1})):u}
      </div>
      <small>${s("replay.upload_about")}</small>
      <p class="fk-notice" role="alert">${O(s,e.notice)}</p>
    </div>`}transport(t){let{t:e}=this.host,{length:s}=this.screen,o=this.step,n=(c,h,p,d)=>{let m=l`<svg viewBox="0 0 24 24" role="img" aria-label=${h}><title>${h}</title><path d=${ja[c]} /></svg>`;return $(c,m,p,{disabled:d,main:c==="later",focus:c==="later"?"first":void 0})},i=o===s&&!t.reveal,r=()=>this.change({playing:!this.playing});return l`<div class="fk-transport">
      ${Ds(e,this.screen,t.names,o,c=>this.seek(c,!1))}
      <div class="fk-keys" data-tap="repeat">
        <p>${e("replay.position",{step:o,length:s})}</p>
        ${n("earlier_accusation",e("replay.earlier_accusation"),()=>this.jump(!1),o===0)}
        ${n("earlier",e("replay.earlier"),()=>this.turnPage(-1),o===0)}
        ${n(this.playing?"pause":"play",e(this.playing?"tools.pause":"replay.play"),r,i)}
        ${n("later",e("replay.later"),()=>this.turnPage(1),i)}
        ${n("later_accusation",e("replay.later_accusation"),()=>this.jump(!0),o===s)}
      </div>
    </div>`}question({scene:t,names:e}){let{t:s}=this.host,o={name:e[t.turn],accused:e[t.previous],claim:s(`a.${t.claim}`)},n=i=>()=>this.host.decide({type:"guess",accuse:i});return l`<div class="fk-bar fk-question">
      <div class="fk-prompt" role="status"><h2>${s("replay.quiz")}</h2><p>${s("replay.question",o)}</p></div>
      <div class="fk-actions">
        ${$("doubt",s("reveal.shout"),n(!0),{main:!0})}${$("believe",s("replay.believe"),n(!1),{main:!0})}
      </div>
    </div>`}async branch({newest:t,names:e}){let{host:s,screen:o}=this,{t:n}=s;this.change({playing:!1});let i=t.seats.every(h=>h.bot),r=h=>i?h===(t.viewer??t.turn):!t.seats[h].bot,c=await ie(s,{title:n("replay.who_plays"),text:`${n("replay.who_plays_about")} ${o.running?n("replay.replaces"):""}`,fields:l`<div>${e.map((h,p)=>l`<label class="fk-check"><input type="checkbox" name="people" value=${p} ?checked=${r(p)}><bdi>${h}</bdi></label>`)}</div>`,choices:{branch:n("replay.branch")}});c&&s.decide({type:"branch",people:c.typed.getAll("people").map(Number)})}tools(t){let{host:e,screen:s}=this,{t:o}=e,n=t.names.map((r,c)=>[`${c}`,o("replay.as_seen",{name:r})]),i=r=>this.host.send({type:"watch",seat:r?Number(r):null});return l`<div class="fk-tools">
      ${D("seat",o("replay.view"),[["",o("replay.all_up")],...n],`${s.seat??""}`,i)}
      ${N("quiz",o("replay.quiz"),s.quiz,r=>this.host.send({type:"quiz",on:r}))}
      <div class="fk-actions">
        ${$("branch",o("replay.branch"),()=>this.branch(t),{disabled:!!t.newest.result})}
        ${$("review",o("review.open"),()=>this.openReview(t))}
        ${re(e)}${$("other",o("replay.another"),()=>this.change({choosing:!0}))}
        ${s.running&&s.home!=="table"?$("table",o("tools.to_table"),()=>this.host.send({type:"table"})):u}
        ${Wt(e,s)}${H(e)}
      </div>
    </div>`}view(){let{board:t,screen:e}=this,{t:s}=this.host;if(!t||this.choosing)return this.chooser();let{scene:o,names:n,reveal:i}=t;if(this.reviewing&&e.review){let{seat:c}=e.review;return Us(s,e.review,n,{choose:h=>this.host.send({type:"review",seat:h}),close:()=>this.change({reviewing:!1}),look:h=>{this.change({reviewing:!1}),this.host.send({type:"watch",seat:c}),this.seek(h,!1)}})}let r=e.asking&&!i;return l`<div class="fk-table fk-replay fk-open" role="group" aria-label=${s("board.label")} data-step=${e.step}>
      ${t.felt(o.result?J(t,u):null,O(s,e.notice))}
      ${this.transport(t)}
      ${K(t,{notice:i?"":O(s,e.notice),bar:r?this.question(t):u})}
      <div class="fk-side">${vt(s,o,n)}${this.tools(t)}</div>
      ${t.announcer()}
    </div>`}};var qa=[5,20,35,50,65,80,95];function Da({host:{t:a},scene:t,names:e},s,o="coach.counted"){let{lie:n,truth:i,bomb:r,forced:c,gain:h,loss:p,estimate:d}=s,m=e[t.previous],f=t.log.at(-1),g=f?.type==="play"&&f.named,b=y=>a("count.cards",{n:Math.round(y)}),v=y=>y<n?"lie":y<n+r?"bomb":"truth";return l`
    <div class="fk-hundred" aria-hidden="true">${Array.from({length:100},(y,$e)=>l`<i data-is=${v($e)}></i>`)}</div>
    <div role="status">
      <h3>${a("coach.lie",{n})}</h3>
      <p>${a("coach.rest",{truth:i,bomb:r})} ${d===null?u:l`<b>${a("coach.yours",{n:d})}</b>`}</p>
      <p>${h===null?u:a("coach.gain",{name:m,cards:b(h)})} ${p===null?u:a("coach.loss",{cards:b(p)})}</p>
    </div>
    <details>
      <summary>${a("coach.why")}</summary>
      <ul>
        <li>${a(o,{claim:a(`card.${t.claim}`),...s.counted})}</li>
        <li>${a(g?"coach.chose":"coach.split",{name:m,forced:c,chosen:n-c})}</li>
        <li>${a("coach.model",{name:m,bomb:s.bomb_rate})}</li>
        <li>${a(s.exact?"coach.exact":"coach.approximate")} ${a("coach.cards_only")}</li>
      </ul>
    </details>`}var Ha=(a,t,e)=>l`<label>${a("coach.assuming",{n:t})}
    <input type="range" name="bluff" min="0" max="100" step="5" value=${t}
      @input=${s=>e(Number(S(s).value))}>
  </label>`;function Fs(a,t){let{t:e,send:s,decide:o}=a.host,n=a.reveal?null:t.advice,i=()=>l`<div class="fk-estimate" role="group" aria-label=${e("coach.question")}>
    <h3>${e("coach.question")}</h3>
    ${qa.map(r=>l`<button type="button" class="fk-button" data-estimate=${r} @click=${()=>o({type:"estimate",lie:r})}>${r}</button>`)}
  </div>`;return l`<div class="fk-odds" role="group" aria-label=${e("coach.title")}>
    ${t.asking&&!a.reveal?i():n?Da(a,n):l`<p class="fk-quiet fk-estimate">${e("coach.waiting")}</p>`}
    <div class="fk-assumption">
      ${Ha(e,t.bluff,r=>s({type:"coach",bluff:r},{latest:"bluff"}))}
      ${N("asks",e("coach.asks"),t.asks,r=>s({type:"coach",asks:r}))}
    </div>
  </div>`}function Vs({host:{t:a},reveal:t},{advice:e,bluff:s}){return!e||t?u:l`<p class="fk-gist" aria-hidden="true"><b>${a("coach.lie",{n:e.lie})}.</b> ${a("coach.assuming",{n:s})}.</p>`}function he(a,t,e){let o=e&&(a.find(`[data-move="${e}"]`)??a.find(`[data-card="${rt(e).card}"]`))||t&&a.find(`[data-part="${t}"]`);for(let n of a.root.querySelectorAll("[data-pointed]"))n!==o&&n.removeAttribute("data-pointed");o&&o.toggleAttribute("data-pointed",!0)}var[Gs,Ws]=["tutorial",1];function de(){let{version:a,chapter:t,step:e,done:s}=w.json(Gs)??{};return a===Ws&&Number.isInteger(e)&&Array.isArray(s)?{chapter:t,step:e,done:s}:{chapter:"",step:0,done:[]}}function ue(a,t,e){let s=[...new Set([...de().done,...e?[a]:[]])];w.set(Gs,JSON.stringify({version:Ws,chapter:a,step:t,done:s}))}var zs=[2,3,4,5,6],Mt=class{constructor(t,e,s){this.host=t,this.setup=e,this.count=e.seats.length,this.seats=Array.from({length:Math.max(...zs)},(o,n)=>({...e.seats[n]??{name:"",bot:e.cast[(n-1)%e.cast.length]}})),this.speed=s,this.openHands=e.open_hands}#t(t,e){Object.assign(t,e),this.host.redraw()}#e(t,e,s){let{t:o}=this.host,i=[...this.setup.cast,...this.setup.seats[e]?.bot==="custom"?["custom"]:[]].map(c=>[c,o("setup.bot",{name:o(`bot.${c}.name`)})]),r=e+1;return l`<li>
      ${U(t,s.trim()||"?",e)}
      <input type="text" name="name" autocomplete="off" maxlength=${this.setup.max_name} placeholder=${s}
        aria-label=${o("setup.name",{n:r})} .value=${W(t.name)}
        @input=${c=>this.#t(t,{name:S(c).value})}>
      ${D("kind",o("setup.kind",{n:r}),[["",o("setup.human")],...i],t.bot??"",c=>this.#t(t,{bot:c||null}))}
      <small>${o(t.bot?`bot.${t.bot}.about`:"setup.human_about")}</small>
    </li>`}view(t,e,s){let{t:o}=this.host,n=this.seats.slice(0,this.count),i=et(o,n),r=h=>{h.preventDefault(),t({type:"deal",seats:n,speed:this.speed,open_hands:this.openHands})},c=zs.map(h=>[`${h}`,`${h}`]);return l`<form class="fk-setup" @submit=${r}>
      <div class="fk-setup-head"><h2 tabindex="-1" data-focus="first">${o("setup.title")}</h2>${H(this.host)}</div>
      ${st("players",o("setup.players"),c,`${this.count}`,h=>this.#t(this,{count:Number(h)}))}
      <ul>${n.map((h,p)=>this.#e(h,p,i[p]))}</ul>
      <div class="fk-setup-options">
        ${mt(this.host,this.speed,h=>this.#t(this,{speed:h}))}
        ${N("open_hands",l`${o("setup.open_hands")}<small>${o("setup.open_hands_about")}</small>`,this.openHands,h=>this.#t(this,{openHands:h}))}
      </div>
      <p class="fk-notice" role="alert">${s}</p>
      <div class="fk-actions">
        <button type="submit" class="fk-button fk-main" data-action="deal">${o("setup.deal")}</button>
        ${e?$("back",o("setup.back"),e):u}
        ${le(this.host)}
      </div>
    </form>`}};var Ua=3,pe=class{screen={};board=null;form=null;paused=!1;reading=!1;askedAt=-1;alarm=new B;constructor(t){this.host=t}show(t){t.scene?this.board&&t.deal===this.screen.deal?this.board.show(t.scene):(this.board=new P(this.host,t.scene,e=>this.host.decide({type:"move",move:e})),this.form&&requestAnimationFrame(()=>this.host.find(".fk-felt")?.scrollIntoView({block:"nearest"})),this.form=null,this.paused=!1,this.askedAt=-1):this.form??=new Mt(this.host,t.setup,t.speed),this.screen=t,t.hints&&t.scene?.result&&ue("game",0,!0)}change(t){Object.assign(this,t),this.host.redraw()}drawn(){let{board:t,screen:e}=this,s=ot[e.speed];t?.drawn(),e.hints&&he(this.host,null,this.hint?.move??null),this.paused||this.form||this.reading?this.alarm.clear():t?.reveal?this.alarm.set(`reveal ${t.newest.moves}`,s.reveal,()=>t.endReveal()):e.waits_for==="bot"?this.alarm.set(`bot ${t?.newest.moves}`,s.think,()=>this.host.decide({type:"step"})):this.alarm.clear()}stop(){this.alarm.clear()}get notice(){return O(this.host.t,this.screen.notice,this.board?.names)}get hint(){let{scene:t,hint:e}=this.screen,s=(t?.log.filter(o=>o.seat===t.viewer).length??0)<Ua;return!this.board?.reveal&&(s||this.askedAt===t?.moves)?e:null}advice(){let{t}=this.host,e=()=>this.change({askedAt:this.screen.scene?.moves});return l`<div class="fk-advice" aria-live="polite">
      ${this.hint?l`<p><b>${t("hint.ask")}:</b> ${t(this.hint.key)}</p>`:$("hint",t("hint.ask"),e,{disabled:!this.screen.hint})}
    </div>`}handover(t){let{t:e}=this.host;return l`<div class="fk-handover">
      ${xt(5)}
      <div class="fk-prompt"><h2 tabindex="-1" data-focus="grab">${e("board.pass_device",{name:t})}</h2><p>${e("board.look_away")}</p></div>
      ${$("confirm",e("board.confirm",{name:t}),()=>this.host.decide({type:"confirm"}),{main:!0})}
    </div>`}tools(t){let{t:e}=this.host,s=t.scene.seats.some(r=>r.bot),o=t.scene.seats.filter(r=>!r.bot).length>1,n=()=>this.change({form:new Mt(this.host,this.screen.setup,this.screen.speed)}),i=()=>this.change({paused:!this.paused});return l`<div class="fk-tools">
      ${s?mt(this.host,this.screen.speed,r=>this.host.send({type:"speed",speed:r})):u}
      <div class="fk-actions">
        ${$("pause",e(this.paused?"tools.resume":"tools.pause"),i,{main:this.paused})}
        ${$("rules",e("tools.rules"),()=>this.change({reading:!0}))}
        ${N("coach",e("coach.title"),this.screen.coach.on,r=>this.host.send({type:"coach",on:r}))}
        ${re(this.host,o&&!t.scene.hands&&!t.newest.result)}${$("new",e("tools.new"),n)}${Wt(this.host,this.screen)}${H(this.host)}
      </div>
    </div>`}view(){let{board:t,screen:e,host:s}=this,{t:o}=s;if(this.form||!t){let m=t&&(()=>this.change({form:null}));return this.form?.view(s.decide,m,this.notice)}if(this.reading)return ee(o,()=>this.change({reading:!1}));let{scene:n,names:i}=t,r=t.reveal?"reveal":e.waits_for,c=$("again",o("end.again"),()=>this.host.decide({type:"again"}),{main:!0,focus:"grab"}),h=i[n.turn],p=e.coach.on&&r?Fs(t,e.coach):u,d=n.viewer===null&&!n.hands&&r&&r!=="handover";return l`<div class="fk-table ${n.hands?"fk-open":""} ${e.coach.on?"fk-coached":""}" role="group" aria-label=${o("board.label")}
      data-waits=${r??"nothing"} data-state=${s.state} data-speed=${e.speed}>
      ${t.felt(r?null:J(t,l`${c}${$("replay",o("end.replay"),()=>this.host.send({type:"replay"}))}`))}
      ${K(t,{notice:this.notice||(this.paused&&r==="bot"?o("tools.paused"):""),extra:e.hints&&r?this.advice():Vs(t,e.coach),bar:r==="handover"?this.handover(h):void 0,below:d?l`<p class="fk-curtain">${xt(5)}${o("board.hidden")}</p>`:p})}
      <div class="fk-side">${vt(o,n,i)}${this.tools(t)}</div>
      ${t.announcer(r==="handover"?o("board.pass_device",{name:h}):void 0)}
    </div>`}};var fe=class{screen={};board={};listing=!1;read="";alarm=new B;constructor(t){this.host=t}show(t){let e=this.screen.deal===void 0;t.deal===this.screen.deal?this.board.show(t.scene):this.board=new P(this.host,t.scene,s=>this.host.decide({type:"move",move:s})),this.screen=t,e&&this.host.inApp&&w.get("show_me")==="true"&&!t.show_me&&this.host.send({type:"show_me",on:!0}),e&&t.ours&&this.resume(),t.ours&&!this.host.client.waiting&&this.keepPlace()}resume(){let{chapter:t,step:e}=de(),{screen:s}=this,o=e>=0&&e<(s.chapters.find(({id:r})=>r===t)?.steps??0),n=this.host.inApp&&t===s.chapter&&s.step===0,i=t!==s.chapter||e!==s.step;o&&i&&(s.resumes||n)&&this.host.decide({type:"go",chapter:t,step:e})}keepPlace(){let{chapter:t,step:e,at_end:s}=this.screen;if(ue(t,e,e===this.chapter.steps-1&&!s),!this.host.inApp)return;let o=new URL(location.href);o.searchParams.set("chapter",t),o.href!==location.href&&history.replaceState(history.state,"",o)}get chapter(){return this.screen.chapters.filter(({id:t})=>t===this.screen.chapter)[0]}get waits(){return this.board.reveal?"reveal":this.screen.waits_for}turnPage(t){return t<0?this.host.decide({type:"back"}):this.board.reveal?this.board.endReveal():this.host.decide({type:this.screen.at_end&&this.screen.ours?"practise":"next"}),!0}drawn(){let{screen:t,waits:e}=this;this.board.drawn();let s=e!=="bot"&&e!=="reveal";he(this.host,s?t.point:null,s?t.hint:null);let o=`${t.chapter} ${t.step}`;s&&o!==this.read&&this.host.inApp&&(this.host.find(".fk-coach-head")?.scrollIntoView({block:"nearest"}),this.read=o),e==="bot"?this.alarm.set(`${this.host.state}`,ot.normal.think,()=>this.host.decide({type:"step"})):this.alarm.clear()}stop(){this.alarm.clear()}say(t){let{t:e}=this.host,s=n=>typeof n=="number"?`${n}`:n.seats?e.list(n.seats.map(i=>et(e,this.board.scene.seats)[i])):n.cards!==void 0?e("count.cards",{n:n.cards}):n.card?x(e,n.card):e(`a.${n.vegetable}`),{facts:o}=this.screen;return e.say(t).replace(/\{(\w+)\}/g,(n,i)=>Object.hasOwn(o,i)?s(o[i]):n)}options(){let{t}=this.host,{options:e}=this.screen;return l`<div class="fk-options">
      ${e.map(({seat:s,cards:o,tried:n},i)=>{let r=s===null?t("tutorial.nobody"):this.board.names[s];return l`<button type="button" class="fk-button ${n?"fk-tried":""}" data-option=${i}
          data-focus=${i?u:"first"} @click=${()=>this.host.decide({type:"answer",option:i})}>
          ${o===null?r:`${Kt(r)}: ${t("count.cards",{n:o})}`}
        </button>`})}
    </div>`}list(){let{t}=this.host,e=this.screen.ours?de().done:[],s=n=>{this.listing=!1,this.host.decide({type:"go",chapter:n})};return l`<ol class="fk-chapters" @keydown=${n=>n.key==="Escape"&&this.toggleList()}>
      ${this.screen.chapters.map(({id:n,title:i},r)=>l`<li><button type="button" data-chapter=${n} data-done=${e.includes(n)}
          aria-current=${n===this.screen.chapter} data-focus=${n===this.screen.chapter?"grab":u}
          @click=${()=>s(n)}>
          <b>${r+1}</b>${t.say(i)}${e.includes(n)?l`<span class="fk-unseen">, ${t("tutorial.done")}</span>`:u}
        </button></li>`)}
    </ol>`}setShowMe(t){this.host.inApp&&w.set("show_me",`${t}`),this.host.send({type:"show_me",on:t})}toggleList(){this.listing=!this.listing,this.host.redraw()}coach(){let{host:t,screen:e,board:s,waits:o,chapter:n}=this,{t:i}=t,r=o!=="bot"&&o!=="reveal",c=o==="bot"?At(i,s.scene,s.names)||"\u2026":"",h=e.notice?.key==="why.this_step"&&e.why,[p,d]=[e.chapters.indexOf(n)+1,e.step===n.steps-1],m=d&&r?"tutorial.next_chapter":"tutorial.next";e.at_end&&e.ours&&(m="tutorial.practise");let f=!(o==="move"||o==="answer")||e.show_me,g=e.at_end&&!e.ours&&r;return l`<div class="fk-coach">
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
    </div>`}view(){let{board:t,screen:e,waits:s}=this,{t:o}=this.host;if(this.listing)return l`<div class="fk-setup">
        <h2>${o("tutorial.chapters")}</h2>${this.list()}
        <div class="fk-actions">${$("close",o("tools.to_tutorial"),()=>this.toggleList())}</div>
      </div>`;let n=s==="move"&&t.scene.accusable?l`<div class="fk-bar">${Pe(t)}</div>`:u;return l`<div class="fk-table fk-tutorial" role="group" aria-label=${o("board.label")} data-waits=${s}
      data-state=${this.host.state} data-chapter=${e.chapter} data-step=${e.step}>
      ${this.coach()}
      ${t.felt(t.scene.result?J(t,u):null)}
      ${K(t,{bar:n})}
      ${t.announcer("")}
    </div>`}};var Fa={table:pe,replay:ce,tutorial:fe};function Ks(a){let t,e;return{show({shown:s,...o}){let n={...s,...o};n.showing!==t&&(e?.stop?.(),t=n.showing,e=new Fa[t](a)),e.show(n),a.inApp&&Bs(n.running)},view:()=>A(t,e.view()),drawn:()=>e.drawn?.(),stop:()=>e.stop?.(),turnPage:s=>e.turnPage?.(s)??!1}}var Ot=document.documentElement,Va={ArrowRight:1,PageDown:1,ArrowLeft:-1,PageUp:-1},je=class{constructor(t,e){this.setting=t,this.client=t.client,this.inApp="fkApp"in Ot.dataset,this.root=document.createElement("div"),this.root.className="fk fk-widget",this.root.dataset.lmSuppressShortcuts="true",ne(this.root),this.t=this.#t(),this.component=e(this)}#t(){let t=[this.chosenLanguage,this.inApp?Ot.lang:null,...navigator.languages],e=this.inApp?void 0:document.body.dataset.jpThemeLight,s=e?e==="false":matchMedia("(prefers-color-scheme: dark)").matches;return this.root.dataset.theme=Ot.dataset.fkTheme??(s?"dark":"light"),this.root.lang=ys(this.setting.catalogue,t),ws(this.setting.catalogue,this.root.lang)}adapt(){this.t=this.#t(),this.redraw()}get chosenLanguage(){return this.setting.model?.get("lang")??null}get state(){return this.client.frame?.state}send=(t,e)=>Ie(this.client.send(t,e));decide=t=>Ie(this.client.decide(t));ask=t=>this.client.ask(t);#e=null;update=()=>{let{frame:t,connected:e}=this.client,[s,o]=[t!==this.#e,this.#e];this.#e=t,this.root.toggleAttribute("data-connected",e),!(t&&s&&this.component.show(t.screen)===!1&&o)&&this.redraw()};onKey=t=>{let e=Va[t.key],s=t.target.matches("select, input[type=text], [type=range]"),o=!(t.altKey||t.ctrlKey||t.metaKey||t.shiftKey);e&&o&&(!s||t.key.startsWith("Page"))&&this.component.turnPage?.(e)&&t.preventDefault()};speak(t){this.setting.model?.set("lang",t),this.setting.model?.save_changes()}get focused(){return this.root.contains(document.activeElement)}redraw(){if(!this.#e){let n=this.inApp?u:l`<p class="fk-quiet" role="status">${this.t("tools.opening")}</p>`;return void j(this.component.opening?.()??n,this.root)}let t=this.focused,e=this.find('[data-focus="grab"]');j(this.component.view(),this.root);let s=this.find('[data-focus="grab"]'),o=!this.focused||document.activeElement?.matches('[data-focus="wait"], :disabled');t&&s&&(s!==e||o)?s.focus():t&&o&&(this.find('[data-focus="first"]')??this.find('[data-focus="wait"]'))?.focus({preventScroll:!0}),this.component.drawn?.()}find(t){return this.root.querySelector(t)}};function me(a,t,e){let s=new je(e,a),o=()=>s.adapt(),n=new MutationObserver(o);n.observe(Ot,{attributeFilter:["lang","data-fk-theme"]}),n.observe(document.body,{attributeFilter:["data-jp-theme-light"]});let i=e.client.subscribe(s.update);e.model?.on("change:lang",o);let r=s.inApp?Ot:s.root;r.addEventListener("keydown",s.onKey),t.classList.add("fk-holder"),t.append(s.root),s.update();let c=()=>{n.disconnect(),r.removeEventListener("keydown",s.onKey),i(),e.model?.off("change:lang",o),s.component.stop?.()};return{host:s,component:s.component,stop:c}}function Js(a){let t,e={},s=!1;return{async connect(o){let n=await a;if(s)return;t=n;let i=()=>o.heard(JSON.parse(n.get("_frame")));Object.assign(e,{"change:_frame":i,"msg:custom":o.heard.bind(o)});for(let[r,c]of Object.entries(e))n.on(r,c);o.opened(),i()},write(o,n){try{t?.send(o,void 0,n&&[n])}catch{}},close(){s=!0;for(let[o,n]of Object.entries(e))t?.off(o,n)}}}var Ys=a=>({open:a,render:({model:t,el:e})=>a({el:e,model:t,line:()=>Js(t),catalogue:JSON.parse(t.get("_texts")),first:JSON.parse(t.get("_frame"))})});function Xs(a,{el:t,catalogue:e,first:s,line:o,model:n},{memory:i,outbox:r}={}){let c=new ft(o(),{first:s,memory:i,outbox:n?void 0:r}),{host:h,stop:p}=me(a,t,{client:c,catalogue:e,model:n}),d=Object.assign(document.createElement("p"),{className:"fk fk-waiting",role:"status"});return(h.inApp?document.body:t).append(d),c.subscribe(()=>{d.textContent=c.slow&&c.frame?h.t("tools.waiting"):""}),()=>{p(),c.close(),d.remove()}}var Hc=Ys(a=>{let{el:t,catalogue:e,model:s}=a,[o,n,i]=[0,1,2].map(()=>document.createElement("div")),r=null,c=()=>{r?.(),r=null,n.replaceChildren(),i.remove(),o.hidden=!1,d.host.find("[data-action=replay]")?.focus()},h=f=>{if(r)return;let{root:g,t:b}=d.host;r=Xs(y=>(y.send({type:"open",file:f}),Ks(y)),{...a,el:n,first:null}),i.className="fk fk-widget fk-replaying",i.dataset.theme=g.dataset.theme,j(l`${$("to-class",b("teach.back"),c,{main:!0})} ${dt(b,d.room?.simulated)}`,i),o.hidden=!0,n.before(i),i.querySelector("button")?.focus()};t.classList.add("fk-holder"),t.append(o,n);let p=Ps(),{component:d,stop:m}=me(f=>new oe(f,h),o,{client:p,catalogue:e,model:s});return document.documentElement.dataset.fkApp||d.checkServer(),()=>{r?.(),m(),p.close()}});export{Hc as default};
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

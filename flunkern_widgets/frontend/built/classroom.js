var ce=globalThis,Se=s=>s,Ot=ce.trustedTypes,Ee=Ot?Ot.createPolicy("lit-html",{createHTML:s=>s}):void 0,he="$lit$",B=`lit$${Math.random().toFixed(9).slice(2)}$`,de="?"+B,Ls=`<${de}>`,G=document,bt=()=>G.createComment(""),kt=s=>s===null||typeof s!="object"&&typeof s!="function",pe=Array.isArray,Re=s=>pe(s)||typeof s?.[Symbol.iterator]=="function",le=`[ 	
\f\r]`,vt=/<(?:(!--|\/[^a-zA-Z])|(\/?[a-zA-Z][^>\s]*)|(\/?$))/g,Ne=/-->/g,Me=/>/g,J=RegExp(`>|${le}(?:([^\\s"'>=/]+)(${le}*=${le}*(?:[^ 	
\f\r"'\`<>=]|("|')|))|$)`,"g"),Oe=/'/g,Ce=/"/g,Be=/^(?:script|style|textarea|title)$/i,ue=s=>(t,...e)=>({_$litType$:s,strings:t,values:e}),r=ue(1),Pe=ue(2),_a=ue(3),_=Symbol.for("lit-noChange"),p=Symbol.for("lit-nothing"),Ie=new WeakMap,Y=G.createTreeWalker(G,129);function Le(s,t){if(!pe(s)||!s.hasOwnProperty("raw"))throw Error("invalid template strings array");return Ee!==void 0?Ee.createHTML(t):t}var je=(s,t)=>{let e=s.length-1,a=[],o,n=t===2?"<svg>":t===3?"<math>":"",i=vt;for(let l=0;l<e;l++){let c=s[l],h,u,d=-1,m=0;for(;m<c.length&&(i.lastIndex=m,u=i.exec(c),u!==null);)m=i.lastIndex,i===vt?u[1]==="!--"?i=Ne:u[1]!==void 0?i=Me:u[2]!==void 0?(Be.test(u[2])&&(o=RegExp("</"+u[2],"g")),i=J):u[3]!==void 0&&(i=J):i===J?u[0]===">"?(i=o??vt,d=-1):u[1]===void 0?d=-2:(d=i.lastIndex-u[2].length,h=u[1],i=u[3]===void 0?J:u[3]==='"'?Ce:Oe):i===Ce||i===Oe?i=J:i===Ne||i===Me?i=vt:(i=J,o=void 0);let f=i===J&&s[l+1].startsWith("/>")?" ":"";n+=i===vt?c+Ls:d>=0?(a.push(h),c.slice(0,d)+he+c.slice(d)+B+f):c+B+(d===-2?l:f)}return[Le(s,n+(s[e]||"<?>")+(t===2?"</svg>":t===3?"</math>":"")),a]},yt=class s{constructor({strings:t,_$litType$:e},a){let o;this.parts=[];let n=0,i=0,l=t.length-1,c=this.parts,[h,u]=je(t,e);if(this.el=s.createElement(h,a),Y.currentNode=this.el.content,e===2||e===3){let d=this.el.content.firstChild;d.replaceWith(...d.childNodes)}for(;(o=Y.nextNode())!==null&&c.length<l;){if(o.nodeType===1){if(o.hasAttributes())for(let d of o.getAttributeNames())if(d.endsWith(he)){let m=u[i++],f=o.getAttribute(d).split(B),g=/([.?@])?(.*)/.exec(m);c.push({type:1,index:n,name:g[2],strings:f,ctor:g[1]==="."?It:g[1]==="?"?Rt:g[1]==="@"?Bt:Q}),o.removeAttribute(d)}else d.startsWith(B)&&(c.push({type:6,index:n}),o.removeAttribute(d));if(Be.test(o.tagName)){let d=o.textContent.split(B),m=d.length-1;if(m>0){o.textContent=Ot?Ot.emptyScript:"";for(let f=0;f<m;f++)o.append(d[f],bt()),Y.nextNode(),c.push({type:2,index:++n});o.append(d[m],bt())}}}else if(o.nodeType===8)if(o.data===de)c.push({type:2,index:n});else{let d=-1;for(;(d=o.data.indexOf(B,d+1))!==-1;)c.push({type:7,index:n}),d+=B.length-1}n++}}static createElement(t,e){let a=G.createElement("template");return a.innerHTML=t,a}};function X(s,t,e=s,a){if(t===_)return t;let o=a!==void 0?e._$Co?.[a]:e._$Cl,n=kt(t)?void 0:t._$litDirective$;return o?.constructor!==n&&(o?._$AO?.(!1),n===void 0?o=void 0:(o=new n(s),o._$AT(s,e,a)),a!==void 0?(e._$Co??=[])[a]=o:e._$Cl=o),o!==void 0&&(t=X(s,o._$AS(s,t.values),o,a)),t}var Ct=class{constructor(t,e){this._$AV=[],this._$AN=void 0,this._$AD=t,this._$AM=e}get parentNode(){return this._$AM.parentNode}get _$AU(){return this._$AM._$AU}u(t){let{el:{content:e},parts:a}=this._$AD,o=(t?.creationScope??G).importNode(e,!0);Y.currentNode=o;let n=Y.nextNode(),i=0,l=0,c=a[0];for(;c!==void 0;){if(i===c.index){let h;c.type===2?h=new ot(n,n.nextSibling,this,t):c.type===1?h=new c.ctor(n,c.name,c.strings,this,t):c.type===6&&(h=new Pt(n,this,t)),this._$AV.push(h),c=a[++l]}i!==c?.index&&(n=Y.nextNode(),i++)}return Y.currentNode=G,o}p(t){let e=0;for(let a of this._$AV)a!==void 0&&(a.strings!==void 0?(a._$AI(t,a,e),e+=a.strings.length-2):a._$AI(t[e])),e++}},ot=class s{get _$AU(){return this._$AM?._$AU??this._$Cv}constructor(t,e,a,o){this.type=2,this._$AH=p,this._$AN=void 0,this._$AA=t,this._$AB=e,this._$AM=a,this.options=o,this._$Cv=o?.isConnected??!0}get parentNode(){let t=this._$AA.parentNode,e=this._$AM;return e!==void 0&&t?.nodeType===11&&(t=e.parentNode),t}get startNode(){return this._$AA}get endNode(){return this._$AB}_$AI(t,e=this){t=X(this,t,e),kt(t)?t===p||t==null||t===""?(this._$AH!==p&&this._$AR(),this._$AH=p):t!==this._$AH&&t!==_&&this._(t):t._$litType$!==void 0?this.$(t):t.nodeType!==void 0?this.T(t):Re(t)?this.k(t):this._(t)}O(t){return this._$AA.parentNode.insertBefore(t,this._$AB)}T(t){this._$AH!==t&&(this._$AR(),this._$AH=this.O(t))}_(t){this._$AH!==p&&kt(this._$AH)?this._$AA.nextSibling.data=t:this.T(G.createTextNode(t)),this._$AH=t}$(t){let{values:e,_$litType$:a}=t,o=typeof a=="number"?this._$AC(t):(a.el===void 0&&(a.el=yt.createElement(Le(a.h,a.h[0]),this.options)),a);if(this._$AH?._$AD===o)this._$AH.p(e);else{let n=new Ct(o,this),i=n.u(this.options);n.p(e),this.T(i),this._$AH=n}}_$AC(t){let e=Ie.get(t.strings);return e===void 0&&Ie.set(t.strings,e=new yt(t)),e}k(t){pe(this._$AH)||(this._$AH=[],this._$AR());let e=this._$AH,a,o=0;for(let n of t)o===e.length?e.push(a=new s(this.O(bt()),this.O(bt()),this,this.options)):a=e[o],a._$AI(n),o++;o<e.length&&(this._$AR(a&&a._$AB.nextSibling,o),e.length=o)}_$AR(t=this._$AA.nextSibling,e){for(this._$AP?.(!1,!0,e);t!==this._$AB;){let a=Se(t).nextSibling;Se(t).remove(),t=a}}setConnected(t){this._$AM===void 0&&(this._$Cv=t,this._$AP?.(t))}},Q=class{get tagName(){return this.element.tagName}get _$AU(){return this._$AM._$AU}constructor(t,e,a,o,n){this.type=1,this._$AH=p,this._$AN=void 0,this.element=t,this.name=e,this._$AM=o,this.options=n,a.length>2||a[0]!==""||a[1]!==""?(this._$AH=Array(a.length-1).fill(new String),this.strings=a):this._$AH=p}_$AI(t,e=this,a,o){let n=this.strings,i=!1;if(n===void 0)t=X(this,t,e,0),i=!kt(t)||t!==this._$AH&&t!==_,i&&(this._$AH=t);else{let l=t,c,h;for(t=n[0],c=0;c<n.length-1;c++)h=X(this,l[a+c],e,c),h===_&&(h=this._$AH[c]),i||=!kt(h)||h!==this._$AH[c],h===p?t=p:t!==p&&(t+=(h??"")+n[c+1]),this._$AH[c]=h}i&&!o&&this.j(t)}j(t){t===p?this.element.removeAttribute(this.name):this.element.setAttribute(this.name,t??"")}},It=class extends Q{constructor(){super(...arguments),this.type=3}j(t){this.element[this.name]=t===p?void 0:t}},Rt=class extends Q{constructor(){super(...arguments),this.type=4}j(t){this.element.toggleAttribute(this.name,!!t&&t!==p)}},Bt=class extends Q{constructor(t,e,a,o,n){super(t,e,a,o,n),this.type=5}_$AI(t,e=this){if((t=X(this,t,e,0)??p)===_)return;let a=this._$AH,o=t===p&&a!==p||t.capture!==a.capture||t.once!==a.once||t.passive!==a.passive,n=t!==p&&(a===p||o);o&&this.element.removeEventListener(this.name,this,a),n&&this.element.addEventListener(this.name,this,t),this._$AH=t}handleEvent(t){typeof this._$AH=="function"?this._$AH.call(this.options?.host??this.element,t):this._$AH.handleEvent(t)}},Pt=class{constructor(t,e,a){this.element=t,this.type=6,this._$AN=void 0,this._$AM=e,this.options=a}get _$AU(){return this._$AM._$AU}_$AI(t){X(this,t)}},qe={M:he,P:B,A:de,C:1,L:je,R:Ct,D:Re,V:X,I:ot,H:Q,N:Rt,U:Bt,B:It,F:Pt},js=ce.litHtmlPolyfillSupport;js?.(yt,ot),(ce.litHtmlVersions??=[]).push("3.3.3");var Z=(s,t,e)=>{let a=e?.renderBefore??t,o=a._$litPart$;if(o===void 0){let n=e?.renderBefore??null;a._$litPart$=o=new ot(t.insertBefore(bt(),n),n,void 0,e??{})}return o._$AI(s),o};var b=s=>r`<span class="fk-art" data-art=${s}></span>`;var He=["aubergine","tomato","carrot","pepper","potato","cucumber"],nt=["bomb","choice","reverse","double"];function S(s){let[t,e=""]=s.split("-");return{kind:t,value:e}}function it(s){let[t,e,,a]=s.split(" ");return{move:s,action:t,card:e,claim:a}}function x(s,t){let{kind:e,value:a}=S(t);return`${s(`card.${e}`)} ${a}`.trim()}function T(s,t){let{kind:e,value:a}=S(t),o=nt.includes(e)&&e!=="bomb"?s(`short.${e}`):s(`card.${e}`);return r`<span class="fk-card ${a?"":"fk-action"}" data-kind=${e} aria-hidden="true">
    ${a?r`<b>${a}</b>`:p}${b(e)}<i>${o}</i>
  </span>`}var H=()=>r`<span class="fk-back fk-art" data-art="back"></span>`;function wt(s){let t=Math.min(s,7);return r`<span class="fk-fan" aria-hidden="true">
    ${Array.from({length:t},(e,a)=>r`<span style="--i:${a-(t-1)/2}">${H()}</span>`)}
  </span>`}var Lt=(s,t)=>r`<span class="fk-flip" ?data-up=${!!t}>${H()}${t?T(s,t):p}</span>`;function De(s,{card:t,claim:e,double:a,verdict:o,count:n,owed:i},l){let{kind:c,value:h}=S(t),u=s("count.cards",{n}),d=u;n<i?d=s("penalty.short",{cards:u,owed:i}):a&&(d=s(h?"penalty.doubled":"penalty.not_doubled",{cards:u,value:h}));let m=h&&s(`a.${c}`);return s(`reveal.${o}`,{...l,claim:s(`a.${e}`),card:m,value:h,penalty:d})}function Ue(s,t,e,a,o,n){return r`<div class="fk-reveal" data-verdict=${a?.verdict??p}>
    ${a?r`<p class="fk-shout">${t.accuser?r`<small>${t.accuser}:</small>`:p} ${s(a.double?"reveal.shout_double":"reveal.shout")}</p>`:p}
    <div class="fk-evidence">
      <p class="fk-bubble" data-kind=${e}>
        <small>${t.accused?s("pile.says",{name:t.accused}):s("pile.claim")}</small>${b(e)}<b>${s(`card.${e}`)}</b>
      </p>
      ${Lt(s,a?.card??null)}
      ${a?r`<p class="fk-verdict"><b>${s(`verdict.${a.verdict}`)}</b><span>+${a.count}</span><small>${t.taker}</small></p>`:p}
    </div>
    <p class="fk-sentence">${o}</p>
    ${n}
  </div>`}function jt(s,t){let e=t.map(({name:a,bot:o},n)=>a||s(o?`bot.${o}.name`:"board.player",{n:n+1}));return e.map((a,o)=>{let n=e.slice(0,o).filter(i=>i===a).length;return n?`${a} ${n+1}`:a})}var _t=s=>s.own_device||s.seats.filter(t=>!t.bot).length===1?s.viewer:null,fe=(s,t,e)=>De(s,t,{accused:e[t.accused],accuser:e[t.seat]});function me(s,t,e,a){let o=e[t.seat];if(t.type==="concession")return s("log.concede",{name:o});if(t.type==="accusation"){let l=t.ran_out?` ${s(a?"log.ran_out":"log.reshuffle")}`:"";return`${s("log.accuse",{name:o})} ${fe(s,t,e)}${l}`}let n=s(`a.${t.claim}`);if(!t.face_up)return s(t.named?"log.open":"log.follow",{name:o,claim:n});let i=t.named&&t.card!=="choice"?` ${s("log.named",{claim:n})}`:"";return s(`log.${t.card}`,{name:o,claim:n})+i}function rt(s,t,e){if(t.result){let{winners:l,reason:c}=t.result,h=new Intl.ListFormat(s.lang).format(l.map(d=>e[d])),u=l[0]===_t(t)?"end.you_win":"end.winner";return[s(l.length>1?"end.winners":u,{names:h}),s(`end.${c}`)]}let a=e[t.turn];if(!t.legal_moves.length)return[s("board.their_turn",{name:a}),xt(s,t,e)];let o=s(_t(t)===null?"board.named_turn":"board.your_turn",{name:a});if(!t.claim)return[o,s("board.open")];let n=t.legal_moves.includes("concede")?"board.last_card":"board.follow_or_accuse",i={claim:s(`a.${t.claim}`),name:e[t.previous]};return[o,s(t.accusable?n:"board.follow",i)]}function xt(s,t,e){let a=t.log.at(-1);return a?me(s,a,e,t.draw_size===0):""}function E(s,t,e=[]){if(!t)return"";let{seat:a,why:o}=t.values;return s(t.key,{...t.values,name:e[Number(a)]??"",why:o?s(`${o}`):""})}var lt=s=>({t:s,say:s.say,act(){},drag(){}}),$e=(s,t)=>s("class.student",{n:t}),N=(s,t)=>"bot"in t?s(`bot.${t.bot}.name`):t.name||$e(s,t.number),Fe=s=>"away"in s&&s.away;function ge(s,t){let e=N(s,t);return"bot"in t?{name:e,bot:t.bot}:{name:e,bot:t.away?"mystery":null,number:t.name?void 0:t.number}}var Ve=(s,{scene:t,people:e})=>({...t,seats:e.map(a=>ge(s,a)),own_device:!0}),qt=s=>`${s.slice(0,3)} ${s.slice(3)}`,ct=(s,t)=>t?r`<mark class="fk-simulated">${s("class.simulated")}</mark>`:p;function Ke(s,t){let e=t?.values.says;return e&&typeof e=="object"?s.say(e):E(s,t)}var P={ATTRIBUTE:1,CHILD:2,PROPERTY:3,BOOLEAN_ATTRIBUTE:4,EVENT:5,ELEMENT:6},D=s=>(...t)=>({_$litDirective$:s,values:t}),M=class{constructor(t){}get _$AU(){return this._$AM._$AU}_$AT(t,e,a){this._$Ct=t,this._$AM=e,this._$Ci=a}_$AS(t,e){return this.update(t,e)}update(t,e){return this.render(...e)}};var{I:qs}=qe,ze=s=>s;var Je=s=>s.strings===void 0,We=()=>document.createComment(""),ht=(s,t,e)=>{let a=s._$AA.parentNode,o=t===void 0?s._$AB:t._$AA;if(e===void 0){let n=a.insertBefore(We(),o),i=a.insertBefore(We(),o);e=new qs(n,i,s,s.options)}else{let n=e._$AB.nextSibling,i=e._$AM,l=i!==s;if(l){let c;e._$AQ?.(s),e._$AM=s,e._$AP!==void 0&&(c=s._$AU)!==i._$AU&&e._$AP(c)}if(n!==o||l){let c=e._$AA;for(;c!==n;){let h=ze(c).nextSibling;ze(a).insertBefore(c,o),c=h}}}return e},U=(s,t,e=s)=>(s._$AI(t,e),s),Hs={},dt=(s,t=Hs)=>s._$AH=t,Ye=s=>s._$AH,Ht=s=>{s._$AR(),s._$AA.remove()};var A=D(class extends M{constructor(){super(...arguments),this.key=p}render(s,t){return this.key=s,t}update(s,[t,e]){return t!==this.key&&(dt(s),this.key=t),e}});var Ge=s=>Intl.Segmenter?Array.from(new Intl.Segmenter().segment(s),({segment:t})=>t):[...s],Xe=s=>s.replace(/\p{Surrogate}/gu,"\uFFFD");var[Ds,Us]=[700,5e3],Qe=50,Ze=1,Fs={key:"tools.waiting",values:{}},pt=class{frame=null;trouble=null;slow=!1;#t=!1;#e=!1;#a=!1;#s=[];#o=null;#l=new Set;#n={slow:0,resend:0};#c;#i;#r;constructor(t,{first:e=null,memory:a,outbox:o}={}){this.#c=t,this.#i=a,this.#r=o,this.#e=(a?.load()??null)!==null,this.frame=this.#e?null:e,this.#b(),this.#u(),t.connect(this)}get connected(){return this.#t&&!this.#e}get waiting(){return this.#s.length>0}send(t,e){return this.#h({kind:"intent",intent:t,...e})}decide(t){if(this.#s.some(({kind:a})=>a==="decision"))return Promise.resolve({stale:!0});let e=this.waiting||this.#o?.message.kind==="more"?void 0:this.frame?.state;return this.#h({kind:"decision",intent:t,state:e})}async ask(t){return(await this.#h({kind:"query",intent:t})).answer}pending(t){return this.#s.filter(e=>e.latest===t).at(-1)?.intent}greet=()=>{this.#e=(this.#i?.load()??null)!==null,this.#d()};subscribe(t){return this.#l.add(t),()=>this.#l.delete(t)}close(){this.#t=!1;for(let t of Object.values(this.#n))clearTimeout(t);this.#c.close()}opened(){this.#t=!0,this.greet()}heard(t){let e=this.#o&&t.request===this.#o.request?this.#o.message:null;e&&this.#$(),e?.kind==="hello"&&(this.#e=!1,t.failed&&this.#i?.refused?.(t.failed));let{answer:a,...o}=t;this.#e||(t.snapshot!=null&&this.#i?.save(t.snapshot,t.screen)===!1&&(this.#e=this.#i?.load()!=null),this.#e||([this.frame,this.trouble]=[o,null])),e&&this.#v(e,t),this.#f(),this.#d()}lost(t,e=!1){this.#o&&(this.#o.message.mayBeDone=!0),this.#t=!1,this.#$(),this.trouble=t??this.trouble,e&&this.#p(this.#s,{failed:{key:`${t}`,values:{}}}),this.#f()}#h(t){let e=this.#s.at(-1);return t.latest&&t.latest===e?.latest&&e.state===void 0&&this.#s.pop()?.resolve?.({stale:!0}),this.#s.length>=Qe?Promise.resolve({failed:Fs}):new Promise(o=>{this.#s.push({...t,resolve:o}),this.#a=!1,this.#u(),this.#d(),this.#m()})}#g(){if(this.#e)return{kind:"hello",intent:{type:"hello",snapshot:this.#i?.load()}};if(!this.frame)return;let t=this.frame.busy&&!this.#a;return this.#s[0]??(t?{kind:"more",intent:{type:"more"}}:void 0)}#d(){let t=this.#t&&!this.#o&&this.#g();if(!t)return;t.kind!=="hello"&&t.state===void 0&&(t.state=this.frame?.state,t.kind!=="more"&&this.#m());let e=Math.random(),a=JSON.stringify({...t.intent,request:e,state:t.state},(n,i)=>typeof i=="string"?Xe(i):i),o=n=>{this.#n.resend=setTimeout(()=>{t.mayBeDone=!0,o(2*n)},n),this.#c.write(JSON.parse(a),t.bytes)};this.#o={message:t,request:e},o(Us)}#$(){this.#o=null,clearTimeout(this.#n.resend)}#v(t,e){if(t.kind==="more"&&(this.#a=!!e.failed),!!this.#s.includes(t))if(e.stale&&t.kind==="intent"&&!t.mayBeDone)t.state=void 0;else if(!e.failed||t.kind==="query")this.#p([t],e);else{let a=this.#s.filter(({kind:o})=>o!=="query");this.#p(a,e)}}#p(t,e){this.#s=this.#s.filter(a=>!t.includes(a)),this.#m(),clearTimeout(this.#n.slow),this.#n.slow=0,this.slow&&=this.waiting,this.#u();for(let a of t)a.resolve?.(e)}#u(){this.waiting&&(this.#n.slow||=setTimeout(()=>{this.slow=!0,this.#f()},Ds))}#f(){for(let t of[...this.#l])t()}#m(){let t=this.#s.filter(({kind:a,bytes:o})=>a!=="query"&&!o).map(({kind:a,intent:o,state:n})=>({kind:a,intent:o,state:n})),e=t.length?JSON.stringify({version:Ze,waiting:t}):null;this.#r?.store.set(this.#r.key,e)}#b(){let t=this.#r?.store.json(this.#r.key);if(!(t?.version!==Ze||!Array.isArray(t.waiting)))for(let e of t.waiting.slice(0,Qe)){if(typeof e?.intent?.type!="string")continue;let{kind:a,intent:o,state:n}=e;a==="intent"&&this.#r?.besideSnapshot?this.#s.push({kind:a,intent:o}):this.#s.push({kind:a,intent:o,state:n,mayBeDone:n!==void 0})}}};function F(){let s=()=>JSON.parse(document.getElementById("jupyter-config-data")?.textContent??"{}").baseUrl;return document.documentElement.dataset.fkApp??`${s()??"/"}flunkern/`}var[Vs,Ks,zs,Ws]=[5e3,6e3,1e3,1200],Js={1008:"class.too_fast",1009:"class.too_large",1013:"class.too_many"};function ts(s){let t,e=null,a={silence:0,retry:0,offline:0,ping:0},o=d=>{clearTimeout(a[d]),a[d]=0},n=()=>{a.silence||=setTimeout(()=>h(),Ks)},i=d=>{e?.readyState===WebSocket.OPEN&&(e.send(JSON.stringify(d)),n())},l=()=>i({type:"ping"});function c(){e=new WebSocket(new URL(F()+s,location.href.replace(/^http/,"ws"))),n(),e.onopen=()=>{o("offline"),t.opened()},e.onmessage=d=>{o("silence"),t.heard(JSON.parse(d.data))},e.onclose=d=>h(Js[d.code])}function h(d){u(),t.lost(d??null,!!d),d||(a.offline||=setTimeout(()=>t.lost("class.offline"),Ws)),a.retry=setTimeout(c,zs*(d?4:.3+Math.random()))}function u(){o("silence"),e&&(e.onopen=e.onmessage=e.onclose=null),e?.close(),e=null}return{connect(d){t=d,c(),a.ping=setInterval(l,Vs),document.addEventListener("visibilitychange",l),addEventListener("online",l)},write:i,close(){u();for(let d of Object.values(a))clearTimeout(d);document.removeEventListener("visibilitychange",l),removeEventListener("online",l)}}}var At="flunkern.",Dt=class{#t=new Map;#e=new Set;#a;constructor(t){this.#a=t}get(t){try{if(!this.#t.has(t))return this.#a().getItem(At+t)}catch{this.#t.set(t,null)}return this.#t.get(t)??null}json(t){try{return JSON.parse(this.get(t)??"null")}catch{return null}}set(t,e){if(this.#t.set(t,e),this.#e.has(t))return!1;try{e===null?this.#a().removeItem(At+t):this.#a().setItem(At+t,e),this.#t.delete(t)}catch{}return this.keeps(t)}keeps(t){return!this.#t.has(t)}setAside(t){let e=[this.get(`${t}.damaged`),this.get(t)].filter(a=>a!==null);this.set(`${t}.damaged`,e.join(`
`))||this.#e.add(t),this.set(t,null)}discardDamaged(t){this.set(`${t}.damaged`,null),this.#e.delete(t)&&this.set(t,this.get(t))}clear(t){let e=[...this.#t.keys()];try{let a=Object.keys(this.#a()).filter(o=>o.startsWith(At));e.push(...a.map(o=>o.slice(At.length)))}catch{}for(let a of e.filter(o=>o.startsWith(t)))this.#e.delete(a),this.set(a,null)}},L=new Dt(()=>localStorage),es=new Dt(()=>sessionStorage);var V=D(class extends M{constructor(s){if(super(s),s.type!==P.PROPERTY&&s.type!==P.ATTRIBUTE&&s.type!==P.BOOLEAN_ATTRIBUTE)throw Error("The `live` directive is not allowed on child or event bindings");if(!Je(s))throw Error("`live` bindings can only contain a single expression")}render(s){return s}update(s,[t]){if(t===_||t===p)return t;let e=s.element,a=s.name;if(s.type===P.PROPERTY){if(t===e[a])return _}else if(s.type===P.BOOLEAN_ATTRIBUTE){if(!!t===e.hasAttribute(a))return _}else if(s.type===P.ATTRIBUTE&&e.getAttribute(a)===t+"")return _;return dt(s),t}});var y=s=>s.target,$=(s,t,e,{main:a,focus:o,disabled:n,tap:i}={})=>r`<button type="button" class="fk-button ${a?"fk-main":""}" data-action=${s}
    data-focus=${o??p} data-tap=${i??p} aria-disabled=${n?"true":p}
    @click=${n?null:e}>${t}</button>`,tt=(s,t,e,a,o)=>r`<select name=${s} aria-label=${t} @change=${n=>o(y(n).value)}>
    ${e.map(([n,i])=>r`<option value=${n} .selected=${V(n===a)}>${i}</option>`)}
  </select>`,et=(s,t,e,a,o)=>r`<div class="fk-segments" role="group" aria-label=${t} data-name=${s} data-tap="repeat">
    <span aria-hidden="true">${t}</span>
    <div>
      ${e.map(([n,i])=>r`<button type="button" value=${n} aria-pressed=${n===a} @click=${()=>o(n)}>${i}</button>`)}
    </div>
  </div>`;function ut({t:s},t,e){let a=["slow","normal","fast"].map(o=>[o,s(`speed.${o}`)]);return et("speed",s("speed.label"),a,t,e)}function j(s){if(s.inApp&&!s.chosenLanguage)return p;let t=Object.entries(s.setting.catalogue).map(([e,a])=>[e,a.language]);return tt("lang",s.t("tools.language"),t,s.t.lang,e=>s.speak(e))}var O=(s,t,e,a)=>r`<label class="fk-check">
    <input type="checkbox" name=${s} .checked=${e} @change=${o=>a(y(o).checked)}>
    <span>${t}</span>
  </label>`;function Ut(s,{showing:t,home:e}){return t===e?p:$("home",s.t(`tools.to_${e}`),()=>s.send({type:"home"}))}function Ys({t:s,say:t,act:e},{cards:a,label:o,mark:n,pick:i,flip:l,pile:c}){let h=(u,d)=>{let m=u?x(s,u):s("step.face_down"),f=l?Lt(s,u):u?T(s,u):H(),g=n&&u?`${S(u).kind===n}`:p;return i?r`<button type="button" style="--i:${d}" data-card=${u} data-focus="first" aria-label=${m}
          @click=${()=>e("choose",u)}>${f}</button>`:r`<span role="img" style="--i:${d}" aria-label=${m} data-marked=${g}>${f}</span>`};return r`<div class="fk-laid" style="--n:${a.length}" ?data-pile=${c!==null}>
    <div>${a.map(h)}${c?r`<b class="fk-copies">${c}</b>`:p}</div>
    ${o?r`<p>${t(o)}</p>`:p}
  </div>`}function ve(s,{groups:t,who:e,says:a,verdict:o,trail:n,turn:i,slim:l}){let{t:c,say:h}=s,u=r`<div class="fk-speaker">${b(`${e}`)}<p>${h(a)}</p></div>`,d=n?.map(([f,g])=>r`<span role="img" aria-label=${x(c,f)} data-look=${g}>${T(c,f)}</span>`),m=r`<div class="fk-spots">
    ${t.map(f=>Ys(s,f))}
    ${o?r`<b class="fk-call" data-look=${o[0]}>${h(o[1])}</b>`:p}
  </div>`;return r`<div class="fk-scene ${l?"fk-slim":""}">
    ${e?u:p} ${t.length?A(i,m):p}
    ${n?r`<div class="fk-trail">${d}</div>`:p}
  </div>`}var ft=s=>r`<p class="fk-ask" aria-live="polite">${s.split(`
`).map(t=>r`<span>${t} </span>`)}</p>`;var mt=({host:{t:s},send:t},{address:e,url:a,qr:o,code:n,locked:i,local:l,offline:c,others:h,simulated:u},d)=>r`<div class="fk-invitation" ?data-large=${d} ?data-locked=${i}>
    <img src=${o} alt=${s("teach.qr")}>
    <div>
      ${d?r`<p>${s("teach.scan")}</p>`:p}
      <a href=${a} target="_blank">${e.replace(/^http:\/\//,"")}</a>
      ${d?r`<p>${s("teach.type")}</p>`:p}
      <b>${qt(n)}</b>
      ${i?r`<p>${s("teach.is_locked")}</p>`:p}
    </div>
    ${d&&l&&!u?r`<p class="fk-notice">${s(c?"teach.no_network":"teach.local")}</p>`:p}
    ${d&&h.length?r`<details class="fk-other-addresses">
          <summary>${s("teach.other_address")}</summary>
          ${h.map(m=>$("address",m,()=>t({type:"address",host:m}),{tap:"brisk"}))}
        </details>`:p}
  </div>`;var st=s=>`${(100*s).toFixed(2)}%`;var ss=({say:s},t)=>t.ticks.map(([e,a])=>r`<i class="fk-grid" style="bottom:${st(e)}"><span>${s(a)}</span></i>`),as=({say:s},t)=>["zero","cursor","exact","guess"].map(e=>{let a=t.find(u=>u.look===e);if(!a)return p;let{way:o="level",at:n,label:i}=a,l=o==="level"?t.filter(u=>u.label&&u!==a):[],c=n>.16&&l.some(u=>u.at>n),h=e==="guess"&&l.some(u=>Math.abs(u.at-n)<.2)&&(n<.2||n>.7||l[0].at===n);return r`<i class="fk-rule" data-way=${o} data-look=${e} style="--at:${n}" ?data-crowded=${h} ?data-lower=${c||n>.9}>
      ${i?r`<span>${s(i)}</span>`:p}
    </i>`}),os=({say:s},t,e)=>r`<p class="fk-plot-key">
    ${t?r`<b>${s(t)}</b>`:p}
    ${e.map(({look:a,label:o})=>o?r`<span><i data-look=${a}></i>${s(o)}</span>`:p)}
  </p>`;function ns(s,{columns:t,y:e,zero:a,title:o,key:n,levels:i=[],brick:l,last:c,fulcrum:h}){let{say:u}=s,d=g=>`bottom:${st(Math.min(a,g))};height:${st(Math.abs(g-a))}`,m=t.map(({filled:g,outlined:v,top:k,look:w},re)=>r`<div data-look=${w} ?data-last=${!!l&&re===c}>
      <i class="fk-filled" style=${d(g)}></i>
      <i class="fk-outlined" style=${d(v??a)} ?data-none=${Math.abs((v??a)-a)<.002}></i>
      <b style="bottom:${st(Math.max(g,v??0))}">${u(k)}</b>
    </div>`),f=Object.entries(n).map(([g,v])=>({look:g,label:v}));return r`<div class="fk-bars" role="img" aria-label=${s.t("step.picture")} ?data-thin=${t.length>24}>
    ${os(s,null,f)}
    <div class="fk-field" ?data-bricks=${!!l} style="--brick:${l??1}">
      ${ss(s,e)}<div class="fk-columns">${m}</div>${as(s,i)}
      ${h===void 0?p:r`<i class="fk-fulcrum" style="left:${st(h)}"></i>`}
    </div>
    <p class="fk-names">${t.map(g=>r`<span>${g.art?b(g.art):p}<span>${u(g.name)}</span></span>`)}</p>
    ${o?r`<p class="fk-plot-title">${u(o)}</p>`:p}
  </div>`}var is=({say:s},{head:t,rows:e})=>r`<table class="fk-numbers">
    <thead><tr>${t.map(a=>r`<th scope="col">${s(a)}</th>`)}</tr></thead>
    <tbody>
      ${e.map(([a,...o])=>r`<tr><th scope="row">${s(a)}</th>${o.map(n=>r`<td>${s(n)}</td>`)}</tr>`)}
    </tbody>
  </table>`;function $t(s,{hits:t,trials:e,low:a,high:o,mark:n}){if(!e)return r`<span class="fk-quiet">${s("rate.none")}</span>`;let i=new Intl.NumberFormat(s.lang,{style:"percent"}).format;return r`<span class="fk-range">
    <b>${s("rate.count",{hits:t,trials:e})}</b><small>${s("rate.between",{low:i(a),high:i(o)})}</small>
    <i style="--low:${a};--high:${o};--at:${t/e}">${n===void 0?p:r`<u style="--at:${n}"></u>`}</i>
  </span>`}function Tt(s,{chart:t,figures:e,table:a,assumes:o},n,i){let{t:l,say:c}=s;return r`<div class="fk-part fk-result">
    <div class="fk-picture">${ns(s,t)}</div>
    <div class="fk-aside">
      ${n}
      <div class="fk-figures" ?hidden=${!e.length}>
        ${e.map(({name:h,label:u,shown:d,share:m,exact:f,rate:g})=>r`<div data-figure=${h}>
            <p>${c(u)}</p><p><b>${c(m??d)}</b>${m?r`<span>${c(d)}</span>`:p}</p>
            ${g?.trials?$t(l,g):p} ${f?r`<strong>${c(f)}</strong>`:p}
          </div>`)}
      </div>
      ${i}
    </div>
    <div class="fk-small-print">
      ${o?r`<p>${c(o)}</p>`:p}
      <details><summary>${l("step.table")}</summary>${is(s,a)}</details>
    </div>
  </div>`}var St=(s,t,e)=>r`<div class="fk-turnout"><b>${s}</b><progress value=${t} max=${Math.max(e,1)} aria-label=${s}></progress></div>`;var Ft=class{counting=!1;constructor(t,e){this.teacher=t,this.activity=e}get counts(){let{answered:t,hands:e}=this.activity,a=e.reduce((o,n)=>o+n,0);return[t+a,this.teacher.students.length+a]}get turnout(){let[t,e]=this.counts;return this.teacher.host.t("teach.ask.answered",{done:t,all:e})}async reveal(t){this.counting&&(await this.handIn()).failed||(this.counting=!1,await this.teacher.send({type:"steer",showing:t}),this.teacher.host.redraw())}handIn=()=>{let e=[...this.teacher.host.root.querySelectorAll("[name=hands]")].map(a=>Number(a.value.normalize("NFKC").replace(/\D/g,"")));return e.length?this.teacher.send({type:"steer",hands:e}):Promise.resolve({failed:void 0})};reveals(){let{t}=this.teacher.host,{showing:e,question:a}=this.activity;return e==="all"?a.staged?$("another",t("teach.ask.another"),()=>this.teacher.start("ask"),{focus:"first"}):p:r`${$("reveal",t(e==="nothing"?"teach.ask.reveal":"teach.ask.exact"),()=>this.reveal("all"),{main:!0,focus:"first"})}
      ${e==="nothing"&&a.guess?$("guesses",t("teach.ask.guesses"),()=>this.reveal("answers")):p}`}hands(){let{host:t}=this.teacher,{t:e}=t,{say:a}=lt(e),o=()=>{this.counting=!0,t.redraw()};if(!this.counting)return $("hands",e("teach.ask.hands"),o);let n=this.activity.hand_labels;return r`<div class="fk-hands" role="group" aria-label=${e("teach.ask.hands")}>
      ${n.map((i,l)=>r`<label>${a(i)}<input type="text" name="hands" inputmode="numeric" maxlength="3" placeholder="0"
          autocomplete="off" value=${this.activity.hands[l]||""} data-focus=${l?p:"grab"} @change=${this.handIn}
          @focus=${c=>y(c).select()}></label>`)}
    </div>`}view(){let{host:t,room:e,students:a}=this.teacher,o=lt(t.t),{t:n,say:i}=o,{question:l}=this.activity,{staged:c}=l,h=l.scene?ve(o,l.scene):p;if(!this.activity.result){let m=e?.open&&!this.counting&&a.every(f=>f.away);return r`${ft(i(l.ask))}
        <div class="fk-part fk-result fk-unrevealed">
          <div class="fk-picture fk-felt-only" ?hidden=${!l.scene&&!m}>${m?mt(this.teacher,e,!0):h}</div>
          <div class="fk-aside">
            ${St(this.turnout,...this.counts)}
            <div class="fk-actions">${this.reveals()}</div>${this.hands()}
          </div>
          <div class="fk-small-print">${l.note?r`<p>${i(l.note)}</p>`:p}</div>
        </div>`}let u=r`<p class="fk-solved" data-status="right" role="status">
      <b>${n(c?"teach.ask.better":"step.solution")} <span>${i(l.solution)}</span></b> ${i(l.why)}</p>`,d=c&&l.scene?{...l.scene,groups:l.scene.groups.slice(1,2),who:null,slim:!0}:null;return r`${ft(i(l.ask))}
      ${Tt(o,{...this.activity.result,assumes:c?l.note:null},r`${d?ve(o,d):p}${l.solution?u:p}`,r`<div class="fk-actions">${this.reveals()}${this.hands()}</div>`)}`}};var rs=(s,t,e)=>{let a=new Map;for(let o=t;o<=e;o++)a.set(s[o],o);return a},K=D(class extends M{constructor(s){if(super(s),s.type!==P.CHILD)throw Error("repeat() can only be used in text expressions")}dt(s,t,e){let a;e===void 0?e=t:t!==void 0&&(a=t);let o=[],n=[],i=0;for(let l of s)o[i]=a?a(l,i):i,n[i]=e(l,i),i++;return{values:n,keys:o}}render(s,t,e){return this.dt(s,t,e).values}update(s,[t,e,a]){let o=Ye(s),{values:n,keys:i}=this.dt(t,e,a);if(!Array.isArray(o))return this.ut=i,n;let l=this.ut??=[],c=[],h,u,d=0,m=o.length-1,f=0,g=n.length-1;for(;d<=m&&f<=g;)if(o[d]===null)d++;else if(o[m]===null)m--;else if(l[d]===i[f])c[f]=U(o[d],n[f]),d++,f++;else if(l[m]===i[g])c[g]=U(o[m],n[g]),m--,g--;else if(l[d]===i[g])c[g]=U(o[d],n[g]),ht(s,c[g+1],o[d]),d++,g--;else if(l[m]===i[f])c[f]=U(o[m],n[f]),ht(s,o[d],o[m]),m--,f++;else if(h===void 0&&(h=rs(i,f,g),u=rs(l,d,m)),h.has(l[d]))if(h.has(l[m])){let v=u.get(i[f]),k=v!==void 0?o[v]:null;if(k===null){let w=ht(s,o[d]);U(w,n[f]),c[f]=w}else c[f]=U(k,n[f]),ht(s,o[d],k),o[v]=null;f++}else Ht(o[m]),m--;else Ht(o[d]),d++;for(;f<=g;){let v=ht(s,c[g+1]);U(v,n[f]),c[f++]=v}for(;d<=m;){let v=o[d++];v!==null&&Ht(v)}return this.ut=i,dt(s,c),_}});var Vt=class{deleting=null;constructor(t){this.teacher=t}confirm(t){this.deleting=t,this.teacher.host.redraw()}row=({code:t,title:e,created:a,simulated:o,open:n,students:i})=>{let{host:l,send:c}=this.teacher,{t:h}=l,d=[new Date(a*1e3).toLocaleString(h.lang,{dateStyle:"medium",timeStyle:"short"}),h("teach.students",{n:i}),n?qt(t):h("teach.is_closed")],m=this.deleting===t;return r`<li data-code=${t}>
      <p><b><bdi>${e||h("teach.untitled")}</bdi> ${ct(h,o)}</b><small>${m?h("teach.delete_about"):d.join(" \xB7 ")}</small></p>
      <div class="fk-actions">
        ${m?r`${$("really-delete",h("teach.really_delete"),()=>c({type:"delete",code:t}))}
              ${$("keep",h("teach.keep"),()=>this.confirm(null),{main:!0,focus:"grab"})}`:r`${$("enter",h("teach.open"),()=>c({type:"enter",code:t}))}${$("delete",h("teach.delete"),()=>this.confirm(t))}`}
      </div>
    </li>`};view(t,e){let{host:a}=this.teacher,{t:o}=a,n=i=>a.decide({type:"create",simulated:i,title:a.find("[name=title]").value});return r`
      <div class="fk-mat fk-welcome">
        <div class="fk-welcome-art" aria-hidden="true">${["aubergine","tomato","carrot","pepper","cucumber"].map(b)}</div>
        <h2>${o("teach.title")}</h2>
        <p>${o("teach.lead")}</p>
        <div class="fk-actions">
          <input type="text" name="title" maxlength=${t.max_name} autocomplete="off" data-focus="first" aria-label=${o("teach.name")}
            placeholder=${o("teach.name")} @keydown=${i=>i.key==="Enter"&&n(!1)}>
          ${$("create",o("teach.create"),()=>n(!1),{main:!0})}
          ${$("rehearse",o("teach.rehearse"),()=>n(!0))}${e}
        </div>
        <p>${o("teach.no_phones")}<br><a href="${F()}privacy" target="_blank">${o("teach.privacy")}</a></p>
      </div>
      ${t.classes.length?r`<h2>${o("teach.earlier")}</h2><ul class="fk-classes">${K(t.classes,({code:i})=>i,this.row)}</ul>`:p}`}};var Et={ask:"teach.ask.title",draw:"teach.draw.title",duel:"teach.duel.title",tables:"teach.tables.title"},Gs=[["ask","sceptic","teach.ask.about"],["draw","aubergine","teach.draw.about"],["duel","double","teach.duel.about"],["tables","back","teach.tables.about"]],Kt=class{chosen=null;settings={ask:{},draw:{vegetable:"aubergine"},duel:{vegetable:"tomato",rounds:20},tables:{size:4,hand_size:8}};speed=null;constructor(t){this.teacher=t}change(t){Object.assign(this,t),this.teacher.host.redraw()}setup(t,e){let{host:a,start:o}=this.teacher,{t:n}=a,i=this.settings[t],l=this.speed??(e.simulated?"fast":"normal"),c=(d,m,f,g=String)=>et(d,n(m),f.map(v=>[`${v}`,g(v)]),`${i[d]}`,v=>{i[d]=f.find(k=>`${k}`===v)??v,a.redraw()}),h=d=>c("vegetable",d,He,m=>n(`card.${m}`)),u={ask:()=>r`<p>${n("teach.ask.how")}</p><a class="fk-button" href="${F()}lessons#teachers">${n("teach.ask.lessons")}</a>`,draw:()=>h("teach.draw.which"),duel:()=>r`<p>${n("teach.duel.how")}</p>${h("pile.claim")}${c("rounds","teach.duel.rounds",[6,10,20,40])}`,tables:()=>r`<p>${n("teach.tables.how")}</p>${c("size","teach.tables.size",[3,4,5,6])}
        ${c("hand_size","teach.tables.hand",[2,4,8])}${ut(a,l,d=>this.change({speed:d}))}`};return r`<div class="fk-teach-card fk-choosing">
      <h3 tabindex="-1" data-focus="grab">${n(Et[t])}</h3>
      ${u[t]()}
      <div class="fk-actions">
        ${$("start",n(t==="ask"?"teach.ask.position":"teach.start"),()=>o(t,{...i,speed:l}),{main:!0})}
        ${$("back",n("board.cancel"),()=>this.change({chosen:null}))}
      </div>
    </div>`}earlier(t){let{host:e,send:a}=this.teacher,{t:o}=e;return t.length?r`<div class="fk-earlier" role="group" aria-label=${o("teach.so_far")}>
      <h3>${o("teach.so_far")}</h3>
      ${[...t].reverse().map(({number:n,kind:i,status:l,title:c})=>{let h=r`<b>${n}. ${o(Et[i])}</b>
          <small>${[l==="ended"&&o("teach.ended"),o.say(c)].filter(Boolean).join(" \xB7 ")}</small>`;return $("turn-to",h,()=>a({type:"turn_to",number:n}))})}
    </div>`:p}view({room:t,activities:e}){let{t:a}=this.teacher.host;return t.open?r`${this.chosen?this.setup(this.chosen,t):mt(this.teacher,t,!0)}
      <div class="fk-kinds">
        ${Gs.map(([o,n,i])=>r`<button type="button" data-choose=${o} aria-pressed=${o===this.chosen} data-focus="first"
            @click=${()=>this.change({chosen:o===this.chosen?null:o})}>
            ${b(n)}<b>${a(Et[o])}</b><small>${a(i)}</small></button>`)}
      </div>
      ${this.earlier(e)}`:this.earlier(e)}};function ls({host:{t:s},students:t,send:e},a){let o=lt(s),{allowed:n,most:i,status:l}=a,[c,h]=[t.filter(d=>d.done).length,t.length],u=d=>$(`more-${d}`,s("teach.draw.more",{n:d}),()=>e({type:"steer",allowed:Math.min(n+d,i)}),{disabled:n>=i||l!=="running"});return r`${ft(o.say(a.ask))}
    ${Tt(o,a.result,St(s("teach.draw.done",{done:c,all:h}),c,h),r`<div class="fk-actions">${u(1)}${u(5)}</div>`)}`}function cs({host:{t:s},send:t},e){let a=lt(s),{played:o,planned:n,status:i,waiting:l}=e,c=l.filter(({who:d})=>!("bot"in d)).sort((d,m)=>d.round-m.round),h=r`<details class="fk-nudges"><summary>${s("teach.waiting_for")}</summary>
    ${c.slice(0,4).map(({group:d,state:m,who:f})=>$("nudge",s("teach.nudge",{name:N(s,f)}),()=>t({type:"steer",nudge:d,at:m})))}
  </details>`,u=St(s("teach.duel.played",{done:o,all:n}),o,n);return r`${ft(a.say(e.ask))} ${Tt(a,e.result,u,r`${e.told?p:$("equilibrium",s("teach.duel.show"),()=>t({type:"steer",told:!0}))}
    ${l.length&&i==="running"?h:p}`)}`}var Xs={ask:"answers",draw:"draws",duel:"duel",tables:"moves"},zt=class{chosen=null;removing=!1;constructor(t){this.teacher=t}choose(t,e=!1){this.removing=e,this.chosen=t,this.teacher.host.redraw()}editor(t,e){let{number:a,name:o,simulated:n,released:i}=t,{host:l,send:c}=this.teacher,{t:h}=l,u=m=>async()=>{let f=l.find("[name=nickname]").value;(await c({type:m,student:a,name:f})).failed||this.choose(null)},d=m=>{m.key==="Escape"&&this.choose(null),m.key==="Enter"&&y(m).name==="nickname"&&u("rename")()};return r`<div class="fk-editor" role="group" aria-label=${N(h,t)} @keydown=${d}>
      <input type="text" name="nickname" value=${o} maxlength=${e} autocomplete="off" data-focus="grab"
        aria-label=${h("teach.nickname")} placeholder=${$e(h,a)}>
      ${$("rename",h("teach.rename"),u("rename"))}
      ${this.removing?$("really-remove",h("teach.really_remove"),u("remove"),{main:!0,focus:"first"}):$("remove",h("teach.remove"),()=>this.choose(a,!0))}
      ${n||i?p:$("release",h("teach.release"),u("release"))}
      ${n?p:r`<small>${h(i?"teach.released":"teach.release_about")}</small>`}
    </div>`}chip=t=>{let{t:e}=this.teacher.host,{number:a,done:o,away:n}=t,i=[o&&e("teach.done"),n&&e("teach.away")].filter(Boolean);return r`<li><button type="button" data-student=${a} ?data-done=${o} ?data-away=${n}
      aria-pressed=${a===this.chosen} @click=${()=>this.choose(a===this.chosen?null:a)}>
      <bdi>${N(e,t)}</bdi>${i.length?r`<span class="fk-unseen">, ${i.join(", ")}</span>`:p}</button></li>`};view({room:t,students:e,activity:a,activities:o,max_name:n}){let{host:i,send:l}=this.teacher,{t:c}=i,h=e.find(({number:f})=>f===this.chosen),u=e.filter(f=>f.away).length,d=(f,g)=>r`<label class="fk-check">
      <input type="checkbox" name=${f} .checked=${V(i.client.pending(f)?.on??t[f])}
        @change=${v=>l({type:f,on:y(v).checked},{latest:f})}>${c(g)}</label>`,m=a?`${Xs[a.kind]}.csv`:"all.zip";return r`<div class="fk-teach-card fk-roster">
      <h3>${c("teach.students",{n:e.length})} ${u?r`<small>${c("teach.offline",{n:u})}</small>`:p}</h3>
      <ul>${K(e,({number:f})=>f,this.chip)}</ul>
      ${h?A(`${h.number}/${t.hide_names}`,this.editor(h,n)):p}
      <div class="fk-roster-tools">
        ${d("hide_names","teach.hide_names")}${d("locked","teach.lock")}
        ${o.length?r`<a class="fk-button" data-action="export" download href="${F()}teach/${t.code}/${m}?lang=${c.lang}"
              >${c(a?"teach.csv":"teach.export")}</a>`:p}
        ${!a&&t.open?$("close",c("teach.close"),()=>l({type:"open",on:!1})):p}
      </div>
    </div>`}};function be(s,t,e,a=null){let o=t==="discard",n=Math.min(e,Math.round((o?2.2:1.1)*Math.sqrt(e))),i=l=>r`<span class="fk-layer" style="--i:${l};--turn:${o?l*47%23-9:0}deg">
    ${a&&l===n-1?T(s,a):H()}
  </span>`;return r`<div class="fk-pile" data-part=${t}>
    <div class="fk-heap">${Array.from({length:n},(l,c)=>i(c))}</div>
    <p><span>${s(`pile.${t}`)}</span> <b>${e}</b></p>
    ${a?r`<p class="fk-unseen">${s("pile.top",{card:x(s,a)})}</p>`:p}
  </div>`}function hs(s,t,e){return t?r`<p class="fk-bubble" data-part="claim" data-kind=${t}>
    <small>${e?s("pile.says",{name:e}):s("pile.claim")}</small>
    ${b(t)}<b>${s(`card.${t}`)}</b>
  </p>`:r`<p class="fk-bubble fk-silent" data-part="claim">${s("pile.no_claim")}</p>`}var Qs=r`<svg viewBox="0 0 24 24" aria-hidden="true"><path d="M19.5 14a8 8 0 1 1-1.5-7.5M19 2v5h-5"/></svg>`;function q(s,t,e){if(s.bot)return r`<span class="fk-avatar" aria-hidden="true">${b(s.bot)}</span>`;let a=s.number??(s.name?Ge(t)[0]:e+1);return r`<span class="fk-avatar fk-person" style="--place:${e}" aria-hidden="true">${a}</span>`}function ds(s){let[t,e]=[Math.sin(2*Math.PI*s),Math.cos(2*Math.PI*s)],a=Math.atan2(-t,-2.2*e);return`--x:${(-t).toFixed(3)};--y:${e.toFixed(3)};--heading:${a.toFixed(3)}rad`}function ke(s,t,e,a){let o=t.seats.length,n=_t(t)??0,i=t.seats.map((d,m)=>(n+m)%o),l=t.log.at(-1),c=l?.type==="play"&&(l.named||!l.face_up)?e[l.seat]:void 0,h=(d,m)=>{let f=d===t.turn&&!t.result,g=t.hand_sizes[d];return r`<li class="fk-seat" style=${ds(m/o)} data-seat=${d} aria-current=${f}>
      ${q(t.seats[d],e[d],d)}
      <span class="fk-name"><bdi>${e[d]}</bdi></span>
      <span class="fk-holding">${wt(g)}<b aria-hidden="true">${g}</b>${d===_t(t)?r`<small>${s("board.you")}</small>`:p}</span>
      <span class="fk-unseen">${s("count.cards",{n:g})}${f?`, ${s("board.to_move")}`:""}</span>
    </li>`},u=o===2?[.25,.75]:i.map((d,m)=>(m+.5)/o);return r`<div class="fk-felt" data-direction=${t.direction} data-seats=${o}>
    <div class="fk-top" ?inert=${!!a}>
      ${u.map(d=>r`<span class="fk-arrow" style=${ds(d)}></span>`)}
      <ul class="fk-seats" aria-label=${s("board.seats")} data-part="seats">${i.map(h)}</ul>
      <div class="fk-middle">
        ${be(s,"draw",t.draw_size)}${be(s,"discard",t.discard_size,t.top)}
        ${hs(s,t.claim,c)}
      </div>
      <p class="fk-chip fk-direction" data-part="direction">
        ${Qs}${s(t.direction===1?"board.clockwise":"board.anticlockwise")}
      </p>
      <p class="fk-chip fk-shuffles ${t.reshuffled?"fk-alarm":""}" data-part="reshuffled">
        ${s(t.reshuffled?"board.reshuffled":"board.not_reshuffled")}
      </p>
    </div>
    ${a}
  </div>`}function ps(s,t,e,a){if(!s||matchMedia("(prefers-reduced-motion: reduce)").matches)return;let o=s.getBoundingClientRect(),[n,i]=[t,e].map(l=>{let c=s.querySelector(l)?.getBoundingClientRect()??o;return`${c.left+c.width/2-o.left}px ${c.top+c.height/2-o.top}px`});for(let l=0;l<Math.min(a,12);l++){let c=document.createElement("span");c.className="fk-flying",Z(H(),c),s.prepend(c);let h=[{translate:n,rotate:"0deg",opacity:1},{opacity:1,offset:.85},{translate:i,rotate:`${20-l*29%40}deg`,opacity:0}],u=c.animate(h,{duration:420,delay:l*70,easing:"ease-in-out"});u.onfinish=u.oncancel=()=>c.remove()}}var C=class{reveal=null;picked=null;#t=null;constructor(t,e,a){this.host=t,this.onMove=a,this.scene=e,this.newest=e}get names(){return jt(this.host.t,this.scene.seats)}get playable(){return this.onMove!==null}show(t,e=t.moves===this.newest.moves+1){let a=this.newest;if(this.newest=t,t.moves===a.moves){t.viewer!==a.viewer&&(this.picked=null),this.reveal||(this.scene=t);return}let o=e?t.log.at(-1):void 0;if(this.picked=null,this.reveal=o?.type==="accusation"?o:null,this.reveal){let n={viewer:null,hand:[],legal_moves:[],moves:t.moves-1,log:t.log.slice(0,-1)};this.scene=t.viewer===a.viewer?a:{...a,...n},this.host.inApp&&(this.#t=()=>this.host.find(".fk-felt")?.scrollIntoView({block:"nearest"}))}else this.scene=t,o?.type==="play"&&this.#e(`[data-seat="${o.seat}"]`,'[data-part="discard"] .fk-heap',1)}endReveal(){if(!this.reveal)return;let{verdict:t,taker:e,count:a}=this.reveal;this.#e(`[data-part="${t==="bomb"?"discard":"draw"}"] .fk-heap`,`[data-seat="${e}"]`,a),this.reveal=null,this.scene=this.newest,this.host.redraw()}#e(t,e,a){this.#t=()=>ps(this.host.find(".fk-top"),t,e,a)}drawn(){let t=this.#t;t&&requestAnimationFrame(()=>setTimeout(t,20)),this.#t=null}pick(t){let[e,a]=[this.picked,this.host.focused];this.picked=t,this.host.redraw(),!t&&a&&this.host.find(`[data-card="${e}"]`)?.focus()}move(t){this.onMove?.(t)}felt(t,e=""){let{t:a}=this.host;if(!this.reveal)return ke(a,this.scene,this.names,t);let o=r`<button type="button" class="fk-button" data-action="continue" data-focus="grab"
      @click=${()=>this.endReveal()}>${a("board.continue")}</button>`,{names:n,reveal:i}=this,l={accuser:n[i.seat],accused:n[i.accused],taker:n[i.taker]},c=Ue(a,l,i.claim,i,`${fe(a,i,n)} ${e}`.trim(),o);return ke(a,this.scene,this.names,r`<div class="fk-overlay">${A(this.newest.moves,c)}</div>`)}announcer(t){let{t:e}=this.host,a=this.newest,o=a.result||a.legal_moves.length?rt(e,a,this.names).join(". "):"";return r`<div class="fk-unseen" aria-live="polite">
      ${A(a.moves,r`<p>${xt(e,a,this.names)}</p>`)}
      ${this.reveal?p:A(a.moves,r`<p>${t??o}</p>`)}
    </div>`}};var Zs=14;function us(s){let t=[...s.currentTarget.querySelectorAll("button")],e=s.type==="focusin"?s.target:t[0];for(let a of t)a.tabIndex=a===e?0:-1}function ta(s){let t=[...s.currentTarget.querySelectorAll("button")],e=s.target,a=t.indexOf(e),o=l=>Math.abs(l.offsetLeft-e.offsetLeft),n=l=>{let c=l.find(h=>h.offsetTop!==e.offsetTop)?.offsetTop;return l.filter(h=>h.offsetTop===c).sort((h,u)=>o(h)-o(u))[0]},i={ArrowRight:()=>t[(a+1)%t.length],ArrowLeft:()=>t.at(a-1),ArrowDown:()=>n(t.slice(a)),ArrowUp:()=>n(t.slice(0,a).reverse()),Home:()=>t[0],End:()=>t.at(-1)};!(s.key in i)||s.altKey||(s.preventDefault(),s.stopPropagation(),i[s.key]()?.focus())}function ye(s,t,{label:e,choose:a,allowed:o=()=>!0,chosen:n,fresh:i=[]}={}){let l=[...new Set(t)],c=(h,u)=>{let d=t.lastIndexOf(h)-t.indexOf(h)+1,m=d>1?s("hand.copies",{card:x(s,h),n:d}):x(s,h),f=i.includes(h),g=f?`${m}, ${s("hand.new")}`:m,v=r`${T(s,h)}${d>1?r`<span class="fk-copies" aria-hidden="true">×${d}</span>`:p}`,k=`fk-stack${d>1?" fk-many":""}${f?" fk-fresh":""}`;return r`<button type="button" class=${k} aria-label=${g} ?disabled=${!a}
      data-card=${a?h:p} aria-disabled=${a?!o(h):p}
      aria-pressed=${n===void 0?p:h===n} tabindex=${u?-1:0}
      data-focus=${a&&!u&&l.some(o)?"first":p} @click=${()=>a?.(h)}>${v}</button>`};return r`<div class="fk-hand ${l.length>Zs?"fk-crowded":""}" style="--stacks:${l.length}" role=${a?"toolbar":"group"}
    aria-label=${e??s("hand.label",{cards:s("count.cards",{n:t.length})})} @keydown=${ta} @focusin=${us} @focusout=${us}>
    ${l.length?K(l,h=>h,c):r`<p class="fk-quiet">${s("hand.empty")}</p>`}
  </div>`}function ea(s,t){let e=we(s,t);e.length>1||e.length&&nt.includes(t)?s.pick(s.picked===t?null:t):s.move(e[0]?.move??`play ${t}`)}var we=(s,t)=>s.scene.legal_moves.map(it).filter(e=>e.card===t);function sa(s,t){let{t:e}=s.host,a=we(s,t),{kind:o}=S(t),n=e(["choice","reverse","double"].includes(t)?"board.name_next":"board.name_it"),i=Math.max(0,a.findIndex(u=>u.claim===o)),l=({move:u,action:d,claim:m},f)=>r`<button type="button" data-move=${u}
    class=${m?"fk-claim":"fk-button fk-main"} data-kind=${m??p}
    data-focus=${f===i?"grab":p} @click=${()=>s.move(u)}>
    ${m?r`${b(m)}${e(`card.${m}`)}`:e(d==="accuse"?"reveal.shout_double":"board.lay")}
    ${m===o?r`<small>${e("board.true")}</small>`:p}
  </button>`,c=nt.includes(t)?e(`about.${t}`):"",h=a.length>1?n:e(`card.${o}`);return r`<div class="fk-bar fk-step" role="group" aria-label="${h} ${c}">
    ${T(e,t)}
    <div class="fk-prompt"><h2>${h}</h2>${c?r`<p>${c}</p>`:p}</div>
    <div class=${a.length>1?"fk-claims":"fk-actions"}>${a.map(l)}</div>
    <button type="button" class="fk-button fk-cancel" @click=${()=>s.pick(null)}>${e("board.cancel")}</button>
  </div>`}function _e(s){let{t}=s.host,e=s.scene.legal_moves,a=(o,n,i)=>r`<button type="button" class="fk-button ${i}" data-move=${o}
    aria-disabled=${!e.includes(o)} @click=${()=>s.move(o)}>${n}</button>`;return r`<div class="fk-actions" data-part="accuse">
    ${a("accuse",t("reveal.shout"),"fk-accuse")}
    ${e.includes("accuse double")?a("accuse double",t("reveal.shout_double"),"fk-double"):p}
    ${e.includes("concede")?a("concede",t("board.concede"),""):p}
  </div>`}function aa(s){let{scene:t,names:e}=s,{t:a}=s.host,o=t.log.at(-1),n={choose:s.playable&&!t.result?i=>ea(s,i):void 0,allowed:i=>we(s,i).length>0,chosen:s.picked??void 0,fresh:o?.type==="accusation"&&o.taken||[]};return t.hands?r`<div class="fk-open-hands" data-seats=${t.seats.length}>
    ${t.hands.map((i,l)=>{let c=a("hand.of",{name:e[l],cards:a("count.cards",{n:i.length})});return r`<div aria-current=${l===t.turn&&!t.result}>
        <p>${q(t.seats[l],e[l],l)}<bdi>${e[l]}</bdi></p>
        ${ye(a,i,l===t.viewer?{...n,label:c}:{label:c})}
      </div>`})}
  </div>`:t.viewer===null?p:ye(a,t.hand,n)}function z(s,{notice:t="",bar:e,below:a,extra:o}={}){let{scene:n}=s,[i,l]=rt(s.host.t,n,s.names),c=u=>u.key==="Escape"&&s.picked&&s.pick(null),h=r`<div class="fk-bar">
    <div class="fk-prompt" tabindex="-1" data-focus="wait"><h2>${i}</h2><p>${l}</p></div>
    ${s.playable&&n.viewer!==null&&!n.result?_e(s):p}
  </div>`;return r`<div class="fk-dock ${n.legal_moves.length?"fk-active":""}" ?inert=${!!s.reveal}
    @keydown=${c}>
    <div class="fk-sticky">
      ${s.picked?sa(s,s.picked):e??h}
      ${o}
      <p class="fk-notice" role="alert">${t}</p>
    </div>
    <div data-part="hand">${aa(s)}</div>
    ${a}
  </div>`}function W(s,t){let{scene:e,names:a}=s,{t:o}=s.host,{result:n}=e,[i,l]=n?rt(o,e,a):[o("end.unfinished"),""],c=n?.points.map((u,d)=>({points:u,seat:d})).sort((u,d)=>u.points-d.points),h=c&&r`<table>
      <thead><tr><th scope="col">${o("end.player")}</th><th scope="col">${o("end.cards")}</th><th scope="col">${o("end.score")}</th></tr></thead>
      <tbody>
        ${c.map(({points:u,seat:d})=>r`<tr class=${n?.winners.includes(d)?"fk-winner":""}>
            <th scope="row">${q(e.seats[d],a[d],d)}<bdi>${a[d]}</bdi></th>
            <td>${e.hand_sizes[d]}</td><td>${u}</td>
          </tr>`)}
      </tbody>
    </table>`;return r`<div class="fk-overlay"><div class="fk-ending">
    <div><h2>${i}</h2><p>${l}</p></div>
    ${h}
    <div class="fk-actions">${t}</div>
  </div></div>`}var oa={},Wt=D(class extends M{constructor(){super(...arguments),this.ot=oa}render(s,t){return t()}update(s,[t,e]){if(Array.isArray(t)){if(Array.isArray(this.ot)&&this.ot.length===t.length&&t.every((a,o)=>a===this.ot[o]))return _}else if(this.ot===t)return _;return this.ot=Array.isArray(t)?Array.from(t):t,this.render(t,e)}});function gt(s,t,e){let a=({event:i,number:l})=>{let c=i.type==="play"&&!i.face_up?i.card:null,h=i.type==="play"&&c&&S(c).kind!==i.claim;return r`<li value=${l} data-verdict=${i.type==="accusation"?i.verdict:p}>
      ${me(s,i,e,l===t.moves&&t.draw_size===0)}
      ${t.unnoticed?.includes(l)?r`<mark>${s("log.unnoticed")}</mark>`:p}
      ${c?r`<small class=${h?"fk-fib":p}>${s("log.really",{card:x(s,c)})}</small>`:p}
      ${t.reasons?.[l]?r`<small><q>${s(t.reasons[l])}</q></small>`:p}
    </li>`},o=t.log.map((i,l)=>({event:i,number:t.moves-t.log.length+l+1})),n=e.join(`
`);return r`<div class="fk-log" data-part="log">
    <h2>${s("log.title")}</h2>
    <div role="group" tabindex="0" aria-label=${s("log.title")}>
      <ol reversed>
        ${K(o.reverse(),i=>i.number,i=>Wt([s,n,JSON.stringify(i.event),t.unnoticed?.includes(i.number),t.reasons?.[i.number]],()=>a(i)))}
      </ol>
      ${t.moves===t.log.length?r`<p class="fk-quiet">${s("log.empty")}</p>`:p}
    </div>
  </div>`}function Jt(s,t){return r`<div class="fk-rules" @keydown=${a=>a.key==="Escape"&&t()}>
    <h2 tabindex="-1" data-focus="grab">${s("rules.title")}</h2>
    <ol>${["rules.goal","rules.lay","rules.accuse","sheet.last","sheet.reshuffle","rules.end"].map(a=>r`<li>${s(a)}</li>`)}</ol>
    <ul class="fk-legend">
      ${nt.map(a=>r`<li>${T(s,a)}<p><b>${s(`card.${a}`)}</b> ${s(`about.${a}`)}</p></li>`)}
    </ul>
    ${$("back",s("setup.back"),t,{main:!0})}
  </div>`}var at={slow:{think:2600,reveal:11e3},normal:{think:1200,reveal:7e3},fast:{think:250,reveal:2600}},I=class{#t="";#e=0;set(t,e,a){t!==this.#t&&(this.clear(),this.#t=t,this.#e=setTimeout(()=>{this.#t="",a()},e))}clear(){clearTimeout(this.#e),this.#t=""}};var na=4500,Yt=class{board=null;screen=null;reading=!1;alarm=new I;constructor(t,e){this.host=t,this.act=e}show(t){let{host:e,act:a}=this,o=Ve(e.t,t);this.board&&t.game===this.screen?.game&&t.table===this.screen.table?this.board.show(o):this.board=new C(e,o,a&&(n=>a({move:n}))),this.screen=t}drawn(){let{board:t}=this;t?.drawn(),t?.reveal?this.alarm.set(`${this.screen?.state}`,na,()=>t.endReveal()):this.alarm.clear()}stop(){this.alarm.clear()}read(t){this.reading=t,this.host.redraw()}view(t,e){let{board:a,screen:o,act:n}=this,{t:i}=this.host;if(!a||!o)return p;if(this.reading)return Jt(i,()=>this.read(!1));let l="kind"in o?o:null,c=()=>$("again",i(l?.again?"join.others_first":"end.again"),()=>n?.({move:"again"}),{main:!0,focus:"grab",disabled:l?.again}),h=a.reveal?"reveal":o.over?"nothing":a.scene.legal_moves.length?"move":"other";return r`<div class="fk-table" role="group" aria-label=${i("board.label")} data-waits=${h} data-state=${o.state}>
      ${a.felt(h==="nothing"?W(a,n&&e?c():p):null)}
      ${n?z(a,{notice:t||(l?.stood_in&&!o.over?i("join.stood_in",{n:l.stood_in}):"")}):p}
      <div class="fk-side">${gt(i,a.scene,a.names)}${n?$("rules",i("tools.rules"),()=>this.read(!0)):p}</div>
      ${a.announcer()}
    </div>`}};function fs(s,t){if(!t)return r`<p class="fk-teach-card">${s("teach.debrief.not_yet")}</p>`;let{games:e,claims:a,accusing:o,guessing:n,verdict:i}=t,l=new Intl.NumberFormat(s.lang,{style:"percent"}).format,c=({hits:h,trials:u})=>u?l(h/u):"\u2013";return r`<div class="fk-debrief">
    <div class="fk-teach-card">
      <h3>${s("teach.debrief.lies")}</h3>
      <table>
        <thead><tr><th scope="col">${s("pile.claim")}</th><th scope="col" colspan="2">${s("teach.debrief.were_lies")}</th><th scope="col">${s("teach.debrief.forced")}</th></tr></thead>
        <tbody>
          ${a.map(({claim:h,rate:u,forced:d})=>r`<tr data-claim=${h}>
              <th scope="row">${b(h)}${s(`card.${h}`)}</th><td><strong>${c(u)}</strong></td><td>${$t(s,u)}</td><td>${d}</td>
            </tr>`)}
        </tbody>
      </table>
    </div>
    <div class="fk-teach-card">
      <h3>${s("teach.debrief.guessing")}</h3>
      <div data-figure="accusing"><p>${s("teach.debrief.accused")}</p><strong>${c(o)}</strong>${$t(s,o)}</div>
      <div data-figure="guessing"><p>${s("teach.debrief.any")}</p><strong>${c(n)}</strong>${$t(s,n)}</div>
      <p class="fk-remark">${s.say(i)}</p>
    </div>
    <p class="fk-quiet">${s("teach.debrief.games",{n:e})} ${s("teach.debrief.assumes")}</p>
  </div>`}var Gt=class{page=null;constructor(t,e){this.teacher=t,this.activity=e,this.playing=new Yt(t.host,null)}show(t){this.activity=t;let{spotlight:e}=t;e?this.playing.show(e):this.playing.board=null}tools({state:t,people:e,turn:a,finished:o},n){let{host:i,send:l,replay:c}=this.teacher,{t:h}=i,u=this.activity.status==="running",d=async f=>{let g=await this.teacher.host.ask({type:"record",table:n,game:f,lang:h.lang});g&&c?.(g)},m=u&&a!==null&&!("bot"in e[a]);return r`
      ${c?o.map(f=>$("replay",o.length>1?h("teach.tables.replay_game",{n:f+1}):h("teach.tables.replay"),()=>d(f))):p}
      ${u&&a===null?$("deal",h("tools.new"),()=>l({type:"steer",deal:n})):p}
      ${u&&a!==null&&this.activity.spotlight?$("nudge",h("teach.nudge",{name:N(h,e[a])}),()=>l({type:"steer",nudge:n,at:t}),{disabled:!m}):p}`}glance=(t,e)=>{let{host:a,send:o}=this.teacher,{t:n}=a,{people:i,turn:l,hand_sizes:c,claim:h,result:u,moves:d}=t;return r`<li class="fk-glance" data-table=${e} ?data-over=${l===null}>
      <button type="button" data-action="spotlight" @click=${()=>o({type:"steer",spotlight:e})}>
        <b>${n("class.table",{n:e+1})}</b>
        <small>${l===null?n("teach.tables.over"):n("teach.tables.moves",{n:d})}</small>
        ${h&&l!==null?r`<span role="img" aria-label=${n(`card.${h}`)}>${b(h)}</span>`:p}
      </button>
      <ul>
        ${i.map((m,f)=>r`<li aria-current=${f===l} ?data-won=${u?.winners.includes(f)} ?data-away=${Fe(m)}>
            ${q(ge(n,m),N(n,m),f)}<bdi>${N(n,m)}</bdi>
            <b>${u?.winners.includes(f)?n("teach.tables.won"):c[f]}</b>
          </li>`)}
      </ul>
      <div class="fk-actions">${this.tools(t,e)}</div>
    </li>`};view(){let{host:t,send:e}=this.teacher,{t:a}=t,{spotlight:o,status:n,tables:i}=this.activity;if(o)return r`<div class="fk-teach-head">
          <h3>${a("class.table",{n:o.table+1})}</h3>
          <div class="fk-actions">
            ${this.tools(i[o.table],o.table)}
            ${$("overview",a("teach.tables.all"),()=>e({type:"steer",spotlight:null}),{focus:"first"})}
          </div>
        </div>
        <div class="fk-spotlight">${this.playing.view("",!1)}</div>`;let l=this.page??(n==="ended"?"debrief":"tables"),c=[["tables",a("teach.tables.all")],["debrief",a("teach.debrief.title")]],h=d=>{this.page=d,t.redraw()},u=a(i.length?"teach.tables.hint":"teach.tables.nobody");return r`<div class="fk-teach-head">${et("page",a("teach.tables.title"),c,l,h)}
        ${l==="tables"?r`<p class="fk-quiet">${u}</p>`:p}</div>
      ${l==="debrief"?fs(a,this.activity.debrief):r`<ul class="fk-glances">${i.map(this.glance)}</ul>`}`}};function ms(){let s=null,t={load:()=>({code:s??L.get("classroom")}),save(e){s=e.code}};return new pt(ts("teach/socket"),{memory:t,outbox:{store:es,key:"teach.outbox"}})}var Xt=class{screen=null;asking=null;tables=null;constructor(t,e){this.host=t,this.replay=e,this.classes=new Vt(this),this.lobby=new Kt(this),this.roster=new zt(this)}get teaching(){return this.screen?.room?this.screen:null}get room(){return this.teaching?.room}get activity(){return this.teaching?.activity}get students(){return this.teaching?.students??[]}send=(t,e)=>this.host.send({...t,activity:this.activity?.number},e);opening=()=>this.view();start=(t,e)=>this.send({...e,type:"start",kind:t,after:this.teaching?.activities.length});show(t){let e={room:this.room,activity:this.activity};this.screen=t;let{room:a,activity:o}=this;(a?.code!==e.room?.code||a?.open!==e.room?.open)&&L.set("classroom",a?.open?a.code:""),(a?.code!==e.room?.code||o?.number!==e.activity?.number)&&(this.stop(),this.lobby.chosen=this.asking=this.tables=null),o?.kind==="ask"&&(this.asking??=new Ft(this,o),this.asking.activity=o),o?.kind==="tables"&&(this.tables??=new Gt(this,o),this.tables.show(o))}drawn(){this.tables?.playing.drawn()}stop(){this.tables?.playing.stop()}controls({status:t}){let{t:e}=this.host,a=n=>()=>this.send({type:"status",status:n}),o=t==="paused";return r`
      ${t==="ended"?r`<span class="fk-ended">${e("teach.ended")}</span>`:r`${$("pause",e(o?"tools.resume":"tools.pause"),a(o?"running":"paused"),{main:o})}
            ${this.ending?$("really-end",e("teach.really_end"),a("ended"),{main:!0,focus:"grab"}):$("end",e("teach.end"),this.end)}`}
      ${$("lobby",e("teach.activities"),()=>this.send({type:"turn_to",number:null}),{focus:"wait"})}`}#t;get ending(){return this.#t===this.activity?.number}end=()=>{let{activity:t}=this;if(!(t?.kind==="tables"&&t.tables.some(a=>a.turn!==null)))return void this.send({type:"status",status:"ended"});this.#t=t?.number,this.host.redraw(),setTimeout(()=>{this.#t=void 0,this.host.redraw()},5e3)};head(t,e){let{t:a}=this.host,{activity:o}=this;return r`<div class="fk-teach-head">
      <h2 tabindex="-1" data-focus="wait">${o?a(Et[o.kind]):r`<bdi>${t.title||a("teach.untitled")}</bdi>`}
        ${ct(a,t.simulated)}</h2>
      <div class="fk-actions">
        ${o?this.controls(o):$("classes",a("teach.classes"),()=>this.send({type:"enter"}))}${e}
      </div>
    </div>`}activityStage(t){switch(t.kind){case"ask":return this.asking?.view();case"draw":return ls(this,t);case"duel":return cs(this,t);case"tables":return this.tables?.view()}}view(t=p){let{t:e}=this.host,{screen:a}=this,o=this.host.client.trouble?e(this.host.client.trouble):Ke(e,a?.notice??null),n=r`<p class="fk-notice fk-offline" role="alert">${o}</p>`;if(!a?.room)return r`<div class="fk-teach fk-no-class">${n}${a?this.classes.view(a,t):r`<p role="status">${e("teach.connecting")}</p>${t}`}</div>`;let{room:i,activity:l}=a,c=$("reopen",e("teach.reopen"),()=>this.send({type:"open",on:!0}),{main:!0});return r`<div class="fk-teach" data-code=${i.code} data-activity=${l?.kind??"lobby"} data-status=${l?.status??p}>
      ${n}${this.head(i,t)}
      <div class="fk-teach-stage">
        ${i.open?p:r`<p class="fk-notice fk-closed-class">${e("teach.closed")} ${c}</p>`}
        ${A(l?.number,l?this.activityStage(l):this.lobby.view(a))}
      </div>
      <div class="fk-teach-side">${l&&i.open?mt(this,i,!1):p}${this.roster.view(a)}</div>
    </div>`}};function $s(s,t,e){let a=document.createElement("a");a.href=URL.createObjectURL(new Blob([t],{type:e})),a.download=s,a.click(),setTimeout(()=>URL.revokeObjectURL(a.href),6e4)}var gs=()=>new Date().toLocaleString("sv").slice(0,16).replace(/\D/g,"-");var ia=1e6;function Qt(s){let t=async()=>{let e=await s.ask({type:"download"});e&&$s(`flunkern-${gs()}.json`,e,"application/json")};return $("download",s.t("tools.download"),t)}function Zt(s,t=s.t("tools.open")){return r`<label class="fk-button fk-upload">
    ${t}<input type="file" class="fk-unseen" accept=".json,.txt,application/json" @change=${async a=>{let o=y(a),n=o.files?.[0];if(!n)return;let i=await n.slice(0,ia+1).arrayBuffer().catch(()=>new ArrayBuffer(0));s.send({type:"open"},{bytes:i}),o.value=""}}>
  </label>`}var ra=["none","7 4","2 4","10 4 2 4","14 5","4 3"],vs=s=>`stroke:var(--seat-${s});stroke-dasharray:${ra[s]}`;function bs(s,t,e,a,o){let n=Math.max(t.length,1),i=t.quiz?t.step:n,l=t.sizes.filter(([f])=>f<=i),c=Math.max(1,...l.flatMap(([,...f])=>f)),h=f=>100*f/n,u=()=>e.map((f,g)=>{let v=l.map(([k,...w])=>`${h(k)},${100-100*w[g]/c}`);return Pe`<polyline points=${v.join(" ")} style=${vs(g)} />`}),d=(f,g)=>g.filter(v=>v<=i).map(v=>r`<i class=${f} style="left:${h(v)}%"></i>`),m=s("replay.position",{step:a,length:t.length});return r`<div class="fk-chart">
    <div class="fk-axis" aria-hidden="true"><span>${c}</span><span>0</span></div>
    <div class="fk-plot">
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">${Wt([t.deal,i],u)}</svg>
      <div class="fk-marks">
        ${d("fk-mark-accusation",t.accusations.map(([f])=>f))}${d("fk-mark-lie",t.unnoticed)}
      </div>
      <span class="fk-cursor" style="left:${h(a)}%"></span>
      <input type="range" min="0" max=${t.length} .value=${V(`${a}`)} aria-label=${s("replay.timeline")}
        aria-valuetext=${m} @input=${f=>o(Number(y(f).value))}>
    </div>
    <ul class="fk-key" aria-label=${s("replay.timeline")}>
      <li><b>${s("replay.timeline")}</b></li>
      ${e.map((f,g)=>r`<li>
          <svg viewBox="0 0 26 6" aria-hidden="true"><path d="M0 3h26" style=${vs(g)} /></svg><bdi>${f}</bdi>
        </li>`)}
      <li><i class="fk-mark-accusation"></i>${s("replay.accusation")}</li>
      ${t.unnoticed.length?r`<li><i class="fk-mark-lie"></i>${s("log.unnoticed")}</li>`:p}
    </ul>
  </div>`}var xe=s=>Math.round(100*s);function ks(s,t){let{action:e,card:a,claim:o}=it(t);return e==="concede"?s("board.concede"):e==="accuse"?s(a?"reveal.shout_double":"reveal.shout"):o?s("review.as",{card:x(s,a),claim:s(`a.${o}`)}):x(s,a)}function la(s,{number:t,move:e,other:a,chance:o,other_chance:n,noise:i,lie:l,verdict:c,own:h,met:u},d){let m=(g,v)=>r`<p class="fk-chance" style="--share:${v}">
    <span>${g}</span><b>${s("review.wins",{n:xe(v)})}</b>
  </p>`,f=s(u?"review.met":"review.passed",{verdict:u?s(`verdict.${u}`):""});return/^concede|^play (choice|reverse|double)/.test(e)&&(f=""),h&&(f=s("review.own",{n:xe(l??0),verdict:s(`verdict.${h}`)})),r`<li data-verdict=${c}>
    <h4>${s("review.move",{n:t})}: ${s(`review.${c}`)}</h4>
    ${m(s("review.chosen",{move:ks(s,e)}),o)}${m(s("review.instead",{move:ks(s,a)}),n)}
    <small>${s("review.noise",{n:xe(i)})} ${f}</small>
    ${$("look",s("review.look"),()=>d(t-1))}
  </li>`}function ys(s,t,e,{choose:a,look:o,close:n}){let{judged:i,total:l,calibration:c}=t,h={better:0,worse:0,equal:0,...t.verdicts},u=e.map((d,m)=>[`${m}`,d]);return r`<div class="fk-setup fk-review" data-done=${i===l}>
    <div class="fk-setup-head">
      <h2 tabindex="-1" data-focus="first">${s("review.title")}</h2>
      <div class="fk-actions">
        ${tt("reviewed",s("review.whose"),u,`${t.seat}`,d=>a(Number(d)))}
        ${$("back",s("tools.to_replay"),n)}
      </div>
    </div>
    ${i<l?r`<label>${s("review.working",{judged:i,total:l})}<progress max=${l} value=${i}></progress></label>`:p}
    <p role="status">${i<l?p:s("review.summary",{total:l,...h})}</p>
    ${t.skipped?r`<p>${s("review.skipped",{n:t.skipped})}</p>`:p}
    ${l?r`<h3>${s("review.top")}</h3>`:p}
    <ol class="fk-decisions">${t.top.map(d=>la(s,d,o))}</ol>
    <h3>${s("review.estimates")}</h3>
    <div>
      ${c.map(d=>r`<p>${s("review.band",d)}</p>`)}
      <small>${s(c.length?"review.too_few":"review.no_estimates")}</small>
    </div>
    <small>${s("review.method",{worlds:t.worlds,bluff:t.bluff})}</small>
  </div>`}var ca={short:"carrot",bomb:"bomb",points:"aubergine"},ha={earlier_accusation:"M6 5v14M19 5l-9 7 9 7z",earlier:"M15 5l-7 7 7 7",play:"M8 5l11 7-11 7z",pause:"M8 5v14M16 5v14",later:"M9 5l7 7-7 7",later_accusation:"M18 5v14M5 5l9 7-9 7z"},te=class{screen={};board=null;choosing=!1;reviewing=!1;playing=!1;drama=void 0;alarm=new I;constructor(t){this.host=t}show(t){t.scene&&this.board&&t.deal===this.screen.deal?this.board.show(t.scene,this.drama):t.scene&&(this.board=new C(this.host,t.scene,null),this.choosing=this.reviewing=this.playing=!1),this.screen=t,this.host.client.waiting||(this.drama=void 0)}get step(){return this.host.client.pending("seek")?.step??this.screen.step}openReview({scene:t}){let e=Math.max(t.seats.findIndex(a=>!a.bot),0);this.change({reviewing:!0,playing:!1}),this.screen.review||this.host.send({type:"review",seat:this.screen.seat??e})}change(t){Object.assign(this,t),this.host.redraw()}seek(t,e){t<0||t>this.screen.length||t===this.step||(this.host.send({type:"seek",step:t},{latest:"seek"}),this.change({drama:e}))}turnPage(t){return!this.board||this.choosing||this.reviewing?!1:(t>0&&this.board.reveal?this.board.endReveal():this.seek(this.step+t,t>0?void 0:!1),!0)}jump(t){this.drama=!0,this.host.send({type:"jump",forward:t})}drawn(){let{board:t,screen:e}=this;t?.drawn(),!this.playing||this.choosing||e.asking&&!t?.reveal||this.host.client.waiting?this.alarm.clear():t?.reveal?this.alarm.set(`reveal ${e.step}`,at.normal.reveal,()=>t.endReveal()):e.step===e.length?this.change({playing:!1}):this.alarm.set(`move ${e.step}`,at.normal.think,()=>this.turnPage(1))}stop(){this.alarm.clear()}chooser(){let{host:t,screen:e}=this,{t:a}=t;return r`<div class="fk-setup fk-chooser">
      <div class="fk-setup-head"><h2 tabindex="-1" data-focus="first">${a("replay.choose")}</h2>${j(t)}</div>
      <div class="fk-examples">
        ${e.examples.map(o=>r`<button type="button" data-example=${o} @click=${()=>this.host.send({type:"example",name:o})}>
            ${b(ca[o])}<b>${a(`replay.${o}.title`)}</b><small>${a(`replay.${o}.about`)}</small>
          </button>`)}
      </div>
      <div class="fk-actions">
        ${Zt(t)}
        ${this.board?$("back",a("tools.to_replay"),()=>this.change({choosing:!1})):p}
      </div>
      <small>${a("replay.upload_about")}</small>
      <p class="fk-notice" role="alert">${E(a,e.notice)}</p>
    </div>`}transport(t){let{t:e}=this.host,{length:a}=this.screen,o=this.step,n=(c,h,u,d)=>{let m=r`<svg viewBox="0 0 24 24" role="img" aria-label=${h}><title>${h}</title><path d=${ha[c]} /></svg>`;return $(c,m,u,{disabled:d,main:c==="later",focus:c==="later"?"first":void 0})},i=o===a&&!t.reveal,l=()=>this.change({playing:!this.playing});return r`<div class="fk-transport">
      ${bs(e,this.screen,t.names,o,c=>this.seek(c,!1))}
      <div class="fk-keys" data-tap="repeat">
        <p>${e("replay.position",{step:o,length:a})}</p>
        ${n("earlier_accusation",e("replay.earlier_accusation"),()=>this.jump(!1),o===0)}
        ${n("earlier",e("replay.earlier"),()=>this.turnPage(-1),o===0)}
        ${n(this.playing?"pause":"play",e(this.playing?"tools.pause":"replay.play"),l,i)}
        ${n("later",e("replay.later"),()=>this.turnPage(1),i)}
        ${n("later_accusation",e("replay.later_accusation"),()=>this.jump(!0),o===a)}
      </div>
    </div>`}question({scene:t,names:e}){let{t:a}=this.host,o={name:e[t.turn],accused:e[t.previous],claim:a(`a.${t.claim}`)},n=i=>()=>this.host.decide({type:"guess",accuse:i});return r`<div class="fk-bar fk-question">
      <div class="fk-prompt" role="status"><h2>${a("replay.quiz")}</h2><p>${a("replay.question",o)}</p></div>
      <div class="fk-actions">
        ${$("doubt",a("reveal.shout"),n(!0),{main:!0})}${$("believe",a("replay.believe"),n(!1),{main:!0})}
      </div>
    </div>`}tools(t){let{host:e,screen:a}=this,{t:o}=e,n=t.names.map((l,c)=>[`${c}`,o("replay.as_seen",{name:l})]),i=l=>this.host.send({type:"watch",seat:l?Number(l):null});return r`<div class="fk-tools">
      ${tt("seat",o("replay.view"),[["",o("replay.all_up")],...n],`${a.seat??""}`,i)}
      ${O("quiz",o("replay.quiz"),a.quiz,l=>this.host.send({type:"quiz",on:l}))}
      <div class="fk-actions">
        ${$("branch",o("replay.branch"),()=>this.host.decide({type:"branch"}),{disabled:!!t.newest.result})}
        ${$("review",o("review.open"),()=>this.openReview(t))}
        ${Qt(e)}${$("other",o("replay.another"),()=>this.change({choosing:!0}))}
        ${a.branched?$("table",o("tools.to_table"),()=>this.host.send({type:"table"})):p}
        ${Ut(e,a)}${j(e)}
      </div>
    </div>`}view(){let{board:t,screen:e}=this,{t:a}=this.host;if(!t||this.choosing)return this.chooser();let{scene:o,names:n,reveal:i}=t;if(this.reviewing&&e.review){let{seat:c}=e.review;return ys(a,e.review,n,{choose:h=>this.host.send({type:"review",seat:h}),close:()=>this.change({reviewing:!1}),look:h=>{this.change({reviewing:!1}),this.host.send({type:"watch",seat:c}),this.seek(h,!1)}})}let l=e.asking&&!i;return r`<div class="fk-table fk-replay fk-open" role="group" aria-label=${a("board.label")} data-step=${e.step}>
      ${t.felt(o.result?W(t,p):null,E(a,e.notice))}
      ${this.transport(t)}
      ${z(t,{notice:i?"":E(a,e.notice),bar:l?this.question(t):p})}
      <div class="fk-side">${gt(a,o,n)}${this.tools(t)}</div>
      ${t.announcer()}
    </div>`}};var da=[5,20,35,50,65,80,95];function pa({host:{t:s},scene:t,names:e},a,o="coach.counted"){let{lie:n,truth:i,bomb:l,forced:c,gain:h,loss:u,estimate:d}=a,m=e[t.previous],f=t.log.at(-1),g=f?.type==="play"&&f.named,v=w=>s("count.cards",{n:Math.round(w)}),k=w=>w<n?"lie":w<n+l?"bomb":"truth";return r`
    <div class="fk-hundred" aria-hidden="true">${Array.from({length:100},(w,re)=>r`<i data-is=${k(re)}></i>`)}</div>
    <div role="status">
      <h3>${s("coach.lie",{n})}</h3>
      <p>${s("coach.rest",{truth:i,bomb:l})} ${d===null?p:r`<b>${s("coach.yours",{n:d})}</b>`}</p>
      <p>${h===null?p:s("coach.gain",{name:m,cards:v(h)})} ${u===null?p:s("coach.loss",{cards:v(u)})}</p>
    </div>
    <details>
      <summary>${s("coach.why")}</summary>
      <ul>
        <li>${s(o,{claim:s(`card.${t.claim}`),...a.counted})}</li>
        <li>${s(g?"coach.chose":"coach.split",{name:m,forced:c,chosen:n-c})}</li>
        <li>${s("coach.model",{name:m,bomb:a.bomb_rate})}</li>
        <li>${s(a.exact?"coach.exact":"coach.approximate")} ${s("coach.cards_only")}</li>
      </ul>
    </details>`}var ua=(s,t,e)=>r`<label>${s("coach.assuming",{n:t})}
    <input type="range" name="bluff" min="0" max="100" step="5" value=${t}
      @input=${a=>e(Number(y(a).value))}>
  </label>`;function ws(s,t){let{t:e,send:a,decide:o}=s.host,n=s.reveal?null:t.advice,i=()=>r`<div class="fk-estimate" role="group" aria-label=${e("coach.question")}>
    <h3>${e("coach.question")}</h3>
    ${da.map(l=>r`<button type="button" class="fk-button" data-estimate=${l} @click=${()=>o({type:"estimate",lie:l})}>${l}</button>`)}
  </div>`;return r`<div class="fk-odds" role="group" aria-label=${e("coach.title")}>
    ${t.asking&&!s.reveal?i():n?pa(s,n):r`<p class="fk-quiet fk-estimate">${e("coach.waiting")}</p>`}
    <div class="fk-assumption">
      ${ua(e,t.bluff,l=>a({type:"coach",bluff:l},{latest:"bluff"}))}
      ${O("asks",e("coach.asks"),t.asks,l=>a({type:"coach",asks:l}))}
    </div>
  </div>`}function _s({host:{t:s},reveal:t},{advice:e,bluff:a}){return!e||t?p:r`<p class="fk-gist" aria-hidden="true"><b>${s("coach.lie",{n:e.lie})}.</b> ${s("coach.assuming",{n:a})}.</p>`}function ee(s,t,e){let o=e&&(s.find(`[data-move="${e}"]`)??s.find(`[data-card="${it(e).card}"]`))||t&&s.find(`[data-part="${t}"]`);for(let n of s.root.querySelectorAll("[data-pointed]"))n!==o&&n.removeAttribute("data-pointed");o&&o.toggleAttribute("data-pointed",!0)}var[xs,As]=["tutorial",1];function se(){let{version:s,chapter:t,step:e,done:a}=L.json(xs)??{};return s===As&&Number.isInteger(e)&&Array.isArray(a)?{chapter:t,step:e,done:a}:{chapter:"",step:0,done:[]}}function ae(s,t,e){let a=[...new Set([...se().done,...e?[s]:[]])];L.set(xs,JSON.stringify({version:As,chapter:s,step:t,done:a}))}var Ts=[2,3,4,5,6],Nt=class{constructor(t,e,a){this.host=t,this.setup=e,this.count=e.seats.length,this.seats=Array.from({length:Math.max(...Ts)},(o,n)=>({...e.seats[n]??{name:"",bot:e.cast[(n-1)%e.cast.length]}})),this.speed=a,this.openHands=e.open_hands}#t(t,e){Object.assign(t,e),this.host.redraw()}#e(t,e,a){let{t:o}=this.host,i=[...this.setup.cast,...this.setup.seats[e]?.bot==="custom"?["custom"]:[]].map(c=>[c,o("setup.bot",{name:o(`bot.${c}.name`)})]),l=e+1;return r`<li>
      ${q(t,a.trim()||"?",e)}
      <input type="text" name="name" autocomplete="off" maxlength=${this.setup.max_name} placeholder=${a}
        aria-label=${o("setup.name",{n:l})} .value=${V(t.name)}
        @input=${c=>this.#t(t,{name:y(c).value})}>
      ${tt("kind",o("setup.kind",{n:l}),[["",o("setup.human")],...i],t.bot??"",c=>this.#t(t,{bot:c||null}))}
      <small>${o(t.bot?`bot.${t.bot}.about`:"setup.human_about")}</small>
    </li>`}view(t,e,a){let{t:o}=this.host,n=this.seats.slice(0,this.count),i=jt(o,n),l=h=>{h.preventDefault(),t({type:"deal",seats:n,speed:this.speed,open_hands:this.openHands})},c=Ts.map(h=>[`${h}`,`${h}`]);return r`<form class="fk-setup" @submit=${l}>
      <div class="fk-setup-head"><h2 tabindex="-1" data-focus="first">${o("setup.title")}</h2>${j(this.host)}</div>
      ${et("players",o("setup.players"),c,`${this.count}`,h=>this.#t(this,{count:Number(h)}))}
      <ul>${n.map((h,u)=>this.#e(h,u,i[u]))}</ul>
      <div class="fk-setup-options">
        ${ut(this.host,this.speed,h=>this.#t(this,{speed:h}))}
        ${O("open_hands",r`${o("setup.open_hands")}<small>${o("setup.open_hands_about")}</small>`,this.openHands,h=>this.#t(this,{openHands:h}))}
      </div>
      <p class="fk-notice" role="alert">${a}</p>
      <div class="fk-actions">
        <button type="submit" class="fk-button fk-main" data-action="deal">${o("setup.deal")}</button>
        ${e?$("back",o("setup.back"),e):p}
        ${Zt(this.host)}
      </div>
    </form>`}};var fa=3,oe=class{screen={};board=null;form=null;paused=!1;reading=!1;askedAt=-1;alarm=new I;constructor(t){this.host=t}show(t){t.scene?this.board&&t.deal===this.screen.deal?this.board.show(t.scene):(this.board=new C(this.host,t.scene,e=>this.host.decide({type:"move",move:e})),this.form&&requestAnimationFrame(()=>this.host.find(".fk-felt")?.scrollIntoView({block:"nearest"})),this.form=null,this.paused=!1,this.askedAt=-1):this.form??=new Nt(this.host,t.setup,t.speed),this.screen=t,t.hints&&t.scene?.result&&ae("game",0,!0)}change(t){Object.assign(this,t),this.host.redraw()}drawn(){let{board:t,screen:e}=this,a=at[e.speed];t?.drawn(),e.hints&&ee(this.host,null,this.hint?.move??null),this.paused||this.form||this.reading?this.alarm.clear():t?.reveal?this.alarm.set(`reveal ${t.newest.moves}`,a.reveal,()=>t.endReveal()):e.waits_for==="bot"?this.alarm.set(`bot ${t?.newest.moves}`,a.think,()=>this.host.decide({type:"step"})):this.alarm.clear()}stop(){this.alarm.clear()}get notice(){return E(this.host.t,this.screen.notice,this.board?.names)}get hint(){let{scene:t,hint:e}=this.screen,a=(t?.log.filter(o=>o.seat===t.viewer).length??0)<fa;return!this.board?.reveal&&(a||this.askedAt===t?.moves)?e:null}advice(){let{t}=this.host,e=()=>this.change({askedAt:this.screen.scene?.moves});return r`<div class="fk-advice" aria-live="polite">
      ${this.hint?r`<p><b>${t("hint.ask")}:</b> ${t(this.hint.key)}</p>`:$("hint",t("hint.ask"),e,{disabled:!this.screen.hint})}
    </div>`}handover(t){let{t:e}=this.host;return r`<div class="fk-handover">
      ${wt(5)}
      <div class="fk-prompt"><h2 tabindex="-1" data-focus="grab">${e("board.pass_device",{name:t})}</h2><p>${e("board.look_away")}</p></div>
      ${$("confirm",e("board.confirm",{name:t}),()=>this.host.decide({type:"confirm"}),{main:!0})}
    </div>`}tools(t){let{t:e}=this.host,a=t.scene.seats.some(i=>i.bot),o=()=>this.change({form:new Nt(this.host,this.screen.setup,this.screen.speed)}),n=()=>this.change({paused:!this.paused});return r`<div class="fk-tools">
      ${a?ut(this.host,this.screen.speed,i=>this.host.send({type:"speed",speed:i})):p}
      <div class="fk-actions">
        ${$("pause",e(this.paused?"tools.resume":"tools.pause"),n,{main:this.paused})}
        ${$("rules",e("tools.rules"),()=>this.change({reading:!0}))}
        ${O("coach",e("coach.title"),this.screen.coach.on,i=>this.host.send({type:"coach",on:i}))}
        ${Qt(this.host)}${$("new",e("tools.new"),o)}${Ut(this.host,this.screen)}${j(this.host)}
      </div>
    </div>`}view(){let{board:t,screen:e,host:a}=this,{t:o}=a;if(this.form||!t){let m=t&&(()=>this.change({form:null}));return this.form?.view(a.decide,m,this.notice)}if(this.reading)return Jt(o,()=>this.change({reading:!1}));let{scene:n,names:i}=t,l=t.reveal?"reveal":e.waits_for,c=$("again",o("end.again"),()=>this.host.decide({type:"again"}),{main:!0,focus:"grab"}),h=i[n.turn],u=e.coach.on&&l?ws(t,e.coach):p,d=n.viewer===null&&!n.hands&&l&&l!=="handover";return r`<div class="fk-table ${n.hands?"fk-open":""} ${e.coach.on?"fk-coached":""}" role="group" aria-label=${o("board.label")}
      data-waits=${l??"nothing"} data-state=${a.state} data-speed=${e.speed}>
      ${t.felt(l?null:W(t,r`${c}${$("replay",o("end.replay"),()=>this.host.send({type:"replay"}))}`))}
      ${z(t,{notice:this.notice||(this.paused&&l==="bot"?o("tools.paused"):""),extra:e.hints&&l?this.advice():_s(t,e.coach),bar:l==="handover"?this.handover(h):void 0,below:d?r`<p class="fk-curtain">${wt(5)}${o("board.hidden")}</p>`:u})}
      <div class="fk-side">${gt(o,n,i)}${this.tools(t)}</div>
      ${t.announcer(l==="handover"?o("board.pass_device",{name:h}):void 0)}
    </div>`}};var ne=class{screen={};board={};listing=!1;read="";alarm=new I;constructor(t){this.host=t}show(t){let e=this.screen.deal===void 0;t.deal===this.screen.deal?this.board.show(t.scene):this.board=new C(this.host,t.scene,a=>this.host.decide({type:"move",move:a})),this.screen=t,e&&this.host.inApp&&L.get("show_me")==="true"&&!t.show_me&&this.host.send({type:"show_me",on:!0}),e&&t.ours&&this.resume(),t.ours&&!this.host.client.waiting&&this.keepPlace()}resume(){let{chapter:t,step:e}=se(),{screen:a}=this,o=e>=0&&e<(a.chapters.find(({id:l})=>l===t)?.steps??0),n=this.host.inApp&&t===a.chapter&&a.step===0,i=t!==a.chapter||e!==a.step;o&&i&&(a.resumes||n)&&this.host.decide({type:"go",chapter:t,step:e})}keepPlace(){let{chapter:t,step:e,at_end:a}=this.screen;if(ae(t,e,e===this.chapter.steps-1&&!a),!this.host.inApp)return;let o=new URL(location.href);o.searchParams.set("chapter",t),o.href!==location.href&&history.replaceState(history.state,"",o)}get chapter(){return this.screen.chapters.filter(({id:t})=>t===this.screen.chapter)[0]}get waits(){return this.board.reveal?"reveal":this.screen.waits_for}turnPage(t){return t<0?this.host.decide({type:"back"}):this.board.reveal?this.board.endReveal():this.host.decide({type:this.screen.at_end&&this.screen.ours?"practise":"next"}),!0}drawn(){let{screen:t,waits:e}=this;this.board.drawn();let a=e!=="bot"&&e!=="reveal";ee(this.host,a?t.point:null,a?t.hint:null);let o=`${t.chapter} ${t.step}`;a&&o!==this.read&&this.host.inApp&&(this.host.find(".fk-coach-head")?.scrollIntoView({block:"nearest"}),this.read=o),e==="bot"?this.alarm.set(`${this.host.state}`,at.normal.think,()=>this.host.decide({type:"step"})):this.alarm.clear()}stop(){this.alarm.clear()}say(t){let{t:e}=this.host,a=n=>typeof n=="number"?`${n}`:n.seats?new Intl.ListFormat(e.lang).format(n.seats.map(i=>this.board.names[i])):n.cards!==void 0?e("count.cards",{n:n.cards}):n.card?x(e,n.card):e(`a.${n.vegetable}`),{facts:o}=this.screen;return e.say(t).replace(/\{(\w+)\}/g,(n,i)=>Object.hasOwn(o,i)?a(o[i]):n)}options(){let{t}=this.host,{options:e,scene:a}=this.screen;return r`<div class="fk-options">
      ${e.map(({seat:o,cards:n,tried:i},l)=>{let c=o===null?t("tutorial.nobody"):this.board.names[o],h=o===a.viewer&&!a.seats[o??0].name?t("tutorial.you"):c;return r`<button type="button" class="fk-button ${i?"fk-tried":""}" data-option=${l}
          data-focus=${l?p:"first"} @click=${()=>this.host.decide({type:"answer",option:l})}>
          ${n===null?h:`${h}: ${t("count.cards",{n})}`}
        </button>`})}
    </div>`}list(){let{t}=this.host,e=this.screen.ours?se().done:[],a=n=>{this.listing=!1,this.host.decide({type:"go",chapter:n})};return r`<ol class="fk-chapters" @keydown=${n=>n.key==="Escape"&&this.toggleList()}>
      ${this.screen.chapters.map(({id:n,title:i},l)=>r`<li><button type="button" data-chapter=${n} data-done=${e.includes(n)}
          aria-current=${n===this.screen.chapter} data-focus=${n===this.screen.chapter?"grab":p}
          @click=${()=>a(n)}>
          <b>${l+1}</b>${t.say(i)}${e.includes(n)?r`<span class="fk-unseen">, ${t("tutorial.done")}</span>`:p}
        </button></li>`)}
    </ol>`}setShowMe(t){this.host.inApp&&L.set("show_me",`${t}`),this.host.send({type:"show_me",on:t})}toggleList(){this.listing=!this.listing,this.host.redraw()}coach(){let{host:t,screen:e,board:a,waits:o,chapter:n}=this,{t:i}=t,l=o!=="bot"&&o!=="reveal",c=o==="bot"?xt(i,a.scene,a.names)||"\u2026":"",h=e.notice?.key==="why.this_step"&&e.why,[u,d]=[e.chapters.indexOf(n)+1,e.step===n.steps-1],m=d&&l?"tutorial.next_chapter":"tutorial.next";e.at_end&&e.ours&&(m="tutorial.practise");let f=!(o==="move"||o==="answer")||e.show_me,g=e.at_end&&!e.ours&&l;return r`<div class="fk-coach">
      <div class="fk-coach-head">
        <h2>${e.chapters.length>1?`${u}. `:""}${i.say(n.title)}</h2>
        <p class="fk-dots" role="img" aria-label=${i("tutorial.position",{step:e.step+1,length:n.steps})}>
          ${Array.from({length:n.steps},(v,k)=>r`<i class=${k<=e.step?"fk-reached":""}></i>`)}
        </p>
      </div>
      <div class="fk-caption" aria-live="polite">
        ${e.praised&&o!=="bot"?r`<b class="fk-praise">${i("tutorial.praise")}</b>`:p}
        ${l?A(`${e.chapter} ${e.step}`,r`<span>${this.say(e.say)}</span>`):r`<span class="fk-quiet" aria-hidden="true">${c}</span>`}
      </div>
      ${o==="answer"?this.options():p}
      <p class="fk-notice" role="alert">${h?this.say(h):E(i,e.notice)}</p>
      <div class="fk-pager">
        <div class="fk-actions" data-tap="brisk">
          ${$("back",i("tutorial.back"),()=>this.turnPage(-1),{disabled:u===1&&e.step===0})}
          ${$("next",i(m),()=>this.turnPage(1),{main:f,disabled:g,focus:o==="bot"?"wait":f?"first":void 0})}
        </div>
        <div class="fk-actions">
          ${e.chapters.length>1?$("chapters",i("tutorial.chapters"),()=>this.toggleList()):p}
          ${O("show_me",i("tutorial.show_me"),e.show_me,v=>this.setShowMe(v))}
          ${j(t)}
        </div>
      </div>
    </div>`}view(){let{board:t,screen:e,waits:a}=this,{t:o}=this.host;if(this.listing)return r`<div class="fk-setup">
        <h2>${o("tutorial.chapters")}</h2>${this.list()}
        <div class="fk-actions">${$("close",o("tools.to_tutorial"),()=>this.toggleList())}</div>
      </div>`;let n=a==="move"&&t.scene.accusable?r`<div class="fk-bar">${_e(t)}</div>`:p;return r`<div class="fk-table fk-tutorial" role="group" aria-label=${o("board.label")} data-waits=${a}
      data-state=${this.host.state} data-chapter=${e.chapter} data-step=${e.step}>
      ${this.coach()}
      ${t.felt(t.scene.result?W(t,p):null)}
      ${z(t,{bar:n})}
      ${t.announcer("")}
    </div>`}};var ma={table:oe,replay:te,tutorial:ne};function Ss(s){let t,e;return{show({shown:a,...o}){let n={...a,...o};n.showing!==t&&(e?.stop?.(),t=n.showing,e=new ma[t](s)),e.show(n)},view:()=>A(t,e.view()),drawn:()=>e.drawn?.(),stop:()=>e.stop?.(),turnPage:a=>e.turnPage?.(a)??!1}}var[$a,Es]=[800,300],[ga,Ns]=[4,30],R=null,Ms=(s,t)=>R&&Math.hypot(s.clientX-R.x,s.clientY-R.y)<t;function va(s,t){if(!R||!Ms(s,s.pointerType==="mouse"?ga:Ns))return!1;let e=t.closest("[data-tap]")?.getAttribute("data-tap");return e==="repeat"&&t===R.control?!1:s.timeStamp<(e?R.at+Es:R.guardedUntil)}function ba(s){let t=s.target.closest("button, a.fk-button");if(!t||!s.detail)return;if(va(s,t)){s.stopImmediatePropagation(),s.preventDefault();return}let{clientX:e,clientY:a,timeStamp:o}=s,n={x:e,y:a,at:o,guardedUntil:o+$a,control:t,handling:!0};R=n,setTimeout(()=>Object.assign(n,{handling:!1}))}function ka(s){s.pointerType==="mouse"&&!Ms(s,Ns)&&(R=null)}function Os(s){s.addEventListener("click",ba,{capture:!0}),document.addEventListener("pointermove",ka),s.addEventListener("keydown",t=>t.repeat&&t.key==="Enter"&&t.preventDefault())}function Ae(s){let t=R;return t?.handling&&s.then(()=>{t.guardedUntil=Math.max(t.guardedUntil,performance.now()+Es)}),s}var ya=s=>/[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/.test(s)?`\u2068${s}\u2069`:s;function Cs(s,t){return t.flatMap(a=>a?[a.toLowerCase(),a.toLowerCase().split("-")[0]]:[]).find(a=>Object.hasOwn(s,a))??"en"}function Is(s,t){let e=s[t],a=new Intl.PluralRules(t);return Object.assign((i,l={})=>{let c=e[i]??e[`${i}.${a.select(Number(l.n))}`]??e[`${i}.other`];return c===void 0&&console.error(`Flunkern has no text "${i}"`),(c??i).replace(/\{(\w+)\}/g,(h,u)=>ya(String(l[u]??h)))},{lang:t,say:i=>typeof i=="string"?i:`${i?.[t]??i?.en??""}`})}var Mt=document.documentElement,wa={ArrowRight:1,PageDown:1,ArrowLeft:-1,PageUp:-1},Te=class{constructor(t,e){this.setting=t,this.client=t.client,this.inApp="fkApp"in Mt.dataset,this.root=document.createElement("div"),this.root.className="fk fk-widget",this.root.dataset.lmSuppressShortcuts="true",Os(this.root),this.t=this.#t(),this.component=e(this)}#t(){let t=[this.chosenLanguage,this.inApp?Mt.lang:null,...navigator.languages],e=this.inApp?void 0:document.body.dataset.jpThemeLight,a=e?e==="false":matchMedia("(prefers-color-scheme: dark)").matches;return this.root.dataset.theme=Mt.dataset.fkTheme??(a?"dark":"light"),this.root.lang=Cs(this.setting.catalogue,t),Is(this.setting.catalogue,this.root.lang)}adapt(){this.t=this.#t(),this.redraw()}get chosenLanguage(){return this.setting.model?.get("lang")??null}get state(){return this.client.frame?.state}send=(t,e)=>Ae(this.client.send(t,e));decide=t=>Ae(this.client.decide(t));ask=t=>this.client.ask(t);#e=null;update=()=>{let{frame:t,connected:e}=this.client,[a,o]=[t!==this.#e,this.#e];this.#e=t,this.root.toggleAttribute("data-connected",e),!(t&&a&&this.component.show(t.screen)===!1&&o)&&this.redraw()};onKey=t=>{let e=wa[t.key],a=t.target.matches("select, input[type=text], [type=range]"),o=!(t.altKey||t.ctrlKey||t.metaKey||t.shiftKey);e&&o&&(!a||t.key.startsWith("Page"))&&this.component.turnPage?.(e)&&t.preventDefault()};speak(t){this.setting.model?.set("lang",t),this.setting.model?.save_changes()}get focused(){return this.root.contains(document.activeElement)}redraw(){if(!this.#e){let n=this.inApp?p:r`<p class="fk-quiet" role="status">${this.t("tools.opening")}</p>`;return void Z(this.component.opening?.()??n,this.root)}let t=this.focused,e=this.find('[data-focus="grab"]');Z(this.component.view(),this.root);let a=this.find('[data-focus="grab"]'),o=!this.focused||document.activeElement?.matches('[data-focus="wait"], :disabled');t&&a&&(a!==e||o)?a.focus():t&&o&&(this.find('[data-focus="first"]')??this.find('[data-focus="wait"]'))?.focus({preventScroll:!0}),this.component.drawn?.()}find(t){return this.root.querySelector(t)}};function ie(s,t,e){let a=new Te(e,s),o=()=>a.adapt(),n=new MutationObserver(o);n.observe(Mt,{attributeFilter:["lang","data-fk-theme"]}),n.observe(document.body,{attributeFilter:["data-jp-theme-light"]});let i=e.client.subscribe(a.update);e.model?.on("change:lang",o);let l=a.inApp?Mt:a.root;l.addEventListener("keydown",a.onKey),t.classList.add("fk-holder"),t.append(a.root),a.update();let c=()=>{n.disconnect(),l.removeEventListener("keydown",a.onKey),i(),e.model?.off("change:lang",o),a.component.stop?.()};return{host:a,component:a.component,stop:c}}function Rs(s){let t,e={},a=!1;return{async connect(o){let n=await s;if(a)return;t=n;let i=()=>o.heard(JSON.parse(n.get("_frame")));Object.assign(e,{"change:_frame":i,"msg:custom":o.heard.bind(o)});for(let[l,c]of Object.entries(e))n.on(l,c);o.opened(),i()},write(o,n){try{t?.send(o,void 0,n&&[n])}catch{}},close(){a=!0;for(let[o,n]of Object.entries(e))t?.off(o,n)}}}var Bs=s=>({open:s,render:({model:t,el:e})=>s({el:e,model:t,kernel:t,catalogue:JSON.parse(t.get("_texts")),first:JSON.parse(t.get("_frame"))})});function Ps(s,{el:t,catalogue:e,first:a,kernel:o,model:n},{memory:i,outbox:l}={}){let c=new pt(Rs(o),{first:a,memory:i,outbox:n?void 0:l}),{host:h,stop:u}=ie(s,t,{client:c,catalogue:e,model:n}),d=Object.assign(document.createElement("p"),{className:"fk fk-waiting",role:"status"});return(h.inApp?document.body:t).append(d),c.subscribe(()=>{d.textContent=c.slow&&c.frame?h.t("tools.waiting"):""}),()=>{u(),c.close(),d.remove()}}var Wl=Bs(s=>{let{el:t,catalogue:e,model:a}=s,[o,n,i]=[0,1,2].map(()=>document.createElement("div")),l=null,c=()=>{l?.(),l=null,n.replaceChildren(),i.remove(),o.hidden=!1,d.host.find("[data-action=replay]")?.focus()},h=f=>{if(l)return;let{root:g,t:v}=d.host;l=Ps(w=>(w.send({type:"open",file:f}),Ss(w)),{...s,el:n,first:null}),i.className="fk fk-widget fk-replaying",i.dataset.theme=g.dataset.theme,Z(r`${$("to-class",v("teach.back"),c,{main:!0})} ${ct(v,d.room?.simulated)}`,i),o.hidden=!0,n.before(i),i.querySelector("button")?.focus()};t.classList.add("fk-holder"),t.append(o,n);let u=ms(),{component:d,stop:m}=ie(f=>new Xt(f,h),o,{client:u,catalogue:e,model:a});return()=>{l?.(),m(),u.close()}});export{Wl as default};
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

var ze=globalThis,vs=s=>s,ee=ze.trustedTypes,ks=ee?ee.createPolicy("lit-html",{createHTML:s=>s}):void 0,Ke="$lit$",Y=`lit$${Math.random().toFixed(9).slice(2)}$`,Je="?"+Y,eo=`<${Je}>`,ft=document,Lt=()=>ft.createComment(""),qt=s=>s===null||typeof s!="object"&&typeof s!="function",Ye=Array.isArray,Ss=s=>Ye(s)||typeof s?.[Symbol.iterator]=="function",We=`[ 	
\f\r]`,Pt=/<(?:(!--|\/[^a-zA-Z])|(\/?[a-zA-Z][^>\s]*)|(\/?$))/g,ys=/-->/g,ws=/>/g,ut=RegExp(`>|${We}(?:([^\\s"'>=/]+)(${We}*=${We}*(?:[^ 	
\f\r"'\`<>=]|("|')|))|$)`,"g"),_s=/'/g,xs=/"/g,Ts=/^(?:script|style|textarea|title)$/i,Xe=s=>(t,...e)=>({_$litType$:s,strings:t,values:e}),r=Xe(1),st=Xe(2),hi=Xe(3),C=Symbol.for("lit-noChange"),h=Symbol.for("lit-nothing"),As=new WeakMap,mt=ft.createTreeWalker(ft,129);function Es(s,t){if(!Ye(s)||!s.hasOwnProperty("raw"))throw Error("invalid template strings array");return ks!==void 0?ks.createHTML(t):t}var Ns=(s,t)=>{let e=s.length-1,a=[],o,i=t===2?"<svg>":t===3?"<math>":"",l=Pt;for(let n=0;n<e;n++){let c=s[n],d,u,p=-1,f=0;for(;f<c.length&&(l.lastIndex=f,u=l.exec(c),u!==null);)f=l.lastIndex,l===Pt?u[1]==="!--"?l=ys:u[1]!==void 0?l=ws:u[2]!==void 0?(Ts.test(u[2])&&(o=RegExp("</"+u[2],"g")),l=ut):u[3]!==void 0&&(l=ut):l===ut?u[0]===">"?(l=o??Pt,p=-1):u[1]===void 0?p=-2:(p=l.lastIndex-u[2].length,d=u[1],l=u[3]===void 0?ut:u[3]==='"'?xs:_s):l===xs||l===_s?l=ut:l===ys||l===ws?l=Pt:(l=ut,o=void 0);let m=l===ut&&s[n+1].startsWith("/>")?" ":"";i+=l===Pt?c+eo:p>=0?(a.push(d),c.slice(0,p)+Ke+c.slice(p)+Y+m):c+Y+(p===-2?n:m)}return[Es(s,i+(s[e]||"<?>")+(t===2?"</svg>":t===3?"</math>":"")),a]},Dt=class s{constructor({strings:t,_$litType$:e},a){let o;this.parts=[];let i=0,l=0,n=t.length-1,c=this.parts,[d,u]=Ns(t,e);if(this.el=s.createElement(d,a),mt.currentNode=this.el.content,e===2||e===3){let p=this.el.content.firstChild;p.replaceWith(...p.childNodes)}for(;(o=mt.nextNode())!==null&&c.length<n;){if(o.nodeType===1){if(o.hasAttributes())for(let p of o.getAttributeNames())if(p.endsWith(Ke)){let f=u[l++],m=o.getAttribute(p).split(Y),$=/([.?@])?(.*)/.exec(f);c.push({type:1,index:i,name:$[2],strings:m,ctor:$[1]==="."?ae:$[1]==="?"?oe:$[1]==="@"?ie:gt}),o.removeAttribute(p)}else p.startsWith(Y)&&(c.push({type:6,index:i}),o.removeAttribute(p));if(Ts.test(o.tagName)){let p=o.textContent.split(Y),f=p.length-1;if(f>0){o.textContent=ee?ee.emptyScript:"";for(let m=0;m<f;m++)o.append(p[m],Lt()),mt.nextNode(),c.push({type:2,index:++i});o.append(p[f],Lt())}}}else if(o.nodeType===8)if(o.data===Je)c.push({type:2,index:i});else{let p=-1;for(;(p=o.data.indexOf(Y,p+1))!==-1;)c.push({type:7,index:i}),p+=Y.length-1}i++}}static createElement(t,e){let a=ft.createElement("template");return a.innerHTML=t,a}};function $t(s,t,e=s,a){if(t===C)return t;let o=a!==void 0?e._$Co?.[a]:e._$Cl,i=qt(t)?void 0:t._$litDirective$;return o?.constructor!==i&&(o?._$AO?.(!1),i===void 0?o=void 0:(o=new i(s),o._$AT(s,e,a)),a!==void 0?(e._$Co??=[])[a]=o:e._$Cl=o),o!==void 0&&(t=$t(s,o._$AS(s,t.values),o,a)),t}var se=class{constructor(t,e){this._$AV=[],this._$AN=void 0,this._$AD=t,this._$AM=e}get parentNode(){return this._$AM.parentNode}get _$AU(){return this._$AM._$AU}u(t){let{el:{content:e},parts:a}=this._$AD,o=(t?.creationScope??ft).importNode(e,!0);mt.currentNode=o;let i=mt.nextNode(),l=0,n=0,c=a[0];for(;c!==void 0;){if(l===c.index){let d;c.type===2?d=new yt(i,i.nextSibling,this,t):c.type===1?d=new c.ctor(i,c.name,c.strings,this,t):c.type===6&&(d=new ne(i,this,t)),this._$AV.push(d),c=a[++n]}l!==c?.index&&(i=mt.nextNode(),l++)}return mt.currentNode=ft,o}p(t){let e=0;for(let a of this._$AV)a!==void 0&&(a.strings!==void 0?(a._$AI(t,a,e),e+=a.strings.length-2):a._$AI(t[e])),e++}},yt=class s{get _$AU(){return this._$AM?._$AU??this._$Cv}constructor(t,e,a,o){this.type=2,this._$AH=h,this._$AN=void 0,this._$AA=t,this._$AB=e,this._$AM=a,this.options=o,this._$Cv=o?.isConnected??!0}get parentNode(){let t=this._$AA.parentNode,e=this._$AM;return e!==void 0&&t?.nodeType===11&&(t=e.parentNode),t}get startNode(){return this._$AA}get endNode(){return this._$AB}_$AI(t,e=this){t=$t(this,t,e),qt(t)?t===h||t==null||t===""?(this._$AH!==h&&this._$AR(),this._$AH=h):t!==this._$AH&&t!==C&&this._(t):t._$litType$!==void 0?this.$(t):t.nodeType!==void 0?this.T(t):Ss(t)?this.k(t):this._(t)}O(t){return this._$AA.parentNode.insertBefore(t,this._$AB)}T(t){this._$AH!==t&&(this._$AR(),this._$AH=this.O(t))}_(t){this._$AH!==h&&qt(this._$AH)?this._$AA.nextSibling.data=t:this.T(ft.createTextNode(t)),this._$AH=t}$(t){let{values:e,_$litType$:a}=t,o=typeof a=="number"?this._$AC(t):(a.el===void 0&&(a.el=Dt.createElement(Es(a.h,a.h[0]),this.options)),a);if(this._$AH?._$AD===o)this._$AH.p(e);else{let i=new se(o,this),l=i.u(this.options);i.p(e),this.T(l),this._$AH=i}}_$AC(t){let e=As.get(t.strings);return e===void 0&&As.set(t.strings,e=new Dt(t)),e}k(t){Ye(this._$AH)||(this._$AH=[],this._$AR());let e=this._$AH,a,o=0;for(let i of t)o===e.length?e.push(a=new s(this.O(Lt()),this.O(Lt()),this,this.options)):a=e[o],a._$AI(i),o++;o<e.length&&(this._$AR(a&&a._$AB.nextSibling,o),e.length=o)}_$AR(t=this._$AA.nextSibling,e){for(this._$AP?.(!1,!0,e);t!==this._$AB;){let a=vs(t).nextSibling;vs(t).remove(),t=a}}setConnected(t){this._$AM===void 0&&(this._$Cv=t,this._$AP?.(t))}},gt=class{get tagName(){return this.element.tagName}get _$AU(){return this._$AM._$AU}constructor(t,e,a,o,i){this.type=1,this._$AH=h,this._$AN=void 0,this.element=t,this.name=e,this._$AM=o,this.options=i,a.length>2||a[0]!==""||a[1]!==""?(this._$AH=Array(a.length-1).fill(new String),this.strings=a):this._$AH=h}_$AI(t,e=this,a,o){let i=this.strings,l=!1;if(i===void 0)t=$t(this,t,e,0),l=!qt(t)||t!==this._$AH&&t!==C,l&&(this._$AH=t);else{let n=t,c,d;for(t=i[0],c=0;c<i.length-1;c++)d=$t(this,n[a+c],e,c),d===C&&(d=this._$AH[c]),l||=!qt(d)||d!==this._$AH[c],d===h?t=h:t!==h&&(t+=(d??"")+i[c+1]),this._$AH[c]=d}l&&!o&&this.j(t)}j(t){t===h?this.element.removeAttribute(this.name):this.element.setAttribute(this.name,t??"")}},ae=class extends gt{constructor(){super(...arguments),this.type=3}j(t){this.element[this.name]=t===h?void 0:t}},oe=class extends gt{constructor(){super(...arguments),this.type=4}j(t){this.element.toggleAttribute(this.name,!!t&&t!==h)}},ie=class extends gt{constructor(t,e,a,o,i){super(t,e,a,o,i),this.type=5}_$AI(t,e=this){if((t=$t(this,t,e,0)??h)===C)return;let a=this._$AH,o=t===h&&a!==h||t.capture!==a.capture||t.once!==a.once||t.passive!==a.passive,i=t!==h&&(a===h||o);o&&this.element.removeEventListener(this.name,this,a),i&&this.element.addEventListener(this.name,this,t),this._$AH=t}handleEvent(t){typeof this._$AH=="function"?this._$AH.call(this.options?.host??this.element,t):this._$AH.handleEvent(t)}},ne=class{constructor(t,e,a){this.element=t,this.type=6,this._$AN=void 0,this._$AM=e,this.options=a}get _$AU(){return this._$AM._$AU}_$AI(t){$t(this,t)}},Ms={M:Ke,P:Y,A:Je,C:1,L:Ns,R:se,D:Ss,V:$t,I:yt,H:gt,N:oe,U:ie,B:ae,F:ne},so=ze.litHtmlPolyfillSupport;so?.(Dt,yt),(ze.litHtmlVersions??=[]).push("3.3.3");var X=(s,t,e)=>{let a=e?.renderBefore??t,o=a._$litPart$;if(o===void 0){let i=e?.renderBefore??null;a._$litPart$=o=new yt(t.insertBefore(Lt(),i),i,void 0,e??{})}return o._$AI(s),o};var w=s=>r`<span class="fk-art" data-art=${s}></span>`;var Cs=["aubergine","tomato","carrot","pepper","potato","cucumber"],wt=["bomb","choice","reverse","double"];function j(s){let[t,e=""]=s.split("-");return{kind:t,value:e}}function _t(s){let[t,e,,a]=s.split(" ");return{move:s,action:t,card:e,claim:a}}function M(s,t){let{kind:e,value:a}=j(t);return`${s(`card.${e}`)} ${a}`.trim()}function P(s,t){let{kind:e,value:a}=j(t),o=wt.includes(e)&&e!=="bomb"?s(`short.${e}`):s(`card.${e}`);return r`<span class="fk-card ${a?"":"fk-action"}" data-kind=${e} aria-hidden="true">
    ${a?r`<b data-digits=${a.length}>${a}</b>`:h}${w(e)}<i>${o}</i>
  </span>`}var at=()=>r`<span class="fk-back fk-art" data-art="back"></span>`;function Ut(s){let t=Math.min(s,7);return r`<span class="fk-fan" aria-hidden="true">
    ${Array.from({length:t},(e,a)=>r`<span style="--i:${a-(t-1)/2}">${at()}</span>`)}
  </span>`}var re=(s,t)=>r`<span class="fk-flip" ?data-up=${!!t}>${at()}${t?P(s,t):h}</span>`;function Os(s,{card:t,claim:e,double:a,verdict:o,count:i,owed:l},n,c=""){let{kind:d,value:u}=j(t),p=s("count.cards",{n:i}),f=p;i<l?f=s("penalty.short",{cards:p,owed:l}):a&&(f=s(u?"penalty.doubled":"penalty.not_doubled",{cards:p,value:u}));let m=u&&s(`a.${d}`);return s(`reveal.${c}${o}`,{...n,claim:s(`a.${e}`),card:m,value:u,penalty:f})}function Rs(s,t,e,a,o,i){return r`<div class="fk-reveal" data-verdict=${a?.verdict??h}>
    ${a?r`<p class="fk-shout">${t.accuser?r`<small><bdi>${t.accuser}</bdi>:</small>`:h} ${s(a.double?"reveal.shout_double":"reveal.shout")}</p>`:h}
    <div class="fk-evidence">
      <p class="fk-bubble" data-kind=${e}>
        <small>${t.says||s("pile.claim")}</small>${w(e)}<b>${s(`card.${e}`)}</b>
      </p>
      ${re(s,a?.card??null)}
      ${a?r`<p class="fk-verdict"><b>${s(`verdict.${a.verdict}`)}</b><span>+${a.count}</span><small><bdi>${t.taker}</bdi></small></p>`:h}
    </div>
    <p class="fk-sentence">${o}</p>
    ${i}
  </div>`}function bt(s,t){let e=t.map(({name:a,bot:o},i)=>a||s(o?`bot.${o}.name`:"board.player",{n:i+1}));return e.map((a,o)=>{let i=e.slice(0,o).filter(l=>l===a).length;return i?`${a} ${i+1}`:a})}var xt=s=>s.own_device||s.seats.filter(t=>!t.bot).length===1?s.viewer:null;function Bs(s,t){let[e,a]=[bt(s,t.seats),xt(t)];return a===null||t.seats[a].name?e:Object.assign(e,{[a]:s("board.yourself"),you:a})}var le=(s,t,e)=>s(e===t.you?"pile.you_say":"pile.says",{name:t[e]});function Qe(s,t,e){let a=e.you===t.accused?"you_accused.":e.you===t.seat?"you_accuser.":"";return Os(s,t,{accused:e[t.accused],accuser:e[t.seat]},a)}function Ze(s,t,e,a){let o=e[t.seat],i=t.seat===e.you?"log.you":"log";if(t.type==="concession")return s(`${i}.concede`,{name:o});if(t.type==="accusation"){let c=t.ran_out?` ${s(a?"log.ran_out":"log.reshuffle")}`:"";return`${s(`${i}.accuse`,{name:o})} ${Qe(s,t,e)}${c}`}let l=s(`a.${t.claim}`);if(!t.face_up)return s(`${i}.${t.named?"open":"follow"}`,{name:o,claim:l});let n=t.named&&t.card!=="choice"?` ${s("log.named",{claim:l})}`:"";return s(`${i}.${t.card}`,{name:o,claim:l})+n}function At(s,t,e){if(t.result){let{winners:n,reason:c}=t.result,d=n.filter(m=>m!==xt(t)),[u,p]=d.length<n.length?["end.you_win","end.you_share"]:["end.winner","end.winners"],f=s.list(d.map(m=>e[m]));return[s(n.length>1?p:u,{names:f}),s(`end.${c}`)]}let a=e[t.turn];if(!t.legal_moves.length)return[s(t.turn===e.you?"board.your_turn":"board.their_turn",{name:a}),Ht(s,t,e)];let o=s(xt(t)===null?"board.named_turn":"board.your_turn",{name:a});if(!t.claim)return[o,s("board.open")];let i=t.legal_moves.includes("concede")?"board.last_card":"board.follow_or_accuse",l={claim:s(`a.${t.claim}`),name:e[t.previous]};return[o,s(t.accusable?i:"board.follow",l)]}function Ht(s,t,e){let a=t.log.at(-1);return a?Ze(s,a,e,t.draw_size===0):""}function F(s,t,e=[]){if(!t)return"";let{seat:a,why:o}=t.values;return s(t.key,{...t.values,name:e[Number(a)]??"",why:o?s(`${o}`):""})}var ot=s=>({t:s,say:s.say,act(){},drag(){}}),Vt=(s,t)=>s("class.student",{n:t}),L=(s,t)=>"bot"in t?s(`bot.${t.bot}.name`):t.name||Vt(s,t.number),Is=s=>"away"in s&&s.away;function ts(s,t){let e=L(s,t);return"bot"in t?{name:e,bot:t.bot}:{name:e,bot:t.away?"mystery":null,number:t.name?void 0:t.number}}var js=(s,{scene:t,people:e})=>({...t,seats:e.map(a=>ts(s,a)),own_device:!0}),ce=s=>`${s.slice(0,3)} ${s.slice(3)}`,St=(s,t)=>t?r`<mark class="fk-simulated">${s("class.simulated")}</mark>`:h;function he(s,t){let e=t?.values.says;return e&&typeof e=="object"?s.say(e):F(s,t)}var U={ATTRIBUTE:1,CHILD:2,PROPERTY:3,BOOLEAN_ATTRIBUTE:4,EVENT:5,ELEMENT:6},H=s=>(...t)=>({_$litDirective$:s,values:t}),q=class{constructor(t){}get _$AU(){return this._$AM._$AU}_$AT(t,e,a){this._$Ct=t,this._$AM=e,this._$Ci=a}_$AS(t,e){return this.update(t,e)}update(t,e){return this.render(...e)}};var{I:ao}=Ms,Ps=s=>s;var de=s=>s.strings===void 0,Ls=()=>document.createComment(""),Tt=(s,t,e)=>{let a=s._$AA.parentNode,o=t===void 0?s._$AB:t._$AA;if(e===void 0){let i=a.insertBefore(Ls(),o),l=a.insertBefore(Ls(),o);e=new ao(i,l,s,s.options)}else{let i=e._$AB.nextSibling,l=e._$AM,n=l!==s;if(n){let c;e._$AQ?.(s),e._$AM=s,e._$AP!==void 0&&(c=s._$AU)!==l._$AU&&e._$AP(c)}if(i!==o||n){let c=e._$AA;for(;c!==i;){let d=Ps(c).nextSibling;Ps(a).insertBefore(c,o),c=d}}}return e},it=(s,t,e=s)=>(s._$AI(t,e),s),oo={},Et=(s,t=oo)=>s._$AH=t,qs=s=>s._$AH,pe=s=>{s._$AR(),s._$AA.remove()};var T=H(class extends q{constructor(){super(...arguments),this.key=h}render(s,t){return this.key=s,t}update(s,[t,e]){return t!==this.key&&(Et(s),this.key=t),e}});var Ds=s=>Intl.Segmenter?Array.from(new Intl.Segmenter().segment(s),({segment:t})=>t):[...s],Us=s=>s.replace(/\p{Surrogate}/gu,"\uFFFD");var[io,no]=[700,5e3],Hs=50,Vs=1,ro={key:"tools.waiting",values:{}},Nt=class{frame=null;trouble=null;slow=!1;#t=!1;#e=!1;#a=!1;#s=[];#o=null;#l=new Set;#i={slow:0,resend:0};#c;#n;#r;constructor(t,{first:e=null,memory:a,outbox:o}={}){this.#c=t,this.#n=a,this.#r=o,this.#e=(a?.load()??null)!==null,this.frame=this.#e?null:e,this.#v(),this.#u(),t.connect(this)}get connected(){return this.#t&&!this.#e}get waiting(){return this.#s.length>0}send(t,e){return this.#h({kind:"intent",intent:t,...e})}decide(t){if(this.#s.some(({kind:a})=>a==="decision"))return Promise.resolve({stale:!0});let e=this.waiting||this.#o?.message.kind==="more"?void 0:this.frame?.state;return this.#h({kind:"decision",intent:t,state:e})}async ask(t){return(await this.#h({kind:"query",intent:t})).answer}pending(t){return this.#s.filter(e=>e.latest===t).at(-1)?.intent}greet=()=>{this.#e=(this.#n?.load()??null)!==null,this.#d()};subscribe(t){return this.#l.add(t),()=>this.#l.delete(t)}close(){this.#t=!1;for(let t of Object.values(this.#i))clearTimeout(t);this.#c.close()}opened(){this.#t=!0,this.greet()}heard(t){let e=this.#o&&t.request===this.#o.request?this.#o.message:null;e&&this.#$(),e?.kind==="hello"&&(this.#e=!1,t.failed&&this.#n?.refused?.(t.failed));let{answer:a,...o}=t;this.#e||(t.snapshot!=null&&this.#n?.save(t.snapshot,t.screen)===!1&&(this.#e=this.#n?.load()!=null),this.#e||([this.frame,this.trouble]=[o,null])),e&&this.#b(e,t),this.#m(),this.#d()}lost(t,e=!1){this.#o&&(this.#o.message.mayBeDone=!0),this.#t=!1,this.#$(),this.trouble=t??this.trouble,e&&this.#p(this.#s,{failed:{key:`${t}`,values:{}}}),this.#m()}#h(t){let e=this.#s.at(-1);return t.latest&&t.latest===e?.latest&&e.state===void 0&&this.#s.pop()?.resolve?.({stale:!0}),this.#s.length>=Hs?Promise.resolve({failed:ro}):new Promise(o=>{this.#s.push({...t,resolve:o}),this.#a=!1,this.#u(),this.#d(),this.#f()})}#g(){if(this.#e)return{kind:"hello",intent:{type:"hello",snapshot:this.#n?.load()}};if(!this.frame)return;let t=this.frame.busy&&!this.#a;return this.#s[0]??(t?{kind:"more",intent:{type:"more"}}:void 0)}#d(){let t=this.#t&&!this.#o&&this.#g();if(!t)return;t.kind!=="hello"&&t.state===void 0&&(t.state=this.frame?.state,t.kind!=="more"&&this.#f());let e=Math.random(),a=JSON.stringify({...t.intent,request:e,state:t.state},(i,l)=>typeof l=="string"?Us(l):l),o=i=>{this.#i.resend=setTimeout(()=>{t.mayBeDone=!0,o(2*i)},i),this.#c.write(JSON.parse(a),t.bytes)};this.#o={message:t,request:e},o(no)}#$(){this.#o=null,clearTimeout(this.#i.resend)}#b(t,e){if(t.kind==="more"&&(this.#a=!!e.failed),!!this.#s.includes(t))if(e.stale&&t.kind==="intent"&&!t.mayBeDone)t.state=void 0;else if(!e.failed||t.kind==="query")this.#p([t],e);else{let a=this.#s.filter(({kind:o})=>o!=="query");this.#p(a,e)}}#p(t,e){this.#s=this.#s.filter(a=>!t.includes(a)),this.#f(),clearTimeout(this.#i.slow),this.#i.slow=0,this.slow&&=this.waiting,this.#u();for(let a of t)a.resolve?.(e)}#u(){this.waiting&&(this.#i.slow||=setTimeout(()=>{this.slow=!0,this.#m()},io))}#m(){for(let t of[...this.#l])t()}#f(){let t=this.#s.filter(({kind:a,bytes:o})=>a!=="query"&&!o).map(({kind:a,intent:o,state:i})=>({kind:a,intent:o,state:i})),e=t.length?JSON.stringify({version:Vs,waiting:t}):null;this.#r?.store.set(this.#r.key,e)}#v(){let t=this.#r?.store.json(this.#r.key);if(!(t?.version!==Vs||!Array.isArray(t.waiting)))for(let e of t.waiting.slice(0,Hs)){if(typeof e?.intent?.type!="string")continue;let{kind:a,intent:o,state:i}=e;a==="intent"&&this.#r?.besideSnapshot?this.#s.push({kind:a,intent:o}):this.#s.push({kind:a,intent:o,state:i,mayBeDone:i!==void 0})}}};function ue(s,t){let e=document.cookie.match(/(?:^|; )_xsrf=([^;]*)/)?.[1];return fetch(s,{method:t?"POST":"GET",body:t,cache:"no-store",headers:e?{"X-XSRFToken":e}:{}})}function E(){let s=()=>JSON.parse(document.getElementById("jupyter-config-data")?.textContent??"{}").baseUrl;return document.documentElement.dataset.fkApp??`${s()??"/"}flunkern/`}var Fs=s=>`${location.origin}${E()}assets/${s}?page=${performance.timeOrigin}`,G=()=>"fkSite"in document.documentElement.dataset,me=s=>`${E()}${s}${G()?"/":""}`;var[lo,co,ho,po]=[5e3,6e3,1e3,1200],uo={1008:"class.too_fast",1009:"class.too_large",1013:"class.too_many"};function Gs(s){let t,e=null,a={silence:0,retry:0,offline:0,ping:0},o=p=>{clearTimeout(a[p]),a[p]=0},i=()=>{a.silence||=setTimeout(()=>d(),co)},l=p=>{e?.readyState===WebSocket.OPEN&&(e.send(JSON.stringify(p)),i())},n=()=>l({type:"ping"});function c(){e=new WebSocket(new URL(E()+s,location.href.replace(/^http/,"ws"))),i(),e.onopen=()=>{o("offline"),t.opened()},e.onmessage=p=>{o("silence"),t.heard(JSON.parse(p.data))},e.onclose=p=>d(uo[p.code])}function d(p){u(),t.lost(p??null,!!p),p||(a.offline||=setTimeout(()=>t.lost("class.offline"),po)),a.retry=setTimeout(c,ho*(p?4:.3+Math.random()))}function u(){o("silence"),e&&(e.onopen=e.onmessage=e.onclose=null),e?.close(),e=null}return{connect(p){t=p,c(),a.ping=setInterval(n,lo),document.addEventListener("visibilitychange",n),addEventListener("online",n)},write:l,close(){u();for(let p of Object.values(a))clearTimeout(p);document.removeEventListener("visibilitychange",n),removeEventListener("online",n)}}}var Ft="flunkern.",fe=class{#t=new Map;#e=new Set;#a;constructor(t){this.#a=t}get(t){try{if(!this.#t.has(t))return this.#a().getItem(Ft+t)}catch{this.#t.set(t,null)}return this.#t.get(t)??null}json(t){try{return JSON.parse(this.get(t)??"null")}catch{return null}}set(t,e){if(this.#t.set(t,e),this.#e.has(t))return!1;try{e===null?this.#a().removeItem(Ft+t):this.#a().setItem(Ft+t,e),this.#t.delete(t)}catch{}return this.keeps(t)}keeps(t){return!this.#t.has(t)}setAside(t){let e=[this.get(`${t}.damaged`),this.get(t)].filter(a=>a!==null);this.set(`${t}.damaged`,e.join(`
`))||this.#e.add(t),this.set(t,null)}discardDamaged(t){this.set(`${t}.damaged`,null),this.#e.delete(t)&&this.set(t,this.get(t))}clear(t){let e=[...this.#t.keys()];try{let a=Object.keys(this.#a()).filter(o=>o.startsWith(Ft));e.push(...a.map(o=>o.slice(Ft.length)))}catch{}for(let a of e.filter(o=>o.startsWith(t)))this.#e.delete(a),this.set(a,null)}},A=new fe(()=>localStorage),Ws=new fe(()=>sessionStorage);var B=H(class extends q{constructor(s){if(super(s),s.type!==U.PROPERTY&&s.type!==U.ATTRIBUTE&&s.type!==U.BOOLEAN_ATTRIBUTE)throw Error("The `live` directive is not allowed on child or event bindings");if(!de(s))throw Error("`live` bindings can only contain a single expression")}render(s){return s}update(s,[t]){if(t===C||t===h)return t;let e=s.element,a=s.name;if(s.type===U.PROPERTY){if(t===e[a])return C}else if(s.type===U.BOOLEAN_ATTRIBUTE){if(!!t===e.hasAttribute(a))return C}else if(s.type===U.ATTRIBUTE&&e.getAttribute(a)===t+"")return C;return Et(s),t}});var x=s=>s.target,b=(s,t,e,{main:a,focus:o,disabled:i,tap:l}={})=>r`<button type="button" class="fk-button ${a?"fk-main":""}" data-action=${s}
    data-focus=${o??h} data-tap=${l??h} aria-disabled=${i?"true":h}
    @click=${i?null:e}>${t}</button>`,O=(s,t,e,a,o)=>r`<select name=${s} aria-label=${t} @change=${i=>o(x(i).value)}>
    ${e.map(([i,l])=>r`<option value=${i} .selected=${B(i===a)}>${l}</option>`)}
  </select>`,W=(s,t,e,a,o)=>r`<div class="fk-segments" role="group" aria-label=${t} data-name=${s} data-tap="repeat">
    <span aria-hidden="true">${t}</span>
    <div>
      ${e.map(([i,l])=>r`<button type="button" value=${i} aria-pressed=${i===a} @click=${()=>o(i)}>${l}</button>`)}
    </div>
  </div>`;function Mt({t:s},t,e){let a=["slow","normal","fast"].map(o=>[o,s(`speed.${o}`)]);return W("speed",s("speed.label"),a,t,e)}function Q(s){if(s.inApp&&!s.chosenLanguage)return h;let t=Object.entries(s.setting.catalogue).map(([e,a])=>[e,a.language]);return O("lang",s.t("tools.language"),t,s.t.lang,e=>s.speak(e))}var D=(s,t,e,a)=>r`<label class="fk-check">
    <input type="checkbox" name=${s} .checked=${e} @change=${o=>a(x(o).checked)}>
    <span>${t}</span>
  </label>`;function $e(s,t,e){return r`<label class="fk-button fk-upload">
    ${s}<input type="file" class="fk-unseen" accept=${t} @change=${async o=>{let i=x(o);i.files?.[0]&&await e(i.files[0]),i.value=""}}>
  </label>`}function ge(s,{showing:t,home:e}){return t===e?h:b("home",s.t(`tools.to_${e}`),()=>s.send({type:"home"}))}var[mo,Ks]=[800,300],[fo,Js]=[4,30],z=null,zs,Ys=(s,t)=>z&&Math.hypot(s.clientX-z.x,s.clientY-z.y)<t;function $o(s,t){if(!z||!Ys(s,s.pointerType==="mouse"?fo:Js))return!1;let e=t.closest("[data-tap]")?.getAttribute("data-tap");return e==="repeat"&&t===z.control?!1:s.timeStamp<(e?z.at+Ks:z.guardedUntil)}function go(s){let t=s.target.closest("button, a.fk-button");if(!t||!s.detail||s===zs)return;if(zs=s,$o(s,t)){s.stopImmediatePropagation(),s.preventDefault();return}let{clientX:e,clientY:a,timeStamp:o}=s,i={x:e,y:a,at:o,guardedUntil:o+mo,control:t,handling:!0};z=i,setTimeout(()=>Object.assign(i,{handling:!1}))}function bo(s){s.pointerType==="mouse"&&!Ys(s,Js)&&(z=null)}function be(s){s.addEventListener("click",go,{capture:!0}),document.addEventListener("pointermove",bo),s.addEventListener("keydown",t=>t.repeat&&t.key==="Enter"&&t.preventDefault())}function es(s){let t=z;return t?.handling&&s.then(()=>{t.guardedUntil=Math.max(t.guardedUntil,performance.now()+Ks)}),s}function nt({t:s,root:t},{title:e,text:a,fields:o,choices:i,dismiss:l}){let n=document.createElement("dialog");n.className="fk fk-dialog",n.lang=s.lang,n.ariaLabel=e,Object.assign(n.dataset,{theme:t.dataset.theme??"",lmSuppressShortcuts:"true"});let c=()=>n.close();return X(r`<form method="dialog">
      <h2 tabindex="-1" autofocus>${e}</h2>
      ${a?r`<p>${a}</p>`:h} ${o}
      <div class="fk-actions">
        ${Object.entries(i).map(([d,u],p)=>r`<button class="fk-button ${p?"":"fk-main"}" value=${d}>${u}</button>`)}
        <button type="button" class="fk-button" data-action="cancel" @click=${c}>${l??s("tools.cancel")}</button>
      </div>
    </form>`,n),be(n),n.addEventListener("keydown",d=>d.stopPropagation()),document.body.append(n),n.showModal(),n.querySelector("input:not([readonly])")?.focus(),new Promise(d=>n.addEventListener("close",()=>{let u=new FormData(n.firstElementChild);n.remove(),d(n.returnValue?{choice:n.returnValue,typed:u}:null)}))}function vo({t:s,say:t,act:e},{cards:a,label:o,mark:i,pick:l,flip:n,pile:c}){let d=(u,p)=>{let f=u?M(s,u):s("step.face_down"),m=n?re(s,u):u?P(s,u):at(),$=i&&u?`${j(u).kind===i}`:h;return l?r`<button type="button" style="--i:${p}" data-card=${u} data-focus="first" aria-label=${f}
          @click=${()=>e("choose",u)}>${m}</button>`:r`<span role="img" style="--i:${p}" aria-label=${f} data-marked=${$}>${m}</span>`};return r`<div class="fk-laid" style="--n:${a.length}" ?data-pile=${c!==null}>
    <div>${a.map(d)}${c?r`<b class="fk-copies">${c}</b>`:h}</div>
    ${o?r`<p>${t(o)}</p>`:h}
  </div>`}function Gt(s,{groups:t,who:e,says:a,verdict:o,trail:i,turn:l,slim:n}){let{t:c,say:d}=s,u=r`<div class="fk-speaker">${w(`${e}`)}<p>${d(a)}</p></div>`,p=i?.map(([m,$])=>r`<span role="img" aria-label=${M(c,m)} data-look=${$}>${P(c,m)}</span>`),f=r`<div class="fk-spots">
    ${t.map(m=>vo(s,m))}
    ${o?r`<b class="fk-call" data-look=${o[0]}>${d(o[1])}</b>`:h}
  </div>`;return r`<div class="fk-scene ${n?"fk-slim":""}">
    ${e?u:h} ${t.length?T(l,f):h}
    ${i?r`<div class="fk-trail">${p}</div>`:h}
  </div>`}var Wt=(s,t)=>{let e=s._$AN;if(e===void 0)return!1;for(let a of e)a._$AO?.(t,!1),Wt(a,t);return!0},ve=s=>{let t,e;do{if((t=s._$AM)===void 0)break;e=t._$AN,e.delete(s),s=t}while(e?.size===0)},Xs=s=>{for(let t;t=s._$AM;s=t){let e=t._$AN;if(e===void 0)t._$AN=e=new Set;else if(e.has(s))break;e.add(s),wo(t)}};function ko(s){this._$AN!==void 0?(ve(this),this._$AM=s,Xs(this)):this._$AM=s}function yo(s,t=!1,e=0){let a=this._$AH,o=this._$AN;if(o!==void 0&&o.size!==0)if(t)if(Array.isArray(a))for(let i=e;i<a.length;i++)Wt(a[i],!1),ve(a[i]);else a!=null&&(Wt(a,!1),ve(a));else Wt(this,s)}var wo=s=>{s.type==U.CHILD&&(s._$AP??=yo,s._$AQ??=ko)},ke=class extends q{constructor(){super(...arguments),this._$AN=void 0}_$AT(t,e,a){super._$AT(t,e,a),Xs(this),this.isConnected=t._$AU}_$AO(t,e=!0){t!==this.isConnected&&(this.isConnected=t,t?this.reconnected?.():this.disconnected?.()),e&&(Wt(this,t),ve(this))}setValue(t){if(de(this._$Ct))this._$Ct._$AI(t,this);else{let e=[...this._$Ct._$AH];e[this._$Ci]=t,this._$Ct._$AI(e,this,0)}}disconnected(){}reconnected(){}};var ss=new WeakMap,Qs=H(class extends ke{render(s){return h}update(s,[t]){let e=t!==this.G;return e&&this.rt(void 0),(e||this.lt!==this.ct)&&(this.G=t,this.ht=s.options?.host,this.rt(this.ct=s.element)),h}rt(s){if(this.G!==void 0)if(this.isConnected||(s=void 0),typeof this.G=="function"){let t=this.ht??globalThis,e=ss.get(t);e===void 0&&(e=new WeakMap,ss.set(t,e)),e.get(this.G)!==void 0&&this.G.call(this.ht,void 0),e.set(this.G,s),s!==void 0&&this.G.call(this.ht,s)}else this.G.value=s}get lt(){return typeof this.G=="function"?ss.get(this.ht??globalThis)?.get(this.G):this.G?.value}disconnected(){this.lt===this.ct&&this.rt(void 0)}reconnected(){this.rt(this.ct)}});var _o=400;function Zs(s,{t,say:e},{name:a,status:o,tries:i,says:l,may_give_up:n,solution:c,why:d}){let u=i.at(-1)??"";if(o==="shown")return r`${u?r`<blockquote class="fk-written" dir="auto">${u}</blockquote>`:h}
      <p class="fk-solved" role="status" tabindex="-1" data-focus="wait"><b>${e(c)}</b> ${e(d)}</p>`;let p=g=>s.send({type:"answer",name:a,text:g.value}),f=g=>g?.form?.toggleAttribute("data-edited",g.value.trim().replace(/\s+/g," ")!==u),m=u?r`<span class="fk-if-edited">${t("step.keep")}</span><span class="fk-unless-edited">${t("step.kept")}</span>`:t("step.keep"),$=g=>{g.key!=="Enter"||g.isComposing||(g.preventDefault(),g.repeat||p(x(g)))},v=g=>x(g).value.trim()&&p(x(g));return r`<form class="fk-explanation" @submit=${g=>{g.preventDefault(),p(g.target.elements.answer)}}>
    <textarea name="answer" rows="3" maxlength=${_o} dir="auto" enterkeyhint="done" data-focus="first"
      aria-label=${t("step.explain")} placeholder=${t("step.explain_about")} .defaultValue=${u}
      @keydown=${$} @input=${g=>f(g.target)} @change=${v} ${Qs(f)}></textarea>
    <div class="fk-actions" aria-live="polite">
      <button class="fk-button ${u?"":"fk-main"}" data-action="answer">${m}</button>
      ${n?b("solution",t("step.compare"),()=>s.send({type:"solution",name:a}),{tap:"brisk"}):h}
    </div>
    ${l?r`<p class="fk-hint" role="status">${e(l)}</p>`:h}
  </form>`}var xo={open:"step.open",right:"step.solved",shown:"step.shown",written:"step.written"},vt=s=>r`<p class="fk-ask" aria-live="polite">${s.split(`
`).map(t=>r`<span>${t} </span>`)}</p>`;function Ao({t:s},{kind:t,most:e}){let a=t==="chance"?100:Math.max(e,10),o=new Intl.NumberFormat(s.lang,{style:t==="chance"?"percent":"decimal"}),i=l=>{let n=x(l),c=n.form?.elements.namedItem("answer");c.value=o.format(e*Number(n.value)/a),n.setAttribute("aria-valuetext",c.value)};return r`<div class="fk-slider fk-guessing">
    <input type="range" min="0" max=${a} value=${a/2} aria-label=${s("step.guess_slider")} @input=${i} @click=${i}>
    <span aria-hidden="true"><small>${o.format(0)}</small><small>${o.format(e)}</small></span>
  </div>`}function So(s,t,e,a){let{t:o,say:i}=t,{name:l,guess:n,kind:c,working:d}=e;return c==="choice"?r`<div class="fk-picks">
      ${e.options.map((m,$)=>b("option",i(m),()=>s.send({type:"answer",name:l,text:`${$}`}),{disabled:e.tries.includes(`${$}`),focus:"first"}))}
    </div>`:r`<form class="fk-answer ${n?"fk-guess":""}" @submit=${m=>{m.preventDefault();let $=new FormData(m.target).get("answer");s.send({type:"answer",name:l,text:$,lang:o.lang})}} @keydown=${m=>{m.key!=="Enter"||m.isComposing||m.repeat||(m.preventDefault(),x(m).form?.requestSubmit())}}>
    <input type="text" name="answer" maxlength="200" autocomplete="off" autocapitalize="off" autocorrect="off" spellcheck="false"
      enterkeyhint="done" data-focus="first" @input=${m=>{let $=x(m),v=$.form?.querySelector("[type=range]"),k=/^\s*(\d+(?:[.,]\d+)?)\s*(?:(%)|(?:\/|[\p{L} ]{2,})\s*([1-9]\d*))?\s*$/u.exec($.value);if(!v||!k)return;let g=Number(k[1].replace(",","."))/Number(k[3]??1),y=c==="chance"&&(k[2]||g>1)?g/100:g/e.most;v.value=`${y*Number(v.max)}`}} aria-label=${o(n?"step.your_guess":"step.your_answer")}
      placeholder=${n?"?":o(d===!1?"step.your_answer":"step.example")}>
    ${n?Ao(t,e):h}
    <button class="fk-button fk-main" data-action="answer">${a??o(n?"step.commit":"step.submit")}</button>
  </form>`}function To({t:s,say:t},{status:e,guess:a,guessed:o,guesser:i,says:l,came_to:n,missed:c,solution:d,why:u,tries:p}){let f=n?r`<span class="fk-came-to">${t(n)}</span> `:h,m=c?r`<b>${s("step.not_yet")}</b> `:h;return e==="open"?l?T(p.length,r`<p class="fk-hint">${m}${f}${t(l)}</p>`):h:a?r`<p class="fk-locked-in">${o?r`<b>${t(o)}</b>`:h}
      ${s(o?`step.committed.${i}`:"step.skipped")}</p>`:r`<p class="fk-solved" data-status=${e}>
    <b>${s(e==="right"?"step.right":"step.solution")} <span>${t(d)}</span></b> ${f}${t(u)}
  </p>`}function ta(s,t,e,a){let{t:o,say:i}=t,{name:l,all:n,status:c}=e,d=$=>s.send({type:"question",name:$}),u=n.findIndex($=>$.name===l),p=[...n.slice(u),...n].find($=>$.status==="open"),f=n.map(($,v)=>r`<button type="button" data-status=${$.status} aria-current=${$.name===l}
      aria-label="${o("step.question",{n:v+1})}, ${o(xo[$.status]??"step.solved")}"
      @click=${()=>d($.name)}><i>${$.status==="right"?"\u2713":v+1}</i></button>`),m=()=>r`${c==="open"?So(s,t,e):h}
    <div role="status" tabindex="-1" data-focus="wait">${To(t,e)}</div>
    ${e.may_give_up?b("solution",o("step.give_up"),()=>s.send({type:"solution",name:l})):h}`;return r`<div class="fk-quiz" data-kind=${e.kind} data-question=${l} data-status=${c}>
    ${n.length>1?r`<div class="fk-pips" data-tap="repeat">${f}</div>`:h}
    ${vt(i(e.ask))} ${T(l,e.kind==="explain"?Zs(s,t,e):m())}
    ${c!=="open"&&p?b("onward",o("step.next_question"),()=>d(p.name),{main:!0,focus:"first"}):h}
    ${a}
  </div>`}var rt=({host:{t:s},send:t},{address:e,url:a,qr:o,code:i,locked:l,local:n,offline:c,others:d,simulated:u},p)=>r`<div class="fk-invitation" ?data-large=${p} ?data-locked=${l}>
    <img src=${o} alt=${s("teach.qr")}>
    <div>
      ${p?r`<p>${s("teach.scan")}</p>`:h}
      <a href=${a} target="_blank">${e.replace(/^http:\/\//,"").split(/(?=[:/]\w)/).map(f=>r`<wbr>${f}`)}</a>
      ${p?r`<p>${s("teach.type")}</p>`:h}
      <b>${ce(i)}</b>
      ${l?r`<p>${s("teach.is_locked")}</p>`:h}
    </div>
    ${p&&n&&!u?r`<p class="fk-notice">${s(c?"teach.no_network":"teach.local")}</p>`:h}
    ${p&&d.length?r`<details class="fk-other-addresses">
          <summary>${s("teach.other_address")}</summary>
          ${d.map(f=>b("address",f,()=>t({type:"address",host:f}),{tap:"brisk"}))}
        </details>`:h}
  </div>`;var N=s=>`${(100*s).toFixed(2)}%`;var ye=({say:s},t)=>t.ticks.map(([e,a])=>r`<i class="fk-grid" style="bottom:${N(e)}"><span>${s(a)}</span></i>`),Ct=({say:s},t)=>["zero","cursor","exact","guess"].map(e=>{let a=t.find(u=>u.look===e);if(!a)return h;let{way:o="level",at:i,label:l}=a,n=o==="level"?t.filter(u=>u.label&&u!==a):[],c=i>.16&&n.some(u=>u.at>i),d=e==="guess"&&n.some(u=>Math.abs(u.at-i)<.2)&&(i<.2||i>.7||n[0].at===i);return r`<i class="fk-rule" data-way=${o} data-look=${e} style="--at:${i}" ?data-crowded=${d} ?data-lower=${c||i>.9}>
      ${l?r`<span>${s(l)}</span>`:h}
    </i>`}),lt=({say:s},t,e)=>r`<p class="fk-plot-key">
    ${t?r`<b>${s(t)}</b>`:h}
    ${e.map(({look:a,label:o})=>o?r`<span><i data-look=${a}></i>${s(o)}</span>`:h)}
  </p>`;var Eo=s=>s.split("/").map((t,e)=>e?r`/<wbr>${t}`:t);function Ot(s,{columns:t,y:e,zero:a,title:o,key:i,levels:l=[],brick:n,last:c,fulcrum:d}){let{say:u}=s,p=k=>`bottom:${N(Math.min(a,k))};height:${N(Math.abs(k-a))}`,f=t.map(({filled:k,outlined:g,top:y,look:S},_)=>r`<div data-look=${S} ?data-last=${!!n&&_===c}>
      <i class="fk-filled" style=${p(k)}></i>
      <i class="fk-outlined" style=${p(g??a)} ?data-none=${Math.abs((g??a)-a)<.002}></i>
      <b style="bottom:${N(Math.max(k,g??0))}">${Eo(u(y))}</b>
    </div>`),m=l.filter(({way:k})=>k!=="upright"),$=l.map(k=>m.includes(k)?{...k,label:null}:k),v=[...Object.entries(i).map(([k,g])=>({look:k,label:g})),...m];return r`<div class="fk-bars" role="img" aria-label=${s.t("step.picture")} ?data-thin=${t.length>24}>
    ${lt(s,null,v)}
    <div class="fk-field" ?data-bricks=${!!n} style="--brick:${n??1}">
      ${ye(s,e)}<div class="fk-columns">${f}</div>${Ct(s,$)}
      ${d===void 0?h:r`<i class="fk-fulcrum" style="left:${N(d)}"></i>`}
    </div>
    <p class="fk-names">${t.map(k=>r`<span>${k.art?w(k.art):h}<span>${u(k.name)}</span></span>`)}</p>
    ${o?r`<p class="fk-plot-title">${u(o)}</p>`:h}
  </div>`}var ct=({say:s},{head:t,rows:e})=>r`<table class="fk-numbers">
    <thead><tr>${t.map(a=>r`<th scope="col">${s(a)}</th>`)}</tr></thead>
    <tbody>
      ${e.map(([a,...o])=>r`<tr><th scope="row">${s(a)}</th>${o.map(i=>r`<td>${s(i)}</td>`)}</tr>`)}
    </tbody>
  </table>`,ea=({say:s},{ask:t,solution:e,why:a})=>r`<div class="fk-recap"><p class="fk-quiet">${s(t)}</p><b>${s(e)}</b><p>${s(a)}</p></div>`;function Rt(s,{hits:t,trials:e,low:a,high:o,mark:i}){if(!e)return r`<span class="fk-quiet">${s("rate.none")}</span>`;let l=new Intl.NumberFormat(s.lang,{style:"percent"}).format;return r`<span class="fk-range">
    <b>${s("rate.count",{hits:t,trials:e})}</b><small>${s("rate.between",{low:l(a),high:l(o)})}</small>
    <i style="--low:${a};--high:${o};--at:${t/e}">${i===void 0?h:r`<u style="--at:${i}"></u>`}</i>
  </span>`}function zt(s,{chart:t,figures:e,table:a,assumes:o},i,l){let{t:n,say:c}=s;return r`<div class="fk-part fk-result">
    <div class="fk-picture">${Ot(s,t)}</div>
    <div class="fk-aside">
      ${i}
      <div class="fk-figures" ?hidden=${!e.length}>
        ${e.map(({name:d,label:u,shown:p,share:f,exact:m,rate:$})=>r`<div data-figure=${d}>
            <p>${c(u)}</p><p><b>${c(f??p)}</b>${f?r`<span>${c(p)}</span>`:h}</p>
            ${$?.trials?Rt(n,$):h} ${m?r`<strong>${c(m)}</strong>`:h}
          </div>`)}
      </div>
      ${l}
    </div>
    <div class="fk-small-print">
      ${o?r`<p>${c(o)}</p>`:h}
      <details><summary>${n("step.table")}</summary>${ct(s,a)}</details>
    </div>
  </div>`}var Kt=(s,t,e)=>r`<div class="fk-turnout"><b>${s}</b><progress value=${t} max=${Math.max(e,1)} aria-label=${s}></progress></div>`;var we=class{counting=!1;constructor(t,e){this.teacher=t,this.activity=e}get counts(){let{answered:t,hands:e}=this.activity,a=e.reduce((o,i)=>o+i,0);return[t+a,this.teacher.students.length+a]}get turnout(){let[t,e]=this.counts;return this.teacher.host.t("teach.ask.answered",{done:t,all:e})}async reveal(t){this.counting&&(await this.handIn()).failed||(this.counting=!1,await this.teacher.send({type:"steer",showing:t}),this.teacher.host.redraw())}handIn=async()=>{let t=this.teacher.host.root.querySelectorAll("[name=hands]");if(!t.length)return{failed:void 0};let e=[...t].map(o=>o.value),a=await this.teacher.send({type:"steer",hands:e});for(let[o,i]of a.failed||a.stale?[]:t.entries()){let l=`${this.activity.hands[o]||""}`;i.value===e[o]&&i.value!==l&&(i.value=l)}return a};reveals(){let{t}=this.teacher.host,{showing:e,question:a}=this.activity;return e==="all"?a.staged?b("another",t("teach.ask.another"),()=>this.teacher.start("ask"),{focus:"first"}):h:r`${b("reveal",t(e==="nothing"?"teach.ask.reveal":"teach.ask.exact"),()=>this.reveal("all"),{main:!0,focus:"first"})}
      ${e==="nothing"&&a.guess?b("guesses",t("teach.ask.guesses"),()=>this.reveal("answers")):h}`}hands(){let{host:t}=this.teacher,{t:e}=t,{say:a}=ot(e),o=()=>{this.counting=!0,t.redraw()};if(!this.counting)return b("hands",e("teach.ask.hands"),o);let i=this.activity.hand_labels;return r`<div class="fk-hands" role="group" aria-label=${e("teach.ask.hands")}>
      ${i.map((l,n)=>r`<label>${a(l)}<input type="text" name="hands" inputmode="tel" maxlength="40" placeholder="0"
          autocomplete="off" value=${this.activity.hands[n]||""} data-focus=${n?h:"grab"} @change=${this.handIn}
          @focus=${c=>x(c).select()}></label>`)}
    </div>`}view(){let{host:t,room:e,students:a}=this.teacher,o=ot(t.t),{t:i,say:l}=o,{question:n}=this.activity,{staged:c}=n,d=n.scene?Gt(o,n.scene):h;if(!this.activity.result){let f=e?.open&&!this.counting&&a.every(m=>m.away);return r`${vt(l(n.ask))}
        <div class="fk-part fk-result fk-unrevealed">
          <div class="fk-picture fk-felt-only" ?hidden=${!n.scene&&!f}>${f?rt(this.teacher,e,!0):d}</div>
          <div class="fk-aside">
            ${Kt(this.turnout,...this.counts)}
            <div class="fk-actions">${this.reveals()}</div>${this.hands()}
          </div>
          <div class="fk-small-print">${n.note?r`<p>${l(n.note)}</p>`:h}</div>
        </div>`}let u=r`<p class="fk-solved" data-status="right" role="status">
      <b>${i(c?"teach.ask.better":"step.solution")} <span>${l(n.solution)}</span></b> ${l(n.why)}</p>`,p=c&&n.scene?{...n.scene,groups:n.scene.groups.slice(1,2),who:null,slim:!0}:null;return r`${vt(l(n.ask))}
      ${zt(o,{...this.activity.result,assumes:c?n.note:null},r`${p?Gt(o,p):h}${n.solution?u:h}`,r`<div class="fk-actions">${this.reveals()}${this.hands()}</div>`)}`}};var sa=(s,t,e)=>{let a=new Map;for(let o=t;o<=e;o++)a.set(s[o],o);return a},R=H(class extends q{constructor(s){if(super(s),s.type!==U.CHILD)throw Error("repeat() can only be used in text expressions")}dt(s,t,e){let a;e===void 0?e=t:t!==void 0&&(a=t);let o=[],i=[],l=0;for(let n of s)o[l]=a?a(n,l):l,i[l]=e(n,l),l++;return{values:i,keys:o}}render(s,t,e){return this.dt(s,t,e).values}update(s,[t,e,a]){let o=qs(s),{values:i,keys:l}=this.dt(t,e,a);if(!Array.isArray(o))return this.ut=l,i;let n=this.ut??=[],c=[],d,u,p=0,f=o.length-1,m=0,$=i.length-1;for(;p<=f&&m<=$;)if(o[p]===null)p++;else if(o[f]===null)f--;else if(n[p]===l[m])c[m]=it(o[p],i[m]),p++,m++;else if(n[f]===l[$])c[$]=it(o[f],i[$]),f--,$--;else if(n[p]===l[$])c[$]=it(o[p],i[$]),Tt(s,c[$+1],o[p]),p++,$--;else if(n[f]===l[m])c[m]=it(o[f],i[m]),Tt(s,o[p],o[f]),f--,m++;else if(d===void 0&&(d=sa(l,m,$),u=sa(n,p,f)),d.has(n[p]))if(d.has(n[f])){let v=u.get(l[m]),k=v!==void 0?o[v]:null;if(k===null){let g=Tt(s,o[p]);it(g,i[m]),c[m]=g}else c[m]=it(k,i[m]),Tt(s,o[p],k),o[v]=null;m++}else pe(o[f]),f--;else pe(o[p]),p++;for(;m<=$;){let v=Tt(s,c[$+1]);it(v,i[m]),c[m++]=v}for(;p<=f;){let v=o[p++];v!==null&&pe(v)}return this.ut=l,Et(s,c),C}});function aa(s,t,e,a){return T(a,r`<div class="fk-copyable">
      <label class="fk-field-label">${e}<input type="text" name=${t} readonly .value=${a}></label>
      <button type="button" class="fk-button" aria-live="polite" @click=${async({currentTarget:i})=>{let l=i;l.parentElement?.querySelector("input")?.select(),await(navigator.clipboard?.writeText(a).then(()=>!0,()=>!1)??document.execCommand("copy"))&&(l.textContent=s("site.share.copied"))}} .textContent=${s("site.share.copy")}></button>
    </div>`)}var oa=/^-?\d{1,20}$/,as=()=>`${A.get("class")}`.match(oa)?.[0]??"1",_e=s=>s.find(({number:t})=>`${t}`===A.get("today"))??s[0];function os(s,t,e){let a=t.map(({number:i,title:l})=>[`${i}`,`${i}. ${s.say(l)}`]),o=i=>{A.set("today",i),e()};return O("lesson",s("today.title"),a,`${_e(t).number}`,o)}function No(){if(G())return new URL(me("lessons"),location.href).href;let s=(A.get("site")??"").trim();try{let{origin:t,pathname:e,protocol:a}=new URL(/^\w+:\/\//.test(s)?s:`https://${s}`),o=e.replace(/\/(index\.html|(lessons|teach)(\/.*)?)?$/,"");return a.startsWith("http")&&!/\s/.test(s)?`${t}${o}/lessons/`:null}catch{return null}}function ia(s,t,e){let[{number:a,about:o,art:i},l,n]=[_e(t),as(),No()],c=(m,$,v="",k=!1)=>r`<a class="fk-button ${k?"fk-main":""}" href="${me(`lessons/${a}${$}`)}?seed=${l}${v}">${m}</a>`,d=(m,$,v,k)=>r`<label class="fk-field-label">${$}<input type="text" name=${m} value=${v} autocomplete="off" autocapitalize="off"
      spellcheck="false" inputmode=${k?"numeric":"url"} placeholder=${k?"1":"https://\u2026"} @input=${y=>{A.set(m,x(y).value.trim()),e()}}></label>`,[u,p]=["class","site"].map(m=>A.get(m)??""),f=m=>r`<p class="fk-notice" role="alert">${s(m)}</p>`;return r`<div class="fk-today">
    <section>
      <h2>${w(i)}${s("today.title")}</h2>
      <div class="fk-today-choice">${os(s,t,e)}${d("class",s("today.seed"),u,!0)}</div>
      ${u&&!oa.test(u)?f("today.no_seed"):h}
      <p class="fk-quiet">${s.say(o)} ${s("today.seed_about")}</p>
      <div class="fk-actions">
        ${c(s("course.projector"),"","&projector=1",!0)}${c(s("course.guide"),"/guide")}
        ${["a","b"].map(m=>c(s("kit.worksheet",{version:m.toUpperCase()}),"/worksheet",`&version=${m}`))}
      </div>
    </section>
    <section>
      <h2>${w("carrot")}${s("today.homework")}</h2>
      <p class="fk-quiet">${s(G()?"today.homework_about":"today.needs_site")}</p>
      ${G()?h:d("site",s("today.site"),p)} ${p&&!n?f("today.no_site"):h}
      ${n?aa(s,"homework",s("today.link",{n:a}),`${n}${a}/?lang=${s.lang}&seed=${l}`):h}
      ${G()?r`<div class="fk-actions">${[["share","today.qr"],["scorm","site.scorm.download"]].map(([m,$])=>r`<button type="button" class="fk-button" data-action=${m} data-lesson=${a} data-seed=${l}>${s($)}</button>`)}</div>`:h}
    </section>
    <section>
      <h2>${w("sceptic")}${s("marks.title")}</h2>
      <p class="fk-quiet">${s("today.marks_about")}</p>
      <div class="fk-actions"><a class="fk-button" href=${me("marks")}>${s("today.marks")}</a></div>
    </section>
  </div>`}var Mo=/[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}\u200f\u202a-\u202e\u2066-\u2069]/u,[Co,is]=["\u2068","\u2069"];function xe(s){if(!Mo.test(s))return s;let t=0,e=s.replace(/[\u2066-\u2069]/g,a=>a===is&&!t?"":(t+=a===is?-1:1,a));return Co+e+is.repeat(t+1)}function na(s,t){return t.flatMap(a=>a?[a.toLowerCase(),a.toLowerCase().split("-")[0]]:[]).find(a=>Object.hasOwn(s,a))??"en"}function ra(s,t){let e=s[t],a=new Intl.PluralRules(t);return Object.assign((n,c={})=>{let d=e[n]??e[`${n}.${a.select(Number(c.n))}`]??e[`${n}.other`];return d===void 0&&console.error(`Flunkern has no text "${n}"`),(d??n).replace(/\{(\w+)\}/g,(u,p)=>xe(String(c[p]??u)))},{lang:t,say:n=>typeof n=="string"?n:`${n?.[t]??n?.en??""}`,list:n=>new Intl.ListFormat(t).format(n.map(xe))})}var la=(s,{time:t}={})=>s.toLocaleString(void 0,{calendar:"gregory",numberingSystem:"latn",year:"numeric",month:"2-digit",day:"2-digit",...t&&{hour:"2-digit",minute:"2-digit",hourCycle:"h23"}});var Ae=class{deleting=null;constructor(t){this.teacher=t}confirm(t){this.deleting=t,this.teacher.host.redraw()}row=({code:t,title:e,created:a,simulated:o,open:i,students:l})=>{let{host:n,send:c}=this.teacher,{t:d}=n,p=[la(new Date(a*1e3),{time:!0}),d("teach.students",{n:l}),i?ce(t):d("teach.is_closed")],f=this.deleting===t;return r`<li data-code=${t}>
      <p><b><bdi>${e||d("teach.untitled")}</bdi> ${St(d,o)}</b><small>${f?d("teach.delete_about"):p.join(" \xB7 ")}</small></p>
      <div class="fk-actions">
        ${f?r`${b("really-delete",d("teach.really_delete"),()=>c({type:"delete",code:t}).then(()=>this.confirm(null)))}
              ${b("keep",d("teach.keep"),()=>this.confirm(null),{main:!0,focus:"grab"})}`:r`${b("enter",d("teach.open"),()=>c({type:"enter",code:t}))}${b("delete",d("teach.delete"),()=>this.confirm(t))}`}
      </div>
    </li>`};view(t,e){let{host:a}=this.teacher,{t:o}=a,i=n=>a.decide({type:"create",simulated:n,title:a.find("[name=title]").value}),l=!!this.teacher.replay;return r`${l?ia(o,t.lessons,()=>a.redraw()):h}
      <div class="fk-class-list"><div class="fk-mat fk-welcome">
        <div class="fk-welcome-art" aria-hidden="true">${["aubergine","tomato","carrot","pepper","cucumber"].map(w)}</div>
        <h2>${o("teach.title")}</h2>
        <p>${o("teach.lead")}</p>
        <div class="fk-actions">
          <input type="text" dir="auto" name="title" maxlength=${t.max_name} autocomplete="off" data-focus="first" aria-label=${o("teach.name")}
            placeholder=${o("teach.name")} @keydown=${n=>n.key==="Enter"&&i(!1)}>
          ${b("create",o("teach.create"),()=>i(!1),{main:!0})}
          ${b("rehearse",o("teach.rehearse"),()=>i(!0))}${e}
        </div>
        <p>${o("teach.no_phones")}<br><a href="${E()}privacy" target="_blank">${o("teach.privacy")}</a></p>
      </div>
      ${t.classes.length?r`<h2>${o("teach.earlier")}</h2><ul class="fk-classes">${R(t.classes,({code:n})=>n,this.row)}</ul>`:h}
      ${this.teacher.files.backups(t.classes.length>0)}</div>`}};function Se(s,t,e){let a=document.createElement("a");a.href=URL.createObjectURL(new Blob([t],{type:e})),a.download=s,a.click(),setTimeout(()=>URL.revokeObjectURL(a.href),6e4)}function ca(s,t){let e=new Date().toLocaleString("sv").slice(0,16).replace(/\D/g,"-");return`flunkern-${s}-${e}.${t}`}var ha=["comma","semicolon","semicolon-point","tab"];function ns(){let s=A.get("separator");return s&&ha.includes(s)?s:.5.toLocaleString(navigator.language).includes(",")?"semicolon":/-(CH|LI)\b/i.test(navigator.language)?"semicolon-point":"comma"}function da(s){let t=s.t("tools.separator.label"),e=ha.map(o=>[o,s.t(`tools.separator.${o}`)]),a=o=>{A.set("separator",o),s.redraw()};return r`<label class="fk-check fk-separator"><span>${t}</span>${O("separator",t,e,ns(),a)}</label>`}var Oo={ask:"answers",draw:"draws",duel:"duel",tables:"moves",lesson:"lessons",tutorial:"tutorial"},Ro=1e9,Te=class{notice=null;busy=!1;constructor(t){this.host=t}async transfer(t,e,a){if(!this.busy){[this.busy,this.notice]=[!0,{key:t,values:{}}],this.host.redraw();try{let o=await ue(e,a),i=o.headers.get("Content-Disposition")?.match(/filename="(.*)"/)?.[1];i&&Se(i,await o.blob(),o.headers.get("Content-Type")??""),this.notice=i?null:(await o.json()).notice}catch{this.notice={key:"teach.unreachable",values:{}}}this.busy=!1,this.host.redraw()}}link(t,e,a){let o=`${E()}teach/${a}`;return r`<a class="fk-button" data-action=${t} download href=${o} @click=${l=>{l.preventDefault(),this.transfer("teach.preparing",o)}}>${e}</a>`}status(){return r`<p class="fk-file-status" role="status">${he(this.host.t,this.notice)}</p>`}async restore(t){t.size>Ro?this.notice={key:"teach.no_backup",values:{}}:await this.transfer("teach.restoring",`${E()}teach/restore?name=${encodeURIComponent(t.name)}`,t),this.host.find(".fk-backups")&&this.host.send({type:"enter"})}backups(t){let{t:e}=this.host;return r`<div class="fk-backups">
      <p>${e("teach.backup_about")}</p>
      <div class="fk-actions">
        ${t?this.link("back-up",e("teach.back_up"),"backup"):h}
        ${$e(e("teach.restore"),".sqlite,.sqlite3,.db",a=>this.restore(a))}
      </div>
      ${this.status()}
    </div>`}exports({room:t,activity:e}){let{host:a}=this,{t:o}=a,i=A.get("fixed-names")!==null,l=d=>{A.set("fixed-names",d?"1":null),a.redraw()},n=e?`${Oo[e.kind]}.csv`:"all.zip",c=`lang=${o.lang}&separator=${ns()}&names=${i?"fixed":"translated"}`;return r`${this.link("export",o(e?"teach.csv":"teach.export"),`${t.code}/${n}?${c}`)}
      <details class="fk-csv-format"><summary>${o("teach.format")}</summary>
        ${da(a)}${o.lang==="en"?h:D("fixed_names",o("teach.fixed_names"),i,l)}
      </details>
      ${this.status()}`}};var Jt={lesson:"teach.lesson.title",tutorial:"teach.tutorial.title",ask:"teach.ask.title",draw:"teach.draw.title",duel:"teach.duel.title",tables:"teach.tables.title"},Bo=[["lesson","carrot","teach.lesson.about"],["tutorial","honest","teach.tutorial.about"],["ask","sceptic","teach.ask.about"],["draw","aubergine","teach.draw.about"],["duel","double","teach.duel.about"],["tables","back","teach.tables.about"]],Ee=class{chosen=null;afresh=!1;settings={lesson:{numbers:"same",solutions:"yes"},tutorial:{},ask:{},draw:{vegetable:"aubergine"},duel:{vegetable:"tomato",rounds:20},tables:{size:4,hand_size:8}};speed=null;constructor(t){this.teacher=t}change(t){Object.assign(this,t),this.teacher.host.redraw()}setup(t,{room:e,lessons:a,activities:o}){let{host:i,send:l}=this.teacher,{t:n}=i,c=this.settings[t],d=this.speed??(e.simulated?"fast":"normal"),u=(_,I,tt,et=String)=>W(_,n(I),tt.map(V=>[`${V}`,et(V)]),`${c[_]}`,V=>{c[_]=tt.find(to=>`${to}`===V)??V,i.redraw()}),p=_=>u("vegetable",_,Cs,I=>n(`card.${I}`)),f={lesson:()=>r`${u("numbers","teach.lesson.numbers",["same","own"],_=>n(_==="same"?"teach.lesson.same":"teach.lesson.own"))}
        ${u("solutions","teach.lesson.solutions",["yes","no"],_=>n(_==="yes"?"teach.lesson.may":"teach.lesson.may_not"))}`,tutorial:()=>r`<p>${n("teach.tutorial.how")}</p>`,ask:()=>r`<p>${n("teach.ask.how")}</p><a class="fk-button" href="${E()}lessons#teachers">${n("teach.ask.lessons")}</a>`,draw:()=>p("teach.draw.which"),duel:()=>r`<p>${n("teach.duel.how")}</p>${p("pile.claim")}${u("rounds","teach.duel.rounds",[6,10,20,40])}`,tables:()=>r`<p>${n("teach.tables.how")}</p>${u("size","teach.tables.size",[3,4,5,6])}
        ${u("hand_size","teach.tables.hand",[2,4,8])}${Mt(i,d,_=>this.change({speed:_}))}`},m=t==="lesson"?_e(a).number:null,$=()=>this.teacher.start(t,m?{lesson:m,seed:as(),same:c.numbers==="same",solutions:c.solutions==="yes",lang:n.lang}:{...c,speed:d}),k=(t==="lesson"||t==="tutorial")&&o.filter(_=>_.kind===t&&_.lesson===m&&_.status!=="ended").at(-1),g=async _=>{await l({type:"turn_to",number:_}),i.send({type:"status",status:"running",activity:_})},y=b("back",n("board.cancel"),()=>this.change({chosen:null,afresh:!1})),S=()=>k&&!this.afresh?r`<p>${n("teach.lesson.begun")}</p><div class="fk-actions">
          ${b("resume",n("teach.lesson.resume"),()=>g(k.number),{main:!0})}
          ${b("afresh",n("teach.lesson.afresh"),()=>this.change({afresh:!0}))}${y}</div>`:r`${f[t]()}${k?r`<p>${n("teach.lesson.afresh_about")}</p>`:h}<div class="fk-actions">
          ${b("start",n(t==="ask"?"teach.ask.position":"teach.start"),$,{main:!0})}${y}</div>`;return r`<div class="fk-teach-card fk-choosing">
      <h3 tabindex="-1" data-focus="grab">${n(Jt[t])}</h3>
      ${m?os(n,a,()=>this.change({afresh:!1})):h}${S()}
    </div>`}earlier(t){let{host:e,send:a}=this.teacher,{t:o}=e;return t.length?r`<div class="fk-earlier" role="group" aria-label=${o("teach.so_far")}>
      <h3>${o("teach.so_far")}</h3>
      ${[...t].reverse().map(({number:i,kind:l,status:n,title:c})=>{let d=r`<b>${i}. ${o(Jt[l])}</b>
          <small title=${o.say(c)}>${[n==="ended"&&o("teach.ended"),o.say(c)].filter(Boolean).join(" \xB7 ")}</small>`;return b("turn-to",d,()=>a({type:"turn_to",number:i}))})}
    </div>`:h}view(t){let{room:e,activities:a}=t,{t:o}=this.teacher.host;return e.open?r`${this.chosen?this.setup(this.chosen,t):rt(this.teacher,e,!0)}
      <div class="fk-kinds">
        ${Bo.map(([i,l,n])=>r`<button type="button" data-choose=${i} aria-pressed=${i===this.chosen} data-focus="first"
            @click=${()=>this.change({chosen:i===this.chosen?null:i,afresh:!1})}>
            ${w(l)}<b>${o(Jt[i])}</b><small>${o(n)}</small></button>`)}
      </div>
      ${this.earlier(a)}`:this.earlier(a)}};function pa({host:{t:s},students:t,send:e},a){let o=ot(s),{allowed:i,most:l,status:n}=a,[c,d]=[t.filter(p=>p.done).length,t.length],u=p=>b(`more-${p}`,s("teach.draw.more",{n:p}),()=>e({type:"steer",allowed:Math.min(i+p,l)}),{disabled:i>=l||n!=="running"});return r`${vt(o.say(a.ask))}
    ${zt(o,a.result,Kt(s("teach.draw.done",{done:c,all:d}),c,d),r`<div class="fk-actions">${u(1)}${u(5)}</div>`)}`}function ua({host:{t:s},send:t},e){let a=ot(s),{played:o,planned:i,status:l,waiting:n}=e,c=n.filter(({who:p})=>!("bot"in p)).sort((p,f)=>p.round-f.round),d=r`<details class="fk-nudges"><summary>${s("teach.waiting_for")}</summary>
    ${c.slice(0,4).map(({group:p,state:f,who:m})=>b("nudge",s("teach.nudge",{name:L(s,m)}),()=>t({type:"steer",nudge:p,at:f})))}
  </details>`,u=Kt(s("teach.duel.played",{done:o,all:i}),o,i);return r`${vt(a.say(e.ask))} ${zt(a,e.result,u,r`${e.told?h:b("equilibrium",s("teach.duel.show"),()=>t({type:"steer",told:!0}))}
    ${n.length&&l==="running"?d:h}`)}`}var Ne=class{chosen=null;removing=!1;constructor(t){this.teacher=t}choose(t,e=!1){this.removing=e,this.chosen=t,this.teacher.host.redraw()}editor(t,e){let{number:a,name:o,simulated:i,released:l}=t,{host:n,send:c}=this.teacher,{t:d}=n,u=f=>async()=>{let m=n.find("[name=nickname]").value;(await c({type:f,student:a,name:m})).failed||this.choose(null)},p=f=>{f.key==="Escape"&&this.choose(null),f.key==="Enter"&&x(f).name==="nickname"&&u("rename")()};return r`<div class="fk-editor" role="group" aria-label=${L(d,t)} @keydown=${p}>
      <input type="text" dir="auto" name="nickname" value=${o} maxlength=${e} autocomplete="off" data-focus="grab"
        aria-label=${d("teach.nickname")} placeholder=${Vt(d,a)}>
      ${b("rename",d("teach.rename"),u("rename"))}
      ${this.removing?b("really-remove",d("teach.really_remove"),u("remove"),{main:!0,focus:"first"}):b("remove",d("teach.remove"),()=>this.choose(a,!0))}
      ${i||l?h:b("release",d("teach.release"),u("release"))}
      ${i?h:r`<small>${d(l?"teach.released":"teach.release_about")}</small>`}
    </div>`}releaseAll=async()=>{let{host:t,send:e}=this.teacher,{t:a}=t,o={title:a("teach.release_all"),text:a("teach.release_all_about"),choices:{release:a("teach.sign_out")}};await nt(t,o)&&e({type:"release_all"})};chip=t=>{let{t:e}=this.teacher.host,{number:a,done:o,away:i}=t,l=[o&&e("teach.done"),i&&e("teach.away")].filter(Boolean);return r`<li><button type="button" data-student=${a} ?data-done=${o} ?data-away=${i}
      aria-pressed=${a===this.chosen} @click=${()=>this.choose(a===this.chosen?null:a)}>
      <bdi>${L(e,t)}</bdi>${l.length?r`<span class="fk-unseen">, ${l.join(", ")}</span>`:h}</button></li>`};view(t){let{room:e,students:a,activity:o,activities:i,max_name:l}=t,{host:n,send:c}=this.teacher,{t:d}=n,u=a.find(({number:m})=>m===this.chosen),p=a.filter(m=>m.away).length,f=(m,$)=>r`<label class="fk-check">
      <input type="checkbox" name=${m} .checked=${B(n.client.pending(m)?.on??e[m])}
        @change=${v=>c({type:m,on:x(v).checked},{latest:m})}>${d($)}</label>`;return r`<div class="fk-teach-card fk-roster">
      <h3>${d("teach.students",{n:a.length})} ${p?r`<small>${d("teach.offline",{n:p})}</small>`:h}</h3>
      <ul>${R(a,({number:m})=>m,this.chip)}</ul>
      ${u?T(`${u.number}/${e.hide_names}`,this.editor(u,l)):h}
      <div class="fk-roster-tools">
        ${f("hide_names","teach.hide_names")}${f("locked","teach.lock")}
        ${!o&&e.open?b("close",d("teach.close"),()=>c({type:"open",on:!1})):h}
        ${a.some(({away:m,released:$})=>m&&!$)&&i.length?b("release-all",d("teach.release_all"),this.releaseAll):h}
        ${!o&&i.some(({lesson:m})=>m)?r`<a class="fk-button" data-action="marks" href="${E()}marks?class=${e.code}" target="_blank">${d("teach.marks")}</a>`:h}
        ${i.length?this.teacher.files.exports(t):h}
      </div>
    </div>`}};function rs(s,t,e,a=null){let o=t==="discard",i=Math.min(e,Math.round((o?2.2:1.1)*Math.sqrt(e))),l=n=>r`<span class="fk-layer" style="--i:${n};--turn:${o?n*47%23-9:0}deg">
    ${a&&n===i-1?P(s,a):at()}
  </span>`;return r`<div class="fk-pile" data-part=${t}>
    <div class="fk-heap">${Array.from({length:i},(n,c)=>l(c))}</div>
    <p><span>${s(`pile.${t}`)}</span> <b>${e}</b></p>
    ${a?r`<p class="fk-unseen">${s("pile.top",{card:M(s,a)})}</p>`:h}
  </div>`}function ma(s,t,e){return t?r`<p class="fk-bubble" data-part="claim" data-kind=${t}>
    <small>${e??s("pile.claim")}</small>
    ${w(t)}<b>${s(`card.${t}`)}</b>
  </p>`:r`<p class="fk-bubble fk-silent" data-part="claim">${s("pile.no_claim")}</p>`}var Io=r`<svg viewBox="0 0 24 24" aria-hidden="true"><path d="M19.5 14a8 8 0 1 1-1.5-7.5M19 2v5h-5"/></svg>`;function Z(s,t,e){if(s.bot)return r`<span class="fk-avatar" aria-hidden="true">${w(s.bot)}</span>`;let a=s.number??(s.name?Ds(t)[0]:e+1);return r`<span class="fk-avatar fk-person" style="--place:${e}" aria-hidden="true">${a}</span>`}function fa(s,t){let[e,a]=[Math.sin(2*Math.PI*s),Math.cos(2*Math.PI*s)],o=Math.atan2(-e,-2.2*a),i=l=>Math.max(-1,Math.min(1,l)).toFixed(3);return`--x:${i(-e*(t%3?1:1.15))};--y:${i(a*(t===3?1.7:1))};--heading:${o.toFixed(3)}rad`}function ls(s,t,e,a){let o=t.seats.length,i=xt(t)??0,l=t.seats.map((p,f)=>(i+f)%o),n=t.log.at(-1),c=n?.type==="play"&&(n.named||!n.face_up)?le(s,e,n.seat):void 0,d=(p,f)=>{let m=p===t.turn&&!t.result,$=t.hand_sizes[p];return r`<li class="fk-seat" style=${fa(f/o,o)} data-seat=${p} aria-current=${m}>
      ${Z(t.seats[p],e[p],p)}
      <span class="fk-name"><bdi>${e[p]}</bdi></span>
      <span class="fk-holding">${Ut($)}<b aria-hidden="true">${$}</b>${p===xt(t)&&p!==e.you?r`<small>${s("board.you")}</small>`:h}</span>
      <span class="fk-unseen">${s("count.cards",{n:$})}${m?`, ${s("board.to_move")}`:""}</span>
    </li>`},u=o===2?[.25,.75]:l.map((p,f)=>(f+.5)/o);return r`<div class="fk-felt" data-direction=${t.direction} data-seats=${o}>
    <div class="fk-top" ?inert=${!!a}>
      ${u.map(p=>r`<span class="fk-arrow" style=${fa(p,o)}></span>`)}
      <ul class="fk-seats" aria-label=${s("board.seats")} data-part="seats">${l.map(d)}</ul>
      <div class="fk-middle">
        ${rs(s,"draw",t.draw_size)}${rs(s,"discard",t.discard_size,t.top)}
        ${ma(s,t.claim,c)}
      </div>
      <p class="fk-chip fk-direction" data-part="direction">
        ${Io}${s(t.direction===1?"board.clockwise":"board.anticlockwise")}
      </p>
      <p class="fk-chip fk-shuffles ${t.reshuffled?"fk-alarm":""}" data-part="reshuffled">
        ${s(t.reshuffled?"board.reshuffled":"board.not_reshuffled")}
      </p>
    </div>
    ${a}
  </div>`}function $a(s,t,e,a){if(!s||matchMedia("(prefers-reduced-motion: reduce)").matches)return;let o=s.getBoundingClientRect(),[i,l]=[t,e].map(n=>{let c=s.querySelector(n)?.getBoundingClientRect()??o;return`${c.left+c.width/2-o.left}px ${c.top+c.height/2-o.top}px`});for(let n=0;n<Math.min(a,12);n++){let c=document.createElement("span");c.className="fk-flying",X(at(),c),s.prepend(c);let d=[{translate:i,rotate:"0deg",opacity:1},{opacity:1,offset:.85},{translate:l,rotate:`${20-n*29%40}deg`,opacity:0}],u=c.animate(d,{duration:420,delay:n*70,easing:"ease-in-out"});u.onfinish=u.oncancel=()=>c.remove()}}var K=class{reveal=null;picked=null;#t=null;constructor(t,e,a){this.host=t,this.onMove=a,this.scene=e,this.newest=e}get names(){let{t}=this.host;return this.playable?Bs(t,this.scene):bt(t,this.scene.seats)}get playable(){return this.onMove!==null}show(t,e=t.moves===this.newest.moves+1){let a=this.newest;if(this.newest=t,t.moves===a.moves){t.viewer!==a.viewer&&(this.picked=null),this.reveal||(this.scene=t);return}let o=e?t.log.at(-1):void 0;if(this.picked=null,this.reveal=o?.type==="accusation"?o:null,this.reveal){let i={viewer:null,hand:[],legal_moves:[],moves:t.moves-1,log:t.log.slice(0,-1)};this.scene=t.viewer===a.viewer?a:{...a,...i},this.host.inApp&&(this.#t=()=>this.host.find(".fk-felt")?.scrollIntoView({block:"nearest"}))}else this.scene=t,o?.type==="play"&&this.#e(`[data-seat="${o.seat}"]`,'[data-part="discard"] .fk-heap',1)}endReveal(){if(!this.reveal)return;let{verdict:t,taker:e,count:a}=this.reveal;this.#e(`[data-part="${t==="bomb"?"discard":"draw"}"] .fk-heap`,`[data-seat="${e}"]`,a),this.reveal=null,this.scene=this.newest,this.host.redraw()}#e(t,e,a){this.#t=()=>$a(this.host.find(".fk-top"),t,e,a)}drawn(){let t=this.#t;t&&requestAnimationFrame(()=>setTimeout(t,20)),this.#t=null}pick(t){let[e,a]=[this.picked,this.host.focused];this.picked=t,this.host.redraw(),!t&&a&&this.host.find(`[data-card="${e}"]`)?.focus()}move(t){this.onMove?.(t)}felt(t,e=""){let{t:a}=this.host;if(!this.reveal)return ls(a,this.scene,this.names,t);let o=r`<button type="button" class="fk-button" data-action="continue" data-focus="grab"
      @click=${()=>this.endReveal()}>${a("board.continue")}</button>`,{names:i,reveal:l}=this,n={accuser:i[l.seat],says:le(a,i,l.accused),taker:i[l.taker]},c=Rs(a,n,l.claim,l,`${Qe(a,l,i)} ${e}`.trim(),o);return ls(a,this.scene,this.names,r`<div class="fk-overlay">${T(this.newest.moves,c)}</div>`)}announcer(t){let{t:e}=this.host,a=this.newest,o=a.result||a.legal_moves.length?At(e,a,this.names).join(". "):"";return r`<div class="fk-unseen" aria-live="polite">
      ${T(a.moves,r`<p>${Ht(e,a,this.names)}</p>`)}
      ${this.reveal?h:T(a.moves,r`<p>${t??o}</p>`)}
    </div>`}};var jo=14;function ga(s){let t=[...s.currentTarget.querySelectorAll("button")],e=s.type==="focusin"?s.target:t[0];for(let a of t)a.tabIndex=a===e?0:-1}function Po(s){let t=[...s.currentTarget.querySelectorAll("button")],e=s.target,a=t.indexOf(e),o=n=>Math.abs(n.offsetLeft-e.offsetLeft),i=n=>{let c=n.find(d=>d.offsetTop!==e.offsetTop)?.offsetTop;return n.filter(d=>d.offsetTop===c).sort((d,u)=>o(d)-o(u))[0]},l={ArrowRight:()=>t[(a+1)%t.length],ArrowLeft:()=>t.at(a-1),ArrowDown:()=>i(t.slice(a)),ArrowUp:()=>i(t.slice(0,a).reverse()),Home:()=>t[0],End:()=>t.at(-1)};!(s.key in l)||s.altKey||(s.preventDefault(),s.stopPropagation(),l[s.key]()?.focus())}function cs(s,t,{label:e,choose:a,allowed:o=()=>!0,chosen:i,fresh:l=[]}={}){let n=[...new Set(t)],c=(d,u)=>{let p=t.lastIndexOf(d)-t.indexOf(d)+1,f=p>1?s("hand.copies",{card:M(s,d),n:p}):M(s,d),m=l.includes(d),$=m?`${f}, ${s("hand.new")}`:f,v=r`${P(s,d)}${p>1?r`<span class="fk-copies" aria-hidden="true">×${p}</span>`:h}`,k=`fk-stack${p>1?" fk-many":""}${m?" fk-fresh":""}`;return r`<button type="button" class=${k} aria-label=${$} ?disabled=${!a}
      data-card=${a?d:h} aria-disabled=${a?!o(d):h}
      aria-pressed=${i===void 0?h:d===i} tabindex=${u?-1:0}
      data-focus=${a&&!u&&n.some(o)?"first":h} @click=${()=>a?.(d)}>${v}</button>`};return r`<div class="fk-hand ${n.length>jo?"fk-crowded":""}" role=${a?"toolbar":"group"}
    aria-label=${e??s("hand.label",{cards:s("count.cards",{n:t.length})})} @keydown=${Po} @focusin=${ga} @focusout=${ga}>
    ${n.length?R(n,d=>d,c):r`<p class="fk-quiet">${s("hand.empty")}</p>`}
  </div>`}function Lo(s,t){let e=hs(s,t);e.length>1||e.length&&wt.includes(t)?s.pick(s.picked===t?null:t):s.move(e[0]?.move??`play ${t}`)}var hs=(s,t)=>s.scene.legal_moves.map(_t).filter(e=>e.card===t);function qo(s,t){let{t:e}=s.host,a=hs(s,t),{kind:o}=j(t),i=e(["choice","reverse","double"].includes(t)?"board.name_next":"board.name_it"),l=Math.max(0,a.findIndex(u=>u.claim===o)),n=({move:u,action:p,claim:f},m)=>r`<button type="button" data-move=${u}
    class=${f?"fk-claim":"fk-button fk-main"} data-kind=${f??h}
    data-focus=${m===l?"grab":h} @click=${()=>s.move(u)}>
    ${f?r`${w(f)}${e(`card.${f}`)}`:e(p==="accuse"?"reveal.shout_double":"board.lay")}
    ${f===o?r`<small>${e("board.true")}</small>`:h}
  </button>`,c=wt.includes(t)?e(`about.${t}`):"",d=a.length>1?i:e(`card.${o}`);return r`<div class="fk-bar fk-step" role="group" aria-label="${d} ${c}">
    ${P(e,t)}
    <div class="fk-prompt"><h2>${d}</h2>${c?r`<p>${c}</p>`:h}</div>
    <div class=${a.length>1?"fk-claims":"fk-actions"}>${a.map(n)}</div>
    <button type="button" class="fk-button fk-cancel" @click=${()=>s.pick(null)}>${e("board.cancel")}</button>
  </div>`}function ds(s){let{t}=s.host,e=s.scene.legal_moves,a=(o,i,l)=>r`<button type="button" class="fk-button ${l}" data-move=${o}
    aria-disabled=${!e.includes(o)} @click=${()=>s.move(o)}>${i}</button>`;return r`<div class="fk-actions" data-part="accuse">
    ${a("accuse",t("reveal.shout"),"fk-accuse")}
    ${e.includes("accuse double")?a("accuse double",t("reveal.shout_double"),"fk-double"):h}
    ${e.includes("concede")?a("concede",t("board.concede"),""):h}
  </div>`}function Do(s){let{scene:t,names:e}=s,{t:a}=s.host,o=t.log.at(-1),i={choose:s.playable&&!t.result?l=>Lo(s,l):void 0,allowed:l=>hs(s,l).length>0,chosen:s.picked??void 0,fresh:o?.type==="accusation"&&o.taken||[]};return t.hands?r`<div class="fk-open-hands" data-seats=${t.seats.length}>
    ${t.hands.map((l,n)=>{let c=a(n===e.you?"hand.label":"hand.of",{name:e[n],cards:a("count.cards",{n:l.length})});return r`<div aria-current=${n===t.turn&&!t.result}>
        <p>${Z(t.seats[n],e[n],n)}<bdi>${e[n]}</bdi></p>
        ${cs(a,l,n===t.viewer?{...i,label:c}:{label:c})}
      </div>`})}
  </div>`:t.viewer===null?h:cs(a,t.hand,i)}function ht(s,{notice:t="",bar:e,below:a,extra:o}={}){let{scene:i}=s,[l,n]=At(s.host.t,i,s.names),c=u=>u.key==="Escape"&&s.picked&&s.pick(null),d=r`<div class="fk-bar">
    <div class="fk-prompt" tabindex="-1" data-focus="wait"><h2>${l}</h2><p>${n}</p></div>
    ${s.playable&&i.viewer!==null&&!i.result?ds(s):h}
  </div>`;return r`<div class="fk-dock ${i.legal_moves.length?"fk-active":""}" ?inert=${!!s.reveal}
    @keydown=${c}>
    <div class="fk-sticky">
      ${s.picked?qo(s,s.picked):e??d}
      ${o}
      <p class="fk-notice" role="alert">${t}</p>
    </div>
    <div data-part="hand">${Do(s)}</div>
    ${a}
  </div>`}function dt(s,t){let{scene:e,names:a}=s,{t:o}=s.host,{result:i}=e,[l,n]=i?At(o,e,a):[o("end.unfinished"),""],c=i?.points.map((u,p)=>({points:u,seat:p})).sort((u,p)=>u.points-p.points),d=c&&r`<table>
      <thead><tr><th scope="col">${o("end.player")}</th><th scope="col">${o("end.cards")}</th><th scope="col">${o("end.score")}</th></tr></thead>
      <tbody>
        ${c.map(({points:u,seat:p})=>r`<tr class=${i?.winners.includes(p)?"fk-winner":""}>
            <th scope="row">${Z(e.seats[p],a[p],p)}<bdi>${a[p]}</bdi></th>
            <td>${e.hand_sizes[p]}</td><td>${u}</td>
          </tr>`)}
      </tbody>
    </table>`;return r`<div class="fk-overlay"><div class="fk-ending">
    <div><h2>${l}</h2><p>${n}</p></div>
    ${d}
    <div class="fk-actions">${t}</div>
  </div></div>`}var Uo={},Bt=H(class extends q{constructor(){super(...arguments),this.ot=Uo}render(s,t){return t()}update(s,[t,e]){if(Array.isArray(t)){if(Array.isArray(this.ot)&&this.ot.length===t.length&&t.every((a,o)=>a===this.ot[o]))return C}else if(this.ot===t)return C;return this.ot=Array.isArray(t)?Array.from(t):t,this.render(t,e)}});function It(s,t,e){let a=({event:l,number:n})=>{let c=l.type==="play"&&!l.face_up?l.card:null,d=l.type==="play"&&c&&j(c).kind!==l.claim;return r`<li value=${n} data-verdict=${l.type==="accusation"?l.verdict:h}>
      ${Ze(s,l,e,n===t.moves&&t.draw_size===0)}
      ${t.unnoticed?.includes(n)?r`<mark>${s("log.unnoticed")}</mark>`:h}
      ${c?r`<small class=${d?"fk-fib":h}>${s("log.really",{card:M(s,c)})}</small>`:h}
      ${t.reasons?.[n]?r`<small><q>${s(t.reasons[n])}</q></small>`:h}
    </li>`},o=t.log.map((l,n)=>({event:l,number:t.moves-t.log.length+n+1})),i=e.join(`
`);return r`<div class="fk-log" data-part="log">
    <h2>${s("log.title")}</h2>
    <div role="group" tabindex="0" aria-label=${s("log.title")}>
      <ol reversed>
        ${R(o.reverse(),l=>l.number,l=>Bt([s,i,JSON.stringify(l.event),t.unnoticed?.includes(l.number),t.reasons?.[l.number]],()=>a(l)))}
      </ol>
      ${t.moves===t.log.length?r`<p class="fk-quiet">${s("log.empty")}</p>`:h}
    </div>
  </div>`}function Me(s,t){return r`<div class="fk-rules" @keydown=${a=>a.key==="Escape"&&t()}>
    <h2 tabindex="-1" data-focus="grab">${s("rules.title")}</h2>
    <ol>${["rules.goal","rules.lay","rules.accuse","sheet.last","sheet.reshuffle","rules.end"].map(a=>r`<li>${s(a)}</li>`)}</ol>
    <ul class="fk-legend">
      ${wt.map(a=>r`<li>${P(s,a)}<p><b>${s(`card.${a}`)}</b> ${s(`about.${a}`)}</p></li>`)}
    </ul>
    ${b("back",s("setup.back"),t,{main:!0})}
  </div>`}var kt={slow:{think:2600,reveal:11e3},normal:{think:1200,reveal:7e3},fast:{think:250,reveal:2600}},J=class{#t="";#e=0;set(t,e,a){t!==this.#t&&(this.clear(),this.#t=t,this.#e=setTimeout(()=>{this.#t="",a()},e))}clear(){clearTimeout(this.#e),this.#t=""}};var Ho=4500,Ce=class{board=null;screen=null;reading=!1;alarm=new J;constructor(t,e){this.host=t,this.act=e}show(t){let{host:e,act:a}=this,o=js(e.t,t);this.board&&t.game===this.screen?.game&&t.table===this.screen.table?this.board.show(o):this.board=new K(e,o,a&&(i=>a({move:i}))),this.screen=t}drawn(){let{board:t}=this;t?.drawn(),t?.reveal?this.alarm.set(`${this.screen?.state}`,Ho,()=>t.endReveal()):this.alarm.clear()}stop(){this.alarm.clear()}read(t){this.reading=t,this.host.redraw()}view(t,e){let{board:a,screen:o,act:i}=this,{t:l}=this.host;if(!a||!o)return h;if(this.reading)return Me(l,()=>this.read(!1));let n="kind"in o?o:null,c=()=>b("again",l(n?.again?"join.others_first":"end.again"),()=>i?.({move:"again"}),{main:!0,focus:"grab",disabled:n?.again}),d=a.reveal?"reveal":o.over?"nothing":a.scene.legal_moves.length?"move":"other";return r`<div class="fk-table" role="group" aria-label=${l("board.label")} data-waits=${d} data-state=${o.state}>
      ${a.felt(d==="nothing"?dt(a,i&&e?c():h):null)}
      ${i?ht(a,{notice:t||(n?.stood_in&&!o.over?l("join.stood_in",{n:n.stood_in}):"")}):h}
      <div class="fk-side">${It(l,a.scene,a.names)}${i?b("rules",l("tools.rules"),()=>this.read(!0)):h}</div>
      ${a.announcer()}
    </div>`}};function ba(s,t){if(!t)return r`<p class="fk-teach-card">${s("teach.debrief.not_yet")}</p>`;let{games:e,claims:a,accusing:o,guessing:i,verdict:l}=t,n=new Intl.NumberFormat(s.lang,{style:"percent"}).format,c=({hits:d,trials:u})=>u?n(d/u):"\u2013";return r`<div class="fk-debrief">
    <div class="fk-teach-card">
      <h3>${s("teach.debrief.lies")}</h3>
      <table>
        <thead><tr><th scope="col">${s("pile.claim")}</th><th scope="col" colspan="2">${s("teach.debrief.were_lies")}</th><th scope="col">${s("teach.debrief.forced")}</th></tr></thead>
        <tbody>
          ${a.map(({claim:d,rate:u,forced:p})=>r`<tr data-claim=${d}>
              <th scope="row">${w(d)}${s(`card.${d}`)}</th><td><strong>${c(u)}</strong></td><td>${Rt(s,u)}</td><td>${p}</td>
            </tr>`)}
        </tbody>
      </table>
    </div>
    <div class="fk-teach-card">
      <h3>${s("teach.debrief.guessing")}</h3>
      <div data-figure="accusing"><p>${s("teach.debrief.accused")}</p><strong>${c(o)}</strong>${Rt(s,o)}</div>
      <div data-figure="guessing"><p>${s("teach.debrief.any")}</p><strong>${c(i)}</strong>${Rt(s,i)}</div>
      <p class="fk-remark">${s.say(l)}</p>
    </div>
    <p class="fk-quiet">${s("teach.debrief.games",{n:e})} ${s("teach.debrief.assumes")}</p>
  </div>`}var Oe=class{page=null;constructor(t,e){this.teacher=t,this.activity=e,this.playing=new Ce(t.host,null)}show(t){this.activity=t;let{spotlight:e}=t;e?this.playing.show(e):this.playing.board=null}tools({state:t,people:e,turn:a,finished:o},i){let{host:l,send:n,replay:c}=this.teacher,{t:d}=l,u=this.activity.status==="running",p=async m=>{let $=await this.teacher.host.ask({type:"record",table:i,game:m,lang:d.lang});$&&c?.($)},f=u&&a!==null&&!("bot"in e[a]);return r`
      ${c?o.map(m=>b("replay",o.length>1?d("teach.tables.replay_game",{n:m+1}):d("teach.tables.replay"),()=>p(m))):h}
      ${u&&a===null?b("deal",d("tools.new"),()=>n({type:"steer",deal:i})):h}
      ${u&&a!==null&&this.activity.spotlight?b("nudge",d("teach.nudge",{name:L(d,e[a])}),()=>n({type:"steer",nudge:i,at:t}),{disabled:!f}):h}`}glance=(t,e)=>{let{host:a,send:o}=this.teacher,{t:i}=a,{people:l,turn:n,hand_sizes:c,claim:d,result:u,moves:p}=t;return r`<li class="fk-glance" data-table=${e} ?data-over=${n===null}>
      <button type="button" data-action="spotlight" @click=${()=>o({type:"steer",spotlight:e})}>
        <b>${i("class.table",{n:e+1})}</b>
        <small>${n===null?i("teach.tables.over"):i("teach.tables.moves",{n:p})}</small>
        ${d&&n!==null?r`<span role="img" aria-label=${i(`card.${d}`)}>${w(d)}</span>`:h}
      </button>
      <ul>
        ${l.map((f,m)=>r`<li aria-current=${m===n} ?data-won=${u?.winners.includes(m)} ?data-away=${Is(f)}>
            ${Z(ts(i,f),L(i,f),m)}<bdi>${L(i,f)}</bdi>
            <b>${u?.winners.includes(m)?i("teach.tables.won"):c[m]}</b>
          </li>`)}
      </ul>
      <div class="fk-actions">${this.tools(t,e)}</div>
    </li>`};view(){let{host:t,send:e}=this.teacher,{t:a}=t,{spotlight:o,status:i,tables:l}=this.activity;if(o)return r`<div class="fk-teach-head">
          <h3>${a("class.table",{n:o.table+1})}</h3>
          <div class="fk-actions">
            ${this.tools(l[o.table],o.table)}
            ${b("overview",a("teach.tables.all"),()=>e({type:"steer",spotlight:null}),{focus:"first"})}
          </div>
        </div>
        <div class="fk-spotlight">${this.playing.view("",!1)}</div>`;let n=this.page??(i==="ended"?"debrief":"tables"),c=[["tables",a("teach.tables.all")],["debrief",a("teach.debrief.title")]],d=p=>{this.page=p,t.redraw()},u=a(l.length?"teach.tables.hint":"teach.tables.nobody");return r`<div class="fk-teach-head">${W("page",a("teach.tables.title"),c,n,d)}
        ${n==="tables"?r`<p class="fk-quiet">${u}</p>`:h}</div>
      ${n==="debrief"?ba(a,this.activity.debrief):r`<ul class="fk-glances">${l.map(this.glance)}</ul>`}`}};var va={right:["\u2713","grid.mark.right"],wrong:["\u2717","grid.mark.wrong"],shown:["\u25C7","grid.mark.shown"],written:["\u270E","grid.mark.written"],guessed:["\u25CF","grid.mark.guessed"],done:["\u25CF","grid.mark.done"],untouched:["\xB7","grid.mark.untouched"]},pt=s=>r`<i class="fk-mark" data-mark=${s} aria-hidden="true">${va[s][0]}</i>`,Yt=(s,t)=>s(va[t][1]),ka=(s,t,e)=>r`<ul class="fk-mark-key">${t.map(a=>r`<li>${pt(a)}${Yt(s,a)}</li>`)}${e}</ul>`;var Vo={ArrowUp:[-1,0],ArrowDown:[1,0],ArrowLeft:[0,-1],ArrowRight:[0,1]};function Fo(s){let t=s.target.closest("td"),e=t?.closest("tr"),[a,o]=Vo[s.key]??[];if(!t||!e||a===void 0)return;s.preventDefault();let i=[...s.currentTarget.rows].filter(l=>l.querySelector("button"));i[i.indexOf(e)+a]?.cells[t.cellIndex+o]?.querySelector("button")?.focus()}function ya(s,t,e,a,o){let i=e.find(({cells:n})=>n.length),l=n=>r`<tr data-student=${n.student}>
    <th scope="row"><span><bdi>${n.name}</bdi>${n.aside?r`<small>${n.aside}</small>`:h}</span></th>
    ${n.cells.map((c,d)=>{let u=d===n.place,p=[n.name,`${d+1}`,...c.map(f=>Yt(s,f)),u&&s("grid.here")];return r`<td><button type="button" data-place=${d} ?data-here=${u} tabindex=${n===i&&!d?0:-1}
        aria-label=${p.filter(Boolean).join(", ")} @click=${()=>a(n.student,d)}>${c.map(pt)}</button></td>`})}
    ${o?r`<td class="fk-last" colspan=${t.length+1-n.cells.length}>${n.last}</td>`:h}
  </tr>`;return r`<div class="fk-class-grid" data-tap="brisk" ?data-many=${t.length>9}><table>
    <thead><tr><th scope="col">${s("grid.student")}</th>
      ${t.map(({title:n},c)=>r`<th scope="col" title=${s.say(n)}><b>${c+1}</b><small>${s.say(n)}</small></th>`)}
      ${o?r`<th scope="col" class="fk-last">${o}</th>`:h}
    </tr></thead>
    <tbody @keydown=${Fo}>${R(e,({student:n})=>n,n=>Bt([JSON.stringify(n),s.lang,n===i],()=>l(n)))}</tbody>
  </table></div>`}function Re(s,t,{alone:e,nameOf:a=()=>"",action:o=()=>h}){let{number:i,ask:l,kind:n,varies:c,solution:d,why:u,students:p,tried:f,solved:m,groups:$,guesses:v,written:k}=t,g=ot(s),y=({look:_,label:I,count:tt,students:et,typed:V})=>r`<li data-look=${_}>
    <b>${tt}</b>
    <p>${pt(_==="good"?"right":"wrong")}<span>${s.say(I)}${V.length?r` <small>(${V.map(s.say).join(" \xB7 ")})</small>`:h}</span></p>
    <span class="fk-share"><i style="width:${N(tt/f)}"></i></span>
    ${et.length&&_!=="good"?r`<small class="fk-who">${s.list(et.map(a))}</small>`:h}
  </li>`,S=[s("grid.tried",{tried:f,students:p}),n==="scored"&&s("grid.solved",{n:m}),c&&s("grid.varies")];return r`<article class="fk-by-question" data-question=${i} data-kind=${n}>
    <header><h3><b>${t.label}</b> ${s.say(l)}</h3>${o()}</header>
    <p class="fk-quiet">${S.filter(Boolean).join(" \xB7 ")}${e&&$.length?`. ${s("grid.first")}`:h}</p>
    ${$.length?r`<ul class="fk-groups" aria-label=${s("grid.first")}>${$.map(y)}</ul>`:h}
    ${v&&f?r`<div class="fk-part fk-result"><div class="fk-picture">${Ot(g,v.chart)}</div>
          <div class="fk-small-print">${v.figures.map(({label:_,shown:I})=>r`<p>${s.say(_)}: <b>${s.say(I)}</b></p>`)}
            <details><summary>${s("step.table")}</summary>${ct(g,v.table)}</details></div></div>`:h}
    ${k.length?r`<ul class="fk-writings">${k.map(({student:_,text:I})=>r`<li><p dir="auto">${I}</p>
              ${_===null?h:r`<small><bdi>${a(_)}</bdi></small>${o(_)}`}</li>`)}</ul>`:h}
    ${d?r`<p class="fk-solved">${n==="explain"?h:s("step.solution")} <strong>${s.say(d)}</strong>${u?r`<br>${s.say(u)}`:h}</p>`:h}
  </article>`}var wa=(s,t,e)=>r`<ol class="fk-answered">${t.map(({label:a,ask:o,kind:i,mark:l,tries:n,hint:c,solution:d,why:u})=>{let p=i!=="explain"&&l!=="guessed",f=e&&l!=="right";return r`<li data-mark=${l}>
      <p class="fk-asked"><b>${a}</b> ${s.say(o)}</p>
      <p class="fk-tries"><b>${pt(l)}${Yt(s,l)}</b>${n.map(({text:m,right:$,mistake:v})=>r`<span>${p?pt($?"right":"wrong"):h}<bdi>${s.say(m)}</bdi>${v&&!e?r` <small>(${s.say(v)})</small>`:h}</span>`)}</p>
      ${e&&c?r`<p>${s.say(c)}</p>`:h}
      ${l==="right"||i==="explain"&&!e?h:r`<p class="fk-quiet">${i==="explain"?h:s("step.solution")} <b>${s.say(d)}</b>${f&&u?r`<br>${s.say(u)}`:h}</p>`}
    </li>`})}</ol>`;var ps=!1;function _a(s,t,{name:e,guess:a,kind:o}){return!("fkProjector"in document.documentElement.dataset||A.get("classroom"))||o==="explain"||G()?h:r`<button type="button" class="fk-button fk-ask-class" data-action="ask-class" @click=${async()=>{let n=await s.ask({type:"share",step:t}),c=d=>a&&s.send({type:"class_guess",step:t,name:e,guess:d});try{await(await import(Fs("panel.js"))).ask(n,c,s.setting.model),ps=!1}catch{ps=!0}s.redraw()}}>${s.t("step.ask_class")}</button>
    ${ps?r`<p class="fk-hint" role="alert">${s.t("step.no_class")}</p>`:h}`}var xa={all:[50,0],a:[25,1],A:[75,1],ab:[12.5,2],aB:[37.5,2],Ab:[62.5,2],AB:[87.5,2]};function Aa({t:s,say:t,act:e},{size:a,signs:o,filling:i,runs:l,focus:n,asking:c,groups:d,rates:u}){let p=g=>n!=="all"&&g!=="all"&&[...n].every(y=>g.includes(y)),f=(g,y=null)=>r`<button type="button" data-group=${g} aria-pressed=${g===n&&n!=="all"}
      ?data-within=${p(g)} ?data-asked=${g===c} @click=${()=>e("focus",g)}
      aria-label="${t(d[g].name)}: ${t(d[g].shown)}"
      ><b>${t(d[g].shown)}</b>${y?r`<small>${t(y)}</small>`:h}</button>`,m=l.flatMap(([g,y,S])=>Array.from({length:y},()=>[g,S])),$=Object.entries(xa),v=g=>xa[g.length>1?g[0]:"all"],k=g=>r`<span data-trait=${g}>${t(d[g].name)}</span>`;return r`<div class="fk-crowd" data-size=${a} data-signs=${o} ?data-filling=${i}>
    <div class="fk-people" role="img" aria-label=${s("step.picture")}>
      ${m.map(([g,y])=>r`<i data-cell=${g} data-lit=${y}></i>`)}
    </div>
    <div class="fk-counts">
      <svg viewBox="0 0 100 3" preserveAspectRatio="none" aria-hidden="true">
        ${$.slice(1).map(([g,[y,S]])=>st`<path d="M${v(g)[0]} ${S-.5}L${y} ${S+.5}" />`)}
      </svg>
      ${$.map(([g,[y,S]])=>r`<span style="--x:${y}%;--level:${S}">
          ${u[g]?r`<em>${t(u[g])}</em>`:h}${f(g,d[g==="all"?g:g.slice(-1)].name)}
        </span>`)}
    </div>
    <table class="fk-two-way">
      <tr><td></td><th scope="col">${k("b")}</th><th scope="col">${k("B")}</th><th scope="col">Σ</th></tr>
      ${["a","A",""].map(g=>r`<tr>
          <th scope="row">${g?k(g):"\u03A3"}</th>
          ${["b","B",""].map(y=>r`<td>${f(g+y||"all")}</td>`)}
        </tr>`)}
    </table>
  </div>`}function Sa(s,{x:t,y:e,drag:a,notches:o,reach:i,paths:l,rules:n,dots:c}){let d=p=>{let f=p.currentTarget;p.type==="pointerdown"&&f.setPointerCapture(p.pointerId);let m=p.type==="pointerdown"&&p.pointerType==="touch";if(!a||m||!f.hasPointerCapture(p.pointerId))return;let{left:$,width:v}=f.getBoundingClientRect();s.drag(a,Math.min(Math.max((p.clientX-$)/v,0),1),o)},u=p=>r`<svg viewBox="0 0 1000 1000" preserveAspectRatio="none" style="--reach:${p?1:i}">
      ${l.map(({points:f,look:m})=>m==="band"===p?st`<polyline points=${f} data-look=${m} />`:h)}
    </svg>`;return r`<div class="fk-lines" role="img" aria-label=${s.t("step.picture")}>
    ${lt(s,e.title,l)}
    <div class="fk-field" ?data-drags=${!!a} @pointerdown=${d} @pointermove=${d} @pointerup=${d}>
      ${ye(s,e)} ${u(!0)} ${u(!1)} ${Ct(s,n)}
      ${c.map(p=>r`<i class="fk-dot" data-look=${p.look} style="left:${N(p.x)};bottom:${N(p.y)}"></i>`)}
    </div>
    <p class="fk-ticks">${t.ticks.map(([p,f])=>r`<span style="--at:${p}">${s.say(f)}</span>`)}</p>
    <p class="fk-plot-title">${s.say(t.title)}</p>
  </div>`}var Go=16,Ta=({say:s},{guess:t,exact:e,ends:a})=>r`<div class="fk-gauge">
    <small>${s(a[0])}</small>
    <p style="--guess:${(t??e)?.at??0};--exact:${e?.at??0}">
      ${Object.entries({guess:t,exact:e}).map(([o,i])=>i?r`<span data-look=${o} style="--at:${i.at}"><b>${s(i.label)}</b></span>`:h)}
    </p>
    <small>${s(a[1])}</small>
  </div>`;function Ea({t:s,say:t},{pans:e}){let a=Go*Math.tanh(6*(e[1].share-e[0].share));return r`<div class="fk-balance" role="img" aria-label=${s("step.picture")} style="--tilt:${a}deg">
    <div>
      ${e.map(({label:o,share:i,shown:l},n)=>r`<p data-look=${n?"second":"first"}>
          <i style="--share:${i}"></i><span><b>${t(o)}</b>${t(l)}</span>
        </p>`)}
    </div>
  </div>`}var Na=(s,{key:t,rows:e})=>r`<div class="fk-standings" role="img" aria-label=${s.t("step.picture")}>
    ${lt(s,null,[{look:"band",label:t}])}
    ${e.map(a=>r`<div style="--rate:${a.rate};--low:${a.low};--high:${a.high}">
        ${w(a.art)}<span>${s.say(a.name)}<b>${s.say(a.shown)}</b></span><p><i></i><i></i></p>
      </div>`)}
  </div>`;function Ma({say:s,act:t},{nodes:e,ends:a,names:o,chosen:i}){let l=Math.max(...e.map(f=>f.depth)),n=f=>f?[f.depth/l,(f.from+f.to+1)/2/a.length]:[0,.5],c=e.map(f=>[...n(e[f.parent??-1]),...n(f)]),d=e.map(({lit:f,share:m},$)=>{let[v,k,g,y]=c[$],S=(v+g)/2;return st`<path d="M${v} ${k}C${S} ${k} ${S} ${y} ${g} ${y}" data-lit=${f} style="--share:${m}" />`}),u=e.map((f,m)=>{let[$,v,k,g]=c[m];return r`<b data-lit=${f.lit} style="left:${N(.46*$+.54*k)};top:${N(.42*v+.58*g)}">${s(f.written)}</b>
      <span class=${f.art?"fk-knot":"fk-label"} data-lit=${f.lit} ?data-crossed=${f.crossed} title=${s(f.label)}
        style="left:${N(k)};top:${N(g)}">${f.art?w(f.art):s(f.label)}</span>`}),p=a.map(([f,m],$)=>i?r`<button type="button" aria-pressed=${i.includes($)} aria-label="${s(o[$])}: ${s(f)}"
          @click=${()=>t("path",$)}>${s(f)}</button>`:r`<p><small>${s(o[$])}</small><b>${s(f)}</b><small>${s(m)}</small></p>`);return r`<div class="fk-tree" style="--paths:${a.length}" data-depth=${l} ?data-worded=${!e[0].art}>
    <div aria-hidden="true"><svg viewBox="0 0 1 1" preserveAspectRatio="none">${d}</svg>${u}</div>
    <div class="fk-tips">${p}</div>
  </div>`}function Ca(s,{links:t,room:e,art:a,key:o,guess:i}){let l=Array.from({length:e},(c,d)=>{let{factor:u="",share:p=0,shown:f=""}=t[d]??{};return r`<div ?data-idle=${!u} style="--share:${p};--before:${u?t[d-1]?.share??1:0}">
      <span><span class="fk-knot" data-crossed>${w(a)}</span>${d&&u?"\xD7 ":""}${u}</span>
      <p><i></i><b>${s.say(f)}</b></p>
    </div>`}),n=["marked","good"].map((c,d)=>({look:c,label:o[d]}));return r`<div class="fk-chain" role="img" aria-label=${s.t("step.picture")}>
    ${lt(s,null,n)}
    <div class="fk-links">
      ${l}<span class="fk-over">${i?Ct(s,[{...i,way:"upright",look:"guess"}]):h}</span>
    </div>
  </div>`}var[us,Oa,ms,Xt]=[6,20,15,11];function Wo(s,t){let e=[],[a,o,i]=[0,0,0];for(let[l,n]of t.entries()){for(let[c,d]of n.entries()){let u=s==="vegetable",p=[(Oa-ms)/2+c%ms,Math.floor(c/ms)],f=u?[c,l]:s==="value"?[a+Math.floor(c/us),c%us]:p,m=u?o*Xt+c:i+c;e[d]=`--x:${f[0]};--y:${f[1]};--nx:${m%Xt};--ny:${Math.floor(m/Xt)}`}a+=Math.ceil(n.length/us)+.22,o+=Math.ceil(n.length/Xt),i+=n.length}return e}function zo(s){let t=[...s.currentTarget.querySelectorAll("button")],e=t.indexOf(s.target),a=i=>t[i]?.dataset.kind,o={ArrowRight:e+1,ArrowLeft:e-1,ArrowDown:t.findIndex((i,l)=>l>e&&a(l)!==a(e)),ArrowUp:t.map((i,l)=>l<e&&a(l)!==a(e)).lastIndexOf(!0)}[s.key];if(o!==void 0&&(s.preventDefault(),s.stopPropagation(),!!t[o])){for(let i of t)i.tabIndex=i===t[o]?0:-1;t[o].focus()}}function Ra({t:s,act:t},{order:e,cards:a,groups:o,states:i,keys:l}){let n=Wo(e,o),c=a.map((d,u)=>{let{kind:p,value:f}=j(d),[m,$,v]=[i[u],()=>t("tap",u),r`<b>${f}</b>${w(p)}`];return l?r`<button type="button" tabindex=${u?-1:0} style=${n[u]} data-kind=${p} data-state=${m}
          aria-label=${M(s,d)} aria-pressed=${m==="gone"} @click=${$}>${v}</button>`:r`<span style=${n[u]} data-kind=${p} data-state=${m} @click=${$}>${v}</span>`});return r`<div class="fk-wall" role=${l?"toolbar":"img"} aria-label=${s(l?"step.wall":"step.picture")}
    style="--wide:${Oa};--narrow:${Xt}" @keydown=${l?zo:h}><div>${c}</div></div>`}var Ko={balance:Ea,bars:Ot,chain:Ca,crowd:Aa,gauge:Ta,league:Na,lines:Sa,recap:ea,scene:Gt,table:ct,tree:Ma,wall:Ra},Ba=(s,t)=>Ko[t.type](s,t);function Ia({say:s},t,e,a){let{name:o,type:i}=t,l=s(t.label);return i==="slider"?r`<label class="fk-slider" data-control=${o}>
      <span>${l} <b aria-hidden="true">${s(t.shown)}</b></span>
      <input type="range" min="0" max=${t.last} .value=${B(`${e}`)} aria-valuetext=${s(t.shown)}
        @input=${n=>a(Number(x(n).value))}>
    </label>`:i==="switch"?r`<label class="fk-switch" data-control=${o}>
      <input type="checkbox" role="switch" .checked=${B(e===1)}
        @change=${n=>a(Number(x(n).checked))}>
      <span>${l}</span>
    </label>`:r`<div class="fk-segments" role="group" aria-label=${l} data-control=${o} data-tap="repeat">
    <span aria-hidden="true">${l}${t.options[0].art?r` <b>${s(t.options[t.place].label)}</b>`:h}</span>
    <div>
      ${t.options.map((n,c)=>r`<button type="button" aria-pressed=${c===e} @click=${()=>a(c)}
          aria-label=${n.art?s(n.label):h} title=${n.art?s(n.label):h}
          >${n.art?w(n.art):s(n.label)}</button>`)}
    </div>
  </div>`}function Be(s,t){let e,a=!1,o=(f,m)=>s.send({...f,step:e.name},m),i=f=>`${e.name}/${f}`,l=(f,m)=>o({type:"set",name:f,place:m},{latest:i(f)}),n=f=>{let m=s.client.pending(i(f.name));return(m?.do??m)?.place??f.place},c=(f,m,$)=>{if(e.locked)return;let v=e.controls.find(y=>y.name===f);if(v?.type!=="slider")return;let k=$?.map(y=>Math.abs(y-m)),g=k?k.indexOf(Math.min(...k)):Math.round(m*v.last);g!==n(v)&&l(f,g)},d=f=>{a=f.target.open,s.redraw()},u=(f,m)=>r`<div class="fk-handles" data-tap="repeat">
      ${m.buttons.length?r`<div class="fk-actions">${R(m.buttons,({action:$,value:v})=>`${$}/${v}`,({action:$,value:v,label:k,main:g,off:y,art:S})=>b($,r`${S?w(S):h}${f.say(k)}`,()=>f.act($,v),{main:g&&!y,disabled:y,focus:"first"}))}</div>`:h}
      ${m.controls.map($=>Ia(f,$,n($),v=>l($.name,v)))}
    </div>`,p=({say:f},m)=>r`<div class="fk-figures" aria-live="polite" ?data-many=${m.figures.length>2||!!m.quiz}>
      ${m.figures.map(({name:$,label:v,shown:k,ways:g})=>r`<div data-figure=${$}>
          <p>${f(v)}</p><p><b>${f(k)}</b><small>${g.map(y=>r`<span>${f(y)}</span>`)}</small></p>
        </div>`)}
    </div>`;return{show(f){e=f},view(){let{t:f}=s;if(e.locked)return r`<p class="fk-closed">${w("back")}${f("step.locked")}</p>`;let m={t:f,say:f.say,drag:c,act:(et,V)=>o({type:"do",name:et,value:V})},{name:$,phase:v,bare:k,beside:g,panels:y,quiz:S,remark:_,caption:I,assumes:tt}=e;return r`<div class="fk-part" data-step=${$??h} data-phase=${v??h} ?data-bare=${k}
        aria-busy=${!!(t?t.busy():s.client.frame?.busy)}>
        <div class="fk-picture" ?hidden=${!y.length}>
          <div class="fk-panels" data-tap="repeat" ?data-beside=${g}>${y.map(et=>Ba(m,et))}</div>
          ${I?r`<p class="fk-says" role="status">${m.say(I)}</p>`:h}
          ${e.buttons.length+e.controls.length?u(m,e):h}
        </div>
        <div class="fk-aside">
          ${k?h:r`<p class="fk-remark" role="status">${m.say(_)||h}</p>`}
          ${e.figures.length?p(m,e):h} ${S?ta({send:o},m,S,t?h:_a(s,$,S)):h}
        </div>
        <div class="fk-small-print">
          ${tt?r`<p>${m.say(tt)}</p>`:h}
          ${e.table?r`<details @toggle=${d}><summary>${f("step.table")}</summary>${a?ct(m,e.table):h}</details>`:h}
        </div>
      </div>`}}}function Ie(s,t,e){let o=e&&(s.find(`[data-move="${e}"]`)??s.find(`[data-card="${_t(e).card}"]`))||t&&s.find(`[data-part="${t}"]`);for(let i of s.root.querySelectorAll("[data-pointed]"))i!==o&&i.removeAttribute("data-pointed");o&&o.toggleAttribute("data-pointed",!0)}var[ja,Pa]=["tutorial",1];function je(){let{version:s,chapter:t,step:e,done:a}=A.json(ja)??{};return s===Pa&&Number.isInteger(e)&&Array.isArray(a)?{chapter:t,step:e,done:a}:{chapter:"",step:0,done:[]}}function Pe(s,t,e){let a=[...new Set([...je().done,...e?[s]:[]])];A.set(ja,JSON.stringify({version:Pa,chapter:s,step:t,done:a}))}var jt=class{screen={};board={};listing=!1;read="";alarm=new J;inClass=null;constructor(t){this.host=t}show(t){let e=this.screen.deal===void 0;t.deal===this.screen.deal?this.board.show(t.scene):this.board=new K(this.host,t.scene,a=>this.host.decide({type:"move",move:a})),this.screen=t,e&&this.host.inApp&&!this.inClass&&A.get("show_me")==="true"&&!t.show_me&&this.host.send({type:"show_me",on:!0}),e&&t.ours&&this.resume(),t.ours&&!this.host.client.waiting&&this.keepPlace()}resume(){let{chapter:t,step:e}=je(),{screen:a}=this,o=e>=0&&e<(a.chapters.find(({id:n})=>n===t)?.steps??0),i=this.host.inApp&&t===a.chapter&&a.step===0,l=t!==a.chapter||e!==a.step;o&&l&&(a.resumes||i)&&this.host.decide({type:"go",chapter:t,step:e})}keepPlace(){let{chapter:t,step:e,at_end:a}=this.screen;if(Pe(t,e,e===this.chapter.steps-1&&!a),!this.host.inApp)return;let o=new URL(location.href);o.searchParams.set("chapter",t),o.href!==location.href&&history.replaceState(history.state,"",o)}get chapter(){return this.screen.chapters.filter(({id:t})=>t===this.screen.chapter)[0]}get waits(){return this.board.reveal?"reveal":this.screen.waits_for}turnPage(t){return t<0?this.host.decide({type:"back"}):this.board.reveal?this.board.endReveal():this.host.decide({type:this.screen.at_end&&this.screen.ours?"practise":"next"}),!0}drawn(){let{screen:t,waits:e}=this;this.board.drawn();let a=e!=="bot"&&e!=="reveal";Ie(this.host,a?t.point:null,a?t.hint:null);let o=`${t.chapter} ${t.step}`;a&&o!==this.read&&this.host.inApp&&(this.host.find(".fk-coach-head")?.scrollIntoView({block:"nearest"}),this.read=o),e==="bot"?this.alarm.set(`${this.host.state}`,kt.normal.think,()=>this.host.decide({type:"step"})):this.alarm.clear()}stop(){this.alarm.clear()}say(t){let{t:e}=this.host,a=i=>typeof i=="number"?`${i}`:i.seats?e.list(i.seats.map(l=>bt(e,this.board.scene.seats)[l])):i.cards!==void 0?e("count.cards",{n:i.cards}):i.card?M(e,i.card):e(`a.${i.vegetable}`),{facts:o}=this.screen;return e.say(t).replace(/\{(\w+)\}/g,(i,l)=>Object.hasOwn(o,l)?a(o[l]):i)}options(){let{t}=this.host,{options:e}=this.screen;return r`<div class="fk-options">
      ${e.map(({seat:a,cards:o,tried:i},l)=>{let n=a===null?t("tutorial.nobody"):this.board.names[a];return r`<button type="button" class="fk-button ${i?"fk-tried":""}" data-option=${l}
          data-focus=${l?h:"first"} @click=${()=>this.host.decide({type:"answer",option:l})}>
          ${o===null?n:`${xe(n)}: ${t("count.cards",{n:o})}`}
        </button>`})}
    </div>`}list(){let{t}=this.host,e=this.screen.ours?je().done:this.inClass?.done??[],[a,o]=this.inClass?.within??[0,1/0],i=n=>{this.listing=!1,this.host.decide({type:"go",chapter:n})};return r`<ol class="fk-chapters" @keydown=${n=>n.key==="Escape"&&this.toggleList()}>
      ${this.screen.chapters.map(({id:n,title:c},d)=>r`<li><button type="button" data-chapter=${n} data-done=${e.includes(n)} ?disabled=${d<a||d>o}
          aria-current=${n===this.screen.chapter} data-focus=${n===this.screen.chapter?"grab":h}
          @click=${()=>i(n)}>
          <b>${d+1}</b>${t.say(c)}${e.includes(n)?r`<span class="fk-unseen">, ${t("tutorial.done")}</span>`:h}
        </button></li>`)}
    </ol>`}setShowMe(t){this.host.inApp&&A.set("show_me",`${t}`),this.host.send({type:"show_me",on:t})}toggleList(){this.listing=!this.listing,this.host.redraw()}coach(){let{host:t,screen:e,board:a,waits:o,chapter:i}=this,{t:l}=t,n=o!=="bot"&&o!=="reveal",c=o==="bot"?Ht(l,a.scene,a.names)||"\u2026":"",d=e.notice?.key==="why.this_step"&&e.why,[u,p]=[e.chapters.indexOf(i)+1,e.step===i.steps-1],f=p&&n?"tutorial.next_chapter":"tutorial.next";e.at_end&&e.ours&&(f="tutorial.practise");let m=!(o==="move"||o==="answer")||e.show_me,$=e.at_end&&!e.ours&&n;return r`<div class="fk-coach">
      <div class="fk-coach-head">
        <h2>${e.chapters.length>1?`${u}. `:""}${l.say(i.title)}</h2>
        <p class="fk-dots" role="img" aria-label=${l("tutorial.position",{step:e.step+1,length:i.steps})}>
          ${Array.from({length:i.steps},(v,k)=>r`<i class=${k<=e.step?"fk-reached":""}></i>`)}
        </p>
      </div>
      <div class="fk-caption" aria-live="polite">
        ${e.praised&&o!=="bot"?r`<b class="fk-praise">${l("tutorial.praise")}</b>`:h}
        ${n?T(`${e.chapter} ${e.step}`,r`<span>${this.say(e.say)}</span>`):r`<span class="fk-quiet" aria-hidden="true">${c}</span>`}
      </div>
      ${o==="answer"?this.options():h}
      <p class="fk-notice" role="alert">${d?this.say(d):F(l,e.notice)}</p>
      <div class="fk-pager">
        <div class="fk-actions" data-tap="brisk">
          ${b("back",l("tutorial.back"),()=>this.turnPage(-1),{disabled:u===1&&e.step===0})}
          ${b("next",l(f),()=>this.turnPage(1),{main:m,disabled:$,focus:o==="bot"?"wait":m?"first":void 0})}
        </div>
        <div class="fk-actions">
          ${e.chapters.length>1?b("chapters",l("tutorial.chapters"),()=>this.toggleList()):h}
          ${D("show_me",l("tutorial.show_me"),e.show_me,v=>this.setShowMe(v))}
          ${Q(t)}
        </div>
      </div>
    </div>`}view(){let{board:t,screen:e,waits:a}=this,{t:o}=this.host;if(this.listing)return r`<div class="fk-setup">
        <h2>${o("tutorial.chapters")}</h2>${this.list()}
        <div class="fk-actions">${b("close",o("tools.to_tutorial"),()=>this.toggleList())}</div>
      </div>`;let i=a==="move"&&t.scene.accusable?r`<div class="fk-bar">${ds(t)}</div>`:h;return r`<div class="fk-table fk-tutorial" role="group" aria-label=${o("board.label")} data-waits=${a}
      data-state=${this.host.state} data-chapter=${e.chapter} data-step=${e.step}>
      ${this.coach()}
      ${t.felt(t.scene.result?dt(t,h):null)}
      ${ht(t,{bar:i})}
      ${t.announcer("")}
    </div>`}};var Qt=document.documentElement,Jo={ArrowRight:1,PageDown:1,ArrowLeft:-1,PageUp:-1},fs=class{constructor(t,e){this.setting=t,this.client=t.client,this.inApp="fkApp"in Qt.dataset,this.root=document.createElement("div"),this.root.className="fk fk-widget",this.root.dataset.lmSuppressShortcuts="true",be(this.root),this.t=this.#t(),this.component=e(this)}#t(){let t=[this.chosenLanguage,this.inApp?Qt.lang:null,...navigator.languages],e=this.inApp?void 0:document.body.dataset.jpThemeLight,a=e?e==="false":matchMedia("(prefers-color-scheme: dark)").matches;return this.root.dataset.theme=Qt.dataset.fkTheme??(a?"dark":"light"),this.root.lang=na(this.setting.catalogue,t),ra(this.setting.catalogue,this.root.lang)}adapt(){this.t=this.#t(),this.redraw()}get chosenLanguage(){return this.setting.model?.get("lang")??null}get state(){return this.client.frame?.state}send=(t,e)=>es(this.client.send(t,e));decide=t=>es(this.client.decide(t));ask=t=>this.client.ask(t);#e=null;update=()=>{let{frame:t,connected:e}=this.client,[a,o]=[t!==this.#e,this.#e];this.#e=t,this.root.toggleAttribute("data-connected",e),!(t&&a&&this.component.show(t.screen)===!1&&o)&&this.redraw()};onKey=t=>{let e=Jo[t.key],a=t.target.matches("select, textarea, input[type=text], [type=range]"),o=!(t.altKey||t.ctrlKey||t.metaKey||t.shiftKey);e&&o&&(!a||t.key.startsWith("Page"))&&this.component.turnPage?.(e)&&t.preventDefault()};speak(t){this.setting.model?.set("lang",t),this.setting.model?.save_changes()}get focused(){return this.root.contains(document.activeElement)}redraw(){if(!this.#e){let i=this.inApp?h:r`<p class="fk-quiet" role="status">${this.t("tools.opening")}</p>`;return void X(this.component.opening?.()??i,this.root)}let t=this.focused,e=this.find('[data-focus="grab"]');X(this.component.view(),this.root);let a=this.find('[data-focus="grab"]'),o=!this.focused||document.activeElement?.matches('[data-focus="wait"], :disabled');t&&a&&(a!==e||o)?a.focus():t&&o&&(this.find('[data-focus="first"]')??this.find('[data-focus="wait"]'))?.focus({preventScroll:!0}),this.component.drawn?.()}find(t){return this.root.querySelector(t)}};function Le(s,t,e){let a=new fs(e,s),o=()=>a.adapt(),i=new MutationObserver(o);i.observe(Qt,{attributeFilter:["lang","data-fk-theme"]}),i.observe(document.body,{attributeFilter:["data-jp-theme-light"]});let l=e.client.subscribe(a.update);e.model?.on("change:lang",o);let n=a.inApp?Qt:a.root;n.addEventListener("keydown",a.onKey),t.classList.add("fk-holder"),t.append(a.root),a.update();let c=()=>{i.disconnect(),n.removeEventListener("keydown",a.onKey),l(),e.model?.off("change:lang",o),a.component.stop?.()};return{host:a,component:a.component,stop:c}}function Zt(s,t={}){let e=async()=>({});return Object.assign(Object.create(s),{send:e,decide:e,redraw:()=>s.redraw()},t)}var Yo=200;function Xo(s,{step:t,tutorial:e}){if(!t&&!e)return h;let a=e?new jt(Zt(s)):Be(Zt(s),{busy:()=>!1});return a.show(e??t),r`<figure class="fk-their-screen"><figcaption>${s.t("pace.screen")}</figcaption><div inert>${a.view()}</div></figure>`}function La(s,t){let{host:e,send:a}=s.teacher,{t:o}=e,{steps:i,overview:l}=s.activity,{student:n,place:c,answers:d,says:u,note:p}=t,f=l?.needs.find(k=>k.student===n&&(k.place===c||k.asking)),m=async k=>{k.preventDefault();let g=e.find("[name=note]"),y=g.value.trim();g.value="",y&&(await a({type:"steer",student:n,note:y})).failed&&(g.value=y)},$=(k,g,y)=>r`<button type="button" class="fk-button" data-tap="repeat" aria-label=${g} aria-disabled=${!i[c+k]}
      @click=${()=>i[c+k]&&s.look("grid",n,c+k)}>${y}</button>`,v=()=>s.look("grid");return r`<section class="fk-teach-card fk-open-cell" data-student=${n}
    @keydown=${k=>k.key==="Escape"&&v()}>
    <header>
      <h3 tabindex="-1" data-focus="grab"><bdi>${s.nameOf(n)}</bdi> <small>${c+1}. ${o.say(i[c].title)}</small></h3>
      <div class="fk-actions">${$(-1,o("course.back"),"\u2190")}${$(1,o("course.next"),"\u2192")}${b("close-cell",o("grid.back"),v)}</div>
    </header>
    ${f?r`<p class="fk-notice">${o.say(f.reason)} ${f.asking?b("helped",o("pace.helped"),()=>a({type:"steer",student:n})):h}</p>`:h}
    ${T(n,r`<form class="fk-note-form" @submit=${m}>
        <input type="text" name="note" dir="auto" maxlength=${Yo} autocomplete="off" aria-label=${o("pace.note")} placeholder=${o("pace.note")}
          @keydown=${k=>k.key==="Enter"&&!k.isComposing&&m(k)}>
        <button class="fk-button fk-main" data-action="note">${o("pace.send")}</button>
      </form>`)}
    <p class="fk-quiet" role="status">${p?o("pace.unread",{note:p}):h}</p>
    ${u?r`<p>${o.say(u)}</p>`:h} ${d.length?wa(o,d):h} ${Xo(e,t)}
  </section>`}function qa(s){let{teacher:t,activity:e}=s,{host:a,send:o}=t,{t:i}=a,{steps:l,solutions:n}=e,c=l.map(({title:$},v)=>[`${v}`,`${v+1}. ${i.say($)}`]),[d,u]=a.client.pending("within")?.within??e.within,p=$=>o({type:"steer",within:$},{latest:"within"}),f=($,v,k,g)=>r`<label><span>${v}</span>${O($,v,c,`${k}`,y=>g(Number(y)))}</label>`,m=$=>o({type:"steer",solutions:x($).checked},{latest:"solutions"});return r`<div class="fk-teach-card fk-pace">
    <h3>${i("pace.title")}</h3>
    ${f("from",i("pace.from"),d,$=>p([$,Math.max($,u)]))}
    ${f("to",i("pace.to"),u,$=>p([Math.min($,d),$]))}
    <div>
      ${b("gather",i("pace.gather"),()=>o({type:"steer",gather:s.gatherAt}))}
      ${O("gather",i("pace.gather"),c,`${s.gatherAt}`,$=>Object.assign(s,{gatherAt:Number($)}))}
    </div>
    ${n===null?h:r`<label class="fk-check"><input type="checkbox" name="solutions" @change=${m}
          .checked=${B(a.client.pending("solutions")?.solutions??n)}>${i("pace.solutions")}</label>`}
  </div>`}function Da(s,t){let{t:e}=s.teacher.host;return r`<div class="fk-teach-card fk-needs">
    <h3>${e("pace.needs")} ${t.length?r`<b>${t.length}</b>`:h}</h3>
    ${t.length?h:r`<p class="fk-quiet">${e("pace.nobody")}</p>`}
    <ul>${R(t,({student:a})=>a,({student:a,place:o,reason:i,asking:l})=>r`<li ?data-asking=${l}>
        <button type="button" data-need=${a} @click=${()=>s.look("grid",a,o)}>
          <b><bdi>${s.nameOf(a)}</bdi>:</b> ${e.say(i)}</button></li>`)}</ul>
  </div>`}var qe=class{constructor(t){this.host=t,this.picture=Be(Zt(t),{busy:()=>!1})}pool(t,{place:e,students:a,step:o},i=h){let{t:l}=this.host;return this.picture.show(o),r`<article class="fk-by-question fk-pool" data-students=${a}>
      <header><h3><b>${e+1}.</b> ${l.say(t[e].title)}</h3>${i}</header>
      <p class="fk-quiet">${a?l("pace.pooled",{n:a}):l("pace.no_trials")}</p>
      ${a?this.picture.view():h}
    </article>`}view(t,e){let{t:a}=this.host;if(e.type==="pool")return this.pool(t,e);if(e.type==="question")return Re(a,e.question,{alone:!0});let o=Math.max(1,...e.counts);return r`<article class="fk-by-question fk-where"><header><h3>${a("pace.where")}</h3></header>
      <ul class="fk-groups">${e.counts.map((i,l)=>r`<li data-look="good"><b>${i}</b><p>${l+1}. ${a.say(t[l].title)}</p>
          <span class="fk-share"><i style="width:${N(i/o)}"></i></span></li>`)}</ul>
    </article>`}};var De=class{gatherAt=0;#t=null;constructor(t,e){this.teacher=t,this.activity=e,this.slides=new qe(t.host)}nameOf=t=>{let{host:e,students:a}=this.teacher,o=a.find(i=>i.number===t);return o?L(e.t,o):Vt(e.t,t)};look=(t,e,a)=>this.teacher.send({type:"look",view:t,student:e,place:a},{latest:"look"});drawn(){let{overview:t}=this.activity;!t?.cell&&this.#t&&this.teacher.host.find(this.#t)?.focus(),this.#t=t?.cell?`tr[data-student="${t.cell.student}"] [data-place="${t.cell.place}"]`:null}projectButton(t,e="pace.project"){let{host:a,send:o}=this.teacher;return b("project",a.t(e),()=>o({type:"steer",project:t}))}controls(){let{host:t,send:e}=this.teacher,{t:a}=t,{projected:o,slide:i,told:l}=this.activity;return o?r`${l===null?h:b("tell",a(l?"pace.hide_answer":"pace.show_answer"),()=>e({type:"steer",told:!l}))}
      ${b("unproject",a(i?"grid.back":"pace.unproject"),()=>e({type:"steer",project:null}),{main:!0,focus:i?"grab":void 0})}`:h}grid({rows:t}){let{host:e,students:a}=this.teacher,{t:o}=e,{steps:i,kind:l}=this.activity;if(!t.length)return r`<p class="fk-notice">${o("pace.empty")}</p>`;let n=new Set(a.filter(({away:u})=>u).map(({number:u})=>u)),c=t.map(u=>({...u,name:this.nameOf(u.student),aside:n.has(u.student)?o("teach.away"):""})),d=r`<li><i class="fk-mark" data-here></i>${o("grid.here")}</li>`;return r`${ka(o,l==="lesson"?["right","wrong","shown","written","done","untouched"]:["right","wrong","shown","untouched"],d)}
      ${ya(o,i,c,(u,p)=>this.look("grid",u,p))}`}content(t){let{t:e}=this.teacher.host,{steps:a}=this.activity,{cell:o,questions:i,pool:l,pools:n}=t;if(o)return La(this,o);if(l){let c=n.map(p=>[`${p}`,`${p+1}`]),d=p=>this.look("pool",void 0,Number(p)),u=n.length>1?W("pool",e("course.steps"),c,`${l.place}`,d):h;return this.slides.pool(a,l,r`${u}${this.projectButton({pool:l.place})}`)}return i.length?r`<p class="fk-quiet">${e("grid.first")}</p>${i.map(c=>Re(e,c,{nameOf:this.nameOf,action:d=>this.projectButton({question:c.number,student:d},d?"pace.project_one":void 0)}))}`:this.grid(t)}view(){let{t}=this.teacher.host,{steps:e,slide:a,overview:o,kind:i}=this.activity;if(!o)return a?this.slides.view(e,a):h;let l=[["grid",t("grid.grid")],["questions",t("grid.questions")],["pool",t("pace.trials")]];return r`<div class="fk-views">
        ${i==="lesson"?W("view",t("grid.view"),l.slice(0,o.pools.length?3:2),o.view,n=>this.look(n)):h}
        ${o.view==="grid"&&!o.cell&&!this.teacher.teaching?.second_screen?this.projectButton({},"pace.project_where"):h}
      </div>
      ${this.content(o)}`}side(t){let{host:e,roster:a}=this.teacher,{t:o}=e,{overview:i,kind:l}=this.activity;if(!i)return h;let{room:n,second_screen:c}=t,{projected:d,question:u}=this.activity,p=r`<div class="fk-teach-card fk-on-wall">
      <h3>${o("pace.on_wall")}${u?r`: ${o("step.question",{n:u})}`:h}</h3><div class="fk-actions">${this.controls()}</div></div>`;return r`${d?p:h}${Da(this,i.needs)} ${n.open?r`${qa(this)}${rt(this.teacher,n,!1)}`:h}
      <div class="fk-side-links">
        ${c?r`<p role="status">${o("pace.second_open")}</p>`:r`<a href="${E()}teach/projector" target="flunkern-projector" data-action="second-screen">${o("pace.second_screen")}</a>`}
        ${l==="lesson"?r`<a href="${E()}marks?class=${n.code}" target="_blank" data-action="marks">${o("teach.marks")}</a>`:h}
      </div>
      <details class="fk-roster-fold"><summary>${o("pace.roster")}</summary>${a.view(t)}</details>`}};var $s="fkSecondScreen"in document.documentElement.dataset;function Ua(){let s=null,t={load:()=>({code:s??A.get("classroom"),projector:$s}),save(e){s=e.code}};return new Nt(Gs("teach/socket"),{memory:t,outbox:{store:Ws,key:"teach.outbox"}})}var Ue=class{screen=null;asking=null;tables=null;watching=null;constructor(t,e){this.host=t,this.replay=e,this.classes=new Ae(this),this.files=new Te(t),this.lobby=new Ee(this),this.roster=new Ne(this)}get teaching(){return this.screen?.room?this.screen:null}get room(){return this.teaching?.room}get activity(){return this.teaching?.activity}get students(){return this.teaching?.students??[]}send=(t,e)=>this.host.send({...t,activity:this.activity?.number},e);opening=()=>this.view();#t=!1;async checkServer(){(await ue(`${E()}teach/texts`).then(e=>e.json()).catch(()=>null))?.en||this.screen||(this.host.client.close(),this.#t=!0,this.host.redraw())}start=(t,e)=>this.send({...e,type:"start",kind:t,after:this.teaching?.activities.length});show(t){let e={room:this.room,activity:this.activity};this.screen=t;let{room:a,activity:o}=this;!$s&&(a?.code!==e.room?.code||a?.open!==e.room?.open)&&(A.set("classroom",a?.open?a.code:""),dispatchEvent(new Event("storage"))),(a?.code!==e.room?.code||o?.number!==e.activity?.number)&&(this.stop(),this.files.notice=null,this.lobby.chosen=this.asking=this.tables=this.watching=null),(o?.kind==="lesson"||o?.kind==="tutorial")&&(this.watching??=new De(this,o),this.watching.activity=o),o?.kind==="ask"&&(this.asking??=new we(this,o),this.asking.activity=o),o?.kind==="tables"&&(this.tables??=new Oe(this,o),this.tables.show(o))}drawn(){this.tables?.playing.drawn(),this.watching?.drawn()}stop(){this.tables?.playing.stop()}controls({status:t}){let{t:e}=this.host,a=i=>()=>this.send({type:"status",status:i}),o=t==="paused";return this.watching&&t!=="ended"?r`${this.watching.activity.slide?this.watching.controls():h}
        ${b("pause",e(o?"tools.resume":"pace.pause"),a(o?"running":"paused"),{main:o})}
        ${this.watching.activity.slide?h:this.toLobby()}`:r`
      ${t==="ended"?r`<span class="fk-ended">${e("teach.ended")}</span>`:r`${b("pause",e(o?"tools.resume":"tools.pause"),a(o?"running":"paused"),{main:o})}
            ${this.ending?b("really-end",e("teach.really_end"),a("ended"),{main:!0,focus:"grab"}):b("end",e("teach.end"),this.end)}`}
      ${this.toLobby()}`}toLobby(){let{host:t}=this,{t:e}=t,a=async()=>{let o=this.watching&&this.activity?.status==="running"&&this.students.some(({away:l})=>!l),i={title:e("pace.leave"),text:e("pace.leave_about"),choices:{leave:e("pace.set_aside")}};(!o||await nt(t,i))&&this.send({type:"turn_to",number:null})};return b("lobby",e("teach.activities"),a,{focus:"wait"})}#e;get ending(){return this.#e===this.activity?.number}end=()=>{let{activity:t}=this;if(!(t?.kind==="tables"&&t.tables.some(a=>a.turn!==null)||t?.kind==="duel"&&t.waiting.length>0))return void this.send({type:"status",status:"ended"});this.#e=t?.number,this.host.redraw(),setTimeout(()=>{this.#e=void 0,this.host.redraw()},5e3)};head(t,e){let{t:a}=this.host,{activity:o}=this;return r`<div class="fk-teach-head">
      <h2 tabindex="-1" data-focus="wait">${o?o.kind==="lesson"?a.say(o.title):a(Jt[o.kind]):r`<bdi>${t.title||a("teach.untitled")}</bdi>`}
        ${St(a,t.simulated)}</h2>
      <div class="fk-actions">
        ${o?this.controls(o):b("classes",a("teach.classes"),()=>this.send({type:"enter"}))}${e}
      </div>
    </div>`}activityStage(t){switch(t.kind){case"ask":return this.asking?.view();case"draw":return pa(this,t);case"duel":return ua(this,t);case"tables":return this.tables?.view();default:return this.watching?.view()}}side(t){let{room:e,activity:a}=t;if(this.watching?.activity.overview)return this.watching.side(t);let o=a&&e.open&&(!this.watching||this.watching.activity.slide?.type==="progress");return r`${o?rt(this,e,!1):h}${this.watching?h:this.roster.view(t)}`}view(t=h){let{t:e}=this.host,{screen:a}=this;if(this.#t)return r`<p class="fk-notice" role="alert">${e("teach.needs_app")}</p>`;let o=this.host.client.trouble?e(this.host.client.trouble):he(e,a?.notice??null),i=r`<p class="fk-notice fk-offline" role="alert">${o}</p>`;if($s&&!a?.room)return r`${i}<p class="fk-notice">${e("pace.second_waits")}</p>`;if(!a?.room)return r`<div class="fk-teach fk-no-class">${i}${a?this.classes.view(a,t):r`<p role="status">${e("teach.connecting")}</p>${t}`}</div>`;let{room:l,activity:n}=a,c=b("reopen",e("teach.reopen"),()=>this.send({type:"open",on:!0}),{main:!0});return r`<div class="fk-teach" data-code=${l.code} data-activity=${n?.kind??"lobby"} data-status=${n?.status??h}
      ?data-paced=${!!this.watching} ?data-slide=${!!this.watching?.activity.slide}>
      ${i}${this.head(l,t)}
      <div class="fk-teach-stage">
        ${l.open?h:r`<p class="fk-notice fk-closed-class">${e("teach.closed")} ${c}</p>`}
        ${T(n?.number,n?this.activityStage(n):this.lobby.view(a))}
      </div>
      <div class="fk-teach-side">${this.side(a)}</div>
    </div>`}};var Qo=()=>`${location.origin}${document.documentElement.dataset.fkApp}`,gs=()=>`game@${document.documentElement.dataset.fkApp}`,Zo=()=>new URL(A.get(gs())??"",`${Qo()}play`);function Ha(s){let t=new URLSearchParams(location.search).get("game"),e=location.pathname.slice(E().length).split("/")[0];s?A.set(gs(),`${e}${G()?"/":""}${location.search}`):Zo().searchParams.get("game")===t&&A.set(gs(),"")}var ti=1e6;function He(s,t){let e=async()=>{let{t:a}=s,o={title:a("tools.shows_hands.title"),text:a("tools.shows_hands.about"),choices:{save:a("tools.download")}};if(t&&!await nt(s,o))return;let i=await s.ask({type:"download"});if(!i)return;let l=a(JSON.parse(i).simulated?"tools.file.simulated":"tools.file.game");Se(ca(l,"json"),i,"application/json")};return b("download",s.t("tools.download"),e)}function Ve(s,t=s.t("tools.open")){return $e(t,".json,.txt,application/json",async e=>{let a=await e.slice(0,ti+1).arrayBuffer().catch(()=>new ArrayBuffer(0));s.send({type:"open"},{bytes:a})})}var ei=["none","7 4","2 4","10 4 2 4","14 5","4 3"],Va=s=>`stroke:var(--seat-${s});stroke-dasharray:${ei[s]}`;function Fa(s,t,e,a,o){let i=Math.max(t.length,1),l=t.quiz?t.step:i,n=t.sizes.filter(([m])=>m<=l),c=Math.max(1,...n.flatMap(([,...m])=>m)),d=m=>100*m/i,u=()=>e.map((m,$)=>{let v=n.map(([k,...g])=>`${d(k)},${100-100*g[$]/c}`);return st`<polyline points=${v.join(" ")} style=${Va($)} />`}),p=(m,$)=>$.filter(v=>v<=l).map(v=>r`<i class=${m} style="left:${d(v)}%"></i>`),f=s("replay.position",{step:a,length:t.length});return r`<div class="fk-chart">
    <div class="fk-axis" aria-hidden="true"><span>${c}</span><span>0</span></div>
    <div class="fk-plot">
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">${Bt([t.deal,l],u)}</svg>
      <div class="fk-marks">
        ${p("fk-mark-accusation",t.accusations.map(([m])=>m))}${p("fk-mark-lie",t.unnoticed)}
      </div>
      <span class="fk-cursor" style="left:${d(a)}%"></span>
      <input type="range" min="0" max=${t.length} .value=${B(`${a}`)} aria-label=${s("replay.timeline")}
        aria-valuetext=${f} @input=${m=>o(Number(x(m).value))}>
    </div>
    <ul class="fk-key" aria-label=${s("replay.timeline")}>
      <li><b>${s("replay.timeline")}</b></li>
      ${e.map((m,$)=>r`<li>
          <svg viewBox="0 0 26 6" aria-hidden="true"><path d="M0 3h26" style=${Va($)} /></svg><bdi>${m}</bdi>
        </li>`)}
      <li><i class="fk-mark-accusation"></i>${s("replay.accusation")}</li>
      ${t.unnoticed.length?r`<li><i class="fk-mark-lie"></i>${s("log.unnoticed")}</li>`:h}
    </ul>
  </div>`}var bs=s=>Math.round(100*s);function Ga(s,t){let{action:e,card:a,claim:o}=_t(t);return e==="concede"?s("board.concede"):e==="accuse"?s(a?"reveal.shout_double":"reveal.shout"):o?s("review.as",{card:M(s,a),claim:s(`a.${o}`)}):M(s,a)}function si(s,{number:t,move:e,other:a,chance:o,other_chance:i,noise:l,lie:n,verdict:c,own:d,met:u},p){let f=($,v)=>r`<p class="fk-chance" style="--share:${v}">
    <span>${$}</span><b>${s("review.wins",{n:bs(v)})}</b>
  </p>`,m=s(u?"review.met":"review.passed",{verdict:u?s(`verdict.${u}`):""});return/^concede|^play (choice|reverse|double)/.test(e)&&(m=""),d&&(m=s("review.own",{n:bs(n??0),verdict:s(`verdict.${d}`)})),r`<li data-verdict=${c}>
    <h4>${s("review.move",{n:t})}: ${s(`review.${c}`)}</h4>
    ${f(s("review.chosen",{move:Ga(s,e)}),o)}${f(s("review.instead",{move:Ga(s,a)}),i)}
    <small>${s("review.noise",{n:bs(l)})} ${m}</small>
    ${b("look",s("review.look"),()=>p(t))}
  </li>`}function Wa(s,t,e,{choose:a,look:o,close:i}){let{judged:l,total:n,calibration:c}=t,d={better:0,worse:0,equal:0,...t.verdicts},u=e.map((p,f)=>[`${f}`,p]);return r`<div class="fk-setup fk-review" data-done=${l===n}>
    <div class="fk-setup-head">
      <h2 tabindex="-1" data-focus="first">${s("review.title")}</h2>
      <div class="fk-actions">
        ${O("reviewed",s("review.whose"),u,`${t.seat}`,p=>a(Number(p)))}
        ${b("back",s("tools.to_replay"),i)}
      </div>
    </div>
    ${l<n?r`<label>${s("review.working",{judged:l,total:n})}<progress max=${n} value=${l}></progress></label>`:h}
    <p role="status">${l<n?h:s("review.summary",{total:n,...d})}</p>
    ${t.skipped?r`<p>${s("review.skipped",{n:t.skipped})}</p>`:h}
    ${n?r`<h3>${s("review.top")}</h3>`:h}
    <ol class="fk-decisions">${t.top.map(p=>si(s,p,o))}</ol>
    <h3>${s("review.estimates")}</h3>
    <div>
      ${c.map(p=>r`<p>${s("review.band",p)}</p>`)}
      <small>${s(c.length?"review.too_few":"review.no_estimates")}</small>
    </div>
    <small>${s("review.method",{worlds:t.worlds,bluff:t.bluff})}</small>
  </div>`}var ai={short:"carrot",bomb:"bomb",points:"aubergine"},oi={earlier_accusation:"M6 5v14M19 5l-9 7 9 7z",earlier:"M15 5l-7 7 7 7",play:"M8 5l11 7-11 7z",pause:"M8 5v14M16 5v14",later:"M9 5l7 7-7 7",later_accusation:"M18 5v14M5 5l9 7-9 7z"},Fe=class{screen={};board=null;choosing=!1;reviewing=!1;playing=!1;drama=void 0;alarm=new J;constructor(t){this.host=t}show(t){t.scene&&this.board&&t.deal===this.screen.deal?this.board.show(t.scene,this.drama):t.scene&&(this.board=new K(this.host,t.scene,null),this.choosing=this.reviewing=this.playing=!1),this.screen=t,this.host.client.waiting||(this.drama=void 0)}get step(){return this.host.client.pending("seek")?.step??this.screen.step}openReview({scene:t}){let e=Math.max(t.seats.findIndex(a=>!a.bot),0);this.change({reviewing:!0,playing:!1}),this.screen.review||this.host.send({type:"review",seat:this.screen.seat??e})}change(t){Object.assign(this,t),this.host.redraw()}seek(t,e){t<0||t>this.screen.length||t===this.step||(this.host.send({type:"seek",step:t},{latest:"seek"}),this.change({drama:e}))}turnPage(t){return!this.board||this.choosing||this.reviewing?!1:(t>0&&this.board.reveal?this.board.endReveal():this.seek(this.step+t,t>0?void 0:!1),!0)}jump(t){this.drama=!0,this.host.send({type:"jump",forward:t})}drawn(){let{board:t,screen:e}=this;t?.drawn(),!this.playing||this.choosing||e.asking&&!t?.reveal||this.host.client.waiting?this.alarm.clear():t?.reveal?this.alarm.set(`reveal ${e.step}`,kt.normal.reveal,()=>t.endReveal()):e.step===e.length?this.change({playing:!1}):this.alarm.set(`move ${e.step}`,kt.normal.think,()=>this.turnPage(1))}stop(){this.alarm.clear()}chooser(){let{host:t,screen:e}=this,{t:a}=t;return r`<div class="fk-setup fk-chooser">
      <div class="fk-setup-head"><h2 tabindex="-1" data-focus="first">${a("replay.choose")}</h2>${Q(t)}</div>
      <div class="fk-examples">
        ${e.examples.map(o=>r`<button type="button" data-example=${o} @click=${()=>this.host.send({type:"example",name:o})}>
            ${w(ai[o])}<b>${a(`replay.${o}.title`)}</b><small>${a(`replay.${o}.about`)}</small>
          </button>`)}
      </div>
      <div class="fk-actions">
        ${Ve(t)}
        ${this.board?b("back",a("tools.to_replay"),()=>this.change({choosing:!1})):h}
      </div>
      <small>${a("replay.upload_about")}</small>
      <p class="fk-notice" role="alert">${F(a,e.notice)}</p>
    </div>`}transport(t){let{t:e}=this.host,{length:a}=this.screen,o=this.step,i=(c,d,u,p)=>{let f=r`<svg viewBox="0 0 24 24" role="img" aria-label=${d}><title>${d}</title><path d=${oi[c]} /></svg>`;return b(c,f,u,{disabled:p,main:c==="later",focus:c==="later"?"first":void 0})},l=o===a&&!t.reveal,n=()=>this.change({playing:!this.playing});return r`<div class="fk-transport">
      ${Fa(e,this.screen,t.names,o,c=>this.seek(c,!1))}
      <div class="fk-keys" data-tap="repeat">
        <p>${e("replay.position",{step:o,length:a})}</p>
        ${i("earlier_accusation",e("replay.earlier_accusation"),()=>this.jump(!1),o===0)}
        ${i("earlier",e("replay.earlier"),()=>this.turnPage(-1),o===0)}
        ${i(this.playing?"pause":"play",e(this.playing?"tools.pause":"replay.play"),n,l)}
        ${i("later",e("replay.later"),()=>this.turnPage(1),l)}
        ${i("later_accusation",e("replay.later_accusation"),()=>this.jump(!0),o===a)}
      </div>
    </div>`}question({scene:t,names:e}){let{t:a}=this.host,o={name:e[t.turn],accused:e[t.previous],claim:a(`a.${t.claim}`)},i=l=>()=>this.host.decide({type:"guess",accuse:l});return r`<div class="fk-bar fk-question">
      <div class="fk-prompt" role="status"><h2>${a("replay.quiz")}</h2><p>${a("replay.question",o)}</p></div>
      <div class="fk-actions">
        ${b("doubt",a("reveal.shout"),i(!0),{main:!0})}${b("believe",a("replay.believe"),i(!1),{main:!0})}
      </div>
    </div>`}async branch({newest:t,names:e}){let{host:a,screen:o}=this,{t:i}=a;this.change({playing:!1});let l=t.seats.every(d=>d.bot),n=d=>l?d===(t.viewer??t.turn):!t.seats[d].bot,c=await nt(a,{title:i("replay.who_plays"),text:`${i("replay.who_plays_about")} ${o.running?i("replay.replaces"):""}`,fields:r`<div>${e.map((d,u)=>r`<label class="fk-check"><input type="checkbox" name="people" value=${u} ?checked=${n(u)}><bdi>${d}</bdi></label>`)}</div>`,choices:{branch:i("replay.branch")}});c&&a.decide({type:"branch",people:c.typed.getAll("people").map(Number)})}tools(t){let{host:e,screen:a}=this,{t:o}=e,i=t.names.map((n,c)=>[`${c}`,o("replay.as_seen",{name:n})]),l=n=>this.host.send({type:"watch",seat:n?Number(n):null});return r`<div class="fk-tools">
      ${O("seat",o("replay.view"),[["",o("replay.all_up")],...i],`${a.seat??""}`,l)}
      ${D("quiz",o("replay.quiz"),a.quiz,n=>this.host.send({type:"quiz",on:n}))}
      <div class="fk-actions">
        ${b("branch",o("replay.branch"),()=>this.branch(t),{disabled:!!t.newest.result})}
        ${b("review",o("review.open"),()=>this.openReview(t))}
        ${He(e)}${b("other",o("replay.another"),()=>this.change({choosing:!0}))}
        ${a.running&&a.home!=="table"?b("table",o("tools.to_table"),()=>this.host.send({type:"table"})):h}
        ${ge(e,a)}${Q(e)}
      </div>
    </div>`}view(){let{board:t,screen:e}=this,{t:a}=this.host;if(!t||this.choosing)return this.chooser();let{scene:o,names:i,reveal:l}=t;if(this.reviewing&&e.review){let{seat:c}=e.review;return Wa(a,e.review,i,{choose:d=>this.host.send({type:"review",seat:d}),close:()=>this.change({reviewing:!1}),look:d=>{this.change({reviewing:!1}),this.host.send({type:"watch",seat:c}),this.seek(d,!1)}})}let n=e.asking&&!l;return r`<div class="fk-table fk-replay fk-open" role="group" aria-label=${a("board.label")} data-step=${e.step}>
      ${t.felt(o.result?dt(t,h):null,F(a,e.notice))}
      ${this.transport(t)}
      ${ht(t,{notice:l?"":F(a,e.notice),bar:n?this.question(t):h})}
      <div class="fk-side">${It(a,o,i)}${this.tools(t)}</div>
      ${t.announcer()}
    </div>`}};var ii=[5,20,35,50,65,80,95];function ni({host:{t:s},scene:t,names:e},a,o="coach.counted"){let{lie:i,truth:l,bomb:n,forced:c,gain:d,loss:u,estimate:p}=a,f=e[t.previous],m=t.log.at(-1),$=m?.type==="play"&&m.named,v=g=>s("count.cards",{n:Math.round(g)}),k=g=>g<i?"lie":g<i+n?"bomb":"truth";return r`
    <div class="fk-hundred" aria-hidden="true">${Array.from({length:100},(g,y)=>r`<i data-is=${k(y)}></i>`)}</div>
    <div role="status">
      <h3>${s("coach.lie",{n:i})}</h3>
      <p>${s("coach.rest",{truth:l,bomb:n})} ${p===null?h:r`<b>${s("coach.yours",{n:p})}</b>`}</p>
      <p>${d===null?h:s("coach.gain",{name:f,cards:v(d)})} ${u===null?h:s("coach.loss",{cards:v(u)})}</p>
    </div>
    <details>
      <summary>${s("coach.why")}</summary>
      <ul>
        <li>${s(o,{claim:s(`card.${t.claim}`),...a.counted})}</li>
        <li>${s($?"coach.chose":"coach.split",{name:f,forced:c,chosen:i-c})}</li>
        <li>${s("coach.model",{name:f,bomb:a.bomb_rate})}</li>
        <li>${s(a.exact?"coach.exact":"coach.approximate")} ${s("coach.cards_only")}</li>
      </ul>
    </details>`}var ri=(s,t,e)=>r`<label>${s("coach.assuming",{n:t})}
    <input type="range" name="bluff" min="0" max="100" step="5" value=${t}
      @input=${a=>e(Number(x(a).value))}>
  </label>`;function za(s,t){let{t:e,send:a,decide:o}=s.host,i=s.reveal?null:t.advice,l=()=>r`<div class="fk-estimate" role="group" aria-label=${e("coach.question")}>
    <h3>${e("coach.question")}</h3>
    ${ii.map(n=>r`<button type="button" class="fk-button" data-estimate=${n} @click=${()=>o({type:"estimate",lie:n})}>${n}</button>`)}
  </div>`;return r`<div class="fk-odds" role="group" aria-label=${e("coach.title")}>
    ${t.asking&&!s.reveal?l():i?ni(s,i):r`<p class="fk-quiet fk-estimate">${e("coach.waiting")}</p>`}
    <div class="fk-assumption">
      ${ri(e,t.bluff,n=>a({type:"coach",bluff:n},{latest:"bluff"}))}
      ${D("asks",e("coach.asks"),t.asks,n=>a({type:"coach",asks:n}))}
    </div>
  </div>`}function Ka({host:{t:s},reveal:t},{advice:e,bluff:a}){return!e||t?h:r`<p class="fk-gist" aria-hidden="true"><b>${s("coach.lie",{n:e.lie})}.</b> ${s("coach.assuming",{n:a})}.</p>`}var Ja=[2,3,4,5,6],te=class{constructor(t,e,a){this.host=t,this.setup=e,this.count=e.seats.length,this.seats=Array.from({length:Math.max(...Ja)},(o,i)=>({...e.seats[i]??{name:"",bot:e.cast[(i-1)%e.cast.length]}})),this.speed=a,this.openHands=e.open_hands}#t(t,e){Object.assign(t,e),this.host.redraw()}#e(t,e,a){let{t:o}=this.host,l=[...this.setup.cast,...this.setup.seats[e]?.bot==="custom"?["custom"]:[]].map(c=>[c,o("setup.bot",{name:o(`bot.${c}.name`)})]),n=e+1;return r`<li>
      ${Z(t,a.trim()||"?",e)}
      <input type="text" name="name" autocomplete="off" maxlength=${this.setup.max_name} placeholder=${a}
        aria-label=${o("setup.name",{n})} .value=${B(t.name)}
        @input=${c=>this.#t(t,{name:x(c).value})}>
      ${O("kind",o("setup.kind",{n}),[["",o("setup.human")],...l],t.bot??"",c=>this.#t(t,{bot:c||null}))}
      <small>${o(t.bot?`bot.${t.bot}.about`:"setup.human_about")}</small>
    </li>`}view(t,e,a){let{t:o}=this.host,i=this.seats.slice(0,this.count),l=bt(o,i),n=d=>{d.preventDefault(),t({type:"deal",seats:i,speed:this.speed,open_hands:this.openHands})},c=Ja.map(d=>[`${d}`,`${d}`]);return r`<form class="fk-setup" @submit=${n}>
      <div class="fk-setup-head"><h2 tabindex="-1" data-focus="first">${o("setup.title")}</h2>${Q(this.host)}</div>
      ${W("players",o("setup.players"),c,`${this.count}`,d=>this.#t(this,{count:Number(d)}))}
      <ul>${i.map((d,u)=>this.#e(d,u,l[u]))}</ul>
      <div class="fk-setup-options">
        ${Mt(this.host,this.speed,d=>this.#t(this,{speed:d}))}
        ${D("open_hands",r`${o("setup.open_hands")}<small>${o("setup.open_hands_about")}</small>`,this.openHands,d=>this.#t(this,{openHands:d}))}
      </div>
      <p class="fk-notice" role="alert">${a}</p>
      <div class="fk-actions">
        <button type="submit" class="fk-button fk-main" data-action="deal">${o("setup.deal")}</button>
        ${e?b("back",o("setup.back"),e):h}
        ${Ve(this.host)}
      </div>
    </form>`}};var li=3,Ge=class{screen={};board=null;form=null;paused=!1;reading=!1;askedAt=-1;alarm=new J;constructor(t){this.host=t}show(t){t.scene?this.board&&t.deal===this.screen.deal?this.board.show(t.scene):(this.board=new K(this.host,t.scene,e=>this.host.decide({type:"move",move:e})),this.form&&requestAnimationFrame(()=>this.host.find(".fk-felt")?.scrollIntoView({block:"nearest"})),this.form=null,this.paused=!1,this.askedAt=-1):this.form??=new te(this.host,t.setup,t.speed),this.screen=t,t.hints&&t.scene?.result&&Pe("game",0,!0)}change(t){Object.assign(this,t),this.host.redraw()}drawn(){let{board:t,screen:e}=this,a=kt[e.speed];t?.drawn(),e.hints&&Ie(this.host,null,this.hint?.move??null),this.paused||this.form||this.reading?this.alarm.clear():t?.reveal?this.alarm.set(`reveal ${t.newest.moves}`,a.reveal,()=>t.endReveal()):e.waits_for==="bot"?this.alarm.set(`bot ${t?.newest.moves}`,a.think,()=>this.host.decide({type:"step"})):this.alarm.clear()}stop(){this.alarm.clear()}get notice(){return F(this.host.t,this.screen.notice,this.board?.names)}get hint(){let{scene:t,hint:e}=this.screen,a=(t?.log.filter(o=>o.seat===t.viewer).length??0)<li;return!this.board?.reveal&&(a||this.askedAt===t?.moves)?e:null}advice(){let{t}=this.host,e=()=>this.change({askedAt:this.screen.scene?.moves});return r`<div class="fk-advice" aria-live="polite">
      ${this.hint?r`<p><b>${t("hint.ask")}:</b> ${t(this.hint.key)}</p>`:b("hint",t("hint.ask"),e,{disabled:!this.screen.hint})}
    </div>`}handover(t){let{t:e}=this.host;return r`<div class="fk-handover">
      ${Ut(5)}
      <div class="fk-prompt"><h2 tabindex="-1" data-focus="grab">${e("board.pass_device",{name:t})}</h2><p>${e("board.look_away")}</p></div>
      ${b("confirm",e("board.confirm",{name:t}),()=>this.host.decide({type:"confirm"}),{main:!0})}
    </div>`}tools(t){let{t:e}=this.host,a=t.scene.seats.some(n=>n.bot),o=t.scene.seats.filter(n=>!n.bot).length>1,i=()=>this.change({form:new te(this.host,this.screen.setup,this.screen.speed)}),l=()=>this.change({paused:!this.paused});return r`<div class="fk-tools">
      ${a?Mt(this.host,this.screen.speed,n=>this.host.send({type:"speed",speed:n})):h}
      <div class="fk-actions">
        ${b("pause",e(this.paused?"tools.resume":"tools.pause"),l,{main:this.paused})}
        ${b("rules",e("tools.rules"),()=>this.change({reading:!0}))}
        ${D("coach",e("coach.title"),this.screen.coach.on,n=>this.host.send({type:"coach",on:n}))}
        ${He(this.host,o&&!t.scene.hands&&!t.newest.result)}${b("new",e("tools.new"),i)}${ge(this.host,this.screen)}${Q(this.host)}
      </div>
    </div>`}view(){let{board:t,screen:e,host:a}=this,{t:o}=a;if(this.form||!t){let f=t&&(()=>this.change({form:null}));return this.form?.view(a.decide,f,this.notice)}if(this.reading)return Me(o,()=>this.change({reading:!1}));let{scene:i,names:l}=t,n=t.reveal?"reveal":e.waits_for,c=b("again",o("end.again"),()=>this.host.decide({type:"again"}),{main:!0,focus:"grab"}),d=l[i.turn],u=e.coach.on&&n?za(t,e.coach):h,p=i.viewer===null&&!i.hands&&n&&n!=="handover";return r`<div class="fk-table ${i.hands?"fk-open":""} ${e.coach.on?"fk-coached":""}" role="group" aria-label=${o("board.label")}
      data-waits=${n??"nothing"} data-state=${a.state} data-speed=${e.speed}>
      ${t.felt(n?null:dt(t,r`${c}${b("replay",o("end.replay"),()=>this.host.send({type:"replay"}))}`))}
      ${ht(t,{notice:this.notice||(this.paused&&n==="bot"?o("tools.paused"):""),extra:e.hints&&n?this.advice():Ka(t,e.coach),bar:n==="handover"?this.handover(d):void 0,below:p?r`<p class="fk-curtain">${Ut(5)}${o("board.hidden")}</p>`:u})}
      <div class="fk-side">${It(o,i,l)}${this.tools(t)}</div>
      ${t.announcer(n==="handover"?o("board.pass_device",{name:d}):void 0)}
    </div>`}};var ci={table:Ge,replay:Fe,tutorial:jt};function Ya(s){let t,e;return{show({shown:a,...o}){let i={...a,...o};i.showing!==t&&(e?.stop?.(),t=i.showing,e=new ci[t](s)),e.show(i),s.inApp&&Ha(i.running)},view:()=>T(t,e.view()),drawn:()=>e.drawn?.(),stop:()=>e.stop?.(),turnPage:a=>e.turnPage?.(a)??!1}}function Xa(s){let t,e={},a=!1;return{async connect(o){let i=await s;if(a)return;t=i;let l=()=>o.heard(JSON.parse(i.get("_frame")));Object.assign(e,{"change:_frame":l,"msg:custom":o.heard.bind(o)});for(let[n,c]of Object.entries(e))i.on(n,c);o.opened(),l()},write(o,i){try{t?.send(o,void 0,i&&[i])}catch{}},close(){a=!0;for(let[o,i]of Object.entries(e))t?.off(o,i)}}}var Qa=s=>({open:s,render:({model:t,el:e})=>s({el:e,model:t,line:()=>Xa(t),catalogue:JSON.parse(t.get("_texts")),first:JSON.parse(t.get("_frame"))})});function Za(s,{el:t,catalogue:e,first:a,line:o,model:i},{memory:l,outbox:n}={}){let c=new Nt(o(),{first:a,memory:l,outbox:i?void 0:n}),{host:d,stop:u}=Le(s,t,{client:c,catalogue:e,model:i}),p=Object.assign(document.createElement("p"),{className:"fk fk-waiting",role:"status"});return(d.inApp?document.body:t).append(p),c.subscribe(()=>{p.textContent=c.slow&&c.frame?d.t("tools.waiting"):""}),()=>{u(),c.close(),p.remove()}}var wu=Qa(s=>{let{el:t,catalogue:e,model:a}=s,[o,i,l]=[0,1,2].map(()=>document.createElement("div")),n=null,c=()=>{n?.(),n=null,i.replaceChildren(),l.remove(),o.hidden=!1,p.host.find("[data-action=replay]")?.focus()},d=m=>{if(n)return;let{root:$,t:v}=p.host;n=Za(g=>(g.send({type:"open",file:m}),Ya(g)),{...s,el:i,first:null}),l.className="fk fk-widget fk-replaying",l.dataset.theme=$.dataset.theme,X(r`${b("to-class",v("teach.back"),c,{main:!0})} ${St(v,p.room?.simulated)}`,l),o.hidden=!0,i.before(l),l.querySelector("button")?.focus()};t.classList.add("fk-holder"),t.append(o,i);let u=Ua(),{component:p,stop:f}=Le(m=>new Ue(m,d),o,{client:u,catalogue:e,model:a});return document.documentElement.dataset.fkApp||p.checkServer(),()=>{n?.(),f(),u.close()}});export{wu as default};
/*! Bundled license information:

lit-html/lit-html.js:
lit-html/directive.js:
lit-html/async-directive.js:
lit-html/directives/repeat.js:
  (**
   * @license
   * Copyright 2017 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

lit-html/directive-helpers.js:
lit-html/directives/live.js:
lit-html/directives/ref.js:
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

import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
var BoundedOutput=class{#headLimit;#tailLimit;#head=[];#tail=[];#tailBytes=0;#total=0;constructor(limit){this.#headLimit=Math.floor(limit/2),this.#tailLimit=limit-this.#headLimit}add(chunk){let room=Math.
max(0,this.#headLimit-this.#total);this.#total+=chunk.length,room>0&&this.#head.push(chunk.subarray(0,room)),!(room>=chunk.length)&&(this.#tail.push(chunk.subarray(room)),this.#tailBytes+=chunk.length-
room,this.#tailBytes>2*this.#tailLimit&&(this.#tail.splice(0,this.#tail.length,this.#end()),this.#tailBytes=this.#tailLimit))}text(){let cut=this.#total-this.#headLimit-this.#tailLimit,notice=Buffer.from(
cut>0?`
[${cut} bytes of output left out]
`:"");return Buffer.concat([...this.#head,notice,this.#end()]).toString()}#end(){return Buffer.concat(this.#tail).subarray(Math.max(0,this.#tailBytes-this.#tailLimit))}};export{BoundedOutput};

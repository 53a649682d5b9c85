/**
 * Asks our own server. JupyterHub takes even a GET for a stranger's unless it carries the XSRF token.
 * @param {string} address
 * @param {ArrayBuffer | Blob} [body] Makes it a POST.
 */
export function request(address, body) {
  const token = document.cookie.match(/(?:^|; )_xsrf=([^;]*)/)?.[1];
  const method = body ? "POST" : "GET";
  return fetch(address, { method, body, cache: "no-store", headers: token ? { "X-XSRFToken": token } : {} });
}

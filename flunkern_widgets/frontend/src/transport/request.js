/**
 * Asks our own server. JupyterHub takes even a GET for a stranger's unless it carries the XSRF token.
 * @param {string} address
 */
export function request(address) {
  const token = document.cookie.match(/(?:^|; )_xsrf=([^;]*)/)?.[1];
  return fetch(address, { cache: "no-store", headers: token ? { "X-XSRFToken": token } : {} });
}

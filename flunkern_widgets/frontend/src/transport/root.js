/** Where the app is: this page's own, or else the one that Jupyter Server has beside JupyterLab. */
export function appRoot() {
  const jupyter = () =>
    JSON.parse(document.getElementById("jupyter-config-data")?.textContent ?? "{}").baseUrl;
  return document.documentElement.dataset.fkApp ?? `${jupyter() ?? "/"}flunkern/`;
}

/**
 * A whole address, as a widget's module is a blob. It is the same throughout a page, and never a cached one.
 * @param {string} name
 */
export const asset = (name) => `${location.origin}${appRoot()}assets/${name}?page=${performance.timeOrigin}`;

export const onSite = () => "fkSite" in document.documentElement.dataset;

/** @param {string} path On the site every page is a folder. */
export const pageAddress = (path) => `${appRoot()}${path}${onSite() ? "/" : ""}`;

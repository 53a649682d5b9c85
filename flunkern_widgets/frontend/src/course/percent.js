/** @param {number} share */
export const percent = (share) => `${(100 * share).toFixed(2)}%`;

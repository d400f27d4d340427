/** @type {import("../../i18n.js").Catalog} */
export default {};

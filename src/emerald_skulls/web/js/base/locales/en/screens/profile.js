/** @type {import("../../../i18n.js").Catalog} */
export default {
  "refusal.no_profile": "This browser has no profile. Type your name first, and allow cookies.",
  "refusal.too_many_profiles": "Too many profiles were made from your network. Wait a little.",
  "refusal.transfer_gone": "This link has been used or has expired. Make a new one.",
};

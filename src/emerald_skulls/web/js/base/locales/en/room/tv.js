/** @type {import("../../../i18n.js").Catalog} */
export default {
  "tv.scan": "Scan, or join at\n{address}",
  "tv.first_hosts": "Phones out! The first to join is the host.",
  "tv.waiting": "{name} starts the game when everyone is in.",
  "tv.watch": "Scan to watch",
  "tv.full": "Full screen",
  "tv.offer": "Show on a big screen",
  "tv.offer.hint": "Or open the home page on the TV, choose Big screen, and type {code}.",
};

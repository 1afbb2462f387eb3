export const waiting = {
  title: "Your search is waiting for its turn",
  stay: "Many people are searching. Keep this page open, and the results will come by themselves.",
  contact:
    "Wikipedia allows 10 searches a minute. It allows 200 when the person who runs Legible sets LEGIBLE_CONTACT.",
};

// Articles built with site generators, in the themes that also train the component detector.
import { themes } from "../components/generators";
import type { Sample } from "./pages";

const PAGES_PER_THEME = 2;

export const themedPages = (): Sample[] =>
  themes()
    .filter(({ part }) => part === "train")
    .flatMap(({ name, build }) => {
      const { folder, paths } = build();
      return paths.slice(0, PAGES_PER_THEME).map(
        (path, at): Sample => ({
          id: `themed-${name}-${at}`,
          site: name,
          path,
          folder,
          getsCopies: true,
          split: "train",
        }),
      );
    });

export type OneAtATime = <Result>(key: string, work: () => Promise<Result>) => Promise<Result>;

/** Work under one key starts when the work before it has ended, however it ended. Keys do not wait for each other. */
export function oneAtATime(): OneAtATime {
  const last = new Map<string, Promise<unknown>>();
  return (key, work) => {
    const result = (last.get(key) ?? Promise.resolve()).then(work);
    const ended: Promise<unknown> = result
      .catch(() => {})
      .then(() => last.get(key) === ended && last.delete(key));
    last.set(key, ended);
    return result;
  };
}

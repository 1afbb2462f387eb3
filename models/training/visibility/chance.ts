import { hash } from "node:crypto";

/** A number from 0 to 1 that depends only on `key`, so that a rebuild makes the same pages and damages. */
export const chance = (key: string): number => hash("md5", key, "buffer").readUInt32BE() / 2 ** 32;

export const pick = <T>(key: string, choices: readonly T[]): T =>
  choices[Math.floor(chance(key) * choices.length)] as T;

export const shuffled = <T>(key: string, items: readonly T[]): T[] =>
  items
    .map((item, index) => ({ item, order: chance(`${key} ${index}`) }))
    .sort((a, b) => a.order - b.order)
    .map(({ item }) => item);

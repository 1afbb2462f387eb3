import { count } from "./format";

export const account = {
  title: "Account",
  why: "You do not need an account. With one, your words follow you to any computer or phone.",
  signInFirst: "Please sign in first.",
  signUp: "Make an account",
  signOut: "Sign out",
  noAccount: "New here? Make an account",
  haveAccount: "I already have an account",
  continueWith: (provider: string) => `Continue with ${provider}`,
  name: "Name",
  password: "Password",
  oldPassword: "Old password",
  newPassword: (least: number) => `New password (${least} characters or more)`,
  invitation: "Invitation code",
  changePassword: "Change password",
  passwordChanged: "Your password is changed. Other computers are now signed out.",

  badName: (most: number) =>
    `A name needs 2 to ${most} letters or numbers. It can also have spaces and . _ @ + ' -`,
  badPassword: (least: number, most: number) => `A password needs ${least} to ${most} characters.`,
  nameTaken: "Someone already has this name. Choose another.",
  wrongPassword: "The name or the password is wrong.",
  tooManyAttempts: "Too many tries. Wait 15 minutes, then try again.",
  closed: "New accounts cannot be made here. Ask the person who runs Legible.",
  badInvitation: "To make an account here, you need an invitation code that has not been used up.",
  outsideFailed: "Signing in did not work. Please try again.",

  mergeTitle: "Are these yours?",
  mergeQuestion: (words: number, texts: number) =>
    `Before you signed in, someone on this computer answered ${count(words, "word")}${texts > 0 ? ` and added ${count(texts, "text")}` : ""}.`,
  mergeYes: "Yes, add them to my account",
  mergeNo: "No, delete them",

  data: "Your data",
  download: "Download all my data",
  deleteAll: "Delete all my data",
  passwordToDelete: "Your password, to be sure it is you",
  sure: "I understand that my words, notes, texts and account cannot be brought back.",
  tickFirst: "Tick the box first.",
  deleteNow: "Delete everything",
};

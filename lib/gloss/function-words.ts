// WordNet has no function words, or has only their look-alikes: "in" is an inch there and "who" an agency.
import { isStopWord } from "@/lib/text/stop-words";

const TABLE = `a=one; any|an=one; any|the=that one; those ones|this=the one here|these=the ones here|that=the one there; which
those=the ones there|i=the person speaking|me=the person speaking|my=belonging to me|myself=me, not another
you=the person spoken to|your=belonging to you|yours=the one you have|yourself=you, not another|he=that man|him=that man
his=belonging to him|himself=him, not another|she=that woman|her=that woman; of that woman|hers=belonging to her
herself=her, not another|it=that thing|its=belonging to it|itself=it, not another|we=I and others|us=me and others
our=belonging to us|ours=the one we have|ourselves=us, not others|they=those people or things|them=those people or things
their=belonging to them|theirs=the one they have|themselves=them, not others|oneself=you, not another|who=which person
whom=which person|whose=of which person|which=what one; that|what=which thing|when=at which time|where=at which place
why=for what reason|how=in what way|whoever=any person who|whatever=anything that|whichever=any one that
whenever=at any time that|wherever=in any place that|someone=a person|somebody=a person|something=a thing
anyone=any person|anybody=any person|anything=any thing at all|everyone=all people|everybody=all people
everything=all things|nobody=no person|nothing=not anything|none=not one|each=every one|every=all, one by one
either=one of the two|neither=not one of the two|both=the two together|another=one more|any=one, no matter which
some=a few; a little|such=of this kind|else=other; more|and=also; plus|or=if not, then|nor=and not|but=however
if=in the case that|unless=if not|whether=if|because=for the reason that|since=from the time of; because
although=even if; but|though=even if; but|albeit=although|whereas=but; while|while=during the time that
whilst=while|until=up to the time of|till=until|than=compared with|as=like; because; while|lest=so that not
whereby=by which|wherein=in which|whereupon=after which|whereof=of which|whence=from where|whither=to where
so=for that reason; very|not=the opposite of yes|no=not any|of=belonging to|in=inside|on=touching the top of
at=in the place or time of|to=in the direction of|for=meant to help or reach|from=starting at|by=next to; through
with=together; using|without=not having|within=inside|into=to the inside of|onto=to the top of|upon=on|unto=to
about=on the subject of; nearly|above=higher than|below=lower than|beneath=under|underneath=under|under=below
over=above; more than|across=from side to side of|against=not for; touching|along=from end to end of
alongside=next to|amid=in the middle of|amidst=in the middle of|among=in a group of|amongst=in a group of
around=on all sides of; about|atop=on top of|before=earlier than|after=later than|behind=at the back of
beside=next to|besides=as well as|between=with one on each side|beyond=further than|despite=even with
notwithstanding=even with|during=in the time of|except=but not|per=for each|through=in one side, out the other
throughout=in every part of|toward=in the direction of|towards=in the direction of|versus=against|via=by way of
regarding=about|concerning=about|unlike=different from|can=be able to|cannot=be not able to|could=was able to; might
may=will perhaps; be allowed to|might=will perhaps|must=have to|shall=will|should=it is right to|ought=should
will=be going to|would=was going to; will, if|be=exist; equal|have=own; hold|do=act; carry out|there=in that place
thou=you|thee=you|thy=your|thine=yours|ye=you|borne=carried|hath=has|doth=does`;

export const FUNCTION_WORDS: ReadonlyMap<string, string> = new Map(
  TABLE.split(/[|\n]/).map((pair) => pair.split("=") as [string, string]),
);

/** Dictionaries use these in definitions of every subject. */
const DEFINING = /^(usually|especially|used|etc|various|make|made|get)$/;

/** Whether a word, as written in lower case, says something about the subject of its sentence. */
export const isContentWord = (word: string): boolean =>
  word.length > 2 && !isStopWord(word) && !FUNCTION_WORDS.has(word) && !DEFINING.test(word);

export const wordsIn = (text: string): string[] => text.toLowerCase().match(/[a-z]+/g) ?? [];

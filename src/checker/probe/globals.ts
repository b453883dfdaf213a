/**
 * Goes before our code in a hand-in's page. A student's `class Node` or `const URL` must not hide
 * the browser's own from that code.
 */
export const OWN_GLOBALS =
  `const { Comment, Element, Event, File, Map, Node, Option, Range, Request,
  Response, Selection, Set, Text, URL, navigation, self } = window, global = window, process = undefined;`.replace(
    /\s+/g,
    ' ',
  );

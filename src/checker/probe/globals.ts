// Code that each sandbox puts first in a hand-in's page.

/** A student's `class Node` or `const URL` must not hide the browser's own from our code. */
export const OWN_GLOBALS = `const { Comment, Element, Event, File, Map, Node, Option, Range, Request,
  Response, Selection, Set, Text, URL, navigation, self } = window,
  global = window, process = undefined;`;

/** No content security policy covers WebRTC. */
export const NO_WEB_RTC = 'delete window.RTCPeerConnection; delete window.webkitRTCPeerConnection;';

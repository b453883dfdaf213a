// Pairs that were written after the page's validator was tuned, to measure it. To mend a miss that
// they show, first move the pair to practice.ts, and write new ones here.

import type { Pairs } from './samples.ts';

const HEAD = '<head>\n<meta charset="UTF-8">\n<title>Bakery</title>\n</head>';

export const FRESH: Pairs = {
  bodies: {
    'unclosed nav': '<header>\n<nav><a href="index.html">Home</a>«</nav>¦»\n</header>',
    'unclosed button': '<div>\n<button type="button">Order«</button>¦»\n</div>',
    'unclosed text area': '<form>\n<textarea name="note">«</textarea>¦»\n</form>',
    'unclosed select': '<form>\n<select name="loaf">\n<option>Rye</option>\n«</select>¦»\n</form>',
    'wrong list end': '<ol>\n<li>Knead</li>\n<li>Bake</li>\n</«ol¦ul»>',
    'slash after the name': '<p><strong>Fresh<«/strong¦strong/»> daily.</p>',
    'class in end tag': '<div class="menu">Rye</div«¦ class="menu"»>',
    'link in link': '<a href="menu.html">Menu«</a> ¦ »<a href="rye.html">Rye</a>«¦</a>»',
    'link in button': '«¦<button type="button">»<a href="order.html">Order</a>«¦</button>»',
    'table in paragraph': '<p>Prices«</p>¦»\n<table><tr><td>Rye</td></tr></table>«¦</p>»',
    'paragraph in strong': '«<p><strong>Closed</strong></p>¦<strong><p>Closed</p></strong>»',
    'paragraph in list': '<ul>\n<li>Rye«¦</li>»<p>Dark and sour.</p>«</li>¦»\n</ul>',
    'item in definitions': '<dl>\n<dt>Rye</dt>\n<«dd¦li»>A dark loaf.</«dd¦li»>\n</dl>',
    'heading in table':
      '<table>\n<«caption¦h2»>Prices</«caption¦h2»>\n<tr><td>Rye</td></tr>\n</table>',
    'head without a row':
      '<table>\n<thead>«<tr>¦»<th>Loaf</th>«</tr>¦»</thead>\n<tr><td>Rye</td></tr>\n</table>',
    'scope on a data cell': '<table>\n<tr><«th¦td» scope="row">Rye</«th¦td»></tr>\n</table>',
    'cell padding': '<table«¦ cellpadding="8"»>\n<tr><td>Rye</td></tr>\n</table>',
    'main in section': '«¦<section><h1>Bakery</h1>»<main><p>Welcome</p></main>«¦</section>»',
    'header in footer': '<footer>\n<«div¦header»>Contact</«div¦header»>\n</footer>',
    'image for img': '<p><«img¦image» src="rye.jpg" alt="A loaf"></p>',
    'bold for b': '<p><«b¦bold»>Fresh</«b¦bold»> daily.</p>',
    'strike for s': '<p><«s¦strike»>£3</«s¦strike»> £2</p>',
    'size of a rule': '<p>Rye</p>\n<hr«¦ size="3" color="brown"»>',
    'type of a bullet': '<ul«¦ type="square"»>\n<li>Rye</li>\n</ul>',
    'src on a link': '<p><a «href¦src»="menu.html">Menu</a></p>',
    'class name as in a script': '<p «class¦className»="price">£2</p>',
    'two classes in two quotes': '<p class="price« ¦" "»sale">£2</p>',
    'semicolon between attributes': '<img src="rye.jpg"«¦;» alt="A loaf">',
    'mixed quotes': '<p class="price«"¦\'»>£2</p>\n<p class="note">Each</p>',
    'two hashes in an address': '<p><a href="menu.html#«¦#»rye">Rye</a></p>',
    'space in a mail subject':
      '<p><a href="mailto:kim@example.org?subject=My«%20¦ »order">Write</a></p>',
    'picture without img':
      '<picture>\n<source srcset="rye.webp" type="image/webp">\n«<img src="rye.jpg" alt="A loaf">¦»\n</picture>',
    'autoplay as false': '<audio src="jingle.mp3" controls«¦ autoplay="false"»></audio>',
    'frame width in percent': '<iframe src="map.html" title="Map" width="100«¦%»"></iframe>',
    'label for a name':
      '<form>\n<label for="mail">Mail</label>\n<input type="email" name="mail"« id="mail"¦»>\n</form>',
    'type on a select': '<select name="loaf"«¦ type="dropdown"»>\n<option>Rye</option>\n</select>',
    'length of a number':
      '<form>\n<input type="number" name="n" «max="99"¦maxlength="2"»>\n</form>',
    'checked on an option':
      '<select name="loaf">\n<option «selected¦checked»>Rye</option>\n</select>',
    'list of nothing':
      '<input name="loaf" list="«loaves¦loafs»">\n<datalist id="loaves"><option value="Rye"></datalist>',
    'invented autocomplete':
      '<form>\n<input type="tel" name="phone" autocomplete="«tel¦phone»">\n</form>',
  },
  heads: {
    'end tag of link': '<link rel="stylesheet" href="style.css">«¦</link>»',
    'script with href': '<script «src¦href»="order.js"></script>',
    'picture in head': '«<link rel="icon" href="logo.png">¦<img src="logo.png" alt="Logo">»',
    'author as an attribute': '<meta «name="author" content¦author»="Kim">',
    'unclosed style': '<style>\nh1 { color: brown; }\n«</style>¦<style>»',
  },
  pages: {
    'text before the doctype': `«¦Homework 3\n»<!DOCTYPE html>\n<html lang="en">\n${HEAD}\n<body><p>Rye</p></body>\n</html>`,
    'two doctypes': `<!DOCTYPE html>\n«¦<!DOCTYPE html>\n»<html lang="en">\n${HEAD}\n<body><p>Rye</p></body>\n</html>`,
    'language for lang': `<!DOCTYPE html>\n<html «lang¦language»="en">\n${HEAD}\n<body><p>Rye</p></body>\n</html>`,
    'misspelt charset':
      '<!DOCTYPE html>\n<html lang="en">\n<head>\n<meta charset="«utf¦uft»-8">\n<title>Bakery</title>\n</head>\n<body></body>\n</html>',
    'body background': `<!DOCTYPE html>\n<html lang="en">\n${HEAD}\n<body«¦ background="flour.jpg"»><p>Rye</p></body>\n</html>`,
  },
  sheets: {
    'british spelling': 'h1 {\n  «color¦colour»: brown;\n  text-align: «center¦centre»;\n}',
    'font colour': 'p {\n  «¦font-»color: #333;\n}',
    'float center': 'img {\n  float: «left¦center»;\n}',
    'vertical center': 'td {\n  vertical-align: «middle¦center»;\n}',
    'margin none': 'ul {\n  margin: «0¦none»;\n}',
    'italic as decoration': 'em {\n  «font-style¦text-decoration»: italic;\n}',
    'space in a keyword': 'li {\n  display: inline«-¦ »block;\n}',
    'direction as plural': '.menu {\n  display: flex;\n  flex-direction: column«¦s»;\n}',
    'commas in border': '.menu {\n  border: 1px«¦,» solid«¦,» brown;\n}',
    'border style as width': '.menu {\n  border«¦-width»: 2px dotted;\n}',
    'unit on z-index': '.menu {\n  z-index: 10«¦px»;\n}',
    'two units': '.menu {\n  width: 80%«¦px»;\n}',
    'hash before a name': 'h1 {\n  color: «¦#»brown;\n}',
    'colour without its function': 'h1 {\n  color: «rgb¦»(120, 60, 0);\n}',
    'equals in url': 'body {\n  background-image: url«("flour.jpg")¦="flour.jpg"»;\n}',
    'cover as repeat': 'body {\n  background-«size¦repeat»: cover;\n}',
    'scale as a length': 'img:hover {\n  transform: scale(1.2«¦px»);\n}',
    'transition without unit': 'a {\n  transition: color 0.3«s¦» ease;\n}',
    'double colon': 'h1 {\n  font-size:«¦:» 2em;\n}',
    'hover with two colons': 'a:«¦:»hover {\n  color: red;\n}',
    'child without brackets': 'tr:nth-child«(even)¦-even» {\n  background: wheat;\n}',
    'semicolon in selector': 'h1«,¦;» h2 {\n  font-family: Georgia, serif;\n}',
    'media with equals': '@media (max-width«:¦ =» 600px) {\n  nav { display: block; }\n}',
    'media without a selector': '@media print {\n  «nav { ¦»display: none;« }¦»\n}',
    'import without semicolon': '@import url("fonts.css")«;¦»\nbody {\n  margin: 0;\n}',
  },
};

// Finding and making elements.

/**
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 * @param {ParentNode} within
 * @returns {T}
 */
export function find(selector, type, within = document) {
  const found = within.querySelector(selector);
  if (found instanceof type) return found;
  throw new Error(`the page has no ${selector}`);
}

/**
 * Appends an HTML element.
 * @param {Element} parent
 * @param {string} tag
 * @param {string} text
 * @returns {HTMLElement}
 */
export function add(parent, tag, text = "") {
  const element = parent.appendChild(document.createElement(tag));
  element.textContent = text;
  return element;
}

const SVG = find("#shapes", SVGElement).namespaceURI;

/**
 * Appends an SVG element.
 * @param {Element} parent
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {string} text
 * @returns {Element}
 */
export function draw(parent, tag, attributes = {}, text = "") {
  const element = parent.appendChild(document.createElementNS(SVG, tag));
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.textContent = text;
  return element;
}

/**
 * Scrolls `box` alone: scrollIntoView would also scroll a blog that has this page in a frame.
 * @param {Element} box
 * @param {Element | null} item
 * @returns {void}
 */
export function centreIn(box, item) {
  if (!item) return;
  const [outer, inner] = [box.getBoundingClientRect(), item.getBoundingClientRect()];
  box.scrollLeft += (inner.left + inner.right - outer.left - outer.right) / 2;
  box.scrollTop += (inner.top + inner.bottom - outer.top - outer.bottom) / 2;
}

// The bundler makes a text of it.
declare const style: string;
export default style;

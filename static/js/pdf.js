// A PDF with a picture on each page. It is fetched for the first one that is made.
import {
  concatTransformationMatrix,
  drawObject,
  PDFDocument,
  PDFHexString,
  PrintScaling,
} from "@cantoo/pdf-lib";
import { indexed } from "./palette.js";

/** `width` and `height` are the paper's, in millimetres. */
export async function begin(title, width, height, dpi) {
  const pdf = await PDFDocument.create();
  pdf.setTitle(title, { showInWindowTitleBar: true });
  pdf.catalog.getOrCreateViewerPreferences().setPrintScaling(PrintScaling.None);

  async function add(canvas) {
    const [columns, rows] = [canvas.width, canvas.height];
    const { palette, pixels } = await indexed(canvas).finally(() => {
      canvas.width = 0; // Safari is slow to free it, and limits the memory of all canvases
    });
    const image = pdf.context.stream(await deflated(pixels), {
      Type: "XObject",
      Subtype: "Image",
      Width: columns,
      Height: rows,
      ColorSpace: ["Indexed", "DeviceRGB", palette.length - 1, PDFHexString.of(hex(palette))],
      BitsPerComponent: 8,
      Filter: "FlateDecode",
    });
    const page = pdf.addPage([width, height].map((length) => (length / 25.4) * 72));
    const [across, down] = [columns, rows].map((dots) => (dots / dpi) * 72);
    page.pushOperators(
      concatTransformationMatrix(across, 0, 0, down, 0, page.getHeight() - down),
      drawObject(page.node.newXObject("Page", pdf.context.register(image))),
    );
  }

  const file = async (name) => new File([await pdf.save()], name, { type: "application/pdf" });
  return { add, file };
}

const hex = (colours) =>
  colours.flatMap((colour) => colour.map((part) => part.toString(16).padStart(2, "0"))).join("");

async function deflated(bytes) {
  const stream = new Blob([bytes]).stream().pipeThrough(new CompressionStream("deflate"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

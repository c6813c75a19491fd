"""PDFium must never run on two threads at once, and the preview draws pages while it audits others."""

import threading

PDFIUM_LOCK = threading.Lock()

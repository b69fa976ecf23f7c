"""Which tenant each of a host's workers is serving. No tenant may have them all, so a host starts one to spare.

This is kept in memory that the workers share, not in the database: a worker whose job was cancelled or deleted stays
that tenant's until its replacement is ready.
"""

import os
import struct
import tempfile

_SEAT = struct.Struct("q")
_FREE = -1


def new_seats(count: int) -> int:
    """A file descriptor for the workers to inherit. It needs no disk on Linux."""
    if hasattr(os, "memfd_create"):
        seats = os.memfd_create("seats")
    else:
        with tempfile.TemporaryFile() as file:
            seats = os.dup(file.fileno())
    os.write(seats, _SEAT.pack(_FREE) * count)
    return seats


class Seat:
    def __init__(self, seats: int, place: int) -> None:
        self._seats, self._place, self._size = seats, place, os.fstat(seats).st_size
        self.leave()

    def take(self, tenant_id: int) -> bool:
        """Writing before reading needs no lock: of two workers that race, at least one sees the other."""
        self._write(tenant_id)
        if os.pread(self._seats, self._size, 0) != _SEAT.pack(tenant_id) * (self._size // _SEAT.size):
            return True
        self._write(_FREE)
        self.has_refused = True
        return False

    def leave(self) -> None:
        self._write(_FREE)
        self.has_refused = False

    def _write(self, tenant_id: int) -> None:
        os.pwrite(self._seats, _SEAT.pack(tenant_id), self._place * _SEAT.size)

"""A vector of `WIDTH` floats that Numba keeps in SIMD registers, and the operations on it.

Numba compiles a short loop over an array to scalar code, which makes the kernel several times
slower. LLVM splits these vectors into whatever registers the processor has.
"""

from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, models, register_model

WIDTH = 48
"""Enough for the 45 layouts of two markers on eight sides."""

# A vector is held in parts, since LLVM spills one whose length is not a power of two.
_PART = ir.VectorType(ir.FloatType(), 16)
_VECTOR = ir.ArrayType(_PART, WIDTH // _PART.count)


class _VectorType(types.Type):
    def __init__(self) -> None:
        super().__init__(name="Vector")


_vector = _VectorType()


@register_model(_VectorType)
class _VectorModel(models.PrimitiveModel):
    def __init__(self, manager: Any, numba_type: Any) -> None:
        super().__init__(manager, numba_type, _VECTOR)


@intrinsic
def load(typing: Any, table: Any, row: Any) -> Any:
    """One row of a C-ordered float32 table of `WIDTH` columns. The row is not checked."""

    def generate(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.load(_row_pointer(context, builder, signature, args), align=4)

    return _vector(table, types.intp), generate


@intrinsic
def store(typing: Any, table: Any, row: Any, vector: Any) -> Any:
    """Write one row of such a table."""

    def generate(context: Any, builder: Any, signature: Any, args: Any) -> None:
        builder.store(args[2], _row_pointer(context, builder, signature, args), align=4)

    return types.void(table, types.intp, _vector), generate


@intrinsic
def filled(typing: Any, number: Any) -> Any:
    """A vector with this number in every place."""

    def generate(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        first = builder.insert_element(_PART(None), args[0], ir.IntType(32)(0))
        zeros = ir.VectorType(ir.IntType(32), _PART.count)(None)
        part = builder.shuffle_vector(first, first, zeros)
        return cgutils.pack_array(builder, [part] * _VECTOR.count)

    return _vector(types.float32), generate


@intrinsic
def maximum(typing: Any, left: Any, right: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        parts = [
            builder.select(builder.fcmp_ordered(">", *pair), *pair)
            for pair in _side_by_side(builder, args)
        ]
        return cgutils.pack_array(builder, parts)

    return _vector(_vector, _vector), generate


@intrinsic
def multiply_add(typing: Any, left: Any, right: Any, total: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        parts = [
            builder.fadd(builder.fmul(a, b, flags=["contract"]), c, flags=["contract"])
            for a, b, c in _side_by_side(builder, args)
        ]
        return cgutils.pack_array(builder, parts)

    return _vector(_vector, _vector, _vector), generate


def _side_by_side(builder: Any, vectors: Any) -> Any:
    """The first part of each vector, then the second of each, and so on."""
    return zip(*(cgutils.unpack_tuple(builder, vector) for vector in vectors), strict=True)


def _row_pointer(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    table = cgutils.create_struct_proxy(signature.args[0])(context, builder, args[0])
    first = builder.gep(table.data, [builder.mul(args[1], args[1].type(WIDTH))])
    return builder.bitcast(first, _VECTOR.as_pointer())

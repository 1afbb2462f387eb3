"""Writes models/t5/: FLAN-T5-small's encoder and one decoder step as ONNX graphs without weights.

Each weight is external data named as in the hub's safetensors file. A matrix is two entries: bytes
centred on 128, and NAME.scales with a factor for each block of them. lib/thumbnail/t5-weights.ts
makes both when the model is loaded.
"""

import math
from pathlib import Path
from typing import Any

import numpy as np
from onnx import TensorProto, helper, numpy_helper

WIDTH, HIDDEN, HEADS, HEAD, LAYERS, TOKENS = 512, 1024, 6, 64, 8, 32128
BUCKETS, FARTHEST, BLOCK = 32, 128, 32
FLOAT, INT64, UINT8 = TensorProto.FLOAT, TensorProto.INT64, TensorProto.UINT8


def bucket(offset: int, both_ways: bool) -> int:
    """T5's class for a key that lies `offset` tokens after its query."""
    count = BUCKETS // 2 if both_ways else BUCKETS
    distance = abs(offset) if both_ways else max(-offset, 0)
    exact = count // 2
    if distance >= exact:
        share = math.log(distance / exact) / math.log(FARTHEST / exact)
        distance = min(count - 1, exact + int(share * (count - exact)))
    return distance + (count if both_ways and offset > 0 else 0)


class Graph:
    def __init__(self, name: str) -> None:
        self.name = name
        self.proto = helper.make_graph([], name, [], [])

    def input(self, name: str, kind: int, shape: list[int | str]) -> str:
        self.proto.input.append(helper.make_tensor_value_info(name, kind, shape))
        return name

    def output(self, name: str, value: str) -> None:
        self.proto.node.append(helper.make_node("Identity", [value], [name]))
        self.proto.output.append(helper.make_tensor_value_info(name, FLOAT, None))

    def op(self, kind: str, *inputs: str, **attributes: Any) -> str:
        name = f"v{len(self.proto.node)}"
        self.proto.node.append(helper.make_node(kind, inputs, [name], **attributes))
        return name

    def constant(self, value: Any, kind: Any = np.int64) -> str:
        name = f"c{len(self.proto.initializer)}"
        self.proto.initializer.append(
            numpy_helper.from_array(np.array(value, kind), name)
        )
        return name

    def weight(self, name: str, shape: list[int], kind: int = FLOAT) -> str:
        tensor = TensorProto(
            name=name, dims=shape, data_type=kind, data_location=TensorProto.EXTERNAL
        )
        tensor.external_data.add(key="location", value=name)
        self.proto.initializer.append(tensor)
        return name

    def matrix(self, name: str, rows: int, columns: int) -> tuple[str, str]:
        blocks = columns // BLOCK
        return (
            self.weight(f"{name}.weight", [rows, blocks, BLOCK], UINT8),
            self.weight(f"{name}.weight.scales", [rows, blocks]),
        )

    def linear(self, value: str, name: str, inputs: int, outputs: int) -> str:
        # Level 4 also rounds the activations to bytes, block by block, which T5's outliers survive.
        sizes = {
            "K": inputs,
            "N": outputs,
            "bits": 8,
            "block_size": BLOCK,
            "accuracy_level": 4,
        }
        return self.op(
            "MatMulNBits",
            value,
            *self.matrix(name, outputs, inputs),
            domain="com.microsoft",
            **sizes,
        )

    def norm(self, value: str, name: str) -> str:
        scale = self.weight(f"{name}.weight", [WIDTH])
        return self.op(
            "SimplifiedLayerNormalization", value, scale, axis=-1, epsilon=1e-6
        )

    def heads(self, value: str, name: str, as_keys: bool = False) -> str:
        projected = self.linear(value, name, WIDTH, HEADS * HEAD)
        split = self.op("Reshape", projected, self.constant([0, 0, HEADS, HEAD]))
        return self.op(
            "Transpose", split, perm=[0, 2, 3, 1] if as_keys else [0, 2, 1, 3]
        )

    def attend(
        self, state: str, normed: str, keys: str, values: str, bias: str, name: str
    ) -> str:
        scores = self.op(
            "Add", self.op("MatMul", self.heads(normed, f"{name}.q"), keys), bias
        )
        mixed = self.op("MatMul", self.op("Softmax", scores, axis=-1), values)
        joined = self.op(
            "Reshape",
            self.op("Transpose", mixed, perm=[0, 2, 1, 3]),
            self.constant([0, 0, -1]),
        )
        return self.op(
            "Add", state, self.linear(joined, f"{name}.o", HEADS * HEAD, WIDTH)
        )

    def feed_forward(self, state: str, layer: str) -> str:
        normed, name = (
            self.norm(state, f"{layer}.layer_norm"),
            f"{layer}.DenseReluDense",
        )
        gate = self.op(
            "FastGelu",
            self.linear(normed, f"{name}.wi_0", WIDTH, HIDDEN),
            domain="com.microsoft",
        )
        hidden = self.op(
            "Mul", gate, self.linear(normed, f"{name}.wi_1", WIDTH, HIDDEN)
        )
        return self.op("Add", state, self.linear(hidden, f"{name}.wo", HIDDEN, WIDTH))

    def embed_tokens(self) -> str:
        tokens = self.input("tokens", INT64, ["batch", "length"])
        values, scales = (
            self.op("Gather", table, tokens)
            for table in self.matrix("shared", TOKENS, WIDTH)
        )
        centred = self.op(
            "Sub", self.op("Cast", values, to=FLOAT), self.constant(128, np.float32)
        )
        scaled = self.op(
            "Mul", centred, self.op("Unsqueeze", scales, self.constant([-1]))
        )
        return self.op("Reshape", scaled, self.constant([0, 0, WIDTH]))

    def positions(self, tensor: str, axis: int) -> str:
        length = self.op("Gather", self.op("Shape", tensor), self.constant(axis))
        return self.op("Range", self.constant(0), length, self.constant(1))

    def position_bias(self, offsets: str) -> str:
        """From the offset of each key from each query, to a bias for each head."""
        table = [
            bucket(offset, self.name == "encoder")
            for offset in range(-FARTHEST, FARTHEST + 1)
        ]
        near = self.op(
            "Clip", offsets, self.constant(-FARTHEST), self.constant(FARTHEST)
        )
        buckets = self.op(
            "Gather",
            self.constant(table),
            self.op("Add", near, self.constant(FARTHEST)),
        )
        name = (
            f"{self.name}.block.0.layer.0.SelfAttention.relative_attention_bias.weight"
        )
        return self.op(
            "Transpose",
            self.op("Gather", self.weight(name, [BUCKETS, HEADS]), buckets),
            perm=[2, 0, 1],
        )

    def save(self) -> None:
        opsets = [helper.make_opsetid("", 17), helper.make_opsetid("com.microsoft", 1)]
        model = helper.make_model(self.proto, opset_imports=opsets, ir_version=8)
        (Path(__file__).parents[2] / "t5" / f"{self.name}.onnx").write_bytes(
            model.SerializeToString()
        )


def build_encoder() -> None:
    """Gives what the decoder needs of the source: each layer's keys and values, and a bias against padding."""
    graph = Graph("encoder")
    state = graph.embed_tokens()
    is_padding = graph.op(
        "Cast", graph.op("Equal", "tokens", graph.constant(0)), to=FLOAT
    )
    padding = graph.op("Mul", is_padding, graph.constant(-1e9, np.float32))
    padding = graph.op("Unsqueeze", padding, graph.constant([1, 2]))
    places = graph.positions("tokens", 1)
    offsets = graph.op(
        "Sub", places, graph.op("Unsqueeze", places, graph.constant([1]))
    )
    bias = graph.op("Add", graph.position_bias(offsets), padding)
    for index in range(LAYERS):
        layer = f"encoder.block.{index}.layer"
        normed, name = (
            graph.norm(state, f"{layer}.0.layer_norm"),
            f"{layer}.0.SelfAttention",
        )
        keys, values = (
            graph.heads(normed, f"{name}.k", as_keys=True),
            graph.heads(normed, f"{name}.v"),
        )
        state = graph.feed_forward(
            graph.attend(state, normed, keys, values, bias, name), f"{layer}.1"
        )
    state = graph.norm(state, "encoder.final_layer_norm")
    graph.output("padding", padding)
    for index in range(LAYERS):
        name = f"decoder.block.{index}.layer.1.EncDecAttention"
        graph.output(
            f"source.keys.{index}", graph.heads(state, f"{name}.k", as_keys=True)
        )
        graph.output(f"source.values.{index}", graph.heads(state, f"{name}.v"))
    graph.save()


def build_decoder() -> None:
    """Takes one token a row and the cache of earlier ones; gives the next token's logits and the longer cache."""
    graph = Graph("decoder")
    state = graph.embed_tokens()
    padding = graph.input("padding", FLOAT, ["batch", 1, 1, "source"])
    bias = ""
    for index in range(LAYERS):
        layer = f"decoder.block.{index}.layer"
        normed, name = (
            graph.norm(state, f"{layer}.0.layer_norm"),
            f"{layer}.0.SelfAttention",
        )
        keys = graph.input(f"past.keys.{index}", FLOAT, ["batch", HEADS, HEAD, "past"])
        values = graph.input(
            f"past.values.{index}", FLOAT, ["batch", HEADS, "past", HEAD]
        )
        keys = graph.op(
            "Concat", keys, graph.heads(normed, f"{name}.k", as_keys=True), axis=3
        )
        values = graph.op("Concat", values, graph.heads(normed, f"{name}.v"), axis=2)
        graph.output(f"next.keys.{index}", keys)
        graph.output(f"next.values.{index}", values)
        if index == 0:
            places = graph.op(
                "Unsqueeze", graph.positions(values, 2), graph.constant([0])
            )
            bias = graph.position_bias(
                graph.op("Sub", places, graph.op("ReduceMax", places))
            )
        state = graph.attend(state, normed, keys, values, bias, name)

        keys = graph.input(
            f"source.keys.{index}", FLOAT, ["batch", HEADS, HEAD, "source"]
        )
        values = graph.input(
            f"source.values.{index}", FLOAT, ["batch", HEADS, "source", HEAD]
        )
        normed = graph.norm(state, f"{layer}.1.layer_norm")
        state = graph.attend(
            state, normed, keys, values, padding, f"{layer}.1.EncDecAttention"
        )
        state = graph.feed_forward(state, f"{layer}.2")
    graph.output(
        "logits",
        graph.linear(
            graph.norm(state, "decoder.final_layer_norm"), "lm_head", WIDTH, TOKENS
        ),
    )
    graph.save()


if __name__ == "__main__":
    build_encoder()
    build_decoder()
